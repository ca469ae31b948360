#include "app/graphview/spots.h"

#include "app/graphview/live.h"
#include "app/graphview/pieces.h"
#include "app/ui/state/translation.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

enum {
    PIN_REACH = 11, /* Graph units: half a row, so that no gap lies between two pins. */
    WIRE_REACH = 5, /* px, like the rest. */
    POINT_REACH = 9,
    EDGE_REACH = 5,
    CORNER_REACH = 14,
    FAR_TITLE = 18, /* The height of a frame's title when the view is far out. */
};

static bool holds(SwBounds bounds, SwVec2 point)
{
    return sw_bounds_meet(bounds, (SwBounds){point, point});
}

static SwBounds pin_bounds(const SwPin *pin)
{
    return sw_bounds_grown((SwBounds){pin->at, pin->at}, PIN_REACH);
}

SwBounds sw_spot_button(const SwCard *card, SwSpot spot)
{
    const SwPin *pin = sw_card_find_pin(card, spot.pin, spot.key);
    switch (spot.kind) {
    case SW_SPOT_FOLD: return card->fold_row;
    case SW_SPOT_VARIANT: return card->variant;
    case SW_SPOT_ADD: return card->add_row;
    case SW_SPOT_ROLE: return pin && pin->is_added ? pin->role : SW_BOUNDS_EMPTY;
    default: return SW_BOUNDS_EMPTY;
    }
}

static SwSpot spot_on_card(const SwCard *card, SwVec2 point, bool has_detail)
{
    SwVec2 local = sw_vec2_sub(point, card->place);
    SwBounds body = {{0, 0}, card->size};
    if (!holds(sw_bounds_grown(sw_bounds_union(body, card->note), PIN_REACH), local))
        return (SwSpot){0};
    for (int i = 0; i < arrcount(card->pins); i++) {
        const SwPin *pin = &card->pins[i];
        if (has_detail && pin->look != SW_VALUE_HIDDEN &&
            holds(sw_bounds_grown(pin->field, 2), local))
            return (SwSpot){SW_SPOT_VALUE, card->id, pin->kind, pin->key};
        if (has_detail && pin->is_added && holds(pin->role, local))
            return (SwSpot){SW_SPOT_ROLE, card->id, pin->kind, pin->key};
        if (pin->takes_wire && holds(pin_bounds(pin), local)) return sw_pin_spot(card, pin);
    }
    for (SwSpot row = {SW_SPOT_FOLD, card->id}; has_detail && row.kind <= SW_SPOT_ADD; row.kind++)
        if (holds(sw_spot_button(card, row), local)) return row;
    if (holds(body, local) || (has_detail && holds(card->note, local)))
        return (SwSpot){SW_SPOT_CARD, card->id};
    return (SwSpot){0};
}

static SwSpot spot_on_wire(const SwBoard *board, SwVec2 point)
{
    SwSpot spot = {0};
    double nearest = WIRE_REACH / board->view.zoom, distance;
    for (int i = 0; i < arrcount(board->links); i++) {
        if (!holds(sw_bounds_grown(board->links[i].bounds, nearest), point)) continue;
        sw_link_nearest_curve(&board->links[i], point, &distance);
        if (distance > nearest) continue;
        nearest = distance;
        spot = sw_link_spot(&board->links[i]);
    }
    return spot;
}

static SwSpot spot_on_point(const SwBoard *board, SwVec2 point)
{
    for (const SwLink *link = board->links; link < board->links + arrcount(board->links); link++)
        for (int i = 0; i < arrcount(link->route); i++)
            if (sw_vec2_length(sw_vec2_sub(link->route[i], point)) * board->view.zoom < POINT_REACH)
                return sw_point_spot(link, i);
    return (SwSpot){0};
}

/* From afar it stands above the frame, where it has room to be read. */
static SwBounds title_bounds(const SwBoard *board, const SwComment *frame)
{
    SwBounds title = frame->bounds;
    if (board->view.zoom < SW_DETAIL_ZOOM) title.min.y -= FAR_TITLE / board->view.zoom;
    title.max.y = fmax(title.min.y + SW_FRAME_HEADER, frame->bounds.min.y);
    return title;
}

static int edges_near(SwBounds bounds, SwVec2 point, double reach)
{
    int across = point.x >= bounds.max.x - reach   ? SW_EDGE_RIGHT
                 : point.x <= bounds.min.x + reach ? SW_EDGE_LEFT
                                                   : 0;
    if (point.y >= bounds.max.y - reach) return across | SW_EDGE_BOTTOM;
    return point.y <= bounds.min.y + reach ? across | SW_EDGE_TOP : across;
}

/* Inside a frame is open canvas, where a drag selects and the second button searches. */
static SwSpot spot_on_frame(const SwBoard *board, SwVec2 point)
{
    double pixel = 1 / board->view.zoom;
    for (int i = arrcount(board->frames) - 1; i >= 0; i--) {
        const SwComment *frame = &board->frames[i];
        bool is_on_title = holds(title_bounds(board, frame), point);
        if (holds(sw_bounds_grown(frame->bounds, EDGE_REACH * pixel), point) &&
            edges_near(frame->bounds, point, EDGE_REACH * pixel) &&
            !(is_on_title && board->view.zoom < SW_GRAPH_READABLE_ZOOM))
            return (SwSpot){SW_SPOT_FRAME_EDGE, .key = frame->id,
                            .part = edges_near(frame->bounds, point, CORNER_REACH * pixel)};
        if (is_on_title) return sw_frame_spot(frame);
    }
    return (SwSpot){0};
}

SwSpot sw_spot_at(const SwBoard *board, SwVec2 point)
{
    SwSpot top = {0};
    for (int i = arrcount(board->cards) - 1; i >= 0; i--) {
        SwSpot spot = spot_on_card(&board->cards[i], point, board->view.zoom >= SW_DETAIL_ZOOM);
        if (spot.kind && sw_board_is_selected(board, spot.node)) return spot;
        if (!top.kind) top = spot;
    }
    if (!top.kind) top = spot_on_point(board, point);
    if (!top.kind) top = spot_on_wire(board, point);
    return top.kind ? top : spot_on_frame(board, point);
}

static SwBounds frame_part_bounds(const SwBoard *board, const SwComment *frame, SwSpot spot)
{
    SwBounds edge = frame->bounds;
    if (spot.part & SW_EDGE_LEFT) edge.max.x = edge.min.x;
    if (spot.part & SW_EDGE_TOP) edge.max.y = edge.min.y;
    if (spot.part & SW_EDGE_RIGHT) edge.min.x = edge.max.x;
    if (spot.part & SW_EDGE_BOTTOM) edge.min.y = edge.max.y;
    return spot.part ? sw_bounds_grown(edge, 1) : title_bounds(board, frame);
}

static SwBounds wire_part_bounds(const SwBoard *board, SwSpot spot)
{
    const SwLink *link = sw_board_link_at(board, spot);
    if (!link) return SW_BOUNDS_EMPTY;
    SwCurve curve = sw_link_curve(link, spot.part);
    SwVec2 at = sw_curve_point(&curve, spot.kind == SW_SPOT_POINT ? 1 : 0.5);
    return sw_bounds_grown((SwBounds){at, at}, WIRE_REACH);
}

SwBounds sw_spot_bounds(const SwBoard *board, SwSpot spot)
{
    const SwComment *frame = sw_board_frame(board, spot);
    if (frame) return frame_part_bounds(board, frame, spot);
    if (spot.kind == SW_SPOT_WIRE || spot.kind == SW_SPOT_POINT)
        return wire_part_bounds(board, spot);
    const SwCard *card = sw_board_card(board, spot.node);
    if (!card) return SW_BOUNDS_EMPTY;
    if (spot.kind == SW_SPOT_CARD)
        return sw_card_to_graph(card, (SwBounds){{0, 0}, {card->size.x, SW_CARD_HEADER}});
    SwBounds button = sw_spot_button(card, spot);
    if (!sw_bounds_is_empty(button)) return sw_card_to_graph(card, button);
    const SwPin *pin = sw_board_pin(board, spot);
    if (!pin || (spot.kind == SW_SPOT_VALUE && pin->look == SW_VALUE_HIDDEN))
        return SW_BOUNDS_EMPTY;
    return sw_card_to_graph(card, spot.kind == SW_SPOT_VALUE ? pin->field : pin_bounds(pin));
}

static SwSpot mark_named(const SwBoard *board, const char *kind, const char *name)
{
    if (g_str_equal(kind, "frame")) return (SwSpot){SW_SPOT_FRAME, .key = g_intern_string(name)};
    if (g_str_equal(kind, "corner"))
        return (SwSpot){SW_SPOT_FRAME_EDGE, .key = g_intern_string(name),
                        .part = SW_EDGE_RIGHT | SW_EDGE_BOTTOM};
    const SwLink *link = sw_board_link_at(board, sw_spot_named(board, name));
    if (!link) return (SwSpot){0};
    return g_str_equal(kind, "point") ? sw_point_spot(link, 0) : sw_link_spot(link);
}

SwSpot sw_spot_named(const SwBoard *board, const char *name)
{
    g_auto(GStrv) mark = g_strsplit(name, ":", 2);
    if (mark[0] && mark[1]) return mark_named(board, mark[0], mark[1]);
    g_auto(GStrv) parts = g_strsplit(name, ".", 3);
    const SwCard *card = sw_board_card(board, parts[0]);
    if (!card) return (SwSpot){0};
    if (!parts[1]) return (SwSpot){SW_SPOT_CARD, card->id};
    const char *key = g_intern_string(parts[2]);
    if (g_str_equal(parts[1], "more")) return (SwSpot){SW_SPOT_FOLD, card->id};
    if (g_str_equal(parts[1], "type")) return (SwSpot){SW_SPOT_VARIANT, card->id};
    if (g_str_equal(parts[1], "add")) return (SwSpot){SW_SPOT_ADD, card->id};
    if (g_str_equal(parts[1], "set")) return (SwSpot){SW_SPOT_ROLE, card->id, SW_PIN_INPUT, key};
    if (g_str_equal(parts[1], "get")) return (SwSpot){SW_SPOT_ROLE, card->id, SW_PIN_OUTPUT, key};
    if (g_str_equal(parts[1], "value")) return (SwSpot){SW_SPOT_VALUE, card->id, SW_PIN_INPUT, key};
    if (g_str_equal(parts[1], "in"))
        return (SwSpot){SW_SPOT_PIN, card->id, key ? SW_PIN_INPUT : SW_PIN_ENTRY, key};
    if (!g_str_equal(parts[1], "out")) return (SwSpot){0};
    bool is_exit = sw_card_find_pin(card, SW_PIN_EXIT, key) != NULL;
    return (SwSpot){SW_SPOT_PIN, card->id, is_exit ? SW_PIN_EXIT : SW_PIN_OUTPUT, key};
}

static void describe_pin(GString *text, const SwCard *card, const SwPin *pin)
{
    const SwProp *port = sw_card_port(card, pin);
    if (pin->kind == SW_PIN_ENTRY)
        g_string_append(text, _("flow in"));
    else if (pin->kind == SW_PIN_EXIT)
        g_string_append_printf(text, _("exit %s"), pin->label ? pin->label : pin->key);
    else
        g_string_append_printf(text,
                               pin->kind == SW_PIN_INPUT ? _("input %s, %s") : _("output %s, %s"),
                               pin->label, _(sw_type_name(port->type, port->of).text));
    if (pin->value && *pin->value) g_string_append_printf(text, ": %s", pin->value);
}

static void describe_port_menu(GString *text, const SwCard *card, SwSpot spot)
{
    const SwPin *pin = sw_card_find_pin(card, spot.pin, spot.key);
    if (spot.kind == SW_SPOT_VARIANT)
        g_string_append_printf(text, _(", type: %s"), sw_card_variant_label(card));
    else if (spot.kind == SW_SPOT_ADD)
        g_string_append_printf(text, ", + %s", sw_card_add_label(card));
    else if (spot.kind == SW_SPOT_ROLE && pin)
        g_string_append_printf(text, ", %s %s", sw_pin_role_label(pin), pin->label);
}

static char *point_title(const SwBoard *board, SwSpot spot)
{
    const SwLink *link = sw_board_link_at(board, spot);
    if (!link) return NULL;
    return g_strdup_printf(_("Reroute point %d from %s to %s"), spot.part + 1,
                           sw_card_title(link->from), sw_card_title(link->to));
}

static const char *why_unreached(const SwCard *card)
{
    if (!sw_card_is_unreached(card)) return NULL;
    bool is_data = card->node->kind == SW_NODE_DATA, is_wired = false;
    for (int i = 0; i < arrcount(card->pins); i++)
        is_wired |= card->pins[i].is_wired &&
                    card->pins[i].kind == (is_data ? SW_PIN_OUTPUT : SW_PIN_ENTRY);
    if (is_data)
        return is_wired ? _("Not used: only nodes that never run read it.")
                        : _("Not used: no node reads it. Wire an output to an input.");
    return is_wired ? _("Never runs: no event leads to the nodes before it.")
                    : _("Never runs: no flow leads into it. Wire an exit to its arrow.");
}

char *sw_spot_title(const SwBoard *board, SwSpot spot)
{
    const SwComment *frame = sw_board_frame(board, spot);
    if (frame) return g_strdup_printf(_("Comment: %s"), frame->text);
    if (spot.kind == SW_SPOT_POINT) return point_title(board, spot);
    const SwCard *card = sw_board_card(board, spot.node);
    if (!card) return NULL;
    GString *text = g_string_new(sw_card_title(card));
    const SwPin *pin = sw_board_pin(board, spot);
    const SwLink *link = sw_board_link_at(board, spot);
    if (pin) describe_pin(g_string_append(text, ", "), card, pin);
    if (sw_card_add_label(card)) describe_port_menu(text, card, spot);
    if (link)
        g_string_append_printf(text, _(", wired to %s"),
                               sw_card_title(link->source == pin ? link->to : link->from));
    if (spot.kind == SW_SPOT_FOLD) {
        g_autofree char *label = sw_card_fold_label(card);
        g_string_append_printf(text, ", %s", label);
    }
    return g_string_free(text, FALSE);
}

char *sw_spot_help(const SwBoard *board, SwSpot spot)
{
    if (spot.kind == SW_SPOT_FRAME)
        return g_strdup(_("Moves with the nodes inside. Double-click or F2 edits the title."));
    if (spot.kind == SW_SPOT_POINT) return NULL;
    const SwCard *card = sw_board_card(board, spot.node);
    if (!card) return NULL;
    if (spot.kind == SW_SPOT_FOLD) return g_strdup(_("Shows or hides the rarely used ports."));
    if (spot.kind == SW_SPOT_VARIANT) return g_strdup(_("Decides which ports can be added."));
    if (spot.kind == SW_SPOT_ADD) return g_strdup(_("Adds a port."));
    if (spot.kind == SW_SPOT_ROLE)
        return g_strdup(_("Switches between Get and Set, or removes it."));
    const SwPin *pin = sw_board_pin(board, spot);
    const SwProp *port = pin ? sw_card_port(card, pin) : NULL;
    const char *help = port ? port->help : card->node->def ? card->node->def->help : NULL;
    const SwData *live = pin ? sw_live_value(board, card, pin) : NULL;
    g_autofree char *value = live ? sw_live_full(live) : NULL;
    g_autofree char *last = value ? g_strdup_printf(_("Last value: %s"), value) : NULL;
    const char *lines[] = {
        last,
        sw_translated(help),
        spot.kind == SW_SPOT_VALUE && pin && pin->takes_wire ? _("Type = for a formula.") : NULL,
        pin ? NULL : why_unreached(card),
        !pin || pin->is_faulty ? card->fault : NULL,
    };
    GString *text = g_string_new(NULL);
    for (int i = 0; i < SW_COUNT(lines); i++)
        if (lines[i]) g_string_append_printf(text, "%s%s", text->len ? "\n" : "", lines[i]);
    return g_string_free(text, text->len == 0);
}
