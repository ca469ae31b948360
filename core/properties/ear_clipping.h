/* Cuts a polygon into convex pieces: ear clipping, and then the cuts that are not needed go. */
#pragma once

#include "core/properties/outline.h"

/* Adds the pieces of one loop from sw_loops_find() to the stb_ds array `*pieces`. False when it
 * comes too close to itself to be cut. */
bool sw_cut_into_pieces(const SwVec2 *points, const int *loop, int count, SwOutlinePiece **pieces);
