/* The normal, point and strength of a collision, for every kind of pair. */
#include "runtime/collision/shape_cast.h"
#include "runtime/collision/touches.h"
#include "runtime/world/system.h"
#include "tests/unit/collision/tiles.h"

#define SHAPE(keys) "{'type': 'collider', 'friction': 0, " keys "}"
#define BALL "'shape': 'circle', 'radius': 10"
#define SQUARE "'width': 20, 'height': 20"
#define CAPSULE "'shape': 'capsule', 'width': 40, 'height': 20"
#define ARCH                                                                                       \
    "'shape': 'polygon', 'points': [[-20, -10], [20, -10], [20, 10], [10, 10], [10, 0], [-10, "    \
    "0], [-10, 10], [-20, 10]]"
/* 2 kg, on its way down. */
#define SHOT(shape, speed, more)                                                                   \
    "{'name': 'Shot', 'x': 32, 'y': -52, 'children': [" SHAPE(                                     \
        shape) ", {'type': 'rigidbody', "                                                          \
               "'mass': 2, 'velocity_y': " #speed                                                  \
               "}, {'type': 'behavior', 'graph': 'hear.graph.json'}]}," more
/* Their tops are at y = 0. */
#define FLOOR(keys)                                                                                \
    "{'name': 'Floor', 'y': 50, 'children': [" SHAPE("'width': 400, 'height': 100" keys) "]}"
#define TILES MAP("'1 1 1 1'")
#define TARGET(x, keys)                                                                            \
    "{'name': 'Target', 'x': " #x                                                                  \
    ", 'y': 10, 'children': [" SHAPE(keys) ", {'type': 'rigidbody', 'mass': 2}]}"

static void hear(void *user, SwWorld *world, SwObjectId behavior, const char *node,
                 const SwData *outputs)
{
    *(SwTouch *)user = (SwTouch){
        {sw_data_get(outputs, "normal_x")->number, sw_data_get(outputs, "normal_y")->number},
        {sw_data_get(outputs, "point_x")->number, sw_data_get(outputs, "point_y")->number},
        sw_data_get(outputs, "strength")->number};
}

static SwWorld *play(const char *objects, int substeps, double gravity, SwTouch *heard)
{
    SwFiles *files = tile_files(objects);
    char *settings = sw_format(
        "{'start_scene': '" FIXTURE_SCENE "', 'substeps': %d, 'gravity_y': %g}", substeps, gravity);
    fixture_write(files, SW_SETTINGS_PATH, settings);
    free(settings);
    fixture_write(files, "hear.graph.json", "{'nodes': {'hear': {'type': 'on_collision_enter'}}}");
    SwFaults faults = {0};
    SwWorld *world =
        sw_world_new(&(SwWorldDef){SW_MODE_PLAY, .listener = {NULL, hear, .user = heard}},
                     fixture_open(files), &faults);
    sw_faults_free(&faults);
    assert_non_null(world);
    return world;
}

/* Of the shot's first On collision enter. The list of its contacts must say the same. */
static SwTouch first_touch(const char *objects, int substeps)
{
    SwTouch heard = {.strength = -1};
    SwWorld *world = play(objects, substeps, 0, &heard);
    while (heard.strength < 0 && world->step < 60) sw_world_step(world);
    const SwPairTouch *touches;
    assert_int_equal(sw_touches_of(world, fixture_object(world, "Shot"), true, &touches), 1);
    assert_memory_equal(&touches->touch.strength, &heard.strength, sizeof heard.strength);
    assert_near(touches->touch.normal.y, heard.normal.y, 0);
    assert_near(touches->touch.point.x, heard.point.x, 0);
    fixture_free(world);
    return heard;
}

/* The point lies within `spread` of the shot's middle, on y = 0. */
static void check_landing(const char *objects, double strength, double spread)
{
    for (int substeps = 1; substeps <= 4; substeps *= 4) {
        SwTouch touch = first_touch(objects, substeps);
        if (fabs(touch.strength - strength) > strength / 100 || fabs(touch.normal.y + 1) > 1e-3 ||
            fabs(touch.point.x - 32) > spread + 0.1 || fabs(touch.point.y) > 2)
            fail_msg("%d substeps: strength %g, normal (%g, %g) at (%g, %g) in %s", substeps,
                     touch.strength, touch.normal.x, touch.normal.y, touch.point.x, touch.point.y,
                     objects);
    }
}

/* 2 kg * 300 px/s = 600, over however many pieces. */
static void a_landing_is_as_strong_as_the_momentum_that_it_stops(void **state)
{
    check_landing(SHOT(BALL, 300, FLOOR("")), 600, 0);
    check_landing(SHOT(SQUARE, 300, FLOOR("")), 600, 0);
    check_landing(SHOT(CAPSULE, 300, FLOOR("")), 600, 10);
    check_landing(SHOT(ARCH, 300, FLOOR("")), 600, 20);
    check_landing(SHOT(BALL, 300, FLOOR(", 'one_way': true")), 600, 0);
    check_landing(SHOT(BALL, 300, TILES), 600, 0);
    check_landing(SHOT(SQUARE, 300, TILES), 600, 10);
    check_landing(SHOT(CAPSULE, 300, TILES), 600, 10);
    check_landing(SHOT(ARCH, 300, TILES), 600, 20);
}

/* 2 kg * 2 * 1,500 px/s = 6,000. By the end of the step the ball is far up again. */
static void a_bounce_is_twice_as_strong_and_lies_where_it_happened(void **state)
{
    check_landing(SHOT(BALL, 1500, FLOOR(", 'bounciness': 1")), 6000, 0);
    check_landing(SHOT(BALL, 1500, MAP("'8 8 8 8'")), 6000, 0);
}

/* Both go on at 60 px/s: 2 kg * 60 px/s = 120. */
static void two_free_bodies_share_the_momentum(void **state)
{
    check_landing(SHOT(BALL, 120, TARGET(32, BALL)), 120, 0);
    check_landing(SHOT(SQUARE, 120, TARGET(32, SQUARE)), 120, 0);
    check_landing(SHOT(CAPSULE, 120, TARGET(32, "'width': 60, 'height': 20")), 120, 10);
    check_landing(SHOT(ARCH, 120, TARGET(32, "'width': 60, 'height': 20")), 120, 20);
}

/* Their middles are 12 px aside and 16 px above each other as they meet, so the normal is
 * (-0.6, -0.8), the point is (38, 2), and the impulse is 2 * 2 kg * 0.8 * 1,500 px/s = 4,800. The
 * engine lets them sink in by up to 1.5 px first. */
static void a_glancing_blow_has_the_normal_of_the_moment_they_met(void **state)
{
    SwTouch touch = first_touch(
        SHOT(BALL, 1500, "{'x': 44, 'y': 10, 'children': [" SHAPE(BALL ", 'bounciness': 1") "]}"),
        1);
    assert_near(touch.normal.x, -0.6, 0.05);
    assert_near(touch.normal.y, -0.8, 0.05);
    assert_near(touch.point.x, 38, 1);
    assert_near(touch.point.y, 2, 1);
    assert_near(touch.strength, 4800, 250);
}

static void a_trigger_has_a_normal_and_a_point_and_no_strength(void **state)
{
    check_landing(SHOT(BALL, 120, FLOOR(", 'trigger': true")), 0, 0);
    check_landing(SHOT(BALL, 120, TILEMAP("Map", "'x': 8,", "'4 4 4 4'")), 0, 0);
}

/* 2 kg * 980 px/s^2 / 60 = 32.67 in each step. */
static void a_body_at_rest_presses_with_its_weight_and_keeps_its_contact_asleep(void **state)
{
    SwTouch heard;
    SwWorld *world = play(SHOT(ARCH, 0, FLOOR("")), 4, 980, &heard);
    SwObject *shot = fixture_object(world, "Shot");
    const SwPairTouch *touches;
    while (world->step < 35) sw_world_step(world);
    assert_int_equal(sw_touches_of(world, shot, false, &touches), 1);
    assert_near(touches->touch.strength, 2 * 980 / 60.0, 0.3);
    while (world->step < 120) sw_world_step(world);
    assert_int_equal(sw_touches_of(world, fixture_object(world, "Floor"), false, &touches), 1);
    assert_near(touches->touch.strength, 0, 0);
    assert_near(touches->touch.normal.y, 1, 1e-3);
    fixture_free(world);
}

static void asking_wakes_nothing(void **state)
{
    SwTouch heard;
    SwWorld *world = play(SHOT(SQUARE, 0, FLOOR("")), 1, 980, &heard);
    while (world->step < 120) sw_world_step(world);
    uint64_t before = sw_world_hash(world);
    SwObject *shot = fixture_object(world, "Shot");
    SwShapeQuery query = {.object = fixture_object(world, "Floor")->id,
                          .from = {0, 60},
                          .direction = {0, -1},
                          .length = 50,
                          .filter = {SW_ALL_LAYERS, .hit_solids = true}};
    assert_true(sw_shape_cast_any(world, &query));
    sw_world_step(world);
    const SwPairTouch *touches;
    assert_int_equal(sw_touches_of(world, shot, false, &touches), 1);
    assert_near(touches->touch.strength, 0, 0);
    assert_true(sw_world_hash(world) == before);
    fixture_free(world);
}

static void a_body_at_rest_can_be_cast_along_its_floor(void **state)
{
    const char *scenes[] = {SHOT(BALL, 0, FLOOR("")), SHOT(SQUARE, 0, FLOOR("")),
                            SHOT(CAPSULE, 0, FLOOR("")), SHOT(BALL, 0, TILES),
                            SHOT(SQUARE, 0, TILES)};
    for (int i = 0; i < SW_COUNT(scenes); i++) {
        SwTouch heard;
        SwWorld *world = play(scenes[i], 1, 980, &heard);
        while (world->step < 120) sw_world_step(world);
        SwObject *shot = fixture_object(world, "Shot");
        SwShapeQuery query = {.object = shot->id,
                              .from = {shot->props.x, shot->props.y},
                              .direction = {1, 0},
                              .length = 20,
                              .hit_inside = true,
                              .filter = {SW_ALL_LAYERS, .hit_solids = true}};
        assert_false(sw_shape_cast_any(world, &query));
        query.direction = (SwVec2){0, 1};
        query.length = 1;
        assert_true(sw_shape_cast_any(world, &query));
        fixture_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_landing_is_as_strong_as_the_momentum_that_it_stops),
        cmocka_unit_test(a_bounce_is_twice_as_strong_and_lies_where_it_happened),
        cmocka_unit_test(two_free_bodies_share_the_momentum),
        cmocka_unit_test(a_glancing_blow_has_the_normal_of_the_moment_they_met),
        cmocka_unit_test(a_trigger_has_a_normal_and_a_point_and_no_strength),
        cmocka_unit_test(a_body_at_rest_presses_with_its_weight_and_keeps_its_contact_asleep),
        cmocka_unit_test(asking_wakes_nothing),
        cmocka_unit_test(a_body_at_rest_can_be_cast_along_its_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
