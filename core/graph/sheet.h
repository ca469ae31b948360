/* A graph's top level and each of its functions are sheets, with "nodes" and "layout" of their own.
 * A sheet is named by its function, and the top level by "". In the file a node has a local id.
 * Everywhere else, a node in a function has the qualified id FUNCTION/ID. */
#pragma once

#include "core/base/data.h"

#define SW_TOP_SHEET ""

/* The part of `id` that the file has. */
const char *sw_node_local_id(const char *id);
char *sw_node_sheet(const char *id);                       /* The caller's. */
char *sw_node_id(const char *sheet, const char *local_id); /* The caller's. */
bool sw_node_is_in_sheet(const char *id, const char *sheet);

/* `graph` is a file's top map. */
const SwData *sw_sheet_data(const SwData *graph, const char *sheet);
const SwData *sw_node_data(const SwData *graph, const char *id);

/* As sw_data_put_in(), from the sheet's map. A function that this empties stays. */
void sw_sheet_put(SwData **graph, const char *sheet, const char *const *keys, SwData *value);
/* The same from the node's map: SW_KEYS("in", "dx"). */
void sw_node_put(SwData **graph, const char *id, const char *const *keys, SwData *value);
