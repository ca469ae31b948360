/* Making room for a node that was put into a flow. */
#pragma once

#include "app/graphview/board.h"

/* Within an open step, moves `added` clear of `before`, and `after` clear of `added`. What is wired
 * to `after` and lies no further left goes with it, and frames follow. A flow that runs back is
 * left alone. */
void sw_board_make_room(SwBoard *board, const char *before, const char *added, const char *after);
