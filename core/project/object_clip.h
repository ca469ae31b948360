/* A clip is objects on their way to another place: {"clip": "objects", "objects": [...]}, with the
 * axes that each had around it. One that came with a prefab becomes an object of its own. */
#pragma once

#include "core/project/edit.h"
#include "core/project/references.h"

/* `tops` as sw_references_tops() gives them; `centre` is the middle of what they cover. What is cut
 * gets its ids back where they are free, so that references to it outlast a move. */
SwData *sw_object_clip_new(SwProject *project, SwDocument *document, SwReferences tops,
                           SwVec2 centre, bool is_cut);
/* From the clipboard's text. NULL when that is anything but a clip that this version can read. */
SwData *sw_object_clip_parse(const char *text, SwError *err);
SwVec2 sw_object_clip_centre(const SwData *clip);
/* Whether all of it is colliders, behaviors and the like that belonged to a parent. */
bool sw_object_clip_holds_parts(const SwData *clip);

/* These are one step each, and return the copies: with new ids, names that no sibling has, and the
 * references among them turned to the copies. NULL on failure, and then nothing has changed. */

/* Last under `parent`, where the originals were on screen plus `offset`. With no offset they keep
 * the numbers that they had under their old parent. References to what is not there are emptied. */
SwReferences sw_edit_paste_objects(SwProject *project, SwDocument *document, const char *parent,
                                   const SwData *clip, const SwVec2 *offset, SwError *err);
/* Each beside its original. */
SwReferences sw_edit_duplicate_objects(SwProject *project, SwDocument *document, SwReferences tops,
                                       SwError *err);
