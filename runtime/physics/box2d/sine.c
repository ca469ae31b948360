/* Box2D turns angles into rotations with the C library's float functions, which round differently
 * from one system to the next. A program's own definitions win over a shared library's, so these
 * make a run the same everywhere. GTK and the GL driver get them too: for any angle below a
 * million radians they are within one unit of a float's last place, like those they replace. */
#include "core/base/trig.h"

#include <math.h>

#define INTERPOSED __attribute__((visibility("default")))

static SwSinCos of_radians(float angle)
{
    if (angle == 0) return (SwSinCos){angle, 1}; /* With the sign of that zero. */
    return sw_sin_cos(angle * (180 / SW_PI));
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): math.h's are reserved. */
INTERPOSED float sinf(float angle) { return (float)of_radians(angle).sin; }

INTERPOSED float cosf(float angle) { return (float)of_radians(angle).cos; }

INTERPOSED void sincosf(float angle, float *sine, float *cosine)
{
    SwSinCos both = of_radians(angle);
    *sine = (float)both.sin;
    *cosine = (float)both.cos;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
