#include "core/project/graphs.h"

#include "core/base/containers.h"
#include "core/graph/states.h"
#include "core/project/placed.h"
#include "core/project/project_private.h"

static const SwData *load(void *project, const char *file, SwError *err)
{
    if (sw_file_kind(file) != SW_FILE_GRAPH) {
        sw_error_set(err, SW_ERROR_TYPE, "", 0, "\"%s\" is not a graph", file);
        return NULL;
    }
    const SwDocument *document = sw_project_require(project, file, err);
    return document ? document->data : NULL;
}

void sw_remote_cache_clear(SwRemoteCache *cache)
{
    for (int i = 0; i < arrcount(cache->graphs); i++) {
        sw_data_unref(cache->graphs[i].data);
        sw_data_unref(cache->graphs[i].declarations);
    }
    arrfree(cache->graphs);
    sw_data_unref(cache->summary);
    *cache = (SwRemoteCache){0};
}

/* Most edits change no graph, or none of its declarations, and so leave the summary as it is. */
static void renew(SwProject *project, SwRemoteCache *cache)
{
    SwRemoteCache fresh = {.revision = project->revision};
    const SwData **graphs = NULL;
    bool is_same = true;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const SwDocument *graph = sw_project_graph_file(project, i);
        if (!graph) continue;
        int place = arrcount(graphs);
        SwDeclaringGraph old =
            place < arrcount(cache->graphs) ? cache->graphs[place] : (SwDeclaringGraph){0};
        SwDeclaringGraph now = {sw_data_ref(graph->data), old.data == graph->data
                                                              ? sw_data_ref(old.declarations)
                                                              : sw_graph_declarations(graph->data)};
        is_same = is_same && sw_data_equal(old.declarations, now.declarations);
        arrput(fresh.graphs, now);
        arrput(graphs, graph->data);
    }
    is_same = is_same && arrcount(graphs) == arrcount(cache->graphs);
    fresh.summary =
        is_same ? sw_data_ref(cache->summary) : sw_remote_summary(graphs, arrcount(graphs));
    arrfree(graphs);
    sw_remote_cache_clear(cache);
    *cache = fresh;
}

SwData *sw_project_remote_summary(SwProject *project)
{
    SwRemoteCache *cache = &project->remote;
    if (!cache->graphs || cache->revision != project->revision) renew(project, cache);
    return sw_data_ref(cache->summary);
}

SwDocument *sw_project_graph_file(SwProject *project, int file)
{
    const char *path = sw_project_file_path(project, file);
    return sw_file_kind(path) == SW_FILE_GRAPH ? sw_project_require(project, path, NULL) : NULL;
}

/* Of two behaviors that declare a name, the first has the say. */
static void add_variables(SwProject *project, const SwItemChain *layers, SwData **all)
{
    if (sw_chain_kind(layers) != SW_BEHAVIOR) return;
    SwProps props;
    sw_chain_resolve(project, layers, &props);
    const SwDocument *graph = sw_project_document(project, sw_text_chars(props.behavior.graph));
    SwData *declared = graph ? sw_graph_declarations(graph->data) : NULL;
    SwData *given = sw_chain_variables(layers);
    for (int i = 0; sw_data_is(declared, SW_DATA_MAP) && i < declared->count; i++) {
        const char *name = sw_data_key_at(declared, i);
        const SwData *value = sw_data_get(given, name);
        if (sw_data_get(*all, name)) continue;
        sw_data_put(all, name, sw_data_ref(sw_data_at(declared, i)));
        if (value) sw_data_put_in(all, SW_KEYS(name, "value"), sw_data_ref(value));
    }
    sw_data_unref(given);
    sw_data_unref(declared);
    sw_props_clear(&props);
}

static SwData *asset_variables(void *project, const char *asset)
{
    const SwItem *item = sw_document_asset(sw_project_document(project, asset));
    SwPlaced top;
    if (!item || !sw_item_placed(project, item, &top)) return NULL;
    SwData *all = NULL;
    add_variables(project, &top.layers, &all);
    for (SwPlacedChildren each = {&top}; sw_placed_next_child(project, &each);)
        add_variables(project, &each.child.layers, &all);
    sw_placed_clear(&top);
    return all;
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
                                    .asset_variables = asset_variables,
                                    .user = project,
                                    .messages = settings->messages.source,
                                    .remote = remote};
    SwGraph *graph = sw_graph_new(document->path, document->data, &context);
    arrfree(actions);
    sw_data_unref(remote);
    return graph;
}
