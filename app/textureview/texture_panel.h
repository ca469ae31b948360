/* The controls of the texture tab, a page for each mode, in the inspector's place. */
#pragma once

#include "app/textureview/texture_canvas.h"

/* Shows `usual` instead while no picture's tab is in view, or something else is selected. */
GtkWidget *sw_texture_panel_new(SwTextureCanvas *canvas, GtkWidget *usual);
