/* The tree of objects in a scene or an asset. */
#include "core/project/project_private.h"

#include "core/base/containers.h"
#include "core/base/data_check.h"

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

SwItem *sw_document_holder(const SwDocument *document)
{
    SwItem *top = sw_document_asset(document);
    return top ? top : document->root;
}

int sw_item_child_count(const SwItem *item) { return arrcount(item->children); }

int sw_item_index(const SwItem *item) { return item->index; }

int sw_item_depth(const SwItem *item)
{
    int depth = 0;
    for (; item->parent; item = item->parent) depth += !item->target;
    return depth;
}

bool sw_item_is_within(const SwItem *item, const SwItem *ancestor)
{
    while (item && item != ancestor) item = item->parent;
    return item != NULL;
}

int sw_item_override_count(const SwItem *item) { return arrcount(item->overrides); }

int sw_item_override_place(const SwItem *placement, const char *target)
{
    int low = 0, high = sw_item_override_count(placement);
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (strcmp(placement->overrides[middle]->target->chars, target) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

SwItem *sw_item_find_override(const SwItem *placement, const char *target)
{
    int place = sw_item_override_place(placement, target);
    if (place == sw_item_override_count(placement)) return NULL;
    SwItem *override = placement->overrides[place];
    return sw_str_equal(override->target->chars, target) ? override : NULL;
}

bool sw_override_is_empty(const SwItem *item)
{
    return item->target && !sw_data_count(item->keys) && !sw_item_child_count(item);
}

/* Counts through the children and on through the overrides. */
static SwItem *member_at(const SwItem *item, int index)
{
    int children = sw_item_child_count(item);
    if (index < children) return item->children[index];
    index -= children;
    return index < sw_item_override_count(item) ? item->overrides[index] : NULL;
}

SwItem *sw_item_next(const SwItem *item, const SwItem *top)
{
    SwItem *next = member_at(item, 0);
    for (; !next && item != top && item->parent; item = item->parent) {
        int before = item->target ? sw_item_child_count(item->parent) : 0;
        next = member_at(item->parent, before + item->index + 1);
    }
    return next;
}

SwData *sw_item_data(const SwItem *item)
{
    SwData *data = sw_data_ref(item->keys), *children = NULL, *overrides = NULL;
    for (int i = 0; i < sw_item_child_count(item); i++)
        sw_data_append(&children, sw_item_data(item->children[i]));
    for (int i = 0; i < sw_item_override_count(item); i++)
        sw_data_put_new(&overrides, sw_text_ref(item->overrides[i]->target),
                        sw_item_data(item->overrides[i]));
    if (!item->target) sw_data_put(&data, "id", sw_data_text(sw_item_id(item)));
    if (overrides) sw_data_put(&data, "overrides", overrides);
    sw_data_put(&data, "children", children);
    return data;
}

void sw_item_free(SwItem *item)
{
    if (!item) return;
    for (int i = 0; member_at(item, i); i++) sw_item_free(member_at(item, i));
    arrfree(item->children);
    arrfree(item->overrides);
    sw_text_unref(item->id);
    sw_text_unref(item->target);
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

static bool parse_children(SwItem *item, const SwData *children, int depth, SwError *err)
{
    for (int i = 0; i < sw_data_count(children); i++) {
        SwItem *child = sw_item_parse(item->document, sw_data_at(children, i), depth + 1, err);
        if (!child) return false;
        child->parent = item;
        child->index = i;
        arrput(item->children, child);
    }
    return true;
}

static bool parse_override(SwItem *placement, const SwMember *member, int depth, SwError *err)
{
    const char *file = placement->document->path;
    if (!member->key)
        return sw_error_set(err, SW_ERROR_TYPE, file, member->value->line,
                            "\"overrides\": expected the id of an object, found \"\"");
    if (!has_the_form_of_an_object(file, member->value, depth, err)) return false;
    SwItem *override = sw_alloc(sizeof *override);
    *override =
        (SwItem){placement->document, placement, .target = sw_text_ref(member->key),
                 .keys = sw_data_ref(member->value), .index = sw_item_override_count(placement)};
    sw_data_put(&override->keys, "children", NULL);
    arrput(placement->overrides, override);
    return parse_children(override, sw_data_get(member->value, "children"), depth, err);
}

static bool parse_overrides(SwItem *item, const SwData *overrides, int depth, SwError *err)
{
    if (!overrides) return true;
    if (overrides->kind != SW_DATA_MAP)
        return sw_error_set(err, SW_ERROR_TYPE, item->document->path, overrides->line,
                            "\"overrides\": expected {\"REFERENCE\": {...}}, found %s",
                            sw_data_summary(overrides).text);
    SwData *sorted = sw_data_ordered(overrides, NULL);
    bool is_sound = true;
    for (int i = 0; is_sound && i < sw_data_count(sorted); i++)
        is_sound = parse_override(item, &sorted->members[i], depth, err);
    sw_data_unref(sorted);
    return is_sound;
}

SwItem *sw_item_parse(SwDocument *document, const SwData *object, int depth, SwError *err)
{
    if (!has_the_form_of_an_object(document->path, object, depth, err)) return NULL;
    const SwData *id = sw_data_get(object, "id"), *overrides = sw_data_get(object, "overrides");
    SwItem *item = sw_alloc(sizeof *item);
    item->document = document;
    item->id = id ? sw_text_ref(id->text) : NULL;
    item->keys = sw_data_ref(object);
    sw_data_put(&item->keys, "id", NULL);
    sw_data_put(&item->keys, "children", NULL);
    sw_data_put(&item->keys, "overrides", NULL);
    if (parse_children(item, sw_data_get(object, "children"), depth, err) &&
        parse_overrides(item, overrides, depth, err))
        return item;
    sw_item_free(item);
    return NULL;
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
