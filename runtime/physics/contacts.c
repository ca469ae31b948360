/* Between the engine's contacts and the rules that both modes share. */
#include "runtime/physics/state.h"

#include "core/base/extremes.h"
#include "core/base/fetch.h"
#include "runtime/collision/characters.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/pair_fetch.h"
#include "runtime/collision/pair_rules.h"
#include "runtime/collision/pairs.h"
#include "runtime/physics/soft/state.h"
#include "runtime/world/game_time.h"

/* m. The engine lets a shape that arrives sink in by up to three slops before it stops it. */
static const double ARRIVAL_DEPTH = 4 * SW_B2_SLOP;

static SwObject *collider_of(SwPhysics *physics, uint64_t user)
{
    return sw_world_object(physics->world, sw_physics_unpack_id(user));
}

static bool find_one_way(SwPhysics *physics, const SwB2Meeting *meeting, SwOneWay *one_way)
{
    SwObject *object = collider_of(physics, meeting->one_way);
    if (object->props.kind != SW_TILEMAP)
        return sw_collider_one_way(physics->world, object, one_way);
    return sw_cell_one_way(physics->world, object, (int32_t)meeting->part,
                           (int32_t)(meeting->part >> 32), one_way);
}

bool sw_physics_one_way_blocks(void *context, const SwB2Meeting *meeting)
{
    SwPhysics *physics = ((SwWorld *)context)->physics;
    SwWorld *world = physics->world;
    if (sw_collider_ignores_one_way(world, collider_of(physics, meeting->other))) return false;
    /* Deciding again would lift a body that has nearly jumped through onto the top. */
    if (!meeting->is_new) return true;

    double travelled = sw_fmax(meeting->approach, 0) * sw_object_dt(world, NULL);
    bool was_inside = meeting->depth > ARRIVAL_DEPTH + travelled;
    SwOneWay one_way;
    if (!find_one_way(physics, meeting, &one_way)) return true;
    /* The engine's normals are floats, and the angle is inclusive. */
    one_way.least_cos -= 1e-5;
    return !was_inside && sw_one_way_blocks(&one_way, meeting->normal);
}

bool sw_physics_find_rule(void *context, uint64_t first, uint64_t second, SwB2Rule *rule)
{
    SwPhysics *physics = ((SwWorld *)context)->physics;
    SwObject *a = collider_of(physics, first), *b = collider_of(physics, second);
    /* A rider is placed only after the step, so it would stand in its floor's way. */
    SwPairRule found = {.ignore = true, .give_a = 1, .give_b = 1};
    if (!sw_colliders_are_rider_and_body(physics->world, a, b) &&
        !sw_pair_rule_between(physics->world, a, b, &found))
        return false;
    *rule =
        (SwB2Rule){found.ignore, found.friction, found.bounciness, {found.give_a, found.give_b}};
    return true;
}

void sw_physics_wake_collider(SwWorld *world, const SwObject *collider)
{
    SwPhysics *physics = world->physics;
    SwSoft *soft = physics ? sw_softs_find(physics->softs, collider->id) : NULL;
    if (soft) sw_softs_wake(physics->softs, soft);
    if (!physics || !physics->engine) return;
    const SwSolid *solid = sw_physics_slot(physics, collider->id)->solid;
    if (solid) sw_b2_body_wake(physics->engine, solid->body->id);
}

void sw_physics_report_contacts(SwPhysics *physics, const SwB2Events *events)
{
    if (!events->keeps_resting) sw_collisions_forget_resting(physics->world);
    for (int i = 0; i < events->contact_count; i++) {
        const SwB2Contact *contact = &events->contacts[i];
        if (i + SW_FETCH_AHEAD < events->contact_count)
            sw_pairs_fetch(physics->world, sw_physics_unpack_id(contact[SW_FETCH_AHEAD].first),
                           sw_physics_unpack_id(contact[SW_FETCH_AHEAD].second));
        SwTouch touch = {contact->normal, sw_vec2_scale(contact->point, physics->pixels_per_meter),
                         contact->impulse * physics->pixels_per_meter};
        SwObjectId first = sw_physics_unpack_id(contact->first);
        SwObjectId second = sw_physics_unpack_id(contact->second);
        if (contact->is_resting)
            sw_collisions_report_resting(physics->world, first, second, touch);
        else
            sw_collisions_report_contact(physics->world, first, second, touch);
    }
}
