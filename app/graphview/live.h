/* What a run and the debugger add to a board. These only read a record (see sw_debugger_record()),
 * so that any step's can be shown. They need no display, and accept a board without a `live`. */
#pragma once

#include "app/graphview/board.h"

/* All borrowed. Any part may be NULL. */
typedef struct SwLive {
    const SwData *record;
    const SwData *breakpoints;
    const char *halted_file, *halted_node; /* Interned. */
    const char *hovered_gutter;            /* The node whose gutter the pointer is in. Interned. */
} SwLive;

/* Of a flow pin: 1 if it fired in the record's step, then less and less, and 0 after a moment. */
double sw_live_glow(const SwBoard *board, const SwCard *card, const SwPin *pin);
const SwData *sw_live_value(const SwBoard *board, const SwCard *card, const SwPin *pin);
/* Of one of the graph's own variables, or of the project's. NULL when it is not known. */
const SwData *sw_live_variable(const SwBoard *board, const char *name, bool is_own);
/* These are for g_free(). */
char *sw_live_brief(const SwData *value); /* Short enough for a bubble: "209.3", "3 items". */
char *sw_live_full(const SwData *value);

bool sw_live_has_breakpoint(const SwBoard *board, const SwCard *card);
bool sw_live_is_halted_at(const SwBoard *board, const SwCard *card);
/* On a card: around the icon of its header, where a click sets a breakpoint. */
SwBounds sw_live_gutter(void);
const SwCard *sw_live_gutter_at(const SwBoard *board, SwVec2 point); /* In the graph. */
