/* Custom properties and fields as variables. A class is a graph that only declares them, and each
 * object of the class has a behavior with its own values. */
#pragma once

#include "core/import/draft.h"

/* The graph of a class, made on first use. `origin` and `key` are as for sw_draft_add(). Imports
 * whose classes have one name and declare nothing differently share a graph. */
SwDraftFile *sw_draft_class(SwDraft *draft, const char *origin, const char *key, const char *name);
/* `declaration` is as in a graph file: {"type": "list", "of": "object"}. Returns the variable's
 * name: `field`, made fit for formulas, and numbered if another field or type has that name. The
 * same field with the same type gives the same variable, as it was first declared. */
const char *sw_class_declare(SwDraft *draft, SwDraftFile *graph, const char *field,
                             SwData *declaration);
/* `values` maps variables' names to values, and may be NULL. */
SwData *sw_class_behavior(const SwDraftFile *graph, const char *id, SwData *values);
SwData *sw_draft_reference(const char *id); /* {"ref": ID} */
