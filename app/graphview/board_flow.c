#include "app/graphview/board_flow.h"

#include "app/graphview/board_edits.h"
#include "app/graphview/board_room.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

enum { INSERT_REACH = 16 }; /* Graph units. */

static const SwCard *only_selected_card(const SwBoard *board)
{
    if (g_hash_table_size(board->selected) != 1 || board->marks->len) return NULL;
    GHashTableIter ids;
    gpointer id = NULL;
    g_hash_table_iter_init(&ids, board->selected);
    g_hash_table_iter_next(&ids, &id, NULL);
    return sw_board_card(board, id);
}

static bool can_be_inserted(const SwCard *card)
{
    if (!card || !card->node->def || card->node->kind != SW_NODE_FLOW) return false;
    for (int i = 0; i < arrcount(card->pins); i++)
        if (sw_pin_is_flow(card->pins[i].kind) && card->pins[i].is_wired) return false;
    return card->node->exit_count > 0;
}

static SwVec2 header_middle(const SwCard *card)
{
    return sw_vec2_add(card->place, (SwVec2){card->size.x / 2, SW_CARD_HEADER / 2.0});
}

const SwLink *sw_board_flow_under(const SwBoard *board, SwVec2 grip)
{
    const SwCard *card = only_selected_card(board);
    if (!can_be_inserted(card)) return NULL;
    const SwVec2 points[] = {grip, header_middle(card)};
    const SwLink *best = NULL;
    double nearest = INSERT_REACH, distance;
    for (const SwLink *link = board->links; link < board->links + arrcount(board->links); link++) {
        if (link->source->kind != SW_PIN_EXIT) continue;
        for (int i = 0; i < SW_COUNT(points); i++) {
            SwBounds point = {points[i], points[i]};
            if (!sw_bounds_meet(sw_bounds_grown(point, nearest), link->bounds)) continue;
            sw_link_nearest_curve(link, points[i], &distance);
            if (distance >= nearest) continue;
            nearest = distance;
            best = link;
        }
    }
    return best;
}

void sw_board_insert(SwBoard *board, const SwLink *link)
{
    const SwCard *card = only_selected_card(board);
    SwWire old = sw_link_wire(link), in = {old.from_node, old.from_port, card->id};
    SwWire out = {card->id, g_intern_string(card->node->exits[0].key), old.to_node};
    SwVec2 *route = sw_wire_route(board->document->data, old);
    int split = sw_link_nearest_curve(link, header_middle(card), NULL);
    sw_edit_begin(board->project, _("Insert %s"), sw_card_title(card));
    sw_edit_connect(board->project, board->document, in, NULL);
    sw_edit_connect(board->project, board->document, out, NULL);
    SwData *graph = sw_data_ref(board->document->data);
    sw_wire_put_route(&graph, in, route, split);
    if (route) sw_wire_put_route(&graph, out, route + split, arrcount(route) - split);
    sw_board_put_layout(board, "", graph);
    sw_board_make_room(board, in.from_node, in.to_node, out.to_node);
    sw_edit_end(board->project);
    arrfree(route);
}

/* After a loop comes `done`; any other node goes on through its first exit that leads anywhere. */
static int node_after(const SwGraphNode *node)
{
    int done = sw_node_find_exit(node, "done");
    if (done >= 0 && node->exits[done].node >= 0) return node->exits[done].node;
    for (int i = 0; i < node->exit_count; i++)
        if (node->exits[i].node >= 0) return node->exits[i].node;
    return -1;
}

/* Where a flow into a selected card leaves the selection, or NULL. */
static const char *way_out(const SwBoard *board, const SwCard *card)
{
    for (guint steps = g_hash_table_size(board->selected); steps > 0; steps--) {
        int next = node_after(card->node);
        if (next < 0) return NULL;
        card = sw_board_card(board, board->graph->nodes[next].id);
        if (!sw_board_is_selected(board, card->id)) return card->id;
    }
    return NULL;
}

/* The wires that lead past the selection, as an stb_ds array that the caller frees. */
static SwWire *bypasses(const SwBoard *board)
{
    SwWire *wires = NULL;
    for (const SwLink *link = board->links; link < board->links + arrcount(board->links); link++) {
        if (link->source->kind != SW_PIN_EXIT || sw_board_is_selected(board, link->from->id) ||
            !sw_board_is_selected(board, link->to->id))
            continue;
        SwWire wire = {link->from->id, link->source->key, way_out(board, link->to)};
        if (wire.to_node && wire.to_node != wire.from_node) arrput(wires, wire);
    }
    return wires;
}

static void heal(SwBoard *board)
{
    SwWire *wires = bypasses(board);
    for (int i = 0; i < arrcount(wires); i++)
        sw_edit_connect(board->project, board->document, wires[i], NULL);
    arrfree(wires);
    sw_board_update(board);
}

void sw_board_delete_and_heal(SwBoard *board)
{
    sw_edit_begin(board->project, "%s", _("Delete and keep the flow"));
    heal(board);
    sw_board_delete(board);
    sw_edit_end(board->project);
}

void sw_board_detach(SwBoard *board)
{
    sw_edit_begin(board->project, "%s", _("Detach nodes"));
    heal(board);
    SwWire *wires = NULL;
    for (const SwLink *link = board->links; link < board->links + arrcount(board->links); link++)
        if (sw_board_is_selected(board, link->from->id) !=
            sw_board_is_selected(board, link->to->id))
            arrput(wires, sw_link_wire(link));
    for (int i = 0; i < arrcount(wires); i++)
        sw_edit_disconnect(board->project, board->document, wires[i]);
    arrfree(wires);
    sw_edit_end(board->project);
    sw_board_update(board);
}
