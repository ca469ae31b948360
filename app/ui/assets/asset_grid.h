/* A virtual grid of the entries of asset_listing.h. Its selection is the editor's selected file, a
 * frame of that, or a folder. While several are selected, the editor has no selected file.
 *
 * Signals:
 *   menu-wanted (const GdkRectangle *at)   a right click or the menu key, in its own coordinates
 *   chosen ()                              a double click or Enter on the selected entry
 *   selection-changed ()
 */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

#define SW_TYPE_ASSET_GRID (sw_asset_grid_get_type())
G_DECLARE_FINAL_TYPE(SwAssetGrid, sw_asset_grid, SW, ASSET_GRID, AdwBin)

GtkWidget *sw_asset_grid_new(SwEditor *editor);
/* Shows the entries, which it takes; `hint` when there are none. Tiles that stay are left alone. */
void sw_asset_grid_list(SwAssetGrid *self, GPtrArray *entries, const char *hint);
const char *sw_asset_grid_selected(SwAssetGrid *self); /* NULL for none, and for several. */
GStrv sw_asset_grid_all_selected(SwAssetGrid *self);   /* The caller's. */
void sw_asset_grid_select(SwAssetGrid *self, const char *entry);
/* The tile with the focus, else the grid's top, in its own coordinates. */
GdkRectangle sw_asset_grid_focus_area(SwAssetGrid *self);
