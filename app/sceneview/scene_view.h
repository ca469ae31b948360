/* The scene, with its tools. It always shows sw_editor_world().
 *
 * The action signal "locate" (const char *name) gives a graphene_rect_t in the widget's
 * coordinates, or NULL: for an object's path its picture or icon, and for "x,y" that world point.
 */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

GtkWidget *sw_scene_view_new(SwEditor *editor);
