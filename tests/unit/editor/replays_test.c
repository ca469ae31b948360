#include "app/ui/drawer/replay_open.h"
#include "app/ui/drawer/test_draft.h"
#include "app/ui/drawer/test_suite.h"
#include "app/ui/state/editor_rewind.h"
#include "core/project/asset_edits.h"
#include "tests/unit/fixture.h"

#include <glib/gstdio.h>

#define GRAPH "a.graph.json"
#define SAVED "tests/saved.replay.json"

static char toast[1024];

static void on_toast(SwEditor *editor, const char *text) { sw_str_copy(toast, sizeof toast, text); }

/* Hero walks, `far` follows him, and each press of "go" scores by chance. */
static int set_up(void **state)
{
    SwFiles *files = fixture_files(
        "'name': 'Walk', 'actions': {'go': ['key:space']}, 'variables': {"
        "'score': {'type': 'number'}, 'far': {'type': 'number'},"
        "'tiny': {'type': 'number', 'value': -1.5e-30}, 'won': {'type': 'bool'},"
        "'said': {'type': 'text', 'value': 'a `b` \\\\ \\n é'}, 'foe': {'type': 'object'},"
        "'few': {'type': 'list', 'of': 'text', 'value': ['x', '']},"
        "'many': {'type': 'list', 'of': 'number', 'value': [1, 2, 3, 4, 5]}}",
        "{'id': 'h', 'name': 'Hero', 'children': [{'type': 'behavior', 'graph': '" GRAPH "'}]}");
    fixture_write(
        files, GRAPH,
        "{'nodes': {'tick': {'type': 'on_update', 'next': {'then': 'walk'}},"
        "'walk': {'type': 'move', 'in': {'dx': 1}, 'next': {'then': 'note'}},"
        "'note': {'type': 'set_variable', 'in': {'name': 'far', 'value': {'expr': 'owner.x'}}},"
        "'go': {'type': 'on_action', 'in': {'action': 'go'}, 'next': {'pressed': 'add'}},"
        "'add': {'type': 'set_variable',"
        "        'in': {'name': 'score', 'value': {'expr': 'score + random()'}}}}}");
    fixture_write(files, "a.replay.json",
                  "{'steps': 30, 'expect': [{'step': 5, 'that': 'far == 5'},"
                  "                         {'step': 9, 'that': 'far < 20'}]}");
    fixture_write(files, "b.replay.json", "{'steps': ");
    *state = sw_editor_new(fixture_open(files));
    g_signal_connect(*state, "toast", G_CALLBACK(on_toast), NULL);
    return 0;
}

static int tear_down(void **state)
{
    g_object_unref(*state);
    return 0;
}

static void play(SwEditor *editor, int steps)
{
    assert_true(sw_editor_start(editor, SW_MODE_PLAY));
    for (int i = 0; i < steps; i++) {
        sw_world_set_control(sw_editor_world(editor), "key:space", i % 4 == 1);
        sw_editor_step_once(editor);
    }
}

/* A seek may take several turns of the main loop. */
static void assert_comes_to(SwEditor *editor, int step)
{
    while (sw_editor_step(editor) != step && g_main_context_iteration(NULL, false)) continue;
    assert_int_equal(sw_editor_step(editor), step);
}

static void seek(SwEditor *editor, int step)
{
    sw_editor_seek(editor, step);
    assert_comes_to(editor, step);
}

static SwTestSuite *finish(SwEditor *editor)
{
    SwTestSuite *suite = sw_editor_tests(editor);
    while (sw_test_suite_is_running(suite)) g_main_context_iteration(NULL, true);
    return suite;
}

static void assert_outcome(SwEditor *editor, int index, const char *words)
{
    g_autofree char *outcome = sw_test_outcome(sw_test_suite_at(finish(editor), index));
    assert_contains(outcome, words);
}

static void put_in_graph(SwEditor *editor, const char *const *keys, SwData *value)
{
    SwProject *project = sw_editor_project(editor);
    sw_edit_begin(project, "Change");
    sw_edit_put(project, sw_project_document(project, GRAPH), keys, value);
    sw_edit_end(project);
}

static void set_speed(SwEditor *editor, double speed)
{
    put_in_graph(editor, SW_KEYS("nodes", "walk", "in", "dx"), sw_data_number(speed));
}

static void save_all_checks(SwEditor *editor)
{
    g_autoptr(GArray) checks = sw_test_offered_checks(sw_editor_world(editor));
    const char *formulas[16] = {0};
    for (guint i = 0; i < checks->len; i++)
        formulas[i] = g_array_index(checks, SwOfferedCheck, i).formula;
    SwError err;
    assert_true(sw_test_save(editor, SAVED, formulas, &err));
}

static void every_kind_of_variable_is_offered_and_the_saved_test_passes(void **state)
{
    assert_false(sw_test_can_be_saved(*state));
    play(*state, 20);
    seek(*state, 12);
    g_autoptr(GArray) checks = sw_test_offered_checks(sw_editor_world(*state));
    static const char *const expected[] = {"score == ",
                                           "far == 12",
                                           "tiny == -1.5e-30",
                                           "not won",
                                           "said == \"a ",
                                           "not exists(foe)",
                                           "count(few) == 2 and few[0] == \"x\" and few[1] == \"\"",
                                           "count(many) == 5"};
    assert_int_equal(checks->len, SW_COUNT(expected));
    for (guint i = 0; i < checks->len; i++) {
        assert_contains(g_array_index(checks, SwOfferedCheck, i).formula, expected[i]);
        assert_int_equal(g_array_index(checks, SwOfferedCheck, i).has_changed, i < 2);
    }
    SwError why;
    assert_int_equal(sw_test_try_check(sw_editor_world(*state), "far > 12", &why), SW_CHECK_FAILS);
    assert_int_equal(sw_test_try_check(sw_editor_world(*state), "fat", &why), SW_CHECK_IS_UNSOUND);

    save_all_checks(*state);
    assert_outcome(*state, 2, "12 steps, 8 checks");
    assert_string_equal(toast, "The test “saved” was added and passes");
    assert_int_equal(sw_editor_last_step(*state), 20);
    seek(*state, 20);
    save_all_checks(*state);
    assert_outcome(*state, 2, "20 steps, 16 checks");
    assert_string_equal(toast, "The test “saved” was added and passes");
    sw_editor_undo(*state);
    sw_editor_undo(*state);
    assert_int_equal(sw_test_suite_count(sw_editor_tests(*state)), 2);
}

static void a_replaced_test_keeps_the_earlier_checks_that_hold(void **state)
{
    set_speed(*state, 2);
    play(*state, 12);
    SwOldChecks old = sw_test_old_checks(*state, "a.replay.json");
    assert_int_equal(sw_data_count(old.kept), 1);
    assert_true(g_strv_equal((const char *const *)old.formulas, SW_KEYS("far == 5")));
    sw_old_checks_clear(&old);
    assert_int_equal(sw_editor_step(*state), 12);
    SwError err;
    assert_true(sw_test_save(*state, "a.replay.json", SW_KEYS("far == 24"), &err));
    assert_outcome(*state, 0, "12 steps, 2 checks");
}

static void a_test_of_a_game_that_was_changed_meanwhile_says_so(void **state)
{
    play(*state, 5);
    set_speed(*state, 3);
    sw_editor_step_once(*state);
    save_all_checks(*state);
    assert_outcome(*state, 2, "expected far == 8, but far is 18 · The game was changed");
    assert_contains(toast, "but fails. It plays without the changes");
}

static void a_step_from_before_the_variables_changed_is_saved_with_the_present_ones(void **state)
{
    SwProject *project = sw_editor_project(*state);
    play(*state, 6);
    SwDocument *settings = sw_project_document(project, SW_SETTINGS_PATH);
    sw_edit_begin(project, "Change variables");
    sw_edit_put(project, settings, SW_KEYS("variables", "tiny"), NULL);
    sw_edit_put(project, settings, SW_KEYS("variables", "many"), fixture_data("{'type': 'text'}"));
    sw_edit_put(project, settings, SW_KEYS("variables", "late"),
                fixture_data("{'type': 'number', 'value': 4}"));
    sw_edit_end(project);
    sw_editor_step_once(*state);
    seek(*state, 3);
    save_all_checks(*state);
    assert_outcome(*state, 2, "3 steps, 8 checks");
    seek(*state, 7);
    assert_false(sw_world_fault_count(sw_editor_world(*state)));
}

static void results_follow_unsaved_edits_and_a_failure_opens_at_its_step(void **state)
{
    SwTestSuite *suite = sw_editor_tests(*state);
    sw_test_suite_run(suite, NULL);
    assert_outcome(*state, 0, "30 steps, 2 checks");
    assert_outcome(*state, 1, "b.replay.json:1: ");
    put_in_graph(*state, SW_KEYS("layout", "walk"), sw_data_pair(5, 5));
    assert_false(sw_test_suite_at(suite, 0)->is_outdated);
    set_speed(*state, 4);
    assert_true(sw_test_suite_at(suite, 0)->is_outdated);

    sw_test_suite_run(suite, sw_test_suite_at(suite, 0)->document);
    assert_outcome(*state, 0, "step 5: expected far == 5, but far is 20 (and 1 more)");
    assert_true(sw_test_suite_at(suite, 1)->is_outdated);
    sw_test_open(sw_test_suite_at(suite, 0), *state);
    assert_comes_to(*state, 5);
    assert_int_equal(sw_editor_last_step(*state), 30);
    sw_test_open(sw_test_suite_at(suite, 1), *state);
    assert_contains(toast, "Cannot open b.replay.json: line 1: ");
}

static void begin_endless_test(SwEditor *editor)
{
    SwProject *project = sw_editor_project(editor);
    SwTestSuite *suite = sw_editor_tests(editor);
    SwDocument *test = sw_project_document(project, "a.replay.json");
    sw_edit_begin(project, "Lengthen");
    sw_edit_put(project, test, SW_KEYS("steps"), sw_data_number(INT32_MAX));
    sw_edit_end(project);
    sw_test_suite_run(suite, test);
    while (sw_test_suite_share(suite) == 0) g_main_context_iteration(NULL, true);
}

static void a_test_under_way_can_be_edited_cancelled_deleted_and_left(void **state)
{
    SwTestSuite *suite = sw_editor_tests(*state);
    begin_endless_test(*state);
    set_speed(*state, 2);
    assert_true(sw_test_suite_is_running(suite) && sw_test_suite_share(suite) == 0);
    sw_test_suite_cancel(suite);
    assert_false(sw_test_suite_is_running(suite) || sw_test_suite_at(suite, 0)->has_result);

    begin_endless_test(*state);
    assert_true(sw_edit_delete_asset(sw_editor_project(*state), "a.replay.json", NULL));
    assert_int_equal(sw_test_suite_count(finish(*state)), 1);
    sw_editor_undo(*state);
    begin_endless_test(*state);
}

static void a_replay_from_elsewhere_opens_or_is_refused_by_its_cause(void **state)
{
    static const struct {
        const char *text, *words;
        bool opens;
    } cases[] = {
        {"{'steps': 7, 'input': [{'step': 1, 'action': 'fly', 'value': 1}]}",
         "the project has no action \"fly\". Is it from another game"},
        {"{'steps': 7, 'scene': 'moon.scene.json'}", "the project has no moon.scene.json"},
        {"{'objects': []}", "it is no replay"},
        {"{'steps': 7, 'inp", "line 1: "},
        {"{'format': 99, 'steps': 7}", "newer"},
        {"{'game': 'Walk 0.9', 'steps': 7}", "recorded in \"Walk 0.9\"", true},
        {"{'game': 'Walk', 'steps': 7}", NULL, true},
    };
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("XXXXXX.replay.json", &path, NULL), NULL);
    for (int i = 0; i < SW_COUNT(cases); i++) {
        g_autofree char *text = fixture_json(cases[i].text);
        assert_true(g_file_set_contents(path, text, -1, NULL));
        toast[0] = '\0';
        assert_int_equal(sw_replay_open_file(*state, path), cases[i].opens);
        assert_int_equal(sw_editor_last_step(*state), cases[i].opens ? 7 : 0);
        if (cases[i].words)
            assert_contains(toast, cases[i].words);
        else
            assert_string_equal(toast, "");
    }
    assert_int_equal(g_remove(path), 0);
}

#define IN_EDITOR(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_EDITOR(every_kind_of_variable_is_offered_and_the_saved_test_passes),
        IN_EDITOR(a_replaced_test_keeps_the_earlier_checks_that_hold),
        IN_EDITOR(a_test_of_a_game_that_was_changed_meanwhile_says_so),
        IN_EDITOR(a_step_from_before_the_variables_changed_is_saved_with_the_present_ones),
        IN_EDITOR(results_follow_unsaved_edits_and_a_failure_opens_at_its_step),
        IN_EDITOR(a_test_under_way_can_be_edited_cancelled_deleted_and_left),
        IN_EDITOR(a_replay_from_elsewhere_opens_or_is_refused_by_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
