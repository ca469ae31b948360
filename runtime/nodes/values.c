/* Data nodes that work out a value. */
#include "runtime/nodes/nodes.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"
#include "core/base/wording.h"
#include "core/graph/formula_text.h"
#include "core/graph/graph.h"

static const SwProp EXPRESSION_INPUTS[] = {
    {"text", SW_TYPE_TEXT, "Formula", "Each name in it that is not a variable becomes an input.",
     .flags = SW_PROP_CONSTANT},
};

static const SwProp EXPRESSION_OUTPUTS[] = {
    {"value", SW_TYPE_ANY, "Value", "The formula's result."},
};

static void add_open_input(SwPorts *ports, const char *name)
{
    SwPropTable inputs = {ports->inputs, arrcount(ports->inputs)};
    if (inputs.count > SW_MAX_PORTS || sw_table_find(inputs, name)) return;
    name = sw_ports_keep(ports, name, strlen(name));
    arrput(ports->inputs, ((SwProp){name, SW_TYPE_ANY, name, SW_N_("A value for the formula.")}));
}

/* In the formula's order, so that wiring one does not move it. */
static void expression_shape_ports(SwPorts *ports)
{
    const SwData *given = sw_data_get(ports->node, "in");
    const char *text = sw_data_as_text(sw_data_get(given, "text"), "");
    for (SwToken token = {0}; (token = sw_formula_next_token(text, token)).kind;) {
        if (token.kind != SW_TOKEN_NAME) continue;
        char *name = sw_strndup(text + token.start, (size_t)token.length);
        SwName known;
        if (sw_data_get(given, name) || !sw_ports_find_name(ports, name, &known))
            add_open_input(ports, name);
        free(name);
    }
    SwData *sorted = sw_data_ordered(given, NULL);
    for (int i = 0; sw_data_is(sorted, SW_DATA_MAP) && i < sorted->count; i++)
        add_open_input(ports, sw_data_key_at(sorted, i));
    sw_data_unref(sorted);
}

const SwNodeDef sw_node_expression = {
    .key = "expression",
    .label = "Expression",
    .help = "Works out a formula from variables and from wires of any type.",
    .synonyms = "= formula math calculate equation code",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(EXPRESSION_INPUTS),
    .outputs = SW_TABLE(EXPRESSION_OUTPUTS),
    .shape_ports = expression_shape_ports,
    .form = SW_FORM_EXPRESSION,
};
