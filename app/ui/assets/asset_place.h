/* What the assets pane is looking at: a row of filters, and under it the open folder or sheet with
 * the way up from it.
 *
 * Signals:
 *   changed ()
 */
#pragma once

#include "app/ui/assets/asset_listing.h"
#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SwAssetPlace, sw_asset_place, SW, ASSET_PLACE, GtkBox)

GtkWidget *sw_asset_place_new(SwEditor *editor);
SwAssetQuery sw_asset_place_query(SwAssetPlace *self); /* Without a search. */
const char *sw_asset_place_hint(SwAssetPlace *self);   /* For when there is nothing there. */
const char *sw_asset_place_folder(SwAssetPlace *self); /* NULL unless it goes by folders. */

void sw_asset_place_enter(SwAssetPlace *self, const char *place); /* A folder or a sheet. */
bool sw_asset_place_can_leave(SwAssetPlace *self);
void sw_asset_place_leave(SwAssetPlace *self);
/* Goes to where the file is listed, if it is not here. */
void sw_asset_place_reveal(SwAssetPlace *self, const char *path);
/* Leaves a folder or a sheet that is gone. */
void sw_asset_place_prune(SwAssetPlace *self);
