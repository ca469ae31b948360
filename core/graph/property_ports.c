#include "core/graph/property_ports.h"

#include "core/base/buffer.h"
#include "core/base/containers.h"
#include "core/base/data_check.h"
#include "core/graph/formula.h"
#include "core/graph/hint.h"

static bool can_get(const SwProp *row) { return row->type != SW_TYPE_VARIABLES; }

static bool find_kind(const SwData *node, SwObjectKind *kind)
{
    const SwData *of = sw_data_get(node, "of");
    *kind = SW_GROUP;
    return !of || sw_object_kind_find(sw_data_as_text(of, NULL), kind);
}

static void report_kind(SwPorts *ports)
{
    const SwData *of = sw_data_get(ports->node, "of");
    SwHint hint = {sw_data_as_text(of, "")};
    SwBuffer keys = {0};
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++) {
        sw_buffer_printf(&keys, "%s%s", kind ? ", " : "", sw_object_type(kind)->key);
        sw_hint_offer(&hint, sw_object_type(kind)->key);
    }
    SwError err;
    sw_error_set(&err, SW_ERROR_UNKNOWN, "", of->line, "\"of\": %s is not one of %s%s",
                 sw_data_summary(of).text, sw_buffer_text(&keys), hint.text);
    sw_faults_add(&ports->faults, &err);
    sw_buffer_free(&keys);
}

static SwHint hint_at_row(SwObjectKind kind, const char *key)
{
    SwHint hint = {key};
    for (SwObjectKind other = 0; other < SW_OBJECT_KIND_COUNT; other++) {
        if (!sw_props_find(other, key)) continue;
        snprintf(hint.text, sizeof hint.text, "; did you mean \"of\": \"%s\"?",
                 sw_object_type(other)->key);
        return hint;
    }
    for (int i = 0; i < sw_props_count(kind); i++) sw_hint_offer(&hint, sw_props_row(kind, i)->key);
    return hint;
}

static bool check_get(SwObjectKind kind, const SwData *item, SwError *err)
{
    const char *key = sw_data_as_text(item, "");
    const SwProp *row = sw_props_find(kind, key);
    if (!row)
        return sw_error_set(err, SW_ERROR_UNKNOWN, "", item->line,
                            "\"get\": a %s has no property %s%s", sw_object_type(kind)->key,
                            sw_data_summary(item).text, hint_at_row(kind, key).text);
    return can_get(row) || sw_error_set(err, SW_ERROR_TYPE, "", item->line,
                                        "\"get\": \"%s\" is not one value", key);
}

static bool check_set(SwObjectKind kind, const char *key, const SwData *value, SwError *err)
{
    const SwProp *row = sw_props_find(kind, key);
    if (!row)
        return sw_error_set(err, SW_ERROR_UNKNOWN, "", value->line, "a %s has no property \"%s\"%s",
                            sw_object_type(kind)->key, key, hint_at_row(kind, key).text);
    return !(row->flags & SW_PROP_NO_SET) ||
           sw_error_set(err, SW_ERROR_TYPE, "", value->line,
                        "\"%s\" cannot be set while the game runs", key);
}

static void check_rows(SwPorts *ports, const SwData *get, const SwData *given)
{
    SwError err;
    if (sw_data_expect(get, SW_DATA_LIST, "", "get", &ports->faults))
        for (int i = 0; i < get->count; i++)
            if (!check_get(ports->object_kind, sw_data_at(get, i), &err))
                sw_faults_add(&ports->faults, &err);
    for (int i = 0; sw_data_is(given, SW_DATA_MAP) && i < given->count; i++) {
        const char *key = sw_data_key_at(given, i);
        if (!sw_str_equal(key, "object") &&
            !check_set(ports->object_kind, key, sw_data_at(given, i), &err))
            sw_faults_add(&ports->faults, &err);
    }
}

static bool lists(const SwData *list, const char *key)
{
    for (int i = 0; sw_data_is(list, SW_DATA_LIST) && i < list->count; i++)
        if (sw_str_equal(sw_data_as_text(sw_data_at(list, i), NULL), key)) return true;
    return false;
}

/* Away from its inspector row, one of a pair needs the pair's name: "Scale x". */
static const char *port_label(SwPorts *ports, int index)
{
    const SwProp *row = sw_props_row(ports->object_kind, index);
    if (!row->pair && !(index && sw_props_row(ports->object_kind, index - 1)->pair))
        return row->label;
    if (!row->key[1]) return row->key;
    char label[64];
    sw_str_copy(label, sizeof label, row->key);
    label[0] += 'A' - 'a';
    for (char *at = label; (at = strchr(at, '_'));) *at = ' ';
    return sw_ports_keep(ports, label, strlen(label));
}

static SwProp port_of(SwPorts *ports, int index)
{
    SwProp port = *sw_props_row(ports->object_kind, index);
    port.label = port_label(ports, index);
    port.flags = (port.flags & (SW_PROP_AUTOMATIC | SW_PROP_WHOLE)) | SW_PROP_ADDED;
    port.section = port.pair = NULL;
    port.applies = NULL;
    port.offset = (size_t)index;
    if (port.type == SW_TYPE_CHOICE) {
        port.type = SW_TYPE_TEXT;
        port.initial.text = port.choices[0];
    }
    return port;
}

void sw_property_ports_shape(SwPorts *ports)
{
    const SwData *given = sw_data_get(ports->node, "in"), *get = sw_data_get(ports->node, "get");
    bool sets = sw_data_count(given) > (sw_data_get(given, "object") != NULL);
    ports->kind = sets ? SW_NODE_FLOW : SW_NODE_DATA;
    if (!find_kind(ports->node, &ports->object_kind)) {
        report_kind(ports);
        return;
    }
    check_rows(ports, get, given);
    for (int i = 0; i < sw_props_count(ports->object_kind); i++) {
        const SwProp *row = sw_props_row(ports->object_kind, i);
        if (!can_get(row)) continue;
        if (sw_data_get(given, row->key)) {
            SwProp input = port_of(ports, i);
            arrput(ports->inputs, input);
        }
        if (lists(get, row->key)) {
            SwProp output = port_of(ports, i);
            output.type = sw_property_type(row);
            arrput(ports->outputs, output);
        }
    }
}

void sw_property_ports_canonical(const SwGraphNode *node, SwData **data)
{
    SwObjectKind kind;
    if (!find_kind(*data, &kind)) return;
    if (kind == SW_GROUP) sw_data_put(data, "of", NULL);
    const SwData *get = sw_data_get(*data, "get");
    if (!sw_data_is(get, SW_DATA_LIST)) return;
    for (int i = 0; i < get->count; i++)
        if (!check_get(kind, sw_data_at(get, i), NULL)) return;
    SwData *keys = NULL;
    for (int i = 0; i < node->output_count; i++)
        sw_data_append(&keys, sw_data_text(node->outputs[i].key));
    sw_data_put(data, "get", keys);
}
