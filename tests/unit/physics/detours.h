/* Has a test's run go ahead and come back, which must change nothing in it. */
#pragma once

#include "runtime/world/snapshot.h"
#include "tests/unit/physics/exactness.h"

/* Goes some steps ahead twice from one snapshot, and ends where it began. The first time has what
 * the world keeps outside of snapshots, and the second time has not. Where a restore would
 * make the run drift, there is only the taking, which must change nothing either. */
static inline void take_detour(SwWorld *world)
{
    enum { DETOUR_STEPS = 3 };
    uint64_t hashes[DETOUR_STEPS + 1] = {sw_world_hash(world)};
    SwSnapshot *snapshot = sw_snapshot_take(world);
    for (int lap = 0; lap < 2 && sw_snapshot_is_exact(snapshot); lap++) {
        for (int i = 1; i <= DETOUR_STEPS; i++) {
            sw_world_step(world);
            if (lap == 0) hashes[i] = sw_world_hash(world);
            if (sw_world_hash(world) != hashes[i])
                fail_msg("%d steps after a restore of step %d", i, sw_snapshot_step(snapshot));
        }
        sw_snapshot_restore(world, snapshot);
        assert_true(sw_world_hash(world) == hashes[0]);
    }
    assert_true(sw_world_hash(world) == hashes[0]);
    sw_snapshot_unref(snapshot);
}

/* In a run that has detours, one comes before every few steps. */
static inline void step_with_detours(SwWorld *world, bool has_detours)
{
    if (has_detours && sw_world_step_number(world) % 11 == 0) take_detour(world);
    sw_world_step(world);
}
