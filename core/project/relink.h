/* Keeps references leading to their objects while objects go into prefabs or come out of them. */
#pragma once

#include "core/project/placed.h"
#include "core/project/reference_map.h"

/* A placed file, as a document sees it. */
typedef struct {
    SwProject *project;
    SwDocument *document, *file;
    const char *prefix; /* What the document puts before the file's references: "car1/". */
} SwPlacedFile;

/* An SwReferenceMap from the document's references to the file's. `user` is an SwPlacedFile. */
char *sw_reference_inward(const void *user, const char *reference);

SwDocument *sw_chain_graph(SwProject *project, const SwItemChain *layers); /* NULL for none. */
/* The value that a behavior's layers give a variable, from `first_layer` inward, with references as
 * its document would write them. NULL when they give none. */
SwData *sw_placed_variable(SwProject *project, const SwPlaced *behavior, int first_layer,
                           const char *name);

/* Notes where the references of a document's objects lead, before they are rearranged. */
SwData *sw_links_of(SwProject *project, SwDocument *document);
/* Afterwards, makes them lead there again, and also those of the files that place the document.
 * `renamed` is {OLD: NEW}: references in the document, each standing for all that lies inside it
 * too, or only for that if it ends in `/`. A graph can be mended only while one behavior has it;
 * for the others `losses`, which may be NULL, gets a warning. Takes `links`; needs an open step. */
void sw_edit_relink(SwProject *project, SwDocument *document, SwData *links, const SwData *renamed,
                    SwFaults *losses);

/* Puts `object`, which it takes, in the place of an item, also of the top of an asset. */
SwItem *sw_edit_replace_item(SwProject *project, SwItem *item, SwData *object, SwError *err);
/* `wanted`, numbered if `document` or the map `taken` has it; it is added there. The caller's. */
char *sw_claim_id(const SwDocument *document, SwData **taken, const char *wanted);
