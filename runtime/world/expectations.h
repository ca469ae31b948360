/* What a replay expects, held against a running world. */
#pragma once

#include "core/project/replay.h"
#include "runtime/world/world.h"

/* Between steps; the run stays as it is. When the formula is false, adds a fault in `file` that
 * gives the values of the variables in it. */
bool sw_world_meets(SwWorld *world, const char *file, const SwExpectation *expectation,
                    SwFaults *faults);
