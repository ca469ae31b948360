#include "core/project/object_links.h"

bool sw_kind_has_links(SwObjectKind kind)
{
    SwPropTable table = sw_object_type(kind)->own;
    for (int i = 0; i < table.count; i++)
        if (table.rows[i].type == SW_TYPE_OBJECT) return true;
    return false;
}

bool sw_key_is_link(const SwData *keys, const char *key)
{
    const char *type = sw_data_as_text(sw_data_get(keys, "type"), NULL);
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++) {
        if (type && !sw_str_equal(type, sw_object_type(kind)->key)) continue;
        const SwProp *prop = sw_table_find(sw_object_type(kind)->own, key);
        if (prop && prop->type == SW_TYPE_OBJECT) return true;
    }
    return false;
}

const char *sw_data_reference(const SwData *value)
{
    const char *reference = sw_data_as_text(sw_data_get(value, "ref"), sw_data_as_text(value, ""));
    return *reference ? reference : NULL;
}

static bool is_sound(const SwProp *prop, const SwData *value)
{
    return value && sw_prop_read(prop, value, &(SwScope){0}, &(SwValue){0}, NULL);
}

/* The top of a prefab goes by the reference of what places it. Takes `reference`. */
static SwText *usual_spelling(SwProject *project, SwDocument *document, SwText *reference)
{
    SwPlaced target;
    if (!reference || !sw_placed_find(project, document, reference->chars, &target))
        return reference;
    sw_text_unref(reference);
    return target.reference;
}

SwText *sw_placed_link(SwProject *project, const SwPlaced *placed, int first_layer,
                       const SwProp *prop)
{
    for (int layer = first_layer; layer < placed->layers.count; layer++) {
        const SwData *value = sw_data_get(placed->layers.items[layer]->keys, prop->key);
        if (!is_sound(prop, value)) continue;
        const char *reference = sw_data_reference(value);
        if (!reference) return NULL;
        return usual_spelling(project, placed->document,
                              sw_placed_reference_from(placed, layer, reference));
    }
    return NULL;
}

SwData *sw_item_stored_link(SwProject *project, const SwItem *item, const SwProp *prop,
                            const SwData *value)
{
    SwPlaced placed;
    if (!is_sound(prop, value) || !sw_item_placed(project, item, &placed))
        return sw_data_ref(value);
    const char *reference = sw_data_reference(value);
    SwText *given =
        usual_spelling(project, item->document, reference ? sw_text_new(reference) : NULL);
    SwText *inherited = sw_placed_link(project, &placed, 1, prop);
    bool inherits = sw_str_equal(sw_text_chars(given), sw_text_chars(inherited));
    sw_text_unref(inherited);
    sw_text_unref(given);
    sw_placed_clear(&placed);
    if (inherits) return NULL;
    return reference ? sw_data_text(reference) : sw_data_null();
}

bool sw_item_check_link(SwProject *project, const SwItem *item, const SwProp *prop, SwError *err)
{
    const SwData *value = sw_data_get(item->keys, prop->key);
    const char *reference = sw_data_reference(value);
    SwPlaced target;
    if (!reference) return true;
    bool is_found = sw_placed_find(project, item->document, reference, &target);
    bool is_present = is_found && sw_placed_is_present(project, &target);
    sw_placed_clear(&target);
    if (is_present) return true;
    sw_error_set(err, SW_ERROR_MISSING, "", value->line,
                 is_found ? "\"%s\": the object \"%s\" is removed from its prefab"
                          : "\"%s\": there is no object with the id \"%s\"",
                 prop->key, reference);
    err->is_warning = true;
    return false;
}
