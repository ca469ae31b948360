/* Cuts a polygon into convex pieces: ear clipping, and then the cuts that are not needed go. */
#pragma once

#include "core/properties/outline.h"

/* Adds the pieces of one run of `points` to the stb_ds array `*pieces`. The run must be clockwise,
 * without repeated or collinear points. False when it comes too close to itself to be cut. */
bool sw_cut_into_pieces(const SwVec2 *points, SwOutlineRun run, SwOutlinePiece **pieces);
