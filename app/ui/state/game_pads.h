/* Gamepads in the editor. They are first looked for when something asks. */
#pragma once

#include "app/ui/state/editor.h"
#include "runtime/player/devices.h"

SwPads sw_editor_read_pads(SwEditor *editor);
/* Gives them to the run. Unless the editor is in front they are there, and at rest. */
void sw_editor_send_pads(SwEditor *editor, bool is_in_front);
