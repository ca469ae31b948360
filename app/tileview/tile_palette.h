/* The panel with the painting tools, the sheet and its terrains. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

/* Shows `other`, and the palette in its place while a tilemap is selected. */
GtkWidget *sw_tile_palette_over(SwEditor *editor, GtkWidget *other);
