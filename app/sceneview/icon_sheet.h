/* The icons that stand for objects in the scene, as one picture for the renderer. */
#pragma once

#include "core/project/texture.h"

#include <gtk/gtk.h>

/* Has GTK read the icons on other threads, so that making the sheet need not wait for them. */
void sw_icon_sheet_prepare(GtkWidget *widget);
/* White with a dark outline, at the widget's scale: a square of SW_ICON_ROOM points for each
 * SwObjectKind, from the left. The caller frees `rgba`. */
SwPixels sw_icon_sheet_make(GtkWidget *widget);
