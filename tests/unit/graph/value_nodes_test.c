#include "tests/unit/graph/game.h"

#include "core/base/containers.h"
#include "core/graph/program.h"

static const char VARIABLES[] =
    "'n': {'value': 3}, 'word': {'type': 'text', 'value': 'ab'}, 'yes': {'type': 'bool', 'value': "
    "true}, 'tint': {'type': 'color', 'value': '#ff0000'}, 'nobody': {'type': 'object'},"
    "'side': {'type': 'layer'}, 'art': {'type': 'asset', 'value': 'dot.png'},"
    "'few': {'type': 'list', 'of': 'number', 'value': [3, 1, 2]},"
    "'words': {'type': 'list', 'of': 'text', 'value': ['b', 'a']}";

static const char OBJECTS[] =
    "{'name': 'Hero', 'x': 7, 'children': [" BRAIN "]},"
    "{'id': 'far', 'name': 'Far', 'x': 100, 'rotation': 90, 'children': ["
    "{'id': 'tip', 'name': 'Tip', 'x': 5, 'y': 93}]}, {'id': 'a', 'name': 'A', 'x': -20}";

/* Logs every output of one data node, and gives them with spaces between. */
static void assert_node(const char *type, const char *inputs, const char *wanted)
{
    const SwNodeDef *def = sw_catalog_find(sw_catalog(), type);
    SwBuffer nodes = {0}, said = {0};
    sw_buffer_printf(&nodes, START("say0") NODE("it", "%s", "%s", ""), type, inputs);
    for (int i = 0; i < def->outputs.count; i++)
        sw_buffer_printf(&nodes, LOG("say%d", FROM("it.%s"), THEN("say%d")), i,
                         def->outputs.rows[i].key, i + 1);
    sw_buffer_printf(&nodes, SET("say%d", "n", "0", ""), def->outputs.count);
    Game *game = game_new((GameDef){nodes.bytes, VARIABLES, .objects = OBJECTS});
    for (const char *at = game_run(game, 1); *at; at++) {
        if ((!said.size || at[-1] == ' ') && sw_str_starts_with(at, "1:")) at += 2;
        sw_buffer_add_char(&said, *at);
    }
    if (wanted && strcmp(sw_buffer_text(&said), wanted) != 0)
        fail_msg("%s of {%s} gives %s, want %s", type, inputs, sw_buffer_text(&said), wanted);
    assert_string_equal(game->fault.cause, "");
    game_free(game);
    sw_buffer_free(&said);
    sw_buffer_free(&nodes);
}

static SwGraph *graph_of(const char *type, const char *inputs)
{
    char *nodes = sw_format(NODE("it", "%s", "%s", ""), type, inputs);
    SwGraph *graph = game_graph((GameDef){nodes, VARIABLES});
    free(nodes);
    return graph;
}

static void assert_refused(const char *type, const char *inputs, const char *cause)
{
    SwGraph *graph = graph_of(type, inputs);
    assert_int_equal(graph->faults.fault_count, 1);
    assert_contains(graph->faults.entries[0].cause, cause);
    sw_graph_free(graph);
}

static void maths_nodes_calculate(void **state)
{
    assert_node("add", "'a': 7, 'b': " EXPR("n"), "10");
    assert_node("subtract", "'a': 7, 'b': 2", "5");
    assert_node("multiply", "'a': 7, 'b': 2", "14");
    assert_node("multiply", "'a': 7", "7");
    assert_node("divide", "'a': 7, 'b': 2", "3.5");
    assert_node("remainder", "'a': -7, 'b': 3", "2");
    assert_node("negate", "'value': 2", "-2");
    assert_node("abs", "'value': -2", "2");
    assert_node("sign", "'value': -2", "-1");
    assert_node("min", "'a': 7, 'b': 2", "2");
    assert_node("max", "'a': 2, 'b': 7", "7");
    assert_node("clamp", "'value': 12, 'low': 2, 'high': 10", "10");
    assert_node("wrap", "'value': 12, 'low': 2, 'high': 10", "4");
    assert_node("round", "'value': 2.4", "2 2 3");
    assert_node("round", "'value': 2.5", "3 2 3");
    assert_node("snap", "'value': 25, 'step': 16", "32");
    assert_node("power", "'base': 3", "9");
    assert_node("square_root", "'value': 9", "3");
    assert_node("lerp", "'from': 10, 'to': 20, 'share': 0.25", "12.5");
    assert_node("approach", "'from': 10, 'to': 2, 'step': 3", "7");
    assert_node("map_range", "'value': 15, 'from_low': 10, 'from_high': 30, 'to_low': 100",
                "75.25");
    assert_node("map_range", "'value': 15, 'from_high': 0, 'to_low': 4", "4");
    assert_node("direction", "'angle': 90, 'length': 5", "0 5");
    assert_node("angle_and_length", "'x': 0, 'y': -4", "-90 4");
    assert_node("bounce", "'x': 3, 'y': 4, 'normal_y': -1", "3 -4");
    assert_node("bounce", "'x': 3, 'y': -4, 'normal_y': -1", "3 -4");
    assert_node("bounce", "'x': 4, 'normal_x': -2, 'normal_y': -2", "0 -4");
    assert_node("bounce", "'x': 3, 'y': 4, 'normal_x': -1, 'bounciness': 0.5", "-1.5 4");
    assert_node("bounce", "'x': 3, 'y': 4", "3 4");
    assert_node("distance", "'to': {'ref': 'tip'}", "5 90");
    assert_node("distance", "", "0 0");
}

static void logic_nodes_compare_and_decide(void **state)
{
    static const char *const pairs[] = {"'a': 1, 'b': 2", "'a': 2, 'b': 2", "'a': 3, 'b': 2"};
    for (int i = 0; i < SW_COUNT(pairs); i++) {
        assert_node("less", pairs[i], i < 1 ? "true" : "false");
        assert_node("at_most", pairs[i], i <= 1 ? "true" : "false");
        assert_node("greater", pairs[i], i > 1 ? "true" : "false");
        assert_node("at_least", pairs[i], i >= 1 ? "true" : "false");
        assert_node("equals", pairs[i], i == 1 ? "true" : "false");
        assert_node("not_equals", pairs[i], i != 1 ? "true" : "false");
    }
    assert_node("in_range", "'value': 1", "true");
    assert_node("in_range", "'value': 1.5", "false");
    assert_node("and", "'a': true", "false");
    assert_node("and", "'a': true, 'b': true", "true");
    assert_node("or", "'b': true", "true");
    assert_node("or", "", "false");
    assert_node("not", "", "true");
    assert_node("exists", "'object': {'ref': 'far'}", "true");
    assert_node("exists", "", "false");
    assert_node("select", "'condition': true, 'if_true': 'x', 'if_false': 'y'", "'x'");
    assert_node("select", "'if_true': " EXPR("few"), "[]");
}

static void open_inputs_take_the_type_of_the_one_that_knows(void **state)
{
    assert_node("equals", "'a': " EXPR("tint") ", 'b': '#f00'", "true");
    assert_node("equals", "'a': '#f00', 'b': " EXPR("tint"), "true");
    assert_node("equals", "'a': " EXPR("tint") ", 'b': " EXPR("`#0f0`"), "false");
    assert_node("equals", "'a': " EXPR("side") ", 'b': 'Default'", "true");
    assert_node("equals", "'a': " EXPR("few") ", 'b': [3, 1, 2]", "true");
    assert_node("equals", "'a': " EXPR("owner"), "true");
    assert_node("equals", "'a': " EXPR("`3`") ", 'b': " EXPR("n"), "true");
    assert_node("equals", "'a': " EXPR("b + 0") ", 'b': 4", "true");
    assert_node("contains", "'list': ['#00f', '#f00'], 'item': " EXPR("tint"), "true");
    assert_refused("equals", "'a': " EXPR("n") ", 'b': " EXPR("word"), "takes a number, not text");
    assert_refused("equals", "'a': 1, 'b': 'x'", "\"b\"");
    assert_refused("contains", "'list': " EXPR("few") ", 'item': 'x'", "\"item\"");
    assert_refused("index_of", "'list': " EXPR("few") ", 'item': " EXPR("owner"), "not an object");
    assert_refused("make_list", "'item_0': " EXPR("few"), "a list cannot hold a list of numbers");
}

static void a_wire_decides_what_else_may_be_wired(void **state)
{
    SwGraph *graph =
        game_graph((GameDef){NODES(NODE("number", "number", "", ""), NODE("text", "text", "", ""),
                                   NODE("wired", "equals", "'a': " FROM("number.value"), ""),
                                   NODE("typed", "equals", "'a': 1", ""))});
    assert_true(sw_graph_can_wire(graph, 0, 0, 2, 1, NULL));
    assert_false(sw_graph_can_wire(graph, 1, 0, 2, 1, NULL));
    assert_true(sw_graph_can_wire(graph, 1, 0, 2, 0, NULL));
    assert_true(sw_graph_can_wire(graph, 1, 0, 3, 1, NULL));
    sw_graph_free(graph);
}

static void constants_and_colours_give_their_values(void **state)
{
    assert_node("number", "'value': 2.5", "2.5");
    assert_node("bool", "'value': true", "true");
    assert_node("text", "'value': 'hi'", "'hi'");
    assert_node("color", "'value': '#123'", "'#112233'");
    assert_node("color_from_parts", "'red': 300, 'green': 16, 'blue': -1, 'alpha': 0.5",
                "'#ff100080'");
    assert_node("color_parts", "'color': '#01020333'", "1 2 3 0.2");
    assert_node("color_from_hue", "'hue': -90", "'#8000ff'");
    assert_node("color_from_hue", "'hue': 120, 'saturation': 0.5, 'brightness': 0.4", "'#336633'");
    assert_node("mix_colors", "'from': '#ff000000', 'to': '#0000ff', 'share': 0.2", "'#cc003333'");
}

static void text_nodes_count_characters(void **state)
{
    assert_node("join_text", "'a': 'x', 'b': " EXPR("n") ", 'separator': '='", "'x=3'");
    assert_node("format_number", "'number': -4.256, 'decimals': 2, 'digits': 3", "'-004.26'");
    assert_node("format_time", "'seconds': 119.96, 'decimals': 1", "'2:00.0'");
    assert_node("text_length", "'text': 'né€😀'", "4");
    assert_node("text_contains", "'text': 'né€😀', 'part': '😀'", "true 3 false true");
    assert_node("text_part", "'text': 'né€😀', 'first': 1, 'count': 2", "'é€'");
    assert_node("replace_text", "'text': 'aaa-é', 'old': 'aa', 'new': 'é'", "'éa-é'");
    assert_node("trim_text", "'text': '  a b\\n'", "'a b'");
    assert_node("upper_case", "'text': 'aéÿłσςжёß€'", "'AÉŸŁΣΣЖЁß€'");
    assert_node("lower_case", "'text': 'AÉŸŁΣЖЁ×'", "'aéÿłσжё×'");
    assert_node("split_text", "'text': ',a,,é,'", "['', 'a', '', 'é', '']");
    assert_node("split_text", "'text': 'é€', 'separator': ''", "['é', '€']");
    assert_node("list_to_text", "'list': [{'ref': 'a'}, {'ref': 'tip'}]", "'A, Tip'");
    assert_node("text_to_number", "'text': ' -1.5 '", "-1.5 true");
    assert_node("text_to_number", "'text': '1,5'", "0 false");
}

static void list_nodes_read_and_leave_the_list_alone(void **state)
{
    assert_node("make_list", "'count': 3, 'item_0': '#f00', 'item_2': " EXPR("tint"),
                "['#ff0000', '#00000000', '#ff0000']");
    assert_node("count", "'list': " EXPR("few"), "3");
    assert_node("item_at", "'list': " EXPR("words") ", 'index': 1", "'a'");
    assert_node("item_at", "'list': " EXPR("words") ", 'index': 0.5", "''");
    assert_node("sub_list", "'list': " EXPR("few") ", 'first': 1, 'count': 9", "[1, 2]");
    assert_node("contains", "'list': " EXPR("words") ", 'item': 'c'", "false");
    assert_node("index_of", "'list': " EXPR("few") ", 'item': 2", "2");
    assert_node("sum_of_list", "'list': " EXPR("few"), "6 1 3");
    assert_node("reversed", "'list': " EXPR("few"), "[2, 1, 3]");
    assert_node("sorted", "'list': " EXPR("few") ", 'descending': true", "[3, 2, 1]");
    assert_node("sorted", "'list': [{'ref': 'tip'}, null, {'ref': 'a'}]", "['A', 'Far/Tip', null]");
    assert_node("sorted_by", "'list': ['a', 'b', 'c', 'd'], 'keys': [1, 2, 1], 'descending': true",
                "['b', 'a', 'c', 'd']");
    assert_node("nearest_first", "'list': [null, {'ref': 'far'}, {'ref': 'a'}, {'ref': 'tip'}]",
                "['Far/Tip', 'A', 'Far', null]");
}

/* Checks that of many draws each value comes about as often as its share says, and no other. */
static void assert_draws(const char *type, const char *inputs, const char *formula,
                         const char *const *values, const double *shares)
{
    enum { DRAWS = 600 };
    char *nodes =
        sw_format(NODES(TICK("say"), NODE("it", "%s", "%s", ""), LOG("say", FROM("seen.value"), ""),
                        NODE("seen", "expression", "'text': '%s', 'x': " FROM("it.%s"), "")),
                  type, inputs, formula, sw_catalog_find(sw_catalog(), type)->outputs.rows[0].key);
    Game *game = game_new((GameDef){nodes, VARIABLES});
    const char *said = game_run(game, DRAWS);
    int total = 0;
    for (; *values; values++, shares++) {
        int count = 0;
        for (const char *at = said; (at = strstr(at + 1, *values));) count++;
        assert_in_range(count, DRAWS * *shares * 0.7, DRAWS * *shares * 1.3);
        total += count;
    }
    assert_int_equal(total, DRAWS);
    game_free(game);
    free(nodes);
}

static void random_nodes_draw_evenly(void **state)
{
    const double thirds[] = {1 / 3.0, 1 / 3.0, 1 / 3.0};
    const char *const *small = SW_KEYS(":1", ":2", ":3");
    assert_draws("random_number", "'low': 1, 'high': 4", "floor(x)", small, thirds);
    assert_draws("random_whole", "'low': 3.5, 'high': 1", "x", small, thirds);
    assert_draws("random_item", "'list': " EXPR("few"), "x", small, thirds);
    assert_draws("shuffled", "'list': " EXPR("few"), "x[2]", small, thirds);
    assert_draws("chance", "'percent': 25", "x", SW_KEYS("true", "false"), (double[]){0.25, 0.75});
}

static void try_inputs(const SwNodeDef *def, const char *first, const char *second)
{
    SwBuffer inputs = {0};
    const char *given[] = {first, second};
    for (int i = 0, used = 0; i < def->inputs.count && used < SW_COUNT(given); i++) {
        const SwProp *port = &def->inputs.rows[i];
        if ((port->type == SW_TYPE_ANY || port->of == SW_TYPE_ANY) && given[used++])
            sw_buffer_printf(&inputs, "'%s': %s,", port->key, given[used - 1]);
    }
    SwGraph *graph = graph_of(def->key, sw_buffer_text(&inputs));
    if (!graph->faults.fault_count) assert_node(def->key, sw_buffer_text(&inputs), NULL);
    sw_graph_free(graph);
    sw_buffer_free(&inputs);
}

/* The compiler asserts that a definition's formulas hold for whatever the checker lets through. */
static void whatever_passes_the_check_runs(void **state)
{
    static const char *const given[] = {
        NULL,
        "'dot.png'",
        "[]",
        EXPR("n - 3"),
        EXPR("`` + side"),
        EXPR("nobody"),
        EXPR("side"),
        EXPR("art"),
        EXPR("split(`` + side, `,`)"),
        EXPR("owner.collides_with"),
        EXPR("owner.points"),
    };
    for (int i = 0; i < sw_catalog()->count; i++) {
        const SwNodeDef *def = sw_catalog()->nodes[i];
        if (!def->formulas || def->kind != SW_NODE_DATA) continue;
        int firsts = def->shares_type ? SW_COUNT(given) : 1;
        bool has_two = firsts > 1 && def->inputs.rows[def->inputs.count - 1].type == SW_TYPE_ANY;
        for (int first = 0; first < firsts; first++)
            for (int second = 0; second < (has_two ? firsts : 1); second++)
                try_inputs(def, given[first], given[second]);
    }
}

static void arithmetic_nodes_become_one_instruction_each(void **state)
{
    static const char *const graphs[] = {
        NODES(TICK("set"), SET("set", "n", FROM("sum.value"), ""),
              NODE("sum", "expression", "'text': 'n * 2 + 1'", "")),
        NODES(TICK("set"), SET("set", "n", FROM("sum.result"), ""),
              NODE("sum", "add", "'a': " FROM("twice.result") ", 'b': 1", ""),
              NODE("twice", "multiply", "'a': " EXPR("n") ", 'b': 2", "")),
    };
    SwProgram *programs[2];
    for (int i = 0; i < 2; i++)
        programs[i] =
            sw_program_compile(game_graph((GameDef){graphs[i], VARIABLES}), &(SwCompileOptions){0});
    assert_int_equal(arrcount(programs[1]->code), arrcount(programs[0]->code));
    for (int i = 0; i < arrcount(programs[0]->code); i++)
        assert_int_equal(programs[1]->code[i].op, programs[0]->code[i].op);
    for (int i = 0; i < 2; i++) sw_program_unref(programs[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maths_nodes_calculate),
        cmocka_unit_test(logic_nodes_compare_and_decide),
        cmocka_unit_test(open_inputs_take_the_type_of_the_one_that_knows),
        cmocka_unit_test(a_wire_decides_what_else_may_be_wired),
        cmocka_unit_test(constants_and_colours_give_their_values),
        cmocka_unit_test(text_nodes_count_characters),
        cmocka_unit_test(list_nodes_read_and_leave_the_list_alone),
        cmocka_unit_test(random_nodes_draw_evenly),
        cmocka_unit_test(whatever_passes_the_check_runs),
        cmocka_unit_test(arithmetic_nodes_become_one_instruction_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
