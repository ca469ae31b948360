/* The mixed samples, against values worked out by hand. */
#include "tests/unit/audio/waves.h"

enum { SETTLED = 512 }; /* Frames after which a command has had its whole effect. */

static const SwVoicing ONCE = {1, 1}, LOOP = {1, 1, .loops = true};

/* Takes `wav`. */
static void start(SwMixer *mixer, SwVoiceDef def, SwBuffer wav)
{
    static uint64_t last_version;
    SwDocument file = {.kind = SW_FILE_SOUND, .bytes = wav, .version = ++last_version};
    assert_true(sw_sound_measure("a.wav", &wav, &file.sound, NULL));
    def.file = &file;
    sw_mixer_start(mixer, &def);
    sw_buffer_free(&wav);
}

static void start_level(SwMixer *mixer, SwVoiceId id, SwVoicing voicing, double height)
{
    start(mixer, (SwVoiceDef){id, .voicing = voicing}, wav_of_tone(RATE, 0, height, RATE));
}

static void a_file_comes_out_sample_for_sample_and_then_ends(void **state)
{
    float samples[2 * 400];
    for (int i = 0; i < SW_COUNT(samples); i++) samples[i] = (float)(i * 37 % 101) / 101 - 0.5F;
    SwMixer *mixer = mixer_new();
    start(mixer, (SwVoiceDef){.voicing = ONCE},
          wav_of((WavDef){FLOATS, 32, 2, RATE}, samples, sizeof samples));
    assert_near(heard_after(mixer, SW_MIXER_DELAY).left, 0, 0);
    for (int i = 0, at = 0; i < 400; i++, at += 2) {
        double edge = fmin(1, fmin((i + 1) / 8.0, (400 - i) / 16.0));
        SwStereo frame = heard_after(mixer, 1);
        assert_near(frame.left, edge * samples[at], 1e-6);
        assert_near(frame.right, edge * samples[at + 1], 1e-6);
    }
    for (int i = 0; i < SETTLED; i++) assert_near(heard_after(mixer, 1).left, 0, 0);
    sw_mixer_free(mixer);
}

static void a_tone_stays_pure_at_any_rate_and_pitch_and_across_its_loop(void **state)
{
    const struct {
        int rate;
        double pitch;
    } cases[] = {{8000, 1},  {4410, 1},    {11020, 1}, {44100, 1},
                 {96000, 1}, {8000, 0.37}, {8000, 2.3}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwMixer *mixer = mixer_new();
        start(mixer, (SwVoiceDef){.voicing = {1, cases[i].pitch, .loops = true}},
              wav_of_tone(cases[i].rate, 500, 0.5, cases[i].rate / 10));
        heard_after(mixer, SW_MIXER_DELAY + 50);
        for (int at = 50; at < 3000; at++)
            assert_near(heard_after(mixer, 1).left,
                        0.5 * cos(2 * M_PI * 500 * cases[i].pitch * at / RATE), 5e-4);
        sw_mixer_free(mixer);
    }
}

static void a_tone_pitched_past_hearing_does_not_fold_back(void **state)
{
    SwMixer *mixer = mixer_new();
    start(mixer, (SwVoiceDef){.voicing = {1, 2}}, wav_of_tone(RATE, 3000, 1, RATE));
    heard_after(mixer, SETTLED);
    for (int i = 0; i < 500; i++) assert_near(heard_after(mixer, 1).left, 0, 1e-3);
    sw_mixer_free(mixer);
}

static void pan_keeps_the_power_and_volumes_multiply(void **state)
{
    SwMixer *mixer = mixer_new();
    start_level(mixer, 1, (SwVoicing){0.5, 1, 1.0 / 3}, 0.8);
    SwStereo frame = heard_after(mixer, SETTLED);
    assert_near(frame.left, 0.4 * sqrt(0.5), 1e-6);
    assert_near(frame.right, 0.4 * sqrt(1.5), 1e-6);
    sw_mixer_change(mixer, 1, (SwVoicing){0.5, 1, -1});
    start_level(mixer, 2, (SwVoicing){1, 1, 1, SW_SOUND_MUSIC}, 0.6);
    sw_mixer_set_volume(mixer, SW_SOUND_MUSIC, 0.25, 0);
    sw_mixer_set_volume(mixer, SW_SOUND_MASTER, 0.5, 0);
    frame = heard_after(mixer, SETTLED);
    assert_near(frame.left, 0.4 * sqrt(2) * 0.5, 1e-6);
    assert_near(frame.right, 0.6 * sqrt(2) * 0.25 * 0.5, 1e-6);
    sw_mixer_free(mixer);
}

static void fades_are_straight_and_take_their_time(void **state)
{
    SwMixer *mixer = mixer_new();
    start(mixer, (SwVoiceDef){1, .voicing = LOOP, .fade_in = 0.128}, wav_of_tone(RATE, 0, 0.8, 3));
    assert_near(heard_after(mixer, SW_MIXER_DELAY + 256).left, 0.2, 1e-6);
    assert_near(heard_after(mixer, 768).left, 0.8, 1e-6);
    sw_mixer_set_volume(mixer, SW_SOUND_EFFECTS, 0.5, 0.128);
    assert_near(heard_after(mixer, SW_MIXER_DELAY + 512).left, 0.6, 1e-6);
    assert_near(heard_after(mixer, 512).left, 0.4, 1e-6);
    sw_mixer_stop(mixer, 1, 0.064);
    assert_near(heard_after(mixer, SW_MIXER_DELAY + 128).left, 0.3, 1e-6);
    assert_near(heard_after(mixer, 385).left, 0, 0);
    sw_mixer_free(mixer);
}

static void assert_glides(SwMixer *mixer, double from, double to)
{
    double level = from;
    for (int i = 0; i < SETTLED; i++) {
        double next = heard_after(mixer, 1).left;
        assert_near(next, level, fabs(to - from) / 119);
        level = next;
    }
    assert_near(level, to, 1e-6);
}

static void no_command_makes_a_click(void **state)
{
    SwMixer *mixer = mixer_new();
    start(mixer, (SwVoiceDef){1, .voicing = LOOP, .from = 0.5}, wav_of_tone(RATE, 0, 0.8, RATE));
    assert_glides(mixer, 0, 0.8);
    sw_mixer_change(mixer, 1, (SwVoicing){0.5, 3, .loops = true});
    assert_glides(mixer, 0.8, 0.4);
    sw_mixer_set_volume(mixer, SW_SOUND_MASTER, 2, 0);
    assert_glides(mixer, 0.4, 0.8);
    sw_mixer_stop_all(mixer);
    assert_glides(mixer, 0.8, 0);
    sw_mixer_free(mixer);
}

static void a_loud_mix_is_turned_down_whole_and_recovers(void **state)
{
    SwMixer *mixer = mixer_new();
    start_level(mixer, 1, LOOP, 0.5);
    start(mixer, (SwVoiceDef){2, .voicing = {5, 1}}, wav_of_tone(RATE, 250, 0.7, 2000));
    heard_after(mixer, SW_MIXER_DELAY);
    for (int i = 0; i < 1500; i++) {
        double sample = heard_after(mixer, 1).left;
        assert_near(sample, 0, 1);
        if (i > 128) assert_near(sample, (0.5 + 3.5 * cos(2 * M_PI * 250 * i / RATE)) / 4, 1e-5);
    }
    assert_near(heard_after(mixer, RATE).left, 0.5, 1e-6);
    sw_mixer_free(mixer);
}

static void past_the_cap_the_oldest_effects_give_way_and_music_stays(void **state)
{
    SwMixer *mixer = mixer_new();
    start_level(mixer, 0, (SwVoicing){1, 1, 0, SW_SOUND_MUSIC}, 0.5);
    start_level(mixer, 1, ONCE, 0.25);
    for (SwVoiceId id = 2; id < SW_MAX_VOICES; id++) start_level(mixer, id, ONCE, 0.001);
    assert_near(heard_after(mixer, SETTLED).left, 0.75 + 0.001 * (SW_MAX_VOICES - 2), 1e-5);
    for (SwVoiceId id = 100; id < 300; id++) start_level(mixer, id, ONCE, 0.002);
    assert_near(heard_after(mixer, SETTLED).left, 0.5 + 0.002 * (SW_MAX_VOICES - 1), 1e-5);
    sw_mixer_free(mixer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_comes_out_sample_for_sample_and_then_ends),
        cmocka_unit_test(a_tone_stays_pure_at_any_rate_and_pitch_and_across_its_loop),
        cmocka_unit_test(a_tone_pitched_past_hearing_does_not_fold_back),
        cmocka_unit_test(pan_keeps_the_power_and_volumes_multiply),
        cmocka_unit_test(fades_are_straight_and_take_their_time),
        cmocka_unit_test(no_command_makes_a_click),
        cmocka_unit_test(a_loud_mix_is_turned_down_whole_and_recovers),
        cmocka_unit_test(past_the_cap_the_oldest_effects_give_way_and_music_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
