/* The project's saved variables. A save is {"format": 1, "variables": {NAME: VALUE}}, and holds
 * those that a game has changed. What this game cannot use is left in it as it is. Trouble with
 * the store reaches the listener as a warning, and the game goes on. */
#pragma once

#include "runtime/world/world.h"

enum { SW_SAVE_FORMAT = 1 };

void sw_world_save_soon(SwWorld *world); /* At the end of this step, if anything has changed. */
void sw_world_save_now(SwWorld *world);  /* Between steps. Waits for the store. */
void sw_world_reset_saved(SwWorld *world);
void sw_world_reset_unsaved(SwWorld *world); /* The project's other variables. */
/* Returns the store that it had. With NULL nothing is written until that is put back. */
struct SwSaveStore *sw_saves_swap_store(SwWorld *world, struct SwSaveStore *store);

/* For the world. */
void sw_saves_attach(SwWorld *world, const SwWorldDef *def); /* Once the scene exists. */
void sw_saves_step(SwWorld *world);
void sw_saves_free(SwWorld *world); /* Writes what is left to write, and waits for it. */
