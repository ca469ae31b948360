/* Finds what the colliders and tilemaps that were stirred overlap now. */
#pragma once

#include "runtime/collision/state.h"

/* For the sorting under way. */
void sw_overlaps_note_stirred(SwCollisions *collisions);
