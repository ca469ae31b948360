#include "core/project/resolve.h"

#include "core/project/object_links.h"

SwItem *sw_item_asset(SwProject *project, const SwItem *item)
{
    const char *path = sw_data_as_text(sw_data_get(item->keys, "asset"), NULL);
    return sw_document_asset(sw_project_document(project, path));
}

void sw_chain_add_item(SwProject *project, SwItemChain *chain, const SwItem *item)
{
    for (chain->own = chain->count; item && chain->count < SW_COUNT(chain->items); chain->count++) {
        for (int i = chain->own; i < chain->count; i++)
            if (chain->items[i] == item) return;
        chain->items[chain->count] = (SwItem *)item;
        item = sw_item_asset(project, item);
    }
}

SwItemChain sw_item_chain(SwProject *project, const SwItem *item)
{
    SwPlaced placed;
    if (!item->target) {
        placed.layers.count = 0;
        sw_chain_add_item(project, &placed.layers, item);
    } else if (sw_item_placed(project, item, &placed)) {
        sw_placed_clear(&placed);
    } else {
        return (SwItemChain){{(SwItem *)item}, 1};
    }
    return placed.layers;
}

bool sw_chain_is_whole(const SwItemChain *chain)
{
    const SwItem *last = chain->items[chain->count - 1];
    return !last->target && !sw_data_get(last->keys, "asset");
}

bool sw_chain_removes(const SwItemChain *chain, int first)
{
    for (int level = first; level < chain->own; level++) {
        const SwData *removed = sw_data_get(chain->items[level]->keys, "removed");
        if (sw_data_is(removed, SW_DATA_BOOL)) return removed->flag;
    }
    return false;
}

SwObjectKind sw_chain_kind(const SwItemChain *chain)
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
    return sw_chain_kind(&chain);
}

const char *sw_chain_name(const SwItemChain *chain)
{
    for (int i = 0; i < chain->count; i++) {
        const char *name = sw_data_as_text(sw_data_get(chain->items[i]->keys, "name"), NULL);
        if (name && name[0]) return name;
        if (name) break;
    }
    return sw_object_type(sw_chain_kind(chain))->label;
}

const char *sw_item_name(SwProject *project, const SwItem *item)
{
    const char *name = sw_data_as_text(sw_data_get(item->keys, "name"), "");
    if (name[0]) return name;
    SwItemChain chain = sw_item_chain(project, item);
    return sw_chain_name(&chain);
}

char *sw_item_path(SwProject *project, const SwItem *item)
{
    SwPlaced placed;
    if (!sw_item_placed(project, item, &placed))
        return item->target && item->parent ? sw_item_path(project, item->parent)
                                            : sw_strdup(sw_item_name(project, item));
    char *path = sw_placed_path(project, &placed);
    sw_placed_clear(&placed);
    return path;
}

static SwObjectId not_found_yet(void *user, const char *reference)
{
    return *reference ? SW_MISSING_OBJECT : SW_NO_OBJECT;
}

void sw_chain_resolve(SwProject *project, const SwItemChain *chain, SwProps *props)
{
    SwScope scope = {&sw_project_settings(project)->layers, not_found_yet};
    sw_props_init(props, sw_chain_kind(chain));
    for (int level = chain->count - 1; level >= 0; level--) {
        const SwData *keys = chain->items[level]->keys;
        for (int i = 0; i < sw_data_count(keys); i++) {
            const SwProp *prop = sw_props_find(props->kind, sw_data_key_at(keys, i));
            SwValue value;
            if (!prop || (level > chain->own && prop->flags & SW_PROP_NOT_INHERITED)) continue;
            if (sw_prop_read(prop, sw_data_at(keys, i), &scope, &value, NULL))
                sw_prop_set(prop, props, value);
        }
    }
}

void sw_item_resolve(SwProject *project, const SwItem *item, SwProps *props)
{
    SwItemChain chain = sw_item_chain(project, item);
    sw_chain_resolve(project, &chain, props);
}

SwValue sw_item_inherited(SwProject *project, const SwItem *item, const SwProp *prop)
{
    SwItemChain chain = sw_item_chain(project, item);
    SwScope scope = {&sw_project_settings(project)->layers};
    int end = prop->flags & SW_PROP_NOT_INHERITED ? chain.own + 1 : chain.count;
    for (int level = 1; level < end; level++) {
        const SwData *data = sw_data_get(chain.items[level]->keys, prop->key);
        SwValue value;
        if (data && sw_prop_read(prop, data, &scope, &value, NULL)) return value;
    }
    return sw_prop_initial(prop);
}

bool sw_item_overrides(const SwItem *item, const SwProp *prop)
{
    bool could_inherit = item->target || (!(prop->flags & SW_PROP_NOT_INHERITED) &&
                                          sw_data_get(item->keys, "asset"));
    return could_inherit && sw_data_get(item->keys, prop->key);
}

SwData *sw_item_stored_value(SwProject *project, const SwItem *item, const SwProp *prop,
                             const SwData *data)
{
    SwItemChain chain = sw_item_chain(project, item);
    bool could_inherit = item->target || !(prop->flags & SW_PROP_NOT_INHERITED);
    if (could_inherit && !sw_chain_is_whole(&chain)) return sw_data_ref(data);
    /* Without the settings nobody knows which layer goes without saying. */
    if ((prop->type == SW_TYPE_LAYER || prop->type == SW_TYPE_LAYERS) &&
        sw_project_document(project, SW_SETTINGS_PATH)->broken)
        return sw_data_ref(data);
    if (prop->type == SW_TYPE_OBJECT) return sw_item_stored_link(project, item, prop, data);
    SwValue inherited = sw_item_inherited(project, item, prop);
    SwData *stored =
        sw_prop_canonical(prop, data, inherited, &sw_project_settings(project)->layers);
    sw_value_unref(prop->type, inherited);
    return stored;
}

SwData *sw_item_stored_key(SwProject *project, const SwItem *item, const char *key,
                           const SwData *data)
{
    SwItemChain chain = sw_item_chain(project, item);
    const SwProp *prop = sw_props_find(sw_chain_kind(&chain), key);
    if (prop) return sw_item_stored_value(project, item, prop, data);
    if (sw_str_equal(key, "locked") && sw_data_is(data, SW_DATA_BOOL) && !data->flag) return NULL;
    bool is_implied = chain.own && sw_str_equal(key, "removed") && sw_data_is(data, SW_DATA_BOOL) &&
                      data->flag == sw_chain_removes(&chain, 1);
    return is_implied ? NULL : sw_data_ref(data);
}

SwData *sw_chain_variables(const SwItemChain *chain)
{
    SwData *merged = NULL;
    for (int level = chain->count - 1; level >= 0; level--) {
        const SwData *own = sw_data_get(chain->items[level]->keys, "variables");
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
