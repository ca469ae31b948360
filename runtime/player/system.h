/* What a game needs of the desktop that it runs on, besides files and what SDL gives. */
#pragma once

#include "core/base/error.h"

/* Calls `run` with arguments in UTF-8 whose paths have `/`, and with standard streams that print
 * bytes as they are. Returns what it returns. */
int sw_system_run(int (*run)(int argc, char **argv), int argc, char **argv);

/* The caller frees these. NULL when the system does not know. */
char *sw_system_program_path(void);
char *sw_system_data_folder(void); /* $XDG_DATA_HOME, or Windows' roaming AppData. */

/* Prints a fault that ends the game, or shows it in a message box where nothing can be printed. */
void sw_system_show_fault(const SwError *err);
