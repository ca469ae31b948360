/* What physics and collisions keep comes back with a snapshot. The seeded tests of odd scenes and
 * of soft bodies restore too. */
#include "runtime/collision/collisions.h"
#include "runtime/collision/pair_rules.h"
#include "runtime/physics/box2d/arena.h"
#include "runtime/physics/controls.h"
#include "runtime/physics/grab.h"
#include "runtime/world/spawn.h"
#include "runtime/world/system.h"
#include "tests/unit/collision/tiles.h"
#include "tests/unit/physics/blobs.h"
#include "tests/unit/physics/detours.h"

#include <pthread.h>

enum { CRATES = 40, STEPS = 60 };

#define RIGID(name, keys, rows)                                                                    \
    "{'id': '" name "', 'name': '" name "', " keys                                                 \
    ", 'children': [" COLLIDER(BOX) ", {'type': 'rigidbody', " rows "}]},"

/* A pile on tiles, with something of each thing that the engine and its wrappers remember. */
static SwWorld *yard(void)
{
    static const char *const THINGS[] = {
        MAP(""),
        RIGID("Door", "'x': -200, 'y': -90", "'spin': 200"),
        "{'type': 'joint', 'body_a': 'Door', 'x': -230, 'y': -90, 'limit': true, 'upper': 60},",
        RIGID("Lift", "'x': 260, 'y': -60", FLOATS ", 'lock_x': true, 'velocity_y': -20"),
        RIGID("Load", "'x': 262, 'y': -101", FALLS),
        "{'type': 'pair_rule', 'body_a': 'Lift', 'body_b': 'Load', 'give_a': 0},",
        RIGID("Riser", "'x': -300, 'y': -22", "'velocity_y': -450"),
        "{'x': -300, 'y': -70, 'children': [" COLLIDER("'height': 8, 'one_way': true") "]},",
        "{'x': 60, 'children': [" COLLIDER("'trigger': true") ", {'type': 'zone', 'density': 2}]},",
        RIGID("Swing", "'x': 560, 'y': -60", FALLS),
        "{'type': 'joint', 'body_a': 'Swing', 'x': 560, 'y': -200},",
        SOFT("Rider", "'x': 568, 'y': -96", "'radius': 15") ",",
        SOFT("Blob", "'x': 20, 'y': -260", BALL) ",",
        SOFT("Low", "'x': 400, 'y': -42", CUBE) "," SOFT("High", "'x': 410, 'y': -125", CUBE) ",",
    };
    SwBuffer json = {0};
    for (int i = 0; i < SW_COUNT(THINGS); i++) sw_buffer_add_text(&json, THINGS[i]);
    for (int i = 0; i < CRATES; i++)
        sw_buffer_printf(&json, RIGID("C%d", "'x': %d, 'y': %d", FALLS), i, i,
                         i % 8 * 42 - 140 + i / 8 * 7, -25 - i / 8 * 43);
    SwWorld *world = tile_world(SW_MODE_PLAY, json.bytes);
    sw_buffer_free(&json);
    fill_cells(world, (SwCellRange){-40, 0, 40, 2}, "t.png#mud");
    return world;
}

static void hash_steps(SwWorld *world, uint64_t hashes[STEPS])
{
    for (int i = 0; i < STEPS; i++) {
        sw_world_step(world);
        hashes[i] = sw_world_hash(world);
    }
}

static void assert_goes_on_as(SwWorld *world, const uint64_t expected[STEPS])
{
    uint64_t hashes[STEPS];
    hash_steps(world, hashes);
    assert_memory_equal(hashes, expected, sizeof hashes);
}

static void wreck(SwWorld *world)
{
    for (int i = 0; i < CRATES; i += 2) {
        char name[8];
        snprintf(name, sizeof name, "C%d", i);
        sw_world_destroy(world, fixture_object(world, name)->id);
    }
    sw_world_destroy(world, fixture_object(world, "Door")->id);
    sw_world_destroy(world, fixture_object(world, "Lift")->id);
    sw_world_destroy(world, fixture_object(world, "Low")->id);
    fill_cells(world, (SwCellRange){-4, 0, 4, 2}, "");
    run(world, 10);
}

static void set_scale(SwWorld *world, const char *json)
{
    SwProject *project = sw_world_project(world);
    sw_edit_begin(project, "Set scale");
    sw_edit_put(project, sw_project_document(project, SW_SETTINGS_PATH),
                SW_KEYS("pixels_per_meter"), json ? fixture_data(json) : NULL);
    sw_edit_end(project);
}

static void a_pile_goes_on_as_it_did_whatever_has_come_between(void **state)
{
    SwWorld *plain = yard(), *world = yard();
    uint64_t hashes[STEPS];
    run(plain, 8);
    hash_steps(plain, hashes);
    assert_true(at(plain, "Door").y < -50 && at(plain, "Rider").y < -80); /* The joints hold. */
    assert_true(sw_world_has_pair_rules(plain));
    run(world, 8);
    SwSnapshot *snapshot = sw_snapshot_take(world);
    assert_int_equal(sw_snapshot_is_exact(snapshot), engine_can_be_copied());
    assert_goes_on_as(world, hashes);
    if (!engine_can_be_copied()) { /* It drifts, but in the same way each time. */
        sw_snapshot_restore(world, snapshot);
        hash_steps(world, hashes);
    }

    wreck(world);
    sw_snapshot_restore(world, snapshot);
    assert_goes_on_as(world, hashes);

    /* Another scale takes another engine, and ends the one that the snapshot is of. */
    set_scale(world, "25");
    run(world, 2);
    set_scale(world, NULL);
    sw_snapshot_restore(world, snapshot);
    sw_snapshot_unref(snapshot);
    assert_goes_on_as(world, hashes);
    fixture_free(plain);
    fixture_free(world);
}

static void it_does_so_too_while_the_number_of_the_step_goes_on(void **state)
{
    static const char *const NAMES[] = {"Blob", "High", "Load", "C39"};
    SwWorld *world = yard();
    run(world, 40);
    SwSnapshot *snapshot = sw_snapshot_take(world);
    if (!engine_can_be_copied()) sw_snapshot_restore(world, snapshot);
    run(world, 23);
    SwVec2 places[SW_COUNT(NAMES)];
    for (int i = 0; i < SW_COUNT(NAMES); i++) places[i] = at(world, NAMES[i]);
    sw_snapshot_restore_in_game(world, snapshot);
    run(world, 23);
    for (int i = 0; i < SW_COUNT(NAMES); i++) {
        assert_near(at(world, NAMES[i]).x, places[i].x, 0);
        assert_near(at(world, NAMES[i]).y, places[i].y, 0);
    }
    sw_snapshot_unref(snapshot);
    fixture_free(world);
}

static void *step_once(void *world)
{
    sw_world_step(world);
    return NULL;
}

static void worlds_keep_apart_and_step_on_any_thread(void **state)
{
    SwWorld *world = yard(), *other = yard();
    for (int i = 0; i < 12; i++) {
        pthread_t thread;
        assert_int_equal(pthread_create(&thread, NULL, step_once, other), 0);
        assert_int_equal(pthread_join(thread, NULL), 0);
        take_detour(world);
        sw_world_step(world);
        assert_true(sw_world_hash(world) == sw_world_hash(other));
    }
    fixture_free(world);
    fixture_free(other);
}

static void without_images_bodies_are_made_anew_as_they_were(void **state)
{
    SwWorld *world =
        play(GROUND "," CRATE(
            "'y': -400", BOX,
            "'velocity_x': 50, 'spin': 30, 'start_asleep': false") "," RIGID("Sleeper", "'x': 500",
                                                                             "'start_asleep': true")
                 RIGID("Woken", "'x': 700, 'y': -400", "'start_asleep': true")
                     RIGID("Bob", "'x': -400, 'y': -200",
                           FALLS) "{'type': 'joint', 'body_a': 'Bob', 'x': -500, 'y': -200}");
    sw_physics_forgo_exactness(world);
    SwSnapshot *first = sw_snapshot_take(world);
    run(world, 10);
    SwObject *woken = fixture_object(world, "Woken/Rigidbody");
    sw_rigidbody_set_asleep(world, woken, false);
    set(world, "Woken/Rigidbody", "gravity_scale", (SwValue){.number = 0});
    run(world, 2);
    SwSnapshot *snapshot = sw_snapshot_take(world);
    assert_true(sw_snapshot_is_exact(first));
    assert_false(sw_snapshot_is_exact(snapshot));
    run(world, 15);
    SwVec2 crate = at(world, "Crate"), bob = at(world, "Bob");

    uint64_t hashes[2];
    for (int i = 0; i < 2; i++) {
        sw_snapshot_restore(world, snapshot);
        run(world, 15);
        assert_near(sw_vec2_length(sw_vec2_sub(at(world, "Crate"), crate)), 0, 0.01);
        assert_near(sw_vec2_length(sw_vec2_sub(at(world, "Bob"), bob)), 0, 0.5);
        assert_near(at(world, "Sleeper").y, 0, 0);
        assert_false(sw_rigidbody_is_asleep(world, fixture_object(world, "Woken/Rigidbody")));
        hashes[i] = sw_world_hash(world);
    }
    assert_true(hashes[0] == hashes[1]);
    sw_snapshot_unref(first);
    sw_snapshot_unref(snapshot);
    fixture_free(world);
}

static void the_hash_covers_what_no_object_shows(void **state)
{
    enum { RANDOM, GRAB, RULE, ONE_WAY, KINDS };
    SwWorld *world = yard();
    run(world, 2);
    uint64_t hash = sw_world_hash(world);
    SwSnapshot *snapshot = sw_snapshot_take(world);
    for (int kind = 0; kind < KINDS; kind++) {
        SwObject *load = fixture_object(world, "Load"), *door = fixture_object(world, "Door");
        if (kind == RANDOM) sw_rng_next(&world->rng);
        if (kind == GRAB) assert_true(sw_grab(world, load, NULL, at(world, "Load"), 100));
        if (kind == RULE)
            sw_pair_rule_set(world, (SwPairRule){load->id, door->id, true, NAN, NAN, 1, 1});
        if (kind == ONE_WAY) sw_collisions_ignore_one_way(world, fixture_object(world, "Blob"), 1);
        if (sw_world_hash(world) == hash) fail_msg("it misses kind %d", kind);
        sw_snapshot_restore(world, snapshot);
        assert_true(sw_world_hash(world) == hash);
    }
    sw_snapshot_unref(snapshot);
    fixture_free(world);
}

static void an_image_brings_back_its_blocks_and_releases_all_others(void **state)
{
    enum { SIZE = 5000 };
    SwArena *arena = sw_arena_new();
    char *kept = memset(sw_arena_alloc(arena, SIZE), 'a', SIZE);
    SwArenaImage *first = sw_arena_take_image(arena);
    kept[SIZE - 1] = 'b';
    char *later = memset(sw_arena_alloc(arena, 3), 'c', 3);
    SwArenaImage *second = sw_arena_take_image(arena);
    sw_arena_release(kept);
    assert_ptr_equal(memset(sw_arena_alloc(arena, SIZE - 1), 'd', SIZE - 1), kept);
    sw_arena_unref(arena);

    sw_arena_put_back(first);
    assert_memory_equal(kept + SIZE - 2, "aa", 2);
    assert_ptr_equal(memset(sw_arena_alloc(arena, 3), 'e', 3), later);
    sw_arena_image_free(first);
    sw_arena_put_back(second);
    assert_memory_equal(kept + SIZE - 2, "ab", 2);
    assert_memory_equal(later, "ccc", 3);
    assert_ptr_not_equal(sw_arena_alloc(arena, 3), later);
    sw_arena_image_free(second);
}

static size_t size_after(const char *objects, int steps)
{
    SwWorld *world = play(objects);
    run(world, steps);
    SwSnapshot *snapshot = sw_snapshot_take(world);
    SwLedger ledger = {0};
    sw_ledger_add(&ledger, sw_snapshot_reckon, snapshot);
    sw_ledger_free(&ledger);
    sw_snapshot_unref(snapshot);
    fixture_free(world);
    return ledger.bytes;
}

/* Box2D takes 16 kB for each size of thing, and its stack would add 100. */
static void a_snapshot_counts_the_engine_without_its_stack(void **state)
{
    const char *scene = CRATE("'x': 0", BOX, FALLS);
    size_t size = size_after(scene, 1) - size_after(scene, 0);
    if (engine_can_be_copied())
        assert_in_range(size, 32000, 100000);
    else
        assert_true(size < 16000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pile_goes_on_as_it_did_whatever_has_come_between),
        cmocka_unit_test(it_does_so_too_while_the_number_of_the_step_goes_on),
        cmocka_unit_test(worlds_keep_apart_and_step_on_any_thread),
        cmocka_unit_test(without_images_bodies_are_made_anew_as_they_were),
        cmocka_unit_test(the_hash_covers_what_no_object_shows),
        cmocka_unit_test(an_image_brings_back_its_blocks_and_releases_all_others),
        cmocka_unit_test(a_snapshot_counts_the_engine_without_its_stack),
    };
    if (!engine_can_be_copied())
        print_message("Box2D keeps its allocator: testing the fallback.\n");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
