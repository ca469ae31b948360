#include "core/project/placed.h"

static SwText *take_text(SwBuffer *buffer)
{
    SwText *text = sw_text_new(sw_buffer_text(buffer));
    sw_buffer_free(buffer);
    return text;
}

static SwItem *find_by_id(const SwDocument *document, const char *id, size_t length)
{
    if (!id[length]) return sw_document_find(document, id);
    char *alone = sw_strndup(id, length);
    SwItem *item = sw_document_find(document, alone);
    free(alone);
    return item;
}

/* Follows the reference from file to file, and gathers the overrides on the way. */
static SwItem *follow_reference(SwProject *project, SwPlaced *placed)
{
    const SwDocument *file = placed->document;
    const char *rest = sw_text_chars(placed->reference);
    SwItemChain *layers = &placed->layers;
    layers->count = 0;
    for (int depth = 0; depth < SW_MAX_NESTING; depth++) {
        size_t length = strcspn(rest, "/");
        SwItem *item = find_by_id(file, rest, length);
        if (!item || !rest[length]) return item;
        const SwItem *asset = sw_item_asset(project, item);
        if (!asset) return NULL;
        file = asset->document;
        rest += length + 1;
        SwItem *override = sw_item_find_override(item, rest);
        if (override) layers->items[layers->count++] = override;
    }
    return NULL;
}

/* Takes `reference`. */
static bool find(SwProject *project, SwDocument *document, SwText *reference, SwPlaced *placed)
{
    placed->document = document;
    placed->reference = reference;
    placed->layers.count = 0;
    placed->item = reference ? follow_reference(project, placed) : document->root;
    if (!placed->item) {
        sw_placed_clear(placed);
        return false;
    }
    const char *chars = sw_text_chars(reference), *last = strrchr(chars, '/');
    if (last && placed->item == sw_document_asset(placed->item->document)) {
        SwText *placement = sw_text_new_sized(chars, (size_t)(last - chars));
        sw_text_unref(reference);
        return find(project, document, placement, placed);
    }
    sw_chain_add_item(project, &placed->layers, placed->item);
    return true;
}

bool sw_placed_find(SwProject *project, SwDocument *document, const char *reference,
                    SwPlaced *placed)
{
    return find(project, document, sw_text_new(reference), placed);
}

void sw_placed_clear(SwPlaced *placed)
{
    sw_text_unref(placed->reference);
    placed->reference = NULL;
    placed->item = NULL;
}

SwText *sw_item_reference(const SwItem *item)
{
    if (!item->target) return sw_text_ref(item->id);
    if (!item->parent) return NULL;
    SwBuffer reference = {0};
    sw_buffer_printf(&reference, "%s/%s", sw_item_id(item->parent), item->target->chars);
    return take_text(&reference);
}

bool sw_item_placed(SwProject *project, const SwItem *item, SwPlaced *placed)
{
    if (!find(project, item->document, sw_item_reference(item), placed)) return false;
    if (placed->layers.items[0] == item) return true;
    sw_placed_clear(placed);
    return false;
}

SwText *sw_placed_reference_from(const SwPlaced *placed, int layer, const char *reference)
{
    const SwItemChain *layers = &placed->layers;
    const SwItem *item = layers->items[layer];
    size_t length = placed->reference ? placed->reference->length : 0;
    if (item->target) length -= item->parent->id->length + 1 + item->target->length;
    if (layer == layers->own && item->id) length -= item->id->length;
    if (!length) return sw_text_new(reference);
    SwBuffer whole = {0};
    sw_buffer_add(&whole, placed->reference->chars, length);
    for (int i = layers->own + 1; i <= layer; i++) {
        if (i > layers->own + 1) sw_buffer_add_text(&whole, sw_item_id(layers->items[i - 1]));
        sw_buffer_add_char(&whole, '/');
    }
    sw_buffer_add_text(&whole, reference);
    return take_text(&whole);
}

bool sw_placed_parent(SwProject *project, const SwPlaced *placed, SwPlaced *parent)
{
    if (!placed->item->parent) return false;
    SwText *local = sw_item_reference(placed->item->parent);
    SwText *reference = sw_placed_reference_from(placed, placed->layers.own, sw_text_chars(local));
    sw_text_unref(local);
    return find(project, placed->document, reference, parent);
}

bool sw_placed_next_child(SwProject *project, SwPlacedChildren *walk)
{
    const SwPlaced *parent = walk->parent;
    while (walk->layers_done < parent->layers.count) {
        sw_placed_clear(&walk->child);
        int layer = parent->layers.count - 1 - walk->layers_done;
        const SwItem *holder = parent->layers.items[layer];
        if (walk->index >= sw_item_child_count(holder)) {
            walk->layers_done++;
            walk->index = 0;
            continue;
        }
        const char *id = sw_item_id(holder->children[walk->index++]);
        if (find(project, parent->document, sw_placed_reference_from(parent, layer, id),
                 &walk->child) &&
            (walk->with_removed || !sw_placed_is_removed(&walk->child)))
            return true;
    }
    return false;
}

bool sw_placed_is_removed(const SwPlaced *placed) { return sw_chain_removes(&placed->layers, 0); }

/* Puts the parent in the place of `placed`, which is cleared if there is none. Prefabs that hold
 * themselves have no top to reach, so `steps` counts. */
static bool climb(SwProject *project, SwPlaced *placed, int *steps)
{
    SwPlaced parent;
    bool climbs = ++*steps <= SW_MAX_NESTING + 1 && sw_placed_parent(project, placed, &parent);
    sw_placed_clear(placed);
    if (climbs) *placed = parent;
    return climbs;
}

static SwPlaced copy_of(const SwPlaced *placed)
{
    sw_text_ref(placed->reference);
    return *placed;
}

/* `ignored` is a placement whose own removals do not count. */
static bool is_present(SwProject *project, const SwPlaced *placed, const SwItem *ignored)
{
    SwPlaced at = copy_of(placed);
    int steps = 0;
    bool present = true, reaches_root = false;
    do {
        const SwItem *outermost = at.layers.items[0];
        bool is_ignored = outermost->target && outermost->parent == ignored;
        present &=
            !sw_chain_removes(&at.layers, 0) || (is_ignored && !sw_chain_removes(&at.layers, 1));
        reaches_root = !at.reference;
    } while (climb(project, &at, &steps));
    return present && reaches_root;
}

bool sw_placed_is_present(SwProject *project, const SwPlaced *placed)
{
    return is_present(project, placed, NULL);
}

bool sw_override_has_object(SwProject *project, const SwItem *override)
{
    SwPlaced placed;
    if (!sw_item_placed(project, override, &placed)) return false;
    bool has_object = is_present(project, &placed, override->parent);
    sw_placed_clear(&placed);
    return has_object;
}

int sw_placed_depth(SwProject *project, const SwPlaced *placed)
{
    SwPlaced at = copy_of(placed);
    int steps = 0;
    while (climb(project, &at, &steps)) continue;
    return steps - 1;
}

SwTransform sw_placed_transform(SwProject *project, const SwPlaced *placed)
{
    SwTransform transform = SW_TRANSFORM_IDENTITY;
    SwPlaced at = copy_of(placed);
    int steps = 0;
    do {
        SwProps props;
        sw_chain_resolve(project, &at.layers, &props);
        SwTransform own = sw_props_transform(&props);
        transform = sw_transform_combine(&own, &transform);
        sw_props_clear(&props);
    } while (climb(project, &at, &steps));
    return transform;
}

static int count_namesakes_before(SwProject *project, const SwPlaced *parent, const SwItem *item,
                                  const char *name)
{
    int count = 0;
    /* Nothing overrides the top objects, of which there may be very many. */
    if (!parent->reference) {
        for (int i = 0; i < item->index; i++)
            count += sw_str_equal(sw_item_name(project, parent->item->children[i]), name);
        return count;
    }
    SwPlacedChildren each = {parent, .with_removed = true};
    while (sw_placed_next_child(project, &each) && each.child.item != item)
        count += !sw_placed_is_removed(&each.child) &&
                 sw_str_equal(sw_chain_name(&each.child.layers), name);
    sw_placed_clear(&each.child);
    return count;
}

static void add_path(SwProject *project, const SwPlaced *placed, int depth, SwBuffer *path)
{
    const char *name = sw_chain_name(&placed->layers);
    int repeat = 1;
    SwPlaced parent;
    if (depth < SW_MAX_NESTING && sw_placed_parent(project, placed, &parent)) {
        if (parent.reference) {
            add_path(project, &parent, depth + 1, path);
            sw_buffer_add_char(path, '/');
        }
        repeat += count_namesakes_before(project, &parent, placed->item, name);
        sw_placed_clear(&parent);
    }
    sw_buffer_add_text(path, name);
    if (repeat > 1) sw_buffer_printf(path, "#%d", repeat);
}

char *sw_placed_path(SwProject *project, const SwPlaced *placed)
{
    SwBuffer path = {0};
    add_path(project, placed, 0, &path);
    return sw_buffer_take(&path);
}
