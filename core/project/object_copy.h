/* The two halves of copying objects: from a document to data, and from data to new items. */
#pragma once

#include "core/project/edit.h"
#include "core/project/references.h"

/* A list of objects as sw_edit_insert() takes them, one for each of `tops`. What a prefab brings
 * has its overrides worked in, and the prefabs that it places stay placed. */
SwData *sw_objects_copy(SwProject *project, SwDocument *document, SwReferences tops);

/* Inserts such objects, in a step that is open. */
typedef struct {
    SwProject *project;
    SwDocument *document;
    bool keeps_free_ids;
    bool drops_strays; /* Empties variables that name what the document does not have. */
    SwItem **copies;   /* The top ones so far, as an stb_ds array. */
    struct SwRenamedIds *renamed;
} SwCopier;

SwItem *sw_copier_insert(SwCopier *copier, SwItem *parent, int index, const SwData *object,
                         SwError *err);
/* After the last insertion: references to the originals become references to the copies. */
void sw_copier_renew_references(SwCopier *copier);
void sw_copier_clear(SwCopier *copier);
