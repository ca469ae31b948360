#include "core/font/font.h"

#include "core/base/hash.h"
#include "core/base/unicode.h"
#include "core/font/default_font.h"
#include "core/font/outline.h"

enum { DIRECTORY = 12, TABLE_ENTRY = 16 };

static SwSpan directory_of(SwSpan file)
{
    return sw_span_part(file, DIRECTORY, sw_span_u16(file, 4) * TABLE_ENTRY);
}

static SwSpan table_at(SwSpan file, SwSpan directory, size_t at)
{
    return sw_span_part(file, sw_span_u32(directory, at + 8), sw_span_u32(directory, at + 12));
}

static SwSpan find_table(SwSpan file, const char *tag)
{
    SwSpan directory = directory_of(file);
    for (size_t at = 0; at < directory.size; at += TABLE_ENTRY)
        if (memcmp(directory.bytes + at, tag, 4) == 0) return table_at(file, directory, at);
    return (SwSpan){0};
}

/* The map from Unicode that reaches farthest. */
static SwSpan best_character_map(SwSpan cmap)
{
    SwSpan best = {0};
    for (size_t i = 0; i < sw_span_u16(cmap, 2); i++) {
        size_t platform = sw_span_u16(cmap, 4 + 8 * i), encoding = sw_span_u16(cmap, 6 + 8 * i);
        SwSpan map = sw_span_from(cmap, sw_span_u32(cmap, 8 + 8 * i));
        size_t format = sw_span_u16(map, 0);
        bool is_unicode = platform == 0 || (platform == 3 && (encoding <= 1 || encoding == 10));
        if (is_unicode && format == 12) return map;
        if (is_unicode && (format == 4 || format == 6)) best = map;
    }
    return best;
}

/* What is wrong with it, or NULL. */
static const char *read_tables(SwFont *font, SwSpan file)
{
    static const size_t HEAD_MAGIC = 0x5f0f3cf5;
    SwSpan head = find_table(file, "head"), directory = directory_of(file);
    *font = (SwFont){
        .identity = sw_hash_bytes(SW_HASH_START, directory.bytes, directory.size),
        .glyph_count = (int)sw_span_u16(find_table(file, "maxp"), 4),
        .units_per_em = (int)sw_span_u16(head, 18),
        .characters = best_character_map(find_table(file, "cmap")),
        .hhea = find_table(file, "hhea"),
        .hmtx = find_table(file, "hmtx"),
        .kern = find_table(file, "kern"),
        .gpos = find_table(file, "GPOS"),
        .loca = find_table(file, "loca"),
        .glyf = find_table(file, "glyf"),
        .has_long_loca = sw_span_u16(head, 50) != 0,
        .cff = find_table(file, "CFF "),
    };
    for (size_t at = 0; at < directory.size; at += TABLE_ENTRY)
        if (!table_at(file, directory, at).bytes) return "a table is missing or cut off";
    if (sw_span_u32(head, 12) != HEAD_MAGIC || font->units_per_em < 16) return "it has no header";
    if (!font->characters.size) return "it has no Unicode characters";
    size_t advances = sw_span_u16(font->hhea, 34);
    if (!advances || font->hmtx.size < 4 * advances) return "its widths are missing";
    bool has_outlines = font->glyf.size ? font->loca.size > 0 : sw_cff_open(font);
    return font->glyph_count && has_outlines ? NULL : "it has no outlines that can be read";
}

bool sw_font_read(SwFont *font, const void *bytes, size_t size)
{
    return !read_tables(font, (SwSpan){bytes, size});
}

bool sw_font_check(const char *file, const void *bytes, size_t size, SwError *err)
{
    SwFont font;
    const char *flaw = read_tables(&font, (SwSpan){bytes, size});
    /* Glyphs may be made of one another, so a small file could otherwise take hours to read. */
    uint64_t work = 0, most_work = 100 * (uint64_t)size;
    for (int glyph = 0; !flaw && glyph < font.glyph_count; glyph++) {
        SwGlyphPen pen = {0};
        bool is_whole = sw_glyph_trace(&font, glyph, &pen);
        work += (uint64_t)pen.work;
        if (!is_whole || work > most_work) flaw = "a letter's outline is damaged";
    }
    return !flaw || sw_error_set(err, SW_ERROR_SYNTAX, file, 0,
                                 "this is not a whole TTF or OTF font (%s)", flaw);
}

SwFont sw_font_default(void)
{
    SwFont font;
    sw_font_read(&font, sw_default_font_bytes, sw_default_font_size);
    return font;
}

SwFontMetrics sw_font_metrics(const SwFont *font, double size)
{
    double unit = size / font->units_per_em, gap = sw_span_i16(font->hhea, 8) * unit;
    double ascent = fabs(sw_span_i16(font->hhea, 4) * unit);
    double descent = fabs(sw_span_i16(font->hhea, 6) * unit);
    return (SwFontMetrics){ascent, descent, ascent + descent + sw_max(gap, 0)};
}

/* The first of `count` sorted entries whose key is at least `key`. */
static size_t first_at_least(SwSpan keys, size_t count, size_t stride, size_t key_size, size_t key)
{
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        if (sw_span_number(keys, middle * stride, key_size) < key)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

static size_t glyph_in_segments(SwSpan map, size_t character)
{
    size_t size = sw_span_u16(map, 6);
    size_t at = 2 * first_at_least(sw_span_from(map, 14), size / 2, 2, 2, character);
    size_t start = sw_span_u16(map, 16 + size + at), delta = sw_span_u16(map, 16 + 2 * size + at);
    if (at >= size || character < start) return 0;
    size_t link = 16 + 3 * size + at, offset = sw_span_u16(map, link);
    if (!offset) return (character + delta) & 0xffff;
    size_t glyph = sw_span_u16(map, link + offset + 2 * (character - start));
    return glyph ? (glyph + delta) & 0xffff : 0;
}

static size_t glyph_in_groups(SwSpan map, size_t character)
{
    size_t count = sw_span_u32(map, 12);
    size_t index = first_at_least(sw_span_from(map, 20), count, 12, 4, character);
    size_t start = sw_span_u32(map, 16 + 12 * index);
    if (index >= count || character < start) return 0;
    return sw_span_u32(map, 24 + 12 * index) + character - start;
}

static size_t glyph_in_range(SwSpan map, size_t character)
{
    size_t index = character - sw_span_u16(map, 6);
    return index < sw_span_u16(map, 8) ? sw_span_u16(map, 10 + 2 * index) : 0;
}

int sw_font_glyph(const SwFont *font, uint32_t character)
{
    size_t format = sw_span_u16(font->characters, 0);
    size_t glyph = format == 12  ? glyph_in_groups(font->characters, character)
                   : format == 4 ? glyph_in_segments(font->characters, character)
                                 : glyph_in_range(font->characters, character);
    return glyph < (size_t)font->glyph_count ? (int)glyph : 0;
}

int sw_font_advance(const SwFont *font, int glyph)
{
    size_t last = sw_span_u16(font->hhea, 34) - 1;
    return (int)sw_span_u16(font->hmtx, 4 * ((size_t)glyph < last ? (size_t)glyph : last));
}

/* The table that the offset at `at` leads to. */
static SwSpan linked(SwSpan span, size_t at)
{
    return sw_span_u16(span, at) ? sw_span_from(span, sw_span_u16(span, at)) : (SwSpan){0};
}

/* The entry of first glyph, last glyph and value that holds `glyph`, or an empty span. */
static SwSpan range_with(SwSpan table, size_t glyph)
{
    size_t count = sw_span_u16(table, 2);
    size_t index = first_at_least(sw_span_from(table, 6), count, 6, 2, glyph);
    SwSpan range = sw_span_part(table, 4 + 6 * index, 6);
    return index < count && sw_span_u16(range, 0) <= glyph ? range : (SwSpan){0};
}

static bool is_covered(SwSpan coverage, size_t glyph, size_t *index)
{
    if (sw_span_u16(coverage, 0) == 2) {
        SwSpan range = range_with(coverage, glyph);
        *index = sw_span_u16(range, 4) + glyph - sw_span_u16(range, 0);
        return range.size > 0;
    }
    size_t count = sw_span_u16(coverage, 2);
    *index = first_at_least(sw_span_from(coverage, 4), count, 2, 2, glyph);
    return *index < count && sw_span_u16(coverage, 4 + 2 * *index) == glyph;
}

static size_t class_of(SwSpan classes, size_t glyph)
{
    if (sw_span_u16(classes, 0) == 2) return sw_span_u16(range_with(classes, glyph), 4);
    size_t index = glyph - sw_span_u16(classes, 2);
    return index < sw_span_u16(classes, 4) ? sw_span_u16(classes, 6 + 2 * index) : 0;
}

/* Only pairs that change the first glyph's advance and nothing else, as kerning does. */
static bool find_pair(SwSpan pairs, size_t first, size_t second, int *kerning)
{
    static const size_t ADVANCE_ALONE = 4 << 16;
    size_t index;
    if (sw_span_u32(pairs, 4) != ADVANCE_ALONE || !is_covered(linked(pairs, 2), first, &index))
        return false;
    if (sw_span_u16(pairs, 0) == 2) {
        size_t row = class_of(linked(pairs, 8), first) * sw_span_u16(pairs, 14);
        *kerning = sw_span_i16(pairs, 16 + 2 * (row + class_of(linked(pairs, 10), second)));
        return true;
    }
    SwSpan set = linked(pairs, 10 + 2 * index);
    index = first_at_least(sw_span_from(set, 2), sw_span_u16(set, 0), 4, 2, second);
    *kerning = sw_span_i16(set, 4 + 4 * index);
    return index < sw_span_u16(set, 0) && sw_span_u16(set, 2 + 4 * index) == second;
}

static int kerning_by_lookups(SwSpan lookups, size_t first, size_t second)
{
    enum { PAIRS = 2, EXTENSION = 9, MOST_TABLES = 1024 };
    int kerning, seen = 0;
    for (size_t i = 0; i < sw_span_u16(lookups, 0) && seen++ < MOST_TABLES; i++) {
        SwSpan lookup = linked(lookups, 2 + 2 * i);
        for (size_t k = 0; k < sw_span_u16(lookup, 4) && seen++ < MOST_TABLES; k++) {
            SwSpan table = linked(lookup, 6 + 2 * k);
            size_t type = sw_span_u16(lookup, 0);
            if (type == EXTENSION) {
                type = sw_span_u16(table, 2);
                table = sw_span_from(table, sw_span_u32(table, 4));
            }
            if (type != PAIRS) break;
            if (find_pair(table, first, second, &kerning)) return kerning;
        }
    }
    return 0;
}

int sw_font_kerning(const SwFont *font, int first, int second)
{
    bool has_plain_pairs = sw_span_u16(font->kern, 8) == 1;
    if (!has_plain_pairs)
        return kerning_by_lookups(linked(font->gpos, 8), (size_t)first, (size_t)second);
    size_t pair = (size_t)first << 16 | (size_t)second, count = sw_span_u16(font->kern, 10);
    SwSpan pairs = sw_span_part(font->kern, 18, 6 * count);
    size_t at = 6 * first_at_least(pairs, count, 6, 4, pair);
    return sw_span_u32(pairs, at) == pair ? sw_span_i16(pairs, at + 4) : 0;
}

bool sw_glyph_walk_next(SwGlyphWalk *walk)
{
    if (!*walk->rest) return false;
    int before = walk->glyph;
    walk->glyph = sw_font_glyph(walk->font, sw_utf8_next(&walk->rest));
    double unit = walk->size / walk->font->units_per_em;
    walk->x = walk->end + (before ? sw_font_kerning(walk->font, before, walk->glyph) * unit : 0);
    walk->end = walk->x + sw_font_advance(walk->font, walk->glyph) * unit;
    return true;
}

double sw_font_width(const SwFont *font, double size, const char *text)
{
    SwGlyphWalk walk = {font, size, text};
    while (sw_glyph_walk_next(&walk)) continue;
    return walk.end;
}
