/* One sheet of an open graph as the view sees it: cards and wires, what is selected and what is on
 * screen. It needs no display. Pointers to cards, pins and links last until the next
 * sw_board_update(). */
#pragma once

#include "app/graphview/card.h"
#include "app/graphview/curve.h"
#include "app/graphview/viewport.h"
#include "core/project/sheet_layout.h"

#include <glib.h>

/* A wire between two pins. */
typedef struct {
    const SwCard *from, *to;
    const SwPin *source, *target;
    SwVec2 *route;   /* Its reroute points, as an stb_ds array. */
    SwBounds bounds; /* Around all of it, and perhaps more. */
} SwLink;

/* Names a part of the board in a way that outlasts edits. All zero is nothing. */
typedef enum {
    SW_SPOT_NOTHING,
    SW_SPOT_CARD,
    SW_SPOT_PIN,
    SW_SPOT_VALUE, /* An input's field. */
    SW_SPOT_FOLD,
    SW_SPOT_VARIANT, /* These three belong to a port menu. */
    SW_SPOT_ADD,
    SW_SPOT_ROLE,       /* A port's Get or Set. */
    SW_SPOT_WIRE,       /* Named by the pin that has no other: its exit or its input. */
    SW_SPOT_POINT,      /* Named like its wire; `part` is its place in the route. */
    SW_SPOT_FRAME,      /* A comment's title; `key` is its id. */
    SW_SPOT_FRAME_EDGE, /* `part` has its SwEdges. */
} SwSpotKind;

typedef enum { SW_EDGE_LEFT = 1, SW_EDGE_TOP = 2, SW_EDGE_RIGHT = 4, SW_EDGE_BOTTOM = 8 } SwEdges;

typedef struct {
    SwSpotKind kind;
    const char *node;
    SwPinKind pin;
    const char *key;
    int part;
} SwSpot;

typedef struct {
    SwProject *project;
    SwDocument *document;
    SwGraph *graph;    /* Has the nodes of every sheet. */
    const char *sheet; /* Interned. It becomes the top level when its function goes. */
    SwCard *cards;     /* An stb_ds array of the sheet's nodes, in the graph's order. */
    SwLink *links;     /* An stb_ds array. */
    SwComment *frames; /* An stb_ds array, the largest first. Their ids are interned. */
    SwViewport view;
    SwObjectNames names;
    GHashTable *selected; /* A set of ids. */
    GArray *marks;        /* The SwSpots of the selected frames and points. */
    SwSpot selected_wire;
    unsigned layout_count;      /* Rises whenever a card or a link may have changed. */
    const struct SwLive *live;  /* See live.h. May be NULL. */
    const SwFaults *run_faults; /* Those of its file are shown with the graph's. May be NULL. */

    /* The board's own. */
    int run_faults_seen;
    SwTextMeasure measure;
    int *card_of;          /* For each of the graph's nodes; -1 on other sheets. */
    GHashTable *put_aside; /* The name of another sheet to its view and selection. */
    GHashTable *unfolded;
    GHashTable *automatic; /* Id to SwVec2: nodes without a place stay where they were first put. */
    SwData *shown, *settings;
    uint64_t revision;     /* Of the project, when `other_graphs` was last compared. */
    uint64_t other_graphs; /* A hash of their versions. */
} SwBoard;

SwBoard *sw_board_new(SwProject *project, SwDocument *document, SwTextMeasure measure,
                      SwObjectFinder finder);
void sw_board_free(SwBoard *board);
/* Follows the project. Costs next to nothing without a change, and little if nodes only moved. */
void sw_board_update(SwBoard *board);
void sw_board_lay_out(SwBoard *board); /* Afresh, as after a change of font. */
/* Each sheet keeps its view and selection; one that is new has a view without a size. Follow it
 * with sw_graph_canvas_set_board(), which frames such a view. */
void sw_board_show_sheet(SwBoard *board, const char *sheet);
const SwData *sw_board_data(const SwBoard *board, const char *key); /* The sheet's "layout". */
void sw_board_toggle_fold(SwBoard *board, const char *id);

const SwCard *sw_board_card(const SwBoard *board, const char *id); /* NULL off this sheet. */
const SwPin *sw_board_pin(const SwBoard *board, SwSpot spot);      /* NULL for other spots too. */
/* A wire that ends at the pin, the topmost of several; NULL when there is none. */
const SwLink *sw_board_link_at(const SwBoard *board, SwSpot spot);
/* Where reading begins: the event nearest the top left, else the first node, else NULL. */
const SwCard *sw_board_first_card(const SwBoard *board);
SwBounds sw_board_bounds(const SwBoard *board, bool only_selected);
const SwComment *sw_board_frame(const SwBoard *board, SwSpot spot); /* NULL for other spots too. */

bool sw_board_is_selected(const SwBoard *board, const char *id);
void sw_board_select(SwBoard *board, const char *id); /* Alone; NULL selects nothing. */
void sw_board_set_selected(SwBoard *board, const char *id, bool is_selected);
/* The same for the spot of a card, a frame or a point. */
bool sw_board_is_picked(const SwBoard *board, SwSpot piece);
void sw_board_pick(SwBoard *board, SwSpot piece, bool is_selected);
int sw_board_picked_count(const SwBoard *board);

SwSpot sw_frame_spot(const SwComment *frame);
SwSpot sw_pin_spot(const SwCard *card, const SwPin *pin);
bool sw_spot_equal(SwSpot a, SwSpot b);
SwSpot sw_link_spot(const SwLink *link);
SwWire sw_link_wire(const SwLink *link);
SwSpot sw_point_spot(const SwLink *link, int point);
/* A wire is one curve, and one more for each reroute point. */
int sw_link_curve_count(const SwLink *link);
SwCurve sw_link_curve(const SwLink *link, int index);
int sw_link_nearest_curve(const SwLink *link, SwVec2 point, double *distance); /* May be NULL. */
