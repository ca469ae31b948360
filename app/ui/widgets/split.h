/* Two panes with a handle between them, which stays where the user left it from start to start. */
#pragma once

#include <gtk/gtk.h>

#define SW_TYPE_SPLIT (sw_split_get_type())
G_DECLARE_FINAL_TYPE(SwSplit, sw_split, SW, SPLIT, GtkWidget)

/* `pane` stands at `side` of `rest`. At the left or right it keeps its width, and `size` is in px;
 * above or below it keeps its share of the height. `key` is static, and names the preferences
 * that remember its size and whether it is shown. */
GtkWidget *sw_split_new(const char *key, GtkWidget *rest, GtkPositionType side, GtkWidget *pane,
                        double size);
/* Gives the pane's room to the rest for a while, which is not remembered. */
void sw_split_give_way(SwSplit *self, bool gives_way);
bool sw_split_gives_way(SwSplit *self);
