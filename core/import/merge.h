/* Three-way merges of a file's data: `base` as it was last imported, `mine` as it is in the
 * project, and `theirs` as the source has it now. What only one side changed is taken from that
 * side. Where both changed, the source wins and a warning says so. Any of the three may be NULL. */
#pragma once

#include "core/base/data.h"
#include "core/base/error.h"
#include "core/properties/file_kind.h"

typedef struct {
    const SwData *base, *mine, *theirs;
} SwVersions;

typedef struct {
    const char *file;   /* In the project. */
    SwFaults *warnings; /* May be NULL. */
    const char *id;     /* Of the object that is being merged, or NULL. */
    const char *name;   /* Its name. */
} SwMergePlace;

/* For a picture, the data is that of the file beside it. */
SwData *sw_merge_file(SwMergePlace place, SwFileKind kind, SwVersions versions);

/* The parts of the above. */
SwData *sw_merge_object_lists(SwMergePlace place, SwVersions lists);
SwData *sw_merge_object_keys(SwMergePlace place, SwVersions objects); /* Without "children". */
void sw_merge_warn(SwMergePlace place, const char *format, ...) SW_PRINTF(2, 3);

/* Finds the members of a large map in constant time. It borrows from the map. */
typedef struct {
    const char *key;
    const SwData *value;
} SwMemberIndex;

SwMemberIndex *sw_member_index(const SwData *map); /* An stb_ds map for shget() and shfree(). */
