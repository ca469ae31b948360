/* The commands of the texture tab, which its canvas and its panel both offer. */
#pragma once

#include "app/textureview/texture_canvas.h"

/* `owner` keeps a reference to the canvas, and its commands follow the easel. */
void sw_texture_commands_install(GtkWidget *owner, SwTextureCanvas *canvas);
/* Those that fit the mode. The commands must be installed on an ancestor of the canvas. */
void sw_texture_menu_show(GtkWidget *canvas, const GdkRectangle *at);
