#include "runtime/physics/state.h"

#include "core/base/containers.h"
#include "runtime/collision/collider_prefetch.h"
#include "runtime/collision/collisions.h"
#include "runtime/physics/buoyancy.h"
#include "runtime/physics/soft/state.h"
#include "runtime/world/prefetch.h"

static const SwZone NOTHING_SET = {NAN, NAN, NAN, NAN, NAN};

void sw_zones_walk(SwWalk *walk, SwZones *zones)
{
    sw_zone_order_walk(walk, &zones->order);
    sw_walk_array(walk, zones->inside);
    sw_walk_array(walk, zones->softs_inside);
    sw_walk_scratch(walk, zones->near);
}

/* A body's triggers, which may reach far beyond it, count only if it has nothing else. */
static SwBody *dynamic_body_of(SwPhysics *physics, const SwObject *collider)
{
    const SwSolid *solid = sw_physics_slot(physics, collider->id)->solid;
    SwBody *body = solid ? solid->body : sw_body_above(physics, collider);
    if (!body || body->motion != SW_MOTION_DYNAMIC) return NULL;
    return solid || !arrcount(body->solids) ? body : NULL;
}

/* `id` is a body's owner or a soft body, and `inside` the list for its kind. */
static void enter(SwZoneEffect *effect, SwObjectId **inside, SwObjectId id, const SwZone *zone)
{
    if (!effect->is_inside) {
        *effect = (SwZoneEffect){true, NOTHING_SET, NOTHING_SET};
        arrput(*inside, id);
    }
    SwZone *found = &effect->found;
    found->gravity_x = sw_zone_or(found->gravity_x, zone->gravity_x);
    found->gravity_y = sw_zone_or(found->gravity_y, zone->gravity_y);
    found->linear_damping = sw_zone_or(found->linear_damping, zone->linear_damping);
    found->angular_damping = sw_zone_or(found->angular_damping, zone->angular_damping);
    found->density = sw_zone_or(found->density, zone->density);
}

static void displace(SwWorld *world, SwZoneEffect *effect, SwObject *collider, SwObject *area,
                     double density)
{
    SwShape liquid = *sw_collider_shape(world, area);
    sw_moments_add(&effect->displaced,
                   sw_shape_immersed(sw_collider_shape(world, collider), &liquid), density);
}

static void search_area(SwPhysics *physics, SwObject *area, const SwZone *zone)
{
    SwWorld *world = physics->world;
    if (area->props.kind != SW_COLLIDER || !area->is_active) return;
    SwZones *zones = &physics->zones;
    arrclear(zones->near);
    sw_collisions_within(world, sw_collider_shape(world, area)->bounds, &zones->near);
    for (int i = 0; i < arrcount(zones->near); i++) {
        if (sw_object_id_equal(zones->near[i], area->id)) continue;
        SwObject *collider = sw_world_object(world, zones->near[i]);
        SwSoft *soft = sw_softs_find(physics->softs, collider->id);
        SwBody *body =
            collider->props.kind == SW_COLLIDER ? dynamic_body_of(physics, collider) : NULL;
        if ((!body && !soft) || sw_colliders_overlap(world, area, collider) != SW_MEETS ||
            (body && body == sw_body_above(physics, area)))
            continue;
        SwZoneEffect *effect = body ? &body->zone_effect : &soft->zone_effect;
        enter(effect, body ? &zones->inside : &zones->softs_inside,
              body ? body->owner : soft->object, zone);
        if (zone->density > 0) displace(world, effect, collider, area, zone->density);
    }
}

static void search_zone(SwPhysics *physics, const SwObject *zone)
{
    SwWorld *world = physics->world;
    SwObject *holder = sw_object_parent(world, zone);
    if (!holder || !zone->is_active) return;
    search_area(physics, holder, &zone->props.zone);
    for (SwObject *child = sw_object_first_child(world, holder); child;
         child = sw_object_next_sibling(world, child))
        search_area(physics, child, &zone->props.zone);
}

static bool are_same(double a, double b) { return a == b || (isnan(a) && isnan(b)); }

static bool zones_agree(const SwZone *a, const SwZone *b)
{
    return are_same(a->gravity_x, b->gravity_x) && are_same(a->gravity_y, b->gravity_y) &&
           are_same(a->linear_damping, b->linear_damping) &&
           are_same(a->angular_damping, b->angular_damping) && are_same(a->density, b->density);
}

static SwBody *body_inside(SwPhysics *physics, int index)
{
    return sw_physics_slot(physics, physics->zones.inside[index])->body;
}

/* False, for one that is no longer in any, or is gone and NULL. */
static bool begin_effect(SwZoneEffect *effect)
{
    if (!effect || !effect->is_inside) return false;
    *effect = (SwZoneEffect){true, effect->in_force, NOTHING_SET};
    return true;
}

/* Returns whether anything is different now. */
static bool end_effect(SwZoneEffect *effect)
{
    bool has_changed = !zones_agree(&effect->found, &effect->in_force);
    effect->in_force = effect->found;
    if (zones_agree(&effect->found, &NOTHING_SET)) *effect = (SwZoneEffect){0};
    return has_changed;
}

static void begin_search(SwPhysics *physics)
{
    for (int i = arrcount(physics->zones.softs_inside) - 1; i >= 0; i--) {
        SwSoft *soft = sw_softs_find(physics->softs, physics->zones.softs_inside[i]);
        if (!begin_effect(soft ? &soft->zone_effect : NULL))
            arrdelswap(physics->zones.softs_inside, i);
    }
    for (int i = arrcount(physics->zones.inside) - 1; i >= 0; i--) {
        SwBody *body = body_inside(physics, i);
        if (!begin_effect(body ? &body->zone_effect : NULL)) arrdelswap(physics->zones.inside, i);
    }
}

static void end_search(SwPhysics *physics)
{
    for (int i = 0; i < arrcount(physics->zones.softs_inside); i++) {
        SwSoft *soft = sw_softs_find(physics->softs, physics->zones.softs_inside[i]);
        if (end_effect(&soft->zone_effect)) sw_softs_wake(physics->softs, soft);
    }
    for (int i = arrcount(physics->zones.inside) - 1; i >= 0; i--) {
        SwBody *body = body_inside(physics, i);
        bool has_changed = end_effect(&body->zone_effect);
        if (!body->zone_effect.is_inside) arrdelswap(physics->zones.inside, i);
        if (has_changed && body->motion == SW_MOTION_DYNAMIC) sw_body_apply_rows(physics, body);
    }
}

/* Each stage reads what the one before it asked for in an earlier call. */
static SW_FETCHES void prefetch_after(SwWorld *world, const SwRankedZone *ranked, int index)
{
    enum { NEAREST = 2, NEAR = 4, MIDDLE = 6, FAR = 8 };
    if (arrcount(ranked) < SW_PREFETCH_FROM || index + FAR >= arrcount(ranked)) return;
    const SwObject *zone = ranked[index + FAR].zone;
    sw_fetch(zone, offsetof(SwObject, props.zone) + sizeof(SwZone));
    sw_prefetch_links(world, ranked[index + MIDDLE].zone->parent);
    sw_prefetch_links(world, sw_world_slots(world)[ranked[index + NEAR].zone->parent].first_child);
    sw_collider_prefetch(world,
                         sw_world_slots(world)[ranked[index + NEAREST].zone->parent].first_child);
}

void sw_zones_find_bodies(SwPhysics *physics)
{
    begin_search(physics);
    const SwRankedZone *ranked = sw_zones_in_order(physics);
    for (int i = 0; i < arrcount(ranked); i++) {
        prefetch_after(physics->world, ranked, i);
        search_zone(physics, ranked[i].zone);
    }
    end_search(physics);
}

static bool sets_gravity(const SwZone *zone)
{
    return !isnan(zone->gravity_x) || !isnan(zone->gravity_y);
}

void sw_zone_effect_apply(const SwZoneEffect *effect, SwB2BodyDef *def)
{
    if (!effect->is_inside) return;
    if (sets_gravity(&effect->in_force)) def->gravity_scale = 0;
    def->linear_damping = sw_zone_or(effect->in_force.linear_damping, def->linear_damping);
    def->angular_damping = sw_zone_or(effect->in_force.angular_damping, def->angular_damping);
}

/* Against gravity, with the weight of the liquid that the body displaces and from its middle. */
static void lift(SwPhysics *physics, const SwBody *body, SwVec2 pull)
{
    SwMoments displaced = body->zone_effect.displaced;
    if (!(displaced.area > 0) || !sw_b2_body_is_awake(physics->engine, body->id)) return;
    double meters = 1 / physics->pixels_per_meter;
    SwVec2 force = sw_vec2_scale(pull, -displaced.area * meters * meters);
    SwVec2 middle = sw_vec2_scale(displaced.first, meters / displaced.area);
    SwVec2 arm = sw_vec2_sub(middle, sw_b2_body_center(physics->engine, body->id));
    sw_b2_body_add_force(physics->engine, body->id, force, sw_vec2_cross(arm, force));
}

void sw_zones_pull(SwPhysics *physics)
{
    for (int i = 0; i < arrcount(physics->zones.inside); i++) {
        const SwBody *body = body_inside(physics, i);
        const SwZone *zone = &body->zone_effect.in_force;
        SwVec2 outside = sw_world_gravity(physics->world);
        SwVec2 gravity = {sw_zone_or(zone->gravity_x, outside.x),
                          sw_zone_or(zone->gravity_y, outside.y)};
        double scale = sw_body_rows(physics, body)->gravity_scale / physics->pixels_per_meter;
        SwVec2 pull = sw_vec2_scale(gravity, scale);
        if (sets_gravity(zone)) sw_b2_body_pull(physics->engine, body->id, pull);
        lift(physics, body, pull);
    }
}
