/* Between the engine's contacts and the rules that both modes share. */
#include "runtime/physics/state.h"

#include "runtime/collision/collisions.h"
#include "runtime/collision/pairs.h"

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
    SwPhysics *physics = context;
    SwWorld *world = physics->world;
    if (sw_collider_ignores_one_way(world, collider_of(physics, meeting->other))) return false;
    /* Deciding again would lift a body that has nearly jumped through onto the top. */
    if (!meeting->is_new) return true;

    double travelled = fmax(meeting->approach, 0) * world->step_length;
    bool was_inside = meeting->depth > ARRIVAL_DEPTH + travelled;
    SwOneWay one_way;
    if (!find_one_way(physics, meeting, &one_way)) return true;
    /* The engine's normals are floats, and the angle is inclusive. */
    one_way.least_cos -= 1e-5;
    return !was_inside && sw_one_way_blocks(&one_way, meeting->normal);
}

/* The engine asks nothing about a body that sleeps on a platform. */
static void wake_if_dropping(SwPhysics *physics, uint64_t user)
{
    SwObject *collider = collider_of(physics, user);
    if (sw_collider_ignores_one_way(physics->world, collider))
        sw_b2_body_wake(physics->engine, sw_physics_slot(physics, collider->id)->solid->body->id);
}

void sw_physics_report_contacts(SwPhysics *physics, const SwB2Events *events)
{
    for (int i = 0; i < events->contact_count; i++) {
        const SwB2Contact *contact = &events->contacts[i];
        SwTouch touch = {contact->normal, sw_vec2_scale(contact->point, physics->pixels_per_meter),
                         contact->impulse * physics->pixels_per_meter};
        sw_collisions_report_contact(physics->world, sw_physics_unpack_id(contact->first),
                                     sw_physics_unpack_id(contact->second), touch);
        if (!contact->has_one_way) continue;
        wake_if_dropping(physics, contact->first);
        wake_if_dropping(physics, contact->second);
    }
}
