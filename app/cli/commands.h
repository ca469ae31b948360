/* One row for each command gives its parsing and its help. */
#pragma once

#include "core/project/project.h"
#include "runtime/player/options.h"

typedef struct {
    const char *name;
    const char *operand; /* "PROJECT", which is then opened, or "DIR". */
    const char *help;
    const SwOption *options;
    int (*run)(SwProject *project, const SwArguments *arguments); /* Returns the exit status. */
} SwCliCommand;

extern const SwCliCommand sw_cli_commands[]; /* Ends in a row without a name. */
