/* cmocka with the headers that it needs first, and the assertions that it lacks. */
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define assert_near(got, want, within)                                                             \
    do {                                                                                           \
        double got_value = (got), wanted_value = (want);                                           \
        if (!(fabs(got_value - wanted_value) <= (within)))                                         \
            fail_msg("%s is %.17g, want %.17g", #got, got_value, wanted_value);                    \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        const char *whole_text = (text);                                                           \
        if (!strstr(whole_text, part)) fail_msg("\"%s\" lacks \"%s\"", whole_text, part);          \
    } while (0)
