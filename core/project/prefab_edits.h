/* Making prefabs and taking them apart. The scene amounts to the same before and after, references
 * included; `losses`, which may be NULL, gets a warning for each graph that could not be mended.
 * Each function is one named step, or part of the step that is open. On failure it returns NULL,
 * fills `err` and leaves the project as it was. */
#pragma once

#include "core/project/edit.h"

/* Moves items of one document into prefabs/NAME.prefab.json, and returns its placement. Several
 * become the children of a new group, which stands where the first did. */
SwItem *sw_edit_make_prefab(SwProject *project, SwItem *const *items, int count, SwFaults *losses,
                            SwError *err);
/* Gives the document its own copy of what an item places. Prefabs inside that stay prefabs. */
SwItem *sw_edit_unpack(SwProject *project, SwItem *placement, SwFaults *losses, SwError *err);
