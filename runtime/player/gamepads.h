/* The gamepads that SDL knows, for the player and the editor alike. Link with `player_dep`. */
#pragma once

#include "runtime/player/devices.h"

typedef struct SwGamepads SwGamepads;

/* Where the system has no way to reach gamepads, it never finds any. */
SwGamepads *sw_gamepads_open(void);
void sw_gamepads_close(SwGamepads *self); /* May be NULL. */
/* Once a frame, before SDL's other events are taken. Notices those that come and go. A button that
 * was tapped since the last reading is down in this one. */
SwPads sw_gamepads_read(SwGamepads *self, double dead_zone);
