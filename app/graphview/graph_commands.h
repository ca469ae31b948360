/* The commands that edit what is on a canvas, and its context menus. */
#pragma once

#include "app/graphview/canvas.h"

/* Installs them on `owner`, which is around `canvas`. The menus may list any command of `owner`. */
void sw_graph_commands_install(GtkWidget *owner, SwGraphCanvas *canvas);
