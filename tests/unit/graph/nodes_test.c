#include "tests/unit/graph/game.h"

static void all_start_before_any_updates_in_tree_order(void **state)
{
    assert_says(
        2, "1:-1 1:-2 1:-3 1:1 1:2 1:3 2:1 2:2 2:3",
        NODES(TICK("a"), LOG("a", EXPR("owner.x"), ""), START("b"), LOG("b", EXPR("-owner.x"), "")),
        .objects = "{'x': 2, 'children': [{'x': 1, 'children': [" BRAIN "]}, " BRAIN "]},"
                   "{'x': 3, 'type': 'behavior', 'graph': '" GAME_GRAPH "'}");
}

static void a_disabled_behavior_starts_when_it_is_enabled(void **state)
{
    Game *game = game_new((GameDef){NODES(START("say"), LOG("say", EXPR("time"), ""))});
    game_set(game, "brain", "enabled", "false");
    assert_string_equal(game_run(game, 2), "");
    game_set(game, "brain", "enabled", "true");
    assert_string_equal(game_run(game, 2), "3:0.2");
    game_free(game);
}

static void an_action_fires_each_way_and_a_tap_fires_both(void **state)
{
    Game *game = game_new((GameDef){
        NODES(NODE("jump", "on_action", "'action': 'jump'", "'pressed': 'down', 'released': 'up'"),
              NODE("held", "action", "'action': 'jump'", ""), LOG("down", FROM("held.value"), ""),
              LOG("up", FROM("held.down"), "")),
        .settings = "'actions': {'left': [], 'jump': []}"});
    sw_world_set_action(game->world, 0, 1);
    assert_string_equal(game_run(game, 1), "");
    sw_world_set_action(game->world, 1, 0.5);
    assert_string_equal(game_run(game, 2), "2:0.5");
    sw_world_set_action(game->world, 1, 0);
    sw_world_set_action(game->world, 1, 1);
    assert_string_equal(game_run(game, 1), "4:true 4:1");
    sw_world_set_action(game->world, 1, 0);
    assert_string_equal(game_run(game, 1), "5:false");
    sw_world_set_action(game->world, 1, 1);
    sw_world_set_action(game->world, 1, 0);
    assert_string_equal(game_run(game, 2), "6:0 6:false");
    game_free(game);
}

static void log_takes_anything(void **state)
{
    assert_says(1, "1:'' 1:[1, 2] 1:null 1:true",
                NODES(START("a"), NODE("a", "log", "", THEN("b")), LOG("b", "[1, 2]", THEN("c")),
                      LOG("c", "null", THEN("d")), LOG("d", "true", "")));
}

static void placements_have_their_own_variables_and_share_the_projects(void **state)
{
    assert_says(1, "1:1 1:15",
                NODES(START("set"), SET("set", "score", EXPR("score * 10 + own"), THEN("say")),
                      LOG("say", EXPR("score"), "")),
                NUMBER("own", "1"), "'variables': {'score': {}, 'own': {'value': 9}}",
                BRAIN ", {'type': 'behavior', 'graph': '" GAME_GRAPH "', 'variables': {'own': 5}}");
}

static Game *setting_game(const char *name, const char *value)
{
    char *nodes =
        sw_format(NODES(START("if"),
                        NODE("if", "branch", "'condition': " EXPR("owner.x == 1"),
                             "'true': 'set', 'false': 'say'"),
                        NODE("set", "set_variable",
                             "'object': {'ref': 'imp'}, 'name': '%s', 'value': %s", THEN("say")),
                        LOG("say", EXPR("word + n + tint"), "")),
                  name, value);
    Game *game = game_new((GameDef){
        nodes,
        NUMBER("n", "0") "'word': {'type': 'text'}, 'tint': {'type': 'color', 'value': '#000'}",
        .objects = "{'x': 1, 'children': [" BRAIN
                   "]}, {'id': 'imp', 'children': [{'type': 'behavior'}, " BRAIN "]}"});
    free(nodes);
    return game;
}

static void a_variable_is_counted_up_and_down(void **state)
{
    assert_says(2, "1:6 1:-7 2:7 2:-17",
                NODES(TICK("up"), NODE("up", "add_to_variable", "'name': 'own'", THEN("down")),
                      NODE("down", "add_to_variable", "'name': 'all', 'amount': -10", THEN("a")),
                      LOG("a", FROM("up.value"), THEN("b")), LOG("b", EXPR("all"), "")),
                .variables = NUMBER("own", "5"),
                .settings = "'variables': {" NUMBER("all", "3") "}");
}

static void a_variable_of_another_object_can_be_set(void **state)
{
    static const char *const cases[][3] = {
        {"n", EXPR("2 + 3"), "1:'0#000000' 1:'5#000000'"},
        {"word", EXPR("7"), "1:'0#000000' 1:'70#000000'"},
        {"tint", "'#fff'", "1:'0#000000' 1:'0#ffffff'"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        Game *game = setting_game(cases[i][0], cases[i][1]);
        assert_string_equal(game_run(game, 1), cases[i][2]);
        game_free(game);
    }
}

static void text_in_a_formula_becomes_what_the_port_takes(void **state)
{
    assert_says(1, "1:'dot.png#00ff00' 1:'odd' 1:null",
                NODES(START("paint"),
                      NODE("paint", "paint",
                           "'picture': " EXPR("`dot.png`") ", 'side': " EXPR(
                               "`odd`") ", 'color': " EXPR("dt > 1 ? `#f00` : `#0f0`"),
                           THEN("a")),
                      NODE("both", "expression",
                           "'text': '`` + p + c', 'p': " FROM("paint.picture") ", 'c': " FROM(
                               "paint.color"),
                           ""),
                      NODE("side", "expression",
                           "'text': 's == `odd` ? s : `even`', 's': " FROM("paint.side"), ""),
                      LOG("a", FROM("both.value"), THEN("b")),
                      LOG("b", FROM("side.value"), THEN("c")), LOG("c", FROM("paint.parent"), "")));
}

static bool is_channel_two(void *user, const SwValue *inputs) { return inputs[0].number == 2; }

static void a_system_picks_among_the_event_nodes_of_one_owner(void **state)
{
    Game *game = game_new((GameDef){
        NODES(NODE("one", "on_poke", "'channel': 1", THEN("a")), LOG("a", "1", ""),
              NODE("two", "on_poke", "'channel': 2", THEN("b")), LOG("b", EXPR("owner"), "")),
        .objects = "{'name': 'A', 'children': [" BRAIN ", {'name': 'B', 'children': [" BRAIN
                   "]}, " BRAIN "]}, {'name': 'Rock'}"});
    SwWorld *world = game->world;
    SwObjectId a = fixture_object(world, "A")->id;
    game_run(game, 1);
    assert_true(sw_behaviors_any_listen(world, &game_on_poke));
    assert_false(sw_behaviors_any_listen(world, sw_catalog_find(sw_catalog(), "on_update")));
    assert_true(sw_behaviors_listen(world, a, &game_on_poke));
    assert_false(sw_behaviors_listen(world, fixture_object(world, "Rock")->id, &game_on_poke));
    sw_behaviors_fire(world, a, &(SwEvent){&game_on_poke, (SwValue[2]){{0}}, 0, is_channel_two});
    assert_string_equal(game_run(game, 0), "1:'A' 1:'A'");
    sw_object_destroy(world, sw_world_object(world, a));
    assert_false(sw_behaviors_listen(world, a, &game_on_poke));
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_start_before_any_updates_in_tree_order),
        cmocka_unit_test(a_disabled_behavior_starts_when_it_is_enabled),
        cmocka_unit_test(an_action_fires_each_way_and_a_tap_fires_both),
        cmocka_unit_test(log_takes_anything),
        cmocka_unit_test(placements_have_their_own_variables_and_share_the_projects),
        cmocka_unit_test(a_variable_is_counted_up_and_down),
        cmocka_unit_test(a_variable_of_another_object_can_be_set),
        cmocka_unit_test(text_in_a_formula_becomes_what_the_port_takes),
        cmocka_unit_test(a_system_picks_among_the_event_nodes_of_one_owner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
