/* The "did you mean" at the end of a fault about an unknown name. */
#pragma once

#include "core/base/text.h"

#include <stdio.h>

typedef struct {
    const char *typed;
    const char *meant; /* NULL until something resembles it. */
    char text[128];    /* Empty, or: ; did you mean "speed"? */
} SwHint;

static inline void sw_hint_offer(SwHint *hint, const char *candidate)
{
    if (hint->meant || !sw_str_resembles(hint->typed, candidate)) return;
    hint->meant = candidate;
    char shown[96];
    sw_str_copy(shown, sizeof shown, candidate);
    snprintf(hint->text, sizeof hint->text, "; did you mean \"%s\"?", shown);
}
