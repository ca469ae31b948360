/* Which bodies a joint or a pair rule means. */
#include "runtime/physics/joints_private.h"

static const unsigned BODY_PARTS = SW_COLLIDING_KINDS | 1U << SW_RIGIDBODY;

/* The nearest at or above `object` that is a tilemap, or has a collider or a rigidbody. */
static SwObject *nearest_solid(SwWorld *world, SwObject *object)
{
    for (; object; object = sw_object_parent(world, object)) {
        if (object->props.kind == SW_TILEMAP) return object;
        SwObject *part = sw_object_of_kind(world, object, BODY_PARTS);
        if (part) return sw_object_owner(world, part);
    }
    return NULL;
}

SwObject *sw_object_body(SwWorld *world, SwObject *object)
{
    SwObject *solid = nearest_solid(world, object);
    if (!solid) return object;
    if (sw_object_of_kind(world, solid, 1U << SW_SOFTBODY)) return solid;
    /* One that is disabled does not turn into the body above it. */
    SwObject *rigidbody = solid->is_active ? sw_object_rigidbody(world, solid) : NULL;
    return rigidbody ? sw_object_owner(world, rigidbody) : solid;
}

static bool is_empty(SwObjectId id) { return sw_object_id_equal(id, SW_NO_OBJECT); }

SwHeldBodies sw_held_bodies(SwWorld *world, SwObject *holder)
{
    const SwProps *props = &holder->props;
    SwObjectId a = props->kind == SW_JOINT ? props->joint.body_a : props->pair_rule.body_a;
    SwObjectId b = props->kind == SW_JOINT ? props->joint.body_b : props->pair_rule.body_b;
    SwObject *first = is_empty(a) ? nearest_solid(world, sw_object_parent(world, holder))
                                  : sw_world_object(world, a);
    SwObject *second = sw_world_object(world, b);
    return (SwHeldBodies){sw_object_body(world, first), sw_object_body(world, second),
                          (!first && !is_empty(a)) || (!second && !is_empty(b))};
}

bool sw_joint_can_hold(const SwObject *joint, SwHeldBodies held)
{
    return joint->is_active && !held.lacks_body && held.a != held.b &&
           (!held.a || held.a->is_active) && (!held.b || held.b->is_active);
}
