#include "tests/unit/graph/game.h"

#include "core/graph/vm.h"

static void for_counts_inclusively_and_then_goes_on(void **state)
{
    const char *nodes = NODES(
        START("loop"),
        NODE("loop", "for", "'first': 1, 'last': " EXPR("n"), "'body': 'shrink', 'done': 'end'"),
        SET("shrink", "n", "0", THEN("say")), LOG("say", FROM("loop.index"), ""),
        LOG("end", FROM("loop.index"), ""));
    assert_says(1, "1:1 1:2 1:3 1:3", nodes, NUMBER("n", "3"));
    assert_says(1, "1:0", nodes, NUMBER("n", "0"));
}

static void while_asks_before_each_turn(void **state)
{
    assert_says(1, "1:0 1:1 1:2 1:'done'",
                NODES(START("loop"),
                      NODE("loop", "while", "'condition': " FROM("more.value"),
                           "'body': 'say', 'done': 'end'"),
                      NODE("more", "expression", "'text': 'i < 3', 'i': " FROM("loop.index"), ""),
                      LOG("say", FROM("loop.index"), ""), LOG("end", "'done'", "")));
}

static void loops_nest_and_share_nodes_with_other_flows(void **state)
{
    assert_says(
        1, "1:11 1:12 1:22 1:22",
        NODES(START("outer"),
              NODE("outer", "for", "'first': 1, 'last': 2", "'body': 'inner', 'done': 'say'"),
              NODE("inner", "for", "'last': 2, 'first': " FROM("outer.index"), "'body': 'say'"),
              NODE("both", "expression",
                   "'text': 'a * 10 + b', 'a': " FROM("outer.index") ", 'b': " FROM("inner.index"),
                   ""),
              LOG("say", FROM("both.value"), "")));
}

static void a_flow_may_lead_back(void **state)
{
    assert_says(
        1, "1:4",
        NODES(START("add"), SET("add", "n", EXPR("n + 1"), THEN("if")),
              NODE("if", "branch", "'condition': " EXPR("n < 4"), "'true': 'add', 'false': 'say'"),
              LOG("say", EXPR("n"), "")),
        NUMBER("n", "0"));
    assert_says(
        1, "1:3",
        NODES(START("loop"),
              NODE("loop", "while", "'condition': " EXPR("n < 3"), "'body': 'add', 'done': 'say'"),
              SET("add", "n", EXPR("n + 1"), THEN("loop")), LOG("say", EXPR("n"), "")),
        NUMBER("n", "0"));
}

static void a_call_chooses_its_exit_and_keeps_its_outputs(void **state)
{
    assert_says(
        4, "1:'' 2:'odd' 2:'n1' 3:'n2' 4:'odd' 4:'n3'",
        NODES(TICK("if"),
              NODE("if", "branch", "'condition': " EXPR("time > 0"),
                   "'true': 'echo', 'false': 'say'"),
              NODE("echo", "echo", "'word': " EXPR("`n` + number") ", 'number': " FROM("up.value"),
                   "'odd': 'odd', 'even': 'say'"),
              NODE("up", "expression", "'text': 'n + 1', 'n': " FROM("echo.number"), ""),
              LOG("odd", "'odd'", THEN("say")), LOG("say", FROM("echo.word"), "")));
}

static void kept_outputs_belong_to_one_placement(void **state)
{
    assert_says(2, "1:1 1:2 2:1 2:2",
                NODES(START("echo"), NODE("echo", "echo", "'number': " EXPR("owner.x"), ""),
                      TICK("say"), LOG("say", FROM("echo.number"), "")),
                .objects = "{'x': 1, 'children': [" BRAIN "]}, {'x': 2, 'children': [" BRAIN "]}");
}

static void a_data_node_is_worked_out_once_for_each_reader(void **state)
{
    assert_says(
        1, "1:true 1:false",
        NODES(START("say"), NODE("dice", "expression", "'text': 'random()'", ""),
              NODE("twice", "expression",
                   "'text': 'a == b', 'a': " FROM("dice.value") ", 'b': " FROM("dice.value"), ""),
              LOG("say", FROM("twice.value"), THEN("keep")),
              SET("keep", "n", FROM("dice.value"), THEN("again")),
              NODE("same", "expression", "'text': 'n == a', 'a': " FROM("dice.value"), ""),
              LOG("again", FROM("same.value"), "")),
        NUMBER("n", "0"));
}

static void assert_stopped_at(const char *nodes, const char *node, const char *cause)
{
    Game *game = game_new((GameDef){nodes, NUMBER("n", "0") "'s': {'type': 'text', 'value': 'x'}"});
    game_run(game, 1);
    assert_string_equal(game->fault.subject, node);
    assert_string_equal(game->fault.file, GAME_GRAPH);
    assert_contains(game->fault.cause, "Hero/Brain");
    assert_contains(game->fault.cause, cause);
    assert_string_equal(game_run(game, 2), "");
    assert_int_equal(sw_world_fault_count(game->world), 1);
    game_free(game);
}

static void a_runaway_names_the_loop_that_does_not_end(void **state)
{
    assert_stopped_at(NODES(TICK("forever"), NODE("forever", "while", "'condition': true", "")),
                      "forever", "limit of 25000000");
    assert_stopped_at(NODES(TICK("few"), NODE("few", "for", "'last': 2", "'body': 'forever'"),
                            NODE("forever", "while", "'condition': true", "'body': 'many'"),
                            NODE("many", "for", "'last': 5000", "")),
                      "forever", "limit of 25000000");
    assert_stopped_at(NODES(TICK("again"), SET("again", "n", "1", THEN("again"))), "again",
                      "limit of 25000000");
    assert_stopped_at(NODES(TICK("double"), SET("double", "s", EXPR("s + s"), THEN("double"))),
                      "double", "limit of 1048576 bytes");
}

static void a_million_turns_are_no_runaway(void **state)
{
    assert_says(
        1, "1:1000000",
        NODES(START("loop"),
              NODE("loop", "for", "'first': 1, 'last': 1000000", "'body': 'add', 'done': 'say'"),
              SET("add", "n", EXPR("n + 1"), ""), LOG("say", EXPR("n"), "")),
        NUMBER("n", "0"));
}

static void a_node_may_run_its_own_behavior_again(void **state)
{
    assert_says(1, "1:'w..' 1:'w.' 1:'w'",
                NODES(START("first"), NODE("first", "poke", "'word': 'w', 'number': 2", ""),
                      NODE("poked", "on_poke", "", THEN("if")),
                      NODE("in", "expression", "'text': 'n > 0', 'n': " FROM("poked.number"), ""),
                      NODE("if", "branch", "'condition': " FROM("in.value"),
                           "'true': 'poke', 'false': 'say'"),
                      NODE("w", "expression", "'text': 'w + `.`', 'w': " FROM("poked.word"), ""),
                      NODE("n", "expression", "'text': 'n - 1', 'n': " FROM("poked.number"), ""),
                      NODE("poke", "poke",
                           "'word': " FROM("w.value") ", 'number': " FROM("n.value"), THEN("say")),
                      LOG("say", FROM("poked.word"), "")));
    assert_stopped_at(NODES(TICK("poke"), NODE("poked", "on_poke", "", THEN("poke")),
                            NODE("poke", "poke", "", THEN("say")), LOG("say", "1", "")),
                      "poked", "nested past the limit of 200");
}

static void a_node_may_destroy_the_behaviors_that_are_running(void **state)
{
    assert_says(2, "1:2 2:2",
                NODES(TICK("if"),
                      NODE("if", "branch", "'condition': " EXPR("owner.x == 1"),
                           "'true': 'poke', 'false': 'say'"),
                      NODE("poke", "poke", "", THEN("say")),
                      NODE("poked", "on_poke", "", THEN("gone")),
                      NODE("gone", "vanish", "", THEN("say")), LOG("say", EXPR("owner.x"), "")),
                .objects = "{'x': 1, 'children': [" BRAIN "," BRAIN
                           "]}, {'x': 2, 'children': [" BRAIN "]}");
}

static void a_destroyed_object_is_the_empty_object(void **state)
{
    assert_says(1, "1:'Imp' 1:null 1:true",
                NODES(START("before"), LOG("before", "{'ref': 'imp'}", THEN("gone")),
                      NODE("gone", "vanish", "'object': " EXPR("imp"), THEN("after")),
                      LOG("after", EXPR("imp"), THEN("same")),
                      LOG("same", EXPR("imp == nobody"), "")),
                "'imp': {'type': 'object', 'value': {'ref': 'imp'}}, 'nobody': {'type': 'object'}",
                .objects = "{'children': [" BRAIN "]}, {'id': 'imp', 'name': 'Imp'}");
}

static void the_longest_chains_need_no_stack(void **state)
{
    enum { LAST = SW_MAX_GRAPH_NODES - 3 };
    SwBuffer flows = {0}, wires = {0};
    sw_buffer_add_text(&flows, START("n0"));
    sw_buffer_printf(&wires, START("say") LOG("say", FROM("n0.value"), ""));
    for (int i = 0; i < LAST; i++)
        sw_buffer_printf(&wires,
                         NODE("n%d", "expression", "'text': 'a + 1', 'a': " FROM("n%d.value"), ""),
                         i, i + 1);
    sw_buffer_printf(&wires, NODE("n%d", "expression", "'text': '1'", ""), LAST);
    for (int i = 0; i <= LAST; i++)
        sw_buffer_printf(&flows, SET("n%d", "n", EXPR("n + 1"), THEN("n%d")), i, i + 1);
    sw_buffer_printf(&flows, LOG("n%d", EXPR("n"), ""), LAST + 1);
    assert_says(1, "1:9998", flows.bytes, NUMBER("n", "0"));
    assert_says(1, "1:9998", wires.bytes);

    sw_buffer_add_text(&wires, LOG("extra", "1", ""));
    SwGraph *graph = game_graph((GameDef){wires.bytes});
    assert_string_equal(graph->faults.entries[0].cause, "10001 nodes are past the limit of 10000");
    sw_graph_free(graph);

    sw_buffer_clear(&wires);
    for (int i = 0; i <= SW_MAX_GRAPH_NODES; i++) sw_buffer_printf(&wires, "'f%d': {},", i);
    graph = game_graph((GameDef){"", .functions = wires.bytes});
    assert_string_equal(graph->faults.entries[0].cause,
                        "10001 functions need more nodes than the limit of 10000");
    sw_graph_free(graph);
    sw_buffer_free(&wires);
    sw_buffer_free(&flows);
}

static void a_trace_shows_each_flow_node_and_changes_nothing(void **state)
{
    const char *nodes =
        NODES(START("if"), NODE("if", "branch", "'condition': true", "'true': 'echo'"),
              NODE("echo", "echo", "'word': 'hi'", "'even': 'nap'"),
              WAIT("nap", "0.1", THEN("gone")), NODE("gone", "vanish", "", ""));
    Game *traced = game_new((GameDef){nodes, .traced = true}), *plain = game_new((GameDef){nodes});
    assert_string_equal(game_run(traced, 1),
                        "start{'dt': 0.1} if{} echo{'word': 'hi', 'number': 0} nap{}");
    game_run(plain, 1);
    assert_int_equal(sw_world_hash(traced->world), sw_world_hash(plain->world));
    assert_string_equal(game_run(traced, 1), "gone{}");
    game_free(plain);
    game_free(traced);
}

static void a_steady_step_allocates_nothing(void **state)
{
    Game *game = game_new((GameDef){
        NODES(TICK("loop"), NODE("loop", "for", "'last': 3", "'body': 'add', 'done': 'nap'"),
              SET("add", "n", EXPR("n + sin(owner.x)"), THEN("label")),
              SET("label", "s", EXPR("owner.name + ` has ` + 3"), ""),
              WAIT("nap", "0.3", THEN("echo")), NODE("echo", "echo", "'word': " EXPR("s"), "")),
        NUMBER("n", "0") "'s': {'type': 'text'}"});
    game_run(game, 10);
    long before = game_allocations();
    assert_true(before > 0);
    game_run(game, 50);
    assert_int_equal(game_allocations(), before);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(for_counts_inclusively_and_then_goes_on),
        cmocka_unit_test(while_asks_before_each_turn),
        cmocka_unit_test(loops_nest_and_share_nodes_with_other_flows),
        cmocka_unit_test(a_flow_may_lead_back),
        cmocka_unit_test(a_call_chooses_its_exit_and_keeps_its_outputs),
        cmocka_unit_test(kept_outputs_belong_to_one_placement),
        cmocka_unit_test(a_data_node_is_worked_out_once_for_each_reader),
        cmocka_unit_test(a_runaway_names_the_loop_that_does_not_end),
        cmocka_unit_test(a_million_turns_are_no_runaway),
        cmocka_unit_test(a_node_may_run_its_own_behavior_again),
        cmocka_unit_test(a_node_may_destroy_the_behaviors_that_are_running),
        cmocka_unit_test(a_destroyed_object_is_the_empty_object),
        cmocka_unit_test(the_longest_chains_need_no_stack),
        cmocka_unit_test(a_trace_shows_each_flow_node_and_changes_nothing),
        cmocka_unit_test(a_steady_step_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
