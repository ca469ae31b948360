#include "core/base/containers.h"
#include "core/project/check.h"
#include "runtime/world/debugger.h"
#include "tests/unit/graph/game.h"

#define RETURN(id, in) NODE(id, "return", in, "")
#define BRANCH(id, test, yes, no)                                                                  \
    NODE(id, "branch", "'condition': " EXPR(test), "'true': '" yes "', 'false': '" no "'")
#define FOR(id, last, next) NODE(id, "for", "'first': 1, 'last': " last, next)
#define IN_LIBRARY "'graph': '" GAME_LIBRARY "',"
#define LIBRARY(variables, functions) "{'variables': {" variables "}, 'functions': {" functions "}}"

/* Adds up 1 to n by calling itself. `at_bottom` is a node `deepest` that leads to `zero`. */
#define SUM(at_bottom)                                                                             \
    FUNCTION("sum", "'n': 'number'", "'total': 'number'",                                          \
             NODES(ON_CALL("more"), BRANCH("more", "n > 1", "rest", "deepest"), at_bottom,         \
                   CALL("rest", "sum", "'n': " EXPR("n - 1"), THEN("add")),                        \
                   NODE("plus", "expression", "'text': 'n + r', 'r': " FROM("rest.total"), ""),    \
                   RETURN("add", "'total': " FROM("plus.value"))))
#define PLAIN_SUM SUM(RETURN("deepest", "'total': 1"))
#define SAY_SUM(n)                                                                                 \
    NODES(START("c"), CALL("c", "sum", "'n': " n, THEN("say")), LOG("say", FROM("c.total"), ""))

static void assert_stops(GameDef def, const char *file, const char *node, const char *cause)
{
    Game *game = game_new(def);
    game_run(game, 3);
    assert_contains(game->fault.cause, cause);
    assert_string_equal(game->fault.file, file);
    assert_string_equal(game->fault.subject, node);
    assert_int_equal(sw_world_fault_count(game->world), 1);
    game_free(game);
}

static void assert_refused(GameDef def, const char *node, const char *cause)
{
    SwGraph *graph = game_graph(def);
    if (graph->faults.count != 1 || graph->faults.fault_count != 1) {
        sw_faults_print(&graph->faults, stderr);
        fail_msg("%d entries instead of: %s", graph->faults.count, cause);
    }
    assert_contains(graph->faults.entries[0].cause, cause);
    assert_string_equal(graph->faults.entries[0].subject, node);
    sw_graph_free(graph);
}

static void a_call_passes_arguments_and_takes_outputs(void **state)
{
    assert_says(
        1, "1:'Hero x2' 1:['a']",
        NODES(START("c"), CALL("c", "tell", "'words': ['a']", THEN("one")),
              LOG("one", FROM("c.text"), THEN("two")), LOG("two", FROM("c.same"), "")),
        .functions = FUNCTION(
            "tell",
            "'who': 'object', 'times': {'value': 2}, 'words': {'type': 'list', 'of': 'text'}",
            "'text': 'text', 'same': {'type': 'list', 'of': 'text'}",
            ON_CALL("out")
                RETURN("out", "'text': " EXPR("who.name + \\\" x\\\" + times") ", 'same': " FROM(
                                  "in.words"))));
}

static void a_name_is_the_nodes_input_then_the_functions_then_a_variable(void **state)
{
    assert_says(
        1, "1:5 1:7 1:8 1:1",
        NODES(START("c"), CALL("c", "f", "'first': 5", THEN("say")), LOG("say", EXPR("first"), "")),
        NUMBER("first", "1"),
        .functions = FUNCTION(
            "f", "'first': 'number'", "",
            NODES(ON_CALL("a"), LOG("a", EXPR("first"), THEN("loop")),
                  NODE("loop", "for", "'first': 7, 'last': " EXPR("first + 1"), "'body': 'b'"),
                  LOG("b", FROM("loop.index"), ""))));
}

static void ending_without_a_return_gives_the_defaults(void **state)
{
    assert_says(1, "1:['x'] 1:['none'] 1:null",
                NODES(START("loop"), FOR("loop", "2", "'body': 'c', 'done': 'who'"),
                      CALL("c", "f", "'n': " FROM("loop.index"), THEN("say")),
                      LOG("say", FROM("c.words"), ""), LOG("who", FROM("c.who"), "")),
                .functions = FUNCTION(
                    "f", "'n': 'number'",
                    "'words': {'type': 'list', 'of': 'text', 'value': ['none']}, 'who': 'object'",
                    NODES(ON_CALL("b"),
                          NODE("b", "branch", "'condition': " EXPR("n == 1"), "'true': 'out'"),
                          RETURN("out", "'words': ['x'], 'who': " EXPR("owner")))));
}

static void a_return_ends_its_own_loops_and_not_the_callers(void **state)
{
    assert_says(1, "1:1 1:1 1:1",
                NODES(START("loop"), FOR("loop", "3", "'body': 'c'"),
                      CALL("c", "f", "", THEN("say")), LOG("say", FROM("c.at"), "")),
                .functions = FUNCTION("f", "", "'at': 'number'",
                                      NODES(ON_CALL("loop"), FOR("loop", "9", "'body': 'out'"),
                                            RETURN("out", "'at': " FROM("loop.index")))));
}

static void calls_nest_up_to_their_limit(void **state)
{
    assert_says(1, "1:20100", SAY_SUM("200"), .functions = PLAIN_SUM);
    assert_stops((GameDef){SAY_SUM("201"), .functions = PLAIN_SUM}, GAME_GRAPH, "sum/rest",
                 "past the limit of 200");
}

static void a_wait_keeps_every_call_under_way(void **state)
{
    assert_says(4, "3:20100", SAY_SUM("200"),
                .functions = SUM(WAIT("deepest", "0.2", THEN("one")) RETURN("one", "'total': 1")));
}

#define SLOW_COUNT                                                                                 \
    FUNCTION("count", "'word': 'text'", "'echo': 'text'",                                          \
             NODES(ON_CALL("loop"), FOR("loop", "2", "'body': 'rest', 'done': 'out'"),             \
                   WAIT("rest", "0.2", THEN("say")),                                               \
                   NODE("both", "expression", "'text': 'word + i', 'i': " FROM("loop.index"), ""), \
                   LOG("say", FROM("both.value"), ""), RETURN("out", "'echo': " EXPR("word"))))
#define COUNT_WHEN_POKED                                                                           \
    NODES(NODE("poked", "on_poke", "", THEN("loop")), FOR("loop", "2", "'body': 'c'"),             \
          CALL("c", "count", "'word': " FROM("poked.word"), THEN("say")),                          \
          LOG("say", FROM("c.echo"), ""))

static void runs_that_wait_in_one_function_keep_their_own_values(void **state)
{
    Game *game = game_new((GameDef){COUNT_WHEN_POKED, .functions = SLOW_COUNT});
    game_run(game, 1);
    game_poke(game, "a");
    game_run(game, 1);
    game_poke(game, "b");
    assert_string_equal(game_run(game, 9), "3:'a1' 4:'b1' 5:'a2' 5:'a' 6:'b2' 6:'b' "
                                           "7:'a1' 8:'b1' 9:'a2' 9:'a' 10:'b2' 10:'b'");
    game_poke(game, "left waiting");
    game_free(game);
}

static uint64_t hash_after_pokes(const char *finished, const char *waiting)
{
    Game *game = game_new((GameDef){COUNT_WHEN_POKED, .functions = SLOW_COUNT});
    game_run(game, 1);
    game_poke(game, finished);
    game_run(game, 9);
    game_poke(game, waiting);
    uint64_t hash = sw_world_hash(game->world);
    game_free(game);
    return hash;
}

static void the_hash_covers_what_a_wait_holds_and_nothing_left_over(void **state)
{
    assert_int_not_equal(hash_after_pokes("a", "b"), hash_after_pokes("a", "c"));
    assert_int_equal(hash_after_pokes("a", "b"), hash_after_pokes("c", "b"));
}

static void steady_calls_and_their_waits_allocate_nothing(void **state)
{
    Game *game = game_new((GameDef){
        NODES(TICK("c"), CALL("c", "sum", "'n': 20", THEN("keep")),
              SET("keep", "got", FROM("c.total"), "")),
        NUMBER("got", "0"),
        .functions = SUM(WAIT("deepest", "0.2", THEN("one")) RETURN("one", "'total': 1"))});
    game_run(game, 10);
    long before = game_allocations();
    game_run(game, 10);
    assert_int_equal(game_allocations(), before);
    const SwObject *hero = fixture_object(game->world, "Hero");
    assert_true(sw_behaviors_find_variable(game->world, hero->id, "got").value->number == 210);
    game_free(game);
}

static void the_runaway_limit_counts_across_calls(void **state)
{
    assert_stops(
        (GameDef){NODES(START("ever"), NODE("ever", "while", "'condition': true", "'body': 'c'"),
                        CALL("c", "f", "", "")),
                  .functions = FUNCTION("f", "", "", ON_CALL("loop") FOR("loop", "1000", ""))},
        GAME_GRAPH, "ever", "does not come to an end");
    Game *game = game_new((GameDef){
        START("c") CALL("c", "fork", "'n': 60", ""),
        .functions =
            FUNCTION("fork", "'n': 'number'", "",
                     NODES(ON_CALL("more"),
                           NODE("more", "branch", "'condition': " EXPR("n > 0"), "'true': 'a'"),
                           CALL("a", "fork", "'n': " EXPR("n - 1"), THEN("b")),
                           CALL("b", "fork", "'n': " EXPR("n - 1"), "")))});
    game_run(game, 1);
    assert_contains(game->fault.cause, "does not come to an end");
    assert_contains(game->fault.subject, "fork/");
    game_free(game);
}

static void destroying_the_owner_ends_all_its_calls(void **state)
{
    assert_says(2, "", SAY_SUM("5"), .functions = SUM(NODE("deepest", "vanish", "", "")));
}

#define HURT                                                                                       \
    LIBRARY(                                                                                       \
        NUMBER("unused", "0") NUMBER("health", "1"),                                               \
        FUNCTION("hurt", "", "",                                                                   \
                 NODES(ON_CALL("set"), SET("set", "health", EXPR("health - score"), THEN("say")),  \
                       LOG("say", EXPR("health"), ""))))
#define SCORE "'variables': {" NUMBER("score", "3") "}"

static void a_librarys_function_uses_the_callers_variables(void **state)
{
    /* The caller's own `score` is not the project's, which the library means. */
    assert_says(2, "1:47 2:44", TICK("c") CALL("c", "hurt", IN_LIBRARY, ""),
                NUMBER("score", "9") NUMBER("other", "0") NUMBER("health", "50"), SCORE,
                .library = HURT);
    static const char *const lacking[] = {"", "'health': {'type': 'text'}"};
    for (int i = 0; i < SW_COUNT(lacking); i++)
        assert_refused(
            (GameDef){CALL("c", "hurt", IN_LIBRARY, ""), lacking[i], SCORE, .library = HURT}, "c",
            "uses the variable \"health\", so this graph must declare it too, as a number");
}

static void a_librarys_nodes_mean_the_projects_variable_whatever_the_caller_declares(void **state)
{
    assert_says(1, "1:3", START("c") CALL("c", "f", IN_LIBRARY, ""), NUMBER("score", "9"), SCORE,
                .library = LIBRARY(
                    "", FUNCTION("f", "", "",
                                 NODES(ON_CALL("say"), LOG("say", FROM("get.value"), ""),
                                       NODE("get", "get_variable", "'name': 'score'", "")))));
}

static void a_list_that_was_passed_or_looped_over_still_changes_in_place(void **state)
{
    Game *game = game_new((GameDef){
        NODES(TICK("c"), CALL("c", "f", "'items': " EXPR("bag"), THEN("each")),
              NODE("each", "for_each", "'list': " EXPR("bag"), "'done': 'mix'"),
              NODE("mix", "list_shuffle", "'name': 'bag'", "")),
        "'bag': {'type': 'list', 'value': [1, 2, 3]}",
        .functions = FUNCTION("f", "'items': 'list'", "", NODE("in", "on_call", "", ""))});
    game_run(game, 3);
    long before = game_allocations();
    game_run(game, 3);
    assert_int_equal(game_allocations(), before);
    game_free(game);
}

static void files_may_call_each_other_in_a_circle(void **state)
{
    assert_says(
        1, "1:4 1:-3 1:2 1:-1", START("c") CALL("c", "even", "'n': 4", ""),
        .functions = FUNCTION(
            "even", "'n': 'number'", "",
            NODES(ON_CALL("b"), NODE("b", "branch", "'condition': " EXPR("n > 0"), "'true': 'say'"),
                  LOG("say", EXPR("n"), THEN("c")),
                  CALL("c", "odd", IN_LIBRARY "'n': " EXPR("n - 1"), ""))),
        .library = LIBRARY(
            "", FUNCTION("odd", "'n': 'number'", "",
                         NODES(ON_CALL("say"), LOG("say", EXPR("-n"), THEN("c")),
                               CALL("c", "even", "'graph': '" GAME_GRAPH "', 'n': " EXPR("n - 1"),
                                    "")))));
}

#define SAY_IN_LIBRARY                                                                             \
    LIBRARY("", FUNCTION("f", "'n': 'number'", "", ON_CALL("say") LOG("say", EXPR("n"), "")))

static void traces_and_faults_name_the_file_and_the_node(void **state)
{
    assert_says(1, "start{'dt': 0.1} lib.graph.json#f/in{'n': 2} 1:2 lib.graph.json#f/say{} c{}",
                START("c") CALL("c", "f", IN_LIBRARY "'n': 2", ""), .traced = true,
                .library = SAY_IN_LIBRARY);
    assert_stops(
        (GameDef){START("c") CALL("c", "f", IN_LIBRARY, ""),
                  .library = LIBRARY(
                      "", FUNCTION("f", "", "", ON_CALL("w") WAIT("w", EXPR("1 / 0"), "")))},
        GAME_LIBRARY, "f/w", "finite");
}

static void count_halt(void *user) { ++*(int *)user; }

static void the_debugger_halts_and_sees_inside_a_library(void **state)
{
    Game *game = game_new(
        (GameDef){TICK("c") CALL("c", "f", IN_LIBRARY "'n': 2", ""), .library = SAY_IN_LIBRARY});
    int halts = 0;
    SwDebugger *debugger = sw_debugger_new(game->world, count_halt, &halts);
    SwData *breakpoints = fixture_data("{'" GAME_LIBRARY "': {'f/say': true}}");
    sw_debugger_set_breakpoints(debugger, breakpoints, false);
    assert_string_equal(game_run(game, 2), "1:2 2:2");
    assert_int_equal(halts, 2);
    SwData *record = sw_debugger_record(debugger);
    const SwData *value =
        sw_data_get_in(record, SW_KEYS("graphs", GAME_LIBRARY, "f/say", "in", "value"));
    assert_true(sw_data_as_number(value, 0) == 2);
    sw_data_unref(record);
    sw_data_unref(breakpoints);
    sw_debugger_free(debugger);
    game_free(game);
}

static void an_edit_to_a_library_swaps_the_program_unless_it_is_only_drawn(void **state)
{
    Game *game =
        game_new((GameDef){NODES(TICK("c"), CALL("c", "f", IN_LIBRARY "'n': 2", ""), START("w"),
                                 WAIT("w", "0.2", THEN("late")), LOG("late", "0", "")),
                           .library = SAY_IN_LIBRARY});
    assert_string_equal(game_run(game, 1), "1:2");
    game_put(game, GAME_LIBRARY, SW_KEYS("functions", "f", "layout", "say"), "[1, 2]");
    assert_string_equal(game_run(game, 2), "2:2 3:0 3:2");
    const char *const *value = SW_KEYS("functions", "f", "nodes", "say", "in", "value");
    game_put(game, GAME_LIBRARY, value, EXPR("nothing"));
    assert_string_equal(game_run(game, 1), "4:2");
    game_put(game, GAME_LIBRARY, value, EXPR("n * 10"));
    assert_string_equal(game_run(game, 1), "5:20");
    game_free(game);
}

static void a_call_names_its_file_and_shows_its_function(void **state)
{
    SwGraph *graph =
        game_graph((GameDef){CALL("c", "f", IN_LIBRARY, ""), .library = SAY_IN_LIBRARY});
    SwGraphFile *files = sw_graph_files(graph);
    assert_int_equal(arrcount(files), 1);
    assert_string_equal(files[0].asset, GAME_LIBRARY);
    assert_string_equal(graph->nodes[0].title, "f");
    arrfree(files);
    sw_graph_free(graph);
}

static void a_missing_library_is_reported_once(void **state)
{
    SwProject *project = game_project((GameDef){CALL("c", "f", IN_LIBRARY "'n': 1", "")});
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    assert_int_equal(faults.count, 1);
    assert_contains(faults.entries[0].cause, "there is no file \"" GAME_LIBRARY "\"");
    sw_faults_free(&faults);
    sw_project_free(project);
}

#define F(nodes) FUNCTION("f", "", "", NODE("in", "on_call", "", "") nodes)

static void mistakes_with_functions_show_before_the_game_runs(void **state)
{
    static const char *const cases[][4] = {
        {CALL("c", "summ", "'n': 1", "") LOG("say", FROM("c.total"), ""), PLAIN_SUM, "c",
         "did you mean \"sum\"?"},
        {NODE("c", "call", "", ""), "", "c", "choose a function"},
        {CALL("c", "sum", "'n': 'x'", ""), PLAIN_SUM, "c", "expected a number"},
        {RETURN("out", ""), "", "out", "belongs in a function"},
        {LOG("a/b", "1", ""), "", "a/b", "cannot have a \"/\""},
        {LOG("say", FROM("sum/in.n"), ""), PLAIN_SUM, "say", "there is no node"},
        {LOG("top", "1", ""), F(LOG("say", "1", THEN("top"))), "f/say",
         "no node \"top\" in this function"},
        {"", F(NODE("again", "on_call", "", "")), "f/again", "only one On call"},
        {"", F(NODE("tick", "on_update", "", "")), "f/tick", "cannot be inside a function"},
        {"", "'f': {}", "", "needs an On call"},
        {"", "'f': 3", "", "function \"f\""},
        {"", "'a/b': {}", "", "cannot be empty or have"},
        {"", FUNCTION("f", "'n': 'nmber'", "", NODE("in", "on_call", "", "")), "",
         "\"nmber\" is not one of"},
        {"", FUNCTION("f", "'graph': 'text'", "", NODE("in", "on_call", "", "")), "",
         "cannot be named \"graph\""},
    };
    for (int i = 0; i < SW_COUNT(cases); i++)
        assert_refused((GameDef){cases[i][0], .functions = cases[i][1]}, cases[i][2], cases[i][3]);
    assert_refused((GameDef){CALL("c", "f", IN_LIBRARY, ""), .library = LIBRARY("", F("'x': {}"))},
                   "c", GAME_LIBRARY " has a fault");
}

static void each_sheet_has_its_own_reach(void **state)
{
    SwGraph *graph = game_graph((GameDef){
        LOG("a", "1", ""),
        .functions = FUNCTION("f", "", "", ON_CALL("a") LOG("a", "1", "") LOG("b", "1", ""))});
    assert_false(graph->nodes[sw_graph_find_node(graph, "a")].is_reachable);
    assert_true(graph->nodes[sw_graph_find_node(graph, "f/a")].is_reachable);
    assert_false(graph->nodes[sw_graph_find_node(graph, "f/b")].is_reachable);
    sw_graph_free(graph);
}

static void a_function_of_another_graph_keeps_to_the_choices_of_its_caller(void **state)
{
    Game *game = game_new((GameDef){
        NODES(START("a"), CALL("a", "sulk", "'graph': '" GAME_LIBRARY "'", "")),
        "'mood': {'type': 'text', 'choices': ['calm', 'glad'], 'value': 'calm'}",
        .library = "{'variables': {'mood': {'type': 'text'}}, 'functions': {" FUNCTION(
            "sulk", "", "",
            NODES(ON_CALL("a"), SET("a", "mood", "'glad'", THEN("b")),
                  LOG("b", EXPR("mood"), THEN("c")), SET("c", "mood", "'sour'", ""))) "}}"});
    assert_string_equal(game_run(game, 1), "1:'glad'");
    assert_contains(game->fault.cause, "\"sour\" is not one of the choices of \"mood\"");
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_call_passes_arguments_and_takes_outputs),
        cmocka_unit_test(a_name_is_the_nodes_input_then_the_functions_then_a_variable),
        cmocka_unit_test(ending_without_a_return_gives_the_defaults),
        cmocka_unit_test(a_return_ends_its_own_loops_and_not_the_callers),
        cmocka_unit_test(calls_nest_up_to_their_limit),
        cmocka_unit_test(a_wait_keeps_every_call_under_way),
        cmocka_unit_test(runs_that_wait_in_one_function_keep_their_own_values),
        cmocka_unit_test(the_hash_covers_what_a_wait_holds_and_nothing_left_over),
        cmocka_unit_test(steady_calls_and_their_waits_allocate_nothing),
        cmocka_unit_test(the_runaway_limit_counts_across_calls),
        cmocka_unit_test(destroying_the_owner_ends_all_its_calls),
        cmocka_unit_test(a_librarys_function_uses_the_callers_variables),
        cmocka_unit_test(a_librarys_nodes_mean_the_projects_variable_whatever_the_caller_declares),
        cmocka_unit_test(a_list_that_was_passed_or_looped_over_still_changes_in_place),
        cmocka_unit_test(files_may_call_each_other_in_a_circle),
        cmocka_unit_test(traces_and_faults_name_the_file_and_the_node),
        cmocka_unit_test(the_debugger_halts_and_sees_inside_a_library),
        cmocka_unit_test(an_edit_to_a_library_swaps_the_program_unless_it_is_only_drawn),
        cmocka_unit_test(a_call_names_its_file_and_shows_its_function),
        cmocka_unit_test(a_missing_library_is_reported_once),
        cmocka_unit_test(mistakes_with_functions_show_before_the_game_runs),
        cmocka_unit_test(each_sheet_has_its_own_reach),
        cmocka_unit_test(a_function_of_another_graph_keeps_to_the_choices_of_its_caller),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
