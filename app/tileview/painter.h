/* What the palette and the painting tool share: the map, the tool in hand and what it paints with.
 * It holds no widget.
 *
 * Signals:
 *   changed ()     any of that is different
 *   wanted ()      the palette should come into view
 *   taken-up ()    a tool was chosen, so the keys should go to the map
 */
#pragma once

#include "app/tileview/sketch.h"
#include "core/project/terrain.h"

#define SW_TYPE_TILE_PAINTER (sw_tile_painter_get_type())
G_DECLARE_FINAL_TYPE(SwTilePainter, sw_tile_painter, SW, TILE_PAINTER, GObject)

typedef enum {
    SW_PAINT_NONE, /* The scene view has one of its own tools. */
    SW_PAINT_BRUSH,
    SW_PAINT_ERASER,
    SW_PAINT_LINE,
    SW_PAINT_RECTANGLE,
    SW_PAINT_FILL,
    SW_PAINT_PICKER,
    SW_PAINT_SELECT,
} SwPaintTool;

/* Read freely; write through the functions below. */
struct _SwTilePainter {
    GObject parent_instance;
    SwEditor *editor; /* Which owns the painter. */
    char *map;        /* The reference of the tilemap that is selected alone, or NULL. */
    char *last_map;   /* The same, kept when something else is selected. */
    SwPaintTool tool;
    SwPaintTool resting_tool; /* Put down for Play or a picture's tab, until that is over. */
    SwPaintTool drawing_tool; /* The last that puts tiles, to which picking goes back. */

    const char *sheet;   /* The picture in the palette, interned, or NULL. */
    const char *terrain; /* Of `sheet`, interned. While it is NULL, `stamp` is painted. */
    SwStamp stamp, copied;
    bool is_random, dims_others;
    uint64_t seed;         /* Of random tiles; another for each stroke. */
    SwCellRange selection; /* Cells of the map. */
};

SwTilePainter *sw_tile_painter_of(SwEditor *editor); /* Borrowed. */

/* NULL without one, and in Play. Borrowed like any object of the world. */
SwObject *sw_tile_painter_map(SwTilePainter *self);
/* These two may be NULL, and are borrowed until the next edit. */
const SwTexture *sw_tile_painter_texture(SwTilePainter *self);
const SwTerrain *sw_tile_painter_terrain(SwTilePainter *self);
/* The tilemaps of the scene in tree order, as an stb_ds array. */
SwObject **sw_tile_painter_maps(SwTilePainter *self);
/* Selects the tilemap `by` places on from the last one, going round. False when there is none. */
bool sw_tile_painter_switch_map(SwTilePainter *self, int by);
/* A new tilemap: in front of the present one and on the same grid, or else at the scene's top. */
void sw_tile_painter_add_map(SwTilePainter *self);

/* Without a map there is no tool. */
void sw_tile_painter_use(SwTilePainter *self, SwPaintTool tool);
void sw_tile_painter_show_sheet(SwTilePainter *self, const char *picture);
/* These two take up the drawing tool. The first takes `stamp`, and shows its sheet. */
void sw_tile_painter_pick_stamp(SwTilePainter *self, SwStamp stamp);
void sw_tile_painter_pick_terrain(SwTilePainter *self, const char *terrain);
void sw_tile_painter_set_random(SwTilePainter *self, bool is_random);
void sw_tile_painter_set_dimming(SwTilePainter *self, bool dims_others);
void sw_tile_painter_end_stroke(SwTilePainter *self);

void sw_tile_painter_select(SwTilePainter *self, SwCellRange cells);
bool sw_tile_painter_has_selection(const SwTilePainter *self);
/* The selected cells if there are any, as one undo step; else the stamp. */
void sw_tile_painter_flip(SwTilePainter *self, unsigned flips);
void sw_tile_painter_copy(SwTilePainter *self);
/* What was copied becomes the brush, so that it is seen before it is put down. */
void sw_tile_painter_paste(SwTilePainter *self);
void sw_tile_painter_delete(SwTilePainter *self);
