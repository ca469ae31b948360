#include "app/sceneview/body_symbols.h"

#include "app/sceneview/grips.h"
#include "app/sceneview/symbols.h"
#include "core/properties/point.h"
#include "runtime/collision/collisions.h"
#include "runtime/physics/controls.h"
#include "runtime/world/smoothing.h"

#include <glib/gi18n.h>

static const SwColor MOTION = {0xff, 0xe2, 0x7a, 255};

/* Points. */
static const double THIN = 1.25, LINE = 1.5, FULL_LINE = 2, CAPTION_GAP = 6, PAST_GRIP = 7;
static const double BELT_GAP = 22, BELT_BARB = 4, ZONE_GAP = 56, LEAST_ZONE_GAP = 12;
static const double SLOPE_FAN = 44, STEP_TREAD = 26;
enum { MOST_HEADS_ON_ARC = 256 };

/* `turn` is 1 for clockwise and -1 for the other way. */
static void draw_belt_end(SwPen pen, SwVec2 centre, double radius, double from_degrees, double turn)
{
    int count = (int)fmin(SW_PI * radius / BELT_GAP, MOST_HEADS_ON_ARC);
    for (int i = 0; i < count; i++) {
        double degrees = from_degrees + 180 * (i + 0.5) / count;
        sw_pen_head(pen, sw_vec2_along(centre, sw_way_of(degrees), radius),
                    sw_way_of(degrees + 90 * turn), BELT_BARB);
    }
}

static void draw_belt_edge(SwPen pen, SwVec2 from, SwVec2 to, double turn)
{
    sw_pen_heads(pen, turn > 0 ? from : to, turn > 0 ? to : from, BELT_GAP, BELT_BARB);
}

static void draw_round_belt(SwPen pen, SwVec2 from, SwVec2 to, double radius, double turn)
{
    double degrees = sw_degrees_of(sw_vec2_sub(to, from));
    SwVec2 out = sw_vec2_scale(sw_way_of(degrees - 90), radius);
    draw_belt_edge(pen, sw_vec2_add(from, out), sw_vec2_add(to, out), turn);
    draw_belt_end(pen, to, radius, degrees - 90, turn);
    draw_belt_edge(pen, sw_vec2_sub(to, out), sw_vec2_sub(from, out), turn);
    draw_belt_end(pen, from, radius, degrees + 90, turn);
}

/* A line has two faces, and shows the way of the upper one. */
static void draw_belt_run(SwPen pen, const SwView *view, const SwShape *shape, int r, double turn)
{
    SwShapeRun run = sw_shape_run(shape, r);
    for (int i = 0; i < run.count - (!run.is_closed && run.radius == 0); i++) {
        SwVec2 from = sw_view_from_world(view, sw_shape_run_point(shape, r, i));
        SwVec2 to = sw_view_from_world(view, sw_shape_run_point(shape, r, (i + 1) % run.count));
        if (run.radius > 0) {
            draw_round_belt(pen, from, to, run.radius * view->zoom, turn);
            return;
        }
        draw_belt_edge(pen, from, to, run.is_closed || to.x >= from.x ? turn : -turn);
    }
}

void sw_symbols_belt(SwStage *stage, SwOverlay *overlay, SwObject *collider, SwColor color)
{
    SwShape shape = sw_collider_drawn_shape(sw_editor_world(stage->editor), collider);
    SwView view = sw_stage_view_of(stage, collider);
    double turn = collider->props.collider.belt_speed < 0 ? -1 : 1;
    for (SwPen pen = sw_pen(overlay, color, LINE); sw_pen_next(&pen);)
        for (int r = 0; r < sw_shape_run_count(&shape); r++)
            draw_belt_run(pen, &view, &shape, r, turn);
}

/* The colliders of a body one after another, beginning with NULL. */
static SwObject *next_collider(SwWorld *world, SwObject *body, SwObject *last)
{
    SwObject *each =
        last ? sw_object_next_sibling(world, last) : sw_object_first_child(world, body);
    while (each && (each->props.kind != SW_COLLIDER || !each->props.enabled))
        each = sw_object_next_sibling(world, each);
    return each;
}

/* The arrows stand in the cells of a grid that is even across the shape, so that the icons in its
 * middle stay clear. Without any pull they are rings. */
static void draw_pull(SwPen pen, const SwView *view, const SwShape *shape, SwVec2 way)
{
    SwBounds box = {sw_view_from_world(view, shape->bounds.min),
                    sw_view_from_world(view, shape->bounds.max)};
    SwVec2 size = sw_vec2_sub(box.max, box.min);
    SwVec2 gap = {size.x / (2 * fmax(round(size.x / ZONE_GAP / 2), 1)),
                  size.y / (2 * fmax(round(size.y / ZONE_GAP / 2), 1))};
    double half = fmin(fmin(gap.x, gap.y), ZONE_GAP / 2) / 3;
    if (!(fmin(gap.x, gap.y) >= LEAST_ZONE_GAP)) return;
    SwVec2 first = {box.min.x < 0 ? fmod(box.min.x, gap.x) : box.min.x,
                    box.min.y < 0 ? fmod(box.min.y, gap.y) : box.min.y};
    for (int row = 0; first.y + row * gap.y < fmin(box.max.y, view->height); row++) {
        for (int i = 0; first.x + i * gap.x < fmin(box.max.x, view->width); i++) {
            SwVec2 place = {first.x + (i + 0.5) * gap.x, first.y + (row + 0.5) * gap.y};
            if (!sw_shape_contains(shape, sw_view_to_world(view, place))) continue;
            if (way.x == 0 && way.y == 0)
                sw_pen_arc(pen, place, half / 2, 0, 360);
            else
                sw_pen_arrow(pen, sw_vec2_along(place, way, -half),
                             sw_vec2_along(place, way, half));
        }
    }
}

void sw_symbols_zone(SwStage *stage, SwOverlay *overlay, SwObject *zone, bool stands_out)
{
    SwWorld *world = sw_editor_world(stage->editor);
    const SwSettings *settings = sw_project_settings(sw_world_project(world));
    const SwZone *rows = &zone->props.zone;
    if (!zone->is_active || (isnan(rows->gravity_x) && isnan(rows->gravity_y))) return;
    SwVec2 way =
        sw_vec2_unit((SwVec2){isnan(rows->gravity_x) ? settings->gravity_x : rows->gravity_x,
                              isnan(rows->gravity_y) ? settings->gravity_y : rows->gravity_y});
    SwObject *body = sw_object_owner(world, zone);
    bool is_full = stands_out || sw_stage_is_selected(stage, body);
    SwColor color = sw_color_greyed(SW_COLOR_TRIGGER, is_full ? 1 : 0.55);
    SwView view = sw_stage_view_of(stage, zone);
    for (SwPen pen = sw_pen(overlay, color, LINE); sw_pen_next(&pen);)
        for (SwObject *each = NULL; (each = next_collider(world, body, each));) {
            SwShape shape = sw_collider_drawn_shape(world, each);
            draw_pull(pen, &view, &shape, way);
        }
}

/* The steepest slope rises from its feet to the left, and the tallest step stands to the right. */
void sw_symbols_character(SwStage *stage, SwOverlay *overlay, SwObject *character, bool stands_out)
{
    if (!stands_out) return;
    SwWorld *world = sw_editor_world(stage->editor);
    const SwCharacter *rows = &character->props.character;
    SwObject *body = sw_object_owner(world, character);
    SwBounds box = SW_BOUNDS_EMPTY;
    for (SwObject *each = NULL; (each = next_collider(world, body, each));)
        box = sw_bounds_union(box, sw_collider_drawn_shape(world, each).bounds);
    if (sw_bounds_is_empty(box)) return;
    SwView view = sw_stage_view_of(stage, character);
    SwVec2 right = sw_view_from_world(&view, box.max);
    SwVec2 left = {sw_view_from_world(&view, box.min).x, right.y};
    SwVec2 nose = {right.x, right.y - rows->step_height * view.zoom};
    SwVec2 back = {nose.x + STEP_TREAD, nose.y};
    sw_overlay_rectangle(overlay, (SwBounds){nose, {back.x, right.y}},
                         sw_color_faded(MOTION, 0.22));
    for (SwPen pen = sw_pen(overlay, MOTION, THIN); sw_pen_next(&pen);) {
        sw_pen_fan(pen, left, SLOPE_FAN, 180, rows->max_slope);
        sw_pen_line(sw_pen_of_width(pen, FULL_LINE), right, nose);
        sw_pen_line(sw_pen_of_width(pen, FULL_LINE), nose, back);
    }
    SwVec2 up_slope = sw_way_of(180 + rows->max_slope / 2);
    sw_stage_caption_number(stage, rows->max_slope, "°",
                            sw_vec2_along(left, up_slope, SLOPE_FAN + CAPTION_GAP), up_slope,
                            MOTION);
    sw_stage_caption_number(stage, rows->step_height, _(" px"),
                            (SwVec2){back.x + CAPTION_GAP, back.y}, (SwVec2){1, 0}, MOTION);
}

void sw_symbols_velocity(SwStage *stage, SwOverlay *overlay, SwObject *rigidbody, bool stands_out)
{
    SwWorld *world = sw_editor_world(stage->editor);
    SwVec2 tip;
    if (!stands_out || !sw_rigidbody_velocity_tip(world, rigidbody, &tip)) return;
    const SwRigidbody *rows = &rigidbody->props.rigidbody;
    SwVec2 velocity = {rows->velocity_x, rows->velocity_y}, way = sw_vec2_unit(velocity);
    SwVec2 from = sw_stage_place_of(stage, rigidbody, sw_rigidbody_weight(world, rigidbody).center);
    tip = sw_stage_place_of(stage, rigidbody, tip);
    for (SwPen pen = sw_pen(overlay, MOTION, FULL_LINE); sw_pen_next(&pen);)
        sw_pen_arrow(pen, from, sw_vec2_along(tip, way, -PAST_GRIP));
    sw_stage_caption_number(stage, sw_vec2_length(velocity), _(" px/s"),
                            sw_vec2_along(tip, way, PAST_GRIP + CAPTION_GAP), way, MOTION);
}
