#include "tests/unit/graph/game.h"

#include "core/graph/functions.h"

#define LIST(name, of, items) "'" name "': {'type': 'list', 'of': '" of "', 'value': [" items "]},"
#define CHANGE(id, type, in, next) NODE(id, type, "'name': 'bag', " in, next)
#define REPEAT(id, last, body, done)                                                               \
    NODE(id, "for", "'first': 1, 'last': " last, "'body': '" body "', 'done': '" done "'")

static const char BAG[] = LIST("bag", "text", "'b', 'c', 'a', 'c'") LIST("copy", "text", "");

/* Also shows that a copy from before, and the declared value, stay as they were. */
static void assert_changes(const char *type, const char *inputs, const char *wanted)
{
    char *nodes = sw_format(
        NODES(START("own"), SET("own", "bag", EXPR("reversed(reversed(bag))"), THEN("keep")),
              SET("keep", "copy", EXPR("bag"), THEN("it")), CHANGE("it", "%s", "%s", THEN("say")),
              LOG("say", EXPR("join(bag, ``) + ` ` + join(copy, ``)"), "")),
        type, inputs);
    char *said = sw_format("1:'%s bcac'", wanted);
    assert_says(1, said, nodes, BAG);
    free(said);
    free(nodes);
}

static void each_node_changes_its_variable_and_no_copy(void **state)
{
    assert_changes("list_add", "'item': " EXPR("count(bag)"), "bcac4");
    assert_changes("list_insert", "'index': 1, 'item': 'x'", "bxcac");
    assert_changes("list_insert", "'index': -5, 'item': " EXPR("bag[2]"), "abcac");
    assert_changes("list_insert", "'index': 99, 'item': 'x'", "bcacx");
    assert_changes("list_set", "'index': 3, 'item': 'x'", "bcax");
    assert_changes("list_set", "'index': 4, 'item': 'x'", "bcac");
    assert_changes("list_remove", "'item': 'c'", "bac");
    assert_changes("list_remove", "'item': 'x'", "bcac");
    assert_changes("list_remove_at", "'index': 0", "cac");
    assert_changes("list_remove_at", "'index': " EXPR("0 / 0"), "bcac");
    assert_changes("list_clear", "", "");
    assert_changes("list_sort", "", "abcc");
    assert_changes("list_sort", "'descending': true", "ccba");
}

static void a_removal_tells_what_it_found(void **state)
{
    assert_says(2, "1:'a' 1:true 2:'' 2:false",
                NODES(TICK("draw"), CHANGE("draw", "list_remove_at", "'index': 2", THEN("drop")),
                      CHANGE("drop", "list_remove", "'item': 'b'", THEN("item")),
                      LOG("item", FROM("draw.item"), THEN("found")),
                      LOG("found", FROM("drop.found"), "")),
                BAG);
}

static void a_shuffle_keeps_the_items_and_repeats_with_the_seed(void **state)
{
    const GameDef def = {
        NODES(TICK("mix"), NODE("mix", "list_shuffle", "'name': 'bag'", THEN("say")),
              LOG("say", EXPR("join(bag, ``) + join(sorted(bag), ``)"), "")),
        .settings = "'variables': {" LIST("bag", "number", "1, 2, 3, 4, 5, 6, 7, 8") "}"};
    Game *game = game_new(def), *again = game_new(def);
    const char *said = game_run(game, 1);
    assert_string_equal(said, game_run(again, 1));
    assert_true(sw_str_ends_with(said, "12345678'"));
    assert_null(strstr(said, "'12345678"));
    game_free(again);
    game_free(game);
}

static void a_loop_goes_through_the_list_as_it_was_when_the_loop_began(void **state)
{
    assert_says(
        2, "1:'bcacbcac' 2:'bcacbcacbcacbcac'",
        NODES(TICK("each"),
              NODE("each", "for_each", "'list': " EXPR("bag"), "'body': 'add', 'done': 'say'"),
              CHANGE("add", "list_add", "'item': " FROM("each.item"), ""),
              LOG("say", EXPR("join(bag, ``)"), "")),
        BAG);
}

static void a_function_of_another_graph_changes_its_callers_list(void **state)
{
    assert_says(1, "1:['b', 'c', 'a', 'c', 'x']",
                NODES(START("call"),
                      CALL("call", "grow", "'graph': '" GAME_LIBRARY "'", THEN("say")),
                      LOG("say", EXPR("bag"), "")),
                BAG,
                .library = "{'variables': {" NUMBER("first", "0")
                    LIST("bag", "text", "") "}, 'functions': {" FUNCTION(
                        "grow", "", "",
                        NODES(ON_CALL("add"), CHANGE("add", "list_add", "'item': 'x'", ""))) "}}");
}

static void assert_refused(const char *nodes, const char *cause)
{
    SwGraph *graph = game_graph((GameDef){nodes, LIST("bag", "number", "") NUMBER("n", "0")});
    assert_int_equal(graph->faults.fault_count, 1);
    assert_contains(graph->faults.entries[0].cause, cause);
    sw_graph_free(graph);
}

static void a_wrong_variable_or_item_shows_before_the_run(void **state)
{
    assert_refused(NODE("it", "list_add", "'name': 'n'", ""), "\"n\" is a number, not a list");
    assert_refused(NODE("it", "list_add", "'name': 'bags'", ""), "no variable \"bags\"");
    assert_refused(CHANGE("it", "list_add", "'item': " EXPR("owner"), ""),
                   "takes a number, not an object");
    assert_refused(LOG("it", EXPR("appended(bag, `x`)"), ""), "needs a number, not text");
    assert_refused(LOG("it", EXPR("n[0]"), ""), "\"[\" needs a list, not a number");
}

static void filling_a_list_while_reading_it_allocates_only_to_grow(void **state)
{
    Game *game = game_new(
        (GameDef){NODES(TICK("clear"), CHANGE("clear", "list_clear", "", THEN("fill")),
                        NODE("fill", "while", "'condition': " FROM("few.result"), "'body': 'add'"),
                        NODE("few", "less", "'a': " FROM("count.count") ", 'b': 20000", ""),
                        NODE("count", "count", "'list': " FROM("get.value"), ""),
                        NODE("get", "get_variable", "'name': 'bag'", ""),
                        CHANGE("add", "list_add", "'item': " EXPR("bag[count(bag) - 1] + 1"), "")),
                  LIST("bag", "number", "")});
    long before = game_allocations();
    game_run(game, 1);
    assert_in_range(game_allocations() - before, 10, 40);
    before = game_allocations();
    game_run(game, 2);
    assert_int_equal(game_allocations(), before);
    assert_string_equal(game->fault.cause, "");
    game_free(game);
}

static void a_list_ends_at_the_limit(void **state)
{
    _Static_assert(SW_MAX_LIST_LENGTH == 1000000, "the graph spells it out");
    Game *game = game_new((GameDef){NODES(START("fill"), REPEAT("fill", "1000000", "add", "say"),
                                          CHANGE("add", "list_add", "", ""),
                                          LOG("say", EXPR("count(bag)"), THEN("more")),
                                          CHANGE("more", "list_insert", "", "")),
                                    LIST("bag", "bool", "")});
    assert_string_equal(game_run(game, 1), "1:1000000");
    assert_string_equal(game->fault.subject, "more");
    assert_contains(game->fault.cause, "past the limit of 1000000 items");
    game_free(game);
}

static void work_on_long_lists_counts_toward_the_runaway_limit(void **state)
{
    static const char *const slow[] = {"index_of(bag, 1)", "count(sorted(bag))", "sum(bag)"};
    for (int i = 0; i < SW_COUNT(slow); i++) {
        char *nodes = sw_format(NODES(START("fill"), REPEAT("fill", "10000", "add", "again"),
                                      CHANGE("add", "list_add", "", ""),
                                      REPEAT("again", "5000", "work", "say"),
                                      SET("work", "n", EXPR("%s"), ""), LOG("say", "1", "")),
                                slow[i]);
        Game *game = game_new((GameDef){nodes, LIST("bag", "number", "") NUMBER("n", "0")});
        assert_string_equal(game_run(game, 1), "");
        assert_string_equal(game->fault.subject, "again");
        assert_contains(game->fault.cause, "does not come to an end");
        game_free(game);
        free(nodes);
    }
}

static void no_function_makes_text_past_the_limit(void **state)
{
    static const char *const doubling[] = {"replace(word, `a`, word)",
                                           "join(split(word, ``), word)"};
    for (int i = 0; i < SW_COUNT(doubling); i++) {
        char *nodes = sw_format(TICK("grow") SET("grow", "word", EXPR("%s"), ""), doubling[i]);
        Game *game = game_new((GameDef){nodes, "'word': {'type': 'text', 'value': 'aaa'}"});
        game_run(game, 5);
        assert_contains(game->fault.cause, "text is past the limit of 1048576 bytes");
        game_free(game);
        free(nodes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_node_changes_its_variable_and_no_copy),
        cmocka_unit_test(a_removal_tells_what_it_found),
        cmocka_unit_test(a_shuffle_keeps_the_items_and_repeats_with_the_seed),
        cmocka_unit_test(a_loop_goes_through_the_list_as_it_was_when_the_loop_began),
        cmocka_unit_test(a_function_of_another_graph_changes_its_callers_list),
        cmocka_unit_test(a_wrong_variable_or_item_shows_before_the_run),
        cmocka_unit_test(filling_a_list_while_reading_it_allocates_only_to_grow),
        cmocka_unit_test(a_list_ends_at_the_limit),
        cmocka_unit_test(work_on_long_lists_counts_toward_the_runaway_limit),
        cmocka_unit_test(no_function_makes_text_past_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
