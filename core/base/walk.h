/* A walk over all that some state owns. The state's owner describes it once, and that one
 * description copies, measures and frees it, so a field that is forgotten shows as a leak.
 *
 *     if (!sw_walk_one(walk, world->things)) return;
 *     SwThings *things = world->things;
 *     sw_walk_array(walk, things->all);
 *     for (int i = 0; i < arrcount(things->all); i++) sw_walk_text(walk, things->all[i].name);
 *     sw_walk_alias(walk, things->first_awake);
 *     sw_walk_scratch(walk, things->found);
 *
 * Name a block first and what is in it afterwards, reading the field again: a copying walk has put
 * the copy there, and must never write to the original. A freeing walk keeps every block readable
 * until its end, but lets go of what is counted by reference at once. All of these take NULL. */
#pragma once

#include "core/base/data.h"
#include "core/base/ledger.h"

typedef enum {
    SW_WALK_FREE,
    SW_WALK_TAKE,    /* Copies into a snapshot, whose arrays have no room to grow. */
    SW_WALK_RESTORE, /* Copies out of one. Arrays get back the room that they had. */
} SwWalkMode;

enum { SW_WALK_FEW_BLOCKS = 16 };

/* Something that a snapshot holds and others may hold too. */
typedef struct {
    SwReckoner *reckoner;
    const void *thing;
} SwShare;

/* Begin with `SwWalk walk = {.mode = MODE}`. */
typedef struct SwWalk {
    SwWalkMode mode;
    bool frees_snapshot;
    size_t size;     /* Bytes copied so far. Add what is copied in some other way. */
    SwShare *shares; /* An stb_ds array that a taking walk fills, and its caller frees. */

    /* The rest is the walk's own. */
    struct SwWalkCopy *copies;
    struct SwWalkAlias *aliases;
    void *few_freed[SW_WALK_FEW_BLOCKS],
        **more_freed; /* Freeing a small thing allocates nothing. */
    int few_count;
} SwWalk;

/* Frees the blocks, or leads the aliases to the copies. */
void sw_walk_end(SwWalk *walk);

static inline bool sw_walk_frees(const SwWalk *walk) { return walk->mode == SW_WALK_FREE; }

/* Each of these macros takes the field itself. Those with a value give whether it is not NULL. */

/* From sw_alloc() or sw_realloc(). */
#define sw_walk_bytes(walk, field, size) sw_walk_block_at(walk, (void *)&(field), size)
#define sw_walk_many(walk, field, count)                                                           \
    sw_walk_bytes(walk, field, (size_t)(count) * sizeof(__typeof__(*(field))))
#define sw_walk_one(walk, field) sw_walk_many(walk, field, 1)
#define sw_walk_string(walk, field) sw_walk_string_at(walk, (void *)&(field))
/* stb_ds's. A map does not own its keys here: one that is text is a string, text or alias of its
 * entry. A map whose keys are addresses has to be made anew after a restore. */
#define sw_walk_array(walk, field)                                                                 \
    sw_walk_array_at(walk, (void *)&(field), sizeof(__typeof__(*(field))))
#define sw_walk_map(walk, field)                                                                   \
    sw_walk_map_at(walk, (void *)&(field), sizeof(__typeof__(*(field))))
/* An array that holds nothing of worth between steps. It is NULL in a copy. */
#define sw_walk_scratch(walk, field) sw_walk_scratch_at(walk, (void *)&(field))
/* Points at or into a block that is named somewhere in this walk, before or after. It leads to the
 * original until the walk ends, and stays as it is if that block is not copied. */
#define sw_walk_alias(walk, field) sw_walk_alias_at(walk, (void *)&(field))

/* What is counted by reference is shared with the copy, so it is unchanging or copied on write. */
#define sw_walk_shared(walk, thing, ref, unref)                                                    \
    (sw_walk_frees(walk) ? (void)unref(thing) : (void)ref(thing))
/* For what is shared and may be large: a snapshot's memory is then told with it. */
void sw_walk_count(SwWalk *walk, SwReckoner *reckoner, const void *thing);
void sw_walk_text(SwWalk *walk, SwText *text);
void sw_walk_data(SwWalk *walk, SwData *data);
void sw_walk_list(SwWalk *walk, SwList *list);
void sw_walk_value(SwWalk *walk, SwType type, SwValue value);

/* Behind the macros. `field` is the address of a pointer. */
bool sw_walk_block_at(SwWalk *walk, void *field, size_t size);
void sw_walk_string_at(SwWalk *walk, void *field);
bool sw_walk_array_at(SwWalk *walk, void *field, size_t item_size);
bool sw_walk_map_at(SwWalk *walk, void *field, size_t entry_size);
void sw_walk_scratch_at(SwWalk *walk, void *field);
void sw_walk_alias_at(SwWalk *walk, void *field);
