/* Widgets as JSON. Rectangles are [x, y, width, height] in the screen's pixels. */
#pragma once

#include <gtk/gtk.h>

/* A list of every mapped widget, parents first. */
void probe_describe_widgets(GString *out);
/* A list of {"canvas": ID, "rect": ...}, from every widget whose "locate" signal knows `name`. */
void probe_describe_parts(GString *out, const char *name);
