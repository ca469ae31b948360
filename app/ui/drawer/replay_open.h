/* Opening a replay on the timeline. One that does not fit the project is refused in a toast. */
#pragma once

#include "app/ui/state/editor.h"

#include <gtk/gtk.h>

bool sw_replay_open(SwEditor *editor, const char *path, int step); /* One of the project's. */
/* From anywhere on the system, such as one that a player has sent. It stays outside the project. */
bool sw_replay_open_file(SwEditor *editor, const char *path);
/* Asks for such a file. `parent` must keep `editor` alive. */
void sw_replay_choose(GtkWidget *parent, SwEditor *editor);
/* Opens a GdkFileList that is one replay alone, and returns false for any other. */
bool sw_replay_take_drop(SwEditor *editor, const GValue *dropped);
