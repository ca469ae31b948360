/* A run gets at a file in three ways: a file that it uses spells out the path; a graph gives a
 * property a path that it has put together from text, which no other port takes; or a graph's types
 * rest on what another graph declares. A save holds only what got there in one of these ways. */
#include "app/export/used_files.h"

#include "core/base/containers.h"
#include "core/graph/formula.h"
#include "core/graph/states.h"
#include "core/project/graphs.h"
#include "core/project/keep.h"
#include "core/project/texture.h"

/* An input that takes a path made of text. */
typedef struct {
    const SwGraphNode *node;
    const SwGraphInput *input;
} Sink;

typedef struct {
    SwProject *project;
    struct {
        const char *key;
        bool value;
    } * used;         /* By path, in the order found. */
    int followed;     /* How many of them have been looked into. */
    SwGraph **graphs; /* Those among them. */
    Sink *open_sinks; /* Their paths may begin in any way. */
} Search;

static void use(Search *search, const char *asset)
{
    char *path = sw_asset_split(asset, NULL);
    SwFileKind kind = sw_file_kind(path);
    const SwDocument *document = kind ? sw_project_document(search->project, path) : NULL;
    if (document && kind != SW_FILE_REPLAY && kind != SW_FILE_IMPORT)
        shput(search->used, document->path, true);
    free(path);
}

/* Goes by the text and not by its row, so that no property, port or variable can be forgotten. */
static void use_paths_in(Search *search, const SwData *data)
{
    if (sw_data_is(data, SW_DATA_TEXT)) use(search, sw_text_chars(data->text));
    for (int i = 0; i < sw_data_count(data); i++) use_paths_in(search, sw_data_at(data, i));
}

static void use_all_starting(Search *search, Sink sink, const char *start)
{
    char *path_start = sw_asset_split(start, NULL);
    SwFileKind kind = sink.input->port.file_kind;
    for (int i = 0; i < sw_project_file_count(search->project); i++) {
        const char *path = sw_project_file_path(search->project, i);
        if ((!kind || sw_file_kind(path) == kind) && sw_str_starts_with(path, path_start))
            use(search, path);
    }
    free(path_start);
}

/* Returns false when it cannot tell how the term's text begins. */
static bool use_what_term_spells(Search *search, Sink sink, const SwTerm *terms, int index)
{
    while (terms[index].kind == SW_TERM_ADD) index = terms[index].operands[0];
    const SwTerm *term = &terms[index];
    if (term->kind == SW_TERM_CHOOSE)
        return use_what_term_spells(search, sink, terms, term->operands[1]) &&
               use_what_term_spells(search, sink, terms, term->operands[2]);
    if (term->kind != SW_TERM_CONSTANT || term->type != SW_TYPE_TEXT || !term->constant.text)
        return false;
    use_all_starting(search, sink, term->constant.text->chars);
    return true;
}

static void follow_sink(Search *search, Sink sink)
{
    const SwFormula *formula = sink.input->parsed;
    SwType given = SW_TYPE_ASSET;
    if (sink.input->source == SW_INPUT_WIRE) {
        const SwGraphNode *source = &sink.node->graph->nodes[sink.input->node];
        given = source->outputs[sink.input->output].type;
        formula = source->def->form == SW_FORM_EXPRESSION ? source->inputs[0].parsed : NULL;
    } else if (formula) {
        given = formula->terms[sw_formula_root(formula)].type;
    }
    if (given == SW_TYPE_ASSET) return;
    if (!formula || !use_what_term_spells(search, sink, formula->terms, sw_formula_root(formula)))
        arrput(search->open_sinks, sink);
}

static void follow_graph(Search *search, const SwDocument *document)
{
    SwGraph *graph = sw_project_graph(search->project, document);
    arrput(search->graphs, graph);
    SwGraphFile *files = sw_graph_files(graph);
    for (int i = 0; i < arrcount(files); i++) use(search, files[i].asset);
    arrfree(files);
    for (const SwGraphNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++)
        for (int i = 0; i < node->input_count; i++)
            if (node->inputs[i].port.type == SW_TYPE_ASSET)
                follow_sink(search, (Sink){node, &node->inputs[i]});
}

static void follow(Search *search, const SwDocument *document)
{
    use_paths_in(search, document->data);
    const SwItem *root = document->root;
    for (const SwItem *item = root; root && (item = sw_item_next(item, root));)
        use_paths_in(search, item->keys);
    if (document->kind == SW_FILE_GRAPH) follow_graph(search, document);
    if (document->kind == SW_FILE_PICTURE) {
        char *texture = sw_texture_path(document->path);
        use(search, texture);
        free(texture);
    } else if (document->kind == SW_FILE_TEXTURE) {
        size_t suffix = strlen(sw_file_kind_suffix(SW_FILE_TEXTURE));
        char *picture = sw_strndup(document->path, strlen(document->path) - suffix);
        use(search, picture);
        free(picture);
    }
}

static void use_graphs_declaring(Search *search, const char *variable)
{
    for (int i = 0; i < sw_project_file_count(search->project); i++) {
        const char *path = sw_project_file_path(search->project, i);
        if (sw_file_kind(path) != SW_FILE_GRAPH) continue;
        SwData *declared = sw_graph_declarations(sw_project_document(search->project, path)->data);
        if (sw_data_get(declared, variable)) use(search, path);
        sw_data_unref(declared);
    }
}

/* The variable of other objects' behaviors that the input is about, unless `known` says all that
 * matters of it. */
static const char *unknown_variable(const SwGraphNode *node, const SwGraphInput *input,
                                    const SwRemote *known)
{
    const char *name = sw_data_as_text(input->data, NULL);
    if (input->port.names == SW_NAMES_STATE && input->port.choices &&
        input->port.choices == node->graph->remote.states) {
        if (name && known->states && sw_str_index(known->states, name) >= 0) return NULL;
        name = SW_STATE_VARIABLE;
    } else if (input->port.names != SW_NAMES_REMOTE_VARIABLE) {
        return NULL;
    }
    return name && !sw_remote_agrees(known->summary, node->graph->remote.summary, name) ? name
                                                                                        : NULL;
}

static SwRemote what_used_graphs_declare(Search *search)
{
    const SwData **tops = NULL;
    for (int i = 0; i < sw_project_file_count(search->project); i++) {
        const char *path = sw_project_file_path(search->project, i);
        if (sw_file_kind(path) == SW_FILE_GRAPH && shget(search->used, path))
            arrput(tops, sw_project_document(search->project, path)->data);
    }
    SwData *summary = sw_remote_summary(tops, arrcount(tops));
    SwRemote known = sw_remote_read(summary);
    sw_data_unref(summary);
    arrfree(tops);
    return known;
}

static void use_declaring_graphs(Search *search)
{
    SwRemote known = what_used_graphs_declare(search);
    for (int i = 0; i < arrcount(search->graphs); i++) {
        const SwGraph *graph = search->graphs[i];
        for (const SwGraphNode *node = graph->nodes; node < graph->nodes + graph->node_count;
             node++) {
            for (int k = 0; k < node->input_count; k++) {
                const char *variable = unknown_variable(node, &node->inputs[k], &known);
                if (variable) use_graphs_declaring(search, variable);
            }
        }
    }
    sw_remote_free(&known);
}

static void use_all_for(Search *search, Sink sink, SwFaults *faults)
{
    ptrdiff_t before = shlen(search->used);
    use_all_starting(search, sink, "");
    if (shlen(search->used) == before) return;
    SwError err;
    sw_error_set(&err, SW_ERROR_UNKNOWN, sink.node->graph->file, sw_data_line(sink.input->data),
                 "node \"%s\": \"%s\" is given text that may name any %s, so the export takes them "
                 "all, \"%s\" too; a formula that begins with a folder, like \"art/\" + name, "
                 "takes only what is in there",
                 sink.node->id, sink.input->port.key,
                 sw_file_kind_label(sink.input->port.file_kind), search->used[before].key);
    sw_str_copy(err.subject, sizeof err.subject, sink.node->id);
    err.is_warning = true;
    sw_faults_add(faults, &err);
}

static bool has_more(const Search *search) { return search->followed < shlen(search->used); }

/* The guesses come last, so that they add, and warn, only where the certain uses fall short. */
static void follow_all(Search *search, SwFaults *faults)
{
    while (has_more(search)) {
        follow(search, sw_project_document(search->project, search->used[search->followed++].key));
        if (!has_more(search)) use_declaring_graphs(search);
        while (!has_more(search) && arrcount(search->open_sinks))
            use_all_for(search, arrpop(search->open_sinks), faults);
    }
}

bool *sw_used_files(SwProject *project, SwFaults *faults)
{
    Search search = {project};
    int count = sw_project_file_count(project);
    use(&search, SW_SETTINGS_PATH);
    for (int i = 0; i < count; i++)
        if (sw_project_keeper(project, sw_project_file_path(project, i)))
            use(&search, sw_project_file_path(project, i));
    follow_all(&search, faults);

    bool *is_used = sw_alloc((size_t)count * sizeof *is_used);
    for (int i = 0; i < count; i++)
        is_used[i] = shget(search.used, sw_project_file_path(project, i));
    for (int i = 0; i < arrcount(search.graphs); i++) sw_graph_free(search.graphs[i]);
    arrfree(search.graphs);
    arrfree(search.open_sinks);
    shfree(search.used);
    return is_used;
}
