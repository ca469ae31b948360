/* Widgets as JSON. Rectangles are [x, y, width, height] in the screen's pixels. */
#pragma once

#include <gtk/gtk.h>

/* A list of every mapped widget, parents first. */
void probe_describe_widgets(GString *out);
/* A list of {"canvas": ID, "name": ..., "rect": ...}, from every widget whose "locate" signal knows
 * one of `names`, which have tabs between them. */
void probe_describe_parts(GString *out, const char *names);
/* A list of {"owner": ID, "action": ..., "label": ..., "shortcut": ..., "enabled": ...}. */
void probe_describe_commands(GString *out);
