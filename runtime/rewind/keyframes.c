/* When a recording takes a snapshot, and which ones it gives up. */
#include "runtime/rewind/recording_private.h"

#include "core/base/containers.h"
#include "core/project/chronicle.h"
#include "runtime/physics/physics.h"

enum {
    USUAL_SPACING = 120, /* Steps. */
    EDIT_SPACING = 15,   /* So that a dragged slider does not take one in every step. */
    /* An edit that is made again is made at one go, without the looks that the editor took in
     * between, so the state that it really led to is worth more. */
    EDIT_WEIGHT = 8,
    MARKS_SHARE = 4, /* They may have one part in so many of the memory. */
};

/* What the steps between two keyframes may take, unless a snapshot would then be more than one part
 * in COST_RATIO of the work. */
static const double SECONDS_APART = 0.015, COST_RATIO = 10;
/* One that takes longer may cost a frame, so a game that is watched gets them far more seldom. */
static const double UNSEEN_SECONDS = 0.004, SEEN_COST_RATIO = 50;

size_t sw_recording_memory(const SwRecording *recording)
{
    return sw_ledger_size(&recording->keyframe_bytes) + recording->mark_bytes +
           sw_tape_size(&recording->tape) + sw_chronicle_size(recording->world->project) +
           (size_t)arrcount(recording->edits) * sizeof(SwRunEdit);
}

int sw_recording_keyframe_count(const SwRecording *recording)
{
    return arrcount(recording->keyframes);
}

static void drop(SwRecording *recording, int index)
{
    SwSnapshot *snapshot = recording->keyframes[index].snapshot;
    sw_ledger_subtract(&recording->keyframe_bytes, sw_snapshot_reckon, snapshot);
    sw_snapshot_unref(snapshot);
    arrfree(recording->keyframes[index].bumped);
    arrdel(recording->keyframes, index);
}

/* The gap that it would leave, against its distance: they thin out away from where the user is. */
static double worth(const SwRecording *recording, int index)
{
    const SwKeyframe *keyframe = &recording->keyframes[index];
    int next = index + 1 < arrcount(recording->keyframes) ? keyframe[1].step : recording->reached;
    double distance = abs(recording->world->step - keyframe->step) + USUAL_SPACING;
    return (keyframe->follows_edit ? EDIT_WEIGHT : 1) * (next - keyframe[-1].step) / distance;
}

static void keep_under_cap(SwRecording *recording)
{
    while (sw_recording_memory(recording) > recording->memory_cap) {
        bool has_spare = arrcount(recording->keyframes) > 1;
        if (recording->mark_bytes > recording->memory_cap / MARKS_SHARE) {
            sw_marks_drop_oldest(recording, arrcount(recording->marks) / 4 + 1);
            continue;
        }
        if (!has_spare) return;
        int least = 1;
        for (int i = 2; i < arrcount(recording->keyframes); i++)
            if (worth(recording, i) < worth(recording, least)) least = i;
        drop(recording, least);
    }
}

void sw_recording_set_memory_cap(SwRecording *recording, size_t bytes)
{
    recording->memory_cap = bytes ? bytes : (size_t)SW_RECORDING_DEFAULT_MEGABYTES << 20;
    keep_under_cap(recording);
}

static int count_until(const SwRecording *recording, int step)
{
    int low = 0, high = arrcount(recording->keyframes);
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (recording->keyframes[middle].step <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void copy_bumps(SwBumped **to, const SwBumped *from)
{
    arrclear(*to);
    for (int i = 0; i < arrcount(from); i++) arrput(*to, from[i]);
}

void sw_keyframes_take(SwRecording *recording)
{
    SwWorld *world = recording->world;
    double began = recording->clock ? recording->clock() : 0;
    int place = count_until(recording, world->step);
    SwKeyframe keyframe = {sw_snapshot_take(world), world->step, recording->edits_taken,
                           sw_project_edition(world->project), sw_tape_setting(&recording->tape)};
    keyframe.follows_edit =
        place && recording->keyframes[place - 1].edit_count != keyframe.edit_count;
    copy_bumps(&keyframe.bumped, recording->bumped);
    arrinsert(recording->keyframes, place, keyframe);
    sw_ledger_add(&recording->keyframe_bytes, sw_snapshot_reckon, keyframe.snapshot);
    if (recording->clock) recording->keyframe_seconds = recording->clock() - began;
    recording->seconds_since_keyframe = 0;
}

static bool is_due(const SwRecording *recording, const SwKeyframe *last, bool is_watched)
{
    int steps = recording->world->step - last->step;
    if (!steps || recording->steps_to_rest || recording->least_bytes > recording->memory_cap)
        return false;
    double seconds = recording->seconds_since_keyframe, cost = recording->keyframe_seconds;
    bool is_slow = cost > UNSEEN_SECONDS;
    if (last->edit_count != recording->edits_taken &&
        (!last->follows_edit || steps >= (is_slow ? USUAL_SPACING : EDIT_SPACING)))
        return true;
    if (is_slow && is_watched) return steps >= USUAL_SPACING && seconds >= SEEN_COST_RATIO * cost;
    if (seconds >= SECONDS_APART && seconds >= COST_RATIO * cost) return true;
    return steps >= USUAL_SPACING && !is_slow;
}

void sw_keyframes_consider(SwRecording *recording, bool is_watched)
{
    const SwKeyframe *last = sw_keyframes_find(recording, recording->world->step);
    if (last->step == recording->world->step) recording->seconds_since_keyframe = 0;
    /* Where snapshots drift, the one from before any body was made is the only true one. */
    bool takes = sw_physics_is_exact(recording->world) && is_due(recording, last, is_watched);
    if (takes) sw_keyframes_take(recording);
    keep_under_cap(recording);
    if (recording->steps_to_rest) recording->steps_to_rest--;
    if (takes &&
        sw_keyframes_find(recording, recording->world->step)->step != recording->world->step)
        recording->steps_to_rest = USUAL_SPACING;
}

const SwKeyframe *sw_keyframes_find(const SwRecording *recording, int step)
{
    return &recording->keyframes[step > 0 ? count_until(recording, step) - 1 : 0];
}

void sw_keyframes_restore(SwRecording *recording, const SwKeyframe *keyframe)
{
    SwWorld *world = recording->world;
    SwInput left = world->input;
    sw_chronicle_travel(world->project, keyframe->edition, NULL, NULL);
    sw_snapshot_restore(world, keyframe->snapshot);
    memcpy(world->input.controls, left.controls, sizeof left.controls);
    sw_tape_rewind(&recording->tape, world, keyframe->setting);
    copy_bumps(&recording->bumped, keyframe->bumped);
    arrclear(recording->bumping);
    recording->edits_taken = keyframe->edit_count;
    recording->is_for_show = false;
    recording->seconds_since_keyframe = 0;
}

void sw_keyframes_cut(SwRecording *recording, int last_step)
{
    while (arrcount(recording->keyframes) && arrlast(recording->keyframes).step > last_step)
        drop(recording, arrcount(recording->keyframes) - 1);
}
