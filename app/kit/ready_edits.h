/* Gives an object a ready-made behavior, with all that it takes to work at once. */
#pragma once

#include "app/kit/ready_behaviors.h"
#include "core/project/edit.h"

/* One step: copies the graph unless the project has the same one, declares the actions, messages
 * and variables that it names, and gives the object `owner` the tag and the parts that it lacks.
 * At the top of a scene the owner is a new object at `position`. Returns the behavior; on failure
 * NULL, and nothing has changed. */
SwItem *sw_edit_add_ready_behavior(SwProject *project, SwDocument *document, const char *owner,
                                   const SwReadyBehavior *behavior, SwVec2 position, SwError *err);
