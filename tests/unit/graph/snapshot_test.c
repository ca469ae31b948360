/* Going back to a snapshot. game_assert_says() does so too, in every step of every game it runs. */
#include "runtime/world/snapshot.h"

#include "core/base/containers.h"
#include "runtime/world/behaviors_private.h"
#include "runtime/world/debugger.h"
#include "runtime/world/game_time.h"
#include "runtime/world/profiler.h"
#include "runtime/world/save_store.h"
#include "runtime/world/scenes.h"
#include "runtime/world/smoothing.h"
#include "runtime/world/spawn.h"
#include "runtime/world/tags.h"
#include "runtime/world/tilemaps.h"
#include "tests/unit/graph/game.h"

#define FILES(...) .files = SW_KEYS(__VA_ARGS__)
#define COUNTING NODES(TICK("add"), SET("add", "n", EXPR("n + 1"), THEN("say")), SAY_N)
#define SAY_N LOG("say", EXPR("n"), "")
#define N NUMBER("n", "0")
#define WALKING TICK("go") NODE("go", "move", "'dx': 4", "")

static SwSnapshot *take_after(Game *game, int steps)
{
    game_run(game, steps);
    return sw_snapshot_take(game->world);
}

static void end(Game *game, SwSnapshot *snapshot)
{
    sw_snapshot_unref(snapshot);
    game_free(game);
}

static void a_snapshot_serves_again_and_again_forward_and_back(void **state)
{
    Game *game = game_new((GameDef){
        NODES(TICK("add"),
              NODE("add", "list_add", "'name': 'bag', 'item': " EXPR("word"), THEN("w")),
              SET("w", "word", EXPR("`w` + count(bag)"), THEN("say")), LOG("say", EXPR("bag"), "")),
        "'bag': {'type': 'list', 'of': 'text'}",
        "'variables': {'word': {'type': 'text', 'value': 'w0'}}"});
    SwSnapshot *start = take_after(game, 0), *early = take_after(game, 1);
    SwSnapshot *late = take_after(game, 1);
    assert_int_equal(sw_snapshot_step(late), 2);
    for (int round = 0; round < 2; round++) {
        sw_snapshot_restore(game->world, early);
        assert_string_equal(game_run(game, 1), "2:['w0', 'w1']");
        sw_snapshot_restore(game->world, start);
        assert_string_equal(game_run(game, 1), "1:['w0']");
        sw_snapshot_restore(game->world, late);
        assert_string_equal(game_run(game, 1), "3:['w0', 'w1', 'w2']");
    }
    sw_snapshot_unref(start);
    sw_snapshot_unref(sw_snapshot_ref(early));
    sw_snapshot_restore(game->world, early);
    sw_snapshot_unref(early);
    assert_string_equal(game_run(game, 1), "2:['w0', 'w1']");
    end(game, late);
}

static void objects_come_back_with_their_handles_tags_and_cells(void **state)
{
    Game *game = game_new((GameDef){
        .objects = "{'id': 'coin', 'name': 'Coin', 'tags': ['loot'], 'children': [" BRAIN "]},"
                   "{'type': 'tilemap', 'name': 'Map'}",
        FILES("gem.prefab.json", "{'name': 'Gem', 'tags': ['loot']}")});
    SwWorld *world = game->world;
    SwObjectId coin = fixture_object(world, "Coin")->id;
    assert_true(sw_object_set_cell(world, fixture_object(world, "Map"), 1, 1, "dot.png", 0, NULL));
    assert_int_equal(arrcount(sw_world_tagged(world, "loot")), 1);
    SwSnapshot *snapshot = take_after(game, 1);
    SwObjectId gems[2];
    for (int round = 0; round < 2; round++) {
        sw_world_destroy(world, coin);
        sw_world_spawn(world, &(SwSpawn){"gem.prefab.json"}, NULL);
        gems[round] = sw_world_spawn(world, &(SwSpawn){"gem.prefab.json"}, NULL)->id;
        sw_object_set_cell(world, fixture_object(world, "Map"), 1, 1, "", 0, NULL);
        game_run(game, 1);
        sw_snapshot_restore(world, snapshot);
        assert_null(sw_world_object(world, gems[round]));
        assert_ptr_equal(sw_world_find_reference(world, "coin"), sw_world_object(world, coin));
        assert_string_equal(sw_props_name(&sw_world_object(world, coin)->props), "Coin");
        assert_int_equal(arrcount(sw_world_tagged(world, "loot")), 1);
        assert_int_not_equal(sw_cells_get(fixture_object(world, "Map")->cells, 1, 1), 0);
    }
    assert_true(sw_object_id_equal(gems[0], gems[1]));
    end(game, snapshot);
}

static void a_scene_that_was_left_comes_back_in_the_middle_of_its_fade(void **state)
{
    Game *game = game_new(
        (GameDef){COUNTING, N, .in_play = true,
                  .objects = "{'name': 'Hero', 'persistent': true, 'children': [" BRAIN
                             "]}, {'name': 'Tree'}",
                  FILES("cave.scene.json", "{'objects': [{'name': 'Hero', 'persistent': true}]}")});
    SwWorld *world = game->world;
    assert_true(
        sw_world_change_scene(world, &(SwSceneChange){"cave.scene.json", .fade = 0.3}, NULL));
    SwSnapshot *fading = take_after(game, 1), *there = take_after(game, 4);
    uint64_t hash = sw_world_hash(world);
    assert_null(sw_world_find_path(world, "Tree"));
    sw_snapshot_restore(world, fading);
    assert_non_null(sw_world_find_path(world, "Tree"));
    assert_string_equal(game_run(game, 4), "2:2 3:3 4:4 5:5");
    assert_int_equal(sw_world_hash(world), hash);
    sw_snapshot_restore(world, there);
    assert_string_equal(sw_world_scene(world)->path, "cave.scene.json");
    sw_snapshot_unref(there);
    end(game, fading);
}

static void what_a_paused_behavior_is_owed_it_gets_each_time(void **state)
{
    Game *game =
        game_new((GameDef){NODE("on", "on_poke", "", THEN("say")) LOG("say", FROM("on.word"), "")});
    game_run(game, 1);
    sw_world_set_paused(game->world, true);
    game_run(game, 1);
    const SwValue outputs[] = {{.text = sw_text_new("late")}, {0}};
    sw_behaviors_fire(game->world, fixture_object(game->world, "Hero")->id,
                      &(SwEvent){&game_on_poke, outputs, .when_paused = SW_PAUSED_HEARS_LATER});
    sw_text_unref(outputs[0].text);
    SwSnapshot *snapshot = take_after(game, 1);
    for (int round = 0; round < 2; round++) {
        sw_snapshot_restore(game->world, snapshot);
        sw_world_set_paused(game->world, false);
        assert_string_equal(game_run(game, 2), "4:'late'");
    }
    end(game, snapshot);
}

static void a_snapshot_outlasts_the_program_that_an_edit_replaced(void **state)
{
    Game *game = game_new((GameDef){COUNTING, N});
    SwDebugger *debugger = sw_debugger_new(game->world, NULL, NULL);
    sw_debugger_watch(debugger, fixture_object(game->world, "Hero/Brain")->id);
    SwSnapshot *snapshot = take_after(game, 2);
    game_put(game, GAME_GRAPH, SW_KEYS("nodes", "add", "in", "value"), EXPR("n + 10"));
    assert_string_equal(game_run(game, 2), "3:12 4:22");
    sw_debugger_free(debugger);
    sw_snapshot_restore(game->world, snapshot);
    assert_string_equal(game_run(game, 1), "3:12");
    end(game, snapshot);
}

static void a_wait_that_is_restored_again_and_again_piles_nothing_up(void **state)
{
    Game *game = game_new((GameDef){START("wait") WAIT("wait", "0.2", THEN("say")) SAY_N, N});
    SwSnapshot *snapshot = take_after(game, 1);
    for (int round = 0; round < 5; round++) {
        sw_snapshot_restore(game->world, snapshot);
        assert_string_equal(game_run(game, 3), "3:0");
    }
    assert_int_equal(arrcount(game->world->behaviors->scripts[0].program->top.spare_waits), 1);
    end(game, snapshot);
}

static void count_halt(void *count) { ++*(int *)count; }
static int64_t tick(void *clock) { return ++*(int64_t *)clock; }

/* The step in which the watched placement last came to a node, or 0. */
static int last_reached(SwDebugger *debugger, const char *node)
{
    SwData *record = sw_debugger_record(debugger);
    double step =
        sw_data_as_number(sw_data_get_in(record, SW_KEYS("graphs", GAME_GRAPH, node, "step")), 0);
    sw_data_unref(record);
    return (int)step;
}

static void a_debugger_that_came_later_stays_and_shows_no_future(void **state)
{
    Game *game = game_new((GameDef){COUNTING, N});
    SwSnapshot *snapshot = take_after(game, 1);
    int halts = 0;
    int64_t clock = 0;
    SwDebugger *debugger = sw_debugger_new(game->world, count_halt, &halts);
    SwData *breakpoints = fixture_data("{'" GAME_GRAPH "': {'say': true}}");
    sw_debugger_set_breakpoints(debugger, breakpoints, false);
    sw_profiler_start(debugger, tick, &clock);
    game_run(game, 3);
    sw_snapshot_restore_in_game(game->world, snapshot);
    assert_int_equal(last_reached(debugger, "say"), 4);
    assert_string_equal(game_run(game, 1), "5:2");
    sw_snapshot_restore(game->world, snapshot);
    assert_int_equal(last_reached(debugger, "say"), 0);
    assert_string_equal(game_run(game, 1), "2:2");
    assert_int_equal(last_reached(debugger, "say"), 2);
    assert_int_equal(halts, 5);
    SwProfile profile = {0};
    assert_true(sw_profiler_take(debugger, &profile));
    assert_int_equal(profile.rows[SW_BY_BEHAVIOR][0].runs, 5);
    sw_profile_clear(&profile);
    sw_data_unref(breakpoints);
    sw_debugger_free(debugger);
    end(game, snapshot);
}

static void the_watched_behavior_may_be_yet_to_be_spawned(void **state)
{
    Game *game = game_new((GameDef){COUNTING, N, .objects = "",
                                    FILES("imp.prefab.json", "{'children': [" BRAIN "]}")});
    SwSnapshot *snapshot = take_after(game, 1);
    SwDebugger *debugger = sw_debugger_new(game->world, NULL, NULL);
    SwObject *imp = sw_world_spawn(game->world, &(SwSpawn){"imp.prefab.json"}, NULL);
    sw_debugger_watch(debugger, sw_object_first_child(game->world, imp)->id);
    game_run(game, 2);
    sw_snapshot_restore(game->world, snapshot);
    assert_null(sw_debugger_record(debugger));
    sw_world_spawn(game->world, &(SwSpawn){"imp.prefab.json"}, NULL);
    game_run(game, 1);
    assert_int_equal(last_reached(debugger, "say"), 2);
    sw_debugger_free(debugger);
    end(game, snapshot);
}

static double drawn_halfway(SwWorld *world)
{
    sw_smoothing_set_share(world, 0.5);
    return sw_object_drawn_transform(world, fixture_object(world, "Hero"))->origin.x;
}

static void a_seek_is_drawn_as_it_stands_and_a_steady_rewind_glides(void **state)
{
    Game *game = game_new((GameDef){WALKING});
    SwWorld *world = game->world;
    SwSnapshot *past[4];
    for (int i = 0; i < SW_COUNT(past); i++) past[i] = take_after(game, 1);
    sw_smoothing_attach(world);
    game_run(game, 5);
    sw_snapshot_restore(world, past[3]);
    assert_near(drawn_halfway(world), 23, 0);
    game_run(game, 1);
    assert_near(drawn_halfway(world), 25, 0);
    for (int i = 3; i >= 0; i--) {
        game_run(game, 1);
        sw_snapshot_restore_in_game(world, past[i]);
        sw_snapshot_unref(past[i]);
    }
    assert_near(drawn_halfway(world), 13, 0);
    game_free(game);
}

typedef struct {
    SwSaveStore store;
    SwBuffer written;
} Shelf;

static bool read_nothing(SwSaveStore *store, SwBuffer *content, SwError *err)
{
    return sw_error_set(err, SW_ERROR_MISSING, "", 0, "empty");
}

static void shelve(SwSaveStore *store, SwBuffer *content)
{
    sw_buffer_free(&((Shelf *)store)->written);
    ((Shelf *)store)->written = *content;
}

static SwStoreState is_idle(SwSaveStore *store, bool waits, SwError *err) { return SW_STORE_IDLE; }

static void saving_and_the_window_go_on_across_a_restore(void **state)
{
    SwProject *project = game_project(
        (GameDef){COUNTING, .settings = "'variables': {'n': {'type': 'number', 'saved': true}}"});
    Shelf shelf = {{"shelf", read_nothing, shelve, is_idle}};
    SwWorldDef def = sw_world_def_default();
    def.store = &shelf.store;
    SwWorld *world = sw_world_new(&def, project, &(SwFaults){0});
    SwSnapshot *snapshot = sw_snapshot_take(world);
    for (int i = 0; i < 91; i++) sw_world_step(world);
    assert_contains(shelf.written.bytes, "\"n\": 91");
    world->is_fullscreen = world->shows_debug_view = true;
    sw_snapshot_restore(world, snapshot);
    assert_true(world->is_fullscreen && world->shows_debug_view);
    for (int i = 0; i < 11; i++) sw_world_step(world);
    assert_contains(shelf.written.bytes, "\"n\": 11");
    sw_snapshot_unref(snapshot);
    fixture_free(world);
    sw_buffer_free(&shelf.written);
}

static void a_ledger_counts_what_snapshots_share_once(void **state)
{
    Game *game = game_new((GameDef){.objects = "{'type': 'tilemap', 'name': 'Map'}",
                                    FILES("gem.prefab.json", "{'name': 'Gem'}")});
    SwWorld *world = game->world;
    SwLedger ledger = {0};
    SwSnapshot *snapshots[4];
    size_t sizes[SW_COUNT(snapshots)];
    for (int round = 0; round < SW_COUNT(sizes); round++) {
        for (int i = 0; round == 1 && i < 100; i++)
            sw_object_set_cell(world, fixture_object(world, "Map"), 64 * i, 0, "dot.png", 0, NULL);
        for (int i = 0; round == 2 && i < 100; i++)
            sw_world_spawn(world, &(SwSpawn){"gem.prefab.json"}, NULL);
        snapshots[round] = take_after(game, 1);
        size_t before = ledger.bytes;
        sw_ledger_add(&ledger, sw_snapshot_reckon, snapshots[round]);
        sizes[round] = ledger.bytes - before;
    }
    assert_true(sizes[1] >= 100 * sizeof(SwChunk));
    assert_in_range(sizes[2], 100 * sizeof(SwObject), 100 * sizeof(SwChunk));
    assert_true(sizes[3] < sizes[2] - 90 * sizeof(SwObject));
    for (int i = 0; i < SW_COUNT(snapshots); i++) {
        sw_ledger_subtract(&ledger, sw_snapshot_reckon, snapshots[i]);
        sw_snapshot_unref(snapshots[i]);
    }
    assert_int_equal(sw_ledger_size(&ledger), 0);
    sw_ledger_free(&ledger);
    game_free(game);
}

/* The first step fills `bag`, and in the second an endless loop does `body` and counts in `n`.
 * Going through the list uses up the limit in few turns. */
static Game *spinning(const char *body)
{
    char *nodes = sw_format("%s%s", body,
                            NODES(START("fill"),
                                  NODE("fill", "for", "'first': 1, 'last': 2000", "'body': 'add'"),
                                  NODE("add", "list_add", "'name': 'bag', 'item': 1", ""),
                                  NODE("on", "on_poke", "", THEN("spin")),
                                  NODE("spin", "while", "'condition': true", "'body': 'count'"),
                                  SET("count", "n", EXPR("n + sum(bag) / 2000"), THEN("body"))));
    Game *game = game_new((GameDef){nodes, N "'bag': {'type': 'list', 'of': 'number'},"
                                             "'twin': {'type': 'list', 'of': 'number'}"});
    free(nodes);
    game_run(game, 1);
    return game;
}

static int turns_of(Game *game)
{
    game_poke(game, "");
    assert_contains(game->fault.cause, "stopped");
    SwObjectId brain = fixture_object(game->world, "Hero/Brain")->id;
    return (int)sw_behaviors_find_variable(game->world, brain, "n").value->number;
}

#define CHANGE(id, name) SET(id, name, EXPR("with_item(" name ", 0, 1)"), "")

static void a_snapshot_does_not_move_the_turn_at_which_a_loop_is_stopped(void **state)
{
    Game *plain = spinning(CHANGE("body", "bag")), *game = spinning(CHANGE("body", "bag"));
    SwSnapshot *snapshot = sw_snapshot_take(game->world);
    int turns = turns_of(plain);
    assert_int_equal(turns_of(game), turns);
    assert_int_equal(sw_world_hash(game->world), sw_world_hash(plain->world));
    sw_snapshot_restore(game->world, snapshot);
    assert_int_equal(turns_of(game), turns);
    game_free(plain);
    end(game, snapshot);
}

static void a_loop_pays_for_copying_a_list_that_the_game_shares(void **state)
{
    Game *own = spinning(CHANGE("body", "bag"));
    Game *shared = spinning(SET("body", "twin", EXPR("bag"), THEN("c")) CHANGE("c", "twin"));
    sw_snapshot_unref(sw_snapshot_take(shared->world));
    assert_true(turns_of(shared) < turns_of(own) * 2 / 3);
    game_free(own);
    game_free(shared);
}

static long allocations_of_taking(SwWorld *world, SwSnapshot **snapshot)
{
    long before = game_allocations();
    *snapshot = sw_snapshot_take(world);
    return game_allocations() - before;
}

static void objects_that_stand_still_are_shared_with_the_snapshot_before(void **state)
{
    Game *game = game_new((GameDef){WALKING, FILES("gem.prefab.json", "{'name': 'Gem'}")});
    SwWorld *world = game->world;
    for (int i = 0; i < 4000; i++) sw_world_spawn(world, &(SwSpawn){"gem.prefab.json"}, NULL);
    game_run(game, 1);
    SwSnapshot *first, *second;
    long all = allocations_of_taking(world, &first);
    game_run(game, 1);
    uint64_t hash = sw_world_hash(world);
    assert_true(allocations_of_taking(world, &second) < all / 4);
    sw_snapshot_restore(world, first);
    assert_near(fixture_object(world, "Hero")->props.x, 11, 0);
    sw_snapshot_unref(first);
    sw_snapshot_restore(world, second);
    assert_int_equal(sw_world_hash(world), hash);
    end(game, second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snapshot_serves_again_and_again_forward_and_back),
        cmocka_unit_test(objects_come_back_with_their_handles_tags_and_cells),
        cmocka_unit_test(a_scene_that_was_left_comes_back_in_the_middle_of_its_fade),
        cmocka_unit_test(what_a_paused_behavior_is_owed_it_gets_each_time),
        cmocka_unit_test(a_snapshot_outlasts_the_program_that_an_edit_replaced),
        cmocka_unit_test(a_wait_that_is_restored_again_and_again_piles_nothing_up),
        cmocka_unit_test(a_debugger_that_came_later_stays_and_shows_no_future),
        cmocka_unit_test(the_watched_behavior_may_be_yet_to_be_spawned),
        cmocka_unit_test(a_seek_is_drawn_as_it_stands_and_a_steady_rewind_glides),
        cmocka_unit_test(saving_and_the_window_go_on_across_a_restore),
        cmocka_unit_test(a_ledger_counts_what_snapshots_share_once),
        cmocka_unit_test(a_snapshot_does_not_move_the_turn_at_which_a_loop_is_stopped),
        cmocka_unit_test(a_loop_pays_for_copying_a_list_that_the_game_shares),
        cmocka_unit_test(objects_that_stand_still_are_shared_with_the_snapshot_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
