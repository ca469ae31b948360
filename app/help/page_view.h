/* Scrolls one page of the manual. Only the blocks near the view become widgets, so a page of any
 * length opens at once, at any place. It belongs in a GtkScrolledWindow.
 *
 * Signals:
 *   scrolled ()   sw_page_view_place() may have changed
 */
#pragma once

#include "app/help/manual.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SwPageView, sw_page_view, SW, PAGE_VIEW, GtkWidget)

/* All that it takes to come back. */
typedef struct {
    SwManualPlace place;
    double offset; /* How far the top of the view is below that of the block, in px. */
    int marked;    /* The block that stands out, or -1. */
} SwPagePosition;

SwPageView *sw_page_view_new(void);
/* With the place marked at the top. A row leaves room for what is above it. */
SwPagePosition sw_page_position_at(SwManualPlace place);
void sw_page_view_show(SwPageView *self, SwPagePosition position);
void sw_page_view_scroll(SwPageView *self, int lines); /* Down, or up below zero. */
SwPagePosition sw_page_view_position(SwPageView *self);
/* What is being read: the marked block while that is in view, else the topmost. */
SwManualPlace sw_page_view_place(SwPageView *self);
