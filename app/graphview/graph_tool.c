#include "app/graphview/graph_tool.h"

#include "app/graphview/board_edits.h"
#include "app/graphview/board_flow.h"
#include "app/graphview/board_marks.h"
#include "app/graphview/spots.h"
#include "app/inspector/typed_values.h"
#include "core/base/containers.h"
#include "core/project/port_edits.h"

#include <glib/gi18n.h>

enum { DRAG_DISTANCE = 4, SCRUB_STEP = 2 }; /* px */

static SwVec2 graph_pointer(const SwGraphTool *tool)
{
    return sw_viewport_to_graph(&tool->board->view, tool->pointer);
}

static void finish(SwGraphTool *tool)
{
    arrfree(tool->pieces);
    *tool = (SwGraphTool){tool->board, SW_GRAPH_IDLE, tool->hover, tool->cursor, tool->pointer};
    sw_board_update(tool->board);
}

static void restore_selection(SwGraphTool *tool)
{
    sw_board_select(tool->board, NULL);
    for (int i = 0; i < arrcount(tool->pieces); i++)
        sw_board_pick(tool->board, tool->pieces[i].spot, true);
}

static bool has_open_step(SwGraphGesture gesture)
{
    return gesture == SW_GRAPH_MOVING || gesture == SW_GRAPH_RESIZING ||
           gesture == SW_GRAPH_SCRUBBING;
}

static bool is_piece(SwSpot spot) { return spot.kind && sw_spot_equal(spot, sw_spot_piece(spot)); }

bool sw_graph_tool_cancel(SwGraphTool *tool)
{
    SwGraphGesture gesture = tool->gesture;
    if (gesture == SW_GRAPH_IDLE) return false;
    if (has_open_step(gesture)) sw_edit_cancel(tool->board->project);
    if (gesture == SW_GRAPH_BOXING) restore_selection(tool);
    finish(tool);
    return true;
}

static void select_pressed(SwGraphTool *tool)
{
    SwBoard *board = tool->board;
    if (is_piece(tool->pressed)) {
        bool was_picked = sw_board_is_picked(board, tool->pressed);
        if (tool->press != SW_PRESS_EXTEND && !was_picked) sw_board_select(board, NULL);
        sw_board_pick(board, tool->pressed, tool->press != SW_PRESS_EXTEND || !was_picked);
        tool->cursor = tool->pressed;
    } else if (tool->pressed.kind == SW_SPOT_NOTHING || tool->pressed.kind == SW_SPOT_WIRE) {
        if (tool->press != SW_PRESS_EXTEND) sw_board_select(board, NULL);
        tool->cursor = (SwSpot){0};
    }
}

void sw_graph_tool_press(SwGraphTool *tool, SwVec2 point, SwGraphPress press)
{
    sw_graph_tool_cancel(tool);
    sw_board_update(tool->board);
    tool->pointer = tool->start = point;
    tool->grip = graph_pointer(tool);
    tool->press = press;
    tool->gesture = press == SW_PRESS_PAN ? SW_GRAPH_PANNING : SW_GRAPH_PRESSED;
    if (press == SW_PRESS_PAN) return;
    tool->cursor = sw_spot_piece(tool->cursor);
    tool->pressed = sw_spot_at(tool->board, tool->grip);
    select_pressed(tool);
}

/* A pin on the left gives up its wire; one on the right always starts a new one. */
static void begin_wiring(SwGraphTool *tool)
{
    const SwLink *link = sw_board_link_at(tool->board, tool->pressed);
    tool->gesture = SW_GRAPH_WIRING;
    tool->anchor = tool->pressed;
    bool is_wire = tool->pressed.kind == SW_SPOT_WIRE;
    if (!link || (!is_wire && sw_pin_is_source(tool->pressed.pin))) return;
    tool->lifted = sw_link_spot(link);
    SwVec2 source = sw_vec2_add(link->from->place, link->source->at);
    SwVec2 target = sw_vec2_add(link->to->place, link->target->at);
    bool lifts_source = is_wire && sw_vec2_length(sw_vec2_sub(tool->grip, source)) <
                                       sw_vec2_length(sw_vec2_sub(tool->grip, target));
    tool->anchor =
        lifts_source ? sw_pin_spot(link->to, link->target) : sw_pin_spot(link->from, link->source);
}

static const SwGraphInput *input_at(const SwBoard *board, SwSpot spot)
{
    const SwPin *pin = sw_board_pin(board, spot);
    return pin ? &sw_board_card(board, spot.node)->node->inputs[pin->port] : NULL;
}

static const char *move_name(const SwBoard *board, SwSpot piece)
{
    if (sw_board_picked_count(board) > 1) return _("Move nodes");
    if (piece.kind == SW_SPOT_POINT) return _("Move reroute point");
    return piece.kind == SW_SPOT_FRAME ? _("Move comment") : _("Move node");
}

static void begin_moving(SwGraphTool *tool, SwSpot piece)
{
    SwBoard *board = tool->board;
    if (tool->press != SW_PRESS_EXTEND && !sw_board_is_picked(board, piece))
        sw_board_select(board, NULL);
    sw_board_pick(board, piece, true);
    tool->gesture = SW_GRAPH_MOVING;
    tool->pieces = sw_board_carried_pieces(board);
    sw_edit_begin(board->project, "%s", move_name(board, piece));
}

static void begin_resizing(SwGraphTool *tool, const SwComment *frame)
{
    tool->gesture = SW_GRAPH_RESIZING;
    arrput(tool->pieces, ((SwPiece){sw_frame_spot(frame), frame->bounds}));
    sw_edit_begin(tool->board->project, "%s", _("Resize comment"));
}

static void begin_drag(SwGraphTool *tool)
{
    SwBoard *board = tool->board;
    SwSpot spot = tool->pressed;
    const SwPin *pin = sw_board_pin(board, spot);
    if (spot.kind == SW_SPOT_PIN || spot.kind == SW_SPOT_WIRE) {
        begin_wiring(tool);
    } else if (pin && pin->look == SW_VALUE_NUMBER) {
        tool->gesture = SW_GRAPH_SCRUBBING;
        double number = input_at(board, spot)->value.number;
        tool->start_number = isfinite(number) ? number : 0;
        sw_edit_begin(board->project, _("Set %s"), pin->label);
    } else if (spot.kind == SW_SPOT_NOTHING) {
        tool->gesture = SW_GRAPH_BOXING;
        tool->pieces = sw_board_selected_pieces(board);
    } else if (spot.kind != SW_SPOT_FRAME_EDGE) {
        begin_moving(tool, sw_spot_piece(spot));
    } else if (sw_board_frame(board, spot)) {
        begin_resizing(tool, sw_board_frame(board, spot));
    }
}

SwBounds sw_graph_tool_box(const SwGraphTool *tool)
{
    return sw_bounds_with((SwBounds){tool->grip, tool->grip}, graph_pointer(tool));
}

/* A frame must lie in the box whole, since most boxes are drawn within one. */
static void select_box(SwGraphTool *tool)
{
    SwBounds box = sw_graph_tool_box(tool);
    SwPiece *pieces = sw_board_pieces(tool->board);
    restore_selection(tool);
    for (int i = 0; i < arrcount(pieces); i++)
        if (pieces[i].spot.kind == SW_SPOT_FRAME ? sw_bounds_contain(box, pieces[i].bounds)
                                                 : sw_bounds_meet(box, pieces[i].bounds))
            sw_board_pick(tool->board, pieces[i].spot, true);
    arrfree(pieces);
}

static SwVec2 dragged_by(const SwGraphTool *tool)
{
    SwVec2 offset = sw_vec2_sub(graph_pointer(tool), tool->grip);
    return (SwVec2){round(offset.x), round(offset.y)};
}

static void move_pieces(SwGraphTool *tool)
{
    sw_board_place_pieces(tool->board, "", tool->pieces, dragged_by(tool));
    const SwLink *flow = sw_board_flow_under(tool->board, graph_pointer(tool));
    tool->flow = flow ? sw_link_spot(flow) : (SwSpot){0};
}

/* The move begins again as a step that is named for what it has become. */
static void drop_into_flow(SwGraphTool *tool)
{
    SwBoard *board = tool->board;
    const char *title = g_intern_string(sw_card_title(sw_board_card(board, tool->pressed.node)));
    sw_edit_cancel(board->project);
    sw_board_update(board);
    sw_edit_begin(board->project, _("Insert %s"), title);
    sw_board_place_pieces(board, "", tool->pieces, dragged_by(tool));
    sw_board_insert(board, sw_board_link_at(board, tool->flow));
    sw_edit_end(board->project);
}

static void resize_frame(SwGraphTool *tool)
{
    SwBounds start = tool->pieces->bounds;
    tool->pieces->bounds = sw_frame_resized(start, tool->pressed.part, dragged_by(tool));
    sw_board_place_pieces(tool->board, "", tool->pieces, (SwVec2){0, 0});
    tool->pieces->bounds = start;
}

static void scrub(SwGraphTool *tool)
{
    const SwGraphInput *input = input_at(tool->board, tool->pressed);
    if (!input) return;
    double steps = round((tool->pointer.x - tool->start.x) / SCRUB_STEP);
    double number = sw_number_stepped(&input->port, tool->start_number, steps);
    sw_board_set_value(tool->board, tool->pressed, sw_data_number(number), NULL);
}

/* A wire over a card goes to the nearest pin there that takes it. */
static SwSpot nearest_fit(const SwGraphTool *tool, const SwCard *card)
{
    SwSpot best = {0};
    double nearest = INFINITY;
    for (int i = 0; i < arrcount(card->pins); i++) {
        SwSpot spot = sw_pin_spot(card, &card->pins[i]);
        double distance = fabs(card->place.y + card->pins[i].at.y - graph_pointer(tool).y);
        if (distance >= nearest || !sw_board_can_join(tool->board, tool->anchor, spot, NULL))
            continue;
        nearest = distance;
        best = spot;
    }
    return best;
}

static bool is_on_card(SwSpot spot) { return sw_spot_piece(spot).kind == SW_SPOT_CARD; }

static void aim_wire(SwGraphTool *tool)
{
    SwSpot spot = tool->hover;
    tool->target = (SwSpot){0};
    tool->refusal.code = SW_ERROR_NONE;
    if (spot.kind == SW_SPOT_PIN || spot.kind == SW_SPOT_VALUE) {
        spot.kind = SW_SPOT_PIN;
        if (sw_spot_equal(spot, tool->anchor)) return;
        tool->target = spot;
        sw_board_can_join(tool->board, tool->anchor, spot, &tool->refusal);
    } else if (is_on_card(spot) && spot.node != tool->anchor.node) {
        const SwCard *card = sw_board_card(tool->board, spot.node);
        tool->target = nearest_fit(tool, card);
        if (!tool->target.kind)
            sw_error_set(&tool->refusal, SW_ERROR_TYPE, "", 0, _("no pin of %s takes this wire"),
                         sw_card_title(card));
    }
}

void sw_graph_tool_move(SwGraphTool *tool, SwVec2 point)
{
    SwBoard *board = tool->board;
    sw_board_update(board);
    if (tool->gesture == SW_GRAPH_PANNING)
        board->view.origin = sw_vec2_add(board->view.origin, sw_vec2_sub(point, tool->pointer));
    tool->pointer = point;
    tool->hover = sw_spot_at(board, graph_pointer(tool));
    if (tool->gesture == SW_GRAPH_PRESSED &&
        sw_vec2_length(sw_vec2_sub(point, tool->start)) >= DRAG_DISTANCE)
        begin_drag(tool);
    if (tool->gesture == SW_GRAPH_BOXING) select_box(tool);
    if (tool->gesture == SW_GRAPH_MOVING) move_pieces(tool);
    if (tool->gesture == SW_GRAPH_RESIZING) resize_frame(tool);
    if (tool->gesture == SW_GRAPH_SCRUBBING) scrub(tool);
    if (tool->gesture == SW_GRAPH_WIRING && tool->pressed.kind) aim_wire(tool);
}

static bool is_in_port_menu(SwSpot spot)
{
    return spot.kind == SW_SPOT_VARIANT || spot.kind == SW_SPOT_ADD || spot.kind == SW_SPOT_ROLE;
}

bool sw_graph_tool_set_port(SwGraphTool *tool, const char *node, const char *key, unsigned roles,
                            SwError *err)
{
    SwBoard *board = tool->board;
    if (!sw_edit_set_port(board->project, board->document, node, key, roles, err)) return false;
    sw_board_update(board);
    SwPinKind side = roles & SW_PORT_SET ? SW_PIN_INPUT : SW_PIN_OUTPUT;
    tool->cursor = roles ? (SwSpot){SW_SPOT_ROLE, node, side, g_intern_string(key)}
                         : (SwSpot){SW_SPOT_ADD, node};
    return true;
}

SwGraphRequest sw_graph_tool_activate(SwGraphTool *tool, SwSpot spot)
{
    const SwPin *pin = sw_board_pin(tool->board, spot);
    if (spot.kind == SW_SPOT_FOLD) sw_board_toggle_fold(tool->board, spot.node);
    if (is_in_port_menu(spot) && !sw_bounds_is_empty(sw_spot_bounds(tool->board, spot))) {
        tool->cursor = spot;
        sw_board_select(tool->board, spot.node);
        return (SwGraphRequest){SW_REQUEST_PORTS, spot};
    }
    if (!pin || pin->look == SW_VALUE_HIDDEN) return (SwGraphRequest){0};
    tool->cursor = (SwSpot){SW_SPOT_PIN, spot.node, spot.pin, spot.key};
    sw_board_select(tool->board, spot.node);
    spot.kind = SW_SPOT_VALUE;
    if (pin->look != SW_VALUE_TICK) return (SwGraphRequest){SW_REQUEST_EDIT, spot};
    bool is_on = input_at(tool->board, spot)->value.flag;
    sw_board_set_value(tool->board, spot, sw_data_bool(!is_on), NULL);
    return (SwGraphRequest){0};
}

static void select_alone(SwGraphTool *tool, SwSpot piece)
{
    sw_board_select(tool->board, NULL);
    sw_board_pick(tool->board, piece, true);
    tool->cursor = piece;
}

static SwGraphRequest click(SwGraphTool *tool)
{
    SwSpot spot = tool->pressed;
    if (spot.kind == SW_SPOT_VALUE || spot.kind == SW_SPOT_FOLD || is_in_port_menu(spot))
        return sw_graph_tool_activate(tool, spot);
    if (spot.kind == SW_SPOT_FRAME && tool->press == SW_PRESS_SECOND)
        return (SwGraphRequest){SW_REQUEST_EDIT, spot};
    if (is_piece(spot) || spot.kind == SW_SPOT_FRAME_EDGE) {
        if (tool->press != SW_PRESS_EXTEND) select_alone(tool, sw_spot_piece(spot));
        if (spot.kind == SW_SPOT_POINT && tool->press == SW_PRESS_CUT) sw_board_delete(tool->board);
    } else if (spot.kind == SW_SPOT_WIRE && tool->press == SW_PRESS_SECOND) {
        const SwLink *link = sw_board_link_at(tool->board, spot);
        if (link) tool->cursor = sw_board_add_point(tool->board, link, tool->grip);
    } else if (spot.kind && tool->press == SW_PRESS_CUT) {
        sw_board_cut(tool->board, spot);
    } else if (spot.kind == SW_SPOT_WIRE) {
        sw_board_select(tool->board, NULL);
        tool->board->selected_wire = spot;
    } else if (spot.kind == SW_SPOT_PIN) {
        sw_board_select(tool->board, spot.node);
        tool->cursor = spot;
    }
    return (SwGraphRequest){0};
}

static bool is_back_in_place(const SwGraphTool *tool)
{
    const SwLink *link = sw_board_link_at(tool->board, tool->lifted);
    const SwPin *target = sw_board_pin(tool->board, tool->target);
    return link && (link->source == target || link->target == target);
}

static SwGraphRequest drop_wire(SwGraphTool *tool)
{
    SwBoard *board = tool->board;
    if (tool->refusal.code) return (SwGraphRequest){SW_REQUEST_REFUSAL, .why = tool->refusal};
    if (is_back_in_place(tool)) return (SwGraphRequest){0};
    if (!tool->target.kind && !tool->lifted.kind && !is_on_card(tool->hover))
        return (SwGraphRequest){SW_REQUEST_SEARCH, tool->anchor, graph_pointer(tool)};
    SwGraphRequest request = {0};
    sw_edit_begin(board->project, "%s", tool->target.kind ? _("Connect") : _("Disconnect"));
    if (tool->lifted.kind) sw_board_cut(board, tool->lifted);
    if (tool->target.kind && !sw_board_join(board, tool->anchor, tool->target, &request.why)) {
        request.kind = SW_REQUEST_REFUSAL;
        sw_edit_cancel(board->project);
    } else {
        sw_edit_end(board->project);
    }
    return request;
}

SwGraphRequest sw_graph_tool_release(SwGraphTool *tool, SwVec2 point)
{
    sw_graph_tool_move(tool, point);
    SwGraphRequest request = {0};
    if (tool->gesture == SW_GRAPH_PRESSED) request = click(tool);
    if (tool->gesture == SW_GRAPH_WIRING) request = drop_wire(tool);
    if (tool->flow.kind)
        drop_into_flow(tool);
    else if (has_open_step(tool->gesture))
        sw_edit_end(tool->board->project);
    finish(tool);
    return request;
}

SwGraphRequest sw_graph_tool_ask(SwGraphTool *tool, SwVec2 point)
{
    SwBoard *board = tool->board;
    sw_graph_tool_move(tool, point);
    SwSpot spot = tool->hover;
    if (!spot.kind) return (SwGraphRequest){SW_REQUEST_SEARCH, .place = graph_pointer(tool)};
    if (spot.kind == SW_SPOT_WIRE) {
        sw_board_select(board, NULL);
        board->selected_wire = spot;
        tool->cursor = (SwSpot){0};
    } else {
        tool->cursor = sw_spot_piece(spot);
        if (!sw_board_is_picked(board, tool->cursor)) select_alone(tool, tool->cursor);
    }
    return (SwGraphRequest){SW_REQUEST_MENU, .place = graph_pointer(tool)};
}
