/* What a sheet holds for people alone: the places of its nodes, comment frames and reroute points.
 *
 *   "layout":   {NODE: [x, y]}
 *   "comments": {ID: {"text": "...", "rect": [x, y, width, height], "color": "blue"}}
 *   "routes":   {NODE: {"in": {INPUT: [[x, y], ...]}, "next": {EXIT: [[x, y], ...]}}}
 *
 * A route stands where the file has its wire. Places are stored in whole pixels. `graph` is a
 * file's top map, and readers pass over what is malformed. */
#pragma once

#include "core/project/graph_edits.h"

#define SW_FARTHEST_PLACE 1e7 /* Beyond it a float no longer holds whole pixels. */

/* False when `data` is no [x, y] within reach. */
bool sw_place_read(const SwData *data, SwVec2 *place);
void sw_sheet_put_places(SwData **graph, const SwNodePlace *places, int count);

typedef enum {
    SW_COMMENT_GREEN, /* The default. */
    SW_COMMENT_BLUE,
    SW_COMMENT_PURPLE,
    SW_COMMENT_RED,
    SW_COMMENT_AMBER,
    SW_COMMENT_GREY,
    SW_COMMENT_COLOR_COUNT,
} SwCommentColor;

typedef struct {
    const char *id; /* Unique among its sheet's comments. */
    const char *text;
    SwBounds bounds;
    SwCommentColor color;
} SwComment;

/* An stb_ds array that the caller frees. The texts are borrowed from `graph`. */
SwComment *sw_sheet_comments(const SwData *graph, const char *sheet);
void sw_sheet_put_comment(SwData **graph, const char *sheet, const SwComment *comment);
/* The same under a free id like `comment->id`, which it returns and the caller frees. */
char *sw_sheet_add_comment(SwData **graph, const char *sheet, const SwComment *comment);
void sw_sheet_remove_comment(SwData **graph, const char *sheet, const char *id);

/* Its points from the source on, as an stb_ds array that the caller frees. */
SwVec2 *sw_wire_route(const SwData *graph, SwWire wire);
void sw_wire_put_route(SwData **graph, SwWire wire, const SwVec2 *points, int count);
/* Takes away the routes whose wires are gone. */
void sw_sheet_prune_routes(SwData **graph, const char *sheet);

/* A key like `like` that `map` lacks: after "move_2" comes "move_3". The caller's. */
char *sw_free_id(const SwData *map, const char *like);
