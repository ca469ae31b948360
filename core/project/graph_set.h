/* Every graph of a project that can be read, for work that reaches into all of them. */
#pragma once

#include "core/project/graphs.h"

typedef struct {
    SwDocument *document;
    SwGraph *graph; /* As it was when the set was made. */
    SwData *data;   /* Begins as the document's, to be rewritten. */
} SwGraphDraft;

/* An stb_ds array, in the order of the paths. */
SwGraphDraft *sw_graph_set_new(SwProject *project);
void sw_graph_set_free(SwGraphDraft *drafts);
/* Makes the edits, within an open step, for the data that was rewritten. */
void sw_graph_set_apply(SwProject *project, const SwGraphDraft *drafts);
/* After that, takes away the wires and values that the change has made faulty. */
void sw_graph_set_mend(SwProject *project, SwGraphDraft *drafts);
