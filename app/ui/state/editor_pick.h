/* Choosing the value of an object-typed property by clicking the object, in whichever panel.
 *
 * Signal of the editor:
 *   pick-changed ()   a pick began or ended
 *
 * A pick is cancelled when the selection, the scene or the run changes, or its holder goes. */
#pragma once

#include "app/ui/state/editor.h"

/* The next object that is clicked goes into the row `key` of the object `reference`. */
void sw_editor_begin_pick(SwEditor *self, const char *reference, const char *key);
/* The row that waits, and the reference of its object. Both are NULL when nothing is picked. */
const SwProp *sw_editor_pick_row(SwEditor *self);
const char *sw_editor_pick_holder(SwEditor *self);
/* What a click on `clicked` would choose: for a row that wants a body, the one that it is part of.
 * NULL when it would be refused. Takes NULL. */
SwObject *sw_editor_pick_choice(SwEditor *self, SwObject *clicked);
/* Stores the choice for the clicked object as one undo step, or in Play as a live change. NULL, a
 * click on nothing, empties the row. A refused object gets a toast, and the pick goes on. */
void sw_editor_finish_pick(SwEditor *self, const char *clicked);
bool sw_editor_cancel_pick(SwEditor *self); /* Whether there was one. */

/* What `object`, which may be NULL, stands for in a row: itself, or its body where the row takes
 * one. NULL when it will not do. A row whose key ends in "tilemap" takes only those. */
SwObject *sw_row_choice(SwWorld *world, const SwProp *row, SwObject *object);
