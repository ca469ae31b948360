/* How far a shape must travel to be out of another. */
#pragma once

#include "core/properties/collider.h"

/* px along the unit vector `direction` until `a`, shifted by `offset`, first lies flush with `b`
 * or clear of it. 0 when they do not overlap. Once past `limit` it stops looking, and returns some
 * distance beyond that. */
double sw_exit_distance(const SwShape *a, SwVec2 offset, SwVec2 direction, const SwShape *b,
                        double limit);
/* The same for two pieces, which need not overlap yet but must do so somewhere on that line. */
double sw_piece_exit_distance(const SwPiece *a, SwVec2 offset, SwVec2 direction, const SwPiece *b);
