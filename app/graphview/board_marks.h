/* Edits of comment frames and reroute points. Each is one undo step, and leaves the board up to
 * date. What is added becomes the selection, and its spot is returned. */
#pragma once

#include "app/graphview/pieces.h"

/* Around the selection; without one, an empty frame at `place`. */
SwSpot sw_board_add_frame(SwBoard *board, SwVec2 place);
void sw_board_rename_frame(SwBoard *board, SwSpot frame, const char *text);
void sw_board_color_frames(SwBoard *board, SwCommentColor color); /* The selected ones. */
/* `bounds` with some SwEdges moved, as far as leaves a frame its least size. */
SwBounds sw_frame_resized(SwBounds bounds, int edges, SwVec2 offset);
/* Moves the bottom right corner of the selected frames. */
void sw_board_stretch_frames(SwBoard *board, SwVec2 offset);

/* On the stretch of the wire that is nearest to `place`. */
SwSpot sw_board_add_point(SwBoard *board, const SwLink *link, SwVec2 place);
void sw_board_straighten(SwBoard *board, const SwLink *link);
/* Takes the frames and points among `pieces` out of `*graph`. */
void sw_board_remove_marks(const SwBoard *board, SwData **graph, const SwPiece *pieces);
