/* The text field that lies over a frame's title while it is typed.
 *
 * Signals:
 *   ended (int step)   the text was applied or given up; `step` is 0
 */
#pragma once

#include "app/graphview/board.h"
#include "app/graphview/brush.h"

#define SW_TYPE_FRAME_TITLE (sw_frame_title_get_type())
G_DECLARE_FINAL_TYPE(SwFrameTitle, sw_frame_title, SW, FRAME_TITLE, GtkWidget)

SwFrameTitle *sw_frame_title_new(SwBrush *brush); /* Hidden until it begins. */
/* `board` must last until it ends. */
void sw_frame_title_begin(SwFrameTitle *self, SwBoard *board, SwSpot frame);
void sw_frame_title_end(SwFrameTitle *self, bool applies); /* If it has begun. */
void sw_frame_title_follow(SwFrameTitle *self);            /* Ends it when the frame has gone. */
GdkRectangle sw_frame_title_area(SwFrameTitle *self);      /* Where it belongs on the canvas. */
