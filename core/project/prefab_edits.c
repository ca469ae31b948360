#include "core/project/prefab_edits.h"

#include "core/project/check.h"
#include "core/project/object_edits.h"
#include "core/project/relink.h"

/* Takes `links` and `renamed`. */
static SwItem *conclude(SwProject *project, SwItem *result, SwData *links, SwData *renamed,
                        SwFaults *losses)
{
    if (result) {
        sw_edit_relink(project, result->document, links, renamed, losses);
        sw_edit_end(project);
    } else {
        sw_data_unref(links);
        sw_edit_cancel(project);
    }
    sw_data_unref(renamed);
    return result;
}

static void put_text(SwData **map, char *key, char *text)
{
    sw_data_put_new(map, sw_text_new(key), sw_data_text(text));
    free(key);
    free(text);
}

static bool is_among(const SwItem *item, SwItem *const *items, int count)
{
    for (int i = 0; i < count; i++)
        if (items[i] == item) return true;
    return false;
}

/* The next of `items` in tree order that is not under another of them. */
static SwItem *next_outermost(const SwItem *from, SwItem *const *items, int count)
{
    SwItem *item = sw_item_next(from, NULL);
    while (item && (!is_among(item, items, count) ||
                    (!sw_item_is_root(from) && sw_item_is_within(item, from))))
        item = sw_item_next(item, NULL);
    return item;
}

static SwItem *gather(SwProject *project, SwItem *const *items, int count, SwError *err)
{
    SwItem *first = next_outermost(items[0]->document->root, items, count);
    if (!next_outermost(first, items, count)) return first;
    SwData *object = NULL;
    sw_data_put(&object, "name", sw_data_text(sw_item_name(project, first)));
    sw_data_put(&object, "x", sw_data_ref(sw_data_get(first->keys, "x")));
    sw_data_put(&object, "y", sw_data_ref(sw_data_get(first->keys, "y")));
    SwItem *group = sw_edit_insert(project, first->parent, first->index, object, err);
    for (SwItem *next; group && (next = next_outermost(group, items, count));)
        if (!sw_edit_reparent(project, next, group, -1, err)) return NULL;
    return group;
}

/* An SwReferenceMap that says only what lies in or under the item `user`. */
static char *keep_inner(const void *user, const char *reference)
{
    const SwItem *top = user;
    char *id = sw_strndup(reference, strcspn(reference, "/"));
    bool is_inner = sw_item_is_within(sw_document_find(top->document, id), top);
    free(id);
    return is_inner ? sw_strdup(reference) : NULL;
}

/* The ids stay, so that the references among the objects do too. The placement takes the top's. */
static SwData *references_after_making(const SwItem *top)
{
    const char *id = sw_item_id(top);
    SwData *renamed = NULL;
    put_text(&renamed, sw_format("%s/", id), sw_format("%s/%s/", id, id));
    for (const SwItem *item = top; (item = sw_item_next(item, top));)
        if (item->id)
            put_text(&renamed, sw_strdup(sw_item_id(item)),
                     sw_format("%s/%s", id, sw_item_id(item)));
    return renamed;
}

static void hand_over(SwData **from, SwData **to, const char *key)
{
    sw_data_put(to, key, sw_data_ref(sw_data_get(*from, key)));
    sw_data_put(from, key, NULL);
}

static SwItem *replace_with_prefab(SwProject *project, SwItem *top, SwError *err)
{
    SwData *content = sw_item_data(top), *placement = NULL;
    sw_object_data_map_references(&content, keep_inner, top);
    char *name = sw_file_name_for(sw_item_name(project, top));
    char *path =
        sw_project_free_path(project, "prefabs", name, sw_file_kind_suffix(SW_FILE_PREFAB));
    sw_data_put(&placement, "id", sw_data_text(sw_item_id(top)));
    sw_data_put(&placement, "asset", sw_data_text(path));
    hand_over(&content, &placement, "x");
    hand_over(&content, &placement, "y");
    hand_over(&content, &placement, "locked");
    bool is_made = sw_edit_create(project, path, content, err);
    free(path);
    free(name);
    if (is_made) return sw_edit_replace_item(project, top, placement, err);
    sw_data_unref(placement);
    return NULL;
}

SwItem *sw_edit_make_prefab(SwProject *project, SwItem *const *items, int count, SwFaults *losses,
                            SwError *err)
{
    SwDocument *document = items[0]->document;
    if (is_among(sw_document_asset(document), items, count)) {
        sw_error_set(err, SW_ERROR_RANGE, "", 0, "the top object is this prefab already");
        return NULL;
    }
    if (!sw_document_check_extent(project, document, err)) return NULL;
    sw_edit_begin(project, "Make prefab");
    SwData *links = sw_links_of(project, document);
    SwItem *top = gather(project, items, count, err);
    SwData *renamed = top ? references_after_making(top) : NULL;
    SwItem *placement = top ? replace_with_prefab(project, top, err) : NULL;
    /* Something in it may place a deleted prefab that had the new one's path. */
    if (placement && !sw_document_check_extent(project, document, err)) placement = NULL;
    return conclude(project, placement, links, renamed, losses);
}

typedef struct {
    const SwItem *placement;
    SwData *taken, *renamed;
} Unpacker;

static void lay_over(SwData **object, const SwItem *layer)
{
    for (int i = 0; layer && i < layer->keys->count; i++) {
        const char *key = sw_data_key_at(layer->keys, i);
        const SwData *value = sw_data_at(layer->keys, i);
        if (!sw_str_equal(key, "variables") || !sw_data_is(value, SW_DATA_MAP)) {
            sw_data_put(object, key, sw_data_ref(value));
            continue;
        }
        for (int k = 0; k < value->count; k++)
            sw_data_put_in(object, SW_KEYS(key, sw_data_key_at(value, k)),
                           sw_data_ref(sw_data_at(value, k)));
    }
}

static SwData *unpacked_child(Unpacker *unpacker, const SwItem *item);

/* `inner` is the prefab's and `outer` the document's. Either may be NULL. */
static SwData *merged(Unpacker *unpacker, const SwItem *inner, const SwItem *outer)
{
    SwData *object = sw_data_map(), *children = NULL;
    lay_over(&object, inner);
    lay_over(&object, outer);
    for (int i = 0; inner && i < sw_item_child_count(inner); i++) {
        SwData *child = unpacked_child(unpacker, inner->children[i]);
        if (child) sw_data_append(&children, child);
    }
    for (int i = 0; outer && i < sw_item_child_count(outer); i++)
        sw_data_append(&children, sw_item_data(outer->children[i]));
    sw_data_put(&object, "children", children);
    return object;
}

/* What the prefab and the document say about the objects that `item` places in turn. */
static SwData *merged_overrides(Unpacker *unpacker, const SwItem *item)
{
    const SwItem *placement = unpacker->placement;
    SwData *overrides = NULL;
    for (int i = 0; i < sw_item_override_count(item); i++) {
        const SwItem *inner = item->overrides[i];
        SwText *reference = sw_item_reference(inner);
        const SwItem *outer = sw_item_find_override(placement, reference->chars);
        sw_data_put_new(&overrides, sw_text_ref(inner->target), merged(unpacker, inner, outer));
        sw_text_unref(reference);
    }
    for (int i = 0; i < sw_item_override_count(placement); i++) {
        const SwItem *outer = placement->overrides[i];
        if (!sw_str_starts_with(outer->target->chars, item->id->chars)) continue;
        const char *rest = outer->target->chars + item->id->length;
        if (rest[0] == '/' && rest[1] && !sw_item_find_override(item, rest + 1))
            sw_data_put_new(&overrides, sw_text_new(rest + 1), merged(unpacker, NULL, outer));
    }
    return overrides;
}

static SwData *unpacked(Unpacker *unpacker, const SwItem *item, const SwItem *outer, char *id)
{
    SwData *object = merged(unpacker, item, outer);
    sw_data_put(&object, "overrides", merged_overrides(unpacker, item));
    sw_data_put(&object, "removed", NULL);
    sw_data_put(&object, "asset", sw_data_ref(sw_data_get(item->keys, "asset")));
    sw_data_put(&object, "id", sw_data_text(id));
    put_text(&unpacker->renamed,
             sw_format("%s/%s", sw_item_id(unpacker->placement), sw_item_id(item)), id);
    return object;
}

/* NULL for one that the document removes. */
static SwData *unpacked_child(Unpacker *unpacker, const SwItem *item)
{
    const SwItem *outer = sw_item_find_override(unpacker->placement, sw_item_id(item));
    if (outer && sw_data_as_bool(sw_data_get(outer->keys, "removed"), false)) return NULL;
    return unpacked(unpacker, item, outer,
                    sw_claim_id(unpacker->placement->document, &unpacker->taken, sw_item_id(item)));
}

SwItem *sw_edit_unpack(SwProject *project, SwItem *placement, SwFaults *losses, SwError *err)
{
    const SwItem *top = placement->target ? NULL : sw_item_asset(project, placement);
    if (!top) {
        sw_error_set(err, SW_ERROR_MISSING, "", 0, "%s places no asset that can be read",
                     sw_item_name(project, placement));
        return NULL;
    }
    if (!sw_document_check_extent(project, placement->document, err)) return NULL;
    sw_edit_begin(project, "Unpack %s", sw_item_name(project, placement));
    SwData *links = sw_links_of(project, placement->document);
    Unpacker unpacker = {placement};
    SwData *object = unpacked(&unpacker, top, placement, sw_strdup(sw_item_id(placement)));
    sw_data_unref(unpacker.taken);
    sw_data_put(&object, "x", sw_data_ref(sw_data_get(placement->keys, "x")));
    sw_data_put(&object, "y", sw_data_ref(sw_data_get(placement->keys, "y")));
    if (top->document->kind == SW_FILE_COLLIDER)
        sw_data_put(&object, "type", sw_data_text(sw_object_type(SW_COLLIDER)->key));
    SwItem *item = sw_edit_replace_item(project, placement, object, err);
    return conclude(project, item, links, unpacker.renamed, losses);
}
