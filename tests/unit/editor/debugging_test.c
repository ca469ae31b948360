#include "app/ui/state/editor_debug.h"

#include "app/graphview/live.h"
#include "core/project/function_edits.h"
#include "tests/unit/fixture.h"

#define GRAPH "a.graph.json"
#define BRAIN "[{'type': 'behavior', 'name': 'Brain', 'graph': '" GRAPH "'}]"

typedef struct {
    SwEditor *editor;
    SwProject *project;
    GThread *main_thread;
    int logs;
} Session;

static void on_logged(Session *session)
{
    session->logs += g_thread_self() == session->main_thread;
}

/* Each step moves A and B, and then logs `lines` times. */
static int set_up(void **state)
{
    SwFiles *files =
        fixture_files("'steps_per_second': 10", "{'id': 'a', 'name': 'A', 'children': " BRAIN "},"
                                                "{'id': 'b', 'name': 'B', 'children': " BRAIN "}");
    fixture_write(files, GRAPH,
                  "{'variables': {'lines': {'type': 'number', 'value': 1}}, 'nodes': {"
                  "'start': {'type': 'on_start'},"
                  "'tick': {'type': 'on_update', 'next': {'then': 'walk'}},"
                  "'walk': {'type': 'move', 'in': {'dx': {'expr': '1 + random()'}},"
                  "         'next': {'then': 'for'}},"
                  "'for': {'type': 'for', 'in': {'first': 1, 'last': {'expr': 'lines'}},"
                  "        'next': {'body': 'say'}},"
                  "'say': {'type': 'log'}}}");
    Session *session = *state = g_new0(Session, 1);
    session->project = fixture_open(files);
    session->editor = sw_editor_new(session->project);
    session->main_thread = g_thread_self();
    g_signal_connect_swapped(session->editor, "logged", G_CALLBACK(on_logged), session);
    sw_editor_watch_graph(session->editor, GRAPH);
    return 0;
}

static int tear_down(void **state)
{
    g_object_unref(((Session *)*state)->editor);
    g_free(*state);
    return 0;
}

static void put(Session *session, const char *const *keys, const char *json)
{
    sw_edit_begin(session->project, "Put");
    sw_edit_put(session->project, sw_project_document(session->project, GRAPH), keys,
                json ? fixture_data(json) : NULL);
    sw_edit_end(session->project);
}

static void assert_watched(SwEditor *editor, const char *path)
{
    SwData *record = sw_editor_record(editor);
    assert_string_equal(sw_data_as_text(sw_data_get(record, "behavior"), ""), path);
    sw_data_unref(record);
}

static void assert_halted(SwEditor *editor, int step, const char *path, const char *node)
{
    assert_true(sw_editor_is_paused(editor));
    assert_non_null(sw_editor_halt(editor));
    assert_string_equal(sw_editor_halt(editor)->node, node);
    assert_int_equal(sw_world_step_number(sw_editor_world(editor)), step);
    assert_watched(editor, path);
}

static void a_run_that_was_halted_and_stepped_ends_as_one_that_was_not(void **state)
{
    SwEditor *editor = ((Session *)*state)->editor;
    sw_editor_start(editor, SW_MODE_PLAY);
    for (int i = 0; i < 2; i++) sw_editor_step_once(editor);
    uint64_t undisturbed = sw_world_hash(sw_editor_world(editor));

    sw_editor_set_breakpoint(editor, GRAPH, "walk", true);
    sw_editor_start(editor, SW_MODE_PLAY);
    sw_editor_advance(editor, 0.25);
    assert_halted(editor, 1, "A/Brain", "walk");
    sw_editor_set_paused(editor, false);
    assert_halted(editor, 1, "B/Brain", "walk");
    sw_editor_step_node(editor, SW_PACE_NODE);
    assert_halted(editor, 1, "B/Brain", "for");
    sw_editor_step_once(editor);
    assert_null(sw_editor_halt(editor));
    sw_editor_step_once(editor);
    assert_halted(editor, 2, "A/Brain", "walk");
    sw_editor_step_once(editor);
    assert_true(sw_editor_is_paused(editor) && !sw_editor_halt(editor));
    assert_int_equal(sw_world_hash(sw_editor_world(editor)), undisturbed);
}

static void stepping_past_the_last_node_of_all_pauses_the_game(void **state)
{
    Session *session = *state;
    put(session, SW_KEYS("nodes", "walk"), "{'type': 'destroy'}");
    sw_editor_set_breakpoint(session->editor, GRAPH, "walk", true);
    sw_editor_start(session->editor, SW_MODE_PLAY);
    sw_editor_advance(session->editor, 0.15);
    sw_editor_set_paused(session->editor, false);
    assert_halted(session->editor, 1, "B/Brain", "walk");
    sw_editor_step_node(session->editor, SW_PACE_NODE);
    sw_editor_advance(session->editor, 0.25);
    assert_true(sw_editor_is_paused(session->editor));
    assert_int_equal(sw_world_step_number(sw_editor_world(session->editor)), 1);
}

static void every_log_of_a_step_that_may_halt_arrives_on_the_main_thread(void **state)
{
    Session *session = *state;
    put(session, SW_KEYS("variables", "lines", "value"), "600");
    sw_editor_set_breakpoint(session->editor, GRAPH, "walk", true);
    sw_editor_start(session->editor, SW_MODE_PLAY);
    sw_editor_step_once(session->editor);
    sw_editor_set_paused(session->editor, false);
    assert_halted(session->editor, 1, "B/Brain", "walk");
    assert_int_equal(session->logs, 600);
}

static void stopping_at_a_halt_ends_the_step_first(void **state)
{
    Session *session = *state;
    sw_editor_set_breakpoint(session->editor, GRAPH, "walk", true);
    sw_editor_start(session->editor, SW_MODE_EDITOR);
    sw_editor_step_once(session->editor);
    sw_editor_stop(session->editor);
    assert_int_equal(session->logs, 2);
    assert_true(sw_data_as_number(sw_data_get(fixture_item(session->project, "b")->keys, "x"), 0) >=
                1);
}

static void a_breakpoint_is_no_edit_and_goes_with_its_node(void **state)
{
    Session *session = *state;
    sw_editor_set_breakpoint(session->editor, GRAPH, "start", true);
    assert_false(sw_project_is_modified(session->project));
    put(session, SW_KEYS("nodes", "say", "in", "value"), "1");
    assert_int_equal(sw_data_count(sw_editor_breakpoints(session->editor)), 1);
    put(session, SW_KEYS("nodes", "start"), NULL);
    assert_int_equal(sw_data_count(sw_editor_breakpoints(session->editor)), 0);
    sw_project_undo(session->project);
    assert_int_equal(sw_data_count(sw_editor_breakpoints(session->editor)), 1);
    sw_project_redo(session->project);
    put(session, SW_KEYS("nodes", "start"), "{'type': 'on_start'}");
    assert_int_equal(sw_data_count(sw_editor_breakpoints(session->editor)), 0);
}

static void breakpoints_follow_a_renamed_function_there_and_back(void **state)
{
    Session *session = *state;
    put(session, SW_KEYS("functions", "hop"), "{'nodes': {'in': {'type': 'on_call'}}}");
    sw_editor_set_breakpoint(session->editor, GRAPH, "hop/in", true);
    assert_true(sw_edit_rename_function(
        session->project, sw_project_document(session->project, GRAPH), "hop", "leap", NULL));
    const SwData *nodes = sw_data_get(sw_editor_breakpoints(session->editor), GRAPH);
    assert_int_equal(sw_data_count(nodes), 1);
    assert_string_equal(sw_data_key_at(nodes, 0), "leap/in");
    sw_project_undo(session->project);
    nodes = sw_data_get(sw_editor_breakpoints(session->editor), GRAPH);
    assert_int_equal(sw_data_count(nodes), 1);
    assert_string_equal(sw_data_key_at(nodes, 0), "hop/in");
}

static void the_watch_follows_the_selection_and_leaves_what_is_destroyed(void **state)
{
    Session *session = *state;
    sw_editor_start(session->editor, SW_MODE_PLAY);
    assert_watched(session->editor, "A/Brain");
    sw_editor_select(session->editor, "b");
    assert_watched(session->editor, "B/Brain");
    SwWorld *world = sw_editor_world(session->editor);
    sw_object_destroy(world, fixture_object(world, "B"));
    assert_watched(session->editor, "B/Brain");
    sw_editor_advance(session->editor, 0.15);
    assert_watched(session->editor, "A/Brain");
}

static double seven_each(const char *text, SwTextStyle style, void *user)
{
    return 7.0 * (double)strlen(text);
}

static const char *no_name(const char *reference, void *user) { return NULL; }

static SwBoard *open_board(Session *session)
{
    return sw_board_new(session->project, sw_project_document(session->project, GRAPH),
                        (SwTextMeasure){seven_each}, (SwObjectFinder){no_name});
}

static void the_fault_of_a_run_marks_its_node_until_the_logic_changes(void **state)
{
    Session *session = *state;
    SwBoard *board = open_board(session);
    board->run_faults = sw_editor_run_faults(session->editor);
    put(session, SW_KEYS("nodes", "walk", "in", "dx"), "{'expr': '1 / 0'}");
    sw_editor_start(session->editor, SW_MODE_PLAY);
    sw_editor_step_once(session->editor);
    put(session, SW_KEYS("layout", "walk"), "[10, 10]");
    sw_board_update(board);
    assert_int_equal(board->run_faults->count, 2);
    assert_non_null(sw_board_card(board, "walk")->fault);
    assert_null(strchr(sw_board_card(board, "walk")->fault, '\n'));

    put(session, SW_KEYS("nodes", "walk", "in", "dx"), "1");
    sw_board_update(board);
    assert_null(sw_board_card(board, "walk")->fault);
    int logs = session->logs;
    sw_editor_step_once(session->editor);
    assert_int_equal(session->logs, logs + 2);
    sw_board_free(board);
}

static double glow_after_step(Session *session, SwBoard *board, const char *id)
{
    sw_editor_step_once(session->editor);
    SwData *record = sw_editor_record(session->editor);
    const SwCard *card = sw_board_card(board, id);
    board->live = &(SwLive){record};
    double glow = sw_live_glow(board, card, sw_card_find_pin(card, SW_PIN_EXIT, "then"));
    board->live = NULL;
    sw_data_unref(record);
    return glow;
}

static void an_exit_is_lit_in_its_step_and_then_fades(void **state)
{
    Session *session = *state;
    SwBoard *board = open_board(session);
    sw_editor_start(session->editor, SW_MODE_PLAY);
    double glow = glow_after_step(session, board, "start");
    assert_true(glow == 1);
    for (int i = 0; i < 5; i++) {
        double later = glow_after_step(session, board, "start");
        assert_true(later > 0 && later < glow);
        glow = later;
    }
    for (int i = 0; i < 3; i++) assert_true(glow_after_step(session, board, "walk") == 1);
    assert_true(glow_after_step(session, board, "start") == 0);
    sw_board_free(board);
}

static void values_are_made_brief_for_a_bubble(void **state)
{
    static const char *const cases[][3] = {
        {"209.3172", "209.3", "209.3172"},
        {"-0.0166666", "-0.0167", "-0.0166666"},
        {"123456.7", "123457", "123456.7"},
        {"null", "None", "None"},
        {"'Level/Enemies/Slime'", "…Enemies/Slime", "Level/Enemies/Slime"},
        {"'größer als\\nerlaubt'", "größer als er…", "größer als erlaubt"},
        {"{'count': 3, 'first': [1, 2]}", "3 items", "3 items: 1, 2, …"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwData *value = fixture_data(cases[i][0]);
        g_autofree char *brief = sw_live_brief(value), *full = sw_live_full(value);
        assert_string_equal(brief, cases[i][1]);
        assert_string_equal(full, cases[i][2]);
        sw_data_unref(value);
    }
}

#define WITH_EDITOR(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_EDITOR(a_run_that_was_halted_and_stepped_ends_as_one_that_was_not),
        WITH_EDITOR(every_log_of_a_step_that_may_halt_arrives_on_the_main_thread),
        WITH_EDITOR(stopping_at_a_halt_ends_the_step_first),
        WITH_EDITOR(stepping_past_the_last_node_of_all_pauses_the_game),
        WITH_EDITOR(a_breakpoint_is_no_edit_and_goes_with_its_node),
        WITH_EDITOR(breakpoints_follow_a_renamed_function_there_and_back),
        WITH_EDITOR(the_watch_follows_the_selection_and_leaves_what_is_destroyed),
        WITH_EDITOR(the_fault_of_a_run_marks_its_node_until_the_logic_changes),
        WITH_EDITOR(an_exit_is_lit_in_its_step_and_then_fades),
        cmocka_unit_test(values_are_made_brief_for_a_bubble),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
