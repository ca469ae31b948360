/* A small drawing of an asset, which follows the project's edits. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

#define SW_TYPE_THUMBNAIL (sw_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(SwThumbnail, sw_thumbnail, SW, THUMBNAIL, GtkWidget)

/* `width` and `height` are its least size. */
GtkWidget *sw_thumbnail_new(SwEditor *editor, int width, int height);
/* A file's path, IMAGE#FRAME, a folder that ends in `/`, or NULL. */
void sw_thumbnail_set_asset(SwThumbnail *self, const char *asset);

/* What people call an asset: "hero.png#idle", "ledge.collider". The caller frees it. */
char *sw_asset_title(const char *asset);
/* Whether files of that kind are shown as assets, each with a thumbnail. */
bool sw_file_kind_is_asset(SwFileKind kind);
