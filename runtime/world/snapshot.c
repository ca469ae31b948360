#include "runtime/world/snapshot.h"

#include "core/base/memory.h"
#include "runtime/audio/sounds.h"
#include "runtime/hud/hud.h"
#include "runtime/physics/physics.h"
#include "runtime/world/debugger_private.h"
#include "runtime/world/saves.h"
#include "runtime/world/smoothing.h"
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
    sw_objects_update_pages(world);
    SwSnapshot *snapshot = sw_alloc(sizeof *snapshot);
    *snapshot = (SwSnapshot){
        .references = 1, .source = world, .is_exact = sw_physics_is_exact(world), .state = *world};
    snapshot->size = sizeof *snapshot + walk_world(SW_WALK_TAKE, &snapshot->state);
    return snapshot;
}

static void restore(SwWorld *world, const SwSnapshot *snapshot, bool carries_on)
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
    world->is_fullscreen = left.is_fullscreen;
    world->saves = left.saves;
    if (carries_on) world->step = left.step;
    /* These follow from the project alone, and last as long as the world. */
    world->blanks = left.blanks;
    world->blueprints = left.blueprints;
    world->blueprint_revision = left.blueprint_revision;
    world->parsed_rows = left.parsed_rows;
    sw_debugger_restored(world, &left);
    sw_smoothing_restored(world, &left, carries_on);
    sw_sounds_connect(world, mixer);

    walk_world(SW_WALK_FREE, &left);
    sw_hud_restored(world);
}

void sw_snapshot_restore(SwWorld *world, const SwSnapshot *snapshot)
{
    restore(world, snapshot, false);
    sw_debugger_forget_marks(world);
    sw_world_save_soon(world); /* The step of its next look may be far off now. */
}

void sw_snapshot_restore_in_game(SwWorld *world, const SwSnapshot *snapshot)
{
    restore(world, snapshot, true);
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
