/* Reloads the pictures, sounds and fonts that other programs write, as soon as they are whole. */
#pragma once

#include "app/ui/editor.h"

/* Watches the folders that hold the project's files, for as long as the editor lives. */
void sw_media_watch_attach(SwEditor *editor);
