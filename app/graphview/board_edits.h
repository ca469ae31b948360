/* The edits that the pointer, the keys and the commands share. Each is one undo step, and leaves
 * the board up to date. */
#pragma once

#include "app/graphview/pieces.h"

/* Whether a wire may join two pins, given in either order. `why` may be NULL. */
bool sw_board_can_join(const SwBoard *board, SwSpot a, SwSpot b, SwError *why);
bool sw_board_join(SwBoard *board, SwSpot a, SwSpot b, SwError *err);
void sw_board_cut(SwBoard *board, SwSpot pin); /* Every wire that ends there. */

/* A node to add. One with a port menu may come ready with a port. */
typedef struct {
    const SwNodeDef *def;
    int variant;
    unsigned role; /* Of `port`; 0 without one. */
    SwPortOffer port;
    /* One that is made for a name comes with it. These texts are interned. */
    struct {
        const char *input, *text;
    } presets[2];
    const char *label, *detail, *help;
    const char *wired_port; /* The one that suits the value wire which it was offered for. */
} SwNewNode;

/* The row that best takes, or with `is_source` false feeds, a wire at `port`. */
bool sw_find_value_fit(const SwProp *port, bool is_source, SwPropTable table, const char **key);
/* The pin of a new node that suits a wire from `from`: false when there is none, and
 * else its key, which is NULL for the entry. */
bool sw_board_find_fit(const SwBoard *board, SwSpot from, const SwNewNode *node, const char **key);
/* Adds a node at `place` and selects it. With a pin in `from` it is wired to that, and a flow that
 * this displaces goes on from the new node. */
bool sw_board_add(SwBoard *board, const SwNewNode *node, SwVec2 place, SwSpot from, SwError *err);

/* Where the selected nodes are, moved by `offset`, as an stb_ds array that the caller frees. */
SwNodePlace *sw_board_selected_places(const SwBoard *board, SwVec2 offset);
/* Within an open step, stores the automatic places, so that the file opens as it looks now. */
void sw_board_keep_places(SwBoard *board);
/* As sw_edit_layout(), and keeps the automatic places if that changes anything. */
void sw_board_put_layout(SwBoard *board, const char *step, SwData *graph);
void sw_board_nudge(SwBoard *board, SwVec2 offset);
/* A frame goes without what it holds. */
void sw_board_remove_pieces(SwBoard *board, const char *step, const SwPiece *pieces);
void sw_board_delete(SwBoard *board); /* The selected pieces, or the selected wire. */
/* Tidies the selection, or all when fewer than two are selected. Returns whether it was all. */
bool sw_board_arrange(SwBoard *board);
/* Takes `value`, as sw_edit_set_literal() does. */
bool sw_board_set_value(SwBoard *board, SwSpot input, SwData *value, SwError *err);
