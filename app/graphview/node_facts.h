/* What the other nodes and the checker say about each node of a graph. */
#pragma once

#include "core/graph/graph.h"

typedef struct {
    int *entered_from;    /* The nodes with a flow into it, as an stb_ds array. */
    bool leads_to_wait;   /* It waits, or a flow from it reaches a node that does. */
    bool *output_is_read; /* An stb_ds array, one for each output. */
    char *causes;         /* Of its faults and warnings, one to a line; NULL without any. */
    bool has_fault;       /* Not only warnings. */
} SwNodeFacts;

/* An stb_ds array, in the order of the graph's nodes. */
SwNodeFacts *sw_node_facts_gather(const SwGraph *graph);
void sw_node_facts_free(SwNodeFacts *facts);
const char *sw_cause_without_node(const SwError *fault); /* As its card shows it. */

/* By a wire whose other end exists. */
static inline bool sw_input_is_wired(const SwGraphInput *input)
{
    return input->source == SW_INPUT_WIRE && input->node >= 0 && input->output >= 0;
}
