/* The tabs of the open scenes, prefabs and pictures, over the view of the current one. A scene that
 * cannot be read shows why instead, and so does the project's own file. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

#define SW_TYPE_SCENE_TABS (sw_scene_tabs_get_type())
G_DECLARE_FINAL_TYPE(SwSceneTabs, sw_scene_tabs, SW, SCENE_TABS, GtkBox)

GtkWidget *sw_scene_tabs_new(SwEditor *editor, GtkWidget *scene_view, GtkWidget *texture_view);
