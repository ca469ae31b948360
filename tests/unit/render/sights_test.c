#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/project/edit.h"
#include "runtime/render/draw_list.h"
#include "runtime/world/sights.h"
#include "runtime/world/smoothing.h"
#include "runtime/world/snapshot.h"
#include "runtime/world/spawn.h"
#include "tests/unit/fixture.h"
#include "tests/unit/seeds.h"

enum { LOTS = 150, SIDE = 3000, VIEW = 500, ROUNDS = 60 };

static SwWorld *scattered_world(SwRng *rng, SwMode mode)
{
    SwBuffer objects = {0};
    for (int i = 0; i < LOTS; i++) {
        int x = sw_rng_below(rng, SIDE), y = sw_rng_below(rng, SIDE);
        sw_buffer_printf(&objects,
                         "{'id': 'lot%d', 'x': %d, 'y': %d, 'y_sort': %s, 'children': ["
                         "{'type': 'sprite', 'picture': 'a.png#f', 'y': 90, 'children': ["
                         "{'type': 'sprite', 'x': -200}]}, {'type': 'sprite', 'z': %d}]},",
                         i, x, y, i % 2 ? "true" : "false", i % 3);
    }
    SwFiles *files = fixture_files("'pixel_snap': true", objects.bytes);
    sw_buffer_free(&objects);
    fixture_write_picture(files, "a.png", 400, 400, (SwColor){0});
    fixture_write(files, "a.png.json", "{'frames': {'f': {'rect': [0, 0, 8, 8]}}}");
    return fixture_world(fixture_open(files), mode);
}

static SwObject *any_object(SwWorld *world, SwRng *rng)
{
    SwObject *object = sw_object_next(world, NULL, NULL);
    for (int i = sw_rng_below(rng, sw_world_object_count(world)); i > 0; i--)
        object = sw_object_next(world, object, NULL);
    return object;
}

static void set_any_row(SwWorld *world, SwObject *object, SwRng *rng)
{
    static const struct {
        const char *key;
        SwValue value;
    } ROWS[] = {
        {"scale_x", {.number = 9}},    {"rotation", {.number = 70}}, {"parallax_x", {.number = 0}},
        {"parallax_y", {.number = 0}}, {"width", {.number = 1500}},  {"pivot_y", {.number = 1}},
        {"on_screen", {.flag = true}}, {"repeat_x", {.flag = true}}, {"visible", {.flag = false}},
        {"enabled", {.flag = false}},  {"enabled", {.flag = true}},  {"x", {.number = 1e12}},
    };
    int row = sw_rng_below(rng, SW_COUNT(ROWS));
    const SwProp *prop = sw_props_find(object->props.kind, ROWS[row].key);
    if (prop) sw_object_set(world, object, prop, ROWS[row].value);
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
        sw_edit_insert(project, root->children[sw_rng_below(rng, LOTS)], 0,
                       fixture_data("{'type': 'sprite', 'width': 900}"), NULL);
    }
    sw_edit_end(project);
}

static void change_at_random(SwWorld *world, SwRng *rng)
{
    SwObject *object = any_object(world, rng), *other = any_object(world, rng);
    double x = sw_rng_below(rng, SIDE), y = sw_rng_below(rng, SIDE);
    switch (sw_rng_below(rng, 8)) {
    case 0: sw_object_destroy(world, object); break;
    case 1: edit_project(sw_world_project(world), rng); break;
    case 2:
        if (!sw_object_is_within(world, other, object))
            sw_object_set_parent(world, object, other, false, NULL);
        break;
    case 3:
    case 4: set_any_row(world, object, rng); break;
    default: sw_object_place(world, object, (SwVec2){x, y}, 0, SW_MOVED_ALONG);
    }
}

/* Returns how many it compared without a walk of the whole tree. */
static int compare_lists(SwWorld *world, SwRng *rng, unsigned seed)
{
    SwVec2 corner = {sw_rng_below(rng, SIDE) - VIEW, 0};
    corner.y = sw_rng_below(rng, SIDE) - VIEW;
    SwBounds area = {corner, sw_vec2_add(corner, (SwVec2){VIEW, VIEW})};
    SwDrawList quick = {0}, plain = {.walks_all = true};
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
    Seeds seeds = seeds_up_to(6);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        bool runs = seed % 2;
        SwWorld *world = scattered_world(&rng, runs ? SW_MODE_PLAY : SW_MODE_STILL);
        sw_project_observe(sw_world_project(world), follow, world);
        if (runs) sw_smoothing_attach(world);
        int compared = 0;
        for (int round = 0; round < ROUNDS; round++) {
            SwSnapshot *before = runs && round % 20 == 19 ? sw_snapshot_take(world) : NULL;
            if (runs) sw_world_step(world);
            change_at_random(world, &rng);
            sw_smoothing_set_share(world, 0.3);
            for (int i = 0; i < 5; i++) compared += compare_lists(world, &rng, seed);
            if (before) sw_snapshot_restore(world, before);
            sw_snapshot_unref(before);
        }
        assert_true(compared > 100);
        fixture_free(world);
    }
}

static void what_rests_out_of_sight_is_not_looked_at(void **state)
{
    SwRng rng = sw_rng_from_seed(1);
    SwWorld *world = scattered_world(&rng, SW_MODE_PLAY);
    const SwBounds away = {{-2000, -2000}, {-1000, -1000}};
    SwObject **found = NULL;
    sw_world_step(world);
    sw_sights_find(world, away, 1U << SW_SPRITE, &found);
    sw_world_step(world);
    sw_object_place(world, sw_world_find_reference(world, "lot7"), (SwVec2){0}, 0, SW_MOVED_ALONG);
    assert_true(sw_sights_find(world, away, 1U << SW_SPRITE, &found));
    assert_int_equal(arrcount(found), 3);
    sw_world_step(world);
    assert_true(sw_sights_find(world, away, 1U << SW_SPRITE, &found));
    assert_int_equal(arrcount(found), 0);
    arrfree(found);
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_found_in_sight_is_what_a_walk_of_everything_finds),
        cmocka_unit_test(what_rests_out_of_sight_is_not_looked_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
