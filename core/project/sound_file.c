#include "core/project/sound_file.h"

#include "core/base/extremes.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.h>

#include <math.h>
#include <string.h>

enum { WAV_INTEGER = 1, WAV_FLOAT = 3, WAV_EXTENSIBLE = 0xfffe };
enum { OGG_HEADER_SIZE = 27, OGG_LAST_PAGE = 4 };

/* Float files may pass 1 a little. Far past it they hold noise that would deafen. */
static const double LOUDEST_SAMPLE = 4;

typedef struct {
    SwSoundFormat format;
    int encoding, sample_size;
    const uint8_t *samples;
} Wav;

struct SwSoundReader {
    stb_vorbis *ogg; /* NULL for a WAV file. */
    int channels;
    Wav wav;
    int64_t next_frame; /* Of `wav`. */
};

static uint64_t little_endian(const uint8_t *bytes, int size)
{
    uint64_t number = 0;
    while (size--) number = number << 8 | bytes[size];
    return number;
}

static bool has_mark(const SwBuffer *bytes, size_t at, const char *mark)
{
    return bytes->size >= at + strlen(mark) && memcmp(bytes->bytes + at, mark, strlen(mark)) == 0;
}

static bool refuse(SwError *err, const char *cause)
{
    return sw_error_set(err, SW_ERROR_SYNTAX, "", 0, "%s", cause);
}

static bool take_layout(SwSoundFormat *format, uint64_t channels, uint64_t rate, SwError *err)
{
    if (channels != 1 && channels != 2)
        return sw_error_set(err, SW_ERROR_RANGE, "", 0,
                            "the sound has %d channels: save it as mono or stereo", (int)channels);
    if (rate < SW_LOWEST_SOUND_RATE || rate > SW_HIGHEST_SOUND_RATE)
        return sw_error_set(err, SW_ERROR_LIMIT, "", 0,
                            "the sound's rate is %.0f Hz, outside the limits of %d to %d Hz",
                            (double)rate, SW_LOWEST_SOUND_RATE, SW_HIGHEST_SOUND_RATE);
    format->channels = (int)channels;
    format->rate = (int)rate;
    return true;
}

static bool read_wav_format(Wav *wav, const uint8_t *chunk, size_t size, SwError *err)
{
    if (size < 16) return refuse(err, "the WAV file is damaged: its format is incomplete");
    wav->encoding = (int)little_endian(chunk, 2);
    if (wav->encoding == WAV_EXTENSIBLE && size >= 26)
        wav->encoding = (int)little_endian(chunk + 24, 2);
    if (wav->encoding != WAV_INTEGER && wav->encoding != WAV_FLOAT)
        return sw_error_set(err, SW_ERROR_TYPE, "", 0,
                            "the WAV file is compressed (encoding %d): save it as PCM or as Ogg",
                            wav->encoding);
    int bits = (int)little_endian(chunk + 14, 2);
    wav->sample_size = (bits + 7) / 8;
    if (wav->encoding == WAV_FLOAT ? bits != 32 && bits != 64 : bits < 8 || bits > 32)
        return sw_error_set(err, SW_ERROR_RANGE, "", 0,
                            "the WAV file has samples of %d bits: save it with 16, 24 or 32", bits);
    return take_layout(&wav->format, little_endian(chunk + 2, 2), little_endian(chunk + 4, 4), err);
}

static bool read_wav(const SwBuffer *bytes, Wav *wav, SwError *err)
{
    const uint8_t *raw = (const uint8_t *)bytes->bytes;
    uint64_t data_size = 0;
    *wav = (Wav){0};
    for (size_t at = 12; !wav->samples || !wav->format.channels;) {
        if (at + 8 > bytes->size)
            return refuse(err, wav->samples ? "the WAV file is damaged: it names no format"
                                            : "the WAV file is damaged: it has no samples");
        uint64_t size = little_endian(raw + at + 4, 4), left = bytes->size - at - 8;
        if (size == UINT32_MAX) size = left; /* Its recorder could not go back to fill it in. */
        if (size > left) return refuse(err, "the WAV file is cut off");
        if (has_mark(bytes, at, "fmt ") && !read_wav_format(wav, raw + at + 8, size, err))
            return false;
        if (has_mark(bytes, at, "data")) {
            wav->samples = raw + at + 8;
            data_size = size;
        }
        at += 8 + size + size % 2;
    }
    wav->format.frames = (int64_t)data_size / wav->sample_size / wav->format.channels;
    return true;
}

static float wav_sample(const Wav *wav, const uint8_t *bytes)
{
    uint64_t bits = little_endian(bytes, wav->sample_size);
    if (wav->encoding == WAV_INTEGER) {
        uint64_t half = ((uint64_t)1 << 8 * wav->sample_size) / 2;
        if (wav->sample_size > 1) bits ^= half; /* Only 8 bits are stored without a sign. */
        return (float)((double)bits / (double)half - 1);
    }
    union {
        uint32_t bits;
        float value;
    } narrow = {(uint32_t)bits};
    union {
        uint64_t bits;
        double value;
    } wide = {bits};
    double value = wav->sample_size == 4 ? narrow.value : wide.value;
    return isnan(value) ? 0 : (float)sw_fmax(-LOUDEST_SAMPLE, sw_fmin(value, LOUDEST_SAMPLE));
}

static void fill_checksum_table(uint32_t table[256])
{
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i << 24;
        for (int bit = 0; bit < 8; bit++)
            table[i] = table[i] << 1 ^ (table[i] >> 31 ? 0x04c11db7 : 0);
    }
}

static bool page_is_intact(const uint32_t table[256], const uint8_t *page, size_t size)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++)
        sum = sum << 8 ^ table[sum >> 24 ^ (i >= 22 && i < 26 ? 0 : page[i])];
    return sum == little_endian(page + 22, 4);
}

/* 0 if there are not that many bytes left. */
static size_t page_size(const uint8_t *page, size_t left)
{
    if (left < OGG_HEADER_SIZE || left - OGG_HEADER_SIZE < page[26]) return 0;
    size_t size = OGG_HEADER_SIZE + (size_t)page[26];
    for (int i = 0; i < page[26]; i++) size += page[OGG_HEADER_SIZE + i];
    return size <= left ? size : 0;
}

/* stb_vorbis heeds no checksums, and would play damage as noise. */
static bool check_ogg_pages(const SwBuffer *bytes, int64_t *frames, SwError *err)
{
    uint32_t table[256];
    fill_checksum_table(table);
    size_t at = 0;
    for (uint64_t number = 0;; number++) {
        const uint8_t *page = (const uint8_t *)bytes->bytes + at;
        size_t size = page_size(page, bytes->size - at);
        if (!size) return refuse(err, "the Ogg file is cut off");
        if (!page_is_intact(table, page, size))
            return sw_error_set(err, SW_ERROR_SYNTAX, "", 0,
                                "the Ogg file is damaged between bytes %d and %d", (int)at,
                                (int)(at + size));
        if (little_endian(page + 18, 4) != number)
            return refuse(err, "the Ogg file lacks a part, or holds more than one sound");
        at += size;
        if (!(page[5] & OGG_LAST_PAGE)) continue;
        uint64_t length = little_endian(page + 6, 8);
        *frames = (int64_t)length;
        return length <= INT32_MAX || refuse(err, "the Ogg file is damaged: it has no length");
    }
}

static stb_vorbis *open_ogg(const SwBuffer *bytes)
{
    int error;
    return stb_vorbis_open_memory((const uint8_t *)bytes->bytes, (int)bytes->size, &error, NULL);
}

static bool measure_ogg(const SwBuffer *bytes, SwSoundFormat *format, SwError *err)
{
    if (has_mark(bytes, OGG_HEADER_SIZE + 1, "OpusHead"))
        return refuse(err, "the Ogg file holds Opus: save it as Ogg Vorbis");
    if (!check_ogg_pages(bytes, &format->frames, err)) return false;
    stb_vorbis *ogg = open_ogg(bytes);
    if (!ogg) return refuse(err, "the Ogg file holds no Vorbis sound that can be read");
    stb_vorbis_info info = stb_vorbis_get_info(ogg);
    stb_vorbis_close(ogg);
    return take_layout(format, (uint64_t)info.channels, info.sample_rate, err);
}

static bool measure(const SwBuffer *bytes, SwSoundFormat *format, SwError *err)
{
    if (has_mark(bytes, 0, "OggS")) return measure_ogg(bytes, format, err);
    if (!has_mark(bytes, 0, "RIFF") || !has_mark(bytes, 8, "WAVE"))
        return refuse(err, "this is not a WAV or Ogg Vorbis sound");
    Wav wav;
    bool is_read = read_wav(bytes, &wav, err);
    *format = wav.format;
    return is_read;
}

bool sw_sound_measure(const char *file, const SwBuffer *bytes, SwSoundFormat *format, SwError *err)
{
    SwError own;
    *format = (SwSoundFormat){0};
    if (measure(bytes, format, &own) && (format->frames > 0 || refuse(&own, "the sound is empty")))
        return true;
    *format = (SwSoundFormat){0};
    return sw_error_set(err, own.code, file, 0, "%s", own.cause);
}

SwSoundReader *sw_sound_reader_new(const SwBuffer *bytes)
{
    SwSoundReader *reader = sw_alloc(sizeof *reader);
    if (has_mark(bytes, 0, "OggS"))
        reader->ogg = open_ogg(bytes);
    else
        read_wav(bytes, &reader->wav, NULL);
    reader->channels =
        reader->ogg ? stb_vorbis_get_info(reader->ogg).channels : reader->wav.format.channels;
    return reader;
}

void sw_sound_reader_free(SwSoundReader *reader)
{
    if (reader) stb_vorbis_close(reader->ogg);
    free(reader);
}

static int read_ogg(SwSoundReader *reader, float *samples, int frames)
{
    frames = stb_vorbis_get_samples_float_interleaved(reader->ogg, reader->channels, samples,
                                                      frames * reader->channels);
    for (int i = 0; i < frames * reader->channels; i++)
        if (!(fabsf(samples[i]) <= LOUDEST_SAMPLE)) samples[i] = 0;
    return frames;
}

int sw_sound_reader_read(SwSoundReader *reader, float *samples, int frames)
{
    if (reader->ogg) return read_ogg(reader, samples, frames);
    const Wav *wav = &reader->wav;
    int64_t left = wav->format.frames - reader->next_frame;
    if (frames > left) frames = left > 0 ? (int)left : 0;
    int64_t first = reader->next_frame * reader->channels;
    for (int i = 0; i < frames * reader->channels; i++)
        samples[i] = wav_sample(wav, wav->samples + (first + i) * wav->sample_size);
    reader->next_frame += frames;
    return frames;
}

void sw_sound_reader_seek(SwSoundReader *reader, int64_t frame)
{
    reader->next_frame = frame;
    if (reader->ogg) stb_vorbis_seek(reader->ogg, (unsigned)frame);
}
