/* Nodes that come with one of the project's names filled in: "Call jump", "Get speed", "On hurt".
 */
#pragma once

#include "app/graphview/board_edits.h"

/* All that the board's graph can name, as an stb_ds array that the caller frees. With a value pin
 * in `from`, those that suit its wire have their `wired_port`. */
SwNewNode *sw_ready_nodes(const SwBoard *board, SwSpot from);
/* Those that get and change one variable, in the same form. */
SwNewNode *sw_ready_variable_nodes(const SwGraph *graph, const char *name);
SwNewNode *sw_ready_calls(const SwBoard *board); /* The calls alone, as such an array. */
