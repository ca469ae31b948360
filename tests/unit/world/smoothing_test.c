#include "runtime/world/clock.h"
#include "runtime/world/smoothing.h"
#include "tests/unit/fixture.h"

#define BRAIN "{'type': 'behavior', 'graph': 'g.graph.json'}"
#define HERO(rows)                                                                                 \
    "{'id': 'hero', 'name': 'Hero', " rows " 'children': [" BRAIN ","                              \
    " {'type': 'collider', 'name': 'Hat', 'x': 10}]}"
#define EACH_STEP(node) "'tick': {'type': 'on_update', 'next': {'then': 'n'}}, 'n': {" node "}"
#define WALK "'type': 'move', 'in': {'dx': 20}"
/* Walks in every step, and then does `node` in the third. */
#define WALK_AND_ONCE(node)                                                                        \
    EACH_STEP(WALK ", 'next': {'then': 'if'}")                                                     \
    ", 'if': {'type': 'branch', 'in': {'condition': {'expr': 'round(time / dt) == 2'}},"           \
    " 'next': {'true': 'once'}}, 'once': {" node "}"
#define SET(inputs) "'type': 'properties', 'of': 'group', 'in': {" inputs "}"

static const double STEP = 1 / 60.0;

static SwWorld *plain_world(const char *objects, const char *nodes)
{
    SwFiles *files = fixture_files("'name': 'Smooth'", objects);
    char *graph = sw_format("{'nodes': {%s}}", nodes);
    fixture_write(files, "g.graph.json", graph);
    fixture_write(files, "shot.prefab.json", "{'name': 'Shot'}");
    free(graph);
    return fixture_world(fixture_open(files), SW_MODE_PLAY);
}

static SwWorld *world_of(const char *objects, const char *nodes)
{
    SwWorld *world = plain_world(objects, nodes);
    sw_smoothing_attach(world);
    return world;
}

static void run_to_halfway(SwWorld *world, int step)
{
    while (sw_world_step_number(world) < step) sw_world_step(world);
    sw_smoothing_set_share(world, 0.5);
    assert_int_equal(sw_world_fault_count(world), 0);
}

static SwTransform drawn(SwWorld *world, const char *path)
{
    return *sw_object_drawn_transform(world, fixture_object(world, path));
}

static double x_at(SwWorld *world, int step, const char *path)
{
    run_to_halfway(world, step);
    return drawn(world, path).origin.x;
}

static void what_moves_is_drawn_between_its_steps_with_children_and_shapes(void **state)
{
    SwWorld *world = world_of(HERO("") ", {'name': 'Rock', 'x': 0.1}", EACH_STEP(WALK));
    assert_near(x_at(world, 3, "Hero"), 50, 0);
    assert_near(drawn(world, "Hero/Hat").origin.x, 60, 0);
    assert_near(sw_collider_drawn_shape(world, fixture_object(world, "Hero/Hat")).bounds.min.x, 44,
                0);
    SwObject *hero = fixture_object(world, "Hero"), *rock = fixture_object(world, "Rock");
    assert_near(sw_object_drawn_point(world, hero, (SwVec2){65, 0}).x, 55, 0);
    assert_ptr_equal(sw_object_drawn_transform(world, rock), sw_object_transform(world, rock));

    /* A pause shows the truth, and going on does not take it back. */
    sw_smoothing_set_share(world, 1);
    sw_smoothing_set_share(world, 0.6);
    assert_near(drawn(world, "Hero").origin.x, 60, 0);
    sw_world_step(world);
    assert_near(drawn(world, "Hero").origin.x, 80, 0);
    fixture_free(world);
}

static void a_falling_body_glides_and_its_run_is_the_same(void **state)
{
    const char *crate =
        "{'name': 'Crate', 'children': [{'type': 'rigidbody'}, {'type': 'collider'}]}";
    SwWorld *world = world_of(crate, ""), *plain = plain_world(crate, "");
    for (int step = 1; step <= 10; step++) {
        run_to_halfway(world, step);
        sw_world_step(plain);
        /* After n steps it has fallen g h^2 n (n + 1) / 2, so halfway through one g h^2 n^2 / 2. */
        assert_near(drawn(world, "Crate").origin.y, 980 * STEP * STEP * step * step / 2, 1e-3);
    }
    assert_int_equal(sw_world_hash(world), sw_world_hash(plain));
    fixture_free(world);
    fixture_free(plain);
}

static void a_character_glides(void **state)
{
    SwWorld *world = world_of(
        "{'name': 'Hero', 'children': [{'type': 'character'}, {'type': 'collider'}, " BRAIN "]}",
        EACH_STEP("'type': 'move_character', 'in': {'velocity_x': 1200}"));
    assert_near(x_at(world, 3, "Hero"), 50, 1e-9);
    fixture_free(world);
}

static void a_turn_takes_the_short_arc_and_swings_its_children(void **state)
{
    SwWorld *world = world_of(HERO("'rotation': 350,"), "");
    sw_world_step(world);
    sw_object_place(world, fixture_object(world, "Hero"), (SwVec2){0, 0}, 10, SW_MOVED_ALONG);
    assert_near(x_at(world, 1, "Hero/Hat"), 10, 1e-12);
    fixture_free(world);
}

static void a_teleport_leaves_no_streak_however_short(void **state)
{
    SwWorld *world = world_of(HERO(""), WALK_AND_ONCE("'type': 'set_position', 'in': {'x': 63}"));
    assert_near(x_at(world, 3, "Hero/Hat"), 73, 0);
    assert_near(x_at(world, 4, "Hero"), 73, 0);
    fixture_free(world);
}

static void setting_x_in_every_step_glides_but_not_across_the_wrap(void **state)
{
    SwWorld *world = world_of(HERO(""), EACH_STEP(SET("'x': {'expr': '(owner.x + 30) % 150'}")));
    /* The first is a jump, as is the way from 120 back to 0. */
    static const double WANTED[] = {30, 45, 75, 105, 0, 15, 45};
    for (int i = 0; i < SW_COUNT(WANTED); i++)
        assert_near(x_at(world, i + 1, "Hero"), WANTED[i], 0);
    fixture_free(world);

    world = world_of(HERO(""), EACH_STEP(SET("'x': {'expr': '100 - owner.x'}")));
    for (int step = 1; step <= 4; step++) assert_near(x_at(world, step, "Hero"), step % 2 * 100, 0);
    fixture_free(world);
}

static void a_mirror_flips_at_once_and_the_walk_goes_on(void **state)
{
    SwWorld *world = world_of(HERO(""), WALK_AND_ONCE(SET("'scale_x': -1")));
    assert_near(x_at(world, 3, "Hero"), 50, 0);
    assert_near(drawn(world, "Hero/Hat").origin.x, 40, 0);
    fixture_free(world);
}

static void what_appears_or_is_edited_is_drawn_where_it_is(void **state)
{
    SwWorld *world =
        world_of(HERO("") ", {'name': 'Shelf', 'x': 500}, {'name': 'Off', 'enabled': false}",
                 WALK_AND_ONCE("'type': 'spawn', 'in': {'asset': 'shot.prefab.json', 'x': 300},"
                               " 'next': {'then': 'kick'}}, 'kick': {'type': 'move',"
                               " 'in': {'object': {'from': 'once.object'}, 'dx': 40}"));
    assert_near(x_at(world, 3, "Shot"), 340, 0);

    sw_object_place(world, fixture_object(world, "Hero"), (SwVec2){64, 0}, 0, SW_MOVED_ALONG);
    assert_near(drawn(world, "Hero").origin.x, 64, 0);

    sw_world_step(world);
    SwObject *off = fixture_object(world, "Off");
    sw_object_place(world, off, (SwVec2){200, 0}, 0, SW_MOVED_ALONG);
    sw_object_set(world, off, sw_props_find(SW_GROUP, "enabled"), (SwValue){.flag = true});
    assert_near(x_at(world, 4, "Off"), 200, 0);
    fixture_free(world);

    world = world_of(HERO("") ", {'id': 'shelf', 'name': 'Shelf', 'x': 500}",
                     WALK_AND_ONCE("'type': 'set_parent', 'in': {'parent': {'ref': 'shelf'}}"));
    assert_near(x_at(world, 3, "Shelf/Hero"), 60, 0);
    assert_near(x_at(world, 4, "Shelf/Hero"), 70, 0);
    fixture_free(world);
}

static void the_switch_holds_for_an_object_and_all_under_it(void **state)
{
    SwWorld *world =
        world_of("{'name': 'Top', 'smooth': false, 'children': [" HERO("") "]}", EACH_STEP(WALK));
    assert_near(x_at(world, 3, "Top/Hero/Hat"), 70, 0);
    sw_object_set(world, fixture_object(world, "Top"), sw_props_find(SW_GROUP, "smooth"),
                  (SwValue){.flag = true});
    assert_near(drawn(world, "Top/Hero/Hat").origin.x, 60, 0);
    fixture_free(world);
}

static void a_steady_walk_looks_steady_at_any_frame_rate(void **state)
{
    static const double RATES[] = {30, 59.94, 60, 75, 144};
    for (int r = 0; r < SW_COUNT(RATES); r++) {
        SwWorld *world = world_of(HERO(""), EACH_STEP(WALK));
        SwClock clock = {0};
        for (int frame = 1; frame <= 2 * RATES[r]; frame++) {
            for (int n = sw_clock_advance(&clock, 1 / RATES[r], STEP); n > 0; n--)
                sw_world_step(world);
            sw_smoothing_set_share(world, sw_clock_share(&clock, STEP));
            /* 1,200 px/s, half a step behind the clock. */
            assert_near(drawn(world, "Hero").origin.x, fmax(1200 * frame / RATES[r] - 10, 0), 1e-6);
        }
        assert_int_equal(sw_world_step_number(world), 119 + (RATES[r] != 59.94));
        fixture_free(world);
    }
}

static void late_wakings_are_evened_out_and_no_time_is_lost(void **state)
{
    /* A screen of 59.94 Hz that says 59, and a program that wakes up to 3 ms late. */
    SwClock clock = {0};
    double woke = 0, total = 0;
    for (int frame = 1; frame <= 600; frame++) {
        double now = frame / 59.94 + frame * 7 % 4 * 0.001;
        double evened = sw_clock_even_out(&clock, now - woke, 1 / 59.0);
        assert_near(evened, 1 / 59.94, 0.0006);
        woke = now;
        total += evened;
    }
    assert_near(total, woke, 0.005);
    assert_near(sw_clock_even_out(&clock, 0.05, 1 / 59.0), 0.05, 0.005);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_moves_is_drawn_between_its_steps_with_children_and_shapes),
        cmocka_unit_test(a_falling_body_glides_and_its_run_is_the_same),
        cmocka_unit_test(a_character_glides),
        cmocka_unit_test(a_turn_takes_the_short_arc_and_swings_its_children),
        cmocka_unit_test(a_teleport_leaves_no_streak_however_short),
        cmocka_unit_test(setting_x_in_every_step_glides_but_not_across_the_wrap),
        cmocka_unit_test(a_mirror_flips_at_once_and_the_walk_goes_on),
        cmocka_unit_test(what_appears_or_is_edited_is_drawn_where_it_is),
        cmocka_unit_test(the_switch_holds_for_an_object_and_all_under_it),
        cmocka_unit_test(a_steady_walk_looks_steady_at_any_frame_rate),
        cmocka_unit_test(late_wakings_are_evened_out_and_no_time_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
