#include "tests/unit/graph/game.h"

#include "core/base/containers.h"

static const char VARIABLES[] =
    "'speed': {}, 'mood': {'type': 'text', 'choices': ['calm', 'angry']}";
static const char SETTINGS[] = "'actions': {'jump': []}, 'variables': {'score': {}, 'speed': {}}";

static SwGraph *graph_of(const char *nodes)
{
    return game_graph((GameDef){nodes, VARIABLES, SETTINGS});
}

/* There must be just one entry, and it must be about the node `n`. */
static void assert_reported(const char *nodes, bool is_warning, const char *cause)
{
    SwGraph *graph = graph_of(nodes);
    if (graph->faults.count != 1) {
        sw_faults_print(&graph->faults, stderr);
        fail_msg("%d entries for %s", graph->faults.count, nodes);
    }
    const SwError *err = &graph->faults.entries[0];
    assert_contains(err->cause, cause);
    assert_contains(err->cause, "node \"n\": ");
    assert_string_equal(err->subject, "n");
    assert_int_equal(err->is_warning, is_warning);
    assert_int_equal(graph->nodes[sw_graph_find_node(graph, "n")].is_faulty, !is_warning);
    sw_graph_free(graph);
}

static void a_fault_names_its_node_and_its_cause(void **state)
{
    static const char *const cases[][2] = {
        {"'n': {'type': 'wiat'}," LOG("m", FROM("n.x"), ""), "did you mean \"wait\"?"},
        {"'n': 4", "no \"type\""},
        {"'n': {'type': 'log', 'in': []}", "\"in\": expected keys"},
        {WAIT("n", "'soon'", ""), "\"seconds\": expected a number, found \"soon\""},
        {WAIT("n", "-1", ""), "0 or more"},
        {WAIT("n", FROM("gone.value"), ""), "there is no node \"gone\""},
        {WAIT("n", FROM("start"), ""), "expected \"NODE.OUTPUT\""},
        {WAIT("n", FROM("e.nubmer"), "") "'e': {'type': 'echo'}", "did you mean \"number\"?"},
        {WAIT("n", FROM("e.word"), "") "'e': {'type': 'echo'}", "takes a number, not text"},
        {WAIT("n", "1", THEN("gone")), "exit \"then\": there is no node \"gone\""},
        {WAIT("n", "1", THEN("start")) START("n"), "no flow can lead into \"start\""},
        {SET("n", "sped", "1", ""), "no variable \"sped\"; did you mean \"speed\"?"},
        {SET("n", "mood", "'sad'", ""), "not one of calm, angry"},
        {SET("n", "speed", EXPR("mood"), ""), "\"value\" takes a number, not text"},
        {"'n': {'type': 'set_variable'}", "choose a variable"},
        {NODE("n", "action", "'action': 'jupm'", ""), "did you mean \"jump\"?"},
        {NODE("n", "on_action", "'action': " EXPR("mood"), ""), "takes no wire or formula"},
        {NODE("n", "for", "'first': " EXPR("last") ", 'last': " EXPR("first"), ""),
         "form a circle"},
        {NODE("n", "expression", "'text': 'a +'", "") WAIT("m", FROM("n.value"), ""),
         "expected a value"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) assert_reported(cases[i][0], false, cases[i][1]);
}

static void a_fault_in_a_formula_says_how_to_mend_it(void **state)
{
    static const char *const cases[][2] = {
        {"sped * dt", "\"value\": the name \"sped\" is unknown; did you mean \"speed\"?"},
        {"rotation", "did you mean owner.rotation?"},
        {"owner.rotaton", "did you mean \"rotation\"?"},
        {"speed.x", "\".x\" needs an object, not a number"},
        {"flor(1)", "did you mean \"floor\"?"},
        {"clamp(1, 2, 3, 4)", "clamp(value, low, high) takes 3 values, not 4"},
        {"speed = 1", "write == to compare"},
        {"true && true", "write \"and\""},
        {"`open", "closing quote"},
        {"(1 + 2", "expected ) at the formula's end"},
        {"1 2", "expected an operator, found 2"},
        {"1e999", "finite"},
        {" ", "empty"},
        {"1 < 2 < 3", "two at a time"},
        {"speed and true", "\"and\" needs true or false, not a number"},
        {"speed == `1`", "cannot compare a number with text"},
        {"mood == `clam`", "not one of calm, angry"},
        {"`at ` + owner", "OBJECT.name"},
        {"true ? 1 : owner", "differ: a number and an object"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        char *nodes = sw_format(LOG("n", EXPR("%s"), ""), cases[i][0]);
        assert_reported(nodes, false, cases[i][1]);
        free(nodes);
    }
}

static void a_circle_of_wires_names_every_node(void **state)
{
    assert_reported(NODES(LOG("say", FROM("egg.value"), ""),
                          NODE("egg", "expression", "'text': 'a', 'a': " FROM("hen.value"), ""),
                          NODE("hen", "expression", "'text': 'a + 1', 'a': " FROM("n.value"), ""),
                          NODE("n", "expression", "'text': 'a', 'a': " FROM("egg.value"), "")),
                    false, "circle: \"egg\" reads \"hen\" reads \"n\" reads \"egg\"");
}

static void a_node_without_its_file_is_a_warning(void **state)
{
    assert_reported(NODE("n", "change_scene", "", ""), true, "\"scene\": no file is chosen");
    assert_reported(NODE("n", "play_sound", "'file': ''", ""), true, "no file is chosen");
    assert_reported(NODE("n", "play_music", "'file': null", ""), true, "no file is chosen");
    SwGraph *graph = graph_of(NODE("n", "change_scene", "'scene': " FROM("now.scene"), "")
                                  NODE("now", "current_scene", "", ""));
    assert_int_equal(graph->faults.count, 0);
    sw_graph_free(graph);
}

static void unknown_keys_are_warnings(void **state)
{
    assert_reported(NODE("n", "wait", "'secnds': 1", ""), true, "did you mean \"seconds\"?");
    assert_reported(NODE("n", "branch", "", THEN("n")), true, "did you mean \"true\"?");
    assert_reported(LOG("n", "{'expr': '1', 'why': 2}", ""), true, "\"why\" is unknown");
    assert_reported("'n': {'type': 'log', 'note': 'mine'}", true, "\"note\" is unknown");
}

static void a_fault_has_the_line_of_its_input(void **state)
{
    SwGraph *graph = graph_of("'n': {'type': 'for', 'in': {\n'first': 1,\n'last': true}}");
    assert_string_equal(graph->faults.entries[0].file, GAME_GRAPH);
    assert_int_equal(graph->faults.entries[0].line, 4);
    sw_graph_free(graph);
}

static void data_that_would_be_repeated_past_the_limit_is_refused(void **state)
{
    enum { COUNT = 500 };
    SwBuffer nodes = {0};
    sw_buffer_printf(&nodes,
                     START("f0") LOG("f%d", "1", "") NODE("d%d", "expression", "'text': '1'", ""),
                     COUNT, COUNT);
    for (int i = 0; i < COUNT; i++) {
        sw_buffer_printf(&nodes, LOG("f%d", FROM("d0.value"), THEN("f%d")), i, i + 1);
        sw_buffer_printf(&nodes,
                         NODE("d%d", "expression", "'text': 'a', 'a': " FROM("d%d.value"), ""), i,
                         i + 1);
    }
    SwGraph *graph = graph_of(nodes.bytes);
    assert_int_equal(graph->faults.fault_count, 1);
    assert_contains(graph->faults.entries[0].cause, "limit of 1000000 terms");
    sw_graph_free(graph);
    sw_buffer_free(&nodes);
}

static void an_expression_takes_at_most_the_limit_of_inputs(void **state)
{
    for (int count = SW_MAX_PORTS; count <= SW_MAX_PORTS + 1; count++) {
        SwBuffer nodes = {0};
        sw_buffer_add_text(&nodes, "'n': {'type': 'expression', 'in': {'text': 'a1'");
        for (int i = 1; i < count; i++) sw_buffer_printf(&nodes, ", 'a%d': 1", i);
        sw_buffer_add_text(&nodes, "}}");
        SwGraph *graph = graph_of(nodes.bytes);
        assert_int_equal(graph->faults.fault_count, count - SW_MAX_PORTS);
        sw_graph_free(graph);
        sw_buffer_free(&nodes);
    }
}

static void the_model_tells_an_editor_what_fits(void **state)
{
    enum { SUM, TEXT, NAP, SET_MOOD, ALONE = 5 };
    SwGraph *graph = graph_of(
        NODES(NODE("sum", "expression", "'text': 'b + speed + a', 'a': 1, 'b': 2", ""),
              NODE("text", "expression", "'text': 'open + s', 's': " FROM("sum.value"), ""),
              WAIT("nap", FROM("sum.value"), ""), SET("set", "mood", "'angry'", THEN("nap")),
              START("set"), LOG("alone", "1", "")));
    const SwGraphNode *nodes = graph->nodes;
    assert_string_equal(nodes[SUM].inputs[1].port.key, "b");
    assert_int_equal(nodes[SUM].input_count, 3);
    assert_int_equal(nodes[SUM].outputs[0].type, SW_TYPE_NUMBER);
    assert_int_equal(sw_node_find_input(&nodes[TEXT], "open"), 1);
    assert_string_equal(nodes[SET_MOOD].inputs[1].port.choices[1], "angry");
    assert_true(nodes[SUM].is_reachable && !nodes[TEXT].is_reachable && !nodes[ALONE].is_reachable);

    SwError why;
    assert_true(sw_graph_can_wire(graph, SUM, 0, SET_MOOD, 1, &why));
    assert_false(sw_graph_can_wire(graph, SUM, 0, SET_MOOD, 2, &why));
    assert_string_equal(why.cause, "\"object\" takes an object, not a number");
    assert_false(sw_graph_can_wire(graph, TEXT, 0, SUM, 1, &why));
    assert_int_equal(why.code, SW_ERROR_CIRCLE);
    assert_true(sw_graph_can_flow(graph, NAP, NULL) && !sw_graph_can_flow(graph, SUM, NULL));

    SwName *names = sw_graph_names(graph, SUM, 1);
    SwBuffer list = {0};
    for (int i = 0; i < arrcount(names); i++) sw_buffer_printf(&list, "%s ", names[i].prop->key);
    assert_string_equal(list.bytes, "a speed mood score dt time owner ");
    sw_buffer_free(&list);
    arrfree(names);
    sw_graph_free(graph);
}

static void the_project_checks_named_files_and_placements(void **state)
{
    SwProject *project = game_project(
        (GameDef){NODE("n", "paint", "'picture': " EXPR("true ? `dot.png` : `lost.png`"), ""),
                  "'speed': {}, 'art': {'type': 'list', 'of': 'asset', 'value': ['gone.png']}",
                  .objects = "{'type': 'behavior', 'name': 'B', 'graph': '" GAME_GRAPH
                             "', 'variables': {'sped': 1, 'speed': 'fast'}}"});
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    assert_int_equal(faults.count, 4);
    assert_int_equal(faults.fault_count, 3);
    assert_contains(faults.entries[0].cause, "variable \"art\": ");
    assert_contains(faults.entries[1].cause, "lost.png");
    assert_string_equal(faults.entries[1].subject, "n");
    assert_contains(faults.entries[2].cause, "B: g.graph.json has no variable \"sped\"; did you");
    assert_contains(faults.entries[3].cause, "B: variable \"speed\": expected a number");
    sw_faults_free(&faults);
    sw_project_free(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_names_its_node_and_its_cause),
        cmocka_unit_test(a_fault_in_a_formula_says_how_to_mend_it),
        cmocka_unit_test(a_circle_of_wires_names_every_node),
        cmocka_unit_test(a_node_without_its_file_is_a_warning),
        cmocka_unit_test(unknown_keys_are_warnings),
        cmocka_unit_test(a_fault_has_the_line_of_its_input),
        cmocka_unit_test(data_that_would_be_repeated_past_the_limit_is_refused),
        cmocka_unit_test(an_expression_takes_at_most_the_limit_of_inputs),
        cmocka_unit_test(the_model_tells_an_editor_what_fits),
        cmocka_unit_test(the_project_checks_named_files_and_placements),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
