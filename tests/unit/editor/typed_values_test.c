#include "app/inspector/typed_values.h"

#include "core/properties/object_types.h"
#include "tests/unit/testing.h"

static double typed(const char *text)
{
    double number = NAN;
    SwError err = {0};
    if (!sw_typed_number(text, "px", &number, &err)) fail_msg("%s: %s", text, err.cause);
    return number;
}

static SwErrorCode refusal(const char *text)
{
    SwError err = {0};
    assert_false(sw_typed_number(text, "px", &(double){0}, &err));
    return err.code;
}

static void a_number_may_be_a_sum_with_a_decimal_comma_and_its_unit(void **state)
{
    assert_near(typed("32*3"), 96, 0);
    assert_near(typed(" 1,5 "), 1.5, 0);
    assert_near(typed("2 + 3 * 4 - 1"), 13, 0);
    assert_near(typed("-(2+3)*-2"), 10, 0);
    assert_near(typed("100/5/2"), 10, 0);
    assert_near(typed("7%4"), 3, 0);
    assert_near(typed(".5"), 0.5, 0);
    assert_near(typed("16 px"), 16, 0);
}

static void a_sum_loses_its_noise_and_a_plain_number_keeps_every_digit(void **state)
{
    assert_near(typed("0.1+0.2"), 0.3, 0);
    assert_near(typed("0.30000000000000004"), 0.1 + 0.2, 0);
}

static void what_is_not_a_finite_number_is_refused(void **state)
{
    const char *const nonsense[] = {"", "wide", "3*", "(1", "1)", "1 2", "1,2,3", "nan", "4 kg"};
    for (int i = 0; i < SW_COUNT(nonsense); i++)
        assert_int_equal(refusal(nonsense[i]), SW_ERROR_SYNTAX);
    assert_int_equal(refusal("1/0"), SW_ERROR_RANGE);
    assert_int_equal(refusal("1e999"), SW_ERROR_RANGE);
}

static void a_sum_nests_two_hundred_deep_and_no_deeper(void **state)
{
    char text[202] = {[200] = '7'};
    memset(text, '-', 200);
    assert_near(typed(text + 1), -7, 0);
    assert_int_equal(refusal(text), SW_ERROR_SYNTAX);
}

static void steps_suit_the_row_and_stay_in_its_range(void **state)
{
    assert_near(sw_number_stepped(sw_props_find(SW_SPRITE, "x"), 0.5, -3), -2.5, 0);
    assert_near(sw_number_stepped(sw_props_find(SW_SPRITE, "scale_x"), 1, 7), 1.07, 0);
    assert_near(sw_number_stepped(sw_props_find(SW_SPRITE, "opacity"), 0.9, 50), 1, 0);
    assert_near(sw_number_stepped(sw_props_find(SW_COLLIDER, "width"), 32, -50), 0, 0);
}

static void typed_numbers_show_in_full_and_endless_ones_short(void **state)
{
    static const struct {
        double number;
        const char *text;
    } CASES[] = {{266.7583, "266.7583"},    {266.758312, "266.76"}, {-26.758312, "-26.758"},
                 {2.718281, "2.7183"},      {1.0 / 3, "0.3333"},    {0.1 + 0.2, "0.3"},
                 {12345.678912, "12345.7"}, {29.99994, "30"},       {1e-12, "0"}};
    for (int i = 0; i < SW_COUNT(CASES); i++)
        assert_string_equal(sw_number_shown(CASES[i].number).text, CASES[i].text);
    assert_string_equal(sw_number_shown(2e-5).text, sw_number_print(2e-5).text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typed_numbers_show_in_full_and_endless_ones_short),
        cmocka_unit_test(a_number_may_be_a_sum_with_a_decimal_comma_and_its_unit),
        cmocka_unit_test(a_sum_loses_its_noise_and_a_plain_number_keeps_every_digit),
        cmocka_unit_test(what_is_not_a_finite_number_is_refused),
        cmocka_unit_test(a_sum_nests_two_hundred_deep_and_no_deeper),
        cmocka_unit_test(steps_suit_the_row_and_stay_in_its_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
