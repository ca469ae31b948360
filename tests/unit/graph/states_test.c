/* Behaviors that go from state to state. */
#include "tests/unit/graph/game.h"

#define STATE(name, next) NODE(name, "on_state", "'state': '" name "'", next)
#define FIRST(name, next) NODE(name, "on_state", "'state': '" name "', 'at_start': true", next)
#define GO(id, name, next) NODE(id, "set_state", "'state': '" name "'", next)
/* A poke's word is the state to go to. */
#define STEERED                                                                                    \
    NODE("poked", "on_poke", "", THEN("steer"))                                                    \
    NODE("steer", "set_state", "'state': " FROM("poked.word"), "")

static const char *state_of(Game *game)
{
    return sw_behaviors_state(game->world, fixture_object(game->world, "Hero/Brain")->id);
}

static void a_state_is_entered_updated_and_left(void **state)
{
    Game *game = game_new(
        (GameDef){NODES(STEERED, START("hello") LOG("hello", "'start'", ""),
                        FIRST("idle", "'enter': 'in', 'update': 'time', 'exit': 'out'"),
                        LOG("in", EXPR("`in ` + state"), ""), LOG("time", FROM("idle.seconds"), ""),
                        LOG("out", FROM("idle.next"), ""), STATE("run", "'enter': 'from'"),
                        LOG("from", FROM("run.previous"), ""))});
    assert_string_equal(game_run(game, 2), "1:'start' 1:'in idle' 1:0 2:0.1");
    game_poke(game, "idle");
    assert_string_equal(game_run(game, 0), "");
    game_poke(game, "run");
    assert_string_equal(game_run(game, 1), "2:'run' 2:'idle'");
    assert_string_equal(state_of(game), "run");
    game_poke(game, "fly");
    assert_contains(game->fault.cause, "there is no state \"fly\"");
    game_free(game);
}

static void leaving_ends_the_waits_that_the_state_began(void **state)
{
    assert_says(9, "1:'goes on' 3:'exit may wait' 4:'others too'",
                NODES(FIRST("a", "'enter': 'nap', 'update': 'go', 'exit': 'bye'"),
                      WAIT("nap", "0.2", THEN("never")) LOG("never", "'never'", ""),
                      GO("go", "b", THEN("on")), LOG("on", "'goes on'", THEN("nap")),
                      WAIT("bye", "0.2", THEN("late")) LOG("late", "'exit may wait'", ""),
                      START("own") WAIT("own", "0.3", THEN("too")), LOG("too", "'others too'", ""),
                      STATE("b", "")));
}

static void a_change_in_enter_moves_on_and_one_in_exit_redirects(void **state)
{
    assert_says(2, "1:'a' 1:'c' 2:'c'",
                NODES(FIRST("a", "'enter': 'to_b', 'update': 'say', 'exit': 'to_c'"),
                      GO("to_b", "b", ""), GO("to_c", "c", THEN("say")),
                      STATE("b", "'enter': 'say'"), STATE("c", "'update': 'say'"),
                      LOG("say", EXPR("state"), "")));
}

static void ping_pong_ends_in_a_fault(void **state)
{
    Game *game = game_new((GameDef){NODES(FIRST("a", "'enter': 'to_b'"), GO("to_b", "b", ""),
                                          STATE("b", "'enter': 'to_a'"), GO("to_a", "a", ""))});
    game_run(game, 2);
    assert_contains(game->fault.cause, "the change to the state \"a\" does not come to an end");
    assert_int_equal(sw_world_fault_count(game->world), 1);
    game_free(game);
}

static void others_read_and_set_it_and_a_placement_may_begin_elsewhere(void **state)
{
    assert_says(
        1, "1:'b' 1:'imp enters' 1:'c'",
        NODES(FIRST("a", "'update': 'before'"), STATE("b", ""), STATE("c", "'enter': 'in'"),
              LOG("in", EXPR("owner.name + ` enters`"), ""),
              NODE("get", "get_variable", "'name': 'state', 'object': {'ref': 'imp'}", ""),
              LOG("before", FROM("get.value"), THEN("go")),
              NODE("go", "set_state", "'state': 'c', 'object': {'ref': 'imp'}", THEN("after")),
              LOG("after", FROM("get.value"), "")),
        .objects =
            "{'children': [" BRAIN "]}, {'id': 'imp', 'name': 'imp', 'children': ["
            "{'type': 'behavior', 'graph': '" GAME_GRAPH "', 'variables': {'state': 'b'}}]}");
}

static void the_state_is_hashed_and_survives_an_edit_unless_it_is_gone(void **state)
{
    Game *game =
        game_new((GameDef){NODES(STEERED, FIRST("a", "'enter': 'say'"),
                                 STATE("b", "'enter': 'say'"), LOG("say", EXPR("state"), ""))});
    assert_string_equal(game_run(game, 1), "1:'a'");
    uint64_t hash = sw_world_hash(game->world);
    game_poke(game, "b");
    assert_true(sw_world_hash(game->world) != hash);
    game_put(game, GAME_GRAPH, SW_KEYS("nodes", "say", "in", "value"), EXPR("state + 2"));
    assert_string_equal(game_run(game, 1), "1:'b'");
    assert_string_equal(state_of(game), "b");
    game_put(game, GAME_GRAPH, SW_KEYS("nodes", "b"), NULL);
    assert_string_equal(game_run(game, 1), "3:'a2'");
    game_free(game);
}

static void time_in_a_state_stands_still_while_its_behavior_is_disabled(void **state)
{
    Game *game = game_new(
        (GameDef){NODES(FIRST("a", "'update': 'say'"), LOG("say", FROM("a.seconds"), ""))});
    assert_string_equal(game_run(game, 1), "1:0");
    game_set(game, "brain", "enabled", "false");
    assert_string_equal(game_run(game, 3), "");
    game_set(game, "brain", "enabled", "true");
    assert_string_equal(game_run(game, 1), "5:0.1");
    game_free(game);
}

static void mistakes_with_states_show_before_the_game_runs(void **state)
{
    static const char *const cases[][3] = {
        {FIRST("a", "") GO("go", "z", ""), NULL, "\"z\" is not one of a"},
        {GO("go", "z", ""), NULL, "there is no state \"z\""},
        {FIRST("a", "") FIRST("b", ""), NULL, "begins in \"a\" already"},
        {STATE("a", ""), NULL, "begins in no state"},
        {NODE("a", "on_state", "", ""), NULL, "name the state"},
        {FIRST("a", ""), NUMBER("state", "0"), "give its variable of that name another"},
        {FIRST("a", "") SET("set", "state", "'a'", ""), NULL, "changed with Set state"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwGraph *graph = game_graph((GameDef){cases[i][0], cases[i][1]});
        assert_int_equal(graph->faults.count, 1);
        assert_contains(graph->faults.entries[0].cause, cases[i][2]);
        sw_graph_free(graph);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_state_is_entered_updated_and_left),
        cmocka_unit_test(leaving_ends_the_waits_that_the_state_began),
        cmocka_unit_test(a_change_in_enter_moves_on_and_one_in_exit_redirects),
        cmocka_unit_test(ping_pong_ends_in_a_fault),
        cmocka_unit_test(others_read_and_set_it_and_a_placement_may_begin_elsewhere),
        cmocka_unit_test(the_state_is_hashed_and_survives_an_edit_unless_it_is_gone),
        cmocka_unit_test(time_in_a_state_stands_still_while_its_behavior_is_disabled),
        cmocka_unit_test(mistakes_with_states_show_before_the_game_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
