#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/project/edit.h"
#include "runtime/render/draw_list.h"
#include "runtime/render/picture_sights.h"
#include "runtime/world/smoothing.h"
#include "runtime/world/snapshot.h"
#include "tests/unit/scatter.h"
#include "tests/unit/seeds.h"

enum { VIEW = 500, ROUNDS = 40, CHANGES_IN_A_ROUND = 8 };

static SwWorld *world_of(const char *objects, SwMode mode)
{
    SwFiles *files = fixture_files("'pixel_snap': true", objects);
    fixture_write_picture(files, "a.png", 400, 400, (SwColor){0});
    fixture_write(files, "a.png.json", "{'frames': {'f': {'rect': [0, 0, 8, 8]}}}");
    return fixture_world(fixture_open(files), mode);
}

static void edit_project(SwProject *project, SwRng *rng)
{
    sw_edit_begin(project, "Edit");
    if (sw_rng_below(rng, 2)) {
        char *rect = sw_format("[0, 0, %d, 400]", 1 + sw_rng_below(rng, 400));
        sw_edit_put(project, sw_project_document(project, "a.png.json"),
                    SW_KEYS("frames", "f", "rect"), fixture_data(rect));
        free(rect);
    } else {
        SwItem *root = fixture_item(project, "lot0")->parent;
        sw_edit_insert(project, root->children[sw_rng_below(rng, SCATTER_LOTS)], 0,
                       fixture_data("{'type': 'sprite', 'width': 900}"), NULL);
    }
    sw_edit_end(project);
}

/* Returns how many it compared without a walk of the whole tree. */
static int compare_lists(SwWorld *world, SwRng *rng, unsigned seed)
{
    SwVec2 corner = {sw_rng_below(rng, SCATTER_SIDE) - VIEW, 0};
    corner.y = sw_rng_below(rng, SCATTER_SIDE) - VIEW;
    SwBounds area = {corner, sw_vec2_add(corner, (SwVec2){VIEW, VIEW})};
    SwDrawList quick = {.is_world_alone = !sw_rng_below(rng, 8)};
    SwDrawList plain = {.is_world_alone = quick.is_world_alone, .walks_all = true};
    sw_draw_list_build(&quick, world, area);
    sw_draw_list_build(&plain, world, area);
    int count = arrcount(plain.items);
    if (arrcount(quick.items) != count)
        fail_msg("seed %u: %d items of %d", seed, arrcount(quick.items), count);
    for (int i = 0; i < count; i++)
        if (quick.items[i].object != plain.items[i].object) fail_msg("seed %u: item %d", seed, i);
    if (!quick.branches) count = 0;
    sw_draw_list_free(&quick);
    sw_draw_list_free(&plain);
    return count;
}

static void follow(const SwChange *change, void *world) { sw_world_follow(world, change); }

static void what_is_found_in_sight_is_what_a_walk_of_everything_finds(void **state)
{
    Seeds seeds = seeds_up_to(4);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        bool runs = seed % 2;
        char *objects = scatter_objects(&rng);
        SwWorld *world = world_of(objects, runs ? SW_MODE_PLAY : SW_MODE_STILL);
        free(objects);
        sw_project_observe(sw_world_project(world), follow, world);
        if (runs) sw_smoothing_attach(world);
        int compared = 0;
        for (int round = 0; round < ROUNDS; round++) {
            SwSnapshot *before = runs && round % 20 == 19 ? sw_snapshot_take(world) : NULL;
            if (runs) sw_world_step(world);
            for (int i = 0; i < CHANGES_IN_A_ROUND; i++) scatter_change(world, &rng);
            if (round % 16 == 9) edit_project(sw_world_project(world), &rng);
            /* A pause now and then, in which all comes to rest. */
            for (int i = 0; i < (round % 10 == 5 ? 20 : 3); i++) {
                sw_smoothing_set_share(world, sw_min(0.1 + 0.4 * i, 1));
                compared += compare_lists(world, &rng, seed);
            }
            if (before) sw_snapshot_restore(world, before);
            sw_snapshot_unref(before);
        }
        assert_true(compared > 100);
        fixture_free(world);
    }
}

static int measured;

static SwSight count_and_measure(SwSights *sights, SwWorld *world, SwObject *object, void *list)
{
    measured++;
    SwSight sight = sw_picture_lens.measure(sights, world, object, list);
    if (!sight.is_placed) /* So that each look at it is counted. */
        sight =
            (SwSight){sw_transform_bounds(sw_object_transform(world, object), sight.bounds), true};
    return sight;
}

/* How many objects one answer looks at. */
static int looks_far_away(SwWorld *world)
{
    static SwLens lens = {.measure = count_and_measure};
    lens.kinds = sw_picture_lens.kinds;
    SwDrawList list = {0};
    SwSightQuery query = {&lens, &list, ~0U, {{-9000, -9000}, {-8000, -8000}}, sw_area_in_layer};
    measured = 0;
    assert_true(sw_sights_find(world, &query, &list.in_sight));
    assert_int_equal(arrcount(list.in_sight), 0);
    sw_draw_list_free(&list);
    return measured;
}

static void what_rests_out_of_sight_is_not_looked_at(void **state)
{
    SwBuffer objects = {0};
    for (int i = 0; i < 30; i++)
        sw_buffer_printf(
            &objects,
            "{'id': 'lot%d', 'x': %d, 'children': [{'type': 'sprite', 'parallax_x': 0.5},"
            "{'type': 'sprite', 'repeat_x': true}, {'type': 'text'}, {'type': 'panel'},"
            "{'type': 'bar'}, {'type': 'button'}, {'type': 'particles', 'prewarm': true},"
            "{'type': 'tilemap', 'tiles': ['a.png#f'], 'rows': ['1']},"
            "{'type': 'joint', 'kind': 'distance', 'thickness': 2, 'body_b': 'lot%d'}]},",
            i, i * 100, i);
    SwWorld *world = world_of(objects.bytes, SW_MODE_PLAY);
    sw_buffer_free(&objects);
    sw_smoothing_attach(world);
    for (int i = 0; i < 4; i++) {
        sw_world_step(world);
        looks_far_away(world);
    }
    sw_world_step(world);
    assert_int_equal(looks_far_away(world), 0);
    sw_object_place(world, sw_world_find_reference(world, "lot7"), (SwVec2){0}, 0, SW_MOVED_ALONG);
    assert_int_equal(looks_far_away(world), 9);

    SwSnapshot *paused = sw_snapshot_take(world);
    sw_snapshot_restore(world, paused);
    sw_snapshot_unref(paused);
    assert_int_equal(looks_far_away(world), 30 * 9);
    assert_int_equal(looks_far_away(world), 0);
    fixture_free(world);
}

static void a_resting_soft_body_shows_where_a_point_is_pulled_to(void **state)
{
    SwBuffer objects = {0};
    for (int i = 0; i < SW_LEAST_FOR_SIGHTS; i++) sw_buffer_add_text(&objects, "{},");
    sw_buffer_add_text(&objects,
                       "{'type': 'sprite', 'children': [{'id': 'soft', 'type': 'softbody'}]}");
    SwWorld *world = world_of(objects.bytes, SW_MODE_PLAY);
    sw_buffer_free(&objects);
    SwObject *soft = sw_world_find_reference(world, "soft");
    SwDrawList list = {0};
    const SwBounds area = {{300, -10}, {320, 10}};
    for (int i = 0; i < 3; i++) {
        sw_world_step(world);
        sw_soft_set_asleep(world, soft, true);
        sw_draw_list_build(&list, world, area);
        assert_int_equal(arrcount(list.items), 0);
    }
    sw_soft_set_point_position(world, soft, 0, (SwVec2){400, 0});
    sw_draw_list_build(&list, world, area);
    assert_int_equal(arrcount(list.items), 1);
    sw_draw_list_free(&list);
    fixture_free(world);
}

static uint64_t hash_of_run(bool is_drawn)
{
    SwRng rng = sw_rng_from_seed(1), views = rng;
    char *objects = scatter_objects(&rng);
    SwWorld *world = world_of(objects, SW_MODE_PLAY);
    free(objects);
    for (int round = 0; round < ROUNDS; round++) {
        scatter_change(world, &rng);
        sw_world_step(world);
        if (is_drawn) compare_lists(world, &views, 1);
    }
    uint64_t hash = sw_world_hash(world);
    fixture_free(world);
    return hash;
}

static void drawing_does_not_change_a_run(void **state)
{
    assert_int_equal(hash_of_run(true), hash_of_run(false));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_found_in_sight_is_what_a_walk_of_everything_finds),
        cmocka_unit_test(what_rests_out_of_sight_is_not_looked_at),
        cmocka_unit_test(a_resting_soft_body_shows_where_a_point_is_pulled_to),
        cmocka_unit_test(drawing_does_not_change_a_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
