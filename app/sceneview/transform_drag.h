/* Moving, turning, scaling and resizing the selection, each as one undo step. Every update works
 * from where things were at the start, so that no error adds up. */
#pragma once

#include "app/sceneview/tool.h"

typedef enum { SW_DRAG_MOVE, SW_DRAG_TURN, SW_DRAG_SCALE, SW_DRAG_RESIZE } SwDragKind;

typedef struct {
    SwStage *stage;
    SwDragKind kind;
    SwVec2 grab;     /* In the world. */
    SwVec2 handle;   /* What a resize pulls: each of x and y is -1, 0 or 1. */
    SwVec2 pivot;    /* In the world. */
    SwBounds extent; /* Of the selection, at the start. */
    double turned;   /* Degrees so far, not wrapped. */
    struct SwDragged *objects;
} SwTransformDrag;

/* Opens the step. Returns false, with none open, when nothing selected can be dragged. */
bool sw_transform_drag_begin(SwTransformDrag *drag, SwStage *stage, SwDragKind kind, SwVec2 grab,
                             SwVec2 handle);
/* Shift keeps to an axis, to steps or to the proportions, Control flips the snapping, and Alt
 * resizes about the pivot. `readout` gets the new values, for the user. */
void sw_transform_drag_update(SwTransformDrag *drag, SwPointer pointer, char *readout, size_t size);
void sw_transform_drag_end(SwTransformDrag *drag, bool keep);

/* By so many of the world's pixels. Nudges in a row are one step. */
void sw_nudge_selection(SwStage *stage, SwVec2 by);
