/* The rigidbody's rows and the project's settings, against values worked out by hand. */
#include "runtime/collision/move.h"
#include "tests/unit/physics/scenes.h"

static SwWorld *play_with(const char *settings, const char *objects)
{
    return fixture_world(fixture_open(fixture_files(settings, objects)), SW_MODE_PLAY);
}

/* 100 px a step carries the ball from x = 100 to 200, clean over the plank at 150. */
static double x_after_a_shot_at_a_loose_plank(const char *bullet)
{
    char *objects = sw_format(
        "{'x': 150, 'children': [" COLLIDER(
            "'width': 10, 'height': 200") ", "
                                          "{'type': 'rigidbody', 'mass': 1000, " FLOATS
                                          "}]}," CRATE("'x': 0", "'shape': 'circle', 'radius': 5",
                                                       FLOATS ", 'velocity_x': 6000, 'bullet': %s"),
        bullet);
    SwWorld *world = play(objects);
    run(world, 4);
    double x = at(world, "Crate").x;
    fixture_free(world);
    free(objects);
    return x;
}

static void only_a_bullet_hits_a_thin_dynamic_body(void **state)
{
    assert_near(x_after_a_shot_at_a_loose_plank("false"), 400, 0.01);
    assert_near(x_after_a_shot_at_a_loose_plank("true"), 140, 1.5);
}

/* A body sleeps after half a second below 0.01 m/s. */
static void a_slow_body_stops_unless_it_cannot_sleep(void **state)
{
    SwWorld *world = play(CRATE("'x': 0", BOX, FLOATS ", 'velocity_x': 0.5"));
    run(world, 120);
    assert_near(at(world, "Crate").x, 0.25, 0.01);
    assert_near(crate_rows(world)->velocity_x, 0, 0);
    fixture_free(world);
    world = play(CRATE("'x': 0", BOX, FLOATS ", 'velocity_x': 0.5, 'can_sleep': false"));
    run(world, 120);
    assert_near(at(world, "Crate").x, 1, 0.001);
    fixture_free(world);
}

/* Each step divides the spin by 1 + damping * dt. */
static void angular_damping_slows_the_spin_alone(void **state)
{
    SwWorld *world =
        play(CRATE("'x': 0", BOX, FLOATS ", 'velocity_x': 50, 'spin': 360, 'angular_damping': 2"));
    run(world, 60);
    double spin = 360 * pow(1 + 2 / 60.0, -60);
    assert_near(crate_rows(world)->spin, spin, 0.01);
    assert_near(fixture_object(world, "Crate")->props.rotation, (360 - spin) / 2, 0.01);
    assert_near(crate_rows(world)->velocity_x, 50, 0.001);
    fixture_free(world);
}

/* A crate of 3 kg at 200 px/s runs into a 100 px square, and the two go on together. */
static void a_given_mass_meets_one_that_follows_the_scale(void **state)
{
    static const struct {
        const char *settings;
        double square_mass;
    } cases[] = {{"", 1}, {"'pixels_per_meter': 50", 4}, {"'pixels_per_meter': 200", 0.25}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwWorld *world = play_with(
            cases[i].settings,
            "{'x': 100, 'children': [" COLLIDER(
                "'width': 100, 'height': 100") ", "
                                               "{'type': 'rigidbody', " FLOATS "}]}," CRATE(
                                                   "'x': 0", BOX,
                                                   FLOATS ", 'mass': 3, 'velocity_x': 200"));
        run(world, 30);
        assert_near(crate_rows(world)->velocity_x, 200 * 3 / (3 + cases[i].square_mass), 0.1);
        fixture_free(world);
    }
}

/* In n equal parts of one second, a body falls g / 2 * (n + 1) / n. */
static void substeps_refine_a_fall_and_the_scale_leaves_it_alone(void **state)
{
    static const struct {
        const char *settings;
        double parts;
    } cases[] = {{"'substeps': 4", 240},
                 {"'pixels_per_meter': 16", 60},
                 {"'substeps': 3, 'steps_per_second': 30, 'pixels_per_meter': 400", 90}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwWorld *world = play_with(cases[i].settings, CRATE("'x': 0", BOX, FALLS));
        run(world, (int)sw_project_settings(sw_world_project(world))->steps_per_second);
        assert_near(crate_rows(world)->velocity_y, 980, 0.02);
        assert_near(at(world, "Crate").y, 490 * (cases[i].parts + 1) / cases[i].parts, 0.02);
        fixture_free(world);
    }
}

static void a_body_rests_on_the_ground_at_any_scale(void **state)
{
    const char *settings[] = {"'pixels_per_meter': 16", "'pixels_per_meter': 50, 'substeps': 4"};
    for (int i = 0; i < SW_COUNT(settings); i++) {
        SwWorld *world = play_with(settings[i], GROUND "," CRATE("'x': 0", BOX, FALLS));
        run(world, 150);
        assert_near(at(world, "Crate").y, 80, 0.25);
        fixture_free(world);
    }
}

/* Left at 120 px/s with a friction of 0.5, a crate slides v^2 / (2 * 0.5 * 980) = 14.7 px. */
static void a_move_wakes_a_crate_and_pushes_it_along_the_ground(void **state)
{
    SwWorld *world = play(GROUND ", {'name': 'Hero', 'y': 80, 'children': [" COLLIDER(
        BOX) "]}," CRATE("'x': 60, 'y': 80", BOX, FALLS));
    run(world, 60);
    for (int step = 0; step < 120; step++) {
        sw_move_with_solids(world, fixture_object(world, "Hero"), (SwVec2){2, 0});
        run(world, 1);
        assert_true(at(world, "Crate").x - at(world, "Hero").x > 39.5);
        assert_near(at(world, "Crate").y, 80, 0.5);
    }
    SwVec2 left_at = at(world, "Crate");
    assert_near(at(world, "Hero").x, 235, 20);
    assert_near(at(world, "Hero").y, 80, 0.5);
    run(world, 60);
    assert_near(at(world, "Crate").x - left_at.x, 14.7, 4);
    assert_near(fixture_object(world, "Crate")->props.rotation, 0, 0.5);
    fixture_free(world);
}

static void a_move_does_not_push_a_crate_into_a_wall(void **state)
{
    SwWorld *world =
        play(GROUND ", {'name': 'Hero', 'y': 80, 'children': [" COLLIDER(BOX) "]}," COLLIDER(
            "'x': 150, 'width': 100, 'height': 200") "," CRATE("'x': 60, 'y': 80", BOX, FALLS));
    for (int step = 0; step < 240; step++) {
        sw_move_with_solids(world, fixture_object(world, "Hero"), (SwVec2){2, 0});
        run(world, 1);
    }
    assert_near(at(world, "Crate").x, 80, 1);
    assert_near(at(world, "Crate").y, 80, 1);
    assert_near(at(world, "Hero").x, 40, 1.5);
    assert_near(at(world, "Hero").y, 80, 0.5);
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_bullet_hits_a_thin_dynamic_body),
        cmocka_unit_test(a_slow_body_stops_unless_it_cannot_sleep),
        cmocka_unit_test(angular_damping_slows_the_spin_alone),
        cmocka_unit_test(a_given_mass_meets_one_that_follows_the_scale),
        cmocka_unit_test(substeps_refine_a_fall_and_the_scale_leaves_it_alone),
        cmocka_unit_test(a_body_rests_on_the_ground_at_any_scale),
        cmocka_unit_test(a_move_wakes_a_crate_and_pushes_it_along_the_ground),
        cmocka_unit_test(a_move_does_not_push_a_crate_into_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
