/* What a soft body does by its own rows, and how it lives in a world. */
#include "runtime/collision/collisions.h"
#include "runtime/physics/pushable.h"
#include "runtime/physics/soft/relax.h"
#include "runtime/world/game_time.h"
#include "runtime/world/spawn.h"
#include "tests/unit/physics/blobs.h"
#include "tests/unit/tile_fixture.h"

#define ON_GROUND(rows) GROUND "," BLOB("'y': 60", rows)
#define AFLOAT(rows) BLOB("'x': 0", FLOATS "," rows)
#define LIMP "'shape_matching': false"
#define ZONE(keys)                                                                                 \
    "{'name': 'Pond', 'y': 1000, 'children': [" COLLIDER(                                          \
        "'width': 2000, 'height': 2000") ", {'type': 'zone', " keys "}]}"

static SwObject *blob(SwWorld *world) { return soft_body(world, "Blob"); }

static SwVec2 point_at(SwWorld *world, int point)
{
    return sw_soft_point_position(world, blob(world), point);
}

static double distance(SwVec2 a, SwVec2 b) { return sw_vec2_length(sw_vec2_sub(a, b)); }
static double turn_of(SwWorld *world) { return fixture_object(world, "Blob")->props.rotation; }

static void set_row(SwWorld *world, const char *key, double number)
{
    set(world, "Blob/Softbody", key, (SwValue){.number = number});
}

static SwWorld *played(const char *objects, int steps)
{
    SwWorld *world = play(objects);
    run(world, steps);
    return world;
}

static double settled_height(const char *objects)
{
    SwWorld *world = played(objects, 150);
    double height = size_of(world, "Blob").y;
    fixture_free(world);
    return height;
}

/* Pulls two opposite points of a ball apart, or with a negative force pushes them together. */
static void pull_apart(SwWorld *world, double force, int steps)
{
    while (steps--) {
        sw_soft_apply_point_force(world, blob(world), 0, (SwVec2){force, 0});
        sw_soft_apply_point_force(world, blob(world), 8, (SwVec2){-force, 0});
        run(world, 1);
    }
}

static double span(SwWorld *world) { return distance(point_at(world, 0), point_at(world, 8)); }

static double span_under(const char *objects, double force)
{
    SwWorld *world = play(objects);
    pull_apart(world, force, 90);
    double result = span(world);
    fixture_free(world);
    return result;
}

static void softness_sags_alike_at_any_mass_size_and_point_count(void **state)
{
    assert_true(settled_height(ON_GROUND(BALL ", 'softness': 0")) > 76);
    double loose = settled_height(ON_GROUND(BALL ", 'softness': 1"));
    assert_near(loose, 48, 24);
    assert_near(settled_height(ON_GROUND(BALL ", 'softness': 1, 'mass': 5000")), loose, 0.01);
    assert_near(settled_height(ON_GROUND(BALL ", 'softness': 1, 'point_count': 48")), loose, 3);
    assert_near(settled_height(GROUND "," BLOB("'y': 90", "'radius': 10, 'softness': 1")),
                loose / 4, 0.75);
}

static void a_free_body_keeps_its_momentum_and_its_owner_follows(void **state)
{
    SwWorld *world = play(AFLOAT(BALL ", 'velocity_x': 60, 'spin': 200"));
    pull_apart(world, 300, 1);
    run(world, 119);
    assert_near(at(world, "Blob").x, 120, 1e-6);
    assert_near(at(world, "Blob").y, 0, 1e-6);
    assert_near(turn_of(world), 400, 8);
    assert_near(blob(world)->props.softbody.velocity_x, 60, 1e-6);
    set_row(world, "softness", 0);
    set_row(world, "spin", 1000);
    run(world, 120);
    assert_near(blob(world)->props.softbody.spin, 950, 50);
    assert_int_equal(sw_physics_body_count(world), 0);
    fixture_free(world);
}

static void gravity_scale_and_linear_damping_act_on_the_whole(void **state)
{
    SwWorld *world = played(BLOB("'x': 0", "'gravity_scale': -0.5") "," SOFT(
                                "Slow", "'x': 200", "'linear_damping': 10"),
                            60);
    assert_near(at(world, "Blob").y, -245, 1);
    assert_near(sw_soft_velocity(world, soft_body(world, "Slow")).linear.y, 98, 0.1);
    fixture_free(world);
}

static void each_kind_of_spring_has_its_own_softness(void **state)
{
#define JELLY BALL ", 'softness': 1"
    double plain = span_under(AFLOAT(JELLY), 200) - 80;
    assert_true(plain > 5);
    assert_true(span_under(AFLOAT(JELLY ", 'shape_softness': 0"), 200) - 80 < plain / 4);
    assert_true(span_under(AFLOAT(JELLY ", 'edge_softness': 0"), 200) - 80 < plain * 0.9);
    double sprung = span_under(AFLOAT(JELLY ", 'springs': [[0, 8]]"), 200) - 80;
    assert_true(sprung < plain / 2);
    assert_true(span_under(AFLOAT(JELLY ", 'springs': [[0, 8]], 'spring_softness': 0"), 200) - 80 <
                sprung / 4);
}

static void springs_tell_their_tension(void **state)
{
    SwWorld *world = play(AFLOAT(JELLY ", 'springs': [[0, 99], [0, 8]]"));
    assert_int_equal(sw_soft_live_spring_count(world, blob(world)), 18);
    pull_apart(world, -200, 60);
    SwSoftSpring spring = sw_soft_live_spring(world, blob(world), 17);
    assert_near(spring.rest_length, 80, 1e-9);
    assert_near(spring.tension, span(world) / 80 - 1, 1e-9);
    assert_true(spring.tension < -0.02);
    assert_near(sw_soft_live_spring(world, blob(world), 16).length, 0, 0);
    fixture_free(world);
}

static void shape_matching_holds_only_the_chosen_points(void **state)
{
    assert_true(settled_height(ON_GROUND(BALL "," LIMP)) < 50);
    SwWorld *world = played(ON_GROUND(BALL ", 'softness': 0, 'lock_rotation': true, "
                                           "'matched_points': [0, 1, 2, 3, 4, 5, 6, 7, 8]"),
                            120);
    assert_near(span(world), 80, 3);
    assert_true(distance(point_at(world, 4), point_at(world, 12)) < 50);
    fixture_free(world);
}

static void pressure_holds_the_rest_area_and_never_inflates(void **state)
{
    SwWorld *world = play(ON_GROUND(JELLY "," LIMP));
    double rest = area_of(world, "Blob");
    run(world, 90);
    assert_true(area_of(world, "Blob") < rest * 0.6);
    set_row(world, "pressure", 1);
    run(world, 120);
    assert_near(area_of(world, "Blob") / rest, 1, 0.02);
    fixture_free(world);
    assert_near(span_under(AFLOAT(JELLY ", 'pressure': 1"), 0), 80, 1e-6);
}

static double wobble_left(const char *objects)
{
    SwWorld *world = play(objects);
    pull_apart(world, 400, 3);
    run(world, 20);
    double most = 0;
    for (int i = 0; i < 20; i++, run(world, 1)) most = sw_max(most, fabs(span(world) - 80));
    fixture_free(world);
    return most;
}

static void damping_ends_the_wobble(void **state)
{
    assert_true(wobble_left(AFLOAT(JELLY ", 'wobble_damping': 0")) > 3);
    assert_true(wobble_left(AFLOAT(JELLY ", 'wobble_damping': 1")) < 1);
}

static double dent_left(const char *objects, int steps)
{
    SwWorld *world = play(objects);
    pull_apart(world, -150, steps);
    run(world, 90);
    double dent = 80 - span(world);
    sw_soft_reset_shape(world, blob(world));
    assert_near(span(world), 80, 1e-9);
    run(world, 10);
    assert_near(span(world), 80, 1e-6);
    fixture_free(world);
    return dent;
}

static void plasticity_keeps_dents_past_the_yield_up_to_the_limit(void **state)
{
#define CLAY JELLY ", 'wobble_damping': 1, 'plastic_limit': 0.25"
    assert_near(dent_left(AFLOAT(CLAY), 90), 0, 0.2);
    assert_near(dent_left(AFLOAT(CLAY ", 'plastic_rate': 20"), 90), 20, 1);
    assert_near(dent_left(AFLOAT(CLAY ", 'plastic_rate': 20, 'plastic_yield': 0.5"), 90), 0, 0.2);
    assert_near(dent_left(AFLOAT(CLAY ", 'plastic_rate': 0.3"), 90), 7, 6);
}

static void pinned_points_stay_until_they_are_let_go(void **state)
{
    SwWorld *world =
        played(BLOB("'x': 0", BALL ", 'pinned_points': [0], 'linear_damping': 5"), 200);
    assert_near(distance(point_at(world, 0), (SwVec2){40, 0}), 0, 0);
    assert_near(at(world, "Blob").x, 40, 2);
    assert_near(at(world, "Blob").y, 43, 4);
    sw_soft_set_point_position(world, blob(world), 0, (SwVec2){50, 0});
    run(world, 20);
    assert_near(point_at(world, 0).x, 50, 0);
    sw_soft_pin_point(world, blob(world), 0, false);
    run(world, 60);
    assert_true(point_at(world, 0).y > 100);
    fixture_free(world);
}

static void a_pinned_body_turns_in_place_and_a_locked_one_does_not_turn(void **state)
{
    SwWorld *world = play(BLOB("'x': 7", BALL ", 'motion': 'pinned'") "," SOFT(
        "Locked", "'x': 300, 'rotation': 30", BALL ", 'lock_rotation': true," FLOATS));
    sw_soft_apply_point_impulse(world, blob(world), 0, (SwVec2){0, 20});
    sw_soft_apply_point_impulse(world, soft_body(world, "Locked"), 0, (SwVec2){0, 20});
    run(world, 60);
    assert_near(distance(at(world, "Blob"), (SwVec2){7, 0}), 0, 1e-9);
    assert_near(distance(sw_soft_weight(world, blob(world)).center, (SwVec2){7, 0}), 0, 1e-6);
    assert_near(turn_of(world), 58, 5);
    assert_near(fixture_object(world, "Locked")->props.rotation, 30, 0);
    SwVec2 arm = sw_vec2_sub(outline_of(world, "Locked").points[0], at(world, "Locked"));
    assert_near(sw_atan2(arm.y, arm.x), 30, 0.1);
    assert_near(at(world, "Locked").y, 41, 1);
    fixture_free(world);
}

static void a_kinematic_body_keeps_its_shape_and_lifts_its_load(void **state)
{
    SwWorld *world =
        played(BLOB("'x': 0", CUBE ", 'motion': 'kinematic', 'velocity_y': -30") "," SOFT(
                   "Load", "'y': -57", "'shape': 'box'"),
               60);
    assert_near(at(world, "Blob").y, -30, 1e-9);
    assert_near(bounds_of(world, "Blob").min.y, -70, 1e-6);
    assert_near(bounds_of(world, "Load").max.y, -70, 1);
    set_row(world, "velocity_y", 0);
    run(world, 60);
    for (int i = 1; i <= 40; i++, run(world, 1))
        sw_object_place(world, fixture_object(world, "Blob"), (SwVec2){i, -30}, 0, SW_MOVED_ALONG);
    assert_near(bounds_of(world, "Blob").max.x, 80, 1e-6);
    assert_near(at(world, "Load").x, 35, 8);
    fixture_free(world);
}

static void forces_and_impulses_go_by_its_weight(void **state)
{
    SwWorld *world = play(AFLOAT(BALL ", 'mass': 2, 'softness': 0"));
    assert_near(sw_soft_weight(world, blob(world)).inertia, 3200, 1e-6);
    assert_true(sw_soft_apply_impulse(world, blob(world), (SwPush){{100, 0}}));
    assert_true(sw_soft_apply_force(world, blob(world), (SwPush){{0, 1200}, 3200 * SW_PI}));
    assert_true(sw_soft_apply_point_force(world, blob(world), 99, (SwVec2){1e6, 0}));
    assert_false(sw_soft_apply_impulse(world, blob(world), (SwPush){.angular = INFINITY}));
    run(world, 5);
    SwVelocity velocity = sw_soft_velocity(world, blob(world));
    assert_near(velocity.linear.x, 50, 1e-6);
    assert_near(velocity.linear.y, 10, 1e-6);
    assert_near(velocity.spin, 3, 0.01);
    fixture_free(world);
}

static void a_push_off_its_center_spins_it(void **state)
{
    for (int is_force = 0; is_force < 2; is_force++) {
        SwWorld *world = play(BLOB("'x': 300, 'y': 50, 'scale_x': -1, 'rotation': 30",
                                   FLOATS "," BALL ", 'mass': 2, 'softness': 0"));
        SwPush push = sw_pushable_push_at(world, blob(world), (SwVec2){is_force ? 6000 : 100, 0},
                                          (SwVec2){300, 30});
        assert_true((is_force ? sw_pushable_apply_force
                              : sw_pushable_apply_impulse)(world, blob(world), push));
        run(world, 10);
        /* 100 kg*px/s, 20 px above the center of a ring of 3,200 kg*px^2: clockwise. */
        SwVelocity velocity = sw_soft_velocity(world, blob(world));
        assert_near(velocity.linear.x, 50, 1e-6);
        assert_near(velocity.spin, 100 * 20 / 3200.0 * 180 / SW_PI, 0.1);
        fixture_free(world);
    }
}

static void a_material_file_gives_its_density_friction_and_bounce(void **state)
{
    SwFiles *files = fixture_files(
        "", BLOB("'y': 55", CUBE ", 'material': 'ice.material.json', 'softness': 0, 'velocity_x': "
                                 "100, "
                                 "'velocity_y': 600, " FLOATS) ", {'y': 150, 'children': "
                                                               "[" COLLIDER("'width': 900, "
                                                                            "'height': 100, "
                                                                            "'friction': 0") "]}");
    fixture_write(files, "ice.material.json", "{'density': 5, 'friction': 0, 'bounciness': 0.9}");
    SwWorld *world = fixture_world(fixture_open(files), SW_MODE_PLAY);
    assert_near(sw_soft_weight(world, blob(world)).mass, 5 * 0.8 * 0.8, 1e-9);
    run(world, 30);
    assert_near(sw_soft_velocity(world, blob(world)).linear.x, 100, 0.1);
    assert_near(sw_soft_velocity(world, blob(world)).linear.y, -0.9 * 600, 15);
    fixture_free(world);
}

static void a_body_that_was_turned_inside_out_recovers(void **state)
{
    static const char *const scenes[] = {AFLOAT(JELLY), AFLOAT(JELLY "," LIMP),
                                         AFLOAT(JELLY ", 'pressure': 1," LIMP)};
    for (int trial = 0; trial < 2 * SW_COUNT(scenes); trial++) {
        SwWorld *world = play(scenes[trial / 2]);
        /* Mirrored whole, or twisted into a figure of eight. */
        for (int i = 0; i < 16; i++) {
            SwVec2 point = point_at(world, i);
            if (trial % 2 || point.y > 0) point.x = -point.x;
            sw_soft_set_point_position(world, blob(world), i, point);
        }
        run(world, 60);
        assert_true(area_of(world, "Blob") > 1900);
        assert_false(crosses_itself(world, "Blob"));
        fixture_free(world);
    }
}

static void a_body_that_is_pressed_to_a_line_can_be_asked_about_and_recovers(void **state)
{
    SwWorld *world =
        play(AFLOAT(JELLY "," LIMP) ", {'name': 'Eye', 'type': 'collider', 'trigger': true}");
    for (int i = 0; i < 16; i++)
        sw_soft_set_point_position(world, blob(world), i, (SwVec2){point_at(world, i).x, 0});
    sw_objects_touch(world, blob(world), fixture_object(world, "Eye"));
    sw_object_place(world, fixture_object(world, "Blob"), (SwVec2){0, 0}, 0, SW_MOVED_BY_PHYSICS);
    assert_near(sw_collider_shape(world, blob(world))->bounds.max.y, 0, 1e-9);
    run(world, 60);
    assert_true(area_of(world, "Blob") > 1900);
    fixture_free(world);
}

static void a_joint_may_break_with_a_soft_body_under_it(void **state)
{
    SwWorld *world =
        played("{'id': 'held', 'children': [{'type': 'softbody'}]}, {'type': 'joint', 'body_b': "
               "'held', 'break_force': 1, 'children': [" BLOB("'x': 200", BALL) "]}",
               5);
    assert_false(sw_soft_is_simulated(world, soft_body(world, "Joint/Blob")));
    fixture_free(world);
}

static void no_point_slips_under_a_wall_that_stands_on_the_floor(void **state)
{
    for (int i = 0; i < 2; i++) {
        SwWorld *world = play(
            i ? ON_GROUND(CUBE ", 'softness': 1, 'friction': 0, 'velocity_x': "
                               "600") ", {'type': 'collider', 'x': 100, 'y': 50, "
                                      "'height': 100}"
              : ON_GROUND(CUBE "," LIMP ", 'velocity_x': 600") ", {'type': 'collider', 'x': "
                                                               "100, 'y': -100, 'height': 400}");
        for (int step = 0; step < 60; step++, run(world, 1))
            assert_true(bounds_of(world, "Blob").max.x < 84.01);
        fixture_free(world);
    }
}

static void a_body_comes_out_of_a_press_whole(void **state)
{
    SwWorld *world = play(ON_GROUND(BALL) ", {'name': 'Press', 'children': [" COLLIDER(
        "'width': 900, 'height': 20") "]}");
    double rest = area_of(world, "Blob");
    for (int i = 0; i <= 88; i++, run(world, 1))
        sw_object_place(world, fixture_object(world, "Press"), (SwVec2){0, i}, 0, SW_MOVED_ALONG);
    run(world, 30);
    assert_near(size_of(world, "Blob").y, 2, 0.5);
    sw_world_destroy(world, fixture_object(world, "Press")->id);
    run(world, 10);
    /* Its shape, at 6 Hz and some 30 px out of place, holds the energy of 1,150 px/s. */
    assert_near(sw_vec2_length(sw_soft_velocity(world, blob(world)).linear), 0, 1300);
    run(world, 30);
    assert_near(area_of(world, "Blob") / rest, 1, 0.25);
    fixture_free(world);
}

static void a_body_that_is_crushed_against_a_wall_ends_whole_on_its_own_side(void **state)
{
    SwWorld *world = play(ON_GROUND(BALL) ", {'x': 100, 'children': [" COLLIDER(
        "'width': 100, 'height': 600") "]}, {'name': 'Press', 'x': -70, 'children': "
                                       "[" COLLIDER("'width': 40, 'height': 600") "]}");
    double rest = area_of(world, "Blob");
    for (int x = -70; x < 130; x++, run(world, 1)) {
        sw_object_place(world, fixture_object(world, "Press"), (SwVec2){x, 0}, 0, SW_MOVED_ALONG);
        assert_true(bounds_of(world, "Blob").max.x < 50.01);
    }
    assert_near(area_of(world, "Blob") / rest, 1, 0.1);
    assert_false(crosses_itself(world, "Blob"));
    fixture_free(world);
}

static void a_loose_body_carries_one_a_hundred_times_as_heavy(void **state)
{
    SwWorld *world = played(ON_GROUND(CUBE ", 'softness': 1, 'mass': 1") "," SOFT(
                                "Load", "'y': 0",
                                "'shape': 'box', 'width': 200, 'height': 40, 'point_count': 32, "
                                "'lock_rotation': true, 'softness': 0, 'mass': 100"),
                            180);
    assert_near(bounds_of(world, "Load").max.y, 65, 20);
    assert_false(crosses_itself(world, "Blob"));
    fixture_free(world);
}

static void the_arms_of_a_hook_lie_on_each_other(void **state)
{
    SwWorld *world = play(ON_GROUND(
        "'shape': 'polygon', 'softness': 1, 'gravity_scale': 2, 'point_count': 32, 'points': "
        "[[-40, -40], [40, -40], [40, -1], [-20, -1], [-20, 1], [30, 1], [30, 40], [-40, 40]]"));
    for (int i = 0; i < 90; i++, run(world, 1)) assert_false(crosses_itself(world, "Blob"));
    fixture_free(world);
}

static void zones_pull_slow_and_float_it(void **state)
{
    SwWorld *world = played(
        ZONE("'gravity_x': 500, 'gravity_y': 0, 'linear_damping': 10") "," BLOB("'y': 100", BALL),
        60);
    assert_near(sw_soft_velocity(world, blob(world)).linear.x, 50, 0.1);
    assert_near(at(world, "Blob").y, 100, 1e-6);
    fixture_free(world);
    world = played(ZONE("'density': 2, 'linear_damping': 6") "," BLOB("'y': 60", BALL), 240);
    assert_near(at(world, "Blob").y, 0, 1);
    assert_true(sw_soft_is_asleep(world, blob(world)));
    set(world, "Pond/Zone", "enabled", (SwValue){.flag = false});
    set(world, "Pond", "enabled", (SwValue){.flag = false});
    run(world, 30);
    assert_true(at(world, "Blob").y > 100);
    fixture_free(world);
}

#define TOWER                                                                                      \
    BLOB("'y': 60", CUBE ", 'softness': 0.2")                                                      \
    "," SOFT("Top", "'y': 0", "'shape': 'box'") "," SOFT("Apart", "'x': 300, 'y': 84",             \
                                                         "'shape': 'box'")

static void a_zone_slows_its_spin(void **state)
{
    SwWorld *world = played(
        BLOB("'y': 500", FLOATS ", 'softness': 0, 'spin': 90") "," ZONE("'angular_damping': 1"),
        60);
    assert_near(sw_soft_velocity(world, blob(world)).spin, 90 * exp(-1), 1);
    fixture_free(world);
}

static void touching_bodies_sleep_and_wake_together(void **state)
{
    SwWorld *world = played(GROUND "," TOWER, 180);
    assert_true(sw_soft_is_asleep(world, blob(world)));
    uint64_t hash = sw_world_hash(world);
    sw_soft_apply_point_force(world, soft_body(world, "Top"), 0, (SwVec2){0, 1});
    assert_true(sw_world_hash(world) != hash);
    run(world, 2);
    assert_false(sw_soft_is_asleep(world, blob(world)));
    assert_true(sw_soft_is_asleep(world, soft_body(world, "Apart")));
    run(world, 60);
    sw_world_destroy(world, fixture_object(world, "Blob")->id);
    run(world, 60);
    assert_near(bounds_of(world, "Top").max.y, 100, 0.5);
    fixture_free(world);
}

static void a_sleeper_wakes_when_what_it_lies_on_changes(void **state)
{
    for (int change = 0; change < 6; change++) {
        SwFiles *files = tile_files(
            change < 5 ? ON_GROUND(CUBE)
                       : "{'name': 'Ground', 'y': 100, " TILEMAP_AB ", 'rows': ['1']}," BLOB(
                             "'x': 8, 'y': 94", "'shape': 'box', 'width': 12, 'height': 12"));
        SwWorld *world = fixture_world(fixture_open(files), SW_MODE_PLAY);
        run(world, 120);
        assert_true(sw_soft_is_asleep(world, blob(world)));
        double y = at(world, "Blob").y;
        SwObject *ground = fixture_object(world, "Ground");
        if (change == 0) sw_world_destroy(world, ground->id);
        if (change == 1) set(world, "Ground", "x", (SwValue){.number = 9000});
        if (change == 2) set(world, "Ground", "enabled", (SwValue){.flag = false});
        if (change == 3) set(world, "Ground/Collider", "trigger", (SwValue){.flag = true});
        if (change == 4) sw_world_set_gravity(world, (SwVec2){0, -980});
        if (change == 5) sw_object_set_cell(world, ground, 0, 0, "", 0, NULL);
        run(world, 20);
        if (fabs(at(world, "Blob").y - y) < 40) fail_msg("it sleeps through change %d", change);
        fixture_free(world);
    }
}

static void it_obeys_pause_and_time_scale(void **state)
{
    SwWorld *world = play(AFLOAT("'velocity_x': 60"));
    sw_world_set_paused(world, true);
    run(world, 10);
    assert_near(at(world, "Blob").x, 0, 0);
    sw_world_set_paused(world, false);
    sw_world_set_time_scale(world, 0.25);
    run(world, 20);
    assert_near(at(world, "Blob").x, 5, 1e-6);
    sw_world_set_time_scale(world, 10);
    run(world, 2);
    assert_near(at(world, "Blob").x, 25, 1e-6);
    fixture_free(world);
}

static void it_jumps_scales_and_mirrors_with_its_owner(void **state)
{
    SwWorld *world =
        played(GROUND "," BLOB("'y': -100", "'shape': 'polygon', 'points': [[0, 0], "
                                            "[60, 0], [0, 30]], 'velocity_x': 60," FLOATS),
               1);
    set(world, "Blob", "y", (SwValue){.number = 500});
    set(world, "Blob", "scale_x", (SwValue){.number = -2});
    assert_near(bounds_of(world, "Blob").min.x, -119, 1e-6);
    run(world, 30);
    assert_near(distance(at(world, "Blob"), (SwVec2){31, 500}), 0, 1e-6);
    assert_near(area_of(world, "Blob"), -1800, 1e-6);
    assert_near(sw_soft_weight(world, blob(world)).mass, 0.18, 1e-9);
    set(world, "Blob", "scale_y", (SwValue){.number = 0});
    assert_false(sw_soft_is_simulated(world, blob(world)));
    set(world, "Blob", "scale_y", (SwValue){.number = 1});
    run(world, 1);
    assert_near(at(world, "Blob").x, 32, 1e-6);
    fixture_free(world);
}

static void rows_can_change_while_it_runs(void **state)
{
    SwWorld *world = played(AFLOAT(BALL ", 'velocity_x': 60"), 10);
    set_row(world, "radius", 20);
    run(world, 10);
    assert_near(span(world), 40, 1e-6);
    set_row(world, "point_count", 8);
    set_row(world, "velocity_y", 120);
    run(world, 10);
    assert_int_equal(sw_soft_point_count(world, blob(world)), 8);
    assert_near(distance(at(world, "Blob"), (SwVec2){30, 20}), 0, 1e-6);
    set(world, "Blob", "enabled", (SwValue){.flag = false});
    run(world, 10);
    set(world, "Blob", "enabled", (SwValue){.flag = true});
    run(world, 10);
    assert_near(distance(at(world, "Blob"), (SwVec2){40, 40}), 0, 1e-6);
    fixture_free(world);
}

static void bodies_inside_each_other_move_on_their_own(void **state)
{
    SwWorld *world = played(
        "{'name': 'Blob', 'children': [{'type': 'softbody', 'velocity_x': 60, 'spin': 90," FLOATS
        "}, " SOFT("Wheel", "'y': 100", FLOATS) "," CRATE(
            "'y': 200", BOX, FLOATS) "]},"
                                     "{'name': 'Cart', 'y': 500, 'children': [{'type': "
                                     "'rigidbody', 'velocity_x': 60}," SOFT("Wheel", "'y': 100",
                                                                            FLOATS) "]}",
        60);
    assert_near(at(world, "Blob").x, 60, 1e-6);
    assert_near(distance(at(world, "Blob/Wheel"), (SwVec2){0, 100}), 0, 1e-6);
    assert_near(distance(at(world, "Blob/Crate"), (SwVec2){0, 200}), 0, 1e-6);
    assert_near(distance(at(world, "Cart/Wheel"), (SwVec2){0, 600}), 0, 1e-6);
    fixture_free(world);
}

static void relax_finds_where_a_body_starts_at_rest(void **state)
{
#define RELAXING(place, rows)                                                                      \
    CRATE("'y': 120", "'width': 400, 'height': 40", FALLS)                                         \
    "," BLOB(place, "'id': 'jelly', " JELLY rows) "," SOFT("Lost", "'x': 900", "'id': 'lost'")
    SwProject *project = fixture_open(fixture_files("", RELAXING("'y': 0", "")));
    SwRelaxed bodies[] = {{"jelly"}, {"lost"}, {"none"}};
    SwWorld *relaxing = sw_soft_relax_begin(project, sw_project_document(project, FIXTURE_SCENE),
                                            bodies, SW_COUNT(bodies), NULL);
    while (sw_soft_relax_step(relaxing)) continue;
    sw_soft_relax_end(relaxing, bodies, SW_COUNT(bodies));
    sw_project_free(project);
    assert_true(bodies[0].has_settled);
    assert_false(bodies[1].has_settled);
    assert_null(bodies[2].points);

    SwBuffer points = {0};
    for (int i = 0; i < arrcount(bodies[0].points); i++)
        sw_buffer_printf(&points, "[%f, %f],", bodies[0].points[i].x, bodies[0].points[i].y);
    char *objects =
        sw_format(GROUND "," BLOB("'y': %f, 'rotation': %f", JELLY ", 'start_points': [%s]"),
                  bodies[0].position.y, bodies[0].rotation, points.bytes);
    SwWorld *world = play(objects);
    double height = size_of(world, "Blob").y;
    assert_true(height < 72);
    for (int i = 0; i < 30; i++, run(world, 1)) {
        assert_near(size_of(world, "Blob").y, height, 0.3);
        assert_near(bounds_of(world, "Blob").max.y, 100, 0.1);
    }
    fixture_free(world);
    free(objects);
    sw_buffer_free(&points);
    for (int i = 0; i < SW_COUNT(bodies); i++) arrfree(bodies[i].points);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(softness_sags_alike_at_any_mass_size_and_point_count),
        cmocka_unit_test(a_free_body_keeps_its_momentum_and_its_owner_follows),
        cmocka_unit_test(gravity_scale_and_linear_damping_act_on_the_whole),
        cmocka_unit_test(each_kind_of_spring_has_its_own_softness),
        cmocka_unit_test(springs_tell_their_tension),
        cmocka_unit_test(shape_matching_holds_only_the_chosen_points),
        cmocka_unit_test(pressure_holds_the_rest_area_and_never_inflates),
        cmocka_unit_test(damping_ends_the_wobble),
        cmocka_unit_test(plasticity_keeps_dents_past_the_yield_up_to_the_limit),
        cmocka_unit_test(pinned_points_stay_until_they_are_let_go),
        cmocka_unit_test(a_pinned_body_turns_in_place_and_a_locked_one_does_not_turn),
        cmocka_unit_test(a_kinematic_body_keeps_its_shape_and_lifts_its_load),
        cmocka_unit_test(forces_and_impulses_go_by_its_weight),
        cmocka_unit_test(a_push_off_its_center_spins_it),
        cmocka_unit_test(a_material_file_gives_its_density_friction_and_bounce),
        cmocka_unit_test(a_body_that_was_turned_inside_out_recovers),
        cmocka_unit_test(a_body_that_is_pressed_to_a_line_can_be_asked_about_and_recovers),
        cmocka_unit_test(a_joint_may_break_with_a_soft_body_under_it),
        cmocka_unit_test(no_point_slips_under_a_wall_that_stands_on_the_floor),
        cmocka_unit_test(a_body_comes_out_of_a_press_whole),
        cmocka_unit_test(a_body_that_is_crushed_against_a_wall_ends_whole_on_its_own_side),
        cmocka_unit_test(a_loose_body_carries_one_a_hundred_times_as_heavy),
        cmocka_unit_test(the_arms_of_a_hook_lie_on_each_other),
        cmocka_unit_test(zones_pull_slow_and_float_it),
        cmocka_unit_test(a_zone_slows_its_spin),
        cmocka_unit_test(touching_bodies_sleep_and_wake_together),
        cmocka_unit_test(a_sleeper_wakes_when_what_it_lies_on_changes),
        cmocka_unit_test(it_obeys_pause_and_time_scale),
        cmocka_unit_test(it_jumps_scales_and_mirrors_with_its_owner),
        cmocka_unit_test(rows_can_change_while_it_runs),
        cmocka_unit_test(bodies_inside_each_other_move_on_their_own),
        cmocka_unit_test(relax_finds_where_a_body_starts_at_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
