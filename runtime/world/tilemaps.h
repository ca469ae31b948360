/* The cells of a world's tilemaps. Read them from `object->cells` with core/properties/cells.h,
 * and name their tiles by `object->props.tilemap` with tilemap.h. Systems hear of a change through
 * the `cells_changed` hook. Copies of a prefab share their cells until one is written. */
#pragma once

#include "core/properties/tilemap.h"
#include "runtime/world/objects.h"

/* Takes constant time, however large the map. An empty `tile` erases, and a new one goes last in
 * the map's `tiles`. With a tile that is no frame, or past the limits, nothing changes and `err`
 * has the cause alone. */
bool sw_object_set_cell(SwWorld *world, SwObject *map, int x, int y, const char *tile,
                        unsigned flips, SwError *err);
/* The cell under a point of the world. False when the map is scaled to nothing. */
bool sw_object_cell_at(SwWorld *world, SwObject *map, SwVec2 point, int *x, int *y);
