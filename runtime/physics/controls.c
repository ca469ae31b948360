/* A velocity goes into the rigidbody's rows at once. Forces and sleep wait, as its orders, until
 * the engine is about to step: bringing the engine up to date wakes what it touches. */
#include "runtime/physics/controls.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "runtime/physics/soft/step.h"
#include "runtime/physics/state.h"
#include "runtime/world/game_time.h"

static bool is_dynamic_in_play(const SwWorld *world, const SwObject *rigidbody)
{
    return world->physics && rigidbody->props.rigidbody.motion == SW_MOTION_DYNAMIC;
}

static bool is_finite(SwVec2 linear, double angular)
{
    return isfinite(linear.x) && isfinite(linear.y) && isfinite(angular);
}

static bool is_nothing(SwVec2 linear, double angular)
{
    return linear.x == 0 && linear.y == 0 && angular == 0;
}

static SwOrders *orders_of(SwPhysics *physics, SwObject *rigidbody)
{
    if (!rigidbody->system_slot) {
        arrput(physics->orders, (SwOrders){rigidbody->id});
        rigidbody->system_slot = (uint32_t)arrcount(physics->orders);
    }
    return &physics->orders[rigidbody->system_slot - 1];
}

SwVelocity sw_rigidbody_velocity(const SwObject *rigidbody)
{
    const SwRigidbody *rows = &rigidbody->props.rigidbody;
    if (rows->motion == SW_MOTION_STATIC) return (SwVelocity){0};
    if (rows->motion == SW_MOTION_KINEMATIC)
        return (SwVelocity){{rows->velocity_x, rows->velocity_y}, rows->spin};
    return (SwVelocity){{rows->lock_x ? 0 : rows->velocity_x, rows->lock_y ? 0 : rows->velocity_y},
                        rows->lock_rotation ? 0 : rows->spin};
}

static void write_velocity(SwRigidbody *rows, SwVelocity velocity)
{
    rows->velocity_x = velocity.linear.x;
    rows->velocity_y = velocity.linear.y;
    rows->spin = velocity.spin;
}

void sw_rigidbody_set_velocity(SwWorld *world, SwObject *rigidbody, SwVelocity velocity)
{
    if (!world->physics) return;
    SwRigidbody *rows = &rigidbody->props.rigidbody;
    write_velocity(rows, velocity);
    write_velocity(rows, sw_rigidbody_velocity(rigidbody));
    sw_physics_mark(world->physics, sw_object_owner(world, rigidbody)->id,
                    rows->motion == SW_MOTION_DYNAMIC ? SW_STALE_VELOCITY : SW_STALE_ROWS);
}

/* A push of nothing, as from a stick at rest, lets a body sleep. */
bool sw_rigidbody_apply_impulse(SwWorld *world, SwObject *rigidbody, SwPush impulse)
{
    if (!is_dynamic_in_play(world, rigidbody) || is_nothing(impulse.linear, impulse.angular))
        return true;
    SwWeight weight = sw_rigidbody_weight(world, rigidbody);
    SwVelocity velocity = sw_rigidbody_velocity(rigidbody);
    velocity.linear.x += impulse.linear.x / weight.mass;
    velocity.linear.y += impulse.linear.y / weight.mass;
    velocity.spin += impulse.angular / weight.inertia * (180 / SW_PI);
    if (!is_finite(velocity.linear, velocity.spin)) return false;
    sw_rigidbody_set_velocity(world, rigidbody, velocity);
    return true;
}

bool sw_rigidbody_apply_force(SwWorld *world, SwObject *rigidbody, SwPush force)
{
    if (!is_dynamic_in_play(world, rigidbody) || is_nothing(force.linear, force.angular))
        return true;
    if (sw_object_is_paused(world, NULL)) return true; /* It would pile up. */
    SwOrders *orders = orders_of(world->physics, rigidbody);
    SwPush sum = {sw_vec2_add(orders->force.linear, force.linear),
                  orders->force.angular + force.angular};
    if (!is_finite(sum.linear, sum.angular)) return false;
    orders->force = sum;
    orders->rest = SW_REST_WAKE;
    return true;
}

static bool is_still(const SwObject *rigidbody)
{
    SwVelocity velocity = sw_rigidbody_velocity(rigidbody);
    return is_nothing(velocity.linear, velocity.spin);
}

bool sw_rigidbody_is_asleep(SwWorld *world, SwObject *rigidbody)
{
    if (!is_dynamic_in_play(world, rigidbody) || !is_still(rigidbody)) return false;
    SwPhysics *physics = world->physics;
    SwRest rest = rigidbody->system_slot ? orders_of(physics, rigidbody)->rest : SW_REST_AS_IT_IS;
    if (rest != SW_REST_AS_IT_IS) return rest == SW_REST_SLEEP;
    const SwBody *body = sw_body_of_rigidbody(physics, rigidbody);
    if (!body) return rigidbody->props.rigidbody.start_asleep;
    return !sw_physics_slot(physics, body->owner)->stale &&
           !sw_b2_body_is_awake(physics->engine, body->id);
}

void sw_rigidbody_set_asleep(SwWorld *world, SwObject *rigidbody, bool is_asleep)
{
    if (!is_dynamic_in_play(world, rigidbody)) return;
    SwOrders *orders = orders_of(world->physics, rigidbody);
    orders->rest = is_asleep ? SW_REST_SLEEP : SW_REST_WAKE;
    if (!is_asleep) return;
    orders->force = (SwPush){0};
    sw_rigidbody_set_velocity(world, rigidbody, (SwVelocity){0});
}

/* A kinematic body that stands still would wake a sleeper that lies on it. */
void sw_physics_order_first_rest(SwPhysics *physics, SwObject *rigidbody)
{
    const SwRigidbody *rows = &rigidbody->props.rigidbody;
    if (rows->motion == SW_MOTION_DYNAMIC && !rows->start_asleep) return;
    SwOrders *orders = orders_of(physics, rigidbody);
    if (orders->rest == SW_REST_AS_IT_IS) orders->rest = SW_REST_SLEEP;
}

static bool is_dynamic(const SwPhysicsSlot *slot)
{
    return slot->body && slot->body->motion == SW_MOTION_DYNAMIC;
}

/* What the game has done to a body since the last step will wake it. */
static SwOrders rest_of(const SwPhysics *physics, const SwPhysicsSlot *slot)
{
    bool wakes = slot->stale || sw_b2_body_is_awake(physics->engine, slot->body->id);
    return (SwOrders){slot->body->rigidbody, .rest = wakes ? SW_REST_WAKE : SW_REST_SLEEP};
}

void sw_physics_note_rests(SwPhysics *physics)
{
    for (int i = 0; i < arrcount(physics->slots); i++)
        if (is_dynamic(&physics->slots[i]))
            arrput(physics->rests, rest_of(physics, &physics->slots[i]));
}

void sw_physics_resume_rests(SwPhysics *physics)
{
    for (int i = 0; i < arrcount(physics->rests); i++) {
        SwObject *rigidbody = sw_world_object(physics->world, physics->rests[i].rigidbody);
        if (!rigidbody) continue;
        SwOrders *orders = orders_of(physics, rigidbody);
        if (orders->rest == SW_REST_AS_IT_IS) orders->rest = physics->rests[i].rest;
    }
    arrfree(physics->rests);
}

/* NULL once the rigidbody is gone, or moves nothing. */
static const SwBody *body_under(SwPhysics *physics, const SwOrders *orders)
{
    SwObject *rigidbody = sw_world_object(physics->world, orders->rigidbody);
    return rigidbody ? sw_body_of_rigidbody(physics, rigidbody) : NULL;
}

void sw_physics_apply_forces(SwPhysics *physics)
{
    double scale = 1 / physics->pixels_per_meter;
    for (int i = 0; i < arrcount(physics->orders); i++) {
        const SwOrders *orders = &physics->orders[i];
        const SwBody *body = orders->rest == SW_REST_WAKE ? body_under(physics, orders) : NULL;
        if (!body) continue;
        sw_b2_body_add_force(physics->engine, body->id, sw_vec2_scale(orders->force.linear, scale),
                             orders->force.angular * scale * scale);
    }
}

void sw_physics_apply_rest(SwPhysics *physics)
{
    for (int i = 0; i < arrcount(physics->orders); i++) {
        const SwOrders *orders = &physics->orders[i];
        SwObject *rigidbody = sw_world_object(physics->world, orders->rigidbody);
        if (!rigidbody) continue;
        rigidbody->system_slot = 0;
        const SwBody *body = sw_body_of_rigidbody(physics, rigidbody);
        if (body && orders->rest == SW_REST_SLEEP && is_still(rigidbody))
            sw_b2_body_sleep(physics->engine, body->id);
    }
    arrclear(physics->orders);
}

static SwVec2 project_gravity(const SwWorld *world)
{
    const SwSettings *settings = sw_project_settings(world->project);
    return (SwVec2){settings->gravity_x, settings->gravity_y};
}

SwVec2 sw_world_gravity(const SwWorld *world)
{
    SwVec2 given = project_gravity(world), replaced = world->gravity.replaced;
    bool holds = world->gravity.is_set && given.x == replaced.x && given.y == replaced.y;
    return holds ? world->gravity.value : given;
}

void sw_world_set_gravity(SwWorld *world, SwVec2 gravity)
{
    world->gravity = (SwOwnGravity){true, gravity, project_gravity(world)};
}

uint64_t sw_physics_hash_vector(uint64_t hash, SwVec2 vector)
{
    return sw_hash_number(sw_hash_number(hash, vector.x), vector.y);
}

static uint64_t hash_orders(uint64_t hash, SwOrders orders)
{
    hash = sw_hash_bits(sw_hash_bits(hash, orders.rigidbody.slot), orders.rest);
    return sw_hash_number(sw_physics_hash_vector(hash, orders.force.linear), orders.force.angular);
}

uint64_t sw_physics_hash(const SwWorld *world, uint64_t hash)
{
    const SwPhysics *physics = world->physics;
    if (world->gravity.is_set) hash = sw_physics_hash_vector(hash, sw_world_gravity(world));
    if (!physics) return hash;
    for (int i = 0; i < arrcount(physics->orders); i++)
        hash = hash_orders(hash, physics->orders[i]);
    /* Which bodies sleep is in one of these two, and reads the same in either. */
    for (int i = 0; i < arrcount(physics->rests); i++) hash = hash_orders(hash, physics->rests[i]);
    for (int i = 0; i < arrcount(physics->slots); i++)
        if (is_dynamic(&physics->slots[i]))
            hash = hash_orders(hash, rest_of(physics, &physics->slots[i]));
    return sw_softs_hash(physics->softs, sw_joints_hash(physics, hash));
}
