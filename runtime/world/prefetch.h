/* Asks for an object some turns of a loop before it is read. Nothing here changes a result. */
#pragma once

#include "core/base/fetch.h"
#include "runtime/world/objects.h"

/* Fewer than this of a thing stay in the caches, where asking for them only costs time. */
enum { SW_PREFETCH_FROM = 2048 };

/* Its handle, its links in the tree and its kind. */
static SW_FETCHES void sw_prefetch_links(SwWorld *world, uint32_t slot)
{
    sw_fetch(&sw_world_slots(world)[slot].id, offsetof(SwObject, props.x) - offsetof(SwObject, id));
}

/* Those, and what a move and a transform read. */
static SW_FETCHES void sw_prefetch_pose(SwWorld *world, uint32_t slot)
{
    sw_fetch(&sw_world_slots(world)[slot], offsetof(SwObject, props.z));
}
