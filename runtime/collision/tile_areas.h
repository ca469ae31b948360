/* An area is the cells of one trigger tile that are joined by their sides. Areas are never listed:
 * they are told apart only when a collider that is in one comes to a cell somewhere else. */
#pragma once

#include "runtime/collision/tiles.h"

/* The area of any of the `known` cells that `cell` is joined to, or 0. At worst it looks at about
 * twice the smaller of the two sides. */
uint32_t sw_tile_area_among(const SwTileSolids *solids, SwMetCell cell, const SwAreaCell *known,
                            int count);
