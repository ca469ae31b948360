/* The tree of objects in a scene or an asset. */
#include "core/project/project_private.h"

#include "core/base/containers.h"

SwItem *sw_document_find(const SwDocument *document, const char *id)
{
    SwItemIndex *items = document ? document->items : NULL;
    return items && id ? shget(items, id) : NULL;
}

SwItem *sw_document_asset(const SwDocument *document)
{
    if (!document || document->kind == SW_FILE_SCENE || !document->root) return NULL;
    return sw_item_child_count(document->root) ? document->root->children[0] : NULL;
}

int sw_item_child_count(const SwItem *item) { return arrcount(item->children); }

int sw_item_index(const SwItem *item) { return item->index; }

int sw_item_depth(const SwItem *item)
{
    int depth = 0;
    for (; item->parent; item = item->parent) depth++;
    return depth;
}

bool sw_item_is_within(const SwItem *item, const SwItem *ancestor)
{
    while (item && item != ancestor) item = item->parent;
    return item != NULL;
}

SwItem *sw_item_next(const SwItem *item, const SwItem *top)
{
    if (sw_item_child_count(item)) return item->children[0];
    for (; item != top && item->parent; item = item->parent)
        if (item->index + 1 < sw_item_child_count(item->parent))
            return item->parent->children[item->index + 1];
    return NULL;
}

SwData *sw_item_data(const SwItem *item)
{
    SwData *data = sw_data_ref(item->keys), *children = NULL;
    for (int i = 0; i < sw_item_child_count(item); i++)
        sw_data_append(&children, sw_item_data(item->children[i]));
    sw_data_put(&data, "id", sw_data_text(sw_item_id(item)));
    sw_data_put(&data, "children", children);
    return data;
}

void sw_item_free(SwItem *item)
{
    if (!item) return;
    for (int i = 0; i < sw_item_child_count(item); i++) sw_item_free(item->children[i]);
    arrfree(item->children);
    sw_text_unref(item->id);
    sw_data_unref(item->keys);
    free(item);
}

static bool has_the_form_of_an_object(const char *file, const SwData *object, int depth,
                                      SwError *err)
{
    const SwData *id = sw_data_get(object, "id"), *children = sw_data_get(object, "children");
    const char *id_text = sw_data_as_text(id, "");
    if (!sw_data_is(object, SW_DATA_MAP))
        return sw_error_set(err, SW_ERROR_TYPE, file, sw_data_line(object),
                            "expected an object in { }, found %s", sw_data_summary(object).text);
    if (depth > SW_MAX_NESTING)
        return sw_error_set(err, SW_ERROR_LIMIT, file, object->line,
                            "objects are nested past the limit of %d", SW_MAX_NESTING);
    if (id && (!id_text[0] || strchr(id_text, '/')))
        return sw_error_set(err, SW_ERROR_TYPE, file, id->line,
                            "\"id\": expected text without /, found %s", sw_data_summary(id).text);
    if (children && children->kind != SW_DATA_LIST)
        return sw_error_set(err, SW_ERROR_TYPE, file, children->line,
                            "\"children\": expected a list in [ ], found %s",
                            sw_data_summary(children).text);
    return true;
}

SwItem *sw_item_parse(SwDocument *document, const SwData *object, int depth, SwError *err)
{
    if (!has_the_form_of_an_object(document->path, object, depth, err)) return NULL;
    const SwData *id = sw_data_get(object, "id"), *children = sw_data_get(object, "children");
    SwItem *item = sw_alloc(sizeof *item);
    item->document = document;
    item->id = id ? sw_text_ref(id->text) : NULL;
    item->keys = sw_data_ref(object);
    sw_data_put(&item->keys, "id", NULL);
    sw_data_put(&item->keys, "children", NULL);
    for (int i = 0; i < sw_data_count(children); i++) {
        SwItem *child = sw_item_parse(document, sw_data_at(children, i), depth + 1, err);
        if (!child) {
            sw_item_free(item);
            return NULL;
        }
        child->parent = item;
        child->index = i;
        arrput(item->children, child);
    }
    return item;
}

void sw_item_new_id(SwItem *item, SwItemIndex **taken, SwRng *source)
{
    /* Long enough that two people who add objects to one scene can merge their work. */
    char id[7] = "";
    do {
        for (size_t i = 0; i + 1 < sizeof id; i++)
            id[i] = "0123456789bcdfghjkmnpqrstvwxz"[sw_rng_below(source, 29)];
    } while (shgeti(*taken, id) >= 0);
    sw_text_unref(item->id);
    item->id = sw_text_new(id);
}
