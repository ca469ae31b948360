/* All the memory of one engine. A block keeps its address for as long as the arena lives, so an
 * image of the blocks in use, pointers and all, can be put back at any later time. */
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

struct SwLedger;
typedef struct SwArena SwArena;
typedef struct SwArenaImage SwArenaImage;

SwArena *sw_arena_new(void);
SwArena *sw_arena_ref(SwArena *arena);
void sw_arena_unref(SwArena *arena); /* The last one frees every block, in use or not. */

void *sw_arena_alloc(SwArena *arena, size_t size); /* Not zeroed. */
void sw_arena_release(void *memory);               /* Takes NULL. */
/* Images need not hold these bytes. For one range, whose block stays in use. */
void sw_arena_leave_out(SwArena *arena, const void *memory, size_t size);

/* Unchanging, and counted by reference. It keeps the arena, and shares with the image before it
 * what has not changed. */
SwArenaImage *sw_arena_take_image(SwArena *arena);
void sw_arena_image_free(SwArenaImage *image);
void sw_arena_image_reckon(struct SwLedger *ledger, const void *image);
void sw_arena_put_back(const SwArenaImage *image); /* Releases the blocks that it lacks. */

#ifdef __cplusplus
}
#endif
