/* Edits to an object by its reference, whether it stands in the document itself or inside a prefab
 * that the document places. The latter land in an override. All need an open step. */
#pragma once

#include "core/project/edit.h"

/* As sw_edit_set(). An override is made when it is needed, and goes once it says nothing. */
bool sw_edit_set_placed(SwProject *project, SwDocument *document, const char *reference,
                        const char *key, SwData *value, SwError *err);
/* Takes an item away, or has an override say "removed". The top object of an asset stays. */
void sw_edit_remove_placed(SwProject *project, SwDocument *document, const char *reference);
/* What holds the document's own keys and children for an object, for any edit that takes an item:
 * the item itself, or an override that is made if need be. An empty `reference` gives the root.
 * NULL when there is no such object. */
SwItem *sw_edit_placed_item(SwProject *project, SwDocument *document, const char *reference);
/* One of a behavior's "variables", as the document itself gives it. NULL takes that away. */
bool sw_edit_set_placed_variable(SwProject *project, SwDocument *document, const char *reference,
                                 const char *name, SwData *value, SwError *err);
