#include "app/graphview/pieces.h"

#include "app/graphview/board_edits.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

SwPiece *sw_board_pieces(const SwBoard *board)
{
    SwPiece *pieces = NULL;
    for (int i = 0; i < arrcount(board->frames); i++)
        arrput(pieces, ((SwPiece){sw_frame_spot(&board->frames[i]), board->frames[i].bounds}));
    for (const SwCard *card = board->cards; card < board->cards + arrcount(board->cards); card++)
        arrput(pieces, ((SwPiece){{SW_SPOT_CARD, card->id}, sw_card_bounds(card)}));
    for (const SwLink *link = board->links; link < board->links + arrcount(board->links); link++)
        for (int i = 0; i < arrcount(link->route); i++)
            arrput(pieces, ((SwPiece){sw_point_spot(link, i), {link->route[i], link->route[i]}}));
    return pieces;
}

SwPiece *sw_board_selected_pieces(const SwBoard *board)
{
    SwPiece *all = sw_board_pieces(board), *selected = NULL;
    for (int i = 0; i < arrcount(all); i++)
        if (sw_board_is_picked(board, all[i].spot)) arrput(selected, all[i]);
    arrfree(all);
    return selected;
}

bool sw_pieces_have(const SwPiece *pieces, SwSpot spot)
{
    for (int i = 0; i < arrcount(pieces); i++)
        if (sw_spot_equal(pieces[i].spot, spot)) return true;
    return false;
}

bool sw_frame_holds(SwBounds frame, SwPiece piece)
{
    if (piece.spot.kind == SW_SPOT_FRAME)
        return sw_bounds_contain(frame, piece.bounds) && !sw_bounds_contain(piece.bounds, frame);
    SwVec2 middle = sw_vec2_scale(sw_vec2_add(piece.bounds.min, piece.bounds.max), 0.5);
    return sw_bounds_contain(frame, (SwBounds){middle, middle});
}

SwBounds sw_frame_around(SwBounds content)
{
    SwBounds frame = sw_bounds_grown(content, SW_FRAME_PADDING);
    frame.min.y = content.min.y - SW_FRAME_HEADER - 6;
    return frame;
}

static bool is_held_by_any(const SwPiece *pieces, SwPiece piece)
{
    for (int i = 0; i < arrcount(pieces); i++)
        if (pieces[i].spot.kind == SW_SPOT_FRAME && sw_frame_holds(pieces[i].bounds, piece))
            return true;
    return false;
}

static bool joins_two_of(const SwBoard *board, const SwPiece *pieces, SwSpot point)
{
    const SwLink *link = point.kind == SW_SPOT_POINT ? sw_board_link_at(board, point) : NULL;
    return link && sw_pieces_have(pieces, (SwSpot){SW_SPOT_CARD, link->from->id}) &&
           sw_pieces_have(pieces, (SwSpot){SW_SPOT_CARD, link->to->id});
}

SwPiece *sw_board_with_carried(const SwBoard *board, const SwPiece *chosen)
{
    SwPiece *all = sw_board_pieces(board), *carried = NULL;
    for (int i = 0; i < arrcount(all); i++)
        if (sw_pieces_have(chosen, all[i].spot) || is_held_by_any(chosen, all[i]) ||
            joins_two_of(board, carried, all[i].spot))
            arrput(carried, all[i]);
    arrfree(all);
    return carried;
}

SwPiece *sw_board_carried_pieces(const SwBoard *board)
{
    SwPiece *selected = sw_board_selected_pieces(board);
    SwPiece *carried = sw_board_with_carried(board, selected);
    arrfree(selected);
    return carried;
}

SwBounds sw_pieces_bounds(const SwPiece *pieces)
{
    SwBounds bounds = SW_BOUNDS_EMPTY;
    for (int i = 0; i < arrcount(pieces); i++) bounds = sw_bounds_union(bounds, pieces[i].bounds);
    return bounds;
}

SwNodePlace *sw_pieces_nodes(const SwPiece *pieces)
{
    SwNodePlace *places = NULL;
    for (int i = 0; i < arrcount(pieces); i++)
        if (pieces[i].spot.kind == SW_SPOT_CARD)
            arrput(places, ((SwNodePlace){pieces[i].spot.node, pieces[i].bounds.min}));
    return places;
}

SwSpot sw_spot_piece(SwSpot spot)
{
    switch (spot.kind) {
    case SW_SPOT_NOTHING:
    case SW_SPOT_WIRE: return (SwSpot){0};
    case SW_SPOT_POINT: return spot;
    case SW_SPOT_FRAME:
    case SW_SPOT_FRAME_EDGE: return (SwSpot){SW_SPOT_FRAME, .key = spot.key};
    default: return (SwSpot){SW_SPOT_CARD, spot.node};
    }
}

static void put_frame(const SwBoard *board, SwData **graph, SwSpot spot, SwBounds bounds)
{
    const SwComment *frame = sw_board_frame(board, spot);
    if (frame)
        sw_sheet_put_comment(graph, board->sheet,
                             &(SwComment){frame->id, frame->text, bounds, frame->color});
}

static void put_point(const SwBoard *board, SwData **graph, SwSpot spot, SwVec2 place)
{
    const SwLink *link = sw_board_link_at(board, spot);
    if (!link) return;
    SwVec2 *route = sw_wire_route(*graph, sw_link_wire(link));
    if (spot.part < arrcount(route)) route[spot.part] = place;
    sw_wire_put_route(graph, sw_link_wire(link), route, arrcount(route));
    arrfree(route);
}

void sw_board_place_pieces(SwBoard *board, const char *step, const SwPiece *pieces, SwVec2 offset)
{
    SwData *graph = sw_data_ref(board->document->data);
    SwNodePlace *places = sw_pieces_nodes(pieces);
    for (int i = 0; i < arrcount(places); i++)
        places[i].place = sw_vec2_add(places[i].place, offset);
    sw_sheet_put_places(&graph, places, arrcount(places));
    arrfree(places);
    for (int i = 0; i < arrcount(pieces); i++) {
        SwBounds bounds = sw_bounds_shifted(pieces[i].bounds, offset);
        if (pieces[i].spot.kind == SW_SPOT_FRAME) put_frame(board, &graph, pieces[i].spot, bounds);
        if (pieces[i].spot.kind == SW_SPOT_POINT)
            put_point(board, &graph, pieces[i].spot, bounds.min);
    }
    sw_board_put_layout(board, step, graph);
}

/* The selected pieces that no selected frame holds. Points count only among themselves, since a
 * box around nodes catches them too. */
static SwPiece *units_to_line_up(const SwBoard *board)
{
    SwPiece *selected = sw_board_selected_pieces(board), *units = NULL;
    for (int i = 0; i < arrcount(selected); i++)
        if (!is_held_by_any(selected, selected[i]) &&
            (selected[i].spot.kind != SW_SPOT_POINT || selected[0].spot.kind == SW_SPOT_POINT))
            arrput(units, selected[i]);
    arrfree(selected);
    return units;
}

static void add_moved(const SwBoard *board, SwPiece **moved, SwPiece unit, SwVec2 offset)
{
    SwPiece *alone = NULL;
    arrput(alone, unit);
    SwPiece *carried = sw_board_with_carried(board, alone);
    for (int i = 0; i < arrcount(carried); i++)
        arrput(*moved, ((SwPiece){carried[i].spot, sw_bounds_shifted(carried[i].bounds, offset)}));
    arrfree(carried);
    arrfree(alone);
}

static double along(SwBounds bounds, SwVec2 axis, double share)
{
    return (1 - share) * sw_vec2_dot(bounds.min, axis) + share * sw_vec2_dot(bounds.max, axis);
}

void sw_board_align(SwBoard *board, SwVec2 axis, double share)
{
    SwPiece *units = units_to_line_up(board), *moved = NULL;
    double line = along(sw_pieces_bounds(units), axis, share);
    for (int i = 0; i < arrcount(units); i++)
        add_moved(board, &moved, units[i],
                  sw_vec2_scale(axis, line - along(units[i].bounds, axis, share)));
    sw_board_place_pieces(board, _("Align nodes"), moved, (SwVec2){0, 0});
    arrfree(moved);
    arrfree(units);
}

static int compare_along(gconstpointer a, gconstpointer b, gpointer axis)
{
    double gap = along(((const SwPiece *)a)->bounds, *(SwVec2 *)axis, 0.5) -
                 along(((const SwPiece *)b)->bounds, *(SwVec2 *)axis, 0.5);
    return (gap > 0) - (gap < 0);
}

static double extent(SwBounds bounds, SwVec2 axis)
{
    return along(bounds, axis, 1) - along(bounds, axis, 0);
}

void sw_board_distribute(SwBoard *board, SwVec2 axis)
{
    SwPiece *units = units_to_line_up(board), *moved = NULL;
    int count = arrcount(units);
    g_qsort_with_data(units, count, sizeof *units, compare_along, &axis);
    SwBounds all = sw_pieces_bounds(units);
    double room = extent(all, axis), next = along(all, axis, 0);
    for (int i = 0; i < count; i++) room -= extent(units[i].bounds, axis);
    for (int i = 0; count > 1 && i < count; i++) {
        add_moved(board, &moved, units[i],
                  sw_vec2_scale(axis, next - along(units[i].bounds, axis, 0)));
        next += extent(units[i].bounds, axis) + fmax(room, 0) / (count - 1);
    }
    sw_board_place_pieces(board, _("Distribute nodes"), moved, (SwVec2){0, 0});
    arrfree(moved);
    arrfree(units);
}
