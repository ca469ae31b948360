/* The list of a popover that picks one row: by a click, or by Up, Down and Enter while the focus
 * stays in a search field. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Each gets the popover. */
typedef struct {
    GtkWidget *(*make_row)(gpointer popover, guint row);
    void (*pick)(gpointer popover, guint row);        /* Never a disabled row. */
    bool (*is_disabled)(gpointer popover, guint row); /* May be NULL. */
} SwChoiceCalls;

/* A GtkListView, for the caller to put into `popover`. `calls` must be static. */
GtkWidget *sw_choice_list_new(GtkPopover *popover, const SwChoiceCalls *calls);
/* Call it with 0 before changing what the rows are made from. */
void sw_choice_list_set_count(GtkWidget *list, guint count);
guint sw_choice_list_current(GtkWidget *list); /* Past the last row when there is none. */
void sw_choice_list_go_to(GtkWidget *list, guint row);
