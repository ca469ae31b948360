#include "core/project/graphs.h"

#include "core/base/containers.h"

static const SwData *load(void *project, const char *file, SwError *err)
{
    if (sw_file_kind(file) != SW_FILE_GRAPH) {
        sw_error_set(err, SW_ERROR_TYPE, "", 0, "\"%s\" is not a graph", file);
        return NULL;
    }
    const SwDocument *document = sw_project_require(project, file, err);
    return document ? document->data : NULL;
}

SwGraph *sw_project_graph(const SwProject *project, const SwDocument *document)
{
    const SwSettings *settings = sw_project_settings(project);
    const char **actions = NULL;
    for (int i = 0; i < settings->action_count; i++) arrput(actions, settings->actions[i].name);
    const SwGraphContext context = {
        sw_project_catalog(project), &settings->layers, &settings->variables,        actions,
        settings->action_count,      .load = load,      .user = (SwProject *)project};
    SwGraph *graph = sw_graph_new(document->path, document->data, &context);
    arrfree(actions);
    return graph;
}
