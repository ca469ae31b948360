#include "core/project/graph_clip.h"

#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/graph/formula_text.h"
#include "core/project/graphs.h"

#define MARK_KEY "sparkwire"
#define MARK "nodes"

static void bring_variable(SwData **clip, const SwGraph *graph, const char *name)
{
    const SwData *own = sw_data_get(graph->variables.source, name);
    const SwData *shared = sw_data_get(graph->project_variables.source, name);
    if (own || shared)
        sw_data_put_in(clip, SW_KEYS(own ? "variables" : "project_variables", name),
                       sw_data_ref(own ? own : shared));
}

static void bring_message(SwData **clip, const SwSettings *settings, const char *name)
{
    const SwData *fields = sw_data_get_in(settings->source, SW_KEYS("messages", name));
    if (fields) sw_data_put_in(clip, SW_KEYS("messages", name), sw_data_ref(fields));
}

static void bring_names_in_formula(SwData **clip, const SwGraph *graph, int node, int input)
{
    const char *text = graph->nodes[node].inputs[input].formula;
    for (SwToken token = {0}; (token = sw_formula_next_token(text, token)).kind;) {
        char *word = sw_strndup(text + token.start, (size_t)token.length);
        SwName name;
        if (token.kind == SW_TOKEN_NAME && sw_graph_find_name(graph, node, input, word, &name) &&
            (name.kind == SW_NAME_VARIABLE || name.kind == SW_NAME_PROJECT_VARIABLE))
            bring_variable(clip, graph, word);
        free(word);
    }
}

static const SwData *given(const SwGraphNode *node, const char *key)
{
    return sw_data_get_in(node->data, SW_KEYS("in", key));
}

/* Adds the function that the node calls, if it is this file's, and queues the nodes in it. */
static void bring_function(SwData **clip, const SwGraph *graph, const SwGraphNode *node,
                           int **pending)
{
    if (!sw_str_equal(node->type, "call") || *sw_data_as_text(given(node, "graph"), "")) return;
    const char *name = sw_data_as_text(given(node, "function"), "");
    const SwData *function = *name ? sw_sheet_data(graph->data, name) : NULL;
    if (!function || sw_sheet_data(*clip, name)) return;
    sw_data_put_in(clip, SW_KEYS("functions", name), sw_data_ref(function));
    for (int i = 0; i < graph->node_count; i++)
        if (sw_str_equal(graph->nodes[i].sheet, name)) arrput(*pending, i);
}

/* Takes `pending`, the places of the nodes. */
static void bring_needs(SwData **clip, const SwSettings *settings, const SwGraph *graph,
                        int *pending)
{
    for (int at = 0; at < arrcount(pending); at++) {
        const SwGraphNode *node = &graph->nodes[pending[at]];
        for (int i = 0; i < node->input_count; i++) {
            const SwGraphInput *input = &node->inputs[i];
            if (input->formula)
                bring_names_in_formula(clip, graph, pending[at], i);
            else if (input->port.names == SW_NAMES_VARIABLE && !given(node, "object"))
                bring_variable(clip, graph, sw_data_as_text(input->data, ""));
            else if (input->port.names == SW_NAMES_MESSAGE)
                bring_message(clip, settings, sw_data_as_text(input->data, ""));
        }
        bring_function(clip, graph, node, &pending);
    }
    arrfree(pending);
}

static SwWire local_wire(SwWire wire)
{
    return (SwWire){sw_node_local_id(wire.from_node), wire.from_port,
                    sw_node_local_id(wire.to_node), wire.to_port};
}

static void copy_route(SwData **into, SwWire copy, const SwData *from, SwWire original,
                       SwVec2 offset)
{
    SwVec2 *points = sw_wire_route(from, original);
    for (int i = 0; i < arrcount(points); i++) points[i] = sw_vec2_add(points[i], offset);
    sw_wire_put_route(into, copy, points, arrcount(points));
    arrfree(points);
}

static void copy_node(SwData **clip, const SwGraph *graph, const SwGraphNode *node,
                      const bool *is_copied, bool keeps_sources)
{
    SwData *data = sw_data_ref(node->data);
    for (const SwGraphInput *in = node->inputs; in < node->inputs + node->input_count; in++) {
        if (in->source != SW_INPUT_WIRE) continue;
        SwWire wire = {"", NULL, node->id, in->port.key};
        if (in->node >= 0 && is_copied[in->node])
            copy_route(clip, local_wire(wire), graph->data, wire, (SwVec2){0, 0});
        else if (!keeps_sources)
            sw_data_put_in(&data, SW_KEYS("in", in->port.key), sw_port_blank(graph, &in->port));
    }
    for (int i = 0; i < node->exit_count; i++) {
        const SwGraphExit *exit = &node->exits[i];
        SwWire wire = {node->id, exit->key, ""};
        if (exit->node >= 0 && is_copied[exit->node])
            copy_route(clip, local_wire(wire), graph->data, wire, (SwVec2){0, 0});
        else
            sw_data_put_in(&data, SW_KEYS("next", exit->key), NULL);
    }
    sw_data_put_in(clip, SW_KEYS("nodes", sw_node_local_id(node->id)), data);
}

SwData *sw_clip_new(SwProject *project, const SwDocument *document, const SwClipDef *def)
{
    SwGraph *graph = sw_project_graph(project, document);
    SwData *clip = NULL;
    sw_data_put(&clip, MARK_KEY, sw_data_text(MARK));
    sw_data_put(&clip, "format", sw_data_number(SW_FORMAT));
    bool *is_copied = sw_alloc((size_t)graph->node_count + 1);
    int *copied = NULL;
    SwNodePlace *places = NULL;
    for (int i = 0; i < def->node_count; i++) {
        int node = sw_graph_find_node(graph, def->nodes[i].id);
        if (node < 0) continue;
        is_copied[node] = true;
        arrput(copied, node);
        arrput(places, ((SwNodePlace){sw_node_local_id(def->nodes[i].id), def->nodes[i].place}));
    }
    for (int i = 0; i < arrcount(copied); i++)
        copy_node(&clip, graph, &graph->nodes[copied[i]], is_copied, def->keeps_sources);
    sw_sheet_put_places(&clip, places, arrcount(places));
    for (int i = 0; i < def->comment_count; i++)
        sw_sheet_put_comment(&clip, SW_TOP_SHEET, &def->comments[i]);
    bring_needs(&clip, sw_project_settings(project), graph, copied);
    arrfree(places);
    free(is_copied);
    sw_graph_free(graph);
    return clip;
}

/* Whether it is absent, or a map of maps under keys that can be ids. */
static bool is_named_maps(const SwData *map)
{
    if (map && map->kind != SW_DATA_MAP) return false;
    for (int i = 0; i < sw_data_count(map); i++) {
        const char *key = sw_data_key_at(map, i);
        if (!*key || strchr(key, '/') || !sw_data_is(sw_data_at(map, i), SW_DATA_MAP)) return false;
    }
    return true;
}

static bool check_clip(const SwData *clip, SwError *err)
{
    if (!sw_str_equal(sw_data_as_text(sw_data_get(clip, MARK_KEY), ""), MARK))
        return sw_error_set(err, SW_ERROR_TYPE, "", 0,
                            "the clipboard holds no nodes; copy some in a graph first");
    if (sw_data_as_number(sw_data_get(clip, "format"), SW_FORMAT) > SW_FORMAT)
        return sw_error_set(err, SW_ERROR_FORMAT, "", 0,
                            "these nodes were copied in a newer Sparkwire");
    static const char *const parts[] = {"nodes", "functions", "variables", "project_variables",
                                        "messages"};
    for (int i = 0; i < SW_COUNT(parts); i++)
        if (!is_named_maps(sw_data_get(clip, parts[i])))
            return sw_error_set(err, SW_ERROR_TYPE, "", 0,
                                "the \"%s\" on the clipboard are damaged", parts[i]);
    return true;
}

SwData *sw_clip_parse(const char *text, SwError *err)
{
    SwData *clip = text ? sw_json_parse("", text, strlen(text), NULL) : NULL;
    if (check_clip(clip, err)) return clip;
    sw_data_unref(clip);
    return NULL;
}

SwVec2 sw_clip_corner(const SwData *clip)
{
    SwBounds bounds = SW_BOUNDS_EMPTY;
    const SwData *layout = sw_data_get(clip, "layout");
    SwVec2 place;
    for (int i = 0; i < sw_data_count(layout); i++)
        if (sw_place_read(sw_data_at(layout, i), &place)) bounds = sw_bounds_with(bounds, place);
    SwComment *comments = sw_sheet_comments(clip, SW_TOP_SHEET);
    for (int i = 0; i < arrcount(comments); i++)
        bounds = sw_bounds_union(bounds, comments[i].bounds);
    arrfree(comments);
    return sw_bounds_is_empty(bounds) ? (SwVec2){0, 0} : bounds.min;
}

typedef struct {
    const SwData *clip;
    const char *sheet;
    SwVec2 offset;
    SwData *graph; /* The file that is being made. */
    SwData *ids;   /* An id in the clip to the qualified id of its copy. */
} Paste;

static const char *copy_of(const Paste *paste, const char *id)
{
    return sw_data_as_text(sw_data_get(paste->ids, id), NULL);
}

static void reserve_ids(Paste *paste)
{
    const SwData *nodes = sw_data_get(paste->clip, "nodes");
    for (int i = 0; i < sw_data_count(nodes); i++) {
        const SwData *taken = sw_data_get(sw_sheet_data(paste->graph, paste->sheet), "nodes");
        char *local = sw_free_id(taken, sw_data_key_at(nodes, i));
        char *id = sw_node_id(paste->sheet, local);
        sw_sheet_put(&paste->graph, paste->sheet, SW_KEYS("nodes", local), sw_data_null());
        sw_data_put(&paste->ids, sw_data_key_at(nodes, i), sw_data_text(id));
        free(id);
        free(local);
    }
}

static void paste_node(Paste *paste, const char *original, const SwData *node)
{
    const char *id = copy_of(paste, original);
    SwData *data = sw_data_ref(node);
    const SwData *inputs = sw_data_get(node, "in"), *exits = sw_data_get(node, "next");
    for (int i = 0; sw_data_is(inputs, SW_DATA_MAP) && i < inputs->count; i++) {
        const char *key = sw_data_key_at(inputs, i), *output = NULL;
        char *source = sw_wire_source(sw_data_at(inputs, i), &output);
        const char *copy = copy_of(paste, source);
        free(source);
        if (!copy) continue;
        sw_data_put_in(&data, SW_KEYS("in", key), sw_wire_data(copy, output));
        copy_route(&paste->graph, (SwWire){.to_node = id, .to_port = key}, paste->clip,
                   (SwWire){.to_node = original, .to_port = key}, paste->offset);
    }
    for (int i = 0; sw_data_is(exits, SW_DATA_MAP) && i < exits->count; i++) {
        const char *key = sw_data_key_at(exits, i);
        const char *target = copy_of(paste, sw_data_as_text(sw_data_at(exits, i), NULL));
        sw_data_put_in(&data, SW_KEYS("next", key),
                       target ? sw_data_text(sw_node_local_id(target)) : NULL);
        if (target)
            copy_route(&paste->graph, (SwWire){id, key}, paste->clip, (SwWire){original, key},
                       paste->offset);
    }
    sw_sheet_put(&paste->graph, paste->sheet, SW_KEYS("nodes", sw_node_local_id(id)), data);
    SwVec2 place;
    if (sw_place_read(sw_data_get_in(paste->clip, SW_KEYS("layout", original)), &place))
        sw_sheet_put_places(&paste->graph, &(SwNodePlace){id, sw_vec2_add(place, paste->offset)},
                            1);
}

static SwData *paste_comments(Paste *paste)
{
    SwData *ids = sw_data_list();
    SwComment *comments = sw_sheet_comments(paste->clip, SW_TOP_SHEET);
    for (int i = 0; i < arrcount(comments); i++) {
        comments[i].bounds = sw_bounds_shifted(comments[i].bounds, paste->offset);
        char *id = sw_sheet_add_comment(&paste->graph, paste->sheet, &comments[i]);
        sw_data_append(&ids, sw_data_text(id));
        free(id);
    }
    arrfree(comments);
    return ids;
}

/* Adds to the map `key` of `*file` the members of `brought` that neither it nor `other` has. */
static void add_lacking(SwData **file, const char *key, const SwData *brought, const SwData *other)
{
    for (int i = 0; i < sw_data_count(brought); i++) {
        const char *name = sw_data_key_at(brought, i);
        if (!sw_data_get_in(*file, SW_KEYS(key, name)) && !sw_data_get(other, name))
            sw_data_put_in(file, SW_KEYS(key, name), sw_data_ref(sw_data_at(brought, i)));
    }
}

static void declare_needs(Paste *paste, SwProject *project)
{
    SwDocument *settings = sw_project_document(project, SW_SETTINGS_PATH);
    add_lacking(&paste->graph, "functions", sw_data_get(paste->clip, "functions"), NULL);
    add_lacking(&paste->graph, "variables", sw_data_get(paste->clip, "variables"),
                sw_data_get(settings->data, "variables"));
    if (settings->broken) return;
    SwData *data = sw_data_ref(settings->data);
    add_lacking(&data, "variables", sw_data_get(paste->clip, "project_variables"),
                sw_data_get(paste->graph, "variables"));
    add_lacking(&data, "messages", sw_data_get(paste->clip, "messages"), NULL);
    sw_edit_data(project, settings, data);
}

static int count_new_nodes(const SwData *clip, const SwData *graph)
{
    const SwData *functions = sw_data_get(clip, "functions");
    int count = sw_data_count(sw_data_get(clip, "nodes"));
    for (int i = 0; i < sw_data_count(functions); i++)
        if (!sw_sheet_data(graph, sw_data_key_at(functions, i)))
            count += sw_data_count(sw_data_get(sw_data_at(functions, i), "nodes"));
    return count;
}

static bool is_entry(const SwData *node)
{
    return sw_str_equal(sw_data_as_text(sw_data_get(node, "type"), ""), "on_call");
}

static bool lacks_entry(const SwData *graph, const char *sheet)
{
    const SwData *nodes = sw_data_get(sw_sheet_data(graph, sheet), "nodes");
    for (int i = 0; i < sw_data_count(nodes); i++)
        if (is_entry(sw_data_at(nodes, i))) return false;
    return *sheet;
}

SwData *sw_edit_paste(SwProject *project, SwDocument *document, const char *sheet,
                      const SwData *clip, SwVec2 offset, SwError *err)
{
    if (!sw_graph_has_room(document, count_new_nodes(clip, document->data), err)) return NULL;
    bool takes_entry = lacks_entry(document->data, sheet);
    Paste paste = {clip, sheet, offset, sw_data_ref(document->data)};
    const SwData *nodes = sw_data_get(clip, "nodes");
    sw_edit_begin(project, "Paste");
    declare_needs(&paste, project);
    reserve_ids(&paste);
    for (int i = 0; i < sw_data_count(nodes); i++)
        paste_node(&paste, sw_data_key_at(nodes, i), sw_data_at(nodes, i));
    SwData *made = NULL, *kept = sw_data_list();
    sw_data_put(&made, "comments", paste_comments(&paste));
    sw_edit_data(project, document, paste.graph);
    for (int i = 0; i < sw_data_count(nodes); i++) {
        const char *id = copy_of(&paste, sw_data_key_at(nodes, i));
        /* A function has one On call, and the top level none. */
        if (is_entry(sw_data_at(nodes, i)) && !takes_entry)
            sw_edit_remove_nodes(project, document, &id, 1);
        else
            sw_data_append(&kept, sw_data_text(id));
    }
    sw_edit_end(project);
    sw_data_put(&made, "nodes", kept);
    sw_data_unref(paste.ids);
    return made;
}
