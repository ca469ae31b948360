/* How a document's placements differ from their assets, and the edits that end a difference: Apply
 * moves it into an asset and Revert drops it. */
#pragma once

#include "core/project/edit.h"

typedef enum {
    SW_DIFFERENCE_KEY,      /* `name` is the key, or "removed". */
    SW_DIFFERENCE_VARIABLE, /* `name` is the variable. */
    SW_DIFFERENCE_CHILD,    /* `name` is the id of a child that the document adds. */
} SwDifferenceKind;

typedef struct {
    SwDifferenceKind kind;
    SwText *reference; /* Of the object. */
    SwText *name;
} SwDifference;

/* Those of an object and of what its prefab has under it, as an stb_ds array in tree order. A
 * placement's own name, position and rotation are none. */
SwDifference *sw_differences_find(SwProject *project, SwDocument *document, const char *reference);
void sw_differences_free(SwDifference *differences);

/* A file that an object comes from or passes through. */
typedef struct {
    SwDocument *file;
    SwText *reference; /* Of the object there. */
    SwText *prefix;    /* What the document puts before that file's references. */
} SwSource;

/* Where its differences can go, outermost first, as an stb_ds array: for `car1/wheel` the car's
 * prefab and then what the wheel places. Empty for an object that no asset has a part in. */
SwSource *sw_sources_find(SwProject *project, SwDocument *document, const char *reference);
void sw_sources_free(SwSource *sources);
/* False for a position where the object is the file's top, which no placement would inherit. */
bool sw_source_takes_key(const SwSource *source, const char *key);
/* The graph that declares a difference's variable; NULL for other differences. */
SwDocument *sw_difference_graph(SwProject *project, SwDocument *document,
                                const SwDifference *difference);

/* Each of these is one named step, or part of the step that is open. */

/* Files between the document and `source` stop overriding the same, so the objects stay as they
 * are. What the file has no object for, and a reference out of it, stay with the document, and
 * `losses` (which may be NULL) says so. Fails, and changes nothing, when the file would come to
 * hold itself. */
bool sw_edit_apply(SwProject *project, SwDocument *document, const SwDifference *differences,
                   int count, const SwSource *source, SwFaults *losses, SwError *err);
/* Makes a variable's value the one that its graph declares. Refuses one that holds an object. */
bool sw_edit_apply_to_graph(SwProject *project, SwDocument *document,
                            const SwDifference *difference, SwError *err);
void sw_edit_revert(SwProject *project, SwDocument *document, const SwDifference *differences,
                    int count);
