#include "core/project/variable_edits.h"

#include "core/graph/property_ports.h"
#include "core/graph/sheet.h"
#include "core/graph/states.h"
#include "core/project/graph_set.h"
#include "core/project/placed_values.h"
#include "core/project/replay.h"
#include "core/project/shown_variables.h"

static const SwData *find_declaration(const SwDocument *document, const char *name)
{
    return sw_data_get_in(document->data, SW_KEYS("variables", name));
}

static bool require_declaration(const SwDocument *document, const char *name, SwError *err)
{
    return find_declaration(document, name) ||
           sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "there is no variable \"%s\"", name);
}

static bool declares(const SwDocument *document, const char *name)
{
    SwData *all = sw_graph_declarations(document->data);
    bool is_declared = sw_data_get(all, name);
    sw_data_unref(all);
    return is_declared;
}

static bool name_is_free(const SwDocument *document, const char *name, SwError *err)
{
    return sw_variable_name_check(name, err) &&
           (!declares(document, name) ||
            sw_error_set(err, SW_ERROR_TAKEN, "", 0, "there is a variable \"%s\" already", name));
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

typedef struct {
    const char *home; /* The path of the graph that declares it; NULL for the project. */
    const char *name, *new_name;
    SwNameKind kind;
    bool is_only_home; /* No other graph declares that name. */
} Renaming;

static bool is_own_name(const SwGraphNode *node, const char *name, SwNameKind *kind)
{
    SwName meant;
    if (!sw_graph_find_name(node->graph, -1, -1, name, &meant)) return false;
    *kind = meant.kind;
    return meant.kind == SW_NAME_VARIABLE || meant.kind == SW_NAME_PROJECT_VARIABLE;
}

static void put_name(const SwGraphNode *node, const SwGraphInput *input, SwData **data,
                     const char *name)
{
    sw_node_put(data, node->id, SW_KEYS("in", input->port.key), sw_data_text(name));
}

/* A port that names a variable, where a graph's hides the project's as it does in a formula. */
static bool rename_in_port(const SwGraphNode *node, const SwGraphInput *input, SwData **data,
                           const Renaming *renaming, SwError *err)
{
    const char *named = sw_data_as_text(input->data, "");
    SwNameKind kind, other;
    if (input->port.names != SW_NAMES_VARIABLE || !is_own_name(node, named, &kind)) return true;
    bool is_use = kind == renaming->kind && sw_str_equal(named, renaming->name);
    if (is_own_name(node, renaming->new_name, &other) &&
        (other < renaming->kind ? is_use : sw_str_equal(named, renaming->new_name)))
        return sw_refuse_name(node, renaming->new_name, err);
    if (is_use) put_name(node, input, data, renaming->new_name);
    return true;
}

/* What a Properties node gives a text or a bar. Its first input is the object. */
static void rename_in_shown_row(const SwGraphNode *node, int index, SwData **data,
                                const Renaming *renaming)
{
    const SwGraphInput *input = &node->inputs[index];
    if (node->def->form != SW_FORM_PROPERTIES || index == 0) return;
    SwData *renamed = sw_shown_value_renamed(sw_property_port_row(node, &input->port), input->data,
                                             renaming->name, renaming->new_name);
    if (renamed) sw_node_put(data, node->id, SW_KEYS("in", input->port.key), renamed);
}

static bool rename_in_node(const SwGraphNode *node, SwData **data, const void *user, SwError *err)
{
    const Renaming *renaming = user;
    bool is_in_scope = !renaming->home || sw_str_equal(node->graph->file, renaming->home);
    for (int i = 0; i < node->input_count; i++) {
        const SwGraphInput *input = &node->inputs[i];
        if (input->port.names == SW_NAMES_REMOTE_VARIABLE && renaming->is_only_home &&
            sw_str_equal(sw_data_as_text(input->data, NULL), renaming->name))
            put_name(node, input, data, renaming->new_name);
        if (!renaming->home) rename_in_shown_row(node, i, data, renaming);
        if (!is_in_scope) continue;
        if (!rename_in_port(node, input, data, renaming, err) ||
            !sw_input_keeps_meaning(node, i, renaming->kind, renaming->name, renaming->new_name,
                                    err))
            return false;
        if (sw_input_reads(node, i, renaming->name, renaming->kind))
            sw_input_rename_in_formula(node, i, data, renaming->name, renaming->new_name);
    }
    return true;
}

static Renaming renaming_of(SwProject *project, const SwDocument *home, const char *name,
                            const char *new_name)
{
    if (home->kind != SW_FILE_GRAPH)
        return (Renaming){NULL, name, new_name, SW_NAME_PROJECT_VARIABLE};
    Renaming renaming = {home->path, name, new_name, SW_NAME_VARIABLE, true};
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const SwDocument *other = sw_project_graph_file(project, i);
        if (other && other != home && declares(other, name)) renaming.is_only_home = false;
    }
    return renaming;
}

bool sw_edit_rename_variable(SwProject *project, SwDocument *document, const char *name,
                             const char *new_name, SwError *err)
{
    if (!require_declaration(document, name, err)) return false;
    if (sw_str_equal(name, new_name)) return true;
    if (!name_is_free(document, new_name, err)) return false;

    char *old_name = sw_strdup(name); /* `name` may be part of the data that is replaced. */
    const Renaming renaming = renaming_of(project, document, old_name, new_name);
    sw_edit_begin(project, "Rename variable %s", name);
    bool is_done = sw_edit_rewrite_nodes(project, rename_in_node, &renaming, err);
    if (is_done) {
        sw_edit_placed_values(project, document, &(SwValueChange){old_name, new_name});
        if (document->kind == SW_FILE_SETTINGS)
            sw_edit_rename_in_replays(project, old_name, new_name);
        if (!renaming.home) sw_edit_rename_shown_variable(project, old_name, new_name);
        SwData *variables = sw_data_ref(sw_data_get(document->data, "variables"));
        sw_data_rename(&variables, old_name, new_name);
        sw_edit_put(project, document, SW_KEYS("variables"), variables);
    }
    sw_edit_end(project);
    free(old_name);
    return is_done;
}

/* Replaces the declaration, which it takes, as the end of the open step. What placements give the
 * variable goes, unless it is among `kept`. */
static void redeclare(SwProject *project, SwDocument *document, const char *name,
                      SwData *declaration, const SwData *kept)
{
    char *own_name = sw_strdup(name);
    sw_edit_placed_values(project, document, &(SwValueChange){own_name, .kept = kept});
    sw_edit_put(project, document, SW_KEYS("variables", own_name), declaration);
    sw_edit_end(project);
    free(own_name);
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
    sw_data_put(&declaration, "file", NULL);
    sw_edit_begin(project, "Change the type of %s", name);
    redeclare(project, document, name, declaration, NULL);
}

void sw_edit_set_variable_file(SwProject *project, SwDocument *document, const char *name,
                               const char *kind)
{
    const SwData *old = find_declaration(document, name);
    if (!old || sw_str_equal(sw_data_as_text(sw_data_get(old, "file"), NULL), kind)) return;
    SwData *declaration = sw_data_ref(old);
    sw_data_put(&declaration, "file", kind ? sw_data_text(kind) : NULL);
    sw_data_put(&declaration, "value", NULL);
    sw_edit_begin(project, "Change the type of %s", name);
    redeclare(project, document, name, declaration, NULL);
}

void sw_edit_set_variable(SwProject *project, SwDocument *document, const char *name, SwData *value)
{
    if (!find_declaration(document, name)) {
        sw_data_unref(value);
        return;
    }
    sw_edit_begin(project, "Set %s", name);
    sw_edit_put(project, document, SW_KEYS("variables", name, "value"), value);
    sw_edit_end(project);
}

void sw_edit_remove_variable(SwProject *project, SwDocument *document, const char *name)
{
    if (!find_declaration(document, name)) return;
    sw_edit_begin(project, "Remove variable %s", name);
    redeclare(project, document, name, NULL, NULL);
}

static bool can_have_choices(const SwDocument *document, const char *name, const SwData *choices,
                             SwError *err)
{
    if (!require_declaration(document, name, err)) return false;
    if (!declares_type(find_declaration(document, name), "type", SW_TYPE_TEXT))
        return sw_error_set(err, SW_ERROR_TYPE, "", 0, "only a text variable has choices");
    for (int i = 0; i < sw_data_count(choices); i++) {
        const SwData *choice = sw_data_at(choices, i);
        if (choice->kind != SW_DATA_TEXT)
            return sw_error_set(err, SW_ERROR_TYPE, "", 0, "choices are texts");
        if (sw_choices_find(choices, choice) < i)
            return sw_error_set(err, SW_ERROR_TAKEN, "", 0, "%s is a choice already",
                                sw_data_summary(choice).text);
    }
    return true;
}

bool sw_edit_set_variable_choices(SwProject *project, SwDocument *document, const char *name,
                                  SwData *choices, SwError *err)
{
    bool fits = can_have_choices(document, name, choices, err);
    if (fits) sw_edit_begin(project, "Change the choices of %s", name);
    if (fits && sw_data_count(choices)) {
        SwData *declaration = sw_data_ref(find_declaration(document, name));
        sw_data_put(&declaration, "choices", sw_data_ref(choices));
        if (sw_choices_find(choices, sw_data_get(declaration, "value")) < 0)
            sw_data_put(&declaration, "value", NULL);
        redeclare(project, document, name, declaration, choices);
    } else if (fits) {
        sw_edit_put(project, document, SW_KEYS("variables", name, "choices"), NULL);
        sw_edit_end(project);
    }
    sw_data_unref(choices);
    return fits;
}

static void put_flag(SwProject *project, const char *name, const char *key, bool is_on)
{
    SwDocument *settings = sw_project_require(project, SW_SETTINGS_PATH, NULL);
    if (settings && find_declaration(settings, name))
        sw_edit_put(project, settings, SW_KEYS("variables", name, key),
                    is_on ? sw_data_bool(true) : NULL);
}

void sw_edit_set_variable_saved(SwProject *project, const char *name, bool saved)
{
    sw_edit_begin(project, saved ? "Save %s between games" : "Stop saving %s", name);
    put_flag(project, name, "saved", saved);
    sw_edit_end(project);
}

void sw_edit_set_variable_kept(SwProject *project, const char *name, bool kept)
{
    sw_edit_begin(project, kept ? "Keep %s through Restore" : "Stop keeping %s", name);
    put_flag(project, name, "kept", kept);
    sw_edit_end(project);
}

void sw_edit_set_variable_help(SwProject *project, SwDocument *document, const char *name,
                               const char *help)
{
    if (!find_declaration(document, name)) return;
    sw_edit_begin(project, "Describe variable %s", name);
    sw_edit_put(project, document, SW_KEYS("variables", name, "help"),
                *help ? sw_data_text(help) : NULL);
    sw_edit_end(project);
}

void sw_edit_set_variable_internal(SwProject *project, SwDocument *document, const char *name,
                                   bool internal)
{
    if (!find_declaration(document, name)) return;
    sw_edit_begin(project, internal ? "Make %s internal" : "Make %s a setting", name);
    sw_edit_put(project, document, SW_KEYS("variables", name, "internal"),
                internal ? sw_data_bool(true) : NULL);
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
    SwData *data = sw_data_ref(document->data);
    sw_data_put(&data, "variables", moved);
    sw_edit_data(project, document, data);
    sw_edit_end(project);
}
