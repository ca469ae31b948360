#include "core/project/resolve.h"

SwItem *sw_item_asset(SwProject *project, const SwItem *item)
{
    const char *path = sw_data_as_text(sw_data_get(item->keys, "asset"), NULL);
    return sw_document_asset(sw_project_document(project, path));
}

SwItemChain sw_item_chain(SwProject *project, const SwItem *item)
{
    SwItemChain chain;
    for (chain.count = 0; item && chain.count < SW_COUNT(chain.items); chain.count++) {
        for (int i = 0; i < chain.count; i++)
            if (chain.items[i] == item) return chain;
        chain.items[chain.count] = (SwItem *)item;
        item = sw_item_asset(project, item);
    }
    return chain;
}

static SwObjectKind kind_of(const SwItemChain *chain)
{
    /* The asset decides: a placement cannot be of another type than what it places. */
    const SwItem *base = chain->items[chain->count - 1];
    SwObjectKind kind = SW_GROUP;
    if (base == sw_document_asset(base->document) && base->document->kind == SW_FILE_COLLIDER)
        return SW_COLLIDER;
    if (sw_object_kind_find(sw_data_as_text(sw_data_get(base->keys, "type"), NULL), &kind))
        return kind;
    /* The suffix still tells what a placement is when its file is missing. */
    const char *asset = sw_data_as_text(sw_data_get(base->keys, "asset"), "");
    return sw_file_kind(asset) == SW_FILE_COLLIDER ? SW_COLLIDER : SW_GROUP;
}

SwObjectKind sw_item_kind(SwProject *project, const SwItem *item)
{
    SwItemChain chain = sw_item_chain(project, item);
    return kind_of(&chain);
}

const char *sw_item_name(SwProject *project, const SwItem *item)
{
    const char *name = sw_data_as_text(sw_data_get(item->keys, "name"), "");
    if (name[0]) return name;
    SwItemChain chain = sw_item_chain(project, item);
    for (int i = 0; i < chain.count; i++) {
        name = sw_data_as_text(sw_data_get(chain.items[i]->keys, "name"), NULL);
        if (name && name[0]) return name;
        if (name) break;
    }
    return sw_object_type(kind_of(&chain))->label;
}

static void add_path(SwProject *project, const SwItem *item, SwBuffer *path)
{
    if (item->parent && item->parent->parent) {
        add_path(project, item->parent, path);
        sw_buffer_add_char(path, '/');
    }
    const char *name = sw_item_name(project, item);
    int repeat = 1;
    for (int i = 0; item->parent && i < item->index; i++)
        repeat += sw_str_equal(sw_item_name(project, item->parent->children[i]), name);
    sw_buffer_add_text(path, name);
    if (repeat > 1) sw_buffer_printf(path, "#%d", repeat);
}

char *sw_item_path(SwProject *project, const SwItem *item)
{
    SwBuffer path = {0};
    add_path(project, item, &path);
    return sw_buffer_take(&path);
}

void sw_item_resolve(SwProject *project, const SwItem *item, SwProps *props)
{
    SwItemChain chain = sw_item_chain(project, item);
    SwScope scope = {&sw_project_settings(project)->layers};
    sw_props_init(props, kind_of(&chain));
    for (int level = chain.count - 1; level >= 0; level--) {
        const SwData *keys = chain.items[level]->keys;
        for (int i = 0; i < sw_data_count(keys); i++) {
            const SwProp *prop = sw_props_find(props->kind, sw_data_key_at(keys, i));
            SwValue value;
            if (!prop || (level > 0 && prop->flags & SW_PROP_NOT_INHERITED)) continue;
            if (sw_prop_read(prop, sw_data_at(keys, i), &scope, &value, NULL))
                sw_prop_set(prop, props, value);
        }
    }
}

SwValue sw_item_inherited(SwProject *project, const SwItem *item, const SwProp *prop)
{
    if (prop->flags & SW_PROP_NOT_INHERITED) return sw_prop_initial(prop);
    SwItemChain chain = sw_item_chain(project, item);
    SwScope scope = {&sw_project_settings(project)->layers};
    for (int level = 1; level < chain.count; level++) {
        const SwData *data = sw_data_get(chain.items[level]->keys, prop->key);
        SwValue value;
        if (data && sw_prop_read(prop, data, &scope, &value, NULL)) return value;
    }
    return sw_prop_initial(prop);
}

bool sw_item_overrides(const SwItem *item, const SwProp *prop)
{
    return !(prop->flags & SW_PROP_NOT_INHERITED) && sw_data_get(item->keys, "asset") &&
           sw_data_get(item->keys, prop->key);
}

SwData *sw_item_stored_value(SwProject *project, const SwItem *item, const SwProp *prop,
                             const SwData *data)
{
    SwItemChain chain = sw_item_chain(project, item);
    /* While an asset is missing, nobody knows what differs from it. */
    bool lacks_asset = sw_data_get(chain.items[chain.count - 1]->keys, "asset");
    if (lacks_asset && !(prop->flags & SW_PROP_NOT_INHERITED)) return sw_data_ref(data);
    SwValue inherited = sw_item_inherited(project, item, prop);
    SwData *stored =
        sw_prop_canonical(prop, data, inherited, &sw_project_settings(project)->layers);
    sw_value_unref(prop->type, inherited);
    return stored;
}

SwData *sw_item_variables(SwProject *project, const SwItem *item)
{
    SwItemChain chain = sw_item_chain(project, item);
    SwData *merged = NULL;
    for (int level = chain.count - 1; level >= 0; level--) {
        const SwData *own = sw_data_get(chain.items[level]->keys, "variables");
        if (!sw_data_is(own, SW_DATA_MAP) || !own->count) continue;
        if (!merged) {
            merged = sw_data_ref(own);
            continue;
        }
        for (int i = 0; i < own->count; i++)
            sw_data_put(&merged, sw_data_key_at(own, i), sw_data_ref(sw_data_at(own, i)));
    }
    return merged;
}

int sw_project_count_placements(SwProject *project, const char *asset)
{
    int count = 0;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (!sw_file_kind_holds_objects(sw_file_kind(path))) continue;
        const SwItem *root = sw_project_document(project, path)->root;
        for (const SwItem *item = root; (item = sw_item_next(item, root));)
            count += sw_str_equal(sw_data_as_text(sw_data_get(item->keys, "asset"), NULL), asset);
    }
    return count;
}
