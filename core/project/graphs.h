/* A project's graph files as checked graphs. */
#pragma once

#include "core/graph/graph.h"
#include "core/project/project.h"

/* The document as it is now, against the project's settings as they are now. A broken document
 * gives an empty graph. The caller frees it with sw_graph_free(). */
SwGraph *sw_project_graph(const SwProject *project, const SwDocument *document);
