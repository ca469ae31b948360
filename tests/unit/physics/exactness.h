/* A Box2D that was linked to call its own allocator leaves only the fallback to test. */
#pragma once

#include "runtime/physics/box2d/engine.h"
#include "tests/unit/fixture.h"

static inline bool engine_can_be_copied(void)
{
    SwB2World *engine = sw_b2_world_new(&(SwB2WorldDef){0});
    bool can = sw_b2_world_arena(engine) != NULL;
    sw_b2_world_free(engine);
    return can;
}
