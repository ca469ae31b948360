#include "runtime/world/triggers.h"

#include "runtime/world/world_private.h"

bool sw_collider_is_trigger(SwWorld *world, const SwObject *collider)
{
    if (collider->props.kind != SW_COLLIDER) return false;
    const SwObject *parent = sw_object_parent(world, collider);
    return collider->props.collider.trigger || collider->has_zone || (parent && parent->has_zone);
}

void sw_object_recount_zones(SwWorld *world, SwObject *holder)
{
    if (!holder) return;
    SwObject *first = sw_object_first_child(world, holder);
    holder->has_zone = false;
    for (SwObject *child = first; child; child = sw_object_next_sibling(world, child))
        holder->has_zone |= child->props.kind == SW_ZONE && child->props.enabled;
    if (holder->props.kind == SW_COLLIDER) sw_object_tell_changed(world, holder, NULL);
    for (SwObject *child = first; child; child = sw_object_next_sibling(world, child))
        if (child->props.kind == SW_COLLIDER) sw_object_tell_changed(world, child, NULL);
}
