#include "runtime/physics/pushable.h"

#include "runtime/physics/soft/soft.h"
#include "runtime/physics/state.h"

static bool is_soft(const SwObject *body) { return body->props.kind == SW_SOFTBODY; }

SwObject *sw_object_pushable(SwWorld *world, SwObject *object)
{
    for (; object; object = sw_object_parent(world, object)) {
        SwObject *body = sw_object_own_rigidbody(world, object);
        if (!body) body = sw_object_soft_body(world, object);
        if (body) return body;
    }
    return NULL;
}

SwWeight sw_pushable_weight(SwWorld *world, SwObject *body)
{
    return is_soft(body) ? sw_soft_weight(world, body) : sw_rigidbody_weight(world, body);
}

SwVelocity sw_pushable_velocity(SwWorld *world, SwObject *body)
{
    return is_soft(body) ? sw_soft_velocity(world, body) : sw_rigidbody_velocity(body);
}

void sw_pushable_set_velocity(SwWorld *world, SwObject *body, SwVelocity velocity)
{
    if (is_soft(body))
        sw_soft_set_velocity(world, body, velocity);
    else
        sw_rigidbody_set_velocity(world, body, velocity);
}

SwPush sw_pushable_push_at(SwWorld *world, SwObject *body, SwVec2 linear, SwVec2 point)
{
    SwVec2 arm = sw_vec2_sub(point, sw_pushable_weight(world, body).center);
    return (SwPush){linear, sw_vec2_cross(arm, linear)};
}

bool sw_pushable_apply_impulse(SwWorld *world, SwObject *body, SwPush impulse)
{
    return is_soft(body) ? sw_soft_apply_impulse(world, body, impulse)
                         : sw_rigidbody_apply_impulse(world, body, impulse);
}

bool sw_pushable_apply_force(SwWorld *world, SwObject *body, SwPush force)
{
    return is_soft(body) ? sw_soft_apply_force(world, body, force)
                         : sw_rigidbody_apply_force(world, body, force);
}

bool sw_pushable_is_asleep(SwWorld *world, SwObject *body)
{
    return is_soft(body) ? sw_soft_is_asleep(world, body) : sw_rigidbody_is_asleep(world, body);
}

void sw_pushable_set_asleep(SwWorld *world, SwObject *body, bool is_asleep)
{
    if (is_soft(body))
        sw_soft_set_asleep(world, body, is_asleep);
    else
        sw_rigidbody_set_asleep(world, body, is_asleep);
}
