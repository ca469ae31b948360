/* From a file's bytes to a document's content. Only what makes a file unusable is a fault here;
 * wrong values are kept as they are, for check.c to report and for the user to mend. */
#include "core/project/project_private.h"

#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/font/font.h"
#include "core/project/texture.h"

bool sw_document_is_modified(const SwDocument *document)
{
    if (document->broken) return false;
    if (document->exists != document->is_on_disk) return true;
    return document->exists && document->version != document->saved_version;
}

#define SWAP(field)                                                                                \
    a->field = b->field;                                                                           \
    b->field = was.field

void sw_content_swap(SwDocument *a, SwDocument *b)
{
    SwDocument was = *a;
    SWAP(broken);
    SWAP(data);
    SWAP(root);
    SWAP(bytes);
    SWAP(picture_width);
    SWAP(picture_height);
    SWAP(sound);
    SWAP(items);
    SWAP(exists);
}

void sw_content_free(SwDocument *content)
{
    free(content->broken);
    sw_data_unref(content->data);
    sw_item_free(content->root);
    sw_buffer_free(&content->bytes);
    shfree(content->items);
    content->broken = NULL;
    content->data = NULL;
    content->root = NULL;
}

static SwItem *empty_root(SwDocument *owner)
{
    SwItem *root = sw_alloc(sizeof *root);
    root->document = owner;
    return root;
}

void sw_content_break(SwDocument *owner, SwDocument *content, const SwError *err)
{
    sw_content_free(content);
    content->broken = sw_alloc(sizeof *err);
    *content->broken = *err;
    if (sw_file_kind_holds_objects(owner->kind)) content->root = empty_root(owner);
}

static bool has_a_known_format(const char *file, const SwData *data, SwError *err)
{
    if (!sw_data_is(data, SW_DATA_MAP))
        return sw_error_set(err, SW_ERROR_TYPE, file, sw_data_line(data),
                            "expected keys and values in { }, found %s",
                            sw_data_summary(data).text);
    const SwData *format = sw_data_get(data, "format");
    double number = sw_data_as_number(format, 0);
    if (!format || number == SW_FORMAT) return true;
    if (number > SW_FORMAT)
        return sw_error_set(err, SW_ERROR_FORMAT, file, format->line,
                            "format %s comes from a newer Sparkwire; this one reads format %d",
                            sw_data_summary(format).text, SW_FORMAT);
    return sw_error_set(err, SW_ERROR_FORMAT, file, format->line,
                        "\"format\": expected %d, found %s", SW_FORMAT,
                        sw_data_summary(format).text);
}

static bool index_ids(const char *file, SwDocument *content, SwError *err)
{
    SwItem *root = content->root;
    for (SwItem *item = root; (item = sw_item_next(item, root));) {
        if (!item->id) continue;
        const SwItem *first = sw_document_find(content, item->id->chars);
        if (first)
            return sw_error_set(err, SW_ERROR_TAKEN, file, item->keys->line,
                                "the id \"%s\" is taken by the object on line %d; leave one out",
                                item->id->chars, first->keys->line);
        shput(content->items, item->id->chars, item);
    }
    /* From a fixed seed, so that a hand-written file gets the same ids on every load. */
    SwRng source = sw_rng_from_seed(0);
    for (SwItem *item = root; (item = sw_item_next(item, root));) {
        if (item->id || item->target) continue;
        sw_item_new_id(item, &content->items, &source);
        shput(content->items, item->id->chars, item);
    }
    return true;
}

static bool add_top_object(SwDocument *owner, SwItem *root, const SwData *object, SwError *err)
{
    SwItem *item = sw_item_parse(owner, object, 1, err);
    if (!item) return false;
    item->parent = root;
    item->index = sw_item_child_count(root);
    arrput(root->children, item);
    return true;
}

static bool read_scene(SwDocument *owner, SwDocument *content, SwError *err)
{
    const SwData *objects = sw_data_get(content->data, "objects");
    if (objects && objects->kind != SW_DATA_LIST)
        return sw_error_set(err, SW_ERROR_TYPE, owner->path, objects->line,
                            "\"objects\": expected a list in [ ], found %s",
                            sw_data_summary(objects).text);
    for (int i = 0; i < sw_data_count(objects); i++)
        if (!add_top_object(owner, content->root, sw_data_at(objects, i), err)) return false;
    sw_data_put(&content->data, "objects", NULL);
    return true;
}

static bool read_asset(SwDocument *owner, SwDocument *content, SwError *err)
{
    sw_data_put(&content->data, "format", NULL);
    if (!add_top_object(owner, content->root, content->data, err)) return false;
    sw_data_unref(content->data);
    content->data = NULL;
    return true;
}

/* Counts `objects` and all under them down from `room`. Returns the one that no longer fits. */
static const SwData *first_surplus(const SwData *objects, int *room)
{
    for (int i = 0; i < sw_data_count(objects); i++) {
        const SwData *object = sw_data_at(objects, i);
        if (--*room < 0) return object;
        const SwData *surplus = first_surplus(sw_data_get(object, "children"), room);
        if (!surplus) surplus = first_surplus(sw_data_get(object, "overrides"), room);
        if (surplus) return surplus;
    }
    return NULL;
}

/* Before any item is made. What prefabs add is for check_extent.c to count. */
static bool has_few_enough_objects(const SwDocument *owner, const SwData *data, SwError *err)
{
    int room = SW_MAX_SCENE_OBJECTS;
    const char *key = owner->kind == SW_FILE_SCENE ? "objects" : "children";
    const SwData *surplus = first_surplus(sw_data_get(data, key), &room);
    if (!surplus) surplus = first_surplus(sw_data_get(data, "overrides"), &room);
    return !surplus ||
           sw_error_set(err, SW_ERROR_LIMIT, owner->path, surplus->line,
                        "there are more objects than the limit of %d", SW_MAX_SCENE_OBJECTS);
}

void sw_content_from_data(SwDocument *owner, SwDocument *content, const SwData *data)
{
    SwError err;
    content->data = sw_data_ref(data);
    bool read = has_a_known_format(owner->path, data, &err);
    if (read && sw_file_kind_holds_objects(owner->kind)) {
        content->root = empty_root(owner);
        read = has_few_enough_objects(owner, data, &err) &&
               (owner->kind == SW_FILE_SCENE ? read_scene : read_asset)(owner, content, &err) &&
               index_ids(owner->path, content, &err);
    }
    if (!read) sw_content_break(owner, content, &err);
}

void sw_content_from_bytes(SwDocument *owner, SwDocument *content, const char *bytes, size_t size)
{
    SwError err;
    if (owner->kind == SW_FILE_SOUND) {
        sw_buffer_add(&content->bytes, bytes, size);
        if (!sw_sound_measure(owner->path, &content->bytes, &content->sound, &err))
            sw_content_break(owner, content, &err);
        return;
    }
    if (owner->kind == SW_FILE_FONT) {
        sw_buffer_add(&content->bytes, bytes, size);
        if (!sw_font_check(owner->path, bytes, size, &err)) sw_content_break(owner, content, &err);
        return;
    }
    if (owner->kind == SW_FILE_PICTURE) {
        sw_buffer_add(&content->bytes, bytes, size);
        SwPixels header;
        if (!sw_picture_measure(owner->path, &content->bytes, &header, &err))
            sw_content_break(owner, content, &err);
        content->picture_width = header.width;
        content->picture_height = header.height;
        return;
    }
    SwData *data = sw_json_parse(owner->path, bytes, size, &err);
    if (data)
        sw_content_from_data(owner, content, data);
    else
        sw_content_break(owner, content, &err);
    sw_data_unref(data);
}

bool sw_content_is_readable(SwDocument *owner, const SwBuffer *bytes, SwError *err)
{
    SwDocument content = {0};
    sw_content_from_bytes(owner, &content, bytes->bytes, bytes->size);
    bool is_read = !content.broken;
    if (!is_read && err) *err = *content.broken;
    sw_content_free(&content);
    return is_read;
}
