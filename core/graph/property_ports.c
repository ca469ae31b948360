#include "core/graph/property_ports.h"

#include "core/base/buffer.h"
#include "core/base/containers.h"
#include "core/base/data_check.h"
#include "core/graph/formula.h"
#include "core/graph/hint.h"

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
    return sw_prop_is_one_value(row) || sw_error_set(err, SW_ERROR_TYPE, "", item->line,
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
            if (!check_get(ports->variant, sw_data_at(get, i), &err))
                sw_faults_add(&ports->faults, &err);
    for (int i = 0; sw_data_is(given, SW_DATA_MAP) && i < given->count; i++) {
        const char *key = sw_data_key_at(given, i);
        if (!sw_str_equal(key, "object") &&
            !check_set(ports->variant, key, sw_data_at(given, i), &err))
            sw_faults_add(&ports->faults, &err);
    }
}

static bool lists(const SwData *list, const char *key)
{
    for (int i = 0; sw_data_is(list, SW_DATA_LIST) && i < list->count; i++)
        if (sw_str_equal(sw_data_as_text(sw_data_at(list, i), NULL), key)) return true;
    return false;
}

/* Away from its inspector row, one of a pair goes by its key: "Scale x". */
static void write_label(SwPortOffer *offer, SwObjectKind kind, int index)
{
    const SwProp *row = sw_props_row(kind, index);
    bool is_paired = row->pair || (index && sw_props_row(kind, index - 1)->pair);
    sw_str_copy(offer->label, sizeof offer->label, is_paired ? row->key : row->label);
    if (is_paired && row->key[1]) offer->label[0] += 'A' - 'a';
    for (char *at = offer->label; (at = strchr(at, '_'));) *at = ' ';
}

static SwPortOffer offer_of(SwObjectKind kind, int index)
{
    const SwProp *row = sw_props_row(kind, index);
    SwProp port = *row;
    port.flags = (row->flags & (SW_PROP_AUTOMATIC | SW_PROP_WHOLE)) | SW_PROP_ADDED;
    port.label = port.section = port.pair = NULL;
    port.applies = NULL;
    port.unit_of = NULL;
    port.offset = (size_t)index;
    if (row->type == SW_TYPE_OBJECT) port.flags |= SW_PROP_NO_OWNER;
    if (row->type == SW_TYPE_CHOICE) {
        port.type = SW_TYPE_TEXT;
        port.initial.text = row->choices[0];
    }
    SwPortOffer offer = {.input = port,
                         .output = port,
                         .roles = SW_PORT_GET | (row->flags & SW_PROP_NO_SET ? 0 : SW_PORT_SET),
                         .is_common = index < sw_props_count(SW_GROUP)};
    offer.output.type = sw_property_type(row);
    write_label(&offer, kind, index);
    return offer;
}

static void add_port(SwPorts *ports, SwProp **side, SwProp port, const char *label)
{
    port.label = sw_ports_keep(ports, label, strlen(label));
    arrput(*side, port);
}

void sw_property_ports_shape(SwPorts *ports)
{
    const SwData *given = sw_data_get(ports->node, "in"), *get = sw_data_get(ports->node, "get");
    bool sets = sw_data_count(given) > (sw_data_get(given, "object") != NULL);
    ports->kind = sets ? SW_NODE_FLOW : SW_NODE_DATA;
    SwObjectKind kind;
    if (!find_kind(ports->node, &kind)) {
        report_kind(ports);
        return;
    }
    ports->variant = (int)kind;
    check_rows(ports, get, given);
    for (int i = 0; i < sw_props_count(kind); i++) {
        const SwProp *row = sw_props_row(kind, i);
        bool is_set = sw_data_get(given, row->key), is_got = lists(get, row->key);
        if (!sw_prop_is_one_value(row) || !(is_set || is_got)) continue;
        SwPortOffer offer = offer_of(kind, i);
        if (is_set) add_port(ports, &ports->inputs, offer.input, offer.label);
        if (is_got) add_port(ports, &ports->outputs, offer.output, offer.label);
    }
}

static SwVariant menu_variant(int kind)
{
    const SwObjectType *type = sw_object_type(kind);
    return (SwVariant){type->key, kind == SW_GROUP ? "Any object" : type->label};
}

/* The type's own rows first, and then the shared ones that mean something for it. */
static SwPortOffer *menu_offers(int kind)
{
    SwPortOffer *offers = NULL;
    int count = sw_props_count(kind), shared = sw_props_count(SW_GROUP);
    const SwProps blank = {.kind = kind};
    for (int i = 0; i < count; i++) {
        int index = (shared + i) % count;
        const SwProp *row = sw_props_row(kind, index);
        if (sw_prop_is_one_value(row) && (index >= shared || !row->applies || row->applies(&blank)))
            arrput(offers, offer_of(kind, index));
    }
    return offers;
}

const SwPortMenu sw_property_menu = {"Property", SW_OBJECT_KIND_COUNT, menu_variant, menu_offers};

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
