/* What is offered while the user types: nodes for the search, and words for a formula. */
#pragma once

#include "app/graphview/board.h"

/* The nodes that have every word of `search`, best first: in the label, then in a synonym, then in
 * the help. With a pin in `from`, only those that take its wire. An stb_ds array, the caller's. */
const SwNodeDef **sw_suggest_nodes(const SwBoard *board, SwSpot from, const char *search);

typedef struct {
    const char *word; /* Borrowed from the graph. */
    char detail[64];  /* Its type, or a function's signature. */
    bool is_function;
} SwCompletion;

/* What could finish the word that ends at the byte `caret` of a formula, as an stb_ds array that
 * the caller frees. `start` gets where that word begins. */
SwCompletion *sw_suggest_words(const SwGraph *graph, int node, int input, const char *formula,
                               int caret, int *start);
