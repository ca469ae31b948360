/* A virtual gamepad inside the editor, since Xvfb has none. */
#pragma once

#include <glib.h>

/* "leftx -1" or "a 1", by SDL's names. The editor must have looked for gamepads before. */
void probe_set_pad(const char *request);
