/* Soft bodies among the colliders: rays, queries, events, Move and characters. */
#include "core/base/random.h"
#include "core/properties/point.h"
#include "runtime/collision/soft_outlines.h"
#include "runtime/physics/soft/soft.h"
#include "tests/unit/collision/runs.h"
#include "tests/unit/collision/walkers.h"
#include "tests/unit/seeds.h"

#define JELLY(more) "{" more "'type': 'softbody', 'name': 'Jelly'}"
#define SQUARE "'shape': 'box', " SIZE(80, 80)
/* It covers x from 60 to 140, and stays there in Play too. */
#define BLOB(more) BODY("Blob", 100, 0, JELLY(SQUARE "'gravity_scale': 0," more))
#define EYE BODY("Eye", 0, 0, BOX(20, 20) BRAIN)
#define RAY "'length': 500, 'dir_x': 1,"
#define assert_answer(want, objects, node, inputs, outputs)                                        \
    assert_story("1 " want ";", objects, START("see") NODE("see", node, inputs, ""), outputs)

#define assert_value(want, node, inputs, output)                                                   \
    assert_story("log " want ";", EYE BLOB(""),                                                    \
                 START("say") NODE("say", "log", "'value': " FROM("it." output), "")               \
                     NODE("it", node, inputs, ""))

static void rays_and_queries_find_it(void **state)
{
    assert_answer("Blob Blob/Jelly 60 -1", EYE BLOB(""), "raycast", RAY,
                  "object collider distance normal_x");
    assert_answer("Blob 50", EYE BLOB(""), "shape_cast", RAY "'radius': 10", "object distance");
    assert_value("Blob", "objects_at_point", "'x': 130, 'y': 30", "objects");
    assert_value("Blob", "objects_in_circle", "'x': 50", "objects");
    assert_value("60", "nearest_collider", "", "distance");
    assert_answer("yes 76", EYE BODY("Blob", 100, 0, JELLY("'scale_x': -1.5,")), "raycast", RAY,
                  "hit distance");
}

static void layers_flaws_and_its_own_body_hide_it(void **state)
{
    assert_answer("no", EYE BLOB("'layer': 'Ghost',"), "raycast", RAY "'layers': ['Default']",
                  "hit");
    assert_answer("no", EYE BLOB("'enabled': false,"), "raycast", RAY, "hit");
    assert_answer("no", EYE BODY("Blob", 100, 0, JELLY("'radius': 0,")), "raycast", RAY, "hit");
    assert_answer("no", BODY("Blob", 100, 0, JELLY("") BRAIN), "raycast", RAY, "hit");
}

static void a_trigger_and_a_soft_body_hear_of_each_other(void **state)
{
#define MIST(more) BODY("Mist", 145, 0, SHAPE(TRIGGER SIZE(20, 20)) more)
#define ENTER NODE("see", "on_collision_enter", "", "")
    assert_story("1 Blob Blob/Jelly;", BLOB("") MIST(BRAIN), ENTER, "other other_collider", 2);
    assert_story("1 Mist Blob/Jelly;", BODY("Blob", 100, 0, JELLY(SQUARE) BRAIN) MIST(""), ENTER,
                 "other collider", 2);
    assert_story("", BLOB("'collides_with': ['Ghost'],") MIST(BRAIN), ENTER, "other", 2);
    assert_story("",
                 BLOB("'id': 'jelly',")
                     MIST(BRAIN ", {'type': 'pair_rule', 'body_b': 'jelly', 'ignore': true}"),
                 ENTER, "other", 2);
}

static void move_stops_at_it_and_stops_it(void **state)
{
    assert_answer("Blob 50 0", EYE BLOB(""), "move", SOLID_MOVE(99, 0), "other at");
    assert_answer("Wall 150 0",
                  BODY("Blob", 100, 0, JELLY(SQUARE) BRAIN) BODY("Wall", 200, 0, BOX(20, 200)),
                  "move", SOLID_MOVE(99, 0), "other at");
}

static double left_of(SwWorld *world)
{
    return sw_collider_shape(world, fixture_object(world, "Blob/Jelly"))->bounds.min.x;
}

static void an_outline_goes_along_with_its_object_until_it_is_given_back(void **state)
{
    SwWorld *world = world_of(BLOB(""));
    SwObject *jelly = fixture_object(world, "Blob/Jelly");
    set(world, "Blob/Jelly", "width", (SwValue){.number = 100});
    assert_near(left_of(world), 50, 0);
    sw_collisions_set_outline(world, jelly, (SwVec2[]){{20, 0}, {120, -9}, {120, 9}}, 3);
    set(world, "Blob/Jelly", "width", (SwValue){.number = 60});
    assert_near(left_of(world), 20, 0);
    put(world, "Blob", 105, 0, SW_MOVED_BY_JUMP);
    assert_near(left_of(world), 25, 0);
    sw_collisions_set_outline(world, jelly, NULL, 0);
    assert_near(left_of(world), 75, 0);
    fixture_free(world);
}

static void in_play_the_outline_is_that_of_the_points_at_once(void **state)
{
    SwWorld *world = tile_world(SW_MODE_PLAY, BLOB("'point_count': 4, 'softness': 1,"));
    SwObject *jelly = fixture_object(world, "Blob/Jelly");
    sw_soft_set_point_position(world, jelly, 0, (SwVec2){30, -40});
    for (int step = 0; step < 3; step++) {
        double left = sw_soft_point_position(world, jelly, 0).x;
        assert_true(left < 59);
        assert_near(left_of(world), left, 1e-9);
        sw_world_step(world);
    }
    fixture_free(world);
}

static void a_move_pushes_it_on(void **state)
{
    Story story = {EYE BLOB(""), TICK("go") NODE("go", "move", SOLID_MOVE(2, 0), "")};
    SwWorld *world = world_for(&story, SW_MODE_PLAY, (SwListener){0});
    for (int i = 0; i < 90; i++) sw_world_step(world);
    assert_true(fixture_object(world, "Eye")->props.x > 150);
    assert_true(left_of(world) > fixture_object(world, "Eye")->props.x + 8);
    fixture_free(world);
}

static void a_sleeping_one_falls_when_a_rule_or_a_graph_lets_it_through(void **state)
{
    static const char *const nodes[] = {
        NODE("do", "ignore_one_way", "'seconds': 1", ""),
        NODE("do", "set_pair_rule", "'ignore': true, 'body_b': " FROM("it.object"), "")
            FIND("it", "Shelf"),
    };
    for (int i = 0; i < SW_COUNT(nodes); i++) {
        char *graph = sw_format(START("wait") NODE("wait", "wait", "'seconds': 3", THEN("do")) "%s",
                                nodes[i]);
        Story story = {BODY("Blob", 0, 0, JELLY(SQUARE) BRAIN)
                           BODY("Shelf", 0, 50, SHAPE(ONE_WAY SIZE(200, 20))),
                       graph};
        SwWorld *world = world_for(&story, SW_MODE_PLAY, (SwListener){0});
        while (sw_world_step_number(world) < 175) sw_world_step(world);
        assert_true(sw_soft_is_asleep(world, fixture_object(world, "Blob/Jelly")));
        while (sw_world_step_number(world) < 230) sw_world_step(world);
        assert_true(fixture_object(world, "Blob")->props.y > 150);
        fixture_free(world);
        free(graph);
    }
}

#define CUSHION(more) BODY("Blob", 100, -10, JELLY("'shape': 'box', " SIZE(200, 40) more))

static void a_character_lands_on_it_walks_over_it_and_jumps_off(void **state)
{
    for (SwMode mode = SW_MODE_PLAY; mode <= SW_MODE_EDITOR; mode++) {
        Walker walker = walker_in(mode, GROUND CUSHION("") HERO(30, -100));
        walk(&walker, 0, 60);
        assert_string_equal(name_of(walker.world, walker.footing.floor.body), "Blob");
        assert_int_equal(walk(&walker, 120, 60), 0);
        assert_near(place_of(&walker).x, 150, 2);
        assert_near(place_of(&walker).y, -40, 4);
        jump(&walker, 300);
        walk(&walker, 0, 15);
        assert_true(place_of(&walker).y < -70);
        fixture_free(walker.world);
    }
}

static void a_character_stays_on_top_while_it_wobbles(void **state)
{
    Walker walker = walker_in(SW_MODE_PLAY, GROUND CUSHION("'softness': 1,") HERO(100, -40));
    SwObject *jelly = fixture_object(walker.world, "Blob/Jelly");
    walk(&walker, 0, 30);
    int top = sw_soft_nearest_point(walker.world, jelly, place_of(&walker));
    for (int i = 0; i < 120; i++) {
        if (i % 30 == 0) sw_soft_set_point_velocity(walker.world, jelly, top, (SwVec2){0, -300});
        walk(&walker, 0, 1);
        assert_true(place_of(&walker).y + 10 <
                    sw_soft_point_position(walker.world, jelly, top).y + 2);
    }
    assert_true(stands(&walker));
    fixture_free(walker.world);
}

static void a_character_pushes_it_as_far_as_its_strength_goes(void **state)
{
    for (int is_heavy = 0; is_heavy < 2; is_heavy++) {
        Walker walker =
            walker_in(SW_MODE_PLAY, is_heavy ? GROUND CUSHION("'mass': 500,") HERO(-30, 0)
                                             : GROUND CUSHION("") HERO(-30, 0));
        walk(&walker, 100, 120);
        assert_near(place_of(&walker).x, is_heavy ? -10 : 170, is_heavy ? 5 : 20);
        assert_near(left_of(walker.world), place_of(&walker).x + 10, 5);
        fixture_free(walker.world);
    }
}

static double depth_in(SwWorld *world, const char *path, SwVec2 point)
{
    const SwShape *shape = sw_collider_shape(world, fixture_object(world, path));
    return sw_shape_contains(shape, point) ? sw_shape_outline_distance(shape, point) : 0;
}

static void a_character_that_romps_among_them_never_gets_inside(void **state)
{
    Seeds seeds = seeds_up_to(6);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        double softness = sw_rng_unit(&rng), pressure = sw_rng_unit(&rng);
        double mass = sw_rng_between(&rng, 0.2, 9), velocity = sw_rng_between(&rng, -300, 300);
        char *scene = sw_format(
            GROUND BODY("Left", -200, 0, BOX(40, 900)) BODY("Right", 200, 0, BOX(40, 900))
                BODY("Blob", 0, -80,
                     JELLY("%s 'softness': %f, 'pressure': %f, 'mass': %f,"
                           "'velocity_x': %f,")) BODY("Hero", 10, -160, "%s" CHARACTER("")),
            seed % 2 ? ROUND(45) : "'shape': 'box', " SIZE(140, 50), softness, pressure, mass,
            velocity, FIGURES[seed % FIGURE_COUNT]);
        Walker walker = walker_in(SW_MODE_PLAY, scene);
        double speed = 0;
        for (int step = 0; step < 400; step++) {
            if (step % 40 == 39) speed = sw_rng_between(&rng, -250, 250);
            if (stands(&walker) && sw_rng_below(&rng, 30) == 0) jump(&walker, 480);
            walk(&walker, speed, 1);
            SwVec2 place = place_of(&walker);
            if (depth_in(walker.world, "Blob/Jelly", place) > 0 || place.y > 0.01)
                fail_msg("seed %u, step %d: it is inside, at %f, %f", seed, step, place.x, place.y);
        }
        fixture_free(walker.world);
        free(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_and_queries_find_it),
        cmocka_unit_test(layers_flaws_and_its_own_body_hide_it),
        cmocka_unit_test(a_trigger_and_a_soft_body_hear_of_each_other),
        cmocka_unit_test(move_stops_at_it_and_stops_it),
        cmocka_unit_test(an_outline_goes_along_with_its_object_until_it_is_given_back),
        cmocka_unit_test(in_play_the_outline_is_that_of_the_points_at_once),
        cmocka_unit_test(a_move_pushes_it_on),
        cmocka_unit_test(a_sleeping_one_falls_when_a_rule_or_a_graph_lets_it_through),
        cmocka_unit_test(a_character_lands_on_it_walks_over_it_and_jumps_off),
        cmocka_unit_test(a_character_stays_on_top_while_it_wobbles),
        cmocka_unit_test(a_character_pushes_it_as_far_as_its_strength_goes),
        cmocka_unit_test(a_character_that_romps_among_them_never_gets_inside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
