#include "core/base/json.h"
#include "core/base/random.h"
#include "tests/unit/testing.h"

static SwError refusal(const char *text)
{
    SwError err = {0};
    assert_null(sw_json_parse("a.json", text, strlen(text), &err));
    assert_string_equal(err.file, "a.json");
    return err;
}

static void assert_reads_as(const char *bytes, size_t size, const char *plain)
{
    SwError err = {0};
    SwData *got = sw_json_parse("a.json", bytes, size, &err), *want = sw_json_literal(plain);
    if (!sw_data_equal(got, want)) fail_msg("not read as %s: %s", plain, err.cause);
    sw_data_unref(got);
    sw_data_unref(want);
}

#define assert_literal_reads_as(bytes, plain) assert_reads_as(bytes, sizeof(bytes) - 1, plain)

static void ordinary_spellings_read_alike(void **state)
{
    const char *plain = "{\"é\": [1.5]}";
    assert_literal_reads_as("\xef\xbb\xbf{\"é\": [1.5]}", plain);
    assert_literal_reads_as("{\r\n\"\\u00e9\": [15e-1,],\r\n}\r\n", plain);
    assert_literal_reads_as("// it's \"so\"\n{\"é\": /* ] */ [1.5]} // the end", plain);
    assert_literal_reads_as("\xff\xfe[\0\"\0\x3d\xd8\x00\xde\"\0]\0", "[\"\xf0\x9f\x98\x80\"]");
    assert_literal_reads_as("\0[\0\"\0\xe9\0\"\0]", "[\"é\"]");
    assert_literal_reads_as("[100000000000000000000]", "[1e20]");
}

static void every_value_knows_its_line(void **state)
{
    SwData *data = sw_json_literal("{\"a\": \"x\\\"[\", // {\n\"b\": [1,\n\n{\"c\":\nnull}]}");
    const SwData *list = sw_data_get(data, "b");
    assert_int_equal(sw_data_get(data, "a")->line, 1);
    assert_int_equal(sw_data_at(list, 0)->line, 2);
    assert_int_equal(sw_data_at(list, 1)->line, 4);
    assert_int_equal(sw_data_get(sw_data_at(list, 1), "c")->line, 5);
    sw_data_unref(data);
}

static void a_fault_names_its_line_and_cause(void **state)
{
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } cases[] = {
        {"{\n\"a\": 1\n\"b\": 2}", 3, "comma"},
        {"{\"a\": [1, {}],\n\"b\": 1,\n\"\\u0061\": 2}", 3, "twice"},
        {"{\n\"turn\": NaN}", 2, "turn"},
        {"{\n\"turn\": [1e999]}", 2, "turn"},
        {"{\n\"a\": 1,\n<<<<<<< HEAD\n", 3, "conflict"},
        {"{\n\"a\": [", 2, "ends too early"},
        {" \n", 1, "empty"},
        {"{}\n{}", 2, "more text"},
        {"{\n\"a\": \"caf\xe9\"}", 2, "UTF-8"},
        {"{\n\"a\": \"\\u0000\"}", 2, "no character"},
        {"{\n\"a\\u0000b\": 1}", 2, "no character"},
        {"{\"a\": {\"a\": 1},\n\"\": 1,\n\"\": 2}", 3, "twice, first on line 2"},
        {"{\"a\": [\n{},\n{}\n\n", 3, "the bracket on line 1 is left open"},
        {"{\n\"a\": \"b,\n\"c\": 1}", 2, "closing quote is missing"},
        {"{\n\"a\": \"b", 2, "in text that begins here"},
        {"{}\n/* a\n", 2, "in a comment that begins here"},
        {"{\n\"x\": 1,5}", 2, "a fraction takes a point"},
        {"{\n\"x\": 12px}", 2, "expected a number, found 12px"},
        {"{\n\"x\": −1}", 2, "minus sign"},
        {"{\n“x”: 1}", 2, "straight quotes"},
        {"{\n\xc2\xa0\"x\": 1}", 2, "invisible"},
        {"{\n# why\n}", 2, "a comment begins with //"},
        {"{\r// a\r\"type\": sprite}", 3, "(text goes in quotes), found sprite"},
        {"{\n\"picture\": \"art\\hero.png\"}", 2, "\"picture\": a backslash"},
        {"[1,\n,2]", 2, "expected a value, found ,"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwError err = refusal(cases[i].text);
        assert_contains(err.cause, cases[i].cause);
        assert_int_equal(err.line, cases[i].line);
    }
}

static void nesting_stops_at_the_limit(void **state)
{
    for (int depth = SW_JSON_MAX_DEPTH; depth <= SW_JSON_MAX_DEPTH + 1; depth++) {
        SwBuffer text = {0};
        for (int i = 0; i <= 2 * depth; i++)
            sw_buffer_add_text(&text, i < depth ? "[" : i == depth ? "0" : "]");
        SwError err = {0};
        sw_data_unref(sw_json_parse("a.json", text.bytes, text.size, &err));
        assert_int_equal(err.code, depth > SW_JSON_MAX_DEPTH ? SW_ERROR_LIMIT : SW_ERROR_NONE);
        sw_buffer_free(&text);
    }
}

static void values_are_counted_before_they_are_read(void **state)
{
    /* The missing value at the start ends the reading, so neither side takes memory. */
    static const char START[] = "{\"a\": , /* 1, 2 */ \"b,c\": [";
    size_t start = sizeof START - 1, size = start + 2 * ((size_t)SW_JSON_MAX_VALUES - 1);
    char *text = sw_alloc(size);
    memcpy(text, START, start);
    for (size_t i = start; i < size; i++) text[i] = (i - start) % 2 ? ',' : '0';
    SwError err;
    assert_null(sw_json_parse("a.json", text, size - 2, &err));
    assert_contains(err.cause, "expected a value");
    assert_null(sw_json_parse("a.json", text, size, &err));
    assert_contains(err.cause, "more values than the limit of 10000000");
    free(text);
}

static void equal_numbers_on_one_line_take_memory_once(void **state)
{
    SwData *data = sw_json_literal("[7, 263, 7.5, 0, 0,\n0]");
    assert_true(sw_data_at(data, 1)->number == 263 && sw_data_at(data, 2)->number == 7.5);
    assert_ptr_equal(sw_data_at(data, 3), sw_data_at(data, 4));
    assert_int_equal(sw_data_at(data, 4)->line, 1);
    assert_int_equal(sw_data_at(data, 5)->line, 2);
    sw_data_unref(data);
}

static void points_stand_on_one_line_and_objects_do_not(void **state)
{
    const char *text = "{\n  \"points\": [\n    [0.1, 2],\n    [3, 4]\n  ],\n"
                       "  \"in\": {\"from\": \"a\\\"\\n\"},\n"
                       "  \"objects\": [\n    {\n      \"id\": \"a\"\n    }\n  ],\n"
                       "  \"none\": []\n}\n";
    SwData *data = sw_json_literal(text);
    SwBuffer written = {0};
    sw_json_write(&written, data);
    assert_string_equal(written.bytes, text);
    sw_buffer_free(&written);
    sw_data_unref(data);
}

static void damaged_text_is_refused_or_read_back_alike(void **state)
{
    static const char pieces[] = "{}[]\",:'/*\\\n 1e-.tn";
    SwRng rng = sw_rng_from_seed(1);
    int read_count = 0;
    for (int round = 0; round < 5000; round++) {
        char text[] = "{\"a\": [1, 2.5e3, {\"b\": null}], // c\n \"d\": \"e\\\"\", \"f\": true}";
        for (int i = sw_rng_below(&rng, 3); i >= 0; i--)
            text[sw_rng_below(&rng, sizeof text - 1)] =
                pieces[sw_rng_below(&rng, sizeof pieces - 1)];
        SwError err = {0};
        SwData *data = sw_json_parse("a.json", text, sizeof text - 1, &err);
        if (!data && !err.cause[0]) fail_msg("refused without a cause: %s", text);
        SwBuffer written = {0};
        sw_json_write(&written, data);
        if (data) assert_reads_as(text, sizeof text - 1, written.bytes);
        read_count += data != NULL;
        sw_buffer_free(&written);
        sw_data_unref(data);
    }
    assert_in_range(read_count, 100, 4900);
}

static void writing_to_shared_data_leaves_the_other_holder_alone(void **state)
{
    SwData *before = sw_json_literal("{\"a\": {\"b\": {\"c\": 1}}, \"d\": [1]}");
    SwData *after = sw_data_ref(before);
    sw_data_put_in(&after, SW_KEYS("a", "b", "c"), NULL);
    assert_null(sw_data_get(after, "a"));
    assert_non_null(sw_data_get_in(before, SW_KEYS("a", "b", "c")));
    assert_ptr_equal(sw_data_get(before, "d"), sw_data_get(after, "d"));
    sw_data_unref(before);
    sw_data_unref(after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_spellings_read_alike),
        cmocka_unit_test(every_value_knows_its_line),
        cmocka_unit_test(a_fault_names_its_line_and_cause),
        cmocka_unit_test(nesting_stops_at_the_limit),
        cmocka_unit_test(values_are_counted_before_they_are_read),
        cmocka_unit_test(equal_numbers_on_one_line_take_memory_once),
        cmocka_unit_test(points_stand_on_one_line_and_objects_do_not),
        cmocka_unit_test(damaged_text_is_refused_or_read_back_alike),
        cmocka_unit_test(writing_to_shared_data_leaves_the_other_holder_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
