/* Rigid bodies and one-way colliders. */
#include "tests/unit/physics/surfaces.h"

#define LEDGE(keys) "{'name': 'Ledge', 'type': 'collider', 'one_way': true, " keys "}"

static void a_one_way_stops_a_body_from_its_side_alone(void **state)
{
    static const char *const sides[] = {"above", "below", "left", "right"};
    static const SwVec2 outward[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    for (int side = 0; side < 4; side++)
        for (int from = 0; from < 4; from++) {
            SwVec2 out = outward[from];
            char *objects = sw_format(
                LEDGE("'blocks_from': '%s'") "," CRATE(
                    "'x': %d, 'y': %d", BOX, FLOATS ", 'velocity_x': %d, 'velocity_y': %d"),
                sides[side], (int)out.x * 100, (int)out.y * 100, (int)out.x * -200,
                (int)out.y * -200);
            SwWorld *world = play(objects);
            run(world, 60);
            assert_near(sw_vec2_dot(at(world, "Crate"), out), side == from ? 16 + 20 : -100, 0.6);
            fixture_free(world);
            free(objects);
        }
}

static void a_one_way_slope_blocks_from_its_own_angle_on(void **state)
{
    for (int angle = 44; angle <= 45; angle++) {
        char *objects = sw_format(
            LEDGE("'one_way_angle': %d, 'shape': 'polygon', 'points': [[-200, -200], [200, 200], "
                  "[-200, 200]]") "," CRATE("'y': -50", "'shape': 'circle'", FALLS),
            angle);
        SwWorld *world = play(objects);
        run(world, 40);
        assert_int_equal(at(world, "Crate").x > 10, angle == 45);
        fixture_free(world);
        free(objects);
    }
}

static void a_crate_slides_from_one_flush_platform_onto_the_next_at_any_speed(void **state)
{
    for (int speed = 20; speed <= 420; speed += 25) {
        char *objects =
            sw_format("{'type': 'collider', 'x': -50, 'width': 100, 'friction': 0}," LEDGE(
                          "'x': 500, 'width': 1000, 'friction': 0") "," CRATE("'x': -31, 'y': -36",
                                                                              BOX ", 'friction': 0",
                                                                              "'velocity_x': %d"),
                      speed);
        SwWorld *world = play(objects);
        run(world, 120);
        assert_near(at(world, "Crate").x, -31 + 2 * speed, 1);
        assert_near(at(world, "Crate").y, -36, 0.5);
        fixture_free(world);
        free(objects);
    }
}

static void a_body_that_passes_a_one_way_enters_and_exits_once(void **state)
{
    for (int speed = 50; speed <= 1250; speed += 200) {
        char *objects = sw_format(
            LEDGE("'y': 0") "," WATCHED_CRATE("'y': 50", FLOATS ", 'velocity_y': %d"), -speed);
        double seen[3] = {0};
        watch_collisions(objects, 120, seen);
        assert_near(seen[0], 1, 0);
        assert_near(seen[1], 1, 0);
        free(objects);
    }
}

static void a_sleeper_drops_through_in_the_next_step(void **state)
{
    SwWorld *world = play(LEDGE("'width': 200") "," CRATE("'y': -36", BOX, FALLS));
    run(world, 120);
    assert_true(touch(world, "Crate", "Ledge"));
    sw_collisions_ignore_one_way(world, fixture_object(world, "Crate"), 0.05);
    run(world, 30);
    assert_near(crate_rows(world)->velocity_y, 980 * 0.5, 0.01);
    fixture_free(world);
}

static void a_body_that_grows_stays_on_its_one_way_until_that_turns_over(void **state)
{
    SwWorld *world = play(LEDGE("'width': 200") "," CRATE("'y': -36", BOX, FALLS));
    run(world, 120);
    set(world, "Crate/Collider", "height", number(56));
    run(world, 60);
    assert_near(at(world, "Crate").y, -16 - 28, 0.5);
    set(world, "Ledge", "blocks_from", (SwValue){.index = SW_FROM_BELOW});
    run(world, 30);
    assert_near(crate_rows(world)->velocity_y, 980 * 0.5, 0.01);
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_one_way_stops_a_body_from_its_side_alone),
        cmocka_unit_test(a_one_way_slope_blocks_from_its_own_angle_on),
        cmocka_unit_test(a_crate_slides_from_one_flush_platform_onto_the_next_at_any_speed),
        cmocka_unit_test(a_body_that_passes_a_one_way_enters_and_exits_once),
        cmocka_unit_test(a_sleeper_drops_through_in_the_next_step),
        cmocka_unit_test(a_body_that_grows_stays_on_its_one_way_until_that_turns_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
