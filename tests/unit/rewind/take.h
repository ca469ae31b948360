/* A recorded run with a host like the editor. */
#pragma once

#include "core/base/containers.h"
#include "runtime/physics/physics.h"
#include "runtime/player/playback.h"
#include "runtime/rewind/recording.h"
#include "tests/unit/fixture.h"

typedef struct {
    SwProject *project;
    SwWorld *world;
    SwRecording *recording;
} Take;

static inline void take_follow(const SwChange *change, void *world)
{
    sw_world_follow(world, change);
}

static inline Take take_begin(SwProject *project, SwWorldDef world_def, SwRecordingDef def,
                              bool is_exact)
{
    if (def.replay) sw_replay_prepare(def.replay, &world_def);
    SwFaults faults = {0};
    SwWorld *world = sw_world_new(&world_def, project, &faults);
    if (!world) {
        sw_faults_print(&faults, stderr);
        abort();
    }
    sw_faults_free(&faults);
    if (!is_exact) sw_physics_forgo_exactness(world);
    sw_project_observe(project, take_follow, world);
    def.world = &world_def;
    return (Take){project, world, sw_recording_new(world, &def)};
}

static inline void take_end(Take take) /* The project stays. */
{
    sw_project_unobserve(take.project, take_follow, take.world);
    sw_recording_free(take.recording);
    sw_world_free(take.world);
}

static inline void take_steps(Take take, int count)
{
    while (count-- > 0) sw_recording_step(take.recording);
}

/* random_runs.c */
void a_restored_run_of_an_example_game_repeats_every_later_hash(void **state);
void a_recorded_replay_plays_as_it_does_without_a_recording(void **state);
void the_past_outlasts_any_edits(void **state);
void replaying_after_edits_is_as_if_they_were_made_there(void **state);
