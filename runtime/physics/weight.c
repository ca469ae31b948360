/* What a rigidbody weighs. It is worked out from the objects, so that a graph gets the answer that
 * the engine will. */
#include "core/project/material.h"
#include "runtime/collision/collisions.h"
#include "runtime/physics/state.h"
#include "runtime/world/triggers.h"

/* kg, for a dynamic body that neither its row nor its colliders give any. */
static const double DEFAULT_MASS = 1;

typedef struct {
    SwWorld *world;
    const SwBody *body; /* NULL until the engine has it. */
    SwPose pose;
    SwMoments weighed; /* By density, in kg for each square metre. */
    SwMoments plain;
} Scales;

/* In the body's axes. */
static SwMoments moments_of(const Scales *scales, SwObject *collider)
{
    SwWorld *world = scales->world;
    const SwPhysicsSlot *slot =
        world->physics ? sw_physics_slot(world->physics, collider->id) : NULL;
    if (slot && slot->solid && !slot->stale && slot->solid->body == scales->body)
        return slot->solid->moments;
    SwTransform transform = sw_object_transform_in(world, collider, scales->pose);
    SwShape shape;
    sw_collider_shape_under(world, collider, &transform, &shape);
    return sw_shape_moments(&shape);
}

/* With all under it that has no rigidbody of its own. */
static void add_to_scales(Scales *scales, SwObject *object)
{
    SwWorld *world = scales->world;
    const SwCollider *rows = &object->props.collider;
    if (object->props.kind == SW_COLLIDER && !sw_collider_is_trigger(world, object)) {
        SwMoments moments = moments_of(scales, object);
        sw_moments_add(
            &scales->weighed, moments,
            rows->shape == SW_SHAPE_LINE ? 0 : sw_collider_material(world->project, rows).density);
        sw_moments_add(&scales->plain, moments, 1);
    }
    for (SwObject *child = sw_object_first_child(world, object); child;
         child = sw_object_next_sibling(world, child))
        if (child->is_active && !sw_object_own_rigidbody(world, child))
            add_to_scales(scales, child);
}

/* The shape stays as it is, and turns about the point that the rows give. */
static void move_center(SwWeight *weight, const SwRigidbody *rows, const SwTransform *to_body)
{
    SwTransform to_owner;
    SwVec2 given = {0, 0};
    if (sw_transform_invert(to_body, &to_owner))
        given = sw_transform_point(&to_owner, weight->center);
    if (!isnan(rows->center_x)) given.x = rows->center_x;
    if (!isnan(rows->center_y)) given.y = rows->center_y;
    SwVec2 center = sw_transform_point(to_body, given), shift = sw_vec2_sub(center, weight->center);
    weight->inertia += weight->mass * sw_vec2_dot(shift, shift);
    weight->center = center;
}

SwWeight sw_rigidbody_own_weight(SwWorld *world, SwObject *rigidbody)
{
    const SwRigidbody *rows = &rigidbody->props.rigidbody;
    SwObject *owner = sw_object_owner(world, rigidbody);
    const SwBody *body = world->physics ? sw_physics_slot(world->physics, owner->id)->body : NULL;
    Scales scales = {world, body, sw_object_pose(world, owner)};
    add_to_scales(&scales, owner);

    double meter = sw_project_settings(world->project)->pixels_per_meter;
    double by_density = scales.weighed.area / (meter * meter);
    double kilograms = rows->mass > 0 ? rows->mass : by_density > 0 ? by_density : DEFAULT_MASS;
    SwWeight weight =
        sw_moments_weight(by_density > 0 ? scales.weighed : scales.plain, kilograms, meter);
    if (!isnan(rows->center_x) || !isnan(rows->center_y)) {
        SwTransform to_body = sw_object_transform_in(world, owner, scales.pose);
        move_center(&weight, rows, &to_body);
    }
    if (rows->inertia > 0) weight.inertia = rows->inertia;

    SwB2Mass taken = sw_b2_mass_in_range(sw_weight_for_engine(weight, meter));
    return (SwWeight){taken.mass, taken.inertia * meter * meter,
                      sw_vec2_scale(taken.centre, meter)};
}

SwWeight sw_rigidbody_weight(SwWorld *world, SwObject *rigidbody)
{
    SwWeight weight = sw_rigidbody_own_weight(world, rigidbody);
    SwPose pose = sw_object_pose(world, sw_object_owner(world, rigidbody));
    SwTransform to_world = sw_transform_make(pose.position, pose.heading, (SwVec2){1, 1});
    weight.center = sw_transform_point(&to_world, weight.center);
    return weight;
}
