/* The text field that lies over an input while a value or a formula is typed into it.
 *
 * Signals:
 *   ended (int step)   the text was applied or given up; `step` is 1 after Tab, -1 after Shift+Tab
 */
#pragma once

#include "app/graphview/board.h"
#include "app/graphview/brush.h"
#include "app/ui/state/editor.h"

#define SW_TYPE_INPUT_ENTRY (sw_input_entry_get_type())
G_DECLARE_FINAL_TYPE(SwInputEntry, sw_input_entry, SW, INPUT_ENTRY, GtkWidget)

SwInputEntry *sw_input_entry_new(SwEditor *editor, SwBrush *brush); /* Hidden until it begins. */
/* `typed` is what it starts with, or NULL for the present value. `board` must last until it ends.
 */
void sw_input_entry_begin(SwInputEntry *self, SwBoard *board, SwSpot input, const char *typed);
/* Ends it, if it has begun. Text that is refused is given up. */
void sw_input_entry_end(SwInputEntry *self, bool applies);
/* Gives up the text when an undo or a redo has changed the input, or taken it away. */
void sw_input_entry_follow(SwInputEntry *self);
/* Where it belongs on the canvas. */
GdkRectangle sw_input_entry_area(SwInputEntry *self);
