#include "core/base/random.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/move.h"
#include "runtime/physics/mass.h"
#include "tests/unit/physics/scenes.h"
#include "tests/unit/seeds.h"

#define ARCH                                                                                       \
    "'shape': 'polygon', 'points': [[-30, 20], [-30, -20], [30, -20], [30, 20], [15, 20], "        \
    "[15, 0], [-15, 0], [-15, 20]]"
#define LEDGE "{'name': 'Ledge', 'type': 'collider', 'width': 200, 'height': 10, 'one_way': true}"

static void a_body_gains_the_speed_of_gravity_and_keeps_its_x_to_the_digit(void **state)
{
    SwWorld *world = play(CRATE("'x': 100.1", BOX, "'gravity_scale': 0.5, 'spin': 720"));
    run(world, 60);
    assert_near(crate_rows(world)->velocity_y, 490, 0.01);
    assert_near(at(world, "Crate").y, 245 * 61 / 60.0, 0.01);
    assert_near(at(world, "Crate").x, 100.1, 0);
    assert_near(fixture_object(world, "Crate")->props.rotation, 720, 0.01);
    fixture_free(world);
}

static void every_shape_rests_flush_scaled_and_mirrored(void **state)
{
    static const struct {
        const char *keys;
        double reach;
    } shapes[] = {{BOX, 20},
                  {"'shape': 'circle', 'radius': 20", 20},
                  {"'shape': 'capsule', 'width': 80, 'height': 40", 20},
                  {ARCH, 20},
                  {"'shape': 'line', 'points': [[-30, 20], [30, 20]]", 20},
                  {"'width': 8, 'height': 2", 1}};
    for (int i = 0; i < 2 * SW_COUNT(shapes); i++) {
        int scale = 1 + i % 2;
        char *objects = sw_format(GROUND "," CRATE("'scale_x': %d, 'scale_y': %d", "%s", FALLS),
                                  scale == 2 ? -2 : 1, scale, shapes[i / 2].keys);
        SwWorld *world = play(objects);
        run(world, 150);
        assert_near(at(world, "Crate").y + shapes[i / 2].reach * scale, 100, 0.5);
        fixture_free(world);
        free(objects);
    }
}

static void a_body_falls_straight_down_under_any_parent(void **state)
{
    SwWorld *world =
        play(GROUND ", {'name': 'Top', 'rotation': 90, 'scale_x': -2, 'children': [" CRATE(
            "'y': -50", BOX, FALLS) "]}");
    run(world, 150);
    assert_near(at(world, "Top/Crate").x, 50, 0.5);
    assert_near(at(world, "Top/Crate").y, 60, 0.5);
    fixture_free(world);
}

static void a_body_inside_another_moves_on_its_own(void **state)
{
    SwWorld *world =
        play(GROUND ", {'name': 'Top', 'children': [{'type': 'rigidbody', 'spin': 50}," CRATE(
            "'x': 70, 'y': 80", BOX, FALLS) "]}");
    run(world, 90);
    assert_true(at(world, "Top").y > 1000);
    assert_near(at(world, "Top/Crate").x, 70, 0.1);
    assert_near(at(world, "Top/Crate").y, 80, 0.5);
    fixture_free(world);
}

static void momentum_is_shared_by_area_and_density(void **state)
{
    SwWorld *world = play("{'x': -150, 'children': [" COLLIDER(
        "'width': 100, 'height': 100, 'density': 3") ", "
                                                     "{'type': 'rigidbody', 'velocity_x': "
                                                     "400, " FLOATS "}]}, " CRATE(
                                                         "'x': 0", BOX ", 'density': 0", FLOATS));
    run(world, 30);
    assert_near(crate_rows(world)->velocity_x, 300, 0.5);
    fixture_free(world);
}

static void a_box_has_the_inertia_of_the_textbook(void **state)
{
    SwWorld *world = play(CRATE("'x': 300", "'width': 200, 'height': 100", FALLS));
    const SwShape *shape = sw_collider_shape(world, fixture_object(world, "Crate/Collider"));
    SwB2Mass mass = sw_weight_for_engine(sw_moments_weight(sw_shape_moments(shape), 6, 100), 100);
    assert_near(mass.centre.x, 3, 1e-9);
    assert_near(mass.inertia, 6 * (4 + 1) / 12.0, 1e-9);
    fixture_free(world);
}

static void friction_is_the_mean_and_bounciness_the_larger(void **state)
{
    SwWorld *world = play(GROUND "," CRATE("'y': 80", BOX ", 'friction': 0", "'velocity_x': 490"));
    run(world, 60);
    assert_near(crate_rows(world)->velocity_x, 490 - 0.25 * 980, 5);
    fixture_free(world);
    world = play(GROUND "," CRATE("'y': 0", "'shape': 'circle', 'bounciness': 0.8",
                                  FLOATS ", 'velocity_y': 500"));
    run(world, 30);
    assert_near(crate_rows(world)->velocity_y, -400, 1);
    fixture_free(world);
}

static void nothing_snags_on_the_cuts_of_a_polygon(void **state)
{
    SwWorld *world = play(COLLIDER(
        "'friction': 0, 'shape': 'polygon', 'points': [[-50, 100], [900, 100], [900, 200], "
        "[500, 200], [450, 110], [400, 200], [200, 200], [150, 110], [100, 200], "
        "[-50, 200]]") "," CRATE("'y': 80", BOX ", 'friction': 0", "'velocity_x': 400"));
    run(world, 120);
    assert_near(at(world, "Crate").x, 800, 1);
    fixture_free(world);
}

static void a_sleeper_wakes_when_its_ground_changes(void **state)
{
    const struct {
        const char *key;
        SwValue value;
    } changes[] = {{"enabled", {.flag = false}},
                   {"trigger", {.flag = true}},
                   {"layer", {.index = 1}},
                   {"x", {.number = 9000}},
                   {"scale_y", {.number = 0}}};
    for (int i = 0; i < SW_COUNT(changes); i++) {
        SwWorld *world =
            play(GROUND "," CRATE("'y': 80", BOX ", 'collides_with': ['Default']", FALLS));
        run(world, 90);
        assert_true(sw_objects_touch(world, fixture_object(world, "Crate"),
                                     fixture_object(world, "Ground")));
        set(world, "Ground/Collider", changes[i].key, changes[i].value);
        run(world, 1);
        assert_near(crate_rows(world)->velocity_y, 980 / 60.0, 0.01);
        fixture_free(world);
    }
}

static void rows_and_position_take_effect_in_the_next_step(void **state)
{
    SwWorld *world = play(CRATE("'x': 0", BOX, FLOATS ", 'spin': 90"));
    run(world, 5);
    set(world, "Crate", "x", (SwValue){.number = 500});
    set(world, "Crate/Rigidbody", "velocity_x", (SwValue){.number = 120});
    set(world, "Crate/Rigidbody", "linear_damping", (SwValue){.number = 60});
    set(world, "Crate/Rigidbody", "lock_rotation", (SwValue){.flag = true});
    run(world, 1);
    assert_near(at(world, "Crate").x, 501, 1e-3);
    assert_near(crate_rows(world)->spin, 0, 0);
    set(world, "Crate/Rigidbody", "motion", (SwValue){.index = SW_MOTION_KINEMATIC});
    set(world, "Crate/Rigidbody", "velocity_x", (SwValue){.number = 0.6});
    run(world, 100);
    assert_near(at(world, "Crate").x, 502, 0.01);
    set(world, "Crate/Rigidbody", "motion", (SwValue){.index = SW_MOTION_STATIC});
    run(world, 100);
    assert_near(at(world, "Crate").x, 502, 0.01);
    fixture_free(world);
}

static void a_platform_keeps_its_rider_whether_it_is_moved_or_animated(void **state)
{
    for (SwMoved how = SW_MOVED_ALONG; how <= SW_MOVED_BY_JUMP; how++) {
        SwWorld *world = play(GROUND "," CRATE("'y': 80", BOX, FALLS));
        run(world, 90);
        for (int step = 1; step <= 120; step++) {
            sw_object_place(world, fixture_object(world, "Ground"), (SwVec2){step, 150}, 0, how);
            run(world, 1);
        }
        /* It slips by v^2 / (2 mu g), under 4 px, until friction has brought it up to speed. */
        assert_near(at(world, "Crate").x, 116, 2);
        assert_near(crate_rows(world)->velocity_x, 60, 0.1);
        fixture_free(world);
    }
}

static void a_capsule_jumps_through_a_one_way_lands_and_drops_through(void **state)
{
    SwWorld *world =
        play(LEDGE "," CRATE("'y': 80", "'shape': 'capsule', 'width': 20, 'height': 60",
                             "'velocity_y': -600, 'lock_rotation': true"));
    run(world, 180);
    assert_near(at(world, "Crate").y, -35, 0.5);
    sw_collisions_ignore_one_way(world, fixture_object(world, "Crate"), 0.25);
    run(world, 60);
    assert_true(at(world, "Crate").y > 300);
    fixture_free(world);
}

static void a_box_that_lands_on_level_ice_stays_where_it_lands(void **state)
{
    static const int sides[] = {10, 40};
    for (int i = 0; i < SW_COUNT(sides); i++) {
        char *objects = sw_format(
            CRATE("'y': -400", "'width': %d, 'height': %d, 'friction': 0",
                  FALLS) "," COLLIDER("'y': 150, 'width': 400, 'height': 100, 'friction': 0"),
            sides[i], sides[i]);
        SwWorld *world = play(objects);
        run(world, 300);
        assert_near(at(world, "Crate").x, 0, 0.01);
        assert_near(at(world, "Crate").y, 100 - sides[i] / 2.0, 0.25);
        fixture_free(world);
        free(objects);
    }
}

/* The hero's top is level with the wall's, and the crate has fallen onto that. */
static void a_move_against_a_wall_leaves_the_crate_on_top_of_it_alone(void **state)
{
    Seeds seeds = seeds_up_to(24);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        int drop = sw_rng_below(&rng, 60), wait = sw_rng_below(&rng, 20);
        SwVec2 way = {sw_rng_between(&rng, 4, 30), 0};
        char *crate = sw_format(CRATE("'y': %d", BOX, FALLS), -40 - drop);
        const char *parts[] = {"{'name': 'Hero', 'x': -100, 'children': [" COLLIDER(BOX) "]}",
                               "{'name': 'Wall', 'children': [" COLLIDER(BOX) "]}", crate};
        char *scene =
            sw_format("%s, %s, %s", parts[seed % 3], parts[(seed + 1) % 3], parts[(seed + 2) % 3]);
        SwWorld *world = play(scene);
        free(scene);
        free(crate);
        run(world, 30 + wait);
        for (int i = 0; i < 30; i++) {
            SwMoveResult move = sw_move_with_solids(world, fixture_object(world, "Hero"), way);
            if (move.hit && !sw_object_id_equal(move.other, fixture_object(world, "Wall")->id))
                fail_msg("seed %u: the crate is in the way", seed);
            run(world, 1);
        }
        assert_near(at(world, "Hero").x, -40, 1e-6);
        assert_near(at(world, "Crate").x, 0, 1.5); /* The skins of the engine may nudge it. */
        fixture_free(world);
    }
}

static void a_body_that_stops_a_move_gets_its_speed(void **state)
{
    /* Also one that is so new that the engine has not heard of it. */
    for (int age = 0; age < 2; age++) {
        SwWorld *world = play(
            "{'name': 'Hero', 'children': [" COLLIDER(BOX) "]}," CRATE("'x': 41", BOX, FLOATS));
        run(world, age);
        assert_true(sw_move_with_solids(world, fixture_object(world, "Hero"), (SwVec2){2, 0}).hit);
        run(world, 1);
        assert_near(crate_rows(world)->velocity_x, 120, 0.01);
        fixture_free(world);
    }
}

static void the_engine_hears_of_no_trigger_and_of_no_scene_without_a_rigidbody(void **state)
{
    SwWorld *world = play(GROUND);
    run(world, 1);
    assert_int_equal(sw_physics_body_count(world), 0);
    fixture_free(world);
    world = play(GROUND "," COLLIDER("'trigger': true") "," CRATE("'x': 0", BOX, FALLS));
    run(world, 1);
    assert_int_equal(sw_physics_body_count(world), 2);
    fixture_free(world);
}

static SwWorld *shot_among_sleepers(int sleepers, double speed)
{
    SwBuffer scene = {0};
    sw_buffer_printf(
        &scene,
        GROUND ", {'name': 'Wall', 'x': 300, 'children': [" COLLIDER(
            "'width': 2, 'height': 4000") "]}," CRATE("'rotation': 10", BOX, "'velocity_x': %g"),
        speed);
    for (int i = 0; i < sleepers; i++)
        sw_buffer_printf(
            &scene,
            ", {'x': %d, 'y': 98, 'children': [" COLLIDER(
                "'width': 4, 'height': 4") ", {'type': 'rigidbody', 'start_asleep': true}]}",
            320 + 8 * i);
    SwWorld *world = play(scene.bytes);
    sw_buffer_free(&scene);
    return world;
}

/* Among many sleepers, only the contacts near what moves are searched for impacts. */
static void a_fast_body_is_stopped_alike_among_many_sleepers(void **state)
{
    for (int speed = 1000; speed <= 7000; speed += 1500) {
        SwWorld *alone = shot_among_sleepers(0, speed), *crowded = shot_among_sleepers(200, speed);
        for (int step = 0; step < 40; step++) {
            run(alone, 1);
            run(crowded, 1);
            assert_true(at(crowded, "Crate").x < 300);
            assert_near(at(crowded, "Crate").x, at(alone, "Crate").x, 1e-3);
            assert_near(at(crowded, "Crate").y, at(alone, "Crate").y, 1e-3);
        }
        fixture_free(alone);
        fixture_free(crowded);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_body_is_stopped_alike_among_many_sleepers),
        cmocka_unit_test(a_body_gains_the_speed_of_gravity_and_keeps_its_x_to_the_digit),
        cmocka_unit_test(every_shape_rests_flush_scaled_and_mirrored),
        cmocka_unit_test(a_body_falls_straight_down_under_any_parent),
        cmocka_unit_test(a_body_inside_another_moves_on_its_own),
        cmocka_unit_test(momentum_is_shared_by_area_and_density),
        cmocka_unit_test(a_box_has_the_inertia_of_the_textbook),
        cmocka_unit_test(friction_is_the_mean_and_bounciness_the_larger),
        cmocka_unit_test(nothing_snags_on_the_cuts_of_a_polygon),
        cmocka_unit_test(a_sleeper_wakes_when_its_ground_changes),
        cmocka_unit_test(rows_and_position_take_effect_in_the_next_step),
        cmocka_unit_test(a_platform_keeps_its_rider_whether_it_is_moved_or_animated),
        cmocka_unit_test(a_capsule_jumps_through_a_one_way_lands_and_drops_through),
        cmocka_unit_test(a_box_that_lands_on_level_ice_stays_where_it_lands),
        cmocka_unit_test(a_move_against_a_wall_leaves_the_crate_on_top_of_it_alone),
        cmocka_unit_test(a_body_that_stops_a_move_gets_its_speed),
        cmocka_unit_test(the_engine_hears_of_no_trigger_and_of_no_scene_without_a_rigidbody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
