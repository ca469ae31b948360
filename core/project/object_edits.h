/* What a user does with objects, as edits. Each function is one named step, or part of the step
 * that is open. On failure it returns NULL, fills `err` and leaves the project as it was. */
#pragma once

#include "core/project/edit.h"
#include "core/project/references.h"

/* False for what is only a part of its parent, as a collider or a behavior is. */
bool sw_kind_holds_objects(SwObjectKind kind);
/* With the `step` "Move %s", these open one called "Move Hero" or "Move 3 objects". */
void sw_edit_begin_on(SwProject *project, const char *step, int count, const char *only);
void sw_edit_begin_for(SwProject *project, SwDocument *document, const char *step,
                       SwReferences objects);

/* A new object with a name that no sibling has. A collider and a behavior each get a new file:
 * colliders/NAME.collider.json, sized like the sprite that wears it, and behaviors/NAME.graph.json.
 * `position` is in the parent's axes. */
SwItem *sw_edit_add_object(SwProject *project, SwItem *parent, SwObjectKind kind, SwVec2 position,
                           SwError *err);
/* A picture becomes a sprite, a graph a behavior, and a collider or prefab a placement. */
SwItem *sw_edit_place_asset(SwProject *project, SwItem *parent, const char *asset, SwVec2 position,
                            SwError *err);
bool sw_asset_can_be_placed(const char *asset);
/* Beside the original, with new ids and a name that no sibling has. */
SwItem *sw_edit_duplicate(SwProject *project, SwItem *item, SwError *err);
/* Moves it in the tree and keeps it where it is on screen. */
SwItem *sw_edit_reparent(SwProject *project, SwItem *item, SwItem *parent, int index, SwError *err);
/* These two need an open step. The first numbers an item that has a sibling's name, and the second
 * sets its transform so that under the axes `to` it is where it was under `from`. */
void sw_edit_give_free_name(SwProject *project, SwItem *item);
void sw_edit_keep_place(SwProject *project, SwItem *item, const SwTransform *from,
                        const SwTransform *to);

char *sw_file_name_for(const char *name); /* "Old crate" gives "old_crate". The caller's. */
/* A new scene, collider or graph in the usual folder, named after what a user typed. */
SwDocument *sw_edit_new_file(SwProject *project, SwFileKind kind, const char *name, SwError *err);
/* A new collider or graph, named after the object that will wear it. */
SwDocument *sw_edit_new_file_for(SwProject *project, const SwItem *owner, SwFileKind kind,
                                 SwError *err);
/* Copies a picture from anywhere on the system into art/. A picture that the project has already,
 * under that name and with those bytes, is returned as it is. */
SwDocument *sw_edit_import_picture(SwProject *project, const char *system_path, SwError *err);
