/* Finding objects by path and by reference. */
#include "runtime/world/system.h"

#include "core/base/containers.h"

static void count_repeats_under(SwWorld *world, const SwObject *parent)
{
    struct {
        const char *key;
        int value;
    } *seen = NULL;
    for (SwObject *child = sw_object_first_child(world, parent); child;
         child = sw_object_next_sibling(world, child)) {
        child->name_repeat = 1;
        if (child->previous_sibling || child->next_sibling) {
            const char *name = sw_props_name(&child->props);
            child->name_repeat += shget(seen, name);
            shput(seen, name, child->name_repeat);
        }
        count_repeats_under(world, child);
    }
    shfree(seen);
}

void sw_object_path(SwWorld *world, const SwObject *object, SwBuffer *out)
{
    if (world->repeats_are_stale) count_repeats_under(world, NULL);
    world->repeats_are_stale = false;
    if (object->parent) {
        sw_object_path(world, sw_object_parent(world, object), out);
        sw_buffer_add_char(out, '/');
    }
    sw_buffer_add_text(out, sw_props_name(&object->props));
    if (object->name_repeat > 1) sw_buffer_printf(out, "#%d", object->name_repeat);
}

SwObject *sw_world_find_path(SwWorld *world, const char *path)
{
    return sw_object_find_path(world, NULL, path);
}

SwObject *sw_object_find_path(SwWorld *world, SwObject *top, const char *path)
{
    for (SwObject *found = top;; path++) {
        size_t length = strcspn(path, "/#");
        char *end = (char *)path + length;
        long repeat = *end == '#' ? strtol(end + 1, &end, 10) : 1;
        for (found = sw_object_first_child(world, found); found;
             found = sw_object_next_sibling(world, found)) {
            const char *name = sw_props_name(&found->props);
            if (strncmp(name, path, length) == 0 && !name[length] && repeat-- == 1) break;
        }
        path = end;
        if (!found || *path != '/') return *path ? NULL : found;
    }
}

SwObject *sw_world_find_reference(SwWorld *world, const char *reference)
{
    return reference ? sw_world_object(world, shget(world->references, reference)) : NULL;
}

/* The placement, above or at `object`, whose asset is the file that `object` was written in. NULL
 * for an object of the scene itself. */
static const SwObject *placement_of(SwWorld *world, const SwObject *object)
{
    const SwDocument *file = object->item->document;
    while (object && object->item->document == file) object = sw_object_parent(world, object);
    return object;
}

static SwObjectId find_in_scope(void *user, const char *reference)
{
    const SwObjectScope *scope = user;
    const SwObject *placement = scope->object ? placement_of(scope->world, scope->object) : NULL;
    if (!placement) {
        const SwObject *found = sw_world_find_reference(scope->world, reference);
        return found ? found->id : SW_NO_OBJECT;
    }
    const SwItem *asset = sw_document_asset(scope->object->item->document);
    if (asset && sw_str_equal(sw_item_id(asset), reference)) return placement->id;
    char *whole = sw_format("%s/%s", sw_text_chars(placement->reference), reference);
    const SwObject *found = sw_world_find_reference(scope->world, whole);
    free(whole);
    return found ? found->id : SW_NO_OBJECT;
}

void sw_object_scope(SwWorld *world, const SwObject *object, SwObjectScope *scope)
{
    const SwLayers *layers = &sw_project_settings(world->project)->layers;
    *scope = (SwObjectScope){{layers, find_in_scope, scope}, world, object};
}
