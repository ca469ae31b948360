/* From the items of a project to the objects of a world, with every asset placed. */
#include "runtime/world/world_private.h"

#include "core/base/containers.h"
#include "core/project/check.h"
#include "core/project/resolve.h"

/* `prefix` is the reference of the placement whose file `item` stands in: "" in the scene, and
 * NULL under something that a run has made. */
static SwText *reference_for(const char *prefix, const SwItem *item)
{
    if (!prefix) return NULL;
    if (!prefix[0]) return sw_text_ref(item->id);
    char *joined = sw_format("%s/%s", prefix, sw_item_id(item));
    SwText *reference = sw_text_new(joined);
    free(joined);
    return reference;
}

static SwObjectId build(SwWorld *world, SwItem *item, uint32_t parent, const char *prefix,
                        bool with_prefabs)
{
    SwObject *object = sw_object_new(world, parent);
    SwObjectId id = object->id;
    SwText *reference = reference_for(prefix, item);
    object->item = item;
    object->reference = reference;
    sw_item_resolve(world->project, item, &object->props);
    object->is_active = object->props.enabled && world->slots[parent].is_active;
    if (reference) shput(world->references, reference->chars, id);

    SwItemChain chain = sw_item_chain(world->project, item);
    for (int level = with_prefabs ? chain.count - 1 : 0; level >= 0; level--) {
        const char *inner = level > 0 && reference ? reference->chars : prefix;
        for (int i = 0; i < sw_item_child_count(chain.items[level]); i++)
            build(world, chain.items[level]->children[i], id.slot, inner, with_prefabs);
    }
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
    bool end = !item || sw_document_check_extent(world->project, top->document, NULL);
    world->lacks_prefabs |= !end;
    return end;
}

SwObject *sw_world_instantiate(SwWorld *world, SwItem *item, SwObject *parent)
{
    const char *prefix = item->document == world->scene ? "" : NULL;
    SwObjectId id =
        build(world, item, parent ? parent->id.slot : 0, prefix, prefabs_end(world, item));
    sw_object_announce(world, id);
    return sw_world_object(world, id);
}

void sw_world_instantiate_scene(SwWorld *world)
{
    const SwItem *root = world->scene ? world->scene->root : NULL;
    if (!root) return;
    bool with_prefabs = prefabs_end(world, root);
    for (int i = 0; i < sw_item_child_count(root); i++)
        build(world, root->children[i], 0, "", with_prefabs);
    sw_object_announce(world, SW_NO_OBJECT);
}
