#include "core/project/graphs.h"

#include "core/base/containers.h"

SwGraph *sw_project_graph(const SwProject *project, const SwDocument *document)
{
    const SwSettings *settings = sw_project_settings(project);
    const char **actions = NULL;
    for (int i = 0; i < settings->action_count; i++) arrput(actions, settings->actions[i].name);
    const SwGraphContext context = {sw_project_catalog(project), &settings->layers,
                                    &settings->variables, actions, settings->action_count};
    SwGraph *graph = sw_graph_new(document->path, document->data, &context);
    arrfree(actions);
    return graph;
}
