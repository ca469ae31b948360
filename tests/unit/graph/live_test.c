/* Edits under a running world, and what a run gives back. */
#include "tests/unit/graph/game.h"

static Game *counting_game(void)
{
    Game *game = game_new((GameDef){
        NODES(TICK("add"), SET("add", "n", EXPR("n + by"), THEN("score")),
              SET("score", "score", EXPR("score + 1"), THEN("say")), LOG("say", EXPR("n"), ""),
              START("nap"), WAIT("nap", "0.5", THEN("late")), LOG("late", "'late'", "")),
        NUMBER("n", "0") NUMBER("by", "1"), "'variables': {'score': {}}"});
    assert_string_equal(game_run(game, 2), "1:1 2:2");
    return game;
}

static void assert_data(const SwData *data, const char *json)
{
    SwData *wanted = fixture_data(json);
    SwBuffer got = {0};
    sw_json_write_line(&got, data);
    if (!sw_data_equal(data, wanted)) fail_msg("got %s, want %s", got.bytes, json);
    sw_buffer_free(&got);
    sw_data_unref(wanted);
}

static void assert_variables(Game *game, SwObjectId behavior, const char *json)
{
    SwData *variables = sw_world_describe_variables(game->world, behavior);
    assert_data(variables, json);
    sw_data_unref(variables);
}

static void a_swap_keeps_variables_and_ends_waits(void **state)
{
    Game *game = counting_game();
    game_put(game, GAME_GRAPH, SW_KEYS("nodes", "say", "in", "value"), EXPR("-n"));
    assert_string_equal(game_run(game, 5), "3:-3 4:-4 5:-5 6:-6 7:-7");
    assert_true(sw_project_undo(game->project));
    assert_string_equal(game_run(game, 1), "8:8");
    game_free(game);
}

static void a_new_starting_value_reaches_what_the_run_left_alone(void **state)
{
    Game *game = counting_game();
    game_put(game, GAME_GRAPH, SW_KEYS("variables"), "{'by': {'value': 10}, 'n': {'value': 500}}");
    assert_string_equal(game_run(game, 1), "3:12");
    game_put(game, GAME_GRAPH, SW_KEYS("variables", "n"), "{'type': 'text', 'value': 'x'}");
    assert_string_equal(game_run(game, 1), "4:'x10'");
    game_free(game);
}

static void a_graph_with_a_fault_leaves_the_old_program_running(void **state)
{
    Game *game = counting_game();
    game_put(game, GAME_GRAPH, SW_KEYS("nodes", "say", "in", "value"), EXPR("n +"));
    assert_string_equal(game_run(game, 1), "3:3");
    game_put(game, SW_SETTINGS_PATH, SW_KEYS("variables"), "{'title': {'type': 'text'}}");
    assert_string_equal(game_run(game, 3), "4:4 5:5 6:'late' 6:6");
    assert_variables(game, SW_NO_OBJECT, "{'title': ''}");
    game_free(game);
}

static void a_stopped_behavior_runs_again_once_its_graph_is_mended(void **state)
{
    Game *game = game_new((GameDef){
        NODES(TICK("nap"), WAIT("nap", EXPR("1 / 0"), THEN("say")), LOG("say", "1", ""))});
    assert_string_equal(game_run(game, 2), "");
    game_put(game, GAME_GRAPH, SW_KEYS("nodes", "nap", "in"), NULL);
    assert_string_equal(game_run(game, 2), "4:1");
    game_free(game);
}

static void moving_a_node_disturbs_no_run(void **state)
{
    Game *game = counting_game();
    game_put(game, GAME_GRAPH, SW_KEYS("layout", "nap"), "[10, 20]");
    assert_string_equal(game_run(game, 4), "3:3 4:4 5:5 6:'late' 6:6");
    game_free(game);
}

static void an_edit_of_a_placement_sets_that_variable_alone(void **state)
{
    Game *game = counting_game();
    game_set(game, "brain", "variables", "{'by': 5}");
    assert_string_equal(game_run(game, 1), "3:7");
    game_set(game, "brain", "variables", "{'by': 5, 'n': 100}");
    assert_string_equal(game_run(game, 1), "4:105");
    game_set(game, "brain", "graph", "null");
    assert_string_equal(game_run(game, 1), "");
    assert_true(sw_project_undo(game->project));
    assert_string_equal(game_run(game, 1), "6:105");
    game_free(game);
}

static void project_variables_survive_a_change_of_the_settings(void **state)
{
    Game *game = counting_game();
    game_put(game, SW_SETTINGS_PATH, SW_KEYS("variables"), "{'new': {'value': 4}, 'score': {}}");
    game_run(game, 1);
    assert_variables(game, SW_NO_OBJECT, "{'new': 4, 'score': 3}");
    assert_variables(game, fixture_object(game->world, "Hero/Brain")->id, "{'n': 3, 'by': 1}");
    game_free(game);
}

static void a_layer_variable_follows_its_name(void **state)
{
    Game *game = game_new((GameDef){
        NODES(START("set"), SET("set", "on", "'B'", ""), TICK("say"), LOG("say", EXPR("on"), "")),
        "'on': {'type': 'layer'}", "'layers': ['A', 'B', 'C']"});
    game_run(game, 1);
    game_put(game, SW_SETTINGS_PATH, SW_KEYS("layers"), "['A', 'C', 'B']");
    assert_string_equal(game_run(game, 1), "2:'B'");
    game_free(game);
}

static void the_hash_covers_variables(void **state)
{
    Game *a = counting_game(), *b = counting_game();
    assert_int_equal(sw_world_hash(a->world), sw_world_hash(b->world));
    sw_behaviors_find_variable(b->world, fixture_object(b->world, "Hero")->id, "n").value->number++;
    assert_int_not_equal(sw_world_hash(a->world), sw_world_hash(b->world));
    game_free(b);
    game_free(a);
}

static void keeping_changes_writes_the_variables_that_changed(void **state)
{
    Game *game = game_new((GameDef){
        NODES(START("a"), SET("a", "n", "5", THEN("b")), SET("b", "who", EXPR("owner"), THEN("c")),
              SET("c", "lost", EXPR("1 / 0"), "")),
        NUMBER("n", "0") NUMBER("still", "1") NUMBER("lost", "2") "'who': {'type': 'object'}"});
    game_run(game, 1);
    SwWorld *world = game->world;
    game->world = NULL;
    sw_edit_begin(game->project, "Keep");
    sw_world_keep_changes(world);
    sw_edit_end(game->project);
    assert_data(sw_data_get(fixture_item(game->project, "brain")->keys, "variables"),
                "{'n': 5, 'who': {'ref': 'hero'}}");
    sw_world_free(world);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_swap_keeps_variables_and_ends_waits),
        cmocka_unit_test(a_new_starting_value_reaches_what_the_run_left_alone),
        cmocka_unit_test(a_graph_with_a_fault_leaves_the_old_program_running),
        cmocka_unit_test(a_stopped_behavior_runs_again_once_its_graph_is_mended),
        cmocka_unit_test(moving_a_node_disturbs_no_run),
        cmocka_unit_test(an_edit_of_a_placement_sets_that_variable_alone),
        cmocka_unit_test(project_variables_survive_a_change_of_the_settings),
        cmocka_unit_test(a_layer_variable_follows_its_name),
        cmocka_unit_test(the_hash_covers_variables),
        cmocka_unit_test(keeping_changes_writes_the_variables_that_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
