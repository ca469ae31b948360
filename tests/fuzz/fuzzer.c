/* What libFuzzer calls. SPARKWIRE_FUZZ_TARGET names the target. */
#include "core/base/random.h"
#include "tests/fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(char *bytes, size_t size, size_t max_size, unsigned seed);
size_t LLVMFuzzerMutate(char *bytes, size_t size, size_t max_size);

typedef struct {
    size_t start, end;
} Span;

static const char *const ODD_NUMBERS[] = {
    "0",      "1",     "-1",         "2",          "0.5",         "1e-300",     "-0",   "255",
    "8192",   "16385", "65536",      "2147483647", "-2147483648", "4294967295", "1e15", "1e308",
    "-1e308", "3",     "2147483649", "1e-7",       "1073741824",  "100",        "-16",  "1e39",
};
static const char *const ODD_VALUES[] = {"null",  "true",      "false",       "\"\"",
                                         "[]",    "{}",        "[[]]",        "[null]",
                                         "\"#\"", "\"../a/\"", "\"\\u0000\"", "0"};

static bool is_among(char character, const char *set)
{
    return character && strchr(set, character);
}

/* The next one from a random place on, or an empty span. */
static Span some_number(SwRng *rng, const char *text, size_t size)
{
    size_t start = (size_t)sw_rng_below(rng, (int)size);
    while (start < size && !is_among(text[start], "0123456789")) start++;
    size_t end = start;
    while (end < size && is_among(text[end], "0123456789.")) end++;
    while (start > 0 && is_among(text[start - 1], "-0123456789.")) start--;
    return (Span){start, end};
}

/* What follows the next colon of JSON or equals sign of XML. */
static Span some_value(SwRng *rng, const char *text, size_t size)
{
    size_t start = (size_t)sw_rng_below(rng, (int)size);
    while (start < size && !is_among(text[start], ":=")) start++;
    while (start < size && is_among(text[start], ":= ")) start++;
    size_t end = start;
    bool is_quoted = false;
    for (int depth = 0; end < size; end++) {
        if (text[end] == '"') is_quoted = !is_quoted;
        if (is_quoted) continue;
        if (depth == 0 && is_among(text[end], ",]} \n/>")) break;
        depth += is_among(text[end], "[{") - is_among(text[end], "]}");
    }
    return (Span){start, end};
}

static Span some_line(SwRng *rng, const char *text, size_t size)
{
    size_t start = (size_t)sw_rng_below(rng, (int)size), end = start;
    while (start > 0 && text[start - 1] != '\n') start--;
    while (end < size && text[end++] != '\n') continue;
    return (Span){start, end};
}

/* Changed bytes seldom leave JSON or XML whole, so most changes replace a value or a line. */
size_t LLVMFuzzerCustomMutator(char *bytes, size_t size, size_t max_size, unsigned seed)
{
    SwRng rng = sw_rng_from_seed(seed);
    int way = sw_rng_below(&rng, 8);
    if (way > 5 || size == 0 || memchr(bytes, 0, size))
        return LLVMFuzzerMutate(bytes, size, max_size);
    Span (*pick)(SwRng *, const char *, size_t) = way < 2   ? some_number
                                                  : way < 4 ? some_value
                                                            : some_line;
    Span old = pick(&rng, bytes, size), other = pick(&rng, bytes, size);
    if (way == 4) old.end = old.start;

    SwBuffer changed = {0};
    sw_buffer_add(&changed, bytes, old.start);
    if (way < 2)
        sw_buffer_add_text(&changed, ODD_NUMBERS[sw_rng_below(&rng, SW_COUNT(ODD_NUMBERS))]);
    if (way == 2)
        sw_buffer_add_text(&changed, ODD_VALUES[sw_rng_below(&rng, SW_COUNT(ODD_VALUES))]);
    if (way == 3 || way == 4) sw_buffer_add(&changed, bytes + other.start, other.end - other.start);
    sw_buffer_add(&changed, bytes + old.end, size - old.end);
    size = changed.size < max_size ? changed.size : max_size;
    memcpy(bytes, sw_buffer_text(&changed), size);
    sw_buffer_free(&changed);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    FuzzTarget *run = fuzz_target_named(getenv("SPARKWIRE_FUZZ_TARGET"));
    fuzz_expect(run, "SPARKWIRE_FUZZ_TARGET names a target", NULL);
    SwBuffer input = {0};
    sw_buffer_add(&input, bytes, size);
    run(&input);
    sw_buffer_free(&input);
    return 0;
}
