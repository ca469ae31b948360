/* Shapes, Move and one-way, as a graph meets them in both modes. */
#include "tests/unit/collision/runs.h"

#define HERO(x, y, shapes) BODY("Hero", x, y, shapes BRAIN)
#define CUBE BOX(20, 20)
#define WALL BODY("Wall", 60, 0, BOX(20, 400))
#define FLOOR BODY("Floor", 0, 20, BOX(900, 20))
#define UNDER(keys, children) "{" keys ", 'children': [" children "]},"
#define LEDGE(keys) BODY("Ledge", 0, 0, SHAPE(SIZE(100, 10) ONE_WAY keys))
#define POST "'shape': 'frame', 'frame': 'sheet.png#post',"
/* Where it ends, blocked x and y, and the normal. */
#define assert_move(objects, dx, dy, want)                                                         \
    assert_story("1 " want ";", objects, START("see") NODE("see", "move", SOLID_MOVE(dx, dy), ""), \
                 "at blocked_x blocked_y normal_x normal_y")

static void move_tells_all_of_a_contact_and_nothing_without_the_setting(void **state)
{
    assert_story("1 40 0 yes yes no -1 0 Wall Wall/Shape;1_free 60 0 no no no 0 0 none none;",
                 HERO(0, 0, CUBE) WALL,
                 START("see") NODE("see", "move", SOLID_MOVE(99, 0), THEN("see_free"))
                     NODE("see_free", "move", "'dx': 20", ""),
                 "at hit blocked_x blocked_y normal_x normal_y other other_collider");
    assert_story("1 60 0;", HERO(0, 0, CUBE) WALL,
                 START("see") NODE("see", "set_position", "'x': 60", ""), "at");
}

static void only_its_own_solid_colliders_stop_an_object(void **state)
{
    assert_move(HERO(0, 0, SHAPE(TRIGGER)) WALL, 99, 0, "99 0 no no 0 0");
    assert_move(HERO(0, 0, "{'children': [" CUBE "]}") WALL, 99, 0, "99 0 no no 0 0");
    assert_move(HERO(0, 0, CUBE "," SHAPE(ROUND(5) "'x': 20,")) WALL, 99, 0, "25 0 yes no -1 0");
    assert_move(HERO(0, 0, SHAPE(POST)) WALL, 99, 0, "58 0 yes no -1 0");
    /* An arch comes down over a peg, until its inside rests on it. */
    assert_move(HERO(0, -99,
                     SHAPE(POLYGON([ -30, 30 ], [ -30, -30 ], [ 30, -30 ], [ 30, 30 ], [ 10, 30 ],
                                   [ 10, 0 ], [ -10, 0 ], [ -10, 30 ]))) BODY("Peg", 0, 0, CUBE),
                0, 200, "0 -10 no yes 0 -1");
}

static void parents_turn_mirror_and_stretch_a_move_and_its_own_turn_does_not(void **state)
{
    assert_move(UNDER("'rotation': 90, 'scale_x': 2", CUBE BRAIN) WALL, 99, 0, "40 0 yes no -1 0");
    assert_move(UNDER("'scale_x': -2, 'scale_y': 3", HERO(0, 0, CUBE)) WALL, -99, 5,
                "30 15 yes no -1 0");
    /* Its y points to the world's right, three times as long. */
    assert_move(UNDER("'scale_x': -3", UNDER("'rotation': 90", HERO(0, 0, CUBE))) WALL, 7, 99,
                "20 7 no yes -1 0");
    assert_move(UNDER("'x': 1e6, 'y': -1e6", HERO(0, 0, CUBE) WALL), 99, 1,
                "1000040 -999999 yes no -1 0");
}

static void a_slope_holds_from_a_friction_of_its_tangent(void **state)
{
#define ON_SLOPE(friction)                                                                         \
    HERO(0, -12.5, SHAPE(ROUND(10)))                                                               \
    "{'type': 'collider', 'friction': " #friction                                                  \
    "," POLYGON([ -400, -300 ], [ 400, 300 ], [ -400, 300 ]) "}"
    assert_move(ON_SLOPE(0), 0, 50, "24 5.5 no yes 0.6 -0.8");
    assert_move(ON_SLOPE(1), 0, 50, "8 -6.5 no yes 0.6 -0.8");
    assert_move(ON_SLOPE(1.5), -1, 50, "0 -12.5 yes yes 0.6 -0.8");
}

static void held_against_a_wall_it_still_stands_on_the_floor(void **state)
{
#define ROUGH "{'type': 'collider', 'width': 20, 'height': 20, 'friction': 1}"
    assert_move(HERO(40, 0, ROUGH) WALL FLOOR, 9, 2, "40 0 yes yes -1 0");
    assert_move(HERO(40, 0, ROUGH) WALL FLOOR, 2, 9, "40 0 yes yes 0 -1");
    assert_move(HERO(40, -1, ROUGH) WALL FLOOR, 9, 2, "40 -1 yes no -1 0");
}

static void a_move_ends_at_its_fourth_contact(void **state)
{
    assert_move(HERO(-9, 0, SHAPE(POLYGON([ 0, 0 ], [ -9, -1 ], [ -9, -2 ])))
                    SHAPE("'shape': 'line', 'points': [[0, 0], [10, -1], [20, -4], [30, -9], [40, "
                          "-19], [45, -40]],"),
                500, 0, "30 -9 yes no -0.1 -0.995");
}

static void a_ball_comes_to_rest_in_a_wide_hollow(void **state)
{
    Story story = {HERO(-33, -99, SHAPE(ROUND(12)))
                       SHAPE(POLYGON([ -120, -50 ], [ 0, 0 ], [ 120, -50 ], [ 0, 99 ])),
                   TICK("fall") NODE("fall", "move", SOLID_MOVE(0, 5), "")};
    SwWorld *world = world_for(&story, SW_MODE_PLAY, (SwListener){0});
    for (int step = 0; step < 70; step++) {
        sw_world_step(world);
        if (step > 60) assert_at(world, "Hero", 0, -13);
    }
    fixture_free(world);
}

static void a_gap_of_exactly_its_width_lets_it_through_and_a_join_does_not(void **state)
{
#define GAP BODY("Left", -30, 0, BOX(40, 40)) BODY("Right", 30, 0, BOX(40, 40))
#define FLAT SHAPE("'shape': 'line', 'points': [[-10, 0], [10, 0]],")
    assert_move(HERO(0, -99, SHAPE(ROUND(10))) GAP, 0, 198, "0 99 no no 0 0");
    assert_move(UNDER("'rotation': 30", HERO(0, -99, CUBE) GAP), 0, 199, "-50 86.603 no no 0 0");
    assert_move(HERO(0, 0, FLAT) BODY("Upper", 60, -10, CUBE) BODY("Lower", 60, 10, CUBE), 99, 0,
                "40 0 yes no -1 0");
    assert_move(HERO(0, 10, FLAT) FLOOR SHAPE(POLYGON([ 50, 10 ], [ 150, 10 ], [ 150, -40 ])), 100,
                0, "88 -14 yes no -0.447 -0.894");
}

static void corner_on_corner_a_box_and_a_square_polygon_both_land_on_top(void **state)
{
    assert_move(HERO(-50, -50, CUBE) CUBE, 40, 40, "-10 -20 no yes 0 -1");
    assert_move(HERO(-50, -50, CUBE)
                    SHAPE(POLYGON([ 10, 10 ], [ 10, -10 ], [ -10, -10 ], [ -10, 10 ])),
                40, 40, "-10 -20 no yes 0 -1");
}

static void a_one_way_of_any_shape_blocks_from_its_side_alone(void **state)
{
#define WIRE SHAPE(ONE_WAY "'shape': 'line', 'points': [[-50, 0], [50, 0]],")
    assert_move(HERO(0, -99, CUBE) WIRE, 0, 1e6, "0 -10 no yes 0 -1");
    assert_move(HERO(0, 99, CUBE) WIRE, 0, -198, "0 -99 no no 0 0");
    assert_move(HERO(-99, 0, CUBE) SHAPE(POST ONE_WAY "'blocks_from': 'left',"), 198, 0,
                "-26 0 yes no -1 0");
    assert_move(HERO(0, 99, CUBE) LEDGE("'blocks_from': 'below',"), 0, -198, "0 15 no yes 0 1");
    assert_move(HERO(-99, 0, CUBE) LEDGE("'blocks_from': 'right', 'scale_x': -1,"), 198, 0,
                "-60 0 yes no -1 0");
    assert_move(HERO(0, 99, CUBE) LEDGE("'rotation': 180,"), 0, -198, "0 15 no yes 0 1");
    assert_move(HERO(0, -14, CUBE) LEDGE(""), 0, 99, "0 85 no no 0 0");
}

static void the_one_way_angle_decides_on_slopes_and_sides(void **state)
{
#define RAMP(angle)                                                                                \
    SHAPE(ONE_WAY POLYGON([ -50, -50 ], [ 50, 50 ], [ -50, 50 ]) "'one_way_angle': " #angle ",")
    assert_move(HERO(0, -40, CUBE) RAMP(45), 0, 30, "5 -15 no yes 0.707 -0.707");
    assert_move(HERO(0, -40, CUBE) RAMP(44), 0, 30, "0 -10 no no 0 0");
    assert_move(HERO(-99, 0, CUBE) LEDGE("'one_way_angle': 90,"), 99, 0, "-60 0 yes no -1 0");
    assert_move(HERO(-99, 0, CUBE) LEDGE("'one_way_angle': 89,"), 99, 0, "0 0 no no 0 0");
}

static void after_a_drop_it_lands_on_the_next_one_way_of_a_stack(void **state)
{
    assert_story("1 0 -9 no;2 0 -3 no;3 0 3 no;4 0 5 yes;5 0 5 yes;",
                 HERO(0, -15, CUBE) LEDGE("") LEDGE("'y': 10,") LEDGE("'y': 20,"),
                 START("drop") NODE("drop", "ignore_one_way", "'seconds': 0.03", "") TICK("see")
                     NODE("see", "move", SOLID_MOVE(0, 6), ""),
                 "at hit", 5);
}

static void a_turned_box_blocks_along_its_slant(void **state)
{
    assert_move(HERO(0, -60, SHAPE(ROUND(10))) UNDER("'rotation': 45", BOX(400, 20)), 0, 60,
                "14.142 -14.142 no yes 0.707 -0.707");
}

static void a_circle_rolls_over_an_edge_and_a_box_climbs_from_the_foot_of_a_slope(void **state)
{
    /* Of the 10 px that are left at the corner, 6 go along the tangent (0.6, -0.8). */
    assert_move(HERO(0, 0, SHAPE(ROUND(10))) BODY("Step", 100, 56, BOX(100, 100)), 52, 0,
                "45.6 -4.8 yes no -0.8 -0.6");
    assert_move(HERO(0, 0, CUBE) FLOOR SHAPE(POLYGON([ 50, 10 ], [ 130, 10 ], [ 130, -50 ])), 60, 0,
                "52.8 -9.6 yes no -0.6 -0.8");
}

static void round_shapes_grow_with_their_body(void **state)
{
#define PILL SHAPE(SIZE(20, 20) "'shape': 'capsule',")
    assert_move(HERO(0, 0, CUBE) UNDER("'x': 60, 'scale_x': 2, 'scale_y': 3", SHAPE(ROUND(10))), 99,
                0, "20 0 yes no -1 0");
    assert_move(HERO(0, 0, CUBE) UNDER("'x': 80, 'scale_x': 3", PILL), 99, 0, "40 0 yes no -1 0");
    /* As wide as it is tall, a capsule is a circle, which rolls as above. */
    assert_move(HERO(0, 0, PILL) BODY("Step", 100, 56, BOX(100, 100)), 52, 0,
                "45.6 -4.8 yes no -0.8 -0.6");
}

static void triggers_broken_shapes_and_what_it_carries_block_nothing(void **state)
{
#define PASSES(other)                                                                              \
    assert_move(HERO(0, 0, CUBE) BODY("Other", 60, 0, other), 99, 0, "99 0 no no 0 0")
    PASSES(SHAPE(TRIGGER));
    PASSES(SHAPE(POLYGON([ -9, -9 ], [ 9, 9 ], [ 9, -9 ], [ -9, 5 ])));
    PASSES(SHAPE(POLYGON([ 0, -9 ], [ 0, 0 ], [ 0, 9 ])));
    PASSES(SHAPE("'shape': 'frame',"));
    PASSES(SHAPE("'shape': 'frame', 'frame': 'sheet.png',"));
    PASSES(SHAPE("'shape': 'frame', 'frame': 'sheet.png#bare',"));
    assert_move(HERO(0, 0, BODY("Shield", 25, 0, CUBE) CUBE), 99, 0, "99 0 no no 0 0");
}

static void from_inside_a_solid_it_leaves_or_slides_and_gets_no_deeper(void **state)
{
    assert_move(HERO(44, 0, CUBE) WALL, 9, 7, "44 7 yes no -1 0");
    assert_move(HERO(44, 0, CUBE) WALL, -9, 0, "35 0 no no 0 0");
}

static void no_speed_passes_a_wall_or_a_one_way_that_it_is_not_inside_of(void **state)
{
    assert_move(HERO(0, 0, CUBE) BODY("Foil", 900, 0, BOX(0.1, 99)), 1e7, 0,
                "889.95 0 yes no -1 0");
    assert_move(HERO(0, -900, CUBE) LEDGE(""), 0, 1e7, "0 -15 no yes 0 -1");
    assert_move(HERO(0, -14, CUBE) LEDGE(""), 0, 99, "0 85 no no 0 0");
}

static void only_colliders_that_name_each_others_layer_block(void **state)
{
#define GHOST(meets) SHAPE(SIZE(20, 20) "'layer': 'Ghost', 'collides_with': " meets ",")
#define PICKY_WALL BODY("Wall", 60, 0, SHAPE(SIZE(20, 99) "'collides_with': ['Default'],"))
    assert_move(HERO(0, 0, GHOST("['Default']")) WALL, 99, 0, "40 0 yes no -1 0");
    assert_move(HERO(0, 0, GHOST("['Ghost']")) WALL, 99, 0, "99 0 no no 0 0");
    assert_move(HERO(0, 0, GHOST("null")) PICKY_WALL, 99, 0, "99 0 no no 0 0");
    assert_story("1 40 0;1_ghost 139 0;", HERO(0, 0, CUBE) PICKY_WALL,
                 START("see") NODE("see", "move", SOLID_MOVE(99, 0), THEN("haunt"))
                     SET("haunt", "collider", "'layer': 'Ghost'", THEN("see_ghost"))
                         NODE("see_ghost", "move", SOLID_MOVE(99, 0), ""),
                 "at");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(move_tells_all_of_a_contact_and_nothing_without_the_setting),
        cmocka_unit_test(only_its_own_solid_colliders_stop_an_object),
        cmocka_unit_test(parents_turn_mirror_and_stretch_a_move_and_its_own_turn_does_not),
        cmocka_unit_test(a_slope_holds_from_a_friction_of_its_tangent),
        cmocka_unit_test(held_against_a_wall_it_still_stands_on_the_floor),
        cmocka_unit_test(a_move_ends_at_its_fourth_contact),
        cmocka_unit_test(a_ball_comes_to_rest_in_a_wide_hollow),
        cmocka_unit_test(a_gap_of_exactly_its_width_lets_it_through_and_a_join_does_not),
        cmocka_unit_test(corner_on_corner_a_box_and_a_square_polygon_both_land_on_top),
        cmocka_unit_test(a_one_way_of_any_shape_blocks_from_its_side_alone),
        cmocka_unit_test(the_one_way_angle_decides_on_slopes_and_sides),
        cmocka_unit_test(after_a_drop_it_lands_on_the_next_one_way_of_a_stack),
        cmocka_unit_test(a_turned_box_blocks_along_its_slant),
        cmocka_unit_test(a_circle_rolls_over_an_edge_and_a_box_climbs_from_the_foot_of_a_slope),
        cmocka_unit_test(round_shapes_grow_with_their_body),
        cmocka_unit_test(triggers_broken_shapes_and_what_it_carries_block_nothing),
        cmocka_unit_test(from_inside_a_solid_it_leaves_or_slides_and_gets_no_deeper),
        cmocka_unit_test(no_speed_passes_a_wall_or_a_one_way_that_it_is_not_inside_of),
        cmocka_unit_test(only_colliders_that_name_each_others_layer_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
