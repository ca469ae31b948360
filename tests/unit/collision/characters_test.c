#include "tests/unit/collision/runs.h"
#include "tests/unit/collision/walkers.h"

#define ORIGIN ((SwVec2){0})

static void it_stands_before_its_first_move(void **state)
{
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        Walker walker = figure_in(figure, ORIGIN, "", GROUND);
        SwFooting footing = sw_character_footing(walker.world, hero_of(&walker));
        assert_string_equal(name_of(walker.world, footing.floor.body), "Ground");
        assert_near(footing.floor.normal.y, -1, 1e-12);
        footing = sw_move_character(walker.world, hero_of(&walker), ORIGIN);
        assert_true(sw_surface_is_there(footing.floor));
        fixture_free(walker.world);
    }
}

static void it_crosses_hills_at_full_speed_without_leaving_the_floor(void **state)
{
    static const char *const HILLS[] = {
        GROUND TERRAIN("Hill", [ 50, 10 ], [ 150, -20 ], [ 190, -60 ], [ 200, -60 ], [ 270, 10 ]),
        GROUND TERRAIN("Peak", [ 50, 10 ], [ 150, -90 ], [ 250, 10 ]),
        GROUND BODY(
            "Line", 0, 0,
            SHAPE("'shape': 'line', 'points': [[50, 10], [90, -30], [130, -20], [160, 10]],")),
        GROUND BODY("Dome", 200, 110, SHAPE(ROUND(120))),
        TILEMAP("Map", "'x': -32, 'y': -22,",
                "'. . . . . . 2 1 2h', '. . . . . 2 1 1 1 2h 2 2h',"
                "'1 1 1 1 1 1 1 1 1 1 1 1 1 1 3 3 3 1 1 1 1 1 1 1 1'"),
    };
    for (int hill = 0; hill < SW_COUNT(HILLS); hill++)
        for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
            for (int steps = 20; steps <= 180; steps *= 3) {
                Walker walker = figure_in(figure, ORIGIN, "", HILLS[hill]);
                assert_int_equal(walk(&walker, 330 / (steps * DT), steps), 0);
                assert_walker_at(&walker, 330, 0);
                assert_int_equal(walk(&walker, -330 / (steps * DT), steps), 0);
                assert_walker_at(&walker, 0, 0);
                fixture_free(walker.world);
            }
}

static void it_stands_still_up_to_its_max_slope(void **state)
{
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        Walker walker = figure_in(figure, (SwVec2){0, -40}, "",
                                  TERRAIN("Slope", [ -900, 900 ], [ 900, -900 ], [ 900, 900 ]));
        walk(&walker, 0, 30);
        SwVec2 landed = place_of(&walker);
        assert_near(landed.x, 0, 1e-9);
        assert_int_equal(walk(&walker, 0, 60), 0);
        assert_walker_at(&walker, landed.x, landed.y);
        assert_near(walker.footing.floor.normal.x, -sqrt(0.5), 1e-9);
        assert_near(walker.footing.velocity.y, 0, 0);

        /* It sinks as in a free fall, g dt^2 n (n + 1) / 2, even while it presses uphill. */
        set(walker.world, "Hero/Legs", "max_slope", (SwValue){.number = 44});
        assert_int_equal(walk(&walker, 200, 30), 30);
        double fall = GRAVITY * DT * DT * 30 * 31 / 2;
        assert_walker_at(&walker, landed.x - fall, landed.y + fall);
        assert_string_equal(name_of(walker.world, walker.footing.wall.body), "Slope");
        fixture_free(walker.world);
    }
}

static void it_does_not_climb_a_steep_slope(void **state)
{
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        Walker walker = figure_in(figure, ORIGIN, STEPS(10),
                                  GROUND TERRAIN("Cliff", [ 50, 10 ], [ 150, -110 ], [ 300, 10 ]));
        assert_int_equal(walk(&walker, 300, 60), 0);
        assert_near(place_of(&walker).y, 0, 1e-6);
        assert_near(walker.footing.velocity.x, 0, 0);
        /* A jump along it is no higher than any other: v^2 / 2g = 45.9 px, and half a step. */
        jump(&walker, 300);
        double highest = 0;
        for (int i = 0; i < 60; i++) {
            walk(&walker, 600, 1);
            highest = fmax(highest, -place_of(&walker).y);
        }
        assert_near(highest, 45.9 + 2.5, 0.1);
        assert_true(stands(&walker));
        assert_near(place_of(&walker).y, 0, 1e-6);
        fixture_free(walker.world);
    }
}

static void it_takes_steps_up_to_its_step_height(void **state)
{
    static const struct {
        const char *objects;
        double top;
    } CASES[] = {
        {GROUND BODY("Step", 250, 5, BOX(400, 10)), 10},
        {GROUND BODY("Step", 250, 5, BOX(400, 10.2)), 0},
        {GROUND TERRAIN("Bevel", [ 50, 10 ], [ 55, 1 ], [ 450, 1 ], [ 450, 10 ]), 9},
        {GROUND TERRAIN("Bevel", [ 50, 10 ], [ 56, -1 ], [ 450, -1 ], [ 450, 10 ]), 0},
    };
    for (int i = 0; i < SW_COUNT(CASES); i++)
        for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
            for (int speed = 15; speed < 1000; speed *= 8) {
                Walker walker = figure_in(figure, (SwVec2){30, 0}, STEPS(10), CASES[i].objects);
                assert_int_equal(walk(&walker, speed, 1920 / speed), 0);
                assert_near(place_of(&walker).y, -CASES[i].top, 1e-6);
                assert_int_equal(sw_surface_is_there(walker.footing.wall), CASES[i].top == 0);
                if (CASES[i].top > 0) assert_near(place_of(&walker).x, 62, 1e-5);
                fixture_free(walker.world);
            }
}

static void it_stays_on_stairs_both_ways(void **state)
{
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        for (int steps = 10; steps <= 270; steps *= 3) {
            Walker walker = figure_in(
                figure, ORIGIN, STEPS(8),
                GROUND TERRAIN("Stairs", [ 40, 10 ], [ 40, 2 ], [ 48, 2 ], [ 48, -6 ], [ 56, -6 ],
                               [ 56, -14 ], [ 80, -14 ], [ 80, -22 ], [ 200, -22 ], [ 200, 10 ]));
            assert_int_equal(walk(&walker, 110 / (steps * DT), steps), 0);
            assert_walker_at(&walker, 110, -32);
            assert_int_equal(walk(&walker, -110 / (steps * DT), steps), 0);
            assert_walker_at(&walker, 0, 0);
            fixture_free(walker.world);
        }
}

static void a_round_figure_may_stop_half_way_up_a_step(void **state)
{
    Walker walker =
        figure_in(FIGURE_CIRCLE, ORIGIN, STEPS(10), GROUND BODY("Step", 250, 5, BOX(400, 10)));
    walk(&walker, 60, 42);
    /* Its center is 8 px before the edge, and so 6 above it. */
    assert_int_equal(walk(&walker, 0, 30), 0);
    assert_walker_at(&walker, 42, -6);
    assert_int_equal(walk(&walker, -60, 10), 0);
    assert_walker_at(&walker, 32, 0);
    fixture_free(walker.world);
}

static void it_falls_off_a_ledge_however_steep_a_slope_it_could_walk(void **state)
{
    Walker walker = figure_in(FIGURE_BOX, (SwVec2){0, -40}, "'max_slope': 89," STEPS(10),
                              GROUND BODY("Ledge", 0, -10, BOX(20, 40)));
    assert_int_equal(walk(&walker, 120, 10), 1);
    assert_walker_at(&walker, 20, -40 + GRAVITY * DT * DT);
    fixture_free(walker.world);
}

static void a_steep_hollow_is_a_floor_to_jump_from(void **state)
{
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        Walker walker = figure_in(figure, (SwVec2){7, -150}, "",
                                  TERRAIN("Left", [ -50, -100 ], [ 0, 50 ], [ -50, 50 ])
                                      TERRAIN("Right", [ 60, -100 ], [ 60, 50 ], [ 0, 50 ]));
        walk(&walker, 0, 60);
        SwVec2 bottom = place_of(&walker);
        assert_int_equal(walk(&walker, 100, 5) + walk(&walker, -100, 5) + walk(&walker, 0, 5), 0);
        assert_walker_at(&walker, bottom.x, bottom.y);
        assert_near(walker.footing.velocity.y, 0, 0);
        jump(&walker, 300);
        walk(&walker, 0, 1);
        assert_walker_at(&walker, bottom.x, bottom.y - 5);
        fixture_free(walker.world);
    }
}

static void no_ceiling_holds_it(void **state)
{
    static const char *const ROOFS[] = {
        GROUND TERRAIN("Roof", [ -200, -140 ], [ 200, -140 ], [ 200, 60 ]),
        GROUND TERRAIN("Left", [ -30, -12 ], [ -30, -70 ], [ 0, -70 ])
            TERRAIN("Right", [ 0, -70 ], [ 30, -70 ], [ 30, -12 ]),
    };
    for (int roof = 0; roof < SW_COUNT(ROOFS); roof++)
        for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
            Walker walker = figure_in(figure, ORIGIN, "", ROOFS[roof]);
            jump(&walker, 900);
            for (int i = 0; i < 5 && !sw_surface_is_there(walker.footing.ceiling); i++)
                walk(&walker, 20, 1);
            assert_true(sw_surface_is_there(walker.footing.ceiling));
            assert_near(walker.footing.velocity.y, 0, 0);
            /* From under 60 px it falls in sqrt(2 * 60 / 980) s, which is 21 steps. */
            walk(&walker, 20, 21);
            assert_true(stands(&walker));
            fixture_free(walker.world);
        }
}

static void a_ceiling_that_comes_down_to_the_floor_is_a_wall(void **state)
{
    Walker walker = figure_in(FIGURE_BOX, ORIGIN, "",
                              GROUND TERRAIN("Roof", [ -200, -140 ], [ 200, -140 ], [ 200, 60 ]));
    assert_int_equal(walk(&walker, 130, 60), 0);
    /* The roof is at y = -10 where x = 60. */
    assert_walker_at(&walker, 50, 0);
    assert_string_equal(name_of(walker.world, walker.footing.wall.body), "Roof");
    assert_int_equal(walk(&walker, -120, 10), 0);
    assert_walker_at(&walker, 30, 0);
    fixture_free(walker.world);
}

static void it_fits_a_tunnel_of_its_own_height_at_the_top_of_a_slope(void **state)
{
    Walker walker = figure_in(FIGURE_BOX, ORIGIN, "",
                              GROUND TERRAIN("Hill", [ 50, 10 ], [ 80, -20 ], [ 300, -20 ],
                                             [ 300, 10 ]) BODY("Roof", 170, -50, BOX(200, 20)));
    assert_int_equal(walk(&walker, 170, 60), 0);
    assert_walker_at(&walker, 170, -30);
    fixture_free(walker.world);
}

static void it_jumps_through_a_one_way_platform_and_drops_back(void **state)
{
    static const char *const LEDGES[] = {
        GROUND BODY("Ledge", 0, -22, SHAPE(ONE_WAY SIZE(64, 16))),
        GROUND TILEMAP("Map", "'x': -32, 'y': -30,", "'3 3 3 3'"),
    };
    for (int i = 0; i < SW_COUNT(LEDGES); i++)
        for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
            Walker walker = figure_in(figure, ORIGIN, STEPS(4), LEDGES[i]);
            jump(&walker, 320);
            walk(&walker, 0, 60);
            assert_walker_at(&walker, 0, -40);
            sw_collisions_ignore_one_way(walker.world, hero_of(&walker), 2 * DT);
            walk(&walker, 0, 30);
            assert_walker_at(&walker, 0, 0);
            fixture_free(walker.world);
        }
}

static void its_parent_gives_it_up_and_its_units(void **state)
{
    static const char *const ROOMS[] = {"'rotation': 120,", "'scale_x': -2, 'scale_y': 3,",
                                        "'rotation': -30, 'scale_y': -1,"};
    for (int i = 0; i < SW_COUNT(ROOMS); i++) {
        char *scene = sw_format("{%s 'name': 'Room', 'children': [%s]}", ROOMS[i],
                                BODY("Hero", 0, -30, BOX(20, 20) CHARACTER(STEPS(8)))
                                    GROUND TERRAIN("Hill", [ 50, 10 ], [ 50, 2 ], [ 100, -20 ],
                                                   [ 300, -20 ], [ 300, 10 ]));
        Walker walker = walker_in(SW_MODE_PLAY, scene);
        walk(&walker, 0, 30);
        assert_int_equal(walk(&walker, 150, 60), 0);
        assert_walker_at(&walker, 150, -30);
        fixture_free(walker.world);
        free(scene);
    }
}

static void one_that_is_put_in_the_floor_comes_out(void **state)
{
    Walker walker = figure_in(FIGURE_BOX, (SwVec2){30, -7}, "", MAP("'1 1 1 1 1', '1 1 1 1 1'"));
    assert_int_equal(walk(&walker, 60, 1), 0);
    assert_walker_at(&walker, 31, -10);
    assert_false(walker.footing.is_crushed);
    fixture_free(walker.world);
}

static void the_hash_covers_what_is_left_of_the_velocity(void **state)
{
    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        Walker walker = figure_in(FIGURE_BOX, ORIGIN, "", GROUND);
        sw_move_character(walker.world, hero_of(&walker), (SwVec2){60 * i, 0});
        sw_move_character(walker.world, hero_of(&walker), (SwVec2){-60 * i, 0});
        assert_walker_at(&walker, 0, 0);
        hashes[i] = sw_world_hash(walker.world);
        fixture_free(walker.world);
    }
    assert_int_not_equal(hashes[0], hashes[1]);
}

#define PLAYER(x, y) BODY("Hero", x, y, BOX(20, 20) BRAIN)
#define WALK(name, x, y) NODE(name, "move_character", "'velocity_x': " #x ", 'velocity_y': " y, "")

static void the_node_needs_no_character_child(void **state)
{
    assert_story("1 120 0 yes no Ground Ground/Shape -1 none 0 2 0;"
                 "2 0 0 yes yes Ground Ground/Shape -1 Wall -1 3 0;",
                 PLAYER(0, 0) GROUND BODY("Wall", 23, 0, BOX(20, 100)),
                 TICK("see") WALK("see", 120, "50"),
                 "velocity_x velocity_y on_floor on_wall floor floor_collider floor_normal_y wall "
                 "wall_normal_x at",
                 2);
}

static void a_graph_that_walks_its_owner_makes_it_ride_before_the_first_move(void **state)
{
    assert_story("1 yes 3 -2;2 yes 6 -4;",
                 "{'id': 'lift', 'name': 'Lift', 'y': 14, 'children': [" SHAPE(
                     ONE_WAY SIZE(600, 8)) "]}," PLAYER(0, 0),
                 TICK("lift") NODE("lift", "move", "'object': {'ref': 'lift'}, 'dx': 3, 'dy': -2",
                                   THEN("see")) WALK("see", 0, "50"),
                 "on_floor at", 2);
}

/* 10 px a step: up in steps 2 and 3, where the roof stops it, and then down. */
static void each_event_comes_once_in_the_next_step(void **state)
{
    assert_story(
        "3 leave Ground -1 yes;4 ceiling Roof 1 600;6 land Ground -1 600;7 wall Wall 0 60;",
        PLAYER(0, 0) GROUND BODY("Roof", 0, -35, BOX(100, 20)) BODY("Wall", 25.5, 0, BOX(20, 20)),
        TICK("walk") WALK("walk", 60, "{'expr': 'time > 0.01 and time < 0.04 ? -600 : 600'}")
            NODE("see land", "on_land", "", "") NODE("see leave", "on_leave_floor", "", "")
                NODE("see wall", "on_hit_wall", "", "")
                    NODE("see ceiling", "on_hit_ceiling", "", ""),
        "other normal_y speed jumped", 10);
}

static void it_bumps_what_it_presses_on(void **state)
{
    assert_story("1 Wall -1 0;1 Ground 0 -1;", PLAYER(0, 0) GROUND BODY("Wall", 21, 0, BOX(20, 20)),
                 START("walk") WALK("walk", 120, "10") NODE("see", "on_bump", "", ""),
                 "other normal_x normal_y", 3);
}

#define LOG(name, output, next) NODE(name, "log", "'value': " FROM(output), next)

static void test_move_and_footing_ask_without_moving_or_bumping(void **state)
{
    assert_story("log Wall;log 5;log -3;log Ground;1 0 0;",
                 PLAYER(0, 0) GROUND BODY("Wall", 25, 0, BOX(20, 100)),
                 START("a") NODE("ask", "test_move", "'dx': 30, 'dy': -3", "")
                     NODE("feet", "footing", "", "") LOG("a", "ask.other", THEN("b"))
                         LOG("b", "ask.moved_x", THEN("c")) LOG("c", "ask.moved_y", THEN("d"))
                             LOG("d", "feet.floor", THEN("see")) NODE("see", "move", "", "")
                                 NODE("see bump", "on_bump", "", ""),
                 "at", 3);
}

static void on_crushed_names_the_solid_that_moved(void **state)
{
    assert_story("3 Press 1;",
                 BODY("Hero", 0, 0, BOX(20, 20) CHARACTER("") BRAIN)
                     GROUND BODY("Press", 0, -23, BOX(100, 20)),
                 TICK("press") FIND("find", "Press")
                     NODE("press", "move", "'dy': 2, 'object': " FROM("find.object"), "")
                         NODE("see", "on_crushed", "", ""),
                 "other normal_y", 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_stands_before_its_first_move),
        cmocka_unit_test(it_crosses_hills_at_full_speed_without_leaving_the_floor),
        cmocka_unit_test(it_stands_still_up_to_its_max_slope),
        cmocka_unit_test(it_does_not_climb_a_steep_slope),
        cmocka_unit_test(it_takes_steps_up_to_its_step_height),
        cmocka_unit_test(it_stays_on_stairs_both_ways),
        cmocka_unit_test(a_round_figure_may_stop_half_way_up_a_step),
        cmocka_unit_test(it_falls_off_a_ledge_however_steep_a_slope_it_could_walk),
        cmocka_unit_test(a_steep_hollow_is_a_floor_to_jump_from),
        cmocka_unit_test(no_ceiling_holds_it),
        cmocka_unit_test(a_ceiling_that_comes_down_to_the_floor_is_a_wall),
        cmocka_unit_test(it_fits_a_tunnel_of_its_own_height_at_the_top_of_a_slope),
        cmocka_unit_test(it_jumps_through_a_one_way_platform_and_drops_back),
        cmocka_unit_test(its_parent_gives_it_up_and_its_units),
        cmocka_unit_test(one_that_is_put_in_the_floor_comes_out),
        cmocka_unit_test(the_hash_covers_what_is_left_of_the_velocity),
        cmocka_unit_test(the_node_needs_no_character_child),
        cmocka_unit_test(a_graph_that_walks_its_owner_makes_it_ride_before_the_first_move),
        cmocka_unit_test(each_event_comes_once_in_the_next_step),
        cmocka_unit_test(it_bumps_what_it_presses_on),
        cmocka_unit_test(test_move_and_footing_ask_without_moving_or_bumping),
        cmocka_unit_test(on_crushed_names_the_solid_that_moved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
