#include "core/import/classes.h"

#include "core/base/containers.h"
#include "core/graph/variables.h"
#include "core/import/draft_private.h"

SwDraftFile *sw_draft_class(SwDraft *draft, const char *origin, const char *key, const char *name)
{
    return sw_draft_add(draft, SW_FILE_GRAPH, origin, key, name);
}

static const char *name_for_formulas(SwDraft *draft, const char *field)
{
    char name[64];
    sw_str_copy(name, sizeof name, field);
    for (char *at = name; *at; at++)
        if (!sw_variable_name_is_valid((char[]){'_', *at, '\0'})) *at = '_';
    return sw_draft_text(draft, "%s%s", sw_variable_name_is_valid(name) ? "" : "_", name);
}

const char *sw_class_declare(SwDraft *draft, SwDraftFile *graph, const char *field,
                             SwData *declaration)
{
    /* One index holds the fields, which have a line break, and the names that are taken. */
    char *key = sw_format("%s %s\n%s", sw_data_as_text(sw_data_get(declaration, "type"), "number"),
                          sw_data_as_text(sw_data_get(declaration, "of"), ""), field);
    const char *name = shget(graph->frames, key);
    if (name) {
        sw_data_unref(declaration);
        free(key);
        return name;
    }
    const char *wanted = name = name_for_formulas(draft, field);
    for (int number = 2; shget(graph->frames, name) && !draft->has_failed; number++)
        name = sw_draft_text(draft, "%s_%d", wanted, number);
    const char *kept_key = sw_draft_text(draft, "%s", key);
    free(key);
    shput(graph->frames, kept_key, name);
    shput(graph->frames, name, name);
    SwData *variables = sw_data_ref(sw_data_get(graph->data, "variables"));
    sw_data_put(&graph->data, "variables", NULL);
    sw_data_put_new(&variables, sw_text_new(name), declaration);
    sw_data_put(&graph->data, "variables", variables);
    return name;
}

SwData *sw_class_behavior(const SwDraftFile *graph, const char *id, SwData *values)
{
    SwData *behavior = sw_draft_object("behavior", id, graph->name);
    sw_data_put(&behavior, "graph", sw_data_text(graph->path));
    sw_data_put(&behavior, "variables", values);
    return behavior;
}

SwData *sw_draft_reference(const char *id)
{
    SwData *reference = NULL;
    sw_data_put(&reference, "ref", sw_data_text(id));
    return reference;
}
