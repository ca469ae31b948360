/* A collider is a trigger by its own switch, or through a zone beside or under it. */
#pragma once

#include "runtime/world/objects.h"

/* False for what is no collider. */
bool sw_collider_is_trigger(SwWorld *world, const SwObject *collider);

/* For the world itself, after a zone under `holder` came, went or was switched. Takes NULL. */
void sw_object_recount_zones(SwWorld *world, SwObject *holder);
