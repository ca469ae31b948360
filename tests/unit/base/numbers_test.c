#include "core/base/extremes.h"
#include "core/base/memory.h"
#include "core/base/number.h"
#include "core/base/random.h"
#include "core/base/rounding.h"
#include "core/base/sort.h"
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

static void short_decimals_read_as_the_nearest_double(void **state)
{
    SwRng rng = sw_rng_from_seed(2);
    for (int i = 0; i < 5000; i++) {
        double number = ldexp(sw_rng_between(&rng, -1, 1), sw_rng_below(&rng, 50)), read = 0;
        SwNumberText text = sw_number_print_rounded(number, sw_rng_below(&rng, 10));
        assert_true(sw_number_parse(text.text, &read));
        assert_true(read == strtod(text.text, NULL));
    }
}

static void extremes_pass_over_nan_and_take_the_second_of_two_zeros(void **state)
{
    assert_true(sw_fmin(1, NAN) == 1 && sw_fmin(NAN, 1) == 1 && sw_fmin(2, 1) == 1);
    assert_true(sw_fmax(1, NAN) == 1 && sw_fmax(NAN, 1) == 1 && sw_fmax(2, 1) == 2);
    assert_true(signbit(sw_fmin(0.0, -0.0)) && !signbit(sw_fmin(-0.0, 0.0)));
    assert_true(signbit(sw_fmax(0.0, -0.0)) && !signbit(sw_fmax(-0.0, 0.0)));
}

static void rounding_takes_halves_away_from_zero_and_nothing_less(void **state)
{
    const double cases[][2] = {{0.49999999999999994, 0},
                               {0.5, 1},
                               {2.5, 3},
                               {0x1p52 + 1, 0x1p52 + 1},
                               {INFINITY, INFINITY}};
    for (int i = 0; i < SW_COUNT(cases); i++)
        assert_true(sw_round(cases[i][0]) == cases[i][1] && sw_round(-cases[i][0]) == -cases[i][1]);
    assert_true(isnan(sw_round(NAN)) && signbit(sw_round(-0.1)));
}

/* What is sorted begins with these, whatever its size. */
typedef struct {
    float key;
    int place;
} Sorted;

static int compare_keys(const void *first, const void *second)
{
    const Sorted *a = first, *b = second;
    return a->key == b->key ? 0 : a->key < b->key ? -1 : 1;
}

static Sorted *sort_at_random(uint64_t seed, int count, int stride, bool with_nans)
{
    SwRng rng = sw_rng_from_seed(seed);
    int keys = 1 << sw_rng_below(&rng, 14);
    Sorted *items = sw_alloc((size_t)count * (size_t)stride * sizeof *items);
    for (int i = 0; i < count; i++) {
        int key = sw_rng_below(&rng, keys);
        items[(ptrdiff_t)i * stride] = (Sorted){with_nans && key % 7 == 3 ? NAN : (float)key, i};
    }
    sw_sort(items, (size_t)count, (size_t)stride * sizeof *items, compare_keys);
    return items;
}

static void sorting_keeps_ties_in_order_and_loses_nothing(void **state)
{
    sw_sort(NULL, 0, sizeof(Sorted), compare_keys);
    for (int seed = 0; seed < 30; seed++) {
        int count = seed * seed * seed;
        Sorted *items = sort_at_random((uint64_t)seed, count, 1, false);
        for (int i = 1; i < count; i++) {
            int order = compare_keys(&items[i - 1], &items[i]);
            assert_true(order < 0 || (order == 0 && items[i - 1].place < items[i].place));
        }
        free(items);
    }
}

static void the_size_of_items_never_changes_their_order_even_among_nans(void **state)
{
    enum { COUNT = 3000, STRIDE = SW_SORT_MAX_ITEM_SIZE / sizeof(Sorted) };
    for (uint64_t seed = 0; seed < 8; seed++) {
        Sorted *small = sort_at_random(seed, COUNT, 1, true);
        Sorted *large = sort_at_random(seed, COUNT, STRIDE, true);
        bool is_seen[COUNT] = {0};
        for (ptrdiff_t i = 0; i < COUNT; i++) {
            assert_int_equal(small[i].place, large[i * STRIDE].place);
            assert_false(is_seen[small[i].place]);
            is_seen[small[i].place] = true;
        }
        free(small);
        free(large);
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
        cmocka_unit_test(short_decimals_read_as_the_nearest_double),
        cmocka_unit_test(extremes_pass_over_nan_and_take_the_second_of_two_zeros),
        cmocka_unit_test(rounding_takes_halves_away_from_zero_and_nothing_less),
        cmocka_unit_test(sorting_keeps_ties_in_order_and_loses_nothing),
        cmocka_unit_test(the_size_of_items_never_changes_their_order_even_among_nans),
        cmocka_unit_test(only_a_whole_finite_number_parses),
        cmocka_unit_test(trigonometry_agrees_with_the_system_and_is_exact_where_people_look),
        cmocka_unit_test(a_transform_scales_then_turns_clockwise_and_inverts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
