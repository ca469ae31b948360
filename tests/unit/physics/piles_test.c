/* Many dynamic bodies on each other, and what two of them do as they meet. */
#include "runtime/collision/touches.h"
#include "runtime/physics/controls.h"
#include "runtime/world/system.h"
#include "tests/unit/physics/scenes.h"
#include "tests/unit/seeds.h"

#define BODY(name, keys, collider, rigidbody)                                                      \
    ", {'name': '" name "', " keys                                                                 \
    ", 'children': [" COLLIDER(collider) ", {'type': 'rigidbody', " rigidbody "}]}"
#define ROUGH "'friction': 0.6, "
#define SQUARE "'width': 20, 'height': 20"

typedef struct {
    int columns, rows;
    double side, gap, shift; /* px. Every other row is shifted. */
} Pile;

static SwVec2 start_of(Pile pile, int index)
{
    int row = index / pile.columns;
    return (SwVec2){(pile.side + 2) * (index % pile.columns) + row % 2 * pile.shift,
                    100 - pile.side / 2 - pile.gap - row * (pile.side + pile.gap)};
}

static SwWorld *play_pile(Pile pile)
{
    SwBuffer scene = {0};
    sw_buffer_printf(
        &scene, "{'y': 150, 'children': [" COLLIDER(ROUGH "'width': 4000, 'height': 100") "]}");
    for (int i = 0; i < pile.columns * pile.rows; i++)
        sw_buffer_printf(&scene,
                         BODY("B%d", "'x': %g, 'y': %g", ROUGH "'width': %g, 'height': %g", FALLS),
                         i, start_of(pile, i).x, start_of(pile, i).y, pile.side, pile.side);
    SwWorld *world = play(scene.bytes);
    sw_buffer_free(&scene);
    return world;
}

static SwVec2 box_at(SwWorld *world, int index)
{
    char name[16];
    snprintf(name, sizeof name, "B%d", index);
    return at(world, name);
}

static void a_tall_pile_that_lands_on_itself_stands(void **state)
{
    Seeds seeds = seeds_up_to(2);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        Pile pile = {8, 18, 20 + seed * 5 % 13, 1 + seed % 3, 5 + seed % 4};
        SwWorld *world = play_pile(pile);
        run(world, 150);
        for (int i = 0; i < pile.columns * pile.rows; i++) {
            int row = i / pile.columns;
            assert_near(box_at(world, i).x, start_of(pile, i).x, pile.side / 2);
            assert_near(box_at(world, i).y, 100 - (row + 0.5) * pile.side, pile.side / 4);
        }
        fixture_free(world);
    }
}

/* The solver has a bit for each of a body's first 32 contacts. */
static void a_raft_shares_its_momentum_with_any_number_of_boxes(void **state)
{
    enum { COUNT = 45 };
    SwBuffer scene = {0};
    sw_buffer_printf(&scene, GROUND BODY("Raft", "'y': -100", "'width': 2000, 'height': 20",
                                         FLOATS ", 'mass': 5, 'velocity_y': -50"));
    for (int i = 0; i < COUNT; i++)
        sw_buffer_printf(&scene, BODY("B%d", "'x': %d, 'y': -120", SQUARE, FLOATS ", 'mass': 1"), i,
                         30 * (i - COUNT / 2));
    SwWorld *world = play(scene.bytes);
    run(world, 1);
    double momentum = 5 * fixture_object(world, "Raft/Rigidbody")->props.rigidbody.velocity_y;
    for (int i = 0; i < COUNT; i++) {
        char path[32];
        snprintf(path, sizeof path, "B%d/Rigidbody", i);
        double speed = fixture_object(world, path)->props.rigidbody.velocity_y;
        assert_true(speed < -1);
        momentum += speed;
    }
    assert_near(momentum, -250, 0.01);
    fixture_free(world);
    sw_buffer_free(&scene);
}

static void two_boxes_meet_flush_and_with_their_whole_strength(void **state)
{
    for (int start = 0; start < 10; start++) {
        double bounciness = start % 2 * 0.5;
        char *scene = sw_format(GROUND BODY("Shot", "'x': %d", SQUARE ", 'bounciness': %g",
                                            FLOATS ", 'mass': 2, 'velocity_x': 600")
                                    BODY("Target", "'x': 0", SQUARE, FLOATS ", 'mass': 2"),
                                -50 - start, bounciness);
        SwWorld *world = play(scene);
        const SwPairTouch *touches;
        while (!sw_touches_of(world, fixture_object(world, "Shot"), false, &touches)) {
            assert_near(at(world, "Target").x, 0, 0);
            assert_true(world->step < 10);
            run(world, 1);
        }
        assert_near(touches[0].touch.strength, 600 * (1 + bounciness), 1);
        assert_near(touches[0].touch.normal.x, -1, 1e-6);
        assert_true(at(world, "Target").x - at(world, "Shot").x > 19);
        assert_near(fixture_object(world, "Target/Rigidbody")->props.rigidbody.velocity_x,
                    300 * (1 + bounciness), 1);
        fixture_free(world);
        free(scene);
    }
}

static void a_box_that_passes_close_by_another_leaves_it_alone(void **state)
{
    static const SwVec2 ways[] = {{1, 0}, {1, 1}};
    for (int i = 0; i < SW_COUNT(ways); i++)
        for (int start = 40; start < 50; start++) {
            /* Their nearest corners miss by 2 px. */
            double y = -start * ways[i].y - 22 - 20 * ways[i].y;
            char *scene = sw_format(GROUND BODY("Shot", "'x': %d, 'y': %g", SQUARE,
                                                FLOATS ", 'velocity_x': 600, 'velocity_y': %g")
                                        BODY("Target", "'x': 0", SQUARE, FLOATS),
                                    -start, y, 600 * ways[i].y);
            SwWorld *world = play(scene);
            run(world, 9);
            assert_near(sw_vec2_length(at(world, "Target")), 0, 0);
            assert_near(at(world, "Shot").x, 90 - start, 1e-3);
            fixture_free(world);
            free(scene);
        }
}

static void a_thin_wall_shields_the_box_behind_it(void **state)
{
    static const char *const walls[] = {
        "'width': 4, 'height': 200",
        "'width': 4, 'height': 200, 'one_way': true, 'blocks_from': 'left'",
        "'shape': 'line', 'points': [[2, -100], [2, 100]]",
    };
    for (int i = 0; i < SW_COUNT(walls); i++)
        for (int start = 13; start < 45; start += 2) {
            char *scene =
                sw_format("{'children': [" COLLIDER("%s") "]}" BODY("Shot", "'x': %d", SQUARE,
                                                                    FLOATS ", 'velocity_x': 900")
                              BODY("Target", "'x': 14", SQUARE, FLOATS ", 'can_sleep': false"),
                          walls[i], -start);
            SwWorld *world = play(scene);
            run(world, 6);
            assert_near(at(world, "Target").x, 14, 1e-3);
            assert_true(at(world, "Shot").x < -7);
            fixture_free(world);
            free(scene);
        }
}

static int count_touches(SwWorld *world)
{
    const SwPairTouch *touches;
    int count = sw_touches_of(world, NULL, false, &touches);
    for (int i = 0; i < count; i++) assert_near(touches[i].touch.strength, 0, 0);
    return count;
}

/* The engine tells of them once, and the table of pairs keeps them. */
static void sleepers_stay_in_touch_until_something_parts_them(void **state)
{
    SwWorld *world =
        play(GROUND BODY("A", "'y': 90", SQUARE, FALLS) BODY("B", "'y': 70", SQUARE, FALLS)
                 BODY("C", "'x': 50, 'y': 90", SQUARE, FALLS)
                     BODY("D", "'x': 100, 'y': 90", SQUARE, FALLS)
                         BODY("Awake", "'y': -500", SQUARE, FLOATS ", 'can_sleep': false"));
    run(world, 90);
    assert_int_equal(count_touches(world), 4);
    set(world, "B", "y", (SwValue){.number = -2000});
    set(world, "B/Rigidbody", "gravity_scale", (SwValue){.number = 0});
    run(world, 1);
    assert_int_equal(sw_collisions_pair_count(world), 3);
    run(world, 90);
    assert_int_equal(count_touches(world), 3);
    sw_object_destroy(world, fixture_object(world, "C"));
    run(world, 1);
    assert_int_equal(sw_collisions_pair_count(world), 2);
    run(world, 90);
    assert_int_equal(count_touches(world), 2);
    set(world, "D/Collider", "enabled", (SwValue){0});
    run(world, 1);
    assert_int_equal(sw_collisions_pair_count(world), 1);
    fixture_free(world);
}

static void put_to_sleep(SwWorld *world)
{
    sw_rigidbody_set_asleep(world, fixture_object(world, "A/Rigidbody"), true);
    sw_rigidbody_set_asleep(world, fixture_object(world, "B/Rigidbody"), true);
}

static void what_is_moved_and_put_to_sleep_at_once_parts_from_what_it_left(void **state)
{
    const struct {
        const char *name;
        double y;
        int pairs_left;
    } moves[] = {{"B", -230, 1}, {"B", 68, 1}, {"B", 70.1, 2}, {"A", -230, 0}, {"Ground", 400, 1}};
    for (int i = 0; i < SW_COUNT(moves); i++) {
        SwWorld *world =
            play(GROUND BODY("A", "'y': 90", SQUARE, FALLS) BODY("B", "'y': 70", SQUARE, FALLS));
        run(world, 90);
        assert_int_equal(sw_collisions_pair_count(world), 2);
        set(world, moves[i].name, "y", (SwValue){.number = moves[i].y});
        put_to_sleep(world);
        for (int step = 0; step < 4; step++) {
            run(world, 1);
            assert_int_equal(sw_collisions_pair_count(world), moves[i].pairs_left);
        }
        assert_true(sw_rigidbody_is_asleep(world, fixture_object(world, "B/Rigidbody")));
        if (i == 1) {
            sw_rigidbody_set_asleep(world, fixture_object(world, "B/Rigidbody"), false);
            run(world, 30);
            assert_near(at(world, "B").y, 70, 0.5);
            assert_int_equal(sw_collisions_pair_count(world), 2);
        }
        fixture_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tall_pile_that_lands_on_itself_stands),
        cmocka_unit_test(a_raft_shares_its_momentum_with_any_number_of_boxes),
        cmocka_unit_test(two_boxes_meet_flush_and_with_their_whole_strength),
        cmocka_unit_test(a_box_that_passes_close_by_another_leaves_it_alone),
        cmocka_unit_test(a_thin_wall_shields_the_box_behind_it),
        cmocka_unit_test(sleepers_stay_in_touch_until_something_parts_them),
        cmocka_unit_test(what_is_moved_and_put_to_sleep_at_once_parts_from_what_it_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
