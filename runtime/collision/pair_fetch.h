/* Spares a long list of reports the wait for each one's pair. */
#pragma once

#include "runtime/world/objects.h"

/* For two colliders whose contact is soon to be reported. Changes nothing. */
void sw_pairs_fetch(SwWorld *world, SwObjectId first, SwObjectId second);
