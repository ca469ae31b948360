/* What is done with the selected objects by where they lie on screen. Each is one undo step, and
 * says in a toast why it could not. None needs a display or a view. */
#pragma once

#include "app/ui/state/editor.h"
#include "core/project/references.h"

/* What can be picked at the top of the scene: not the locked and not the hidden. */
void sw_arrange_select_all(SwEditor *editor);

void sw_arrange_group(SwEditor *editor);
void sw_arrange_ungroup(SwEditor *editor);

typedef struct {
    int columns, rows;
    SwVec2 gap; /* The world's px between one cell and the next. */
} SwGrid;

/* Repeats the selection to the right and downward. This one needs an open step, which the caller
 * cancels after NULL and `err`. Otherwise it returns the originals and their copies. */
SwReferences sw_arrange_grid(SwEditor *editor, SwGrid grid, SwError *err);

/* The selection as the clipboard's text, which the caller frees. NULL if there is none. A cut also
 * deletes it. */
char *sw_arrange_copy(SwEditor *editor, bool is_cut);
/* Beside the selected object, moved by `offset`. Colliders and behaviors that were part of an
 * object join the selected one instead. */
void sw_arrange_paste(SwEditor *editor, const SwData *clip, SwVec2 offset);
