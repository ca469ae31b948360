/* The commands for painting, which the palette and the scene view both offer. */
#pragma once

#include "app/tileview/painter.h"

#include <gtk/gtk.h>

/* With `needs_tool` they rest until a painting tool is in hand, and leave their keys to others. */
void sw_paint_commands_install(GtkWidget *owner, SwTilePainter *painter, bool needs_tool);
