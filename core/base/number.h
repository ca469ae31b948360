/* Numbers to and from text, the same in every locale. */
#pragma once

#include <stdbool.h>

typedef struct {
    char text[32];
} SwNumberText;

/* The shortest text that reads back as the same double: "0.1", "3", "1e+21". Zero has no sign. */
SwNumberText sw_number_print(double number);
/* For people: at most `decimals` places (up to 9), without trailing zeros. */
SwNumberText sw_number_print_rounded(double number, int decimals);

/* Reads digits with an optional sign, point and exponent from the start of `text`. Returns where
 * they end, or NULL when there are none. A number too large for a double reads as infinite. */
const char *sw_number_read(const char *text, double *number);
/* True when all of `text` is one finite number. */
bool sw_number_parse(const char *text, double *number);
