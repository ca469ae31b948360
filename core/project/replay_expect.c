/* The formulas of a replay. Each is made into a small graph, so that it means just what it would
 * in any other. */
#include "core/project/replay.h"

#include "core/base/json.h"
#include "core/graph/formula_text.h"
#include "core/project/edit.h"
#include "core/project/graphs.h"

#define RESULT "_expectation_holds"

static const char GRAPH[] = "{\"variables\": {\"" RESULT "\": {\"type\": \"bool\"}}, \"nodes\": {"
                            "\"start\": {\"type\": \"on_start\", \"next\": {\"then\": \"that\"}},"
                            "\"that\": {\"type\": \"branch\", \"next\": {\"true\": \"holds\"}},"
                            "\"holds\": {\"type\": \"set_variable\", \"in\": {\"name\": \"" RESULT
                            "\", \"value\": true}}}}";

SwGraph *sw_expectation_graph(SwProject *project, const char *file,
                              const SwExpectation *expectation, SwFaults *faults)
{
    const char *formula = sw_text_chars(expectation->that);
    SwDocument document = {.path = sw_strdup(file), .data = sw_json_literal(GRAPH)};
    sw_data_put_in(&document.data, SW_KEYS("nodes", "that", "in", "condition", "expr"),
                   sw_data_text(formula));
    SwGraph *graph = sw_project_graph(project, &document);
    sw_data_unref(document.data);
    free(document.path);
    if (!graph->faults.fault_count) return graph;

    /* The node and its port, which come before the cause, are nothing that the user wrote. */
    static const char PORT[] = "\"condition\": ";
    const SwError *found = graph->faults.entries;
    const char *port = strstr(found->cause, PORT);
    SwError err;
    sw_error_set(&err, found->code, file, expectation->line, "expecting \"%s\": %s", formula,
                 port ? port + strlen(PORT) : found->cause);
    sw_faults_add(faults, &err);
    sw_graph_free(graph);
    return NULL;
}

bool sw_replay_check_expectations(SwProject *project, const char *file, const SwReplay *replay,
                                  SwFaults *faults)
{
    bool is_sound = true;
    for (int i = 0; i < replay->expectation_count; i++) {
        SwGraph *graph = sw_expectation_graph(project, file, &replay->expectations[i], faults);
        if (graph) sw_graph_free(graph);
        is_sound &= graph != NULL;
    }
    return is_sound;
}

static void rename_in_expectations(SwProject *project, SwDocument *replay, const char *name,
                                   const char *new_name)
{
    const SwData *old = sw_data_get(replay->data, "expect");
    if (!sw_data_is(old, SW_DATA_LIST)) return;
    SwData *renamed = sw_data_list();
    for (int i = 0; i < old->count; i++) {
        SwData *entry = sw_data_ref(sw_data_at(old, i));
        const char *formula = sw_data_as_text(sw_data_get(entry, "that"), "");
        if (sw_formula_uses(formula, name)) {
            char *text = sw_formula_rename(formula, name, new_name);
            sw_data_put(&entry, "that", sw_data_text(text));
            free(text);
        }
        sw_data_append(&renamed, entry);
    }
    if (sw_data_equal(old, renamed))
        sw_data_unref(renamed);
    else
        sw_edit_put(project, replay, SW_KEYS("expect"), renamed);
}

void sw_edit_rename_in_replays(SwProject *project, const char *name, const char *new_name)
{
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        SwDocument *replay =
            sw_file_kind(path) == SW_FILE_REPLAY ? sw_project_require(project, path, NULL) : NULL;
        if (!replay) continue;
        rename_in_expectations(project, replay, name, new_name);
        if (!sw_data_get_in(replay->data, SW_KEYS("saved", name))) continue;
        SwData *saved = sw_data_ref(sw_data_get(replay->data, "saved"));
        sw_data_rename(&saved, name, new_name);
        sw_edit_put(project, replay, SW_KEYS("saved"), saved);
    }
}
