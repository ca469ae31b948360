/* A rigidbody's rows, carried over to the engine. */
#include "runtime/physics/state.h"

#include "core/base/containers.h"

static bool is_enabled_rigidbody(const SwObject *object)
{
    return object->props.kind == SW_RIGIDBODY && object->is_active;
}

SwObject *sw_object_own_rigidbody(SwWorld *world, SwObject *object)
{
    if (is_enabled_rigidbody(object) && !sw_object_parent(world, object)) return object;
    if (!(object->child_kinds & 1U << SW_RIGIDBODY)) return NULL;
    SwObject *child = sw_object_first_child(world, object);
    while (child && !is_enabled_rigidbody(child)) child = sw_object_next_sibling(world, child);
    return child;
}

SwObject *sw_object_rigidbody(SwWorld *world, SwObject *object)
{
    for (; object; object = sw_object_parent(world, object)) {
        SwObject *rigidbody = sw_object_own_rigidbody(world, object);
        if (rigidbody) return rigidbody;
    }
    return NULL;
}

void sw_body_init(SwPhysics *physics, SwBody *body, SwObject *owner, SwObjectId slot_of)
{
    *body = (SwBody){.owner = owner->id, .motion = SW_MOTION_STATIC, .jump_step = -1};
    body->pose = sw_object_pose(physics->world, owner);
    body->id = sw_b2_body_new(physics->engine, sw_pose_for_engine(physics, body->pose),
                              sw_physics_pack_id(slot_of));
    sw_body_anchor(physics, body, body->pose);
}

SwBody *sw_body_new(SwPhysics *physics, SwObject *owner, SwObject *rigidbody)
{
    SwBody *body = sw_alloc(sizeof *body);
    sw_body_init(physics, body, owner, owner->id);
    sw_physics_slot(physics, owner->id)->body = body;
    if (rigidbody) {
        body->rigidbody = rigidbody->id;
        sw_physics_mark(physics, owner->id, SW_STALE_ROWS);
        sw_physics_order_first_rest(physics, rigidbody);
    }
    return body;
}

void sw_body_free(SwPhysics *physics, SwBody *body)
{
    sw_b2_body_free(physics->engine, body->id);
    while (arrcount(body->solids) > 0) {
        SwSolid *solid = arrlast(body->solids);
        sw_physics_mark(physics, solid->collider, SW_STALE_SOLID);
        sw_solid_free(physics, solid);
    }
    sw_physics_slot(physics, body->owner)->body = NULL;
    arrfree(body->solids);
    free(body);
}

SwRigidbody *sw_body_rows(SwPhysics *physics, const SwBody *body)
{
    SwObject *rigidbody = sw_world_object(physics->world, body->rigidbody);
    return rigidbody ? &rigidbody->props.rigidbody : NULL;
}

SwB2Velocity sw_body_own_velocity(SwPhysics *physics, const SwBody *body)
{
    if (body->motion == SW_MOTION_STATIC) return (SwB2Velocity){0};
    SwVelocity own = sw_rigidbody_velocity(sw_world_object(physics->world, body->rigidbody));
    return (SwB2Velocity){sw_vec2_scale(own.linear, 1 / physics->pixels_per_meter),
                          own.spin * (SW_PI / 180)};
}

static SwB2BodyDef def_of(SwPhysics *physics, const SwBody *body)
{
    if (body->motion == SW_MOTION_STATIC)
        return (SwB2BodyDef){body->is_driven ? SW_B2_KINEMATIC : SW_B2_STATIC, .can_sleep = true};
    const SwRigidbody *rows = sw_body_rows(physics, body);
    /* The engine would put a slow one to sleep, and so stop it. */
    if (body->motion == SW_MOTION_KINEMATIC)
        return (SwB2BodyDef){SW_B2_KINEMATIC,
                             .can_sleep = !sw_body_has_own_velocity(physics, body)};
    return (SwB2BodyDef){
        .type = SW_B2_DYNAMIC,
        .gravity_scale = rows->gravity_scale,
        .linear_damping = rows->linear_damping,
        .angular_damping = rows->angular_damping,
        .fixed_rotation = rows->lock_rotation,
        .is_bullet = rows->bullet,
        .can_sleep = rows->can_sleep,
        .lock_x = rows->lock_x,
        .lock_y = rows->lock_y,
        .max_speed = rows->max_speed / physics->pixels_per_meter,
        .max_spin = rows->max_spin * (SW_PI / 180),
    };
}

bool sw_body_has_own_velocity(SwPhysics *physics, const SwBody *body)
{
    SwB2Velocity own = sw_body_own_velocity(physics, body);
    return own.linear.x != 0 || own.linear.y != 0 || own.angular != 0;
}

void sw_body_apply_rows(SwPhysics *physics, SwBody *body)
{
    const SwRigidbody *rows = sw_body_rows(physics, body);
    if (rows && rows->motion != body->motion) {
        body->motion = rows->motion;
        for (int i = 0; i < arrcount(body->solids); i++) {
            sw_solid_tell_motion(physics, body->solids[i]);
            sw_physics_mark(physics, body->solids[i]->collider, SW_STALE_SOLID);
        }
    }
    SwB2BodyDef def = def_of(physics, body);
    sw_zone_effect_apply(&body->zone_effect, &def);
    sw_b2_body_set_def(physics->engine, body->id, &def);
    sw_b2_body_set_velocity(physics->engine, body->id, sw_body_own_velocity(physics, body));
}

void sw_body_apply_mass(SwPhysics *physics, SwBody *body)
{
    if (body->motion != SW_MOTION_DYNAMIC) return;
    SwWorld *world = physics->world;
    SwWeight weight = sw_rigidbody_own_weight(world, sw_world_object(world, body->rigidbody));
    sw_b2_body_set_mass(physics->engine, body->id,
                        sw_weight_for_engine(weight, physics->pixels_per_meter));
}
