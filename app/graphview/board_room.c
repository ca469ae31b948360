#include "app/graphview/board_room.h"

#include "app/graphview/pieces.h"
#include "core/base/containers.h"

enum { GAP = 32 }; /* Graph units. */

/* Which cards give way, by their place in the board's. The caller frees it. */
static bool *find_pushed(const SwBoard *board, const SwCard *added, const SwCard *after)
{
    bool *is_pushed = g_new0(bool, arrcount(board->cards));
    is_pushed[after - board->cards] = true;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int i = 0; i < arrcount(board->links); i++) {
            const SwLink *link = &board->links[i];
            bool from_goes = is_pushed[link->from - board->cards];
            if (from_goes == is_pushed[link->to - board->cards]) continue;
            const SwCard *other = from_goes ? link->to : link->from;
            if (other == added || other->place.x < after->place.x) continue;
            is_pushed[other - board->cards] = has_grown = true;
        }
    }
    return is_pushed;
}

/* It moves when all its nodes do, and grows when some do. */
static SwBounds pushed_frame(const SwBoard *board, SwBounds frame, const bool *is_pushed, double by)
{
    bool any_goes = false, any_stays = false;
    for (int i = 0; i < arrcount(board->cards); i++) {
        SwPiece card = {{SW_SPOT_CARD}, sw_card_bounds(&board->cards[i])};
        if (!sw_frame_holds(frame, card)) continue;
        any_goes |= is_pushed[i];
        any_stays |= !is_pushed[i];
    }
    if (any_goes) frame.max.x += by;
    if (any_goes && !any_stays) frame.min.x += by;
    return frame;
}

static bool is_carried(const SwBoard *board, SwPiece piece, const bool *is_pushed, double edge)
{
    if (piece.spot.kind == SW_SPOT_CARD)
        return is_pushed[sw_board_card(board, piece.spot.node) - board->cards];
    const SwLink *link = sw_board_link_at(board, piece.spot);
    return piece.bounds.min.x >= edge &&
           (is_pushed[link->from - board->cards] || is_pushed[link->to - board->cards]);
}

static void push(SwBoard *board, const SwCard *added, double added_by, const SwCard *after,
                 double by)
{
    bool *is_pushed = find_pushed(board, added, after);
    SwPiece *pieces = sw_board_pieces(board);
    for (SwPiece *piece = pieces; piece < pieces + arrcount(pieces); piece++) {
        if (piece->spot.kind == SW_SPOT_FRAME)
            piece->bounds = pushed_frame(board, piece->bounds, is_pushed, by);
        else if (piece->spot.kind == SW_SPOT_CARD && piece->spot.node == added->id)
            piece->bounds = sw_bounds_shifted(piece->bounds, (SwVec2){added_by, 0});
        else if (is_carried(board, *piece, is_pushed, after->place.x))
            piece->bounds = sw_bounds_shifted(piece->bounds, (SwVec2){by, 0});
    }
    sw_board_place_pieces(board, "", pieces, (SwVec2){0, 0});
    arrfree(pieces);
    g_free(is_pushed);
}

/* How far `right` must go to leave the gap. Cards that pass above one another need none. */
static double lacking(SwBounds left, SwBounds right)
{
    if (left.max.y + GAP < right.min.y || right.max.y + GAP < left.min.y) return 0;
    return fmax(ceil(left.max.x + GAP - right.min.x), 0);
}

void sw_board_make_room(SwBoard *board, const char *before, const char *added, const char *after)
{
    sw_board_update(board);
    const SwCard *first = sw_board_card(board, before), *middle = sw_board_card(board, added);
    const SwCard *last = sw_board_card(board, after);
    if (last->place.x <= first->place.x) return;
    double added_by = lacking(sw_card_bounds(first), sw_card_bounds(middle));
    double by = lacking(sw_bounds_shifted(sw_card_bounds(middle), (SwVec2){added_by, 0}),
                        sw_card_bounds(last));
    if (added_by > 0 || by > 0) push(board, middle, added_by, last, by);
}
