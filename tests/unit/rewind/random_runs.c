/* The laws of a recording, on random runs of the example games. */
#include "tests/unit/rewind/take.h"

#include "runtime/world/behaviors.h"
#include "runtime/world/screen.h"
#include "tests/unit/physics/exactness.h"
#include "tests/unit/project/random_aim.h"
#include "tests/unit/seeds.h"

static const char *const GAMES[] = {PROJECTS "/platformer", PROJECTS "/top-down",
                                    PROJECTS "/workshop"};

static SwProject *open_game(unsigned seed)
{
    SwProject *project = sw_project_open_folder(GAMES[seed % SW_COUNT(GAMES)], sw_catalog(), NULL);
    assert_non_null(project);
    return project;
}

/* A level, unless there is none. Input finds its own way to the menus. */
static SwWorldDef random_start(SwProject *project, SwRng *rng)
{
    SwWorldDef def = sw_world_def_default();
    def.seed = (uint64_t)sw_rng_below(rng, 1000);
    do def.scene = random_file(project, rng, SW_FILE_SCENE)->path;
    while (strstr(def.scene, "title") || strstr(def.scene, "ending"));
    return def;
}

static void play_at_random(SwWorld *world, SwRng *rng)
{
    const SwSettings *settings = sw_project_settings(sw_world_project(world));
    while (settings->action_count && sw_rng_below(rng, 5) == 0) {
        const SwAction *action = &settings->actions[sw_rng_below(rng, settings->action_count)];
        const char *control = sw_data_as_text(sw_data_at(action->bindings, 0), NULL);
        /* A game that is paused half of the time shows little. */
        int chance = sw_str_index(SW_KEYS("pause", "restart"), action->name) < 0 ? 2 : 30;
        sw_world_set_control(world, control, sw_rng_below(rng, chance) == 0);
    }
    if (sw_rng_below(rng, 4) == 0) {
        double x = sw_rng_between(rng, 0, settings->width);
        sw_world_set_pointer(world, (SwVec2){x, sw_rng_between(rng, 0, settings->height)});
    }
    if (sw_rng_below(rng, 15) == 0) sw_world_set_control(world, "mouse:left", sw_rng_below(rng, 2));
    if (sw_rng_below(rng, 100) == 0)
        sw_world_set_screen_size(world, (SwVec2){settings->width + sw_rng_below(rng, 200), 0});
}

/* `hashes` has one for each step so far. */
static void play_on(Take take, SwRng *rng, int steps, uint64_t **hashes)
{
    for (; steps > 0 && !sw_world_has_quit(take.world); steps--) {
        play_at_random(take.world, rng);
        sw_recording_step(take.recording);
        arrput(*hashes, sw_world_hash(take.world));
    }
}

static void assert_hash(Take take, const uint64_t *hashes, unsigned seed, const char *how)
{
    int step = sw_world_step_number(take.world);
    if (sw_world_hash(take.world) != hashes[step])
        fail_msg("seed %u: step %d differs %s", seed, step, how);
}

static void assert_seeks(Take take, int step, const uint64_t *hashes, unsigned seed)
{
    for (int slices = 0; !sw_recording_seek_for(take.recording, step, 0.1); slices++)
        assert_true(slices < step);
    assert_int_equal(sw_world_step_number(take.world), step);
    assert_hash(take, hashes, seed, "after a seek");
}

/* The host's input goes on, and must not get in. */
static void assert_replays(Take take, SwRng *rng, const uint64_t *hashes, unsigned seed)
{
    while (sw_recording_is_replaying(take.recording)) {
        play_at_random(take.world, rng);
        sw_recording_step(take.recording);
        assert_hash(take, hashes, seed, "in a replay");
    }
    assert_int_equal(sw_world_step_number(take.world), arrcount(hashes) - 1);
}

/* The game's own snapshots drift too where the engine's are not exact. */
static uint64_t *hashes_of_replay(SwProject *project, const SwReplay *replay, bool is_exact)
{
    SwWorldDef def = sw_world_def_default();
    sw_replay_prepare(replay, &def);
    SwWorld *world = sw_world_new(&def, project, NULL);
    if (!is_exact) sw_physics_forgo_exactness(world);
    uint64_t *hashes = NULL;
    arrput(hashes, sw_world_hash(world));
    for (SwPlayback playback = {replay}; !sw_playback_is_over(&playback, world);) {
        sw_playback_feed(&playback, world);
        sw_world_step(world);
        arrput(hashes, sw_world_hash(world));
    }
    sw_world_free(world);
    return hashes;
}

static void assert_is_a_plain_run(Take take, const uint64_t *hashes, unsigned seed, bool is_exact)
{
    SwReplay made = sw_recording_to_replay(take.recording, INT32_MAX);
    uint64_t *plain = hashes_of_replay(take.project, &made, is_exact);
    assert_int_equal(arrcount(plain), arrcount(hashes));
    for (int step = 0; step < arrcount(hashes); step++)
        if (plain[step] != hashes[step])
            fail_msg("seed %u: step %d of a plain run differs", seed, step);
    arrfree(plain);
    sw_replay_free(&made);
}

/* Makes keyframes as close as they come. */
static double hasty_clock(void)
{
    static double seconds;
    return seconds += 0.001;
}

void a_restored_run_of_an_example_game_repeats_every_later_hash(void **state)
{
    Seeds seeds = seeds_up_to(9);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwProject *project = open_game(seed);
        bool is_capped = seed / 3 % 3 == 1, is_exact = seed / 3 % 3 != 2 && engine_can_be_copied();
        Take take = take_begin(project, random_start(project, &rng),
                               (SwRecordingDef){.clock = hasty_clock}, is_exact);
        size_t cap = 5 * sw_recording_memory(take.recording);
        if (is_capped) sw_recording_set_memory_cap(take.recording, cap);
        uint64_t *hashes = NULL;
        arrput(hashes, sw_world_hash(take.world));
        for (int round = 0; round < 2; round++) {
            play_on(take, &rng, 90, &hashes);
            for (int i = 0; i < 3; i++)
                assert_seeks(take, sw_rng_below(&rng, arrcount(hashes)), hashes, seed);
            assert_replays(take, &rng, hashes, seed);
            if (is_capped) assert_true(sw_recording_memory(take.recording) <= cap);
            if (is_exact && !is_capped)
                assert_true(sw_recording_keyframe_count(take.recording) > 1);

            int step = arrcount(hashes) - 1 - sw_rng_below(&rng, arrcount(hashes) / 2);
            assert_seeks(take, step, hashes, seed);
            sw_recording_resume(take.recording);
            assert_int_equal(sw_recording_length(take.recording), step);
            arrtruncate(hashes, step + 1);
        }
        assert_is_a_plain_run(take, hashes, seed, is_exact);
        take_end(take);
        sw_project_free(project);
        arrfree(hashes);
    }
}

void a_recorded_replay_plays_as_it_does_without_a_recording(void **state)
{
    enum { STEPS = 200 };
    Seeds seeds = seeds_up_to(3);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwProject *project = open_game(seed);
        const SwDocument *file = random_file(project, &rng, SW_FILE_REPLAY);
        SwReplay written = {0};
        assert_true(
            sw_replay_read(file->path, file->data, sw_project_settings(project), &written, NULL));
        Take take =
            take_begin(project, sw_world_def_default(), (SwRecordingDef){.replay = &written}, true);
        assert_int_equal(sw_recording_length(take.recording), sw_replay_length(&written));
        assert_int_equal(sw_recording_reached(take.recording), 0);

        int step = sw_recording_seek(take.recording, seed > 3 ? INT32_MAX : STEPS);
        written.steps = step;
        int expectation_count = written.expectation_count;
        written.expectation_count = 0;
        uint64_t *hashes = hashes_of_replay(project, &written, true);
        written.expectation_count = expectation_count;
        assert_hash(take, hashes, seed, "from the file");
        assert_seeks(take, step - sw_rng_below(&rng, step), hashes, seed);

        /* The player takes over, and the whole is a replay again. */
        sw_recording_resume(take.recording);
        arrtruncate(hashes, sw_world_step_number(take.world) + 1);
        play_on(take, &rng, 60, &hashes);
        assert_is_a_plain_run(take, hashes, seed, true);

        arrfree(hashes);
        sw_replay_free(&written);
        take_end(take);
        sw_project_free(project);
    }
}

static void edit(SwProject *project, SwRng *rng, bool may_take_back)
{
    int done[SW_COUNT(RANDOM_EDITS)] = {0};
    sw_edit_begin(project, "Step");
    edit_at_random(project, rng, done);
    (may_take_back && sw_rng_below(rng, 5) == 0 ? sw_edit_cancel : sw_edit_end)(project);
    if (may_take_back && sw_rng_below(rng, 4) == 0) sw_project_undo(project);
}

/* As the inspector and the tree do. */
static void look_at(SwWorld *world)
{
    sw_behaviors_refresh(world);
    for (SwObject *object = NULL; (object = sw_object_next(world, object, NULL));) {
        const SwItem *item = object->item;
        if (object->origin.address && item->id)
            assert_ptr_equal(sw_document_find(item->document, sw_item_id(item)), item);
        for (int i = 0; i < sw_props_count(object->props.kind); i++) {
            const SwProp *row = sw_props_row(object->props.kind, i);
            if (row->type == SW_TYPE_LAYER || row->type == SW_TYPE_LAYERS)
                sw_data_unref(sw_world_describe(world, row, sw_prop_get(row, &object->props)));
        }
        if (object->props.kind == SW_BEHAVIOR)
            sw_data_unref(sw_world_describe_variables(world, object->id));
    }
    sw_data_unref(sw_world_describe_variables(world, SW_NO_OBJECT));
}

static SwProject *open_to_edit(unsigned seed)
{
    return seed % 2 ? fixture_open(one_of_everything()) : open_game(seed);
}

void the_past_outlasts_any_edits(void **state)
{
    Seeds seeds = seeds_up_to(6);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwProject *project = open_to_edit(seed);
        /* With no room for a keyframe, the way to the end leads through every edit. */
        SwRecordingDef def = {.clock = hasty_clock, .memory_cap = seed % 4 < 2};
        Take take = take_begin(project, random_start(project, &rng), def, true);
        uint64_t *hashes = NULL;
        arrput(hashes, 0);
        for (int round = 0; round < 6; round++) {
            play_on(take, &rng, 1 + sw_rng_below(&rng, 12), &hashes);
            for (int i = sw_rng_below(&rng, 3); i >= 0; i--) edit(project, &rng, true);
        }
        play_on(take, &rng, 5, &hashes);
        int last = arrcount(hashes) - 1;
        uint64_t versions = sum_of_versions(project);
        for (int i = 0; i < 3; i++) {
            sw_recording_seek(take.recording, sw_rng_below(&rng, last));
            look_at(take.world);
            assert_true(sum_of_versions(project) == versions);
            assert_seeks(take, last, hashes, seed);
        }
        sw_recording_seek(take.recording, sw_rng_below(&rng, last));
        for (int i = 0; i < 3; i++) edit(project, &rng, true);
        look_at(take.world);
        sw_recording_resume(take.recording);
        arrtruncate(hashes, sw_world_step_number(take.world) + 1);
        play_on(take, &rng, 10, &hashes);
        sw_recording_seek(take.recording, 0);
        assert_seeks(take, arrcount(hashes) - 1, hashes, seed);
        take_end(take);
        while (sw_project_undo(project)) continue;
        assert_false(sw_project_is_modified(project));
        sw_project_free(project);
        arrfree(hashes);
    }
}

void replaying_after_edits_is_as_if_they_were_made_there(void **state)
{
    Seeds seeds = seeds_up_to(4);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwProject *project = open_to_edit(seed);
        SwWorldDef def = random_start(project, &rng);
        Take take = take_begin(project, def, (SwRecordingDef){.clock = hasty_clock}, true);
        uint64_t *hashes = NULL;
        arrput(hashes, 0);
        play_on(take, &rng, 50, &hashes);
        SwReplay input = sw_recording_to_replay(take.recording, INT32_MAX);
        int there = sw_rng_below(&rng, arrcount(hashes) - 1);
        for (int i = 0; i < 3; i++) {
            edit(project, &rng, false);
            sw_recording_seek(take.recording, there);
            while (sw_recording_is_replaying(take.recording)) {
                sw_recording_step(take.recording);
                hashes[sw_world_step_number(take.world)] = sw_world_hash(take.world);
            }
        }
        take_end(take);

        while (sw_project_undo(project)) continue;
        take =
            take_begin(project, sw_world_def_default(), (SwRecordingDef){.replay = &input}, true);
        take_steps(take, there);
        while (sw_project_redo(project)) continue;
        assert_replays(take, &rng, hashes, seed);
        take_end(take);
        sw_replay_free(&input);
        sw_project_free(project);
        arrfree(hashes);
    }
}
