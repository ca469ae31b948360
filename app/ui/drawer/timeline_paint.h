/* How the timeline's ruler and lanes look, and where they are. Places are in points. */
#pragma once

#include "app/ui/drawer/timeline_marks.h"
#include "app/ui/drawer/timeline_scale.h"

#include <gtk/gtk.h>

enum {
    SW_TIMELINE_NAMES_WIDTH = 80,
    SW_TIMELINE_MARGIN = 12, /* To either side of the scale, so that its ends can be grasped. */
    SW_TIMELINE_LEFT = SW_TIMELINE_NAMES_WIDTH + SW_TIMELINE_MARGIN, /* Where the scale's 0 is. */
    SW_TIMELINE_RULER_HEIGHT = 20,
    SW_TIMELINE_LEAST_LANE = 13,
};

typedef struct {
    SwEditor *editor;
    GtkWidget *widget;
    SwTimeScale scale;
    SwLane chosen_lane;
    int hovered_step; /* -1 for none. */
} SwTimelineView;

double sw_timeline_lane_top(const SwTimelineView *view, SwLane lane); /* Takes SW_LANE_COUNT. */
SwLane sw_timeline_lane_at(const SwTimelineView *view, double y);     /* SW_LANE_ANY for none. */
void sw_timeline_paint(const SwTimelineView *view, cairo_t *cairo);
