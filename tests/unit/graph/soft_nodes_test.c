/* The nodes for soft bodies. A step is 0.1 s. The blob is a square of 100 px and 1 kg about
 * (200, 0), whose four points are its corners from the top left. */
#include "runtime/physics/soft/soft.h"
#include "tests/unit/graph/game.h"

#define BLOB(keys)                                                                                 \
    "{'id': 'Blob', 'name': 'Blob', 'x': 200, 'children': [{'type': 'softbody', 'shape': 'box', "  \
    "'width': 100, 'height': 100, 'point_count': 4, " keys "}, " BRAIN "]}"
#define WEIGHTLESS "'gravity_y': 0,"
#define assert_blob_says(steps, wanted, keys, ...)                                                 \
    assert_says(steps, wanted, NODES(__VA_ARGS__), .settings = WEIGHTLESS, .objects = BLOB(keys),  \
                .in_play = true)
/* Logs an output, rounded to thousandths. */
#define SAY(id, port, next)                                                                        \
    NODE(id "_of", "expression", "'text': 'round(a * 1000) / 1000', 'a': " FROM(port), "")         \
    LOG(id, FROM(id "_of.value"), next)

static Game *play(const char *nodes, const char *settings, const char *objects, int steps)
{
    Game *game =
        game_new((GameDef){nodes, .settings = settings, .objects = objects, .in_play = true});
    game_run(game, steps);
    assert_string_equal(game->fault.cause, "");
    return game;
}

static SwObject *blob(Game *game) { return fixture_object(game->world, "Blob/Softbody"); }

static SwVec2 point(Game *game, int number)
{
    return sw_soft_point_position(game->world, blob(game), number);
}

static void a_body_and_its_points_can_be_read_in_both_runs(void **state)
{
    for (int in_play = 0; in_play < 2; in_play++) {
        assert_says(1, "1:4 1:10000 1:0 1:0.25 1:0.75",
                    NODES(START("a"), NODE("it", "softbody_state", "", ""),
                          SAY("a", "it.point_count", THEN("b")), SAY("b", "it.area", THEN("c")),
                          SAY("c", "it.tension", THEN("d")), SAY("d", "it.softness", THEN("e")),
                          SAY("e", "it.pressure", "")),
                    .objects = BLOB("'softness': 0.25, 'pressure': 0.75"), .in_play = in_play);
        assert_says(1, "1:2 1:5 1:250 1:50 1:true",
                    NODES(START("a"), NODE("near", "nearest_soft_point", "'x': 253, 'y': 54", ""),
                          NODE("it", "soft_point", "'point': " FROM("near.point"), ""),
                          SAY("a", "near.point", THEN("b")), SAY("b", "near.distance", THEN("c")),
                          SAY("c", "it.x", THEN("d")), SAY("d", "near.point_y", THEN("e")),
                          LOG("e", FROM("it.pinned"), "")),
                    .objects = BLOB("'pinned_points': [2]"), .in_play = in_play);
    }
}

static void setting_a_point_leaves_alone_what_is_empty(void **state)
{
    assert_blob_says(1, "1:300 1:-50 1:0 1:7", "", START("put"),
                     NODE("put", "set_soft_point", "'point': 1, 'x': 300", THEN("throw")),
                     NODE("throw", "set_soft_point", "'point': 1, 'velocity_y': 7", THEN("a")),
                     NODE("it", "soft_point", "'point': 1", ""), SAY("a", "it.x", THEN("b")),
                     SAY("b", "it.y", THEN("c")), SAY("c", "it.velocity_x", THEN("d")),
                     SAY("d", "it.velocity_y", ""));
}

static void tension_follows_a_pulled_point_until_the_shape_is_reset(void **state)
{
    assert_blob_says(1, "1:0.5 1:100 1:0.5 1:0", "", START("put"),
                     NODE("put", "set_soft_point", "'point': 1, 'x': 300", THEN("a")),
                     NODE("top", "spring_tension", "'point': 1, 'other_point': 0", "")
                         NODE("it", "softbody_state", "", ""),
                     SAY("a", "top.tension", THEN("b")), SAY("b", "top.rest_length", THEN("c")),
                     SAY("c", "it.tension", THEN("reset")),
                     NODE("reset", "reset_shape", "", THEN("d")), SAY("d", "top.tension", ""));
    assert_blob_says(1, "1:141.421 1:true 1:false", "'springs': [[2, 0]]", START("a"),
                     NODE("drawn", "spring_tension", "'point': 0, 'other_point': 2", ""),
                     NODE("none", "spring_tension", "'point': 1, 'other_point': 3", ""),
                     SAY("a", "drawn.length", THEN("b")), LOG("b", FROM("drawn.found"), THEN("c")),
                     LOG("c", FROM("none.found"), ""));
}

static void softness_and_pressure_are_set_within_their_range(void **state)
{
    assert_blob_says(1, "1:0.125 1:1", "", START("soft"),
                     NODE("soft", "set_softness", "'softness': 0.125", THEN("full")),
                     NODE("full", "set_pressure", "'pressure': " EXPR("1 + 2"), THEN("a")),
                     LOG("a", EXPR("owner.softness"), THEN("b")),
                     LOG("b", EXPR("owner.pressure"), ""));
}

static void a_pinned_point_bears_the_body_until_it_is_let_go(void **state)
{
    Game *game = play(NODES(START("pin"), NODE("pin", "pin_soft_point", "'point': 0", THEN("wait")),
                            WAIT("wait", "1.05", THEN("free")),
                            NODE("free", "pin_soft_point", "'point': 0, 'pinned': false", "")),
                      "", BLOB(""), 10);
    assert_near(point(game, 0).x, 150, 1e-9);
    assert_near(point(game, 0).y, -50, 1e-9);
    game_run(game, 12);
    assert_true(point(game, 0).y > 100);
    game_free(game);
}

/* The square's inertia is that of its four points: 4 * 0.25 kg * (70.7 px)^2. */
static void every_push_changes_the_momentum_by_what_it_says(void **state)
{
    static const struct {
        const char *node;
        double speed, spin; /* To the right, and its sign. */
    } cases[] = {
        {NODE("do", "apply_impulse", "'x': 30", ""), 30, 0},
        {NODE("do", "apply_force", "'x': 300", ""), 30, 0},
        {NODE("do", "apply_impulse_at", "'x': 30, 'point_x': 200, 'point_y': 50", ""), 30, -1},
        {NODE("do", "apply_force_at", "'x': 300, 'point_x': 200, 'point_y': -50", ""), 30, 1},
        {NODE("do", "apply_angular_impulse", "'impulse': 2000", ""), 0, 1},
        {NODE("do", "apply_torque", "'torque': -20000", ""), 0, -1},
        {NODE("do", "set_velocity", "'x': 30", ""), 30, 0},
        {NODE("do", "set_spin", "'spin': 20", ""), 0, 1},
        {NODE("do", "apply_impulse_to_soft_point", "'point': 0, 'x': 30", ""), 30, 1},
        {NODE("do", "apply_force_to_soft_point", "'point': 2, 'x': 300", ""), 30, -1},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        char *nodes = sw_format(START("do") "%s", cases[i].node);
        Game *game = play(nodes, WEIGHTLESS, BLOB(""), 3);
        SwVelocity velocity = sw_soft_velocity(game->world, blob(game));
        assert_near(velocity.linear.x, cases[i].speed, 1e-6);
        assert_int_equal((velocity.spin > 5) - (velocity.spin < -5), cases[i].spin);
        game_free(game);
        free(nodes);
    }
}

static void an_impulse_on_a_point_moves_that_point_first(void **state)
{
    assert_blob_says(1, "1:120 1:0 1:30 1:1", "", START("kick"),
                     NODE("kick", "apply_impulse_to_soft_point", "'point': 3, 'y': 30", THEN("a")),
                     NODE("hit", "soft_point", "'point': 3", "")
                         NODE("other", "soft_point", "'point': 1", ""),
                     NODE("whole", "velocity_of", "", "") NODE("weight", "mass_of", "", ""),
                     SAY("a", "hit.velocity_y", THEN("b")), SAY("b", "other.velocity_y", THEN("c")),
                     SAY("c", "whole.y", THEN("d")), SAY("d", "weight.mass", ""));
}

static void a_soft_body_is_put_to_sleep_and_woken(void **state)
{
    assert_blob_says(1, "1:true 1:false", "", START("rest"),
                     NODE("rest", "put_to_sleep", "", THEN("a")), NODE("it", "is_asleep", "", ""),
                     LOG("a", FROM("it.asleep"), THEN("wake")),
                     NODE("wake", "wake_up", "", THEN("b")), LOG("b", FROM("it.asleep"), ""));
}

static void a_wrong_point_or_number_is_a_fault_and_no_body_is_none(void **state)
{
    static const char *const cases[][2] = {
        {NODE("do", "pin_soft_point", "'point': 4", ""), "there is no point 4; the last is 3"},
        {NODE("do", "set_soft_point", "'point': " EXPR("0.5"), ""), "there is no point 0.5"},
        {NODE("do", "apply_force_to_soft_point", "'point': " EXPR("-1"), ""),
         "there is no point -1"},
        {LOG("do", FROM("it.tension"), "") NODE("it", "spring_tension", "'other_point': 9", ""),
         "\"other_point\": there is no point 9"},
        {NODE("do", "set_soft_point", "'x': " EXPR("0 / 0"), ""), "not finite"},
        {NODE("do", "apply_impulse_to_soft_point", "'x': 1e308", ""), "not finite"},
        {NODE("do", "set_pressure", "'pressure': " EXPR("0 / 0"), ""), "not finite"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        char *nodes = sw_format(START("do") "%s", cases[i][0]);
        Game *game = play(nodes, WEIGHTLESS, BLOB(""), 0);
        game_run(game, 2);
        assert_contains(game->fault.cause, cases[i][1]);
        assert_near(point(game, 0).x, 150, 1e-9);
        game_free(game);
        game_free(play(nodes, "", NULL, 1));
        free(nodes);
    }
}

static void asking_about_a_wobbling_body_allocates_nothing(void **state)
{
    Game *game =
        play(NODES(TICK("poke"),
                   NODE("poke", "apply_force_to_soft_point", "'point': 1, 'y': 20", THEN("ray")),
                   NODE("ray", "raycast", "'dir_x': 1, 'ignore_owner': false", "")),
             WEIGHTLESS, BLOB("'motion': 'pinned', 'lock_rotation': true"), 10);
    long before = game_allocations();
    for (int i = 0; i < 10; i++) sw_world_step(game->world);
    assert_int_equal(game_allocations(), before);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_and_its_points_can_be_read_in_both_runs),
        cmocka_unit_test(setting_a_point_leaves_alone_what_is_empty),
        cmocka_unit_test(tension_follows_a_pulled_point_until_the_shape_is_reset),
        cmocka_unit_test(softness_and_pressure_are_set_within_their_range),
        cmocka_unit_test(a_pinned_point_bears_the_body_until_it_is_let_go),
        cmocka_unit_test(every_push_changes_the_momentum_by_what_it_says),
        cmocka_unit_test(an_impulse_on_a_point_moves_that_point_first),
        cmocka_unit_test(a_soft_body_is_put_to_sleep_and_woken),
        cmocka_unit_test(a_wrong_point_or_number_is_a_fault_and_no_body_is_none),
        cmocka_unit_test(asking_about_a_wobbling_body_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
