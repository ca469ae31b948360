/* Edits that rewire the flow around nodes. Each is one undo step, and leaves the board up to date.
 */
#pragma once

#include "app/graphview/board.h"

/* The flow wire that the selection would go into: it is one flow node without a flow of its own,
 * and the wire runs under its header or under `grip`. NULL when there is none. */
const SwLink *sw_board_flow_under(const SwBoard *board, SwVec2 grip);
/* Leads the wire through the selected node. */
void sw_board_insert(SwBoard *board, const SwLink *link);
/* The flows that entered the selected nodes go on to what followed them. */
void sw_board_delete_and_heal(SwBoard *board);
/* Heals the flow in the same way, and cuts every wire between the selected nodes and the rest. */
void sw_board_detach(SwBoard *board);
