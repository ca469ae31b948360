#include "app/graphview/mark_paint.h"

#include "app/graphview/card_paint.h"
#include "app/graphview/spots.h"
#include "core/base/containers.h"

enum { FRAME_RADIUS = 10, POINT_RADIUS = 4 };

static GdkRGBA faded(GdkRGBA ink, float alpha)
{
    ink.alpha *= alpha;
    return ink;
}

/* It stays readable however far out the view is, since titles are the map of a large graph. */
static void paint_title(SwBrush *brush, GtkSnapshot *out, const SwBoard *board,
                        const SwComment *frame)
{
    SwBounds title = sw_bounds_shifted(sw_spot_bounds(board, sw_frame_spot(frame)),
                                       sw_vec2_negate(frame->bounds.min));
    g_autoptr(PangoLayout) layout = sw_brush_layout(brush, frame->text, SW_STYLE_COMMENT);
    PangoFontDescription *font =
        sw_brush_font(brush, SW_STYLE_COMMENT, fmax(brush->zoom, SW_GRAPH_READABLE_ZOOM));
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    double room = fmax(title.max.x - 2 * SW_FRAME_PADDING, 1) * brush->zoom;
    pango_layout_set_width(layout, pango_units_from_double(fmin(room, board->view.size.x * 4)));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    sw_brush_show(brush, out, layout, (SwVec2){SW_FRAME_PADDING, (title.min.y + title.max.y) / 2},
                  0, sw_comment_ink(frame->color));
}

static void paint_frame(SwBrush *brush, GtkSnapshot *out, const SwBoard *board,
                        const SwComment *frame)
{
    SwBounds box = {{0, 0}, sw_vec2_sub(frame->bounds.max, frame->bounds.min)};
    GdkRGBA ink = sw_comment_ink(frame->color);
    sw_brush_move_to(brush, out, sw_viewport_to_screen(&board->view, frame->bounds.min));
    sw_brush_fill(brush, out, box, FRAME_RADIUS, faded(ink, 0.06f));
    if (sw_board_is_picked(board, sw_frame_spot(frame)))
        sw_brush_outline(brush, out, box, FRAME_RADIUS, 2 / brush->zoom, sw_ink(SW_INK_SELECTED));
    else
        sw_brush_outline(brush, out, box, FRAME_RADIUS, 1, faded(ink, 0.3f));
    paint_title(brush, out, board, frame);
    gtk_snapshot_restore(out);
}

void sw_paint_frames(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool)
{
    const SwBoard *board = tool->board;
    SwBounds visible =
        sw_bounds_grown(sw_viewport_visible(&board->view), SW_FRAME_HEADER / brush->zoom);
    for (int i = 0; i < arrcount(board->frames); i++)
        if (sw_bounds_meet(board->frames[i].bounds, visible))
            paint_frame(brush, out, board, &board->frames[i]);
}

static void paint_disc(SwBrush *brush, GtkSnapshot *out, double radius, GdkRGBA ink)
{
    sw_brush_fill(brush, out, (SwBounds){{-radius, -radius}, {radius, radius}}, radius, ink);
}

static void paint_point(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool,
                        const SwLink *link, int point)
{
    SwSpot spot = sw_point_spot(link, point);
    double pixel = 1 / brush->zoom, radius = fmax(POINT_RADIUS, 2 * pixel);
    GdkRGBA ink = sw_pin_ink(link->source);
    sw_brush_move_to(brush, out, sw_viewport_to_screen(&tool->board->view, link->route[point]));
    if (sw_spot_equal(spot, tool->hover)) paint_disc(brush, out, radius + 6, faded(ink, 0.3f));
    if (sw_board_is_picked(tool->board, spot))
        paint_disc(brush, out, radius + 4 * pixel, sw_ink(SW_INK_SELECTED));
    paint_disc(brush, out, radius + 2 * pixel, sw_ink(SW_INK_CANVAS));
    paint_disc(brush, out, radius, ink);
    gtk_snapshot_restore(out);
}

void sw_paint_points(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool)
{
    const SwBoard *board = tool->board;
    SwBounds visible = sw_bounds_grown(sw_viewport_visible(&board->view), SW_FRAME_PADDING);
    for (const SwLink *link = board->links; link < board->links + arrcount(board->links); link++) {
        if (!link->route || sw_spot_equal(sw_link_spot(link), tool->lifted)) continue;
        for (int i = 0; i < arrcount(link->route); i++)
            if (sw_bounds_meet((SwBounds){link->route[i], link->route[i]}, visible))
                paint_point(brush, out, tool, link, i);
    }
}
