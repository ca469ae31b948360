/* A tool is a small state machine from pointer events to edits. It needs no display. */
#pragma once

#include "app/sceneview/corner_tool.h"
#include "app/sceneview/stage.h"
#include "runtime/render/overlay.h"

typedef struct SwTool SwTool;

struct SwTool {
    void (*press)(SwTool *tool, SwPointer pointer);
    void (*move)(SwTool *tool, SwPointer pointer); /* Pressed or not. */
    void (*release)(SwTool *tool, SwPointer pointer);
    void (*leave)(SwTool *tool); /* The pointer has gone elsewhere. */
    void (*draw)(SwTool *tool, SwOverlay *overlay);
    void (*free)(SwTool *tool);
    const char *cursor; /* A CSS name, or NULL for the usual one. */
    char readout[64];   /* Shown beside the pointer while it is not empty. */
    char tip[256];      /* The tooltip for what is under the pointer, or empty. */
    SwObjectId hovered;
    SwCornerTool *corners; /* NULL in a tool that shows no handles. */
    bool has_grips;        /* It shows the handles of joints and the like (grips.h). */
    bool takes_secondary;  /* The right button is the tool's, and opens no menu. */
};

/* All of these select by clicks. They differ in what a drag does. */
typedef enum {
    SW_TOOL_SELECT, /* Moves what it starts on, or draws a rubber band; has every handle. */
    SW_TOOL_MOVE,   /* The others move, turn or scale the selection from anywhere. */
    SW_TOOL_TURN,
    SW_TOOL_SCALE,
} SwSelectToolKind;

/* Borrows `stage`. */
SwTool *sw_select_tool_new(SwStage *stage, SwSelectToolKind kind);
