/* What the assets pane and the inspector do with files. Each is one undo step, selects what it
 * made, and says in a toast why it could not. */
#pragma once

#include "app/ui/state/editor.h"

/* With a NULL `folder`, the file goes where its kind usually does. */
void sw_assets_new_collider(SwEditor *editor, SwShapeKind shape, const char *folder);
/* A free path for a new scene or graph. The caller's. */
char *sw_assets_suggest_path(SwEditor *editor, SwFileKind kind, const char *folder);
/* Makes that file under the name that a user typed, and shows it. `err` takes a toast's place. */
bool sw_assets_new_document(SwEditor *editor, const char *suggested, const char *name,
                            SwError *err);
void sw_assets_duplicate(SwEditor *editor, const char *path);

bool sw_asset_is_start_scene(SwEditor *editor, const char *path);
void sw_assets_start_with(SwEditor *editor, const char *scene);

bool sw_asset_can_be_opened(const char *path);
/* At the top of the scene in view, in the middle of the game's frame. */
void sw_assets_place(SwEditor *editor, const char *path);
/* Opens what can be opened, places what can be placed, and selects the rest. */
void sw_assets_use(SwEditor *editor, const char *path);

/* These take the entries of asset_listing.h, and a list of them ends in NULL. */
void sw_assets_delete(SwEditor *editor, const char *const *entries); /* Whatever uses them. */
void sw_assets_move(SwEditor *editor, const char *const *entries, const char *folder);
/* Returns the new entry, which is the caller's. Otherwise NULL, with `err` instead of a toast. */
char *sw_assets_rename(SwEditor *editor, const char *entry, const char *name, SwError *err);
