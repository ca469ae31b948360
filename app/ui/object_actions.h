/* What the object tree, the object menu and the assets do with the selected objects. Each is one
 * undo step, selects what it made, and says in a toast why it could not. */
#pragma once

#include "app/ui/editor.h"

/* The selected items that are under no other selected one, in tree order, as an stb_ds array. */
SwItem **sw_selection_tops(SwEditor *editor);
/* Where a new object goes: under the selected object, or beside it if it is only a part of its
 * parent, as a collider is. With nothing selected the scene's root; NULL without a usable scene. */
SwItem *sw_selection_holder(SwEditor *editor);
bool sw_item_holds_objects(SwProject *project, const SwItem *item);
/* Whether a child of `holder` places the asset or runs the graph. */
bool sw_item_wears(const SwItem *holder, const char *asset);
/* Where a new child goes unless the pointer says otherwise: on its parent, or in the middle of the
 * game's frame. */
SwVec2 sw_default_position(SwEditor *editor, const SwItem *parent);

void sw_objects_add(SwEditor *editor, SwItem *parent, SwObjectKind kind, SwVec2 position);
/* `before` is a child of `parent`, or NULL for the end. */
void sw_objects_place(SwEditor *editor, SwItem *parent, const SwItem *before, const char *asset,
                      SwVec2 position);
void sw_objects_duplicate(SwEditor *editor);
void sw_objects_delete(SwEditor *editor);
/* Fits those of the selected colliders that can be, if there are any. */
bool sw_objects_can_fit_to_sprite(SwEditor *editor);
void sw_objects_fit_to_sprite(SwEditor *editor);
bool sw_objects_can_move(SwEditor *editor, const SwItem *parent);
void sw_objects_move(SwEditor *editor, SwItem *parent, const SwItem *before);
/* Sets one key, as a step called "VERB NAME". Takes `value`. */
bool sw_object_set_key(SwEditor *editor, SwItem *item, const char *verb, const char *key,
                       SwData *value);
/* Shows the graph that a behavior runs. False for other objects. */
bool sw_object_show_graph(SwEditor *editor, const SwItem *item);

/* The child of `parent` at `index`, or NULL past the last. */
SwItem *sw_item_child_or_end(const SwItem *parent, int index);

typedef enum { SW_SHIFT_UP, SW_SHIFT_DOWN, SW_SHIFT_OUT, SW_SHIFT_IN } SwShift;

/* Moves the selection one place in the tree, where there is such a place. "In" is into the sibling
 * above. */
void sw_objects_shift(SwEditor *editor, SwShift shift);
