#include "runtime/world/snapshot.h"

#include "core/base/memory.h"
#include "runtime/audio/sounds.h"
#include "runtime/hud/hud.h"
#include "runtime/world/world_private.h"

#include <assert.h>

struct SwSnapshot {
    int references;
    const SwWorld *source;
    size_t size;
    bool is_exact;
    SwWorld state;
};

static size_t walk_world(SwWalkMode mode, SwWorld *world)
{
    SwWalk walk = {.mode = mode};
    sw_world_walk(&walk, world);
    sw_walk_end(&walk);
    return walk.size;
}

SwSnapshot *sw_snapshot_take(SwWorld *world)
{
    SwSnapshot *snapshot = sw_alloc(sizeof *snapshot);
    *snapshot = (SwSnapshot){.references = 1, .source = world, .is_exact = true, .state = *world};
    snapshot->size = sizeof *snapshot + walk_world(SW_WALK_TAKE, &snapshot->state);
    return snapshot;
}

void sw_snapshot_restore(SwWorld *world, const SwSnapshot *snapshot)
{
    assert(snapshot->source == world);
    SwMixer *mixer = sw_sounds_mixer(world);
    sw_sounds_connect(world, NULL);
    SwWorld left = *world;
    *world = snapshot->state;
    walk_world(SW_WALK_RESTORE, world);

    /* What is the host's comes over from the state that is left, and catches up. */
    world->listener = left.listener;
    world->shows_debug_view = left.shows_debug_view;
    sw_sounds_connect(world, mixer);

    walk_world(SW_WALK_FREE, &left);
    sw_hud_restored(world);
}

SwSnapshot *sw_snapshot_ref(SwSnapshot *snapshot)
{
    if (snapshot) snapshot->references++;
    return snapshot;
}

void sw_snapshot_unref(SwSnapshot *snapshot)
{
    if (!snapshot || --snapshot->references) return;
    walk_world(SW_WALK_FREE, &snapshot->state);
    free(snapshot);
}

int sw_snapshot_step(const SwSnapshot *snapshot) { return snapshot->state.step; }
size_t sw_snapshot_size(const SwSnapshot *snapshot) { return snapshot->size; }
bool sw_snapshot_is_exact(const SwSnapshot *snapshot) { return snapshot->is_exact; }
