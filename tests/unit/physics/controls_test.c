/* The body nodes, and the rows that hold a body back, against values worked out by hand. */
#include "runtime/physics/controls.h"
#include "tests/unit/physics/scenes.h"

/* 2 kg, and 2 * (200^2 + 100^2) / 12 kg*px^2. */
#define SLAB "'width': 200, 'height': 100"
#define SLAB_INERTIA (1e5 / 12)
#define RADIAN (180 / SW_PI)

static SwError last_fault;
static double logged[8];
static int log_count;

static void note_fault(void *user, SwWorld *world, const SwError *fault) { last_fault = *fault; }

static void note_log(void *user, SwWorld *world, SwObjectId behavior, const SwData *value)
{
    logged[log_count++] = value->kind == SW_DATA_BOOL ? value->flag : value->number;
}

/* A slab at (300, 0), whose `event` leads to the node "a". */
static SwWorld *with_graph(SwMode mode, const char *settings, const char *rows, const char *event,
                           const char *nodes)
{
    char *objects = sw_format(
        "{'name': 'Crate', 'x': 300, 'children': [" COLLIDER(
            SLAB) ", {'type': 'rigidbody', %s}, {'type': 'behavior', 'graph': 'g.graph.json'}]}",
        rows);
    char *graph =
        sw_format("{'nodes': {'go': {'type': '%s', 'next': {'then': 'a'}}, %s}}", event, nodes);
    SwFiles *files = fixture_files(settings, objects);
    fixture_write(files, "g.graph.json", graph);
    fixture_write(files, "p.prefab.json",
                  "{'name': 'New', 'children': [" COLLIDER(
                      SLAB) ", {'type': 'rigidbody', 'start_asleep': true}]}");
    free(objects);
    free(graph);
    SwWorldDef def = {mode, .listener = {.log = note_log, .fault = note_fault}};
    SwFaults faults = {0};
    SwWorld *world = sw_world_new(&def, fixture_open(files), &faults);
    if (!world) sw_faults_print(&faults, stderr);
    sw_faults_free(&faults);
    assert_non_null(world);
    log_count = 0;
    return world;
}

static SwObject *crate_rigidbody(SwWorld *world)
{
    return fixture_object(world, "Crate/Rigidbody");
}
static bool crate_sleeps(SwWorld *world)
{
    return sw_rigidbody_is_asleep(world, crate_rigidbody(world));
}

/* An impulse J at an arm r gives J / m and r x J / I. A force does the same in each second. */
static void pushes_follow_newton_at_any_scale_and_substeps(void **state)
{
    static const struct {
        const char *node;
        SwVelocity gain;
    } cases[] = {
        {"'type': 'set_velocity', 'in': {'x': 30, 'y': -40}", {{30, -40}}},
        {"'type': 'set_spin', 'in': {'spin': 90}", {.spin = 90}},
        {"'type': 'apply_impulse', 'in': {'x': 300, 'y': -100}", {{150, -50}}},
        {"'type': 'apply_impulse_at', 'in': {'y': 100, 'point_x': 400}",
         {{0, 50}, 1e4 / SLAB_INERTIA * RADIAN}},
        {"'type': 'apply_angular_impulse', 'in': {'impulse': -1e4}",
         {.spin = -1e4 / SLAB_INERTIA * RADIAN}},
        {"'type': 'apply_force', 'in': {'x': 1200}", {{10, 0}}},
        {"'type': 'apply_force_at', 'in': {'x': 1200, 'point_y': -50}",
         {{10, 0}, 1e3 / SLAB_INERTIA * RADIAN}},
        {"'type': 'apply_torque', 'in': {'torque': 6e4}", {.spin = 1e3 / SLAB_INERTIA * RADIAN}},
    };
    for (int i = 0; i < 2 * SW_COUNT(cases); i++) {
        char *node = sw_format("'a': {%s}", cases[i / 2].node);
        SwWorld *world =
            with_graph(SW_MODE_PLAY, i % 2 ? "'substeps': 4, 'pixels_per_meter': 25" : "",
                       FLOATS ", 'mass': 2, 'start_asleep': true", "on_start", node);
        run(world, 3);
        assert_near(crate_rows(world)->velocity_x, cases[i / 2].gain.linear.x, 1e-3);
        assert_near(crate_rows(world)->velocity_y, cases[i / 2].gain.linear.y, 1e-3);
        assert_near(crate_rows(world)->spin, cases[i / 2].gain.spin, 1e-3);
        fixture_free(world);
        free(node);
    }
}

/* The force of step 1's On update acts in step 2, by when it has fallen for one step. */
static void a_steady_force_of_its_weight_holds_a_body_up(void **state)
{
    SwWorld *world = with_graph(SW_MODE_PLAY, "'substeps': 3", FALLS, "on_update",
                                "'m': {'type': 'mass_of'}, 'g': {'type': 'world_gravity'},"
                                "'up': {'type': 'expression', 'in': {'text': '-m * g', 'm': "
                                "{'from': 'm.mass'}, 'g': {'from': 'g.y'}}},"
                                "'a': {'type': 'apply_force', 'in': {'y': {'from': 'up.value'}}}");
    run(world, 60);
    assert_near(crate_rows(world)->velocity_y, 980 / 60.0, 0.01);
    fixture_free(world);
}

static void a_spawned_body_is_asleep_and_takes_a_kick_in_the_same_step(void **state)
{
    SwWorld *world = with_graph(
        SW_MODE_PLAY, "", FLOATS, "on_start",
        "'a': {'type': 'spawn', 'in': {'asset': 'p.prefab.json', 'y': 500}, 'next': {'then': 'b'}},"
        "'rests': {'type': 'is_asleep', 'in': {'object': {'from': 'a.object'}}},"
        "'v': {'type': 'velocity_of', 'in': {'object': {'from': 'a.object'}}},"
        "'b': {'type': 'log', 'in': {'value': {'from': 'rests.asleep'}}, 'next': {'then': 'c'}},"
        "'c': {'type': 'apply_impulse', 'in': {'object': {'from': 'a.object'}, 'x': 60, 'y': 80}, "
        "'next': {'then': 'd'}},"
        "'d': {'type': 'log', 'in': {'value': {'from': 'v.speed'}}, 'next': {'then': 'e'}},"
        "'e': {'type': 'log', 'in': {'value': {'from': 'rests.asleep'}}}");
    run(world, 1);
    assert_int_equal(log_count, 3);
    assert_true(logged[0] == 1 && logged[2] == 0);
    assert_near(logged[1], 100 / 2.0, 1e-9);
    assert_near(at(world, "New").x, 30 / 60.0, 1e-4);
    fixture_free(world);
}

static void setting_up_a_spawned_sleeper_does_not_wake_it(void **state)
{
    SwWorld *world = with_graph(
        SW_MODE_PLAY, "", FLOATS, "on_update",
        "'a': {'type': 'branch', 'in': {'condition': {'expr': 'time == 0'}}, 'next': {'true': "
        "'b'}},"
        "'b': {'type': 'spawn', 'in': {'asset': 'p.prefab.json'}, 'next': {'then': 'c'}},"
        "'c': {'type': 'set_position', 'in': {'object': {'from': 'b.object'}, 'y': 500}}");
    run(world, 1);
    set(world, "New/Rigidbody", "lock_x", (SwValue){.flag = true});
    set(world, "New/Collider", "width", (SwValue){.number = 50});
    run(world, 30);
    assert_near(at(world, "New").y, 500, 0);
    fixture_free(world);
}

static void a_body_sleeps_in_the_air_until_it_is_woken(void **state)
{
    SwWorld *world = with_graph(SW_MODE_PLAY, "", "'velocity_x': 50", "on_start",
                                "'a': {'type': 'put_to_sleep', 'next': {'then': 'b'}},"
                                "'b': {'type': 'wait', 'in': {'seconds': 0.5}, 'next': {'then': "
                                "'c'}}, 'c': {'type': 'wake_up'}");
    run(world, 30);
    assert_true(crate_sleeps(world));
    assert_near(at(world, "Crate").y, 0, 0);
    run(world, 2);
    assert_false(crate_sleeps(world));
    assert_near(crate_rows(world)->velocity_y, 980 / 60.0, 1e-3);
    assert_near(at(world, "Crate").x, 300, 0);
    fixture_free(world);
}

static void a_body_that_starts_asleep_wakes_when_it_is_hit_or_loses_its_ground(void **state)
{
    SwWorld *world =
        play(CRATE("'x': 0", BOX, "'start_asleep': true") ", {'x': -100, 'children': [" COLLIDER(
            BOX) ", {'type': 'rigidbody', 'velocity_x': 120, " FLOATS "}]}");
    run(world, 28);
    assert_near(at(world, "Crate").y, 0, 0);
    run(world, 30);
    assert_true(at(world, "Crate").y > 20);
    fixture_free(world);

    const char *motions[] = {"'motion': 'static'", "'motion': 'kinematic'", "'start_asleep': true"};
    for (int i = 0; i < SW_COUNT(motions); i++) {
        char *objects = sw_format(
            CRATE("'x': 0", BOX,
                  "'start_asleep': true") ", {'name': 'Base', 'y': 40, 'children': "
                                          "[" COLLIDER(BOX) ", {'type': 'rigidbody', %s}]}",
            motions[i]);
        world = play(objects);
        run(world, 5);
        assert_true(crate_sleeps(world));
        sw_object_destroy(world, fixture_object(world, "Base"));
        run(world, 1);
        assert_near(crate_rows(world)->velocity_y, 980 / 60.0, 1e-3);
        fixture_free(world);
        free(objects);
    }
}

static void a_new_gravity_wakes_bodies_and_is_part_of_the_state(void **state)
{
    for (SwMode mode = SW_MODE_PLAY; mode <= SW_MODE_EDITOR; mode++) {
        SwWorld *world =
            with_graph(mode, "", "'gravity_scale': 0.5, 'start_asleep': true", "on_update",
                       "'a': {'type': 'set_world_gravity', 'in': {'x': -120}}");
        run(world, 61);
        assert_near(sw_world_gravity(world).x, -120, 0);
        assert_near(crate_rows(world)->velocity_x, mode == SW_MODE_PLAY ? -60 : 0, 1e-3);
        uint64_t hash = sw_world_hash(world);
        sw_world_set_gravity(world, (SwVec2){-120, 1});
        assert_true(sw_world_hash(world) != hash);
        fixture_free(world);
    }
}

static void a_number_that_is_not_finite_is_a_fault_and_changes_nothing(void **state)
{
    const char *nodes[] = {
        "'type': 'set_velocity', 'in': {'y'", "'type': 'set_spin', 'in': {'spin'",
        "'type': 'apply_force_at', 'in': {'x': 5, 'point_y'", "'type': 'apply_impulse', 'in': {'x'",
        "'type': 'set_world_gravity', 'in': {'x'"};
    for (int i = 0; i < SW_COUNT(nodes); i++) {
        char *node = sw_format("'a': {%s: {'expr': '1e308 * (time + 10)'}}}", nodes[i]);
        SwWorld *world = with_graph(SW_MODE_PLAY, "", FALLS, "on_start", node);
        run(world, 2);
        assert_int_equal(sw_world_fault_count(world), 1);
        assert_string_equal(last_fault.subject, "a");
        assert_non_null(strstr(last_fault.cause, "not finite"));
        assert_near(at(world, "Crate").x, 300, 0);
        fixture_free(world);
        free(node);
    }
}

/* Mirrored, doubled and turned a quarter, (10, 0) of the owner lies 20 px above it. The 80 px
 * square has 0.64 kg, and 0.64 * (80^2 / 6 + 20^2) kg*px^2 about that point. */
static void a_body_turns_about_the_center_that_it_is_given(void **state)
{
    SwWorld *world = play(CRATE("'rotation': 90, 'scale_x': -2, 'scale_y': 2", BOX,
                                FLOATS ", 'center_x': 10, 'spin': 180"));
    SwWeight weight = sw_rigidbody_weight(world, crate_rigidbody(world));
    assert_near(weight.mass, 0.64, 1e-9);
    assert_near(weight.inertia, 0.64 * (6400 / 6.0 + 400), 1e-6);
    assert_near(weight.center.y, -20, 1e-9);
    run(world, 60);
    assert_near(at(world, "Crate").x, 0, 0.01);
    assert_near(at(world, "Crate").y, -40, 0.01);

    set(world, "Crate/Rigidbody", "inertia", (SwValue){.number = 500});
    sw_rigidbody_apply_force(world, crate_rigidbody(world), (SwPush){.angular = 500 * 60});
    run(world, 1);
    assert_near(crate_rows(world)->spin, 180 + RADIAN, 0.01);
    set(world, "Crate/Collider", "density", (SwValue){.number = 3});
    assert_near(sw_rigidbody_weight(world, crate_rigidbody(world)).mass, 3 * 0.64, 1e-9);
    fixture_free(world);
}

/* On a slope of 30 degrees, a ball of 20 px rests 20 / cos 30 above it. */
static void a_locked_body_rests_on_a_slope_and_goes_where_it_is_put(void **state)
{
    SwWorld *world =
        play(COLLIDER("'y': 200, 'rotation': 30, 'width': 2000, 'height': 100") "," CRATE(
            "'x': 0", "'shape': 'circle', 'radius': 20", "'lock_x': true, 'velocity_x': 99"));
    run(world, 120);
    assert_near(at(world, "Crate").x, 0, 1e-3);
    assert_near(at(world, "Crate").y, 200 - (50 + 20) / cos(SW_PI / 6), 0.6);
    assert_true(crate_sleeps(world));
    set(world, "Crate", "x", (SwValue){.number = 100});
    run(world, 120);
    assert_near(at(world, "Crate").x, 100, 1e-3);
    set(world, "Crate/Rigidbody", "lock_x", (SwValue){.flag = false});
    run(world, 30);
    assert_true(at(world, "Crate").x > 120);
    fixture_free(world);
}

static void a_body_locked_both_ways_only_turns(void **state)
{
    SwWorld *world = play(CRATE(
        "'x': 0", BOX, "'lock_x': true, 'lock_y': true") ", {'name': 'Ball', 'x': 15, "
                                                         "'y': -80, 'children': "
                                                         "[" COLLIDER("'shape': 'circle', "
                                                                      "'radius': 4") ", {'type': "
                                                                                     "'rigidbody'"
                                                                                     ", 'mass': "
                                                                                     "50}]}");
    for (int step = 0; step < 60; step++) {
        run(world, 1);
        assert_near(sw_vec2_length(at(world, "Crate")), 0, 1e-3);
    }
    assert_true(fixture_object(world, "Crate")->props.rotation > 20);
    fixture_free(world);
}

/* 300 px/s is 5 px in a step, and 60 degrees a second is 1. */
static void no_step_passes_the_caps(void **state)
{
    SwWorld *world = play(
        CRATE("'x': 0", BOX, "'max_speed': 300, 'max_spin': 60, 'velocity_x': 9000, 'spin': 500"));
    for (int step = 1; step <= 120; step++) {
        SwVec2 before = at(world, "Crate");
        sw_rigidbody_apply_force(world, crate_rigidbody(world), (SwPush){{0, 1e4}, 1e6});
        run(world, 1);
        assert_near(sw_vec2_length(sw_vec2_sub(at(world, "Crate"), before)), 5, 1e-3);
        assert_near(fixture_object(world, "Crate")->props.rotation, step, 0.01);
    }
    assert_near(crate_rows(world)->velocity_y, 300, 0.01);
    assert_near(crate_rows(world)->spin, 60, 1e-3);
    fixture_free(world);
}

static void kinematic_keeps_the_velocity_and_static_loses_it(void **state)
{
    SwWorld *world = play(CRATE("'x': 0", BOX, FALLS));
    run(world, 30);
    set(world, "Crate/Rigidbody", "motion", (SwValue){.index = SW_MOTION_KINEMATIC});
    double y = at(world, "Crate").y;
    run(world, 60);
    assert_near(at(world, "Crate").y, y + 490, 0.05);
    set(world, "Crate/Rigidbody", "motion", (SwValue){.index = SW_MOTION_STATIC});
    run(world, 5);
    set(world, "Crate/Rigidbody", "motion", (SwValue){.index = SW_MOTION_DYNAMIC});
    run(world, 1);
    assert_near(crate_rows(world)->velocity_y, 980 / 60.0, 1e-3);
    fixture_free(world);
}

static void a_kinematic_body_goes_exactly_at_any_speed_and_place(void **state)
{
    static const double speeds[] = {0.5, 600, 30000};
    for (int i = 0; i < SW_COUNT(speeds); i++) {
        SwWorld *world = play(CRATE("'x': 100000", BOX, "'motion': 'kinematic', 'spin': 90"));
        set(world, "Crate/Rigidbody", "velocity_x", (SwValue){.number = speeds[i]});
        run(world, 600);
        assert_near(at(world, "Crate").x, 100000 + speeds[i] * 10, 1e-6);
        assert_near(fixture_object(world, "Crate")->props.rotation, 900, 1e-6);
        fixture_free(world);
    }
}

static void what_sleeps_on_a_body_falls_with_it_once_that_is_dynamic(void **state)
{
    SwWorld *world =
        play(CRATE("'x': 0", BOX, FALLS) ", {'name': 'Base', 'y': 40, 'children': [" COLLIDER(
            BOX) ", {'type': 'rigidbody', 'motion': 'static'}]}");
    run(world, 60);
    assert_true(crate_sleeps(world));
    set(world, "Base/Rigidbody", "motion", (SwValue){.index = SW_MOTION_DYNAMIC});
    run(world, 1);
    assert_near(crate_rows(world)->velocity_y, 980 / 60.0, 0.01);
    fixture_free(world);
}

/* The engine moves a body by at most 2 m in a substep. */
static void substeps_raise_the_top_speed(void **state)
{
    const char *settings[] = {"", "'substeps': 2"};
    const double speeds[] = {12000, 20000};
    for (int i = 0; i < SW_COUNT(speeds); i++) {
        SwWorld *world = with_graph(SW_MODE_PLAY, settings[i], FLOATS, "on_start",
                                    "'a': {'type': 'set_velocity', 'in': {'x': 20000}}");
        run(world, 6);
        assert_near(at(world, "Crate").x, 300 + speeds[i] / 10, 0.01);
        fixture_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pushes_follow_newton_at_any_scale_and_substeps),
        cmocka_unit_test(a_steady_force_of_its_weight_holds_a_body_up),
        cmocka_unit_test(a_spawned_body_is_asleep_and_takes_a_kick_in_the_same_step),
        cmocka_unit_test(setting_up_a_spawned_sleeper_does_not_wake_it),
        cmocka_unit_test(a_body_sleeps_in_the_air_until_it_is_woken),
        cmocka_unit_test(a_body_that_starts_asleep_wakes_when_it_is_hit_or_loses_its_ground),
        cmocka_unit_test(a_new_gravity_wakes_bodies_and_is_part_of_the_state),
        cmocka_unit_test(a_number_that_is_not_finite_is_a_fault_and_changes_nothing),
        cmocka_unit_test(a_body_turns_about_the_center_that_it_is_given),
        cmocka_unit_test(a_locked_body_rests_on_a_slope_and_goes_where_it_is_put),
        cmocka_unit_test(a_body_locked_both_ways_only_turns),
        cmocka_unit_test(no_step_passes_the_caps),
        cmocka_unit_test(kinematic_keeps_the_velocity_and_static_loses_it),
        cmocka_unit_test(a_kinematic_body_goes_exactly_at_any_speed_and_place),
        cmocka_unit_test(what_sleeps_on_a_body_falls_with_it_once_that_is_dynamic),
        cmocka_unit_test(substeps_raise_the_top_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
