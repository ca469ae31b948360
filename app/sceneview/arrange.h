/* What is done with the selected objects by where they lie on screen. Each is one undo step, and
 * says in a toast why it could not. None needs a display or a view. */
#pragma once

#include "app/ui/state/editor.h"

/* What can be picked at the top of the scene: not the locked and not the hidden. */
void sw_arrange_select_all(SwEditor *editor);

void sw_arrange_group(SwEditor *editor);
void sw_arrange_ungroup(SwEditor *editor);

/* The selection as the clipboard's text, which the caller frees. NULL if there is none. A cut also
 * deletes it. */
char *sw_arrange_copy(SwEditor *editor, bool is_cut);
/* Beside the selected object, moved by `offset`. Colliders and behaviors that were part of an
 * object join the selected one instead. */
void sw_arrange_paste(SwEditor *editor, const SwData *clip, SwVec2 offset);
