/* Walks the pairs of pieces of two shapes that may meet while the first travels a stretch. */
#pragma once

#include "core/properties/collider.h"

typedef struct {
    const SwPiece *a, *b; /* Borrowed until the next pair. */
    SwPieceWalk of_a, of_b;
    const SwShape *shape_b;
    SwVec2 from, to;
} SwPiecePairs;

static inline SwBounds sw_bounds_swept(SwBounds bounds, SwVec2 from, SwVec2 to)
{
    return sw_bounds_union(sw_bounds_shifted(bounds, from), sw_bounds_shifted(bounds, to));
}

/* `from` and `to` are the offsets of `a` at the two ends of the stretch. */
static inline void sw_piece_pairs_begin(SwPiecePairs *pairs, const SwShape *a, SwVec2 from,
                                        SwVec2 to, const SwShape *b)
{
    pairs->a = NULL;
    pairs->shape_b = b;
    pairs->from = from;
    pairs->to = to;
    sw_piece_walk_begin(&pairs->of_a, a,
                        sw_bounds_swept(b->bounds, sw_vec2_negate(from), sw_vec2_negate(to)));
}

static inline bool sw_piece_pairs_next(SwPiecePairs *pairs)
{
    while (!pairs->a || !(pairs->b = sw_piece_walk_next(&pairs->of_b))) {
        pairs->a = sw_piece_walk_next(&pairs->of_a);
        if (!pairs->a) return false;
        sw_piece_walk_begin(&pairs->of_b, pairs->shape_b,
                            sw_bounds_swept(sw_piece_bounds(pairs->a), pairs->from, pairs->to));
    }
    return true;
}
