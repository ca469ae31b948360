/* Keeps the handles in object-typed properties leading where the files say. */
#include "runtime/world/world_private.h"

#include "core/base/containers.h"
#include "core/project/object_links.h"

typedef struct SwLinkHolder {
    uint32_t key;         /* The slot of an object whose type has such rows. */
    uint64_t rows_of_run; /* A bit for each of the type's own rows that the run has set. */
} Holder;

static SwPropTable rows_of(const SwObject *object)
{
    return sw_object_type(object->props.kind)->own;
}

static uint64_t bit_of(const SwObject *object, const SwProp *prop)
{
    return (uint64_t)1 << (prop - rows_of(object).rows);
}

SwObjectId sw_object_stored_link(SwWorld *world, const SwObject *object, const SwProp *prop)
{
    SwPlaced placed;
    if (!sw_object_placed(world, object, &placed)) return SW_MISSING_OBJECT;
    SwText *reference = sw_placed_link(world->project, &placed, 0, prop);
    sw_placed_clear(&placed);
    if (!reference) return SW_NO_OBJECT;
    const SwObject *target = sw_object_find_address(world, object, reference->chars);
    sw_text_unref(reference);
    return target ? target->id : SW_MISSING_OBJECT;
}

static bool is_loose(SwWorld *world, const SwObject *object, const SwProp *prop)
{
    if (prop->type != SW_TYPE_OBJECT) return false;
    SwObjectId id = sw_prop_get(prop, &object->props).object;
    return id.slot && !sw_world_object(world, id);
}

void sw_links_add(SwWorld *world, SwObject *object)
{
    if (!sw_kind_has_links(object->props.kind)) return;
    hmputs(world->link_holders, (Holder){object->id.slot});
    SwPropTable table = rows_of(object);
    for (const SwProp *prop = table.rows; prop < table.rows + table.count; prop++)
        if (is_loose(world, object, prop))
            sw_prop_set(prop, &object->props,
                        (SwValue){.object = sw_object_stored_link(world, object, prop)});
}

void sw_links_remove(SwWorld *world, const SwObject *object)
{
    if (world->link_holders) (void)hmdel(world->link_holders, object->id.slot);
}

void sw_links_note_set(SwWorld *world, const SwObject *object, const SwProp *prop)
{
    Holder *holder = hmgetp_null(world->link_holders, object->id.slot);
    if (holder) holder->rows_of_run |= bit_of(object, prop);
}

void sw_links_follow(SwWorld *world, SwObject *object, const SwProp *prop)
{
    SwObjectId stored = sw_object_stored_link(world, object, prop);
    sw_object_set(world, object, prop, (SwValue){.object = stored});
    hmgetp(world->link_holders, object->id.slot)->rows_of_run &= ~bit_of(object, prop);
}

void sw_links_mend(SwWorld *world)
{
    for (int i = 0; i < hmlen(world->link_holders); i++) {
        Holder holder = world->link_holders[i];
        SwObject *object = &world->slots[holder.key];
        SwPropTable table = rows_of(object);
        for (const SwProp *prop = table.rows; prop < table.rows + table.count; prop++)
            if (is_loose(world, object, prop) && !(holder.rows_of_run & bit_of(object, prop)) &&
                sw_world_object(world, sw_object_stored_link(world, object, prop)))
                sw_links_follow(world, object, prop);
    }
}

void sw_links_walk(SwWalk *walk, SwWorld *world) { sw_walk_map(walk, world->link_holders); }
