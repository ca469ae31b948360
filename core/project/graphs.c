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

SwData *sw_project_remote_summary(SwProject *project)
{
    const SwData **graphs = NULL;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const SwDocument *graph = sw_project_graph_file(project, i);
        if (graph) arrput(graphs, graph->data);
    }
    SwData *summary = sw_remote_summary(graphs, arrcount(graphs));
    arrfree(graphs);
    return summary;
}

SwDocument *sw_project_graph_file(SwProject *project, int file)
{
    const char *path = sw_project_file_path(project, file);
    return sw_file_kind(path) == SW_FILE_GRAPH ? sw_project_require(project, path, NULL) : NULL;
}

SwGraph *sw_project_graph(SwProject *project, const SwDocument *document)
{
    const SwSettings *settings = sw_project_settings(project);
    const char **actions = NULL;
    for (int i = 0; i < settings->action_count; i++) arrput(actions, settings->actions[i].name);
    SwData *remote = sw_project_remote_summary(project);
    const SwGraphContext context = {sw_project_catalog(project),
                                    &settings->layers,
                                    &settings->variables,
                                    actions,
                                    settings->action_count,
                                    .load = load,
                                    .user = project,
                                    .messages = settings->messages.source,
                                    .remote = remote};
    SwGraph *graph = sw_graph_new(document->path, document->data, &context);
    arrfree(actions);
    sw_data_unref(remote);
    return graph;
}
