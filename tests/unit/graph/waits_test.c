#include "tests/unit/graph/game.h"

#include "core/graph/vm.h"

static void a_wait_ends_in_the_first_step_after_its_time(void **state)
{
    assert_says(9, "1:'none' 4:'odd' 6:'half'",
                NODES(START("half"), WAIT("half", "0.5", THEN("a")), LOG("a", "'half'", ""),
                      NODE("two", "on_start", "", THEN("odd")), WAIT("odd", "0.21", THEN("b")),
                      LOG("b", "'odd'", ""), NODE("three", "on_start", "", THEN("none")),
                      WAIT("none", "0", THEN("c")), LOG("c", "'none'", "")));
}

static void a_loop_that_waits_turns_once_a_step(void **state)
{
    assert_says(3, "1:0 2:1 3:2",
                NODES(START("loop"), NODE("loop", "while", "'condition': true", "'body': 'nap'"),
                      WAIT("nap", "0", THEN("say")), LOG("say", FROM("loop.index"), "")));
}

static Game *poked_game(const char *if_busy)
{
    char *nodes = sw_format(
        NODES(NODE("poked", "on_poke", "'if_busy': '%s'", THEN("loop")),
              NODE("loop", "for", "'first': 1, 'last': 2", "'body': 'nap'"),
              WAIT("nap", "0.2", THEN("say")),
              NODE("both", "expression",
                   "'text': 'w + i', 'w': " FROM("poked.word") ", 'i': " FROM("loop.index"), ""),
              LOG("say", FROM("both.value"), "")),
        if_busy);
    Game *game = game_new((GameDef){nodes});
    free(nodes);
    game_run(game, 1);
    game_poke(game, "a");
    game_run(game, 1);
    game_poke(game, "b");
    return game;
}

static void each_run_keeps_its_own_outputs_and_counters(void **state)
{
    Game *game = poked_game("parallel");
    assert_string_equal(game_run(game, 9), "3:'a1' 4:'b1' 5:'a2' 6:'b2'");
    game_free(game);
}

static void a_busy_event_may_ignore_or_restart(void **state)
{
    Game *ignoring = poked_game("ignore"), *restarting = poked_game("restart");
    assert_string_equal(game_run(ignoring, 9), "3:'a1' 5:'a2'");
    assert_string_equal(game_run(restarting, 9), "4:'b1' 6:'b2'");
    game_poke(ignoring, "c");
    assert_string_equal(game_run(ignoring, 2), "13:'c1'");
    game_free(restarting);
    game_free(ignoring);
}

static void a_release_that_leads_nowhere_restarts_nothing(void **state)
{
    Game *game =
        game_new((GameDef){NODES(NODE("key", "on_action", "'action': 'jump', 'if_busy': 'restart'",
                                      "'pressed': 'nap'"),
                                 WAIT("nap", "0.3", THEN("say")), LOG("say", "1", "")),
                           .settings = "'actions': {'jump': []}"});
    sw_world_set_action(game->world, 0, 1);
    game_run(game, 1);
    sw_world_set_action(game->world, 0, 0);
    assert_string_equal(game_run(game, 5), "4:1");
    game_free(game);
}

/* The start's run never passes the event, so it reads what that last gave. */
static void where_flows_merge_a_run_prefers_its_own_outputs(void **state)
{
    Game *game = game_new((GameDef){NODES(
        START("long"), WAIT("long", "0.2", THEN("nap")), NODE("poked", "on_poke", "", THEN("nap")),
        WAIT("nap", "0.2", THEN("say")), LOG("say", FROM("poked.word"), ""))});
    game_run(game, 1);
    game_poke(game, "a");
    game_poke(game, "b");
    assert_string_equal(game_run(game, 2), "3:'a' 3:'b'");
    game_poke(game, "c");
    assert_string_equal(game_run(game, 2), "5:'c' 5:'c'");
    game_free(game);
}

static void runs_go_on_in_the_order_in_which_they_began(void **state)
{
    assert_says(4, "4:'first' 4:'second'",
                NODES(START("a"), WAIT("a", "0.1", THEN("b")), WAIT("b", "0.2", THEN("first")),
                      LOG("first", "'first'", ""), NODE("later", "on_start", "", THEN("c")),
                      WAIT("c", "0.3", THEN("second")), LOG("second", "'second'", "")));
}

static void waits_freeze_while_the_behavior_is_disabled(void **state)
{
    Game *game = game_new(
        (GameDef){NODES(START("nap"), WAIT("nap", "0.3", THEN("say")), LOG("say", "1", ""))});
    game_run(game, 2);
    game_set(game, "hero", "enabled", "false");
    assert_string_equal(game_run(game, 10), "");
    game_set(game, "hero", "enabled", "true");
    assert_string_equal(game_run(game, 10), "14:1");
    game_free(game);
}

static void at_most_a_thousand_runs_wait(void **state)
{
    Game *game = game_new((GameDef){NODES(TICK("nap"), WAIT("nap", "1000", ""))});
    game_run(game, SW_MAX_WAITS);
    assert_int_equal(sw_world_fault_count(game->world), 0);
    game_run(game, 2);
    assert_int_equal(sw_world_fault_count(game->world), 1);
    assert_string_equal(game->fault.subject, "nap");
    assert_contains(game->fault.cause, "limit of 1000 runs");
    game_free(game);
}

static void a_time_that_is_no_number_is_a_fault(void **state)
{
    Game *game = game_new((GameDef){NODES(START("nap"), WAIT("nap", EXPR("0 / 0"), ""))});
    game_run(game, 1);
    assert_contains(game->fault.cause, "node \"nap\": \"seconds\": expected a finite number");
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wait_ends_in_the_first_step_after_its_time),
        cmocka_unit_test(a_loop_that_waits_turns_once_a_step),
        cmocka_unit_test(each_run_keeps_its_own_outputs_and_counters),
        cmocka_unit_test(a_busy_event_may_ignore_or_restart),
        cmocka_unit_test(a_release_that_leads_nowhere_restarts_nothing),
        cmocka_unit_test(where_flows_merge_a_run_prefers_its_own_outputs),
        cmocka_unit_test(runs_go_on_in_the_order_in_which_they_began),
        cmocka_unit_test(waits_freeze_while_the_behavior_is_disabled),
        cmocka_unit_test(at_most_a_thousand_runs_wait),
        cmocka_unit_test(a_time_that_is_no_number_is_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
