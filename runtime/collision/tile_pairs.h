/* The pairs of a collider and a tilemap: one for all its solid tiles, and for its trigger tiles one
 * for each area and one for each cell. */
#pragma once

#include "runtime/collision/tiles.h"

/* These three are for the sorting under way, and the last comes last. */
void sw_tile_pairs_find_overlaps(SwCollisions *collisions, const SwLiveCollider *collider,
                                 const SwLiveCollider *map);
/* `cell` is a trigger. The normal points toward `collider`. */
void sw_tile_pairs_meet_trigger(SwCollisions *collisions, const SwLiveCollider *collider,
                                const SwLiveCollider *cell, SwPairCause cause, SwTouch touch);
void sw_tile_pairs_note_triggers(SwCollisions *collisions);

/* The normal points toward `collider`, and never across a join. */
SwTouch sw_tile_pairs_measure(const SwCollisions *collisions, const SwLiveCollider *collider,
                              const SwLiveCollider *map, SwMetCell met);
/* Whether a shape overlaps any tile of a map, solid or trigger. */
bool sw_tiles_overlap(const SwCollisions *collisions, const SwShape *shape,
                      const SwLiveCollider *map);
/* The solid cell at a point that lies on the map's surface, or about there. */
SwMetCell sw_tiles_solid_at(const SwLiveCollider *map, SwVec2 point);
