/* What other programs did to the project's files, and what the user has to choose about it.
 *
 * Signals of the editor:
 *   conflicts-changed ()
 */
#pragma once

#include "app/ui/state/editor.h"
#include "core/project/reload.h"

/* Takes in what changed and says so. Files that also have unsaved edits become conflicts. */
void sw_editor_reload(SwEditor *self, SwSuspects suspects);

/* While there is one, nothing is saved. */
int sw_editor_conflict_count(SwEditor *self);
SwConflict sw_editor_conflict(SwEditor *self, int index);
/* These settle the first `count` conflicts. */
void sw_editor_keep_mine(SwEditor *self, int count);
void sw_editor_take_theirs(SwEditor *self, int count);
