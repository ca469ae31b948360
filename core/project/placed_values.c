#include "core/project/placed_values.h"

#include "core/project/resolve.h"
#include "core/project/spawn_edits.h"

static bool is_kept(const SwData *value, const SwValueChange *change)
{
    if (change->choice) return !sw_str_equal(sw_data_as_text(value, NULL), change->choice);
    return !value || sw_choices_find(change->kept, value) >= 0;
}

/* NULL when nothing is left of the map. */
static SwData *changed(const SwData *values, const SwValueChange *change)
{
    SwData *result = sw_data_ref(values);
    sw_data_put(&result, change->new_name ? change->new_name : change->name,
                change->choice ? sw_data_text(change->new_choice) : NULL);
    if (change->new_name) sw_data_rename(&result, change->name, change->new_name);
    if (result->count) return result;
    sw_data_unref(result);
    return NULL;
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

static void change_item(SwProject *project, SwItem *item, const SwDocument *graph,
                        const SwValueChange *change)
{
    const SwData *own = sw_data_get(item->keys, "variables");
    if (!is_kept(sw_data_get(own, change->name), change) && places_graph(project, item, graph))
        sw_edit_set(project, item, "variables", changed(own, change), NULL);
}

void sw_edit_placed_values(SwProject *project, const SwDocument *graph, const SwValueChange *change)
{
    if (graph->kind != SW_FILE_GRAPH) return;
    if (!change->kept && !change->choice)
        sw_edit_rename_spawn_inputs(project, graph, change->name, change->new_name);
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        if (!sw_file_kind_holds_objects(sw_file_kind(path))) continue;
        const SwDocument *document = sw_project_require(project, path, NULL);
        if (!document) continue;
        for (SwItem *item = document->root; item; item = sw_item_next(item, document->root))
            change_item(project, item, graph, change);
    }
}
