#include "core/project/differences.h"

#include "core/base/containers.h"
#include "core/project/check.h"
#include "core/project/relink.h"

static void add(SwDifference **found, SwDifferenceKind kind, const SwPlaced *placed,
                const char *name)
{
    arrput(*found, ((SwDifference){kind, sw_text_ref(placed->reference), sw_text_new(name)}));
}

static void add_keys(SwDifference **found, const SwPlaced *placed, const SwItem *own)
{
    SwObjectKind kind = sw_chain_kind(&placed->layers);
    for (int i = 0; i < sw_props_count(kind); i++) {
        const SwProp *prop = sw_props_row(kind, i);
        if (!sw_item_overrides(own, prop)) continue;
        if (!own->target && sw_str_index(SW_KEYS("name", "rotation"), prop->key) >= 0) continue;
        const SwData *value = sw_data_get(own->keys, prop->key);
        if (prop->type != SW_TYPE_VARIABLES)
            add(found, SW_DIFFERENCE_KEY, placed, prop->key);
        else if (sw_data_is(value, SW_DATA_MAP))
            for (int k = 0; k < value->count; k++)
                add(found, SW_DIFFERENCE_VARIABLE, placed, sw_data_key_at(value, k));
    }
}

static void add_tree(SwProject *project, SwDifference **found, const SwPlaced *placed, int depth)
{
    const SwItem *own = placed->layers.items[0];
    if (own->document != placed->document) own = NULL;
    if (own && own->target && sw_data_get(own->keys, "removed"))
        add(found, SW_DIFFERENCE_KEY, placed, "removed");
    if (sw_placed_is_removed(placed) || depth > SW_MAX_NESTING) return;
    if (own) add_keys(found, placed, own);
    for (SwPlacedChildren each = {placed, true}; sw_placed_next_child(project, &each);)
        if (each.child.item->document == placed->document)
            add(found, SW_DIFFERENCE_CHILD, placed, sw_item_id(each.child.item));
        else
            add_tree(project, found, &each.child, depth + 1);
}

SwDifference *sw_differences_find(SwProject *project, SwDocument *document, const char *reference)
{
    SwDifference *found = NULL;
    SwPlaced placed;
    if (!sw_placed_find(project, document, reference, &placed)) return NULL;
    /* The walk would never end in a prefab that holds itself. */
    SwSource *sources = sw_sources_find(project, document, reference);
    if (sources && sw_document_check_extent(project, sources[0].file, NULL))
        add_tree(project, &found, &placed, 0);
    sw_sources_free(sources);
    sw_placed_clear(&placed);
    return found;
}

void sw_differences_free(SwDifference *differences)
{
    for (int i = 0; i < arrcount(differences); i++) {
        sw_text_unref(differences[i].reference);
        sw_text_unref(differences[i].name);
    }
    arrfree(differences);
}

SwSource *sw_sources_find(SwProject *project, SwDocument *document, const char *reference)
{
    SwSource *sources = NULL;
    SwPlaced placed;
    if (!sw_placed_find(project, document, reference, &placed)) return NULL;
    const char *whole = sw_text_chars(placed.reference);
    SwDocument *file = document;
    for (const char *rest = whole, *end; (end = strchr(rest, '/')); rest = end + 1) {
        char *id = sw_strndup(rest, (size_t)(end - rest));
        file = sw_item_asset(project, sw_document_find(file, id))->document;
        free(id);
        arrput(sources, ((SwSource){file, sw_text_new(end + 1),
                                    sw_text_new_sized(whole, (size_t)(end + 1 - whole))}));
    }
    for (int layer = placed.layers.own + 1; layer < placed.layers.count; layer++) {
        const SwItem *top = placed.layers.items[layer];
        arrput(sources, ((SwSource){top->document, sw_text_ref(top->id),
                                    sw_placed_reference_from(&placed, layer, "")}));
    }
    sw_placed_clear(&placed);
    return sources;
}

void sw_sources_free(SwSource *sources)
{
    for (int i = 0; i < arrcount(sources); i++) {
        sw_text_unref(sources[i].reference);
        sw_text_unref(sources[i].prefix);
    }
    arrfree(sources);
}

bool sw_source_takes_key(const SwSource *source, const char *key)
{
    if (!sw_str_equal(source->reference->chars, sw_item_id(sw_document_asset(source->file))))
        return true;
    const SwProp *prop = sw_props_find(SW_GROUP, key);
    return prop ? !(prop->flags & SW_PROP_NOT_INHERITED) : !sw_str_equal(key, "removed");
}

SwDocument *sw_difference_graph(SwProject *project, SwDocument *document,
                                const SwDifference *difference)
{
    SwPlaced placed;
    if (difference->kind != SW_DIFFERENCE_VARIABLE ||
        !sw_placed_find(project, document, difference->reference->chars, &placed))
        return NULL;
    SwDocument *graph = sw_chain_graph(project, &placed.layers);
    sw_placed_clear(&placed);
    bool declares =
        graph && sw_data_get_in(graph->data, SW_KEYS("variables", difference->name->chars));
    return declares ? graph : NULL;
}
