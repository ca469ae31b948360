#include "core/import/inflate.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

/* Neither format packs tighter than this, so a size past it is wrong before any memory is taken. */
enum { ZLIB_BEST_RATIO = 1032, ZSTD_BEST_RATIO = 1 << 15 };

static bool inflate_zlib(const void *packed, size_t packed_size, uint8_t *out, size_t size)
{
    enum { EITHER_HEADER = 32 };
    z_stream stream = {.next_in = packed, .avail_in = (uInt)packed_size};
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK) return false;
    stream.next_out = out;
    stream.avail_out = (uInt)size;
    bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.total_out == size;
    inflateEnd(&stream);
    return is_whole;
}

uint8_t *sw_draft_inflate(SwDraft *draft, const char *file, int line, SwCompression compression,
                          const void *packed, size_t packed_size, uint64_t size)
{
    static const char *const names[] = {"zlib", "gzip", "zstd"};
    bool is_zstd = compression == SW_COMPRESSION_ZSTD;
    if (size <= (uint64_t)packed_size * (is_zstd ? ZSTD_BEST_RATIO : ZLIB_BEST_RATIO)) {
        if (!sw_draft_spend(draft, file, size)) return NULL;
        uint8_t *out = sw_alloc(size + 1);
        if (is_zstd ? ZSTD_decompress(out, size, packed, packed_size) == size
                    : inflate_zlib(packed, packed_size, out, size))
            return out;
        free(out);
    }
    sw_draft_refuse(draft, SW_ERROR_SYNTAX, file, line,
                    "the %s data is damaged, or does not hold the %.0f bytes that it should",
                    names[compression], (double)size);
    return NULL;
}

static int base64_digit(char letter)
{
    if (letter >= 'A' && letter <= 'Z') return letter - 'A';
    if (letter >= 'a' && letter <= 'z') return letter - 'a' + 26;
    if (letter >= '0' && letter <= '9') return letter - '0' + 52;
    return letter == '+' ? 62 : letter == '/' ? 63 : -1;
}

bool sw_base64_decode(const char *text, size_t length, SwBuffer *out)
{
    uint32_t bits = 0;
    int held = 0;
    bool has_ended = false;
    for (size_t i = 0; i < length; i++) {
        has_ended |= text[i] == '=';
        int digit = base64_digit(text[i]);
        if (digit < 0 && text[i] && strchr("= \t\r\n", text[i])) continue;
        if (digit < 0 || has_ended) return false;
        bits = (bits & 0xff) << 6 | (uint32_t)digit;
        held += 6;
        if (held < 8) continue;
        held -= 8;
        sw_buffer_add_char(out, (char)(bits >> held & 0xff));
    }
    return held < 6;
}
