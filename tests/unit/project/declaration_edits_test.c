/* Edits of variables and messages, which reach into other files. */
#include "tests/unit/fixture.h"

#include "core/project/graphs.h"
#include "core/project/message_edits.h"
#include "core/project/state_edits.h"
#include "core/project/variable_edits.h"

#define IMP "imp.graph.json"
#define HERO "hero.graph.json"

static SwProject *open_game(void)
{
    SwFiles *files = fixture_files(
        "'variables': {'score': {}, 'mood': {}}, 'messages': {'hurt': {'amount': 'number', "
        "'twice': "
        "'number'}}",
        "{'id': 'a', 'type': 'behavior', 'graph': '" IMP "', 'variables': {'mood': 'sad'}},"
        "{'id': 'b', 'type': 'behavior', 'graph': '" IMP "', 'variables': {'mood': 'calm'}}");
    fixture_write(
        files, IMP,
        "{'variables': {'health': {}, 'mood': {'type': 'text', 'value': 'sad'}}, 'nodes': {"
        "'hear': {'type': 'on_message', 'in': {'message': 'hurt'}},"
        "'say': {'type': 'log', 'in': {'value': {'from': 'hear.amount'}}},"
        "'feel': {'type': 'log', 'in': {'value': {'expr': 'mood'}}},"
        "'win': {'type': 'set_variable', 'in': {'name': 'score', 'value': {'expr': 'health'}}}},"
        "'functions': {'heal': {'inputs': {'by': 'number'}, 'nodes': {'call': {'type': 'on_call'},"
        "'set': {'type': 'set_variable', 'in': {'name': 'health', 'value': {'expr': 'health + by + "
        "score'}}}}}}}");
    fixture_write(files, HERO,
                  "{'nodes': {'send': {'type': 'send', 'in': {'message': 'hurt', 'amount': 3, "
                  "'twice': {'expr': 'amount * 2 + mood * dt'}}},"
                  "'get': {'type': 'get_variable', 'in': {'name': 'health', 'object': {'ref': "
                  "'a'}}}}}");
    return fixture_open(files);
}

static SwDocument *file(SwProject *project, const char *path)
{
    return sw_project_document(project, path);
}

static void assert_json(const SwData *data, const char *json)
{
    SwData *wanted = json ? fixture_data(json) : NULL;
    SwBuffer got = {0};
    if (data) sw_json_write_line(&got, data);
    if (!sw_data_equal(data, wanted)) fail_msg("got %s, want %s", sw_buffer_text(&got), json);
    sw_buffer_free(&got);
    sw_data_unref(wanted);
}

#define assert_at(path, json, ...)                                                                 \
    assert_json(sw_data_get_in(file(project, path)->data, SW_KEYS(__VA_ARGS__)), json)

static void assert_sound_and_one_step(SwProject *project)
{
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    if (faults.count) fail_msg("%s", faults.entries[0].cause);
    assert_true(sw_project_undo(project));
    assert_false(sw_project_is_modified(project));
}

static void renaming_reaches_functions_and_other_graphs(void **state)
{
    SwProject *project = open_game();
    assert_true(sw_edit_rename_variable(project, file(project, IMP), "health", "life", NULL));
    assert_at(IMP, "{'name': 'life', 'value': {'expr': 'life + by + score'}}", "functions", "heal",
              "nodes", "set", "in");
    assert_at(HERO, "'life'", "nodes", "get", "in", "name");
    assert_sound_and_one_step(project);
    sw_project_free(project);
}

static void a_project_variable_is_renamed_wherever_nothing_hides_it(void **state)
{
    SwProject *project = open_game();
    SwDocument *settings = file(project, SW_SETTINGS_PATH);
    assert_true(sw_edit_rename_variable(project, settings, "mood", "luck", NULL));
    assert_at(HERO, "'amount * 2 + luck * dt'", "nodes", "send", "in", "twice", "expr");
    assert_at(IMP, "'mood'", "nodes", "feel", "in", "value", "expr");
    assert_sound_and_one_step(project);
    assert_true(sw_edit_rename_variable(project, settings, "score", "points", NULL));
    assert_at(IMP, "'points'", "nodes", "win", "in", "name");
    assert_sound_and_one_step(project);
    sw_project_free(project);
}

static void a_name_that_would_change_a_meaning_is_refused(void **state)
{
    static const char *const cases[][3] = {
        {IMP, "health", "by"},                 /* The function's input would hide it. */
        {IMP, "mood", "score"},                /* It would hide the project's. */
        {SW_SETTINGS_PATH, "score", "health"}, /* The graph's would hide it. */
        {SW_SETTINGS_PATH, "score", "dt"},
        {SW_SETTINGS_PATH, "mood", "amount"},
    };
    SwProject *project = open_game();
    SwError err;
    for (int i = 0; i < SW_COUNT(cases); i++) {
        assert_false(sw_edit_rename_variable(project, file(project, cases[i][0]), cases[i][1],
                                             cases[i][2], &err));
        assert_contains(err.cause, "means something else");
    }
    assert_false(sw_edit_rename_field(project, "hurt", "amount", "mood", &err));
    assert_contains(err.cause, "means something else");
    assert_null(sw_project_undo_name(project));
    sw_project_free(project);
}

static void new_choices_drop_only_the_values_that_they_leave_out(void **state)
{
    SwProject *project = open_game();
    SwDocument *imp = file(project, IMP);
    assert_false(
        sw_edit_set_variable_choices(project, imp, "mood", fixture_data("['a', 'a']"), NULL));
    assert_false(sw_edit_set_variable_choices(project, imp, "health", fixture_data("['a']"), NULL));
    assert_true(sw_edit_set_variable_choices(project, imp, "mood", fixture_data("['calm']"), NULL));
    assert_at(IMP, "{'type': 'text', 'choices': ['calm']}", "variables", "mood");
    assert_json(sw_data_get(fixture_item(project, "a")->keys, "variables"), NULL);
    assert_json(sw_data_get(fixture_item(project, "b")->keys, "variables"), "{'mood': 'calm'}");
    assert_sound_and_one_step(project);
    sw_project_free(project);
}

static void overrides_and_the_starting_values_of_spawn_follow(void **state)
{
    SwFiles *files = fixture_files("", "{'id': 'a', 'asset': 'imp.prefab.json', 'overrides': "
                                       "{'mind': {'variables': {'speed': 2}}}}");
    fixture_write(files, "imp.prefab.json",
                  "{'children': [{'id': 'mind', 'type': 'behavior', 'graph': '" IMP "'}]}");
    fixture_write(files, IMP, "{'variables': {'speed': {}}}");
    fixture_write(
        files, HERO,
        "{'nodes': {'make': {'type': 'spawn', 'in': {'asset': 'imp.prefab.json', 'speed': 3, "
        "'y': {'expr': 'speed'}}}}}");
    SwProject *project = fixture_open(files);
    assert_true(sw_edit_rename_variable(project, file(project, IMP), "speed", "pace", NULL));
    assert_at(HERO, "{'asset': 'imp.prefab.json', 'pace': 3, 'y': {'expr': 'pace'}}", "nodes",
              "make", "in");
    assert_json(sw_item_find_override(fixture_item(project, "a"), "mind")->keys,
                "{'variables': {'pace': 2}}");
    assert_sound_and_one_step(project);
    sw_edit_retype_variable(project, file(project, IMP), "speed", SW_TYPE_TEXT, SW_TYPE_NONE);
    assert_at(HERO, NULL, "nodes", "make", "in", "speed");
    sw_project_free(project);
}

static void variables_are_reordered_and_marked_as_saved(void **state)
{
    SwProject *project = open_game();
    SwDocument *settings = file(project, SW_SETTINGS_PATH);
    assert_true(sw_edit_add_variable(project, settings, "lives", SW_TYPE_NUMBER, NULL));
    sw_edit_move_variable(project, settings, "score", 2);
    sw_edit_move_variable(project, settings, "lives", 0);
    sw_edit_set_variable_saved(project, "score", true);
    const SwVariable *items = sw_project_settings(project)->variables.items;
    assert_string_equal(items[0].prop.key, "lives");
    assert_string_equal(items[1].prop.key, "mood");
    assert_true(items[2].saved);
    sw_project_free(project);
}

static void the_nodes_of_a_message_follow_its_edits(void **state)
{
    SwProject *project = open_game();
    assert_true(sw_edit_rename_message(project, "hurt", "hit", NULL));
    assert_at(IMP, "'hit'", "nodes", "hear", "in", "message");
    assert_sound_and_one_step(project);
    assert_true(sw_edit_rename_field(project, "hurt", "amount", "damage", NULL));
    assert_at(HERO, "{'message': 'hurt', 'damage': 3, 'twice': {'expr': 'damage * 2 + mood * dt'}}",
              "nodes", "send", "in");
    assert_at(IMP, "'hear.damage'", "nodes", "say", "in", "value", "from");
    assert_sound_and_one_step(project);
    assert_true(sw_edit_retype_field(project, "hurt", "amount", SW_TYPE_LIST, SW_TYPE_TEXT, NULL));
    assert_at(HERO, NULL, "nodes", "send", "in", "amount");
    assert_true(sw_edit_remove_field(project, "hurt", "amount", NULL));
    assert_true(sw_edit_remove_field(project, "hurt", "twice", NULL));
    assert_at(IMP, NULL, "nodes", "say", "in", "value");
    assert_at(HERO, "{'message': 'hurt'}", "nodes", "send", "in");
    assert_at(SW_SETTINGS_PATH, "{'hurt': {}}", "messages");
    assert_true(sw_edit_remove_message(project, "hurt", NULL));
    assert_at(SW_SETTINGS_PATH, NULL, "messages");
    sw_project_free(project);
}

static void a_message_takes_fields_up_to_the_limit(void **state)
{
    SwProject *project = open_game();
    assert_false(sw_edit_add_message(project, "hurt", NULL));
    assert_true(sw_edit_add_message(project, "big", NULL));
    for (int i = 0; i <= SW_MAX_MESSAGE_FIELDS; i++) {
        char name[16];
        snprintf(name, sizeof name, "f%d", i);
        assert_int_equal(sw_edit_add_field(project, "big", name, SW_TYPE_BOOL, NULL),
                         i < SW_MAX_MESSAGE_FIELDS);
    }
    sw_project_free(project);
}

static void fields_are_saved_in_their_shortest_spelling(void **state)
{
    SwData *given = fixture_data("{'messages': {'a': {'n': {'type': 'bool'}, 'l': {'of': 'text', "
                                 "'type': 'list'}}, 'b': {}}}");
    SwData *saved = sw_settings_canonical(given);
    assert_json(saved,
                "{'messages': {'a': {'n': 'bool', 'l': {'type': 'list', 'of': 'text'}}, 'b': {}}}");
    sw_data_unref(saved);
    sw_data_unref(given);
}

static SwProject *open_game_with_states(void)
{
    SwFiles *files = fixture_files("", "{'id': 'a', 'type': 'behavior', 'graph': '" IMP
                                       "', 'variables': {'state': 'run'}}");
    fixture_write(files, "imp.prefab.json", "{'type': 'behavior', 'graph': '" IMP "'}");
    fixture_write(
        files, IMP,
        "{'variables': {'word': {'type': 'text'}}, 'nodes': {"
        "'idle': {'type': 'on_state', 'in': {'state': 'idle', 'at_start': true}},"
        "'idle2': {'type': 'on_state', 'in': {'state': 'idle'}},"
        "'run': {'type': 'on_state', 'in': {'state': 'run'}},"
        "'go': {'type': 'set_state', 'in': {'state': 'run'}},"
        "'pick': {'type': 'set_state', 'in': {'state': {'expr': "
        "'word == \\\"run\\\" or \\\"run\\\" != state ? \\\"run\\\" : \\\"idle\\\"'}}},"
        "'say': {'type': 'log', 'in': {'value': 'run'}},"
        "'was': {'type': 'equals', 'in': {'a': {'from': 'idle.previous'}, 'b': 'run'}},"
        "'which': {'type': 'switch', 'in': {'value': {'expr': 'state'}, 'cases': ['run']},"
        "'next': {'run': 'say'}}}}");
    fixture_write(
        files, HERO,
        "{'nodes': {'idle': {'type': 'on_state', 'in': {'state': 'idle', 'at_start': "
        "true}}, 'rest': {'type': 'set_state', 'in': {'state': 'idle'}},"
        "'scare': {'type': 'set_state', 'in': {'state': 'run', 'object': {'ref': 'a'}}},"
        "'make': {'type': 'spawn', 'in': {'asset': 'imp.prefab.json', 'state': 'run'}}}}");
    return fixture_open(files);
}

static void the_uses_of_a_state_follow_its_name(void **state)
{
    SwProject *project = open_game_with_states();
    sw_edit_rename_state(project, file(project, IMP), "run", "flee");
    assert_at(IMP, "'flee'", "nodes", "go", "in", "state");
    assert_at(IMP, "'word == \\\"run\\\" or \\\"flee\\\" != state ? \\\"flee\\\" : \\\"idle\\\"'",
              "nodes", "pick", "in", "state", "expr");
    assert_at(IMP, "'run'", "nodes", "say", "in", "value");
    assert_at(IMP, "'flee'", "nodes", "was", "in", "b");
    assert_at(IMP, "{'flee': 'say'}", "nodes", "which", "next");
    assert_at(HERO, "'flee'", "nodes", "scare", "in", "state");
    assert_at(HERO, "'flee'", "nodes", "make", "in", "state");
    assert_sound_and_one_step(project);
    sw_edit_rename_state(project, file(project, IMP), "idle", "say \"hi\"");
    assert_at(HERO, "'idle'", "nodes", "rest", "in", "state");
    assert_sound_and_one_step(project);
    sw_project_free(project);
}

static void only_a_free_name_on_its_only_node_renames_a_state(void **state)
{
    SwProject *project = open_game_with_states();
    SwGraph *graph = sw_project_graph(project, file(project, IMP));
    const SwGraphNode *run = &graph->nodes[sw_graph_find_node(graph, "run")];
    assert_true(sw_input_renames_state(run, 0, "flee"));
    assert_false(sw_input_renames_state(run, 0, "idle"));
    assert_false(sw_input_renames_state(run, 0, ""));
    assert_false(sw_input_renames_state(&graph->nodes[0], 0, "flee"));
    sw_graph_free(graph);
    sw_project_free(project);
}

static void graphs_are_summed_up_again_only_when_a_declaration_changes(void **state)
{
    SwProject *project = open_game();
    SwData *first = sw_project_remote_summary(project);
    assert_true(sw_edit_rename_message(project, "hurt", "hit", NULL));
    SwData *same = sw_project_remote_summary(project);
    assert_ptr_equal(first, same);
    assert_true(sw_edit_add_variable(project, file(project, HERO), "keys", SW_TYPE_BOOL, NULL));
    SwData *wider = sw_project_remote_summary(project);
    assert_json(sw_data_get_in(wider, SW_KEYS("variables", "keys")), "{'type': 'bool'}");
    assert_true(sw_project_undo(project));
    SwData *back = sw_project_remote_summary(project);
    assert_true(sw_data_equal(back, first));
    SwData *all[] = {first, same, wider, back};
    for (int i = 0; i < SW_COUNT(all); i++) sw_data_unref(all[i]);
    sw_project_free(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(renaming_reaches_functions_and_other_graphs),
        cmocka_unit_test(a_project_variable_is_renamed_wherever_nothing_hides_it),
        cmocka_unit_test(a_name_that_would_change_a_meaning_is_refused),
        cmocka_unit_test(new_choices_drop_only_the_values_that_they_leave_out),
        cmocka_unit_test(overrides_and_the_starting_values_of_spawn_follow),
        cmocka_unit_test(the_uses_of_a_state_follow_its_name),
        cmocka_unit_test(only_a_free_name_on_its_only_node_renames_a_state),
        cmocka_unit_test(graphs_are_summed_up_again_only_when_a_declaration_changes),
        cmocka_unit_test(variables_are_reordered_and_marked_as_saved),
        cmocka_unit_test(the_nodes_of_a_message_follow_its_edits),
        cmocka_unit_test(a_message_takes_fields_up_to_the_limit),
        cmocka_unit_test(fields_are_saved_in_their_shortest_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
