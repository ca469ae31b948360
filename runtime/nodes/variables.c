/* Changing variables, and reading those of other objects. Formulas read one's own by name. */
#include "runtime/nodes/nodes.h"

#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/graph/checker.h"
#include "core/graph/convert.h"
#include "core/graph/hint.h"
#include "runtime/world/behaviors.h"

/* All these nodes have the name first. */
static const char *given_name(const SwPorts *ports)
{
    return sw_data_as_text(sw_data_get_in(ports->node, SW_KEYS("in", "name")), "");
}

static bool is_remote(const SwPorts *ports)
{
    return sw_data_get_in(ports->node, SW_KEYS("in", "object"));
}

/* NULL when there is none, or when the graphs that declare it differ in its type. */
static const SwVariable *look_up(SwPorts *ports)
{
    if (!is_remote(ports)) return sw_graph_find_variable(ports->graph, given_name(ports));
    ports->inputs[SW_SET_NAME].names = SW_NAMES_REMOTE_VARIABLE;
    const SwVariables *variables = &ports->graph->remote.variables;
    int index = sw_variables_find(variables, given_name(ports));
    return index < 0 ? NULL : &variables->items[index];
}

static bool is_declared_somewhere(const SwPorts *ports)
{
    return sw_data_get(sw_remote_names(&ports->graph->remote), given_name(ports));
}

static void report_undeclared(SwPorts *ports, bool is_warning)
{
    const SwData *names = sw_remote_names(&ports->graph->remote);
    SwHint hint = {given_name(ports)};
    if (!is_remote(ports) || !*hint.typed || is_declared_somewhere(ports)) return;
    for (int i = 0; i < sw_data_count(names); i++) sw_hint_offer(&hint, sw_data_key_at(names, i));
    (is_warning ? sw_ports_warn : sw_ports_fault)(ports, SW_ERROR_UNKNOWN,
                                                  "\"name\": no graph has a variable \"%s\"%s",
                                                  hint.typed, hint.text);
}

static SwLiveVariable find_live(SwCall *call, int object_input)
{
    const char *name = sw_text_chars(call->in[SW_SET_NAME].text);
    return call->node->inputs[object_input].data
               ? sw_behaviors_find_variable(call->world, call->in[object_input].object, name)
               : sw_behaviors_own_variable(call, name);
}

static const SwProp SET_INPUTS[] = {
    [SW_SET_NAME] = {"name", SW_TYPE_TEXT, "Name", "A variable of this behavior or of the project.",
                     .names = SW_NAMES_VARIABLE, .flags = SW_PROP_CONSTANT},
    [SW_SET_VALUE] = {"value", SW_TYPE_ANY, "Value", "What it becomes."},
    [SW_SET_OBJECT] = {"object", SW_TYPE_OBJECT, "Object",
                       "Sets it in this object's first behavior that has such a variable instead. "
                       "Nothing happens if there is none.",
                       .flags = SW_PROP_FOLDED},
};

#define USE_SET_STATE "a behavior's state is changed with Set state"

/* Where the type cannot be known the value stays open, and is checked as the game runs. */
static void set_shape_ports(SwPorts *ports)
{
    const SwVariable *variable = look_up(ports);
    report_undeclared(ports, true);
    if (!variable) return;
    if (variable->is_state) sw_ports_fault(ports, SW_ERROR_TYPE, USE_SET_STATE);
    SwProp *value = &ports->inputs[SW_SET_VALUE];
    value->type = variable->prop.type;
    value->of = variable->prop.of;
    value->choices = variable->prop.choices;
    value->initial = variable->prop.initial;
}

/* Makes the value what a wire or a literal would be in the variable's own graph. */
static bool convert(SwCall *call, const SwProp *variable, SwValue *result)
{
    const SwGraphInput *input = &call->node->inputs[SW_SET_VALUE];
    SwValue given = call->in[SW_SET_VALUE];
    SwType type = input->port.type;
    const SwLayers *layers = &sw_project_settings(call->world->project)->layers;
    if (type == SW_TYPE_ANY) {
        *result = sw_prop_initial(variable);
    } else if (variable->type == SW_TYPE_TEXT && (type == SW_TYPE_NUMBER || type == SW_TYPE_BOOL)) {
        result->text = type == SW_TYPE_NUMBER ? sw_text_new(sw_number_print(given.number).text)
                                              : sw_text_new(given.flag ? "true" : "false");
    } else if (sw_type_stands_for(&input->port, variable)) {
        return sw_value_convert(layers, type, given, variable->type, variable->of, result,
                                call->fault);
    } else if (sw_port_can_feed(&input->port, variable, NULL)) {
        *result = sw_value_ref(type, given);
    } else {
        /* Colours, files and layers are written as text, and an empty list fits any list. */
        return input->source == SW_INPUT_LITERAL && variable->type != SW_TYPE_OBJECT &&
               sw_prop_read(variable, input->data, &(SwScope){layers}, result, NULL);
    }
    return true;
}

static SwFlow refuse_choice(SwCall *call, const SwProp *variable, SwValue value)
{
    SwBuffer choices = {0};
    for (int i = 0; variable->choices[i]; i++)
        sw_buffer_printf(&choices, "%s%s", i ? ", " : "", variable->choices[i]);
    sw_call_fault(call, "\"%s\" is not one of the choices of \"%s\": %s", sw_text_chars(value.text),
                  variable->key, sw_buffer_text(&choices));
    sw_buffer_free(&choices);
    sw_text_unref(value.text);
    return SW_FLOW_FAULT;
}

static SwFlow set_run(SwCall *call)
{
    SwLiveVariable variable = find_live(call, SW_SET_OBJECT);
    if (!variable.prop) return SW_FLOW_NEXT;
    if (variable.is_state) return sw_call_fault(call, USE_SET_STATE);
    SwValue value = {0};
    if (!convert(call, variable.prop, &value)) {
        const SwProp *given = &call->node->inputs[SW_SET_VALUE].port;
        if (sw_type_stands_for(given, variable.prop)) return SW_FLOW_FAULT; /* It has its cause. */
        return sw_call_fault(call, "the object's variable \"%s\" takes %s, not %s",
                             variable.prop->key,
                             sw_type_name(variable.prop->type, variable.prop->of).text,
                             sw_type_name(given->type, given->of).text);
    }
    if (!sw_variable_allows(variable.prop, value)) return refuse_choice(call, variable.prop, value);
    sw_value_unref(variable.prop->type, *variable.value);
    *variable.value = value;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_set_variable = {
    .key = "set_variable",
    .label = "Set variable",
    .help = "Gives a variable a new value.",
    .synonyms = "assign store change remember",
    .category = SW_CATEGORY_VARIABLE,
    .inputs = SW_TABLE(SET_INPUTS),
    .run = set_run,
    .shape_ports = set_shape_ports,
    .form = SW_FORM_SET_VARIABLE,
};

enum { ADD_AMOUNT = SW_SET_NAME + 1 };

static const SwProp ADD_INPUTS[] = {
    [SW_SET_NAME] = {"name", SW_TYPE_TEXT, "Name", "A number of this behavior or of the project.",
                     .names = SW_NAMES_VARIABLE, .flags = SW_PROP_CONSTANT},
    [ADD_AMOUNT] = {"amount", SW_TYPE_NUMBER, "Amount", "Below zero it is taken away.",
                    .initial.number = 1},
};

static const SwProp ADD_OUTPUTS[] = {{"value", SW_TYPE_NUMBER, "Value", "What it has become."}};

static void add_shape_ports(SwPorts *ports)
{
    const SwVariable *variable = sw_graph_find_variable(ports->graph, given_name(ports));
    if (variable && variable->prop.type != SW_TYPE_NUMBER)
        sw_ports_fault(ports, SW_ERROR_TYPE, "\"name\": \"%s\" holds %s, not a number",
                       variable->prop.key,
                       sw_type_name(variable->prop.type, variable->prop.of).text);
}

static SwFlow add_run(SwCall *call)
{
    SwLiveVariable variable =
        sw_behaviors_own_variable(call, sw_text_chars(call->in[SW_SET_NAME].text));
    /* A run that waited may find that an edit has changed the variable. */
    if (!variable.prop || variable.prop->type != SW_TYPE_NUMBER) return SW_FLOW_NEXT;
    variable.value->number += call->in[ADD_AMOUNT].number;
    call->out[0] = *variable.value;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_add_to_variable = {
    .key = "add_to_variable",
    .label = "Add to variable",
    .help = "Counts a number up or down, such as a score or the lives that are left.",
    .synonyms = "increase decrease increment subtract change score points lives",
    .category = SW_CATEGORY_VARIABLE,
    .inputs = SW_TABLE(ADD_INPUTS),
    .outputs = SW_TABLE(ADD_OUTPUTS),
    .run = add_run,
    .shape_ports = add_shape_ports,
};

enum { GET_OBJECT = SW_SET_NAME + 1 };
enum { GET_VALUE, GET_FOUND };

static const SwProp GET_INPUTS[] = {
    [SW_SET_NAME] = {"name", SW_TYPE_TEXT, "Name", "The variable.", .names = SW_NAMES_VARIABLE,
                     .flags = SW_PROP_CONSTANT},
    [GET_OBJECT] = {"object", SW_TYPE_OBJECT, "Object",
                    "Reads this object's first behavior that has such a variable. Left out, it "
                    "reads this behavior's or the project's."},
};

static const SwProp GET_OUTPUTS[] = {
    [GET_VALUE] = {"value", SW_TYPE_ANY, "Value", "Empty when the object has no such variable."},
    [GET_FOUND] = {"found", SW_TYPE_BOOL, "Found", "With an object: whether it has one.",
                   .flags = SW_PROP_FOLDED},
};

static const SwProp TYPE_INPUT = {"type",
                                  SW_TYPE_TEXT,
                                  "Type",
                                  "What it holds, where graphs give this name different types.",
                                  .choices = sw_variable_types,
                                  .flags = SW_PROP_CONSTANT};
static const SwProp OF_INPUT = {"of",
                                SW_TYPE_TEXT,
                                "Items",
                                "What the list holds.",
                                .initial.text = "number",
                                .choices = sw_item_types,
                                .flags = SW_PROP_CONSTANT};

static void add_type_ports(SwPorts *ports)
{
    const SwData *given = sw_data_get(ports->node, "in");
    SwType type = sw_type_from_key(sw_data_as_text(sw_data_get(given, TYPE_INPUT.key), ""));
    arrput(ports->inputs, TYPE_INPUT);
    if (type) ports->outputs[GET_VALUE].type = type;
    if (!sw_data_get(given, TYPE_INPUT.key))
        sw_ports_fault(ports, SW_ERROR_MISSING,
                       "\"type\": choose one, since graphs give \"%s\" different types",
                       given_name(ports));
    if (type != SW_TYPE_LIST) return;
    arrput(ports->inputs, OF_INPUT);
    SwType of = sw_type_from_key(sw_data_as_text(sw_data_get(given, OF_INPUT.key), ""));
    ports->outputs[GET_VALUE].of = of && of != SW_TYPE_LIST ? of : SW_TYPE_NUMBER;
}

static void get_shape_ports(SwPorts *ports)
{
    const SwVariable *variable = look_up(ports);
    report_undeclared(ports, false);
    if (!is_remote(ports)) arrdel(ports->outputs, GET_FOUND);
    if (variable) {
        ports->outputs[GET_VALUE].type = variable->prop.type;
        ports->outputs[GET_VALUE].of = variable->prop.of;
        ports->outputs[GET_VALUE].choices = variable->prop.choices;
    } else if (is_remote(ports) && is_declared_somewhere(ports)) {
        add_type_ports(ports);
    }
}

static SwFlow get_run(SwCall *call)
{
    SwLiveVariable variable = find_live(call, GET_OBJECT);
    const SwProp *has = variable.prop, *wanted = &call->node->outputs[GET_VALUE];
    if (!has) return SW_FLOW_NEXT;
    if (has->type != wanted->type || has->of != wanted->of)
        return sw_call_fault(call, "the object's variable \"%s\" holds %s, not %s", has->key,
                             sw_type_name(has->type, has->of).text,
                             sw_type_name(wanted->type, wanted->of).text);
    call->out[GET_VALUE] = sw_value_ref(has->type, *variable.value);
    call->out[GET_FOUND].flag = true;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_get_variable = {
    .key = "get_variable",
    .label = "Get variable",
    .help = "Reads a variable of another object, or as state the state that it is in.",
    .synonyms = "read fetch other health value state",
    .category = SW_CATEGORY_VARIABLE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(GET_INPUTS),
    .outputs = SW_TABLE(GET_OUTPUTS),
    .run = get_run,
    .shape_ports = get_shape_ports,
    .form = SW_FORM_GET_VARIABLE,
};
