/* Function edits, usages, and what the graph view offers for the project's names. */
#include "app/graphview/completions.h"
#include "app/graphview/sheet_changes.h"
#include "app/graphview/spots.h"
#include "app/graphview/suggestions.h"
#include "app/graphview/value_text.h"
#include "core/base/containers.h"
#include "core/project/function_edits.h"
#include "core/project/graph_set.h"
#include "core/project/usages.h"
#include "core/project/variable_home.h"
#include "tests/unit/fixture.h"

#define LIB "lib.graph.json"
#define USER "user.graph.json"

static double seven_each(const char *text, SwTextStyle style, void *user)
{
    return 7.0 * (double)strlen(text);
}
static const char *no_name(const char *reference, void *user) { return NULL; }

/* The state is a board of USER, which calls a function of LIB. */
static int set_up(void **state)
{
    SwFiles *files =
        fixture_files("'variables': {'score': {'type': 'number'}}, 'actions': {'jump': []},"
                      "'messages': {'hurt': {'amount': 'number'}}",
                      "{'tags': ['enemy', 'coin']}");
    fixture_write(
        files, LIB,
        "{'functions': {'scale': {'inputs': {'n': 'number', 'by': 'number'}, 'outputs': {'big': "
        "'number'}, 'nodes': {"
        "'in': {'type': 'on_call', 'next': {'then': 'say'}},"
        "'say': {'type': 'log', 'in': {'value': {'from': 'in.n'}}, 'next': {'then': 'out'}},"
        "'out': {'type': 'return', 'in': {'big': {'expr': 'n * by + score'}}}}}}}");
    fixture_write(
        files, USER,
        "{'variables': {'speed': {'type': 'number'}, 'angry': {'type': 'bool'}}, 'nodes': {"
        "'idle': {'type': 'on_state', 'in': {'state': 'idle'}, 'next': {'update': 'call'}},"
        "'call': {'type': 'call', 'in': {'function': 'scale', 'graph': '" LIB
        "', 'n': 3, 'by': {'expr': 'n + speed'}}, 'next': {'then': 'walk'}},"
        "'walk': {'type': 'move', 'in': {'dx': {'from': 'call.big'}, 'dy': {'expr': 'state == "
        "`idle` ? score : 0'}}, 'next': {'then': 'tell'}},"
        "'tell': {'type': 'send', 'in': {'message': 'hurt'}}}}");
    SwProject *project = fixture_open(files);
    *state = sw_board_new(project, sw_project_document(project, USER), (SwTextMeasure){seven_each},
                          (SwObjectFinder){no_name});
    return 0;
}

/* Every test makes at most one step, and undoing that must leave no trace. */
static int undo_and_tear_down(void **state)
{
    SwProject *project = ((SwBoard *)*state)->project;
    sw_board_free(*state);
    sw_project_undo(project);
    bool is_modified = sw_project_is_modified(project);
    sw_project_free(project);
    return is_modified;
}

static SwDocument *library(const SwBoard *board)
{
    return sw_project_document(board->project, LIB);
}

static SwFunctionPort port(const SwBoard *board, SwPortSide side, const char *name)
{
    return (SwFunctionPort){library(board), "scale", side, name};
}

static void assert_node_has(const SwDocument *graph, const char *id, const char *const *keys,
                            const char *json)
{
    SwData *wanted = json ? fixture_data(json) : NULL;
    assert_true(sw_data_equal(sw_data_get_in(sw_node_data(graph->data, id), keys), wanted));
    sw_data_unref(wanted);
}

static void assert_sound(const SwBoard *board)
{
    SwFaults faults = {0};
    sw_project_check(board->project, &faults);
    if (faults.fault_count) sw_faults_print(&faults, stderr);
    assert_int_equal(faults.fault_count, 0);
    sw_faults_free(&faults);
}

static void a_renamed_function_keeps_its_calls_and_its_view(void **state)
{
    SwBoard *board = *state;
    SwData *before = sw_data_ref(library(board)->data);
    assert_false(sw_edit_rename_function(board->project, library(board), "scale", "a/b", NULL));
    assert_false(sw_edit_add_function(board->project, library(board), "scale", NULL));
    assert_true(sw_edit_rename_function(board->project, library(board), "scale", "grow", NULL));
    assert_node_has(board->document, "call", SW_KEYS("in", "function"), "'grow'");
    assert_string_equal(sw_sheet_after(before, library(board)->data, "scale"), "grow");
    assert_sound(board);
    sw_data_unref(before);
}

static void a_renamed_input_keeps_its_arguments_wires_and_formulas(void **state)
{
    SwBoard *board = *state;
    SwData *before = sw_data_ref(library(board)->data);
    assert_true(sw_edit_rename_function_port(board->project, port(board, SW_SIDE_INPUTS, "n"),
                                             "size", NULL));
    assert_node_has(board->document, "call", SW_KEYS("in", "size"), "3");
    assert_node_has(board->document, "call", SW_KEYS("in", "by", "expr"), "'size + speed'");
    assert_node_has(library(board), "scale/say", SW_KEYS("in", "value", "from"), "'in.size'");
    assert_node_has(library(board), "scale/out", SW_KEYS("in", "big", "expr"),
                    "'size * by + score'");
    assert_string_equal(sw_sheet_changed(before, library(board)->data, SW_TOP_SHEET), "scale");
    assert_sound(board);
    sw_data_unref(before);
}

static void a_renamed_output_keeps_its_wires(void **state)
{
    SwBoard *board = *state;
    assert_true(sw_edit_rename_function_port(board->project, port(board, SW_SIDE_OUTPUTS, "big"),
                                             "huge", NULL));
    assert_node_has(board->document, "walk", SW_KEYS("in", "dx", "from"), "'call.huge'");
    assert_sound(board);
}

static void a_name_that_would_change_a_formula_is_refused(void **state)
{
    SwBoard *board = *state;
    for (const char *const *name = SW_KEYS("score", "speed", "by", "graph", "2x"); *name; name++)
        assert_false(sw_edit_rename_function_port(board->project, port(board, SW_SIDE_INPUTS, "n"),
                                                  *name, NULL));
    assert_false(sw_edit_add_function_port(board->project, port(board, SW_SIDE_INPUTS, "score"),
                                           SW_TYPE_TEXT, NULL));
    assert_false(sw_project_is_modified(board->project));
}

static void a_retyped_input_loses_only_what_no_longer_fits(void **state)
{
    SwBoard *board = *state;
    sw_edit_retype_function_port(board->project, port(board, SW_SIDE_INPUTS, "n"), SW_TYPE_OBJECT,
                                 SW_TYPE_NONE);
    assert_node_has(board->document, "call", SW_KEYS("in", "n"), NULL);
    assert_node_has(library(board), "scale/say", SW_KEYS("in", "value", "from"), "'in.n'");
}

static void a_removed_output_takes_its_wires(void **state)
{
    SwBoard *board = *state;
    sw_edit_remove_function_port(board->project, port(board, SW_SIDE_OUTPUTS, "big"));
    assert_node_has(board->document, "walk", SW_KEYS("in", "dx"), NULL);
    assert_sound(board);
}

static void a_moved_input_moves_on_every_call(void **state)
{
    SwBoard *board = *state;
    sw_edit_move_function_port(board->project, port(board, SW_SIDE_INPUTS, "by"), 0);
    sw_board_update(board);
    assert_int_equal(sw_node_find_input(sw_board_card(board, "call")->node, "by"),
                     SW_CALL_FIRST_ARGUMENT);
}

static void flows_lead_past_the_calls_of_a_removed_function(void **state)
{
    SwBoard *board = *state;
    assert_int_equal(sw_edit_remove_function(board->project, library(board), "scale"), 1);
    assert_node_has(board->document, "idle", SW_KEYS("next", "update"), "'walk'");
    assert_sound(board);
}

static void a_variable_moves_only_where_all_its_uses_reach_it(void **state)
{
    SwBoard *board = *state;
    SwDocument *settings = sw_project_document(board->project, SW_SETTINGS_PATH);
    SwError err;
    assert_false(sw_edit_rehome_variable(board->project, settings, board->document, "score", &err));
    assert_contains(err.cause, LIB);
    assert_true(sw_edit_rehome_variable(board->project, board->document, settings, "speed", NULL));
    assert_null(sw_data_get_in(board->document->data, SW_KEYS("variables", "speed")));
    assert_sound(board);
}

static void assert_used_by(const SwBoard *board, SwUsed used, const char *wanted)
{
    SwGraphDraft *drafts = sw_graph_set_new(board->project);
    SwBuffer ids = {0};
    for (int i = 0; i < arrcount(drafts); i++)
        for (int k = 0; k < drafts[i].graph->node_count; k++)
            if (sw_node_uses(&drafts[i].graph->nodes[k], used))
                sw_buffer_printf(&ids, "%s ", drafts[i].graph->nodes[k].id);
    assert_string_equal(sw_buffer_text(&ids), wanted);
    sw_buffer_free(&ids);
    sw_graph_set_free(drafts);
}

static void usages_are_found_in_every_graph_and_formula(void **state)
{
    SwBoard *board = *state;
    assert_used_by(board, (SwUsed){SW_USED_VARIABLE, "score"}, "scale/out walk ");
    assert_used_by(board, (SwUsed){SW_USED_VARIABLE, "speed", USER}, "call ");
    assert_used_by(board, (SwUsed){SW_USED_VARIABLE, "n", LIB}, "");
    assert_used_by(board, (SwUsed){SW_USED_FUNCTION, "scale", LIB}, "call ");
    assert_used_by(board, (SwUsed){SW_USED_FUNCTION, "scale", USER}, "");
    assert_used_by(board, sw_node_subject(sw_board_card(board, "idle")->node), "idle walk ");
    assert_used_by(board, (SwUsed){SW_USED_MESSAGE, "hurt"}, "tell ");
    assert_used_by(board, (SwUsed){SW_USED_NODE_TYPE, "log"}, "scale/say ");
}

/* `wanted` NULL means that nothing is found. */
static void assert_finds_first(const SwBoard *board, const char *pin, const char *text,
                               const char *wanted)
{
    SwNewNode *found = sw_suggest_nodes(board, pin ? sw_spot_named(board, pin) : (SwSpot){0}, text);
    g_autofree char *label = found ? sw_new_node_label(found) : NULL;
    if (!sw_str_equal(label, wanted)) fail_msg("\"%s\" finds %s", text, label ? label : "nothing");
    arrfree(found);
}

static void the_search_knows_the_names_of_the_project(void **state)
{
    SwBoard *board = *state;
    static const char *const cases[][2] = {
        {"", "On start"},         {"sca", "Call scale"},      {"speed", "Get speed"},
        {"set sco", "Set score"}, {"send hu", "Send hurt"},   {"on hurt", "On hurt"},
        {"jump", "On jump"},      {"idle", "Set state idle"}, {"mirror", "Set Flip x"},
        {"if", "Branch"},         {"wait", "Wait"},           {"set var", "Set variable"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++)
        assert_finds_first(board, NULL, cases[i][0], cases[i][1]);
    assert_finds_first(board, "call.out.big", "angry", NULL);
    assert_finds_first(board, "call.out.big", "speed", "Set speed");
    assert_finds_first(board, "walk.out.then", "hurt", "Send hurt");
}

static void a_ready_node_comes_named_and_wired(void **state)
{
    SwBoard *board = *state;
    SwSpot from = sw_spot_named(board, "call.out.big");
    SwNewNode *found = sw_suggest_nodes(board, from, "broadcast hurt");
    assert_true(sw_board_add(board, found, (SwVec2){0, 300}, from, NULL));
    assert_node_has(board->document, "broadcast", SW_KEYS("in"),
                    "{'message': 'hurt', 'amount': {'from': 'call.big'}}");
    arrfree(found);
}

static void completion_knows_inputs_functions_and_tags(void **state)
{
    SwBoard *board = *state;
    SwGraph *graph = sw_project_graph(board->project, library(board));
    int start;
    SwCompletion *words =
        sw_suggest_words(graph, sw_graph_find_node(graph, "scale/out"), 0, "1 + b", 5, &start);
    assert_string_equal(words[0].word, "by");
    arrfree(words);
    words = sw_suggest_words(graph, -1, -1, "cla", 3, &start);
    assert_string_equal(words[0].detail, "(value, low, high)");
    assert_non_null(words[0].help);
    arrfree(words);
    words = sw_suggest_tags(board->project, "en");
    assert_int_equal(arrcount(words), 1);
    arrfree(words);
    assert_string_equal(sw_function_around("min(abs(1), (2", 14)->name, "min");
    assert_string_equal(sw_function_around("random(1, ", 10)->signature, "random(low, high)");
    assert_null(sw_function_around("abs(1) + ", 9));
    sw_graph_free(graph);
}

static void a_fault_is_known_before_the_formula_is_applied(void **state)
{
    SwBoard *board = *state;
    const SwGraphNode *node = sw_board_card(board, "walk")->node;
    int input = sw_node_find_input(node, "dy");
    SwError fault;
    assert_false(
        sw_input_text_fault(board->project, board->document, node, input, "= speed", &fault));
    assert_true(
        sw_input_text_fault(board->project, board->document, node, input, "= sped", &fault));
    assert_contains(fault.cause, "did you mean \"speed\"");
    assert_false(sw_project_is_modified(board->project));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, undo_and_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_renamed_function_keeps_its_calls_and_its_view),
        TEST(a_renamed_input_keeps_its_arguments_wires_and_formulas),
        TEST(a_renamed_output_keeps_its_wires),
        TEST(a_name_that_would_change_a_formula_is_refused),
        TEST(a_retyped_input_loses_only_what_no_longer_fits),
        TEST(a_removed_output_takes_its_wires),
        TEST(a_moved_input_moves_on_every_call),
        TEST(flows_lead_past_the_calls_of_a_removed_function),
        TEST(a_variable_moves_only_where_all_its_uses_reach_it),
        TEST(usages_are_found_in_every_graph_and_formula),
        TEST(the_search_knows_the_names_of_the_project),
        TEST(a_ready_node_comes_named_and_wired),
        TEST(completion_knows_inputs_functions_and_tags),
        TEST(a_fault_is_known_before_the_formula_is_applied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
