#include "core/base/number.h"
#include "core/base/random.h"
#include "core/base/vector.h"
#include "tests/unit/testing.h"

static void numbers_print_as_short_as_they_can(void **state)
{
    assert_string_equal(sw_number_print(0.1).text, "0.1");
    assert_string_equal(sw_number_print(-0.0).text, "0");
    assert_string_equal(sw_number_print(-120).text, "-120");
    assert_string_equal(sw_number_print(0.1 + 0.2).text, "0.30000000000000004");
    assert_string_equal(sw_number_print_rounded(100.0004, 3).text, "100");
    assert_string_equal(sw_number_print_rounded(-0.0004, 3).text, "0");
    assert_string_equal(sw_number_print_rounded(2.3456, 2).text, "2.35");
}

static void every_double_survives_printing(void **state)
{
    SwRng rng = sw_rng_from_seed(1);
    for (int i = 0; i < 5000; i++) {
        double number = ldexp(sw_rng_between(&rng, -1, 1), sw_rng_below(&rng, 600) - 300), read = 0;
        assert_true(sw_number_parse(sw_number_print(number).text, &read));
        assert_true(read == number);
    }
}

static void only_a_whole_finite_number_parses(void **state)
{
    double number = 0;
    const char *wrong[] = {"", ".", "-", "1x", "1e", "1e999", "nan", "0x10", "1,5"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        assert_false(sw_number_parse(wrong[i], &number));
    assert_true(sw_number_parse("-.5E+1", &number));
    assert_near(number, -5, 0);
}

static void trigonometry_agrees_with_the_system_and_is_exact_where_people_look(void **state)
{
    SwRng rng = sw_rng_from_seed(1);
    for (int i = 0; i < 5000; i++) {
        double degrees = sw_rng_between(&rng, -180, 180);
        SwSinCos turn = sw_sin_cos(degrees);
        assert_near(turn.sin, sin(degrees * SW_PI / 180), 1e-15);
        assert_near(turn.cos, cos(degrees * SW_PI / 180), 1e-15);
        assert_near(sw_atan2(3 * turn.sin, 3 * turn.cos), degrees, 2e-13);
    }
    assert_near(sw_sin_cos(450).cos, 0, 0);
    assert_near(sw_sin_cos(-90).sin, -1, 0);
    assert_near(sw_sin_cos(60).cos, 0.5, 0);
    assert_near(sw_atan2(-2, -2), -135, 0);
}

static void a_transform_scales_then_turns_clockwise_and_inverts(void **state)
{
    SwTransform transform = sw_transform_make((SwVec2){10, 20}, 90, (SwVec2){2, -1});
    SwTransform inverse = SW_TRANSFORM_IDENTITY;
    SwVec2 point = sw_transform_point(&transform, (SwVec2){3, 4});
    assert_near(point.x, 14, 0);
    assert_near(point.y, 26, 0);
    assert_true(sw_transform_invert(&transform, &inverse));
    assert_near(sw_transform_point(&inverse, point).x, 3, 1e-12);
    transform = sw_transform_make((SwVec2){0, 0}, 0, (SwVec2){0, 1});
    assert_false(sw_transform_invert(&transform, &inverse));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_print_as_short_as_they_can),
        cmocka_unit_test(every_double_survives_printing),
        cmocka_unit_test(only_a_whole_finite_number_parses),
        cmocka_unit_test(trigonometry_agrees_with_the_system_and_is_exact_where_people_look),
        cmocka_unit_test(a_transform_scales_then_turns_clockwise_and_inverts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
