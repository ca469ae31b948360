/* Turns a project into a game that runs without Sparkwire. Link with `export_dep`. */
#pragma once

#include "core/project/project.h"

/* Exports the project as it is in memory, unsaved edits included, into `folder`, which is made if
 * need be. Replaces an earlier export there, and touches no other file. Returns the absolute path
 * of the program that starts the game, which the caller frees.
 *
 * The project's warnings are added to `faults`. After a fault, in the project or while writing,
 * the result is NULL and an earlier export is still whole. */
char *sw_export_linux(SwProject *project, const char *folder, SwFaults *faults);
/* The same with a given player program, instead of the one that came with the running program. */
char *sw_export_linux_with(SwProject *project, const char *folder, const char *player,
                           SwFaults *faults);
