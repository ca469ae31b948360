/* Says what two selected objects do to each other, and has the command that asks. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

/* Shows while nothing is running on, and either object has a collider or the command was given. */
GtkWidget *sw_why_card_new(SwEditor *editor);
