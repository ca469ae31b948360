/* All is read before anything is written, since a file means nothing while it and the list of
 * layers disagree. For the same reason the edits bypass sw_edit_set(), which judges by the present
 * list. */
#include "core/project/layer_rewrite.h"

#include "core/base/containers.h"
#include "core/graph/formula.h"
#include "core/project/graphs.h"
#include "core/project/resolve.h"

typedef struct {
    const char *key;
    SwGraph *value;
} GraphIndex;

typedef struct {
    SwProject *project;
    const SwLayerChange *change;
    const char *old_first;
    bool has_new_first; /* Leaving a layer out is about to mean another one. */
    GraphIndex *graphs;
    SwLayerRewrite result;
} Planner;

static bool names_layers(const SwProp *prop)
{
    return prop->type == SW_TYPE_LAYER || prop->type == SW_TYPE_LAYERS ||
           (prop->type == SW_TYPE_LIST && prop->of == SW_TYPE_LAYER);
}

static bool is_name(const SwData *data, const char *name)
{
    return name && sw_str_equal(sw_data_as_text(data, NULL), name);
}

static const char *renamed(const SwLayerChange *change, const char *name)
{
    return sw_str_equal(name, change->name) ? change->new_name : name;
}

/* `data` under the new names. What is no layer's name stays, to be reported as before. */
static SwData *rewritten(const SwLayerChange *change, const SwData *data)
{
    if (is_name(data, change->name)) return sw_data_text(change->new_name);
    if (!sw_data_is(data, SW_DATA_LIST)) return sw_data_ref(data);
    SwData *list = sw_data_list();
    for (int i = 0; i < data->count; i++) {
        const SwData *entry = sw_data_at(data, i);
        if (!is_name(entry, change->name))
            sw_data_append(&list, sw_data_ref(entry));
        else if (!change->removes)
            sw_data_append(&list, sw_data_text(change->new_name));
    }
    return list;
}

/* The same for a row that may be left out, with the layer that this implies spelled out. */
static SwData *rewritten_or_implied(const Planner *planner, const SwProp *prop, const SwData *data)
{
    if (data || prop->type != SW_TYPE_LAYER) return rewritten(planner->change, data);
    if (!planner->has_new_first) return NULL;
    return sw_data_text(renamed(planner->change, planner->old_first));
}

/* Saving leaves out the first layer, so its file must be written again though the name stays. */
static bool saves_differently(const Planner *planner, const SwData *data)
{
    return is_name(data, planner->old_first) != is_name(data, planner->change->after.names[0]);
}

static bool is_on_layer(const Planner *planner, const SwProp *prop, const SwData *data)
{
    const char *name = planner->change->name;
    if (prop->type != SW_TYPE_LAYER) return false;
    return data ? is_name(data, name) : sw_str_equal(planner->old_first, name);
}

/* Rewrites the value that `keys` lead to in `*holder`, which is copied only if need be. */
static void rewrite_value(Planner *planner, const SwProp *prop, SwData **holder,
                          const char *const *keys)
{
    if (!names_layers(prop)) return;
    const SwData *old = sw_data_get_in(*holder, keys);
    SwData *value = rewritten_or_implied(planner, prop, old);
    planner->result.uses.values += is_on_layer(planner, prop, old);
    if (!sw_data_equal(value, old) || saves_differently(planner, old))
        sw_data_put_in(holder, keys, value);
    else
        sw_data_unref(value);
}

static void rewrite_variables(Planner *planner, const SwVariables *variables, SwData **file)
{
    for (int i = 0; i < variables->count; i++) {
        const SwProp *prop = &variables->items[i].prop;
        rewrite_value(planner, prop, file, SW_KEYS("variables", prop->key, "value"));
    }
}

/* A variable set on another object has no type until the game runs, so the graphs that declare the
 * name decide. NULL unless they all agree that it names layers. */
static const SwProp *remote_variable(const Planner *planner, const SwGraphNode *node)
{
    const char *name = sw_data_as_text(sw_data_get_in(node->data, SW_KEYS("in", "name")), "");
    const SwProp *found = NULL;
    for (int i = 0; i < shlen(planner->graphs); i++) {
        const SwVariables *variables = &planner->graphs[i].value->variables;
        int index = sw_variables_find(variables, name);
        if (index < 0) continue;
        found = &variables->items[index].prop;
        if (!names_layers(found)) return NULL;
    }
    return found;
}

/* Only the text in quotes that the formula reads as a layer. Constants come in the text's order. */
static void rewrite_formula(Planner *planner, const SwFormula *formula, SwData **file,
                            const char *const *keys)
{
    char *name = sw_formula_quote(planner->change->name);
    char *new_name = sw_formula_quote(planner->change->new_name);
    SwBuffer text = {0};
    int copied = 0;
    for (int i = 0; i < arrcount(formula->terms); i++) {
        const SwTerm *term = &formula->terms[i];
        if (term->type != SW_TYPE_LAYER || !sw_token_is(formula->text, term->token, name)) continue;
        sw_buffer_add(&text, formula->text + copied, (size_t)(term->token.start - copied));
        sw_buffer_add_text(&text, new_name);
        copied = term->token.start + term->token.length;
    }
    sw_buffer_add_text(&text, formula->text + copied);
    if (copied) sw_data_put_in(file, keys, sw_data_text(text.bytes));
    planner->result.uses.values += copied > 0;
    sw_buffer_free(&text);
    free(new_name);
    free(name);
}

/* A layer that is given by its number gets its name once that number would mean another. */
static void rewrite_number(Planner *planner, const char *name, int number, SwData **file,
                           const char *const *keys)
{
    const SwLayerChange *change = planner->change;
    planner->result.uses.values += sw_str_equal(name, change->name);
    if (sw_layers_find(&change->after, renamed(change, name)) != number)
        sw_data_put_in(file, keys, sw_data_text(renamed(change, name)));
}

static void rewrite_input(Planner *planner, const SwGraphNode *node, const SwGraphInput *input,
                          SwData **file)
{
    const char *last_key = input->source == SW_INPUT_FORMULA ? "expr" : NULL;
    const char *const *way = SW_KEYS("functions", node->sheet, "nodes", sw_node_local_id(node->id),
                                     "in", input->port.key, last_key);
    const char *const *keys = node->function ? way : way + 2;
    if (input->parsed && planner->change->name) rewrite_formula(planner, input->parsed, file, keys);
    if (input->formula || input->source == SW_INPUT_WIRE) return;
    bool is_remote = input->takes_any && node->def->form == SW_FORM_SET_VARIABLE;
    const SwProp *prop = is_remote ? remote_variable(planner, node) : &input->port;
    bool is_number = input->port.type == SW_TYPE_LAYER && sw_data_is(input->data, SW_DATA_NUMBER);
    const SwLayers *before = &sw_project_settings(planner->project)->layers;
    if (is_number && !input->is_faulty)
        rewrite_number(planner, before->names[input->value.index], input->value.index, file, keys);
    else if (prop)
        rewrite_value(planner, prop, file, keys);
}

static void rewrite_ports(Planner *planner, const SwVariables *ports, const char *function,
                          const char *side, SwData **file)
{
    for (int i = 0; i < ports->count; i++) {
        const SwProp *prop = &ports->items[i].prop;
        rewrite_value(planner, prop, file,
                      SW_KEYS("functions", function, side, prop->key, "value"));
    }
}

static void plan_graph(Planner *planner, const SwGraph *graph)
{
    SwDocument *document = sw_project_document(planner->project, graph->file);
    SwData *data = sw_data_ref(document->data);
    rewrite_variables(planner, &graph->variables, &data);
    for (int i = 0; i < graph->function_count; i++) {
        const SwGraphFunction *function = &graph->functions[i];
        rewrite_ports(planner, &function->inputs, function->name, "inputs", &data);
        rewrite_ports(planner, &function->outputs, function->name, "outputs", &data);
    }
    for (const SwGraphNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++)
        for (int i = 0; i < node->input_count; i++)
            rewrite_input(planner, node, &node->inputs[i], &data);
    if (data != document->data)
        arrput(planner->result.edits, ((SwEdit){SW_EDIT_DATA, document, .data = data}));
    else
        sw_data_unref(data);
}

static void plan_key(Planner *planner, SwItem *item, const char *key, SwData *value)
{
    arrput(planner->result.edits, ((SwEdit){SW_EDIT_KEY, item->document, .item = item,
                                            .key = sw_text_new(key), .data = value}));
}

/* What the chain says for a row, from `level` on. */
static const SwData *given_from(const SwItemChain *chain, int level, const SwProp *prop)
{
    const SwData *data = NULL;
    for (; !data && level < chain->count; level++)
        data = sw_data_get(chain->items[level]->keys, prop->key);
    return data;
}

/* What the first of the chain stores afterwards: only what differs from what it inherits then. */
static SwData *stored_after(const Planner *planner, const SwItemChain *chain, const SwProp *prop)
{
    const SwData *own = sw_data_get(chain->items[0]->keys, prop->key);
    bool is_placement = chain->count > 1;
    if (!sw_chain_is_whole(chain) || (is_placement && !own)) return rewritten(planner->change, own);

    const SwLayers *layers = &planner->change->after;
    SwData *value = rewritten_or_implied(planner, prop, own);
    SwData *of_asset =
        is_placement ? rewritten_or_implied(planner, prop, given_from(chain, 1, prop)) : NULL;
    SwValue inherited;
    if (!of_asset || !sw_prop_read(prop, of_asset, &(SwScope){layers}, &inherited, NULL))
        inherited = sw_prop_initial(prop);
    SwData *stored = sw_prop_canonical(prop, value, inherited, layers);
    sw_value_unref(prop->type, inherited);
    sw_data_unref(of_asset);
    sw_data_unref(value);
    return stored;
}

static void plan_row(Planner *planner, SwItem *item, const SwProp *prop)
{
    SwItemChain chain = sw_item_chain(planner->project, item);
    SwLayerUses *uses = &planner->result.uses;
    int *count = item == sw_document_asset(item->document) ? &uses->assets : &uses->objects;
    const SwData *own = sw_data_get(item->keys, prop->key);
    if (item->target && !own) return;
    *count += is_on_layer(planner, prop, given_from(&chain, 0, prop));
    SwData *stored = stored_after(planner, &chain, prop);
    if (!sw_data_equal(stored, own) || saves_differently(planner, own))
        plan_key(planner, item, prop->key, stored);
    else
        sw_data_unref(stored);
}

static void plan_placed_values(Planner *planner, SwItem *item, const SwProp *row)
{
    const SwData *own = sw_data_get(item->keys, row->key);
    if (!own) return;
    SwProps props;
    sw_item_resolve(planner->project, item, &props);
    const SwGraph *graph = shget(planner->graphs, sw_text_chars(props.behavior.graph));
    SwData *values = sw_data_ref(own);
    for (int i = 0; graph && i < graph->variables.count; i++) {
        const SwProp *prop = &graph->variables.items[i].prop;
        if (sw_data_get(own, prop->key)) rewrite_value(planner, prop, &values, SW_KEYS(prop->key));
    }
    if (!sw_data_equal(values, own)) plan_key(planner, item, row->key, sw_data_ref(values));
    sw_data_unref(values);
    sw_props_clear(&props);
}

static void plan_objects(Planner *planner, const SwItem *root)
{
    for (SwItem *item = sw_item_next(root, root); item; item = sw_item_next(item, root)) {
        SwItemChain chain = sw_item_chain(planner->project, item);
        /* An override may get its lost object back, and must then name layers that exist. */
        bool is_stray = item->target && !chain.own;
        SwPropTable table = sw_object_type(is_stray ? SW_COLLIDER : sw_chain_kind(&chain))->own;
        for (const SwProp *prop = table.rows; prop < table.rows + table.count; prop++) {
            if (names_layers(prop)) plan_row(planner, item, prop);
            if (prop->type == SW_TYPE_VARIABLES) plan_placed_values(planner, item, prop);
        }
    }
}

/* It comes last, so that an undo has no scene or graph to bring into view. */
static void plan_settings(Planner *planner)
{
    SwDocument *document = sw_project_document(planner->project, SW_SETTINGS_PATH);
    SwData *data = sw_data_ref(document->data), *names = NULL;
    for (int i = 0; i < planner->change->after.count; i++)
        sw_data_append(&names, sw_data_text(planner->change->after.names[i]));
    sw_data_put(&data, "layers", names);
    rewrite_variables(planner, &sw_project_settings(planner->project)->variables, &data);
    arrput(planner->result.edits, ((SwEdit){SW_EDIT_DATA, document, .data = data}));
}

static void plan_files(Planner *planner)
{
    SwProject *project = planner->project;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (sw_file_kind(path) != SW_FILE_GRAPH) continue;
        SwGraph *graph = sw_project_graph(project, sw_project_document(project, path));
        shput(planner->graphs, path, graph);
    }
    for (int i = 0; i < shlen(planner->graphs); i++) plan_graph(planner, planner->graphs[i].value);
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (sw_file_kind_holds_objects(sw_file_kind(path)))
            plan_objects(planner, sw_project_document(project, path)->root);
    }
    for (int i = 0; i < shlen(planner->graphs); i++) sw_graph_free(planner->graphs[i].value);
    shfree(planner->graphs);
}

SwLayerRewrite sw_layer_rewrite_plan(SwProject *project, const SwLayerChange *change)
{
    const SwLayers *before = &sw_project_settings(project)->layers;
    Planner planner = {project, change, before->names[0]};
    planner.has_new_first =
        !sw_str_equal(renamed(change, planner.old_first), change->after.names[0]);
    if (change->after.count <= before->count) plan_files(&planner); /* Nothing names a new one. */
    plan_settings(&planner);
    return planner.result;
}

void sw_layer_rewrite_apply(SwProject *project, SwLayerRewrite *rewrite)
{
    for (int i = 0; i < arrcount(rewrite->edits); i++) sw_history_do(project, rewrite->edits[i]);
    arrfree(rewrite->edits);
}

void sw_layer_rewrite_drop(SwLayerRewrite *rewrite)
{
    for (int i = 0; i < arrcount(rewrite->edits); i++) {
        sw_text_unref(rewrite->edits[i].key);
        sw_data_unref(rewrite->edits[i].data);
    }
    arrfree(rewrite->edits);
}
