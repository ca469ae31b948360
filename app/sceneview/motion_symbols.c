#include "app/sceneview/motion_symbols.h"

#include "app/sceneview/symbols.h"
#include "core/base/containers.h"
#include "core/properties/convex.h"
#include "runtime/motion/followers.h"
#include "runtime/render/pen.h"

#define COLOR ((SwColor){0xff, 0xe2, 0x7a, 255})

/* Points. */
static const double LINE = 1.5, FULL_LINE = 2, BARB = 6, HEAD_GAP = 80, REACH = 4, FAN = 44;
static const double QUIET = 0.7;

enum { MAX_HEADS = 400, RING_PIECES = 48 };

static SwVec2 on_screen(const SwStage *stage, const SwTransform *to_world, SwVec2 own)
{
    return sw_view_from_world(&stage->view, sw_transform_point(to_world, own));
}

static void draw_path(SwStage *stage, SwOverlay *overlay, SwObject *path, bool stands_out)
{
    SwWorld *world = sw_editor_world(stage->editor);
    SwTransform to_world = sw_stage_layered(stage, path, sw_path_transform(world, path));
    const SwPathLine *line = sw_path_line(world, path);
    SwColor color = sw_color_greyed(COLOR, !path->is_active ? 1.0 / 3 : stands_out ? 1 : QUIET);
    int heads = (int)sw_min(ceil(line->length * stage->view.zoom / HEAD_GAP), MAX_HEADS);
    for (SwPen pen = sw_pen(overlay, color, stands_out ? FULL_LINE : LINE); sw_pen_next(&pen);) {
        for (int i = 1; i < arrcount(line->samples); i++)
            sw_pen_line(pen, on_screen(stage, &to_world, line->samples[i - 1].point),
                        on_screen(stage, &to_world, line->samples[i].point));
        for (int i = 0; i < heads; i++) {
            SwPathSpot spot = sw_path_line_at(line, line->length * (i + 0.5) / heads);
            sw_pen_head(pen, on_screen(stage, &to_world, spot.point),
                        sw_vec2_unit(sw_transform_vector(&to_world, spot.direction)), BARB);
        }
    }
}

static SwVec2 rim_point(const SwParticles *rows, int index, int count)
{
    if (rows->shape != SW_EMIT_BOX)
        return sw_vec2_scale(sw_way_of(360.0 * index / count), rows->radius);
    return (SwVec2){rows->width * (index == 1 || index == 2 ? 0.5 : -0.5),
                    rows->height * (index < 2 ? -0.5 : 0.5)};
}

/* Faint, since the particles themselves are what is being looked at. */
static void draw_emitter(SwStage *stage, SwOverlay *overlay, SwObject *object)
{
    const SwParticles *rows = &object->props.particles;
    SwTransform to_world = sw_stage_transform(stage, object);
    SwColor color = sw_color_faded(SW_COLOR_SELECTION, QUIET);
    SwVec2 rim[RING_PIECES];
    int count = rows->shape == SW_EMIT_POINT ? 0 : rows->shape == SW_EMIT_BOX ? 4 : RING_PIECES;
    for (int i = 0; i < count; i++) rim[i] = on_screen(stage, &to_world, rim_point(rows, i, count));
    if (count) sw_overlay_path(overlay, rim, count, true, 1, color);
    SwVec2 centre = on_screen(stage, &to_world, (SwVec2){0});
    for (int side = -1; side <= 1 && rows->spread < 360 && rows->speed != 0; side += 2) {
        SwVec2 own =
            sw_vec2_scale(sw_way_of(rows->direction + side * rows->spread / 2), rows->speed);
        SwVec2 way = sw_vec2_unit(sw_transform_vector(&to_world, own));
        sw_overlay_line(overlay, sw_vec2_along(centre, way, SW_ICON_ROOM),
                        sw_vec2_along(centre, way, FAN), 1, color);
    }
}

void sw_symbols_motion(SwStage *stage, SwOverlay *overlay, SwObjectId hovered)
{
    int count =
        sw_stage_find_near(stage, sw_view_bounds(&stage->view), 1U << SW_PATH | 1U << SW_PARTICLES);
    for (int i = 0; i < count; i++) {
        SwObject *object = stage->near[i];
        SwObjectKind kind = object->props.kind;
        if (!sw_stage_has_symbol(stage, object)) continue;
        bool stands_out =
            sw_object_id_equal(object->id, hovered) || sw_stage_is_selected(stage, object);
        if (kind == SW_PATH) draw_path(stage, overlay, object, stands_out);
        if (kind == SW_PARTICLES && stands_out) draw_emitter(stage, overlay, object);
    }
}

bool sw_path_symbol_is_at(SwStage *stage, SwObject *object, SwVec2 place)
{
    if (object->props.kind != SW_PATH || !sw_stage_has_symbol(stage, object)) return false;
    SwWorld *world = sw_editor_world(stage->editor);
    SwTransform to_world = sw_stage_layered(stage, object, sw_path_transform(world, object));
    const SwPathLine *line = sw_path_line(world, object);
    for (int i = 1; i < arrcount(line->samples); i++) {
        if (line->samples[i].distance == line->samples[i - 1].distance) continue;
        SwVec2 nearest =
            sw_segment_nearest(on_screen(stage, &to_world, line->samples[i - 1].point),
                               on_screen(stage, &to_world, line->samples[i].point), place);
        if (sw_vec2_length(sw_vec2_sub(nearest, place)) <= REACH) return true;
    }
    return false;
}
