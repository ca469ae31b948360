#include "core/graph/remote.h"

#include "core/base/containers.h"
#include "core/graph/states.h"

typedef struct {
    SwType type, of; /* `type` is SW_TYPE_NONE once two graphs disagree. */
    SwData *choices; /* NULL once one allows any text. */
} Merged;

typedef struct {
    const char *key;
    Merged value;
} MergedIndex;

static SwType declared_type(const SwData *declaration, const char *key)
{
    return sw_type_from_key(sw_data_as_text(sw_data_get(declaration, key), "number"));
}

static void add_all(SwData **choices, const SwData *more)
{
    for (int i = 0; i < sw_data_count(more); i++)
        sw_choices_add(choices, sw_data_as_text(sw_data_at(more, i), ""));
}

static void merge(MergedIndex **index, const char *name, const SwData *declaration)
{
    const SwData *choices = sw_data_get(declaration, "choices");
    Merged given = {declared_type(declaration, "type")};
    if (given.type == SW_TYPE_LIST) given.of = declared_type(declaration, "of");
    bool has_choices = given.type == SW_TYPE_TEXT && sw_data_count(choices);
    bool is_new = shgeti(*index, name) < 0;
    if (is_new) shput(*index, name, given);
    Merged *merged = &shgetp(*index, name)->value;
    if (merged->type != given.type || merged->of != given.of) merged->type = SW_TYPE_NONE;
    if (has_choices && (is_new || merged->choices)) {
        add_all(&merged->choices, choices);
    } else {
        sw_data_unref(merged->choices);
        merged->choices = NULL;
    }
}

static SwData *declaration_of(const Merged *merged)
{
    if (!merged->type) return sw_data_null();
    SwData *declaration = NULL;
    sw_data_put(&declaration, "type", sw_data_text(sw_type_key(merged->type)));
    if (merged->of) sw_data_put(&declaration, "of", sw_data_text(sw_type_key(merged->of)));
    sw_data_put(&declaration, "choices", sw_data_ref(merged->choices));
    return declaration;
}

SwData *sw_remote_summary(const SwData *const *graphs, int count)
{
    MergedIndex *index = NULL;
    SwData *summary = NULL, *variables = NULL, *states = NULL;
    sh_new_arena(index);
    for (int i = 0; i < count; i++) {
        SwData *all = sw_graph_declarations(graphs[i]);
        for (int k = 0; sw_data_is(all, SW_DATA_MAP) && k < all->count; k++)
            merge(&index, sw_data_key_at(all, k), sw_data_at(all, k));
        if (all != sw_data_get(graphs[i], "variables"))
            add_all(&states, sw_data_get_in(all, SW_KEYS(SW_STATE_VARIABLE, "choices")));
        sw_data_unref(all);
    }
    for (int i = 0; i < shlen(index); i++) {
        sw_data_put_new(&variables, sw_text_new(index[i].key), declaration_of(&index[i].value));
        sw_data_unref(index[i].value.choices);
    }
    shfree(index);
    sw_data_put(&summary, "variables", variables);
    sw_data_put(&summary, "states", states);
    return summary;
}

SwRemote sw_remote_read(const SwData *summary)
{
    SwRemote remote = {sw_variables_read("", sw_data_get(summary, "variables"), NULL, NULL),
                       .summary = sw_data_ref(summary)};
    const SwData *states = sw_data_get(summary, "states");
    for (int i = 0; i < sw_data_count(states); i++)
        arrput(remote.states, sw_data_as_text(sw_data_at(states, i), ""));
    if (states) arrput(remote.states, NULL);
    return remote;
}

void sw_remote_free(SwRemote *remote)
{
    sw_variables_free(&remote->variables);
    arrfree(remote->states);
    sw_data_unref(remote->summary);
    *remote = (SwRemote){0};
}

const SwData *sw_remote_names(const SwRemote *remote)
{
    return sw_data_get(remote->summary, "variables");
}

bool sw_remote_agrees(const SwData *summary, const SwData *other, const char *variable)
{
    const char *const *keys = SW_KEYS("variables", variable);
    return sw_data_equal(sw_data_get_in(summary, keys), sw_data_get_in(other, keys));
}
