#include "core/project/port_edits.h"

#include "core/base/containers.h"
#include "core/base/wording.h"
#include "core/project/graphs.h"
#include "core/project/sheet_layout.h"

unsigned sw_node_port_roles(const SwGraphNode *node, const char *key)
{
    return (sw_node_find_output(node, key) >= 0 ? SW_PORT_GET : 0) |
           (sw_node_find_input(node, key) >= 0 ? SW_PORT_SET : 0);
}

static bool find_offer(const SwPortMenu *menu, int variant, const char *key, SwPortOffer *found)
{
    SwPortOffer *offers = menu->offers(variant);
    int at = 0, count = arrcount(offers);
    while (at < count && !sw_str_equal(offers[at].input.key, key)) at++;
    if (at < count) *found = offers[at];
    arrfree(offers);
    return at < count;
}

static void put_get(SwData **data, const char *id, const char *key, bool gets)
{
    const SwData *old = sw_data_get(sw_node_data(*data, id), "get");
    SwData *keys = NULL;
    for (int i = 0; sw_data_is(old, SW_DATA_LIST) && i < old->count; i++)
        if (!sw_str_equal(sw_data_as_text(sw_data_at(old, i), NULL), key))
            sw_data_append(&keys, sw_data_ref(sw_data_at(old, i)));
    if (gets) sw_data_append(&keys, sw_data_text(key));
    sw_node_put(data, id, SW_KEYS("get"), keys);
}

static void lead_past(const SwGraph *before, int gone, SwData **data)
{
    const SwGraphNode *node = &before->nodes[gone];
    int onward = node->exit_count ? node->exits[0].node : -1;
    sw_node_put(data, node->id, SW_KEYS("next"), NULL);
    for (int i = 0; i < before->node_count; i++) {
        const SwGraphNode *from = &before->nodes[i];
        bool goes_on = onward >= 0 && onward != gone && onward != i;
        for (int k = 0; i != gone && k < from->exit_count; k++)
            if (from->exits[k].node == gone)
                sw_node_put(data, from->id, SW_KEYS("next", from->exits[k].key),
                            goes_on ? sw_data_text(sw_node_local_id(before->nodes[onward].id))
                                    : NULL);
    }
}

/* A formula is kept whatever became of it, to be mended by hand. */
static void blank_broken_inputs(const SwGraphNode *was, const SwGraph *after, int index,
                                SwData **data)
{
    const SwGraphNode *node = &after->nodes[index];
    for (int i = 0; i < node->input_count; i++) {
        const SwGraphInput *input = &node->inputs[i];
        if (!input->is_faulty || input->formula) continue;
        int old = sw_node_find_input(was, input->port.key);
        if (old >= 0 && !was->inputs[old].is_faulty)
            sw_node_put(data, node->id, SW_KEYS("in", input->port.key),
                        sw_port_blank(after, &input->port));
    }
}

/* Takes `data`, in which only the node at `changed` differs from `before`. */
static void put_mended(SwProject *project, SwDocument *document, const SwGraph *before, int changed,
                       SwData *data)
{
    SwGraph *after = sw_project_graph(project, &(SwDocument){document->path, .data = data});
    for (int i = 0; i < after->node_count; i++)
        blank_broken_inputs(&before->nodes[i], after, i, &data);
    if (after->nodes[changed].kind == SW_NODE_DATA) lead_past(before, changed, &data);
    sw_graph_free(after);
    sw_sheet_prune_routes(&data, before->nodes[changed].sheet);
    sw_edit_data(project, document, data);
}

static const char *step_for(unsigned had, unsigned roles)
{
    if (!had) return SW_N_("Add %s");
    return roles ? SW_N_("Switch %s") : SW_N_("Remove %s");
}

static void put_port(SwProject *project, SwDocument *document, const SwGraph *graph, int index,
                     const SwPortOffer *offer, unsigned roles)
{
    const char *id = graph->nodes[index].id, *key = offer->input.key;
    unsigned had = sw_node_port_roles(&graph->nodes[index], key);
    if (had == roles) return;
    SwData *data = sw_data_ref(document->data);
    put_get(&data, id, key, roles & SW_PORT_GET);
    if ((had ^ roles) & SW_PORT_SET)
        sw_node_put(&data, id, SW_KEYS("in", key),
                    roles & SW_PORT_SET ? sw_port_blank(graph, &offer->input) : NULL);
    sw_edit_begin(project, step_for(had, roles), sw_words(offer->label));
    put_mended(project, document, graph, index, data);
    sw_edit_end(project);
}

static const SwPortMenu *menu_of(const SwGraph *graph, int index)
{
    return index >= 0 && graph->nodes[index].def ? graph->nodes[index].def->port_menu : NULL;
}

bool sw_edit_set_port(SwProject *project, SwDocument *document, const char *node, const char *key,
                      unsigned roles, SwError *err)
{
    SwGraph *graph = sw_project_graph(project, document);
    int index = sw_graph_find_node(graph, node);
    const SwPortMenu *menu = menu_of(graph, index);
    SwPortOffer offer = {.input.key = key};
    sw_str_copy(offer.label, sizeof offer.label, key);
    if (menu) find_offer(menu, graph->nodes[index].variant, key, &offer);
    /* What a file has without its being offered can still be taken away. */
    bool fits = menu && !(roles & ~(offer.roles | sw_node_port_roles(&graph->nodes[index], key)));
    if (fits)
        put_port(project, document, graph, index, &offer, roles);
    else
        sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "the node \"%s\" cannot %s \"%s\"", node,
                     roles & SW_PORT_SET ? "set" : "get", key);
    sw_graph_free(graph);
    return fits;
}

static SwData *as_variant(const SwDocument *document, const SwGraphNode *node, int variant)
{
    const SwPortMenu *menu = node->def->port_menu;
    const SwData *given = sw_data_get(node->data, "in"), *gets = sw_data_get(node->data, "get");
    SwData *data = sw_data_ref(document->data);
    SwPortOffer offer;
    sw_node_put(&data, node->id, SW_KEYS("of"),
                variant ? sw_data_text(menu->variant(variant).key) : NULL);
    for (int i = 0; sw_data_is(given, SW_DATA_MAP) && i < given->count; i++) {
        const char *key = sw_data_key_at(given, i);
        if (!sw_table_find(node->def->inputs, key) && !find_offer(menu, variant, key, &offer))
            sw_node_put(&data, node->id, SW_KEYS("in", key), NULL);
    }
    for (int i = 0; sw_data_is(gets, SW_DATA_LIST) && i < gets->count; i++) {
        const char *key = sw_data_as_text(sw_data_at(gets, i), "");
        if (!find_offer(menu, variant, key, &offer)) put_get(&data, node->id, key, false);
    }
    return data;
}

void sw_edit_set_variant(SwProject *project, SwDocument *document, const char *node, int variant)
{
    SwGraph *graph = sw_project_graph(project, document);
    int index = sw_graph_find_node(graph, node);
    if (menu_of(graph, index)) {
        sw_edit_begin(project, "Set type");
        put_mended(project, document, graph, index,
                   as_variant(document, &graph->nodes[index], variant));
        sw_edit_end(project);
    }
    sw_graph_free(graph);
}
