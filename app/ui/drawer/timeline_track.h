/* The timeline's ruler and lanes, which pointer and keys move through.
 *
 * "locate" finds a step on the ruler, "120", or in a lane, "Logs 120", and a lane's name. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

#define SW_TYPE_TIMELINE_TRACK (sw_timeline_track_get_type())
G_DECLARE_FINAL_TYPE(SwTimelineTrack, sw_timeline_track, SW, TIMELINE_TRACK, GtkWidget)

GtkWidget *sw_timeline_track_new(SwEditor *editor);
/* Around the playhead. A factor above 1 goes closer, and 0 shows all. */
void sw_timeline_track_zoom(SwTimelineTrack *self, double factor);
/* To the next mark, or with a negative `way` the previous: in the chosen lane, else in any. */
void sw_timeline_track_go_to_mark(SwTimelineTrack *self, int way);
