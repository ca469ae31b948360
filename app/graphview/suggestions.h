/* The nodes that the search offers. */
#pragma once

#include "app/graphview/board_edits.h"

/* The nodes that have every word of `text`, best first: in the label, then in a synonym, then in
 * the help. With a pin in `from`, only those that take its wire. A node with a port menu is
 * also found ready with a port, by that port's label. So are those of
 * ready_nodes.h. Without any text they come group by group. An stb_ds array, the caller's. */
SwNewNode *sw_suggest_nodes(const SwBoard *board, SwSpot from, const char *text);
char *sw_new_node_label(const SwNewNode *node);       /* "Move", "Set Layer". For g_free(). */
const char *sw_new_node_group(const SwNewNode *node); /* "Motion", "Functions" */
