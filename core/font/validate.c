/* stb_truetype trusts its input. Each check here covers what one of its functions reads, so using
 * another of them, or a newer version, means reading that too. */
#include "core/font/font.h"

#include "core/base/memory.h"
#include "core/font/span.h"

#include <string.h>

enum { DIRECTORY = 12, TABLE_ENTRY = 16 };

static SwSpan table_at(SwSpan file, size_t entry)
{
    return sw_span_part(file, sw_span_u32(file, entry + 8), sw_span_u32(file, entry + 12));
}

static size_t directory_end(SwSpan file) { return DIRECTORY + sw_span_u16(file, 4) * TABLE_ENTRY; }

static SwSpan find_table(SwSpan file, const char *tag)
{
    for (size_t at = DIRECTORY; at < directory_end(file); at += TABLE_ENTRY)
        if (memcmp(file.bytes + at, tag, 4) == 0) return table_at(file, at);
    return (SwSpan){0};
}

static bool is_directory_whole(SwSpan file)
{
    if (file.size < directory_end(file)) return false;
    for (size_t at = DIRECTORY; at < directory_end(file); at += TABLE_ENTRY)
        if (!table_at(file, at).bytes || !sw_span_u32(file, at + 8)) return false;
    return true;
}

/* Whether it holds a list whose 16-bit count is at `count_at` and whose entries follow that. */
static bool holds_list(SwSpan span, size_t count_at, size_t entry_size)
{
    return span.size >= count_at + 2 + sw_span_u16(span, count_at) * entry_size;
}

/* The last that is Unicode, as stb_truetype chooses. */
static SwSpan character_map(SwSpan cmap)
{
    SwSpan map = {0};
    for (size_t i = 0; holds_list(cmap, 2, 8) && i < sw_span_u16(cmap, 2); i++) {
        size_t platform = sw_span_u16(cmap, 4 + 8 * i), encoding = sw_span_u16(cmap, 6 + 8 * i);
        if (platform == 0 || (platform == 3 && (encoding == 1 || encoding == 10)))
            map = sw_span_from(cmap, sw_span_u32(cmap, 8 + 8 * i));
    }
    return map;
}

static bool are_segments_whole(SwSpan map)
{
    size_t count = sw_span_u16(map, 6) / 2, halvings = sw_span_u16(map, 10);
    if (map.size < 16 + 8 * count || halvings > 16) return false;
    /* The search takes its steps from the file. */
    size_t farthest = sw_span_u16(map, 12) / 2;
    for (size_t i = 1; i <= halvings; i++) farthest += sw_span_u16(map, 8) / 2 >> i;
    for (size_t i = 0; i < count; i++) {
        size_t last = sw_span_u16(map, 14 + 2 * i), first = sw_span_u16(map, 16 + 2 * (count + i));
        size_t link = 16 + 2 * (3 * count + i), offset = sw_span_u16(map, link);
        if (offset && first <= last && first != SW_FONT_END_MARK &&
            map.size < link + offset + 2 * (last - first + 1))
            return false;
    }
    return farthest < count;
}

static bool is_character_map_whole(SwSpan map)
{
    switch (sw_span_u16(map, 0)) {
    case 0: return map.size >= 6 && map.size >= sw_span_u16(map, 2);
    case 4: return are_segments_whole(map);
    case 6: return holds_list(map, 8, 2);
    case 12:
    case 13: return map.size >= 16 && (map.size - 16) / 12 >= sw_span_u32(map, 12);
    default: return false;
    }
}

static bool is_kern_whole(SwSpan kern)
{
    if (!kern.bytes || (kern.size >= 4 && !sw_span_u16(kern, 2))) return true;
    return kern.size >= 18 + (sw_span_u16(kern, 8) == 1 ? 6 * sw_span_u16(kern, 10) : 0);
}

/* The table that the offset at `at` leads to. */
static SwSpan linked(SwSpan span, size_t at) { return sw_span_from(span, sw_span_u16(span, at)); }

/* Whether it is whole, and gives only indices below `limit`. */
static bool is_coverage_within(SwSpan coverage, size_t limit)
{
    size_t format = sw_span_u16(coverage, 0), count = sw_span_u16(coverage, 2);
    if (format != 2) return format == 1 && holds_list(coverage, 2, 2) && count <= limit;
    for (size_t at = 4; at < 4 + 6 * count; at += 6)
        if (sw_span_u16(coverage, at + 4) + sw_span_u16(coverage, at + 2) >=
            sw_span_u16(coverage, at) + limit)
            return false;
    return holds_list(coverage, 2, 6);
}

static bool are_classes_whole(SwSpan classes)
{
    return sw_span_u16(classes, 0) == 1 ? holds_list(classes, 4, 2) : holds_list(classes, 2, 6);
}

static bool are_pairs_whole(SwSpan pairs)
{
    enum { ADVANCE_ALONE = 4 << 16, ANY_INDEX = 1 << 17 };
    size_t format = sw_span_u32(pairs, 4) == ADVANCE_ALONE ? sw_span_u16(pairs, 0) : 0;
    size_t sets = format == 1 ? sw_span_u16(pairs, 8) : 0;
    if (pairs.size < 10 + 2 * sets ||
        !is_coverage_within(linked(pairs, 2), format == 1 ? sets : ANY_INDEX))
        return false;
    for (size_t i = 0; i < sets; i++)
        if (!holds_list(linked(pairs, 10 + 2 * i), 0, 4)) return false;
    return format != 2 ||
           (holds_list(pairs, 14, 2 * sw_span_u16(pairs, 12)) &&
            are_classes_whole(linked(pairs, 8)) && are_classes_whole(linked(pairs, 10)));
}

static bool is_gpos_whole(SwSpan gpos)
{
    /* Every pair of letters goes through all the tables. Large fonts have some hundreds. */
    enum { VERSION_1 = 1 << 16, PAIRS = 2, MOST_TABLES = 4096 };
    if (!gpos.bytes || (gpos.size >= 4 && sw_span_u32(gpos, 0) != VERSION_1)) return true;
    SwSpan lookups = linked(gpos, 8);
    size_t tables = sw_span_u16(lookups, 0);
    if (gpos.size < 10 || !holds_list(lookups, 0, 2)) return false;
    for (size_t i = 0; i < sw_span_u16(lookups, 0); i++) {
        SwSpan lookup = linked(lookups, 2 + 2 * i);
        size_t count = sw_span_u16(lookup, 0) == PAIRS ? sw_span_u16(lookup, 4) : 0;
        tables += count;
        if (lookup.size < 6 + 2 * count || tables > MOST_TABLES) return false;
        for (size_t k = 0; k < count; k++)
            if (!are_pairs_whole(linked(lookup, 6 + 2 * k))) return false;
    }
    return true;
}

/* A glyph's weight is its points, and PART_WEIGHT for each glyph that it is made of, however deep.
 * The limit so bounds the memory, time and recursion of drawing it. */
enum { PART_WEIGHT = 256, TOO_HEAVY = 1 << 16, DEEPEST_PART = 16, GLYPH_HEADER = 10 };

typedef struct {
    SwSpan loca, glyf;
    size_t count, offset_size;
    size_t *weights; /* Zero until known. */
} Glyphs;

static size_t coordinate_size(uint32_t is_short, uint32_t is_same)
{
    return is_short ? 1 : is_same ? 0 : 2;
}

static size_t weigh_contours(SwSpan data, size_t contours)
{
    enum { ON_CURVE = 1, SHORT_X = 2, SHORT_Y = 4, REPEATS = 8, SAME_X = 16, SAME_Y = 32 };
    size_t points = 0, last_contour = 0, coordinates = 0;
    for (size_t i = 0; i < contours; i++) {
        last_contour = points;
        points = sw_span_take(&data, 2) + 1;
        if (points <= last_contour) return TOO_HEAVY;
    }
    data = sw_span_from(data, 2 + sw_span_u16(data, 0));
    uint32_t flag = 0;
    for (size_t left = points; left && data.bytes;) {
        flag = sw_span_take(&data, 1);
        size_t run = flag & REPEATS ? sw_span_take(&data, 1) + 1 : 1;
        if (run > left) run = left;
        left -= run;
        coordinates += run * (coordinate_size(flag & SHORT_X, flag & SAME_X) +
                              coordinate_size(flag & SHORT_Y, flag & SAME_Y));
    }
    /* It looks at the point after a contour's first, if that is off the curve. */
    bool looks_past_end = points == last_contour + 1 && !(flag & ON_CURVE);
    return data.bytes && data.size >= coordinates && !looks_past_end ? points : TOO_HEAVY;
}

static size_t weigh_glyph(Glyphs *glyphs, size_t glyph, int depth);

static size_t weigh_parts(Glyphs *glyphs, SwSpan data, int depth)
{
    enum { WORDS = 1, BY_OFFSET = 2, SCALE = 8, MORE = 32, TWO_SCALES = 64, MATRIX = 128 };
    size_t weight = 0;
    for (uint32_t flags = MORE; flags & MORE && weight < TOO_HEAVY;) {
        flags = sw_span_take(&data, 2);
        size_t part = sw_span_take(&data, 2);
        size_t scales = flags & SCALE ? 2 : flags & TWO_SCALES ? 4 : flags & MATRIX ? 8 : 0;
        data = sw_span_from(data, (flags & WORDS ? 4 : 2) + scales);
        if (!data.bytes || !(flags & BY_OFFSET)) return TOO_HEAVY;
        weight += PART_WEIGHT + weigh_glyph(glyphs, part, depth + 1);
    }
    return weight;
}

static size_t glyph_start(const Glyphs *glyphs, size_t glyph)
{
    size_t size = glyphs->offset_size;
    return (size_t)sw_span_number(glyphs->loca, glyph * size, size) * (size == 2 ? 2 : 1);
}

/* At least TOO_HEAVY for one that is damaged. */
static size_t weigh_glyph(Glyphs *glyphs, size_t glyph, int depth)
{
    if (glyph >= glyphs->count || depth > DEEPEST_PART) return TOO_HEAVY;
    if (glyphs->weights[glyph]) return glyphs->weights[glyph];
    size_t start = glyph_start(glyphs, glyph), end = glyph_start(glyphs, glyph + 1);
    if (start == end) return 0;
    SwSpan data = sw_span_part(glyphs->glyf, start, end - start);
    if (data.size < GLYPH_HEADER) return TOO_HEAVY;
    int contours = sw_span_i16(data, 0);
    data = sw_span_from(data, GLYPH_HEADER);
    if (contours)
        glyphs->weights[glyph] = contours > 0 ? weigh_contours(data, (size_t)contours)
                                              : weigh_parts(glyphs, data, depth);
    return glyphs->weights[glyph];
}

/* These return what is wrong, or NULL. */
static const char *flaw_in_glyphs(SwSpan file, size_t offset_format)
{
    Glyphs glyphs = {find_table(file, "loca"), find_table(file, "glyf"),
                     sw_span_u16(find_table(file, "maxp"), 4), offset_format ? 4 : 2};
    if (!glyphs.count || !glyphs.glyf.bytes || offset_format > 1 ||
        glyphs.loca.size < (glyphs.count + 1) * glyphs.offset_size)
        return "its outlines are missing";
    glyphs.weights = sw_alloc(glyphs.count * sizeof *glyphs.weights);
    size_t glyph = 0;
    while (glyph < glyphs.count && weigh_glyph(&glyphs, glyph, 0) < TOO_HEAVY) glyph++;
    free(glyphs.weights);
    return glyph < glyphs.count ? "a letter's outline is damaged or too intricate" : NULL;
}

static const char *flaw_in(SwSpan file)
{
    enum { HEAD_SIZE = 54, HEAD_MAGIC = 0x5f0f3cf5, LEAST_EM = 16 };
    if (file.size > INT32_MAX) return "it is larger than 2 GB";
    if (!is_directory_whole(file)) return "a table is missing or cut off";
    SwSpan head = find_table(file, "head");
    if (head.size < HEAD_SIZE || sw_span_u32(head, 12) != HEAD_MAGIC ||
        sw_span_u16(head, 18) < LEAST_EM)
        return "it has no header";
    SwSpan map = character_map(find_table(file, "cmap"));
    if (!map.bytes) return "it has no Unicode characters";
    if (!is_character_map_whole(map)) return "its list of characters is damaged";
    size_t advances = sw_span_u16(find_table(file, "hhea"), 34);
    if (!advances || find_table(file, "hmtx").size < 4 * advances) return "its widths are missing";
    if (!is_kern_whole(find_table(file, "kern")) || !is_gpos_whole(find_table(file, "GPOS")))
        return "its kerning is damaged";
    return flaw_in_glyphs(file, sw_span_u16(head, 50));
}

bool sw_font_check(const char *file, const void *bytes, size_t size, SwError *err)
{
    /* CFF outlines are programs, which cannot be checked without running them. */
    static const char *const OTHER_KINDS[][2] = {{"OTTO", "has PostScript (CFF) outlines"},
                                                 {"ttcf", "is a collection"},
                                                 {"wOFF", "is packed for the web (WOFF)"},
                                                 {"wOF2", "is packed for the web (WOFF2)"}};
    for (size_t i = 0; size >= 4 && i < sizeof OTHER_KINDS / sizeof *OTHER_KINDS; i++)
        if (memcmp(bytes, OTHER_KINDS[i][0], 4) == 0)
            return sw_error_set(err, SW_ERROR_TYPE, file, 0,
                                "this font %s; use its TTF version, or convert it to TTF",
                                OTHER_KINDS[i][1]);
    const char *flaw = flaw_in((SwSpan){bytes, size});
    return !flaw ||
           sw_error_set(err, SW_ERROR_SYNTAX, file, 0, "this is not a whole TTF font (%s)", flaw);
}
