/* Turning some nodes into a function and a call of it. */
#pragma once

#include "core/project/graph_edits.h"

/* One step, after which the game behaves as before. Wires across the border become inputs and
 * outputs, but a data node whose value could change on the way is worked out on the side that reads
 * it. A flow that goes on in two ways gets a Branch after the call. Returns the call's id, which
 * the caller frees, or NULL with the reason in `err`. */
char *sw_edit_collapse(SwProject *project, SwDocument *document, const char *const *ids, int count,
                       const char *name, SwError *err);
