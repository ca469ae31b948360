/* A tilemap for a thumbnail, in which a cell is hardly larger than a pixel. */
#pragma once

#include "app/ui/state/editor.h"

#include <cairo.h>

/* In the map's own axes, each cell in its tile's mean colour. Reads only the rows in the clip. */
void sw_tilemap_sketch(SwEditor *editor, const SwTilemap *map, cairo_t *cr);
