/* A virtual grid of thumbnails, whose selection is the editor's selected file.
 *
 * Signals:
 *   menu-wanted (const GdkRectangle *at)   a right click or the menu key, in its own coordinates
 */
#pragma once

#include "app/ui/editor.h"

#include <adwaita.h>

#define SW_TYPE_ASSET_GRID (sw_asset_grid_get_type())
G_DECLARE_FINAL_TYPE(SwAssetGrid, sw_asset_grid, SW, ASSET_GRID, AdwBin)

GtkWidget *sw_asset_grid_new(SwEditor *editor);
/* Shows the files of that kind, all for SW_FILE_OTHER, whose paths the search finds; `hint` when
 * there are none. Tiles that stay are left alone. */
void sw_asset_grid_list(SwAssetGrid *self, SwFileKind kind, const char *search, const char *hint);
