/* Finding objects by path. */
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
