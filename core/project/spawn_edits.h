/* The inputs of Spawn nodes that give a behavior's variables their starting values. */
#pragma once

#include "core/project/edit.h"

/* Follows a variable of `graph` to `new_name`, or drops the inputs for NULL, wherever a prefab with
 * that behavior is spawned. Needs an open step. */
void sw_edit_rename_spawn_inputs(SwProject *project, const SwDocument *graph, const char *name,
                                 const char *new_name);
