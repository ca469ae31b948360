#include "app/graphview/ready_nodes.h"

#include "app/graphview/graph_tabs.h"
#include "app/graphview/node_words.h"
#include "core/base/containers.h"
#include "core/project/graphs.h"

#include <glib/gi18n.h>

/* Takes `text`. */
static const char *interned(char *text)
{
    const char *kept = g_intern_string(text);
    g_free(text);
    return kept;
}

static SwNewNode make(const SwGraph *graph, const char *type, const char *format, const char *input,
                      const char *name, const char *detail)
{
    return (SwNewNode){
        sw_catalog_find(graph->catalog, type), .presets = {{input, g_intern_string(name)}},
        .label = interned(g_strdup_printf(format, name)), .detail = g_intern_string(detail)};
}

SwNewNode *sw_ready_variable_nodes(const SwGraph *graph, const char *name)
{
    const SwVariable *variable = sw_graph_find_variable(graph, name);
    bool is_own = sw_variables_find(&graph->variables, name) >= 0;
    const char *detail = is_own ? _("Variable") : _("Project variable");
    SwNewNode *nodes = NULL;
    if (variable) arrput(nodes, make(graph, "get_variable", _("Get %s"), "name", name, detail));
    if (variable && !variable->is_state)
        arrput(nodes, make(graph, "set_variable", _("Set %s"), "name", name, detail));
    if (variable && variable->prop.type == SW_TYPE_NUMBER)
        arrput(nodes, make(graph, "add_to_variable", _("Add to %s"), "name", name, detail));
    return nodes;
}

static void add_variables(SwNewNode **nodes, const SwGraph *graph, const SwVariables *variables)
{
    for (int i = 0; i < variables->count; i++) {
        const SwVariable *variable = &variables->items[i];
        if (sw_graph_find_variable(graph, variable->prop.key) != variable) continue;
        SwNewNode *own = sw_ready_variable_nodes(graph, variable->prop.key);
        for (int k = 0; k < arrcount(own); k++) arrput(*nodes, own[k]);
        arrfree(own);
        for (const char *const *state = variable->prop.choices; variable->is_state && *state;
             state++) {
            arrput(*nodes,
                   make(graph, "set_state", _("Set state %s"), "state", *state, _("State")));
            arrput(*nodes, make(graph, "on_state", _("On %s"), "state", *state, _("State")));
        }
    }
}

static void add_messages_and_actions(SwNewNode **nodes, const SwGraph *graph)
{
    for (const char *const *name = graph->messages.names; name && *name; name++) {
        /* Translators: an event, "when this happens". */
        arrput(*nodes, make(graph, "on_message", _("On %s"), "message", *name, _("Message")));
        arrput(*nodes, make(graph, "send", _("Send %s"), "message", *name, _("Message")));
        arrput(*nodes, make(graph, "broadcast", _("Broadcast %s"), "message", *name, _("Message")));
    }
    for (const char *const *name = graph->actions; *name; name++) {
        arrput(*nodes, make(graph, "on_action", _("On %s"), "action", *name, _("Action")));
        arrput(*nodes, make(graph, "action", _("Get %s"), "action", *name, _("Action")));
    }
}

SwNewNode *sw_ready_calls(const SwBoard *board)
{
    SwNewNode *nodes = NULL;
    for (int i = 0; i < sw_project_file_count(board->project); i++) {
        const SwDocument *document = sw_project_graph_file(board->project, i);
        const SwData *functions = document ? sw_data_get(document->data, "functions") : NULL;
        for (int k = 0; sw_data_is(functions, SW_DATA_MAP) && k < functions->count; k++) {
            const char *name = sw_data_key_at(functions, k),
                       *path = g_intern_string(document->path);
            g_autofree char *title = sw_graph_title(path);
            g_autofree char *signature = sw_function_signature(document, name);
            bool is_own = document == board->document;
            SwNewNode call = make(board->graph, "call", _("Call %s"), "function", name,
                                  is_own ? signature : title);
            call.help = interned(
                g_strdup_printf(_("Runs %s%s, a function of %s."), name, signature, title));
            call.presets[1].input = is_own ? NULL : "graph";
            call.presets[1].text = path;
            arrput(nodes, call);
        }
    }
    return nodes;
}

/* One that nobody would give to a node. */
static const char *trial_id(const SwBoard *board, int index)
{
    return interned(
        g_strdup_printf("%s%s trial %d", board->sheet, *board->sheet ? "/" : "", index));
}

static const char *find_wired_port(const SwGraphNode *node, const SwProp *port, bool is_source)
{
    SwProp *rows = NULL;
    for (int i = 0; is_source && i < node->input_count; i++) {
        arrput(rows, node->inputs[i].port);
        if (node->inputs[i].takes_any) rows[i].type = SW_TYPE_ANY;
    }
    for (int i = 0; !is_source && i < node->output_count; i++) arrput(rows, node->outputs[i]);
    /* Every variable would suit a bool through Found, and an object through Object. */
    for (int i = arrcount(rows) - 1; i >= 0; i--)
        if (rows[i].flags & SW_PROP_FOLDED) arrdel(rows, i);
    const char *key = NULL;
    sw_find_value_fit(port, is_source, (SwPropTable){rows, arrcount(rows)}, &key);
    arrfree(rows);
    return g_intern_string(key);
}

/* Their ports depend on the names, so they are all tried out in a copy of the graph. */
static void find_wired_ports(SwNewNode *nodes, const SwBoard *board, const SwProp *port,
                             bool is_source)
{
    SwData *data = sw_data_ref(board->document->data);
    for (int i = 0; i < arrcount(nodes); i++) {
        sw_node_put(&data, trial_id(board, i), SW_KEYS("type"), sw_data_text(nodes[i].def->key));
        for (int k = 0; k < SW_COUNT(nodes[i].presets) && nodes[i].presets[k].input; k++)
            sw_node_put(&data, trial_id(board, i), SW_KEYS("in", nodes[i].presets[k].input),
                        sw_data_text(nodes[i].presets[k].text));
    }
    SwGraph *trial =
        sw_project_graph(board->project, &(SwDocument){board->document->path, .data = data});
    for (int i = 0; i < arrcount(nodes); i++) {
        int node = sw_graph_find_node(trial, trial_id(board, i));
        if (node >= 0) nodes[i].wired_port = find_wired_port(&trial->nodes[node], port, is_source);
    }
    sw_graph_free(trial);
    sw_data_unref(data);
}

SwNewNode *sw_ready_nodes(const SwBoard *board, SwSpot from)
{
    const SwGraph *graph = board->graph;
    SwNewNode *nodes = sw_ready_calls(board);
    add_variables(&nodes, graph, &graph->variables);
    add_variables(&nodes, graph, &graph->project_variables);
    add_messages_and_actions(&nodes, graph);
    const SwPin *pin = sw_board_pin(board, from);
    if (pin && !sw_pin_is_flow(pin->kind))
        find_wired_ports(nodes, board, sw_card_port(sw_board_card(board, from.node), pin),
                         pin->kind == SW_PIN_OUTPUT);
    return nodes;
}
