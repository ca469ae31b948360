#include "core/project/spawn_edits.h"

#include "core/graph/formula_text.h"
#include "core/graph/spawn_inputs.h"
#include "core/project/graph_edits.h"
#include "core/project/graphs.h"
#include "core/project/placed.h"

typedef struct {
    SwProject *project;
    const SwDocument *graph;
    const char *name, *new_name;
} Renaming;

/* What the behaviors at the top of a prefab make of the name. */
typedef struct {
    bool uses_graph;
    bool is_shared; /* Another graph there declares it too, and still wants its value. */
} Interest;

static void ask(const Renaming *renaming, const SwItemChain *layers, Interest *interest)
{
    if (sw_chain_kind(layers) != SW_BEHAVIOR) return;
    SwProps props;
    sw_chain_resolve(renaming->project, layers, &props);
    const SwDocument *graph =
        sw_project_document(renaming->project, sw_text_chars(props.behavior.graph));
    sw_props_clear(&props);
    if (graph == renaming->graph)
        interest->uses_graph = true;
    else if (graph && sw_data_get_in(graph->data, SW_KEYS("variables", renaming->name)))
        interest->is_shared = true;
}

static Interest interest_of(const Renaming *renaming, const char *asset)
{
    SwProject *project = renaming->project;
    const SwItem *item = sw_document_asset(sw_project_document(project, asset));
    Interest interest = {0};
    SwPlaced top;
    if (!item || !sw_item_placed(project, item, &top)) return interest;
    ask(renaming, &top.layers, &interest);
    for (SwPlacedChildren each = {&top}; sw_placed_next_child(project, &each);)
        ask(renaming, &each.child.layers, &interest);
    sw_placed_clear(&top);
    return interest;
}

bool sw_node_spawns_graph(SwProject *project, const SwGraphNode *node, const SwDocument *graph)
{
    const char *asset = sw_data_as_text(sw_data_get_in(node->data, SW_KEYS("in", "asset")), NULL);
    return asset && sw_str_equal(node->type, "spawn") &&
           interest_of(&(Renaming){project, graph, ""}, asset).uses_graph;
}

/* The node's other formulas know the input by its key. */
static void rename_in_formulas(const SwData *given, const char *key, const char *new_key,
                               SwData **inputs)
{
    for (int i = 0; i < given->count; i++) {
        const char *other = sw_data_key_at(given, i);
        const char *formula = sw_data_as_text(sw_data_get(sw_data_at(given, i), "expr"), NULL);
        if (!formula || sw_str_equal(other, key)) continue;
        char *renamed = sw_formula_rename(formula, key, new_key);
        sw_data_put_in(inputs, SW_KEYS(other, "expr"), sw_data_text(renamed));
        free(renamed);
    }
}

/* What the node's inputs become, or NULL when they stay. */
static SwData *renamed_inputs(const Renaming *renaming, const SwData *given, const char *key,
                              const char *new_key)
{
    const SwData *value = sw_data_get(given, key);
    /* When the new key is taken, the check says that the old one does nothing. */
    if (!value || (new_key && sw_data_get(given, new_key))) return NULL;
    Interest interest = interest_of(renaming, sw_data_as_text(sw_data_get(given, "asset"), NULL));
    if (!interest.uses_graph) return NULL;
    SwData *inputs = sw_data_ref(given);
    if (new_key) sw_data_put(&inputs, new_key, sw_data_ref(value));
    if (new_key && !interest.is_shared) rename_in_formulas(given, key, new_key, &inputs);
    if (!interest.is_shared) sw_data_put(&inputs, key, NULL);
    return inputs;
}

static void rename_in_node(const Renaming *renaming, SwDocument *document, const SwGraphNode *node)
{
    if (!node->def || !sw_str_equal(node->type, "spawn")) return;
    char *key = sw_spawn_input_key(node->def, renaming->name);
    char *new_key = renaming->new_name ? sw_spawn_input_key(node->def, renaming->new_name) : NULL;
    SwData *inputs = renamed_inputs(renaming, sw_data_get(node->data, "in"), key, new_key);
    if (inputs) sw_edit_put_in_node(renaming->project, document, node->id, SW_KEYS("in"), inputs);
    free(new_key);
    free(key);
}

void sw_edit_rename_spawn_inputs(SwProject *project, const SwDocument *graph, const char *name,
                                 const char *new_name)
{
    const Renaming renaming = {project, graph, name, new_name};
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (sw_file_kind(path) != SW_FILE_GRAPH) continue;
        SwDocument *document = sw_project_require(project, path, NULL);
        SwGraph *spawner = document ? sw_project_graph(project, document) : NULL;
        for (int k = 0; spawner && k < spawner->node_count; k++)
            rename_in_node(&renaming, document, &spawner->nodes[k]);
        sw_graph_free(spawner);
    }
}
