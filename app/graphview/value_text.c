#include "app/graphview/value_text.h"

#include "app/inspector/typed_values.h"
#include "app/ui/assets/thumbnail.h"
#include "core/base/number.h"
#include "core/project/graphs.h"
#include "core/project/state_edits.h"

#include <glib/gi18n.h>

const char *sw_empty_port_label(const SwProp *port)
{
    if (port->type != SW_TYPE_OBJECT) return _("None");
    if (!(port->flags & SW_PROP_NO_OWNER)) return _("Owner");
    return port->zero ? _(port->zero) : _("None");
}

static char *join_names(const SwData *list)
{
    GString *names = g_string_new(NULL);
    for (int i = 0; i < list->count; i++)
        g_string_append_printf(names, "%s%s", i ? ", " : "",
                               sw_data_as_text(sw_data_at(list, i), "?"));
    return g_string_free(names, FALSE);
}

static char *summarize_list(const SwProp *prop, const SwData *list)
{
    if (!list->count)
        return g_strdup(prop->type == SW_TYPE_LAYERS ? _("None") : C_("list", "Empty"));
    if (prop->type == SW_TYPE_LAYERS) return join_names(list);
    const char *only = list->count == 1 ? sw_data_as_text(sw_data_at(list, 0), NULL) : NULL;
    if (only) return g_strdup(only);
    return g_strdup_printf(ngettext("%d item", "%d items", (unsigned)list->count), list->count);
}

static char *summarize(const SwProp *prop, const SwData *data)
{
    const char *text = sw_data_as_text(data, "");
    switch (data->kind) {
    case SW_DATA_BOOL: return g_strdup(data->flag ? "true" : "false");
    case SW_DATA_NUMBER: return g_strdup(sw_number_print(data->number).text);
    case SW_DATA_LIST: return summarize_list(prop, data);
    case SW_DATA_MAP: return g_strdup(sw_data_as_text(sw_data_get(data, "ref"), "?"));
    case SW_DATA_TEXT:
        if (prop->type != SW_TYPE_ASSET) return g_strdup(text);
        return *text ? sw_asset_title(text) : g_strdup(_("None"));
    case SW_DATA_NULL: break;
    }
    if (prop->type == SW_TYPE_LAYERS) return g_strdup(_("All"));
    return g_strdup(prop->type == SW_TYPE_NUMBER ? _("Auto") : _("None"));
}

static char *summarize_or_default(const SwProp *prop, const SwData *data, const SwLayers *layers)
{
    if (data) return summarize(prop, data);
    if (prop->type == SW_TYPE_ANY) return g_strdup("");
    SwValue initial = sw_prop_initial(prop);
    SwData *written = sw_prop_write(prop, initial, layers);
    char *summary = summarize(prop, written);
    sw_data_unref(written);
    sw_value_unref(prop->type, initial);
    return summary;
}

char *sw_value_summary(const SwProp *prop, const SwData *data, const SwLayers *layers,
                       SwObjectNames *names)
{
    bool is_one_item = sw_data_is(data, SW_DATA_LIST) && data->count == 1;
    const SwData *only = is_one_item ? sw_data_at(data, 0) : data;
    const char *reference = sw_data_as_text(sw_data_get(only, "ref"), NULL);
    if (reference) return g_strdup(sw_object_names_get(names, reference));
    return summarize_or_default(prop, data, layers);
}

/* For a port that takes anything, what is typed tells the type. Quotes make text of anything. */
static SwData *guess_literal(const char *text)
{
    size_t length = strlen(text);
    double number;
    if (sw_str_equal(text, "true") || sw_str_equal(text, "false"))
        return sw_data_bool(*text == 't');
    if (sw_typed_number(text, NULL, &number, NULL)) return sw_data_number(number);
    if (length < 2 || text[0] != '"' || text[length - 1] != '"') return sw_data_text(text);
    g_autofree char *quoted = g_strndup(text + 1, length - 2);
    return sw_data_text(quoted);
}

static bool needs_quotes(const SwData *data)
{
    if (!sw_data_is(data, SW_DATA_TEXT)) return false;
    const char *text = sw_text_chars(data->text);
    SwData *guessed = guess_literal(text);
    bool reads_back = *text && *text != '=' && sw_data_equal(guessed, data);
    sw_data_unref(guessed);
    return !reads_back;
}

bool sw_input_is_typed_list(const SwGraphInput *input)
{
    return input->takes_any_list && input->port.flags & SW_PROP_CONSTANT;
}

static char *write_items(const SwProp *port, const SwData *list)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < sw_data_count(list); i++) {
        const SwData *item = sw_data_at(list, i);
        g_autofree char *word = summarize(port, item);
        const char *quote = needs_quotes(item) || strchr(word, ',') ? "\"" : "";
        g_string_append_printf(text, "%s%s%s%s", i ? ", " : "", quote, word, quote);
    }
    return g_string_free(text, FALSE);
}

static SwData *read_items(const char *text)
{
    SwData *list = sw_data_list();
    while (*(text += strspn(text, ", "))) {
        const char *closing = *text == '"' ? strchr(text + 1, '"') : NULL;
        const char *end = closing ? closing : text;
        end += strcspn(end, ",");
        g_autofree char *word = g_strstrip(g_strndup(text, (size_t)(end - text)));
        sw_data_append(&list, guess_literal(word));
        text = end;
    }
    return list;
}

char *sw_input_typed_text(const SwGraph *graph, const SwGraphInput *input)
{
    if (input->formula) return g_strconcat("= ", input->formula, NULL);
    if (input->source == SW_INPUT_WIRE || (input->takes_any && !input->data)) return g_strdup("");
    if (sw_input_is_typed_list(input)) return write_items(&input->port, input->data);
    if (input->takes_any && needs_quotes(input->data))
        return g_strdup_printf("\"%s\"", sw_text_chars(input->data->text));
    if (!input->data && input->port.flags & SW_PROP_AUTOMATIC) return g_strdup("");
    return summarize_or_default(&input->port, input->data, &graph->layers);
}

static SwData *read_literal(const SwGraphInput *input, const char *text, SwError *err)
{
    double number;
    if (sw_input_is_typed_list(input)) return read_items(text);
    if (input->takes_any || input->port.type == SW_TYPE_BOOL) return guess_literal(text);
    if (input->port.type != SW_TYPE_NUMBER) return sw_data_text(text);
    if (sw_typed_number(text, input->port.unit, &number, NULL)) return sw_data_number(number);
    sw_error_set(err, SW_ERROR_SYNTAX, "", 0, _("“%s” is not a number. A formula begins with =."),
                 text);
    return NULL;
}

bool sw_input_apply_text(SwProject *project, SwDocument *document, const SwGraphNode *node,
                         int input, const char *text, SwError *err)
{
    const SwGraphInput *given = &node->inputs[input];
    const char *key = given->port.key;
    if (*text == '=' || sw_input_is_always_formula(node, input)) {
        g_autofree char *formula = g_strstrip(g_strdup(text + (*text == '=')));
        if (*formula) return sw_edit_set_formula(project, document, node->id, key, formula, err);
        return sw_edit_set_literal(project, document, node->id, key, NULL, err);
    }
    if (sw_input_renames_state(node, input, text)) {
        sw_edit_rename_state(project, document, sw_data_as_text(given->data, ""), text);
        return true;
    }
    bool can_be_empty = !given->takes_any && given->port.type == SW_TYPE_TEXT;
    if (!*text && !can_be_empty)
        return sw_edit_set_literal(project, document, node->id, key, NULL, err);
    SwData *value = read_literal(given, text, err);
    return value && sw_edit_set_literal(project, document, node->id, key, value, err);
}

/* The node's first fault that names the input, else its first of all. */
static bool find_fault(const SwGraph *graph, const char *id, const char *key, SwError *fault)
{
    g_autofree char *quoted = g_strdup_printf("\"%s\"", key);
    bool is_found = false;
    for (int i = 0; i < graph->faults.count; i++) {
        const SwError *entry = &graph->faults.entries[i];
        if (entry->is_warning || !sw_str_equal(entry->subject, id)) continue;
        bool names_it = strstr(entry->cause, quoted);
        if (names_it || !is_found) *fault = *entry;
        if (names_it) return true;
        is_found = true;
    }
    return is_found;
}

bool sw_input_text_fault(SwProject *project, const SwDocument *document, const SwGraphNode *node,
                         int input, const char *text, SwError *fault)
{
    g_autofree char *formula = g_strstrip(g_strdup(text + (*text == '=')));
    if (!*formula) return false;
    const char *key = node->inputs[input].port.key;
    SwData *data = sw_data_ref(document->data), *given = NULL;
    if (sw_input_is_always_formula(node, input))
        given = sw_data_text(formula);
    else
        sw_data_put(&given, "expr", sw_data_text(formula));
    sw_node_put(&data, node->id, SW_KEYS("in", key), given);
    SwGraph *draft = sw_project_graph(project, &(SwDocument){document->path, .data = data});
    const SwGraphNode *tried = &draft->nodes[sw_graph_find_node(draft, node->id)];
    int place = sw_node_find_input(tried, key);
    bool is_faulty =
        place >= 0 && tried->inputs[place].is_faulty && find_fault(draft, node->id, key, fault);
    sw_graph_free(draft);
    sw_data_unref(data);
    return is_faulty;
}
