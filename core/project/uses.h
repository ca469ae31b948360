/* Which files depend on a file. */
#pragma once

#include "core/project/project.h"

/* The first other file that names `path` or one of its frames, or NULL. */
const SwDocument *sw_project_find_user(SwProject *project, const char *path);
