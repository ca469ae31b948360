/* Actions, gamepads, clicks, and the replays that repeat them. */
#include "core/base/hash.h"
#include "core/project/variable_edits.h"
#include "runtime/player/gamepads.h"
#include "runtime/player/playback.h"
#include "runtime/player/recorder.h"
#include "runtime/world/expectations.h"
#include "runtime/world/screen.h"
#include "runtime/world/system.h"
#include "tests/unit/fixture.h"

#include <SDL.h>

#define SETTINGS                                                                                   \
    "'scaling': 'expand', 'actions': {'left': ['key:left', 'key:j', 'pad:left_stick_left'],"       \
    " 'right': ['key:right', 'pad:left_stick_right'], 'up': ['key:up', 'pad:left_stick_up'],"      \
    " 'down': ['pad:left_stick_down', 'mouse:wheel_down'],"                                        \
    " 'fire': ['key:x', 'mouse:left', 'pad:a', 'pad:right_trigger']},"                             \
    " 'variables': {'log': {'type': 'text'}, 'best': {'type': 'number', 'saved': true}}"

enum { LEFT, RIGHT, UP, DOWN, FIRE };

/* Keeps what the input nodes give in its owner's x, y, z and rotation. */
static const char WATCH[] =
    "{'nodes': {"
    " 'tick': {'type': 'on_update', 'next': {'then': 'set'}},"
    " 'axis': {'type': 'axis', 'in': {'negative': 'left', 'positive': 'right'}},"
    " 'way': {'type': 'input_direction',"
    "  'in': {'left': 'left', 'right': 'right', 'up': 'up', 'down': 'down'}},"
    " 'fire': {'type': 'action', 'in': {'action': 'fire'}}, 'with': {'type': 'input_device'},"
    " 'turn': {'type': 'expression', 'in': {"
    "  'text': '(p ? 1 : 0) + (r ? 2 : 0) + (g ? 4 : 0) + (t ? 8 : 0) + n * 100',"
    "  'p': {'from': 'fire.just_pressed'}, 'r': {'from': 'fire.just_released'},"
    "  'g': {'from': 'with.gamepad'}, 't': {'from': 'with.touch'},"
    "  'n': {'from': 'with.gamepad_count'}}},"
    " 'set': {'type': 'properties', 'of': 'group', 'in': {'x': {'from': 'way.x'},"
    "  'y': {'from': 'way.y'}, 'z': {'from': 'axis.value'}, 'rotation': {'from': 'turn.value'}}}}}";

#define NOTE(id, word)                                                                             \
    "'" id "': {'type': 'set_variable', 'in': {'name': 'log',"                                     \
    " 'value': {'expr': 'log + owner.name + `" word " `'}}}"

static const char CLICK[] =
    "{'nodes': {'click': {'type': 'on_click',"
    " 'next': {'pressed': 'p', 'released': 'r', 'enter': 'e', 'exit': 'l'}}," NOTE(
        "p", "!") "," NOTE("r", "^") "," NOTE("e", "+") "," NOTE("l", "-") "}}";

static const char HOVER[] =
    "{'nodes': {'tick': {'type': 'on_update', 'next': {'then': 'hide'}},"
    " 'over': {'type': 'pointer_over'},"
    " 'hide': {'type': 'show_pointer', 'in': {'shown': {'from': 'over.over'}}}}}";

#define BEHAVIOR(name) "{'type': 'behavior', 'graph': '" name ".graph.json'}"
#define WATCHER "{'name': 'Watcher', 'children': [" BEHAVIOR("watch") "]}"
#define CARD(name, more)                                                                           \
    "{'type': 'sprite', 'name': '" name "', 'width': 40, 'height': 40, " more                      \
    ", 'children': [" BEHAVIOR("click") "]}"

static SwWorld *world_of(const char *objects)
{
    SwFiles *files = fixture_files(SETTINGS, objects);
    fixture_write(files, "watch.graph.json", WATCH);
    fixture_write(files, "click.graph.json", CLICK);
    fixture_write(files, "hover.graph.json", HOVER);
    fixture_write(files, "a.replay.json",
                  "{'saved': {'best': 3}, 'expect': [{'step': 1, 'that': 'best > 1'}]}");
    return fixture_world(fixture_open(files), SW_MODE_PLAY);
}

static const SwProps *watched_step(SwWorld *world)
{
    sw_world_step(world);
    return &fixture_object(world, "Watcher")->props;
}

static void push_stick(SwWorld *world, double x, double y)
{
    SwPads pads = {0};
    sw_pads_add(&pads, &(SwPadState){.sticks = {{x, y}}}, 0.2);
    sw_world_set_pads(world, &pads);
}

static void opposite_keys_cancel_and_a_diagonal_is_no_faster(void **state)
{
    SwWorld *world = world_of(WATCHER);
    sw_world_set_control(world, "key:left", true);
    sw_world_set_control(world, "key:up", true);
    const SwProps *seen = watched_step(world);
    assert_near(seen->x, -sqrt(0.5), 1e-12);
    assert_near(seen->y, -sqrt(0.5), 1e-12);
    assert_near(seen->z, -1, 0);
    sw_world_set_control(world, "key:right", true);
    seen = watched_step(world);
    assert_true(seen->x == 0 && seen->y == -1 && seen->z == 0);
    fixture_free(world);
}

static void just_pressed_and_just_released_last_one_step(void **state)
{
    SwWorld *world = world_of(WATCHER);
    sw_world_set_control(world, "key:x", true);
    assert_near(watched_step(world)->rotation, 1, 0);
    assert_near(watched_step(world)->rotation, 0, 0);
    sw_world_set_control(world, "key:x", false);
    assert_near(watched_step(world)->rotation, 2, 0);
    assert_true(sw_world_set_touch(world, true));
    assert_near(watched_step(world)->rotation, 1 + 8, 0);
    assert_true(sw_world_turn_wheel(world, false));
    sw_world_step(world);
    assert_true(world->input.actions[DOWN].pressed && !world->input.actions[DOWN].down);
    fixture_free(world);
}

static void a_stick_keeps_its_direction_and_presses_only_the_way_it_is_pushed(void **state)
{
    SwWorld *world = world_of(WATCHER);
    const SwActionState *actions = world->input.actions;
    push_stick(world, 0.14, -0.14);
    assert_near(watched_step(world)->x, 0, 0);
    push_stick(world, 0.96, 0.28);
    const SwProps *seen = watched_step(world);
    assert_near(seen->x, 0.96, 1e-9);
    assert_near(seen->y, 0.28, 1e-9);
    assert_true(actions[RIGHT].pressed && !actions[DOWN].down && !actions[DOWN].pressed);
    for (int i = 0; i < 4; i++) {
        push_stick(world, i % 2 ? 0.62 : 0.58, 0);
        sw_world_step(world);
        assert_true(actions[RIGHT].down && !actions[RIGHT].pressed);
        assert_true(world->input.menu[SW_MENU_RIGHT].down);
    }
    push_stick(world, 0.4, 0);
    assert_near(watched_step(world)->z, 0.25, 0);
    assert_true(actions[RIGHT].released);
    fixture_free(world);
}

static SDL_Joystick *plug_in(void)
{
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SW_PAD_BUTTON_COUNT, 0));
    assert_non_null(pad);
    return pad;
}

static void unplug(SDL_Joystick *pad)
{
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad))
            SDL_JoystickDetachVirtual(i);
    SDL_JoystickClose(pad);
}

static const SwProps *padded_step(SwWorld *world, SwGamepads *gamepads, int real_pads)
{
    SwPads pads = sw_gamepads_read(gamepads, 0.2);
    pads.count -= real_pads;
    sw_world_set_pads(world, &pads);
    return watched_step(world);
}

static void gamepads_come_and_go_and_one_that_goes_lets_go(void **state)
{
    SwWorld *world = world_of(WATCHER);
    SwGamepads *gamepads = sw_gamepads_open();
    int real = sw_gamepads_read(gamepads, 0.2).count;
    SDL_Joystick *first = plug_in(), *second = plug_in();
    assert_near(padded_step(world, gamepads, real)->rotation, 200, 0);

    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, -19660);
    const SwProps *seen = padded_step(world, gamepads, real);
    assert_near(seen->z, -1, 0);
    assert_near(seen->rotation, 200 + 4 + 1, 0);

    unplug(first);
    seen = padded_step(world, gamepads, real);
    assert_near(seen->z, -0.5, 0);
    assert_near(seen->rotation, 100 + 4 + 2, 0);

    SwPads before = sw_gamepads_read(gamepads, 0.2);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    SwPads after = sw_gamepads_read(gamepads, 0.2);
    assert_string_equal(sw_pads_newly_pushed(&before, &after), "pad:right_trigger");
    assert_null(sw_pads_newly_pushed(&after, &after));

    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
    SDL_PumpEvents();
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_DPAD_UP, 0);
    padded_step(world, gamepads, real);
    assert_true(world->input.menu[SW_MENU_UP].pressed);
    unplug(second);
    assert_near(padded_step(world, gamepads, real)->z, 0, 0);
    sw_gamepads_close(gamepads);
    SDL_Quit();
    fixture_free(world);
}

/* Takes a step with the pointer there, and holds what was newly heard against `expected`. */
static void point(SwWorld *world, double x, double y, bool down, const char *expected)
{
    SwData *before = sw_world_describe_variables(world, SW_NO_OBJECT);
    sw_world_set_pointer(world, (SwVec2){x, y});
    sw_world_set_control(world, "mouse:left", down);
    sw_world_step(world);
    SwData *after = sw_world_describe_variables(world, SW_NO_OBJECT);
    assert_string_equal(sw_data_as_text(sw_data_get(after, "log"), "") +
                            strlen(sw_data_as_text(sw_data_get(before, "log"), "")),
                        expected);
    sw_data_unref(before);
    sw_data_unref(after);
}

static void the_topmost_hears_a_click_and_its_release_anywhere(void **state)
{
    SwWorld *world =
        world_of(CARD("A", "'z': 1") "," CARD("B", "'x': 30") "," CARD("C", "'x': 60") "," CARD(
            "Hidden",
            "'z': 9, 'visible': false") ","
                                        "{'y_sort': true, 'y': 100, 'children': "
                                        "[" CARD("Near", "'y': 5") "," CARD(
                                            "Far", "'y': 0") "]},"
                                                             "{'name': 'Ball', 'x': 200, "
                                                             "'children': [{'type': "
                                                             "'collider', 'shape': "
                                                             "'circle'}," BEHAVIOR("click") "]}");
    sw_world_step(world);
    point(world, 15, 0, true, "A+ A! ");
    point(world, 45, 0, true, "A- C+ ");
    point(world, 30, 0, false, "C- B+ A^ ");
    sw_world_set_control(world, "mouse:right", true);
    point(world, 30, 0, false, "");
    sw_world_set_control(world, "mouse:left", true);
    point(world, 0, 100, false, "B- Near+ Near! Near^ ");
    point(world, 214, 14, false, "Near- ");
    point(world, 210, 10, true, "Ball+ Ball! ");
    fixture_free(world);
}

static void clicks_go_through_the_camera_and_parallax_and_reach_the_screen_first(void **state)
{
    SwWorld *world = world_of("{'type': 'camera', 'name': 'Eye', 'zoom': 2}," CARD(
        "Badge",
        "'on_screen': true, 'x': "
        "250, 'y': 270") "," CARD("Tree",
                                  "'z': 5") "," CARD("Hill",
                                                     "'parallax_x': 0.5, 'x': 240, 'y': 100"));
    sw_object_place(world, fixture_object(world, "Eye"), (SwVec2){100, 0}, 0, SW_MOVED_BY_JUMP);
    sw_world_step(world);
    point(world, 315, 270, false, "Tree+ ");
    point(world, 260, 270, false, "Tree- Badge+ ");
    point(world, 280, 470, false, "Badge- ");
    point(world, 415, 470, false, "Hill+ ");
    fixture_free(world);
}

static void a_panel_takes_the_clicks_of_what_lies_under_it(void **state)
{
    SwWorld *world =
        world_of("{'type': 'panel', 'on_screen': true, 'width': 100, 'height': 100}," CARD(
            "Under", "'x': 100, 'y': 50") "," CARD("Above", "'on_screen': true, 'x': 20, 'y': 20"));
    point(world, 90, 50, true, "");
    point(world, 110, 50, false, "Under+ ");
    point(world, 20, 20, true, "Under- Above+ Above! ");
    fixture_free(world);
}

static void a_graph_asks_what_the_pointer_is_over_and_hides_it(void **state)
{
    SwWorld *world = world_of("{'type': 'sprite', 'width': 100, 'height': 10, 'rotation': 90,"
                              " 'children': [" BEHAVIOR("hover") "]}");
    point(world, 0, 45, false, "");
    assert_false(sw_world_hides_pointer(world));
    point(world, 45, 0, false, "");
    assert_true(sw_world_hides_pointer(world));
    fixture_free(world);
}

static void fiddle(SwWorld *world, SwRng *rng)
{
    static const char *const CONTROLS[] = {"key:left",   "key:j",       "key:x",    "key:enter",
                                           "mouse:left", "mouse:right", "key:right"};
    double a = sw_rng_unit(rng), b = sw_rng_unit(rng), choice = sw_rng_unit(rng);
    if (choice < 0.55)
        sw_world_set_control(world, CONTROLS[(int)(a * SW_COUNT(CONTROLS))], b < 0.5);
    else if (choice < 0.8)
        push_stick(world, a * 1.6 - 0.8, b * 1.6 - 0.8);
    else if (choice < 0.9)
        sw_world_set_pointer(world, (SwVec2){a * 50, b * 50});
    else if (choice < 0.94)
        sw_world_set_touch(world, a < 0.5);
    else if (choice < 0.97)
        sw_world_set_screen_size(world, (SwVec2){960 + a * 500, 540});
    else
        sw_world_release_controls(world);
}

static uint64_t hash_states(uint64_t hash, const SwActionState *states, int count)
{
    for (int i = 0; i < count; i++)
        hash = sw_hash_bits(sw_hash_number(hash, states[i].value),
                            states[i].down * 4U + states[i].pressed * 2U + states[i].released);
    return hash;
}

static uint64_t hash_step(SwWorld *world, uint64_t hash)
{
    sw_world_step(world);
    const SwInput *input = &world->input;
    hash = hash_states(hash, input->actions, FIRE + 1);
    hash = hash_states(hash, input->buttons, SW_BUTTON_COUNT);
    hash = hash_states(hash, input->menu, SW_MENU_COUNT);
    hash = sw_hash_number(sw_hash_bits(hash, input->device), sw_world_screen_size(world).x);
    return sw_hash_bits(hash, sw_world_hash(world));
}

static void a_recording_repeats_every_step_of_any_input(void **state)
{
    enum { STEPS = 400 };
    for (unsigned seed = 1; seed <= 10; seed++) {
        SwWorld *world = world_of(WATCHER "," CARD("A", "'x': 5"));
        SwProject *project = sw_world_project(world);
        SwWorldDef def = sw_world_def_default();
        SwRng rng = sw_rng_from_seed(seed);
        SwRecorder recorder;
        sw_recorder_init(&recorder, world, &def);
        uint64_t played = 0, replayed = 0;
        for (int step = 0; step < STEPS; step++) {
            while (sw_rng_unit(&rng) < 0.8) fiddle(world, &rng);
            sw_recorder_note(&recorder, world);
            played = hash_step(world, played);
        }
        SwBuffer text = {0};
        sw_replay_write(&recorder.replay, sw_project_settings(project), &text);
        assert_contains(text.bytes, ", \"action\": \"fire\", \"value\": 1},\n");
        SwData *data = sw_json_literal(text.bytes);
        SwReplay replay;
        SwFaults faults = {0};
        assert_true(sw_replay_read("a", data, sw_project_settings(project), &replay, &faults));
        assert_int_equal(faults.count, 0);
        assert_int_equal(sw_replay_length(&replay), STEPS);

        SwWorld *again = fixture_world(project, SW_MODE_PLAY);
        for (SwPlayback playback = {&replay}; !sw_playback_is_over(&playback, again);) {
            sw_playback_feed(&playback, again);
            replayed = hash_step(again, replayed);
        }
        if (played != replayed) fail_msg("seed %u: the replay went another way", seed);
        sw_world_free(again);
        sw_replay_free(&replay);
        sw_data_unref(data);
        sw_buffer_free(&text);
        sw_recorder_clear(&recorder);
        fixture_free(world);
    }
}

/* `cause` is NULL for one that holds. */
static void expect(SwWorld *world, const char *formula, const char *cause)
{
    SwExpectation expectation = {7, sw_text_new(formula), 12};
    SwFaults faults = {0};
    assert_int_equal(sw_world_meets(world, "a.replay.json", &expectation, &faults), !cause);
    if (cause) {
        assert_contains(faults.entries[0].cause, cause);
        assert_int_equal(faults.entries[0].line, 12);
    }
    sw_faults_free(&faults);
    sw_text_unref(expectation.that);
}

static void an_expectation_tells_what_it_found_and_leaves_the_run_alone(void **state)
{
    SwWorld *world = world_of("");
    sw_world_step(world);
    SwRng rng = world->rng;
    expect(world, "best == 0 and random() < 1", NULL);
    assert_memory_equal(&rng, &world->rng, sizeof rng);
    expect(world, "best > 2 or log == \"x\"",
           "step 7: expected best > 2 or log == \"x\", but log is \"\" and best is 0");
    expect(world, "bset > 2", "expecting \"bset > 2\": the name \"bset\" is unknown");
    expect(world, "log", "expecting \"log\": ");
    fixture_free(world);
}

static void replays_follow_a_renamed_variable_and_name_one_that_is_not_saved(void **state)
{
    SwWorld *world = world_of("");
    SwProject *project = sw_world_project(world);
    assert_true(sw_edit_rename_variable(project, sw_project_document(project, SW_SETTINGS_PATH),
                                        "best", "record", NULL));
    SwData *renamed =
        fixture_data("{'saved': {'record': 3}, 'expect': [{'step': 1, 'that': 'record > 1'}]}");
    assert_true(sw_data_equal(sw_project_document(project, "a.replay.json")->data, renamed));
    sw_data_unref(renamed);

    static const char *const CASES[][2] = {
        {"{'saved': {'log': 'x'}}", "no saved variable \"log\""},
        {"{'saved': {'record': 'x'}}", "number"},
        {"{'expect': [{'step': 1}]}", "\"that\""},
        {"{'input': [{'step': 1, 'control': 'pad:z', 'value': 1}]}", "pad:z"},
        {"{'input': [{'step': 1, 'screen': [0, 5]}]}", "at least 1"},
    };
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        SwData *data = fixture_data(CASES[i][0]);
        SwReplay replay;
        SwFaults faults = {0};
        assert_false(sw_replay_read("a", data, sw_project_settings(project), &replay, &faults));
        assert_contains(faults.entries[0].cause, CASES[i][1]);
        sw_faults_free(&faults);
        sw_replay_free(&replay);
        sw_data_unref(data);
    }
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opposite_keys_cancel_and_a_diagonal_is_no_faster),
        cmocka_unit_test(just_pressed_and_just_released_last_one_step),
        cmocka_unit_test(a_stick_keeps_its_direction_and_presses_only_the_way_it_is_pushed),
        cmocka_unit_test(gamepads_come_and_go_and_one_that_goes_lets_go),
        cmocka_unit_test(the_topmost_hears_a_click_and_its_release_anywhere),
        cmocka_unit_test(clicks_go_through_the_camera_and_parallax_and_reach_the_screen_first),
        cmocka_unit_test(a_panel_takes_the_clicks_of_what_lies_under_it),
        cmocka_unit_test(a_graph_asks_what_the_pointer_is_over_and_hides_it),
        cmocka_unit_test(a_recording_repeats_every_step_of_any_input),
        cmocka_unit_test(an_expectation_tells_what_it_found_and_leaves_the_run_alone),
        cmocka_unit_test(replays_follow_a_renamed_variable_and_name_one_that_is_not_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
