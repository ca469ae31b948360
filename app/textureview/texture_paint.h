/* Draws the picture in view, and over it what the easel and the tool have to show. */
#pragma once

#include "app/textureview/texture_tool.h"

#include <gtk/gtk.h>

void sw_paint_texture(cairo_t *cr, GtkWidget *canvas, SwTextureTool *tool);
