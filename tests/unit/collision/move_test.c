#include "core/properties/overlap.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/move.h"
#include "tests/unit/collision/scenes.h"
#include "tests/unit/properties/shapes.h"

#define HERO BODY("Hero", 0, 0, BOX(20, 20))
#define WALL BODY("Wall", 60, 0, BOX(20, 200))

static SwMoveResult move(SwWorld *world, double dx, double dy)
{
    return sw_move_with_solids(world, fixture_object(world, "Hero"), (SwVec2){dx, dy});
}

static void a_move_stops_flush_and_tells_what_stopped_it(void **state)
{
    SwWorld *world = world_of(HERO WALL BODY("Floor", 0, 40, BOX(400, 20)));
    assert_false(move(world, 0.1, 0.2).hit);
    assert_true(fixture_object(world, "Hero")->props.x == 0.1);
    SwMoveResult result = move(world, 1e300, 0);
    assert_at(world, "Hero", 40, 0.2);
    assert_true(result.hit && result.blocked_x && !result.blocked_y);
    assert_vec2(result.normal, -1, 0);
    assert_string_equal(name_of(world, result.other), "Wall");

    assert_false(move(world, -40, -0.2).hit);
    result = move(world, 100, 100);
    assert_at(world, "Hero", 40, 20);
    assert_true(result.blocked_x && result.blocked_y);
    assert_string_equal(name_of(world, result.other), "Floor");
    fixture_free(world);
}

static void ending_flush_is_no_hit_and_tiny_moves_never_sink_in(void **state)
{
    SwWorld *world = world_of(HERO WALL);
    assert_false(move(world, 40, 0).hit);
    for (int i = 0; i < 100; i++) assert_true(move(world, 1e-7, 0).hit);
    assert_true(fixture_object(world, "Hero")->props.x == 40);
    fixture_free(world);
}

static void sliding_loses_the_mean_friction_times_the_pressure(void **state)
{
    SwWorld *world = world_of(HERO BODY("Floor", 0, 20, BOX(400, 20)));
    set(world, "Hero/Shape", "friction", (SwValue){.number = 0.2});
    set(world, "Floor/Shape", "friction", (SwValue){.number = 0.6});
    move(world, 100, 40);
    assert_at(world, "Hero", 84, 0);
    move(world, -10, 40);
    assert_at(world, "Hero", 84, 0);
    fixture_free(world);
}

static void a_parent_turns_and_scales_the_move(void **state)
{
    SwWorld *world = world_of("{'name': 'Arm', 'rotation': 90, 'scale_x': 2, 'children': [" HERO
                              "]}," BODY("Floor", 0, 70, BOX(400, 20)));
    SwMoveResult result =
        sw_move_with_solids(world, fixture_object(world, "Arm/Hero"), (SwVec2){100, 3});
    assert_at(world, "Arm/Hero", 20, 3);
    assert_true(result.blocked_x && !result.blocked_y);
    assert_vec2(result.normal, 0, -1);
    fixture_free(world);
}

/* All reach 10 below their centre. */
static const char *const FIGURES[] = {
    SIZE(20, 20),
    ROUND(10),
    "'shape': 'capsule'," SIZE(32, 20),
    POLYGON([ 0, 10 ], [ -2, -10 ], [ 2, -10 ]),
    POLYGON([ -8, 10 ], [ 0, -10 ], [ 8, 10 ], [ 0, 0 ]),
};

/* Floors with their top at 10, from -160 to 160: slabs, one-way slabs, and a comb full of cuts. */
static void add_floor(SwBuffer *scene, int kind)
{
    for (int x = -152; x < 160 && kind < 2; x += 16)
        sw_buffer_printf(scene, "{'x': %d, 'y': 18, 'children': [" SHAPE(SIZE(16, 16) "%s") "]},",
                         x, kind ? ONE_WAY : "");
    if (kind < 2) return;
    sw_buffer_add_text(scene, "{'type': 'collider', 'friction': 0, 'shape': 'polygon', 'points': "
                              "[[160, 10], [-160, 10],");
    for (int x = -160; x <= 160; x += 16) sw_buffer_printf(scene, "[%d, %d],", x, x % 32 ? 60 : 30);
    sw_buffer_add_text(scene, "]},");
}

static void walk_the_floor(int figure, int floor, double degrees, double sunk)
{
    SwBuffer scene = {0};
    sw_buffer_printf(&scene,
                     "{'name': 'Room', 'rotation': %g, 'children': [{'name': 'Hero', 'y': %g, "
                     "'children': [" SHAPE("%s") "]},",
                     degrees, sunk, FIGURES[figure]);
    add_floor(&scene, floor);
    sw_buffer_add_text(&scene, "]}");
    SwWorld *world = world_of(scene.bytes);
    for (int i = 0; i < 120; i++) {
        SwMoveResult result = sw_move_with_solids(world, fixture_object(world, "Room/Hero"),
                                                  (SwVec2){i < 40 ? 2 : -2, 5});
        if (result.blocked_x || !result.blocked_y)
            fail_msg("figure %d on floor %d, turned %g and sunk %g, snags in move %d", figure,
                     floor, degrees, sunk, i);
    }
    assert_at(world, "Room/Hero", -80, sunk);
    fixture_free(world);
    sw_buffer_free(&scene);
}

static void nothing_snags_on_joins_or_cuts(void **state)
{
    for (int figure = 0; figure < SW_COUNT(FIGURES); figure++) {
        for (int floor = 0; floor < 3; floor++) {
            walk_the_floor(figure, floor, 0, 0);
            walk_the_floor(figure, floor, 37, 0);
        }
    }
}

static void nothing_snags_even_when_it_is_sunk_in_the_floor(void **state)
{
    for (int figure = 0; figure < SW_COUNT(FIGURES); figure++) {
        walk_the_floor(figure, 0, 37, 3);
        walk_the_floor(figure, 2, 37, 3);
    }
}

static void an_overlap_is_neither_resolved_nor_deepened(void **state)
{
    SwWorld *world = world_of(BODY("Hero", 45, 0, BOX(20, 20)) WALL);
    assert_true(move(world, 10, 7).blocked_x);
    assert_at(world, "Hero", 45, 7);
    assert_false(move(world, -2, 0).hit);
    put(world, "Hero", 60, 0, SW_MOVED_BY_JUMP);
    assert_false(move(world, 1, 0).hit);
    put(world, "Hero", 60, 0, SW_MOVED_BY_JUMP);
    assert_false(move(world, -1, 0).hit);
    fixture_free(world);
}

static void ignoring_one_way_lasts_for_its_time(void **state)
{
    SwWorld *world = world_of(HERO BODY("Upper", 0, 15, SHAPE(SIZE(99, 10) ONE_WAY))
                                  BODY("Lower", 0, 55, SHAPE(SIZE(99, 10) ONE_WAY)));
    sw_collisions_ignore_one_way(world, fixture_object(world, "Hero"), 0.05);
    for (int i = 0; i < 3; i++) {
        assert_true(sw_collider_ignores_one_way(world, fixture_object(world, "Hero/Shape")));
        move(world, 0, 1);
        sw_world_step(world);
    }
    assert_string_equal(name_of(world, move(world, 0, 500).other), "Lower");
    assert_at(world, "Hero", 0, 40);
    fixture_free(world);
}

static void a_one_way_mover_is_stopped_only_on_its_blocking_side(void **state)
{
    SwWorld *world = world_of(BODY("Hero", 0, 0, SHAPE(SIZE(20, 20) ONE_WAY)) BODY(
        "Roof", 0, -50, BOX(99, 20)) BODY("Floor", 0, 50, BOX(99, 20)));
    assert_vec2(move(world, 0, -100).normal, 0, 1);
    assert_at(world, "Hero", 0, -30);
    assert_false(move(world, 0, 200).hit);
    fixture_free(world);
}

static void a_move_can_say_why_something_does_not_stop_it(void **state)
{
    const struct {
        const char *path;
        SwReason reason;
    } cases[] = {
        {"Wall/Shape", SW_MEETS},
        {"Mist/Shape", SW_MISS_TRIGGER},
        {"Ghost/Shape", SW_MISS_LAYER},
        {"Hero/Shield/Shape", SW_MISS_SAME_BODY},
        {"Off/Shape", SW_MISS_DISABLED},
        {"Ledge/Shape", SW_MISS_ONE_WAY_SIDE},
        {"Flat/Shape", SW_MISS_BAD_SHAPE},
        {"Behind/Shape", SW_MISS_ALREADY_INSIDE},
        {"Floor/Shape", SW_MISS_ONLY_TOUCHING},
    };
    SwWorld *world = world_of(
        BODY("Hero", 0, 0, BOX(20, 20) "," BODY("Shield", 20, 0, BOX(4, 4)))
            WALL BODY("Mist", 30, 0, SHAPE(TRIGGER))
                BODY("Ghost", 30, 0, SHAPE("'collides_with': ['Ghost'],"))
                    BODY("Off", 30, 0, SHAPE("'enabled': false,"))
                        BODY("Ledge", 30, 0, SHAPE(ONE_WAY)) BODY("Flat", 30, 0, BOX(0, 9))
                            BODY("Behind", -15, 0, BOX(20, 20)) BODY("Floor", 0, 20, BOX(99, 20)));
    for (int i = 0; i < SW_COUNT(cases); i++)
        assert_int_equal(sw_move_reason(world, fixture_object(world, "Hero"), (SwVec2){100, 0},
                                        fixture_object(world, "Hero/Shape"),
                                        fixture_object(world, cases[i].path)),
                         cases[i].reason);
    move(world, 100, 0);
    assert_at(world, "Hero", 40, 0);
    fixture_free(world);
}

enum { SOLID_COUNT = 10 };

static void add_random_body(SwBuffer *scene, SwRng *rng, const char *name, int kinds)
{
    static const char *const SHAPES[] = {"box", "circle", "capsule", "polygon", "line"};
    int values[6];
    for (int i = 0; i < SW_COUNT(values); i++) values[i] = sw_rng_below(rng, 40);
    sw_buffer_printf(
        scene,
        "{'name': '%s', 'x': %d, 'y': %d, 'rotation': %d, 'children': [{'type': 'collider', "
        "'name': 'Shape', 'friction': 0.1, 'shape': '%s', 'width': %d, 'height': %d, 'points': [",
        name, 6 * values[0] - 120, 6 * values[1] - 120, values[2] < 20 ? 0 : 9 * values[2],
        SHAPES[values[3] % kinds], 2 + values[4], 2 + values[5]);
    SwVec2 points[9];
    random_star(rng, points, SW_COUNT(points), 40);
    for (int i = 0; i < SW_COUNT(points); i++)
        sw_buffer_printf(scene, "[%.1f, %.1f],", points[i].x, points[i].y);
    sw_buffer_add_text(scene, "]}]},");
}

static double depth_in(SwWorld *world, int solid)
{
    char path[32];
    snprintf(path, sizeof path, "S%d/Shape", solid);
    SwOverlap overlap = {0};
    sw_shapes_measure_overlap(sw_collider_shape(world, fixture_object(world, "Hero/Shape")), HERE,
                              sw_collider_shape(world, fixture_object(world, path)), HERE,
                              &overlap);
    return overlap.depth;
}

static SwWorld *random_room(SwRng *rng)
{
    SwBuffer scene = {0};
    add_random_body(&scene, rng, "Hero", 5);
    for (int i = 0; i < SOLID_COUNT; i++)
        add_random_body(&scene, rng, (char[]){'S', (char)('0' + i), 0}, 5);
    sw_buffer_add_text(&scene, SHAPE("'shape': 'line', 'points': [[-200, -200], [200, -200], [200, "
                                     "200], [-200, 200], [-200, -200]],"));
    SwWorld *world = world_of(scene.bytes);
    sw_buffer_free(&scene);
    return world;
}

static void a_move_never_ends_deeper_than_it_began_and_never_leaves_the_room(void **state)
{
    int hits = 0;
    for (uint64_t seed = 1; seed <= 200; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwWorld *world = random_room(&rng);
        for (int step = 0; step < 40; step++) {
            double before[SOLID_COUNT];
            for (int i = 0; i < SOLID_COUNT; i++) before[i] = depth_in(world, i);
            SwVec2 delta = sw_vec2_scale(heading(15 * sw_rng_below(&rng, 24)), step % 4 ? 12 : 1e5);
            hits += move(world, delta.x, delta.y).hit;
            for (int i = 0; i < SOLID_COUNT; i++)
                if (depth_in(world, i) > before[i] + 2 * SW_TOUCH)
                    fail_msg("seed %d, move %d: from %g to %g deep in S%d", (int)seed, step,
                             before[i], depth_in(world, i), i);
            const SwProps *hero = &fixture_object(world, "Hero")->props;
            if (fmax(fabs(hero->x), fabs(hero->y)) > 240)
                fail_msg("seed %d: it left the room", (int)seed);
        }
        fixture_free(world);
    }
    assert_in_range(hits, 2000, 7000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_stops_flush_and_tells_what_stopped_it),
        cmocka_unit_test(ending_flush_is_no_hit_and_tiny_moves_never_sink_in),
        cmocka_unit_test(sliding_loses_the_mean_friction_times_the_pressure),
        cmocka_unit_test(a_parent_turns_and_scales_the_move),
        cmocka_unit_test(nothing_snags_on_joins_or_cuts),
        cmocka_unit_test(nothing_snags_even_when_it_is_sunk_in_the_floor),
        cmocka_unit_test(an_overlap_is_neither_resolved_nor_deepened),
        cmocka_unit_test(ignoring_one_way_lasts_for_its_time),
        cmocka_unit_test(a_one_way_mover_is_stopped_only_on_its_blocking_side),
        cmocka_unit_test(a_move_can_say_why_something_does_not_stop_it),
        cmocka_unit_test(a_move_never_ends_deeper_than_it_began_and_never_leaves_the_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
