/* WAV and Ogg Vorbis files, read piece by piece from their bytes. */
#pragma once

#include "core/base/buffer.h"
#include "core/base/error.h"

#include <stdint.h>

/* Frames per second. Nothing is recorded outside these, so such a rate means damage. */
enum { SW_LOWEST_SOUND_RATE = 1000, SW_HIGHEST_SOUND_RATE = 768000 };

typedef struct {
    int rate;       /* Frames per second. */
    int channels;   /* 1 or 2. */
    int64_t frames; /* At least 1. A frame is one sample of each channel. */
} SwSoundFormat;

/* Checks the whole file without decoding it. The content, not the name, says which kind it is. */
bool sw_sound_measure(const char *file, const SwBuffer *bytes, SwSoundFormat *format, SwError *err);
static inline double sw_sound_seconds(SwSoundFormat format)
{
    return (double)format.frames / format.rate;
}

typedef struct SwSoundReader SwSoundReader;

/* Borrows the bytes of a file that sw_sound_measure() has accepted. */
SwSoundReader *sw_sound_reader_new(const SwBuffer *bytes);
void sw_sound_reader_free(SwSoundReader *reader);
/* Up to `frames` frames, their channels side by side, each sample finite and about -1 to 1.
 * Returns how many there were: fewer only at the end. Allocates nothing. */
int sw_sound_reader_read(SwSoundReader *reader, float *samples, int frames);
void sw_sound_reader_seek(SwSoundReader *reader, int64_t frame);
