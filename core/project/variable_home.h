/* Moving a variable between a graph and the project. */
#pragma once

#include "core/project/edit.h"

/* One step, from a graph to project.json or the other way. Its placements' values go. Refused, with
 * the cause in `err`, if `to` has that name or another graph would be left without it. */
bool sw_edit_rehome_variable(SwProject *project, SwDocument *from, SwDocument *to, const char *name,
                             SwError *err);
