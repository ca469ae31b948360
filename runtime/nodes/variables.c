/* Changing variables. Formulas read them by name. */
#include "runtime/nodes/nodes.h"

#include "core/base/number.h"
#include "core/graph/checker.h"
#include "core/graph/convert.h"
#include "runtime/world/behaviors.h"

static const SwProp SET_INPUTS[] = {
    [SW_SET_NAME] = {"name", SW_TYPE_TEXT, "Name", "A variable of this behavior or of the project.",
                     .names = SW_NAMES_VARIABLE, .flags = SW_PROP_CONSTANT},
    [SW_SET_VALUE] = {"value", SW_TYPE_ANY, "Value", "What it becomes."},
    [SW_SET_OBJECT] = {"object", SW_TYPE_OBJECT, "Object",
                       "Sets it in this object's first behavior that has such a variable instead. "
                       "Nothing happens if there is none.",
                       .flags = SW_PROP_FOLDED},
};

/* Another object's variables are not known until the game runs, so its value stays open. */
static void set_shape_ports(SwPorts *ports)
{
    const SwData *given = sw_data_get(ports->node, "in");
    if (sw_data_get(given, "object")) {
        ports->inputs[SW_SET_NAME].names = SW_NAMES_NOTHING;
        return;
    }
    const char *name = sw_data_as_text(sw_data_get(given, "name"), "");
    const SwVariable *variable = sw_graph_find_variable(ports->graph, name);
    if (!variable) return;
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

static SwFlow set_run(SwCall *call)
{
    const char *name = sw_text_chars(call->in[SW_SET_NAME].text);
    SwLiveVariable variable =
        sw_behaviors_find_variable(call->world, call->in[SW_SET_OBJECT].object, name);
    if (!variable.prop) return SW_FLOW_NEXT;
    SwValue value = {0};
    if (!convert(call, variable.prop, &value)) {
        const SwProp *given = &call->node->inputs[SW_SET_VALUE].port;
        if (sw_type_stands_for(given, variable.prop)) return SW_FLOW_FAULT; /* It has its cause. */
        return sw_call_fault(call, "the object's variable \"%s\" takes %s, not %s", name,
                             sw_type_name(variable.prop->type, variable.prop->of).text,
                             sw_type_name(given->type, given->of).text);
    }
    sw_value_unref(variable.prop->type, *variable.value);
    *variable.value = value;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_set_variable = {
    .key = "set_variable",
    .label = "Set variable",
    .help = "Gives a variable a new value.",
    .synonyms = "assign store change remember add increase score",
    .category = SW_CATEGORY_VARIABLE,
    .inputs = SW_TABLE(SET_INPUTS),
    .run = set_run,
    .shape_ports = set_shape_ports,
    .form = SW_FORM_SET_VARIABLE,
};
