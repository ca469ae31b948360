#include "runtime/render/debug_view.h"

#include "core/base/containers.h"
#include "runtime/render/joint_overlay.h"
#include "runtime/render/shape_overlay.h"
#include "runtime/render/soft_overlay.h"
#include "runtime/world/smoothing.h"

/* Points. */
static const double LINE = 1.5, HALO = 1.5, ONE_WAY_LINE = 4, CONTACT_DOT = 2.5, NORMAL = 10,
                    SIGHT_MARGIN = 8;
static const double FILL_OPACITY = 0.3, AREA_FILL_OPACITY = 0.16;

typedef struct {
    SwOverlay *overlay;
    const SwView *view;
    SwWorld *world;
    SwBounds sight;
} Scene;

SwColor sw_role_color(SwRole role)
{
    static const SwColor COLORS[SW_ROLE_COUNT] = {
        [SW_ROLE_STATIC] = {0x57, 0xe3, 0x89, 255},
        [SW_ROLE_KINEMATIC] = {0xf8, 0xf0, 0x5c, 255},
        [SW_ROLE_DYNAMIC] = {0x4d, 0x94, 0xff, 255},
        [SW_ROLE_ASLEEP] = {0xa4, 0xab, 0xb8, 255},
        [SW_ROLE_CHARACTER] = {0xff, 0x7a, 0xc6, 255},
        [SW_ROLE_TRIGGER] = {0xff, 0xa2, 0x38, 255},
        [SW_ROLE_ZONE] = {0xb4, 0x82, 0xff, 255},
    };
    return COLORS[role];
}

/* Keeps a line readable on any picture. */
static SwColor halo(void) { return sw_color_faded(SW_COLOR_HALO, 0.4); }

/* Without it nobody could see that a ball rolls. */
static void draw_spoke(Scene *scene, SwObject *collider, const SwShape *circle, SwColor color)
{
    SwVec2 centre = circle->piece.corners[0].point;
    SwVec2 way = sw_vec2_unit(sw_object_drawn_transform(scene->world, collider)->x_axis);
    SwVec2 rim = sw_vec2_along(centre, way, circle->piece.radius);
    sw_overlay_line(scene->overlay, sw_view_from_world(scene->view, centre),
                    sw_view_from_world(scene->view, rim), LINE, color);
}

static void draw_collider(Scene *scene, SwObject *collider, SwRole role)
{
    SwShape shape = sw_collider_drawn_shape(scene->world, collider);
    if (!sw_bounds_meet(shape.bounds, scene->sight)) return;
    const SwCollider *rows = &collider->props.collider;
    SwColor color = shape.flaw ? SW_COLOR_BROKEN : sw_role_color(role);
    SwColor fill = sw_color_faded(color, rows->trigger ? AREA_FILL_OPACITY : FILL_OPACITY);
    if (collider->props.kind == SW_SOFTBODY && !shape.flaw) {
        sw_overlay_soft_body(scene->overlay, scene->view, scene->world, collider, color, fill);
        return;
    }
    sw_overlay_shape(scene->overlay, scene->view, &shape, SW_FILLED, fill);
    sw_overlay_shape(scene->overlay, scene->view, &shape, LINE + HALO, halo());
    sw_overlay_shape(scene->overlay, scene->view, &shape, LINE, color);
    bool can_roll = role == SW_ROLE_DYNAMIC || role == SW_ROLE_ASLEEP || role == SW_ROLE_KINEMATIC;
    if (can_roll && rows->shape == SW_SHAPE_CIRCLE && !shape.flaw)
        draw_spoke(scene, collider, &shape, color);
}

static void draw_tiles(Scene *scene, SwObject *map)
{
    SwTileEdge *edges = sw_tile_edges_in_view(scene->world, map, scene->view);
    for (int i = 0; i < arrcount(edges); i++)
        sw_overlay_line(scene->overlay, edges[i].from, edges[i].to, LINE + HALO, halo());
    for (int i = 0; i < arrcount(edges); i++) {
        const SwTileEdge *edge = &edges[i];
        sw_overlay_line(scene->overlay, edge->from, edge->to,
                        edge->tile->one_way && edge->blocks ? ONE_WAY_LINE : LINE,
                        sw_role_color(edge->tile->trigger ? SW_ROLE_TRIGGER : SW_ROLE_STATIC));
    }
    arrfree(edges);
}

static void draw_shape(void *scene, SwObject *object, SwRole role)
{
    if (object->props.kind == SW_TILEMAP)
        draw_tiles(scene, object);
    else
        draw_collider(scene, object, role);
}

static void draw_joint(void *user, SwObject *joint)
{
    Scene *scene = user;
    sw_overlay_joint(scene->overlay, scene->view, scene->world, joint, SW_JOINT_QUIET);
}

/* The point goes along with its collider and does not turn with it: a ball rolls over it. */
static void draw_contact(void *user, SwObject *collider, SwVec2 point, SwVec2 normal)
{
    Scene *scene = user;
    SwVec2 lag = sw_vec2_sub(sw_object_drawn_transform(scene->world, collider)->origin,
                             sw_object_transform(scene->world, collider)->origin);
    SwVec2 place = sw_view_from_world(scene->view, sw_vec2_add(point, lag));
    sw_overlay_line(scene->overlay, place, sw_vec2_along(place, normal, NORMAL), LINE,
                    SW_COLOR_CONTACT);
    sw_overlay_circle(scene->overlay, place, CONTACT_DOT, SW_FILLED, SW_COLOR_CONTACT);
}

SwCensus sw_debug_view_draw(SwOverlay *overlay, const SwView *view, SwWorld *world)
{
    Scene scene = {overlay, view, world,
                   sw_bounds_grown(sw_view_bounds(view), SIGHT_MARGIN / view->zoom)};
    /* Two walks, so that no shape lies over a joint. */
    sw_physics_census(world, &(SwCensusVisitor){.shape = draw_shape, .user = &scene});
    SwCensus census = sw_physics_census(
        world, &(SwCensusVisitor){.joint = draw_joint, .contact = draw_contact, .user = &scene});
    sw_overlay_recorded_rays(overlay, view, world);
    for (int i = 0; i < sw_ray_objects_count(world); i++) {
        SwObject *ray = sw_ray_objects_at(world, i);
        if (!ray || !ray->is_active) continue;
        SwRaySight sight = sw_ray_drawn_sight(world, ray);
        sw_overlay_ray(overlay, view, sight.from, sight.has_hit ? sight.hit.point : sight.end,
                       sight.has_hit, 1);
    }
    return census;
}
