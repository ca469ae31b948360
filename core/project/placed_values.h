/* The values that the rest of a project gives to the variables of one graph: placements,
 * overrides and the starting values of Spawn. */
#pragma once

#include "core/project/edit.h"

typedef struct {
    const char *name;
    const char *new_name; /* The value moves there. NULL: it goes, unless it is among `kept`. */
    const SwData *kept;   /* A list, or NULL. */
    /* With these, only a placement's value that is the one becomes the other. */
    const char *choice, *new_choice;
} SwValueChange;

/* Changes them wherever they are; with `kept` or `choice`, Spawn's stay. Needs an open step. Does
 * nothing for project.json, whose variables nothing overrides. */
void sw_edit_placed_values(SwProject *project, const SwDocument *graph,
                           const SwValueChange *change);
