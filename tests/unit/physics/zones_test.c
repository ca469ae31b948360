/* Zones: gravity, damping and liquids. */
#include "tests/unit/physics/surfaces.h"

#define ZONE(name, keys)                                                                           \
    "{'name': '" name                                                                              \
    "', 'children': [" COLLIDER("'width': 4000, 'height': 4000") ", {'type': 'zone', " keys "}]}"

static void a_zone_makes_triggers_for_as_long_as_it_is_there(void **state)
{
    for (SwMode mode = SW_MODE_PLAY; mode <= SW_MODE_STILL; mode++) {
        SwProject *project = fixture_open(fixture_files(
            "", ZONE("Pond", "'id': 'zone'") ", {'name': 'Hero', 'type': 'collider', 'x': 2100}"));
        SwWorld *world = fixture_world(project, mode);
        sw_project_observe(project, follow, world);
        for (int turn = 0; turn < 5; turn++) {
            SwObject *hero = fixture_object(world, "Hero");
            bool is_zone = turn % 2 == 0;
            assert_int_equal(sw_collider_is_trigger(world, fixture_object(world, "Pond/Collider")),
                             is_zone);
            sw_object_place(world, hero, (SwVec2){2100, 0}, 0, SW_MOVED_BY_JUMP);
            assert_int_equal(sw_move_with_solids(world, hero, (SwVec2){-200, 0}).hit, !is_zone);
            if (!is_zone) {
                sw_project_undo(project);
                continue;
            }
            sw_edit_begin(project, "Edit");
            if (turn == 0)
                sw_edit_remove(project, fixture_item(project, "zone"));
            else
                sw_edit_set(project, fixture_item(project, "zone"), "enabled", sw_data_bool(false),
                            NULL);
            sw_edit_end(project);
        }
        fixture_free(world);
    }
}

static void each_field_comes_from_the_highest_zone_that_sets_it(void **state)
{
    SwWorld *world = play(ZONE("First", "'gravity_x': 60, 'gravity_y': 999") "," ZONE(
        "Second",
        "'gravity_x': -999, "
        "'angular_damping': "
        "3") "," ZONE("High",
                      "'gravity_y': -200, 'priority': 2") "," CRATE("'y': 0", BOX,
                                                                    "'gravity_scale': 0.5, 'spin': "
                                                                    "100, 'angular_damping': 50"));
    run(world, 60);
    assert_near(crate_rows(world)->velocity_x, 0.5 * 60, 0.01);
    assert_near(crate_rows(world)->velocity_y, 0.5 * -200, 0.01);
    assert_near(crate_rows(world)->spin, 100 / pow(1 + 3 / 60.0, 60), 0.01);

    set(world, "Second/Zone", "priority", number(1));
    set(world, "Second/Zone", "gravity_x", number(0));
    set(world, "Second/Zone", "linear_damping", number(4));
    run(world, 240);
    /* Drag balances the pull at gravity / damping. */
    assert_near(crate_rows(world)->velocity_x, 0, 0.01);
    assert_near(crate_rows(world)->velocity_y, 0.5 * -200 / 4, 0.01);
    fixture_free(world);
}

static void of_equal_zones_the_first_in_the_tree_has_the_say_after_any_move(void **state)
{
    SwWorld *world = play("{'name': 'Shelf'}," ZONE("Left", "'gravity_x': -60") "," ZONE(
        "Right", "'gravity_x': 60") "," CRATE("'y': 0", BOX, FALLS));
    SwObject *left = fixture_object(world, "Left"), *right = fixture_object(world, "Right");
    static const double pulls[] = {-60, 60, -60, 60};
    for (int i = 0; i < SW_COUNT(pulls); i++) {
        if (i == 1) sw_object_put_before(world, right, left);
        if (i == 2) sw_object_set_parent(world, left, fixture_object(world, "Shelf"), true, NULL);
        if (i == 3) sw_object_destroy(world, left);
        double before = crate_rows(world)->velocity_x;
        run(world, 6);
        assert_near(crate_rows(world)->velocity_x - before, pulls[i] * 0.1, 0.01);
    }
    fixture_free(world);
}

static void a_liquid_carries_as_much_as_a_body_displaces(void **state)
{
    /* The surface is at y = -2000. */
#define SEA ZONE("Sea", "'density': 2, 'linear_damping': 3, 'angular_damping': 3")
    SwWorld *world = play(SEA "," BODY(
        "Raft", "'y': -2030, 'rotation': 40", "'width': 200, 'height': 20, 'density': 0.5",
        "") "," BODY("Ball", "'x': 500, 'y': -1900", "'shape': 'circle', 'density': 1",
                     "") "," CRATE("'x': 900, 'y': -1990", "'density': 2.5", ""));
#undef SEA
    run(world, 600);
    assert_near(fixture_object(world, "Raft")->props.y, -2000 - 10 + 20 * 0.25, 0.1);
    assert_near(fixture_object(world, "Raft")->props.rotation, 0, 0.1);
    assert_near(fixture_object(world, "Ball")->props.y, -2000, 0.3);
    assert_near(crate_rows(world)->velocity_y, 980 * (1 - 2 / 2.5) / 3, 0.1);

    set(world, "Sea/Zone", "density", number(1)); /* Which wakes what sleeps in it. */
    run(world, 600);
    assert_near(fixture_object(world, "Raft")->props.y, -2000, 0.2);
    fixture_free(world);
}

static void a_body_has_its_own_gravity_again_once_it_leaves_a_zone(void **state)
{
    SwWorld *world =
        play(ZONE("Space", "'gravity_y': 0") "," CRATE("'x': 1725", BOX, "'velocity_x': 600"));
    run(world, 60);
    /* It began each of the first 30 steps with its left side before x = 2000. */
    assert_near(crate_rows(world)->velocity_y, 980 * 0.5, 0.01);
    fixture_free(world);
}

static void a_zone_lets_a_body_sleep_until_it_comes_changes_or_goes(void **state)
{
    SwWorld *world = play(GROUND ", {'type': 'collider', 'y': -16}," ZONE(
        "Shaft", "'gravity_y': -490") "," CRATE("'y': 80", BOX, FALLS));
    set(world, "Shaft", "enabled", flag(false));
    SwObject *rigidbody = fixture_object(world, "Crate/Rigidbody");
    static const double gravities[] = {-490, 245, -490, 980};
    for (int i = 0; i < SW_COUNT(gravities); i++) {
        run(world, 180);
        assert_true(sw_rigidbody_is_asleep(world, rigidbody));
        if (i == 0) set(world, "Shaft", "enabled", flag(true));
        if (i == 1 || i == 2) set(world, "Shaft/Zone", "gravity_y", number(gravities[i]));
        if (i == 3) sw_object_destroy(world, fixture_object(world, "Shaft"));
        run(world, 12);
        assert_near(crate_rows(world)->velocity_y, gravities[i] * 0.2, 0.01);
    }
    fixture_free(world);
}

static void add_zone(SwBuffer *scene, SwRng *rng, int x)
{
    int y = sw_rng_below(rng, 300), pull = sw_rng_below(rng, 2000) - 1000;
    int priority = sw_rng_below(rng, 3), kind = sw_rng_below(rng, 3);
    /* The area is its sibling or its parent. */
    sw_buffer_printf(scene,
                     "{%s 'x': %d, 'y': %d, 'children': [%s {'type': 'zone', 'priority': %d, "
                     "'gravity_%c': %d, 'density': %d}]},",
                     kind ? "" : "'type': 'collider', 'width': 150, 'height': 99,", x, y,
                     kind ? "{'type': 'collider', 'shape': 'circle', 'radius': 90}," : "", priority,
                     kind == 1 ? 'x' : 'y', pull, kind);
}

/* Among many zones the bodies look for them, and among few the zones look for bodies. */
static void empty_zones_far_away_change_nothing(void **state)
{
    static const char *const NAMES[] = {"Crate", "Deep", "Ghost", "Blob"};
    static const char BODIES[] =
        "{'name': 'Crate', 'children': [{'type': 'collider'}, {'type': 'rigidbody'}]},"
        "{'name': 'Deep', 'x': 400, 'children': [{'type': 'rigidbody'},"
        " {'x': -330, 'children': [{'type': 'collider'}]}]},"
        "{'name': 'Ghost', 'x': 140, 'children': [{'type': 'collider', 'trigger': true},"
        " {'type': 'rigidbody'}]},"
        "{'name': 'Blob', 'x': 210, 'children': [{'type': 'softbody', 'radius': 12}]}";
    Seeds seeds = seeds_up_to(4);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwVec2 ends[3][SW_COUNT(NAMES)];
        for (int twin = 0; twin < 3; twin++) {
            SwRng rng = sw_rng_from_seed(seed);
            SwBuffer scene = {0};
            for (int i = 0; i < (int[]){8, 30, 0}[twin]; i++)
                add_zone(&scene, &rng, i < 8 ? 30 * i : 9000 + 300 * i);
            sw_buffer_add_text(&scene, BODIES);
            SwWorld *world = play(scene.bytes);
            sw_buffer_free(&scene);
            run(world, 50);
            for (int i = 0; i < SW_COUNT(NAMES); i++)
                ends[twin][i] = sw_object_transform(world, fixture_object(world, NAMES[i]))->origin;
            fixture_free(world);
        }
        assert_memory_equal(ends[0], ends[1], sizeof ends[0]);
        for (int i = 0; i < SW_COUNT(NAMES); i++)
            assert_true(sw_vec2_length(sw_vec2_sub(ends[0][i], ends[2][i])) > 0);
    }
}

static void a_zone_without_a_collider_is_a_warning(void **state)
{
    SwProject *project = fixture_open(fixture_files(
        "", ZONE("Pond", "'priority': 1") ", {'type': 'collider'}, {'type': 'zone'},"
                                          "{'name': 'Bare', 'children': [{'type': 'zone'}]}"));
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    assert_int_equal(faults.count, 2);
    assert_int_equal(faults.fault_count, 0);
    assert_non_null(strstr(faults.entries[1].cause, "Bare/Zone: the zone does nothing"));
    sw_faults_free(&faults);
    sw_project_free(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zone_makes_triggers_for_as_long_as_it_is_there),
        cmocka_unit_test(each_field_comes_from_the_highest_zone_that_sets_it),
        cmocka_unit_test(of_equal_zones_the_first_in_the_tree_has_the_say_after_any_move),
        cmocka_unit_test(a_liquid_carries_as_much_as_a_body_displaces),
        cmocka_unit_test(a_body_has_its_own_gravity_again_once_it_leaves_a_zone),
        cmocka_unit_test(a_zone_lets_a_body_sleep_until_it_comes_changes_or_goes),
        cmocka_unit_test(empty_zones_far_away_change_nothing),
        cmocka_unit_test(a_zone_without_a_collider_is_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
