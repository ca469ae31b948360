/* Random flows of loops, choices and waits do the same wherever they stand. */
#include "tests/unit/graph/game.h"

enum { SEEDS = 150, NODE_COUNT = 12, STEPS = 6 };

/* In `in`, @ stands for a number. */
static const struct {
    const char *type, *in, *output, *exits[3];
} KINDS[] = {
    {"log", "'value': @", NULL, {"then"}},
    {"log", "'value': @", NULL, {"then"}},
    {"set_variable", "'name': 'v', 'value': @", NULL, {"then"}},
    {"echo", "'word': @, 'number': 3", "number", {"odd"}},
    {"wait", "'seconds': 0.1", NULL, {"then"}},
    {"wait_until", "'condition': " EXPR("time > v / 10"), NULL, {"then"}},
    {"for", "'first': 1, 'last': 2", "index", {"body", "done"}},
    {"for_each", "'list': [4, 2]", "item", {"body", "done"}},
    {"sequence", "", NULL, {"then_1", "then_2", "then_3"}},
    {"switch", "'value': @, 'cases': [1, 2]", NULL, {"1", "2", "default"}},
    {"cooldown", "'seconds': 0.2", "remaining", {"ready", "waiting"}},
    {"once", "'condition': " EXPR("v < 2"), NULL, {"first", "again", "reset"}},
    {"break", "", NULL, {NULL}},
};

static void add_inputs(SwBuffer *out, SwRng *rng, const int *kinds, const char *in)
{
    int source = sw_rng_below(rng, NODE_COUNT);
    const char *output = KINDS[kinds[source]].output, *mark = strchr(in, '@');
    if (!mark) {
        sw_buffer_add_text(out, in);
        return;
    }
    sw_buffer_printf(out, "%.*s", (int)(mark - in), in);
    if (output)
        sw_buffer_printf(out, FROM("n%d.%s"), source, output);
    else
        sw_buffer_printf(out, EXPR("(v + %d) %% 5"), source);
    sw_buffer_add_text(out, mark + 1);
}

/* Flows only lead forward, so that every run ends. The first node is a loop, for any break. */
static char *random_nodes(SwRng *rng)
{
    int kinds[NODE_COUNT];
    for (int i = 0; i < NODE_COUNT; i++) kinds[i] = sw_rng_below(rng, SW_COUNT(KINDS));
    SwBuffer out = {0};
    sw_buffer_add_text(&out, NODE("first", "for", "'last': 1", "'body': 'n0', 'done': 'end'")
                                 LOG("end", EXPR("v"), ""));
    for (int i = 0; i < NODE_COUNT; i++) {
        sw_buffer_printf(&out, "'n%d': {'type': '%s', 'in': {", i, KINDS[kinds[i]].type);
        add_inputs(&out, rng, kinds, KINDS[kinds[i]].in);
        sw_buffer_add_text(&out, "}, 'next': {");
        for (int k = 0; k < 3 && KINDS[kinds[i]].exits[k]; k++) {
            int next = i + 1 + sw_rng_below(rng, 3);
            if (next < NODE_COUNT)
                sw_buffer_printf(&out, "'%s': 'n%d',", KINDS[kinds[i]].exits[k], next);
        }
        sw_buffer_add_text(&out, "}},");
    }
    return out.bytes;
}

static void a_flow_does_the_same_in_a_function_and_in_a_library(void **state)
{
    int telling_count = 0;
    for (unsigned seed = 1; seed <= SEEDS; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        char *nodes = random_nodes(&rng);
        char *top = sw_format(TICK("first") "%s", nodes);
        char *function = sw_format(FUNCTION("f", "", "", ON_CALL("first") "%s"), nodes);
        char *library = sw_format("{'variables': {'v': {}}, 'functions': {%s}}", function);
        const char *variables = "'unused': {}, 'v': {}";
        Game *game = game_new((GameDef){top, variables});
        const char *said = game_run(game, STEPS);
        telling_count += strlen(said) > STEPS * strlen("1:0 ");
        assert_says(STEPS, said, TICK("c") CALL("c", "f", "", ""), variables,
                    .functions = function);
        assert_says(STEPS, said, TICK("c") CALL("c", "f", "'graph': '" GAME_LIBRARY "'", ""),
                    variables, .library = library);
        game_free(game);
        free(library);
        free(function);
        free(top);
        free(nodes);
    }
    assert_true(telling_count > SEEDS / 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flow_does_the_same_in_a_function_and_in_a_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
