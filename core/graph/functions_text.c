/* Functions of text. Places and lengths count characters, never bytes. */
#include "core/graph/function_rows.h"

#include "core/base/letter_case.h"
#include "core/base/number.h"
#include "core/base/power.h"
#include "core/base/rounding.h"

#include <limits.h>

enum { BYTES_PER_INSTRUCTION = 4, PIECE_COST = 10, MOST_DECIMALS = 15, MOST_DIGITS = 100 };

static const char SPACES[] = " \t\r\n";

/* An argument, whose reading is counted as work. */
static const char *read_text(const SwFunctionCall *call, int argument)
{
    const SwText *text = call->in[argument].text;
    if (text) sw_function_work(call, text->length / BYTES_PER_INSTRUCTION);
    return sw_text_chars(text);
}

static SwBuffer *begin_text(const SwFunctionCall *call)
{
    sw_buffer_clear(&call->run->vm->scratch);
    return &call->run->vm->scratch;
}

static bool give_text(const SwFunctionCall *call)
{
    return sw_run_give_text(call->run, call->result);
}

static bool give_span(const SwFunctionCall *call, const char *start, const char *end)
{
    sw_buffer_add(begin_text(call), start, (size_t)(end - start));
    return give_text(call);
}

static bool continues_character(char byte) { return ((unsigned char)byte & 0xc0) == 0x80; }

static const char *skip_characters(const char *at, int count)
{
    for (; *at && count > 0; count--)
        for (at++; continues_character(*at);) at++;
    return at;
}

static int count_characters(const char *start, const char *end)
{
    int count = 0;
    for (; start < end; start++) count += !continues_character(*start);
    return count;
}

static bool run_length(const SwFunctionCall *call)
{
    const char *text = read_text(call, 0);
    return sw_give_number(call, count_characters(text, text + strlen(text)));
}

static bool run_contains(const SwFunctionCall *call)
{
    return sw_give_flag(call, strstr(read_text(call, 0), read_text(call, 1)) != NULL);
}

static bool run_starts_with(const SwFunctionCall *call)
{
    return sw_give_flag(call, sw_str_starts_with(read_text(call, 0), read_text(call, 1)));
}

static bool run_ends_with(const SwFunctionCall *call)
{
    return sw_give_flag(call, sw_str_ends_with(read_text(call, 0), read_text(call, 1)));
}

static bool run_index_of(const SwFunctionCall *call)
{
    const char *text = read_text(call, 0), *found = strstr(text, read_text(call, 1));
    return sw_give_number(call, found ? count_characters(text, found) : -1);
}

static bool run_part(const SwFunctionCall *call)
{
    const char *start =
        skip_characters(read_text(call, 0), sw_whole_within(call->in[1].number, 0, INT_MAX));
    return give_span(call, start,
                     skip_characters(start, sw_whole_within(call->in[2].number, 0, INT_MAX)));
}

static bool run_trim(const SwFunctionCall *call)
{
    const char *text = read_text(call, 0), *end = text + strlen(text);
    const char *start = text + strspn(text, SPACES);
    while (end > start && strchr(SPACES, end[-1])) end--;
    return give_span(call, start, end);
}

static bool run_replace(const SwFunctionCall *call)
{
    const char *rest = read_text(call, 0), *old = read_text(call, 1), *new = read_text(call, 2);
    SwBuffer *out = begin_text(call);
    for (const char *found; *old && out->size <= SW_MAX_TEXT_LENGTH && (found = strstr(rest, old));
         rest = found + strlen(old)) {
        sw_buffer_add(out, rest, (size_t)(found - rest));
        sw_buffer_add_text(out, new);
        sw_function_work(call, 1);
    }
    sw_buffer_add_text(out, rest);
    return give_text(call);
}

static bool give_in_case(const SwFunctionCall *call, bool as_capitals)
{
    SwBuffer *out = begin_text(call);
    sw_buffer_add_in_case(out, read_text(call, 0), as_capitals);
    sw_function_work(call, out->size);
    return give_text(call);
}

static bool run_upper(const SwFunctionCall *call) { return give_in_case(call, true); }
static bool run_lower(const SwFunctionCall *call) { return give_in_case(call, false); }

static bool run_split(const SwFunctionCall *call)
{
    const char *rest = read_text(call, 0), *separator = read_text(call, 1);
    SwList *list = sw_result_list(call, NULL, 0);
    for (bool has_more = *rest != '\0'; has_more;) {
        const char *end = *separator ? strstr(rest, separator) : skip_characters(rest, 1);
        has_more = end && *end;
        if (!end) end = rest + strlen(rest);
        list = sw_result_list(call, list, 1);
        if (!list) return false;
        list->items[list->count++].text = sw_text_new_sized(rest, (size_t)(end - rest));
        sw_function_work(call, PIECE_COST);
        if (has_more) rest = end + strlen(separator);
    }
    return true;
}

static bool run_join(const SwFunctionCall *call)
{
    const SwList *list = call->in[0].list;
    const char *separator = read_text(call, 1);
    SwBuffer *out = begin_text(call);
    for (int i = 0; i < sw_list_count(list) && out->size <= SW_MAX_TEXT_LENGTH; i++) {
        if (i) sw_buffer_add_text(out, separator);
        sw_run_add_text(call->run, list->of, list->items[i]);
        sw_function_work(call, PIECE_COST);
    }
    return give_text(call);
}

static bool read_number(const SwFunctionCall *call, double *number)
{
    const char *text = read_text(call, 0);
    const char *end = sw_number_read(text + strspn(text, SPACES), number);
    sw_function_work(call, PIECE_COST);
    return end && !end[strspn(end, SPACES)] && isfinite(*number);
}

static bool run_to_number(const SwFunctionCall *call)
{
    double number;
    return sw_give_number(call, read_number(call, &number) ? number : 0);
}

static bool run_is_number(const SwFunctionCall *call)
{
    double number;
    return sw_give_flag(call, read_number(call, &number));
}

/* Without decimals, printf() writes nothing that depends on the locale. */
static void add_digits(SwBuffer *out, const char *before, double whole, int digits)
{
    char text[320]; /* The largest double has 309 digits. */
    snprintf(text, sizeof text, "%s%0*.0f", before, digits, whole);
    sw_buffer_add_text(out, text);
}

/* A number without its sign, as it is written. */
typedef struct {
    double whole, fraction;
    int decimals;
    const char *sign;
} Rounded;

/* Halves go away from zero, as with round(). */
static Rounded round_to(double number, double decimals)
{
    Rounded out = {floor(fabs(number)), .decimals = sw_whole_within(decimals, 0, MOST_DECIMALS)};
    double scale = sw_pow(10, out.decimals);
    out.fraction = sw_round((fabs(number) - out.whole) * scale);
    if (out.fraction == scale) {
        out.whole++;
        out.fraction = 0;
    }
    out.sign = number < 0 && out.whole + out.fraction > 0 ? "-" : "";
    return out;
}

static bool give_formatted(const SwFunctionCall *call, bool as_time)
{
    SwBuffer *out = begin_text(call);
    if (!isfinite(call->in[0].number)) {
        sw_buffer_add_number(out, call->in[0].number);
        return give_text(call);
    }
    Rounded number = round_to(call->in[0].number, call->in[1].number);
    if (as_time) {
        add_digits(out, number.sign, floor(number.whole / 60), 1);
        add_digits(out, ":", fmod(number.whole, 60), 2);
    } else {
        add_digits(out, number.sign, number.whole,
                   sw_whole_within(call->in[2].number, 1, MOST_DIGITS));
    }
    if (number.decimals) add_digits(out, ".", number.fraction, number.decimals);
    return give_text(call);
}

static bool run_format(const SwFunctionCall *call) { return give_formatted(call, false); }
static bool run_format_time(const SwFunctionCall *call) { return give_formatted(call, true); }

/* clang-format off */
static const SwFunction ROWS[] = {
    {"format", "format(number, decimals)",
     "The number as text with exactly that many decimals, up to 15: format(2.5, 2) is \"2.50\".",
     A_TEXT, {A_NUMBER, A_NUMBER}, .run = run_format},
    {"format", "format(number, decimals, digits)",
     "The same, with zeros in front to make that many digits before the point: format(42, 0, 5) "
     "is \"00042\".",
     A_TEXT, {A_NUMBER, A_NUMBER, A_NUMBER}, .run = run_format},
    {"format_time", "format_time(seconds, decimals)",
     "Seconds as minutes and seconds: format_time(65.25, 1) is \"1:05.3\".",
     A_TEXT, {A_NUMBER, A_NUMBER}, .run = run_format_time},
    {"length", "length(text)", "How many characters it has.",
     A_NUMBER, {A_TEXT}, .run = run_length},
    {"contains", "contains(text, part)", "Whether the part is somewhere in the text.",
     A_BOOL, {A_TEXT, A_TEXT}, .run = run_contains},
    {"starts_with", "starts_with(text, part)", "Whether the text begins with the part.",
     A_BOOL, {A_TEXT, A_TEXT}, .run = run_starts_with},
    {"ends_with", "ends_with(text, part)", "Whether the text ends with the part.",
     A_BOOL, {A_TEXT, A_TEXT}, .run = run_ends_with},
    {"index_of", "index_of(text, part)", "Where the part first begins, from 0; else -1.",
     A_NUMBER, {A_TEXT, A_TEXT}, .run = run_index_of},
    {"part", "part(text, first, count)", "Up to count characters from a place on; 0 is the first.",
     A_TEXT, {A_TEXT, A_NUMBER, A_NUMBER}, .run = run_part},
    {"replace", "replace(text, old, new)", "The text with new in place of each old.",
     A_TEXT, {A_TEXT, A_TEXT, A_TEXT}, .run = run_replace},
    {"trim", "trim(text)", "The text without spaces and line breaks at its ends.",
     A_TEXT, {A_TEXT}, .run = run_trim},
    {"upper", "upper(text)", "The text in capitals, for Latin, Greek and Cyrillic letters.",
     A_TEXT, {A_TEXT}, .run = run_upper},
    {"lower", "lower(text)", "The text in small letters, for the same alphabets.",
     A_TEXT, {A_TEXT}, .run = run_lower},
    {"split", "split(text, separator)",
     "The pieces between separators; with an empty one, the characters. Empty text has none.",
     A_LIST_OF(TEXT), {A_TEXT, A_TEXT}, .run = run_split},
    {"join", "join(list, separator)",
     "The items as one text, with the separator between them. An object gives its name.",
     A_TEXT, {A_LIST, A_TEXT}, .run = run_join},
    {"to_number", "to_number(text)", "The number that the text spells, else 0.",
     A_NUMBER, {A_TEXT}, .run = run_to_number},
    {"is_number", "is_number(text)", "Whether the text spells a number, such as \"-1.5\".",
     A_BOOL, {A_TEXT}, .run = run_is_number},
};
/* clang-format on */

const SwFunctionTable sw_text_functions = SW_TABLE(ROWS);
