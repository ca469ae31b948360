/* Command lines. Not getopt_long, which also takes abbreviations that a later option would break.
 */
#pragma once

#include "core/base/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { SW_STATUS_DONE, SW_STATUS_FAULT, SW_STATUS_WRONG_CALL };

typedef struct {
    const char *name;  /* "--steps". NULL ends a table. */
    const char *value; /* "N", for the help; NULL for a switch. */
    const char *help;
    bool is_required;
} SwOption;

enum { SW_MAX_OPTIONS = 8 };

typedef struct {
    const SwOption *options;
    const char
        *values[SW_MAX_OPTIONS]; /* By place in the table; "" for a switch; NULL if absent. */
    const char *operand;         /* The one argument that is no option. */
} SwArguments;

/* `argv` holds the arguments alone. `operand` names the one that is needed, or is NULL. Like the
 * functions below, says what is wrong on standard error and returns false. */
bool sw_arguments_parse(SwArguments *arguments, const SwOption *options, const char *operand,
                        int argc, char **argv);
/* Leaves `number` alone when the option is absent. */
bool sw_arguments_whole(const SwArguments *arguments, int option, uint64_t max, uint64_t *number);
bool sw_wrong_call(const char *format, ...) SW_PRINTF(1, 2);

void sw_options_print(const SwOption *options, FILE *stream);

bool sw_asks_for_help(int argc, char **argv);
/* The status to exit with: `status`, or a fault when some of the standard output was lost. */
int sw_finish_output(int status);
