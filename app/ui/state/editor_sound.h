/* What the editor lets the user hear: the run while it is not paused, and a file on request. */
#pragma once

#include "app/ui/state/editor.h"

void sw_editor_sound_attach(SwEditor *editor); /* For as long as the editor lives. */
/* Plays a sound file, or stops it if it is playing. Selecting something else stops it too. */
void sw_editor_listen(SwEditor *editor, const char *path);
