/* `simulate`, shared by the command line and by exported games. */
#pragma once

#include "runtime/player/options.h"
#include "runtime/world/world.h"

extern const SwOption sw_simulate_options[];

/* These run, print and return the exit status. `argv` holds the options alone. */
int sw_simulate(SwProject *project, const SwArguments *arguments);
int sw_simulate_main(SwProject *project, int argc, char **argv);

/* The last line of `simulate`, with the steps, the hash and the variables. */
void sw_print_summary(SwWorld *world);
/* Prints logs as JSON Lines on standard output, and faults on standard error. */
SwListener sw_printing_listener(void);
/* sw_world_new(), with its faults and warnings on standard error. */
SwWorld *sw_world_new_printing(const SwWorldDef *def, SwProject *project);
