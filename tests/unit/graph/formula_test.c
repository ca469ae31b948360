#include "tests/unit/graph/game.h"

#include "core/base/containers.h"
#include "core/graph/formula_text.h"

static const char VARIABLES[] =
    "'lives': {'value': 3}, 'word': {'type': 'text', 'value': 'ab'},"
    "'tint': {'type': 'color', 'value': '#ff0000'},"
    "'side': {'type': 'layer', 'value': 'Player'},"
    "'nobody': {'type': 'object'},"
    "'foe': {'type': 'object', 'value': {'ref': 'bat'}},"
    "'foes': {'type': 'list', 'of': 'object', 'value': [{'ref': 'bat'}]},"
    "'few': {'type': 'list', 'of': 'number', 'value': [1, 2]}";

static void assert_gives(const char *formula, const char *wanted)
{
    char *nodes = sw_format(START("say") LOG("say", EXPR("%s"), ""), formula);
    Game *game = game_new((GameDef){
        nodes, VARIABLES, "'layers': ['Default', 'Player'], 'variables': {'score': {'value': 9}}",
        "{'type': 'sprite', 'name': 'Hero', 'x': 7, 'picture': 'dot.png', 'tags': ['a'], "
        "'children': [" BRAIN ", {'type': 'collider', 'shape': 'circle', 'layer': 'Player'}]},"
        "{'id': 'bat', 'type': 'sprite', 'name': 'Bat', 'x': 4, 'flip_x': true, 'color': "
        "'#102030', "
        "'picture': 'dot.png', 'tags': ['foe'], 'children': [{'type': 'collider', 'shape': 'line', "
        "'points': [[0, 0], [5, 6]], 'layer': 'Player', 'collides_with': ['Player']}]}"});
    const char *said = game_run(game, 1);
    if (!sw_str_starts_with(said, "1:") || strcmp(said + 2, wanted) != 0)
        fail_msg("%.80s gives %s, want %s", formula, said, wanted);
    game_free(game);
    free(nodes);
}

static void operators_bind_as_at_school(void **state)
{
    assert_gives("2 + 3 * 4", "14");
    assert_gives("-(2 - 5) / 2", "1.5");
    assert_gives("10 - 4 - 3", "3");
    assert_gives("-lives * -2 + .5 + 1e1", "16.5");
    assert_gives("lives\u00a0*\u00a0 abs\u00a0(2)", "6");
    assert_gives("7 % 4", "3");
    assert_gives("-1 % 4", "3");
    assert_gives("not 1 > 2 and false or true", "true");
    assert_gives("not true and false", "false");
    assert_gives("true or true and false", "true");
    assert_gives("false ? 1 : lives == 3 ? 2 : 3", "2");
    assert_gives("0 / 0 < 1 or 0 / 0 >= 1", "false");
}

static void functions_work_in_degrees(void **state)
{
    assert_gives("abs(-2) + min(1, 5) * 10 + max(1, 5) * 100", "512");
    assert_gives("clamp(12, 0, 10) + clamp(-1, 0, 10)", "10");
    assert_gives("floor(-1.5) + ` ` + ceil(-1.5) + ` ` + round(-1.5)", "'-2 -1 -2'");
    assert_gives("round(sin(30) * 10) + cos(180) + atan2(1, 0)", "94");
    assert_gives("sqrt(16) + lerp(10, 20, 0.25) + sign(-4) + sign(0)", "15.5");
    assert_gives("tan(45) + tan(-135) + round(asin(0.5)) + acos(0) + pow(2, 10)", "1146");
    assert_gives("approach(1, 9, 3) + ` ` + approach(1, -1, 3) + ` ` + approach(1, 9, -3)",
                 "'4 -1 4'");
    assert_gives("angle_between(350, 10) + ` ` + angle_between(10, 350)", "'20 -20'");
    assert_gives("random() != random() and random() < 1", "true");
}

static void plus_joins_when_either_side_is_text(void **state)
{
    assert_gives("`Lives: ` + lives", "'Lives: 3'");
    assert_gives("1 + 2 + word + 1 + 0.5 + true", "'3ab10.5true'");
    assert_gives("`` + tint + side", "'#ff0000Player'");
    assert_gives("lives > 5 ? `many` : lives", "'3'");
    assert_gives("word < `b` and word == `a` + `b`", "true");
    assert_gives("`a\\\\nb\\\\`c`", "'a\\nb\\'c'");
}

static void names_and_properties_are_read(void **state)
{
    assert_gives("owner.x * lives + score + dt + time", "30.1");
    assert_gives("owner", "'Hero'");
    assert_gives("owner.name + owner.shape + owner.width + owner.radius", "'Herocircle616'");
    assert_gives("owner.tags", "['a']");
    assert_gives("owner.layer == side and side != `Default` and tint == `#f00`", "true");
    assert_gives("nobody.name + nobody.x + nobody.enabled + owner.mass", "'0false0'");
    assert_gives("nobody == owner", "false");
    assert_gives("few == few ? few : few", "[1, 2]");
}

static char *repeated(const char *before, const char *middle, const char *after, int count)
{
    SwBuffer text = {0};
    for (int i = 0; i < count; i++) sw_buffer_add_text(&text, before);
    sw_buffer_add_text(&text, middle);
    for (int i = 0; i < count; i++) sw_buffer_add_text(&text, after);
    return sw_buffer_take(&text);
}

static void nesting_ends_at_the_limit(void **state)
{
    static const char *const shapes[][4] = {
        {"(", "1", ")", "1"},         {"abs(", "1", ")", "1"},        {"-", "lives", "", "3"},
        {"not ", "true", "", "true"}, {"false ? 0 : ", "1", "", "1"},
    };
    for (int i = 0; i < SW_COUNT(shapes); i++) {
        char *fits = repeated(shapes[i][0], shapes[i][1], shapes[i][2], SW_MAX_FORMULA_NESTING);
        assert_gives(fits, shapes[i][3]);
        char *nodes = sw_format(LOG("say", EXPR("%s%s%s"), ""), shapes[i][0], fits, shapes[i][2]);
        SwGraph *graph = game_graph((GameDef){nodes, NUMBER("lives", "3")});
        assert_int_equal(graph->faults.fault_count, 1);
        assert_contains(graph->faults.entries[0].cause, "nested past the limit of 200");
        sw_graph_free(graph);
        free(nodes);
        free(fits);
    }
}

static void a_long_row_of_operators_is_not_nesting(void **state)
{
    char *sum = repeated("1 + ", "0", "", 50000), *all = repeated("true and ", "false", "", 50000);
    assert_gives(sum, "50000");
    assert_gives(all, "false");
    free(all);
    free(sum);
}

static void tokens_tell_names_from_functions_and_properties(void **state)
{
    const char *text = "min (x, owner.x) >= 1.5 and \"x\" # \"open";
    SwBuffer kinds = {0};
    for (SwToken token = {0}; (token = sw_formula_next_token(text, token)).kind;)
        sw_buffer_add_char(&kinds, " 1tnfpks?"[token.kind]);
    assert_string_equal(kinds.bytes, "fsnsnspss1kt??");
    sw_buffer_free(&kinds);

    char *renamed = sw_formula_rename("x+ owner.x * x2 -x + \"x\" + x(x)", "x", "größe");
    assert_string_equal(renamed, "größe+ owner.x * x2 -größe + \"x\" + x(größe)");
    free(renamed);
}

/* The object of each kind gives what the file says, or the row's default. */
static void every_property_reads_through_an_object_variable(void **state)
{
    static const struct {
        const char *key, *wanted;
    } rows[] = {
        {"x", "4"},
        {"flip_x", "true"},
        {"name", "'Bat'"},
        {"color", "'#102030'"},
        {"picture", "'dot.png'"},
        {"layer", "1"},
        {"shape", "'line'"},
        {"tags", "['foe']"},
        {"collides_with", "['Player']"},
        {"points", "[[0, 0], [5, 6]]"},
    };
    for (int i = 0; i < SW_COUNT(rows); i++) {
        char *formula = sw_format("foes[count(foes) - 1].%s", rows[i].key);
        assert_gives(formula, rows[i].wanted);
        free(formula);
    }
    const SwProp **all = sw_formula_properties();
    for (int i = 0; i < arrcount(all); i++) {
        char *formula = sw_format("foe.%s == foes[0].%s", all[i]->key, all[i]->key);
        assert_gives(formula, "true");
        free(formula);
    }
    arrfree(all);
    assert_gives("foe.tags[0] + foe.points[3] + foe.collides_with[0]", "'foe6Player'");
    assert_gives("contains(foe.collides_with, `Default`) or foes[5].enabled", "false");
}

static void objects_are_measured_in_the_world_while_they_exist(void **state)
{
    assert_gives("distance(owner, foe) + ` ` + angle_to(foe, owner)", "'3 0'");
    assert_gives("distance(1, 1, 4, 5) + ` ` + angle_to(1, 1, 1, 5)", "'5 90'");
    assert_says(1, "1:true 1:'false0'",
                NODES(START("before"), LOG("before", EXPR("exists(foe)"), THEN("end")),
                      NODE("end", "destroy", "'object': " EXPR("foe"), THEN("after")),
                      LOG("after", EXPR("`` + exists(foe) + distance(owner, foe)"), "")),
                "'foe': {'type': 'object', 'value': {'ref': 'bat'}}",
                .objects = "{'children': [" BRAIN "]}, {'id': 'bat', 'x': 9}");
}

static void numbers_are_formatted_for_scores_and_timers(void **state)
{
    assert_gives("format(2.5, 0) + ` ` + format(2.5, 2) + ` ` + format(42, 0, 5)",
                 "'3 2.50 00042'");
    assert_gives("format(-0.004, 2) + ` ` + format(-9.999, 2, 3)", "'0.00 -010.00'");
    assert_gives("format(1e20, 1) + ` ` + format(1 / 0, 1)", "'100000000000000000000.0 inf'");
    assert_gives("format_time(65.25, 1) + ` ` + format_time(-3600, 0)", "'1:05.3 -60:00'");
}

static void assert_refused(const char *formula, const char *cause)
{
    char *nodes = sw_format(LOG("say", EXPR("%s"), ""), formula);
    SwGraph *graph = game_graph((GameDef){nodes, "'few': {'type': 'list', 'of': 'color'}"});
    assert_int_equal(graph->faults.fault_count, 1);
    assert_contains(graph->faults.entries[0].cause, cause);
    sw_graph_free(graph);
    free(nodes);
}

static void a_wrong_call_says_what_the_function_takes(void **state)
{
    assert_refused("distance(1)", "distance(x1, y1, x2, y2) takes 4 values and distance(from, to) "
                                  "takes 2 values, not 1");
    assert_refused("distance(owner, 1)", "\"distance\" needs an object, not a number");
    assert_refused("contains(`a`, owner)", "\"contains\" needs text, not an object");
    assert_refused("contains(few, `reddish`)", "reddish");
    assert_refused("sum(few)", "needs a list of numbers, not a list of colors");
    assert_refused("few[1", "expected ]");
    assert_refused("2 ^ 3", "write pow(base, exponent)");
}

static void an_input_that_is_left_open_reads_as_empty(void **state)
{
    assert_says(1, "1:''",
                NODES(START("say"), LOG("say", FROM("it.value"), ""),
                      NODE("open", "item_at", "", ""),
                      NODE("it", "expression",
                           "'text': 'a == `x` or contains(a, `x`)', 'a': " FROM("open.item"), "")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(operators_bind_as_at_school),
        cmocka_unit_test(functions_work_in_degrees),
        cmocka_unit_test(plus_joins_when_either_side_is_text),
        cmocka_unit_test(names_and_properties_are_read),
        cmocka_unit_test(nesting_ends_at_the_limit),
        cmocka_unit_test(a_long_row_of_operators_is_not_nesting),
        cmocka_unit_test(tokens_tell_names_from_functions_and_properties),
        cmocka_unit_test(every_property_reads_through_an_object_variable),
        cmocka_unit_test(objects_are_measured_in_the_world_while_they_exist),
        cmocka_unit_test(numbers_are_formatted_for_scores_and_timers),
        cmocka_unit_test(a_wrong_call_says_what_the_function_takes),
        cmocka_unit_test(an_input_that_is_left_open_reads_as_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
