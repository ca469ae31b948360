#include "app/ui/drawer/timeline_marks.h"
#include "app/ui/drawer/timeline_scale.h"
#include "app/ui/state/editor_debug.h"
#include "app/ui/state/editor_live.h"
#include "app/ui/state/editor_trails.h"
#include "tests/unit/fixture.h"

#define GRAPH "a.graph.json"

typedef struct {
    SwEditor *editor;
    int logs, dropped_after;
} Play;

static void on_logged(Play *play) { play->logs++; }
static void on_dropped(Play *play, int step) { play->dropped_after = step; }

static void run_for(SwEditor *editor, int steps)
{
    for (int i = 0; i < steps; i++) sw_editor_advance(editor, 0.10001);
}

/* Twenty steps, in each of which A walks 1 px. It logs in the eighth, and "jump" is held in 4
 * and 5. */
static int set_up(void **state)
{
    SwFiles *files = fixture_files("'steps_per_second': 10, 'actions': {'jump': ['key:space']}",
                                   "{'id': 'a', 'name': 'A', 'children': [{'id': 'brain',"
                                   " 'type': 'behavior', 'graph': '" GRAPH "'}]},"
                                   "{'id': 'wall', 'name': 'Wall'}");
    fixture_write(files, GRAPH,
                  "{'variables': {'n': {'type': 'number'}}, 'nodes': {"
                  "'tick': {'type': 'on_update', 'next': {'then': 'walk'}},"
                  "'walk': {'type': 'move', 'in': {'dx': 1}, 'next': {'then': 'count'}},"
                  "'count': {'type': 'set_variable', 'next': {'then': 'if'},"
                  "          'in': {'name': 'n', 'value': {'expr': 'n + 1'}}},"
                  "'if': {'type': 'branch', 'in': {'condition': {'expr': 'n == 8'}},"
                  "       'next': {'true': 'say'}},"
                  "'say': {'type': 'log', 'in': {'value': 'eight'}}}}");
    fixture_write(files, "far.scene.json", "{'objects': [{'id': 'b', 'name': 'B'}]}");
    Play *play = *state = g_new0(Play, 1);
    play->editor = sw_editor_new(fixture_open(files));
    g_signal_connect_swapped(play->editor, "logged", G_CALLBACK(on_logged), play);
    g_signal_connect_swapped(play->editor, "future-dropped", G_CALLBACK(on_dropped), play);
    assert_true(sw_editor_start(play->editor, SW_MODE_PLAY));
    for (int step = 1; step <= 20; step++) {
        sw_world_set_control(sw_editor_world(play->editor), "key:space", step == 4 || step == 5);
        run_for(play->editor, 1);
    }
    return 0;
}

static int tear_down(void **state)
{
    g_object_unref(((Play *)*state)->editor);
    g_free(*state);
    return 0;
}

static int x_of_a(SwEditor *editor)
{
    SwObject *a = sw_editor_find_object(editor, "a");
    return (int)sw_object_transform(sw_editor_world(editor), a)->origin.x;
}

static void set_pace(SwEditor *editor, double px)
{
    SwProject *project = sw_editor_project(editor);
    sw_edit_begin(project, "Pace");
    sw_edit_put(project, sw_project_document(project, GRAPH), SW_KEYS("nodes", "walk", "in", "dx"),
                sw_data_number(px));
    sw_edit_end(project);
}

static void begin_replay(SwEditor *editor)
{
    sw_editor_replay(editor);
    while (sw_editor_is_paused(editor)) g_main_context_iteration(NULL, TRUE);
}

static void looking_drops_nothing_and_resuming_drops_the_rest(void **state)
{
    Play *play = *state;
    sw_editor_seek(play->editor, 6);
    for (int i = 0; i < 3; i++) sw_editor_step_once(play->editor);
    assert_int_equal(x_of_a(play->editor), 9);
    assert_int_equal(sw_recording_reached(sw_editor_recording(play->editor)), 20);
    assert_int_equal(play->logs, 1);
    sw_editor_seek(play->editor, 2);
    sw_editor_set_paused(play->editor, false);
    assert_int_equal(play->dropped_after, 2);
    run_for(play->editor, 7);
    assert_int_equal(sw_editor_last_step(play->editor), 9);
    assert_int_equal(sw_editor_held_actions(play->editor, 4), 0);
    assert_int_equal(play->logs, 2);
}

static void each_try_begins_at_the_same_step_and_has_the_last_as_its_ghost(void **state)
{
    SwEditor *editor = ((Play *)*state)->editor;
    sw_editor_show_trails(editor, true);
    sw_editor_select(editor, "brain");
    sw_editor_seek(editor, 10);
    for (int pace = 2; pace <= 3; pace++) {
        set_pace(editor, pace);
        begin_replay(editor);
        run_for(editor, 2);
        sw_editor_set_paused(editor, true);
        sw_editor_set_paused(editor, false);
        run_for(editor, 30);
        assert_true(sw_editor_is_paused(editor));
        assert_int_equal(x_of_a(editor), 10 + 10 * pace);

        sw_editor_select(editor, "wall");
        const SwTrail *trails[SW_MAX_TRAILS];
        assert_int_equal(sw_editor_trails(editor, trails), 1);
        SwVec2 now, before;
        assert_true(sw_way_point(&trails[0]->now, 20, &now));
        assert_true(sw_way_point(&trails[0]->before, 20, &before));
        assert_int_equal((int)now.x, 10 + 10 * pace);
        assert_int_equal((int)before.x, 10 * pace);
    }
}

static void what_is_selected_only_after_a_replay_has_its_ghost(void **state)
{
    SwEditor *editor = ((Play *)*state)->editor;
    sw_editor_show_trails(editor, true);
    sw_editor_seek(editor, 10);
    set_pace(editor, 3);
    begin_replay(editor);
    run_for(editor, 30);
    sw_editor_select(editor, "a");
    const SwTrail *trails[SW_MAX_TRAILS];
    while (!sw_editor_trails(editor, trails)) g_main_context_iteration(NULL, TRUE);
    SwVec2 now, before;
    assert_true(sw_way_point(&trails[0]->now, 11, &now));
    assert_true(sw_way_point(&trails[0]->before, 11, &before));
    assert_int_equal((int)now.x, 13);
    assert_int_equal((int)before.x, 11);
}

static void a_drag_that_is_cancelled_in_the_past_leaves_nothing(void **state)
{
    SwEditor *editor = ((Play *)*state)->editor;
    sw_editor_seek(editor, 10);
    SwLiveRow row = {"a", sw_props_find(sw_editor_find_object(editor, "a")->props.kind, "x")};
    SwData *far = sw_data_number(500);
    sw_editor_begin_live_drag(editor);
    assert_true(sw_editor_set_live(editor, row, far, NULL));
    assert_int_equal(x_of_a(editor), 500);
    sw_editor_end_live_drag(editor, true);
    sw_data_unref(far);
    assert_int_equal(x_of_a(editor), 10);
    assert_false(sw_editor_is_changed_live(editor, row));
    assert_false(sw_recording_was_edited(sw_editor_recording(editor), 20));
    sw_editor_step_once(editor);
    assert_int_equal(x_of_a(editor), 11);
    assert_int_equal(sw_recording_reached(sw_editor_recording(editor)), 20);
}

static void a_replay_begins_in_the_scene_where_something_was_set(void **state)
{
    SwEditor *editor = ((Play *)*state)->editor;
    SwProject *project = sw_editor_project(editor);
    sw_editor_seek(editor, 0);
    sw_edit_begin(project, "Leave");
    sw_edit_put(project, sw_project_document(project, GRAPH), SW_KEYS("nodes", "say"),
                fixture_data("{'type': 'change_scene', 'in': {'scene': 'far.scene.json'}}"));
    sw_edit_end(project);
    sw_editor_resume(editor);
    run_for(editor, 20);
    assert_int_equal(sw_editor_replay_start(editor), 0);
    SwLiveRow row = {"b", sw_props_find(sw_editor_find_object(editor, "b")->props.kind, "x")};
    SwData *far = sw_data_number(500);
    assert_true(sw_editor_set_live(editor, row, far, NULL));
    assert_int_equal(sw_editor_replay_start(editor), 8);
    for (int i = 0; i < 2; i++) {
        begin_replay(editor);
        run_for(editor, 30);
        SwData *x = sw_editor_live_value(editor, row);
        assert_true(sw_data_equal(x, far));
        sw_data_unref(x);
    }
    sw_data_unref(far);
}

static void a_step_after_an_edit_in_the_past_shows_the_edit(void **state)
{
    SwEditor *editor = ((Play *)*state)->editor;
    sw_editor_seek(editor, 10);
    set_pace(editor, 5);
    sw_editor_step_once(editor);
    assert_int_equal(x_of_a(editor), 15);
    assert_int_equal(sw_editor_last_step(editor), 20);
}

static void a_seek_ends_a_halted_step_and_halts_nowhere(void **state)
{
    SwEditor *editor = ((Play *)*state)->editor;
    sw_editor_set_breakpoint(editor, GRAPH, "walk", true);
    sw_editor_seek(editor, 3);
    begin_replay(editor);
    run_for(editor, 1);
    assert_non_null(sw_editor_halt(editor));
    sw_editor_seek(editor, 15);
    while (sw_editor_step(editor) != 15) g_main_context_iteration(NULL, TRUE);
    assert_null(sw_editor_halt(editor));
    assert_int_equal(x_of_a(editor), 15);
}

static void assert_says(SwEditor *editor, SwLane lane, int step, const char *expected)
{
    g_autofree char *text = sw_timeline_describe(editor, lane, step, "|");
    assert_string_equal(text ? text : "", expected);
}

static void an_opened_replay_has_its_marks_and_its_failure(void **state)
{
    SwEditor *editor = ((Play *)*state)->editor;
    SwReplay replay = sw_recording_to_replay(sw_editor_recording(editor), 20);
    assert_true(sw_editor_open_recording(editor, &replay, "walk", 12));
    sw_replay_free(&replay);
    while (sw_editor_step(editor) != 12) g_main_context_iteration(NULL, TRUE);
    sw_editor_pin_failure(editor, 8, "n is 8");
    assert_says(editor, SW_LANE_ANY, 8, "n is 8|Log: eight");
    assert_says(editor, SW_LANE_INPUT, 4, "“jump” is pressed");
    assert_int_equal(sw_timeline_find_step(editor, SW_LANE_LOGS, 12, -1), 8);
    assert_int_equal(sw_timeline_find_step(editor, SW_LANE_LOGS, 8, 1), -1);
    assert_int_equal(sw_timeline_find_step(editor, SW_LANE_INPUT, 4, 1), 6);
    assert_int_equal(sw_timeline_nearest_step(editor, SW_LANE_FAULTS, 10, 2), 8);
    assert_int_equal(sw_timeline_nearest_step(editor, SW_LANE_FAULTS, 11, 2), -1);

    sw_editor_seek(editor, 0);
    set_pace(editor, 2);
    sw_editor_set_paused(editor, false);
    run_for(editor, 30);
    assert_int_equal(x_of_a(editor), 40);
    assert_says(editor, SW_LANE_FAULTS, 8, "");
}

static void an_opened_replay_fills_in_by_itself(void **state)
{
    Play *play = *state;
    SwEditor *editor = play->editor;
    SwReplay replay = sw_recording_to_replay(sw_editor_recording(editor), 20);
    assert_true(sw_editor_open_recording(editor, &replay, "walk", 2));
    sw_replay_free(&replay);
    while (sw_recording_reached(sw_editor_recording(editor)) < 20)
        g_main_context_iteration(NULL, TRUE);
    assert_int_equal(sw_editor_step(editor), 2);
    assert_int_equal(x_of_a(editor), 2);
    assert_says(editor, SW_LANE_LOGS, 8, "Log: eight");
    assert_says(editor, SW_LANE_INPUT, 4, "“jump” is pressed");
    assert_int_equal(play->logs, 2);
    sw_editor_set_paused(editor, false);
    assert_int_equal(play->dropped_after, 2);
}

static void on_show(char **shown, const char *path, const char *subject)
{
    g_free(*shown);
    *shown = g_strdup_printf("%s %s", path, subject);
}

static void the_mark_of_a_fault_leads_to_its_node(void **state)
{
    SwEditor *editor = ((Play *)*state)->editor;
    SwProject *project = sw_editor_project(editor);
    sw_editor_seek(editor, 5);
    sw_edit_begin(project, "Break");
    sw_edit_put(project, sw_project_document(project, GRAPH), SW_KEYS("nodes", "say"),
                fixture_data("{'type': 'move', 'in': {'dx': {'expr': 'n * 1e308'}}}"));
    sw_edit_end(project);
    sw_editor_resume(editor);
    run_for(editor, 10);
    sw_editor_seek(editor, sw_timeline_find_step(editor, SW_LANE_FAULTS, 0, 1));
    assert_int_equal(sw_editor_step(editor), 8);
    g_autofree char *shown = NULL;
    gulong handler = g_signal_connect_swapped(editor, "show", G_CALLBACK(on_show), &shown);
    sw_timeline_select_marked(editor, SW_LANE_FAULTS);
    g_signal_handler_disconnect(editor, handler);
    assert_string_equal(shown, GRAPH " say");
    assert_string_equal(sw_editor_selected(editor, 0), "brain");
}

static void zooming_keeps_its_pivot_and_stays_within_the_recording(void **state)
{
    SwTimeScale scale = {0};
    sw_time_scale_follow(&scale, 600, 6000);
    assert_int_equal(sw_time_scale_tick(&scale, 64, 60), 900);
    sw_time_scale_zoom(&scale, 10, 150);
    assert_int_equal(sw_time_scale_step(&scale, 150), 1500);
    assert_int_equal(sw_time_scale_step(&scale, 160), 1510);
    sw_time_scale_pan(&scale, 1e6);
    assert_int_equal(sw_time_scale_step(&scale, 0), 5400);
    sw_time_scale_reveal(&scale, 100);
    assert_int_equal(sw_time_scale_step(&scale, 0), 40);
    sw_time_scale_follow(&scale, 600, 400);
    assert_false(scale.is_zoomed);
}

#define IN_PLAY(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_PLAY(looking_drops_nothing_and_resuming_drops_the_rest),
        IN_PLAY(each_try_begins_at_the_same_step_and_has_the_last_as_its_ghost),
        IN_PLAY(what_is_selected_only_after_a_replay_has_its_ghost),
        IN_PLAY(a_drag_that_is_cancelled_in_the_past_leaves_nothing),
        IN_PLAY(a_replay_begins_in_the_scene_where_something_was_set),
        IN_PLAY(a_step_after_an_edit_in_the_past_shows_the_edit),
        IN_PLAY(a_seek_ends_a_halted_step_and_halts_nowhere),
        IN_PLAY(an_opened_replay_has_its_marks_and_its_failure),
        IN_PLAY(an_opened_replay_fills_in_by_itself),
        IN_PLAY(the_mark_of_a_fault_leads_to_its_node),
        cmocka_unit_test(zooming_keeps_its_pivot_and_stays_within_the_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
