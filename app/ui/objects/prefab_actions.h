/* Make prefab, Open, Apply, Revert and Unpack, for the selected objects. */
#pragma once

#include "app/ui/state/editor.h"
#include "core/project/differences.h"

#include <gtk/gtk.h>

/* Installs the "prefab." commands on a panel. */
void sw_prefab_commands_install(GtkWidget *panel, SwEditor *editor);
/* Adds those that suit the selection to a menu of that panel. */
void sw_prefab_commands_add(GtkWidget *panel, GMenu *menu);

/* Offers each file that one row of an object can be applied to, in a list at `at` of `anchor`.
 * Takes `differences`, which are those of that row. */
void sw_prefab_offer_row(SwEditor *editor, SwDifference *differences, GtkWidget *anchor,
                         const GdkRectangle *at);
