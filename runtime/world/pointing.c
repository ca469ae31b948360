/* Not from the draw list, which shakes and lies between steps: a click must repeat in a replay. */
#include "runtime/world/pointing.h"

#include "core/project/texture.h"
#include "core/properties/point.h"
#include "runtime/collision/collisions.h"
#include "runtime/hud/hud.h"
#include "runtime/render/layer.h"
#include "runtime/world/system.h"

/* What an object has from itself and all above it. */
typedef struct {
    double z, opacity;
    SwVec2 parallax;
    bool is_on_screen, is_hidden;
} Look;

static Look look_of(SwWorld *world, const SwObject *object)
{
    if (!object) return (Look){0, 1, {1, 1}};
    Look above = look_of(world, sw_object_parent(world, object));
    const SwProps *own = &object->props;
    return (Look){above.z + own->z,
                  above.opacity * own->opacity,
                  {above.parallax.x * own->parallax_x, above.parallax.y * own->parallax_y},
                  above.is_on_screen || own->on_screen,
                  above.is_hidden || !own->visible};
}

SwVec2 sw_object_pointer(SwWorld *world, const SwObject *object)
{
    Look look = look_of(world, object);
    if (look.is_on_screen) return world->input.pointer;
    SwLayer layer = sw_parallax_layer(sw_world_home(world), sw_world_shot(world), look.parallax);
    return sw_vec2_scale(sw_vec2_sub(sw_world_pointer(world), layer.shift), 1 / layer.scale);
}

static SwObject *ancestor_at(SwWorld *world, SwObject *object, int depth)
{
    for (int at = sw_object_depth(world, object); at > depth; at--)
        object = sw_object_parent(world, object);
    return object;
}

/* Among objects of one z. */
static bool is_walked_before(SwWorld *world, SwObject *a, SwObject *b)
{
    SwObject *side_a = ancestor_at(world, a, sw_object_depth(world, b));
    SwObject *side_b = ancestor_at(world, b, sw_object_depth(world, a));
    while (side_a->parent != side_b->parent) {
        side_a = sw_object_parent(world, side_a);
        side_b = sw_object_parent(world, side_b);
    }
    const SwObject *parent = sw_object_parent(world, side_a);
    double y_a = sw_object_transform(world, side_a)->origin.y;
    double y_b = sw_object_transform(world, side_b)->origin.y;
    if (parent && parent->props.y_sort && y_a != y_b) return y_a < y_b;
    return sw_object_comes_before(world, a, b);
}

bool sw_object_is_drawn_before(SwWorld *world, SwObject *a, SwObject *b)
{
    Look look_a = look_of(world, a), look_b = look_of(world, b);
    if (look_a.is_on_screen != look_b.is_on_screen) return look_b.is_on_screen;
    if (look_a.z != look_b.z) return look_a.z < look_b.z;
    return a != b && is_walked_before(world, a, b);
}

/* In its own axes. Empty for a kind that has no rectangle. */
static SwBounds rectangle_of(SwWorld *world, SwObject *object)
{
    const SwHudPart *part = sw_hud_part(world, object);
    if (part) return part->box;
    if (object->props.kind != SW_SPRITE) return SW_BOUNDS_EMPTY;
    const SwSprite *sprite = &object->props.sprite;
    SwBounds bounds = sw_sprite_bounds(world->project, sprite);
    SwVec2 reach = {sprite->repeat_x ? INFINITY : 0, sprite->repeat_y ? INFINITY : 0};
    return (SwBounds){sw_vec2_sub(bounds.min, reach), sw_vec2_add(bounds.max, reach)};
}

bool sw_object_is_at(SwWorld *world, SwObject *part, SwVec2 point)
{
    if (!part->is_active || part->props.kind == SW_BEHAVIOR) return false;
    Look look = look_of(world, part);
    if (look.is_hidden) return false;
    if (sw_kind_collides(part->props.kind))
        return sw_shape_contains(sw_collider_shape(world, part), point);
    SwVec2 local;
    return look.opacity > 0 && sw_object_point_from_world(world, part, point, &local) &&
           sw_bounds_contain(rectangle_of(world, part), (SwBounds){local, local});
}

static bool is_under_pointer(SwWorld *world, SwObject *part)
{
    return sw_object_is_at(world, part, sw_object_pointer(world, part));
}

static bool is_covered(SwWorld *world, SwObject *part)
{
    SwObject *front = sw_hud_under_pointer(world);
    return front && sw_object_is_drawn_before(world, part, front);
}

SwObject *sw_object_pointed_part(SwWorld *world, SwObject *object)
{
    if (!world->input.has_pointer) return NULL;
    SwObject *top = is_under_pointer(world, object) ? object : NULL;
    for (SwObject *child = sw_object_first_child(world, object); child;
         child = sw_object_next_sibling(world, child))
        if (child->props.kind != SW_BUTTON && is_under_pointer(world, child) &&
            (!top || sw_object_is_drawn_before(world, top, child)))
            top = child;
    return top && !is_covered(world, top) ? top : NULL;
}
