/* The one form in which each file is saved: the same content gives the same bytes. */
#include "core/project/canonical.h"

#include "core/base/data_check.h"
#include "core/base/json.h"
#include "core/project/graphs.h"
#include "core/project/material.h"
#include "core/project/replay.h"
#include "core/project/resolve.h"
#include "core/project/texture.h"

static void put_stored(SwData **map, const char *key, SwData *value)
{
    if (value) sw_data_put_new(map, sw_text_new(key), value);
}

static bool has_its_own_place(const char *key, SwObjectKind kind)
{
    return sw_str_equal(key, "type") || sw_str_equal(key, "asset") || sw_props_find(kind, key);
}

static bool type_goes_without_saying(SwProject *project, const SwItem *item, SwObjectKind kind)
{
    const char *type = sw_data_as_text(sw_data_get(item->keys, "type"), NULL);
    bool is_implied =
        sw_data_get(item->keys, "asset") ? sw_item_asset(project, item) != NULL : kind == SW_GROUP;
    if (item->target) is_implied = sw_item_chain(project, item).own > 0;
    return is_implied && sw_str_equal(type, sw_object_type(kind)->key);
}

static SwData *canonical_children(SwProject *project, const SwItem *item);
static SwData *canonical_overrides(SwProject *project, const SwItem *item);

/* The id comes after the properties. It is always there, so no property is ever the last line, and
 * setting or clearing one leaves the commas of its neighbours alone. */
static void add_item(SwProject *project, const SwItem *item, SwData **saved)
{
    SwObjectKind kind = sw_item_kind(project, item);
    if (!type_goes_without_saying(project, item, kind))
        put_stored(saved, "type", sw_data_ref(sw_data_get(item->keys, "type")));
    put_stored(saved, "asset", sw_data_ref(sw_data_get(item->keys, "asset")));
    for (int i = 0; i < sw_props_count(kind); i++) {
        const SwProp *prop = sw_props_row(kind, i);
        const SwData *data = sw_data_get(item->keys, prop->key);
        if (data) put_stored(saved, prop->key, sw_item_stored_value(project, item, prop, data));
    }
    SwData *sorted = sw_data_ordered(item->keys, NULL);
    for (int i = 0; i < sorted->count; i++) {
        const char *key = sw_data_key_at(sorted, i);
        if (!has_its_own_place(key, kind))
            put_stored(saved, key, sw_item_stored_key(project, item, key, sw_data_at(sorted, i)));
    }
    sw_data_unref(sorted);
    if (!item->target) put_stored(saved, "id", sw_data_text(sw_item_id(item)));
    put_stored(saved, "overrides", canonical_overrides(project, item));
    if (sw_item_child_count(item)) put_stored(saved, "children", canonical_children(project, item));
}

static SwData *canonical_children(SwProject *project, const SwItem *item)
{
    SwData *list = sw_data_list();
    for (int i = 0; i < sw_item_child_count(item); i++) {
        SwData *child = NULL;
        add_item(project, item->children[i], &child);
        sw_data_append(&list, child);
    }
    return list;
}

/* One that says nothing is left out, and NULL stands for none. */
static SwData *canonical_overrides(SwProject *project, const SwItem *item)
{
    SwData *map = NULL;
    for (int i = 0; i < sw_item_override_count(item); i++) {
        SwData *override = NULL;
        add_item(project, item->overrides[i], &override);
        put_stored(&map, item->overrides[i]->target->chars, override);
    }
    return map;
}

static SwData *canonical_graph(SwProject *project, const SwDocument *document)
{
    SwGraph *graph = sw_project_graph(project, document);
    SwData *content = sw_graph_canonical(graph);
    sw_graph_free(graph);
    return content;
}

static void order_entries(SwData **replay, const char *key, const char *const *first)
{
    const SwData *entries = sw_data_get(*replay, key);
    if (!sw_data_is(entries, SW_DATA_LIST)) return;
    SwData *ordered = sw_data_list();
    for (int i = 0; i < entries->count; i++)
        sw_data_append(&ordered, sw_data_ordered(sw_data_at(entries, i), first));
    sw_data_put(replay, key, ordered);
}

static SwData *canonical_replay(const SwData *data)
{
    SwData *replay = sw_data_ordered(data, sw_replay_keys);
    const char *input_keys[SW_COUNT(sw_replay_input_keys) + 4] = {"step"};
    memcpy(input_keys + 1, sw_replay_input_keys, sizeof sw_replay_input_keys);
    input_keys[SW_COUNT(sw_replay_input_keys) + 1] = "value";
    input_keys[SW_COUNT(sw_replay_input_keys) + 2] = "down";
    order_entries(&replay, "input", input_keys);
    order_entries(&replay, "expect", SW_KEYS("step", "that"));
    sw_data_put(&replay, "saved", sw_data_ordered(sw_data_get(data, "saved"), NULL));
    return replay;
}

static SwData *canonical_content(SwProject *project, const SwDocument *document)
{
    SwData *content = NULL;
    switch (document->kind) {
    case SW_FILE_SETTINGS: return sw_settings_canonical(document->data);
    case SW_FILE_SCENE:
        content = sw_data_ordered(document->data, NULL);
        sw_data_put(&content, "objects", canonical_children(project, document->root));
        return content;
    case SW_FILE_COLLIDER:
    case SW_FILE_PREFAB: add_item(project, sw_document_asset(document), &content); return content;
    case SW_FILE_GRAPH: return canonical_graph(project, document);
    case SW_FILE_TEXTURE: return sw_texture_canonical(document->data);
    case SW_FILE_MATERIAL: return sw_material_canonical(document->data);
    case SW_FILE_REPLAY: return canonical_replay(document->data);
    case SW_FILE_IMPORT: return sw_data_ordered(document->data, SW_KEYS("source"));
    default: return sw_data_ordered(document->data, NULL);
    }
}

SwData *sw_document_canonical(SwProject *project, const SwDocument *document)
{
    SwData *content = canonical_content(project, document);
    sw_data_put(&content, "format", NULL);
    return content ? content : sw_data_map();
}

void sw_project_write_document(SwProject *project, const SwDocument *document, SwBuffer *out)
{
    if (document->broken) return;
    if (sw_file_kind_is_binary(document->kind)) {
        sw_buffer_add(out, document->bytes.bytes, document->bytes.size);
        return;
    }
    SwData *content = sw_document_canonical(project, document), *file = NULL;
    put_stored(&file, "format", sw_data_number(SW_FORMAT));
    for (int i = 0; i < sw_data_count(content); i++)
        put_stored(&file, sw_data_key_at(content, i), sw_data_ref(sw_data_at(content, i)));
    if (document->kind == SW_FILE_REPLAY || document->kind == SW_FILE_IMPORT)
        sw_json_write_rows(out, file);
    else
        sw_json_write(out, file);
    sw_data_unref(file);
    sw_data_unref(content);
}
