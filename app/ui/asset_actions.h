/* What the assets pane and the inspector do with files. Each is one undo step, selects what it
 * made, and says in a toast why it could not. */
#pragma once

#include "app/ui/editor.h"

void sw_assets_import(SwEditor *editor, GListModel *files); /* Of GFile. */
void sw_assets_new_collider(SwEditor *editor, SwShapeKind shape);
void sw_assets_new_document(SwEditor *editor,
                            SwFileKind kind); /* A scene or graph, and shows it. */

bool sw_asset_can_be_opened(const char *path);
/* At the top of the scene in view, in the middle of the game's frame. */
void sw_assets_place(SwEditor *editor, const char *path);
/* Opens what can be opened, and places the rest. */
void sw_assets_use(SwEditor *editor, const char *path);
/* Refuses a file that another one uses. A picture's frames go with it. */
void sw_assets_delete(SwEditor *editor, const char *path);
