/* Pieces are what can be selected and moved on a board: cards, frames and reroute points. The
 * lists are stb_ds arrays that the caller frees, and they outlast edits. */
#pragma once

#include "app/graphview/board.h"

enum { SW_FRAME_HEADER = 30, SW_FRAME_PADDING = 16, SW_FRAME_MIN_SIZE = 60 };

typedef struct {
    SwSpot spot;
    SwBounds bounds;
} SwPiece;

SwPiece *sw_board_pieces(const SwBoard *board); /* Frames, the largest first; cards; points. */
SwPiece *sw_board_selected_pieces(const SwBoard *board);
/* Those in `chosen` and what goes with them: all that their frames hold, and the points of a wire
 * whose both ends go. */
SwPiece *sw_board_with_carried(const SwBoard *board, const SwPiece *chosen);
SwPiece *sw_board_carried_pieces(const SwBoard *board); /* The same for the selection. */
bool sw_pieces_have(const SwPiece *pieces, SwSpot spot);
SwBounds sw_pieces_bounds(const SwPiece *pieces);
SwNodePlace *sw_pieces_nodes(const SwPiece *pieces); /* Of the cards among them. */

/* A card counts by its middle, so that one which has grown over the edge still belongs. */
bool sw_frame_holds(SwBounds frame, SwPiece piece);
SwBounds sw_frame_around(SwBounds content);
/* The card, frame or point that a spot is a part of; nothing for a wire. */
SwSpot sw_spot_piece(SwSpot spot);

/* One step, in which each piece takes its `bounds`, moved by `offset`. Only a frame's size counts.
 */
void sw_board_place_pieces(SwBoard *board, const char *step, const SwPiece *pieces, SwVec2 offset);

/* `axis` is (1, 0) or (0, 1), and `share` goes from 0, left or top, to 1, right or bottom. A frame
 * and what it holds move as one. */
void sw_board_align(SwBoard *board, SwVec2 axis, double share);
/* Makes the gaps equal, between the outermost two. */
void sw_board_distribute(SwBoard *board, SwVec2 axis);
