/* What dragging a grip does to the rows of its object, as one undo step. Every update works from
 * how things were at the start. */
#pragma once

#include "app/sceneview/grips.h"
#include "app/sceneview/pointer.h"
#include "runtime/render/overlay.h"

typedef struct SwGripDrag SwGripDrag;

/* Opens the step. `grab` is where the press was, in the world. NULL, with none open, when the grip
 * is gone or its object is scaled flat. Not for the grips of bodies, which are picked. */
SwGripDrag *sw_grip_drag_begin(SwStage *stage, SwGrip grip, SwVec2 grab);
/* Shift keeps to an axis or to steps, Control flips the snapping to the grid, and Alt ignores the
 * points of colliders. `readout` gets the new value, for the user. */
void sw_grip_drag_update(SwGripDrag *drag, SwPointer pointer, char *readout, size_t size);
/* The grip in hand. A limit that is dragged past the other one becomes that one. */
SwGrip sw_grip_drag_held(const SwGripDrag *drag);
void sw_grip_drag_draw(const SwGripDrag *drag, SwOverlay *overlay); /* What it can snap to. */
void sw_grip_drag_end(SwGripDrag *drag, bool keep);                 /* Frees it. */
