#include "app/sceneview/symbol_sights.h"

#include "runtime/hud/hud.h"
#include "runtime/motion/followers.h"
#include "runtime/physics/joints.h"
#include "runtime/render/joint_overlay.h"
#include "runtime/world/smoothing.h"

static bool begins_layer(const SwObject *object)
{
    return object->props.on_screen || object->props.parallax_x != 1 ||
           object->props.parallax_y != 1;
}

static bool has_own_layer(SwWorld *world, const SwObject *object)
{
    for (; object; object = sw_object_parent(world, object))
        if (begins_layer(object)) return true;
    return false;
}

static SwBounds middles_of_bodies(SwWorld *world, SwObject *holder)
{
    SwHeldBodies held = sw_held_bodies(world, holder);
    SwBounds bounds = SW_BOUNDS_EMPTY;
    if (held.a) bounds = sw_bounds_with(bounds, sw_body_middle(world, held.a));
    if (held.b) bounds = sw_bounds_with(bounds, sw_body_middle(world, held.b));
    return bounds;
}

static SwBounds joint_bounds(SwWorld *world, SwObject *joint)
{
    const SwJoint *rows = &joint->props.joint;
    SwJointFigure figure = sw_joint_figure(world, joint, &(SwView){.zoom = 1});
    SwVec2 from = figure.anchors[0], to = figure.anchors[1];
    double sag = sw_vec2_length(sw_vec2_sub(to, from)) / 3;
    SwBounds bounds = sw_bounds_grown(sw_bounds_with((SwBounds){from, from}, to), sag);
    for (int i = 0; i < 2; i++) {
        bounds = sw_bounds_with(bounds, figure.middles[i]);
        if (rows->limit)
            bounds = sw_bounds_with(bounds,
                                    sw_joint_figure_limit(&figure, i ? rows->upper : rows->lower));
    }
    return bounds;
}

static SwBounds colliders_of(SwWorld *world, const SwObject *body)
{
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (SwObject *part = sw_object_first_child(world, body); part;
         part = sw_object_next_sibling(world, part))
        if (part->props.kind == SW_COLLIDER)
            bounds = sw_bounds_union(bounds, sw_collider_drawn_shape(world, part).bounds);
    return bounds;
}

static SwBounds path_bounds(SwWorld *world, SwObject *path)
{
    SwTransform to_world = sw_path_transform(world, path);
    const SwPathLine *line = sw_path_line(world, path);
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < arrcount(line->samples); i++)
        bounds = sw_bounds_with(bounds, sw_transform_point(&to_world, line->samples[i].point));
    return bounds;
}

/* Empty for one that has only its icon. The collision system finds the world's active colliders. */
static SwBounds symbol_bounds(SwSights *sights, SwWorld *world, SwObject *object)
{
    const SwProps *props = &object->props;
    switch (props->kind) {
    case SW_COLLIDER:
    case SW_SOFTBODY:
        if (object->is_active && !has_own_layer(world, object)) return SW_BOUNDS_EMPTY;
        return sw_collider_drawn_shape(world, object).bounds;
    case SW_JOINT:
        sw_sights_watch_bodies(sights, world, object, props->joint.body_a, props->joint.body_b);
        return joint_bounds(world, object);
    case SW_PAIR_RULE:
        sw_sights_watch_bodies(sights, world, object, props->pair_rule.body_a,
                               props->pair_rule.body_b);
        return middles_of_bodies(world, object);
    case SW_ZONE:
        sw_sights_watch(sights, world, object, sw_object_owner(world, object));
        return colliders_of(world, sw_object_owner(world, object));
    case SW_RAY:
        return sw_transform_bounds(
            sw_object_drawn_transform(world, object),
            sw_bounds_with((SwBounds){0}, (SwVec2){props->ray.end_x, props->ray.end_y}));
    case SW_PATH: return path_bounds(world, object);
    default: return SW_BOUNDS_EMPTY;
    }
}

/* A pair rule's line ends in the layers of its bodies. */
static bool spans_layers(SwWorld *world, SwObject *object)
{
    if (object->props.kind != SW_PAIR_RULE) return false;
    SwHeldBodies held = sw_held_bodies(world, object);
    return has_own_layer(world, held.a) || has_own_layer(world, held.b);
}

static SwSight measure(SwSights *sights, SwWorld *world, SwObject *object, void *user)
{
    /* Their symbols reach to other objects, which may lie in another layer. */
    const unsigned of_physics = 1U << SW_JOINT | 1U << SW_PAIR_RULE | 1U << SW_ZONE | 1U << SW_RAY;
    SwObjectKind kind = object->props.kind;
    if (kind == SW_CAMERA || (of_physics >> kind & 1 && has_own_layer(world, object)))
        return SW_SIGHT_ANYWHERE;
    SwBounds bounds = symbol_bounds(sights, world, object);
    if (spans_layers(world, object)) return SW_SIGHT_ANYWHERE;
    SwObject *owner = sw_object_owner(world, object);
    if (sw_props_lettering(&owner->props)) { /* The icon stands at a corner of the words. */
        if (object != owner && begins_layer(object)) return SW_SIGHT_ANYWHERE;
        sw_sights_watch(sights, world, object, owner);
        bounds =
            sw_bounds_union(bounds, sw_transform_bounds(sw_object_drawn_transform(world, owner),
                                                        sw_hud_part(world, owner)->box));
    }
    if (sw_bounds_is_empty(bounds) && !(of_physics >> kind & 1)) return (SwSight){0};
    return (SwSight){sw_bounds_with(bounds, sw_object_drawn_transform(world, object)->origin),
                     true};
}

const SwLens sw_symbol_lens = {~(1U << SW_SPRITE), measure};
