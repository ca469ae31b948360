/* Picking, moving, adding and removing the corners of one outline, each as one undo step. It knows
 * neither whose they are nor where they are stored, and needs no display. */
#pragma once

#include "app/sceneview/pointer.h"
#include "app/ui/state/editor.h"
#include "runtime/render/overlay.h"
#include "runtime/render/view.h"

/* An outline as it lies before the user. */
typedef struct {
    const void *identity;      /* Only compared: the pick ends when it is another. */
    const char *name;          /* For the undo steps. */
    SwVec2 *points;            /* An stb_ds array, in its own axes. */
    bool is_closed, is_curved; /* Curved as a path is. */
    SwTransform to_world;
    SwView view;
    double grid_size; /* px */
    bool snaps_to_grid;
} SwCorners;

typedef struct {
    /* Fills `corners`, which is all zero. False while there is nothing to edit. */
    bool (*read)(void *user, SwCorners *corners);
    /* Edits the project, in the step that is open. */
    void (*write)(void *user, const SwVec2 *points, int count);
    void *user;
} SwCornerStore;

typedef struct SwCornerTool SwCornerTool;

/* Borrows `editor`. */
SwCornerTool *sw_corner_tool_new(SwEditor *editor, SwCornerStore store);
void sw_corner_tool_free(SwCornerTool *tool);

typedef enum { SW_BESIDE_OUTLINE, SW_ON_EDGE, SW_ON_CORNER } SwOutlinePart;

/* Says what lies at a place on the screen, and lets a corner there stand out. */
SwOutlinePart sw_corner_tool_hover(SwCornerTool *tool, SwVec2 place);
void sw_corner_tool_leave(SwCornerTool *tool);
/* The index of the corner that stands out, or -1. */
int sw_corner_tool_hovered(const SwCornerTool *tool);

/* Whether the press is the tool's, which then wants the moves and the release. Any other press
 * ends the pick. */
bool sw_corner_tool_press(SwCornerTool *tool, SwPointer pointer);
/* Shift keeps to an axis and Control flips the snapping. `readout` gets the corner's place. */
void sw_corner_tool_move(SwCornerTool *tool, SwPointer pointer, char *readout, size_t size);
void sw_corner_tool_release(SwCornerTool *tool);

bool sw_corner_tool_has_corners(SwCornerTool *tool);
/* Its index, or -1. The pick stays with its corner through undo, and ends when that is gone. */
int sw_corner_tool_picked(SwCornerTool *tool);
SwVec2 sw_corner_tool_picked_place(SwCornerTool *tool); /* On the screen. One must be picked. */
bool sw_corner_tool_pick_at(SwCornerTool *tool, SwVec2 place); /* Whether a corner is there. */
void sw_corner_tool_pick_next(SwCornerTool *tool, bool is_forward);
bool sw_corner_tool_unpick(SwCornerTool *tool); /* Whether one was picked. */

/* These do nothing without a picked corner, and say in a toast what the limits forbid. */

/* By so many of the world's pixels. Nudges of one corner in a row are one step. */
void sw_corner_tool_nudge(SwCornerTool *tool, SwVec2 by);
/* Halves the edge after it, or at the end of a line the one before, and picks the new corner. */
void sw_corner_tool_add(SwCornerTool *tool);
void sw_corner_tool_remove(SwCornerTool *tool);

void sw_corner_tool_draw(SwCornerTool *tool, SwOverlay *overlay);
