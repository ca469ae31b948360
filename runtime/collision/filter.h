/* What a question to the world may find. */
#pragma once

#include "runtime/world/objects.h"

typedef struct {
    uint64_t layers; /* A collider's own `collides_with` has no say. */
    bool hit_solids, hit_triggers;
    SwObjectId ignored[3]; /* Each with all under it. May be none. */
} SwQueryFilter;
