#pragma once

#include "runtime/world/objects.h"

/* Asks for the memory that queries read of a collider and of where it lies. The slot may hold
 * anything else, or nothing. */
void sw_collider_prefetch(SwWorld *world, uint32_t slot);
