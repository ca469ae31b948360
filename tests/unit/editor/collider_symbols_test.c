#include "app/sceneview/one_way_side.h"
#include "app/sceneview/symbols.h"
#include "core/base/containers.h"
#include "core/base/hash.h"
#include "runtime/collision/collisions.h"
#include "tests/unit/editor/bench.h"
#include "tests/unit/scatter.h"
#include "tests/unit/seeds.h"

#define assert_point(point, want_x, want_y)                                                        \
    do {                                                                                           \
        assert_near((point).x, want_x, 1e-6);                                                      \
        assert_near((point).y, want_y, 1e-6);                                                      \
    } while (0)

/* `edges` are freed, and `*length` gets the sum of theirs. */
static SwOneWaySide side_of(const char *keys, double *length)
{
    char *objects = sw_format("{'type': 'collider', 'name': 'It', 'one_way': true, %s}", keys);
    SwWorld *world = fixture_world(fixture_open(fixture_files("", objects)), SW_MODE_STILL);
    SwObject *collider = fixture_object(world, "It");
    SwOneWay one_way;
    assert_true(sw_collider_one_way(world, collider, &one_way));
    SwOneWaySide side = sw_one_way_side(sw_collider_shape(world, collider), &one_way,
                                        collider->props.collider.one_way_angle);
    *length = 0;
    for (int i = 0; i < arrcount(side.edges); i++)
        *length += sw_vec2_length(sw_vec2_sub(side.edges[i].to, side.edges[i].from));
    arrfree(side.edges);
    fixture_free(world);
    free(objects);
    return side;
}

static void the_side_of_a_box_turns_and_mirrors_with_it(void **state)
{
    static const struct {
        const char *keys;
        SwVec2 middle;
        double length;
    } CASES[] = {{"'width': 100", {0, -16}, 100},
                 {"'width': 100, 'one_way_angle': 90", {0, -16}, 100},
                 {"'width': 100, 'one_way_angle': 0, 'rotation': 90", {16, 0}, 100},
                 {"'width': 100, 'scale_y': -2", {0, 32}, 100},
                 {"'width': 100, 'blocks_from': 'left', 'scale_x': -1", {50, 0}, 32}};
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        double length;
        SwVec2 middle = side_of(CASES[i].keys, &length).middle;
        assert_point(middle, CASES[i].middle.x, CASES[i].middle.y);
        assert_near(length, CASES[i].length, 1e-6);
    }
}

static void round_shapes_block_along_the_arc_within_the_angle(void **state)
{
    double length;
    SwOneWaySide side = side_of("'shape': 'circle', 'one_way_angle': 30", &length);
    assert_int_equal(side.arc_count, 1);
    assert_near(side.arcs[0].from, -120, 1e-9);
    assert_near(side.arcs[0].sweep, 60, 1e-9);
    assert_point(side.middle, 0, -16);

    side = side_of("'shape': 'capsule', 'width': 100", &length);
    assert_near(length, 68, 1e-6);
    assert_near(side.arcs[0].sweep + side.arcs[1].sweep, 90, 1e-9);
    assert_point(side.middle, 0, -16);

    side = side_of("'shape': 'capsule', 'height': 100", &length);
    assert_int_equal(side.arc_count, 1);
    assert_near(length, 0, 0);
    assert_point(side.middle, 0, -50);
}

static void outlines_block_along_the_edges_that_are_flat_enough(void **state)
{
    double length;
    SwOneWaySide side = side_of(
        "'shape': 'polygon', 'scale_x': -1, 'points': [[0, 0], [40, -30], [50, 0]]", &length);
    assert_false(side.is_too_steep);
    assert_near(length, 50, 1e-6);
    assert_point(side.middle, -20, -15);

    side = side_of("'shape': 'line', 'points': [[60, 0], [0, 0], [0, 40], [80, 40]]", &length);
    assert_near(length, 140, 1e-6);
    assert_point(side.middle, 40, 0);

    side = side_of("'shape': 'polygon'", &length);
    assert_true(side.is_too_steep);
    assert_point(side.middle, 0, -16);
    assert_true(side_of("'shape': 'line', 'points': [[0, 0], [0, 9]]", &length).is_too_steep);
}

static const char *tip_at(Bench *bench, double x, double y)
{
    bench->tool->move(bench->tool, (SwPointer){{x, y}});
    return bench->tool->tip;
}

static void broken_and_disabled_colliders_can_be_picked_and_say_what_is_wrong(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT,
               "{'id': 'bow', 'type': 'collider', 'shape': 'polygon',"
               " 'points': [[50, 50], [150, 150], [150, 50], [50, 150]]},"
               "{'id': 'bare', 'type': 'collider', 'shape': 'frame', 'x': 300, 'width': 80},"
               "{'id': 'off', 'asset': 'box.collider.json', 'x': 500, 'enabled': false},"
               "{'enabled': false, 'children': [{'asset': 'box.collider.json', 'x': 700}]}");
    assert_non_null(strstr(tip_at(&bench, 150, 100), "crosses"));
    assert_non_null(strstr(tip_at(&bench, 340, 0), "no frame"));
    assert_non_null(strstr(tip_at(&bench, 530, 0), "disabled"));
    assert_string_equal(tip_at(&bench, 400, 400), "");
    assert_string_equal(click(&bench, 150, 100), "bow");
    assert_non_null(strstr(tip_at(&bench, 150, 100), "crosses"));
    assert_string_equal(click(&bench, 340, 0), "bare");
    assert_string_equal(click(&bench, 530, 0), "off");
    assert_string_equal(click(&bench, 730, 0), "");
    close_bench(&bench);
}

static void colliders_and_paths_on_screen_are_picked_where_they_show(void **state)
{
    Bench bench;
    open_bench(
        &bench, SW_TOOL_SELECT,
        "{'type': 'camera', 'x': 580, 'y': 470},"
        "{'id': 'box', 'type': 'collider', 'on_screen': true, 'x': 100, 'y': 100, 'width': 100},"
        "{'id': 'way', 'type': 'path', 'on_screen': true, 'points': [[0, 30], [90, 30]]}");
    SwVec2 corner = sw_stage_game_frame(&bench.stage).min;
    assert_true(corner.y > 100);
    assert_string_equal(click(&bench, 140, 100), "");
    assert_string_equal(click(&bench, corner.x + 140, corner.y + 100), "box");
    assert_string_equal(click(&bench, corner.x + 60, corner.y + 30), "way");
    close_bench(&bench);
}

static void the_frames_label_gives_way_to_what_is_on_screen(void **state)
{
    for (int y = 10; y < 400; y += 200) {
        Bench bench;
        g_autofree char *objects =
            g_strdup_printf("{'type': 'bar', 'on_screen': true, 'y': %d}", y);
        open_bench(&bench, SW_TOOL_SELECT, objects);
        bench.stage.view.origin = (SwVec2){-100, -100};
        assert_int_equal(sw_stage_frame_has_label(&bench.stage), y > 10);
        close_bench(&bench);
    }
}

/* Of the overlay's quads that reach into the view, in their order. Adds their number to `count`. */
static uint64_t hash_of_symbols(SwStage *stage, bool walks_all, int *count)
{
    SwBounds view = {{0, 0}, {stage->view.width, stage->view.height}};
    SwOverlay overlay = {0};
    stage->sprites.walks_all = walks_all;
    sw_overlay_begin(&overlay, view.max.x, view.max.y, 1);
    sw_symbols_draw(stage, &overlay, SW_NO_OBJECT, SW_NO_OBJECT);
    uint64_t hash = SW_HASH_START;
    for (int i = 0; i < arrcount(overlay.vertices); i += 4) {
        SwBounds quad = SW_BOUNDS_EMPTY;
        for (int k = i; k < i + 4; k++)
            quad = sw_bounds_with(quad, (SwVec2){overlay.vertices[k].x, overlay.vertices[k].y});
        if (!sw_bounds_meet(quad, view)) continue;
        hash = sw_hash_bytes(hash, &quad, sizeof quad);
        ++*count;
    }
    sw_overlay_free(&overlay);
    return hash;
}

static void the_symbols_in_sight_are_those_that_a_walk_of_everything_draws(void **state)
{
    Seeds seeds = seeds_up_to(2);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        char *objects = scatter_objects(&rng);
        Bench bench;
        open_bench(&bench, SW_TOOL_SELECT, objects);
        free(objects);
        bench.stage.shows_grid = false;
        int quads = 0;
        for (int round = 0; round < 30; round++) {
            for (int i = 0; i < 8; i++) scatter_change(sw_editor_world(bench.editor), &rng);
            bench.stage.view.origin.x = sw_rng_below(&rng, SCATTER_SIDE);
            bench.stage.view.origin.y = sw_rng_below(&rng, SCATTER_SIDE);
            bench.stage.view.zoom = 1 + round % 3;
            if (hash_of_symbols(&bench.stage, false, &quads) !=
                hash_of_symbols(&bench.stage, true, &quads))
                fail_msg("seed %u, round %d", seed, round);
        }
        assert_true(quads > 1000);
        close_bench(&bench);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_side_of_a_box_turns_and_mirrors_with_it),
        cmocka_unit_test(round_shapes_block_along_the_arc_within_the_angle),
        cmocka_unit_test(outlines_block_along_the_edges_that_are_flat_enough),
        cmocka_unit_test(broken_and_disabled_colliders_can_be_picked_and_say_what_is_wrong),
        cmocka_unit_test(colliders_and_paths_on_screen_are_picked_where_they_show),
        cmocka_unit_test(the_frames_label_gives_way_to_what_is_on_screen),
        cmocka_unit_test(the_symbols_in_sight_are_those_that_a_walk_of_everything_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
