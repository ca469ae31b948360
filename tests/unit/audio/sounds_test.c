/* Sound objects and nodes: what a game hears of them, and what comes out of the mixer. */
#include "runtime/audio/sounds.h"
#include "runtime/rewind/recording.h"
#include "runtime/world/checkpoints.h"
#include "runtime/world/game_time.h"
#include "runtime/world/scenes.h"
#include "tests/unit/audio/waves.h"
#include "tests/unit/graph/game.h"

#define HERO(children) "{'name': 'Hero', 'children': [" BRAIN ", " children "]}"
#define SOUND(keys) "{'type': 'sound', 'name': 'S', " keys "}"
#define PLAY(id, type, file, in, next) NODE(id, type, "'file': '" file "'," in, next)

enum { STEP = RATE / 10 }; /* Frames. */

/* Steps are 0.1 s long. low.wav stays at 0.1 and high.wav at 0.4, for half a second each, and
 * rise.wav climbs from 0 to 1 in a second. */
typedef struct {
    SwWorld *world;
    SwMixer *mixer;
    SwBuffer said; /* STEP:JSON and a space for each log. */
    SwError fault;
} Scene;

static void on_log(void *user, SwWorld *world, SwObjectId behavior, const SwData *value)
{
    SwBuffer *said = &((Scene *)user)->said;
    sw_buffer_printf(said, "%d:", world->step);
    sw_json_write_line(said, value);
    sw_buffer_add_char(said, ' ');
}

static void on_fault(void *user, SwWorld *world, const SwError *fault)
{
    ((Scene *)user)->fault = *fault;
}

static void write_wav(SwFiles *files, const char *path, SwBuffer wav)
{
    assert_true(files->write(files, path, wav.bytes, wav.size, NULL));
    sw_buffer_free(&wav);
}

static SwProject *project_new(const char *objects, const char *nodes)
{
    SwFiles *files = fixture_files("'steps_per_second': 10, 'width': 400, 'height': 200", objects);
    char *graph = sw_format("{'nodes': {%s}}", nodes);
    fixture_write(files, GAME_GRAPH, graph);
    free(graph);
    fixture_write(files, "other.scene.json", "{'objects': []}");
    fixture_write(files, "text.ogg", "no sound");
    write_wav(files, "low.wav", wav_of_tone(RATE, 0, 0.1, RATE / 2));
    write_wav(files, "high.wav", wav_of_tone(RATE, 0, 0.4, RATE / 2));
    float rise[RATE];
    for (int i = 0; i < RATE; i++) rise[i] = (float)i / RATE;
    write_wav(files, "rise.wav", wav_of((WavDef){FLOATS, 32, 1, RATE}, rise, sizeof rise));
    return fixture_open(files);
}

static Scene *scene_new(const char *objects, const char *nodes)
{
    Scene *scene = sw_alloc(sizeof *scene);
    SwWorldDef def = sw_world_def_default();
    def.listener = (SwListener){on_log, NULL, on_fault, scene};
    SwFaults faults = {0};
    scene->world = sw_world_new(&def, project_new(objects, nodes), &faults);
    if (faults.count) fail_msg("%s", faults.entries[0].cause);
    scene->mixer = mixer_new();
    sw_sounds_connect(scene->world, scene->mixer);
    return scene;
}

static void scene_free(Scene *scene)
{
    fixture_free(scene->world);
    sw_mixer_free(scene->mixer);
    sw_buffer_free(&scene->said);
    free(scene);
}

/* What is heard at the end of the last step: the limiter's delay short of it, and up to one of the
 * mixer's blocks more. */
static SwStereo run(Scene *scene, int steps)
{
    SwStereo frame = {0};
    while (steps--) {
        sw_world_step(scene->world);
        frame = heard_after(scene->mixer, STEP);
    }
    return frame;
}

#define assert_level(scene, steps, wanted) assert_near(run(scene, steps).left, wanted, 1e-5)
#define assert_about(scene, steps, wanted) assert_near(run(scene, steps).left, wanted, 0.017)

static void set(Scene *scene, const char *key, SwValue value)
{
    sw_object_set(scene->world, fixture_object(scene->world, "Hero/S"),
                  sw_props_find(SW_SOUND, key), value);
}

static void an_effect_outlives_its_caller_and_plays_once(void **state)
{
    Scene *scene = scene_new(
        HERO("{}"),
        NODES(START("p"), PLAY("p", "play_sound", "high.wav", "'volume': 0.5, 'pan': 1", THEN("d")),
              NODE("d", "destroy", "", "")));
    SwStereo frame = run(scene, 4);
    assert_int_equal(sw_world_object_count(scene->world), 0);
    assert_near(frame.left, 0, 1e-6);
    assert_near(frame.right, 0.2 * sqrt(2), 1e-6);
    assert_near(run(scene, 2).right, 0, 0);
    scene_free(scene);
}

static void random_pitch_varies_and_leaves_the_games_chance_alone(void **state)
{
    Scene *scene = scene_new(HERO("{}"),
                             NODES(NODE("e", "every", "'seconds': 2", THEN("p")),
                                   PLAY("p", "play_sound", "rise.wav", "'random_pitch': 0.2", "")));
    uint64_t chance = scene->world->rng.state;
    double least = 1, most = 0;
    while (run(scene, 1).left == 0) continue;
    run(scene, 4);
    for (int i = 0; i < 8; i++) {
        double pitch = run(scene, 20).left / 0.49;
        least = fmin(least, pitch);
        most = fmax(most, pitch);
    }
    assert_true(least > 0.78 && least < 0.95 && most > 1.05 && most < 1.22);
    assert_true(scene->world->rng.state == chance);
    scene_free(scene);
}

static void music_crossfades_loops_and_never_starts_over(void **state)
{
    Scene *scene = scene_new(
        HERO("{}"), NODES(START("a"), PLAY("a", "play_music", "rise.wav", "'fade': 0", THEN("w")),
                          WAIT("w", "1.3", THEN("b")),
                          PLAY("b", "play_music", "rise.wav", "'fade': 0", THEN("x")),
                          WAIT("x", "0.2", THEN("c")),
                          PLAY("c", "play_music", "low.wav", "'fade': 0.4", THEN("y")),
                          WAIT("y", "1", THEN("s")), NODE("s", "stop_music", "'fade': 0.2", "")));
    assert_about(scene, 15, 0.5);
    assert_about(scene, 2, (0.7 + 0.1) / 2);
    assert_level(scene, 8, 0.1);
    assert_about(scene, 1, 0.05);
    assert_level(scene, 2, 0);
    scene_free(scene);
}

static void the_end_of_a_sound_is_counted_in_steps_with_or_without_a_mixer(void **state)
{
    for (int has_mixer = 0; has_mixer < 2; has_mixer++) {
        Scene *scene = scene_new(HERO(SOUND("'file': 'rise.wav', 'pitch': 2")),
                                 NODES(START("l"), NODE("is", "is_sound_playing", "", ""),
                                       LOG("l", FROM("is.playing"), ""),
                                       NODE("end", "on_sound_end", "", THEN("m")),
                                       LOG("m", FROM("end.sound"), THEN("l"))));
        if (!has_mixer) sw_sounds_connect(scene->world, NULL);
        assert_about(scene, 2, has_mixer ? 0.385 : 0);
        run(scene, 20);
        assert_string_equal(scene->said.bytes, "1:true 6:\"Hero/S\" 6:false ");
        scene_free(scene);
    }
}

static void nodes_start_and_stop_a_sound_object_with_fades(void **state)
{
    Scene *scene = scene_new(
        HERO(SOUND("'file': 'high.wav', 'autoplay': false, 'loop': true, 'fade_in': 0.4")),
        NODES(START("w"), WAIT("w", "0.2", THEN("a")), NODE("a", "start_sound", "", THEN("x")),
              WAIT("x", "1", THEN("b")), NODE("b", "start_sound", "", THEN("y")),
              WAIT("y", "0.1", THEN("s")), NODE("s", "stop_sound", "'fade': 0.4", ""),
              NODE("end", "on_sound_end", "", THEN("m")), LOG("m", "1", "")));
    assert_level(scene, 2, 0);
    assert_about(scene, 2, 0.2);
    assert_level(scene, 9, 0.4);
    assert_about(scene, 1, 0.3);
    assert_level(scene, 4, 0);
    assert_null(scene->said.bytes);
    scene_free(scene);
}

static void a_sound_object_follows_its_rows_and_ends_with_it(void **state)
{
    Scene *scene = scene_new(HERO(SOUND("'file': 'high.wav', 'loop': true")), "");
    assert_level(scene, 12, 0.4);
    set(scene, "volume", (SwValue){.number = 0.5});
    assert_level(scene, 1, 0.2);
    set(scene, "enabled", (SwValue){.flag = false});
    assert_level(scene, 1, 0);
    set(scene, "enabled", (SwValue){.flag = true});
    assert_level(scene, 1, 0.2);
    set(scene, "file", (SwValue){.text = sw_text_new("low.wav")});
    assert_level(scene, 1, 0.05);
    sw_object_destroy(scene->world, fixture_object(scene->world, "Hero"));
    assert_level(scene, 1, 0);
    scene_free(scene);
}

static void a_sound_with_a_range_comes_from_its_side_and_fades_with_distance(void **state)
{
    Scene *scene = scene_new(
        HERO(SOUND("'file': 'high.wav', 'loop': true, 'range': 800, 'x': 200, 'y': 500")), "");
    assert_level(scene, 1, 0.2);
    set(scene, "x", (SwValue){.number = 2000});
    assert_level(scene, 1, 0);
    set(scene, "x", (SwValue){.number = 0});
    set(scene, "y", (SwValue){.number = 100});
    SwStereo frame = run(scene, 1);
    assert_near(frame.left, 0.3 * sqrt(2) * cos(M_PI / 16), 1e-5);
    assert_near(frame.right, 0.3 * sqrt(2) * sin(M_PI / 16), 1e-5);
    scene_free(scene);
}

static void a_pause_holds_all_but_music_and_what_runs_paused(void **state)
{
    Scene *scene =
        scene_new(HERO("{'type': 'sound', 'file': 'low.wav', 'loop': true, 'runs_paused': true}"),
                  NODES(START("m"), PLAY("m", "play_music", "high.wav", "'fade': 0", THEN("p")),
                        PLAY("p", "play_sound", "rise.wav", "", "")));
    assert_about(scene, 2, 0.5 + 0.2);
    sw_world_set_paused(scene->world, true);
    assert_level(scene, 20, 0.5);
    sw_world_set_paused(scene->world, false);
    assert_about(scene, 1, 0.5 + 0.3);
    scene_free(scene);
}

static void music_and_effects_go_on_in_the_next_scene_unless_a_pause_held_them(void **state)
{
    for (int is_paused = 0; is_paused < 2; is_paused++) {
        Scene *scene =
            scene_new(HERO(SOUND("'file': 'low.wav'")),
                      NODES(START("m"), PLAY("m", "play_music", "rise.wav", "'fade': 0", THEN("p")),
                            PLAY("p", "play_sound", "high.wav", "", "")));
        assert_about(scene, 1, 0.1 + 0.1 + 0.4);
        sw_world_set_paused(scene->world, is_paused);
        assert_true(
            sw_world_change_scene(scene->world, &(SwSceneChange){"other.scene.json"}, NULL));
        assert_about(scene, 2, is_paused ? 0.3 : 0.3 + 0.4);
        scene_free(scene);
    }
}

static void a_world_that_is_connected_again_goes_on_where_it_was(void **state)
{
    Scene *scene = scene_new(HERO(SOUND("'file': 'rise.wav'")), "");
    assert_about(scene, 2, 0.2);
    sw_sounds_connect(scene->world, NULL);
    assert_level(scene, 3, 0);
    sw_sounds_connect(scene->world, scene->mixer);
    assert_about(scene, 1, 0.6);
    scene_free(scene);
}

static void a_seek_is_silent_and_sound_goes_on_from_its_step(void **state)
{
    Scene *scene = scene_new(HERO(SOUND("'file': 'rise.wav'")), "");
    SwWorldDef def = sw_world_def_default();
    SwRecording *recording = sw_recording_new(scene->world, &(SwRecordingDef){&def});
    for (int i = 0; i < 8; i++) sw_recording_step(recording);
    const int steps[] = {3, 6, 1};
    for (int i = 0; i < SW_COUNT(steps); i++) {
        sw_recording_seek(recording, steps[i]);
        assert_near(heard_after(scene->mixer, STEP).left, 0, 0);
        sw_recording_step(recording);
        assert_near(heard_after(scene->mixer, STEP).left, (steps[i] + 1) / 10.0, 0.017);
    }
    sw_recording_free(recording);
    scene_free(scene);
}

static void a_restore_is_heard_through_unless_it_leads_to_other_music(void **state)
{
    Scene *scene =
        scene_new(HERO("{}"), NODES(START("take"), NODE("take", "snapshot", "", THEN("p")),
                                    PLAY("p", "play_music", "rise.wav", "'fade': 0", "")));
    SwWorld *world = scene->world;
    const SwDocument *high = sw_project_document(world->project, "high.wav");
    const SwVoicing plain = {.volume = 1, .pitch = 1};
    SwText *name = sw_text_new("checkpoint");
    run(scene, 3);
    sw_sounds_play(world, high, plain, 0, NULL);
    sw_sounds_set_volume(world, SW_SOUND_MASTER, 0.5, 0);
    sw_checkpoint_restore(world, name, 0);
    assert_about(scene, 2, (0.5 + 0.4) / 2);
    assert_about(scene, 4, 0.9 / 2);
    sw_sounds_play_music(world, high, plain, 0);
    assert_level(scene, 1, 0.4 / 2);
    sw_checkpoint_restore(world, name, 0);
    assert_about(scene, 3, 0.3 / 2);
    sw_text_unref(name);
    scene_free(scene);
}

static void groups_have_volumes_that_can_be_read(void **state)
{
    Scene *scene = scene_new(
        HERO(SOUND("'file': 'low.wav'")),
        NODES(START("m"), PLAY("m", "play_music", "high.wav", "'fade': 0", THEN("a")),
              NODE("a", "set_volume", "'volume': 0.5", THEN("b")),
              NODE("b", "set_volume", "'group': 'music', 'volume': 0.25", THEN("l")),
              NODE("v", "volume_of", "'group': 'music'", ""), LOG("l", FROM("v.volume"), "")));
    assert_level(scene, 1, 0.5 * (0.1 + 0.4 * 0.25));
    assert_string_equal(scene->said.bytes, "1:0.25 ");
    scene_free(scene);
}

static void a_volume_that_is_no_number_is_a_fault(void **state)
{
    Scene *scene = scene_new(HERO("{}"), NODES(START("p"), PLAY("p", "play_sound", "low.wav",
                                                                "'volume':" EXPR("sqrt(-1)"), "")));
    assert_level(scene, 1, 0);
    assert_contains(scene->fault.cause, "\"volume\": expected a finite number");
    scene_free(scene);
}

static void a_missing_or_damaged_file_keeps_the_game_from_starting(void **state)
{
    SwProject *project =
        project_new(HERO(SOUND("'file': 'gone.wav'")),
                    NODES(START("p"), PLAY("p", "play_sound", "text.ogg", "", "")));
    SwWorldDef def = sw_world_def_default();
    SwFaults faults = {0};
    assert_null(sw_world_new(&def, project, &faults));
    assert_int_equal(faults.count, 2);
    assert_contains(faults.entries[0].cause, "gone.wav");
    assert_string_equal(faults.entries[1].file, "text.ogg");
    sw_faults_free(&faults);
    sw_project_free(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_effect_outlives_its_caller_and_plays_once),
        cmocka_unit_test(random_pitch_varies_and_leaves_the_games_chance_alone),
        cmocka_unit_test(music_crossfades_loops_and_never_starts_over),
        cmocka_unit_test(the_end_of_a_sound_is_counted_in_steps_with_or_without_a_mixer),
        cmocka_unit_test(nodes_start_and_stop_a_sound_object_with_fades),
        cmocka_unit_test(a_sound_object_follows_its_rows_and_ends_with_it),
        cmocka_unit_test(a_sound_with_a_range_comes_from_its_side_and_fades_with_distance),
        cmocka_unit_test(a_pause_holds_all_but_music_and_what_runs_paused),
        cmocka_unit_test(music_and_effects_go_on_in_the_next_scene_unless_a_pause_held_them),
        cmocka_unit_test(a_world_that_is_connected_again_goes_on_where_it_was),
        cmocka_unit_test(a_seek_is_silent_and_sound_goes_on_from_its_step),
        cmocka_unit_test(a_restore_is_heard_through_unless_it_leads_to_other_music),
        cmocka_unit_test(groups_have_volumes_that_can_be_read),
        cmocka_unit_test(a_volume_that_is_no_number_is_a_fault),
        cmocka_unit_test(a_missing_or_damaged_file_keeps_the_game_from_starting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
