/* A project's graph files as checked graphs. */
#pragma once

#include "core/graph/graph.h"
#include "core/project/project.h"

/* The document as it is now, against the project's settings as they are now. A broken document
 * gives an empty graph. The caller frees it with sw_graph_free(). */
SwGraph *sw_project_graph(SwProject *project, const SwDocument *document);
/* The file at that place in the project's list if it is a graph and not broken, else NULL. */
SwDocument *sw_project_graph_file(SwProject *project, int file);
/* sw_remote_summary() of all its graphs, worked out again only when a declaration has changed. */
SwData *sw_project_remote_summary(SwProject *project);
