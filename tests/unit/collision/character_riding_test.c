#include "runtime/collision/character_state.h"
#include "tests/unit/collision/walkers.h"
#include "tests/unit/seeds.h"

#include "runtime/collision/move.h"

#define LIFT(more) BODY("Lift", 0, 14, SHAPE(more SIZE(600, 8)))

typedef enum { BY_MOVE, BY_SOLID_MOVE, BY_SET_POSITION, BY_PROPERTIES, MEANS_COUNT } Means;

static void shift(SwWorld *world, const char *path, SwVec2 by, Means means)
{
    SwObject *object = fixture_object(world, path);
    SwVec2 to = {object->props.x + by.x, object->props.y + by.y};
    if (means == BY_SOLID_MOVE) {
        sw_move_with_solids(world, object, by);
    } else if (means == BY_PROPERTIES) {
        set(world, path, "x", (SwValue){.number = to.x});
        set(world, path, "y", (SwValue){.number = to.y});
    } else {
        put(world, path, to.x, to.y, means == BY_MOVE ? SW_MOVED_ALONG : SW_MOVED_BY_JUMP);
    }
}

/* The hero stands by while something moves. Returns in how many steps it was off the floor. */
static int stand_by(Walker *walker, const char *path, SwVec2 by, int steps)
{
    int off = 0;
    for (int i = 0; i < steps; i++) {
        shift(walker->world, path, by, BY_MOVE);
        off += walk(walker, 0, 1);
    }
    return off;
}

static void ride(Figure figure, const char *lift, SwVec2 by, Means means, bool lift_is_first)
{
    Walker walker = figure_in(figure, (SwVec2){0}, "", lift);
    for (int i = 0; i < 20; i++) {
        sw_world_step(walker.world);
        if (lift_is_first) shift(walker.world, "Lift", by, means);
        move_hero(&walker, 60);
        if (!lift_is_first) shift(walker.world, "Lift", by, means);
        assert_true(stands(&walker));
        assert_walker_at(&walker, (i + 1) * (1 + by.x), (i + 1) * by.y);
    }
    assert_near(walker.footing.carried.x, by.x / DT, 1e-6);
    assert_near(walker.footing.carried.y, by.y / DT, 1e-6);
    assert_near(walker.footing.velocity.x, 60, 0);
    fixture_free(walker.world);
}

static void it_rides_at_once_whatever_moves_the_floor(void **state)
{
    static const char *const LIFTS[] = {
        LIFT(""),
        LIFT(ONE_WAY),
        BODY("Lift", 0, 0, BODY("Deck", 0, 14, BOX(600, 8))),
        TILEMAP("Lift", "'x': -16, 'y': 10,", "'1 1 3 3'"),
    };
    static const SwVec2 WAYS[] = {{1.5, 0}, {0, -2}, {-3, 25}, {0.1, -25}};
    int turn = 0;
    for (int lift = 0; lift < SW_COUNT(LIFTS); lift++)
        for (int way = 0; way < SW_COUNT(WAYS); way++)
            for (Means means = 0; means < MEANS_COUNT; means++, turn++)
                ride((Figure)(turn % FIGURE_COUNT), LIFTS[lift], WAYS[way], means,
                     (way + (int)means) % 2);
}

static void a_floor_that_is_set_far_away_leaves_its_rider(void **state)
{
    Walker walker = walker_in(SW_MODE_EDITOR, HERO(0, 0) LIFT(""));
    shift(walker.world, "Lift", (SwVec2){32, 0}, BY_SET_POSITION);
    shift(walker.world, "Lift", (SwVec2){33, 0}, BY_SET_POSITION);
    assert_walker_at(&walker, 32, 0);
    shift(walker.world, "Lift", (SwVec2){0, 100}, BY_SET_POSITION);
    assert_int_equal(walk(&walker, 0, 1), 1);
    fixture_free(walker.world);
}

static void a_child_of_its_floor_is_carried_once(void **state)
{
    Walker walker = walker_in(SW_MODE_EDITOR, BODY("Room", 0, 0, HERO(0, 0) LIFT("")));
    assert_int_equal(stand_by(&walker, "Room", (SwVec2){3, -2}, 10), 0);
    assert_walker_at(&walker, 0, 0);
    fixture_free(walker.world);
}

static void without_a_character_child_it_rides_from_its_first_move(void **state)
{
    Walker walker = walker_in(SW_MODE_EDITOR, BODY("Hero", 0, 0, BOX(20, 20)) LIFT(""));
    stand_by(&walker, "Lift", (SwVec2){5, 0}, 3);
    assert_walker_at(&walker, 10, 0);
    fixture_free(walker.world);
}

static void a_disabled_character_child_stops_the_riding(void **state)
{
    Walker walker = walker_in(SW_MODE_EDITOR, HERO(0, 0) LIFT(""));
    set(walker.world, "Hero/Legs", "enabled", (SwValue){.flag = false});
    stand_by(&walker, "Lift", (SwVec2){5, 0}, 3);
    assert_walker_at(&walker, 0, 0);
    fixture_free(walker.world);
}

static void a_rising_one_way_platform_picks_it_up(void **state)
{
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        Walker walker = figure_in(figure, (SwVec2){0}, "",
                                  GROUND BODY("Lift", 0, 31, SHAPE(ONE_WAY SIZE(60, 2)))
                                      BODY("Roof", 0, -110, BOX(100, 20)));
        assert_int_equal(stand_by(&walker, "Lift", (SwVec2){0, -7}, 10), 0);
        assert_walker_at(&walker, 0, -50);
        /* Under the roof it passes through, and crushes nobody. */
        for (int i = 0; i < 10; i++) {
            stand_by(&walker, "Lift", (SwVec2){0, -7}, 1);
            assert_false(walker.footing.is_crushed);
        }
        assert_false(stands(&walker));
        fixture_free(walker.world);
    }
}

static void a_lift_sets_it_down_on_the_ground_that_it_passes(void **state)
{
    Walker walker = walker_in(SW_MODE_EDITOR, HERO(0, -20) BODY("Lift", -30, -6, BOX(60, 8))
                                                  BODY("Ground", 50, 20, BOX(100, 20)));
    assert_int_equal(stand_by(&walker, "Lift", (SwVec2){0, 3}, 20), 0);
    assert_walker_at(&walker, 0, 0);
    assert_string_equal(name_of(walker.world, walker.footing.floor.body), "Ground");
    fixture_free(walker.world);
}

static void a_rider_stops_at_a_wall(void **state)
{
    Walker walker =
        walker_in(SW_MODE_EDITOR, HERO(0, 0) LIFT("") BODY("Wall", 40, -500, BOX(20, 2000)));
    assert_int_equal(stand_by(&walker, "Lift", (SwVec2){3, -1}, 30), 0);
    assert_walker_at(&walker, 20, -30);
    assert_false(walker.footing.is_crushed);
    fixture_free(walker.world);
}

static void a_belt_carries_it(void **state)
{
    Walker walker = walker_in(SW_MODE_PLAY, HERO(0, 0) LIFT("'belt_speed': 90,"));
    assert_int_equal(walk(&walker, -30, 60), 0);
    assert_walker_at(&walker, 90 - 30, 0);
    assert_near(walker.footing.carried.x, 90, 1e-9);
    fixture_free(walker.world);
}

static void a_turning_platform_takes_it_round(void **state)
{
    static const char *const PLANKS[] = {LIFT(""), LIFT(ONE_WAY)};
    for (int i = 0; i < 2 * FIGURE_COUNT; i++) {
        Walker walker = figure_in((Figure)(i / 2), (SwVec2){200, 0}, "", PLANKS[i % 2]);
        for (int step = 1; step <= 60; step++) {
            set(walker.world, "Lift", "rotation", (SwValue){.number = -0.5 * step});
            assert_int_equal(walk(&walker, 0, 1), 0);
        }
        /* Its feet began at (200, -4) from the pivot: x = 200 cos 30 - 4 sin 30. They lift off the
         * plank by a few px as it tilts, which moves them by less than 1. */
        assert_near(place_of(&walker).x, 171.2, 1.5);
        assert_near(walker.footing.floor.normal.x, -0.5, 1e-9);
        assert_near(walker.footing.turning, -30, 1e-6);
        fixture_free(walker.world);
    }
}

#define OTHER(name, x, y) BODY(name, x, y, BOX(20, 20) CHARACTER(""))

static void characters_ride_on_characters_and_beside_them(void **state)
{
    Walker walker = walker_in(SW_MODE_EDITOR, OTHER("Top", 0, -40) OTHER("Left", -20, 0) HERO(0, 0)
                                                  OTHER("Middle", 0, -20) LIFT(""));
    stand_by(&walker, "Lift", (SwVec2){2, 0}, 10);
    assert_at(walker.world, "Left", 0, 0);
    stand_by(&walker, "Lift", (SwVec2){-2, 1}, 10);
    assert_at(walker.world, "Left", -20, 10);
    jump(&walker, 300);
    walk(&walker, 60, 1);
    assert_walker_at(&walker, 1, 5);
    assert_at(walker.world, "Top", 1, -35);
    fixture_free(walker.world);
}

static void a_jump_ends_when_its_riders_meet_the_roof(void **state)
{
    Walker walker = walker_in(SW_MODE_EDITOR, OTHER("Top", 0, -40) OTHER("Middle", 0, -20) HERO(
                                                  0, 0) GROUND BODY("Roof", 0, -63, BOX(100, 20)));
    jump(&walker, 300);
    walk(&walker, 0, 1);
    assert_walker_at(&walker, 0, -3);
    assert_at(walker.world, "Top", 0, -43);
    assert_string_equal(name_of(walker.world, walker.footing.ceiling.body), "Middle");
    assert_false(
        sw_character_footing(walker.world, fixture_object(walker.world, "Top")).is_crushed);
    walk(&walker, 0, 10);
    assert_at(walker.world, "Top", 0, -40);
    fixture_free(walker.world);
}

static void a_rider_stays_on_a_character_that_walks_over_a_hill(void **state)
{
    Walker walker = walker_in(SW_MODE_EDITOR, OTHER("Top", 5, -20) HERO(0, 0) GROUND TERRAIN(
                                                  "Hill", [ 50, 10 ], [ 80, -20 ], [ 110, 10 ]));
    for (int i = 0; i < 60; i++) {
        assert_int_equal(walk(&walker, 150, 1), 0);
        assert_at(walker.world, "Top", 2.5 * (i + 1) + 5, place_of(&walker).y - 20);
    }
    fixture_free(walker.world);
}

static void characters_and_their_floors_may_be_destroyed(void **state)
{
    Walker walker = walker_in(SW_MODE_EDITOR, OTHER("Low", 0, 0) HERO(0, -20) LIFT(""));
    walk(&walker, 0, 1);
    sw_object_destroy(walker.world, fixture_object(walker.world, "Low"));
    assert_false(sw_surface_is_there(sw_character_footing(walker.world, hero_of(&walker)).floor));
    walk(&walker, 0, 30);
    assert_int_equal(stand_by(&walker, "Lift", (SwVec2){1, 0}, 5), 0);
    assert_walker_at(&walker, 5, 0);
    fixture_free(walker.world);
}

/* The lists of riders against a look at every character. Returns how many there are. */
static int check_riders(SwWorld *world, const SwObject *carrier)
{
    const SwLiveCharacter *list = world->characters->list, *rider = NULL;
    int count = 0;
    for (int i = 0; i < arrcount(list); i++) {
        if (!sw_character_rides_on(world, list[i].object, carrier)) continue;
        rider = sw_next_rider(world, carrier, rider);
        assert_ptr_equal(rider, &list[i]);
        count++;
    }
    assert_null(sw_next_rider(world, carrier, rider));
    return count;
}

static void every_floor_knows_its_riders_as_they_come_and_go(void **state)
{
    enum { CROWD = 14 };
    Seeds seeds = seeds_up_to(6);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwBuffer scene = {0};
        sw_buffer_add_text(&scene, GROUND BODY("Table", 0, -10, BOX(70, 8)));
        for (int i = 0; i < CROWD; i++)
            sw_buffer_printf(&scene, "{'name': '%d', 'x': %d, 'y': %d, 'children': [%s]},", i,
                             sw_rng_below(&rng, 120) - 60, -30 - 22 * i, BOX(20, 20) CHARACTER(""));
        SwWorld *world = tile_world(SW_MODE_EDITOR, scene.bytes);
        sw_buffer_free(&scene);
        int rides = 0;
        for (int step = 1; step <= 80; step++) {
            sw_world_step(world);
            for (SwObject *at = sw_object_first_child(world, NULL), *next; at; at = next) {
                next = sw_object_next_sibling(world, at);
                rides += check_riders(world, at);
                if (!sw_object_is_character(world, at->id)) continue;
                SwVec2 velocity = {sw_rng_between(&rng, -400, 400), 600};
                if (!sw_rng_below(&rng, 8)) velocity.y = -600;
                sw_move_character(world, at, velocity);
                if (!sw_rng_below(&rng, 120)) sw_object_destroy(world, at);
            }
        }
        assert_true(rides > 50);
        fixture_free(world);
    }
}

static void a_floor_may_become_a_belt_under_it(void **state)
{
    Walker walker = walker_in(SW_MODE_EDITOR, HERO(0, 0) LIFT(""));
    walk(&walker, 0, 3);
    SwObject *floor = sw_world_object(walker.world, walker.footing.floor.collider);
    sw_object_set(walker.world, floor, sw_props_find(SW_COLLIDER, "belt_speed"),
                  (SwValue){.number = 60});
    walk(&walker, 0, 10);
    assert_walker_at(&walker, 10, 0);
    fixture_free(walker.world);
}

static void a_solid_pushes_it_at_any_speed_and_up_slopes(void **state)
{
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
        for (int steps = 1; steps <= 100; steps *= 10) {
            Walker walker = figure_in(figure, (SwVec2){0}, "",
                                      GROUND BODY("Ram", -21, -100, BOX(2, 400))
                                          TERRAIN("Hill", [ 50, 10 ], [ 100, -20 ], [ 150, 10 ]));
            stand_by(&walker, "Ram", (SwVec2){(steps == 1 ? 110.0 : 200.0) / steps, 0}, steps);
            double front = fixture_object(walker.world, "Ram")->props.x + 1;
            assert_near(place_of(&walker).x, front + (figure == FIGURE_CAPSULE ? 6 : 10), 1e-5);
            assert_true(stands(&walker) || steps < 100);
            assert_false(walker.footing.is_crushed);
            fixture_free(walker.world);
        }
}

static void a_push_takes_it_up_a_step_and_crushes_it_against_a_taller_one(void **state)
{
    const char *scene =
        GROUND BODY("Ram", -21, -100, BOX(2, 400)) BODY("Kerb", 250, 8, BOX(400, 4));
    for (Figure figure = 0; figure < FIGURE_COUNT; figure++) {
        Walker walker = figure_in(figure, (SwVec2){0}, STEPS(4), scene);
        stand_by(&walker, "Ram", (SwVec2){2, 0}, 50);
        assert_walker_at(&walker, figure == FIGURE_CAPSULE ? 86 : 90, -4);
        assert_false(walker.footing.is_crushed);
        fixture_free(walker.world);
    }
    Walker walker = figure_in(FIGURE_BOX, (SwVec2){0}, STEPS(3), scene);
    stand_by(&walker, "Ram", (SwVec2){2, 0}, 27);
    assert_walker_at(&walker, 40, 0);
    assert_true(walker.footing.is_crushed);
    fixture_free(walker.world);
}

static void it_comes_out_of_a_solid_that_grows_or_appears_around_it(void **state)
{
    Walker walker = walker_in(SW_MODE_EDITOR, HERO(0, 0) GROUND BODY("Block", 0, 0, BOX(100, 2)));
    set(walker.world, "Block", "enabled", (SwValue){.flag = false});
    walk(&walker, 0, 2);
    set(walker.world, "Ground/Shape", "height", (SwValue){.number = 106});
    assert_int_equal(walk(&walker, 0, 1), 0);
    assert_walker_at(&walker, 0, -3);
    set(walker.world, "Block", "enabled", (SwValue){.flag = true});
    assert_int_equal(walk(&walker, 0, 1), 0);
    assert_walker_at(&walker, 0, -11);
    fixture_free(walker.world);
}

static void a_push_goes_through_a_row_of_characters(void **state)
{
    Walker walker = walker_in(SW_MODE_EDITOR, OTHER("Next", 25, 0) HERO(0, 0)
                                                  GROUND BODY("Ram", -20, 0, BOX(20, 20)));
    stand_by(&walker, "Ram", (SwVec2){2, 0}, 10);
    assert_walker_at(&walker, 20, 0);
    assert_at(walker.world, "Next", 40, 0);
    fixture_free(walker.world);
}

static void it_is_crushed_for_as_long_as_it_cannot_give_way(void **state)
{
    static const struct {
        const char *objects;
        SwVec2 by;
    } PRESSES[] = {
        {GROUND BODY("Press", -20, 0, BOX(20, 20)) BODY("Wall", 30, 0, BOX(20, 20)), {2, 0}},
        {GROUND BODY("Press", 0, -30, BOX(100, 20)), {0, 2}},
        {BODY("Press", 0, 20, BOX(100, 20)) BODY("Roof", 0, -30, BOX(100, 20)), {0, -2}},
    };
    for (int i = 0; i < 2 * SW_COUNT(PRESSES); i++) {
        Walker walker = figure_in((Figure)(i % 2), (SwVec2){0}, "", PRESSES[i / 2].objects);
        SwVec2 by = PRESSES[i / 2].by;
        stand_by(&walker, "Press", by, 5);
        assert_false(walker.footing.is_crushed);
        SwVec2 flush = place_of(&walker);
        stand_by(&walker, "Press", by, 2);
        walk(&walker, 0, 3);
        assert_true(walker.footing.is_crushed);
        assert_walker_at(&walker, flush.x, flush.y);
        stand_by(&walker, "Press", sw_vec2_negate(by), 4);
        assert_false(walker.footing.is_crushed);
        fixture_free(walker.world);
    }
}

/* With dynamic bodies */

static void it_rides_a_kinematic_body(void **state)
{
    Walker walker = walker_in(
        SW_MODE_PLAY, HERO(0, 0) BODY("Lift", 0, 14,
                                      BOX(600, 8) RIGID("'motion': 'kinematic', 'velocity_x': 30,"
                                                        "'velocity_y': -120,")));
    assert_int_equal(walk(&walker, 0, 60), 0);
    assert_near(place_of(&walker).x, 30, 0.01);
    assert_near(place_of(&walker).y, -120, 0.01);
    fixture_free(walker.world);
}

#define ROUGH(width, height) "{'type': 'collider', " SIZE(width, height) "'friction': 0.5}"
#define CRATE(x, more) BODY("Crate", x, -10, ROUGH(60, 40) RIGID(more))
#define YARD BODY("Ground", 0, 60, ROUGH(8000, 100))

static double crate_x(const Walker *walker)
{
    return fixture_object(walker->world, "Crate")->props.x;
}

static void it_pushes_a_light_crate_at_its_walking_speed(void **state)
{
    Walker walker = walker_in(SW_MODE_PLAY, HERO(0, 0) CRATE(45, "'mass': 1,") YARD);
    walk(&walker, 120, 30);
    for (int i = 0; i < 60; i++) {
        double before = place_of(&walker).x;
        assert_int_equal(walk(&walker, 120, 1), 0);
        assert_near(place_of(&walker).x - before, 2, 0.02);
        assert_near(walker.footing.velocity.x, 120, 1);
        assert_string_equal(name_of(walker.world, walker.footing.wall.body), "Crate");
    }
    fixture_free(walker.world);
}

static void it_pushes_with_no_more_than_its_strength(void **state)
{
    /* Friction holds 0.5 * 980 = 490 for each kg. At 4.5 kg that is 2205, more than 2000. */
    Walker walker = walker_in(SW_MODE_PLAY, HERO(0, 0) CRATE(45.3, "'mass': 4.5,") YARD);
    walk(&walker, 120, 120);
    assert_near(crate_x(&walker), 45.3, 0.05);
    assert_near(walker.footing.velocity.x, 0, 0.1);
    /* Now a = (2430 - 2205) / 4.5 = 50 px/s^2, which in 1 s makes 25 px. */
    set(walker.world, "Hero/Legs", "push_strength", (SwValue){.number = 2430});
    walk(&walker, 120, 60);
    assert_near(crate_x(&walker), 45.3 + 25, 0.5);
    fixture_free(walker.world);
}

static void a_sliding_crate_stops_against_it(void **state)
{
    Walker walker =
        walker_in(SW_MODE_PLAY, HERO(0, 0) CRATE(-80, "'mass': 100, 'velocity_x': 400,") YARD);
    assert_int_equal(walk(&walker, 0, 60), 0);
    assert_walker_at(&walker, 0, 0);
    assert_near(crate_x(&walker), -40, 0.5);
    assert_false(walker.footing.is_crushed);
    fixture_free(walker.world);
}

static void it_rides_a_dynamic_body_without_holding_it_back(void **state)
{
    Walker walker = walker_in(
        SW_MODE_PLAY,
        HERO(0, -40) CRATE(0, "'gravity_scale': 0, 'velocity_x': 60, 'velocity_y': -120,"));
    assert_int_equal(walk(&walker, 10, 60), 0);
    assert_near(crate_x(&walker), 60, 0.01);
    assert_near(place_of(&walker).x, 70, 0.01);
    assert_near(place_of(&walker).y, -160, 0.01);
    fixture_free(walker.world);
}

static void it_rides_a_crate_on_a_lift(void **state)
{
    Walker walker = walker_in(SW_MODE_PLAY, HERO(0, -40) CRATE(0, "") YARD);
    walk(&walker, 0, 10);
    assert_int_equal(stand_by(&walker, "Ground", (SwVec2){0, -2}, 60), 0);
    assert_near(place_of(&walker).y, -40 - 120, 0.5);
    assert_near(place_of(&walker).x, 0, 0.05);
    fixture_free(walker.world);
}

static void it_pushes_a_crate_up_a_slope_and_a_ball_along(void **state)
{
    static const char *const YARDS[] = {
        HERO(0, 0) CRATE(45, "'mass': 1,")
            YARD TERRAIN("Hill", [ 100, 10 ], [ 1100, -190 ], [ 1100, 10 ]),
        HERO(0, 0) BODY("Crate", 40, -5, SHAPE(ROUND(15)) RIGID("'linear_damping': 2,")) YARD,
    };
    for (int i = 0; i < SW_COUNT(YARDS); i++) {
        Walker walker = walker_in(SW_MODE_PLAY, YARDS[i]);
        assert_int_equal(walk(&walker, 120, 120), 0);
        double before = place_of(&walker).x;
        assert_int_equal(walk(&walker, 120, 60), 0);
        assert_near(place_of(&walker).x - before, 120, 2);
        assert_true(crate_x(&walker) > place_of(&walker).x);
        fixture_free(walker.world);
    }
}

static void it_jumps_onto_a_crate_and_walks_off_without_moving_it(void **state)
{
    Walker walker = walker_in(SW_MODE_PLAY, HERO(0, -80) CRATE(0, "") YARD);
    walk(&walker, 0, 60);
    assert_string_equal(name_of(walker.world, walker.footing.floor.body), "Crate");
    assert_int_equal(walk(&walker, 60, 35), 0);
    walk(&walker, 60, 45);
    assert_near(place_of(&walker).x, 80, 0.05);
    assert_near(crate_x(&walker), 0, 0.05);
    fixture_free(walker.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_rides_at_once_whatever_moves_the_floor),
        cmocka_unit_test(a_floor_that_is_set_far_away_leaves_its_rider),
        cmocka_unit_test(a_child_of_its_floor_is_carried_once),
        cmocka_unit_test(without_a_character_child_it_rides_from_its_first_move),
        cmocka_unit_test(a_disabled_character_child_stops_the_riding),
        cmocka_unit_test(a_rising_one_way_platform_picks_it_up),
        cmocka_unit_test(a_lift_sets_it_down_on_the_ground_that_it_passes),
        cmocka_unit_test(a_rider_stops_at_a_wall),
        cmocka_unit_test(a_belt_carries_it),
        cmocka_unit_test(a_turning_platform_takes_it_round),
        cmocka_unit_test(characters_ride_on_characters_and_beside_them),
        cmocka_unit_test(a_jump_ends_when_its_riders_meet_the_roof),
        cmocka_unit_test(a_rider_stays_on_a_character_that_walks_over_a_hill),
        cmocka_unit_test(characters_and_their_floors_may_be_destroyed),
        cmocka_unit_test(every_floor_knows_its_riders_as_they_come_and_go),
        cmocka_unit_test(a_floor_may_become_a_belt_under_it),
        cmocka_unit_test(a_solid_pushes_it_at_any_speed_and_up_slopes),
        cmocka_unit_test(a_push_takes_it_up_a_step_and_crushes_it_against_a_taller_one),
        cmocka_unit_test(it_comes_out_of_a_solid_that_grows_or_appears_around_it),
        cmocka_unit_test(a_push_goes_through_a_row_of_characters),
        cmocka_unit_test(it_is_crushed_for_as_long_as_it_cannot_give_way),
        cmocka_unit_test(it_rides_a_kinematic_body),
        cmocka_unit_test(it_pushes_a_light_crate_at_its_walking_speed),
        cmocka_unit_test(it_pushes_with_no_more_than_its_strength),
        cmocka_unit_test(a_sliding_crate_stops_against_it),
        cmocka_unit_test(it_rides_a_dynamic_body_without_holding_it_back),
        cmocka_unit_test(it_rides_a_crate_on_a_lift),
        cmocka_unit_test(it_pushes_a_crate_up_a_slope_and_a_ball_along),
        cmocka_unit_test(it_jumps_onto_a_crate_and_walks_off_without_moving_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
