#include "app/graphview/node_words.h"

#include "app/ui/state/translation.h"
#include "core/base/number.h"

#include <glib.h>

static void add_names(GString *text, const SwData *ports)
{
    for (int i = 0; i < sw_data_count(ports); i++)
        g_string_append_printf(text, "%s%s", i ? ", " : "", sw_data_key_at(ports, i));
}

char *sw_function_signature(const SwDocument *graph, const char *function)
{
    const SwData *outputs = sw_function_ports(graph, function, SW_SIDE_OUTPUTS);
    GString *text = g_string_new("(");
    add_names(text, sw_function_ports(graph, function, SW_SIDE_INPUTS));
    g_string_append(text, sw_data_count(outputs) ? ") → " : ")");
    add_names(text, outputs);
    return g_string_free(text, FALSE);
}

/* NULL for an input that says nothing worth listing. */
static char *input_summary(const SwGraphNode *node, const SwGraphInput *input)
{
    const char *text = sw_data_as_text(input->data, NULL);
    if (input->formula) return g_strdup_printf("%s = %s", input->port.key, input->formula);
    if (text) return sw_str_equal(text, node->title) ? NULL : g_strdup(text);
    if (!sw_data_is(input->data, SW_DATA_NUMBER)) return NULL;
    return g_strdup_printf("%s %s", input->port.key, sw_number_print(input->data->number).text);
}

char *sw_node_summary(const SwGraphNode *node)
{
    GString *text = g_string_new(node->def ? sw_node_title(node) : node->type);
    const char *mark = ": ";
    for (int i = 0; i < node->input_count; i++) {
        g_autofree char *part = input_summary(node, &node->inputs[i]);
        if (!part) continue;
        g_string_append_printf(text, "%s%s", mark, part);
        mark = ", ";
    }
    return g_strdelimit(g_string_free(text, FALSE), "\r\n", ' ');
}
