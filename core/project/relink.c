#include "core/project/relink.h"

#include "core/project/object_links.h"
#include "core/project/placed_edits.h"

/* The top of a prefab goes by the reference of what places it. NULL when there is no object. */
static char *object_at(const SwPlacedFile *place, const char *reference)
{
    char *whole = sw_format("%s%s", place->prefix, reference);
    SwPlaced placed;
    bool is_found = sw_placed_find(place->project, place->document, whole, &placed);
    char *found = is_found ? sw_strdup(sw_text_chars(placed.reference)) : NULL;
    sw_placed_clear(&placed);
    free(whole);
    return found;
}

static char *outward(const void *user, const char *reference)
{
    const SwPlacedFile *place = user;
    char *found = object_at(place, reference);
    return found ? found : sw_format("%s%s", place->prefix, reference);
}

char *sw_reference_inward(const void *user, const char *reference)
{
    const SwPlacedFile *place = user;
    if (sw_str_starts_with(reference, place->prefix))
        return sw_strdup(reference + strlen(place->prefix));
    const char *top = sw_item_id(sw_document_asset(place->file));
    char *placement = object_at(place, top);
    bool is_top = sw_str_equal(placement, reference);
    free(placement);
    return is_top ? sw_strdup(top) : NULL;
}

static char *refuse(const void *user, const char *reference) { return NULL; }

static bool holds_references(const SwData *value)
{
    SwData *plain = sw_value_with_references(value, refuse, NULL);
    sw_data_unref(plain);
    return !plain;
}

SwData *sw_placed_variable(SwProject *project, const SwPlaced *behavior, int first_layer,
                           const char *name)
{
    for (int layer = first_layer; layer < behavior->layers.count; layer++) {
        const SwData *given =
            sw_data_get_in(behavior->layers.items[layer]->keys, SW_KEYS("variables", name));
        if (!given) continue;
        SwText *prefix = sw_placed_reference_from(behavior, layer, "");
        SwPlacedFile place = {project, behavior->document, .prefix = sw_text_chars(prefix)};
        SwData *value = sw_value_with_references(given, outward, &place);
        sw_text_unref(prefix);
        return value;
    }
    return NULL;
}

/* {NAME: VALUE} for the variables that hold references. */
static SwData *variable_links(SwProject *project, const SwPlaced *behavior)
{
    SwData *links = NULL, *given = sw_chain_variables(&behavior->layers);
    for (int i = 0; i < sw_data_count(given); i++) {
        const char *name = sw_data_key_at(given, i);
        if (holds_references(sw_data_at(given, i)))
            sw_data_put(&links, name, sw_placed_variable(project, behavior, 0, name));
    }
    sw_data_unref(given);
    return links;
}

SwDocument *sw_chain_graph(SwProject *project, const SwItemChain *layers)
{
    const SwData *path = NULL;
    for (int i = 0; !path && i < layers->count; i++)
        path = sw_data_get(layers->items[i]->keys, "graph");
    return sw_project_document(project, sw_data_as_text(path, ""));
}

/* Adds {AS THE GRAPH HAS IT: AS THE DOCUMENT DOES} for each that leads to an object. */
static void add_graph_links(const SwData *data, const SwPlacedFile *place, SwData **links)
{
    char *found = sw_value_reference(data) ? object_at(place, sw_value_reference(data)) : NULL;
    if (found) sw_data_put(links, sw_value_reference(data), sw_data_text(found));
    free(found);
    for (int i = 0; i < sw_data_count(data); i++)
        add_graph_links(sw_data_at(data, i), place, links);
}

static void note_behavior(SwProject *project, const SwPlaced *behavior, SwData **all)
{
    const SwDocument *graph = sw_chain_graph(project, &behavior->layers);
    SwText *prefix = sw_placed_reference_from(behavior, behavior->layers.own, "");
    SwPlacedFile place = {project, behavior->document, .prefix = sw_text_chars(prefix)};
    SwData *of_graph = NULL, *variables = variable_links(project, behavior), *links = NULL;
    if (graph) add_graph_links(graph->data, &place, &of_graph);
    sw_text_unref(prefix);
    if (of_graph) sw_data_put(&links, "graph", of_graph);
    if (variables) sw_data_put(&links, "variables", variables);
    if (links) sw_data_put_new(all, sw_text_ref(behavior->reference), links);
}

/* {KEY: REFERENCE} for the object-typed properties that are not empty. */
static SwData *row_links(SwProject *project, const SwPlaced *placed)
{
    SwData *links = NULL;
    SwPropTable table = sw_object_type(sw_chain_kind(&placed->layers))->own;
    for (int i = 0; i < table.count; i++) {
        const SwProp *prop = &table.rows[i];
        SwText *link =
            prop->type == SW_TYPE_OBJECT ? sw_placed_link(project, placed, 0, prop) : NULL;
        if (link) sw_data_put(&links, prop->key, sw_data_text(link->chars));
        sw_text_unref(link);
    }
    return links;
}

static void note_tree(SwProject *project, const SwPlaced *placed, SwData **all)
{
    if (sw_chain_kind(&placed->layers) == SW_BEHAVIOR) note_behavior(project, placed, all);
    SwData *rows = row_links(project, placed);
    if (rows) sw_data_put_in(all, SW_KEYS(placed->reference->chars, "rows"), rows);
    for (SwPlacedChildren each = {placed, true}; sw_placed_next_child(project, &each);)
        note_tree(project, &each.child, all);
}

SwData *sw_links_of(SwProject *project, SwDocument *document)
{
    SwData *all = NULL;
    SwPlaced root;
    if (sw_placed_find(project, document, "", &root)) note_tree(project, &root, &all);
    return all;
}

typedef struct {
    SwProject *project;
    SwDocument *document;
    const SwData *renamed;
    SwFaults *losses;
    const SwDocument *from; /* The file whose references are being renamed. */
} Relinker;

static char *rename_in_document(const SwData *renamed, const char *reference, const char *rest)
{
    for (int i = 0; i < sw_data_count(renamed); i++) {
        const char *old = sw_data_key_at(renamed, i);
        size_t length = strlen(old);
        if (sw_str_starts_with(rest, old) &&
            (!rest[length] || rest[length] == '/' || old[length - 1] == '/'))
            return sw_format("%.*s%s%s", (int)(rest - reference), reference,
                             sw_data_as_text(sw_data_at(renamed, i), ""), rest + length);
    }
    return sw_strdup(reference);
}

/* Follows the reference from file to file, in case it comes to the document. */
static char *rename_reference(const void *user, const char *reference)
{
    const Relinker *relinker = user;
    const SwDocument *file = relinker->from;
    const char *rest = reference;
    while (file != relinker->document) {
        size_t length = strcspn(rest, "/");
        char *id = sw_strndup(rest, length);
        const SwItem *item = rest[length] ? sw_document_find(file, id) : NULL;
        const SwItem *asset = item ? sw_item_asset(relinker->project, item) : NULL;
        free(id);
        if (!asset) return sw_strdup(reference);
        file = asset->document;
        rest += length + 1;
    }
    return rename_in_document(relinker->renamed, reference, rest);
}

static SwDocument *file_of_objects(SwProject *project, int index)
{
    const char *path = sw_project_file_path(project, index);
    return sw_file_kind_holds_objects(sw_file_kind(path)) ? sw_project_require(project, path, NULL)
                                                          : NULL;
}

static int count_behaviors(SwProject *project, const SwDocument *graph)
{
    int count = 0;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const SwDocument *file = file_of_objects(project, i);
        for (SwItem *item = file ? file->root : NULL; item; item = sw_item_next(item, file->root))
            count +=
                sw_str_equal(sw_data_as_text(sw_data_get(item->keys, "graph"), NULL), graph->path);
    }
    return count;
}

static char *look_up(const void *user, const char *reference)
{
    return sw_strdup(sw_data_as_text(sw_data_get(user, reference), reference));
}

/* `changes` is {OLD: NEW}, with null for one that the graph has no way to say. Takes it. */
static void mend_graph(const Relinker *relinker, SwDocument *graph, SwData *changes)
{
    if (!changes) return;
    bool is_own = count_behaviors(relinker->project, graph) == 1, is_lost = !is_own;
    for (int i = 0; i < changes->count; i++)
        is_lost |= sw_data_is(sw_data_at(changes, i), SW_DATA_NULL);
    if (is_own)
        sw_edit_data(relinker->project, graph,
                     sw_value_with_references(graph->data, look_up, changes));
    sw_data_unref(changes);
    if (!is_lost) return;
    SwError loss;
    sw_error_set(&loss, SW_ERROR_MISSING, graph->path, 0,
                 "an object that this graph names is now out of its reach; "
                 "give it the object in a variable");
    loss.is_warning = true;
    sw_faults_add(relinker->losses, &loss);
}

static void relink_graph(const Relinker *relinker, const SwPlaced *behavior, const SwData *links)
{
    SwText *prefix = sw_placed_reference_from(behavior, behavior->layers.own, "");
    SwPlacedFile place = {relinker->project, behavior->document, behavior->item->document,
                          sw_text_chars(prefix)};
    SwData *changes = NULL;
    for (int i = 0; i < sw_data_count(links); i++) {
        char *wanted = rename_reference(relinker, sw_data_as_text(sw_data_at(links, i), ""));
        char *now = object_at(&place, sw_data_key_at(links, i));
        char *inner = sw_reference_inward(&place, wanted);
        if (!sw_str_equal(now, wanted))
            sw_data_put(&changes, sw_data_key_at(links, i),
                        inner ? sw_data_text(inner) : sw_data_null());
        free(inner);
        free(now);
        free(wanted);
    }
    sw_text_unref(prefix);
    mend_graph(relinker, sw_chain_graph(relinker->project, &behavior->layers), changes);
}

static void relink_behavior(const Relinker *relinker, const char *reference, const SwData *links)
{
    SwPlaced behavior;
    if (!sw_placed_find(relinker->project, relinker->document, reference, &behavior)) return;
    SwData *now = variable_links(relinker->project, &behavior);
    SwData *wanted =
        sw_variables_with_references(sw_data_get(links, "variables"), rename_reference, relinker);
    relink_graph(relinker, &behavior, sw_data_get(links, "graph"));
    sw_placed_clear(&behavior);
    for (int i = 0; i < sw_data_count(wanted); i++) {
        const char *name = sw_data_key_at(wanted, i);
        if (!sw_data_equal(sw_data_at(wanted, i), sw_data_get(now, name)))
            sw_edit_set_placed_variable(relinker->project, relinker->document, reference, name,
                                        sw_data_ref(sw_data_at(wanted, i)), NULL);
    }
    sw_data_unref(wanted);
    sw_data_unref(now);
}

static void relink_rows(const Relinker *relinker, const char *reference, const SwData *links)
{
    SwPlaced holder;
    if (!sw_placed_find(relinker->project, relinker->document, reference, &holder)) return;
    SwData *now = row_links(relinker->project, &holder);
    sw_placed_clear(&holder);
    for (int i = 0; i < links->count; i++) {
        const char *key = sw_data_key_at(links, i);
        char *wanted = rename_reference(relinker, sw_data_reference(sw_data_at(links, i)));
        if (!sw_str_equal(wanted, sw_data_reference(sw_data_get(now, key))))
            sw_edit_set_placed(relinker->project, relinker->document, reference, key,
                               sw_data_text(wanted), NULL);
        free(wanted);
    }
    sw_data_unref(now);
}

static void add_renamed(const SwData *data, const Relinker *relinker, SwData **changes)
{
    char *renamed =
        sw_value_reference(data) ? rename_reference(relinker, sw_value_reference(data)) : NULL;
    if (renamed && !sw_str_equal(renamed, sw_value_reference(data)))
        sw_data_put(changes, sw_value_reference(data), sw_data_text(renamed));
    free(renamed);
    for (int i = 0; i < sw_data_count(data); i++)
        add_renamed(sw_data_at(data, i), relinker, changes);
}

static void relink_values(const Relinker *relinker, SwItem *item)
{
    const SwData *variables = sw_data_get(item->keys, "variables");
    if (variables)
        sw_edit_set(relinker->project, item, "variables",
                    sw_variables_with_references(variables, rename_reference, relinker), NULL);
    sw_edit_map_links(relinker->project, item, rename_reference, relinker);
    SwDocument *graph = sw_project_document(relinker->project,
                                            sw_data_as_text(sw_data_get(item->keys, "graph"), ""));
    SwData *changes = NULL;
    if (graph && !item->target) add_renamed(graph->data, relinker, &changes);
    mend_graph(relinker, graph, changes);
}

/* {OLD: NEW} for the targets of its overrides; NULL when they all stay. */
static SwData *renamed_targets(Relinker relinker, const SwItem *placement)
{
    const SwItem *asset = sw_item_asset(relinker.project, placement);
    SwData *targets = NULL;
    for (int i = 0; asset && i < sw_item_override_count(placement); i++) {
        const char *target = placement->overrides[i]->target->chars;
        relinker.from = asset->document;
        char *renamed = rename_reference(&relinker, target);
        if (!sw_str_equal(renamed, target)) sw_data_put(&targets, target, sw_data_text(renamed));
        free(renamed);
    }
    return targets;
}

static void retarget(SwProject *project, SwItem *placement, const SwData *targets)
{
    SwData *object = sw_item_data(placement), *overrides = NULL;
    const SwData *old = sw_data_get(object, "overrides");
    for (int i = 0; i < old->count; i++) {
        const char *target = sw_data_key_at(old, i);
        sw_data_put(&overrides, sw_data_as_text(sw_data_get(targets, target), target),
                    sw_data_ref(sw_data_at(old, i)));
    }
    sw_data_put(&object, "overrides", overrides);
    sw_edit_replace_item(project, placement, object, NULL);
}

static void relink_file(Relinker relinker, SwDocument *file)
{
    SwData *stale = NULL;
    relinker.from = file;
    for (SwItem *item = file->root; item; item = sw_item_next(item, file->root)) {
        relink_values(&relinker, item);
        SwData *targets = renamed_targets(relinker, item);
        if (targets) sw_data_put_new(&stale, sw_text_ref(item->id), targets);
    }
    for (int i = 0; i < sw_data_count(stale); i++)
        retarget(relinker.project, sw_document_find(file, sw_data_key_at(stale, i)),
                 sw_data_at(stale, i));
    sw_data_unref(stale);
}

void sw_edit_relink(SwProject *project, SwDocument *document, SwData *links, const SwData *renamed,
                    SwFaults *losses)
{
    Relinker relinker = {project, document, renamed, losses, document};
    for (int i = 0; i < sw_data_count(links); i++) {
        char *reference = rename_reference(&relinker, sw_data_key_at(links, i));
        const SwData *rows = sw_data_get(sw_data_at(links, i), "rows");
        if (rows)
            relink_rows(&relinker, reference, rows);
        else
            relink_behavior(&relinker, reference, sw_data_at(links, i));
        free(reference);
    }
    sw_data_unref(links);
    for (int i = 0; document->kind != SW_FILE_SCENE && i < sw_project_file_count(project); i++) {
        SwDocument *file = file_of_objects(project, i);
        if (file && file != document) relink_file(relinker, file);
    }
}

SwItem *sw_edit_replace_item(SwProject *project, SwItem *item, SwData *object, SwError *err)
{
    SwDocument *document = item->document;
    if (item == sw_document_asset(document)) {
        sw_edit_delete(project, document);
        return sw_document_asset(sw_edit_create(project, document->path, object, err));
    }
    SwItem *parent = item->parent;
    int index = item->index;
    sw_edit_remove(project, item);
    return sw_edit_insert(project, parent, index, object, err);
}

char *sw_claim_id(const SwDocument *document, SwData **taken, const char *wanted)
{
    char *id = sw_strdup(wanted);
    for (int number = 2; sw_document_find(document, id) || sw_data_get(*taken, id); number++) {
        free(id);
        id = sw_format("%s-%d", wanted, number);
    }
    sw_data_put_new(taken, sw_text_new(id), sw_data_bool(true));
    return id;
}
