#include "app/sceneview/collision_symbols.h"

#include "app/sceneview/body_symbols.h"
#include "app/sceneview/one_way_side.h"
#include "app/sceneview/symbols.h"
#include "core/base/containers.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/ray_record.h"
#include "runtime/collision/tile_edges.h"
#include "runtime/render/joint_overlay.h"

/* Points. */
static const double LINE = 1.5, SELECTED_LINE = 2, ONE_WAY_LINE = 5, HALO = 1.5;
static const double SELECTED_FAN = 56, QUIET_FAN = 22, LEAST_FAN = 8, FAN_LINE = 1.25,
                    LABEL_GAP = 6;
static const double ARROW_TAIL = 44, ARROW_TIP = 13, ARROW_BARB = 6, HIT_DOT = 3;

/* With more cells in view, a tilemap's outlines would be a blur that takes over a frame to find. */
static const double MOST_OUTLINED_CELLS = 20000;

static SwColor dimmed(SwColor color) { return sw_color_greyed(color, 1.0 / 3); }

static SwColor color_of(const SwObject *collider, const SwShape *shape)
{
    SwColor color = collider->props.collider.trigger ? SW_COLOR_TRIGGER : SW_COLOR_SOLID;
    if (shape->flaw) color = SW_COLOR_BROKEN;
    return collider->is_active ? color : dimmed(color);
}

static void draw_shape(const SwView *view, SwOverlay *overlay, const SwShape *shape, double width,
                       SwColor color)
{
    for (int r = 0; r < sw_shape_run_count(shape); r++) {
        SwShapeRun run = sw_shape_run(shape, r);
        if (!run.count) continue;
        SwVec2 last = sw_view_from_world(view, sw_shape_run_point(shape, r, run.count - 1));
        for (int i = 0; i < run.count; i++) {
            SwVec2 next = sw_view_from_world(view, sw_shape_run_point(shape, r, i));
            if (run.radius > 0) {
                sw_overlay_capsule(overlay, last, next, run.radius * view->zoom, width, color);
                break;
            }
            if (i || run.is_closed) sw_overlay_line(overlay, last, next, width, color);
            last = next;
        }
    }
}

static void draw_side(const SwView *view, SwOverlay *overlay, const SwOneWaySide *side,
                      SwColor color)
{
    for (int i = 0; i < arrcount(side->edges); i++)
        sw_overlay_line(overlay, sw_view_from_world(view, side->edges[i].from),
                        sw_view_from_world(view, side->edges[i].to), ONE_WAY_LINE, color);
    for (int i = 0; i < side->arc_count; i++) {
        const SwSideArc *arc = &side->arcs[i];
        sw_overlay_arc(overlay, sw_view_from_world(view, arc->centre), arc->radius * view->zoom,
                       arc->from, arc->sweep, ONE_WAY_LINE, color);
    }
}

static void draw_fan(SwOverlay *overlay, SwVec2 tip, SwVec2 way, double degrees, double radius,
                     SwColor line)
{
    for (SwPen pen = sw_pen(overlay, line, FAN_LINE); sw_pen_next(&pen);)
        sw_pen_fan(pen, tip, radius, sw_degrees_of(way) - degrees, 2 * degrees);
}

/* It flies the way that is blocked. */
static void draw_arrow(SwOverlay *overlay, SwVec2 target, SwVec2 way, SwColor color)
{
    SwVec2 tip = sw_vec2_along(target, way, ARROW_TIP), neck = sw_vec2_along(tip, way, ARROW_BARB);
    SwVec2 head[] = {sw_vec2_along(neck, sw_vec2_turn(way), ARROW_BARB), tip,
                     sw_vec2_along(neck, sw_vec2_turn(way), -ARROW_BARB)};
    sw_overlay_line(overlay, sw_vec2_along(target, way, ARROW_TAIL), tip, SELECTED_LINE, color);
    sw_overlay_path(overlay, head, SW_COUNT(head), false, SELECTED_LINE, color);
}

/* False for what has no side that blocks. The caller frees `side->edges`. */
static bool find_side(SwWorld *world, SwObject *object, SwOneWay *one_way, SwOneWaySide *side)
{
    if (object->props.kind != SW_COLLIDER || !sw_collider_one_way(world, object, one_way))
        return false;
    const SwShape *shape = sw_collider_shape(world, object);
    if (shape->flaw || !sw_shape_run_count(shape)) return false;
    *side = sw_one_way_side(shape, one_way, object->props.collider.one_way_angle);
    return true;
}

/* The fan of one that is not selected shrinks with it, so that it never buries a far scene. */
static void draw_one_way(SwStage *stage, SwOverlay *overlay, SwObject *collider, SwColor color)
{
    SwWorld *world = sw_editor_world(stage->editor);
    SwOneWay one_way;
    SwOneWaySide side;
    if (!find_side(world, collider, &one_way, &side)) return;
    SwVec2 middle = sw_view_from_world(&stage->view, side.middle);
    SwBounds box = sw_stage_to_screen(stage, sw_collider_shape(world, collider)->bounds);
    double degrees = collider->props.collider.one_way_angle;
    double quiet = fmin(QUIET_FAN, fmax(box.max.x - box.min.x, box.max.y - box.min.y) / 2);
    if (sw_stage_is_selected(stage, collider)) {
        draw_fan(overlay, middle, one_way.side, degrees, SELECTED_FAN, color);
        draw_arrow(overlay, middle, one_way.side, color);
        sw_stage_caption_number(stage, degrees, "°",
                                sw_vec2_along(middle, one_way.side, SELECTED_FAN + LABEL_GAP),
                                one_way.side, color);
    } else if (quiet >= LEAST_FAN) {
        draw_fan(overlay, middle, one_way.side, degrees, quiet, sw_color_greyed(color, 0.65));
    }
    draw_side(&stage->view, overlay, &side, side.is_too_steep ? dimmed(color) : color);
    arrfree(side.edges);
}

static void draw_tile_edges(SwStage *stage, SwOverlay *overlay, SwObject *map)
{
    SwWorld *world = sw_editor_world(stage->editor);
    const SwView *view = &stage->view;
    SwCellRange cells = sw_tilemap_solids_within(world, map, sw_view_bounds(view));
    if ((double)(cells.end_x - cells.x) * (cells.end_y - cells.y) > MOST_OUTLINED_CELLS) return;
    SwTileEdge *edges = NULL;
    sw_tile_edges(world, map, cells, sw_object_transform(world, map), &edges);
    for (int i = 0; i < arrcount(edges); i++) {
        edges[i].from = sw_view_from_world(view, edges[i].from);
        edges[i].to = sw_view_from_world(view, edges[i].to);
        sw_overlay_line(overlay, edges[i].from, edges[i].to, LINE + HALO,
                        sw_color_faded(SW_COLOR_ICON_OUTLINE, 0.4));
    }
    for (int i = 0; i < arrcount(edges); i++) {
        const SwTileEdge *edge = &edges[i];
        SwColor color = edge->tile->trigger ? SW_COLOR_TRIGGER : SW_COLOR_SOLID;
        sw_overlay_line(overlay, edge->from, edge->to,
                        edge->tile->one_way && edge->blocks ? ONE_WAY_LINE : LINE,
                        map->is_active ? color : dimmed(color));
    }
    arrfree(edges);
}

static void draw_selected_tilemaps(SwStage *stage, SwOverlay *overlay)
{
    for (int i = 0; i < sw_editor_selection_count(stage->editor); i++) {
        SwObject *object = sw_stage_selected(stage, i);
        if (object && object->props.kind == SW_TILEMAP) draw_tile_edges(stage, overlay, object);
    }
}

/* A dark halo keeps the outlines readable on any picture, and lies under all of them. */
void sw_symbols_colliders(SwStage *stage, SwOverlay *overlay, SwObjectId hovered)
{
    SwWorld *world = sw_editor_world(stage->editor);
    const SwView *view = &stage->view;
    draw_selected_tilemaps(stage, overlay);
    sw_stage_find_colliders(stage,
                            sw_bounds_grown(sw_view_bounds(view), SELECTED_FAN / view->zoom));
    for (int i = 0; i < arrcount(stage->colliders); i++)
        draw_shape(view, overlay,
                   sw_collider_shape(world, sw_world_object(world, stage->colliders[i])),
                   LINE + HALO, sw_color_faded(SW_COLOR_ICON_OUTLINE, 0.4));
    for (int i = 0; i < arrcount(stage->colliders); i++) {
        SwObject *collider = sw_world_object(world, stage->colliders[i]);
        const SwShape *shape = sw_collider_shape(world, collider);
        bool stands_out =
            sw_stage_is_selected(stage, collider) || sw_object_id_equal(collider->id, hovered);
        SwColor color = color_of(collider, shape);
        draw_shape(view, overlay, shape, stands_out ? SELECTED_LINE : LINE, color);
        draw_one_way(stage, overlay, collider, color);
        if (collider->props.collider.belt_speed != 0)
            sw_symbols_belt(stage, overlay, collider, color);
    }
}

static void draw_ray(const SwView *view, SwOverlay *overlay, SwRecordedRay ray, double opacity)
{
    SwColor color = sw_color_faded(ray.has_hit ? SW_COLOR_SOLID : SW_COLOR_MISSED, opacity);
    SwVec2 to = sw_view_from_world(view, ray.to);
    sw_overlay_line(overlay, sw_view_from_world(view, ray.from), to, LINE, color);
    if (ray.has_hit) sw_overlay_circle(overlay, to, HIT_DOT, SW_FILLED, color);
}

typedef struct {
    SwVec2 from, to;
} Stretch;

/* Older rays are fainter, so that the present one stands out of its trail. One that is cast again
 * and again is drawn once, or its soft edges would add up to hard ones. */
void sw_symbols_rays(SwStage *stage, SwOverlay *overlay)
{
    SwWorld *world = sw_editor_world(stage->editor);
    int count = sw_ray_record_count(world);
    struct {
        Stretch key;
        int value;
    } *latest = NULL;
    for (int i = 0; i < count; i++) {
        SwRecordedRay ray = sw_ray_record_at(world, i);
        Stretch stretch = {ray.from, ray.to};
        hmput(latest, stretch, i);
    }
    for (int i = 0; i < hmlen(latest); i++) {
        SwRecordedRay ray = sw_ray_record_at(world, latest[i].value);
        double age = (sw_world_step_number(world) - ray.step) * sw_world_step_length(world);
        draw_ray(&stage->view, overlay, ray, age > 0 ? 0.7 - 0.5 * age / SW_RAY_RECORD_SECONDS : 1);
    }
    hmfree(latest);
}
