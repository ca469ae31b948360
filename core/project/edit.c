/* The primitive edits: each checks what it is given and hands one swap to the history. */
#include "core/project/project_private.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/project/check.h"
#include "core/project/file_edits.h"
#include "core/project/resolve.h"

#include <assert.h>

bool sw_edit_set(SwProject *project, SwItem *item, const char *key, SwData *value, SwError *err)
{
    assert(!sw_str_equal(key, "id") && !sw_str_equal(key, "children"));
    assert(!sw_str_equal(key, "overrides"));
    bool allowed = !value || sw_item_allows(project, item, key, value, err);
    SwData *stored = sw_item_stored_key(project, item, key, value);
    sw_data_unref(value);
    if (allowed && !sw_data_equal(stored, sw_data_get(item->keys, key)))
        sw_history_do(project, (SwEdit){SW_EDIT_KEY, item->document, .item = item,
                                        .key = sw_text_new(key), .data = stored});
    else
        sw_data_unref(stored);
    return allowed;
}

static bool takes_children(const SwItem *parent, SwError *err)
{
    const SwDocument *document = parent->document;
    if (document->broken) {
        if (err) *err = *document->broken;
        return false;
    }
    return !sw_item_is_root(parent) || document->kind == SW_FILE_SCENE ||
           sw_error_set(err, SW_ERROR_RANGE, document->path, 0,
                        "an asset has one object at its top");
}

static int clamp_index(int index, int count) { return index < 0 || index > count ? count : index; }

static void give_free_ids(SwProject *project, SwItem *top)
{
    SwItemIndex *own = NULL;
    for (SwItem *item = top; item; item = sw_item_next(item, top)) {
        if (item->target) continue;
        while (!item->id || sw_document_find(item->document, item->id->chars) ||
               shgeti(own, item->id->chars) >= 0)
            sw_item_new_id(item, &own, &project->id_source);
        shput(own, item->id->chars, item);
    }
    shfree(own);
}

SwItem *sw_edit_insert(SwProject *project, SwItem *parent, int index, SwData *object, SwError *err)
{
    SwItem *item = NULL;
    if (takes_children(parent, err))
        item = sw_item_parse(parent->document, object, sw_item_depth(parent) + 1, err);
    sw_data_unref(object);
    if (!item) return NULL;
    give_free_ids(project, item);
    sw_history_do(project, (SwEdit){SW_EDIT_PLACE, item->document, .item = item, .parent = parent,
                                    .index = clamp_index(index, sw_item_child_count(parent))});
    return item;
}

void sw_edit_remove(SwProject *project, SwItem *item)
{
    assert(item->parent && item != sw_document_asset(item->document));
    sw_history_do(project, (SwEdit){SW_EDIT_PLACE, item->document, .item = item});
}

static int height_of(const SwItem *item)
{
    int below = 0;
    for (int i = 0; i < sw_item_child_count(item); i++) {
        int height = height_of(item->children[i]);
        if (height > below) below = height;
    }
    for (int i = 0; i < sw_item_override_count(item); i++) {
        int height = height_of(item->overrides[i]) - 1;
        if (height > below) below = height;
    }
    return below + 1;
}

bool sw_edit_move(SwProject *project, SwItem *item, SwItem *parent, int index, SwError *err)
{
    assert(item->document == parent->document && !item->target);
    if (!takes_children(parent, err)) return false;
    if (sw_item_is_within(parent, item))
        return sw_error_set(err, SW_ERROR_CIRCLE, "", 0, "an object cannot go inside itself");
    if (sw_item_depth(parent) + height_of(item) > SW_MAX_NESTING)
        return sw_error_set(err, SW_ERROR_LIMIT, "", 0,
                            "objects would be nested past the limit of %d", SW_MAX_NESTING);
    bool same_parent = item->parent == parent;
    index = clamp_index(index, sw_item_child_count(parent) - same_parent);
    if (!same_parent || index != item->index)
        sw_history_do(project, (SwEdit){SW_EDIT_PLACE, item->document, .item = item,
                                        .parent = parent, .index = index});
    return true;
}

void sw_edit_data(SwProject *project, SwDocument *document, SwData *data)
{
    assert(sw_data_is(data, SW_DATA_MAP));
    if (document->broken || !document->exists || data == document->data)
        sw_data_unref(data);
    else
        sw_history_do(project, (SwEdit){SW_EDIT_DATA, document, .data = data});
}

void sw_edit_put(SwProject *project, SwDocument *document, const char *const *keys, SwData *value)
{
    if (!document->data || sw_data_equal(value, sw_data_get_in(document->data, keys))) {
        sw_data_unref(value);
        return;
    }
    SwData *data = sw_data_ref(document->data);
    sw_data_put_in(&data, keys, value);
    sw_edit_data(project, document, data);
}

static SwDocument *free_slot(SwProject *project, const char *path, SwError *err)
{
    const char *fault = sw_path_fault(path);
    if (fault)
        sw_error_set(err, SW_ERROR_PATH, "", 0, "\"%s\" %s", path, fault);
    else if (sw_file_kind(path) == SW_FILE_OTHER)
        sw_error_set(err, SW_ERROR_TYPE, path, 0, "Sparkwire has no use for a file of this kind");
    else if (sw_project_has_file(project, path))
        sw_error_set(err, SW_ERROR_TAKEN, path, 0, "there is such a file already");
    else
        return sw_project_slot(project, path);
    return NULL;
}

static SwDocument *create(SwProject *project, SwDocument *document, SwDocument *content,
                          SwError *err)
{
    if (content->broken) {
        if (err) *err = *content->broken;
        sw_content_free(content);
        free(content);
        return NULL;
    }
    content->exists = document->is_loaded = true;
    sw_history_do(project,
                  (SwEdit){SW_EDIT_FILE, document, .content = content, .is_made_here = true});
    return document;
}

SwDocument *sw_edit_create(SwProject *project, const char *path, SwData *content, SwError *err)
{
    assert(!sw_file_kind_is_binary(sw_file_kind(path)));
    SwDocument *document = free_slot(project, path, err);
    SwDocument *made = document ? sw_alloc(sizeof *made) : NULL;
    if (document) sw_content_from_data(document, made, content);
    sw_data_unref(content);
    return document ? create(project, document, made, err) : NULL;
}

SwDocument *sw_edit_create_from_bytes(SwProject *project, const char *path, const void *bytes,
                                      size_t size, SwError *err)
{
    SwDocument *document = free_slot(project, path, err);
    if (!document) return NULL;
    SwDocument *made = sw_alloc(sizeof *made);
    sw_content_from_bytes(document, made, bytes, size);
    return create(project, document, made, err);
}

bool sw_edit_write(SwProject *project, const char *path, SwData *content, SwError *err)
{
    if (!sw_project_has_file(project, path)) return sw_edit_create(project, path, content, err);
    SwDocument *document = sw_project_require(project, path, err);
    SwDocument *made = document ? sw_alloc(sizeof *made) : NULL;
    if (document) sw_content_from_data(document, made, content);
    sw_data_unref(content);
    return document && create(project, document, made, err);
}

bool sw_edit_write_bytes(SwProject *project, const char *path, const SwBuffer *bytes, SwError *err)
{
    if (!sw_project_has_file(project, path))
        return sw_edit_create_from_bytes(project, path, bytes->bytes, bytes->size, err);
    SwDocument *document = sw_project_require(project, path, err);
    if (!document) return false;
    SwDocument *made = sw_alloc(sizeof *made);
    sw_content_from_bytes(document, made, bytes->bytes, bytes->size);
    return create(project, document, made, err);
}

void sw_edit_delete(SwProject *project, SwDocument *document)
{
    assert(document->kind != SW_FILE_SETTINGS);
    /* Undo could not bring back the bytes of a file that was never understood. */
    if (document->broken) return;
    sw_history_do(project,
                  (SwEdit){SW_EDIT_FILE, document, .content = sw_alloc(sizeof(SwDocument))});
}
