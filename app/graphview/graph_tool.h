/* The state machine from pointer and key events to edits of a board. It needs no display: what
 * takes a widget is handed back as a request. Points are on the screen. */
#pragma once

#include "app/graphview/pieces.h"

typedef enum {
    SW_GRAPH_IDLE,
    SW_GRAPH_PRESSED, /* Not yet known to be a click or a drag. */
    SW_GRAPH_PANNING,
    SW_GRAPH_BOXING,
    SW_GRAPH_MOVING,    /* With an open step. */
    SW_GRAPH_RESIZING,  /* A frame, with an open step. */
    SW_GRAPH_SCRUBBING, /* A number is dragged, with an open step. */
    SW_GRAPH_WIRING,
} SwGraphGesture;

typedef enum {
    SW_REQUEST_NOTHING,
    SW_REQUEST_SEARCH,  /* For a node to put at `place`, wired to `spot` if that is a pin. */
    SW_REQUEST_EDIT,    /* The value, or the frame's title, at `spot`. */
    SW_REQUEST_PORTS,   /* The part of a port menu at `spot`. */
    SW_REQUEST_MENU,    /* For the selection, at `place`. */
    SW_REQUEST_REFUSAL, /* Tell the user `why`. */
} SwGraphRequestKind;

typedef struct {
    SwGraphRequestKind kind;
    SwSpot spot;
    SwVec2 place; /* In the graph. */
    SwError why;
} SwGraphRequest;

typedef enum {
    SW_PRESS_PLAIN,
    SW_PRESS_SECOND, /* Of a double click. */
    SW_PRESS_EXTEND,
    SW_PRESS_CUT,
    SW_PRESS_PAN,
} SwGraphPress;

/* All zero but `board` is an idle tool. */
typedef struct {
    SwBoard *board;
    SwGraphGesture gesture;
    SwSpot hover;
    SwSpot cursor; /* The keyboard's place: a piece, a pin or a button of a card. */
    SwVec2 pointer;

    /* Of the gesture under way. */
    SwGraphPress press;
    SwSpot pressed;
    SwVec2 start, grip; /* Where it began, on the screen and in the graph. */
    SwPiece *pieces;    /* What was selected or is moved, as it was when it began. */
    SwSpot flow;        /* The wire that the moved node would go into. */
    double start_number;
    SwSpot anchor;   /* The fixed end of the wire. */
    SwSpot lifted;   /* The wire that was picked up, if any. */
    SwSpot target;   /* The pin that the wire would join, or be refused by. */
    SwError refusal; /* Its code is SW_ERROR_NONE unless `target` refuses. */
} SwGraphTool;

void sw_graph_tool_press(SwGraphTool *tool, SwVec2 point, SwGraphPress press);
void sw_graph_tool_move(SwGraphTool *tool, SwVec2 point);
SwGraphRequest sw_graph_tool_release(SwGraphTool *tool, SwVec2 point);
/* The second button: a menu for what lies there, which it selects, else a search. */
SwGraphRequest sw_graph_tool_ask(SwGraphTool *tool, SwVec2 point);
/* Takes back the gesture under way. Returns whether there was one. */
bool sw_graph_tool_cancel(SwGraphTool *tool);
SwBounds sw_graph_tool_box(const SwGraphTool *tool); /* In the graph, while boxing. */
/* A click on a field or a button. */
SwGraphRequest sw_graph_tool_activate(SwGraphTool *tool, SwSpot spot);
/* As sw_edit_set_port(), and the cursor goes to the port's tag. */
bool sw_graph_tool_set_port(SwGraphTool *tool, const char *node, const char *key, unsigned roles,
                            SwError *err);

/* The keys, in graph_keys.c. Among pieces, a step goes to the nearest that way. Among pins, up and
 * down go through the card, and sideways follows the wire. While wiring, steps go through the pins
 * that fit. */
void sw_graph_tool_step(SwGraphTool *tool, SwVec2 direction, bool extends);
/* Goes into a card, edits a value or a title, or begins or ends a wire. */
SwGraphRequest sw_graph_tool_enter(SwGraphTool *tool);
void sw_graph_tool_begin_wire(SwGraphTool *tool);
/* For a node beside the cursor, wired to its pin. Without a cursor, in the middle of the view. */
SwGraphRequest sw_graph_tool_search(SwGraphTool *tool);
/* From a wire to its pin, to the card, to nothing selected. Returns whether anything changed. */
bool sw_graph_tool_escape(SwGraphTool *tool);
/* The selected wire, or the one at the cursor's pin or point; else NULL. */
const SwLink *sw_graph_tool_link(const SwGraphTool *tool);
void sw_graph_tool_add_point(SwGraphTool *tool); /* On that wire, after the cursor's point. */
/* On a pin, its wires or its value; on a tag, its port; else the selection. */
void sw_graph_tool_delete(SwGraphTool *tool);
