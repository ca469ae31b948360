#include "core/properties/exit_distance.h"

#include "core/properties/piece_pairs.h"

double sw_piece_exit_distance(const SwPiece *a, SwVec2 offset, SwVec2 direction, const SwPiece *b)
{
    double radius = a->radius + b->radius;
    if (radius > 0) return -sw_piece_entry(a, offset, sw_vec2_negate(direction), b, radius);

    SwAxis axes[SW_MAX_AXES];
    int count = sw_piece_axes(a, offset, b, axes);
    double exit = INFINITY;
    for (int i = 0; i < count; i++) {
        double parting = sw_vec2_dot(direction, axes[i].normal);
        if (parting > SW_ROUNDING) exit = sw_min(exit, -axes[i].distance / parting);
    }
    return exit < INFINITY ? exit : 0;
}

/* Out of one piece may be into the next, so this goes on until none holds it. */
double sw_exit_distance(const SwShape *a, SwVec2 offset, SwVec2 direction, const SwShape *b,
                        double limit)
{
    for (double distance = 0;;) {
        SwVec2 at = sw_vec2_along(offset, direction, distance);
        double farthest = distance;
        /* A touch is no reason to set out, but once on its way it goes until it is flush. */
        double allowed = distance == 0 ? SW_TOUCH : SW_ROUNDING;
        SwPiecePairs pairs;
        sw_piece_pairs_begin(&pairs, a, at, at, b);
        while (sw_piece_pairs_next(&pairs)) {
            if (sw_piece_gap(pairs.a, at, pairs.b).distance >= -allowed) continue;
            farthest =
                sw_max(farthest, sw_piece_exit_distance(pairs.a, offset, direction, pairs.b));
        }
        if (farthest <= distance || farthest > limit) return farthest;
        distance = farthest;
    }
}
