/* The selection to and from the text of the clipboard. A frame goes with what it holds. Each edit
 * is one undo step, and the copies become the selection. */
#pragma once

#include "app/graphview/board.h"

char *sw_board_copy(const SwBoard *board);   /* JSON, for g_free(). */
void sw_board_cut_selection(SwBoard *board); /* Takes away all that sw_board_copy() copies. */
/* With its top left corner at `place`. `text` may be anything, or NULL. */
bool sw_board_paste(SwBoard *board, const char *text, SwVec2 place, SwError *err);
/* Unlike pasted ones, these copies still get their values from the nodes that were left out. */
bool sw_board_duplicate(SwBoard *board, SwError *err);
