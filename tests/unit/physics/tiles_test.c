#include "core/base/random.h"
#include "runtime/collision/collisions.h"
#include "runtime/physics/controls.h"
#include "tests/unit/collision/tiles.h"
#include "tests/unit/physics/scenes.h"
#include "tests/unit/seeds.h"

#define SQUARE "'width': 14, 'height': 14, 'friction': 0"
#define BALL "'shape': 'circle', 'radius': 7, 'friction': 0"
#define PILL "'shape': 'capsule', 'width': 20, 'height': 14, 'friction': 0"

static bool crate_touches_map(SwWorld *world)
{
    return sw_objects_touch(world, fixture_object(world, "Crate"), fixture_object(world, "Map"));
}

/* Over a floor whose cells take turns, every five, between two tiles. */
static void glide(const char *shape, const char *other_tile, int speed)
{
    char *scene = sw_format(MAP("") CRATE("'y': -7", "%s", "'velocity_x': %d"), shape, speed);
    SwWorld *world = tile_world(SW_MODE_PLAY, scene);
    free(scene);
    for (int x = -100; x < 100; x++)
        set_cell(world, x, 0, (x + 100) % 10 < 5 ? "t.png#wall" : other_tile);
    for (int i = 0; i < 90; i++) {
        run(world, 1);
        if (fabs(crate_rows(world)->velocity_x - speed) > 0.01 * abs(speed) ||
            fabs(at(world, "Crate").y + 7) > 0.5)
            fail_msg("%s snags on %s at %d px/s, at x = %g", shape, other_tile, speed,
                     at(world, "Crate").x);
    }
    fixture_free(world);
}

static void bodies_glide_over_joins_ledges_and_patches(void **state)
{
    const char *shapes[] = {SQUARE, BALL, PILL}, *tiles[] = {"t.png#wall", "t.png#ledge"};
    const int speeds[] = {70, -333, 830};
    for (int shape = 0; shape < SW_COUNT(shapes); shape++)
        for (int tile = 0; tile < SW_COUNT(tiles); tile++)
            for (int i = 0; i < SW_COUNT(speeds); i++) glide(shapes[shape], tiles[tile], speeds[i]);
}

static void a_body_that_lands_on_the_join_of_two_patches_gains_no_sideways_speed(void **state)
{
    const char *shapes[] = {SQUARE, PILL, SQUARE ", 'bounciness': 0.5"};
    for (int i = 0; i < SW_COUNT(shapes); i++)
        for (int height = 60; height <= 500; height += 110) {
            char *scene = sw_format(MAP("") CRATE("'y': %d", "%s", FALLS), -height, shapes[i]);
            SwWorld *world = tile_world(SW_MODE_PLAY, scene);
            free(scene);
            fill_cells(world, (SwCellRange){-8, 0, 8, 1}, "t.png#wall");
            run(world, 240);
            assert_near(at(world, "Crate").x, 0, 0.01);
            assert_near(at(world, "Crate").y, -7, 0.5);
            fixture_free(world);
        }
}

static void a_body_glides_over_oversized_tiles_that_overlap(void **state)
{
    SwWorld *world =
        tile_world(SW_MODE_PLAY, MAP("") CRATE("'y': -15", SQUARE, "'velocity_x': 300"));
    fill_cells(world, (SwCellRange){-2, 0, 40, 1}, "t.png#big");
    run(world, 60);
    assert_near(crate_rows(world)->velocity_x, 300, 1);
    assert_near(at(world, "Crate").y, -15, 0.5);
    fixture_free(world);
}

static void a_ball_slides_down_slope_tiles_without_losing_speed(void **state)
{
    SwWorld *world = tile_world(SW_MODE_PLAY, MAP("") CRATE("'x': -4.95, 'y': -4.95", BALL, FALLS));
    for (int i = 0; i < 40; i++) {
        set_cell(world, -1 - i, i, "t.png#slope");
        set_cell(world, -i, i, "t.png#wall");
    }
    run(world, 60);
    double half_gravity = sw_project_settings(sw_world_project(world))->gravity_y / 2;
    assert_near(crate_rows(world)->velocity_x, -half_gravity, 5);
    assert_near(crate_rows(world)->velocity_y, half_gravity, 5);
    fixture_free(world);
}

static void a_body_that_starts_in_the_ground_comes_out_on_top(void **state)
{
    const char *shapes[] = {SQUARE, BALL, PILL};
    for (int i = 0; i < SW_COUNT(shapes); i++) {
        for (int depth = 0; depth <= 20; depth += 5) {
            char *scene =
                sw_format(MAP("") CRATE("'x': 3, 'y': %d", "%s", FALLS), depth, shapes[i]);
            SwWorld *world = tile_world(SW_MODE_PLAY, scene);
            free(scene);
            fill_cells(world, (SwCellRange){-5, 0, 5, 5}, "t.png#wall");
            run(world, 30);
            assert_near(at(world, "Crate").x, 3, 2);
            assert_near(at(world, "Crate").y, -7, 0.5);
            fixture_free(world);
        }
    }
}

static void a_cell_put_over_a_sleeper_pushes_it_aside(void **state)
{
    SwWorld *world =
        tile_world(SW_MODE_PLAY, MAP("'1 1 1'") CRATE("'x': 27, 'y': -7", SQUARE, FALLS));
    run(world, 300);
    set_cell(world, 1, -1, "t.png#wall");
    run(world, 30);
    assert_near(at(world, "Crate").x, 39, 0.5);
    assert_near(at(world, "Crate").y, -7, 0.5);
    fixture_free(world);
}

static void a_sleeper_falls_when_its_cell_goes_and_lands_on_a_new_one(void **state)
{
    SwWorld *world = tile_world(SW_MODE_PLAY, MAP("'1'") CRATE("'x': 8, 'y': -30", SQUARE, FALLS));
    run(world, 300);
    assert_near(at(world, "Crate").y, -7, 0.5);
    assert_true(crate_touches_map(world));
    set_cell(world, 0, 0, "");
    set_cell(world, 0, 40, "t.png#wall");
    run(world, 2);
    assert_false(crate_touches_map(world));
    run(world, 120);
    assert_near(at(world, "Crate").y, 633, 0.5);
    set(world, "Map", "enabled", (SwValue){.flag = false});
    run(world, 30);
    assert_true(at(world, "Crate").y > 700);
    fixture_free(world);
}

static void a_body_jumps_through_a_ledge_lands_on_it_and_drops_off(void **state)
{
    SwWorld *world = tile_world(
        SW_MODE_PLAY, MAP("'3 3', '4 4'") CRATE("'x': 16, 'y': 50", SQUARE, "'velocity_y': -450"));
    run(world, 120);
    assert_near(at(world, "Crate").y, -7, 0.5);
    sw_collisions_ignore_one_way(world, fixture_object(world, "Crate"), 0.25);
    run(world, 40);
    assert_true(at(world, "Crate").y > 50);
    fixture_free(world);
}

static void tiles_bring_their_friction_and_bounciness(void **state)
{
    SwWorld *world = tile_world(
        SW_MODE_PLAY, MAP("'5 5 5 5 5 5'") CRATE("'x': 8, 'y': -7", SQUARE,
                                                 "'velocity_x': 140, 'lock_rotation': true"));
    run(world, 60);
    double gravity = sw_project_settings(sw_world_project(world))->gravity_y;
    assert_near(at(world, "Crate").x, 8 + 140 * 140 / (2 * 0.5 * gravity), 3);
    fixture_free(world);

    world = tile_world(SW_MODE_PLAY,
                       MAP("'8'") CRATE("'x': 8, 'y': -30", BALL, FLOATS ", 'velocity_y': 300"));
    run(world, 20);
    assert_near(crate_rows(world)->velocity_y, -300, 1);
    fixture_free(world);
}

static void a_map_carries_what_lies_on_it_however_it_is_moved(void **state)
{
    SwWorld *world = tile_world(SW_MODE_PLAY, TILEMAP("Map", "'scale_x': -2,", "'5 5'")
                                                  CRATE("'x': -32, 'y': -7", SQUARE, FALLS));
    for (int i = 0; i < 60; i++) {
        sw_object_place(world, fixture_object(world, "Map"), (SwVec2){i, -i}, 0, SW_MOVED_ALONG);
        run(world, 1);
    }
    assert_near(at(world, "Crate").x, 27, 5);
    assert_near(at(world, "Crate").y, -66, 0.5);
    fixture_free(world);

    world = tile_world(SW_MODE_PLAY,
                       "{'name': 'Lift', 'children': [" MAP(
                           "'1'") "{'type': 'rigidbody', 'motion': 'kinematic', 'velocity_y': "
                                  "-120}]}," CRATE("'x': 8, 'y': -7", SQUARE, FALLS));
    run(world, 60);
    assert_near(at(world, "Crate").y, -127, 0.5);
    fixture_free(world);
}

static void a_body_does_not_run_into_the_map_that_it_carries(void **state)
{
    SwWorld *world =
        tile_world(SW_MODE_PLAY, "{'name': 'Crate', 'children': [" TILEMAP("Map", "'y': 4,", "'1'")
                                     COLLIDER(SQUARE) ", {'type': 'rigidbody', " FLOATS "}]}");
    run(world, 30);
    assert_near(sw_vec2_length(at(world, "Crate")), 0, 0);
    fixture_free(world);
}

static void the_engine_has_a_map_only_while_a_body_is_about(void **state)
{
    SwWorld *world = tile_world(
        SW_MODE_PLAY, MAP("'1'") CRATE("'x': 8, 'y': -2000", BALL, FLOATS ", 'velocity_y': 11000"));
    run(world, 1);
    assert_int_equal(sw_physics_body_count(world), 1);
    run(world, 20);
    assert_near(at(world, "Crate").y, -7, 0.5);
    assert_int_equal(sw_physics_body_count(world), 2);
    set(world, "Crate", "x", (SwValue){.number = 5000});
    run(world, 130);
    assert_int_equal(sw_physics_body_count(world), 1);
    fixture_free(world);
}

/* The crate sleeps in the air, and so do so many far away that sleepers hold their patches. */
static SwWorld *among_sleepers(const char *first)
{
    char *scene = sw_format("%s" CRATE("'x': 8, 'y': -7", SQUARE, FLOATS), first);
    for (int i = 0; i < 70; i++) {
        char *more = sw_format("%s, {'x': %d, 'y': -9000, 'children': [" COLLIDER(
                                   SQUARE) ", {'type': 'rigidbody', " FLOATS "}]}",
                               scene, 30 * i);
        free(scene);
        scene = more;
    }
    SwWorld *world = tile_world(SW_MODE_PLAY, scene);
    free(scene);
    run(world, 70);
    assert_true(sw_rigidbody_is_asleep(world, fixture_object(world, "Crate/Rigidbody")));
    return world;
}

static void sleepers_have_their_patches_for_as_long_as_they_need_them(void **state)
{
    SwWorld *world = among_sleepers(MAP("'1'"));
    for (int i = 0; i < 300; i++) {
        run(world, 1);
        assert_int_equal(sw_physics_body_count(world), 72);
    }
    set(world, "Crate", "x", (SwValue){.number = 5000});
    run(world, 130);
    assert_int_equal(sw_physics_body_count(world), 71);

    set_cell(world, 312, 0, "t.png#wall");
    run(world, 1);
    assert_int_equal(sw_physics_body_count(world), 72);
    set(world, "Map", "enabled", (SwValue){.flag = false});
    run(world, 1);
    assert_int_equal(sw_physics_body_count(world), 71);
    set(world, "Map", "enabled", (SwValue){.flag = true});
    run(world, 1);
    assert_int_equal(sw_physics_body_count(world), 72);
    fixture_free(world);

    world = among_sleepers(TILEMAP("Map", "'x': 3000,", "'1'"));
    assert_int_equal(sw_physics_body_count(world), 71);
    set(world, "Map", "x", (SwValue){.number = 0});
    run(world, 1);
    assert_int_equal(sw_physics_body_count(world), 72);
    fixture_free(world);
}

static void a_sleeper_has_the_patches_that_a_fast_body_could_knock_it_into(void **state)
{
    SwWorld *world = among_sleepers(
        TILEMAP("Map", "'y': 150,", "'1'") "{'name': 'Shot', 'y': -5000, 'children': [" COLLIDER(
            BALL) ", {'type': 'rigidbody', " FLOATS "}]},");
    assert_int_equal(sw_physics_body_count(world), 72);
    set(world, "Shot/Rigidbody", "velocity_y", (SwValue){.number = 6000});
    run(world, 1);
    assert_int_equal(sw_physics_body_count(world), 73);
    fixture_free(world);
}

/* The wall is one cell thick and begins at x = 0. Outlines, which may come to a point, have a
 * second column behind them. */
static void throw_at_wall(unsigned seed)
{
    static const char *const TILES[] = {"t.png#wall", "t.png#mud", "t.png#spring", "t.png#slope",
                                        "t.png#hook"};
    SwRng rng = sw_rng_from_seed(seed);
    int kinds = (int[]){1, 2, 3, 5}[seed % 4];
    double width = sw_rng_between(&rng, 4, 40), height = sw_rng_between(&rng, 4, 40);
    double y = sw_rng_between(&rng, -16, 16), angle = sw_rng_between(&rng, 0, 180);
    double speed = sw_rng_between(&rng, 500, 9000), spin = sw_rng_between(&rng, -4000, 4000);
    double drift = sw_rng_between(&rng, -0.2, 0.2) * speed;
    char *scene =
        sw_format(MAP("") CRATE("'x': -60, 'y': %g, 'rotation': %g", "'width': %g, 'height': %g",
                                FLOATS ", 'velocity_x': %g, 'velocity_y': %g, 'spin': %g"),
                  y, angle, width, height, speed, drift, spin);
    SwWorld *world = tile_world(SW_MODE_PLAY, scene);
    free(scene);
    for (int row = -16; row < 16; row++) set_cell(world, 0, row, TILES[sw_rng_below(&rng, kinds)]);
    if (kinds == SW_COUNT(TILES)) fill_cells(world, (SwCellRange){1, -16, 2, 16}, "t.png#wall");
    for (int step = 0; step < 15 && fabs(at(world, "Crate").y) < 150; step++) {
        run(world, 1);
        SwVec2 place = at(world, "Crate");
        if (place.x > 17 && fabs(place.y) < 220) fail_msg("seed %u: at x = %g", seed, place.x);
    }
    fixture_free(world);
}

static void no_spinning_box_gets_through_a_wall_of_mixed_tiles(void **state)
{
    static const unsigned AT_A_JOIN[] = {553, 809, 2138, 2861, 3038, 3481, 3526, 3613, 3665, 3853};
    for (int i = 0; i < SW_COUNT(AT_A_JOIN); i++) throw_at_wall(AT_A_JOIN[i]);
    Seeds seeds = seeds_up_to(40);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) throw_at_wall(seed);
}

static void odd_maps_never_abort_the_engine(void **state)
{
    static const double SCALES[] = {1, -1, 0, 1e-7, 0.003, 0.3, 40, 1e7};
    static const char *const TILES[] = {"",           "t.png#wall", "t.png#slope", "t.png#ledge",
                                        "t.png#hook", "t.png#big"};
    for (uint64_t seed = 1; seed <= 12; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwWorld *world = tile_world(
            SW_MODE_PLAY,
            MAP("") CRATE("'y': -20", PILL, "'spin': 500") "," CRATE("'x': 9", SQUARE, FALLS));
        for (int i = 0; i < 80; i++) {
            int place = sw_rng_below(&rng, 25), tile = sw_rng_below(&rng, SW_COUNT(TILES));
            sw_object_set_cell(world, fixture_object(world, "Map"), place % 5 - 2, place / 5,
                               TILES[tile], (unsigned)sw_rng_below(&rng, 8), NULL);
            if (i % 10 == 9)
                set(world, "Map", i % 20 == 9 ? "scale_x" : "scale_y",
                    (SwValue){.number = SCALES[sw_rng_below(&rng, SW_COUNT(SCALES))]});
            if (i % 7 == 0)
                set(world, "Map", "rotation", (SwValue){.number = sw_rng_between(&rng, -9, 9)});
            run(world, 1);
        }
        sw_object_destroy(world, fixture_object(world, "Map"));
        run(world, 1);
        assert_int_equal(sw_physics_body_count(world), 2);
        assert_true(isfinite(sw_vec2_length(at(world, "Crate"))));
        fixture_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bodies_glide_over_joins_ledges_and_patches),
        cmocka_unit_test(a_body_that_lands_on_the_join_of_two_patches_gains_no_sideways_speed),
        cmocka_unit_test(a_body_glides_over_oversized_tiles_that_overlap),
        cmocka_unit_test(a_ball_slides_down_slope_tiles_without_losing_speed),
        cmocka_unit_test(a_body_that_starts_in_the_ground_comes_out_on_top),
        cmocka_unit_test(a_cell_put_over_a_sleeper_pushes_it_aside),
        cmocka_unit_test(a_sleeper_falls_when_its_cell_goes_and_lands_on_a_new_one),
        cmocka_unit_test(a_body_jumps_through_a_ledge_lands_on_it_and_drops_off),
        cmocka_unit_test(tiles_bring_their_friction_and_bounciness),
        cmocka_unit_test(a_map_carries_what_lies_on_it_however_it_is_moved),
        cmocka_unit_test(a_body_does_not_run_into_the_map_that_it_carries),
        cmocka_unit_test(the_engine_has_a_map_only_while_a_body_is_about),
        cmocka_unit_test(sleepers_have_their_patches_for_as_long_as_they_need_them),
        cmocka_unit_test(a_sleeper_has_the_patches_that_a_fast_body_could_knock_it_into),
        cmocka_unit_test(no_spinning_box_gets_through_a_wall_of_mixed_tiles),
        cmocka_unit_test(odd_maps_never_abort_the_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
