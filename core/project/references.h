/* Several objects of one document, named by their references. */
#pragma once

#include "core/project/placed.h"

/* An stb_ds array that owns its texts. */
typedef SwText **SwReferences;

void sw_references_free(SwReferences references);
/* Those of `given` that are present and lie under no other one of them, in tree order. */
SwReferences sw_references_tops(SwProject *project, SwDocument *document, const char *const *given,
                                int count);

/* These two take "" for the root. The name is "" when there is no such object. */
const char *sw_reference_name(SwProject *project, SwDocument *document, const char *reference);
SwTransform sw_reference_transform(SwProject *project, SwDocument *document, const char *reference);
/* NULL for the root above the top objects. The caller's. */
SwText *sw_reference_parent(SwProject *project, SwDocument *document, const char *reference);

/* Whether the document itself says "locked" of that very object. A lock is a matter of editing one
 * file: it is no property, no asset passes it on, and no run sees it. */
bool sw_reference_is_locked(const SwDocument *document, const char *reference);

/* The item of an object that may be given another place in the tree. Otherwise NULL, with the
 * reason: it comes with a prefab, or is the top of one. */
SwItem *sw_reference_movable(SwProject *project, SwDocument *document, const char *reference,
                             SwError *err);
