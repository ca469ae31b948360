#include "app/graphview/board_paint.h"

#include "app/graphview/board_edits.h"
#include "app/graphview/card_paint.h"
#include "app/graphview/live.h"
#include "app/graphview/live_paint.h"
#include "app/graphview/mark_paint.h"
#include "app/graphview/spots.h"
#include "app/graphview/wire_tiles.h"
#include "core/base/containers.h"

enum { DOT_SPACING = 20, CARD_OVERHANG = 16, REFUSAL_WIDTH = 280 };

static GdkRGBA faded(GdkRGBA ink, float alpha)
{
    ink.alpha *= alpha;
    return ink;
}

static void paint_dots(const SwBrush *brush, GtkSnapshot *out, const SwViewport *view)
{
    graphene_rect_t all = {{0, 0}, {(float)view->size.x, (float)view->size.y}};
    GdkRGBA paper = sw_ink(SW_INK_CANVAS), ink = sw_ink(SW_INK_DOT);
    gtk_snapshot_append_color(out, &paper, &all);
    double spacing = DOT_SPACING * view->zoom;
    while (spacing < DOT_SPACING * 0.7) spacing *= 2;
    float step = (float)round(spacing);
    graphene_rect_t tile = {{sw_brush_snap(brush, fmod(view->origin.x, step)),
                             sw_brush_snap(brush, fmod(view->origin.y, step))},
                            {step, step}};
    gtk_snapshot_push_repeat(out, &all, &tile);
    gtk_snapshot_append_color(out, &ink, &(graphene_rect_t){tile.origin, {2, 2}});
    gtk_snapshot_pop(out);
}

static void add_strokes(SwStroke **strokes, const SwLink *link, GdkRGBA ink, double width)
{
    for (int i = 0; i < sw_link_curve_count(link); i++)
        arrput(*strokes, ((SwStroke){sw_link_curve(link, i), ink, width}));
}

static void add_link(SwStroke **strokes, const SwGraphTool *tool, const SwLink *link)
{
    SwSpot spot = sw_link_spot(link);
    if (sw_spot_equal(spot, tool->lifted)) return;
    if (sw_spot_equal(spot, tool->board->selected_wire) || sw_spot_equal(spot, tool->flow)) {
        add_strokes(strokes, link, sw_ink(SW_INK_SELECTED), 3);
        return;
    }
    GdkRGBA ink = link->target->is_faulty ? sw_ink(SW_INK_FAULT) : sw_pin_ink(link->source);
    double width = sw_pin_is_flow(link->source->kind) ? 2 : 1.6;
    if (tool->gesture == SW_GRAPH_IDLE && sw_spot_equal(spot, tool->hover))
        add_strokes(strokes, link, ink, width + 0.8);
    else
        add_strokes(strokes, link, faded(ink, sw_card_is_unreached(link->to) ? 0.36f : 0.72f),
                    width);
    float glow = (float)sw_live_glow(tool->board, link->from, link->source);
    if (glow > 0) add_strokes(strokes, link, faded(sw_ink(SW_INK_LIT), glow), 2.4);
}

static SwVec2 pin_place(const SwBoard *board, SwSpot spot, SwVec2 otherwise)
{
    const SwPin *pin = sw_board_pin(board, spot);
    return pin ? sw_vec2_add(sw_board_card(board, spot.node)->place, pin->at) : otherwise;
}

static void paint_links(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool)
{
    const SwBoard *board = tool->board;
    SwBounds reach = sw_wire_tiles_reach(&board->view);
    SwStroke *strokes = NULL;
    for (int i = 0; i < arrcount(board->links); i++)
        if (sw_bounds_meet(board->links[i].bounds, reach))
            add_link(&strokes, tool, &board->links[i]);
    sw_wire_tiles_paint(brush, out, &board->view, strokes, arrcount(strokes));
    arrfree(strokes);
}

static void paint_loose_wire(GtkSnapshot *out, const SwGraphTool *tool)
{
    const SwBoard *board = tool->board;
    const SwPin *pin = sw_board_pin(board, tool->anchor);
    if (!pin) return;
    SwVec2 fixed = pin_place(board, tool->anchor, (SwVec2){0, 0});
    SwVec2 loose = tool->pressed.kind
                       ? sw_viewport_to_graph(&board->view, tool->pointer)
                       : (SwVec2){fixed.x + (sw_pin_is_source(pin->kind) ? 40 : -40), fixed.y};
    if (!tool->refusal.code) loose = pin_place(board, tool->target, loose);
    SwStroke stroke = {sw_pin_is_source(pin->kind) ? sw_curve_between(fixed, loose)
                                                   : sw_curve_between(loose, fixed),
                       tool->refusal.code ? sw_ink(SW_INK_FAULT) : sw_pin_ink(pin), 2.2};
    const SwViewport *view = &board->view;
    cairo_t *cairo = gtk_snapshot_append_cairo(
        out, &(graphene_rect_t){{0, 0}, {(float)view->size.x, (float)view->size.y}});
    cairo_translate(cairo, view->origin.x, view->origin.y);
    sw_stroke_draw(cairo, &stroke, view->zoom);
    cairo_destroy(cairo);
}

static void mark_pins(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool, const SwCard *card)
{
    for (int i = 0; i < arrcount(card->pins); i++) {
        const SwPin *pin = &card->pins[i];
        SwSpot spot = sw_pin_spot(card, pin);
        bool is_wiring = tool->gesture == SW_GRAPH_WIRING;
        bool is_aimed_at = sw_spot_equal(spot, is_wiring ? tool->target : tool->hover);
        if (is_wiring ? !sw_board_can_join(tool->board, tool->anchor, spot, NULL) : !is_aimed_at)
            continue;
        SwBounds halo = sw_pin_square(pin, 10);
        sw_brush_fill(brush, out, halo, 10, faded(sw_pin_ink(pin), is_aimed_at ? 0.4f : 0.22f));
        if (is_wiring) sw_brush_outline(brush, out, halo, 10, 1, sw_pin_ink(pin));
    }
}

static void mark_cursor(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool,
                        const SwCard *card)
{
    const SwPin *pin = sw_board_pin(tool->board, tool->cursor);
    SwBounds mark = pin ? sw_pin_square(pin, 10) : sw_spot_button(card, tool->cursor);
    if (pin && pin->look != SW_VALUE_HIDDEN) mark.max.x = pin->field.max.x + 3;
    if (!sw_bounds_is_empty(mark))
        sw_brush_outline(brush, out, mark, 6, 1.5, sw_ink(SW_INK_SELECTED));
}

static void paint_cards(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool, bool selected,
                        bool shows_cursor)
{
    const SwBoard *board = tool->board;
    SwBounds visible = sw_bounds_grown(sw_viewport_visible(&board->view), CARD_OVERHANG);
    for (int i = 0; i < arrcount(board->cards); i++) {
        const SwCard *card = &board->cards[i];
        SwBounds bounds = sw_bounds_union(sw_card_bounds(card), sw_card_to_graph(card, card->note));
        if (!sw_bounds_meet(bounds, visible) || sw_board_is_selected(board, card->id) != selected)
            continue;
        sw_brush_move_to(brush, out, sw_viewport_to_screen(&board->view, card->place));
        bool is_halted = sw_live_is_halted_at(board, card);
        if (is_halted) sw_paint_halt(brush, out, card);
        sw_paint_card(brush, out, board->graph, card, selected && !is_halted);
        sw_paint_live_card(brush, out, board, card);
        if (brush->zoom >= SW_DETAIL_ZOOM) mark_pins(brush, out, tool, card);
        if (shows_cursor && card->id == tool->cursor.node) mark_cursor(brush, out, tool, card);
        gtk_snapshot_restore(out);
    }
}

static void paint_box(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool)
{
    SwBounds box = sw_graph_tool_box(tool);
    sw_brush_move_to(brush, out, sw_viewport_to_screen(&tool->board->view, box.min));
    box = (SwBounds){{0, 0}, sw_vec2_sub(box.max, box.min)};
    sw_brush_fill(brush, out, box, 0, faded(sw_ink(SW_INK_SELECTED), 0.14f));
    sw_brush_outline(brush, out, box, 0, 1 / brush->zoom, sw_ink(SW_INK_SELECTED));
    gtk_snapshot_restore(out);
}

static void paint_refusal(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool)
{
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(brush->widget, tool->refusal.cause);
    pango_layout_set_width(layout, REFUSAL_WIDTH * PANGO_SCALE);
    int width, height;
    pango_layout_get_pixel_size(layout, &width, &height);
    SwVec2 room = tool->board->view.size;
    sw_brush_move_to(brush, out,
                     (SwVec2){fmin(tool->pointer.x + 22, room.x - width - 12),
                              fmin(tool->pointer.y + 22, room.y - height - 10)});
    SwBounds paper = {sw_vec2_scale((SwVec2){-8, -5}, 1 / brush->zoom),
                      sw_vec2_scale((SwVec2){width + 8, height + 5}, 1 / brush->zoom)};
    sw_brush_fill(brush, out, paper, 6 / brush->zoom, sw_ink(SW_INK_FAULT_PAPER));
    GdkRGBA ink = sw_ink(SW_INK_FAULT);
    gtk_snapshot_append_layout(out, layout, &ink);
    gtk_snapshot_restore(out);
}

void sw_paint_board(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool, bool shows_cursor)
{
    sw_brush_prepare(brush, tool->board->view.zoom);
    paint_dots(brush, out, &tool->board->view);
    sw_paint_frames(brush, out, tool);
    paint_links(brush, out, tool);
    sw_paint_points(brush, out, tool);
    paint_cards(brush, out, tool, false, shows_cursor);
    paint_cards(brush, out, tool, true, shows_cursor);
    sw_paint_live_values(brush, out, tool);
    if (tool->gesture == SW_GRAPH_WIRING) paint_loose_wire(out, tool);
    if (tool->gesture == SW_GRAPH_BOXING) paint_box(brush, out, tool);
    if (tool->refusal.code) paint_refusal(brush, out, tool);
}
