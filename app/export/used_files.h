/* Which of a project's files a run of its game can come to need. */
#pragma once

#include "core/project/project.h"

/* A flag for each of the project's files, in their order, which the caller frees. It errs towards
 * too many, and adds a warning where a graph makes it take every file of a kind. The project must
 * be free of faults. */
bool *sw_used_files(SwProject *project, SwFaults *faults);
