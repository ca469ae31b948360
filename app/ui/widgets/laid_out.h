/* Waiting for a widget's layout, as scrolling must, without keeping the window's frames going. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef bool SwLayoutAttempt(GtkWidget *widget); /* False while a size that it needs is missing. */

/* Calls `attempt` before each of the next few frames that show `widget`, until it succeeds. A
 * hidden widget waits at no cost. A widget has one attempt at a time, and a new one replaces it. */
void sw_once_laid_out(GtkWidget *widget, SwLayoutAttempt *attempt);
