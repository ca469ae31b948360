#include "core/base/letter_case.h"

/* From `first` to `last`, every `step`th is a capital whose small letter is `offset` further. */
static const struct {
    int first, last, step, offset;
} CAPITALS[] = {
    {'A', 'Z', 1, 32},     {0xc0, 0xd6, 1, 32},   {0xd8, 0xde, 1, 32},   {0x100, 0x12e, 2, 1},
    {0x132, 0x136, 2, 1},  {0x139, 0x147, 2, 1},  {0x14a, 0x176, 2, 1},  {0x178, 0x178, 1, -121},
    {0x179, 0x17d, 2, 1},  {0x218, 0x21a, 2, 1},  {0x386, 0x386, 1, 38}, {0x388, 0x38a, 1, 37},
    {0x38c, 0x38c, 1, 64}, {0x38e, 0x38f, 1, 63}, {0x391, 0x3a1, 1, 32}, {0x3a3, 0x3ab, 1, 32},
    {0x3a3, 0x3a3, 1, 31}, {0x400, 0x40f, 1, 80}, {0x410, 0x42f, 1, 32}, {0x490, 0x4be, 2, 1},
};

static int in_case(int letter, bool as_capital)
{
    for (int i = 0; i < SW_COUNT(CAPITALS); i++) {
        int capital = as_capital ? letter - CAPITALS[i].offset : letter;
        if (capital >= CAPITALS[i].first && capital <= CAPITALS[i].last &&
            (capital - CAPITALS[i].first) % CAPITALS[i].step == 0)
            return as_capital ? capital : capital + CAPITALS[i].offset;
    }
    return letter;
}

/* Both letters of each pair take the same number of bytes: one or two. */
void sw_buffer_add_in_case(SwBuffer *out, const char *text, bool as_capitals)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if ((at[0] & 0xe0) != 0xc0 || (at[1] & 0xc0) != 0x80) {
            sw_buffer_add_char(out, (char)(*at < 0x80 ? in_case(*at, as_capitals) : *at));
            continue;
        }
        int letter = in_case((at[0] & 0x1f) << 6 | (at[1] & 0x3f), as_capitals);
        sw_buffer_add_char(out, (char)(0xc0 | letter >> 6));
        sw_buffer_add_char(out, (char)(0x80 | (letter & 0x3f)));
        at++;
    }
}
