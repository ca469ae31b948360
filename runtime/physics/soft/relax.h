/* Relax: where soft bodies come to rest, worked out in a Play world of its own. */
#pragma once

#include "runtime/world/world.h"

typedef struct {
    const char *reference; /* Of a soft body in the scene. The rest is filled in. */
    /* An stb_ds array for the caller to free: the value for `start_points`, in the soft body's own
     * axes once its owner has the place below. NULL for a body that is not simulated. */
    SwVec2 *points;
    SwVec2 position;  /* The owner's x and y. */
    double rotation;  /* The owner's. */
    bool has_settled; /* Else it still moved when the time was up, as one that falls for ever does.
                       */
} SwRelaxed;

/* The world in which `bodies` settle: no behavior runs, and all other bodies stand still. Changes
 * nothing in the project. Returns NULL and fills `err` when the scene cannot be played. */
SwWorld *sw_soft_relax_begin(SwProject *project, SwDocument *scene, const SwRelaxed *bodies,
                             int count, SwError *err);
/* False, without a step, once all are at rest or the time is up. */
bool sw_soft_relax_step(SwWorld *world);
double sw_soft_relax_share(const SwWorld *world); /* Of the time that they have, from 0 to 1. */
/* Fills in `bodies`, and frees the world. */
void sw_soft_relax_end(SwWorld *world, SwRelaxed *bodies, int count);
