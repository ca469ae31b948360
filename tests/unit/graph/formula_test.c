#include "tests/unit/graph/game.h"

#include "core/base/containers.h"
#include "core/base/number.h"
#include "core/graph/formula_text.h"

static const char VARIABLES[] = "'lives': {'value': 3}, 'word': {'type': 'text', 'value': 'ab'},"
                                "'tint': {'type': 'color', 'value': '#ff0000'},"
                                "'side': {'type': 'layer', 'value': 'Player'},"
                                "'nobody': {'type': 'object'},"
                                "'few': {'type': 'list', 'of': 'number', 'value': [1, 2]}";

static void assert_gives(const char *formula, const char *wanted)
{
    char *nodes = sw_format(START("say") LOG("say", EXPR("%s"), ""), formula);
    Game *game = game_new((GameDef){
        nodes, VARIABLES, "'layers': ['Default', 'Player'], 'variables': {'score': {'value': 9}}",
        "{'type': 'sprite', 'name': 'Hero', 'x': 7, 'picture': 'dot.png', 'tags': ['a'], "
        "'children': [" BRAIN ", {'type': 'collider', 'shape': 'circle', 'layer': 'Player'}]}"});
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

/* Writes a random formula over a, b and c, and works it out on the way. */
typedef struct {
    SwRng rng;
    SwBuffer text;
    double variables[3];
} Maker;

static double make_number(Maker *maker, int depth);

static void put(Maker *maker, const char *text) { sw_buffer_add_text(&maker->text, text); }

static bool make_comparison(Maker *maker, int depth)
{
    static const char *const signs[] = {" < ", " <= ", " > ", " >= ", " == ", " != "};
    int sign = sw_rng_below(&maker->rng, SW_COUNT(signs));
    double a = make_number(maker, depth - 1);
    put(maker, signs[sign]);
    double b = make_number(maker, depth - 1);
    return (bool[]){(a < b), (a <= b), (a > b), (a >= b), (a == b), (a != b)}[sign];
}

static bool make_condition(Maker *maker, int depth)
{
    int kind = depth > 0 ? sw_rng_below(&maker->rng, 5) : 0;
    if (kind == 0) return make_comparison(maker, depth);
    put(maker, kind == 1 ? "(not " : "((");
    bool result = make_condition(maker, depth - 1);
    if (kind == 1) {
        put(maker, ")");
        return !result;
    }
    for (int more = kind == 4 ? 1 : 1 + sw_rng_below(&maker->rng, 3); more > 0; more--) {
        put(maker, kind == 2 ? ") and (" : kind == 3 ? ") or (" : ") == (");
        bool next = make_condition(maker, depth - 1);
        result = kind == 2 ? result && next : kind == 3 ? result || next : result == next;
    }
    put(maker, "))");
    return result;
}

static double make_product(Maker *maker, int depth)
{
    double product = make_number(maker, depth - 1);
    for (int more = sw_rng_below(&maker->rng, 3); more > 0; more--) {
        bool divides = sw_rng_below(&maker->rng, 3) == 0;
        put(maker, divides ? " / " : " * ");
        double next = make_number(maker, depth - 1);
        product = divides ? product / next : product * next;
    }
    return product;
}

static double make_compound(Maker *maker, int depth)
{
    int kind = sw_rng_below(&maker->rng, 5);
    if (kind == 0) {
        bool condition = make_condition(maker, depth - 1);
        put(maker, " ? ");
        double yes = make_number(maker, depth - 1);
        put(maker, " : ");
        double no = make_number(maker, depth - 1);
        return condition ? yes : no;
    }
    if (kind == 1) {
        put(maker, "-floor(");
        double inner = make_number(maker, depth - 1);
        put(maker, ")");
        return -floor(inner);
    }
    double sum = make_product(maker, depth);
    for (; kind > 2; kind--) {
        bool adds = sw_rng_below(&maker->rng, 2);
        put(maker, adds ? " + " : " - ");
        double next = make_product(maker, depth);
        sum = adds ? sum + next : sum - next;
    }
    return sum;
}

static double make_number(Maker *maker, int depth)
{
    if (depth > 0 && sw_rng_below(&maker->rng, 4)) {
        put(maker, "(");
        double value = make_compound(maker, depth);
        put(maker, ")");
        return value;
    }
    int leaf = sw_rng_below(&maker->rng, 8);
    put(maker, (const char *[]){"a", "b", "c", "owner.x", "0", "1", "-2", "0.3"}[leaf]);
    return leaf < 3 ? maker->variables[leaf] : (double[]){7, 0, 1, -2, 0.3}[leaf - 3];
}

/* Each formula is assigned to a variable that it also reads, which tempts a compiler to write too
 * early. */
static void compiled_formulas_agree_with_a_simple_evaluator(void **state)
{
    enum { FORMULAS = 40 };
    for (unsigned seed = 1; seed <= 50; seed++) {
        Maker maker = {sw_rng_from_seed(seed), .variables = {2, -3.5, 11}};
        SwBuffer wanted = {0};
        put(&maker, START("set0"));
        for (int i = 0; i < FORMULAS; i++) {
            sw_buffer_printf(&maker.text,
                             "'set%d': {'type': 'set_variable', 'next': {'then': 'say%d'}, "
                             "'in': {'name': 'a', 'value': {'expr': '",
                             i, i);
            double value = make_number(&maker, 4);
            sw_buffer_printf(&maker.text,
                             "'}}}," LOG("say%d", EXPR("a"), THEN("reset%d"))
                                 SET("reset%d", "a", "2", THEN("set%d")),
                             i, i, i, i + 1);
            sw_buffer_printf(&wanted, "%s1:%s", i ? " " : "",
                             isfinite(value) ? sw_number_print(value).text : "null");
        }
        sw_buffer_printf(&maker.text, SET("set%d", "a", "0", ""), FORMULAS);
        assert_says(1, wanted.bytes, maker.text.bytes,
                    "'a': {'value': 2}, 'b': {'value': -3.5}, 'c': {'value': 11}");
        sw_buffer_free(&wanted);
        sw_buffer_free(&maker.text);
    }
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
        cmocka_unit_test(compiled_formulas_agree_with_a_simple_evaluator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
