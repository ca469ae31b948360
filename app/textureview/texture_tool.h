/* From the pointer and the keys to edits, for whichever mode the easel is in. Needs no display. */
#pragma once

#include "app/sceneview/corner_tool.h"
#include "app/textureview/easel.h"

typedef struct SwTextureTool SwTextureTool;

/* What a press has set going. */
typedef struct {
    void (*move)(SwTextureTool *tool, SwPointer pointer);
    void (*release)(SwTextureTool *tool, SwPointer pointer); /* May be NULL. */
    bool cancels_itself;                                     /* It has told the editor how. */
} SwTextureDrag;

struct SwTextureTool {
    SwEasel *easel;
    SwCornerTool *corners;

    /* For the canvas to show. */
    SwVec2 place;       /* Of the pointer; NaN while it is elsewhere. */
    const char *cursor; /* NULL for the usual one. */
    char readout[64];
    SwBounds band; /* On the picture: a rubber band, or a frame being drawn. Else empty. */
    bool is_drawing;
    SwVec2 *drawn; /* An stb_ds array: the outline so far, from its frame's top left corner. */

    /* Its own. */
    const SwTextureDrag *drag; /* NULL while the button is up. */
    SwPointer press;
    SwVec2 grab;     /* The press, on the picture. */
    bool has_moved;  /* Far enough to be a drag. */
    bool has_step;   /* An undo step is open. */
    GStrv before;    /* The selection at the press. */
    SwBounds start;  /* The frame at the press. */
    SwVec2 grip;     /* Which of its edges are held: -1, 0 or 1 for each axis. */
    bool sets_marks; /* Else the stroke clears them. */
    bool on_middles; /* The stroke began on a frame's middle, and keeps to middles. */
};

SwTextureTool *sw_texture_tool_new(SwEasel *easel); /* Keeps a reference to it. */
void sw_texture_tool_free(SwTextureTool *tool);

void sw_texture_tool_press(SwTextureTool *tool, SwPointer pointer);
void sw_texture_tool_move(SwTextureTool *tool, SwPointer pointer); /* With or without the button. */
void sw_texture_tool_release(SwTextureTool *tool, SwPointer pointer);
void sw_texture_tool_leave(SwTextureTool *tool);
/* Nudges the picked corner, or by hand the frames, and else goes to the next frame. */
void sw_texture_tool_arrow(SwTextureTool *tool, SwVec2 way, bool with_shift);
/* Ends the drag, else the drawing, the trace, the pick or the selection. False with none. */
bool sw_texture_tool_escape(SwTextureTool *tool);
/* Removes the last point drawn, the picked corner, the outline or the frames, by the mode. */
void sw_texture_tool_delete(SwTextureTool *tool);
bool sw_texture_tool_deletes_frames(SwTextureTool *tool); /* And not a part of them. */
bool sw_texture_tool_can_delete(SwTextureTool *tool);

/* A new outline on the one selected frame: each click adds a point. */
void sw_texture_tool_begin_outline(SwTextureTool *tool);
void sw_texture_tool_close_outline(
    SwTextureTool *tool);                               /* With under three points it is dropped. */
SwVec2 sw_texture_tool_next_point(SwTextureTool *tool); /* Where a click would put one. */

/* The frame at a place, and its SwTerrainPart there, which is 0 in the middle. */
const SwFrame *sw_terrain_part_at(SwEasel *easel, SwVec2 place, unsigned *part);
