#include "core/project/collapse.h"

#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/project/function_edits.h"
#include "tests/unit/graph/game.h"

enum { MOST_FLOW_NODES = 12, STEPS = 8 };

/* Writes the nodes of a graph whose flows only lead forward, so that every run ends. */
typedef struct {
    SwRng rng;
    SwBuffer nodes;
    int flow_count, data_count;
    char **outputs; /* An stb_ds array of the numbers that a wire can come from. */
} Maker;

static int below(Maker *maker, int count) { return sw_rng_below(&maker->rng, count); }

static const char *any_formula(Maker *maker)
{
    static const char *const formulas[] = {"a", "b + 1",    "a * 2 - b", "time",
                                           "3", "random()", "owner.x"};
    return formulas[below(maker, SW_COUNT(formulas))];
}

/* The caller's. */
static char *any_number(Maker *maker, int depth)
{
    int choice = below(maker, depth < 2 ? 8 : 4);
    if (choice == 0) return sw_format(EXPR("%s"), any_formula(maker));
    if (choice < 4)
        return sw_format(FROM("%s"), maker->outputs[below(maker, arrcount(maker->outputs))]);
    char *first = any_number(maker, depth + 1);
    int id = maker->data_count++;
    if (choice == 4)
        sw_buffer_printf(&maker->nodes, NODE("d%d", "get_variable", "'name': 'a'", ""), id);
    else if (choice == 5)
        sw_buffer_printf(&maker->nodes, NODE("d%d", "random_number", "'high': %s", ""), id, first);
    else
        sw_buffer_printf(&maker->nodes, NODE("d%d", "expression", "'text': 'v + %s', 'v': %s", ""),
                         id, any_formula(maker), first);
    free(first);
    arrput(maker->outputs, sw_format("d%d.value", id));
    return sw_format(FROM("d%d.value"), id);
}

static int add_flow(Maker *maker, bool is_in_loop);

static void add_exit(Maker *maker, SwBuffer *exits, const char *key, bool is_in_loop)
{
    int target = below(maker, 7) ? add_flow(maker, is_in_loop) : -1;
    if (target >= 0) sw_buffer_printf(exits, "'%s': 'f%d',", key, target);
}

/* Returns the number of its first node, or -1. */
static int add_flow(Maker *maker, bool is_in_loop)
{
    static const struct {
        const char *type, *fixed, *input, *output, *exits[2];
    } kinds[] = {
        {"log", "", "value", NULL, {"then"}},
        {"log", "", "value", NULL, {"then"}},
        {"log", "", "value", NULL, {"then"}},
        {"set_variable", "'name': 'a',", "value", NULL, {"then"}},
        {"set_variable", "'name': 'b',", "value", NULL, {"then"}},
        {"echo", "", "number", "number", {"odd", "even"}},
        {"for", "'first': 1, 'last': 2,", NULL, "index", {"body", "done"}},
        {"branch", "'condition': " EXPR("a > b or time > 0.3") ",", NULL, NULL, {"true", "false"}},
        {"sequence", "", NULL, NULL, {"then_1", "then_2"}},
        {"once", "", NULL, NULL, {"first", "again"}},
        {"wait", "'seconds': 0.15,", NULL, NULL, {"then"}},
        {"break", ""},
    };
    if (maker->flow_count == MOST_FLOW_NODES) return -1;
    int id = maker->flow_count++, kind = below(maker, SW_COUNT(kinds) - !is_in_loop);
    SwBuffer inputs = {0}, exits = {0};
    sw_buffer_add_text(&inputs, kinds[kind].fixed);
    char *value = kinds[kind].input ? any_number(maker, 0) : NULL;
    if (value) sw_buffer_printf(&inputs, "'%s': %s", kinds[kind].input, value);
    if (kinds[kind].output) arrput(maker->outputs, sw_format("f%d.%s", id, kinds[kind].output));
    for (int i = 0; i < 2 && kinds[kind].exits[i]; i++) {
        const char *exit = kinds[kind].exits[i];
        bool meets = i && !is_in_loop && maker->flow_count > id + 1 && sw_str_equal(exit, "even") &&
                     below(maker, 2);
        if (meets)
            sw_buffer_printf(&exits, "'%s': 'f%d',", exit, id + 1);
        else
            add_exit(maker, &exits, exit, is_in_loop || sw_str_equal(exit, "body"));
    }
    sw_buffer_printf(&maker->nodes, NODE("f%d", "%s", "%s", "%s"), id, kinds[kind].type,
                     sw_buffer_text(&inputs), sw_buffer_text(&exits));
    free(value);
    sw_buffer_free(&inputs);
    sw_buffer_free(&exits);
    return id;
}

static char *random_nodes(uint64_t seed)
{
    Maker maker = {sw_rng_from_seed(seed)};
    arrput(maker.outputs, sw_strdup("tick.dt"));
    sw_buffer_printf(&maker.nodes, TICK("f0"));
    add_flow(&maker, false);
    for (int i = 0; i < arrcount(maker.outputs); i++) free(maker.outputs[i]);
    arrfree(maker.outputs);
    return sw_buffer_take(&maker.nodes);
}

static void select_from(const SwGraph *graph, int index, SwRng *rng, const char ***ids)
{
    const SwGraphNode *node = &graph->nodes[index];
    arrput(*ids, node->id);
    for (int i = 0; i < node->exit_count; i++)
        if (node->exits[i].node >= 0 && sw_rng_below(rng, 4))
            select_from(graph, node->exits[i].node, rng, ids);
}

/* Some stretch of flow in any sheet, with any data nodes. Returns whether it was taken. */
static bool collapse_any(SwProject *project, SwRng *rng)
{
    SwDocument *document = sw_project_document(project, GAME_GRAPH);
    SwGraph *graph = sw_project_graph(project, document);
    int start = sw_rng_below(rng, graph->node_count);
    const char **ids = NULL;
    select_from(graph, start, rng, &ids);
    for (int i = 0; i < graph->node_count; i++)
        if (graph->nodes[i].kind == SW_NODE_DATA &&
            graph->nodes[i].function == graph->nodes[start].function && !sw_rng_below(rng, 3))
            arrput(ids, graph->nodes[i].id);
    char *name = sw_function_free_name(document, "part");
    char *call = sw_edit_collapse(project, document, ids, arrcount(ids), name, NULL);
    bool is_taken = call != NULL;
    free(call);
    free(name);
    arrfree(ids);
    sw_graph_free(graph);
    return is_taken;
}

static void a_game_logs_the_same_after_any_collapses(void **state)
{
    int taken = 0;
    for (uint64_t seed = 1; seed <= 400; seed++) {
        char *nodes = random_nodes(seed);
        GameDef def = {nodes, NUMBER("a", "1") NUMBER("b", "2")};
        Game *plain = game_new(def), *collapsed = game_new(def);
        SwRng rng = sw_rng_from_seed(~seed);
        for (int i = 0; i < 6; i++) taken += collapse_any(collapsed->project, &rng);
        const char *wanted = game_run(plain, STEPS), *got = game_run(collapsed, STEPS);
        if (!sw_str_equal(got, wanted) || collapsed->fault.code) {
            SwBuffer file = {0};
            sw_json_write_line(&file, sw_project_document(collapsed->project, GAME_GRAPH)->data);
            fprintf(stderr, "%s\nbecame\n%s\n", nodes, file.bytes);
            fail_msg("seed %d logs\n%s\nnot\n%s\n%s", (int)seed, got, wanted,
                     collapsed->fault.cause);
        }
        while (sw_project_undo(collapsed->project)) continue;
        assert_false(sw_project_is_modified(collapsed->project));
        game_free(plain);
        game_free(collapsed);
        free(nodes);
    }
    assert_in_range(taken, 500, 2400);
}

/* With the reason of a refusal in `err`. */
static SwProject *collapsed(const char *nodes, const char *const *ids, SwError *err)
{
    SwProject *project = game_project((GameDef){nodes, NUMBER("a", "1")});
    int count = 0;
    while (ids[count]) count++;
    free(sw_edit_collapse(project, sw_project_document(project, GAME_GRAPH), ids, count, "part",
                          err));
    return project;
}

static void assert_has(SwProject *project, const char *const *keys, const char *json)
{
    SwData *wanted = fixture_data(json);
    assert_true(sw_data_equal(sw_data_get_in(sw_project_document(project, GAME_GRAPH)->data, keys),
                              wanted));
    sw_data_unref(wanted);
}

static void wires_across_the_border_become_named_ports(void **state)
{
    SwProject *project =
        collapsed(NODES(TICK("walk"), NODE("twice", "expression", "'text': 'a * 2'", ""),
                        NODE("walk", "move",
                             "'dx': " FROM("twice.value") ", 'dy': " FROM("tick.dt"), THEN("say")),
                        LOG("say", FROM("walk.hit"), "")),
                  SW_KEYS("walk"), NULL);
    assert_has(project, SW_KEYS("functions", "part", "inputs"),
               "{'dx': {'type': 'number'}, 'on_update_dt': {'type': 'number'}}");
    assert_has(project, SW_KEYS("functions", "part", "outputs"), "{'hit': {'type': 'bool'}}");
    assert_has(project, SW_KEYS("nodes", "say", "in", "value"), FROM("call.hit"));
    assert_has(project, SW_KEYS("nodes", "call", "next"), "{" THEN("say") "}");
    assert_string_equal(sw_project_undo_name(project), "Collapse to a function");
    sw_project_free(project);
}

static void assert_refused(const char *nodes, const char *const *ids, const char *reason)
{
    SwError err = {0};
    SwProject *project = collapsed(nodes, ids, &err);
    assert_contains(err.cause, reason);
    assert_false(sw_project_is_modified(project));
    sw_project_free(project);
}

static void what_cannot_be_a_function_is_refused_with_the_reason(void **state)
{
    const char *loop = NODES(TICK("loop"), NODE("loop", "for", "", "'body': 'ask', 'done': 'end'"),
                             NODE("ask", "branch", "", "'true': 'stop', 'false': 'say'"),
                             NODE("stop", "break", "", ""), LOG("say", "1", ""),
                             LOG("end", "2", ""), NODE("sum", "expression", "'text': '1'", ""));
    assert_refused(loop, SW_KEYS("tick", "loop"), "On update (\"tick\") is an event");
    assert_refused(loop, SW_KEYS("say", "end"), "one way in");
    assert_refused(loop, SW_KEYS("ask", "stop"), "parted from its loop");
    assert_refused(loop, SW_KEYS("loop"), "comes back into the selection after Branch");
    assert_refused(loop, SW_KEYS("sum"), "at least one node that a flow runs through");
    assert_refused(NODES(TICK("say"), LOG("say", FROM("walk.hit"), THEN("walk")),
                         NODE("walk", "move", "", "")),
                   SW_KEYS("say", "walk"), "gave at another time");
    assert_refused(NODES(TICK("say"), LOG("say", EXPR("nothing"), "")), SW_KEYS("say"),
                   "has a fault");
    assert_refused(NODES(TICK("one"), NODE("one", "branch", "", "'true': 'x', 'false': 'two'"),
                         NODE("two", "branch", "", "'true': 'y'"), LOG("x", "1", ""),
                         LOG("y", "2", "")),
                   SW_KEYS("one", "two"), "more than 2 ways");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wires_across_the_border_become_named_ports),
        cmocka_unit_test(what_cannot_be_a_function_is_refused_with_the_reason),
        cmocka_unit_test(a_game_logs_the_same_after_any_collapses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
