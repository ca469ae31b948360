/* The points at which the engine's shapes touch right now, for whoever wants to show them. */
#pragma once

#include "runtime/physics/box2d/engine.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    uint64_t moving;       /* The `user` of a shape whose body is dynamic. */
    SwVec2 point;          /* Midway between the surfaces. */
    SwVec2 normal;         /* Toward `moving`. */
    bool is_first_of_pair; /* True for just one point between the shapes of any two `user`s. */
} SwB2Touch;

/* Those of sleeping bodies too, and none that a one-way shape lets pass. */
void sw_b2_world_visit_touches(SwB2World *world, void (*visit)(void *user, const SwB2Touch *touch),
                               void *user);

#ifdef __cplusplus
}
#endif
