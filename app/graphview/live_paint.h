/* Draws what a run and the debugger add to a board. */
#pragma once

#include "app/graphview/brush.h"
#include "app/graphview/graph_tool.h"

/* From a card's corner. Under it, the mark of a halt; over it, lit pins and its breakpoint. */
void sw_paint_halt(SwBrush *brush, GtkSnapshot *out, const SwCard *card);
void sw_paint_live_card(SwBrush *brush, GtkSnapshot *out, const SwBoard *board, const SwCard *card);
/* Over all cards: the bubbles with the values of pins. */
void sw_paint_live_values(SwBrush *brush, GtkSnapshot *out, const SwGraphTool *tool);
