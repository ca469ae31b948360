#include "core/project/variable_edits.h"

#include "core/graph/formula_text.h"
#include "core/project/graphs.h"
#include "core/project/resolve.h"
#include "core/project/spawn_edits.h"

static const SwData *find_declaration(const SwDocument *document, const char *name)
{
    return sw_data_get_in(document->data, SW_KEYS("variables", name));
}

static bool name_is_free(const SwDocument *document, const char *name, SwError *err)
{
    if (!sw_variable_name_is_valid(name))
        return sw_error_set(err, SW_ERROR_RANGE, "", 0,
                            "a name has only letters, digits and _, begins with no digit, and is "
                            "none of and, or, not, true, false");
    if (find_declaration(document, name))
        return sw_error_set(err, SW_ERROR_TAKEN, "", 0, "there is a variable \"%s\" already", name);
    return true;
}

/* Renames `name` in the nodes of one graph, whose data becomes `*data`. */
typedef struct {
    const SwGraph *graph;
    const char *name, *new_name;
    bool is_home;      /* The graph declares the variable. */
    bool is_only_home; /* Nothing else declares that name. */
    SwData *data;
} Renaming;

static bool keeps_meaning(const Renaming *renaming, int node, int input, SwError *err)
{
    const SwGraph *graph = renaming->graph;
    const char *formula = graph->nodes[node].inputs[input].formula;
    SwName other;
    if (!formula || !sw_graph_find_name(graph, node, input, renaming->new_name, &other))
        return true;
    /* An input would hide the variable, and the variable would hide all else. */
    if (!sw_formula_uses(formula, other.kind == SW_NAME_INPUT ? renaming->name : other.prop->key))
        return true;
    return sw_error_set(err, SW_ERROR_TAKEN, "", 0,
                        "\"%s\" means something else in a formula of the node \"%s\"",
                        renaming->new_name, graph->nodes[node].id);
}

static void rename_in_formula(Renaming *renaming, int node_index, int input_index)
{
    const SwGraphNode *node = &renaming->graph->nodes[node_index];
    const SwGraphInput *input = &node->inputs[input_index];
    SwName meant;
    if (!input->formula || !sw_formula_uses(input->formula, renaming->name)) return;
    if (sw_graph_find_name(renaming->graph, node_index, input_index, renaming->name, &meant) &&
        meant.kind != SW_NAME_VARIABLE)
        return;
    char *formula = sw_formula_rename(input->formula, renaming->name, renaming->new_name);
    const char *last_key = input->source == SW_INPUT_FORMULA ? "expr" : NULL;
    sw_data_put_in(&renaming->data, SW_KEYS("nodes", node->id, "in", input->port.key, last_key),
                   sw_data_text(formula));
    free(formula);
}

static void rename_in_name(Renaming *renaming, const SwGraphNode *node, const SwGraphInput *input)
{
    if (input->port.names != SW_NAMES_VARIABLE) return;
    if (!sw_str_equal(sw_data_as_text(input->data, NULL), renaming->name)) return;
    int object = sw_node_find_input(node, "object");
    bool is_remote = object >= 0 && node->inputs[object].source != SW_INPUT_DEFAULT;
    if (is_remote ? renaming->is_only_home : renaming->is_home)
        sw_data_put_in(&renaming->data, SW_KEYS("nodes", node->id, "in", input->port.key),
                       sw_data_text(renaming->new_name));
}

static bool rename_in_graph(SwProject *project, SwDocument *document, Renaming renaming,
                            SwError *err)
{
    SwGraph *graph = sw_project_graph(project, document);
    renaming.graph = graph;
    renaming.data = sw_data_ref(document->data);
    bool is_sound = true;
    for (int i = 0; i < graph->node_count; i++) {
        for (int j = 0; j < graph->nodes[i].input_count; j++) {
            rename_in_name(&renaming, &graph->nodes[i], &graph->nodes[i].inputs[j]);
            if (!renaming.is_home) continue;
            is_sound = is_sound && keeps_meaning(&renaming, i, j, err);
            rename_in_formula(&renaming, i, j);
        }
    }
    if (renaming.is_home) {
        SwData *variables = sw_data_ref(sw_data_get(renaming.data, "variables"));
        sw_data_rename(&variables, renaming.name, renaming.new_name);
        sw_data_put(&renaming.data, "variables", variables);
    }
    if (is_sound && renaming.data != document->data)
        sw_edit_data(project, document, sw_data_ref(renaming.data));
    sw_data_unref(renaming.data);
    sw_graph_free(graph);
    return is_sound;
}

/* The graph at a place among the project's files, unless it is `home` or broken. */
static SwDocument *other_graph(SwProject *project, int file, const SwDocument *home)
{
    const char *path = sw_project_file_path(project, file);
    if (sw_file_kind(path) != SW_FILE_GRAPH) return NULL;
    SwDocument *document = sw_project_require(project, path, NULL);
    return document == home ? NULL : document;
}

static bool is_only_home(SwProject *project, const SwDocument *home, const char *name)
{
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const SwDocument *other = other_graph(project, i, home);
        if (other && find_declaration(other, name)) return false;
    }
    return true;
}

static bool places_graph(SwProject *project, const SwItem *item, const SwDocument *graph)
{
    SwProps props;
    sw_item_resolve(project, item, &props);
    bool places =
        props.kind == SW_BEHAVIOR && sw_str_equal(sw_text_chars(props.behavior.graph), graph->path);
    sw_props_clear(&props);
    return places;
}

/* Moves the value that each placement has for `name` to `new_name`, or drops it for NULL. */
static void update_placements(SwProject *project, const SwDocument *graph, const char *name,
                              const char *new_name)
{
    sw_edit_rename_spawn_inputs(project, graph, name, new_name);
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (!sw_file_kind_holds_objects(sw_file_kind(path))) continue;
        const SwDocument *document = sw_project_require(project, path, NULL);
        if (!document) continue;
        for (SwItem *item = document->root; item; item = sw_item_next(item, document->root)) {
            const SwData *own = sw_data_get(item->keys, "variables");
            if (!sw_data_get(own, name) || !places_graph(project, item, graph)) continue;
            SwData *values = sw_data_ref(own);
            sw_data_put(&values, new_name ? new_name : name, NULL);
            if (new_name) sw_data_rename(&values, name, new_name);
            sw_edit_set(project, item, "variables", values->count ? sw_data_ref(values) : NULL,
                        NULL);
            sw_data_unref(values);
        }
    }
}

bool sw_edit_rename_variable(SwProject *project, SwDocument *document, const char *name,
                             const char *new_name, SwError *err)
{
    if (!find_declaration(document, name))
        return sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "there is no variable \"%s\"", name);
    if (sw_str_equal(name, new_name)) return true;
    if (!name_is_free(document, new_name, err)) return false;

    char *old_name = sw_strdup(name); /* `name` may be part of the data that is replaced. */
    Renaming renaming = {.name = old_name, .new_name = new_name, .is_home = true};
    renaming.is_only_home = is_only_home(project, document, name);
    sw_edit_begin(project, "Rename variable %s", name);
    bool is_done = rename_in_graph(project, document, renaming, err);
    if (is_done) update_placements(project, document, old_name, new_name);
    renaming.is_home = false;
    for (int i = 0; is_done && renaming.is_only_home && i < sw_project_file_count(project); i++) {
        SwDocument *other = other_graph(project, i, document);
        if (other) rename_in_graph(project, other, renaming, NULL);
    }
    sw_edit_end(project);
    free(old_name);
    return is_done;
}

bool sw_edit_add_variable(SwProject *project, SwDocument *document, const char *name, SwType type,
                          SwError *err)
{
    if (!name_is_free(document, name, err)) return false;
    sw_edit_begin(project, "Add variable %s", name);
    sw_edit_put(project, document, SW_KEYS("variables", name, "type"),
                sw_data_text(sw_type_key(type)));
    sw_edit_end(project);
    return true;
}

static bool declares_type(const SwData *declaration, const char *key, SwType type)
{
    return sw_type_from_key(sw_data_as_text(sw_data_get(declaration, key), "number")) == type;
}

void sw_edit_retype_variable(SwProject *project, SwDocument *document, const char *name,
                             SwType type, SwType of)
{
    const SwData *old = find_declaration(document, name);
    bool is_list = type == SW_TYPE_LIST;
    if (!old || (declares_type(old, "type", type) && (!is_list || declares_type(old, "of", of))))
        return;
    SwData *declaration = sw_data_ref(old);
    sw_data_put(&declaration, "type", sw_data_text(sw_type_key(type)));
    sw_data_put(&declaration, "of", is_list ? sw_data_text(sw_type_key(of)) : NULL);
    /* The empty colour is clear, which would make whatever is given it vanish. */
    sw_data_put(&declaration, "value", type == SW_TYPE_COLOR ? sw_data_text("#ffffff") : NULL);
    sw_data_put(&declaration, "choices", NULL);
    sw_edit_begin(project, "Change the type of %s", name);
    update_placements(project, document, name, NULL);
    sw_edit_put(project, document, SW_KEYS("variables", name), declaration);
    sw_edit_end(project);
}

void sw_edit_set_variable(SwProject *project, SwDocument *document, const char *name, SwData *value)
{
    sw_edit_begin(project, "Set %s", name);
    sw_edit_put(project, document, SW_KEYS("variables", name, "value"), value);
    sw_edit_end(project);
}

void sw_edit_remove_variable(SwProject *project, SwDocument *document, const char *name)
{
    sw_edit_begin(project, "Remove variable %s", name);
    update_placements(project, document, name, NULL);
    sw_edit_put(project, document, SW_KEYS("variables", name), NULL);
    sw_edit_end(project);
}

bool sw_edit_set_variable_choices(SwProject *project, SwDocument *document, const char *name,
                                  SwData *choices, SwError *err)
{
    bool fits = declares_type(find_declaration(document, name), "type", SW_TYPE_TEXT) ||
                sw_error_set(err, SW_ERROR_TYPE, "", 0, "only a text variable has choices");
    if (fits) {
        sw_edit_begin(project, "Change the choices of %s", name);
        sw_edit_put(project, document, SW_KEYS("variables", name, "choices"),
                    sw_data_count(choices) ? sw_data_ref(choices) : NULL);
        sw_edit_end(project);
    }
    sw_data_unref(choices);
    return fits;
}

void sw_edit_set_variable_saved(SwProject *project, const char *name, bool saved)
{
    SwDocument *settings = sw_project_require(project, SW_SETTINGS_PATH, NULL);
    if (!settings || !find_declaration(settings, name)) return;
    sw_edit_begin(project, saved ? "Save %s between games" : "Stop saving %s", name);
    sw_edit_put(project, settings, SW_KEYS("variables", name, "saved"),
                saved ? sw_data_bool(true) : NULL);
    sw_edit_end(project);
}

void sw_edit_move_variable(SwProject *project, SwDocument *document, const char *name, int index)
{
    const SwData *old = sw_data_get(document->data, "variables");
    int from = sw_data_index_of(old, name);
    if (from < 0 || index < 0 || index >= old->count || index == from) return;
    SwData *moved = NULL;
    for (int i = 0; i < old->count; i++) {
        int among_others = i - (i > index);
        int source = i == index ? from : among_others + (among_others >= from);
        sw_data_put(&moved, sw_data_key_at(old, source), sw_data_ref(sw_data_at(old, source)));
    }
    sw_edit_begin(project, "Move variable %s", name);
    sw_edit_put(project, document, SW_KEYS("variables"), moved);
    sw_edit_end(project);
}
