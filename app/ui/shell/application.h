/* The editor as a whole. */
#pragma once

#define SW_APPLICATION_ID "org.sparkwire.Sparkwire"

/* Opens `project`, a folder or its project.json, or with NULL the welcome page. Returns the exit
 * status once the window is closed. */
int sw_application_run(const char *project);
