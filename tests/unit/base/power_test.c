#include "core/base/power.h"

#include "core/base/random.h"
#include "tests/unit/testing.h"

#include <math.h>

static void assert_close(double found, double wanted)
{
    if (!(fabs(found - wanted) <= fabs(wanted) * 1e-13))
        fail_msg("%.17g, want %.17g", found, wanted);
}

static void powers_and_logarithms_agree_with_the_system(void **state)
{
    SwRng rng = sw_rng_from_seed(1);
    for (int i = 0; i < 5000; i++) {
        double exponent = sw_rng_between(&rng, -700, 700), base = sw_rng_between(&rng, 0.01, 50);
        assert_close(sw_exp(exponent), exp(exponent));
        assert_close(sw_log(exp(exponent)), log(exp(exponent)));
        assert_close(sw_log(base), log(base));
        assert_close(sw_pow(base, exponent / 50), pow(base, exponent / 50));
        assert_close(sw_pow(-base, round(exponent / 50)), pow(-base, round(exponent / 50)));
    }
}

static void the_values_that_people_know_are_exact(void **state)
{
    assert_true(sw_pow(10, 15) == 1e15 && sw_pow(2, -3) == 0.125 && sw_pow(-3, 3) == -27);
    assert_true(sw_pow(81, 0.5) == 9 && sw_pow(0, 0) == 1 && sw_pow(0, 1.5) == 0);
    assert_true(sw_pow(-1, 2001) == -1 && sw_pow(2, 5000) == INFINITY && isnan(sw_pow(-8, 0.3)));
    assert_true(sw_exp(0) == 1 && sw_exp(-INFINITY) == 0 && sw_log(1) == 0);
    assert_true(sw_log(0) == -INFINITY && isnan(sw_log(-1)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(powers_and_logarithms_agree_with_the_system),
        cmocka_unit_test(the_values_that_people_know_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
