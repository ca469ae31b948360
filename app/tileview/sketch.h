/* A tilemap with changes laid over it that are not made yet: what a ghost shows, and what a click
 * then commits. */
#pragma once

#include "app/tileview/stamp.h"
#include "app/ui/state/editor.h"

typedef struct {
    SwGridPoint key;
    SwBrushTile value;
} SwSketchCell;

/* Good until the next edit, step or callback. Release it with sw_sketch_clear(). */
typedef struct {
    SwEditor *editor;
    SwObject *map;
    SwSketchCell *changes; /* An stb_ds map. */

    const char **assets; /* The map's tiles by their numbers, interned as they are met. */
} SwSketch;

void sw_sketch_init(SwSketch *sketch, SwEditor *editor, SwObject *map);
void sw_sketch_clear(SwSketch *sketch);

SwBrushTile sw_sketch_tile(SwSketch *sketch, SwGridPoint cell);
void sw_sketch_put(SwSketch *sketch, SwGridPoint cell, SwBrushTile tile);

SwStamp sw_sketch_copy(SwSketch *sketch, SwCellRange box);
/* Its holes leave the cells alone. */
void sw_sketch_stamp(SwSketch *sketch, const SwStamp *stamp, SwGridPoint top_left);
void sw_sketch_erase(SwSketch *sketch, SwCellRange box);

/* Edits the map, within the step that is open. Says in a toast why it could not. */
bool sw_sketch_commit(SwSketch *sketch);

/* From the map's cells, each one unit large, to the world. */
SwTransform sw_map_cells_to_world(SwWorld *world, SwObject *map);
