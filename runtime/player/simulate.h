/* `simulate`, shared by the command line and by exported games. */
#pragma once

#include "core/project/project.h"

/* Parses the options in `argv`, runs and prints. Returns the exit status. */
int sw_simulate_main(SwProject *project, int argc, char **argv);
