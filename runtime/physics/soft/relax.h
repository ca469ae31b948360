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

/* No behavior runs, and all other bodies stand still. Changes nothing in the project. Returns false
 * and fills `err` when the scene cannot be played. */
bool sw_soft_relax(SwProject *project, SwDocument *scene, SwRelaxed *bodies, int count,
                   SwError *err);
