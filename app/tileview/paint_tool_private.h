/* What the painting tool shares with its drawing. */
#pragma once

#include "app/tileview/paint_tool.h"

typedef struct {
    SwTool tool;
    SwStage *stage;
    SwTilePainter *painter;

    bool is_over; /* Whether `spot` means anything. */
    SwVec2 spot;  /* In the map's cells. */
    bool picks;   /* Alt is held. */

    /* The drag. */
    SwPaintTool gesture;
    SwGridPoint from, stroked_to;
    bool is_erasing, is_moving, is_copying;
    bool has_stroked; /* Then Shift and a click draw a line from `stroked_to`. */

    SwSketchCell *ghost;
    SwCellRange marked; /* The cells to outline. */
    /* What those two were worked out for. */
    bool is_ghost_current;
    uint64_t ghost_revision;
} SwPaintState;

/* From the map's cells to the screen. False without a map, or with one that is scaled flat. */
bool sw_paint_state_transform(SwPaintState *self, SwTransform *to_screen);
/* The cells that the view shows some of. */
SwCellRange sw_paint_state_sight(SwPaintState *self);
/* Whether it works on the points where cells meet just now. */
bool sw_paint_state_is_on_corners(SwPaintState *self);
void sw_paint_state_draw(SwTool *tool, SwOverlay *overlay);
