/* The part of the graph pane that follows the run: it says which placement is watched and lets the
 * user pick another, and it keeps the live layer of the board in view current. */
#pragma once

#include "app/graphview/graph_view.h"

G_DECLARE_FINAL_TYPE(SwWatchBar, sw_watch_bar, SW, WATCH_BAR, GtkBox)

/* `view` must have its canvas and its variables. */
SwWatchBar *sw_watch_bar_new(SwGraphView *view);
void sw_watch_bar_follow(SwWatchBar *self); /* When another board, or none, may be in view. */
void sw_watch_bar_choose(SwWatchBar *self); /* Lists the placements, to watch one. */
