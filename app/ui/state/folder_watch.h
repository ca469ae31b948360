/* Reloads the files that other programs write, once they have finished. */
#pragma once

#include "app/ui/state/editor.h"

/* Watches the project's folder and those in it, for as long as the editor lives. */
void sw_folder_watch_attach(SwEditor *editor);
/* Reads every file again soon, for a drive that reports no changes. */
void sw_folder_watch_look_again(SwEditor *editor);
