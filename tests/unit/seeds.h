/* The seeds of a property test. SPARKWIRE_SEEDS=LAST or SPARKWIRE_SEEDS=FIRST,LAST tries others. */
#pragma once

#include <stdlib.h>

typedef struct {
    unsigned first, last;
} Seeds;

static inline Seeds seeds_up_to(unsigned usual_last)
{
    char *text = getenv("SPARKWIRE_SEEDS");
    if (!text) return (Seeds){1, usual_last};
    unsigned number = (unsigned)strtoul(text, &text, 10);
    return *text ? (Seeds){number, (unsigned)strtoul(text + 1, NULL, 10)} : (Seeds){1, number};
}
