/* Joints, against values worked out by hand. Gravity is 980 px/s^2 and a step 1/60 s. */
#include "runtime/physics/controls.h"
#include "runtime/physics/joints.h"
#include "runtime/world/spawn.h"
#include "tests/unit/physics/scenes.h"

/* 1 kg, with an inertia of (100^2 + 100^2) / 12 = 1667 kg*px^2. */
#define SQUARE COLLIDER("'width': 100, 'height': 100")
#define BODY(name, keys, parts)                                                                    \
    "{'id': '" name "', 'name': '" name "', " keys ", 'children': [" parts "]},"
#define RIGID(keys) ", {'type': 'rigidbody', " keys "}"
#define BLOCK(keys, rigidbody) BODY("Crate", keys, SQUARE RIGID(rigidbody))
#define JOINT(keys) "{'type': 'joint', " keys "},"
#define TO_CRATE(keys) JOINT("'body_b': 'Crate', " keys)
#define ORIGIN "'x': 0"

static SwJointState state_of(SwWorld *world, const char *path)
{
    return sw_joint_state(world, fixture_object(world, path));
}

static SwJointState joint(SwWorld *world) { return state_of(world, "Joint"); }
static SwObject *crate(SwWorld *world) { return fixture_object(world, "Crate"); }

static void set_number(SwWorld *world, const char *path, const char *key, double number)
{
    set(world, path, key, (SwValue){.number = number});
}

static void set_flag(SwWorld *world, const char *path, const char *key, bool flag)
{
    set(world, path, key, (SwValue){.flag = flag});
}

static SwWorld *play_for(int steps, const char *objects)
{
    SwWorld *world = play(objects);
    run(world, steps);
    return world;
}

#define assert_at(world, path, want_x, want_y, within)                                             \
    do {                                                                                           \
        assert_near(at(world, path).x, want_x, within);                                            \
        assert_near(at(world, path).y, want_y, within);                                            \
    } while (0)

/* Seconds from the first to the second time that the angle or travel falls through 0. */
static double period_of(SwWorld *world, bool is_angle)
{
    double falls[2], before = 0;
    for (int step = 0, count = 0; count < 2; step++) {
        assert_true(step < 1000);
        sw_world_step(world);
        double now = is_angle ? joint(world).angle : joint(world).travel;
        if (before > 0 && now <= 0) falls[count++] = step + before / (before - now);
        before = now;
    }
    return (falls[1] - falls[0]) / 60;
}

static void a_joint_finds_its_bodies_in_every_mode(void **state)
{
    const char *objects =
        BODY("Crate", ORIGIN,
             "{'id': 'shape', 'type': 'collider'}" RIGID(FALLS) ", " BODY(
                 "Arm", "'x': 5", JOINT("'name': 'Deep', 'body_b': 'wall'") SQUARE))
            BODY("Wall", "'x': 500", "{'id': 'wall', 'type': 'collider'}")
                BODY("Mark", "'x': 9", "") JOINT("'body_a': 'Arm', 'body_b': 'Mark'")
                    JOINT("'name': 'Lost', 'body_a': 'shape', 'body_b': 'nothing'")
                        JOINT("'name': 'Self', 'body_a': 'shape', 'body_b': 'Arm'");
    for (SwMode mode = SW_MODE_PLAY; mode <= SW_MODE_STILL; mode++) {
        SwWorld *world = fixture_world(fixture_open(fixture_files("", objects)), mode);
        SwHeldBodies held = sw_held_bodies(world, fixture_object(world, "Crate/Arm/Deep"));
        assert_ptr_equal(held.a, crate(world));
        assert_ptr_equal(held.b, fixture_object(world, "Wall"));
        held = sw_held_bodies(world, fixture_object(world, "Joint"));
        assert_ptr_equal(held.a, crate(world));
        assert_ptr_equal(held.b, fixture_object(world, "Mark"));
        assert_true(state_of(world, "Crate/Arm/Deep").is_active);
        assert_near(state_of(world, "Crate/Arm/Deep").anchor_b.x, 5, 1e-9);
        assert_false(state_of(world, "Lost").is_active);
        assert_false(state_of(world, "Self").is_active);
        fixture_free(world);
    }
}

/* T = 2 pi sqrt(I / (m g d)), with I = 1667 + 200^2 about the pin. */
static void a_hinge_swings_as_a_pendulum(void **state)
{
    SwWorld *world = play(BLOCK("'y': 200", "'velocity_x': -30") TO_CRATE(ORIGIN));
    assert_near(period_of(world, true), 2 * SW_PI * sqrt(41667 / (980 * 200.0)), 0.01);
    assert_near(joint(world).force.y, -980, 10);
    fixture_free(world);
}

static void a_door_reads_its_own_turn_wherever_its_hinge_is(void **state)
{
#define OPENS                                                                                      \
    "'limit': true, 'lower': 60, 'upper': 0, 'motor': true, 'motor_speed': 90, 'motor_strength': " \
    "1e9"
    const char *scenes[] = {
        BLOCK("'x': 50", FLOATS) TO_CRATE(OPENS),
        BODY("Crate", "'x': 50", JOINT("'x': -50, " OPENS) SQUARE RIGID(FLOATS))};
    const char *paths[] = {"Joint", "Crate/Joint"};
    for (int i = 0; i < SW_COUNT(scenes); i++) {
        SwWorld *world = play_for(20, scenes[i]);
        assert_near(crate(world)->props.rotation, 30, 0.1);
        assert_near(state_of(world, paths[i]).angle, 30, 0.1);
        assert_near(state_of(world, paths[i]).spin, 90, 0.1);
        run(world, 300);
        assert_at(world, "Crate", 25, 25 * sqrt(3), 0.1);
        /* However long it has stood at the limit, it comes away at once. */
        set_number(world, paths[i], "motor_speed", -60);
        run(world, 10);
        assert_near(state_of(world, paths[i]).angle, 50, 0.1);
        fixture_free(world);
    }
}

/* 1667 kg*px^2/s^2 on 1667 kg*px^2 is 1 rad/s^2. */
static void a_motor_has_only_its_strength(void **state)
{
    SwWorld *world =
        play_for(60, BLOCK(ORIGIN, FALLS)
                         TO_CRATE("'motor': true, 'motor_speed': 720, 'motor_strength': 1666.7"));
    assert_near(joint(world).spin, 180 / SW_PI, 0.1);
    assert_near(joint(world).torque, 1666.7, 1);
    fixture_free(world);
}

static void a_slow_motor_does_not_fall_asleep(void **state)
{
    SwWorld *world = play_for(120, BLOCK(ORIGIN, FALLS) TO_CRATE(
                                       "'motor': true, 'motor_speed': 1, 'motor_strength': 1e6"));
    assert_near(joint(world).angle, 2, 0.01);
    fixture_free(world);
}

/* A light pin alone would not show it: the bob turns 300 times more readily about its middle. */
#define BOB(rigidbody)                                                                             \
    BODY("Crate", "'x': 100",                                                                      \
         COLLIDER("'shape': 'circle', 'radius': 8") RIGID("'mass': 1, " rigidbody))

static void a_limit_holds_a_small_bob_on_a_long_arm(void **state)
{
    SwWorld *world = play_for(90, BOB(FALLS) TO_CRATE("'limit': true, 'upper': 30"));
    assert_near(joint(world).angle, 30, 0.1);
    assert_near(joint(world).torque, -980 * 100 * sqrt(0.75), 200);
    fixture_free(world);
}

static void springs_swing_at_their_hertz(void **state)
{
#define SPRING "'spring_hertz': 1, 'damping_ratio': 0"
    const char *scenes[] = {
        BOB(FLOATS ", 'velocity_y': 50") TO_CRATE(SPRING),
        BOB(FLOATS ", 'velocity_y': 50") TO_CRATE("'kind': 'weld', " SPRING),
        BOB(FLOATS ", 'velocity_x': 50") TO_CRATE("'kind': 'slider', " SPRING),
        BOB(FLOATS ", 'velocity_x': 50") TO_CRATE("'kind': 'wheel', 'x': 100, " SPRING),
    };
    for (int i = 0; i < SW_COUNT(scenes); i++) {
        SwWorld *world = play(scenes[i]);
        assert_near(period_of(world, i < 2), 1, 0.01);
        /* Undamped, it keeps a swing of v / omega = 8 px, or 4.6 degrees. */
        run(world, 45);
        assert_near(i < 2 ? joint(world).angle * SW_PI / 1.8 : joint(world).travel, 7.6, 0.5);
        fixture_free(world);
    }
}

/* It sags by g / omega^2, and then bears the weight. */
static void a_spring_of_any_hertz_settles_under_its_load(void **state)
{
    const char *kinds[] = {"distance", "slider", "wheel"};
    const double hertz[] = {1, 5, 1e30};
    for (int i = 0; i < 9; i++) {
        char *objects = sw_format(BLOCK("'y': 100", FALLS)
                                      TO_CRATE("'kind': '%s', 'rotation': 90, 'y': %d, 'end_x': "
                                               "100, 'damping_ratio': 1, 'spring_hertz': %g"),
                                  kinds[i / 3], i < 3 ? 0 : 100, hertz[i % 3]);
        SwWorld *world = play_for(240, objects);
        assert_at(world, "Crate", 0, 100 + 980 / pow(2 * SW_PI * hertz[i % 3], 2), 0.1);
        assert_near(joint(world).force.y, -980, 2);
        fixture_free(world);
        free(objects);
    }
}

static void a_rod_keeps_its_length_and_a_rope_its_limit(void **state)
{
    SwWorld *world =
        play_for(45, BLOCK("'x': 100", FALLS) TO_CRATE("'kind': 'distance', 'end_x': 100"));
    assert_near(sw_vec2_length(at(world, "Crate")), 100, 0.5);
    fixture_free(world);
    world = play_for(12, BLOCK("'y': 50", FALLS) TO_CRATE(
                             "'kind': 'distance', 'end_y': 50, 'limit': true, 'upper': 150"));
    assert_near(joint(world).travel, 50 + 980 * (12 * 13 / 2.0) / 3600, 0.01);
    assert_near(joint(world).force.y, 0, 0);
    run(world, 100);
    assert_near(joint(world).travel, 150, 0.1);
    fixture_free(world);
}

static void a_winch_lifts_what_its_strength_can(void **state)
{
    SwWorld *world = play_for(60, BLOCK("'y': 200", FALLS)
                                      TO_CRATE("'kind': 'distance', 'end_y': 200, 'motor': true, "
                                               "'motor_speed': -50, 'motor_strength': 1e5"));
    assert_near(joint(world).travel, 150, 0.1);
    assert_near(joint(world).speed, -50, 0.01);
    assert_near(joint(world).force.y, -980, 1);
    /* 200 short of the weight: 200 px/s^2 downward. */
    set_number(world, "Joint", "motor_strength", 780);
    run(world, 60);
    assert_near(joint(world).speed, 150, 0.1);
    fixture_free(world);
}

/* g sin 30 = 490 px/s^2 down the slope. */
static void a_slider_runs_along_its_axis_to_its_limit(void **state)
{
    SwWorld *world =
        play_for(15, BLOCK(ORIGIN, "'spin': 90")
                         TO_CRATE("'kind': 'slider', 'rotation': 30, 'limit': true, 'upper': 100"));
    assert_near(joint(world).speed, 490 / 4.0, 0.1);
    run(world, 100);
    assert_at(world, "Crate", 50 * sqrt(3), 50, 0.1);
    assert_near(crate(world)->props.rotation, 0, 0.01);
    fixture_free(world);
}

static void a_wheel_without_a_spring_is_a_stiff_axle(void **state)
{
    SwWorld *world = play_for(150, BLOCK(ORIGIN, FALLS)
                                       TO_CRATE("'kind': 'wheel', 'rotation': 90, 'motor': true, "
                                                "'motor_speed': 360, 'motor_strength': 1e7"));
    assert_at(world, "Crate", 0, 0, 0.1);
    assert_near(joint(world).angle, 900, 0.1);
    fixture_free(world);
}

/* The weld bears 980 kg*px/s^2, on an arm of 100 px. */
static void a_joint_breaks_past_either_strength_and_is_made_anew(void **state)
{
    const char *keys[] = {"break_force", "break_torque"};
    for (int i = 0; i < 2; i++) {
        double load = i ? 98000 : 980;
        SwWorld *world = play(BLOCK("'x': 100", FALLS) TO_CRATE("'kind': 'weld'"));
        set_number(world, "Joint", keys[i], load * 1.02);
        run(world, 90);
        assert_at(world, "Crate", 100, 0, 0.1);
        set_number(world, "Joint", keys[i], load * 0.98);
        run(world, 30);
        assert_true(joint(world).is_broken);
        assert_false(fixture_object(world, "Joint")->props.enabled);
        assert_near(joint(world).force.y, -980, 1);
        double fallen = at(world, "Crate").y;
        assert_near(fallen, 980 * (29 * 30 / 2.0) / 3600, 0.1);

        set_number(world, "Joint", keys[i], 0);
        set_flag(world, "Joint", "enabled", true);
        run(world, 30);
        assert_false(joint(world).is_broken);
        assert_at(world, "Crate", 100, fallen, 0.5);
        fixture_free(world);
    }
}

static void a_blow_in_any_substep_breaks_it(void **state)
{
    SwFiles *files = fixture_files("'substeps': 4", BLOCK(ORIGIN, FLOATS ", 'velocity_x': 100")
                                                        TO_CRATE("'break_force': 5000"));
    SwWorld *world = fixture_world(fixture_open(files), SW_MODE_PLAY);
    run(world, 1);
    assert_true(joint(world).is_broken);
    assert_near(joint(world).force.x, -100 * 240, 1);
    fixture_free(world);
}

#define TILES                                                                                      \
    "{'id': 'Floor', 'type': 'tilemap', 'x': -100, 'y': 100, 'cell_width': 200, 'cell_height': "   \
    "200, 'tiles': ['t.png#wall'], 'rows': ['1']},"

static void joined_bodies_collide_only_if_asked(void **state)
{
    const char *floors[] = {
        BODY("Floor", "'y': 150", SQUARE "," SQUARE),
        BODY("Floor", "'y': 150", SQUARE RIGID("'motion': 'static'")),
        TILES,
    };
    for (int i = 0; i < SW_COUNT(floors); i++) {
        char *objects = sw_format(
            BLOCK(ORIGIN, FALLS) "%s" TO_CRATE(
                "'body_a': 'Floor', 'kind': 'slider', 'rotation': 90, 'limit': true, 'upper': 90, "
                "'collide_connected': true"),
            floors[i]);
        SwFiles *files = fixture_files("", objects);
        fixture_write_picture(files, "t.png", 200, 200, (SwColor){0});
        fixture_write(files, "t.png.json",
                      "{'frames': {'wall': {'rect': [0, 0, 200, 200], 'solid': true}}}");
        SwWorld *world = fixture_world(fixture_open(files), SW_MODE_PLAY);
        run(world, 120);
        assert_near(at(world, "Crate").y, 50, 0.6);
        set_flag(world, "Joint", "collide_connected", false);
        run(world, 60);
        assert_near(at(world, "Crate").y, 90, 0.1);
        set_flag(world, "Joint", "enabled", false);
        run(world, 60);
        assert_near(at(world, "Crate").y, 50, 0.6);
        fixture_free(world);
        free(objects);
    }
}

/* 20 planks of 0.04 kg between two posts, with a 0.16 kg crate on them. Made taut, it has to give
 * a little at each link to bear anything. */
static void a_bridge_of_twenty_links_bears_a_load(void **state)
{
    SwBuffer json = {0};
    for (int i = 0; i < 20; i++) {
        sw_buffer_printf(&json,
                         BODY("p%d", "'x': %d",
                              COLLIDER("'width': 40, 'height': 10") RIGID("'linear_damping': 2")),
                         i, i, 20 + 40 * i);
        sw_buffer_printf(&json, "{'type': 'joint', 'name': 'j%d', 'body_b': 'p%d', 'x': %d", i, i,
                         40 * i);
        if (i) sw_buffer_printf(&json, ", 'body_a': 'p%d'", i - 1);
        sw_buffer_add_text(&json, "},");
    }
    sw_buffer_add_text(&json,
                       JOINT("'body_b': 'p19', 'x': 800") CRATE("'x': 400, 'y': -30", BOX, FALLS));
    SwWorld *world = play_for(360, json.bytes);
    assert_true(at(world, "Crate").y < 60);
    assert_near(joint(world).force.y + state_of(world, "j0").force.y, -980 * 0.96, 50);
    for (SwObject *each = NULL; (each = sw_object_next(world, each, NULL));) {
        if (each->props.kind != SW_JOINT) continue;
        SwJointState link = sw_joint_state(world, each);
        assert_near(sw_vec2_length(sw_vec2_sub(link.anchor_a, link.anchor_b)), 0, 2);
    }
    fixture_free(world);
    sw_buffer_free(&json);
}

/* Left alone, the arm falls clockwise to its limit at 30 degrees. */
#define ARM BLOCK("'x': 100", "'angular_damping': 1") TO_CRATE("'limit': true, 'upper': 30")

static void a_prefab_works_placed_spawned_mirrored_and_scaled(void **state)
{
    SwFiles *files = fixture_files(
        "", "{'name': 'Big', 'asset': 'arm.prefab.json', 'y': 900, 'scale_x': -2, 'scale_y': 2}");
    fixture_write(files, "arm.prefab.json", "{'name': 'Arm', 'children': [" ARM "]}");
    SwWorld *world = fixture_world(fixture_open(files), SW_MODE_PLAY);
    run(world, 5);
    assert_non_null(
        sw_world_spawn(world, &(SwSpawn){"arm.prefab.json", .position = {500, 0}}, NULL));
    run(world, 120);
    double across = 50 * sqrt(3);
    assert_at(world, "Big/Crate", -2 * across, 1000, 0.3);
    assert_near(state_of(world, "Big/Joint").angle, 30, 0.1);
    assert_at(world, "Arm/Crate", 500 + across, 50, 0.3);

    /* Its end on the world goes along when the whole is set elsewhere, or turns round. */
    set_number(world, "Arm", "x", 2000);
    set_number(world, "Arm", "scale_x", -1);
    for (int i = 0; i < 30; i++) {
        run(world, 1);
        assert_at(world, "Arm/Crate", 2000 - across, 50, 0.3);
    }
    assert_near(state_of(world, "Arm/Joint").angle, 30, 0.1);
    fixture_free(world);
}

static void lengths_grow_with_the_joint(void **state)
{
    SwWorld *world = play_for(
        120, BODY("Big", "'scale_x': 2, 'scale_y': 2",
                  BLOCK("'y': 50", FALLS)
                      TO_CRATE("'kind': 'distance', 'end_y': 50, 'limit': true, 'upper': 150")));
    assert_at(world, "Big/Crate", 0, 300, 0.1);
    assert_near(state_of(world, "Big/Joint").travel, 150, 0.1);
    fixture_free(world);
}

static void changes_while_running_keep_the_rest_pose(void **state)
{
    SwWorld *world = play_for(120, ARM);
    set_number(world, "Joint", "upper", 45);
    run(world, 60);
    assert_near(crate(world)->props.rotation, 45, 0.1);

    set_number(world, "Crate/Collider", "width", 20);
    set(world, "Crate/Rigidbody", "motion", (SwValue){.index = SW_MOTION_STATIC});
    run(world, 2);
    set_flag(world, "Crate/Rigidbody", "enabled", false);
    run(world, 2);
    set_flag(world, "Crate/Rigidbody", "enabled", true);
    set(world, "Crate/Rigidbody", "motion", (SwValue){.index = SW_MOTION_DYNAMIC});
    set_flag(world, "Crate", "enabled", false);
    run(world, 2);
    set_flag(world, "Crate", "enabled", true);
    run(world, 30);
    assert_near(joint(world).angle, 45, 0.1);

    set(world, "Joint", "kind", (SwValue){.index = SW_JOINT_WELD});
    run(world, 120);
    assert_at(world, "Crate", 100, 0, 0.5);
    /* Moved, it holds as if it had been made there. */
    set(world, "Joint", "kind", (SwValue){.index = SW_JOINT_HINGE});
    set_number(world, "Joint", "x", 50);
    run(world, 120);
    assert_at(world, "Crate", 50 + 50 * sqrt(0.5), 50 * sqrt(0.5), 0.2);
    fixture_free(world);
}

static void a_jump_loses_no_whole_turns(void **state)
{
    SwWorld *world =
        play_for(150, BLOCK(ORIGIN, FLOATS) TO_CRATE("'limit': true, 'upper': 800, 'motor': true, "
                                                     "'motor_speed': 360, 'motor_strength': 1e7"));
    set_number(world, "Crate", "x", 1);
    run(world, 90);
    assert_near(crate(world)->props.rotation, 800, 0.1);
    assert_near(joint(world).angle, 800, 0.1);
    fixture_free(world);
}

static void any_end_that_moves_carries_what_hangs_on_it(void **state)
{
    const char *parts[] = {"", SQUARE, SQUARE RIGID("'motion': 'kinematic'"),
                           SQUARE RIGID("'motion': 'static'")};
    for (int i = 0; i < SW_COUNT(parts); i++) {
        char *objects = sw_format(BLOCK("'y': 30", FALLS) BODY("Hook", ORIGIN, "%s")
                                      TO_CRATE("'kind': 'weld', 'body_a': 'Hook'"),
                                  parts[i]);
        SwWorld *world = play_for(60, objects);
        for (int step = 1; step <= 30; step++) {
            sw_object_place(world, fixture_object(world, "Hook"), (SwVec2){2 * step, 0}, 0,
                            SW_MOVED_ALONG);
            run(world, 1);
        }
        assert_at(world, "Crate", 60, 30, 0.1);
        assert_near(crate_rows(world)->velocity_x, 120, 0.5);

        run(world, 90);
        assert_true(sw_rigidbody_is_asleep(world, fixture_object(world, "Crate/Rigidbody")));
        sw_world_destroy(world, fixture_object(world, "Hook")->id);
        run(world, 6);
        assert_near(crate_rows(world)->velocity_y, 98, 0.01);
        assert_false(joint(world).is_active || joint(world).is_broken);
        fixture_free(world);
        free(objects);
    }
}

static void a_joined_body_can_start_asleep(void **state)
{
    SwWorld *world = play_for(10, BLOCK("'x': 100", "'start_asleep': true") TO_CRATE(ORIGIN));
    assert_at(world, "Crate", 100, 0, 0);
    fixture_free(world);
}

/* The engine holds a lock and an uneven contact with joints of its own. */
static void joints_go_with_locks_and_pair_rules(void **state)
{
    SwWorld *world =
        play_for(60, GROUND "," BLOCK("'y': 50", "'lock_x': true")
                         BODY("Top", "'y': -50", SQUARE RIGID(FALLS))
                             TO_CRATE("'kind': 'distance', 'end_y': 50, 'limit': true, 'upper': "
                                      "500") "{'type': 'pair_rule', 'body_a': 'Crate', 'body_b': "
                                             "'Top', 'give_a': 0}");
    assert_at(world, "Top", 0, -50, 1);
    sw_world_destroy(world, crate(world)->id);
    run(world, 60);
    assert_at(world, "Top", 0, 50, 1);
    fixture_free(world);
}

/* Whatever the hertz, ten links under their own weight come to hang straight down. */
static void a_chain_of_springs_comes_to_rest(void **state)
{
    const char *kinds[] = {"'kind': 'distance', 'end_y': 20", "'kind': 'hinge'",
                           "'kind': 'slider', 'rotation': 90"};
    const double hertz[] = {8, 25, 1e30};
    for (int i = 0; i < 9; i++) {
        SwBuffer json = {0};
        for (int k = 1; k <= 10; k++) {
            sw_buffer_printf(&json,
                             BODY("p%d", "'y': %d",
                                  COLLIDER("'width': 8, 'height': 16")
                                      RIGID("'linear_damping': 2, 'velocity_x': 100")),
                             k, k, 20 * k);
            sw_buffer_printf(&json,
                             "{'type': 'joint', %s, 'spring_hertz': %g, 'damping_ratio': 0, "
                             "'body_b': 'p%d', 'y': %d",
                             kinds[i / 3], hertz[i % 3], k, 20 * k - (i < 3 ? 20 : 10));
            if (k > 1) sw_buffer_printf(&json, ", 'body_a': 'p%d'", k - 1);
            sw_buffer_add_text(&json, "},");
        }
        SwWorld *world = play_for(400, json.bytes);
        assert_near(at(world, "p10").x, 0, 1);
        assert_near(
            sw_vec2_length(sw_rigidbody_velocity(fixture_object(world, "p10/Rigidbody")).linear), 0,
            1);
        fixture_free(world);
        sw_buffer_free(&json);
    }
}

static void a_joint_that_can_hold_nothing_is_a_warning(void **state)
{
    SwProject *project = fixture_open(fixture_files(
        "", BLOCK(ORIGIN, FALLS) TO_CRATE("'body_a': 'Crate'") TO_CRATE("'kind': 'distance'")
                TO_CRATE("'kind': 'distance', 'limit': true")));
    SwFaults faults = {0};
    sw_project_check_scene(project, FIXTURE_SCENE, &faults);
    assert_int_equal(faults.fault_count, 0);
    assert_int_equal(faults.count, 2);
    assert_non_null(strstr(faults.entries[0].cause, "are the same"));
    assert_non_null(strstr(faults.entries[1].cause, "no length"));
    sw_faults_free(&faults);
    sw_project_free(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_joint_finds_its_bodies_in_every_mode),
        cmocka_unit_test(a_hinge_swings_as_a_pendulum),
        cmocka_unit_test(a_door_reads_its_own_turn_wherever_its_hinge_is),
        cmocka_unit_test(a_motor_has_only_its_strength),
        cmocka_unit_test(a_slow_motor_does_not_fall_asleep),
        cmocka_unit_test(a_limit_holds_a_small_bob_on_a_long_arm),
        cmocka_unit_test(springs_swing_at_their_hertz),
        cmocka_unit_test(a_spring_of_any_hertz_settles_under_its_load),
        cmocka_unit_test(a_rod_keeps_its_length_and_a_rope_its_limit),
        cmocka_unit_test(a_winch_lifts_what_its_strength_can),
        cmocka_unit_test(a_slider_runs_along_its_axis_to_its_limit),
        cmocka_unit_test(a_wheel_without_a_spring_is_a_stiff_axle),
        cmocka_unit_test(a_joint_breaks_past_either_strength_and_is_made_anew),
        cmocka_unit_test(a_blow_in_any_substep_breaks_it),
        cmocka_unit_test(joined_bodies_collide_only_if_asked),
        cmocka_unit_test(a_bridge_of_twenty_links_bears_a_load),
        cmocka_unit_test(a_prefab_works_placed_spawned_mirrored_and_scaled),
        cmocka_unit_test(lengths_grow_with_the_joint),
        cmocka_unit_test(changes_while_running_keep_the_rest_pose),
        cmocka_unit_test(a_jump_loses_no_whole_turns),
        cmocka_unit_test(any_end_that_moves_carries_what_hangs_on_it),
        cmocka_unit_test(a_joined_body_can_start_asleep),
        cmocka_unit_test(joints_go_with_locks_and_pair_rules),
        cmocka_unit_test(a_chain_of_springs_comes_to_rest),
        cmocka_unit_test(a_joint_that_can_hold_nothing_is_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
