/* A recording's life, its steps, and the making of a new future. */
#include "runtime/rewind/recording_private.h"

#include "core/base/containers.h"
#include "core/project/chronicle.h"
#include "runtime/world/scenes.h"

#include <assert.h>

/* For the game's own snapshots. The project may be in the past already, for a seek. */
static void restore_across_edits(void *user, SwSnapshot *snapshot, int edition)
{
    SwWorld *world = ((SwRecording *)user)->world;
    int now = sw_project_edition(world->project);
    sw_chronicle_travel(world->project, edition, NULL, NULL);
    sw_snapshot_restore_in_game(world, snapshot);
    sw_chronicle_travel(world->project, now, sw_run_edits_follow, world);
}

SwRecording *sw_recording_new(SwWorld *world, const SwRecordingDef *def)
{
    assert(world->step == 0);
    SwRecording *recording = sw_alloc(sizeof *recording);
    *recording = (SwRecording){world, world->listener, def->clock,
                               .undo_name = sw_project_undo_name(world->project)};
    world->listener = sw_marks_listener(recording);
    world->listener.restore = restore_across_edits;
    sw_chronicle_begin(world->project);
    sw_project_observe(world->project, sw_run_edits_observe, recording);
    sw_tape_init(&recording->tape, world, def->world, def->replay);
    sw_recording_set_memory_cap(recording, def->memory_cap);
    sw_keyframes_take(recording);
    recording->least_bytes = sw_ledger_size(&recording->keyframe_bytes);
    return recording;
}

void sw_recording_free(SwRecording *recording)
{
    if (!recording) return;
    SwWorld *world = recording->world;
    world->listener = recording->host;
    sw_keyframes_cut(recording, -1);
    arrfree(recording->keyframes);
    sw_ledger_free(&recording->keyframe_bytes);
    arrfree(recording->bumped);
    arrfree(recording->bumping);
    sw_marks_drop_oldest(recording, arrcount(recording->marks));
    arrfree(recording->marks);
    sw_run_edits_free(recording);
    sw_tape_clear(&recording->tape);
    sw_project_unobserve(world->project, sw_run_edits_observe, recording);
    sw_chronicle_end(world->project);
    free(recording);
}

int sw_recording_length(const SwRecording *recording)
{
    return recording->has_quit ? recording->reached : sw_tape_length(&recording->tape);
}

int sw_recording_reached(const SwRecording *recording) { return recording->reached; }

bool sw_recording_is_replaying(const SwRecording *recording)
{
    return recording->world->step < sw_tape_length(&recording->tape);
}

void sw_recording_feed(SwRecording *recording)
{
    SwWorld *world = recording->world;
    if (sw_recording_is_replaying(recording))
        sw_tape_play(&recording->tape, world);
    else
        sw_tape_record(&recording->tape, world);
    recording->is_in_step = true;
    recording->is_repeating = world->step < recording->reached;
    if (!recording->is_repeating) recording->reached = world->step + 1;
    recording->scene_changes = sw_world_scene_changes(world);
    if (recording->clock) recording->step_began = recording->clock();
}

void sw_recording_digest(SwRecording *recording, bool is_watched)
{
    if (recording->clock)
        recording->seconds_since_keyframe += recording->clock() - recording->step_began;
    if (!recording->is_repeating) recording->has_quit = sw_world_has_quit(recording->world);
    sw_marks_gather(recording);
    recording->is_repeating = recording->is_in_step = false;
    sw_keyframes_consider(recording, is_watched);
}

static void hand_back_at_the_end(SwRecording *recording)
{
    if (!sw_recording_is_replaying(recording))
        sw_tape_hand_back(&recording->tape, recording->world);
}

void sw_recording_begin_step(SwRecording *recording)
{
    sw_recording_replay(recording);
    sw_recording_feed(recording);
}

void sw_recording_end_step(SwRecording *recording)
{
    sw_recording_digest(recording, true);
    hand_back_at_the_end(recording);
}

void sw_recording_step(SwRecording *recording)
{
    sw_recording_begin_step(recording);
    sw_world_step(recording->world);
    sw_recording_end_step(recording);
}

void sw_recording_replay(SwRecording *recording)
{
    int step = recording->world->step;
    if (step == recording->reached || recording->is_in_step) return;
    recording->reached = step;
    recording->has_quit = false;
    sw_keyframes_cut(recording, step);
    sw_marks_cut(recording);
    for (int i = arrcount(recording->edits) - 1; i >= 0 && recording->edits[i].step > step; i--)
        recording->edits[i].step = step;
    sw_recording_make_true(recording);
}

void sw_recording_resume(SwRecording *recording)
{
    if (recording->is_in_step) return;
    sw_recording_replay(recording);
    sw_tape_cut(&recording->tape, recording->world->step);
    hand_back_at_the_end(recording);
}

SwReplay sw_recording_to_replay(const SwRecording *recording, int step)
{
    int length = sw_recording_length(recording);
    return sw_tape_to_replay(&recording->tape, sw_project_settings(recording->world->project),
                             step < length ? step : length);
}
