#include "app/graphview/node_facts.h"

#include "app/ui/state/translation.h"
#include "core/base/containers.h"

#include <glib.h>

/* The card shows which node is meant, so a cause need not. A run's fault names the behavior and the
 * step before that, which Problems has too. */
const char *sw_cause_without_node(const SwError *fault)
{
    g_autofree char *prefix = g_strdup_printf("node \"%s\": ", fault->subject);
    const char *found = strstr(fault->cause, prefix);
    return found ? found + strlen(prefix) : fault->cause;
}

/* A cause begins with an input's key, which the card does not show. For g_free(). */
static char *in_card_words(const SwGraphNode *node, const char *cause)
{
    for (int i = 0; i < node->input_count; i++) {
        const SwProp *port = &node->inputs[i].port;
        g_autofree char *prefix = g_strdup_printf("\"%s\": ", port->key);
        if (g_str_has_prefix(cause, prefix))
            return g_strjoin(": ", sw_prop_label(port), cause + strlen(prefix), NULL);
    }
    return g_strdup(cause);
}

static void add_fault(SwNodeFacts *facts, const SwGraphNode *node, const SwError *fault)
{
    g_autofree char *earlier = facts->causes;
    g_autofree char *cause = in_card_words(node, sw_cause_without_node(fault));
    facts->causes = earlier ? g_strconcat(earlier, "\n", cause, NULL) : g_strdup(cause);
    facts->has_fault |= !fault->is_warning;
}

static void add_wires(SwNodeFacts *facts, const SwGraphNode *node, int index)
{
    for (int i = 0; i < node->exit_count; i++)
        if (node->exits[i].node >= 0) arrput(facts[node->exits[i].node].entered_from, index);
    for (int i = 0; i < node->input_count; i++)
        if (sw_input_is_wired(&node->inputs[i]))
            facts[node->inputs[i].node].output_is_read[node->inputs[i].output] = true;
}

static void mark_ways_to(SwNodeFacts *facts, int waiting)
{
    int *pending = NULL;
    arrput(pending, waiting);
    while (arrcount(pending)) {
        SwNodeFacts *next = &facts[arrpop(pending)];
        if (next->leads_to_wait) continue;
        next->leads_to_wait = true;
        for (int i = 0; i < arrcount(next->entered_from); i++)
            arrput(pending, next->entered_from[i]);
    }
    arrfree(pending);
}

static bool may_sleep(const SwGraphNode *node)
{
    return node->def->waits || (node->def->finishes_later && node->exits[SW_EXIT_DONE].node >= 0);
}

SwNodeFacts *sw_node_facts_gather(const SwGraph *graph)
{
    if (graph->node_count <= 0) return NULL;
    SwNodeFacts *facts = NULL;
    for (int i = 0; i < graph->node_count; i++) {
        SwNodeFacts fresh = {0};
        for (int j = 0; j < graph->nodes[i].output_count; j++) arrput(fresh.output_is_read, false);
        arrput(facts, fresh);
    }
    for (int i = 0; i < graph->node_count; i++) add_wires(facts, &graph->nodes[i], i);
    for (int i = 0; i < graph->node_count; i++)
        if (graph->nodes[i].def && may_sleep(&graph->nodes[i])) mark_ways_to(facts, i);
    for (int i = 0; i < graph->faults.count; i++) {
        int node = sw_graph_find_node(graph, graph->faults.entries[i].subject);
        if (node >= 0) add_fault(&facts[node], &graph->nodes[node], &graph->faults.entries[i]);
    }
    return facts;
}

void sw_node_facts_free(SwNodeFacts *facts)
{
    for (int i = 0; i < arrcount(facts); i++) {
        arrfree(facts[i].entered_from);
        arrfree(facts[i].output_is_read);
        g_free(facts[i].causes);
    }
    arrfree(facts);
}
