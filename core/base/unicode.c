#include "core/base/unicode.h"

#include <stdint.h>
#include <string.h>

static void add_code_point(SwBuffer *utf8, uint32_t code)
{
    static const uint8_t lead[] = {0x00, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    sw_buffer_add_char(utf8, (char)(lead[more] | code >> (6 * more)));
    while (more--) sw_buffer_add_char(utf8, (char)(0x80 | (code >> (6 * more) & 0x3f)));
}

/* By hand because iconv is missing from the Windows and web players. A lone surrogate comes out as
 * invalid UTF-8, which the reader then reports with its line. */
static void decode_utf16(const uint8_t *bytes, size_t size, int high, SwBuffer *utf8)
{
    for (size_t at = 0; at + 1 < size; at += 2) {
        uint32_t code = (uint32_t)bytes[at + high] << 8 | bytes[at + !high];
        if (code >> 10 == 0x36 && at + 3 < size && bytes[at + 2 + high] >> 2 == 0x37) {
            at += 2;
            uint32_t low = (uint32_t)bytes[at + high] << 8 | bytes[at + !high];
            code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
        }
        if (code != 0xfeff || at > 0) add_code_point(utf8, code);
    }
}

void sw_unicode_decode(const char *bytes, size_t size, SwBuffer *utf8)
{
    const uint8_t *raw = (const uint8_t *)bytes;
    sw_buffer_add(utf8, "", 0);
    /* Without a mark, the zero half of the first character gives the byte order away. */
    if (size >= 2 && ((raw[0] == 0xff && raw[1] == 0xfe) || (raw[0] && !raw[1]))) {
        decode_utf16(raw, size, 1, utf8);
    } else if (size >= 2 && ((raw[0] == 0xfe && raw[1] == 0xff) || (!raw[0] && raw[1]))) {
        decode_utf16(raw, size, 0, utf8);
    } else {
        size_t mark = size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
        if (size > mark) sw_buffer_add(utf8, bytes + mark, size - mark);
    }
}

size_t sw_utf8_valid_length(const char *bytes, size_t size)
{
    static const uint32_t smallest[] = {1, 0x80, 0x800, 0x10000};
    const uint8_t *raw = (const uint8_t *)bytes;
    size_t at = 0;
    while (at < size) {
        uint8_t first = raw[at];
        size_t more = (size_t)(first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
        if (first >= 0xf8 || first >> 6 == 2 || at + more >= size) break;
        uint32_t code = more ? first & (0x3fU >> more) : first;
        for (size_t i = 1; i <= more; i++) {
            if (raw[at + i] >> 6 != 2) return at;
            code = code << 6 | (raw[at + i] & 0x3f);
        }
        if (code < smallest[more] || code > 0x10ffff || code >> 11 == 0x1b) break;
        at += more + 1;
    }
    return at;
}

uint32_t sw_utf8_next(const char **text)
{
    const uint8_t *raw = (const uint8_t *)*text;
    size_t more = (size_t)(raw[0] >= 0xc0) + (raw[0] >= 0xe0) + (raw[0] >= 0xf0);
    bool is_valid = sw_utf8_valid_length(*text, strnlen(*text, more + 1)) == more + 1;
    *text += is_valid ? more + 1 : 1;
    if (!is_valid) return 0xfffd;
    uint32_t code = more ? raw[0] & (0x3fU >> more) : raw[0];
    for (size_t i = 1; i <= more; i++) code = code << 6 | (raw[i] & 0x3f);
    return code;
}
