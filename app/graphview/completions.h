/* What is offered while a formula is typed. */
#pragma once

#include "core/graph/functions.h"
#include "core/graph/graph.h"
#include "core/project/project.h"

typedef struct {
    const char *word, *help; /* Borrowed from the graph. `help` may be NULL. */
    char detail[64];         /* Its type, or a function's arguments. */
    bool is_function;
} SwCompletion;

/* What could finish the word that ends at the byte `caret` of a formula, as an stb_ds array that
 * the caller frees. `start` gets where that word begins. */
SwCompletion *sw_suggest_words(const SwGraph *graph, int node, int input, const char *formula,
                               int caret, int *start);
/* The same for the tags that the project's objects have. */
SwCompletion *sw_suggest_tags(SwProject *project, const char *typed);
/* The function in whose brackets the caret stands, or NULL. */
const SwFunction *sw_function_around(const char *formula, int caret);
