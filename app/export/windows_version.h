/* The name and version that Explorer and the Task Manager show for a program. */
#pragma once

#include "core/base/buffer.h"

/* Fills the empty `out` with the resource. `version` is shown as it is, and may be empty. The
 * numbers that it starts with, 1, 2 and 3 of "v1.2.3-beta", are what Windows compares. */
void sw_version_resource(const char *name, const char *version, const char *file, SwBuffer *out);
