/* Reading WAV and Ogg files, whole and damaged. */
#include "core/base/files.h"
#include "core/base/random.h"
#include "tests/unit/audio/waves.h"

static SwBuffer music(void)
{
    SwBuffer ogg = {0};
    assert_true(sw_file_read(PROJECTS "/workshop/sounds/win.ogg", SW_MAX_FILE_SIZE, &ogg, NULL));
    return ogg;
}

static void every_sample_format_reads_as_the_same_values(void **state)
{
    static const float narrow[] = {-1, 0, 0.5F, -0.25F};
    static const double wide[] = {-1, 0, 0.5, -0.25};
    const struct {
        int encoding, bits;
        const void *samples;
    } cases[] = {
        {PCM, 8, "\0\x80\xc0\x60"},
        {PCM, 16, "\0\x80\0\0\0\x40\0\xe0"},
        {PCM, 24, "\0\0\x80\0\0\0\0\0\x40\0\0\xe0"},
        {PCM, 32, "\0\0\0\x80\0\0\0\0\0\0\0\x40\0\0\0\xe0"},
        {FLOATS, 32, narrow},
        {FLOATS, 64, wide},
    };
    for (int i = 0; i < 4 * SW_COUNT(cases); i++) {
        WavDef def = {cases[i / 4].encoding, cases[i / 4].bits, 1 + i % 2, 11025, i % 4 >= 2};
        SwBuffer wav = wav_of(def, cases[i / 4].samples, (size_t)def.bits / 2);
        SwSoundFormat format;
        assert_true(sw_sound_measure("a.wav", &wav, &format, NULL));
        assert_int_equal(format.rate, 11025);
        assert_int_equal(format.channels, def.channels);
        assert_int_equal(format.frames, 4 / def.channels);
        float samples[20];
        SwSoundReader *reader = sw_sound_reader_new(&wav);
        assert_int_equal(sw_sound_reader_read(reader, samples, 10), format.frames);
        for (int at = 0; at < 4; at++) assert_near(samples[at], wide[at], 0);
        sw_sound_reader_free(reader);
        sw_buffer_free(&wav);
    }
}

/* Takes `bytes`. */
static void assert_refused(SwBuffer bytes, const char *cause)
{
    SwError err;
    assert_false(sw_sound_measure("sounds/a.wav", &bytes, &(SwSoundFormat){0}, &err));
    assert_string_equal(err.file, "sounds/a.wav");
    assert_contains(err.cause, cause);
    sw_buffer_free(&bytes);
}

static void a_file_that_cannot_be_played_says_why(void **state)
{
    static const char samples[24];
    assert_refused((SwBuffer){0}, "not a WAV or Ogg");
    assert_refused(wav_of((WavDef){2, 4, 1, RATE}, samples, 24), "compressed (encoding 2)");
    assert_refused(wav_of((WavDef){PCM, 16, 6, RATE}, samples, 24), "6 channels");
    assert_refused(wav_of((WavDef){FLOATS, 16, 1, RATE}, samples, 24), "16 bits");
    assert_refused(wav_of((WavDef){PCM, 16, 1, RATE}, samples, 0), "empty");
    assert_refused(wav_of((WavDef){PCM, 8, 1, SW_LOWEST_SOUND_RATE - 1}, samples, 24), "999 Hz");
    assert_refused(wav_of((WavDef){PCM, 8, 1, SW_HIGHEST_SOUND_RATE + 1}, samples, 24), "768001");
    SwBuffer cut = wav_of((WavDef){PCM, 16, 1, RATE}, samples, 24);
    cut.size--;
    assert_refused(cut, "the WAV file is cut off");
    cut = music();
    cut.size--;
    assert_refused(cut, "the Ogg file is cut off");
    SwBuffer garbled = music();
    garbled.bytes[garbled.size / 2] ^= 1;
    assert_refused(garbled, "the Ogg file is damaged between bytes");
}

static void a_garbled_wav_is_refused_or_reads_as_bounded_samples(void **state)
{
    SwRng rng = sw_rng_from_seed(1);
    int accepted = 0;
    for (int round = 0; round < 3000; round++) {
        SwBuffer wav = wav_of_tone(RATE, 440, 1, 16);
        for (int i = 0; i < 3; i++)
            wav.bytes[sw_rng_below(&rng, (int)wav.size)] = (char)sw_rng_next(&rng);
        SwSoundFormat format;
        if (sw_sound_measure("a.wav", &wav, &format, NULL)) {
            float samples[256];
            SwSoundReader *reader = sw_sound_reader_new(&wav);
            assert_int_equal(sw_sound_reader_read(reader, samples, 128), format.frames);
            for (int i = 0; i < format.frames * format.channels; i++) assert_near(samples[i], 0, 4);
            sw_sound_reader_free(reader);
            accepted++;
        }
        sw_buffer_free(&wav);
    }
    assert_in_range(accepted, 500, 2500);
}

static void an_ogg_has_its_stated_length_and_reads_alike_after_a_seek(void **state)
{
    SwBuffer ogg = music();
    SwSoundFormat format;
    assert_true(sw_sound_measure("a.ogg", &ogg, &format, NULL));
    assert_int_equal(format.channels, 2);
    int frames = (int)format.frames;
    float *whole = sw_alloc(sizeof(SwStereo) * (size_t)(frames + 1)), piece[2 * 3000];
    SwSoundReader *reader = sw_sound_reader_new(&ogg);
    assert_int_equal(sw_sound_reader_read(reader, whole, frames + 1), frames);
    const int64_t places[] = {0, 40001, 0, 7, frames - 3000, 0};
    for (int i = 0; i < SW_COUNT(places); i++) {
        sw_sound_reader_seek(reader, places[i]);
        assert_int_equal(sw_sound_reader_read(reader, piece, 3000), 3000);
        for (int at = 0; at < SW_COUNT(piece); at++)
            assert_near(piece[at], whole[2 * places[i] + at], 0);
    }
    sw_sound_reader_free(reader);
    free(whole);
    sw_buffer_free(&ogg);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_format_reads_as_the_same_values),
        cmocka_unit_test(a_file_that_cannot_be_played_says_why),
        cmocka_unit_test(a_garbled_wav_is_refused_or_reads_as_bounded_samples),
        cmocka_unit_test(an_ogg_has_its_stated_length_and_reads_alike_after_a_seek),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
