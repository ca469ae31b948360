/* Asks for memory some turns of a loop before it is read, for loops over more than the processor's
 * nearer caches hold. Nothing here changes a result. */
#pragma once

#include "runtime/world/objects.h"

/* GCC drops a call that only prefetches, unless it is inlined first. */
#define SW_PREFETCHER __attribute__((always_inline)) static inline void

/* Fewer than this of a thing stay in the caches, where asking for them only costs time. */
enum { SW_PREFETCH_FROM = 2048 };

SW_PREFETCHER sw_prefetch(const void *memory, size_t size)
{
    enum { CACHE_LINE = 64 };
    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch((const char *)memory + offset);
    __builtin_prefetch((const char *)memory + size - 1);
}

/* Its handle, its links in the tree and its kind. */
SW_PREFETCHER sw_prefetch_links(SwWorld *world, uint32_t slot)
{
    sw_prefetch(&sw_world_slots(world)[slot].id,
                offsetof(SwObject, props.x) - offsetof(SwObject, id));
}

/* Those, and what a move and a transform read. */
SW_PREFETCHER sw_prefetch_pose(SwWorld *world, uint32_t slot)
{
    sw_prefetch(&sw_world_slots(world)[slot], offsetof(SwObject, props.z));
}
