/* Which unsaved documents must be saved together: those that one step changed, as a rename does. */
#pragma once

#include "core/project/history.h"

/* After `step` is done, undone or redone. */
void sw_ties_note_step(SwProject *project, const SwStep *step);
/* For a document that its file now holds. */
void sw_ties_release(SwProject *project, SwDocument *document);
/* The same number for unsaved documents that belong together; 0 for one that stands alone. */
int sw_ties_group(SwProject *project, SwDocument *document);
