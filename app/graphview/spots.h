/* From points to the parts of a board and back, and what to say about a part. */
#pragma once

#include "app/graphview/board.h"

/* Below this zoom a card is only a coloured box, and has no fields to hit. */
#define SW_DETAIL_ZOOM 0.4

/* What is topmost at a point of the graph. Selected cards lie above the others. */
SwSpot sw_spot_at(const SwBoard *board, SwVec2 point);
/* In the graph; of a card its header, of a frame its title, and of a wire its middle. Empty when it
 * is gone. */
SwBounds sw_spot_bounds(const SwBoard *board, SwSpot spot);
/* On the card: its fold row or a part of its port menu. Empty for other spots. */
SwBounds sw_spot_button(const SwCard *card, SwSpot spot);
/* Reads the names that graph_view.h lists. */
SwSpot sw_spot_named(const SwBoard *board, const char *name);
/* These give plain text for g_free(), or NULL. */
char *sw_spot_title(const SwBoard *board, SwSpot spot); /* "Move, input dx, a number: 4" */
char *sw_spot_help(const SwBoard *board, SwSpot spot);  /* With the node's faults. */
