/* The terrains of the painter's sheet, one of which may be picked. */
#pragma once

#include "app/tileview/painter.h"

#include <gtk/gtk.h>

GtkWidget *sw_terrain_list_new(SwTilePainter *painter);
