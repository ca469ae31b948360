/* Finds the objects that may show in a rectangle without a look at the rest, for drawing and
 * picking. Nothing in the game reads it, and a world that nobody asks pays nothing.
 *
 * A sprite counts by its picture, and what shows only as an icon by its origin. Every answer also
 * has what moved in the last step, and what may show anywhere: other kinds, all with parallax or on
 * screen, sprites that repeat or bend, disabled colliders and the parts of a text. */
#pragma once

#include "runtime/world/objects.h"

enum { SW_LEAST_FOR_SIGHTS = 256 }; /* Objects. Fewer are walked in microseconds. */

/* Replaces the content of the stb_ds array `*found` with those of `kinds`, a bit for each, in no
 * order. False when they are so large a share of the world that walking it all is quicker. */
bool sw_sights_find(SwWorld *world, SwBounds area, unsigned kinds, SwObject ***found);
/* What is asked next finds them anew. */
void sw_sights_forget(SwWorld *world);
