#include "runtime/physics/state.h"

#include "core/base/containers.h"
#include "runtime/collision/characters.h"
#include "runtime/collision/pair_rules.h"
#include "runtime/physics/pushable.h"
#include "runtime/physics/soft/step.h"
#include "runtime/world/game_time.h"

void sw_physics_attach(SwWorld *world)
{
    if (world->mode != SW_MODE_PLAY) return;
    world->physics = sw_alloc(sizeof *world->physics);
    world->physics->world = world;
    sw_world_add_hooks(world, &sw_physics_hooks);
    sw_world_add_hooks(world, &sw_physics_owner_hooks);
    sw_joints_attach(world->physics);
    sw_world_add_hooks(world, &sw_zone_hooks);
    sw_softs_attach(world);
}

/* Looks at no object, since the world may be on its way out. */
static void stop_engine(SwPhysics *physics)
{
    for (int i = 0; i < arrcount(physics->slots); i++) {
        SwPhysicsSlot *slot = &physics->slots[i];
        if (slot->body) arrfree(slot->body->solids);
        if (slot->solid) arrfree(slot->solid->shapes);
        free(slot->body);
        free(slot->solid);
    }
    sw_joints_leave_engine(physics);
    sw_tile_bodies_free(physics);
    arrfree(physics->slots);
    arrfree(physics->stale);
    sw_b2_world_free(physics->engine);
    physics->engine = NULL;
}

static void start_engine(SwPhysics *physics, double pixels_per_meter)
{
    physics->engine =
        sw_b2_world_new(&(SwB2WorldDef){sw_physics_one_way_blocks, sw_physics_find_rule, physics->world});
    physics->pixels_per_meter = pixels_per_meter;
    for (SwObject *object = NULL; (object = sw_object_next(physics->world, object, NULL));)
        sw_physics_note(physics, object);
}

void sw_physics_free(SwWorld *world)
{
    SwPhysics *physics = world->physics;
    if (!physics) return;
    sw_softs_free(physics->softs);
    stop_engine(physics);
    sw_joints_free(physics);
    arrfree(physics->driven);
    arrfree(physics->queue);
    arrfree(physics->orders);
    arrfree(physics->parts);
    arrfree(physics->near_maps);
    sw_zones_free(&physics->zones);
    free(physics);
    world->physics = NULL;
}

static void prepare_engine(SwPhysics *physics)
{
    SwWorld *world = physics->world;
    const SwSettings *settings = sw_project_settings(world->project);
    /* The objects hold all that a body is, so a live edit of the scale simply starts over. */
    if (physics->pixels_per_meter != settings->pixels_per_meter) stop_engine(physics);
    if (!physics->engine) start_engine(physics, settings->pixels_per_meter);

    /* A game that runs fast takes more substeps, not longer ones. */
    double pace = sw_ticks_in_steps(sw_object_timeline(world, NULL)->rate);
    physics->substeps = (int)(settings->substeps * ceil(pace));
    SwVec2 gravity = sw_world_gravity(world);
    sw_b2_world_set_gravity(physics->engine, sw_vec2_scale(gravity, 1 / physics->pixels_per_meter));
    sw_physics_catch_up(physics);
    sw_b2_world_use_rules(physics->engine, sw_world_has_pair_rules(world) ||
                                               sw_characters_any_on_dynamic_body(world));
    sw_joints_catch_up(physics);
    sw_zones_find_bodies(physics);
    sw_physics_apply_forces(physics);
    sw_tile_bodies_catch_up(physics, physics->substeps);
    sw_physics_apply_rest(physics);
    sw_zones_pull(physics);
}

static void step_engine(SwPhysics *physics)
{
    double dt = sw_object_dt(physics->world, NULL);
    SwB2Events events = sw_b2_world_step(physics->engine, dt, physics->substeps);
    sw_softs_take_back_velocities(physics->softs);
    sw_physics_write_back(physics, &events);
    sw_joints_read_back(physics);
    sw_physics_report_contacts(physics, &events);
}

void sw_physics_step(SwWorld *world)
{
    SwPhysics *physics = world->physics;
    if (!physics || sw_object_is_paused(world, NULL)) return;
    bool has_softs = sw_softs_are_in_use(physics->softs);
    if (physics->has_seen_rigidbody)
        prepare_engine(physics);
    else if (has_softs)
        sw_zones_find_bodies(physics);
    if (has_softs) sw_softs_step(physics->softs);
    if (physics->has_seen_rigidbody) step_engine(physics);
    if (has_softs) sw_softs_finish_step(physics->softs);
}

/* From its solid where there is one: the search looks at every sibling of every object above. */
static SwObject *rigidbody_of(SwPhysics *physics, SwObject *collider)
{
    const SwSolid *solid = sw_physics_slot(physics, collider->id)->solid;
    return solid ? sw_world_object(physics->world, solid->body->rigidbody)
                 : sw_object_rigidbody(physics->world, collider);
}

static SwObject *dynamic_rigidbody_of(SwWorld *world, SwObject *collider)
{
    SwPhysics *physics = world->physics;
    if (!physics || !physics->has_seen_rigidbody || collider->props.kind != SW_COLLIDER)
        return NULL;
    SwObject *rigidbody = rigidbody_of(physics, collider);
    return rigidbody && rigidbody->props.rigidbody.motion == SW_MOTION_DYNAMIC ? rigidbody : NULL;
}

static SwObject *dynamic_body_of(SwWorld *world, SwObject *collider)
{
    if (collider->props.kind != SW_SOFTBODY) return dynamic_rigidbody_of(world, collider);
    return collider->props.softbody.motion == SW_SOFT_DYNAMIC ? collider : NULL;
}

void sw_physics_push(SwWorld *world, SwObject *collider, SwVec2 direction, double speed)
{
    SwObject *body = dynamic_body_of(world, collider);
    if (!body) return;
    SwVelocity velocity = sw_pushable_velocity(world, body);
    double lacking = speed - sw_vec2_dot(velocity.linear, direction);
    if (!(lacking > 0) || !isfinite(lacking)) return;
    velocity.linear = sw_vec2_along(velocity.linear, direction, lacking);
    sw_pushable_set_velocity(world, body, velocity);
}

int sw_physics_body_count(const SwWorld *world)
{
    const SwPhysics *physics = world->physics;
    return physics && physics->engine ? sw_b2_world_body_count(physics->engine) : 0;
}
