#include "core/project/reference_map.h"

#include "core/project/object_links.h"

const char *sw_value_reference(const SwData *value)
{
    return sw_data_count(value) == 1 ? sw_data_as_text(sw_data_get(value, "ref"), NULL) : NULL;
}

static SwData *mapped_value(const SwData *value, SwReferenceMap *map, const void *user,
                            bool *has_lost)
{
    SwData *result = NULL;
    if (!sw_data_count(value)) return sw_data_ref(value);
    if (sw_value_reference(value)) {
        char *mapped = map(user, sw_value_reference(value));
        if (mapped) sw_data_put(&result, "ref", sw_data_text(mapped));
        *has_lost |= !mapped;
        free(mapped);
        return result ? result : sw_data_null();
    }
    for (int i = 0; i < value->count; i++) {
        SwData *member = mapped_value(sw_data_at(value, i), map, user, has_lost);
        if (value->kind == SW_DATA_MAP)
            sw_data_put_new(&result, sw_text_ref(value->members[i].key), member);
        else
            sw_data_append(&result, member);
    }
    return result;
}

SwData *sw_value_with_references(const SwData *value, SwReferenceMap *map, const void *user)
{
    bool has_lost = false;
    SwData *result = mapped_value(value, map, user, &has_lost);
    if (!has_lost) return result;
    sw_data_unref(result);
    return NULL;
}

SwData *sw_value_with_references_or_null(const SwData *value, SwReferenceMap *map, const void *user)
{
    return mapped_value(value, map, user, &(bool){false});
}

/* One by one, since a variable may be called "ref". NULL when none is left. */
SwData *sw_variables_with_references(const SwData *variables, SwReferenceMap *map, const void *user)
{
    if (!sw_data_is(variables, SW_DATA_MAP)) return sw_data_ref(variables);
    SwData *result = NULL;
    for (int i = 0; i < variables->count; i++) {
        SwData *value = sw_value_with_references(sw_data_at(variables, i), map, user);
        if (value) sw_data_put_new(&result, sw_text_ref(variables->members[i].key), value);
    }
    return result;
}

void sw_keys_map_links(SwData **keys, SwReferenceMap *map, const void *user)
{
    SwData *old = sw_data_ref(*keys);
    for (int i = 0; sw_data_is(old, SW_DATA_MAP) && i < old->count; i++) {
        const char *key = sw_data_key_at(old, i),
                   *reference = sw_data_reference(sw_data_at(old, i));
        if (!reference || !sw_key_is_link(old, key)) continue;
        char *mapped = map(user, reference);
        sw_data_put(keys, key, mapped ? sw_data_text(mapped) : NULL);
        free(mapped);
    }
    sw_data_unref(old);
}

void sw_edit_map_links(SwProject *project, SwItem *item, SwReferenceMap *map, const void *user)
{
    SwData *keys = sw_data_ref(item->keys);
    sw_keys_map_links(&keys, map, user);
    for (int i = 0; i < sw_data_count(keys); i++) {
        const char *key = sw_data_key_at(keys, i);
        if (!sw_data_equal(sw_data_at(keys, i), sw_data_get(item->keys, key)))
            sw_edit_set(project, item, key, sw_data_ref(sw_data_at(keys, i)), NULL);
    }
    sw_data_unref(keys);
}

void sw_object_data_map_references(SwData **object, SwReferenceMap *map, const void *user)
{
    const SwData *children = sw_data_get(*object, "children");
    const SwData *overrides = sw_data_get(*object, "overrides");
    SwData *new_children = NULL, *new_overrides = NULL;
    for (int i = 0; i < sw_data_count(children); i++) {
        SwData *child = sw_data_ref(sw_data_at(children, i));
        sw_object_data_map_references(&child, map, user);
        sw_data_append(&new_children, child);
    }
    for (int i = 0; i < sw_data_count(overrides); i++) {
        SwData *override = sw_data_ref(sw_data_at(overrides, i));
        sw_object_data_map_references(&override, map, user);
        if (override->count)
            sw_data_put_new(&new_overrides, sw_text_ref(overrides->members[i].key), override);
        else
            sw_data_unref(override);
    }
    sw_data_put(object, "children", new_children);
    sw_data_put(object, "overrides", new_overrides);
    sw_data_put(object, "variables",
                sw_variables_with_references(sw_data_get(*object, "variables"), map, user));
    sw_keys_map_links(object, map, user);
}
