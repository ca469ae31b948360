/* What the names in a formula mean. */
#include "core/graph/formula.h"

#include "core/base/containers.h"
#include "core/base/wording.h"
#include "core/graph/hint.h"
#include "core/properties/object_types.h"

static const SwProp BUILT_IN[] = {
    {"dt", SW_TYPE_NUMBER, "dt", SW_N_("The length of a step, in seconds.")},
    {"time", SW_TYPE_NUMBER, "time", SW_N_("Seconds since the game began.")},
    {"owner", SW_TYPE_OBJECT, "owner", SW_N_("The object that this behavior belongs to.")},
};

/* Where a formula stands. `function` and `node` may be NULL, and `input` -1. */
typedef struct {
    const SwGraph *graph;
    const SwGraphFunction *function;
    const SwGraphNode *node;
    int input;
} Place;

static Place place_of(const SwGraph *graph, int node, int input)
{
    if (node < 0) return (Place){graph};
    return (Place){graph, graph->nodes[node].function, &graph->nodes[node], input};
}

/* Every candidate in the order of look-up, for `at` from 0. Its `prop` is NULL for an input that
 * does not count. Returns false past the last. */
static bool candidate(Place place, int at, SwName *name)
{
    const SwGraph *graph = place.graph;
    int input_count = place.node ? place.node->input_count : 0;
    if (at < input_count) {
        const SwGraphInput *other = &place.node->inputs[at];
        bool counts = at != place.input && other->data && !(other->port.flags & SW_PROP_CONSTANT);
        *name = (SwName){SW_NAME_INPUT, at, counts ? &other->port : NULL};
        return true;
    }
    at -= input_count;
    int argument_count = place.function ? place.function->inputs.count : 0;
    if (place.function && at < argument_count) {
        *name = (SwName){SW_NAME_ARGUMENT, at, &place.function->inputs.items[at].prop};
        return true;
    }
    at -= argument_count;
    if (at < graph->variables.count) {
        *name = (SwName){SW_NAME_VARIABLE, at, &graph->variables.items[at].prop};
        return true;
    }
    at -= graph->variables.count;
    if (at < graph->project_variables.count) {
        *name = (SwName){SW_NAME_PROJECT_VARIABLE, at, &graph->project_variables.items[at].prop};
        return true;
    }
    at -= graph->project_variables.count;
    if (at >= SW_COUNT(BUILT_IN)) return false;
    *name = (SwName){SW_NAME_DT + at, 0, &BUILT_IN[at]};
    return true;
}

static bool find_name(Place place, const char *name, SwName *found)
{
    for (int at = 0; candidate(place, at, found); at++)
        if (found->prop && sw_str_equal(found->prop->key, name)) return true;
    return false;
}

bool sw_graph_find_name(const SwGraph *graph, int node, int input, const char *name, SwName *found)
{
    return find_name(place_of(graph, node, input), name, found);
}

bool sw_ports_find_name(const SwPorts *ports, const char *name, SwName *found)
{
    return find_name((Place){ports->graph, ports->function}, name, found);
}

SwName *sw_graph_names(const SwGraph *graph, int node, int input)
{
    SwName *names = NULL, name, nearest;
    for (int at = 0; candidate(place_of(graph, node, input), at, &name); at++)
        if (name.prop && sw_graph_find_name(graph, node, input, name.prop->key, &nearest) &&
            nearest.prop == name.prop)
            arrput(names, name);
    return names;
}

static const SwProp *find_property(const char *key)
{
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++) {
        const SwProp *row = sw_props_find(kind, key);
        if (row && sw_prop_is_one_value(row)) return row;
    }
    return NULL;
}

const SwProp **sw_formula_properties(void)
{
    const SwProp **rows = NULL;
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++) {
        int shared = sw_props_count(kind) - sw_object_type(kind)->own.count;
        for (int i = kind ? shared : 0; i < sw_props_count(kind); i++) {
            const SwProp *row = sw_props_row(kind, i);
            if (find_property(row->key) == row) arrput(rows, row);
        }
    }
    return rows;
}

static bool unknown_name(const SwGraph *graph, int node, int input, const char *word, SwError *err)
{
    SwHint hint = {word};
    SwName name;
    for (int at = 0; candidate(place_of(graph, node, input), at, &name); at++)
        if (name.prop) sw_hint_offer(&hint, name.prop->key);
    if (!hint.meant && find_property(word))
        return sw_error_set(err, SW_ERROR_UNKNOWN, "", 0,
                            "the name \"%s\" is unknown; did you mean owner.%s?", word, word);
    return sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "the name \"%s\" is unknown%s", word,
                        hint.text);
}

static bool unknown_property(const char *word, SwError *err)
{
    SwHint hint = {word};
    const SwProp **rows = sw_formula_properties();
    for (int i = 0; i < arrcount(rows); i++) sw_hint_offer(&hint, rows[i]->key);
    arrfree(rows);
    return sw_error_set(err, SW_ERROR_UNKNOWN, "", 0, "no object has a property \"%s\"%s", word,
                        hint.text);
}

bool sw_formula_bind(SwFormula *formula, const SwGraph *graph, int node, int input, SwError *err)
{
    bool known = true;
    for (int i = 0; known && i < arrcount(formula->terms); i++) {
        SwTerm *term = &formula->terms[i];
        if (term->kind != SW_TERM_NAME && term->kind != SW_TERM_PROPERTY) continue;
        char *word = sw_strndup(formula->text + term->token.start, (size_t)term->token.length);
        if (term->kind == SW_TERM_NAME) {
            known = sw_graph_find_name(graph, node, input, word, &term->name) ||
                    unknown_name(graph, node, input, word, err);
        } else {
            term->property = find_property(word);
            known = term->property || unknown_property(word, err);
        }
        free(word);
    }
    return known;
}
