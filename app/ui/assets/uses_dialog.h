/* Lists where an asset or an action is used, each use a row that leads there. */
#pragma once

#include "app/ui/state/editor.h"
#include "core/project/uses.h"

#include <gtk/gtk.h>

void sw_uses_dialog_show(GtkWidget *parent, SwEditor *editor, SwUseKind kind, const char *name);

typedef void SwRemoval(GtkWidget *parent, const char *name);

/* Calls `remove` at once for what is known to be unused, and else if the user still wants it after
 * seeing the uses. */
void sw_uses_confirm_removal(GtkWidget *parent, SwEditor *editor, SwUseKind kind, const char *name,
                             SwRemoval *remove);

typedef void SwAssetRemoval(GtkWidget *parent, const char *const *entries);

/* The same for files, folders and frames, until NULL. Uses inside what goes do not count. */
void sw_uses_confirm_asset_removal(GtkWidget *parent, SwEditor *editor, const char *const *entries,
                                   SwAssetRemoval *remove);
/* The same for the frames of `picture` whose names are the keys of `frames`. `remove` is given
 * the picture. */
void sw_uses_confirm_frame_removal(GtkWidget *parent, SwEditor *editor, const char *picture,
                                   GHashTable *frames, SwRemoval *remove);
