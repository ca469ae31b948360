/* Nodes and functions in a line of text, for lists. All are for g_free(). */
#pragma once

#include "core/project/function_edits.h"

char *sw_function_signature(const SwDocument *graph, const char *function); /* "(a, b) → sum" */
/* Its title, and what was typed or picked on it: "Set variable: speed, value = -speed". */
char *sw_node_summary(const SwGraphNode *node);
