/* Soft bodies against everything that is solid. The ground's top is at y = 100. */
#include "core/base/random.h"
#include "core/properties/point.h"
#include "runtime/collision/characters.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/nearby.h"
#include "runtime/collision/touches.h"
#include "runtime/physics/census.h"
#include "runtime/world/spawn.h"
#include "tests/unit/collision/tiles.h"
#include "tests/unit/physics/blobs.h"
#include "tests/unit/physics/detours.h"
#include "tests/unit/seeds.h"

#define JELLY(name, place, keys) SOFT(name, place, keys) ","
#define SOLID(name, place, keys)                                                                   \
    "{'name': '" name "', " place ", 'children': [" COLLIDER(keys) "]},"
#define RULE(keys) "{'type': 'pair_rule', 'body_a': 'a', 'body_b': 'b', " keys "},"
#define FLOOR(keys) SOLID("Ground", "'id': 'b', 'y': 150", "'width': 8000, 'height': 100, " keys)
#define LEDGE(keys) SOLID("Ledge", "'y': 0", "'one_way': true, " keys)

static SwWorld *play_made(char *objects)
{
    SwWorld *world = tile_world(SW_MODE_PLAY, objects);
    free(objects);
    return world;
}

#define playf(...) play_made(sw_format(__VA_ARGS__))

static SwVec2 velocity_of(SwWorld *world, const char *name)
{
    return sw_soft_velocity(world, soft_body(world, name)).linear;
}

static bool touch(SwWorld *world, const char *a, const char *b)
{
    return sw_objects_touch(world, fixture_object(world, a), fixture_object(world, b));
}

static void shift(SwWorld *world, const char *name, SwVec2 by, SwMoved how)
{
    sw_object_place(world, fixture_object(world, name), sw_vec2_add(at(world, name), by), 0, how);
}

/* px by which the deepest point of one lies in another. */
static double depth_in(SwWorld *world, const char *name, const char *other)
{
    SwObject *body = soft_body(world, name);
    const SwShape *shape =
        sw_collider_shape(world, sw_object_first_collider(world, fixture_object(world, other)));
    double deepest = 0;
    for (int i = 0; i < sw_soft_point_count(world, body); i++) {
        SwVec2 point = sw_soft_point_position(world, body, i);
        if (sw_shape_contains(shape, point))
            deepest = fmax(deepest, sw_shape_outline_distance(shape, point));
    }
    return deepest;
}

static void it_comes_to_rest_flush_on_every_shape_at_any_speed(void **state)
{
    const char *floors[] = {
        "'width': 600, 'height': 0.5",
        "'shape': 'capsule', 'width': 600, 'height': 0.5",
        "'shape': 'line', 'points': [[-300, -0.25], [-7, -0.25], [300, -0.25]]",
        ("'shape': 'polygon', 'points': [[-300, -90], [-290, -0.25], [3, -0.25], [290, -0.25],"
         "[300, -90], [300, 1], [0, 0.5], [-300, 1]]"),
    };
    for (int i = 0; i < SW_COUNT(floors); i++)
        for (int speed = 0; speed <= 12000; speed += 4000) {
            SwWorld *world =
                playf(JELLY("Blob", "'y': -100", CUBE ", 'linear_damping': 2, 'velocity_y': %d")
                          SOLID("Ground", "'y': 100.25", "%s"),
                      speed, floors[i]);
            for (int step = 0; step < 600 && !sw_soft_is_asleep(world, soft_body(world, "Blob"));
                 step++) {
                run(world, 1);
                if (bounds_of(world, "Blob").max.y > 100.01)
                    fail_msg("at %d px/s it enters %s in step %d", speed, floors[i], step);
            }
            assert_true(sw_soft_is_asleep(world, soft_body(world, "Blob")));
            assert_near(bounds_of(world, "Blob").max.y, 100, 0.05);
            fixture_free(world);
        }
}

static double lower_edge_at(SwWorld *world, double x)
{
    SwVec2 a = sw_soft_point_position(world, soft_body(world, "Blob"), 2);
    SwVec2 b = sw_soft_point_position(world, soft_body(world, "Blob"), 3);
    return a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);
}

/* Its lower edge is 80 px long, and nothing here is near a point. */
static void spikes_and_pegs_cannot_slip_between_points(void **state)
{
    const char *props[] = {
        "'shape': 'polygon', 'points': [[0, 0], [2, 60], [-2, 60]]",
        "'shape': 'line', 'points': [[0, 0], [0, 60]]",
        "'shape': 'circle', 'radius': 3, 'y': 3",
        "'shape': 'capsule', 'width': 4, 'height': 60, 'y': 30",
        "'width': 2, 'height': 2, 'y': 1",
    };
    for (int i = 0; i < SW_COUNT(props); i++)
        for (int speed = 0; speed <= 3000; speed += 3000) {
            SwWorld *world = playf(
                JELLY("Blob", "'y': -70",
                      CUBE
                      ", 'point_count': 4, 'softness': 0, 'wobble_damping': 1, 'velocity_y': %d")
                    SOLID("Left", "'x': -20", "%s") SOLID("Right", "'x': 20", "%s"),
                speed, props[i], props[i]);
            for (int step = 0; step < (speed ? 20 : 200); step++) {
                run(world, 1);
                if (fmax(lower_edge_at(world, -20), lower_edge_at(world, 20)) > 0.2)
                    fail_msg("at %d px/s it sinks onto %s in step %d", speed, props[i], step);
            }
            if (!speed) assert_near(lower_edge_at(world, 0), 0, 0.2);
            fixture_free(world);
        }
}

static void it_stays_in_a_wedge_of_lines(void **state)
{
    SwWorld *world = playf(
        JELLY("Blob", "'y': -300", "'radius': 20, 'softness': 1, 'friction': 0, 'velocity_y': 3000")
            SOLID("Wedge", "'y': 0",
                  "'friction': 0, 'shape': 'line', 'points': [[-40, -400], [0, 0], [40, -400]]"));
    for (int i = 0; i < 120; i++) {
        run(world, 1);
        for (int k = 0; k < 16; k++) {
            SwVec2 point = sw_soft_point_position(world, soft_body(world, "Blob"), k);
            assert_true(fabs(point.x) <= -point.y / 10);
        }
    }
    fixture_free(world);
}

static void glide(SwWorld *world, int speed, const char *over)
{
    for (int i = 0; i < 90; i++) {
        run(world, 1);
        if (fabs(velocity_of(world, "Blob").x - speed) > 0.001 * abs(speed) ||
            fabs(bounds_of(world, "Blob").max.y) > 0.5)
            fail_msg("at %d px/s it snags on %s at x = %g", speed, over, at(world, "Blob").x);
    }
    fixture_free(world);
}

static void nothing_snags_on_joins(void **state)
{
    const char *shapes[] = {BALL, CUBE}, *tiles[] = {"t.png#wall", "t.png#ledge"};
    const int speeds[] = {60, -333, 960};
    for (int i = 0; i < 2 * SW_COUNT(speeds); i++) {
        int speed = speeds[i / 2];
        char *blob = sw_format(JELLY("Blob", "'y': -40", "%s, 'friction': 0, 'velocity_x': %d"),
                               shapes[i % 2], speed);
        for (int tile = 0; tile < SW_COUNT(tiles); tile++) {
            SwWorld *world = playf(MAP("") "%s", blob);
            for (int x = -100; x < 100; x++) set_cell(world, x, 0, tiles[x % 5 ? tile : 0]);
            glide(world, speed, tiles[tile]);
        }
        SwBuffer boxes = {0};
        for (int x = -12; x < 32; x++)
            sw_buffer_printf(
                &boxes, COLLIDER("'x': %d, 'y': 25, 'width': 50, 'height': 50, 'friction': 0") ",",
                50 * x);
        char *floor = sw_buffer_take(&boxes);
        glide(playf("%s%s", floor, blob), speed, "boxes");
        free(floor);
        free(blob);
    }
}

static void nothing_snags_on_the_end_of_a_floor(void **state)
{
    for (int i = 0; i < 2; i++) {
        SwWorld *world =
            playf(JELLY("Blob", "'y': -40", "%s, 'friction': 0, 'velocity_x': 960")
                      SOLID("Ground", "'y': 50", "'width': 200, 'height': 100, 'friction': 0"),
                  i ? BALL : CUBE);
        run(world, 30);
        assert_near(velocity_of(world, "Blob").x, 960, 1);
        fixture_free(world);
    }
}

static void friction_is_the_mean_unless_a_rule_or_a_tile_has_another(void **state)
{
#define SLED                                                                                       \
    JELLY("Blob", "'id': 'a', 'y': 90",                                                            \
          "'shape': 'box', 'width': 120, 'height': 20, 'softness': 0, "                            \
          "'friction': 0.1, 'velocity_x': 400")
    const struct {
        const char *scene;
        double friction;
    } cases[] = {
        {SLED FLOOR("'friction': 0.5"), 0.3},
        {SLED FLOOR("'friction': 0.5") RULE("'friction': 0.05"), 0.05},
        {SLED TILEMAP("Map", "'x': -80, 'y': 100, ", "'5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5'"),
         0.55},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwWorld *world = playf("%s", cases[i].scene);
        run(world, 30);
        assert_near(velocity_of(world, "Blob").x,
                    400 - cases[i].friction * sw_world_gravity(world).y / 2, 8);
        fixture_free(world);
    }
}

static void a_tile_has_its_own_bounciness(void **state)
{
    SwWorld *world =
        playf(JELLY("Blob", "'y': 55", CUBE ", 'softness': 0, 'velocity_y': 600, " FLOATS)
                  TILEMAP("Map", "'x': -64, 'y': 100, ", "'8 8 8 8 8 8 8 8'"));
    run(world, 30);
    assert_near(velocity_of(world, "Blob").y, -600, 15);
    fixture_free(world);
}

static void friction_holds_it_on_a_slope_and_makes_a_ball_roll(void **state)
{
    SwWorld *world =
        playf(JELLY("Blob", "'y': -16, 'rotation': 20", "'shape': 'box', 'width': 80, 'height': 30")
                  JELLY("Ball", "'x': 200, 'y': 30", BALL ", 'softness': 0.2")
                      SOLID("Slope", "'rotation': 20", "'width': 4000, 'height': 100, 'y': 50"));
    run(world, 90);
    assert_near(at(world, "Blob").x, 0, 4);
    assert_near(sw_vec2_length(velocity_of(world, "Blob")), 0, 0.1);
    SwVelocity ball = sw_soft_velocity(world, soft_body(world, "Ball"));
    assert_true(sw_vec2_length(ball.linear) > 100);
    assert_near(ball.spin * SW_PI / 180 * 39 / sw_vec2_length(ball.linear), 1, 0.1);
    fixture_free(world);
}

/* The share of its 300 px fall that it rises again. */
static double rebound(SwWorld *world)
{
    while (!touch(world, "Blob", "Ground")) run(world, 1);
    double top = INFINITY;
    for (int i = 0; i < 80; i++) {
        run(world, 1);
        top = fmin(top, at(world, "Blob").y);
    }
    fixture_free(world);
    return (60 - top) / 300;
}

static void it_bounces_as_high_as_its_bounciness_says(void **state)
{
    const char *bodies[] = {BALL ", 'softness': 0", BALL, CUBE, CUBE ", 'softness': 0.8"};
    for (int i = 0; i < SW_COUNT(bodies); i++) {
#define DROP JELLY("Blob", "'id': 'a', 'y': -240", "%s, 'bounciness': %g") FLOOR("'bounciness': %g")
        assert_near(rebound(playf(DROP, bodies[i], 0.0, 0.0)), 0.1, 0.15);
        assert_near(rebound(playf(DROP, bodies[i], 0.7, 0.2)), 0.49, 0.1);
        assert_near(rebound(playf(DROP, bodies[i], 0.0, 1.0)), 0.96, 0.08);
    }
    assert_near(rebound(playf(DROP RULE("'bounciness': 0.7"), BALL, 0.0, 0.0)), 0.49, 0.1);
}

static void layers_triggers_and_rules_let_it_through(void **state)
{
    const char *scenes[] = {
        JELLY("Blob", "'y': 0", "'collides_with': ['Ghost']") FLOOR("'friction': 1"),
        JELLY("Blob", "'y': 0", "'layer': 'Ghost'") FLOOR("'collides_with': ['Default']"),
        JELLY("Blob", "'y': 0", BALL) FLOOR("'trigger': true"),
        JELLY("Blob", "'id': 'a'", BALL) FLOOR("'friction': 1") RULE("'ignore': true"),
        JELLY("Blob", "'id': 'a'", BALL)
            JELLY("Other", "'id': 'b', 'y': 100", "'motion': 'kinematic'") RULE("'ignore': true"),
        JELLY("Blob", "'x': 32, 'y': -50", "'radius': 10") MAP("'4 4 4 4', '9 9 9 9'"),
    };
    for (int i = 0; i < SW_COUNT(scenes); i++) {
        SwWorld *world = playf("%s", scenes[i]);
        run(world, 60);
        assert_near(velocity_of(world, "Blob").y, sw_world_gravity(world).y, 0.01);
        fixture_free(world);
    }
}

static void a_one_way_platform_holds_it_only_from_above_and_whole(void **state)
{
    const char *ledges[] = {
        LEDGE("'width': 400, 'height': 10, 'y': 5"),
        LEDGE("'shape': 'line', 'points': [[-200, 0], [200, 0]]"),
        LEDGE("'width': 50, 'height': 10, 'y': 5"),
        TILEMAP("Ledge", "'x': -96, ", "'3 3 3 3 3 3 3 3 3 3 3 3'"),
    };
    for (int i = 0; i < SW_COUNT(ledges); i++) {
#define JUMP                                                                                       \
    JELLY("Blob", "'y': 60", CUBE ", 'wobble_damping': 1, 'velocity_y': %d")                       \
    FLOOR("'friction': 1") "%s"
        SwWorld *world = playf(JUMP, -400, ledges[i]);
        run(world, 24);
        assert_near(at(world, "Blob").y, -21, 2);
        assert_true(touch(world, "Blob", "Ledge"));
        run(world, 120);
        assert_near(bounds_of(world, "Blob").max.y, 100, 0.1);
        fixture_free(world);

        world = playf(JUMP, -600, ledges[i]);
        run(world, 300);
        assert_near(bounds_of(world, "Blob").max.y, 2, 3);
        assert_true(sw_soft_is_asleep(world, soft_body(world, "Blob")));
        sw_collisions_ignore_one_way(world, fixture_object(world, "Blob"), 0.15);
        run(world, 120);
        assert_near(bounds_of(world, "Blob").max.y, 100, 0.1);
        fixture_free(world);
    }
}

static void a_belt_carries_it(void **state)
{
    SwWorld *world =
        playf(JELLY("Blob", "'y': 60", CUBE ", 'wobble_damping': 1") FLOOR("'belt_speed': 50"));
    run(world, 180);
    assert_near(velocity_of(world, "Blob").x, 50, 0.5);
    set(world, "Ground/Collider", "belt_speed", (SwValue){.number = -0.2});
    run(world, 300);
    assert_near(velocity_of(world, "Blob").x, -0.2, 0.05);
    fixture_free(world);
}

static void platforms_carry_it_however_they_are_moved(void **state)
{
#define RIDE(more)                                                                                 \
    JELLY("Blob", "'y': 60", CUBE ", 'friction': 1, 'wobble_damping': 1")                          \
    "{'name': 'Lift', 'y': 101, 'children': [" COLLIDER("'width': 300, 'height': 2") more "]}"
    for (int way = 0; way < 3; way++) {
        SwWorld *world = playf(
            "%s", way < 2 ? RIDE("") : RIDE(", {'type': 'rigidbody', 'motion': 'kinematic'}"));
        run(world, 200);
        if (way == 2)
            sw_rigidbody_set_velocity(world, fixture_object(world, "Lift/Rigidbody"),
                                      (SwVelocity){{60, -120}});
        for (int i = 0; i < 120; i++) {
            if (way < 2)
                shift(world, "Lift", (SwVec2){1, -2}, way ? SW_MOVED_BY_JUMP : SW_MOVED_ALONG);
            run(world, 1);
        }
        assert_near(velocity_of(world, "Blob").x, 60, 1);
        assert_near(velocity_of(world, "Blob").y, -120, 1);
        assert_near(bounds_of(world, "Blob").max.y, at(world, "Lift").y - 1, 0.1);
        assert_near(at(world, "Blob").x, at(world, "Lift").x, way == 1 ? 25 : 10);
        fixture_free(world);
    }
}

static void a_turning_platform_takes_it_round(void **state)
{
    for (int is_kinematic = 0; is_kinematic < 2; is_kinematic++) {
        SwWorld *world = playf(
            JELLY("Blob", "'x': 150, 'y': -15",
                  "'shape': 'box', 'width': 60, 'height': 20, 'friction': 2") "{'name': 'Arm', "
                                                                              "'children': "
                                                                              "[" COLLIDER(
                                                                                  "'width': "
                                                                                  "400, "
                                                                                  "'height':"
                                                                                  " 10") "%s"
                                                                                         "]"
                                                                                         "}",
            is_kinematic ? ", {'type': 'rigidbody', 'motion': 'kinematic', 'spin': -15}" : "");
        for (int i = 1; i <= 120; i++) {
            if (!is_kinematic)
                sw_object_place(world, fixture_object(world, "Arm"), (SwVec2){0}, -i / 4.0,
                                SW_MOVED_ALONG);
            run(world, 1);
        }
        SwVec2 on_arm;
        sw_object_point_from_world(world, fixture_object(world, "Arm"), at(world, "Blob"), &on_arm);
        assert_near(on_arm.x, 150, 2);
        assert_near(on_arm.y, -15, 1);
        assert_near(sw_vec2_length(velocity_of(world, "Blob")), 150 * 15 * SW_PI / 180, 1.5);
        fixture_free(world);
    }
}

static void a_press_cannot_squeeze_it_through_the_floor(void **state)
{
    SwWorld *world = playf(
        JELLY("Blob", "'y': 60", BALL) SOLID("Press", "'y': -40", "'width': 600, 'height': 100")
            SOLID("Foil", "'y': 100", "'shape': 'line', 'points': [[-900, 0], [900, 0]]"));
    for (int i = 0; i < 300; i++) {
        if (i < 80) shift(world, "Press", (SwVec2){0, i < 40 ? 2 : -2}, SW_MOVED_ALONG);
        run(world, 1);
        assert_true(bounds_of(world, "Blob").max.y <= 100);
    }
    assert_near(bounds_of(world, "Blob").min.y, 24, 6);
    fixture_free(world);
}

static void what_is_put_into_something_comes_out_whole_and_gently(void **state)
{
    const char *others[] = {
        SOLID("Other", "'y': 85", "'width': 400, 'height': 100"),
        SOLID("Other", "'y': 20", "'width': 400, 'height': 100"),
        SOLID("Other", "'x': 5", "'width': 4, 'height': 400"),
        SOLID("Other", "'x': 0", "'shape': 'line', 'points': [[0, -200], [0, 200]]"),
        SOLID("Other", "'x': 3", "'shape': 'circle', 'radius': 4"),
        SOLID("Other", "'x': 30", "'width': 4, 'height': 4"),
        JELLY("Other", "'x': 0", BALL ", 'gravity_scale': 0"),
        JELLY("Other", "'x': 70", CUBE ", 'gravity_scale': 0"),
        JELLY("Other", "'x': 9", "'radius': 8, 'gravity_scale': 0"),
        "{'name': 'Other', 'children': [" COLLIDER(BOX) ", {'type': 'rigidbody', " FLOATS "}]}",
    };
    for (int i = 0; i < SW_COUNT(others); i++) {
        SwWorld *world =
            playf(JELLY("Blob", "'y': 0", BALL ", 'gravity_scale': 0") "%s", others[i]);
        for (int step = 0; step < 120; step++) {
            run(world, 1);
            if (sw_vec2_length(velocity_of(world, "Blob")) > 200)
                fail_msg("%s flings it", others[i]);
        }
        SwBounds bounds = bounds_of(world, "Blob");
        SwObject *other = sw_object_first_collider(world, fixture_object(world, "Other"));
        if (fabs(bounds.max.x - bounds.min.x - 80) > 3 ||
            sw_colliders_overlap(world, soft_body(world, "Blob"), other) == SW_MEETS)
            fail_msg("it is still caught in %s", others[i]);
        fixture_free(world);
    }
}

static void it_rises_out_of_tiles_that_bury_it(void **state)
{
    SwWorld *world = playf(MAP("") JELLY("Blob", "'y': 40", "'radius': 20"));
    fill_cells(world, (SwCellRange){-12, 0, 12, 8}, "t.png#mud");
    run(world, 180);
    assert_near(bounds_of(world, "Blob").max.y, 0, 0.05);
    fixture_free(world);
}

static void a_hit_keeps_the_momentum_and_nothing_passes_through(void **state)
{
    const char *shots[] = {
        "{'type': 'softbody', 'radius': 10, 'mass': 1, " FLOATS ", 'velocity_x': %d}",
        "{'type': 'softbody', " CUBE ", 'mass': 1, " FLOATS ", 'velocity_x': %d}",
        COLLIDER("'width': 4, 'height': 4") ", {'type': 'rigidbody', 'mass': 1, " FLOATS
                                            ", 'velocity_x': %d}",
        COLLIDER("'shape': 'circle', 'radius': 6") ", {'type': 'rigidbody', 'mass': 1, " FLOATS
                                                   ", 'velocity_x': %d}",
    };
    for (int i = 0; i < SW_COUNT(shots); i++)
        for (int speed = 300; speed <= 3000; speed *= 10) {
            char *shot = sw_format(shots[i], speed);
            SwWorld *world = playf(
                JELLY("Blob", "'x': 0",
                      CUBE ", 'mass': 1, " FLOATS) "{'name': 'Shot', 'x': -150, 'children': [%s]}",
                shot);
            run(world, 60);
            double own = velocity_of(world, "Blob").x;
            double other =
                i < 2 ? velocity_of(world, "Shot").x
                      : sw_rigidbody_velocity(fixture_object(world, "Shot/Rigidbody")).linear.x;
            if (fabs(own + other - speed) > 0.01 * speed || own < 0.49 * speed || own > speed ||
                at(world, "Shot").x > at(world, "Blob").x)
                fail_msg("%s goes on at %g px/s, and the blob at %g", shot, other, own);
            free(shot);
            fixture_free(world);
        }
}

static void a_rule_says_which_gives_way(void **state)
{
    SwWorld *world = playf(JELLY("Blob", "'id': 'a'", BALL ", 'velocity_x': 200, " FLOATS) JELLY(
        "Other", "'id': 'b', 'x': 100", CUBE ", " FLOATS) RULE("'give_a': 0"));
    run(world, 60);
    assert_near(velocity_of(world, "Blob").x, 200, 0.01);
    assert_true(velocity_of(world, "Other").x > 190);
    fixture_free(world);
}

static void a_rule_lets_it_push_a_crate_unslowed(void **state)
{
    SwWorld *world = playf(JELLY("Blob", "'id': 'a'", BALL ", 'velocity_x': 200, " FLOATS)
                               RULE("'give_a': 0") CRATE("'id': 'b', 'x': 100", BOX, FLOATS));
    run(world, 60);
    assert_near(velocity_of(world, "Blob").x, 200, 0.01);
    assert_true(at(world, "Crate").x > at(world, "Blob").x + 55);
    fixture_free(world);
}

static void a_heap_settles_without_overlap_and_wakes_when_hit(void **state)
{
    enum { COUNT = 12 };
    SwBuffer scene = {0};
    for (int i = 0; i < COUNT; i++)
        sw_buffer_printf(&scene, JELLY("B%d", "'x': %d, 'y': %d", "%s, 'softness': %g"), i,
                         i % 3 * 50 - 55 + i / 3 % 2 * 9, 70 - i / 3 * 50,
                         i % 2 ? "'radius': 20" : "'shape': 'box', " BOX, i % 4 * 0.2);
    sw_buffer_add_text(&scene, FLOOR("'friction': 0.5")
                                   SOLID("Left", "'x': -90", "'width': 20, 'height': 900")
                                       SOLID("Right", "'x': 90", "'width': 20, 'height': 900")
                                           JELLY("Late", "'y': -300", "'radius': 20, " FLOATS));
    SwWorld *world = play_made(sw_buffer_take(&scene));
    run(world, 420);
    assert_true(sw_soft_is_asleep(world, soft_body(world, "B0")));
    for (int i = 0; i < COUNT * COUNT; i++) {
        char a[8], b[8];
        snprintf(a, sizeof a, "B%d", i / COUNT);
        snprintf(b, sizeof b, "B%d", i % COUNT);
        if (i / COUNT != i % COUNT) assert_near(depth_in(world, a, b), 0, 0.5);
    }
    set(world, "Late/Softbody", "gravity_scale", (SwValue){.number = 1});
    run(world, 50);
    assert_false(sw_soft_is_asleep(world, soft_body(world, "B0")));
    assert_true(at(world, "Late").y < 20);
    fixture_free(world);
}

static void equal_boxes_stack(void **state)
{
    SwWorld *world = playf(JELLY("Blob", "'y': 60", CUBE ", 'softness': 0.2")
                               JELLY("Middle", "'y': -30", CUBE ", 'softness': 0.2")
                                   JELLY("Top", "'y': -120", CUBE ", 'softness': 0.2") GROUND);
    run(world, 360);
    assert_near(at(world, "Top").x, 0, 5);
    assert_near(at(world, "Top").y, -92, 9);
    assert_true(sw_soft_is_asleep(world, soft_body(world, "Top")));
    fixture_free(world);
}

static void a_character_stands_on_it_and_is_not_run_through(void **state)
{
#define HERO(place)                                                                                \
    "{'name': 'Hero', " place ", 'children': [" COLLIDER(BOX) ", {'type': 'character'}]},"
    SwWorld *world = playf(JELLY("Blob", "'y': 60", CUBE) HERO("'y': -40") GROUND);
    SwFooting footing = {0};
    for (int i = 0; i < 120; i++) {
        run(world, 1);
        footing = sw_move_character(world, fixture_object(world, "Hero"), (SwVec2){0, 200});
    }
    assert_true(sw_surface_is_there(footing.floor));
    assert_near(at(world, "Hero").y, 2, 4);
    fixture_free(world);

    world = playf(JELLY("Blob", "'x': -150, 'y': 75", "'radius': 25, 'velocity_x': 500")
                      HERO("'y': 80") GROUND);
    for (int i = 0; i < 60; i++) {
        run(world, 1);
        sw_move_character(world, fixture_object(world, "Hero"), (SwVec2){0, 200});
        assert_near(depth_in(world, "Blob", "Hero"), 0, 0.01);
    }
    assert_near(at(world, "Hero").x, 0, 0.01);
    fixture_free(world);
}

static void a_contact_is_reported_and_lasts_through_sleep(void **state)
{
    SwWorld *world =
        playf(JELLY("Blob", "'x': 30, 'y': 55", BALL ", 'mass': 3, 'wobble_damping': 1") GROUND);
    run(world, 3);
    assert_false(touch(world, "Blob", "Ground"));
    const SwPairTouch *touches;
    double impulse = 0;
    int steps = 3;
    int64_t since = 0;
    for (; steps < 600 && !sw_soft_is_asleep(world, soft_body(world, "Blob")); steps++) {
        run(world, 1);
        if (!sw_touches_of(world, fixture_object(world, "Blob"), false, &touches)) continue;
        if (impulse == 0) since = touches[0].since;
        impulse += touches[0].touch.strength;
    }
    assert_near(impulse / (3 * sw_world_gravity(world).y * steps / 60), 1, 0.01);
    run(world, 5);
    assert_int_equal(sw_touches_of(world, fixture_object(world, "Blob"), false, &touches), 1);
    assert_int_equal(touches[0].since, since);
    assert_near(touches[0].touch.normal.y, -1, 1e-9);
    assert_near(touches[0].touch.point.x, 30, 16);
    assert_near(touches[0].touch.point.y, 100, 1e-6);
    assert_int_equal(sw_physics_census(world, NULL).contacts, 1);
    shift(world, "Ground", (SwVec2){0, 500}, SW_MOVED_BY_JUMP);
    run(world, 1);
    assert_false(touch(world, "Blob", "Ground"));
    fixture_free(world);
}

static void a_sticky_body_hangs_from_anything_until_it_lets_go(void **state)
{
    const char *ceilings[] = {
        SOLID("Roof", "'y': -50", "'width': 400, 'height': 100"),
        SOLID("Roof", "'y': -200", "'shape': 'circle', 'radius': 200"),
        TILEMAP("Roof", "'x': -64, 'y': -16, ", "'5 5 5 5 5 5 5 5'"),
        JELLY("Roof", "'y': -40", CUBE ", 'motion': 'kinematic'"),
    };
    for (int i = 0; i < SW_COUNT(ceilings); i++)
        for (int mass = 1; mass <= 1000; mass *= 1000) {
            SwWorld *world =
                playf("%s" JELLY("Blob", "'y': 22", "'radius': 20, 'sticky_length': 8, 'mass': %d"),
                      ceilings[i], mass);
            run(world, 240);
            assert_near(bounds_of(world, "Blob").min.y, 0, 0.6);
            assert_true(sw_soft_is_asleep(world, soft_body(world, "Blob")));
            set(world, "Blob/Softbody", i % 2 ? "sticky_length" : "sticky_strength", (SwValue){0});
            run(world, 30);
            assert_true(at(world, "Blob").y > 100);
            fixture_free(world);
        }
}

static void a_sticky_body_carries_a_crate_under_it(void **state)
{
    SwWorld *world =
        playf(JELLY("Blob", "'y': 0",
                    CUBE ", 'sticky_length': 8, 'motion': 'pinned', "
                         "'lock_rotation': true, 'mass': 2") CRATE("'y': 61", BOX, FALLS));
    run(world, 120);
    assert_near(at(world, "Crate").y, 61, 4);
    fixture_free(world);
}

static void a_sticky_ball_rolls_up_a_wall_and_along_a_ceiling(void **state)
{
    SwWorld *world =
        playf(JELLY("Blob", "'y': 88", "'radius': 12, 'sticky_length': 5, 'friction': 1, 'mass': 1")
                  SOLID("Wall", "'x': 100", "'width': 100, 'height': 900")
                      SOLID("Roof", "'y': -100", "'width': 4000, 'height': 100") GROUND);
    for (int i = 0; i < 240; i++) {
        SwVelocity velocity = sw_soft_velocity(world, soft_body(world, "Blob"));
        if (velocity.spin < 720)
            sw_soft_apply_force(world, soft_body(world, "Blob"), (SwPush){.angular = 80000});
        run(world, 1);
    }
    assert_near(bounds_of(world, "Blob").min.y, -50, 1);
    assert_true(at(world, "Blob").x < -50);
    fixture_free(world);
}

enum { SEEDS = 8, THROWN = 6, ROOM = 12, CELL = 16 }; /* The room is twice so many cells a side. */

static void add_thrown(SwBuffer *json, SwRng *rng, int index)
{
    static const char *const BODIES[] = {
        "{'type': 'softbody', 'radius': 22, ",
        "{'type': 'softbody', 'radius': 9, 'point_count': 6, ",
        "{'type': 'softbody', 'shape': 'box', 'width': 44, 'height': 24, ",
        "{'type': 'softbody', 'shape': 'polygon', 'points': [[-20, -20], [0, -6], [20, -20], "
        "[14, 18], [-14, 18]], ",
        COLLIDER("'width': 30, 'height': 14") ", {'type': 'rigidbody', ",
        COLLIDER("'shape': 'circle', 'radius': 8") ", {'type': 'rigidbody', ",
    };
    int body = sw_rng_below(rng, index ? SW_COUNT(BODIES) : 4);
    sw_buffer_printf(json, "{'name': 'B%d', 'scale_x': %d, ", index, index % 3 ? 1 : -1);
    sw_buffer_printf(json, "'x': %d, 'y': -140, 'rotation': %d, 'children': [%s", 60 * index - 150,
                     sw_rng_below(rng, 360), BODIES[body]);
    if (body < 4) sw_buffer_printf(json, "'softness': %.2f, ", sw_rng_unit(rng));
    if (body < 4) sw_buffer_printf(json, "'pressure': %d, ", sw_rng_below(rng, 2));
    sw_buffer_printf(json, "'velocity_x': %d, ", sw_rng_below(rng, 2000) - 1000);
    sw_buffer_printf(json, "'velocity_y': %d}]},", sw_rng_below(rng, 1500));
}

/* A closed room of tiles with a rough floor, pegs, and things thrown into it. */
static SwWorld *rough_room(unsigned seed)
{
    static const char *const PEGS[] = {
        "'shape': 'circle', 'radius': 5", "'shape': 'capsule', 'width': 50, 'height': 8",
        "'width': 60, 'height': 3", "'shape': 'polygon', 'points': [[0, -20], [6, 20], [-6, 20]]",
        "'shape': 'line', 'points': [[-30, 0], [0, 10], [30, 0]]"};
    static const char *const TILES[] = {"t.png#slope", "t.png#hook", "t.png#mud", ""};
    SwRng rng = sw_rng_from_seed(seed);
    SwBuffer json = {0};
    sw_buffer_add_text(&json, MAP(""));
    for (int i = 0; i < THROWN; i++) add_thrown(&json, &rng, i);
    for (int i = 0; i < 3; i++) {
        sw_buffer_printf(&json, "{'type': 'collider', 'name': 'Peg%d', 'x': %d, 'rotation': %d, ",
                         i, 110 * i - 110, sw_rng_below(&rng, 360));
        sw_buffer_printf(&json, "%s},", PEGS[sw_rng_below(&rng, SW_COUNT(PEGS))]);
    }
    SwWorld *world = play_made(sw_buffer_take(&json));
    fill_cells(world, (SwCellRange){-ROOM - 1, -ROOM - 1, ROOM + 1, ROOM + 1}, "t.png#mud");
    fill_cells(world, (SwCellRange){-ROOM, -ROOM, ROOM, ROOM}, "");
    for (int x = -ROOM; x < ROOM; x++)
        set_cell(world, x, ROOM - 1, TILES[sw_rng_below(&rng, SW_COUNT(TILES))]);
    return world;
}

/* Whether a solid lies more than half a px inside a soft body, or the other way round. */
static bool is_in_a_solid(SwWorld *world, SwObject *body, const SwSoftShape *outline)
{
    SwNearSolid *solids = NULL;
    SwNearPiece *pieces = NULL;
    SwBounds bounds = sw_collider_shape(world, body)->bounds;
    sw_solids_near(world, body, bounds, &solids);
    double deepest = 0;
    for (int i = 0; i < arrcount(solids); i++) {
        if (solids[i].is_dynamic) continue;
        sw_solid_pieces_near(world, sw_world_object(world, solids[i].object), bounds, &pieces);
        for (int k = 0; k < arrcount(pieces) * outline->count; k++) {
            SwVec2 ends[] = {outline->points[k % outline->count],
                             outline->points[(k + 1) % outline->count]};
            SwPiece edge;
            sw_piece_init(&edge, ends, ends[0].x == ends[1].x && ends[0].y == ends[1].y ? 1 : 2, 0);
            SwGap gap = sw_piece_gap(&edge, (SwVec2){0}, &pieces[k / outline->count].piece);
            deepest = fmax(deepest, -gap.distance);
        }
    }
    arrfree(solids);
    arrfree(pieces);
    return deepest > 0.5;
}

/* NULL while all is well. */
static const char *fault_of(SwWorld *world, int index, int *steps_inside, bool has_settled)
{
    char name[8], other[8];
    snprintf(name, sizeof name, "B%d", index);
    SwObject *body = soft_body(world, name);
    if (!body) return NULL;
    if (!sw_bounds_contain(sw_bounds_grown((SwBounds){0}, ROOM * CELL + 0.5),
                           bounds_of(world, name)))
        return "leaves the room";
    SwSoftShape outline = outline_of(world, name);
    *steps_inside = is_in_a_solid(world, body, &outline) ? *steps_inside + 1 : 0;
    if (*steps_inside > 3) return "stays in a solid";
    for (int i = 0; i < THROWN && has_settled; i++) {
        snprintf(other, sizeof other, "B%d", i);
        if (i != index && depth_in(world, name, other) > 1.5) return "ends in another body";
    }
    return NULL;
}

static bool comes_through_rough_room(unsigned seed)
{
    enum { STEPS = 150 };
    SwWorld *world = rough_room(seed);
    int steps_inside[THROWN] = {0};
    const char *fault = NULL;
    for (int step = 1; step <= STEPS && !fault; step++) {
        step_with_detours(world, seed % 4 == 0);
        for (int i = 0; i < THROWN && !fault; i++) {
            fault = fault_of(world, i, &steps_inside[i], step == STEPS);
            if (fault) print_error("seed %u, step %d: B%d %s\n", seed, step, i, fault);
        }
    }
    fixture_free(world);
    return !fault;
}

static void thin_tips_stay_out_of_capsules_lines_and_each_other(void **state)
{
    static const unsigned HARD_SEEDS[] = {425, 466, 655, 987};
    for (int i = 0; i < SW_COUNT(HARD_SEEDS); i++)
        assert_true(comes_through_rough_room(HARD_SEEDS[i]));
}

static void nothing_gets_caught_in_a_rough_room(void **state)
{
    Seeds seeds = seeds_up_to(SEEDS);
    int failures = 0;
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++)
        failures += !comes_through_rough_room(seed);
    assert_int_equal(failures, 0);
}

static void among_many_sleepers_only_the_disturbed_wake(void **state)
{
    enum { COUNT = 100, GONE = 3, UNDERMINED = 64, REACHED = 33, HIT = 99 };
    SwBuffer scene = {0};
    sw_buffer_add_text(
        &scene, CRATE("'y': -500", BOX,
                      FLOATS) ", {'name': 'Stone', 'y': -900, 'children': [" COLLIDER(BOX) "]}");
    for (int i = 0; i < COUNT; i++)
        sw_buffer_printf(&scene,
                         ", {'name': 'S%d', 'x': %d, 'children': [{'type': 'softbody', 'name': "
                         "'Soft', 'radius': 10, 'point_count': 6, 'gravity_scale': 0}]}, {'name': "
                         "'F%d', 'x': %d, 'y': 30.2, 'children': [" COLLIDER(BOX) "]}",
                         i, 200 * i, i, 200 * i);
    SwWorld *world = play(scene.bytes);
    run(world, 40);
    sw_world_destroy(world, fixture_object(world, "S3")->id);
    run(world, 1);
    sw_world_destroy(world, fixture_object(world, "F64")->id);
    sw_object_place(world, fixture_object(world, "Stone"), (SwVec2){200 * REACHED + 29, -10}, 0,
                    SW_MOVED_BY_JUMP);
    sw_object_place(world, fixture_object(world, "Crate"), (SwVec2){200 * HIT, -28}, 0,
                    SW_MOVED_BY_JUMP);
    run(world, 1);
    for (int i = 0; i < COUNT; i++) {
        if (i == GONE) continue;
        char *path = sw_format("S%d/Soft", i);
        assert_int_equal(sw_soft_is_asleep(world, fixture_object(world, path)),
                         i != UNDERMINED && i != REACHED && i != HIT);
        free(path);
    }
    sw_buffer_free(&scene);
    fixture_free(world);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(among_many_sleepers_only_the_disturbed_wake),
        cmocka_unit_test(it_comes_to_rest_flush_on_every_shape_at_any_speed),
        cmocka_unit_test(spikes_and_pegs_cannot_slip_between_points),
        cmocka_unit_test(it_stays_in_a_wedge_of_lines),
        cmocka_unit_test(nothing_snags_on_joins),
        cmocka_unit_test(nothing_snags_on_the_end_of_a_floor),
        cmocka_unit_test(friction_is_the_mean_unless_a_rule_or_a_tile_has_another),
        cmocka_unit_test(a_tile_has_its_own_bounciness),
        cmocka_unit_test(friction_holds_it_on_a_slope_and_makes_a_ball_roll),
        cmocka_unit_test(it_bounces_as_high_as_its_bounciness_says),
        cmocka_unit_test(layers_triggers_and_rules_let_it_through),
        cmocka_unit_test(a_one_way_platform_holds_it_only_from_above_and_whole),
        cmocka_unit_test(a_belt_carries_it),
        cmocka_unit_test(platforms_carry_it_however_they_are_moved),
        cmocka_unit_test(a_turning_platform_takes_it_round),
        cmocka_unit_test(a_press_cannot_squeeze_it_through_the_floor),
        cmocka_unit_test(what_is_put_into_something_comes_out_whole_and_gently),
        cmocka_unit_test(it_rises_out_of_tiles_that_bury_it),
        cmocka_unit_test(a_hit_keeps_the_momentum_and_nothing_passes_through),
        cmocka_unit_test(a_rule_says_which_gives_way),
        cmocka_unit_test(a_rule_lets_it_push_a_crate_unslowed),
        cmocka_unit_test(a_heap_settles_without_overlap_and_wakes_when_hit),
        cmocka_unit_test(equal_boxes_stack),
        cmocka_unit_test(a_character_stands_on_it_and_is_not_run_through),
        cmocka_unit_test(a_contact_is_reported_and_lasts_through_sleep),
        cmocka_unit_test(a_sticky_body_hangs_from_anything_until_it_lets_go),
        cmocka_unit_test(a_sticky_body_carries_a_crate_under_it),
        cmocka_unit_test(a_sticky_ball_rolls_up_a_wall_and_along_a_ceiling),
        cmocka_unit_test(thin_tips_stay_out_of_capsules_lines_and_each_other),
        cmocka_unit_test(nothing_gets_caught_in_a_rough_room),
    };
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
