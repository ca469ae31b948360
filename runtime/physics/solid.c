/* Solid colliders as shapes of the engine's bodies. */
#include "runtime/physics/state.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "core/project/material.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/pairs.h"
#include "runtime/physics/pieces.h"
#include "runtime/world/triggers.h"

/* px by which a collider may lie off its shapes. Making them anew loses what the solver has learnt
 * about their contacts, which rounding alone must not cause. */
static const double PLACE_TOLERANCE = 0.05;

static void tell_is_dynamic(SwPhysics *physics, const SwSolid *solid, bool is_dynamic)
{
    SwObject *collider = sw_world_object(physics->world, solid->collider);
    if (collider) sw_collisions_set_dynamic(physics->world, collider, is_dynamic);
}

void sw_solid_tell_motion(SwPhysics *physics, const SwSolid *solid)
{
    bool is_dynamic = solid->body->motion == SW_MOTION_DYNAMIC;
    tell_is_dynamic(physics, solid, is_dynamic);
    if (is_dynamic) arrput(physics->placed, solid->body->owner);
}

static void free_shapes(SwPhysics *physics, SwSolid *solid)
{
    for (int i = arrcount(solid->shapes) - 1; i >= 0; i--)
        sw_b2_shape_free(physics->engine, solid->shapes[i]);
    arrclear(solid->shapes);
}

void sw_solid_free(SwPhysics *physics, SwSolid *solid)
{
    SwBody *body = solid->body;
    int index = arrcount(body->solids) - 1;
    while (body->solids[index] != solid) index--;
    arrdel(body->solids, index);
    if (body->motion == SW_MOTION_DYNAMIC) {
        tell_is_dynamic(physics, solid, false);
        sw_physics_mark(physics, body->owner, SW_STALE_MASS);
    }
    free_shapes(physics, solid);
    sw_physics_slot(physics, solid->collider)->solid = NULL;
    arrfree(solid->shapes);
    free(solid);
}

static bool is_lone(const SwBody *body)
{
    return sw_object_id_equal(body->rigidbody, SW_NO_OBJECT);
}

void sw_solid_drop(SwPhysics *physics, SwObjectId collider)
{
    SwSolid *solid = sw_physics_slot(physics, collider)->solid;
    if (!solid) return;
    SwBody *body = solid->body;
    sw_solid_free(physics, solid);
    if (is_lone(body)) sw_body_free(physics, body);
}

SwBody *sw_body_above(SwPhysics *physics, const SwObject *object)
{
    for (; object; object = sw_object_parent(physics->world, object)) {
        SwBody *body = sw_physics_slot(physics, object->id)->body;
        if (body && !is_lone(body)) return body;
    }
    return NULL;
}

static SwSolid *solid_for(SwPhysics *physics, SwObject *collider)
{
    SwBody *body = sw_body_above(physics, collider);
    SwSolid *solid = sw_physics_slot(physics, collider->id)->solid;
    if (solid && (body ? solid->body == body : is_lone(solid->body))) return solid;

    sw_solid_drop(physics, collider->id);
    solid = sw_alloc(sizeof *solid);
    solid->collider = collider->id;
    solid->body = body ? body : sw_body_new(physics, collider, NULL);
    arrput(solid->body->solids, solid);
    sw_physics_slot(physics, collider->id)->solid = solid;
    sw_solid_tell_motion(physics, solid);
    return solid;
}

static SwTransform transform_in_body(SwPhysics *physics, const SwSolid *solid)
{
    SwWorld *world = physics->world;
    SwPose pose = sw_object_pose(world, sw_world_object(world, solid->body->owner));
    return sw_object_transform_in(world, sw_world_object(world, solid->collider), pose);
}

static double distance(SwVec2 a, SwVec2 b) { return sw_vec2_length(sw_vec2_sub(a, b)); }

bool sw_shapes_are_in_place(const SwTransform *made, const SwTransform *now, double extent)
{
    double stretch = distance(now->x_axis, made->x_axis) + distance(now->y_axis, made->y_axis);
    return distance(now->origin, made->origin) + stretch * extent <= PLACE_TOLERANCE;
}

bool sw_solid_is_in_place(SwPhysics *physics, const SwSolid *solid)
{
    SwTransform now = transform_in_body(physics, solid);
    return sw_shapes_are_in_place(&solid->transform, &now, solid->extent);
}

/* In its own axes, so that it holds for a collider that grows from nothing. */
static double extent_of(SwWorld *world, SwObject *collider)
{
    SwShape shape;
    sw_collider_shape_under(world, collider, &SW_TRANSFORM_IDENTITY, &shape);
    if (sw_bounds_is_empty(shape.bounds)) return 0;
    return sw_fmax(sw_vec2_length(shape.bounds.min), sw_vec2_length(shape.bounds.max));
}

static void make_shapes(SwPhysics *physics, SwSolid *solid, const SwCollider *rows,
                        const SwShape *shape)
{
    SwMaterial material = sw_collider_material(physics->world->project, rows);
    SwB2ShapeDef def = {
        .user = sw_physics_pack_id(solid->collider),
        .category = sw_layer_bit(rows->layer),
        .mask = rows->collides_with,
        .friction = material.friction,
        .restitution = material.bounciness,
        .belt_speed = rows->belt_speed / physics->pixels_per_meter,
        .is_one_way = rows->one_way,
    };
    arrclear(physics->parts);
    sw_shape_engine_parts(shape, physics->pixels_per_meter,
                          solid->body->motion == SW_MOTION_DYNAMIC, &physics->parts);
    for (int i = 0; i < arrcount(physics->parts); i++) {
        SwB2ShapeId id =
            sw_b2_shape_new(physics->engine, solid->body->id, &def, &physics->parts[i]);
        if (id.generation) arrput(solid->shapes, id);
    }
}

void sw_solid_refresh(SwPhysics *physics, SwObject *collider)
{
    const SwCollider *rows = &collider->props.collider;
    if (!collider->is_active || sw_collider_is_trigger(physics->world, collider)) {
        sw_solid_drop(physics, collider->id);
        return;
    }
    SwSolid *solid = solid_for(physics, collider);
    solid->transform = transform_in_body(physics, solid);
    solid->extent = extent_of(physics->world, collider);
    SwShape shape;
    sw_collider_shape_under(physics->world, collider, &solid->transform, &shape);
    free_shapes(physics, solid);
    make_shapes(physics, solid, rows, &shape);

    solid->moments = sw_shape_moments(&shape);
    sw_physics_mark(physics, solid->body->owner, SW_STALE_MASS);
}
