/* WAV files made in memory, and a mixer to listen to. */
#pragma once

#include "runtime/audio/mixer.h"
#include "tests/unit/testing.h"

enum { RATE = 8000 }; /* Of the mixer, so that a start takes 8 frames and a change 120. */
enum { PCM = 1, FLOATS = 3, EXTENSIBLE = 0xfffe };

static inline void add_little_endian(SwBuffer *out, uint32_t number, int size)
{
    for (int i = 0; i < size; i++) sw_buffer_add_char(out, (char)(number >> 8 * i));
}

typedef struct {
    int encoding, bits, channels, rate;
    bool is_extensible;
} WavDef;

/* With a chunk of odd size before the samples, as editors write for a title. */
static inline SwBuffer wav_of(WavDef def, const void *samples, size_t size)
{
    SwBuffer wav = {0};
    sw_buffer_add(&wav, "RIFF\0\0\0\0WAVEfmt ", 16);
    add_little_endian(&wav, def.is_extensible ? 40 : 16, 4);
    add_little_endian(&wav, def.is_extensible ? EXTENSIBLE : def.encoding, 2);
    add_little_endian(&wav, def.channels, 2);
    add_little_endian(&wav, def.rate, 4);
    add_little_endian(&wav, def.rate * def.channels * def.bits / 8, 4);
    add_little_endian(&wav, def.channels * def.bits / 8, 2);
    add_little_endian(&wav, def.bits, 2);
    if (def.is_extensible) sw_buffer_add(&wav, (char[24]){22, [8] = (char)def.encoding}, 24);
    sw_buffer_add(&wav, "LIST\3\0\0\0abc\0data", 16);
    add_little_endian(&wav, (uint32_t)size, 4);
    sw_buffer_add(&wav, samples, size);
    return wav;
}

/* A cosine, which at 0 Hz stays at its `height`. */
static inline SwBuffer wav_of_tone(int rate, double hertz, double height, int frames)
{
    float *samples = sw_alloc(sizeof *samples * (size_t)frames);
    for (int i = 0; i < frames; i++)
        samples[i] = (float)(height * cos(2 * M_PI * hertz * i / rate));
    SwBuffer wav = wav_of((WavDef){FLOATS, 32, 1, rate}, samples, sizeof *samples * (size_t)frames);
    free(samples);
    return wav;
}

static inline SwMixer *mixer_new(void) { return sw_mixer_new(&(SwMixerDef){RATE}); }

/* The last of so many frames. */
static inline SwStereo heard_after(SwMixer *mixer, int frames)
{
    SwStereo frame = {0};
    for (int i = 0; i < frames; i++) sw_mixer_render(mixer, &frame, 1);
    return frame;
}
