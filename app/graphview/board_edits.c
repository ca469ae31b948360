#include "app/graphview/board_edits.h"

#include "app/graphview/board_marks.h"
#include "app/graphview/board_room.h"
#include "core/base/containers.h"
#include "core/project/port_edits.h"

#include <glib/gi18n.h>

bool sw_board_can_join(const SwBoard *board, SwSpot a, SwSpot b, SwError *why)
{
    SwSpot from = sw_pin_is_source(a.pin) ? a : b, to = sw_pin_is_source(a.pin) ? b : a;
    const SwPin *source = sw_board_pin(board, from), *target = sw_board_pin(board, to);
    if (!source || !target)
        return sw_error_set(why, SW_ERROR_UNKNOWN, "", 0, "%s", _("one end of the wire is gone"));
    const char *cause = NULL;
    if (sw_pin_is_flow(a.pin) != sw_pin_is_flow(b.pin))
        cause = _("a flow arrow joins another arrow, and a value pin another value pin");
    else if (sw_pin_is_source(a.pin) == sw_pin_is_source(b.pin))
        cause = _("a wire runs from the right side of one node to the left side of another");
    else if (a.node == b.node && sw_pin_is_flow(a.pin))
        cause = _("a node cannot lead straight into itself");
    if (cause) return sw_error_set(why, SW_ERROR_TYPE, "", 0, "%s", cause);
    int from_node = sw_graph_find_node(board->graph, from.node);
    int to_node = sw_graph_find_node(board->graph, to.node);
    if (sw_pin_is_flow(a.pin)) return sw_graph_can_flow(board->graph, to_node, why);
    return sw_graph_can_wire(board->graph, from_node, source->port, to_node, target->port, why);
}

static SwWire wire_between(SwSpot a, SwSpot b)
{
    return sw_pin_is_source(a.pin) ? (SwWire){a.node, a.key, b.node, b.key}
                                   : (SwWire){b.node, b.key, a.node, a.key};
}

bool sw_board_join(SwBoard *board, SwSpot a, SwSpot b, SwError *err)
{
    bool is_done = sw_board_can_join(board, a, b, err) &&
                   sw_edit_connect(board->project, board->document, wire_between(a, b), err);
    sw_board_update(board);
    return is_done;
}

void sw_board_cut(SwBoard *board, SwSpot pin)
{
    sw_edit_begin(board->project, "%s", _("Disconnect"));
    for (const SwLink *link; (link = sw_board_link_at(board, pin)); sw_board_update(board))
        sw_edit_disconnect(board->project, board->document, sw_link_wire(link));
    sw_edit_end(board->project);
}

bool sw_find_value_fit(const SwProp *port, bool is_source, SwPropTable table, const char **key)
{
    int best = 0;
    for (int i = 0; i < table.count; i++) {
        const SwProp *row = &table.rows[i];
        if (is_source && row->flags & SW_PROP_CONSTANT) continue;
        if (!sw_port_can_feed(is_source ? port : row, is_source ? row : port, NULL)) continue;
        /* A port in sight beats a folded one, and the same type one that converts. */
        int score = 1 + (row->type == port->type) + 2 * !(row->flags & SW_PROP_FOLDED);
        if (score <= best) continue;
        best = score;
        *key = row->key;
    }
    return best > 0;
}

bool sw_board_find_fit(const SwBoard *board, SwSpot from, const SwNewNode *node, const char **key)
{
    const SwNodeDef *def = node->def;
    const SwPin *pin = sw_board_pin(board, from);
    *key = NULL;
    if (!pin) return false;
    if (sw_pin_is_flow(pin->kind) && def->port_menu && node->role != SW_PORT_SET) return false;
    if (pin->kind == SW_PIN_EXIT) return def->kind == SW_NODE_FLOW;
    if (pin->kind == SW_PIN_ENTRY) {
        *key = sw_node_def_exits(def)[0];
        return *key != NULL;
    }
    if (node->label) return (*key = node->wired_port) != NULL;
    const SwProp *port = sw_card_port(sw_board_card(board, from.node), pin);
    if (pin->kind == SW_PIN_INPUT)
        return sw_find_value_fit(
            port, false,
            node->role == SW_PORT_GET ? (SwPropTable){&node->port.output, 1} : def->outputs, key);
    if (node->role == SW_PORT_SET &&
        sw_find_value_fit(port, true, (SwPropTable){&node->port.input, 1}, key))
        return true;
    return def->kind != SW_NODE_EVENT && sw_find_value_fit(port, true, def->inputs, key);
}

/* Returns the node that a displaced flow goes on to, or NULL. */
static const char *wire_new_node(SwBoard *board, const SwNewNode *node, const char *id, SwSpot from)
{
    const char *key;
    if (!sw_board_find_fit(board, from, node, &key)) return NULL;
    const SwGraphNode *added = sw_board_card(board, id)->node;
    const char *exit = added->exit_count ? g_intern_string(added->exits[0].key) : NULL;
    const SwLink *displaced = from.pin == SW_PIN_EXIT ? sw_board_link_at(board, from) : NULL;
    const char *onward = displaced ? displaced->to->id : NULL;
    SwProject *project = board->project;
    SwSpot fit = {.node = id, .key = from.pin == SW_PIN_ENTRY ? exit : key};
    sw_edit_connect(project, board->document, wire_between(from, fit), NULL);
    if (onward && exit) sw_edit_connect(project, board->document, (SwWire){id, exit, onward}, NULL);
    sw_board_update(board);
    return exit ? onward : NULL;
}

/* Moves a new card so that the pin which took the wire lies where the wire was dropped. */
static void align_new_node(SwBoard *board, const char *id, SwVec2 place, SwSpot from)
{
    const SwCard *card = sw_board_card(board, id);
    const SwPin *pin = sw_board_pin(board, from);
    for (int i = 0; pin && i < arrcount(board->links); i++) {
        const SwLink *link = &board->links[i];
        if (link->source == pin && link->to == card) place = sw_vec2_sub(place, link->target->at);
        if (link->target == pin && link->from == card) place = sw_vec2_sub(place, link->source->at);
    }
    sw_edit_place_nodes(board->project, board->document, &(SwNodePlace){id, place}, 1);
}

bool sw_board_add(SwBoard *board, const SwNewNode *node, SwVec2 place, SwSpot from, SwError *err)
{
    const SwNodeDef *def = node->def;
    sw_edit_begin(board->project, _("Add %s"), _(def->label));
    char *id = sw_edit_add_node(board->project, board->document, board->sheet, def, place, err);
    if (!id) {
        sw_edit_cancel(board->project);
        return false;
    }
    for (int i = 0; i < SW_COUNT(node->presets) && node->presets[i].input; i++)
        sw_edit_put_in_node(board->project, board->document, id,
                            SW_KEYS("in", node->presets[i].input),
                            sw_data_text(node->presets[i].text));
    if (node->role) {
        sw_edit_set_variant(board->project, board->document, id, node->variant);
        sw_edit_set_port(board->project, board->document, id, node->port.input.key, node->role,
                         NULL);
    }
    sw_board_keep_places(board);
    const char *onward = wire_new_node(board, node, id, from);
    align_new_node(board, id, place, from);
    if (onward) sw_board_make_room(board, from.node, id, onward);
    sw_edit_end(board->project);
    sw_board_update(board);
    sw_board_select(board, id);
    free(id);
    return true;
}

SwNodePlace *sw_board_selected_places(const SwBoard *board, SwVec2 offset)
{
    SwNodePlace *places = NULL;
    for (int i = 0; i < arrcount(board->cards); i++) {
        const SwCard *card = &board->cards[i];
        if (sw_board_is_selected(board, card->id))
            arrput(places, ((SwNodePlace){card->id, sw_vec2_add(card->place, offset)}));
    }
    return places;
}

void sw_board_keep_places(SwBoard *board)
{
    sw_board_update(board);
    if (!g_hash_table_size(board->automatic)) return;
    const SwData *layout = sw_board_data(board, "layout");
    SwNodePlace *places = NULL;
    for (int i = 0; i < arrcount(board->cards); i++) {
        const SwCard *card = &board->cards[i];
        if (g_hash_table_contains(board->automatic, card->id) &&
            !sw_data_get(layout, sw_node_local_id(card->id)))
            arrput(places, ((SwNodePlace){card->id, card->place}));
    }
    sw_edit_place_nodes(board->project, board->document, places, arrcount(places));
    arrfree(places);
    sw_board_update(board);
}

void sw_board_put_layout(SwBoard *board, const char *step, SwData *graph)
{
    const SwData *before = board->document->data;
    sw_edit_begin(board->project, "%s", step);
    sw_edit_layout(board->project, board->document, step, graph);
    if (board->document->data != before) sw_board_keep_places(board);
    sw_edit_end(board->project);
    sw_board_update(board);
}

void sw_board_nudge(SwBoard *board, SwVec2 offset)
{
    SwPiece *pieces = sw_board_carried_pieces(board);
    sw_edit_begin(board->project, "%s", _("Nudge nodes"));
    sw_board_place_pieces(board, "", pieces, offset);
    sw_edit_end_joined(board->project);
    arrfree(pieces);
}

void sw_board_remove_pieces(SwBoard *board, const char *step, const SwPiece *pieces)
{
    const char **ids = NULL;
    for (int i = 0; i < arrcount(pieces); i++)
        if (pieces[i].spot.kind == SW_SPOT_CARD) arrput(ids, pieces[i].spot.node);
    SwData *graph = sw_data_ref(board->document->data);
    sw_board_remove_marks(board, &graph, pieces);
    sw_board_select(board, NULL);
    sw_edit_begin(board->project, "%s", step);
    sw_edit_layout(board->project, board->document, step, graph);
    sw_edit_remove_nodes(board->project, board->document, ids, arrcount(ids));
    sw_edit_end(board->project);
    arrfree(ids);
    sw_board_update(board);
}

static const char *deletion_name(const SwBoard *board, const SwPiece *pieces)
{
    guint nodes = g_hash_table_size(board->selected);
    if (nodes || !pieces) return nodes == 1 ? _("Delete node") : _("Delete nodes");
    return pieces->spot.kind == SW_SPOT_FRAME ? _("Delete comment") : _("Delete reroute point");
}

void sw_board_delete(SwBoard *board)
{
    if (board->selected_wire.kind) {
        sw_board_cut(board, board->selected_wire);
        return;
    }
    SwPiece *pieces = sw_board_selected_pieces(board);
    sw_board_remove_pieces(board, deletion_name(board, pieces), pieces);
    arrfree(pieces);
}

bool sw_board_set_value(SwBoard *board, SwSpot input, SwData *value, SwError *err)
{
    bool is_set =
        sw_edit_set_literal(board->project, board->document, input.node, input.key, value, err);
    sw_board_update(board);
    return is_set;
}
