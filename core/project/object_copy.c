#include "core/project/object_copy.h"

#include "core/base/containers.h"
#include "core/project/object_edits.h"
#include "core/project/relink.h"

/* From an object's old reference to its new id. */
typedef struct SwRenamedIds {
    char *key;
    SwText *value;
} Renaming;

static void rename_object(Renaming **renamed, const char *reference, SwText *id)
{
    if (!*renamed) sh_new_arena(*renamed);
    sw_text_unref(shget(*renamed, reference));
    shput(*renamed, reference, sw_text_ref(id));
}

static void renaming_free(Renaming *renamed)
{
    for (int i = 0; i < (int)shlen(renamed); i++) sw_text_unref(renamed[i].value);
    shfree(renamed);
}

/* By the longest start of `reference` that has a new id. NULL when none has. */
static char *renamed_reference(Renaming *renamed, const char *reference)
{
    char *start = sw_strdup(reference);
    SwText *id = NULL;
    while (renamed && !(id = shget(renamed, start)) && strchr(start, '/'))
        *strrchr(start, '/') = '\0';
    char *text = id ? sw_format("%s%s", id->chars, reference + strlen(start)) : NULL;
    free(start);
    return text;
}

typedef struct {
    SwProject *project;
    const SwDocument **outer; /* The files on the way to the top object, its own too. */
    Renaming *renamed;
} Reader;

typedef struct {
    const SwPlaced *placed;
    int layer;
} Layer;

static char *seen_from_document(const void *user, const char *reference)
{
    const Layer *from = user;
    SwText *text = sw_placed_reference_from(from->placed, from->layer, reference);
    char *seen = sw_strdup(sw_text_chars(text));
    sw_text_unref(text);
    return seen;
}

static bool is_outer(const Reader *reader, const SwItem *item)
{
    for (int i = 0; i < arrcount(reader->outer); i++)
        if (reader->outer[i] == item->document) return true;
    return false;
}

static void find_outer_files(Reader *reader, const SwDocument *file, const char *reference)
{
    arrput(reader->outer, file);
    const char *slash = strchr(reference, '/');
    if (!slash) return;
    char *id = sw_strndup(reference, (size_t)(slash - reference));
    const SwItem *asset = sw_item_asset(reader->project, sw_document_find(file, id));
    free(id);
    find_outer_files(reader, asset->document, slash + 1);
}

/* What the outer files say of an object, as one map. */
static SwData *outer_keys(const Reader *reader, const SwPlaced *placed)
{
    SwData *merged = sw_data_map();
    for (int layer = placed->layers.count - 1; layer >= 0; layer--) {
        const SwItem *item = placed->layers.items[layer];
        if (!is_outer(reader, item)) continue;
        SwData *keys = sw_data_ref(item->keys);
        sw_keys_map_links(&keys, seen_from_document, &(Layer){placed, layer});
        for (int i = 0; i < sw_data_count(keys); i++) {
            const char *key = sw_data_key_at(keys, i);
            const SwData *value = sw_data_at(keys, i);
            if (sw_str_equal(key, "locked") && item->document != placed->document) continue;
            if (!sw_str_equal(key, "variables") || !sw_data_is(value, SW_DATA_MAP)) {
                sw_data_put(&merged, key, sw_data_ref(value));
                continue;
            }
            for (int v = 0; v < value->count; v++)
                sw_data_put_in(&merged, SW_KEYS(key, sw_data_key_at(value, v)),
                               sw_value_with_references_or_null(sw_data_at(value, v),
                                                                seen_from_document,
                                                                &(Layer){placed, layer}));
        }
        sw_data_unref(keys);
    }
    return merged;
}

static SwData *object_data(Reader *reader, const SwPlaced *placed);

/* What the outer files add goes into `data`, and what they change further in goes to `overrides`,
 * whose targets begin after `prefix` characters of a reference. */
static void add_children(Reader *reader, const SwPlaced *placed, size_t prefix, SwData **data,
                         SwData **overrides)
{
    SwData *children = NULL;
    for (SwPlacedChildren each = {placed, true}; sw_placed_next_child(reader->project, &each);) {
        const SwPlaced *child = &each.child;
        if (is_outer(reader, child->item)) {
            if (!sw_placed_is_removed(child)) sw_data_append(&children, object_data(reader, child));
            continue;
        }
        SwData *override = outer_keys(reader, child);
        add_children(reader, child, prefix, &override, overrides);
        if (sw_data_count(override))
            sw_data_put(overrides, child->reference->chars + prefix, override);
        else
            sw_data_unref(override);
    }
    sw_data_put(data, "children", children);
}

static SwData *object_data(Reader *reader, const SwPlaced *placed)
{
    if (placed->item->document == placed->document) return sw_item_data(placed->item);
    SwData *data = outer_keys(reader, placed), *overrides = NULL;
    add_children(reader, placed, placed->reference->length + 1, &data, &overrides);
    sw_data_put(&data, "overrides", overrides);
    sw_data_put(&data, "removed", NULL);
    SwText *id = sw_text_new(placed->reference->chars);
    for (char *slash = id->chars; (slash = strchr(slash, '/'));) *slash = '.';
    sw_data_put(&data, "id", sw_data_text(id->chars));
    rename_object(&reader->renamed, placed->reference->chars, id);
    sw_text_unref(id);
    return data;
}

static char *seen_from_list(const void *user, const char *reference)
{
    const Reader *reader = user;
    char *text = renamed_reference(reader->renamed, reference);
    return text ? text : sw_strdup(reference);
}

SwData *sw_objects_copy(SwProject *project, SwDocument *document, SwReferences tops)
{
    Reader reader = {project};
    SwData *list = sw_data_list();
    for (int i = 0; i < arrcount(tops); i++) {
        SwPlaced placed;
        if (!sw_placed_find(project, document, tops[i]->chars, &placed)) continue;
        arrclear(reader.outer);
        find_outer_files(&reader, document, placed.reference->chars);
        sw_data_append(&list, object_data(&reader, &placed));
        sw_placed_clear(&placed);
    }
    SwData *result = sw_data_list();
    for (int i = 0; i < list->count; i++) {
        SwData *object = sw_data_ref(sw_data_at(list, i));
        sw_object_data_map_references(&object, seen_from_list, &reader);
        sw_data_append(&result, object);
    }
    sw_data_unref(list);
    arrfree(reader.outer);
    renaming_free(reader.renamed);
    return result;
}

static SwData *without_ids(const SwData *object)
{
    SwData *bare = sw_data_ref(object), *children = NULL;
    if (!sw_data_is(object, SW_DATA_MAP)) return bare;
    const SwData *old = sw_data_get(object, "children");
    const SwData *overrides = sw_data_get(object, "overrides");
    sw_data_put(&bare, "id", NULL);
    for (int i = 0; sw_data_is(old, SW_DATA_LIST) && i < old->count; i++)
        sw_data_append(&children, without_ids(sw_data_at(old, i)));
    if (children) sw_data_put(&bare, "children", children);
    for (int i = 0; sw_data_is(overrides, SW_DATA_MAP) && i < overrides->count; i++)
        sw_data_put_in(&bare, SW_KEYS("overrides", sw_data_key_at(overrides, i)),
                       without_ids(sw_data_at(overrides, i)));
    return bare;
}

static void note_ids(SwCopier *copier, const SwData *object, const SwItem *item)
{
    const char *old = sw_data_as_text(sw_data_get(object, "id"), NULL);
    if (old && item->id) rename_object(&copier->renamed, old, item->id);
    for (int i = 0; i < sw_item_child_count(item); i++)
        note_ids(copier, sw_data_at(sw_data_get(object, "children"), i), item->children[i]);
    for (int i = 0; i < sw_item_override_count(item); i++) {
        const SwItem *override = item->overrides[i];
        note_ids(copier, sw_data_get_in(object, SW_KEYS("overrides", override->target->chars)),
                 override);
    }
}

SwItem *sw_copier_insert(SwCopier *copier, SwItem *parent, int index, const SwData *object,
                         SwError *err)
{
    SwData *data = copier->keeps_free_ids ? sw_data_ref(object) : without_ids(object);
    SwItem *copy = sw_edit_insert(copier->project, parent, index, data, err);
    if (!copy) return NULL;
    sw_edit_give_free_name(copier->project, copy);
    note_ids(copier, object, copy);
    arrput(copier->copies, copy);
    return copy;
}

static char *seen_from_copy(const void *user, const char *reference)
{
    const SwCopier *copier = user;
    char *text = renamed_reference(copier->renamed, reference);
    if (text) return text;
    SwPlaced placed;
    if (sw_placed_find(copier->project, copier->document, reference, &placed))
        sw_placed_clear(&placed);
    else if (copier->drops_strays)
        return NULL;
    return sw_strdup(reference);
}

/* A property keeps even a stray, since emptied it would mean something else, such as the world. */
static char *link_seen_from_copy(const void *user, const char *reference)
{
    char *text = seen_from_copy(user, reference);
    return text ? text : sw_strdup(reference);
}

void sw_copier_renew_references(SwCopier *copier)
{
    for (int i = 0; i < arrcount(copier->copies); i++) {
        SwItem *top = copier->copies[i];
        for (SwItem *each = top; each; each = sw_item_next(each, top)) {
            sw_edit_map_links(copier->project, each, link_seen_from_copy, copier);
            const SwData *variables = sw_data_get(each->keys, "variables");
            if (variables)
                sw_edit_set(copier->project, each, "variables",
                            sw_value_with_references_or_null(variables, seen_from_copy, copier),
                            NULL);
        }
    }
}

void sw_copier_clear(SwCopier *copier)
{
    arrfree(copier->copies);
    renaming_free(copier->renamed);
    copier->renamed = NULL;
}
