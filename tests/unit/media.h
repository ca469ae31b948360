/* A sound and a font for a project in memory. */
#pragma once

#include "core/base/files.h"
#include "core/font/default_font.h"
#include "tests/unit/audio/waves.h"

/* Writes beep.wav, which lasts 0.05 s, and plain.ttf. */
static inline void media_write(SwFiles *files)
{
    SwBuffer wav = wav_of_tone(RATE, 440, 0.5, RATE / 20);
    assert_true(files->write(files, "beep.wav", wav.bytes, wav.size, NULL));
    assert_true(
        files->write(files, "plain.ttf", sw_default_font_bytes, sw_default_font_size, NULL));
    sw_buffer_free(&wav);
}
