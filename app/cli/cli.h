/* The command line. */
#pragma once

/* `argv` holds the arguments alone. Calls `open_editor`, with a project or NULL, when they name no
 * command. Returns the exit status. */
int sw_cli_main(int argc, char **argv, int (*open_editor)(const char *project));
