/* The part of graph_tool.h that the keyboard drives. */
#include "app/graphview/graph_tool.h"

#include "app/graphview/board_edits.h"
#include "app/graphview/board_marks.h"
#include "app/graphview/spots.h"
#include "core/base/containers.h"

enum { NEW_NODE_GAP = 56 };

static SwVec2 middle(SwBounds bounds)
{
    return sw_vec2_scale(sw_vec2_add(bounds.min, bounds.max), 0.5);
}

/* Lower is better: what lies straight ahead beats what is nearer but off to the side. */
static double step_cost(SwVec2 from, SwVec2 to, SwVec2 direction)
{
    SwVec2 offset = sw_vec2_sub(to, from);
    if (direction.x == 0 && direction.y == 0) return sw_vec2_length(offset);
    double ahead = sw_vec2_dot(offset, direction);
    return ahead > 0 ? ahead + 2 * fabs(sw_vec2_cross(offset, direction)) : INFINITY;
}

static void go_to(SwGraphTool *tool, SwSpot spot, bool extends)
{
    SwBoard *board = tool->board;
    tool->cursor = spot;
    if (!extends) sw_board_select(board, NULL);
    sw_board_pick(board, sw_spot_piece(spot), true);
    sw_viewport_reveal(&board->view, sw_board_bounds(board, true));
    sw_viewport_reveal(&board->view, sw_spot_bounds(board, spot));
}

static void step_among_pieces(SwGraphTool *tool, SwVec2 direction, bool extends)
{
    SwPiece *pieces = sw_board_pieces(tool->board);
    const SwPiece *now = NULL, *best = NULL;
    for (int i = 0; i < arrcount(pieces); i++)
        if (sw_spot_equal(pieces[i].spot, tool->cursor)) now = &pieces[i];
    SwVec2 from = now ? now->bounds.min : sw_viewport_visible(&tool->board->view).min;
    double lowest = INFINITY;
    for (int i = 0; i < arrcount(pieces); i++) {
        double cost = step_cost(from, pieces[i].bounds.min, now ? direction : (SwVec2){0, 0});
        if (cost >= lowest) continue;
        lowest = cost;
        best = &pieces[i];
    }
    if (best) go_to(tool, best->spot, extends);
    arrfree(pieces);
}

/* The card that the cursor is on or in, or NULL. */
static const SwCard *cursor_card(const SwGraphTool *tool)
{
    return tool->cursor.kind == SW_SPOT_POINT ? NULL
                                              : sw_board_card(tool->board, tool->cursor.node);
}

/* Where the cursor stops in a card, in order, as an stb_ds array that the caller frees. */
static SwSpot *stops_of(const SwCard *card)
{
    SwSpot *stops = NULL;
    if (sw_card_port_menu(card)) arrput(stops, ((SwSpot){SW_SPOT_VARIANT, card->id}));
    for (const SwPin *pin = card->pins; pin < card->pins + arrcount(card->pins); pin++) {
        if (pin->is_added) arrput(stops, ((SwSpot){SW_SPOT_ROLE, card->id, pin->kind, pin->key}));
        arrput(stops, sw_pin_spot(card, pin));
    }
    if (sw_card_add_label(card)) arrput(stops, ((SwSpot){SW_SPOT_ADD, card->id}));
    if (card->folded_count) arrput(stops, ((SwSpot){SW_SPOT_FOLD, card->id}));
    return stops;
}

/* The ends meet, and from outside the stops it goes to the first. */
static void go_to_next_stop(SwGraphTool *tool, const SwCard *card, int by)
{
    SwSpot *stops = stops_of(card);
    int count = arrcount(stops), next = 0;
    for (int i = 0; i < count; i++)
        if (sw_spot_equal(stops[i], tool->cursor)) next = (i + by + count) % count;
    if (count) go_to(tool, stops[next], false);
    arrfree(stops);
}

static void step_among_pins(SwGraphTool *tool, const SwCard *card, SwVec2 direction)
{
    const SwLink *link = sw_board_link_at(tool->board, tool->cursor);
    if (direction.y != 0)
        go_to_next_stop(tool, card, direction.y > 0 ? 1 : -1);
    else if (link && direction.x > 0)
        go_to(tool, sw_pin_spot(link->to, link->target), false);
    else if (link)
        go_to(tool, sw_pin_spot(link->from, link->source), false);
}

static void step_among_fits(SwGraphTool *tool, SwVec2 direction)
{
    SwBoard *board = tool->board;
    SwVec2 from = middle(sw_spot_bounds(board, tool->target.kind ? tool->target : tool->anchor));
    double lowest = INFINITY;
    for (int i = 0; i < arrcount(board->cards); i++) {
        const SwCard *card = &board->cards[i];
        for (int j = 0; j < arrcount(card->pins); j++) {
            SwSpot spot = sw_pin_spot(card, &card->pins[j]);
            double cost = step_cost(from, sw_vec2_add(card->place, card->pins[j].at), direction);
            if (cost >= lowest || !sw_board_can_join(board, tool->anchor, spot, NULL)) continue;
            lowest = cost;
            tool->target = spot;
        }
    }
    if (tool->target.kind) sw_viewport_reveal(&board->view, sw_spot_bounds(board, tool->target));
}

static bool is_keyed_wire(const SwGraphTool *tool)
{
    return tool->gesture == SW_GRAPH_WIRING && !tool->pressed.kind;
}

void sw_graph_tool_step(SwGraphTool *tool, SwVec2 direction, bool extends)
{
    const SwCard *card = cursor_card(tool);
    if (is_keyed_wire(tool))
        step_among_fits(tool, direction);
    else if (card && tool->cursor.kind != SW_SPOT_CARD)
        step_among_pins(tool, card, direction);
    else
        step_among_pieces(tool, direction, extends);
}

void sw_graph_tool_begin_wire(SwGraphTool *tool)
{
    const SwPin *pin = sw_board_pin(tool->board, tool->cursor);
    if (!pin || !pin->takes_wire || tool->gesture != SW_GRAPH_IDLE) return;
    tool->gesture = SW_GRAPH_WIRING;
    tool->anchor = tool->cursor;
    step_among_fits(tool, (SwVec2){0, 0});
}

static SwGraphRequest end_wire(SwGraphTool *tool)
{
    SwSpot anchor = tool->anchor, target = tool->target;
    if (!target.kind) return sw_graph_tool_search(tool);
    sw_graph_tool_cancel(tool);
    SwGraphRequest request = {0};
    if (sw_board_join(tool->board, anchor, target, &request.why))
        go_to(tool, target, false);
    else
        request.kind = SW_REQUEST_REFUSAL;
    return request;
}

SwGraphRequest sw_graph_tool_enter(SwGraphTool *tool)
{
    if (is_keyed_wire(tool)) return end_wire(tool);
    if (sw_board_frame(tool->board, tool->cursor))
        return (SwGraphRequest){SW_REQUEST_EDIT, tool->cursor};
    const SwCard *card = cursor_card(tool);
    const SwPin *pin = sw_board_pin(tool->board, tool->cursor);
    if (!card)
        step_among_pieces(tool, (SwVec2){0, 0}, false);
    else if (tool->cursor.kind == SW_SPOT_CARD)
        go_to_next_stop(tool, card, 1);
    else if (pin && pin->look == SW_VALUE_HIDDEN)
        sw_graph_tool_begin_wire(tool);
    else
        return sw_graph_tool_activate(tool, tool->cursor);
    return (SwGraphRequest){0};
}

static SwVec2 free_place_below(const SwBoard *board, SwVec2 place, double side)
{
    SwVec2 room = {side * 3 * NEW_NODE_GAP, NEW_NODE_GAP};
    for (int i = 0; i < arrcount(board->cards); i++) {
        SwBounds taken = sw_bounds_grown(sw_card_bounds(&board->cards[i]), SW_CARD_HEADER);
        SwBounds wanted = sw_bounds_with((SwBounds){place, place}, sw_vec2_add(place, room));
        if (!sw_bounds_meet(taken, wanted)) continue;
        place.y = taken.max.y + 1;
        i = -1;
    }
    return place;
}

SwGraphRequest sw_graph_tool_search(SwGraphTool *tool)
{
    sw_graph_tool_cancel(tool);
    const SwBoard *board = tool->board;
    const SwCard *card = cursor_card(tool);
    const SwPin *pin = sw_board_pin(board, tool->cursor);
    SwGraphRequest request = {SW_REQUEST_SEARCH,
                              .place = middle(sw_viewport_visible(&board->view))};
    double side = pin && pin->takes_wire && !sw_pin_is_source(pin->kind) ? -1 : 1;
    if (pin && pin->takes_wire) request.spot = tool->cursor;
    if (card)
        request.place =
            (SwVec2){card->place.x + (side > 0 ? card->size.x : 0) + side * NEW_NODE_GAP,
                     card->place.y + (pin ? pin->at.y : 0)};
    request.place = free_place_below(board, request.place, side);
    return request;
}

bool sw_graph_tool_escape(SwGraphTool *tool)
{
    SwBoard *board = tool->board;
    if (sw_graph_tool_cancel(tool)) return true;
    if (!sw_spot_equal(tool->cursor, sw_spot_piece(tool->cursor))) {
        tool->cursor = sw_spot_piece(tool->cursor);
        return true;
    }
    bool had_selection = sw_board_picked_count(board) || board->selected_wire.kind;
    sw_board_select(board, NULL);
    tool->cursor = (SwSpot){0};
    return had_selection;
}

const SwLink *sw_graph_tool_link(const SwGraphTool *tool)
{
    const SwBoard *board = tool->board;
    return sw_board_link_at(board, board->selected_wire.kind ? board->selected_wire : tool->cursor);
}

void sw_graph_tool_add_point(SwGraphTool *tool)
{
    const SwLink *link = sw_graph_tool_link(tool);
    if (!link) return;
    SwCurve curve =
        sw_link_curve(link, tool->cursor.kind == SW_SPOT_POINT ? tool->cursor.part + 1 : 0);
    go_to(tool, sw_board_add_point(tool->board, link, sw_curve_point(&curve, 0.5)), false);
}

void sw_graph_tool_delete(SwGraphTool *tool)
{
    const SwPin *pin = sw_board_pin(tool->board, tool->cursor);
    /* The cursor lands here after a port, and a key that repeats must not take the node too. */
    if (tool->cursor.kind == SW_SPOT_ADD) return;
    if (tool->cursor.kind == SW_SPOT_ROLE)
        sw_graph_tool_set_port(tool, tool->cursor.node, tool->cursor.key, 0, NULL);
    else if (!pin)
        sw_board_delete(tool->board);
    else if (pin->look == SW_VALUE_HIDDEN)
        sw_board_cut(tool->board, tool->cursor);
    else
        sw_board_set_value(tool->board, tool->cursor, NULL, NULL);
}
