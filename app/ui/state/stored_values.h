/* What the files give an object's rows, whatever a run has made of them. The values that are
 * returned are the caller's. */
#pragma once

#include "core/graph/variables.h"
#include "core/project/resolve.h"

/* NULL when the document has no such object. */
SwData *sw_stored_property(SwProject *project, SwDocument *document, const char *reference,
                           const SwProp *prop);
/* What a variable starts as, by the layers from `first_layer` inward or else by its graph. */
SwData *sw_stored_variable(SwProject *project, SwDocument *document, const char *reference,
                           const SwVariable *declared, int first_layer);

/* As sw_edit_set_placed(), but a new shape also gets the points that it starts with. */
bool sw_store_property(SwProject *project, SwDocument *document, const char *reference,
                       const char *key, SwData *value, SwError *err);

/* For a row away from the inspector: "Position X" for one of a pair. Free it with g_free(). */
char *sw_prop_full_label(SwObjectKind kind, const SwProp *prop);
