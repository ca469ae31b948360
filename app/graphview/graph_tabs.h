/* The tabs of the open graphs.
 *
 * Signals:
 *   chosen (const char *path)
 *   closed (const char *path)
 */
#pragma once

#include "app/ui/state/editor.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE(SwGraphTabs, sw_graph_tabs, SW, GRAPH_TABS, AdwBin)

SwGraphTabs *sw_graph_tabs_new(SwEditor *editor);
void sw_graph_tabs_clear(SwGraphTabs *self);
void sw_graph_tabs_add(SwGraphTabs *self, const char *path, bool is_current);

char *sw_graph_title(const char *path); /* "walk.graph". For g_free(). */
