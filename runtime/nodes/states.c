/* A behavior that does one thing at a time. core/graph/states.h says what its states are. */
#include "runtime/nodes/nodes.h"

#include "core/graph/graph.h"
#include "core/graph/states.h"
#include "runtime/world/behaviors.h"

static const SwProp ON_STATE_INPUTS[] = {
    [SW_STATE_NAME] = {SW_ON_STATE_NAME, SW_TYPE_TEXT, "State",
                       "Any name. The graph's states are those that its On state nodes name.",
                       .flags = SW_PROP_CONSTANT},
    {SW_ON_STATE_AT_START, SW_TYPE_BOOL, "At start",
     "The behavior enters this state right after On start.", .flags = SW_PROP_CONSTANT},
};

static const SwProp ON_STATE_OUTPUTS[] = {
    [SW_STATE_SECONDS] = {"seconds", SW_TYPE_NUMBER, "Seconds",
                          "How long it has been in the state.", .unit = "s"},
    [SW_STATE_PREVIOUS] = {"previous", SW_TYPE_TEXT, "Previous", "The state that it came from."},
    [SW_STATE_NEXT] = {"next", SW_TYPE_TEXT, "Next", "On exit, the state that it is leaving for.",
                       .flags = SW_PROP_FOLDED},
};

static const char *const ON_STATE_EXITS[] = {
    [SW_STATE_ENTER] = "enter", [SW_STATE_UPDATE] = "update", [SW_STATE_EXIT] = "exit", NULL};

/* NULL when the graph has no states. */
static const char *const *own_states(const SwGraph *graph)
{
    int state = sw_variables_find_state(&graph->variables);
    return state < 0 ? NULL : graph->variables.items[state].prop.choices;
}

/* What concerns the whole graph is said at its first state. */
static void warn_at_first_state(SwPorts *ports)
{
    if (!sw_graph_find_variable(ports->graph, SW_STATE_VARIABLE)->value)
        sw_ports_warn(ports, SW_ERROR_MISSING,
                      "the behavior begins in no state; tick \"%s\" on one", SW_ON_STATE_AT_START);
    if (sw_variables_find(&ports->graph->project_variables, SW_STATE_VARIABLE) >= 0)
        sw_ports_warn(ports, SW_ERROR_TAKEN,
                      "in this graph \"%s\" means the behavior's state, not the project's variable",
                      SW_STATE_VARIABLE);
}

static void on_state_shape_ports(SwPorts *ports)
{
    const SwData *given = sw_data_get(ports->node, "in");
    const char *name = sw_data_as_text(sw_data_get(given, SW_ON_STATE_NAME), "");
    const char *const *states = own_states(ports->graph);
    if (!*name) {
        sw_ports_fault(ports, SW_ERROR_MISSING, "\"%s\": name the state", SW_ON_STATE_NAME);
        return;
    }
    if (!states) {
        sw_ports_fault(ports, SW_ERROR_TAKEN,
                       "a graph with states keeps the present one in \"%s\"; give its variable of "
                       "that name another",
                       SW_STATE_VARIABLE);
        return;
    }
    const char *start =
        sw_data_as_text(sw_graph_find_variable(ports->graph, SW_STATE_VARIABLE)->value, name);
    if (sw_data_as_bool(sw_data_get(given, SW_ON_STATE_AT_START), false) &&
        !sw_str_equal(start, name))
        sw_ports_fault(ports, SW_ERROR_TAKEN, "\"%s\": the behavior begins in \"%s\" already",
                       SW_ON_STATE_AT_START, start);
    if (sw_str_equal(states[0], name)) warn_at_first_state(ports);
}

const SwNodeDef sw_node_on_state = {
    .key = SW_ON_STATE,
    .label = "On state",
    .help = "Fires when the behavior enters a state, in every step while it is there, and when it "
            "leaves, which ends the waits that began here. Formulas read the present one as state.",
    .synonyms = "machine fsm mode phase enter exit idle",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .inputs = SW_TABLE(ON_STATE_INPUTS),
    .outputs = SW_TABLE(ON_STATE_OUTPUTS),
    .exits = ON_STATE_EXITS,
    .shape_ports = on_state_shape_ports,
};

enum { SET_OBJECT = SW_STATE_NAME + 1 };

static const SwProp SET_INPUTS[] = {
    [SW_STATE_NAME] = {"state", SW_TYPE_TEXT, "State", "One that an On state node names.",
                       .names = SW_NAMES_STATE},
    [SET_OBJECT] = {"object", SW_TYPE_OBJECT, "Object",
                    "Changes this object's first behavior that has such a state instead. Nothing "
                    "happens if there is none.",
                    .flags = SW_PROP_FOLDED},
};

static void set_shape_ports(SwPorts *ports)
{
    const char *const *own = own_states(ports->graph);
    bool is_own = own && !sw_data_get_in(ports->node, SW_KEYS("in", "object"));
    ports->inputs[SW_STATE_NAME].choices = is_own ? own : ports->graph->remote.states;
}

static SwFlow set_run(SwCall *call)
{
    bool is_own =
        !call->node->inputs[SET_OBJECT].data && sw_behaviors_state(call->world, call->behavior);
    return sw_behaviors_set_state(call, is_own ? call->behavior : call->in[SET_OBJECT].object,
                                  call->in[SW_STATE_NAME].text);
}

const SwNodeDef sw_node_set_state = {
    .key = "set_state",
    .label = "Set state",
    .help =
        "Leaves the present state and enters another, at once; the present one changes nothing. "
        "A graph without states changes the owner's behavior that has the state.",
    .synonyms = "machine fsm mode phase change transition go switch",
    .icon = "sw-variable-symbolic",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(SET_INPUTS),
    .run = set_run,
    .shape_ports = set_shape_ports,
};
