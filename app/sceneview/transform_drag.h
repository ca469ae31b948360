/* Moving, turning, scaling and resizing the selection, each as one undo step. Every update works
 * from where things were at the start, so that no error adds up. */
#pragma once

#include "app/sceneview/guides.h"
#include "app/sceneview/tool.h"
#include "core/project/references.h"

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
    SwGuides guides;
    SwReferences originals; /* While their copies are moved. */
} SwTransformDrag;

/* Opens the step. Returns false, with none open, when nothing selected can be dragged. */
bool sw_transform_drag_begin(SwTransformDrag *drag, SwStage *stage, SwDragKind kind, SwVec2 grab,
                             SwVec2 handle);
/* The same for a move of copies, which become the selection. */
bool sw_transform_drag_begin_copying(SwTransformDrag *drag, SwStage *stage, SwVec2 grab);
/* Shift keeps to an axis, to steps or to the proportions, Control flips the snapping, and Alt
 * resizes about the pivot. `readout` gets the new values, for the user. */
void sw_transform_drag_update(SwTransformDrag *drag, SwPointer pointer, char *readout, size_t size);
void sw_transform_drag_end(SwTransformDrag *drag, bool keep);

/* By so many of the world's pixels. Nudges in a row are one step. */
void sw_nudge_selection(SwStage *stage, SwVec2 by);

typedef struct {
    SwBounds extent;
    SwVec2 by; /* In the world; zero until it is planned. */
} SwShifted;

/* Moves each of the selected objects by its own amount, as one step named as by sw_edit_begin_on().
 * `plan` gets at least one. */
void sw_shift_selection(SwStage *stage, const char *step,
                        void (*plan)(SwShifted *objects, int count, void *user), void *user);
