/* What can be done with the selected objects, from the tree, the scene view and the inspector. */
#pragma once

#include "app/ui/objects/object_clipboard.h"

/* Installs the "object." commands (add, duplicate, delete...) on a panel. */
void sw_object_commands_install(GtkWidget *panel, SwEditor *editor);
/* For a panel that shows the world: Paste goes where `offset` says, and since it shows the game in
 * Play, a stray key there must not edit an unseen selection. */
void sw_object_commands_show_world(GtkWidget *panel, SwPasteOffset *offset);
/* The context menu at a point of that panel, with a section of its own, which it takes. With
 * nothing selected, new objects go to the top of the scene, at `world_position`. */
void sw_object_menu_popup(GtkWidget *panel, double x, double y, SwVec2 world_position,
                          GMenu *own_commands);
/* The same for a panel that does not show the world. */
void sw_object_menu_popup_at(GtkWidget *panel, const GdkRectangle *at, GMenu *own_commands);
/* Only the commands that add an object, below a button of that panel. */
void sw_object_add_menu_popup(GtkWidget *panel, GtkWidget *button);
