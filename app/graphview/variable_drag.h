/* Dragging a variable's chip onto the canvas, which then offers a node that gets or sets it. */
#pragma once

#include "app/graphview/canvas.h"

void sw_variable_drag_install(GtkWidget *chip, const char *name);
void sw_variable_drop_install(SwGraphCanvas *canvas);
