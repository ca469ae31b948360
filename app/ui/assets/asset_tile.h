/* One entry of the assets pane, as in asset_listing.h: its thumbnail and its name. It can be
 * dragged, and a folder takes what is dragged onto it. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SwAssetTile, sw_asset_tile, SW, ASSET_TILE, GtkBox)

/* These go to whatever is around the tile. The first takes the folder or the sheet to look into,
 * and the second an entry and the folder to move it to. */
#define SW_ACTION_ENTER "place.enter"
#define SW_ACTION_MOVE "place.move"

GtkWidget *sw_asset_tile_new(SwEditor *editor);
void sw_asset_tile_show(SwAssetTile *self, const char *entry);

/* Lets files and folders be dragged onto `widget`. `folder_of` gives where they would go, or NULL
 * for nowhere. */
void sw_asset_target_install(GtkWidget *widget, char *(*folder_of)(GtkWidget *widget));
