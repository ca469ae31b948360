/* The fault of text that is still being typed, and so is not in the project. */
#pragma once

#include "app/ui/state/editor.h"

/* Lists it first among the editor's problems. NULL takes it away. */
void sw_editor_set_draft_fault(SwEditor *self, const SwError *fault);
