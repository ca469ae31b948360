#include "runtime/world/snapshot.h"

#include "core/base/containers.h"
#include "runtime/audio/sounds.h"
#include "runtime/hud/hud.h"
#include "runtime/physics/physics.h"
#include "runtime/world/debugger_private.h"
#include "runtime/world/saves.h"
#include "runtime/world/sights.h"
#include "runtime/world/smoothing.h"
#include "runtime/world/world_private.h"

#include <assert.h>

struct SwSnapshot {
    int references;
    const SwWorld *source;
    size_t size;     /* Of what it alone holds. */
    SwShare *shares; /* An stb_ds array. */
    bool is_exact;
    SwWorld state;
};

static void walk_world(SwWalk *walk, SwWorld *world)
{
    sw_world_walk(walk, world);
    sw_walk_end(walk);
}

/* A halted run lies on the stack of its step, and points into the world. */
static bool is_halted(const SwWorld *world)
{
    const SwDebugger *debugger = world->behaviors ? world->behaviors->debugger : NULL;
    return debugger && sw_debugger_halt(debugger);
}

SwSnapshot *sw_snapshot_take(SwWorld *world)
{
    assert(!is_halted(world));
    sw_objects_update_pages(world);
    SwSnapshot *snapshot = sw_alloc(sizeof *snapshot);
    *snapshot = (SwSnapshot){
        .references = 1, .source = world, .is_exact = sw_physics_is_exact(world), .state = *world};
    snapshot->state.sights = NULL;
    SwWalk walk = {.mode = SW_WALK_TAKE};
    walk_world(&walk, &snapshot->state);
    snapshot->size = sizeof *snapshot + walk.size + arrcap(walk.shares) * sizeof(SwShare);
    snapshot->shares = walk.shares;
    return snapshot;
}

static void restore(SwWorld *world, const SwSnapshot *snapshot, bool carries_on)
{
    assert(snapshot->source == world && !is_halted(world));
    SwMixer *mixer = sw_sounds_mixer(world);
    sw_sounds_connect(world, NULL);
    sw_sights_forget(world);
    SwWorld left = *world;
    *world = snapshot->state;
    walk_world(&(SwWalk){.mode = SW_WALK_RESTORE}, world);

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

    walk_world(&(SwWalk){.mode = SW_WALK_FREE}, &left);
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
    walk_world(&(SwWalk){.mode = SW_WALK_FREE, .frees_snapshot = true}, &snapshot->state);
    arrfree(snapshot->shares);
    free(snapshot);
}

void sw_snapshot_reckon(SwLedger *ledger, const void *snapshot)
{
    const SwSnapshot *own = snapshot;
    if (!sw_ledger_enter(ledger, own, own->size)) return;
    for (int i = 0; i < arrcount(own->shares); i++)
        own->shares[i].reckoner(ledger, own->shares[i].thing);
}

int sw_snapshot_step(const SwSnapshot *snapshot) { return snapshot->state.step; }
bool sw_snapshot_is_exact(const SwSnapshot *snapshot) { return snapshot->is_exact; }
