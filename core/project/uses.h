/* Where an asset or an action is used, in every file of a project. */
#pragma once

#include "core/project/project.h"

typedef enum {
    SW_USE_OF_ASSET, /* A file with its frames, one frame, or a folder, which ends in `/`. */
    SW_USE_OF_ACTION,
} SwUseKind;

typedef struct {
    SwDocument *document;
    const SwItem *item; /* The object or override, if it is in one. */
    const char *node;   /* The node's id, if it is in one. */
    const char *key;    /* The property, input or variable. */
} SwUse;

/* An stb_ds array in the order of the files, good until the next edit. A list that has the name
 * several times is one use. */
SwUse *sw_project_uses(SwProject *project, SwUseKind kind, const char *name);
/* The same for the frames of `picture` whose names `is_wanted` accepts, in one pass. */
typedef bool SwFrameFilter(const char *frame, void *user);
SwUse *sw_project_frame_uses(SwProject *project, const char *picture, SwFrameFilter *is_wanted,
                             void *user);
void sw_uses_free(SwUse *uses);

/* False when a file that cannot be read might hold a use. `err` then names that file. */
bool sw_project_knows_all_uses(SwProject *project, SwUseKind kind, const char *name, SwError *err);
/* The same for what any file of the kinds in `kinds`, a bit for each, might use. */
bool sw_project_can_read_all(SwProject *project, unsigned kinds, const char *name, SwError *err);
