#include "runtime/player/playback.h"
#include "tests/unit/fixture.h"

/* Hero stands at the pointer, and its rotation tells which buttons and actions are down. */
static SwWorld *new_world(void)
{
    SwFiles *files = fixture_files(
        "'actions': {'fire': ['mouse:right']}",
        "{'name': 'Hero', 'children': [{'type': 'behavior', 'graph': 'g.graph.json'}]}");
    fixture_write(files, "g.graph.json",
                  "{'nodes': {'tick': {'type': 'on_update', 'next': {'then': 'set'}},"
                  " 'p': {'type': 'pointer'}, 'fire': {'type': 'action', 'in': {'action': 'fire'}},"
                  " 'sum': {'type': 'expression', 'in': {"
                  "  'text': '(l ? 1 : 0) + (m ? 2 : 0) + (r ? 4 : 0) + f * 8',"
                  "  'l': {'from': 'p.left_down'}, 'm': {'from': 'p.middle_down'},"
                  "  'r': {'from': 'p.right_down'}, 'f': {'from': 'fire.value'}}},"
                  " 'set': {'type': 'properties', 'of': 'group', 'in': {'x': {'from': 'p.x'},"
                  "  'y': {'from': 'p.screen_y'}, 'rotation': {'from': 'sum.value'}}}}}");
    return fixture_world(fixture_open(files), SW_MODE_PLAY);
}

static void step_to(SwWorld *world, double x, double y, double buttons)
{
    sw_world_step(world);
    const SwProps *hero = &fixture_object(world, "Hero")->props;
    assert_near(hero->x, x, 0);
    assert_near(hero->y, y, 0);
    assert_near(hero->rotation, buttons, 0);
}

static bool read_replay(SwWorld *world, const char *inputs, SwReplay *replay, SwFaults *faults)
{
    char *text = sw_format("{'input': [%s]}", inputs);
    SwData *data = fixture_data(text);
    bool is_sound = sw_replay_read("a.replay.json", data,
                                   sw_project_settings(sw_world_project(world)), replay, faults);
    sw_data_unref(data);
    free(text);
    return is_sound;
}

static void the_pointer_and_its_buttons_hold_from_the_next_step(void **state)
{
    SwWorld *world = new_world();
    sw_world_set_pointer(world, (SwVec2){30, 40});
    sw_world_set_pointer(world, (SwVec2){NAN, 1});
    assert_near(sw_world_pointer(world).x, 0, 0);
    assert_true(sw_world_set_control(world, "mouse:right", true));
    assert_false(sw_world_set_control(world, "mouse:left", true));
    sw_world_set_control(world, "mouse:left", false);
    step_to(world, 30, 40, 1 + 4 + 8);
    step_to(world, 30, 40, 4 + 8);
    sw_world_release_controls(world);
    step_to(world, 30, 40, 0);
    fixture_free(world);
}

static void a_replay_points_and_clicks(void **state)
{
    SwWorld *world = new_world();
    SwReplay replay;
    SwFaults faults = {0};
    assert_true(read_replay(world,
                            "{'step': 1, 'pointer': [5, -6.5], 'button': 'middle', 'down': true},"
                            "{'step': 1, 'button': 'right', 'down': true}",
                            &replay, &faults));
    assert_int_equal(faults.count, 0);
    sw_playback_feed(&(SwPlayback){&replay}, world);
    step_to(world, 5, -6.5, 2 + 4 + 8);
    sw_replay_free(&replay);
    fixture_free(world);
}

static void a_replay_names_what_is_wrong_with_an_input(void **state)
{
    static const char *const CASES[][2] = {
        {"{'step': 1, 'pointer': [5]}", "[x, y]"},
        {"{'step': 1, 'pointer': [5, 'a']}", "[x, y]"},
        {"{'step': 1, 'button': 'left'}", "\"down\""},
        {"{'step': 1, 'button': 'thumb', 'down': true}", "thumb"},
        {"{'pointer': [1, 2]}", "\"step\""},
    };
    SwWorld *world = new_world();
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        SwReplay replay;
        SwFaults faults = {0};
        assert_false(read_replay(world, CASES[i][0], &replay, &faults));
        assert_contains(faults.entries[0].cause, CASES[i][1]);
        sw_faults_free(&faults);
        sw_replay_free(&replay);
    }
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pointer_and_its_buttons_hold_from_the_next_step),
        cmocka_unit_test(a_replay_points_and_clicks),
        cmocka_unit_test(a_replay_names_what_is_wrong_with_an_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
