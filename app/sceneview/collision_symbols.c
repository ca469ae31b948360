#include "app/sceneview/collision_symbols.h"

#include "app/sceneview/body_symbols.h"
#include "app/sceneview/one_way_side.h"
#include "app/sceneview/soft_symbols.h"
#include "app/sceneview/symbols.h"
#include "core/base/containers.h"
#include "runtime/collision/collisions.h"
#include "runtime/render/joint_overlay.h"
#include "runtime/render/shape_overlay.h"
#include "runtime/world/smoothing.h"
#include "runtime/world/triggers.h"

/* Points. */
static const double LINE = 1.5, SELECTED_LINE = 2, ONE_WAY_LINE = 5, HALO = 1.5;
static const double SELECTED_FAN = 56, QUIET_FAN = 22, LEAST_FAN = 8, FAN_LINE = 1.25,
                    LABEL_GAP = 6;
static const double ARROW_TAIL = 44, ARROW_TIP = 13, ARROW_BARB = 6;

static SwColor dimmed(SwColor color) { return sw_color_greyed(color, 1.0 / 3); }

static SwColor color_of(SwWorld *world, const SwObject *collider, const SwShape *shape)
{
    SwColor color = sw_collider_is_trigger(world, collider) ? SW_COLOR_TRIGGER : SW_COLOR_SOLID;
    if (shape->flaw) color = SW_COLOR_BROKEN;
    return collider->is_active ? color : dimmed(color);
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
    SwShape shape = sw_collider_drawn_shape(world, object);
    if (shape.flaw || !sw_shape_run_count(&shape)) return false;
    *side = sw_one_way_side(&shape, one_way, object->props.collider.one_way_angle);
    return true;
}

/* The fan of one that is not selected shrinks with it, so that it never buries a far scene. */
static void draw_one_way(SwStage *stage, SwOverlay *overlay, SwObject *collider, SwColor color)
{
    SwWorld *world = sw_editor_world(stage->editor);
    SwOneWay one_way;
    SwOneWaySide side;
    if (!find_side(world, collider, &one_way, &side)) return;
    SwView view = sw_stage_view_of(stage, collider);
    SwVec2 middle = sw_view_from_world(&view, side.middle);
    SwBounds box = sw_stage_to_screen(stage, sw_stage_extent(stage, collider));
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
    draw_side(&view, overlay, &side, side.is_too_steep ? dimmed(color) : color);
    arrfree(side.edges);
}

static void draw_tile_edges(SwStage *stage, SwOverlay *overlay, SwObject *map)
{
    SwView view = sw_stage_view_of(stage, map);
    SwTileEdge *edges = sw_tile_edges_in_view(sw_editor_world(stage->editor), map, &view);
    for (int i = 0; i < arrcount(edges); i++)
        sw_overlay_line(overlay, edges[i].from, edges[i].to, LINE + HALO,
                        sw_color_faded(SW_COLOR_ICON_OUTLINE, 0.4));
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
    for (int i = 0; i < arrcount(stage->colliders); i++) {
        SwObject *collider = sw_world_object(world, stage->colliders[i]);
        SwShape shape = sw_collider_drawn_shape(world, collider);
        SwView layered = sw_stage_view_of(stage, collider);
        sw_overlay_shape(overlay, &layered, &shape, LINE + HALO,
                         sw_color_faded(SW_COLOR_ICON_OUTLINE, 0.4));
    }
    for (int i = 0; i < arrcount(stage->colliders); i++) {
        SwObject *collider = sw_world_object(world, stage->colliders[i]);
        SwShape shape = sw_collider_drawn_shape(world, collider);
        bool stands_out =
            sw_stage_is_selected(stage, collider) || sw_object_id_equal(collider->id, hovered);
        SwColor color = color_of(world, collider, &shape);
        SwView layered = sw_stage_view_of(stage, collider);
        sw_overlay_shape(overlay, &layered, &shape, stands_out ? SELECTED_LINE : LINE, color);
        draw_one_way(stage, overlay, collider, color);
        if (collider->props.kind == SW_SOFTBODY) sw_symbols_soft_body(stage, overlay, collider);
        if (collider->props.collider.belt_speed != 0)
            sw_symbols_belt(stage, overlay, collider, color);
    }
}

void sw_symbols_rays(SwStage *stage, SwOverlay *overlay)
{
    sw_overlay_recorded_rays(overlay, &stage->view, sw_editor_world(stage->editor));
}
