#include "core/project/references.h"

#include "core/base/containers.h"

typedef enum { UNMARKED, ABOVE_GIVEN, GIVEN } Mark;

typedef struct {
    char *key;
    Mark value;
} Marked;

void sw_references_free(SwReferences references)
{
    for (int i = 0; i < arrcount(references); i++) sw_text_unref(references[i]);
    arrfree(references);
}

static void mark_above(SwProject *project, SwDocument *document, const char *reference,
                       Marked **marks)
{
    SwText *parent = sw_reference_parent(project, document, reference);
    if (parent && shget(*marks, parent->chars) == UNMARKED) {
        shput(*marks, parent->chars, ABOVE_GIVEN);
        mark_above(project, document, parent->chars, marks);
    }
    sw_text_unref(parent);
}

static void collect_tops(SwProject *project, const SwPlaced *parent, Marked *marks,
                         SwReferences *tops)
{
    for (SwPlacedChildren each = {parent}; sw_placed_next_child(project, &each);) {
        Mark mark = shget(marks, each.child.reference->chars);
        if (mark == GIVEN) arrput(*tops, sw_text_ref(each.child.reference));
        if (mark == ABOVE_GIVEN) collect_tops(project, &each.child, marks, tops);
    }
}

SwReferences sw_references_tops(SwProject *project, SwDocument *document, const char *const *given,
                                int count)
{
    SwPlaced root;
    if (!count || !sw_placed_find(project, document, "", &root)) return NULL;
    Marked *marks = NULL;
    sh_new_arena(marks);
    for (int i = 0; i < count; i++) {
        shput(marks, given[i], GIVEN);
        mark_above(project, document, given[i], &marks);
    }
    SwReferences tops = NULL;
    collect_tops(project, &root, marks, &tops);
    shfree(marks);
    return tops;
}

const char *sw_reference_name(SwProject *project, SwDocument *document, const char *reference)
{
    SwPlaced placed;
    if (!sw_placed_find(project, document, reference, &placed)) return "";
    const char *name = sw_chain_name(&placed.layers);
    sw_placed_clear(&placed);
    return name;
}

SwTransform sw_reference_transform(SwProject *project, SwDocument *document, const char *reference)
{
    SwPlaced placed;
    if (!sw_placed_find(project, document, reference, &placed)) return SW_TRANSFORM_IDENTITY;
    SwTransform transform = sw_placed_transform(project, &placed);
    sw_placed_clear(&placed);
    return transform;
}

SwText *sw_reference_parent(SwProject *project, SwDocument *document, const char *reference)
{
    SwPlaced placed, parent;
    if (!sw_placed_find(project, document, reference, &placed)) return NULL;
    bool has_parent = sw_placed_parent(project, &placed, &parent);
    sw_placed_clear(&placed);
    return has_parent ? parent.reference : NULL;
}

bool sw_reference_is_locked(const SwDocument *document, const char *reference)
{
    const char *slash = strchr(reference, '/');
    char *id = slash ? sw_strndup(reference, (size_t)(slash - reference)) : NULL;
    const SwItem *item = sw_document_find(document, slash ? id : reference);
    free(id);
    if (item && slash) item = sw_item_find_override(item, slash + 1);
    return item && sw_data_as_bool(sw_data_get(item->keys, "locked"), false);
}

SwItem *sw_reference_movable(SwProject *project, SwDocument *document, const char *reference,
                             SwError *err)
{
    SwItem *item = sw_document_find(document, reference);
    if (item && item != sw_document_asset(document)) return item;
    sw_error_set(err, SW_ERROR_RANGE, "", 0,
                 item ? "%s is the top of this prefab, and has to stay there"
                      : "%s comes with a prefab: move it there, or unpack the placement first",
                 sw_reference_name(project, document, reference));
    return NULL;
}
