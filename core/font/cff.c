/* The outlines of OpenType's compact format, in which each glyph is a little stack program. */
#include "core/font/outline.h"

/* An index is a count, the offsets of that many entries, and their bytes. */
static size_t entry_start(SwSpan index, size_t entry)
{
    size_t width = sw_span_u8(index, 2);
    if (width > 4) return SIZE_MAX;
    return 2 + (sw_span_u16(index, 0) + 1) * width +
           sw_span_number(index, 3 + entry * width, width);
}

static SwSpan entry_of(SwSpan index, size_t entry)
{
    if (entry >= sw_span_u16(index, 0)) return (SwSpan){0};
    size_t start = entry_start(index, entry);
    return sw_span_part(index, start, entry_start(index, entry + 1) - start);
}

static SwSpan after_index(SwSpan index)
{
    size_t count = sw_span_u16(index, 0);
    return sw_span_from(index, count ? entry_start(index, count) : 2);
}

enum { ESCAPE = 12, SHORT_NUMBER = 28, FIRST_NUMBER = 32, ESCAPED = 100 };

/* The numbers that dictionaries and programs write alike. */
static int take_number(SwSpan *span, int first)
{
    if (first == SHORT_NUMBER) return (int16_t)sw_span_take(span, 2);
    if (first < 247) return first - 139;
    int size = (first - 247) % 4 * 256 + (int)sw_span_take(span, 1) + 108;
    return first < 251 ? size : -size;
}

enum { CHARSTRINGS = 17, PRIVATE = 18, SUBRS = 19, FONTS = ESCAPED + 36, FONT_CHOICE };

/* A key's last number, or with `back` 1 the one before that. 0 when it is absent. */
static size_t look_up(SwSpan dict, int key, int back)
{
    enum { LONG_NUMBER = 29, FRACTION = 30, LONGEST = 4096 };
    size_t numbers[2] = {0};
    for (int i = 0; dict.size && i < LONGEST; i++) {
        int byte = (int)sw_span_take(&dict, 1);
        if (byte == FRACTION) {
            while (dict.size && i++ < LONGEST && (sw_span_take(&dict, 1) & 15) != 15) continue;
        } else if (byte >= SHORT_NUMBER) {
            numbers[1] = numbers[0];
            numbers[0] =
                byte == LONG_NUMBER ? sw_span_take(&dict, 4) : (uint32_t)take_number(&dict, byte);
        } else if ((byte == ESCAPE ? ESCAPED + (int)sw_span_take(&dict, 1) : byte) == key) {
            return numbers[back];
        }
    }
    return 0;
}

static SwSpan linked(SwSpan from, SwSpan dict, int key)
{
    size_t offset = look_up(dict, key, 0);
    return offset ? sw_span_from(from, offset) : (SwSpan){0};
}

bool sw_cff_open(SwFont *font)
{
    SwSpan top_dicts = after_index(sw_span_from(font->cff, sw_span_u8(font->cff, 2)));
    font->top_dict = entry_of(top_dicts, 0);
    font->global_subrs = after_index(after_index(top_dicts));
    font->charstrings = linked(font->cff, font->top_dict, CHARSTRINGS);
    return font->charstrings.size > 0;
}

/* Fonts for Chinese, Japanese and Korean are several in one, each with its own subroutines. */
static SwSpan dict_for(const SwFont *font, size_t glyph)
{
    SwSpan choice = linked(font->cff, font->top_dict, FONT_CHOICE);
    if (!choice.size) return font->top_dict;
    size_t low = 0, high = sw_span_u16(choice, 1);
    while (low + 1 < high) {
        size_t middle = (low + high) / 2;
        *(sw_span_u16(choice, 3 + 3 * middle) <= glyph ? &low : &high) = middle;
    }
    size_t chosen = sw_span_u8(choice, sw_span_u8(choice, 0) ? 5 + 3 * low : 1 + glyph);
    return entry_of(linked(font->cff, font->top_dict, FONTS), chosen);
}

enum { STACK_SIZE = 48, DEEPEST_CALL = 10, LONGEST_READ = 16 };

typedef struct {
    SwGlyphPen *pen;
    SwSpan subrs, global_subrs;
    double stack[STACK_SIZE + LONGEST_READ]; /* With room to read past too few numbers. */
    int count, stems;
    SwVec2 at;
    bool has_ended;
} Machine;

static SwVec2 advance(Machine *machine, double x, double y)
{
    return machine->at = sw_vec2_add(machine->at, (SwVec2){x, y});
}

static void line(Machine *machine, double x, double y)
{
    sw_glyph_pen_line(machine->pen, advance(machine, x, y));
}

static void curve(Machine *machine, const double by[6])
{
    SwVec2 first = advance(machine, by[0], by[1]), second = advance(machine, by[2], by[3]);
    sw_glyph_pen_curve(machine->pen, first, second, advance(machine, by[4], by[5]));
}

/* These two draw with the numbers from `at` to `end`, and return where they stopped. */
static int lines(Machine *machine, int at, int end)
{
    for (; at + 2 <= end; at += 2) line(machine, machine->stack[at], machine->stack[at + 1]);
    return at;
}

static int curves(Machine *machine, int at, int end)
{
    for (; at + 6 <= end; at += 6) curve(machine, machine->stack + at);
    return at;
}

static void alternating_lines(Machine *machine, bool is_level)
{
    for (int i = 0; i < machine->count; i++, is_level = !is_level)
        line(machine, is_level ? machine->stack[i] : 0, is_level ? 0 : machine->stack[i]);
}

static void alternating_curves(Machine *machine, bool is_level)
{
    for (int i = 0; i + 4 <= machine->count; i += 4, is_level = !is_level) {
        const double *s = machine->stack + i;
        double last = machine->count - i == 5 ? s[4] : 0;
        curve(machine, is_level ? (double[]){s[0], 0, s[1], s[2], last, s[3]}
                                : (double[]){0, s[0], s[1], s[2], s[3], last});
    }
}

static void parallel_curves(Machine *machine, bool is_level)
{
    for (int i = machine->count % 2; i + 4 <= machine->count; i += 4) {
        const double *s = machine->stack + i;
        double aside = i == 1 ? machine->stack[0] : 0;
        curve(machine, is_level ? (double[]){s[0], aside, s[1], s[2], s[3], 0}
                                : (double[]){aside, s[0], s[1], s[2], 0, s[3]});
    }
}

/* Two curves that are nearly a line. */
static bool flex(Machine *machine, uint32_t code)
{
    enum { HFLEX = 34, FLEX, HFLEX1, FLEX1 };
    const double *s = machine->stack;
    if (code == FLEX) curves(machine, 0, 12);
    if (code == HFLEX) {
        curve(machine, (double[]){s[0], 0, s[1], s[2], s[3], 0});
        curve(machine, (double[]){s[4], 0, s[5], -s[2], s[6], 0});
    } else if (code == HFLEX1) {
        curve(machine, (double[]){s[0], s[1], s[2], s[3], s[4], 0});
        curve(machine, (double[]){s[5], 0, s[6], s[7], s[8], -s[1] - s[3] - s[7]});
    } else if (code == FLEX1) {
        double x = s[0] + s[2] + s[4] + s[6] + s[8], y = s[1] + s[3] + s[5] + s[7] + s[9];
        bool is_level = fabs(x) > fabs(y);
        curve(machine, s);
        curve(machine,
              (double[]){s[6], s[7], s[8], s[9], is_level ? s[10] : -x, is_level ? -y : s[10]});
    }
    return code == 0 || (code >= HFLEX && code <= FLEX1); /* 0 is a hint that is out of use. */
}

static double pop(Machine *machine)
{
    return machine->count ? machine->stack[--machine->count] : 0;
}

// clang-format off
enum {
    HSTEM = 1, VSTEM = 3, VMOVETO, RLINETO, HLINETO, VLINETO, RRCURVETO, CALLSUBR = 10, RETURN,
    ENDCHAR = 14, HSTEMHM = 18, HINTMASK, CNTRMASK, RMOVETO, HMOVETO, VSTEMHM, RCURVELINE,
    RLINECURVE, VVCURVETO, HHCURVETO, CALLGSUBR = 29, VHCURVETO, HVCURVETO, FIXED_NUMBER = 255,
};
// clang-format on

static void move(Machine *machine, int code)
{
    double y = code == HMOVETO ? 0 : pop(machine), x = code == VMOVETO ? 0 : pop(machine);
    sw_glyph_pen_move(machine->pen, advance(machine, x, y));
}

static bool operate(Machine *machine, int code, SwSpan *program)
{
    int count = machine->count;
    switch (code) {
    case HSTEM:
    case VSTEM:
    case HSTEMHM:
    case VSTEMHM: machine->stems += count / 2; break;
    case HINTMASK:
    case CNTRMASK:
        machine->stems += count / 2;
        *program = sw_span_from(*program, (size_t)(machine->stems + 7) / 8);
        break;
    case RMOVETO:
    case HMOVETO:
    case VMOVETO: move(machine, code); break;
    case RLINETO: lines(machine, 0, count); break;
    case HLINETO:
    case VLINETO: alternating_lines(machine, code == HLINETO); break;
    case RRCURVETO:
    case RCURVELINE: lines(machine, curves(machine, 0, count), count); break;
    case RLINECURVE: curves(machine, lines(machine, 0, count - 6), count); break;
    case HHCURVETO:
    case VVCURVETO: parallel_curves(machine, code == HHCURVETO); break;
    case HVCURVETO:
    case VHCURVETO: alternating_curves(machine, code == HVCURVETO); break;
    case ENDCHAR: machine->has_ended = true; break;
    case ESCAPE: return flex(machine, sw_span_take(program, 1));
    default: return false;
    }
    return true;
}

static SwSpan subroutine(SwSpan index, double number)
{
    size_t count = sw_span_u16(index, 0);
    number += count < 1240 ? 107 : count < 33900 ? 1131 : 32768;
    return number >= 0 ? entry_of(index, (size_t)number) : (SwSpan){0};
}

static bool run(Machine *machine, SwSpan program, int depth)
{
    while (program.size && !machine->has_ended) {
        int code = (int)sw_span_take(&program, 1);
        if (depth > DEEPEST_CALL || !sw_glyph_pen_may_go_on(machine->pen)) return false;
        if (code == RETURN) break;
        if (code >= FIRST_NUMBER || code == SHORT_NUMBER) {
            if (machine->count == STACK_SIZE) return false;
            machine->stack[machine->count++] = code == FIXED_NUMBER
                                                   ? (int32_t)sw_span_take(&program, 4) / 65536.0
                                                   : take_number(&program, code);
        } else if (code == CALLSUBR || code == CALLGSUBR) {
            SwSpan index = code == CALLSUBR ? machine->subrs : machine->global_subrs;
            if (!run(machine, subroutine(index, pop(machine)), depth + 1)) return false;
        } else {
            if (!operate(machine, code, &program)) return false;
            machine->count = 0;
        }
    }
    return program.bytes != NULL;
}

bool sw_cff_trace(const SwFont *font, int glyph, SwGlyphPen *pen)
{
    SwSpan dict = dict_for(font, (size_t)glyph), own = linked(font->cff, dict, PRIVATE);
    SwSpan subrs = linked(own, sw_span_part(own, 0, look_up(dict, PRIVATE, 1)), SUBRS);
    return run(&(Machine){pen, subrs, font->global_subrs},
               entry_of(font->charstrings, (size_t)glyph), 0);
}
