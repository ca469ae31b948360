/* Snapshot and Restore: what goes back, what goes on, and the limits. */
#include "core/base/number.h"
#include "runtime/rewind/recording.h"
#include "runtime/world/checkpoints.h"
#include "runtime/world/game_time.h"
#include "runtime/world/scenes.h"
#include "runtime/world/snapshot.h"
#include "tests/unit/graph/game.h"
#include "tests/unit/physics/exactness.h"
#include "tests/unit/seeds.h"

#define ON(action, exits) NODE(action, "on_action", "'action': '" action "'", exits)
#define ACTIONS "'actions': {'mark': [], 'undo': [], 'jump': []},"
#define MARK(in) ON("mark", "'pressed': 'take'") NODE("take", "snapshot", in, "")
#define UNDO(in) ON("undo", "'pressed': 'go'") NODE("go", "restore", in, "")
#define COUNT_STEPS                                                                                \
    TICK("add") SET("add", "n", EXPR("n + 1"), THEN("say")) LOG("say", EXPR("n"), "")
#define ON_JUMP                                                                                    \
    ON("jump", "'pressed': 'down', 'released': 'up'")                                              \
    LOG("down", "'down'", "") LOG("up", "'up'", "")
#define HERO(keys) "{'id': 'hero', 'name': 'Hero', " keys " 'children': [" BRAIN "]}"

/* A letter for each step says what is held: m for mark, u for undo, j for jump, and M and U for
 * those two with jump. P pauses or resumes. */
static const char *play(Game *game, const char *script)
{
    for (; *script; script++) {
        sw_world_set_action(game->world, 0, strchr("mM", *script) != NULL);
        sw_world_set_action(game->world, 1, strchr("uU", *script) != NULL);
        sw_world_set_action(game->world, 2, strchr("jMU", *script) != NULL);
        if (*script == 'P') sw_world_set_paused(game->world, !game->world->time.is_paused);
        sw_world_step(game->world);
    }
    return game_run(game, 0);
}

static void assert_plays(const char *script, const char *wanted, GameDef def)
{
    if (!def.settings) def.settings = ACTIONS;
    Game *game = game_new(def);
    assert_string_equal(play(game, script), wanted);
    assert_string_equal(game->fault.cause, "");
    game_free(game);
}

static void a_checkpoint_is_the_end_of_its_step_and_serves_again_and_again(void **state)
{
    assert_plays(".m.u.u.", "1:1 2:2 3:3 4:4 5:3 6:4 7:3",
                 (GameDef){MARK("") UNDO("") COUNT_STEPS, NUMBER("n", "0")});
    /* Its own run, which goes on to the end of the step, is gone afterwards. */
    assert_says(9,
                "1:'taken' 3:'asked' 3:'checkpoint' 5:'asked' 5:'checkpoint' 7:'asked' "
                "7:'checkpoint' 9:'asked' 9:'checkpoint'",
                NODES(START("take"), NODE("take", "snapshot", "", THEN("a")),
                      LOG("a", "'taken'", THEN("rest")) WAIT("rest", "0.2", THEN("go")),
                      NODE("go", "restore", "", THEN("b")),
                      LOG("b", "'asked'", THEN("later")) WAIT("later", "0.1", THEN("never")),
                      LOG("never", "'never'", ""), NODE("on", "on_restore", "", THEN("c")),
                      LOG("c", FROM("on.name"), "")));
}

static void undo_goes_down_the_stack_and_stops_at_its_oldest(void **state)
{
    assert_plays(
        "u.m.m.m.m.u.u.u.", "1:'none' 11:'7 1 2' 13:'5 1 1' 15:'5 0 1'",
        (GameDef){NODES(MARK("'limit': 3"), ON("undo", "'pressed': 'go'"),
                        NODE("go", "restore", "'back': 1", "'none': 'no'"), LOG("no", "'none'", ""),
                        TICK("add") SET("add", "n", EXPR("n + 1"), ""),
                        NODE("on", "on_restore", "'name': 'checkpoint'", THEN("say"))
                            NODE("deaf", "on_restore", "'name': 'other'", THEN("no")),
                        NODE("left", "snapshot_count", "", ""),
                        NODE("all", "expression",
                             "'text': 'n + ` ` + a + ` ` + b', 'a': " FROM(
                                 "on.back") ", 'b': " FROM("left.count"),
                             ""),
                        LOG("say", FROM("all.value"), "")),
                  NUMBER("n", "0")});
}

static void the_step_of_a_restore_adds_to_other_stacks_alone(void **state)
{
    assert_plays("....uu..", "1:1 2:2 3:3 4:4 5:5 6:4 7:5 8:6",
                 (GameDef){COUNT_STEPS UNDO("'back': 1") NODE("each", "on_update", "", THEN("take"))
                               NODE("take", "snapshot", "", ""),
                           NUMBER("n", "0")});
    assert_plays("m..u.j.", "1:1 2:2 3:3 4:4 5:2 6:3 7:5",
                 (GameDef){NODES(COUNT_STEPS MARK(""), ON("undo", "'pressed': 'go'"),
                                 NODE("go", "restore", "", THEN("spare")),
                                 NODE("spare", "snapshot", "'name': 'redo'", ""),
                                 ON("jump", "'pressed': 'redo'"),
                                 NODE("redo", "restore", "'name': 'redo'", "")),
                           NUMBER("n", "0")});
}

static void forgetting_takes_what_is_still_to_come_too(void **state)
{
    assert_plays(
        "m.Mu", "4:'none'",
        (GameDef){NODES(MARK(""), ON("jump", "'pressed': 'forget'"),
                        NODE("forget", "forget_snapshots", "", ""), ON("undo", "'pressed': 'go'"),
                        NODE("go", "restore", "", "'none': 'no'"), LOG("no", "'none'", ""))});
}

static void kept_and_saved_variables_go_on(void **state)
{
    assert_plays("m.u.", "3:'1 3 xxx'",
                 (GameDef){NODES(MARK("") UNDO(""),
                                 TICK("a") SET("a", "plain", EXPR("plain + 1"), THEN("b")),
                                 SET("b", "kept", EXPR("kept + 1"), THEN("c")),
                                 SET("c", "saved", EXPR("saved + `x`"), ""),
                                 NODE("on", "on_restore", "", THEN("say")),
                                 LOG("say", EXPR("plain + ` ` + kept + ` ` + saved"), "")),
                           .settings = ACTIONS "'variables': {'plain': {}, 'kept': {'kept': true},"
                                               " 'saved': {'type': 'text', 'saved': true}}"});
}

static void what_was_held_is_released_and_what_is_held_is_not_pressed_again(void **state)
{
    const char *nodes = MARK("") UNDO("") ON_JUMP;
    assert_plays("M.u..", "1:'down' 2:'up' 4:'up'", (GameDef){nodes});
    assert_plays("M.u..", "1:'down' 2:'up' 4:'up'",
                 (GameDef){nodes, .objects = HERO("'runs_paused': true,")});
    assert_plays("MjUj.", "1:'down' 5:'up'", (GameDef){nodes});
    assert_plays("mjUj.", "2:'down' 5:'up'", (GameDef){nodes});
}

static void a_drag_from_the_past_ends(void **state)
{
    Game *game = game_new((GameDef){
        NODES(MARK("") UNDO(""), NODE("click", "on_click", "", "'pressed': 'a', 'released': 'b'"),
              LOG("a", "'take'", ""), LOG("b", "'drop'", "")),
        .settings = ACTIONS, .objects = HERO("'type': 'sprite', 'picture': 'dot.png',")});
    sw_world_set_pointer(game->world, sw_world_to_screen(game->world, (SwVec2){0}));
    sw_world_set_control(game->world, "mouse:left", true);
    assert_string_equal(play(game, "m"), "1:'take'");
    sw_world_set_control(game->world, "mouse:left", false);
    assert_string_equal(play(game, ".u.."), "2:'drop' 4:'drop'");
    game_free(game);
}

static void a_restore_leads_back_to_its_scene_and_wins_over_a_change(void **state)
{
    Game *game = game_new((GameDef){
        MARK("") UNDO("") ON("jump", "'pressed': 'leave'")
            NODE("leave", "change_scene", "'scene': 'cave.scene.json'", ""),
        .settings = ACTIONS, .objects = HERO("'persistent': true,") ", {'name': 'Tree'}",
        .files = SW_KEYS("cave.scene.json", "{'objects': [{'name': 'Bat'}]}"), .in_play = true});
    play(game, "mj.");
    assert_non_null(sw_world_find_path(game->world, "Bat"));
    play(game, "u.U.");
    assert_string_equal(sw_world_scene(game->world)->path, FIXTURE_SCENE);
    assert_null(sw_world_find_path(game->world, "Bat"));
    assert_non_null(sw_world_find_path(game->world, "Tree"));
    game_free(game);
}

static void a_restore_from_a_pause_menu_resumes(void **state)
{
    Game *game = game_new(
        (GameDef){MARK("") UNDO(""), .settings = ACTIONS, .objects = HERO("'runs_paused': true,")});
    play(game, "mP.");
    assert_true(sw_object_is_paused(game->world, NULL));
    play(game, "u.");
    assert_false(sw_object_is_paused(game->world, NULL));
    game_free(game);
}

static Game *busy_game(void)
{
    return game_new((GameDef){
        NODES(START("glide"),
              NODE("glide", "tween",
                   "'property': 'x', 'to': 90, 'seconds': 0.7, 'times': 0, 'ping_pong': true", ""),
              NODE("every", "every", "'seconds': 0.3", THEN("rest")),
              WAIT("rest", EXPR("random(0, 0.25)"), THEN("drop")),
              NODE("drop", "spawn",
                   "'asset': 'box.prefab.json', 'x': " EXPR("random(-90, 90)") ", 'y': -80",
                   THEN("note")),
              SET("note", "words", EXPR("words + random_whole(0, 9)"), "")),
        .settings = "'variables': {'words': {'type': 'text'}}",
        .objects = "{'name': 'Hero', 'children': [" BRAIN ", {'type': 'particles'}]},"
                   "{'y': 100, 'children': [{'type': 'collider', 'width': 2000}]},"
                   "{'y': 40, 'children': [{'type': 'softbody'}]},"
                   "{'x': 200, 'children': [{'type': 'collider'}, {'type': 'rigidbody'},"
                   " {'type': 'joint', 'x': 80}]},"
                   "{'type': 'text', 'on_screen': true, 'text': '{words}'}",
        .files = SW_KEYS("box.prefab.json",
                         "{'children': [{'type': 'collider'}, {'type': 'rigidbody'}]}"),
        .in_play = engine_can_be_copied()}); /* Else bodies would drift. */
}

/* The stacks themselves differ from one pass to the next. */
static uint64_t hash_without_stacks(SwWorld *world)
{
    struct SwCheckpoints *checkpoints = world->checkpoints;
    world->checkpoints = NULL;
    uint64_t hash = sw_world_hash(world);
    world->checkpoints = checkpoints;
    return hash;
}

static void a_game_that_goes_back_lives_the_same_again(void **state)
{
    enum { LENGTH = 30 };
    Game *plain = busy_game();
    uint64_t hashes[LENGTH + 1];
    for (int age = 1; age <= LENGTH; age++) {
        game_run(plain, 1);
        hashes[age] = sw_world_hash(plain->world);
    }
    game_free(plain);
    SwText *name = sw_text_new("time");
    int detours = 0;
    Seeds seeds = seeds_up_to(3);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        Game *game = busy_game();
        for (int step = 1; sw_object_step(game->world, NULL) < LENGTH; step++) {
            sw_checkpoint_take(game->world, name, 8);
            if (sw_rng_below(&rng, 5) == 0)
                sw_checkpoint_restore(game->world, name, (int)sw_rng_below(&rng, 4));
            game_run(game, 1);
            assert_int_equal(sw_world_step_number(game->world), step);
            if (hash_without_stacks(game->world) != hashes[sw_object_step(game->world, NULL)])
                fail_msg("seed %u differs in step %d", seed, step);
        }
        detours += sw_world_step_number(game->world) - LENGTH;
        game_free(game);
    }
    assert_true(detours > 0);
    sw_text_unref(name);
}

static void the_stacks_are_part_of_a_snapshot_of_the_world(void **state)
{
    Game *game =
        game_new((GameDef){MARK("") UNDO("'back': 1") COUNT_STEPS, NUMBER("n", "0"), ACTIONS});
    play(game, "m.m.");
    SwSnapshot *before = sw_snapshot_take(game->world);
    assert_string_equal(play(game, "u.m.m."), "5:5 6:2 7:3 8:4 9:5 10:6");
    uint64_t hash = sw_world_hash(game->world);
    sw_snapshot_restore(game->world, before);
    sw_snapshot_unref(before);
    assert_string_equal(play(game, "u.m.m."), "5:5 6:2 7:3 8:4 9:5 10:6");
    assert_int_equal(sw_world_hash(game->world), hash);
    game_free(game);
}

static void an_edit_spoils_the_snapshots_of_a_host_that_cannot_follow_it(void **state)
{
    Game *game = game_new((GameDef){MARK("") UNDO("") COUNT_STEPS, NUMBER("n", "0"), ACTIONS});
    play(game, "m.");
    game_set(game, "hero", "y", "5");
    assert_string_equal(play(game, "u.m.u."), "3:3 4:4 5:5 6:6 7:7 8:6");
    game_free(game);
}

static void a_recorded_game_goes_back_with_its_edits_and_can_be_sought(void **state)
{
    Game *game = game_new((GameDef){MARK("") UNDO("") COUNT_STEPS, NUMBER("n", "0"), ACTIONS,
                                    .objects = HERO("") ", {'id': 'tree', 'name': 'Tree'}"});
    SwWorld *world = game->world;
    SwWorldDef def = sw_world_def_default();
    SwRecording *recording = sw_recording_new(world, &(SwRecordingDef){&def});
    uint64_t hashes[9];
    for (int step = 1; step < SW_COUNT(hashes); step++) {
        if (step == 4) {
            game_set(game, "tree", "y", "5");
            game_put(game, GAME_GRAPH, SW_KEYS("nodes", "add", "in", "value"), EXPR("n + 10"));
        }
        sw_world_set_action(world, 0, step == 2);
        sw_world_set_action(world, 1, step == 5 || step == 7);
        sw_recording_step(recording);
        hashes[step] = sw_world_hash(world);
    }
    assert_string_equal(game_run(game, 0), "1:1 2:2 3:3 4:13 5:23 6:12 7:22 8:12");
    assert_near(fixture_object(world, "Tree")->props.y, 5, 0);
    static const int STEPS[] = {6, 2, 8, 5, 7, 1, 4};
    for (int i = 0; i < SW_COUNT(STEPS); i++) {
        sw_recording_seek(recording, STEPS[i]);
        assert_int_equal(sw_world_hash(world), hashes[STEPS[i]]);
    }
    sw_recording_free(recording);
    game_free(game);
}

static void names_and_objects_have_limits(void **state)
{
    Game *game = game_new((GameDef){TICK("add") SET("add", "n", EXPR("n + 1"), THEN("take"))
                                        NODE("take", "snapshot", "'name': " EXPR("`` + n"), ""),
                                    NUMBER("n", "0")});
    game_run(game, SW_MAX_CHECKPOINT_STACKS);
    assert_string_equal(game->fault.cause, "");
    game_run(game, 1);
    assert_contains(game->fault.cause, "past the limit of 100 names");
    game_free(game);

    /* Stacks share the snapshot of one step, so that this many cost little. */
    game = game_new(
        (GameDef){TICK("each") NODE("each", "for", "'first': 1, 'last': 50", "'body': 'take'")
                      NODE("name", "expression", "'text': '`` + i', 'i': " FROM("each.index"), "")
                          NODE("take", "snapshot",
                               "'name': " FROM("name.value") ", 'limit': " EXPR("1 / 0"), "")});
    game_run(game, 120);
    int count = 0, weight = 3 + SW_CHECKPOINT_OVERHEAD;
    for (int i = 1; i <= 50; i++) {
        SwText *name = sw_text_new(sw_number_print(i).text);
        count += sw_checkpoint_count(game->world, name);
        sw_text_unref(name);
    }
    assert_int_equal(count, SW_MAX_CHECKPOINT_OBJECTS / weight);
    game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_checkpoint_is_the_end_of_its_step_and_serves_again_and_again),
        cmocka_unit_test(undo_goes_down_the_stack_and_stops_at_its_oldest),
        cmocka_unit_test(the_step_of_a_restore_adds_to_other_stacks_alone),
        cmocka_unit_test(forgetting_takes_what_is_still_to_come_too),
        cmocka_unit_test(kept_and_saved_variables_go_on),
        cmocka_unit_test(what_was_held_is_released_and_what_is_held_is_not_pressed_again),
        cmocka_unit_test(a_drag_from_the_past_ends),
        cmocka_unit_test(a_restore_leads_back_to_its_scene_and_wins_over_a_change),
        cmocka_unit_test(a_restore_from_a_pause_menu_resumes),
        cmocka_unit_test(a_game_that_goes_back_lives_the_same_again),
        cmocka_unit_test(the_stacks_are_part_of_a_snapshot_of_the_world),
        cmocka_unit_test(an_edit_spoils_the_snapshots_of_a_host_that_cannot_follow_it),
        cmocka_unit_test(a_recorded_game_goes_back_with_its_edits_and_can_be_sought),
        cmocka_unit_test(names_and_objects_have_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
