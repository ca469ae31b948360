#include "runtime/collision/collider_prefetch.h"

#include "runtime/collision/state.h"
#include "runtime/world/prefetch.h"

void sw_collider_prefetch(SwWorld *world, uint32_t slot)
{
    const SwObject *object = &sw_world_slots(world)[slot];
    if (object->props.kind != SW_COLLIDER || !object->system_slot) return;
    sw_fetch(&sw_live_collider(world->collisions, object)->outline,
             sizeof(SwLiveCollider) - offsetof(SwLiveCollider, outline));
    sw_broad_phase_prefetch(world->collisions->broad_phase, (int)object->system_slot - 1);
}
