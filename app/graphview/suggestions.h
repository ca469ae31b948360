/* What is offered while the user types: nodes for the search, and words for a formula. */
#pragma once

#include "app/graphview/board_edits.h"

/* The nodes that have every word of `text`, best first: in the label, then in a synonym, then in
 * the help. With a pin in `from`, only those that take its wire. A node with a port menu is
 * also found ready with a port, by that port's label. An stb_ds array, the caller's. */
SwNewNode *sw_suggest_nodes(const SwBoard *board, SwSpot from, const char *text);
char *sw_new_node_label(const SwNewNode *node); /* "Move", "Set Layer". For g_free(). */

typedef struct {
    const char *word; /* Borrowed from the graph. */
    char detail[64];  /* Its type, or a function's signature. */
    bool is_function;
} SwCompletion;

/* What could finish the word that ends at the byte `caret` of a formula, as an stb_ds array that
 * the caller frees. `start` gets where that word begins. */
SwCompletion *sw_suggest_words(const SwGraph *graph, int node, int input, const char *formula,
                               int caret, int *start);
