#include "app/graphview/card_paint.h"

#include "app/graphview/spots.h"
#include "core/base/containers.h"

enum { FIELD_RADIUS = 4 };

GdkRGBA sw_pin_ink(const SwPin *pin)
{
    return sw_pin_is_flow(pin->kind) ? sw_ink(SW_INK_FLOW) : sw_type_ink(pin->type);
}

SwBounds sw_pin_square(const SwPin *pin, double radius)
{
    return sw_bounds_grown((SwBounds){pin->at, pin->at}, radius);
}

static void paint_pin(SwBrush *brush, GtkSnapshot *out, const SwPin *pin)
{
    if (sw_pin_is_flow(pin->kind)) {
        sw_brush_glyph(brush, out, pin->is_wired ? SW_GLYPH_ARROW : SW_GLYPH_OPEN_ARROW, pin->at);
        return;
    }
    SwBounds square = sw_pin_square(pin, 5);
    double radius = pin->is_list ? 2 : 5;
    GdkRGBA ink = sw_pin_ink(pin);
    sw_brush_fill(brush, out, square, radius, pin->is_wired ? ink : sw_ink(SW_INK_CANVAS));
    if (!pin->is_wired) sw_brush_outline(brush, out, square, radius, 1.6, ink);
}

static void paint_tick(SwBrush *brush, GtkSnapshot *out, SwBounds box, bool is_on)
{
    if (!is_on) {
        sw_brush_outline(brush, out, box, FIELD_RADIUS, 1.5, sw_ink(SW_INK_DIM));
        return;
    }
    sw_brush_fill(brush, out, box, FIELD_RADIUS, sw_ink(SW_INK_ACCENT));
    sw_brush_icon(brush, out, "sw-check-symbolic",
                  sw_vec2_scale(sw_vec2_add(box.min, box.max), 0.5), 12, sw_ink(SW_INK_WHITE));
}

static void paint_text_field(SwBrush *brush, GtkSnapshot *out, const SwGraph *graph,
                             const SwCard *card, const SwPin *pin)
{
    SwBounds box = pin->field;
    bool drops_down = pin->look == SW_VALUE_CHOICE || pin->look == SW_VALUE_PICKED;
    bool is_formula = pin->look == SW_VALUE_FORMULA, is_number = pin->look == SW_VALUE_NUMBER;
    if (pin->look != SW_VALUE_PICKED || !pin->is_placeholder)
        sw_brush_fill(brush, out, box, FIELD_RADIUS,
                      sw_ink(drops_down ? SW_INK_BUTTON : SW_INK_FIELD));
    if (drops_down) {
        sw_brush_icon(brush, out, "sw-chevron-down-symbolic", (SwVec2){box.max.x - 11, pin->at.y},
                      12, sw_ink(SW_INK_DIM));
        box.max.x -= SW_FIELD_ARROW;
    }
    g_autoptr(PangoLayout) layout =
        sw_brush_layout(brush, pin->value, is_formula ? SW_STYLE_FORMULA : SW_STYLE_LABEL);
    double room = (box.max.x - box.min.x - SW_FIELD_PADDING) * brush->zoom;
    pango_layout_set_width(layout, pango_units_from_double(room));
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    if (is_formula) {
        g_autoptr(PangoAttrList) colors =
            sw_formula_colors(graph, (int)(card->node - graph->nodes), pin->port, pin->value);
        pango_layout_set_attributes(layout, colors);
    }
    double x = is_number ? box.max.x - SW_FIELD_PADDING : box.min.x + SW_FIELD_PADDING;
    sw_brush_show(brush, out, layout, (SwVec2){x, pin->at.y}, is_number,
                  sw_ink(pin->is_placeholder ? SW_INK_DIM : SW_INK_VALUE));
}

static void paint_tag(SwBrush *brush, GtkSnapshot *out, SwBounds box, const char *text, GdkRGBA ink)
{
    double y = (box.min.y + box.max.y) / 2;
    sw_brush_text(brush, out, text, SW_STYLE_SMALL, (SwVec2){box.min.x + SW_FIELD_PADDING, y}, 0,
                  ink);
    sw_brush_icon(brush, out, "sw-chevron-down-symbolic", (SwVec2){box.max.x - 8, y}, 10, ink);
}

static void paint_row(SwBrush *brush, GtkSnapshot *out, const SwGraph *graph, const SwCard *card,
                      const SwPin *pin)
{
    bool is_right = sw_pin_is_source(pin->kind);
    SwVec2 at = {pin->at.x + (is_right ? -SW_CARD_INDENT : SW_CARD_INDENT), pin->at.y};
    sw_brush_text(brush, out, pin->label, SW_STYLE_LABEL, at, is_right,
                  sw_ink(pin->is_faulty ? SW_INK_FAULT : SW_INK_LABEL));
    if (pin->is_added) {
        sw_brush_outline(brush, out, pin->role, FIELD_RADIUS, 1, sw_ink(SW_INK_EDGE));
        paint_tag(brush, out, pin->role, sw_pin_role_label(pin), sw_ink(SW_INK_DIM));
    }
    if (pin->look == SW_VALUE_HIDDEN) return;
    SwValue value = card->node->inputs[pin->port].value;
    if (pin->look == SW_VALUE_TICK) {
        paint_tick(brush, out, pin->field, value.flag);
    } else if (pin->look == SW_VALUE_COLOR) {
        GdkRGBA ink = {(float)value.color.red / 255, (float)value.color.green / 255,
                       (float)value.color.blue / 255, (float)value.color.alpha / 255};
        sw_brush_fill(brush, out, pin->field, FIELD_RADIUS, ink);
        sw_brush_outline(brush, out, pin->field, FIELD_RADIUS, 1, sw_ink(SW_INK_EDGE));
    } else {
        paint_text_field(brush, out, graph, card, pin);
    }
    if (pin->is_faulty)
        sw_brush_outline(brush, out, pin->field, FIELD_RADIUS, 1, sw_ink(SW_INK_FAULT));
}

static void paint_footer(SwBrush *brush, GtkSnapshot *out, SwBounds row, const char *icon,
                         const char *label)
{
    SwTextMeasure measure = sw_brush_measure(brush);
    double x = (row.max.x - measure.width(label, SW_STYLE_SMALL, measure.user)) / 2 + 8;
    double y = (row.min.y + row.max.y) / 2;
    sw_brush_icon(brush, out, icon, (SwVec2){x - 10, y}, 12, sw_ink(SW_INK_DIM));
    sw_brush_text(brush, out, label, SW_STYLE_SMALL, (SwVec2){x, y}, 0, sw_ink(SW_INK_DIM));
}

static void paint_fold_row(SwBrush *brush, GtkSnapshot *out, const SwCard *card)
{
    g_autofree char *label = sw_card_fold_label(card);
    paint_footer(brush, out, card->fold_row,
                 card->is_unfolded ? "sw-chevron-up-symbolic" : "sw-chevron-down-symbolic", label);
}

static void paint_port_menu(SwBrush *brush, GtkSnapshot *out, const SwCard *card)
{
    static const GdkRGBA shade = {0, 0, 0, 0.22f};
    sw_brush_fill(brush, out, card->variant, FIELD_RADIUS, shade);
    paint_tag(brush, out, card->variant, sw_card_variant_label(card), sw_ink(SW_INK_WHITE));
}

static GdkRGBA fault_ink(const SwCard *card)
{
    return sw_ink(card->is_only_warned ? SW_INK_WARNING : SW_INK_FAULT);
}

static void paint_note(SwBrush *brush, GtkSnapshot *out, const SwCard *card)
{
    SwBounds note = card->note;
    sw_brush_fill(brush, out, note, 5,
                  sw_ink(card->is_only_warned ? SW_INK_WARNING_PAPER : SW_INK_FAULT_PAPER));
    g_autoptr(PangoLayout) layout = sw_brush_layout(brush, card->fault, SW_STYLE_SMALL);
    SwVec2 room = sw_vec2_scale((SwVec2){note.max.x - 2 * SW_CARD_PADDING, note.max.y - note.min.y},
                                brush->zoom);
    pango_layout_set_single_paragraph_mode(layout, false);
    pango_layout_set_width(layout, pango_units_from_double(room.x));
    pango_layout_set_height(layout, pango_units_from_double(room.y));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    sw_brush_show(brush, out, layout, (SwVec2){SW_CARD_PADDING, (note.min.y + note.max.y) / 2}, 0,
                  fault_ink(card));
}

static void paint_body(SwBrush *brush, GtkSnapshot *out, const SwCard *card, bool is_selected)
{
    SwBounds body = {{0, 0}, card->size};
    GskRoundedRect rounded = sw_brush_rounded(brush, body, SW_CARD_RADIUS);
    GdkRGBA shadow = sw_ink(SW_INK_SHADOW), paper = sw_ink(SW_INK_CARD);
    GdkRGBA header = sw_header_ink(card->node->def);
    if (brush->zoom >= SW_DETAIL_ZOOM)
        gtk_snapshot_append_outset_shadow(out, &rounded, &shadow, 0, 2, 0, 6);
    graphene_rect_t top = rounded.bounds;
    top.size.height = sw_brush_snap(brush, SW_CARD_HEADER * brush->zoom);
    gtk_snapshot_push_rounded_clip(out, &rounded);
    gtk_snapshot_append_color(out, &paper, &rounded.bounds);
    gtk_snapshot_append_color(out, &header, &top);
    gtk_snapshot_pop(out);
    sw_brush_outline(brush, out, body, SW_CARD_RADIUS, 1,
                     card->fault ? fault_ink(card) : sw_ink(SW_INK_EDGE));
    double ring = 2 / brush->zoom;
    if (is_selected)
        sw_brush_outline(brush, out, sw_bounds_grown(body, ring), SW_CARD_RADIUS + ring, ring,
                         sw_ink(SW_INK_SELECTED));
}

static void paint_details(SwBrush *brush, GtkSnapshot *out, const SwGraph *graph,
                          const SwCard *card)
{
    double y = SW_CARD_HEADER / 2.0;
    sw_brush_icon(brush, out, sw_header_icon(card->node->def), (SwVec2){SW_CARD_PADDING + 10, y},
                  14, sw_ink(SW_INK_WHITE));
    sw_brush_text(brush, out, sw_card_title(card), SW_STYLE_TITLE, (SwVec2){SW_CARD_TITLE_X, y}, 0,
                  sw_ink(SW_INK_WHITE));
    for (int i = 0; i < arrcount(card->pins); i++)
        if (card->pins[i].label) paint_row(brush, out, graph, card, &card->pins[i]);
    if (sw_card_port_menu(card)) paint_port_menu(brush, out, card);
    if (sw_card_add_label(card))
        paint_footer(brush, out, card->add_row, "sw-add-symbolic", sw_card_add_label(card));
    if (card->folded_count) paint_fold_row(brush, out, card);
    if (card->fault) paint_note(brush, out, card);
}

/* A veil instead of opacity, for which the renderer would draw each card to a texture first. */
static void dim(SwBrush *brush, GtkSnapshot *out, const SwCard *card)
{
    GdkRGBA veil = sw_ink(SW_INK_CANVAS);
    veil.alpha = 0.52f;
    sw_brush_fill(brush, out, (SwBounds){{0, 0}, card->size}, SW_CARD_RADIUS, veil);
}

/* They stay bright on a dimmed card, since wiring them is the remedy. */
static void paint_pins(SwBrush *brush, GtkSnapshot *out, const SwCard *card)
{
    for (int i = 0; i < arrcount(card->pins); i++)
        if (card->pins[i].takes_wire) paint_pin(brush, out, &card->pins[i]);
}

void sw_paint_card(SwBrush *brush, GtkSnapshot *out, const SwGraph *graph, const SwCard *card,
                   bool is_selected)
{
    uint64_t key = card->hash << 1 | is_selected;
    GskRenderNode *node = g_hash_table_lookup(brush->cards, &key);
    if (!node) {
        GtkSnapshot *fresh = gtk_snapshot_new();
        paint_body(brush, fresh, card, is_selected);
        if (brush->zoom >= SW_DETAIL_ZOOM) paint_details(brush, fresh, graph, card);
        if (sw_card_is_unreached(card) && !is_selected) dim(brush, fresh, card);
        if (brush->zoom >= SW_DETAIL_ZOOM) paint_pins(brush, fresh, card);
        node = gtk_snapshot_free_to_node(fresh);
        g_hash_table_insert(brush->cards, g_memdup2(&key, sizeof key), node);
    } else if (gsk_render_node_get_node_type(node) != GSK_CAIRO_NODE) {
        GskRenderNode *baked = sw_brush_bake(brush, node);
        if (baked) g_hash_table_insert(brush->cards, g_memdup2(&key, sizeof key), node = baked);
    }
    gtk_snapshot_append_node(out, node);
}
