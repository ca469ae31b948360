/* What the object tree, the object menu and the assets do with the selected objects. Each is one
 * undo step, selects what it made, and says in a toast why it could not. Objects go by reference,
 * and "" is the root above a scene's top objects. */
#pragma once

#include "app/ui/state/editor.h"
#include "core/project/references.h"

/* Ends any drag. False, with a toast, in Play and for a spawned object; `reference` may be NULL. */
bool sw_objects_may_edit(SwEditor *editor, const char *reference);
/* The selected objects that are under no other selected one, in tree order. */
SwReferences sw_selection_tops(SwEditor *editor);
/* The same for an edit of them: NULL when sw_objects_may_edit() refuses one. */
SwReferences sw_selection_to_edit(SwEditor *editor);
/* Selects and frees the result of an edit, or reports `err` if that is NULL. */
void sw_selection_take(SwEditor *editor, SwReferences made, const SwError *err);
/* Where a new object goes: under the selected object, or beside it if it is only a part of its
 * parent, as a collider is. With nothing selected the top. NULL without a usable scene; otherwise
 * good until the next edit or step. */
const char *sw_selection_holder(SwEditor *editor);
const char *sw_top_holder(SwEditor *editor); /* "" in a scene, and a prefab's top object. */
bool sw_item_holds_objects(SwProject *project, const SwItem *item);
/* Whether a child of `holder` places the asset or runs the graph. */
bool sw_object_wears(SwEditor *editor, const char *holder, const char *asset);
/* Where a new child goes unless the pointer says otherwise: on its parent, or in the middle of the
 * game's frame. */
SwVec2 sw_default_position(SwEditor *editor, const char *parent);
/* A point of the world in the axes of `parent`. */
SwVec2 sw_position_under(SwEditor *editor, const char *parent, SwVec2 point);

void sw_objects_add(SwEditor *editor, const char *parent, SwObjectKind kind, SwVec2 position);
/* `before` is a child of `parent`, or NULL for the end. */
bool sw_objects_place(SwEditor *editor, const char *parent, const char *before, const char *asset,
                      SwVec2 position);
bool sw_objects_duplicate(SwEditor *editor);
void sw_objects_delete(SwEditor *editor);
/* Fits those of the selected colliders that can be, if there are any. */
bool sw_objects_can_fit_to_sprite(SwEditor *editor);
void sw_objects_fit_to_sprite(SwEditor *editor);
/* False when `parent` is selected, or under what is. */
bool sw_objects_can_move(SwEditor *editor, const char *parent);
void sw_objects_move(SwEditor *editor, const char *parent, const char *before);
/* Shows the graph that a behavior runs. False for other objects. */
bool sw_object_show_graph(SwEditor *editor, const SwItem *item);

typedef enum { SW_SHIFT_UP, SW_SHIFT_DOWN, SW_SHIFT_OUT, SW_SHIFT_IN } SwShift;

/* Moves the selection one place in the tree, where there is such a place. "In" is into the sibling
 * above. */
void sw_objects_shift(SwEditor *editor, SwShift shift);
