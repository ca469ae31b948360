#include "tests/unit/rewind/take.h"

#include "core/project/action_edits.h"
#include "runtime/world/debugger.h"
#include "runtime/world/save_store.h"
#include "runtime/world/snapshot.h"
#include "runtime/world/spawn.h"
#include "tests/unit/graph/game.h"

#include <malloc.h>

#define GRAPH(nodes)                                                                               \
    "{'variables': {'speed': {'type': 'number', 'value': 1}}, 'nodes': {" nodes                    \
    "'last': {'type': 'on_start'}}}"
#define WALK(next) TICK("go") NODE("go", "move", "'dx': " EXPR("speed"), next)

static SwProject *project_with(const char *graph)
{
    SwFiles *files = fixture_files(
        "'steps_per_second': 10, 'actions': {'left': ['key:a'], 'jump': ['key:space']}, "
        "'messages': {'ouch': {}}, 'variables': {'best': {'type': 'number', 'saved': true}}",
        "{'id': 'hero', 'name': 'Hero', 'children': [{'type': 'collider', 'width': 2, 'height': 2},"
        "{'id': 'brain', 'name': 'Brain', 'type': 'behavior', 'graph': '" GAME_GRAPH "'}]}, "
        "{'id': 'coin', 'name': 'Coin', 'x': 10.5, 'children': [{'type': 'collider', "
        "'trigger': true, 'width': 2, 'height': 2}]}");
    fixture_write(files, GAME_GRAPH, graph);
    return fixture_open(files);
}

static Take take_of(const char *graph)
{
    return take_begin(project_with(graph), sw_world_def_default(), (SwRecordingDef){0}, true);
}

static void finish(Take take)
{
    take_end(take);
    sw_project_free(take.project);
}

static double x_at(Take take, int step, const char *path)
{
    assert_int_equal(sw_recording_seek(take.recording, step), step);
    return fixture_object(take.world, path)->props.x;
}

static void assert_marks(Take take, const char *wanted)
{
    static const char *const kinds[] = {"met", "sent", "log", "fault", "edit", "scene"};
    SwBuffer text = {0};
    int count;
    const SwMark *marks = sw_recording_marks(take.recording, &count);
    for (int i = 0; i < count; i++)
        sw_buffer_printf(&text, "%s%d %s %.18s", i ? ", " : "", marks[i].step, kinds[marks[i].kind],
                         sw_text_chars(marks[i].text));
    assert_string_equal(sw_buffer_text(&text), wanted);
    sw_buffer_free(&text);
}

static void set_speed(Take take, double speed)
{
    sw_edit_begin(take.project, "Set speed");
    sw_edit_put(take.project, sw_project_document(take.project, GAME_GRAPH),
                SW_KEYS("variables", "speed", "value"), sw_data_number(speed));
    sw_edit_end(take.project);
}

static void an_edit_takes_hold_where_the_replay_begins(void **state)
{
    Take take = take_of(GRAPH(WALK("")));
    take_steps(take, 8);
    for (int speed = -1; speed >= -3; speed--) {
        set_speed(take, speed);
        assert_false(sw_recording_was_edited(take.recording, 3));
        assert_near(x_at(take, 4, "Hero"), 4, 0);
        SwVec2 *ghost =
            sw_recording_path(take.recording, fixture_object(take.world, "Hero")->id, 4, 99);
        assert_int_equal(arrcount(ghost), 5);
        assert_near(ghost[4].x, 4 + 4 * (speed == -1 ? 1 : speed + 1), 0);
        arrfree(ghost);
        sw_recording_replay(take.recording);
        assert_int_equal(sw_recording_reached(take.recording), 4);
        assert_near(x_at(take, 8, "Hero"), 4 + 4 * speed, 0);
    }
    assert_marks(take, "4 edit Set speed");
    sw_project_undo(take.project);
    sw_project_redo(take.project);
    assert_marks(take, "4 edit Set speed, 8 edit Undo Set speed, 8 edit Redo Set speed");
    finish(take);
}

static void what_was_set_by_hand_is_set_again(void **state)
{
    Take take = take_of(GRAPH(WALK("")));
    sw_recording_set_memory_cap(take.recording, 1);
    take_steps(take, 3);
    SwObjectId brain = fixture_object(take.world, "Hero/Brain")->id;
    sw_behaviors_find_variable(take.world, brain, "speed").value->number = -1;
    sw_recording_note_variable(take.recording, brain, "speed");
    SwObject *coin = fixture_object(take.world, "Coin");
    const SwProp *x = sw_props_find(SW_GROUP, "x");
    sw_object_set(take.world, coin, x, (SwValue){.number = 50});
    sw_recording_note_row(take.recording, coin->id, x);
    take_steps(take, 2);
    assert_near(x_at(take, 2, "Coin"), 10.5, 0);
    assert_near(x_at(take, 3, "Coin"), 50, 0);
    assert_near(x_at(take, 5, "Hero"), 1, 0);
    sw_recording_seek(take.recording, 1);
    sw_recording_replay(take.recording);
    assert_near(x_at(take, 1, "Coin"), 50, 0);
    assert_near(x_at(take, 5, "Hero"), -3, 0);
    finish(take);
}

static void what_was_deleted_or_reloaded_still_shows_in_the_past(void **state)
{
    SwFiles *files = fixture_files("'name': 'G'", "{'id': 'coin', 'name': 'Coin', 'x': 1}");
    Take take = take_begin(fixture_open(files), sw_world_def_default(), (SwRecordingDef){0}, true);
    take_steps(take, 2);
    fixture_write(files, FIXTURE_SCENE, "{'objects': [{'id': 'coin', 'name': 'Coin', 'x': 2}]}");
    fixture_write_picture(files, "new.png", 2, 2, (SwColor){0});
    sw_project_reload(take.project);
    assert_non_null(sw_project_document(take.project, "new.png"));
    take_steps(take, 2);
    assert_near(x_at(take, 1, "Coin"), 1, 0);
    assert_ptr_equal(fixture_object(take.world, "Coin")->item, fixture_item(take.project, "coin"));

    sw_recording_seek(take.recording, 4);
    fixture_write_picture(files, "new.png", 3, 3, (SwColor){0});
    sw_project_reload(take.project);
    sw_edit_begin(take.project, "Delete");
    sw_edit_remove(take.project, fixture_item(take.project, "coin"));
    sw_edit_end(take.project);
    assert_near(x_at(take, 3, "Coin"), 2, 0);
    assert_true(sw_object_is_made(fixture_object(take.world, "Coin")));
    assert_near(x_at(take, 0, "Coin"), 1, 0);
    assert_int_equal(sw_project_document(take.project, "new.png")->picture_width, 3);
    sw_recording_resume(take.recording);
    assert_null(sw_world_find_path(take.world, "Coin"));
    finish(take);
}

typedef struct {
    SwSaveStore store;
    int writes, lines, halts;
} Host;

static bool read_nothing(SwSaveStore *store, SwBuffer *content, SwError *err)
{
    return sw_error_set(err, SW_ERROR_MISSING, "", 0, "none");
}

static void count_write(SwSaveStore *store, SwBuffer *content)
{
    ((Host *)store)->writes++;
    sw_buffer_free(content);
}

static SwStoreState be_idle(SwSaveStore *store, bool waits, SwError *err) { return SW_STORE_IDLE; }

static void count_line(void *user, SwWorld *world, SwObjectId behavior, const SwData *value)
{
    ((Host *)user)->lines++;
}

static void count_halt(void *user) { ((Host *)user)->halts++; }

static void a_seek_says_saves_and_halts_nothing_but_lights_the_wires(void **state)
{
    Host host = {{"save", read_nothing, count_write, be_idle}};
    SwWorldDef def = {.listener = {count_line, .user = &host}, .store = &host.store};
    Take take = take_begin(project_with(GRAPH(TICK("say") LOG("say", "1", THEN("set"))
                                                  SET("set", "best", EXPR("best + 1"), ""))),
                           def, (SwRecordingDef){0}, true);
    SwDebugger *debugger = sw_debugger_new(take.world, count_halt, &host);
    sw_debugger_watch(debugger, fixture_object(take.world, "Hero/Brain")->id);
    SwData *breakpoints = fixture_data("{'" GAME_GRAPH "': {'say': true}}");
    sw_debugger_set_breakpoints(debugger, breakpoints, false);
    take_steps(take, 130);
    Host before = host;
    assert_true(host.writes > 0 && host.lines == 130 && host.halts == 130);

    sw_recording_seek(take.recording, 120); /* It has a keyframe. */
    SwData *record = sw_debugger_record(debugger);
    assert_near(
        sw_data_as_number(sw_data_get_in(record, SW_KEYS("graphs", GAME_GRAPH, "say", "step")), 0),
        120, 0);
    sw_recording_seek(take.recording, 50);
    assert_true(host.writes == before.writes && host.lines == 130 && host.halts == 130);
    take_steps(take, 1);
    assert_true(host.writes == before.writes + 1 && host.lines == 131 && host.halts == 131);
    sw_data_unref(record);
    sw_data_unref(breakpoints);
    sw_debugger_free(debugger);
    finish(take);
}

static void marks_tell_what_happened_once_and_go_with_their_future(void **state)
{
    Take take =
        take_of(GRAPH(NODES(WALK(""), NODE("meet", "on_collision_enter", "", THEN("cry")),
                            NODE("cry", "broadcast", "'message': 'ouch'", THEN("say")),
                            LOG("say", "'hit'", THEN("wait")), WAIT("wait", "0.2", THEN("spin")),
                            NODE("spin", "while", "'condition': true", ""))));
    take_steps(take, 14);
    const char *all = "10 met Hero and Coin, 10 sent ouch, 10 log hit, 12 fault Hero/Brain stopped";
    assert_marks(take, all);
    sw_recording_seek(take.recording, 3);
    sw_recording_seek(take.recording, 14);
    assert_marks(take, all);
    int count;
    SwMark fault =
        sw_recording_marks(take.recording, &count)[sw_recording_find_mark(take.recording, 11)];
    assert_ptr_equal(sw_world_object(take.world, fault.object),
                     fixture_object(take.world, "Hero/Brain"));
    sw_recording_seek(take.recording, 10);
    sw_recording_resume(take.recording);
    assert_marks(take, "10 met Hero and Coin, 10 sent ouch, 10 log hit");
    finish(take);
}

static void a_run_ends_where_it_quits_and_keeps_the_input_beyond(void **state)
{
    Take take = take_of(GRAPH(WALK("") NODE("meet", "on_collision_enter", "", THEN("end"))
                                  NODE("end", "quit", "", "")));
    set_speed(take, 0);
    take_steps(take, 20);
    sw_project_undo(take.project);
    sw_recording_seek(take.recording, 0);
    sw_recording_replay(take.recording);
    assert_int_equal(sw_recording_seek(take.recording, 20), 10);
    assert_true(sw_world_has_quit(take.world));
    assert_int_equal(sw_recording_length(take.recording), 10);
    sw_recording_seek(take.recording, 9);
    assert_false(sw_world_has_quit(take.world));
    sw_recording_replay(take.recording);
    assert_int_equal(sw_recording_length(take.recording), 20);
    finish(take);
}

static void resuming_lets_go_of_what_only_the_recording_holds(void **state)
{
    Take take = take_of(GRAPH(""));
    sw_world_set_control(take.world, "key:a", true);
    take_steps(take, 4);
    sw_recording_seek(take.recording, 2);
    sw_world_set_control(take.world, "key:a", false);
    sw_world_set_control(take.world, "key:space", true);
    sw_recording_resume(take.recording);
    take_steps(take, 1);
    const SwActionState *actions = take.world->input.actions;
    assert_true(actions[0].released && !actions[0].down && actions[1].pressed && actions[1].down);
    finish(take);
}

static void set_actions(Take take, const char *json)
{
    sw_edit_begin(take.project, "Change actions");
    sw_edit_put(take.project, sw_project_document(take.project, SW_SETTINGS_PATH),
                SW_KEYS("actions"), fixture_data(json));
    sw_edit_end(take.project);
}

static void recorded_actions_outlast_an_edit_of_their_list(void **state)
{
    Take take = take_of(GRAPH(""));
    sw_world_set_control(take.world, "key:a", true);
    sw_world_set_control(take.world, "key:space", true);
    take_steps(take, 4);
    set_actions(take, "{'jump': ['key:space']}");
    SwReplay replay = sw_recording_to_replay(take.recording, 4);
    int presses = 0;
    for (int i = 0; i < replay.input_count; i++)
        if (replay.inputs[i].kind == SW_REPLAY_ACTION) presses += 1 + replay.inputs[i].index;
    assert_int_equal(presses, 1);
    sw_replay_free(&replay);

    /* The edit lets go of all actions, but the key was held on. */
    sw_recording_seek(take.recording, 2);
    take_steps(take, 1);
    assert_true(take.world->input.actions[0].down);
    finish(take);
}

static void a_seek_goes_back_over_a_change_of_scene(void **state)
{
    Take take = take_of(GRAPH(WALK("") NODE("meet", "on_collision_enter", "", THEN("again"))
                                  NODE("again", "restart_scene", "", "")));
    take_steps(take, 12);
    assert_marks(take, "10 met Hero and Coin, 10 scene main.scene.json");
    assert_near(x_at(take, 9, "Hero"), 9, 0);
    assert_near(x_at(take, 12, "Hero"), 2, 0);
    finish(take);
}

static void a_snapshot_of_the_game_catches_up_with_later_edits(void **state)
{
    Take take = take_of(GRAPH(WALK("")));
    take_steps(take, 2);
    SwSnapshot *snapshot = sw_snapshot_take(take.world);
    int edition = sw_project_edition(take.project);
    take_steps(take, 2);
    set_speed(take, -1);
    sw_edit_begin(take.project, "Delete");
    sw_edit_remove(take.project, fixture_item(take.project, "coin"));
    sw_edit_end(take.project);
    take.world->listener.restore(take.world->listener.user, snapshot, edition);
    take_steps(take, 1);
    assert_near(fixture_object(take.world, "Hero")->props.x, 1, 0);
    assert_null(sw_world_find_path(take.world, "Coin"));
    sw_snapshot_unref(snapshot);
    finish(take);
}

static void keyframes_thin_out_away_from_the_present(void **state)
{
    Take take = take_of(GRAPH(WALK("")));
    take_steps(take, 1200);
    assert_int_equal(sw_recording_keyframe_count(take.recording), 11);
    size_t cap = sw_recording_memory(take.recording) / 2;
    sw_recording_set_memory_cap(take.recording, cap);
    take_steps(take, 1200);
    assert_true(sw_recording_memory(take.recording) <= cap);
    assert_in_range(sw_recording_keyframe_count(take.recording), 3, 6);
    for (int step = 2400; step >= 0; step -= 343) assert_near(x_at(take, step, "Hero"), step, 0);
    finish(take);
}

#ifdef __SANITIZE_ADDRESS__
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): ASan's name. */
size_t __sanitizer_get_current_allocated_bytes(void);
static double heap_bytes(void) { return (double)__sanitizer_get_current_allocated_bytes(); }
#define HEAP_TOLERANCE 0.2 /* It leaves out what an allocator adds to each block. */
#else
#define HEAP_TOLERANCE 0.1
static double heap_bytes(void) { return (double)(mallinfo2().uordblks + mallinfo2().hblkhd); }
#endif

/* What the recording says that it gives up under the smallest cap is what the heap gets back. */
static void assert_counts_truly(Take take)
{
    sw_recording_seek(take.recording, 0); /* Else the world holds on to some of it. */
    double counted = (double)sw_recording_memory(take.recording), heap = heap_bytes();
    sw_recording_set_memory_cap(take.recording, 1);
    counted -= (double)sw_recording_memory(take.recording);
    heap -= heap_bytes();
    assert_true(heap > 200000);
    assert_near(counted / heap, 1, HEAP_TOLERANCE);
    finish(take);
}

static double steady_clock(void)
{
    static double seconds;
    return seconds += 0.001;
}

static void the_memory_that_is_counted_is_what_the_heap_holds(void **state)
{
    SwRecordingDef def = {.clock = steady_clock};
    SwWorldDef level = sw_world_def_default();
    level.scene = "scenes/meadow.scene.json";
    Take take = take_begin(sw_project_open_folder(PROJECTS "/platformer", sw_catalog(), NULL),
                           level, def, true);
    sw_world_set_control(take.world, "key:right", true);
    take_steps(take, 200);
    if (sw_physics_is_exact(take.world))
        assert_counts_truly(take);
    else
        finish(take);

    /* Each keyframe holds the game's last 100 snapshots, and most of them with its neighbours. */
    take = take_begin(
        project_with(GRAPH(WALK(THEN("keep")) NODE("keep", "snapshot", "'limit': 100", ""))),
        sw_world_def_default(), def, true);
    take_steps(take, 400);
    assert_counts_truly(take);

    /* Half of the chunks change all the time. */
    take =
        take_begin(fixture_open(fixture_files("'name': 'G'", "{'type': 'tilemap', 'name': 'Map'}")),
                   sw_world_def_default(), def, true);
    for (int step = 0; step < 200; step++) {
        for (int i = 0; i < (step ? 20 : 40); i++)
            assert_true(sw_cells_set(&fixture_object(take.world, "Map")->cells, SW_CHUNK_SIDE * i,
                                     0, sw_cell_make(1, (unsigned)step % 7), NULL));
        take_steps(take, 1);
    }
    assert_counts_truly(take);
}

static void edits_that_were_dropped_still_count(void **state)
{
    enum { LENGTH = 100000, EDITS = 10 };
    Take take = take_of(GRAPH(""));
    char *name = memset(sw_alloc(LENGTH + 1), 'a', LENGTH);
    double counted = (double)sw_recording_memory(take.recording), heap = heap_bytes();
    for (int i = 0; i < EDITS; i++) {
        sw_edit_begin(take.project, "Rename");
        sw_edit_put(take.project, sw_project_document(take.project, SW_SETTINGS_PATH),
                    SW_KEYS("name"), sw_data_text(name));
        sw_edit_cancel(take.project);
    }
    counted = (double)sw_recording_memory(take.recording) - counted;
    assert_near(counted / (heap_bytes() - heap), 1, 0.25);
    free(name);
    finish(take);
}

/* A keyframe takes as long by it as a step. */
static double slow_clock(void)
{
    static double seconds;
    return seconds += 0.01;
}

static void keyframes_that_could_cost_a_frame_come_seldom_but_come(void **state)
{
    Take take = take_begin(project_with(GRAPH(WALK(""))), sw_world_def_default(),
                           (SwRecordingDef){.clock = slow_clock}, true);
    take_steps(take, 400);
    assert_int_equal(sw_recording_keyframe_count(take.recording), 4);
    sw_recording_seek(take.recording, 100);
    assert_true(sw_recording_keyframe_count(take.recording) > 10);
    finish(take);
}

static void go_elsewhere(void *user)
{
    const Take *take = user;
    int step = sw_world_step_number(take->world);
    assert_int_equal(sw_recording_seek(take->recording, 1), step);
    assert_false(sw_recording_seek_for(take->recording, 0, 1));
    assert_null(sw_recording_path(take->recording, fixture_object(take->world, "Hero")->id, 0, 9));
    sw_recording_resume(take->recording);
    assert_int_equal(sw_recording_length(take->recording), 6);
}

static void a_halted_step_stays_where_it_is(void **state)
{
    Take take = take_of(GRAPH(WALK("")));
    take_steps(take, 6);
    sw_recording_seek(take.recording, 3);
    SwDebugger *debugger = sw_debugger_new(take.world, go_elsewhere, &take);
    SwData *breakpoints = fixture_data("{'" GAME_GRAPH "': {'go': true}}");
    sw_debugger_set_breakpoints(debugger, breakpoints, false);
    take_steps(take, 2);
    assert_true(sw_debugger_watched(debugger).slot != 0); /* It has halted. */
    assert_near(x_at(take, 5, "Hero"), 5, 0);
    assert_near(x_at(take, 2, "Hero"), 2, 0);
    sw_data_unref(breakpoints);
    sw_debugger_free(debugger);
    finish(take);
}

static void a_blocked_move_is_marked_once_however_long_it_leans(void **state)
{
    Take take =
        take_of(GRAPH(TICK("go") NODE("go", "move", "'dx': 1, 'collide_with_solids': true", "")));
    SwObject *coin = sw_object_first_child(take.world, fixture_object(take.world, "Coin"));
    const SwProp *trigger = sw_props_find(SW_COLLIDER, "trigger");
    sw_object_set(take.world, coin, trigger, (SwValue){.flag = false});
    sw_recording_note_row(take.recording, coin->id, trigger);
    take_steps(take, 130);
    assert_near(fixture_object(take.world, "Hero")->props.x, 8.5, 0.1);
    assert_marks(take, "0 edit Set Trigger, 9 met Hero and Coin");
    sw_recording_seek(take.recording, 1);
    sw_recording_seek(take.recording, 121); /* It has a keyframe. */
    sw_recording_resume(take.recording);
    take_steps(take, 3);
    assert_marks(take, "0 edit Set Trigger, 9 met Hero and Coin");
    finish(take);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_takes_hold_where_the_replay_begins),
        cmocka_unit_test(what_was_set_by_hand_is_set_again),
        cmocka_unit_test(what_was_deleted_or_reloaded_still_shows_in_the_past),
        cmocka_unit_test(a_seek_says_saves_and_halts_nothing_but_lights_the_wires),
        cmocka_unit_test(marks_tell_what_happened_once_and_go_with_their_future),
        cmocka_unit_test(a_run_ends_where_it_quits_and_keeps_the_input_beyond),
        cmocka_unit_test(resuming_lets_go_of_what_only_the_recording_holds),
        cmocka_unit_test(recorded_actions_outlast_an_edit_of_their_list),
        cmocka_unit_test(a_seek_goes_back_over_a_change_of_scene),
        cmocka_unit_test(a_snapshot_of_the_game_catches_up_with_later_edits),
        cmocka_unit_test(keyframes_thin_out_away_from_the_present),
        cmocka_unit_test(the_memory_that_is_counted_is_what_the_heap_holds),
        cmocka_unit_test(edits_that_were_dropped_still_count),
        cmocka_unit_test(keyframes_that_could_cost_a_frame_come_seldom_but_come),
        cmocka_unit_test(a_halted_step_stays_where_it_is),
        cmocka_unit_test(a_blocked_move_is_marked_once_however_long_it_leans),
        cmocka_unit_test(a_restored_run_of_an_example_game_repeats_every_later_hash),
        cmocka_unit_test(a_recorded_replay_plays_as_it_does_without_a_recording),
        cmocka_unit_test(the_past_outlasts_any_edits),
        cmocka_unit_test(replaying_after_edits_is_as_if_they_were_made_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
