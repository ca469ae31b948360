/* Apply and Revert. */
#include "core/project/differences.h"

#include "core/base/containers.h"
#include "core/project/check.h"
#include "core/project/object_links.h"
#include "core/project/placed_edits.h"
#include "core/project/relink.h"

typedef struct {
    SwPlacedFile place;
    SwFaults *losses;
} Applier;

/* Takes `value`. NULL takes the difference away. */
static bool put(SwProject *project, SwDocument *file, const char *reference,
                const SwDifference *difference, SwData *value, SwError *err)
{
    const char *name = difference->name->chars;
    return difference->kind == SW_DIFFERENCE_VARIABLE
               ? sw_edit_set_placed_variable(project, file, reference, name, value, err)
               : sw_edit_set_placed(project, file, reference, name, value, err);
}

static void remove_child(SwProject *project, SwItem *child)
{
    SwItem *holder = child->parent;
    sw_edit_remove(project, child);
    if (sw_override_is_empty(holder)) sw_edit_remove(project, holder);
}

void sw_edit_revert(SwProject *project, SwDocument *document, const SwDifference *differences,
                    int count)
{
    sw_edit_begin(project, "Revert");
    for (const SwDifference *each = differences; each != differences + count; each++) {
        if (each->kind != SW_DIFFERENCE_CHILD)
            put(project, document, each->reference->chars, each, NULL, NULL);
        else if (sw_document_find(document, each->name->chars))
            remove_child(project, sw_document_find(document, each->name->chars));
    }
    sw_edit_end(project);
}

static void leave_behind(const Applier *applier, const SwDifference *difference, const char *why)
{
    SwError loss;
    sw_error_set(&loss, SW_ERROR_MISSING, "", 0, "\"%s\" was not applied to %s: %s",
                 difference->kind == SW_DIFFERENCE_CHILD ? "children" : difference->name->chars,
                 applier->place.file->path, why);
    loss.is_warning = true;
    sw_faults_add(applier->losses, &loss);
}

/* Its place among the sources of a difference's object; -1, and said, when it is none of them. */
static int find_source(const Applier *applier, const SwDifference *difference,
                       const SwSource *sources)
{
    for (int i = 0; i < arrcount(sources); i++)
        if (sw_str_equal(sources[i].prefix->chars, applier->place.prefix)) return i;
    leave_behind(applier, difference, "its object is not in that file");
    return -1;
}

static const SwData *value_of(const Applier *applier, const SwDifference *difference)
{
    SwPlaced placed;
    if (!sw_placed_find(applier->place.project, applier->place.document,
                        difference->reference->chars, &placed))
        return NULL;
    const SwItem *own = placed.layers.items[0];
    sw_placed_clear(&placed);
    if (own->document != applier->place.document) return NULL;
    bool is_variable = difference->kind == SW_DIFFERENCE_VARIABLE;
    return sw_data_get(is_variable ? sw_data_get(own->keys, "variables") : own->keys,
                       difference->name->chars);
}

static bool is_removal(const SwDifference *difference)
{
    return difference->kind == SW_DIFFERENCE_KEY &&
           sw_str_equal(difference->name->chars, "removed");
}

/* Takes `value`. The files farther out let go first, while the object is still there. */
static bool move_value(const Applier *applier, const SwDifference *difference,
                       const SwSource *sources, int index, SwData *value, SwError *err)
{
    SwProject *project = applier->place.project;
    put(project, applier->place.document, difference->reference->chars, difference, NULL, NULL);
    for (int i = 0; i < index; i++)
        put(project, sources[i].file, sources[i].reference->chars, difference, NULL, NULL);
    const SwSource *source = &sources[index];
    SwItem *item = sw_document_find(source->file, source->reference->chars);
    if (!item || !is_removal(difference))
        return put(project, source->file, source->reference->chars, difference, value, err);
    if (sw_data_as_bool(value, false)) remove_child(project, item);
    sw_data_unref(value);
    return true;
}

/* What the document still says about objects that it has just taken out of the prefab. */
static void drop_overrides_of_the_gone(const Applier *applier, const char *reference)
{
    char *id = sw_strndup(reference, strcspn(reference, "/"));
    const SwItem *placement = sw_document_find(applier->place.document, id);
    free(id);
    for (int i = sw_item_override_count(placement) - 1; i >= 0; i--)
        if (!sw_override_has_object(applier->place.project, placement->overrides[i]))
            sw_edit_remove(applier->place.project, placement->overrides[i]);
}

/* As the file would write it; NULL when it names an object outside. */
static SwData *seen_from_inside(const SwPlacedFile *place, const SwDifference *difference,
                                const SwData *value)
{
    if (difference->kind != SW_DIFFERENCE_KEY || !sw_data_reference(value) ||
        !sw_key_is_link(NULL, difference->name->chars))
        return sw_value_with_references(value, sw_reference_inward, place);
    char *inner = sw_reference_inward(place, sw_data_reference(value));
    SwData *link = inner ? sw_data_text(inner) : NULL;
    free(inner);
    return link;
}

static bool apply_value(const Applier *applier, const SwDifference *difference, SwError *err)
{
    const SwPlacedFile *place = &applier->place;
    const SwData *own = value_of(applier, difference);
    if (!own) return true;
    SwSource *sources =
        sw_sources_find(place->project, place->document, difference->reference->chars);
    int index = find_source(applier, difference, sources);
    bool is_done = true;
    if (index >= 0 && (difference->kind == SW_DIFFERENCE_VARIABLE ||
                       sw_source_takes_key(&sources[index], difference->name->chars))) {
        SwData *value = seen_from_inside(place, difference, own);
        if (value)
            is_done = move_value(applier, difference, sources, index, value, err);
        else
            leave_behind(applier, difference, "it names an object outside that file");
        if (is_removal(difference))
            drop_overrides_of_the_gone(applier, difference->reference->chars);
    }
    sw_sources_free(sources);
    return is_done;
}

static char *say_nothing(const void *user, const char *reference) { return NULL; }

typedef struct {
    SwData *taken, *renamed;
} Ids;

/* With ids that are free in the file. */
static SwData *moved_data(const Applier *applier, const SwItem *item, Ids *ids)
{
    SwData *object = sw_data_ref(item->keys), *children = NULL, *overrides = NULL;
    if (item->id) {
        char *id = sw_claim_id(applier->place.file, &ids->taken, sw_item_id(item));
        char *reference = sw_format("%s%s", applier->place.prefix, id);
        sw_data_put(&object, "id", sw_data_text(id));
        sw_data_put_new(&ids->renamed, sw_text_ref(item->id), sw_data_text(reference));
        free(reference);
        free(id);
    }
    for (int i = 0; i < sw_item_child_count(item); i++)
        sw_data_append(&children, moved_data(applier, item->children[i], ids));
    for (int i = 0; i < sw_item_override_count(item); i++)
        sw_data_put_new(&overrides, sw_text_ref(item->overrides[i]->target),
                        moved_data(applier, item->overrides[i], ids));
    sw_data_put(&object, "children", children);
    sw_data_put(&object, "overrides", overrides);
    return object;
}

/* Its references stay behind for now: relinking gives them to the document. */
static bool move_child(const Applier *applier, const SwDifference *difference, Ids *ids,
                       SwError *err)
{
    const SwPlacedFile *place = &applier->place;
    SwItem *child = sw_document_find(place->document, difference->name->chars);
    if (!child) return true;
    SwSource *sources =
        sw_sources_find(place->project, place->document, difference->reference->chars);
    int index = find_source(applier, difference, sources);
    bool is_done = true;
    if (index >= 0) {
        SwData *object = moved_data(applier, child, ids);
        sw_object_data_map_references(&object, say_nothing, NULL);
        remove_child(place->project, child);
        SwItem *holder =
            sw_edit_placed_item(place->project, place->file, sources[index].reference->chars);
        is_done = sw_edit_insert(place->project, holder, -1, object, err) &&
                  sw_document_check_extent(place->project, place->file, err);
    }
    sw_sources_free(sources);
    return is_done;
}

static bool apply_values(const Applier *applier, const SwDifference *differences, int count,
                         SwError *err)
{
    for (int i = 0; i < count; i++)
        if (differences[i].kind != SW_DIFFERENCE_CHILD &&
            !apply_value(applier, &differences[i], err))
            return false;
    return true;
}

/* Moves them, and then the references that they hold, as far as those lead into the file. */
static bool apply_children(const Applier *applier, const SwDifference *differences, int count,
                           SwError *err)
{
    const SwPlacedFile *place = &applier->place;
    SwData *links = NULL;
    Ids ids = {0};
    bool is_done = true;
    for (int i = 0; is_done && i < count; i++) {
        if (differences[i].kind != SW_DIFFERENCE_CHILD) continue;
        if (!ids.renamed && !links) links = sw_links_of(place->project, place->document);
        is_done = move_child(applier, &differences[i], &ids, err);
    }
    if (is_done && ids.renamed)
        sw_edit_relink(place->project, place->document, sw_data_ref(links), ids.renamed,
                       applier->losses);
    for (int i = 0; is_done && i < count; i++) {
        if (differences[i].kind != SW_DIFFERENCE_CHILD) continue;
        const SwData *moved = sw_data_get(ids.renamed, differences[i].name->chars);
        SwDifference *left =
            moved ? sw_differences_find(place->project, place->document, moved->text->chars) : NULL;
        is_done = apply_values(applier, left, arrcount(left), err);
        sw_differences_free(left);
    }
    sw_data_unref(links);
    sw_data_unref(ids.taken);
    sw_data_unref(ids.renamed);
    return is_done;
}

bool sw_edit_apply(SwProject *project, SwDocument *document, const SwDifference *differences,
                   int count, const SwSource *source, SwFaults *losses, SwError *err)
{
    if (!sw_document_check_extent(project, document, err)) return false;
    Applier applier = {{project, document, source->file, source->prefix->chars}, losses};
    sw_edit_begin(project, "Apply to %s", source->file->path);
    bool is_done = apply_children(&applier, differences, count, err) &&
                   apply_values(&applier, differences, count, err);
    (is_done ? sw_edit_end : sw_edit_cancel)(project);
    return is_done;
}

bool sw_edit_apply_to_graph(SwProject *project, SwDocument *document,
                            const SwDifference *difference, SwError *err)
{
    const char *name = difference->name->chars;
    SwDocument *graph = sw_difference_graph(project, document, difference);
    const SwData *own = value_of(&(Applier){{project, document}}, difference);
    if (!graph || !own) return true;
    SwData *value = sw_value_with_references(own, say_nothing, NULL);
    if (!value)
        return sw_error_set(err, SW_ERROR_TYPE, "", 0,
                            "\"%s\" names an object, which other users of the graph do not have",
                            name);
    SwSource *sources = sw_sources_find(project, document, difference->reference->chars);
    sw_edit_begin(project, "Apply to %s", graph->path);
    sw_edit_put(project, graph, SW_KEYS("variables", name, "value"), value);
    put(project, document, difference->reference->chars, difference, NULL, NULL);
    for (int i = 0; i < arrcount(sources); i++)
        put(project, sources[i].file, sources[i].reference->chars, difference, NULL, NULL);
    sw_edit_end(project);
    sw_sources_free(sources);
    return true;
}
