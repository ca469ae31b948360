/* Finding objects by the references that files hold. */
#include "runtime/world/world_private.h"

#include "core/base/containers.h"
#include "core/base/hash.h"

static uint64_t key_of(uint32_t copy, const char *address)
{
    return sw_hash_text(sw_hash_bits(SW_HASH_START, copy), address);
}

static void leave_mates(SwWorld *world, const SwOrigin *origin)
{
    world->slots[origin->previous_mate].origin.next_mate = origin->next_mate;
    world->slots[origin->next_mate].origin.previous_mate = origin->previous_mate;
}

void sw_object_set_address(SwWorld *world, SwObject *object, SwDocument *document, uint32_t copy,
                           SwText *address)
{
    SwOrigin *origin = &object->origin;
    if (origin->next_mate)
        leave_mates(world, origin);
    else if (origin->address)
        (void)hmdel(world->addresses, key_of(origin->copy, origin->address->chars));
    sw_text_unref(origin->address);
    *origin = (SwOrigin){document, address, copy, origin->parent};
    object->reference = copy ? NULL : address;
    if (address) hmput(world->addresses, key_of(copy, address->chars), object->id);
}

void sw_object_join_mates(SwWorld *world, SwObject *object, SwText *address, SwObject *first)
{
    SwOrigin *origin = &object->origin;
    origin->address = address;
    origin->next_mate = first->id.slot;
    origin->previous_mate = first == object ? object->id.slot : first->origin.previous_mate;
    world->slots[origin->previous_mate].origin.next_mate = object->id.slot;
    first->origin.previous_mate = object->id.slot;
}

static SwObject *find_indexed(SwWorld *world, uint32_t copy, const char *address)
{
    return sw_world_object(world, hmget(world->addresses, key_of(copy, address)));
}

SwObject *sw_object_find_address(SwWorld *world, const SwObject *from, const char *address)
{
    if (!from->origin.next_mate) return find_indexed(world, from->origin.copy, address);
    SwObject *first = &world->slots[from->origin.next_mate], *mate = first;
    do {
        if (sw_str_equal(mate->origin.address->chars, address)) return mate;
        mate = &world->slots[mate->origin.next_mate];
    } while (mate != first);
    return NULL;
}

void sw_world_alias_reference(SwWorld *world, const char *reference, const SwObject *object)
{
    const SwObject *present = sw_world_find_reference(world, reference);
    if (object)
        hmput(world->addresses, key_of(0, reference), object->id);
    else if (!present || !present->reference)
        (void)hmdel(world->addresses, key_of(0, reference));
}

SwObject *sw_world_find_reference(SwWorld *world, const char *reference)
{
    return reference ? find_indexed(world, 0, reference) : NULL;
}

bool sw_object_placed(SwWorld *world, const SwObject *object, SwPlaced *placed)
{
    const SwOrigin *origin = &object->origin;
    return origin->address &&
           sw_placed_find(world->project, origin->document, origin->address->chars, placed);
}

/* The layer whose file has the say on a variable: the first to give it, else the object's own. */
static int layer_giving(const SwItemChain *layers, const char *variable)
{
    for (int i = 0; variable && i < layers->count; i++)
        if (sw_data_get_in(layers->items[i]->keys, SW_KEYS("variables", variable))) return i;
    return layers->own;
}

static SwObjectId find_in_scope(void *user, const char *reference)
{
    const SwObjectScope *scope = user;
    SwWorld *world = scope->world;
    SwPlaced holder, target;
    if (!scope->object || !*reference || !sw_object_placed(world, scope->object, &holder))
        return SW_NO_OBJECT;
    SwText *whole =
        sw_placed_reference_from(&holder, layer_giving(&holder.layers, scope->variable), reference);
    const SwObject *found = NULL;
    /* This also turns the id of a prefab's top into the object that places it. */
    if (sw_placed_find(world->project, holder.document, whole->chars, &target))
        found = sw_object_find_address(world, scope->object, target.reference->chars);
    sw_placed_clear(&target);
    sw_text_unref(whole);
    sw_placed_clear(&holder);
    return found ? found->id : SW_NO_OBJECT;
}

void sw_object_scope(SwWorld *world, const SwObject *object, SwObjectScope *scope)
{
    const SwLayers *layers = &sw_project_settings(world->project)->layers;
    *scope = (SwObjectScope){{layers, find_in_scope, scope}, world, object};
}
