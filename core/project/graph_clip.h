/* A clip is a part of a sheet on its way to another place. It has the shape of a graph file, with
 * the variables and functions that its nodes need, and the project's under "project_variables" and
 * "messages". */
#pragma once

#include "core/project/sheet_layout.h"

typedef struct {
    const SwNodePlace *nodes;
    int node_count;
    const SwComment *comments;
    int comment_count;
    /* Values from the other nodes still arrive, which only suits a paste into the same sheet. */
    bool keeps_sources;
} SwClipDef;

/* Wires among the nodes come along with their routes, and the other wires are left out. */
SwData *sw_clip_new(SwProject *project, const SwDocument *document, const SwClipDef *def);
/* From the clipboard's text. NULL when that is anything but a clip that this version can read. */
SwData *sw_clip_parse(const char *text, SwError *err);
SwVec2 sw_clip_corner(const SwData *clip); /* The top left of what it holds. */

/* One step that puts the clip into `sheet`, moved by `offset`, and declares what it needs and the
 * graph lacks. Returns {"nodes": [ID...], "comments": [ID...]} of the copies, or NULL. */
SwData *sw_edit_paste(SwProject *project, SwDocument *document, const char *sheet,
                      const SwData *clip, SwVec2 offset, SwError *err);
