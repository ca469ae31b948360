/* Files and folders that are chosen or dropped from outside the editor. */
#pragma once

#include "app/ui/editor.h"

/* Copies them as one undo step, selects the last, and says in a toast what it could not take.
 * `files` is of GFile. With a NULL `folder`, each goes where its kind usually does. */
void sw_assets_import(SwEditor *editor, GListModel *files, const char *folder);
