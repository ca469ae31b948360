#include "runtime/collision/ray_record.h"
#include "tests/unit/fixture.h"

/* Casts from the origin `times` times at each `event`, with walls from x = 100, 200 and 300 on. */
static SwWorld *casting(SwMode mode, const char *event, int times, const char *node, const char *in)
{
    SwFiles *files =
        fixture_files("", "{'type': 'collider', 'x': 116}, {'type': 'collider', 'x': 216},"
                          "{'type': 'collider', 'x': 316},"
                          "{'type': 'behavior', 'graph': 'cast.graph.json'}");
    char *graph = sw_format(
        "{'nodes': {'go': {'type': '%s', 'next': {'then': 'each'}},"
        "'each': {'type': 'for', 'in': {'first': 1, 'last': %d}, 'next': {'body': 'ray'}},"
        "'ray': {'type': '%s', 'in': {%s}}}}",
        event, times, node, in);
    fixture_write(files, "cast.graph.json", graph);
    free(graph);
    SwWorld *world = fixture_world(fixture_open(files), mode);
    sw_world_step(world);
    assert_int_equal(sw_world_fault_count(world), 0);
    return world;
}

static void a_ray_reaches_its_last_hit_or_its_end(void **state)
{
    static const struct {
        const char *node, *in;
        SwVec2 to;
        bool has_hit;
    } CASES[] = {
        {"raycast", "'dir_x': 5, 'length': 500", {100, 0}, true},
        {"raycast", "'dir_x': 3, 'dir_y': 4, 'length': 50", {30, 40}, false},
        {"raycast", "'dir_y': 1e300, 'length': 1e300", {0, SW_MAX_REACH}, false},
        {"raycast_all", "'dir_x': 1, 'length': 500", {300, 0}, true},
        {"raycast_all", "'dir_x': 1, 'length': 500, 'max_hits': 2", {200, 0}, true},
        {"raycast_all", "'dir_x': -1, 'length': 500", {-500, 0}, false},
    };
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        SwWorld *world = casting(SW_MODE_EDITOR, "on_start", 1, CASES[i].node, CASES[i].in);
        assert_int_equal(sw_ray_record_count(world), 1);
        SwRecordedRay ray = sw_ray_record_at(world, 0);
        assert_near(ray.to.x, CASES[i].to.x, 1e-9);
        assert_near(ray.to.y, CASES[i].to.y, 1e-9);
        assert_int_equal(ray.has_hit, CASES[i].has_hit);
        fixture_free(world);
    }
}

static void a_ray_is_kept_for_a_quarter_of_a_second(void **state)
{
    SwWorld *world = casting(SW_MODE_EDITOR, "on_start", 1, "raycast", "'dir_x': 1, 'length': 9");
    for (int step = 1; step <= 15; step++) {
        assert_int_equal(sw_ray_record_count(world), 1);
        sw_world_step(world);
    }
    assert_int_equal(sw_ray_record_count(world), 0);
    fixture_free(world);
}

static void a_ray_without_a_direction_is_left_out(void **state)
{
    SwWorld *world = casting(SW_MODE_EDITOR, "on_start", 1, "raycast", "'length': 9");
    assert_int_equal(sw_ray_record_count(world), 0);
    fixture_free(world);
}

static void a_flood_keeps_the_newest_and_play_keeps_none_with_the_same_hash(void **state)
{
    const char *in = "'dir_x': 1, 'length': 500";
    SwWorld *run = casting(SW_MODE_EDITOR, "on_update", 10000, "raycast", in);
    SwWorld *play = casting(SW_MODE_PLAY, "on_update", 10000, "raycast", in);
    for (int i = 0; i < 3; i++) {
        sw_world_step(run);
        sw_world_step(play);
    }
    assert_int_equal(sw_ray_record_count(run), SW_MAX_RECORDED_RAYS);
    assert_int_equal(sw_ray_record_at(run, SW_MAX_RECORDED_RAYS - 10000).step, 4);
    assert_int_equal(sw_ray_record_at(run, SW_MAX_RECORDED_RAYS - 10001).step, 3);
    assert_int_equal(sw_ray_record_count(play), 0);
    assert_true(sw_world_hash(run) == sw_world_hash(play));
    fixture_free(run);
    fixture_free(play);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_reaches_its_last_hit_or_its_end),
        cmocka_unit_test(a_ray_is_kept_for_a_quarter_of_a_second),
        cmocka_unit_test(a_ray_without_a_direction_is_left_out),
        cmocka_unit_test(a_flood_keeps_the_newest_and_play_keeps_none_with_the_same_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
