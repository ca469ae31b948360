/* One walk over every place in a project that names an asset or an action. It goes by the rows of
 * properties, ports and variables, so a new object type or node needs no word here. */
#pragma once

#include "core/project/history.h"
#include "core/project/uses.h"

/* `use` and its texts last for the call. Returns the name to put in the place of
 * `name`, which the walk frees, or NULL to leave it. */
typedef char *SwNameVisit(const char *name, const SwUse *use, void *user);

/* Changes nothing, and passes over broken files. Returns the edits that would write the new names:
 * an stb_ds array for sw_history_do_together(). */
SwEdit *sw_walk_names(SwProject *project, SwUseKind kind, SwNameVisit *visit, void *user);
