#include "core/graph/checker.h"
#include "tests/unit/graph/game.h"

#define SAY(word) LOG(word, "'" word "'", "")
#define SWITCH(in, next) NODE("n", "switch", in, next)
#define EACH(id, list, next) NODE(id, "for_each", "'list': " list, next)
#define BREAK NODE("stop", "break", "", "")
#define MOOD "'mood': {'type': 'text', 'choices': ['calm', 'angry'], 'value': 'angry'}"

static void assert_refused(const char *nodes, const char *node, const char *cause)
{
    SwGraph *graph = game_graph((GameDef){nodes, MOOD});
    assert_int_equal(graph->faults.fault_count, 1);
    assert_contains(graph->faults.entries[0].cause, cause);
    assert_string_equal(graph->faults.entries[0].subject, node);
    sw_graph_free(graph);
}

static void assert_exits(const char *node, const char *wanted)
{
    SwGraph *graph = game_graph((GameDef){node, MOOD});
    SwBuffer keys = {0};
    for (int i = 0; i < graph->nodes[0].exit_count; i++)
        sw_buffer_printf(&keys, "%s%s", i ? " " : "", graph->nodes[0].exits[i].key);
    assert_string_equal(sw_buffer_text(&keys), wanted);
    assert_int_equal(graph->faults.count, 0);
    sw_buffer_free(&keys);
    sw_graph_free(graph);
}

static void a_switch_takes_the_equal_case_or_the_default(void **state)
{
    assert_says(1, "1:'b' 1:'other' 1:'a'",
                NODES(START("each"), EACH("each", "[2.5, 7, -1, 0]", "'body': 'n'"),
                      SWITCH("'value': " FROM("each.item") ", 'cases': [-1, 0, 2.5]",
                             "'-1': 'a', '2.5': 'b', 'default': 'other'"),
                      SAY("a"), SAY("b"), SAY("other")));
    static const char *const hits[] = {
        START("n") SAY("hit") SWITCH("'value': " EXPR("mood"), "'angry': 'hit'"),
        START("n") SAY("hit") SWITCH("'value': " EXPR("owner.x > 9"), "'false': 'hit'"),
        START("n") SAY("hit")
            SWITCH("'value': " EXPR("owner.name") ", 'cases': ['', 'Hero']", "'Hero': 'hit'"),
        START("n") SAY("hit")
            SWITCH("'value': " EXPR("side") ", 'cases': ['Default', 'Foe']", "'Foe': 'hit'"),
        START("n") SAY("hit") SWITCH(
            "'value': " EXPR("owner.layer") ", 'cases': ['Foe', 'Default']", "'Default': 'hit'"),
        START("n") SAY("hit")
            SWITCH("'value': " EXPR("tint") ", 'cases': ['#00f', '#f00']", "'#f00': 'hit'"),
    };
    for (int i = 0; i < SW_COUNT(hits); i++)
        assert_says(1, "1:'hit'", hits[i],
                    MOOD ", 'side': {'type': 'layer', 'value': 'Foe'}, 'tint': {'type': 'color', "
                         "'value': '#ff0000'}",
                    "'layers': ['Default', 'Foe']");
}

static void a_switch_gets_its_exits_from_choices_and_checks_its_cases(void **state)
{
    assert_exits(SWITCH("'value': " EXPR("mood"), ""), "calm angry default");
    assert_exits(SWITCH("'value': " FROM("get.value"), "")
                     NODE("get", "get_variable", "'name': 'mood'", ""),
                 "calm angry default");
    assert_exits(SWITCH("", ""), "default");
    assert_refused(SWITCH("'value': " EXPR("mood") ", 'cases': ['sad']", ""), "n",
                   "not one of calm, angry");
    assert_refused(SWITCH("'value': " EXPR("time") ", 'cases': ['a']", ""), "n",
                   "expected a number");
    assert_refused(SWITCH("'cases': [1, 1]", ""), "n", "an exit \"1\" already");
    assert_refused(SWITCH("'cases': ['default']", ""), "n", "an exit \"default\" already");
    assert_refused(SWITCH("'value': " EXPR("owner"), ""), "n", "cannot be written for an object");
}

static void a_switch_has_cases_up_to_the_limit(void **state)
{
    for (int count = SW_MAX_EXITS; count <= SW_MAX_EXITS + 1; count++) {
        SwBuffer node = {0};
        sw_buffer_add_text(&node, "'n': {'type': 'switch', 'in': {'cases': [");
        for (int i = 0; i < count; i++) sw_buffer_printf(&node, "%d,", i);
        sw_buffer_add_text(&node, "]}}");
        SwGraph *graph = game_graph((GameDef){node.bytes});
        assert_int_equal(graph->faults.count, count - SW_MAX_EXITS);
        sw_graph_free(graph);
        sw_buffer_free(&node);
    }
}

static void a_sequence_finishes_each_flow_before_the_next(void **state)
{
    assert_says(3, "1:1 1:2 3:'late' 3:2 3:'last'",
                NODES(START("n"),
                      NODE("n", "sequence", "",
                           "'then_1': 'each', 'then_3': 'w', 'then_4': 'item', 'then_5': 'last'"),
                      EACH("each", "[1, 2]", "'body': 'item'"), LOG("item", FROM("each.item"), ""),
                      WAIT("w", "0.2", THEN("late")), SAY("late"), SAY("last")));
    assert_says(1, "1:'a'", START("n") NODE("n", "sequence", "", "'then_2': 'a'") SAY("a"));
}

static void a_sequence_always_has_a_spare_exit(void **state)
{
    assert_exits(NODE("n", "sequence", "", ""), "then_1 then_2");
    assert_exits(NODE("n", "sequence", "", "'then_3': 'a'") SAY("a"),
                 "then_1 then_2 then_3 then_4");
}

static void for_each_goes_through_the_list_as_it_was(void **state)
{
    /* The reader stands before the loop, whose item has no type until its list is known. */
    assert_says(
        3, "2:'0a' 3:'1b' 3:[]",
        NODES(NODE("both", "expression",
                   "'text': 'i + w', 'i': " FROM("each.index") ", 'w': " FROM("each.item"), ""),
              START("each"), EACH("each", EXPR("words"), "'body': 'clear', 'done': 'end'"),
              SET("clear", "words", "[]", THEN("w")), WAIT("w", "0.1", THEN("say")),
              LOG("say", FROM("both.value"), ""), LOG("end", EXPR("words"), "")),
        "'words': {'type': 'list', 'of': 'text', 'value': ['a', 'b']}");
    assert_says(1, "1:'end'",
                NODES(START("n"), NODE("n", "for_each", "", "'body': 'a', 'done': 'end'"), SAY("a"),
                      SAY("end")));
    assert_refused(WAIT("n", FROM("each.item"), "") EACH("each", "['a']", ""), "n", "not text");
}

static void break_ends_the_innermost_loop_and_the_sequences_in_it(void **state)
{
    assert_says(
        1, "1:'on' 1:6 1:'on' 1:6 1:'end'",
        NODES(START("outer"), NODE("outer", "for", "'last': 1", "'body': 'each', 'done': 'end'"),
              EACH("each", "[5, 6, 7]", "'body': 'both', 'done': 'found'"),
              NODE("both", "sequence", "", "'then_1': 'is', 'then_2': 'on'"),
              NODE("is", "switch", "'cases': [6], 'value': " FROM("each.item"), "'6': 'stop'"),
              BREAK, SAY("on"), LOG("found", FROM("each.item"), ""), SAY("end")));
}

static void a_break_needs_a_loop(void **state)
{
    assert_refused(START("n") NODE("n", "for", "", "'done': 'stop'") BREAK, "stop",
                   "not in the body of a loop");
    /* A flow that comes to it from outside the loop just ends. */
    assert_says(1, "1:'end'",
                NODES(START("n"), NODE("n", "sequence", "", "'then_1': 'stop', 'then_2': 'loop'"),
                      NODE("loop", "while", "'condition': true", "'body': 'stop', 'done': 'end'"),
                      BREAK, SAY("end")));
}

static void wait_until_asks_afresh_in_each_step(void **state)
{
    assert_says(6, "1:'now' 4:'late'",
                NODES(START("a"), NODE("a", "wait_until", "'condition': true", THEN("now")),
                      LOG("now", "'now'", THEN("b")),
                      NODE("is", "expression", "'text': 'time > 0.25'", ""),
                      NODE("b", "wait_until", "'condition': " FROM("is.value"), THEN("late")),
                      SAY("late")));
}

#define EVERY(in) NODE("n", "every", in, THEN("say")) LOG("say", FROM("n.count"), "")

static void every_keeps_time_without_drift(void **state)
{
    assert_says(11, "4:1 6:2 9:3 11:4", EVERY("'seconds': 0.25"));
    assert_says(3, "2:1 3:2", EVERY("'seconds': 0"));
    Game *game = game_new((GameDef){EVERY("'seconds': 0.7")});
    game_run(game, 7000);
    assert_string_equal(game_run(game, 7), "7001:1000");
    game_free(game);
}

static void every_takes_up_a_formula_when_it_fires(void **state)
{
    assert_says(12, "5:1 9:2 10:3 11:4 12:5",
                NODES(NODE("n", "every", "'seconds': " EXPR("gap"), THEN("say")),
                      LOG("say", FROM("n.count"), THEN("set")), SET("set", "gap", "0.1", "")),
                NUMBER("gap", "0.4"));
}

static void every_heeds_if_busy_only_when_it_fires(void **state)
{
#define SLOW(seconds, busy)                                                                        \
    NODES(NODE("n", "every", "'seconds': 0.2, 'if_busy': '" busy "'", THEN("w")),                  \
          WAIT("w", seconds, THEN("say")), LOG("say", FROM("n.count"), ""))
    assert_says(10, "6:1 10:3", SLOW("0.3", "ignore"));
    assert_says(10, "", SLOW("0.3", "restart"));
    assert_says(6, "4:1 6:2", SLOW("0.1", "restart"));
}

static void every_rests_while_disabled_and_follows_an_edit(void **state)
{
    Game *game = game_new((GameDef){EVERY("'seconds': 0.3")});
    game_run(game, 2);
    game_set(game, "brain", "enabled", "false");
    assert_string_equal(game_run(game, 5), "");
    game_set(game, "brain", "enabled", "true");
    assert_string_equal(game_run(game, 3), "9:1");
    game_put(game, GAME_GRAPH, SW_KEYS("nodes", "n", "in", "seconds"), "0.5");
    assert_string_equal(game_run(game, 9), "14:2 19:3");
    game_free(game);
}

static void a_cooldown_is_ready_again_after_its_time(void **state)
{
    assert_says(4, "1:'go' 2:0.1 3:'go' 4:0.1",
                NODES(TICK("n"),
                      NODE("n", "cooldown", "'seconds': 0.2", "'ready': 'go', 'waiting': 'left'"),
                      SAY("go"), LOG("left", FROM("n.remaining"), "")));
}

static void once_fires_again_after_its_condition_was_false(void **state)
{
    assert_says(5, "1:'a' 2:'b' 3:'c' 4:'a' 5:'b'",
                NODES(TICK("n"),
                      NODE("n", "once", "'condition': " EXPR("round(time * 10) != 2"),
                           "'first': 'a', 'again': 'b', 'reset': 'c'"),
                      SAY("a"), SAY("b"), SAY("c")));
}

static void each_placement_remembers_for_itself_through_an_edit(void **state)
{
    Game *game =
        game_new((GameDef){TICK("n") NODE("n", "once", "", "'first': 'a'") SAY("a"),
                           .objects = "{'children': [" BRAIN "]}, {'children': [" BRAIN "]}"});
    assert_string_equal(game_run(game, 2), "1:'a' 1:'a'");
    game_put(game, GAME_GRAPH, SW_KEYS("variables", "added"), "{}");
    assert_string_equal(game_run(game, 1), "");
    game_put(game, GAME_GRAPH, SW_KEYS("nodes", "m"), "{'type': 'once', 'next': {'first': 'a'}}");
    game_put(game, GAME_GRAPH, SW_KEYS("nodes", "n", "next", "again"), "'m'");
    assert_string_equal(game_run(game, 2), "4:'a' 4:'a'");
    game_free(game);
}

static void each_form_is_traced_when_it_runs(void **state)
{
    assert_says(
        2,
        "start{'dt': 0.1} both{} each{'item': 'x', 'index': 0} stop{} each{'item': 'x', 'index': "
        "0} n{} until{}",
        NODES(START("both"), NODE("both", "sequence", "", "'then_1': 'each', 'then_2': 'n'"),
              EACH("each", "['x', 'y']", "'body': 'stop'"), BREAK, SWITCH("", "'default': 'until'"),
              NODE("until", "wait_until", "'condition': " EXPR("time > 0"), ""),
              NODE("never", "every", "", "")),
        .traced = true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_switch_takes_the_equal_case_or_the_default),
        cmocka_unit_test(a_switch_gets_its_exits_from_choices_and_checks_its_cases),
        cmocka_unit_test(a_switch_has_cases_up_to_the_limit),
        cmocka_unit_test(a_sequence_finishes_each_flow_before_the_next),
        cmocka_unit_test(a_sequence_always_has_a_spare_exit),
        cmocka_unit_test(for_each_goes_through_the_list_as_it_was),
        cmocka_unit_test(break_ends_the_innermost_loop_and_the_sequences_in_it),
        cmocka_unit_test(a_break_needs_a_loop),
        cmocka_unit_test(wait_until_asks_afresh_in_each_step),
        cmocka_unit_test(every_keeps_time_without_drift),
        cmocka_unit_test(every_takes_up_a_formula_when_it_fires),
        cmocka_unit_test(every_heeds_if_busy_only_when_it_fires),
        cmocka_unit_test(every_rests_while_disabled_and_follows_an_edit),
        cmocka_unit_test(a_cooldown_is_ready_again_after_its_time),
        cmocka_unit_test(once_fires_again_after_its_condition_was_false),
        cmocka_unit_test(each_placement_remembers_for_itself_through_an_edit),
        cmocka_unit_test(each_form_is_traced_when_it_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
