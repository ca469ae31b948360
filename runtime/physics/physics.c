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

/* A snapshot's engine is an image of its arena, and `engine` only the address that it had. */
static void walk_engine(SwWalk *walk, SwPhysics *physics)
{
    if (!physics->engine) return;
    if (walk->mode == SW_WALK_TAKE) {
        physics->image = sw_arena_take_image(sw_b2_world_arena(physics->engine));
        sw_walk_count(walk, sw_arena_image_reckon, physics->image);
    } else if (walk->mode == SW_WALK_RESTORE) {
        sw_arena_put_back(physics->image);
        sw_arena_ref(sw_b2_world_arena(physics->engine));
        physics->image = NULL;
    } else if (physics->image) {
        sw_arena_image_free(physics->image);
    } else {
        sw_b2_world_free(physics->engine);
    }
}

static void walk_body_list(SwWalk *walk, SwBody ***list)
{
    sw_walk_array(walk, *list);
    for (int i = 0; i < arrcount(*list); i++) sw_walk_alias(walk, (*list)[i]);
}

static void walk_slot(SwWalk *walk, SwPhysicsSlot *slot)
{
    if (sw_walk_one(walk, slot->body)) {
        SwBody *body = slot->body;
        sw_walk_array(walk, body->solids);
        for (int i = 0; i < arrcount(body->solids); i++) sw_walk_alias(walk, body->solids[i]);
    }
    if (sw_walk_one(walk, slot->solid)) {
        sw_walk_alias(walk, slot->solid->body);
        sw_walk_array(walk, slot->solid->shapes);
    }
}

/* The engine, and all that is of no use without it. */
static void walk_bodies(SwWalk *walk, SwPhysics *physics)
{
    walk_engine(walk, physics);
    sw_walk_array(walk, physics->slots);
    for (int i = 0; i < arrcount(physics->slots); i++) walk_slot(walk, &physics->slots[i]);
    sw_walk_array(walk, physics->stale);
    walk_body_list(walk, &physics->driven);
    walk_body_list(walk, &physics->queue);
    sw_tile_bodies_walk(walk, physics);
    sw_joints_walk_stand_ins(walk, physics);
}

/* Frees nothing. The next step makes them anew from the objects. */
static void forget_bodies(SwPhysics *physics)
{
    physics->engine = NULL;
    physics->slots = NULL;
    physics->stale = NULL;
    physics->driven = physics->queue = NULL;
    physics->tile_bodies = NULL;
    sw_joints_forget_engine(physics);
}

static void stop_engine(SwPhysics *physics)
{
    sw_physics_note_rests(physics);
    SwWalk walk = {.mode = SW_WALK_FREE};
    walk_bodies(&walk, physics);
    sw_walk_end(&walk);
    forget_bodies(physics);
}

static void start_engine(SwPhysics *physics, double pixels_per_meter)
{
    physics->engine = sw_b2_world_new(&(SwB2WorldDef){
        sw_physics_one_way_blocks, sw_physics_find_rule, physics->world, physics->forgoes_images});
    sw_physics_resume_rests(physics);
    physics->pixels_per_meter = pixels_per_meter;
    for (SwObject *object = NULL; (object = sw_object_next(physics->world, object, NULL));)
        sw_physics_note(physics, object);
}

static bool can_be_copied(const SwPhysics *physics)
{
    return !physics || !physics->engine || sw_b2_world_arena(physics->engine);
}

bool sw_physics_is_exact(const SwWorld *world) { return can_be_copied(world->physics); }

void sw_physics_forgo_exactness(SwWorld *world)
{
    if (world->physics) world->physics->forgoes_images = true;
}

void sw_physics_walk(SwWalk *walk, SwWorld *world)
{
    if (!sw_walk_one(walk, world->physics)) return;
    SwPhysics *physics = world->physics;
    sw_softs_walk(walk, &physics->softs);
    sw_joints_walk(walk, physics);
    sw_zones_walk(walk, &physics->zones);
    sw_walk_array(walk, physics->orders);
    sw_walk_array(walk, physics->placed);
    sw_walk_scratch(walk, physics->parts);
    sw_walk_scratch(walk, physics->near_maps);
    if (walk->mode == SW_WALK_TAKE && !can_be_copied(physics)) {
        sw_physics_note_rests(physics);
        walk->size += arrlenu(physics->rests) * sizeof *physics->rests;
        forget_bodies(physics);
        return;
    }
    sw_walk_array(walk, physics->rests);
    walk_bodies(walk, physics);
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
    sw_joints_read_back(physics, &events);
    sw_physics_report_contacts(physics, &events);
}

void sw_physics_step(SwWorld *world)
{
    SwPhysics *physics = world->physics;
    if (!physics) return;
    physics->step++;
    if (sw_object_is_paused(world, NULL)) return;
    bool has_softs = sw_softs_are_in_use(physics->softs);
    if (physics->has_seen_rigidbody)
        prepare_engine(physics);
    else if (has_softs)
        sw_zones_find_bodies(physics);
    if (has_softs) sw_softs_step(physics->softs, physics->step);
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

double sw_physics_leeway(SwWorld *world, SwObject *collider)
{
    if (!dynamic_rigidbody_of(world, collider)) return 0;
    return SW_B2_SLOP / 2 * sw_project_settings(world->project)->pixels_per_meter;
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
