/* The solids around a collider and their pieces, for a solver that makes its own contacts. */
#pragma once

#include "core/properties/convex.h"
#include "core/properties/one_way.h"
#include "core/properties/tile_settings.h"
#include "runtime/world/objects.h"

/* A collider, a soft body or a whole tilemap. */
typedef struct {
    SwObjectId object;
    uint32_t age_order;
    bool is_dynamic;
    bool has_jumped; /* Since the last sorting, */
    SwVec2 travel;   /* or else how far its origin has come since then. */
    SwVec2 origin;
    SwBounds bounds;
    SwPairRule rule; /* With the seeker as A. One that changes nothing if the two have none. */
} SwNearSolid;

/* Replaces what the stb_ds array `*found` holds by those that would stop `seeker` and whose bounds
 * meet a rectangle, the oldest first. */
void sw_solids_near(SwWorld *world, const SwObject *seeker, SwBounds bounds, SwNearSolid **found);

typedef struct {
    SwPiece piece; /* In the world. */
    bool is_one_way;
    SwOneWay one_way;
    const SwTileSettings *tile; /* Borrowed until the map next changes. NULL for a collider. */
} SwNearPiece;

/* The same for the pieces of a collider, or of the solid tiles of a map. */
void sw_solid_pieces_near(SwWorld *world, const SwObject *solid, SwBounds bounds,
                          SwNearPiece **found);
