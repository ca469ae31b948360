/* Rewrites the references in values and objects, one by one. */
#pragma once

#include "core/project/edit.h"

const char *sw_value_reference(const SwData *value); /* That of {"ref": ...}, or NULL. */

/* Returns what a reference becomes, which the caller frees, or NULL when it cannot be said. */
typedef char *SwReferenceMap(const void *user, const char *reference);
/* `value` with each {"ref": ...} in it mapped. NULL when one of them cannot be. */
SwData *sw_value_with_references(const SwData *value, SwReferenceMap *map, const void *user);
/* The same, but one that cannot be mapped becomes null. */
SwData *sw_value_with_references_or_null(const SwData *value, SwReferenceMap *map,
                                         const void *user);
/* A map of such values, without those that cannot be mapped. */
SwData *sw_variables_with_references(const SwData *variables, SwReferenceMap *map,
                                     const void *user);
/* Maps the object-typed properties among an object's keys, and takes out those that it cannot. */
void sw_keys_map_links(SwData **keys, SwReferenceMap *map, const void *user);
/* The same for those of an item, as edits. `map` must be able to say all. */
void sw_edit_map_links(SwProject *project, SwItem *item, SwReferenceMap *map, const void *user);
/* Takes out of an object's data, at any depth, the variables and properties that hold references
 * which `map` cannot say, and maps the others. */
void sw_object_data_map_references(SwData **object, SwReferenceMap *map, const void *user);
