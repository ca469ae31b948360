/* The editor's commands, seen by standing between it and GTK as it installs them. */
#pragma once

#include "app/ui/widgets/commands.h"

typedef void ProbeCommandVisit(const SwCommand *command, bool is_enabled, gpointer user);

/* Visits those that are installed on `owner`. */
void probe_visit_commands(GtkWidget *owner, ProbeCommandVisit *visit, gpointer user);
/* A JSON list of the actions that have run since the last call, however they were started. */
void probe_describe_commands_run(GString *out);
