#include "core/project/name_walk.h"

#include "core/base/containers.h"
#include "core/graph/formula_text.h"
#include "core/project/graph_set.h"
#include "core/project/keep.h"
#include "core/project/replay.h"
#include "core/project/resolve.h"

typedef struct {
    SwProject *project;
    SwUseKind kind;
    SwNameVisit *visit;
    void *user;
    SwGraphDraft *graphs;
    SwUse here;
    SwEdit *edits;
} Walk;

/* Stands in where a fault, or a port of any type, hides the row. Text that spells out a path is
 * then taken for one, which loses less than the opposite guess. */
static const SwProp ANY_ASSET = {.type = SW_TYPE_ASSET};

static bool holds_names(const Walk *walk, const SwProp *prop)
{
    if (walk->kind == SW_USE_OF_ACTION) return prop->names == SW_NAMES_ACTION;
    return (prop->type == SW_TYPE_LIST ? prop->of : prop->type) == SW_TYPE_ASSET;
}

static char *visit_name(Walk *walk, const char *name)
{
    return *name ? walk->visit(name, &walk->here, walk->user) : NULL;
}

/* Takes `changed`, which has a place for each entry of `list` and NULL for one that stays. */
static SwData *list_with(const SwData *list, SwData **changed)
{
    bool differs = false;
    for (int i = 0; i < list->count; i++) differs |= changed[i] != NULL;
    SwData *result = NULL;
    for (int i = 0; differs && i < list->count; i++)
        sw_data_append(&result, changed[i] ? changed[i] : sw_data_ref(sw_data_at(list, i)));
    free(changed);
    return result;
}

static SwData **places_for(const SwData *list)
{
    return sw_alloc((size_t)(list->count + 1) * sizeof(SwData *));
}

/* Like the functions below it, returns the new value, or NULL when the old one stays. */
static SwData *walk_value(Walk *walk, const SwProp *prop, const char *key, const SwData *data)
{
    if (!holds_names(walk, prop)) return NULL;
    walk->here.key = key;
    if (sw_data_is(data, SW_DATA_LIST)) {
        SwData **changed = places_for(data);
        for (int i = 0; i < data->count; i++)
            changed[i] = walk_value(walk, prop, key, sw_data_at(data, i));
        return list_with(data, changed);
    }
    char *name = visit_name(walk, sw_data_as_text(data, ""));
    SwData *value = name ? sw_data_text(name) : NULL;
    free(name);
    return value;
}

/* Any text in quotes counts, since a formula may put a frame together: "art/hero.png#" + pose. */
static SwData *walk_formula(Walk *walk, const char *formula)
{
    SwBuffer text = {0};
    int copied = 0;
    SwToken token = {0};
    while ((token = sw_formula_next_token(formula, token)).kind != SW_TOKEN_END) {
        if (token.kind != SW_TOKEN_TEXT) continue;
        char *name = sw_formula_unquote(formula, token), *new_name = visit_name(walk, name);
        if (new_name) {
            char *quoted = sw_formula_quote(new_name);
            sw_buffer_add(&text, formula + copied, (size_t)(token.start - copied));
            sw_buffer_add_text(&text, quoted);
            copied = token.start + token.length;
            free(quoted);
        }
        free(new_name);
        free(name);
    }
    sw_buffer_add_text(&text, formula + copied);
    SwData *value = copied ? sw_data_text(text.bytes) : NULL;
    sw_buffer_free(&text);
    return value;
}

static SwData *walk_table(Walk *walk, SwPropTable table, const SwData *map)
{
    SwData *result = NULL;
    for (const SwProp *prop = table.rows; prop < table.rows + table.count; prop++) {
        SwData *value = walk_value(walk, prop, prop->key, sw_data_get(map, prop->key));
        if (value && !result) result = sw_data_ref(map);
        if (value) sw_data_put(&result, prop->key, value);
    }
    return result;
}

/* The variables, or a function's ports, that are declared under `section` of a sheet. */
static void walk_declarations(Walk *walk, const SwVariables *variables, SwData **file,
                              const char *sheet, const char *section)
{
    for (int i = 0; i < variables->count; i++) {
        const SwProp *prop = &variables->items[i].prop;
        SwData *value = walk_value(walk, prop, prop->key, variables->items[i].value);
        if (value) sw_sheet_put(file, sheet, SW_KEYS(section, prop->key, "value"), value);
    }
}

static void walk_input(Walk *walk, const SwGraphNode *node, int index, SwData **file)
{
    const SwData *inputs = sw_data_get(node->data, "in"), *data = sw_data_at(inputs, index);
    const char *key = sw_data_key_at(inputs, index);
    int place = sw_node_find_input(node, key);
    const SwGraphInput *input = place < 0 ? NULL : &node->inputs[place];
    const char *expr = sw_data_as_text(sw_data_get(data, "expr"), NULL);
    const char *formula = input && input->formula ? input->formula : expr;
    bool is_typed = input && !input->takes_any && !input->takes_any_list;
    SwData *value = NULL;
    walk->here.key = key;
    if (!formula)
        value = walk_value(walk, is_typed ? &input->port : &ANY_ASSET, key, data);
    else if (walk->kind == SW_USE_OF_ASSET)
        value = walk_formula(walk, formula);
    if (value) sw_node_put(file, node->id, SW_KEYS("in", key, expr ? "expr" : NULL), value);
}

/* Takes `data`. */
static void plan_data(Walk *walk, SwData *data)
{
    if (data != walk->here.document->data)
        arrput(walk->edits, ((SwEdit){SW_EDIT_DATA, walk->here.document, .data = data}));
    else
        sw_data_unref(data);
}

static const SwGraph *graph_at(const Walk *walk, const char *path)
{
    for (int i = 0; i < arrcount(walk->graphs); i++)
        if (sw_str_equal(walk->graphs[i].document->path, path)) return walk->graphs[i].graph;
    return NULL;
}

static void walk_graph(Walk *walk, const SwGraph *graph)
{
    SwData *data = sw_data_ref(graph->data);
    walk_declarations(walk, &graph->variables, &data, SW_TOP_SHEET, "variables");
    for (int i = 0; i < graph->function_count; i++) {
        const SwGraphFunction *function = &graph->functions[i];
        walk_declarations(walk, &function->inputs, &data, function->name, "inputs");
        walk_declarations(walk, &function->outputs, &data, function->name, "outputs");
    }
    for (const SwGraphNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++) {
        const SwData *inputs = sw_data_get(node->data, "in");
        walk->here.node = node->id;
        for (int i = 0; sw_data_is(inputs, SW_DATA_MAP) && i < inputs->count; i++)
            walk_input(walk, node, i, &data);
    }
    plan_data(walk, data);
}

static SwData *walk_placed_values(Walk *walk, const SwItemChain *chain, const SwData *own)
{
    SwProps props;
    sw_chain_resolve(walk->project, chain, &props);
    const SwGraph *graph =
        props.kind == SW_BEHAVIOR ? graph_at(walk, sw_text_chars(props.behavior.graph)) : NULL;
    sw_props_clear(&props);
    SwData *result = NULL;
    for (int i = 0; sw_data_is(own, SW_DATA_MAP) && i < own->count; i++) {
        const char *key = sw_data_key_at(own, i);
        int index = graph ? sw_variables_find(&graph->variables, key) : -1;
        const SwProp *prop = index < 0 ? &ANY_ASSET : &graph->variables.items[index].prop;
        SwData *value = walk_value(walk, prop, key, sw_data_at(own, i));
        if (value && !result) result = sw_data_ref(own);
        if (value) sw_data_put(&result, key, value);
    }
    return result;
}

/* An override may get its lost object back, and a placement its lost asset. */
static const SwProp *row_of(const SwItemChain *chain, const char *key)
{
    if (sw_str_equal(key, "asset")) return &ANY_ASSET;
    const SwProp *prop = sw_props_find(sw_chain_kind(chain), key);
    for (SwObjectKind kind = 0; !prop && !sw_chain_is_whole(chain) && kind < SW_OBJECT_KIND_COUNT;
         kind++)
        prop = sw_props_find(kind, key);
    return prop;
}

static void walk_item(Walk *walk, SwItem *item)
{
    SwItemChain chain = sw_item_chain(walk->project, item);
    walk->here.item = item;
    for (int i = 0; i < sw_data_count(item->keys); i++) {
        const char *key = sw_data_key_at(item->keys, i);
        const SwData *own = sw_data_at(item->keys, i);
        const SwProp *prop = own->kind == SW_DATA_NUMBER ? NULL : row_of(&chain, key);
        if (!prop) continue;
        SwData *value = prop->type == SW_TYPE_VARIABLES ? walk_placed_values(walk, &chain, own)
                                                        : walk_value(walk, prop, key, own);
        if (value)
            arrput(walk->edits, ((SwEdit){SW_EDIT_KEY, item->document, .item = item,
                                          .key = sw_text_new(key), .data = value}));
    }
}

static void walk_settings(Walk *walk, const SwData *old)
{
    SwData *data = walk_table(walk, sw_settings_table(), old);
    if (!data) data = sw_data_ref(old);
    SwData *keep = walk_value(walk, &ANY_ASSET, SW_KEEP_KEY, sw_data_get(old, SW_KEEP_KEY));
    if (keep) sw_data_put(&data, SW_KEEP_KEY, keep);
    walk_declarations(walk, &sw_project_settings(walk->project)->variables, &data, SW_TOP_SHEET,
                      "variables");
    plan_data(walk, data);
}

static void walk_replay(Walk *walk, const SwData *old)
{
    SwData *data = walk_table(walk, sw_replay_table(), old);
    if (!data) data = sw_data_ref(old);
    const SwData *entries = sw_data_get(old, "input");
    if (sw_data_is(entries, SW_DATA_LIST)) {
        SwData **changed = places_for(entries);
        for (int i = 0; i < entries->count; i++)
            changed[i] = walk_table(walk, sw_replay_input_table(), sw_data_at(entries, i));
        SwData *list = list_with(entries, changed);
        if (list) sw_data_put(&data, "input", list);
    }
    plan_data(walk, data);
}

static void walk_document(Walk *walk, SwDocument *document)
{
    walk->here = (SwUse){document};
    if (document->broken) return;
    if (document->kind == SW_FILE_SETTINGS) walk_settings(walk, document->data);
    if (document->kind == SW_FILE_REPLAY) walk_replay(walk, document->data);
    if (document->kind == SW_FILE_GRAPH) walk_graph(walk, graph_at(walk, document->path));
    const SwItem *root = document->root;
    for (SwItem *item = root ? sw_item_next(root, root) : NULL; item;
         item = sw_item_next(item, root))
        walk_item(walk, item);
}

SwEdit *sw_walk_names(SwProject *project, SwUseKind kind, SwNameVisit *visit, void *user)
{
    Walk walk = {project, kind, visit, user, sw_graph_set_new(project)};
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (!sw_file_kind_is_binary(sw_file_kind(path)) && sw_file_kind(path) != SW_FILE_IMPORT)
            walk_document(&walk, sw_project_document(project, path));
    }
    sw_graph_set_free(walk.graphs);
    return walk.edits;
}
