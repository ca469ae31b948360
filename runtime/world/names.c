/* Finding objects by path. */
#include "runtime/world/system.h"

#include "core/base/containers.h"

static void count_names_under(SwWorld *world, SwObject *parent)
{
    struct {
        const char *key;
        int value;
    } *seen = NULL;
    for (SwObject *child = sw_object_first_child(world, parent); child;
         child = sw_object_next_sibling(world, child)) {
        const char *name = sw_props_name(&child->props);
        child->name_repeat = 1 + shget(seen, name);
        shput(seen, name, child->name_repeat);
    }
    shfree(seen);
    parent->has_counted_names = true;
}

/* One that has come last since its siblings were counted goes on from the nearest namesake. */
static int name_repeat_of(SwWorld *world, SwObject *object)
{
    if (!object->previous_sibling) return 1;
    SwObject *parent = &world->slots[object->parent];
    if (!parent->has_counted_names) count_names_under(world, parent);
    if (object->name_repeat) return object->name_repeat;
    const char *name = sw_props_name(&object->props);
    object->name_repeat = 1;
    for (uint32_t slot = object->previous_sibling; slot;
         slot = world->slots[slot].previous_sibling) {
        const SwObject *earlier = &world->slots[slot];
        if (!sw_str_equal(sw_props_name(&earlier->props), name)) continue;
        object->name_repeat += earlier->name_repeat ? earlier->name_repeat : 1;
        if (earlier->name_repeat) break;
    }
    return object->name_repeat;
}

void sw_object_path(SwWorld *world, const SwObject *object, SwBuffer *out)
{
    if (object->parent) {
        sw_object_path(world, sw_object_parent(world, object), out);
        sw_buffer_add_char(out, '/');
    }
    sw_buffer_add_text(out, sw_props_name(&object->props));
    int repeat = name_repeat_of(world, &world->slots[object->id.slot]);
    if (repeat > 1) sw_buffer_printf(out, "#%d", repeat);
}

SwObject *sw_world_find_path(SwWorld *world, const char *path)
{
    return sw_object_find_path(world, NULL, path, &(int){0});
}

SwObject *sw_object_find_path(SwWorld *world, SwObject *top, const char *path, int *looked_at)
{
    for (SwObject *found = top;; path++) {
        size_t length = strcspn(path, "/#");
        char *end = (char *)path + length;
        long repeat = *end == '#' ? strtol(end + 1, &end, 10) : 1;
        for (found = sw_object_first_child(world, found); found;
             found = sw_object_next_sibling(world, found)) {
            const char *name = sw_props_name(&found->props);
            ++*looked_at;
            if (strncmp(name, path, length) == 0 && !name[length] && repeat-- == 1) break;
        }
        path = end;
        if (!found || *path != '/') return *path ? NULL : found;
    }
}
