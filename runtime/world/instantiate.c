/* From the placed objects of a scene to the objects of a world. */
#include "runtime/world/world_private.h"

#include "core/project/check.h"
#include "runtime/world/cameras.h"

SwPart sw_part_of(SwProject *project, const SwPlaced *placed)
{
    SwPart part = {placed->item, sw_text_ref(placed->reference),
                   sw_chain_variables(&placed->layers)};
    sw_chain_resolve(project, &placed->layers, &part.props);
    return part;
}

SwObject *sw_object_from_part(SwWorld *world, const SwPart *part, uint32_t parent,
                              SwDocument *document, uint32_t copy)
{
    SwObject *object = sw_object_new(world, parent);
    object->item = part->item;
    object->variables = part->variables;
    object->props = part->props;
    world->slots[parent].child_kinds |= 1U << object->props.kind;
    sw_object_note_kinds(world, object, 1U << object->props.kind);
    if (object->props.kind == SW_TILEMAP)
        object->cells = sw_tilemaps_parse(world, &object->props.tilemap);
    object->is_active = object->props.enabled && world->slots[parent].is_active;
    object->runs_paused = object->props.runs_paused || world->slots[parent].runs_paused;
    if (parent && object->props.kind == SW_ZONE)
        world->slots[parent].has_zone |= object->props.enabled;
    object->origin.parent = world->slots[parent].id;
    sw_object_set_address(world, object, document, copy, part->address);
    return object;
}

static SwObjectId build(SwWorld *world, const SwPlaced *placed, uint32_t parent, bool with_prefabs);

static void build_children(SwWorld *world, const SwPlaced *placed, uint32_t slot, bool with_prefabs)
{
    for (SwPlacedChildren each = {placed}; sw_placed_next_child(world->project, &each);) {
        /* One that the run has given another parent lives on there. */
        if (world->has_reparented && sw_world_find_reference(world, each.child.reference->chars))
            continue;
        if (with_prefabs || each.child.item->parent == placed->item)
            build(world, &each.child, slot, with_prefabs);
    }
}

static SwObjectId build(SwWorld *world, const SwPlaced *placed, uint32_t parent, bool with_prefabs)
{
    SwPart part = sw_part_of(world->project, placed);
    SwObjectId id = sw_object_from_part(world, &part, parent, world->scene, 0)->id;
    build_children(world, placed, id.slot, with_prefabs);
    return id;
}

/* A collider file can hold children and placements just as a prefab can. */
static bool places_a_tree(SwWorld *world, const SwItem *item)
{
    const SwItem *asset = sw_item_asset(world->project, item);
    return asset && (sw_item_child_count(asset) || sw_data_get(asset->keys, "asset"));
}

/* The editor shows a faulty scene too, but not prefabs that would never end. */
static bool prefabs_end(SwWorld *world, const SwItem *top)
{
    const SwItem *item = top;
    while (item && !places_a_tree(world, item)) item = sw_item_next(item, top);
    bool end = !item || sw_document_check_extent(world->project, world->scene, NULL);
    world->lacks_prefabs |= !end;
    return end;
}

/* The first object under `parent` that the files put after `item`. */
static SwObject *later_sibling(SwWorld *world, const SwPlaced *parent, const SwItem *item,
                               uint32_t slot)
{
    SwPlacedChildren each = {parent, .index = item->index + 1};
    while (parent->layers.items[parent->layers.count - 1 - each.layers_done] != item->parent)
        each.layers_done++;
    SwObject *sibling = NULL;
    while (!sibling && sw_placed_next_child(world->project, &each)) {
        sibling = sw_world_find_reference(world, each.child.reference->chars);
        if (sibling && sibling->parent != slot) sibling = NULL;
    }
    sw_placed_clear(&each.child);
    return sibling;
}

static SwObject *build_under(SwWorld *world, const SwPlaced *placed, const SwPlaced *parent)
{
    const SwObject *holder = sw_world_find_reference(world, sw_text_chars(parent->reference));
    if (!holder && parent->reference) return NULL;
    uint32_t slot = holder ? holder->id.slot : 0;
    SwObjectId id = build(world, placed, slot, prefabs_end(world, placed->item));
    SwObject *object = sw_world_object(world, id);
    sw_object_put_before(world, object, later_sibling(world, parent, placed->item, slot));
    sw_object_announce(world, id);
    return object;
}

SwObject *sw_world_instantiate(SwWorld *world, const char *reference)
{
    SwPlaced placed, parent;
    SwObject *object = sw_world_find_reference(world, reference);
    if (object || !sw_placed_find(world->project, world->scene, reference, &placed)) return object;
    if (!sw_placed_is_removed(&placed) && sw_placed_parent(world->project, &placed, &parent)) {
        object = build_under(world, &placed, &parent);
        sw_placed_clear(&parent);
    }
    sw_placed_clear(&placed);
    return object;
}

void sw_world_build_scene(SwWorld *world, const SwPlaced *root)
{
    build_children(world, root, 0, prefabs_end(world, root->item));
}

void sw_world_instantiate_scene(SwWorld *world)
{
    SwPlaced root;
    if (!world->scene || !sw_placed_find(world->project, world->scene, "", &root)) return;
    sw_world_build_scene(world, &root);
    sw_object_announce(world, SW_NO_OBJECT);
    sw_cameras_begin(world);
}
