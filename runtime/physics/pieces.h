/* A collider's shape as the engine takes it. */
#pragma once

#include "core/properties/collider.h"
#include "runtime/collision/tile_edges.h"
#include "runtime/physics/box2d/engine.h"

/* Adds to the stb_ds array `*parts` what makes up `shape`, which is in px, in metres. Each part
 * reaches half the engine's slop past the true outline, so that two at rest lie flush. */
void sw_shape_engine_parts(const SwShape *shape, double pixels_per_meter, bool is_dynamic,
                           SwB2Geometry **parts);
/* In metres. */
SwB2Edge sw_tile_edge_engine_part(const SwTileEdge *edge, double pixels_per_meter);
