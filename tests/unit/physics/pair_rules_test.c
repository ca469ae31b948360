/* Rules for one pair of bodies. */
#include "tests/unit/physics/surfaces.h"

static void an_ignoring_pair_neither_blocks_nor_touches_in_either_mode(void **state)
{
    for (SwMode mode = SW_MODE_PLAY; mode <= SW_MODE_EDITOR; mode++) {
        SwWorld *world = fixture_world(
            fixture_open(fixture_files(
                "", FLOOR("", "'friction': 0") ", {'name': 'Hero', 'children': [" COLLIDER(
                        BOX) "," RULE("'body_b': 'floor', 'ignore': true") "]}")),
            mode);
        assert_false(
            sw_move_with_solids(world, fixture_object(world, "Hero"), (SwVec2){0, 120}).hit);
        run(world, 1);
        assert_int_equal(sw_colliders_overlap(world, fixture_object(world, "Hero/Collider"),
                                              fixture_object(world, "Floor/Collider")),
                         SW_MISS_PAIR_RULE);
        set(world, "Hero/Rule", "enabled", flag(false));
        assert_true(touch(world, "Hero", "Floor"));
        fixture_free(world);
    }
}

static void a_character_follows_a_mirrored_belt_and_falls_through_what_it_ignores(void **state)
{
    SwWorld *world = fixture_world(
        project_with(FLOOR("'scale_x': -1,",
                           "'belt_speed': 60") ", {'name': 'Hero', 'y': 80, 'children': "
                                               "[" COLLIDER(BOX) ", {'type': 'character'}," BRAIN
                                                                 "," RULE("'body_b': 'floor'") "]}",
                     "brain.graph.json",
                     "{'nodes': {'tick': {'type': 'on_update', 'next': {'then': 'walk'}},"
                     "'walk': {'type': 'move_character', 'in': {'velocity_y': 120}}}}"),
        SW_MODE_EDITOR);
    run(world, 60);
    assert_near(at(world, "Hero").x, 60, 1.01); /* It may miss the first step. */
    set(world, "Hero/Rule", "ignore", flag(true));
    run(world, 30);
    assert_near(at(world, "Hero").y, 80 + 60, 1e-6);
    fixture_free(world);
}

static void a_graph_lets_a_sleeper_fall_through_one_floor_and_clears_the_rule(void **state)
{
    SwWorld *world = fixture_world(
        project_with(
            FLOOR("", "'friction': 0") "," BODY(
                "Other", "'x': 99, 'y': 80", BOX,
                FALLS) ","
                       "{'name': 'Crate', 'y': 80, 'children': [" COLLIDER(
                           BOX) ", {'type': 'rigidbody'}," BRAIN "]}",
            "brain.graph.json",
            "{'nodes': {'start': {'type': 'on_start', 'next': {'then': 'rest'}},"
            "'floor': {'type': 'find', 'in': {'path': 'Floor'}},"
            "'rest': {'type': 'wait', 'in': {'seconds': 2}, 'next': {'then': 'set'}},"
            "'set': {'type': 'set_pair_rule', 'in': {'body_b': {'from': 'floor.object'},"
            "'ignore': true}, 'next': {'then': 'fall'}},"
            "'fall': {'type': 'wait', 'in': {'seconds': 0.2}, 'next': {'then': 'clear'}},"
            "'clear': {'type': 'clear_pair_rule', 'in': {'body_b': {'from': 'floor.object'}}}}}"),
        SW_MODE_PLAY);
    run(world, 121 + 12);
    assert_near(crate_rows(world)->velocity_y, 980 * 0.2, 0.01);
    assert_near(at(world, "Other").y, 80, 0.5);
    run(world, 120);
    assert_near(at(world, "Crate").y, 80, 0.5);
    assert_int_equal(sw_world_fault_count(world), 0);
    fixture_free(world);
}

static void a_rule_replaces_the_friction_and_the_bounce_of_its_pair_alone(void **state)
{
    SwWorld *world = play(
        FLOOR("", "'bounciness': 0") "," BODY("Sled", "'x': -900, 'y': 80", BOX, "'velocity_x': 490") "," BODY(
            "Plain", "'y': 80", BOX,
            "'velocity_x': 490") "," BODY("Ball", "'x': 900", "'shape': 'circle'",
                                          FLOATS
                                          ", 'velocity_y': 500") "," RULE("'body_a': 'Sled', "
                                                                          "'body_b': 'floor', "
                                                                          "'friction': 0.1") "," RULE("'body_a': 'floor', 'body_b': 'Ball', 'bounciness': 0.6"));
    run(world, 30);
    assert_near(velocity_of(world, "Sled").x, 490 - 0.1 * 490, 1);
    assert_near(velocity_of(world, "Plain").x, 490 - 0.5 * 490, 1);
    assert_near(velocity_of(world, "Ball").y, -0.6 * 500, 1);
    fixture_free(world);
}

static void a_light_lift_that_does_not_give_carries_a_heavy_crate(void **state)
{
    SwWorld *world = play(BODY(
        "Lift", "'y': 30", "'width': 200, 'height': 20",
        FLOATS
        ", 'mass': 0.01, 'velocity_y': -50, 'velocity_x': 20") "," BODY("Crate", "'x': 60", BOX,
                                                                        "'mass': 1000") "," RULE("'"
                                                                                                 "b"
                                                                                                 "o"
                                                                                                 "d"
                                                                                                 "y"
                                                                                                 "_"
                                                                                                 "a"
                                                                                                 "'"
                                                                                                 ":"
                                                                                                 " "
                                                                                                 "'"
                                                                                                 "L"
                                                                                                 "i"
                                                                                                 "f"
                                                                                                 "t"
                                                                                                 "'"
                                                                                                 ","
                                                                                                 " "
                                                                                                 "'"
                                                                                                 "b"
                                                                                                 "o"
                                                                                                 "d"
                                                                                                 "y"
                                                                                                 "_"
                                                                                                 "b"
                                                                                                 "'"
                                                                                                 ":"
                                                                                                 " "
                                                                                                 "'"
                                                                                                 "C"
                                                                                                 "r"
                                                                                                 "a"
                                                                                                 "t"
                                                                                                 "e"
                                                                                                 "'"
                                                                                                 ","
                                                                                                 " "
                                                                                                 "'"
                                                                                                 "g"
                                                                                                 "i"
                                                                                                 "v"
                                                                                                 "e"
                                                                                                 "_"
                                                                                                 "a"
                                                                                                 "'"
                                                                                                 ":"
                                                                                                 " "
                                                                                                 "0"));
    run(world, 240);
    assert_near(at(world, "Lift").y, 30 - 50 * 4, 0.01);
    assert_near(fixture_object(world, "Lift")->props.rotation, 0, 0);
    assert_near(at(world, "Crate").y, -50 * 4, 0.5);
    assert_near(velocity_of(world, "Crate").x, 20, 0.01);
    assert_true(touch(world, "Crate", "Lift"));

    set(world, "Lift/Rigidbody", "velocity_x", number(0));
    set(world, "Lift/Rigidbody", "velocity_y", number(0));
    run(world, 120);
    assert_near(velocity_of(world, "Crate").y, 0, 0); /* Only sleep stops it altogether. */
    assert_true(touch(world, "Crate", "Lift"));
    sw_object_destroy(world, fixture_object(world, "Lift"));
    run(world, 30);
    assert_near(velocity_of(world, "Crate").y, 490, 0.01);
    assert_false(sw_world_has_pair_rules(world));
    fixture_free(world);
}

static void what_does_not_give_still_tells_the_strength_of_its_contact(void **state)
{
    double seen[3] = {0};
    watch_collisions(
        BODY("Lift", "'y': 40", BOX, FLOATS ", 'velocity_y': -10") "," WATCHED_CRATE(
            "'y': 0", "'mass': 30") "," RULE("'body_a': 'Crate', 'body_b': 'Lift', 'give_b': 0"),
        60, seen);
    assert_near(seen[0] - seen[1], 1, 0);
    assert_near(seen[2], 30 * 980 / 60.0, 0.1); /* Its weight for one step. */
}

static void a_rule_with_a_tilemap_covers_its_cells(void **state)
{
    SwFiles *files = fixture_files(
        "", "{'type': 'tilemap', 'id': 'map', 'x': -32, 'y': 100, 'tiles': ['a.png#wall'],"
            "'rows': ['1 1 1 1']}," BODY("Crate", "'y': 80", BOX,
                                         FALLS) "," RULE("'body_a': 'Crate', 'body_b': 'map'"));
    fixture_write_picture(files, "a.png", 16, 16, (SwColor){0});
    fixture_write(files, "a.png.json",
                  "{'frames': {'wall': {'rect': [0, 0, 16, 16], 'solid': true}}}");
    SwWorld *world = fixture_world(fixture_open(files), SW_MODE_PLAY);
    run(world, 120);
    assert_near(at(world, "Crate").y, 80, 0.5);
    set(world, "Rule", "ignore", flag(true));
    run(world, 30);
    assert_near(crate_rows(world)->velocity_y, 490, 0.01);
    assert_false(sw_move_with_solids(world, fixture_object(world, "Crate"), (SwVec2){0, -300}).hit);
    fixture_free(world);
}

static void a_give_of_two_acts_half_as_heavy(void **state)
{
    for (int is_turned = 0; is_turned < 2; is_turned++) {
        char *objects = sw_format(
            BODY("A", "'x': 0", "'shape': 'circle', 'bounciness': 1",
                 FLOATS ", 'velocity_x': 300") "," BODY("B", "'x': 100", "'shape': 'circle'",
                                                        FLOATS) "," RULE("%s"),
            is_turned ? "'body_a': 'B', 'body_b': 'A', 'give_a': 2"
                      : "'body_a': 'A', 'body_b': 'B', 'give_b': 2");
        SwWorld *world = play(objects);
        run(world, 30);
        /* An elastic hit of masses 2 and 1 leaves (2 - 1) / 3 and 2 * 2 / 3 of the speed. */
        assert_near(velocity_of(world, "A").x, 100, 0.01);
        assert_near(velocity_of(world, "B").x, 400, 0.01);
        fixture_free(world);
        free(objects);
    }
}

static void a_ring_of_bodies_that_do_not_give_stays_finite(void **state)
{
    SwWorld *world = play(
        GROUND
        "," BODY("A", "'x': 0", BOX, "'mass': 1e9") "," BODY("B", "'x': 9", BOX, "'mass': 1e-9") "," BODY(
            "C", "'y': 9", BOX ", 'belt_speed': 1e300",
            FALLS) "," RULE("'body_a': 'A', 'body_b': 'B', 'give_a': "
                            "0") "," RULE("'body_a': 'B', 'body_b': "
                                          "'C', "
                                          "'give_a': 1e-300, "
                                          "'friction': "
                                          "1e300") "," RULE("'body_a':"
                                                            " "
                                                            "'C', "
                                                            "'body_b':"
                                                            " "
                                                            "'A', "
                                                            "'give_b':"
                                                            " "
                                                            "1e300") "," RULE("'body_a': 'A', "
                                                                              "'body_b': 'A'"));
    run(world, 300);
    for (const char *name = "A\0B\0C\0"; *name; name += 2)
        assert_true(isfinite(sw_vec2_length(at(world, name))));
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ignoring_pair_neither_blocks_nor_touches_in_either_mode),
        cmocka_unit_test(a_character_follows_a_mirrored_belt_and_falls_through_what_it_ignores),
        cmocka_unit_test(a_graph_lets_a_sleeper_fall_through_one_floor_and_clears_the_rule),
        cmocka_unit_test(a_rule_replaces_the_friction_and_the_bounce_of_its_pair_alone),
        cmocka_unit_test(a_light_lift_that_does_not_give_carries_a_heavy_crate),
        cmocka_unit_test(what_does_not_give_still_tells_the_strength_of_its_contact),
        cmocka_unit_test(a_rule_with_a_tilemap_covers_its_cells),
        cmocka_unit_test(a_give_of_two_acts_half_as_heavy),
        cmocka_unit_test(a_ring_of_bodies_that_do_not_give_stays_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
