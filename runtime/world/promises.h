/* The `done` exit of a node that finishes later, as held by whatever will finish. */
#pragma once

#include "core/graph/node_def.h"
#include "runtime/world/world.h"

/* Plain data. All zero, or one whose run has ended since, does nothing. */
typedef struct {
    SwObjectId behavior;
    uint64_t ticket;
} SwPromise;

/* In the call of such a node. A call that makes none never goes on through `done`. */
SwPromise sw_promise_make(SwCall *call);
/* Goes on through `done` now, so no pointer to an object survives it. A behavior that is disabled
 * or paused does so when it next runs. */
void sw_promise_keep(SwWorld *world, SwPromise promise);
void sw_promise_drop(SwWorld *world, SwPromise promise);
