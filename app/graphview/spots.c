#include "app/graphview/spots.h"

#include "app/graphview/live.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

enum {
    PIN_REACH = 11, /* Graph units: half a row, so that no gap lies between two pins. */
    WIRE_REACH = 5, /* px */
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
    double nearest = WIRE_REACH / board->view.zoom;
    for (int i = 0; i < arrcount(board->links); i++) {
        SwCurve curve = sw_link_curve(&board->links[i]);
        if (!holds(sw_bounds_grown(sw_curve_bounds(&curve), nearest), point)) continue;
        double distance = sw_curve_distance(&curve, point);
        if (distance > nearest) continue;
        nearest = distance;
        spot = sw_link_spot(&board->links[i]);
    }
    return spot;
}

SwSpot sw_spot_at(const SwBoard *board, SwVec2 point)
{
    SwSpot top = {0};
    for (int i = arrcount(board->cards) - 1; i >= 0; i--) {
        SwSpot spot = spot_on_card(&board->cards[i], point, board->view.zoom >= SW_DETAIL_ZOOM);
        if (spot.kind && sw_board_is_selected(board, spot.node)) return spot;
        if (!top.kind) top = spot;
    }
    return top.kind ? top : spot_on_wire(board, point);
}

SwBounds sw_spot_bounds(const SwBoard *board, SwSpot spot)
{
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

SwSpot sw_spot_named(const SwBoard *board, const char *name)
{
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
                               pin->label, sw_type_name(port->type, port->of).text);
    if (pin->value && *pin->value) g_string_append_printf(text, ": %s", pin->value);
}

static void describe_port_menu(GString *text, const SwCard *card, SwSpot spot)
{
    const SwPin *pin = sw_card_find_pin(card, spot.pin, spot.key);
    if (spot.kind == SW_SPOT_VARIANT)
        g_string_append_printf(text, _(", type: %s"), sw_card_variant_label(card));
    else if (spot.kind == SW_SPOT_ADD)
        g_string_append_printf(text, ", + %s", sw_card_port_menu(card)->noun);
    else if (spot.kind == SW_SPOT_ROLE && pin)
        g_string_append_printf(text, ", %s %s", sw_pin_role_label(pin), pin->label);
}

char *sw_spot_title(const SwBoard *board, SwSpot spot)
{
    const SwCard *card = sw_board_card(board, spot.node);
    if (!card) return NULL;
    GString *text = g_string_new(sw_card_title(card));
    const SwPin *pin = sw_board_pin(board, spot);
    const SwLink *link = sw_board_link_at(board, spot);
    if (pin) describe_pin(g_string_append(text, ", "), card, pin);
    if (sw_card_port_menu(card)) describe_port_menu(text, card, spot);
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
    const SwCard *card = sw_board_card(board, spot.node);
    if (!card) return NULL;
    if (spot.kind == SW_SPOT_FOLD) return g_strdup(_("Shows or hides the rarely used ports."));
    if (spot.kind == SW_SPOT_VARIANT) return g_strdup(_("Decides which ports can be added."));
    if (spot.kind == SW_SPOT_ADD) return g_strdup(_("Adds a port to get or to set."));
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
        help,
        spot.kind == SW_SPOT_VALUE && pin && pin->takes_wire ? _("Type = for a formula.") : NULL,
        !pin || pin->is_faulty ? card->fault : NULL,
    };
    GString *text = g_string_new(NULL);
    for (int i = 0; i < SW_COUNT(lines); i++)
        if (lines[i]) g_string_append_printf(text, "%s%s", text->len ? "\n" : "", lines[i]);
    return g_string_free(text, text->len == 0);
}
