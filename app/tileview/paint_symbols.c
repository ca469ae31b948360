/* What the painting tool draws over the scene: the map's grid, the selection and the cursor. */
#include "app/tileview/paint_tool_private.h"

#include "app/sceneview/symbols.h"
#include "core/base/containers.h"

static const SwColor WHITE = {255, 255, 255, 255}, ERASED = {0xf6, 0x61, 0x51, 110};
static const double LEAST_GRID_GAP = 5; /* Points. The grid fades away as it nears this. */

static void draw_hair(SwOverlay *overlay, SwVec2 from, SwVec2 to, SwColor color)
{
    double hair = 1 / overlay->scale;
    SwBounds box = sw_bounds_with((SwBounds){from, from}, to);
    box.max = sw_vec2_add(box.max, (SwVec2){hair, hair});
    if (from.x == to.x || from.y == to.y)
        sw_overlay_rectangle(overlay, box, color);
    else
        sw_overlay_line(overlay, from, to, hair, color);
}

static void draw_grid(SwOverlay *overlay, const SwTransform *to_screen, SwCellRange sight)
{
    double longer = fmax(sw_vec2_length(to_screen->x_axis), sw_vec2_length(to_screen->y_axis));
    double gap = fabs(sw_transform_determinant(to_screen)) / longer;
    if (gap <= LEAST_GRID_GAP) return;
    SwColor color = sw_color_faded(WHITE, 0.14 * fmin(gap / LEAST_GRID_GAP - 1, 1));
    for (int x = sight.x; x < sight.end_x; x++)
        draw_hair(overlay, sw_transform_point(to_screen, (SwVec2){x, sight.y}),
                  sw_transform_point(to_screen, (SwVec2){x, sight.end_y}), color);
    for (int y = sight.y; y < sight.end_y; y++)
        draw_hair(overlay, sw_transform_point(to_screen, (SwVec2){sight.x, y}),
                  sw_transform_point(to_screen, (SwVec2){sight.end_x, y}), color);
}

static void find_corners(const SwTransform *to_screen, SwCellRange box, SwVec2 corners[4])
{
    for (int i = 0; i < 4; i++)
        corners[i] = sw_transform_point(
            to_screen, (SwVec2){i == 1 || i == 2 ? box.end_x : box.x, i >= 2 ? box.end_y : box.y});
}

static void fill_box(SwOverlay *overlay, const SwTransform *to_screen, SwCellRange box,
                     SwColor color)
{
    SwVec2 corners[4];
    find_corners(to_screen, box, corners);
    sw_overlay_fill_convex(overlay, corners, 4, color);
}

/* With a dark rim, to stand out on any art. */
static void outline_box(SwOverlay *overlay, const SwTransform *to_screen, SwCellRange box,
                        SwColor color)
{
    SwVec2 corners[4];
    find_corners(to_screen, box, corners);
    for (int i = 0; i < 4; i++) corners[i] = (SwVec2){round(corners[i].x), round(corners[i].y)};
    sw_overlay_path(overlay, corners, 4, true, 4, sw_color_faded(SW_COLOR_ICON_OUTLINE, 0.5));
    sw_overlay_path(overlay, corners, 4, true, 2, color);
}

void sw_paint_state_draw(SwTool *tool, SwOverlay *overlay)
{
    SwPaintState *self = (SwPaintState *)tool;
    SwTransform to_screen;
    if (!sw_paint_state_transform(self, &to_screen)) return;
    if (self->stage->shows_grid) draw_grid(overlay, &to_screen, sw_paint_state_sight(self));

    const SwSketchCell *ghost = sw_paint_tool_ghost(tool);
    for (int i = 0; i < hmlen(ghost); i++)
        if (!ghost[i].value.asset)
            fill_box(overlay, &to_screen, sw_grid_box_at(ghost[i].key, 1, 1), ERASED);
    if (sw_tile_painter_has_selection(self->painter) && !self->is_moving) {
        fill_box(overlay, &to_screen, self->painter->selection,
                 sw_color_faded(SW_COLOR_SELECTION, 0.2));
        outline_box(overlay, &to_screen, self->painter->selection, SW_COLOR_SELECTION);
    }
    if (!sw_grid_box_area(self->marked)) return;
    if (sw_paint_state_is_on_corners(self))
        to_screen.origin = sw_transform_point(&to_screen, (SwVec2){-0.5, -0.5});
    outline_box(overlay, &to_screen, self->marked,
                self->gesture == SW_PAINT_SELECT ? SW_COLOR_SELECTION : WHITE);
}
