#include "app/graphview/live_paint.h"

#include "app/graphview/card_paint.h"
#include "app/graphview/live.h"
#include "app/graphview/spots.h"
#include "core/base/containers.h"

enum { BUBBLE_GAP = 14, BUBBLE_HEIGHT = 18, BUBBLE_PADDING = 7, LONGEST_BUBBLE = 130 };

static GdkRGBA faded(GdkRGBA ink, double alpha)
{
    ink.alpha *= (float)alpha;
    return ink;
}

static void paint_lit_pins(SwBrush *brush, GtkSnapshot *out, const SwBoard *board,
                           const SwCard *card)
{
    for (int i = 0; i < arrcount(card->pins); i++) {
        const SwPin *pin = &card->pins[i];
        double glow = sw_live_glow(board, card, pin);
        if (glow <= 0) continue;
        gtk_snapshot_push_opacity(out, glow);
        sw_brush_glyph(brush, out, pin->is_wired ? SW_GLYPH_LIT_ARROW : SW_GLYPH_LIT_OPEN_ARROW,
                       pin->at);
        gtk_snapshot_pop(out);
    }
}

/* It takes the icon's place. The white rim keeps it apart from an event's red header. */
static void paint_breakpoint(SwBrush *brush, GtkSnapshot *out, const SwCard *card, bool is_set)
{
    SwBounds gutter = sw_live_gutter(), dot = sw_bounds_grown(gutter, -1);
    sw_brush_fill(brush, out, gutter, 0, sw_header_ink(card->node->def));
    sw_brush_fill(brush, out, dot, 7, faded(sw_ink(SW_INK_BREAKPOINT), is_set ? 1 : 0.45));
    sw_brush_outline(brush, out, dot, 7, 1.5, faded(sw_ink(SW_INK_WHITE), is_set ? 1 : 0.5));
}

void sw_paint_halt(SwBrush *brush, GtkSnapshot *out, const SwCard *card)
{
    double ring = 2 / fmin(brush->zoom, 1);
    SwBounds body = {{0, 0}, card->size};
    sw_brush_outline(brush, out, sw_bounds_grown(body, 3 * ring), SW_CARD_RADIUS + 3 * ring,
                     2 * ring, faded(sw_ink(SW_INK_LIT), 0.22));
    sw_brush_outline(brush, out, sw_bounds_grown(body, ring), SW_CARD_RADIUS + ring, ring,
                     sw_ink(SW_INK_LIT));
}

void sw_paint_live_card(SwBrush *brush, GtkSnapshot *out, const SwBoard *board, const SwCard *card)
{
    if (!board->live) return;
    bool has_breakpoint = sw_live_has_breakpoint(board, card);
    if (has_breakpoint || board->live->hovered_gutter == card->id)
        paint_breakpoint(brush, out, card, has_breakpoint);
    if (brush->zoom >= SW_DETAIL_ZOOM) paint_lit_pins(brush, out, board, card);
}

static bool covers_a_card(const SwCard **cards, SwBounds bubble)
{
    for (int i = 0; i < arrcount(cards); i++)
        if (sw_bounds_meet(sw_bounds_grown(sw_card_bounds(cards[i]), 6), bubble)) return true;
    return false;
}

/* Beside the pin, outside the card. It is left out where it would cover one of `obstacles`. */
static void paint_bubble(SwBrush *brush, GtkSnapshot *out, const SwBoard *board, const SwCard *card,
                         const SwPin *pin, const SwCard **obstacles)
{
    const SwData *value = sw_live_value(board, card, pin);
    if (!value) return;
    g_autofree char *text = sw_live_brief(value);
    /* Not through the brush's store of texts, which would fill with every value there ever was. */
    g_autoptr(PangoLayout) layout = sw_brush_layout(brush, text, SW_STYLE_FORMULA);
    int pixels;
    pango_layout_get_pixel_size(layout, &pixels, NULL);
    double width = pixels / brush->zoom + 2 * BUBBLE_PADDING;
    double left = pin->at.x + (pin->kind == SW_PIN_OUTPUT ? BUBBLE_GAP : -BUBBLE_GAP - width);
    SwBounds bubble = {{left, pin->at.y - BUBBLE_HEIGHT / 2.0},
                       {left + width, pin->at.y + BUBBLE_HEIGHT / 2.0}};
    if (covers_a_card(obstacles, sw_card_to_graph(card, bubble))) return;
    GdkRGBA ink = sw_pin_ink(pin);
    sw_brush_fill(brush, out, bubble, BUBBLE_HEIGHT / 2.0, sw_ink(SW_INK_CANVAS));
    sw_brush_fill(brush, out, bubble, BUBBLE_HEIGHT / 2.0, faded(ink, 0.16));
    sw_brush_outline(brush, out, bubble, BUBBLE_HEIGHT / 2.0, 1, ink);
    sw_brush_show(brush, out, layout, (SwVec2){left + width / 2, pin->at.y}, 0.5,
                  sw_ink(SW_INK_VALUE));
}

/* The node of a halt shows what it is about to get, and not what it gave last time. */
static bool is_asked_for(const SwGraphTool *tool, const SwCard *card, const SwPin *pin)
{
    if (!sw_live_is_halted_at(tool->board, card))
        return tool->gesture == SW_GRAPH_IDLE && tool->hover.node == card->id &&
               tool->hover.kind != SW_SPOT_WIRE;
    if (pin->kind != SW_PIN_INPUT) return false;
    return card->node->inputs[pin->port].source >= SW_INPUT_WIRE;
}

/* First those on wires, where there is room; then, over them, those that are asked for. */
static void paint_bubbles(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool,
                          const SwCard **cards, bool asked_for)
{
    for (int i = 0; i < arrcount(cards); i++) {
        const SwCard *card = cards[i];
        SwVec2 corner = sw_viewport_to_screen(&tool->board->view, card->place);
        gtk_snapshot_save(out);
        gtk_snapshot_translate(out, &(graphene_point_t){sw_brush_snap(brush, corner.x),
                                                        sw_brush_snap(brush, corner.y)});
        for (int k = 0; k < arrcount(card->pins); k++) {
            const SwPin *pin = &card->pins[k];
            if (is_asked_for(tool, card, pin) != asked_for) continue;
            if (asked_for || (pin->kind == SW_PIN_OUTPUT && pin->is_wired))
                paint_bubble(brush, out, tool->board, card, pin, asked_for ? NULL : cards);
        }
        gtk_snapshot_restore(out);
    }
}

void sw_paint_live_values(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool)
{
    const SwBoard *board = tool->board;
    if (!board->live || !board->live->record || brush->zoom < SW_DETAIL_ZOOM) return;
    SwBounds visible = sw_bounds_grown(sw_viewport_visible(&board->view), LONGEST_BUBBLE);
    const SwCard **cards = NULL;
    for (int i = 0; i < arrcount(board->cards); i++)
        if (sw_bounds_meet(sw_card_bounds(&board->cards[i]), visible))
            arrput(cards, &board->cards[i]);
    paint_bubbles(brush, out, tool, cards, false);
    paint_bubbles(brush, out, tool, cards, true);
    arrfree(cards);
}
