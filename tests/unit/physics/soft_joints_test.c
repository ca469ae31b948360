/* Soft bodies that are joined to, and lean on, other bodies. Gravity is 980 px/s^2. */
#include "core/base/random.h"
#include "core/project/check.h"
#include "runtime/physics/grab.h"
#include "runtime/physics/joints.h"
#include "runtime/physics/soft/soft.h"
#include "runtime/world/spawn.h"
#include "tests/unit/physics/detours.h"
#include "tests/unit/physics/scenes.h"
#include "tests/unit/seeds.h"

#define BODY(name, keys, parts)                                                                    \
    "{'id': '" name "', 'name': '" name "', " keys ", 'children': [" parts "]},"
/* 80 px square, with 16 points: 0 is its top left corner, 2 the middle of its top. */
#define SOFT(keys) "{'type': 'softbody', 'shape': 'box', 'width': 80, 'height': 80, " keys "}"
#define JELLY(name, keys, soft) BODY(name, keys, SOFT(soft))
#define BLOB(soft) JELLY("Blob", ORIGIN, "'mass': 1, " soft)
#define RIGID(name, keys, size, rigidbody)                                                         \
    BODY(name, keys, COLLIDER(size) ", {'type': 'rigidbody', " rigidbody "}")
#define JOINT(keys) "{'type': 'joint', " keys "},"
#define TO_BLOB(keys) JOINT("'body_b': 'Blob', " keys)
#define ORIGIN "'x': 0"
#define FIRM "'softness': 0"
#define CALM "'linear_damping': 3"

static SwWorld *play_for(int steps, const char *objects)
{
    SwWorld *world = play(objects);
    run(world, steps);
    return world;
}

static SwJointState joint(SwWorld *world)
{
    return sw_joint_state(world, fixture_object(world, "Joint"));
}

static SwObject *blob(SwWorld *world) { return fixture_object(world, "Blob/Softbody"); }

static SwVec2 point(SwWorld *world, int number)
{
    return sw_soft_point_position(world, blob(world), number);
}

static double turn_of(SwWorld *world, const char *path)
{
    return fixture_object(world, path)->props.rotation;
}

static void set_number(SwWorld *world, const char *path, const char *key, double number)
{
    set(world, path, key, (SwValue){.number = number});
}

#define assert_place(place, want_x, want_y, within)                                                \
    do {                                                                                           \
        assert_near((place).x, want_x, within);                                                    \
        assert_near((place).y, want_y, within);                                                    \
    } while (0)

/* The farthest that it gets from where it is, within a second. */
static double stir_of(SwWorld *world, const char *path)
{
    SwVec2 from = at(world, path);
    double most = 0;
    for (int step = 0; step < 60; step++) {
        sw_world_step(world);
        most = sw_max(most, sw_vec2_length(sw_vec2_sub(at(world, path), from)));
    }
    return most;
}

static void a_pin_bears_the_whole_body_without_a_dent(void **state)
{
    SwWorld *world = play_for(180, BLOB("'softness': 1") TO_BLOB("'y': -40"));
    assert_place(at(world, "Blob"), 0, 0, 0.1);
    assert_near(point(world, 10).y - point(world, 2).y, 80, 0.2);
    assert_near(joint(world).force.y, -980, 10);
    assert_true(sw_soft_is_asleep(world, blob(world)));

    set(world, "Joint", "enabled", (SwValue){.flag = false});
    run(world, 30);
    assert_near(at(world, "Blob").y, 980 * 0.25 / 2, 3);
    fixture_free(world);
}

static void a_pin_takes_the_nearest_point_or_the_one_named(void **state)
{
    SwWorld *world = play_for(400, BLOB(CALM) TO_BLOB("'x': -45, 'y': -47, 'attach_b': 'point'"));
    assert_place(point(world, 0), -40, -40, 0.05);
    assert_near(point(world, 8).x, -40, 1); /* The far corner hangs below it. */
    assert_true(point(world, 8).y > -40 + 80 * sqrt(2) + 1);
    fixture_free(world);

    const char *named = BLOB(CALM) TO_BLOB("'attach_b': 'point', 'points_b': [4]");
    world = play_for(60, named);
    assert_place(point(world, 4), 40, -40, 0.05);
    assert_place(joint(world).anchor_b, 40, -40, 0.05);
    fixture_free(world);

    world = fixture_world(fixture_open(fixture_files("", named)), SW_MODE_STILL);
    assert_place(joint(world).anchor_a, 40, -40, 1e-9);
    assert_place(joint(world).anchor_b, 40, -40, 1e-9);
    fixture_free(world);
}

static void a_pin_holds_a_place_on_an_edge(void **state)
{
    SwWorld *world = play_for(60, BLOB(CALM) TO_BLOB("'x': 5, 'y': -50, 'attach_b': 'edge'"));
    SwVec2 place =
        sw_vec2_along(point(world, 2), sw_vec2_sub(point(world, 3), point(world, 2)), 0.25);
    assert_place(place, 5, -40, 0.05);
    fixture_free(world);
}

static void a_welded_group_stays_while_the_rest_droops(void **state)
{
    SwWorld *world = play_for(
        240, BLOB("'softness': 1") TO_BLOB(
                 "'kind': 'weld', 'x': -60, 'attach_b': 'group', 'points_b': [0, 12, 13, 14, 15]"));
    SwVec2 middle = {0, 0};
    for (int i = 12; i <= 16; i++) middle = sw_vec2_along(middle, point(world, i % 16), 0.2);
    assert_place(middle, -40, 0, 0.5);
    assert_true(point(world, 6).y > 5);
    assert_near(joint(world).angle, 0, 0.1);
    assert_near(joint(world).torque, -980 * (at(world, "Blob").x - joint(world).anchor_b.x), 3000);
    fixture_free(world);
}

static void a_pin_draws_two_points_together(void **state)
{
    SwWorld *world = play_for(
        120, BLOB(FLOATS ", " CALM) JELLY("Other", "'x': 100", "'mass': 3, " FLOATS ", " CALM)
                 TO_BLOB("'x': 50, 'body_a': 'Other', 'attach_a': 'point', 'attach_b': 'point'"));
    SwVec2 other = sw_soft_point_position(world, fixture_object(world, "Other/Softbody"), 14);
    assert_place(point(world, 6), other.x, other.y, 0.05);
    assert_near(at(world, "Blob").x, 15, 0.5);
    assert_near(at(world, "Other").x, 95, 0.5);
    fixture_free(world);
}

#define HANGS(keys) BLOB(FIRM) TO_BLOB("'kind': 'distance', 'y': -100, 'end_y': 100, " keys)
#define SPRING "'spring_hertz': 1, 'damping_ratio': 1"
#define SAG (980 / (4 * SW_PI * SW_PI))

static void rods_ropes_and_springs_hold_at_their_lengths(void **state)
{
    static const struct {
        const char *objects;
        double length;
    } CASES[] = {
        {HANGS(ORIGIN), 100},
        {HANGS("'attach_b': 'point', 'points_b': [2]"), 60},
        {HANGS("'limit': true, 'upper': 130"), 130},
        {HANGS(SPRING), 100 + SAG},
        {HANGS(SPRING ", 'limit': true, 'lower': 50, 'upper': 130"), 130 + SAG},
        {HANGS(SPRING ", 'plastic_rate': 5, 'plastic_limit': 30"), 130 + SAG},
        {HANGS(SPRING ", 'plastic_rate': 5, 'plastic_yield': 30"), 100 + SAG},
        {HANGS("'motor': true, 'motor_speed': -10, 'motor_strength': 2000"), 60},
    };
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        SwWorld *world = play_for(240, CASES[i].objects);
        assert_near(joint(world).travel, CASES[i].length, 0.5);
        fixture_free(world);
    }
}

static void a_stiff_spring_brings_a_crate_to_rest_within_a_step(void **state)
{
    SwWorld *world = play_for(
        1,
        BLOB("'motion': 'pinned', " FLOATS) RIGID("Crate", "'x': 200", BOX, FLOATS) JOINT(
            "'kind': 'distance', 'body_a': 'Blob', 'body_b': 'Crate', 'end_x': 200, 'end_y': 0, "
            "'limit': true, 'lower': 180, 'upper': 180, 'spring_hertz': 200, 'damping_ratio': 1"));
    assert_near(at(world, "Crate").x, 180, 0.5);
    assert_near(fixture_object(world, "Crate/Rigidbody")->props.rigidbody.velocity_x, 0, 5);
    fixture_free(world);
}

static void a_spring_yields_at_its_rate(void **state)
{
    /* Its whole sag is past the yield, so it grows by that times the rate each second. */
    SwWorld *world = play_for(
        180, HANGS(SPRING ", 'plastic_rate': 0.2, 'plastic_yield': 0, 'plastic_limit': 1000"));
    double before = joint(world).travel;
    run(world, 60);
    assert_near(joint(world).travel - before, 0.2 * SAG, 0.5);
    fixture_free(world);
}

static void a_joint_of_any_length_pulls_with_a_finite_force(void **state)
{
    SwWorld *world =
        play_for(5, HANGS("'spring_hertz': 1, 'limit': true, 'lower': 1e300, 'upper': 1e300"));
    assert_true(isfinite(sw_vec2_length(joint(world).force)));
    fixture_free(world);
}

static void a_spring_swings_at_its_hertz(void **state)
{
    SwWorld *world = play_for(30, HANGS("'spring_hertz': 1, 'damping_ratio': 0"));
    assert_near(at(world, "Blob").y, 2 * SAG, 1);
    run(world, 30);
    assert_near(at(world, "Blob").y, 0, 1.5);
    fixture_free(world);
}

static void a_motor_turns_it_with_only_its_strength(void **state)
{
    SwWorld *world = play_for(
        300, BLOB(FIRM) TO_BLOB("'motor': true, 'motor_speed': 90, 'motor_strength': 1e7"));
    assert_near(joint(world).angle, 450, 2);
    assert_near(joint(world).spin, 90, 0.5);
    fixture_free(world);

    world = play_for(60, BLOB(FIRM)
                             TO_BLOB("'motor': true, 'motor_speed': 900, 'motor_strength': 2000"));
    double inertia = sw_soft_weight(world, blob(world)).inertia;
    assert_near(joint(world).spin, 2000 / inertia * 180 / SW_PI, 1);
    fixture_free(world);

    world = play_for(
        60, BODY("Mirror", "'scale_x': -1",
                 BLOB(FIRM) TO_BLOB("'motor': true, 'motor_speed': 90, 'motor_strength': 1e7")));
    assert_near(sw_soft_velocity(world, fixture_object(world, "Mirror/Blob/Softbody")).spin, -90,
                1);
    fixture_free(world);
}

static void limits_stop_a_hinge_and_a_slider(void **state)
{
    SwWorld *world =
        play_for(120, BLOB(FIRM) TO_BLOB("'x': -300, 'limit': true, 'lower': -5, 'upper': 20"));
    assert_near(turn_of(world, "Blob"), 20, 0.1);
    fixture_free(world);

    world = play_for(
        120, BLOB(FIRM) TO_BLOB(
                 "'kind': 'slider', 'x': -90, 'rotation': 30, 'limit': true, 'upper': 100"));
    assert_place(at(world, "Blob"), 50 * sqrt(3), 50, 0.2);
    assert_near(turn_of(world, "Blob"), 0, 0.1);
    fixture_free(world);
}

static void a_joint_breaks_past_its_strength(void **state)
{
    SwWorld *world = play_for(60, BLOB(FIRM) TO_BLOB("'break_force': 1100"));
    assert_false(joint(world).is_broken);
    set_number(world, "Joint", "break_force", 900);
    run(world, 30);
    assert_true(joint(world).is_broken);
    assert_true(at(world, "Blob").y > 100);
    fixture_free(world);
}

static void a_sleeper_follows_what_it_hangs_from(void **state)
{
    SwWorld *world = play_for(120, BODY("Hook", "'y': -40", "") BLOB(CALM)
                                       TO_BLOB("'body_a': 'Hook', 'kind': 'weld', 'y': -40"));
    assert_true(sw_soft_is_asleep(world, blob(world)));
    for (int step = 1; step <= 30; step++) {
        set_number(world, "Hook", "x", 2 * step);
        sw_world_step(world);
    }
    assert_place(at(world, "Blob"), 60, 0, 0.1);
    run(world, 120);
    assert_true(sw_soft_is_asleep(world, blob(world)));
    set_number(world, "Hook", "rotation", 90);
    run(world, 120);
    assert_place(at(world, "Blob"), 20, -40, 0.2);

    sw_world_destroy(world, fixture_object(world, "Hook")->id);
    run(world, 60);
    assert_true(at(world, "Blob").y > 100);
    fixture_free(world);
}

static void joined_bodies_collide_only_if_asked(void **state)
{
    SwWorld *world = play_for(60, BLOB(FIRM) GROUND
                              "," TO_BLOB("'body_a': 'Floor', 'kind': 'slider', 'rotation': 90")
                                  BODY("Floor", "'y': 60", COLLIDER("'width': 200, 'height': 20")));
    assert_near(at(world, "Blob").y, 60, 2);
    fixture_free(world);

    world = play_for(
        60, BLOB(FIRM) GROUND "," TO_BLOB(
                "'body_a': 'Floor', 'kind': 'slider', 'rotation': 90, 'collide_connected': true")
                BODY("Floor", "'y': 60", COLLIDER("'width': 200, 'height': 20")));
    assert_near(at(world, "Blob").y, 10, 2);
    fixture_free(world);
}

static const double MASSES[] = {0.01, 1, 100}; /* kg, against the blob's 1. */

static SwWorld *play_with_crate_of(double mass, const char *objects)
{
    SwWorld *world = play(objects);
    set_number(world, "Crate/Rigidbody", "mass", mass);
    return world;
}

static bool both_sleep(SwWorld *world)
{
    return sw_soft_is_asleep(world, blob(world)) &&
           sw_rigidbody_is_asleep(world, fixture_object(world, "Crate/Rigidbody"));
}

static void a_crate_hangs_from_a_blob_and_a_blob_from_a_crate(void **state)
{
    for (int i = 0; i < SW_COUNT(MASSES); i++) {
        SwWorld *world = play_with_crate_of(
            MASSES[i], BLOB(FIRM) TO_BLOB("'y': -40") RIGID("Crate", "'y': 100", BOX, FALLS)
                           TO_BLOB("'name': 'Link', 'body_a': 'Crate', 'y': 60"));
        run(world, 240);
        assert_place(at(world, "Crate"), 0, 100, 1.5);
        assert_near(joint(world).force.y, -980 * (1 + MASSES[i]), 50 * (1 + MASSES[i]));
        assert_true(both_sleep(world));
        fixture_free(world);

        world = play_with_crate_of(MASSES[i],
                                   BLOB(FIRM) RIGID("Crate", "'y': -100", BOX, FALLS)
                                       JOINT("'body_b': 'Crate', 'y': -120")
                                           TO_BLOB("'name': 'Link', 'body_a': 'Crate', 'y': -60"));
        run(world, 240);
        assert_place(at(world, "Blob"), 0, 0, 0.5);
        assert_near(joint(world).force.y, -980 * (1 + MASSES[i]), 50 * (1 + MASSES[i]));
        assert_true(both_sleep(world));
        fixture_free(world);
    }
}

static void a_joint_with_a_rigid_body_keeps_the_momentum(void **state)
{
    for (int i = 0; i < SW_COUNT(MASSES); i++) {
        SwWorld *world = play_with_crate_of(
            MASSES[i], BLOB(FLOATS ", 'velocity_x': 200") RIGID("Crate", "'y': 100", BOX, FLOATS)
                           TO_BLOB("'body_a': 'Crate', 'y': 60"));
        run(world, 120);
        SwVec2 momentum = sw_vec2_along(
            sw_soft_velocity(world, blob(world)).linear,
            (SwVec2){crate_rows(world)->velocity_x, crate_rows(world)->velocity_y}, MASSES[i]);
        assert_place(momentum, 200, 0, 0.5);
        assert_place(joint(world).anchor_a, joint(world).anchor_b.x, joint(world).anchor_b.y, 0.5);
        fixture_free(world);
    }
}

#define TIRE(name, x)                                                                              \
    BODY(name, "'x': " x ", 'y': 40",                                                              \
         "{'type': 'softbody', 'radius': 30, 'softness': 0.3, 'pressure': 1, 'friction': 1}")      \
    JOINT("'kind': 'wheel', 'x': " x ", 'y': 40, 'rotation': 90, 'body_b': '" name "', "           \
          "'spring_hertz': 6, 'motor': true, 'motor_speed': 360, 'motor_strength': 8000")
#define CAR(chassis)                                                                               \
    GROUND "," BODY("Car", "'y': 30", chassis "," TIRE("Rear", "-70") TIRE("Front", "70"))

/* The tires roll 2 pi 30 = 188 px in a second, less what they are squashed by. */
static void a_car_drives_on_soft_tires(void **state)
{
    const char *const cars[] = {
        CAR("{'type': 'softbody', 'shape': 'box', 'width': 180, 'height': 40}"),
        CAR(COLLIDER("'width': 180, 'height': 40") ", {'type': 'rigidbody'}"),
    };
    for (int i = 0; i < SW_COUNT(cars); i++) {
        SwWorld *world = play_for(120, cars[i]);
        double before = at(world, "Car").x;
        run(world, 60);
        assert_near(at(world, "Car").x - before, 180, 15);
        assert_near(turn_of(world, "Car"), 0, 5);
        assert_near(at(world, "Car/Front").x - at(world, "Car").x, 70, 3);
        fixture_free(world);
    }
}

static void a_crate_rests_on_a_blob_until_that_goes(void **state)
{
    for (int i = 0; i < SW_COUNT(MASSES); i++) {
        SwWorld *world = play_with_crate_of(
            MASSES[i],
            GROUND "," JELLY("Blob", "'y': 60", "'mass': 1, 'softness': 0, 'pressure': 1")
                RIGID("Crate", "'y': 5", "'width': 120, 'height': 20", FALLS));
        /* A hundred times its weight squashes it so far that it would shear away sideways. */
        if (MASSES[i] > 1) set(world, "Crate/Rigidbody", "lock_x", (SwValue){.flag = true});
        if (MASSES[i] > 1) set(world, "Crate/Rigidbody", "lock_rotation", (SwValue){.flag = true});
        run(world, MASSES[i] > 1 ? 1000 : 120);
        assert_true(stir_of(world, "Crate") < 0.01);
        assert_true(both_sleep(world));
        assert_near(at(world, "Crate").y + 10, point(world, 2).y, 1.5);
        assert_true(at(world, "Crate").y < 60);

        sw_world_destroy(world, fixture_object(world, "Blob")->id);
        run(world, 60);
        assert_near(at(world, "Crate").y, 90, 0.5);
        fixture_free(world);
    }
}

static void a_blob_rests_on_a_crate_until_that_goes(void **state)
{
    for (int i = 0; i < SW_COUNT(MASSES); i++) {
        SwWorld *world = play_with_crate_of(
            MASSES[i], GROUND "," JELLY("Blob", "'y': -60", "'mass': 1, " FIRM)
                           RIGID("Crate", "'y': 80", "'width': 120, 'height': 40", FALLS));
        run(world, 360);
        assert_true(stir_of(world, "Blob") < 0.01);
        assert_true(both_sleep(world));
        assert_place(at(world, "Crate"), 0, 80, 0.5);
        assert_near(point(world, 10).y, 60, 0.5);

        sw_world_destroy(world, fixture_object(world, "Crate")->id);
        run(world, 60);
        assert_near(point(world, 10).y, 100, 0.5);
        fixture_free(world);
    }
}

static void a_blob_tips_a_seesaw_to_its_stop(void **state)
{
    for (int i = 0; i < SW_COUNT(MASSES); i++) {
        SwWorld *world = play_with_crate_of(
            MASSES[i],
            JELLY("Blob", "'x': 120, 'y': -50", "'mass': 1, 'friction': 1, " FIRM)
                RIGID("Crate", ORIGIN, "'width': 400, 'height': 20, 'friction': 1", FALLS)
                    JOINT("'body_b': 'Crate', 'limit': true, 'lower': -10, 'upper': 10"));
        run(world, 480);
        assert_near(turn_of(world, "Crate"), 10, 0.3);
        assert_true(stir_of(world, "Blob") < 0.01);
        assert_true(both_sleep(world));
        assert_near(at(world, "Blob").x, 127, 6);
        fixture_free(world);
    }
}

/* The pan's spring is as stiff as its own 0.1 kg need for 4 Hz. */
static void a_spring_scale_weighs_a_blob(void **state)
{
    SwWorld *world = play_for(
        600, JELLY("Blob", "'y': -50", "'mass': 0.4, " FIRM)
                 RIGID("Pan", ORIGIN, "'width': 120, 'height': 20", "'mass': 0.1")
                     JOINT("'kind': 'slider', 'body_b': 'Pan', 'rotation': 90, 'spring_hertz': 4"));
    assert_near(at(world, "Pan").y, 5 * SAG / 16, 0.2);
    assert_true(sw_soft_is_asleep(world, blob(world)));
    fixture_free(world);
}

static void a_flying_crate_wakes_a_blob(void **state)
{
    SwWorld *world = play_for(60, BLOB(FLOATS) RIGID("Crate", "'x': -1000", BOX,
                                                     FLOATS ", 'mass': 1, 'velocity_x': 600"));
    assert_true(sw_soft_is_asleep(world, blob(world)));
    run(world, 90);
    double speed = sw_soft_velocity(world, blob(world)).linear.x;
    assert_true(speed > 299);
    assert_near(speed + crate_rows(world)->velocity_x, 600, 0.5);
    fixture_free(world);
}

static void a_grab_carries_a_blob(void **state)
{
    SwWorld *world = play_for(60, GROUND "," JELLY("Blob", "'y': 60", CALM)
                                      BODY("Hand", "'x': 200, 'y': -100", ""));
    SwObject *body = sw_grab_find(world, at(world, "Blob"));
    assert_ptr_equal(body, fixture_object(world, "Blob"));
    assert_true(sw_grab(world, body, fixture_object(world, "Hand"), at(world, "Blob"), 500));
    run(world, 30);
    assert_true(at(world, "Blob").y > 50); /* Too weak to lift it. */
    assert_true(sw_grab(world, body, fixture_object(world, "Hand"), at(world, "Blob"), 20000));
    run(world, 120);
    assert_place(at(world, "Blob"), 200, -100, 1);
    sw_grab_release(world, body);
    run(world, 120);
    assert_true(at(world, "Blob").y > 50);
    fixture_free(world);
}

static void a_blob_rests_on_a_bridge_of_light_slats(void **state)
{
    char objects[8000] = JELLY("Blob", "'x': 20, 'y': -50", "'mass': 1, " FIRM);
    for (int i = 0; i <= 10; i++) {
        size_t used = strlen(objects);
        char base[32] = "";
        if (i > 0) snprintf(base, sizeof base, "'body_a': 'S%d',", i - 1);
        if (i == 10)
            snprintf(objects + used, sizeof objects - used, JOINT("%s 'x': 200"), base);
        else
            snprintf(objects + used, sizeof objects - used,
                     RIGID("S%d", "'x': %d", "'width': 40, 'height': 10", "'mass': 0.1")
                         JOINT("%s 'body_b': 'S%d', 'x': %d"),
                     i, i, 40 * i - 180, base, i, 40 * i - 200);
    }
    SwWorld *world = play_for(720, objects);
    assert_near(at(world, "Blob").y, at(world, "S5").y - 45, 3);
    assert_true(stir_of(world, "Blob") < 0.1);
    fixture_free(world);
}

static void pick_choice(SwRng *rng, SwWorld *world, const char *path, const char *key, int count)
{
    set(world, path, key, (SwValue){.index = sw_rng_below(rng, count)});
}

static void pick_flag(SwRng *rng, SwWorld *world, const char *path, const char *key)
{
    set(world, path, key, (SwValue){.flag = sw_rng_below(rng, 3) == 0});
}

static void pick_joint(SwRng *rng, SwWorld *world, const char *path)
{
    static const struct {
        const char *key;
        double low, high;
    } NUMBERS[] = {
        {"rotation", -180, 180}, {"end_x", -60, 60},
        {"end_y", -60, 60},      {"lower", -30, 0},
        {"upper", 0, 90},        {"motor_speed", -100, 100},
        {"damping_ratio", 0, 2}, {"motor_strength", 0, 10000},
        {"plastic_rate", 0, 5},
    };
    for (int i = 0; i < SW_COUNT(NUMBERS); i++)
        set_number(world, path, NUMBERS[i].key,
                   sw_rng_between(rng, NUMBERS[i].low, NUMBERS[i].high));
    set_number(world, path, "spring_hertz", sw_max(sw_rng_between(rng, -60, 60), 0));
    pick_choice(rng, world, path, "kind", 5);
    pick_choice(rng, world, path, "attach_a", 4);
    pick_choice(rng, world, path, "attach_b", 4);
    pick_flag(rng, world, path, "limit");
    pick_flag(rng, world, path, "motor");
}

/* A chain that hangs from the world. Returns the hash of its run. */
static uint64_t run_random_chain(unsigned seed, bool has_detours)
{
    static const char *const PARTS[] = {"Blob/Softbody", "Other/Softbody", "Crate/Rigidbody"};
    SwRng rng = sw_rng_from_seed(seed);
    SwWorld *world =
        play(BLOB(FIRM) JELLY("Other", "'x': 100", FIRM) RIGID("Crate", "'x': 200", BOX, FALLS)
                 TO_BLOB("'x': -40") TO_BLOB("'name': 'Middle', 'body_a': 'Other', 'x': 50")
                     JOINT("'name': 'Last', 'body_a': 'Other', 'body_b': 'Crate', 'x': 160"));
    pick_joint(&rng, world, "Joint");
    pick_joint(&rng, world, "Middle");
    pick_joint(&rng, world, "Last");
    for (int i = 0; i < SW_COUNT(PARTS); i++) {
        set_number(world, PARTS[i], "mass", 0.1 * (1 << sw_rng_below(&rng, 8)));
        pick_flag(&rng, world, PARTS[i], "lock_rotation");
        if (i < 2) set_number(world, PARTS[i], "softness", sw_rng_between(&rng, 0, 1));
    }
    for (int step = 0; step < 90; step++) {
        step_with_detours(world, has_detours);
        /* A fall takes it to 1,470 px/s, and the end of a whip some times faster. */
        double speed = sw_vec2_length(sw_soft_velocity(world, blob(world)).linear);
        speed = sw_max(speed,
                       fabs(crate_rows(world)->velocity_x) + fabs(crate_rows(world)->velocity_y));
        if (!(speed < 5000)) fail_msg("seed %u: %g px/s in step %d", seed, speed, step);
    }
    uint64_t hash = sw_world_hash(world);
    fixture_free(world);
    return hash;
}

static void random_joints_never_explode_and_repeat(void **state)
{
    Seeds seeds = seeds_up_to(20);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        uint64_t hash = run_random_chain(seed, false);
        if (seed % 4 == 0 && run_random_chain(seed, true) != hash)
            fail_msg("seed %u differs", seed);
    }
}

static void a_joint_that_lags_behind_gains_no_energy(void **state)
{
    run_random_chain(381, false);  /* A stiff spring on a long arm of the crate. */
    run_random_chain(687, false);  /* A heavy load on a long arm of three light points. */
    run_random_chain(2055, false); /* A group that is wrung out. */
}

static void rows_that_do_nothing_are_warnings(void **state)
{
    SwProject *project = fixture_open(fixture_files(
        "", BLOB(FIRM) RIGID("Crate", ORIGIN, BOX, FALLS) TO_BLOB(
                "'kind': 'distance', 'attach_b': 'group', 'points_b': [0, 15], 'plastic_rate': 1")
                TO_BLOB("'attach_b': 'group', 'points_b': [0, 16]")
                    TO_BLOB("'body_a': 'Crate', 'attach_a': 'edge'")
                        JOINT("'body_b': 'Crate', 'plastic_rate': 1")
                            BODY("Own", ORIGIN,
                                 SOFT(FIRM) "," JOINT("'attach_a': 'point', 'points_a': [3]"))));
    SwFaults faults = {0};
    sw_project_check_scene(project, FIXTURE_SCENE, &faults);
    assert_int_equal(faults.fault_count, 0);
    assert_int_equal(faults.count, 3);
    assert_non_null(strstr(faults.entries[0].cause, "body B has no point 16"));
    assert_non_null(strstr(faults.entries[1].cause, "body A is not soft"));
    assert_non_null(strstr(faults.entries[2].cause, "neither body is soft"));
    sw_faults_free(&faults);
    sw_project_free(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pin_bears_the_whole_body_without_a_dent),
        cmocka_unit_test(a_pin_takes_the_nearest_point_or_the_one_named),
        cmocka_unit_test(a_pin_holds_a_place_on_an_edge),
        cmocka_unit_test(a_welded_group_stays_while_the_rest_droops),
        cmocka_unit_test(a_pin_draws_two_points_together),
        cmocka_unit_test(rods_ropes_and_springs_hold_at_their_lengths),
        cmocka_unit_test(a_stiff_spring_brings_a_crate_to_rest_within_a_step),
        cmocka_unit_test(a_spring_yields_at_its_rate),
        cmocka_unit_test(a_joint_of_any_length_pulls_with_a_finite_force),
        cmocka_unit_test(a_spring_swings_at_its_hertz),
        cmocka_unit_test(a_motor_turns_it_with_only_its_strength),
        cmocka_unit_test(limits_stop_a_hinge_and_a_slider),
        cmocka_unit_test(a_joint_breaks_past_its_strength),
        cmocka_unit_test(a_sleeper_follows_what_it_hangs_from),
        cmocka_unit_test(joined_bodies_collide_only_if_asked),
        cmocka_unit_test(a_crate_hangs_from_a_blob_and_a_blob_from_a_crate),
        cmocka_unit_test(a_joint_with_a_rigid_body_keeps_the_momentum),
        cmocka_unit_test(a_car_drives_on_soft_tires),
        cmocka_unit_test(a_crate_rests_on_a_blob_until_that_goes),
        cmocka_unit_test(a_blob_rests_on_a_crate_until_that_goes),
        cmocka_unit_test(a_blob_tips_a_seesaw_to_its_stop),
        cmocka_unit_test(a_spring_scale_weighs_a_blob),
        cmocka_unit_test(a_flying_crate_wakes_a_blob),
        cmocka_unit_test(a_grab_carries_a_blob),
        cmocka_unit_test(a_blob_rests_on_a_bridge_of_light_slats),
        cmocka_unit_test(random_joints_never_explode_and_repeat),
        cmocka_unit_test(a_joint_that_lags_behind_gains_no_energy),
        cmocka_unit_test(rows_that_do_nothing_are_warnings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
