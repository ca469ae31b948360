/* Calls none of the three by name, so that only the build can have brought them in. */
#include "core/base/memory.h"
#include "core/base/random.h"
#include "tests/unit/testing.h"

#include <dlfcn.h>
#include <float.h>

static void shared_libraries_find_ours_first(void **state)
{
    static const char *const names[] = {"sinf", "cosf", "sincosf"};
    Dl_info program, found;
    assert_true(dladdr(names, &program));
    for (int i = 0; i < SW_COUNT(names); i++) {
        assert_true(dladdr(dlsym(RTLD_DEFAULT, names[i]), &found));
        assert_ptr_equal(found.dli_fbase, program.dli_fbase);
    }
}

static void they_are_right_to_the_last_place(void **state)
{
    void (*sine_and_cosine)(float, float *, float *) = dlsym(RTLD_DEFAULT, "sincosf");
    SwRng rng = sw_rng_from_seed(1);
    for (int i = 0; i < 100000; i++) {
        float angle = (float)ldexp(sw_rng_between(&rng, -1, 1), sw_rng_below(&rng, 41) - 20);
        float sine, cosine;
        sine_and_cosine(angle, &sine, &cosine);
        double want_sine = sin((double)angle), want_cosine = cos((double)angle);
        assert_near(sine, want_sine,
                    fabs(want_sine) * FLT_EPSILON + 1e-9 * fabs((double)angle) / 1e6);
        assert_near(cosine, want_cosine,
                    fabs(want_cosine) * FLT_EPSILON + 1e-9 * fabs((double)angle) / 1e6);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shared_libraries_find_ours_first),
        cmocka_unit_test(they_are_right_to_the_last_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
