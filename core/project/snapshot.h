/* A document's content at one moment, which another thread can write out while editing goes on.
 * Taking one copies no values: data is copied on write, so holding it keeps it still. */
#pragma once

#include "core/project/document.h"

typedef struct SwDocumentSnapshot SwDocumentSnapshot;

/* Both on the thread that edits, since the counts of references are not atomic. */
SwDocumentSnapshot *sw_document_snapshot_take(const SwDocument *document);
void sw_document_snapshot_free(SwDocumentSnapshot *snapshot);
/* On any thread. As it is, not as it is saved: the canonical form needs the project. */
void sw_document_snapshot_write(const SwDocumentSnapshot *snapshot, SwBuffer *out);
