#include "app/sceneview/camera_symbols.h"

#include "app/sceneview/symbols.h"

#include <glib/gi18n.h>

static const SwColor BOUNDS_COLOR = {0xf8, 0xe4, 0x5c, 255};
/* Points. The grip of a small dead zone keeps clear of the icons in its middle. */
static const double LINE = 1.5, LEAST_GRIP_REACH = 18, EDGE_MARGIN = 60, CAPTION_GAP = 8;

static SwBounds frame_of(SwStage *stage, SwObject *camera)
{
    SwWorld *world = sw_editor_world(stage->editor);
    if (camera == sw_world_camera(world)) return sw_stage_game_frame(stage);
    return sw_shot_bounds(sw_camera_first_shot(world, camera), sw_world_screen_size(world));
}

static SwBounds sight_of(const SwStage *stage, double margin)
{
    return sw_bounds_grown((SwBounds){{0, 0}, {stage->view.width, stage->view.height}}, margin);
}

/* Sides that lie out of sight, endless ones too, are drawn just outside it. */
static void draw_box(SwStage *stage, SwPen pen, SwBounds box, bool is_dashed)
{
    static const SwVec2 WAYS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    box = sw_bounds_common(sw_stage_to_screen(stage, box), sight_of(stage, EDGE_MARGIN));
    while (!sw_bounds_is_empty(box) && sw_pen_next(&pen))
        for (int i = 0; i < 4; i++)
            (is_dashed ? sw_pen_dashes : sw_pen_line)(pen, sw_box_point(box, WAYS[i]),
                                                      sw_box_point(box, WAYS[i + 1]));
}

void sw_symbols_camera(SwStage *stage, SwOverlay *overlay, SwObject *camera, bool stands_out)
{
    SwWorld *world = sw_editor_world(stage->editor);
    if (!stands_out) {
        if (camera != sw_world_camera(world))
            draw_box(stage, sw_pen(overlay, SW_COLOR_MISSED, 1), frame_of(stage, camera), true);
        return;
    }
    draw_box(stage, sw_pen(overlay, SW_COLOR_SELECTION, LINE), frame_of(stage, camera), false);
    draw_box(stage, sw_pen(overlay, BOUNDS_COLOR, LINE), sw_camera_bounds(world, camera), false);
    SwBounds zone = sw_camera_dead_zone(world, camera);
    if (zone.min.x == zone.max.x && zone.min.y == zone.max.y) return;
    SwBounds shown = sw_stage_to_screen(stage, zone);
    sw_overlay_rectangle(overlay, shown, sw_color_faded(SW_COLOR_SELECTION, 0.12));
    draw_box(stage, sw_pen(overlay, SW_COLOR_SELECTION, LINE), zone, true);
    sw_stage_caption(stage, _("Dead zone"),
                     (SwVec2){(shown.min.x + shown.max.x) / 2, shown.max.y + CAPTION_GAP},
                     (SwVec2){0, 1}, SW_COLOR_SELECTION);
}

static SwVec2 dead_zone_grip(SwStage *stage, SwObject *camera)
{
    SwBounds zone =
        sw_stage_to_screen(stage, sw_camera_dead_zone(sw_editor_world(stage->editor), camera));
    SwVec2 middle = sw_box_point(zone, (SwVec2){0, 0});
    if (sw_vec2_length(sw_vec2_sub(zone.max, middle)) >= LEAST_GRIP_REACH) return zone.max;
    return sw_vec2_add(middle, (SwVec2){LEAST_GRIP_REACH, LEAST_GRIP_REACH});
}

static double finite_or(double number, double otherwise)
{
    return isfinite(number) ? number : otherwise;
}

SwVec2 sw_camera_grip_place(SwStage *stage, SwObject *camera, SwGrip grip)
{
    if (grip == SW_GRIP_DEAD_ZONE) return dead_zone_grip(stage, camera);
    SwBounds frame = frame_of(stage, camera);
    SwBounds given = sw_camera_bounds(sw_editor_world(stage->editor), camera);
    SwBounds box = sw_stage_to_screen(
        stage,
        (SwBounds){{finite_or(given.min.x, frame.min.x), finite_or(given.min.y, frame.min.y)},
                   {finite_or(given.max.x, frame.max.x), finite_or(given.max.y, frame.max.y)}});
    /* In the middle of what shows of a side, so that a long level's grips stay within reach. */
    SwBounds seen = sw_bounds_common(box, sight_of(stage, 0));
    SwVec2 middle = sw_box_point(sw_bounds_is_empty(seen) ? box : seen, (SwVec2){0, 0});
    switch (grip) {
    case SW_GRIP_LEFT: return (SwVec2){box.min.x, middle.y};
    case SW_GRIP_TOP: return (SwVec2){middle.x, box.min.y};
    case SW_GRIP_RIGHT: return (SwVec2){box.max.x, middle.y};
    default: return (SwVec2){middle.x, box.max.y};
    }
}
