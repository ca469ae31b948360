#include "core/project/placed_edits.h"

#include "core/project/placed.h"
#include "core/project/project_private.h"

static SwItem *add_override(SwProject *project, const SwPlaced *placed)
{
    const char *reference = placed->reference->chars, *target = strchr(reference, '/') + 1;
    char *id = sw_strndup(reference, (size_t)(target - 1 - reference));
    SwItem *placement = sw_document_find(placed->document, id);
    free(id);
    SwItem *override = sw_alloc(sizeof *override);
    *override = (SwItem){placed->document, .target = sw_text_new(target), .keys = sw_data_map()};
    sw_history_do(project,
                  (SwEdit){SW_EDIT_PLACE, placed->document, .item = override, .parent = placement,
                           .index = sw_item_override_place(placement, target)});
    return override;
}

SwItem *sw_edit_placed_item(SwProject *project, SwDocument *document, const char *reference)
{
    SwPlaced placed;
    if (!sw_placed_find(project, document, reference, &placed)) return NULL;
    SwItem *item = placed.layers.items[0];
    if (item->document != document) item = add_override(project, &placed);
    sw_placed_clear(&placed);
    return item;
}

bool sw_edit_set_placed(SwProject *project, SwDocument *document, const char *reference,
                        const char *key, SwData *value, SwError *err)
{
    sw_edit_begin(project, "Set %s", key);
    SwItem *item = *reference ? sw_edit_placed_item(project, document, reference) : NULL;
    uint64_t version = document->version;
    bool is_set = item ? sw_edit_set(project, item, key, value, err)
                       : sw_error_set(err, SW_ERROR_MISSING, document->path, 0,
                                      "there is no object \"%s\"", reference);
    if (!item) sw_data_unref(value);
    if (!item || document->version == version) {
        sw_edit_cancel(project);
        return is_set;
    }
    if (sw_override_is_empty(item)) sw_edit_remove(project, item);
    sw_edit_end(project);
    return true;
}

void sw_edit_remove_placed(SwProject *project, SwDocument *document, const char *reference)
{
    SwItem *item = sw_document_find(document, reference);
    if (item && item == sw_document_asset(document)) return;
    if (!item) {
        sw_edit_set_placed(project, document, reference, "removed", sw_data_bool(true), NULL);
        return;
    }
    SwItem *holder = item->parent;
    sw_edit_remove(project, item);
    if (sw_override_is_empty(holder)) sw_edit_remove(project, holder);
}

bool sw_edit_set_placed_variable(SwProject *project, SwDocument *document, const char *reference,
                                 const char *name, SwData *value, SwError *err)
{
    SwPlaced placed;
    SwData *own = NULL;
    if (sw_placed_find(project, document, reference, &placed) &&
        placed.layers.items[0]->document == document)
        own = sw_data_ref(sw_data_get(placed.layers.items[0]->keys, "variables"));
    sw_placed_clear(&placed);
    sw_data_put(&own, name, value);
    if (!sw_data_count(own)) {
        sw_data_unref(own);
        own = NULL;
    }
    return sw_edit_set_placed(project, document, reference, "variables", own, err);
}
