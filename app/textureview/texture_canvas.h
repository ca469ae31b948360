/* Shows the picture, passes the pointer and the keys on to the tool, and pans and zooms. */
#pragma once

#include "app/textureview/texture_tool.h"

#include <gtk/gtk.h>

#define SW_TYPE_TEXTURE_CANVAS (sw_texture_canvas_get_type())
G_DECLARE_FINAL_TYPE(SwTextureCanvas, sw_texture_canvas, SW, TEXTURE_CANVAS, GtkWidget)

GtkWidget *sw_texture_canvas_new(SwEasel *easel);
SwTextureTool *sw_texture_canvas_tool(SwTextureCanvas *self); /* Lives as long as the canvas. */
