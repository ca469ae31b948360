#include "app/sceneview/symbols.h"

#include "app/sceneview/collider_corners.h"
#include "app/sceneview/collision_symbols.h"
#include "app/sceneview/motion_symbols.h"
#include "app/sceneview/physics_symbols.h"
#include "core/base/containers.h"
#include "core/project/missing_assets.h"
#include "core/project/object_edits.h"

/* Points. */
static const double LINE = 1.5, LEAST_GRID_GAP = 12;
static const SwColor MISSING_ASSET = {0xe0, 0x1b, 0x24, 255};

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
            sw_overlay_rectangle(
                overlay, line,
                sw_color_faded(SW_COLOR_WHITE, 0.06 * (fmod(first + i, 2) != 0 ? minor : 1)));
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

/* Outlines a sprite's own box or all that a group holds, just outside any collider on its edge. */
static void draw_box_around(SwStage *stage, SwOverlay *overlay, SwObject *object, SwColor line,
                            SwColor fill)
{
    bool is_picture = sw_object_is_picture(object);
    SwTransform t = is_picture ? sw_stage_transform(stage, object) : SW_TRANSFORM_IDENTITY;
    SwBounds box = is_picture ? sw_stage_own_box(stage, object) : sw_stage_extent(stage, object);
    SwVec2 corners[4];
    for (int i = 0; i < 4; i++) {
        SwVec2 way = {i == 1 || i == 2 ? 1 : -1, i >= 2 ? 1 : -1};
        SwVec2 own = {way.x > 0 ? box.max.x : box.min.x, way.y > 0 ? box.max.y : box.min.y};
        SwVec2 out = sw_vec2_add(sw_vec2_scale(sw_vec2_unit(t.x_axis), way.x),
                                 sw_vec2_scale(sw_vec2_unit(t.y_axis), way.y));
        corners[i] = sw_vec2_add(sw_view_from_world(&stage->view, sw_transform_point(&t, own)),
                                 sw_vec2_scale(out, is_picture ? LINE : SW_GROUP_MARGIN));
    }
    if (fill.alpha) sw_overlay_fill_convex(overlay, corners, 4, fill);
    sw_overlay_path(overlay, corners, 4, true, LINE, line);
}

static void draw_highlight(SwStage *stage, SwOverlay *overlay, SwObject *object, SwColor line)
{
    if (object && sw_kind_holds_objects(object->props.kind))
        draw_box_around(stage, overlay, object, line, (SwColor){0});
}

void sw_symbols_light(SwStage *stage, SwOverlay *overlay, SwObject *object)
{
    if (object)
        draw_box_around(stage, overlay, object, SW_COLOR_WHITE,
                        sw_color_faded(SW_COLOR_SELECTION, 0.45));
}

static void draw_stamp(SwOverlay *overlay, SwObjectKind kind, SwVec2 centre, double opacity)
{
    double side = SW_ICON_ROOM * overlay->scale, left = kind * side;
    sw_overlay_stamp(overlay, centre, (SwBounds){{left, 0}, {left + side, side}},
                     sw_color_faded(SW_COLOR_WHITE, opacity));
}

/* A collider whose corners show is plainly selected, and its blue is kept for the picked corner. */
static void draw_icons(SwStage *stage, SwOverlay *overlay, SwObjectId hovered)
{
    const SwObject *with_corners = sw_collider_with_corners(stage);
    sw_stage_place_icons(stage);
    for (int i = 0; i < arrcount(stage->icons); i++) {
        const SwStageIcon *icon = &stage->icons[i];
        bool is_selected =
            icon->object != with_corners && sw_stage_is_selected(stage, icon->object);
        SwBounds plate = sw_bounds_grown((SwBounds){icon->centre, icon->centre}, 11);
        if (is_selected || sw_object_id_equal(icon->object->id, hovered))
            sw_overlay_box(overlay, plate, 6, SW_FILLED,
                           is_selected ? SW_COLOR_HELD : sw_color_faded(SW_COLOR_WHITE, 0.25));
        if (sw_object_missing_asset(sw_editor_project(stage->editor), icon->object->item,
                                    &icon->object->props))
            sw_overlay_box(overlay, sw_bounds_grown(plate, is_selected ? -2 : 0), 6, SW_FILLED,
                           MISSING_ASSET);
        draw_stamp(overlay, icon->object->props.kind, icon->centre,
                   icon->object->is_active ? 1 : 0.4);
    }
}

void sw_symbols_draw(SwStage *stage, SwOverlay *overlay, SwObjectId hovered, SwObjectId drop_target)
{
    SwWorld *world = sw_editor_world(stage->editor);
    SwBounds frame = sw_stage_to_screen(stage, sw_stage_game_frame(stage));
    arrclear(stage->captions);
    /* Around a prefab the frame is only a measure, and what lies outside it shows as well. */
    if (!sw_document_asset(sw_editor_scene(stage->editor)))
        draw_border(overlay, (SwBounds){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}}, frame,
                    sw_color_faded(SW_COLOR_CANVAS, 0.55));
    if (stage->shows_grid && !stage->has_other_grid) draw_grid(stage, overlay);
    draw_border(overlay, sw_bounds_grown(frame, 1), frame, sw_color_faded(SW_COLOR_WHITE, 0.45));

    if (sw_world_camera(world) && sw_stage_frame_has_label(stage))
        draw_stamp(overlay, SW_CAMERA, sw_vec2_add(frame.min, (SwVec2){21, 23}), 1);

    sw_symbols_colliders(stage, overlay, hovered);
    sw_symbols_rays(stage, overlay);
    draw_highlight(stage, overlay, sw_world_object(world, hovered),
                   sw_color_faded(SW_COLOR_WHITE, 0.5));
    for (int i = 0; i < sw_editor_selection_count(stage->editor); i++)
        draw_highlight(stage, overlay, sw_stage_selected(stage, i), SW_COLOR_SELECTION);
    sw_symbols_physics(stage, overlay, hovered);
    sw_symbols_motion(stage, overlay, hovered);
    sw_symbols_light(stage, overlay, sw_world_object(world, drop_target));
    draw_icons(stage, overlay, hovered);
}

static void draw_handle(SwOverlay *overlay, SwVec2 place, double half, double radius, double rim,
                        bool is_filled)
{
    SwVec2 centre = {floor(place.x + 0.5), floor(place.y + 0.5)};
    SwBounds box = sw_bounds_grown((SwBounds){centre, centre}, half);
    sw_overlay_box(overlay, sw_bounds_grown(box, 1), radius + 1, SW_FILLED,
                   sw_color_faded(SW_COLOR_ICON_OUTLINE, 0.6));
    sw_overlay_box(overlay, box, radius, SW_FILLED, SW_COLOR_WHITE);
    sw_overlay_box(overlay, sw_bounds_grown(box, -rim), radius - 1, SW_FILLED,
                   is_filled ? SW_COLOR_HELD : SW_COLOR_ICON_OUTLINE);
}

void sw_symbols_handle(SwOverlay *overlay, SwVec2 place, bool is_round, bool is_held)
{
    draw_handle(overlay, place, is_round ? 5 : 4, is_round ? 5 : 2, LINE, is_held);
}

void sw_symbols_corner(SwOverlay *overlay, SwVec2 place, bool stands_out, bool is_picked)
{
    draw_handle(overlay, place, stands_out ? 7 : 5, 2.5, 2, is_picked);
}

void sw_symbols_shared_box(SwOverlay *overlay, SwBounds box)
{
    if (!sw_bounds_is_empty(box))
        draw_border(overlay, sw_bounds_grown(box, 1), box, sw_color_faded(SW_COLOR_SELECTION, 0.6));
}

void sw_symbols_band(SwOverlay *overlay, SwBounds band)
{
    sw_overlay_rectangle(overlay, band, sw_color_faded(SW_COLOR_HELD, 0.2));
    draw_border(overlay, sw_bounds_grown(band, 1), band, SW_COLOR_SELECTION);
}
