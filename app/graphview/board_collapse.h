/* Collapsing as the board sees it, with frames. */
#pragma once

#include "app/graphview/board.h"

/* One step that turns the selected nodes, and those in selected frames, into the function `name`.
 * A frame goes along when all its nodes do. Returns the call's interned id and selects it, or NULL.
 */
const char *sw_board_collapse(SwBoard *board, const char *name, SwError *err);
