#include "app/sceneview/symbols.h"

#include "core/base/containers.h"
#include "runtime/collision/collisions.h"

static const SwColor SOLID = {0x57, 0xe3, 0x89, 255}, TRIGGER = {0xff, 0xb6, 0x48, 255};
static const SwColor BROKEN = {0xf6, 0x61, 0x51, 255}, HELD = {0x35, 0x84, 0xe4, 255};
static const SwColor WHITE = {255, 255, 255, 255};

/* Points. */
static const double LINE = 1.5, SELECTED_LINE = 2, LEAST_GRID_GAP = 12;

static SwColor faded(SwColor color, double opacity)
{
    color.alpha = (uint8_t)(color.alpha * opacity);
    return color;
}

/* Zoomed out, every other line fades away before the lines would crowd. */
static void draw_grid(SwStage *stage, SwOverlay *overlay)
{
    const SwView *view = &stage->view;
    double step = stage->grid_size, hair = 1 / overlay->scale;
    while (step * view->zoom < LEAST_GRID_GAP) step *= 2;
    double gap = step * view->zoom, minor = fmin(gap / LEAST_GRID_GAP - 1, 1);
    for (int axis = 0; axis < 2; axis++) {
        double origin = axis ? view->origin.y : view->origin.x, first = ceil(origin / step);
        for (int i = 0; i <= (axis ? view->height : view->width) / gap; i++) {
            double at = ((first + i) * step - origin) * view->zoom;
            SwBounds line = axis ? (SwBounds){{0, at}, {view->width, at + hair}}
                                 : (SwBounds){{at, 0}, {at + hair, view->height}};
            sw_overlay_rectangle(overlay, line,
                                 faded(WHITE, 0.06 * (fmod(first + i, 2) != 0 ? minor : 1)));
        }
    }
}

/* Fills what lies between two rectangles. */
static void draw_border(SwOverlay *overlay, SwBounds outer, SwBounds inner, SwColor color)
{
    SwBounds sides[] = {{outer.min, {outer.max.x, inner.min.y}},
                        {{outer.min.x, inner.max.y}, outer.max},
                        {{outer.min.x, inner.min.y}, {inner.min.x, inner.max.y}},
                        {{inner.max.x, inner.min.y}, {outer.max.x, inner.max.y}}};
    for (int i = 0; i < SW_COUNT(sides); i++) sw_overlay_rectangle(overlay, sides[i], color);
}

static void draw_shape(SwStage *stage, SwOverlay *overlay, const SwShape *shape, double width,
                       SwColor color)
{
    const SwView *view = &stage->view;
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

static void draw_colliders(SwStage *stage, SwOverlay *overlay, SwWorld *world, SwObjectId hovered)
{
    arrclear(stage->colliders);
    sw_collisions_within(world, sw_bounds_grown(sw_view_bounds(&stage->view), 2 / stage->view.zoom),
                         &stage->colliders);
    for (int i = 0; i < arrcount(stage->colliders); i++) {
        SwObject *collider = sw_world_object(world, stage->colliders[i]);
        const SwShape *shape = sw_collider_shape(world, collider);
        bool stands_out =
            sw_stage_is_selected(stage, collider) || sw_object_id_equal(collider->id, hovered);
        SwColor color = collider->props.collider.trigger ? TRIGGER : SOLID;
        draw_shape(stage, overlay, shape, stands_out ? SELECTED_LINE : LINE,
                   shape->flaw ? BROKEN : color);
    }
}

/* Outlines a sprite's own box or all that a group holds, just outside any collider on its edge. */
static void draw_highlight(SwStage *stage, SwOverlay *overlay, SwObject *object, SwColor line,
                           SwColor fill)
{
    if (!object || (object->props.kind != SW_SPRITE && object->props.kind != SW_GROUP)) return;
    bool is_sprite = object->props.kind == SW_SPRITE;
    SwTransform t = is_sprite ? *sw_object_transform(sw_editor_world(stage->editor), object)
                              : SW_TRANSFORM_IDENTITY;
    SwBounds box = is_sprite ? sw_stage_own_box(stage, object) : sw_stage_extent(stage, object);
    SwVec2 corners[4];
    for (int i = 0; i < 4; i++) {
        SwVec2 way = {i == 1 || i == 2 ? 1 : -1, i >= 2 ? 1 : -1};
        SwVec2 own = {way.x > 0 ? box.max.x : box.min.x, way.y > 0 ? box.max.y : box.min.y};
        SwVec2 out = sw_vec2_add(sw_vec2_scale(sw_vec2_unit(t.x_axis), way.x),
                                 sw_vec2_scale(sw_vec2_unit(t.y_axis), way.y));
        corners[i] = sw_vec2_add(sw_view_from_world(&stage->view, sw_transform_point(&t, own)),
                                 sw_vec2_scale(out, is_sprite ? LINE : 5));
    }
    if (fill.alpha) sw_overlay_fill_convex(overlay, corners, 4, fill);
    sw_overlay_path(overlay, corners, 4, true, LINE, line);
}

static void draw_icons(SwStage *stage, SwOverlay *overlay, SwObjectId hovered)
{
    double side = SW_ICON_ROOM * overlay->scale;
    sw_stage_place_icons(stage);
    for (int i = 0; i < arrcount(stage->icons); i++) {
        const SwStageIcon *icon = &stage->icons[i];
        bool is_selected = sw_stage_is_selected(stage, icon->object);
        SwBounds plate = sw_bounds_grown((SwBounds){icon->centre, icon->centre}, 11);
        if (is_selected || sw_object_id_equal(icon->object->id, hovered))
            sw_overlay_box(overlay, plate, 6, SW_FILLED, is_selected ? HELD : faded(WHITE, 0.25));
        double left = icon->object->props.kind * side;
        sw_overlay_stamp(overlay, icon->centre, (SwBounds){{left, 0}, {left + side, side}}, WHITE);
    }
}

void sw_symbols_draw(SwStage *stage, SwOverlay *overlay, SwObjectId hovered, SwObjectId drop_target)
{
    SwWorld *world = sw_editor_world(stage->editor);
    SwBounds frame =
        sw_stage_to_screen(stage, sw_game_frame(sw_project_settings(sw_world_project(world))));
    draw_border(overlay, (SwBounds){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}}, frame,
                faded(SW_COLOR_CANVAS, 0.55));
    if (stage->shows_grid) draw_grid(stage, overlay);
    draw_border(overlay, sw_bounds_grown(frame, 1), frame, faded(WHITE, 0.45));

    draw_colliders(stage, overlay, world, hovered);
    draw_highlight(stage, overlay, sw_world_object(world, hovered), faded(WHITE, 0.5),
                   (SwColor){0});
    for (int i = 0; i < sw_editor_selection_count(stage->editor); i++)
        draw_highlight(stage, overlay, sw_stage_selected(stage, i), SW_COLOR_SELECTION,
                       (SwColor){0});
    draw_highlight(stage, overlay, sw_world_object(world, drop_target), WHITE,
                   faded(SW_COLOR_SELECTION, 0.45));
    draw_icons(stage, overlay, hovered);
}

void sw_symbols_handle(SwOverlay *overlay, SwVec2 place, bool is_round, bool is_held)
{
    SwVec2 centre = {floor(place.x + 0.5), floor(place.y + 0.5)};
    SwBounds box = sw_bounds_grown((SwBounds){centre, centre}, is_round ? 5 : 4);
    double radius = is_round ? 5 : 2;
    sw_overlay_box(overlay, sw_bounds_grown(box, 1), radius + 1, SW_FILLED,
                   faded(SW_COLOR_ICON_OUTLINE, 0.6));
    sw_overlay_box(overlay, box, radius, SW_FILLED, WHITE);
    sw_overlay_box(overlay, sw_bounds_grown(box, -LINE), radius - 1, SW_FILLED,
                   is_held ? HELD : SW_COLOR_ICON_OUTLINE);
}

void sw_symbols_band(SwOverlay *overlay, SwBounds band)
{
    sw_overlay_rectangle(overlay, band, faded(HELD, 0.2));
    draw_border(overlay, sw_bounds_grown(band, 1), band, SW_COLOR_SELECTION);
}
