/* Bodies on ground of every make: they glide over its joins, rest flush and come out of it. */
#include "core/base/random.h"
#include "runtime/collision/collisions.h"
#include "runtime/physics/controls.h"
#include "tests/unit/collision/tiles.h"
#include "tests/unit/physics/scenes.h"

#define SLICK "'friction': 0, "
#define LINE "'shape': 'line', 'points': [[-20, 7], [20, 7]]"
#define ARCH                                                                                       \
    "'shape': 'polygon', 'points': [[-15, 7], [-15, -7], [15, -7], [15, 7], [8, 7], [8, 0], [-8, " \
    "0], [-8, 7]]"

/* Each reaches 7 px below its origin. */
static const char *const SHAPES[] = {"'width': 14, 'height': 14", "'shape': 'circle', 'radius': 7",
                                     "'shape': 'capsule', 'width': 30, 'height': 14", (ARCH), LINE};

typedef enum {
    BOX_PIECE,
    DEEP_BOX,
    WEDGE,
    MAP_PIECE,
    LINE_PIECE,
    BENT_LINE,
    LEDGE,
    LIFT,
    PIECE_COUNT
} Piece;

/* 64 px of level floor, with its top left corner at (x, 0). */
static void add_piece(SwBuffer *scene, Piece piece, int x)
{
    static const char *const PIECES[] = {
        [BOX_PIECE] = COLLIDER(SLICK "'x': 32, 'y': 8, 'width': 64, 'height': 16") ",",
        [DEEP_BOX] =
            COLLIDER(SLICK "'x': 32, 'y': 50, 'width': 100, 'height': 64, 'rotation': 90") ",",
        [WEDGE] = COLLIDER(
            SLICK
            "'shape': 'polygon', 'points': [[0, 0], [64, 0], [64, 30], [30, 4], [0, 30]]") ",",
        [MAP_PIECE] = MAP("'1 1 1 1'"),
        [LINE_PIECE] =
            COLLIDER(SLICK "'shape': 'line', 'points': [[0, 0], [20, 0], [41, 0], [64, 0]]") ",",
        [BENT_LINE] =
            COLLIDER(SLICK "'shape': 'line', 'points': [[0, 30], [0, 0], [64, 0], [64, 30]]") ",",
        [LEDGE] = COLLIDER(SLICK "'x': 32, 'y': 4, 'width': 64, 'height': 8, 'one_way': true") ",",
        [LIFT] =
            COLLIDER(SLICK "'x': 32, 'y': 8, 'width': 64, 'height': 16") ", {'type': 'rigidbody', "
                                                                         "'motion': 'kinematic'}",
    };
    sw_buffer_printf(scene, "{'x': %d, 'children': [%s]},", x, PIECES[piece]);
}

static void glide(Piece first, Piece second, int shape, int speed, double height)
{
    SwBuffer scene = {0};
    for (int i = -3; i < 3; i++) add_piece(&scene, i % 2 ? first : second, 64 * i);
    sw_buffer_printf(&scene, CRATE("'x': %d, 'y': %g", SLICK "%s", "'velocity_x': %d"),
                     speed > 0 ? -160 : 160, -7 - height, SHAPES[shape], speed);
    SwWorld *world = tile_world(SW_MODE_PLAY, scene.bytes);
    for (int step = 0; step < 60 * 200 / abs(speed); step++) {
        run(world, 1);
        double above = -7 - at(world, "Crate").y;
        if (fabs(crate_rows(world)->velocity_x - speed) > 0.02 * abs(speed) || above < -1.6 ||
            above > (step < 12 ? height : 0) + 1)
            fail_msg("shape %d snags on pieces %d and %d at %d px/s: at (%g, %g) with %g px/s",
                     shape, first, second, speed, at(world, "Crate").x, above,
                     crate_rows(world)->velocity_x);
    }
    fixture_free(world);
    sw_buffer_free(&scene);
}

static void nothing_snags_where_solids_of_any_two_kinds_lie_flush(void **state)
{
    SwRng rng = sw_rng_from_seed(1);
    for (Piece first = 0; first < PIECE_COUNT; first++)
        for (Piece second = first; second < PIECE_COUNT; second++)
            for (int shape = 0; shape < SW_COUNT(SHAPES); shape++) {
                int speed = 100 + sw_rng_below(&rng, 700);
                glide(first, second, shape, speed % 2 ? speed : -speed, 5 * sw_rng_below(&rng, 3));
            }
}

/* The bend at the foot keeps cos 11.3 degrees of 400 px/s, and 40 px of climb without friction
 * leave sqrt(392^2 - 2 * 980 * 40) = 274. The level part of that goes on along the top. */
static void a_body_takes_a_ramp_between_two_floors(void **state)
{
    const char *ramps[] = {"[[0, 0], [200, -40], [200, 30], [0, 30]]",
                           "[[0, 0], [200, -40], [200, 0]]"};
    for (int i = 0; i < 2 * 3; i++) {
        char *scene = sw_format(
            COLLIDER(SLICK "'x': -100, 'y': 15, 'width': 200, 'height': 30") "," COLLIDER(
                SLICK
                "'shape': 'polygon', 'points': %s") "," COLLIDER(SLICK "'x': 400, 'y': -20, "
                                                                       "'width': 400, 'height': "
                                                                       "40") "," CRATE("'x': "
                                                                                       "-101, "
                                                                                       "'y': -7",
                                                                                       SLICK "%s",
                                                                                       "'velocity"
                                                                                       "_x': "
                                                                                       "400, "
                                                                                       "'lock_"
                                                                                       "rotation'"
                                                                                       ": true"),
            ramps[i % 2], SHAPES[i / 2]);
        SwWorld *world = play(scene);
        run(world, 90);
        assert_near(crate_rows(world)->velocity_x, 274 * cos(atan(0.2)), 12);
        assert_near(at(world, "Crate").y, -47, 0.5);
        fixture_free(world);
        free(scene);
    }
}

static void a_step_and_a_wall_between_flush_solids_still_stop_a_body(void **state)
{
    for (int rise = 2; rise <= 32; rise *= 4) {
        char *scene = sw_format(
            COLLIDER(SLICK "'x': -100, 'y': 15, 'width': 200, 'height': 30") "," COLLIDER(
                SLICK
                "'x': 100, 'y': %d, 'width': 200, 'height': 60") "," CRATE("'x': -50, 'y': -7",
                                                                           SLICK "%s",
                                                                           "'velocity_x': 100, "
                                                                           "'lock_rotation': true"),
            30 - rise, SHAPES[0]);
        SwWorld *world = play(scene);
        run(world, 60);
        assert_near(at(world, "Crate").x, -7, 0.5);
        fixture_free(world);
        free(scene);
    }
}

static void a_ball_lies_still_on_a_join(void **state)
{
    for (Piece piece = 0; piece < PIECE_COUNT; piece++) {
        SwBuffer scene = {0};
        add_piece(&scene, piece, -64);
        add_piece(&scene, BOX_PIECE, 0);
        sw_buffer_printf(&scene, CRATE("'x': 0.2, 'y': -30", "%s", FALLS), SHAPES[1]);
        SwWorld *world = tile_world(SW_MODE_PLAY, scene.bytes);
        run(world, 90);
        assert_near(at(world, "Crate").x, 0.2, 0.01);
        assert_near(at(world, "Crate").y, -7, 0.5);
        fixture_free(world);
        sw_buffer_free(&scene);
    }
}

static void every_shape_comes_to_rest_flush_on_every_ground(void **state)
{
    SwRng rng = sw_rng_from_seed(2);
    for (Piece piece = 0; piece < PIECE_COUNT; piece++)
        for (int shape = 0; shape < SW_COUNT(SHAPES); shape++) {
            SwBuffer scene = {0};
            for (int i = -2; i < 2; i++) add_piece(&scene, piece, 64 * i);
            sw_buffer_printf(&scene, CRATE("'y': %g, 'rotation': %g", "%s", FALLS),
                             sw_rng_between(&rng, -150, -15), sw_rng_between(&rng, -6, 6),
                             SHAPES[shape]);
            SwWorld *world = tile_world(SW_MODE_PLAY, scene.bytes);
            run(world, 150);
            double above = -7 - at(world, "Crate").y;
            /* A dynamic line has a thicker skin. */
            if (fabs(above) > (shape == SW_COUNT(SHAPES) - 1 ? 0.75 : 0.3))
                fail_msg("shape %d rests %g px above piece %d", shape, above, piece);
            fixture_free(world);
            sw_buffer_free(&scene);
        }
}

/* No corner of 60 px may be 0.3 px higher than the other, nor than the ground. */
static void a_crate_that_rocks_to_rest_on_tiles_lies_flat(void **state)
{
    SwRng rng = sw_rng_from_seed(3);
    for (int i = 0; i < 40; i++) {
        char *scene =
            sw_format(MAP("'5 5 5 5 5 5 5 5 5 5 5 5'") CRATE("'x': 96, 'y': %g, 'rotation': %g",
                                                             "'width': 60, 'height': 20", FALLS),
                      sw_rng_between(&rng, -25, -15), sw_rng_between(&rng, -5, 5));
        SwWorld *world = tile_world(SW_MODE_PLAY, scene);
        run(world, 70);
        SwBounds bounds = sw_collider_shape(world, fixture_object(world, "Crate/Collider"))->bounds;
        assert_near(bounds.min.y, -20, 0.3);
        fixture_free(world);
        free(scene);
    }
}

/* The hook's foot is 8 px below its middle, and its heavy back is on the left until it is mirrored.
 */
static void a_frame_collider_rests_flush_scaled_and_mirrored(void **state)
{
    SwWorld *world = tile_world(SW_MODE_PLAY,
                                GROUND "," CRATE("'scale_x': -3, 'scale_y': 2",
                                                 "'shape': 'frame', 'frame': 't.png#hook'", FALLS));
    run(world, 90);
    assert_near(at(world, "Crate").y, 100 - 2 * 8, 0.3);
    SwWeight weight = sw_rigidbody_weight(world, fixture_object(world, "Crate/Rigidbody"));
    /* Its back is a trapezium of 5 by 15 px, and its arm one of 11 by 6. */
    assert_near(weight.mass, 3 * 2 * (5 * 15 + 11 * 6) / 1e4, 1e-9);
    assert_true(weight.center.x > at(world, "Crate").x);
    fixture_free(world);
}

static void a_sleeper_whose_collider_shrinks_falls_in_the_next_step(void **state)
{
    SwWorld *world = play(GROUND "," CRATE("'y': 80", BOX, FALLS));
    run(world, 60);
    set(world, "Crate/Collider", "height", (SwValue){.number = 20});
    run(world, 1);
    assert_near(crate_rows(world)->velocity_y, 980 / 60.0, 1e-3);
    run(world, 60);
    assert_near(at(world, "Crate").y, 90, 0.3);
    fixture_free(world);
}

/* Ear clipping leaves a fan of pieces in the hill, whose tips lie on its surface. */
static void a_ball_rolls_over_a_hilly_polygon_as_over_the_same_line(void **state)
{
    SwBuffer points = {0};
    for (int i = 0; i <= 40; i++)
        sw_buffer_printf(&points, "[%d, %g],", 20 * i - 40, 5.0 * i + 2 * sin(i * 0.5));
    const char *kinds[][2] = {{"line", ""}, {"polygon", "[760, 400], [-40, 400]"}};
    for (int i = 0; i < SW_COUNT(kinds); i++) {
        char *scene = sw_format(COLLIDER(SLICK "'shape': '%s', 'points': [%s %s]") "," CRATE(
                                    "'y': 9", SLICK "%s", FALLS),
                                kinds[i][0], points.bytes, kinds[i][1], SHAPES[1]);
        SwWorld *world = play(scene);
        run(world, 110);
        /* Without friction, v^2 = 2 g h, less the little that each bend takes. */
        double speed = hypot(crate_rows(world)->velocity_x, crate_rows(world)->velocity_y);
        assert_true(at(world, "Crate").x > 200);
        assert_near(speed / sqrt(2 * 980 * (at(world, "Crate").y - 4)), 0.99, 0.02);
        fixture_free(world);
        free(scene);
    }
    sw_buffer_free(&points);
}

/* At 107 px a step, between walls of 4 px, whatever contact it begins a step with. */
static void a_fast_ball_never_leaves_its_room(void **state)
{
    SwBuffer scene = {0};
    for (int turn = 0; turn < 360; turn += 90)
        sw_buffer_printf(
            &scene,
            "{'rotation': %d, 'children': [" COLLIDER("'y': 150, 'width': 400, 'height': 4") "]},",
            turn);
    sw_buffer_printf(&scene, CRATE("'x': 0", "'shape': 'circle', 'radius': 4, 'bounciness': 1",
                                   FLOATS ", 'velocity_x': 4000, 'velocity_y': 5000"));
    SwWorld *world = play(scene.bytes);
    run(world, 3000);
    assert_near(at(world, "Crate").x, 0, 146);
    assert_near(at(world, "Crate").y, 0, 146);
    fixture_free(world);
    sw_buffer_free(&scene);
}

/* The settings' help promises these. The boxes stand a twentieth of their side out of line. */
static void ten_small_boxes_stack_and_fall_asleep(void **state)
{
    static const struct {
        int side, substeps;
    } cases[] = {{16, 2}, {8, 3}, {4, 4}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        int side = cases[i].side;
        SwBuffer scene = {0};
        sw_buffer_printf(&scene, GROUND);
        for (int k = 0; k < 10; k++)
            sw_buffer_printf(&scene,
                             "," CRATE("'x': %g, 'y': %g", "'width': %d, 'height': %d", FALLS),
                             (k % 3 - 1) * side / 20.0, 100 - side * (9.5 - k), side, side);
        char *settings = sw_format("'substeps': %d", cases[i].substeps);
        SwWorld *world =
            fixture_world(fixture_open(fixture_files(settings, scene.bytes)), SW_MODE_PLAY);
        run(world, 90);
        assert_true(sw_rigidbody_is_asleep(world, fixture_object(world, "Crate/Rigidbody")));
        assert_near(at(world, "Crate").x, -side / 20.0, 0.6);
        assert_near(at(world, "Crate").y, 100 - side * 9.5, 0.5);
        fixture_free(world);
        sw_buffer_free(&scene);
        free(settings);
    }
}

static void a_body_comes_out_however_deep_it_is_buried_and_while_the_map_moves(void **state)
{
    for (int shape = 0; shape < SW_COUNT(SHAPES); shape++)
        for (int speed = 0; speed <= 2; speed += 2) {
            char *scene = sw_format(MAP("") CRATE("'y': -7", "%s", FALLS), SHAPES[shape]);
            SwWorld *world = tile_world(SW_MODE_PLAY, scene);
            fill_cells(world, (SwCellRange){-30, 0, 30, 40}, "t.png#wall");
            for (int step = 1; step <= 60; step++) {
                sw_object_place(world, fixture_object(world, "Map"), (SwVec2){0, -speed * step}, 0,
                                SW_MOVED_ALONG);
                if (step == 10) set(world, "Crate", "y", (SwValue){.number = 200});
                run(world, 1);
            }
            assert_near(at(world, "Crate").x, 0, 3);
            assert_near(at(world, "Crate").y, -7 - 60 * speed, 0.5);
            fixture_free(world);
            free(scene);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_snags_where_solids_of_any_two_kinds_lie_flush),
        cmocka_unit_test(a_body_takes_a_ramp_between_two_floors),
        cmocka_unit_test(a_step_and_a_wall_between_flush_solids_still_stop_a_body),
        cmocka_unit_test(a_ball_lies_still_on_a_join),
        cmocka_unit_test(every_shape_comes_to_rest_flush_on_every_ground),
        cmocka_unit_test(a_crate_that_rocks_to_rest_on_tiles_lies_flat),
        cmocka_unit_test(a_frame_collider_rests_flush_scaled_and_mirrored),
        cmocka_unit_test(a_sleeper_whose_collider_shrinks_falls_in_the_next_step),
        cmocka_unit_test(a_ball_rolls_over_a_hilly_polygon_as_over_the_same_line),
        cmocka_unit_test(a_fast_ball_never_leaves_its_room),
        cmocka_unit_test(ten_small_boxes_stack_and_fall_asleep),
        cmocka_unit_test(a_body_comes_out_however_deep_it_is_buried_and_while_the_map_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
