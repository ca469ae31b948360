/* Values as a card or a chip shows them, and typed text as an edit. */
#pragma once

#include "app/graphview/object_names.h"
#include "core/project/graph_edits.h"

static inline bool sw_port_names_an_object(const SwProp *port)
{
    return port->flags & (SW_PROP_PATH | SW_PROP_CHILD_NAME);
}

/* What an input stands for while nothing is chosen for it: "Owner", "World", "None". */
const char *sw_empty_port_label(const SwProp *port);
/* A value as files store it, in a few words. NULL is the row's default. For g_free(). */
char *sw_value_summary(const SwProp *prop, const SwData *data, const SwLayers *layers,
                       SwObjectNames *names);
/* What the input's text field starts with; applying that changes nothing. For g_free(). */
char *sw_input_typed_text(const SwGraph *graph, const SwGraphInput *input);
/* Makes a formula of what begins with `=`, and a literal of all else. Nothing is the default. */
bool sw_input_apply_text(SwProject *project, SwDocument *document, const SwGraphNode *node,
                         int input, const char *text, SwError *err);
/* Whether the formula `text` would have a fault there, and which. Changes nothing. */
bool sw_input_text_fault(SwProject *project, const SwDocument *document, const SwGraphNode *node,
                         int input, const char *text, SwError *fault);
/* A list that nothing can feed, such as a switch's cases, is typed with commas between its items.
 */
bool sw_input_is_typed_list(const SwGraphInput *input);
