#include "core/base/memory.h"
#include "core/base/random.h"
#include "core/font/default_font.h"
#include "core/font/raster.h"
#include "core/font/span.h"
#include "tests/unit/testing.h"

/* A copy of the default font, with one table moved to the end, where a sanitizer guards it. */
typedef struct {
    uint8_t *bytes, *table;
    size_t size, table_size;
} Copy;

static SwSpan original(void) { return (SwSpan){sw_default_font_bytes, sw_default_font_size}; }

static size_t entry_of(const char *tag)
{
    size_t at = 12;
    while (memcmp(sw_default_font_bytes + at, tag, 4) != 0) at += 16;
    return at;
}

static SwSpan table_of(const char *tag)
{
    return sw_span_part(original(), sw_span_u32(original(), entry_of(tag) + 8),
                        sw_span_u32(original(), entry_of(tag) + 12));
}

static void put(uint8_t *at, size_t size, size_t number)
{
    for (; size--; number >>= 8) at[size] = (uint8_t)number;
}

static Copy copy_with(const char *tag, size_t table_size)
{
    size_t end = sw_default_font_size;
    Copy copy = {sw_alloc(end + table_size), NULL, end + table_size, table_size};
    memcpy(copy.bytes, sw_default_font_bytes, end);
    size_t start = sw_span_u32(original(), entry_of(tag) + 8);
    copy.table = memcpy(copy.bytes + end, copy.bytes + start, table_size);
    put(copy.bytes + entry_of(tag) + 8, 4, end);
    put(copy.bytes + entry_of(tag) + 12, 4, table_size);
    return copy;
}

static void hide_kern(Copy copy) { copy.bytes[entry_of("kern")] = 'x'; }

static void expect_refusal(Copy copy, const char *cause)
{
    SwError err = {0};
    assert_false(sw_font_check("bad.ttf", copy.bytes, copy.size, &err));
    assert_string_equal(err.file, "bad.ttf");
    if (!strstr(err.cause, cause)) fail_msg("the cause is: %s", err.cause);
    free(copy.bytes);
}

static void lines_measure_in_whole_font_units_with_either_kind_of_kerning(void **state)
{
    Copy copy = copy_with("GPOS", table_of("GPOS").size);
    hide_kern(copy);
    assert_true(sw_font_check("a.ttf", copy.bytes, copy.size, NULL));
    SwFont fonts[] = {sw_font_default(), sw_font_read(copy.bytes)};
    for (int i = 0; i < SW_COUNT(fonts); i++)
        assert_near(sw_font_width(&fonts[i], 2048, "AV"), 1401 - 131 + 1401, 0);
    free(copy.bytes);
}

static void a_refusal_names_what_is_wrong(void **state)
{
    static const char *const CUT[][2] = {
        {"head", "header"},  {"maxp", "outlines"}, {"hhea", "widths"},
        {"hmtx", "widths"},  {"loca", "outlines"}, {"glyf", "outline is damaged"},
        {"kern", "kerning"}, {"GPOS", "kerning"},  {"cmap", "characters"}};
    for (int i = 0; i < SW_COUNT(CUT); i++) expect_refusal(copy_with(CUT[i][0], 5), CUT[i][1]);
    Copy copy = copy_with("name", 0);
    memcpy(copy.bytes, "OTTO", 4);
    expect_refusal(copy, "PostScript (CFF)");
    assert_false(sw_font_check("empty.ttf", NULL, 0, NULL));
}

static size_t start_of(size_t glyph) { return sw_span_u32(table_of("loca"), 4 * glyph); }

static void make_of_two(Copy copy, size_t glyph, size_t part)
{
    uint8_t *data = copy.table + start_of(glyph);
    put(data, 2, 0xffff);
    for (size_t i = 0; i < 2; i++) put(data + 10 + 6 * i, 4, (i ? 0x20000 : 0x220000) | part);
}

static void letters_made_of_themselves_or_of_too_many_others_are_refused(void **state)
{
    enum { A = 36 };
    Copy copy = copy_with("glyf", table_of("glyf").size);
    for (size_t i = 0; i < 3; i++) make_of_two(copy, A + i, A + i + 1);
    assert_true(sw_font_check("a.ttf", copy.bytes, copy.size, NULL));
    for (size_t i = 3; i < 10; i++) make_of_two(copy, A + i, A + i + 1);
    expect_refusal(copy, "too intricate");
    copy = copy_with("glyf", table_of("glyf").size);
    make_of_two(copy, A, A);
    expect_refusal(copy, "too intricate");
}

static void use_every_glyph(const SwFont *font)
{
    for (uint32_t character = 0; character < 0x20000; character += 1 + character / 64)
        assert_in_range(sw_font_glyph(font, character), 0, font->info.numGlyphs - 1);
    for (int glyph = 0; glyph < font->info.numGlyphs; glyph++) {
        sw_font_advance(font, glyph);
        sw_font_kerning(font, glyph, font->info.numGlyphs - 1 - glyph);
        SwGlyphStyle style = {6, 0.25, glyph % 8 == 0, glyph % 3 == 0};
        SwGlyphBox box = sw_glyph_box(font, glyph, &style);
        uint8_t *coverage = sw_alloc((size_t)box.width * (size_t)box.height);
        sw_glyph_paint(font, glyph, &style, coverage, box.width);
        free(coverage);
    }
}

static void a_damaged_font_is_refused_or_safe_to_draw(void **state)
{
    enum { ROUNDS = 180, ASCII_GLYPHS = 98 };
    static const char *const TAGS[] = {"head", "hhea", "hmtx", "loca", "glyf",
                                       "glyf", "cmap", "kern", "GPOS"};
    SwRng rng = sw_rng_from_seed(1);
    int passed = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const char *tag = TAGS[round % SW_COUNT(TAGS)];
        size_t size = strcmp(tag, "glyf") == 0 ? start_of(ASCII_GLYPHS) : table_of(tag).size;
        if (round % 4 == 0) size = 1 + (size_t)sw_rng_below(&rng, (int)size);
        Copy copy = copy_with(tag, size);
        put(copy.bytes + (table_of("maxp").bytes - sw_default_font_bytes) + 4, 2, ASCII_GLYPHS);
        if (strcmp(tag, "GPOS") == 0) hide_kern(copy);
        size_t reach = round % 2 && copy.table_size > 64 ? 64 : copy.table_size;
        for (int i = 0; i < 3; i++)
            copy.table[sw_rng_below(&rng, (int)reach)] = (uint8_t)sw_rng_below(&rng, 256);
        if (sw_font_check("noise.ttf", copy.bytes, copy.size, NULL)) {
            SwFont font = sw_font_read(copy.bytes);
            use_every_glyph(&font);
            passed++;
        }
        free(copy.bytes);
    }
    assert_in_range(passed, ROUNDS / 4, ROUNDS * 3 / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_measure_in_whole_font_units_with_either_kind_of_kerning),
        cmocka_unit_test(a_refusal_names_what_is_wrong),
        cmocka_unit_test(letters_made_of_themselves_or_of_too_many_others_are_refused),
        cmocka_unit_test(a_damaged_font_is_refused_or_safe_to_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
