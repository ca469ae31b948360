/* Going to a step: from a keyframe, with the project as it was, and unheard. */
#include "runtime/rewind/recording_private.h"

#include "core/base/containers.h"
#include "runtime/audio/sounds.h"
#include "runtime/world/behaviors_private.h"
#include "runtime/world/debugger.h"
#include "runtime/world/saves.h"
#include "runtime/world/smoothing.h"

/* A wire glows for less than this, so the debugger has seen all that the graph shows of a step. */
static const double WATCHED_SECONDS = 0.75;

typedef struct {
    SwMixer *mixer;
    struct SwSaveStore *store;
} Outlets;

static void set_pace(SwWorld *world, SwPace pace)
{
    if (world->behaviors->debugger) sw_debugger_set_pace(world->behaviors->debugger, pace);
}

static Outlets begin_seek(SwRecording *recording)
{
    SwWorld *world = recording->world;
    Outlets outlets = {sw_sounds_mixer(world), sw_saves_swap_store(world, NULL)};
    sw_sounds_connect(world, NULL);
    set_pace(world, SW_PACE_MUTED);
    sw_tape_take_over(&recording->tape, world);
    return outlets;
}

static void end_seek(SwRecording *recording, Outlets outlets)
{
    SwWorld *world = recording->world;
    sw_run_edits_come_back(recording);
    if (!sw_recording_is_replaying(recording)) sw_tape_hand_back(&recording->tape, world);
    if (world->smoothing) sw_smoothing_set_share(world, 1);
    set_pace(world, SW_PACE_FREE);
    sw_saves_swap_store(world, outlets.store);
    sw_sounds_connect(world, outlets.mixer);
}

static void take_step(SwRecording *recording)
{
    sw_recording_feed(recording);
    sw_world_step(recording->world);
    sw_recording_digest(recording, false);
    sw_run_edits_take_due(recording);
}

static int watched_steps(const SwWorld *world)
{
    SwDebugger *debugger = world->behaviors->debugger;
    bool is_watching = debugger && sw_debugger_watched(debugger).slot;
    return is_watching ? sw_world_steps_for(world, WATCHED_SECONDS) : 0;
}

/* Whether another seek would go on from here. */
static bool can_break_off(const SwRecording *recording, int last_unwatched)
{
    int step = recording->world->step;
    if (recording->edits_taken == arrcount(recording->edits)) return true;
    return step <= last_unwatched && sw_keyframes_find(recording, step)->step == step;
}

/* `deadline` is by the recording's clock. */
static void go_to(SwRecording *recording, int step, double deadline)
{
    SwWorld *world = recording->world;
    int last_unwatched = step - watched_steps(world);
    const SwKeyframe *keyframe = sw_keyframes_find(recording, last_unwatched);
    if (recording->is_for_show || world->step > step || world->step < keyframe->step)
        sw_keyframes_restore(recording, keyframe);
    sw_run_edits_take_due(recording);
    while (world->step < step && !sw_world_has_quit(world)) {
        take_step(recording);
        if (recording->step_began > deadline && can_break_off(recording, last_unwatched)) return;
    }
}

static void seek(SwRecording *recording, int step, double deadline)
{
    Outlets outlets = begin_seek(recording);
    go_to(recording, step, deadline);
    end_seek(recording, outlets);
}

static int clamp(int step, int last) { return step < 0 ? 0 : step > last ? last : step; }

bool sw_recording_seek_for(SwRecording *recording, int step, double seconds)
{
    step = clamp(step, sw_recording_length(recording));
    if (step != recording->world->step && !recording->is_in_step)
        seek(recording, step, recording->clock ? recording->clock() + seconds : INFINITY);
    return recording->world->step == clamp(step, sw_recording_length(recording));
}

int sw_recording_seek(SwRecording *recording, int step)
{
    sw_recording_seek_for(recording, step, INFINITY);
    return recording->world->step;
}

void sw_recording_make_true(SwRecording *recording)
{
    if (recording->is_for_show) seek(recording, recording->world->step, INFINITY);
}

void sw_recording_visit(SwRecording *recording, int first, int last,
                        bool (*visit)(void *user, SwWorld *world), void *user)
{
    if (recording->is_in_step) return;
    SwWorld *world = recording->world;
    int step = world->step;
    Outlets outlets = begin_seek(recording);
    go_to(recording, clamp(first, sw_recording_length(recording)), INFINITY);
    while (visit(user, world) && world->step < clamp(last, sw_recording_length(recording)))
        take_step(recording);
    go_to(recording, step, INFINITY);
    end_seek(recording, outlets);
}

/* An edit may have made the object anew, under another handle. */
static SwVec2 position_of(SwWorld *world, SwObjectId id, const SwOrigin *origin)
{
    SwObject *object = origin->address && !origin->copy
                           ? sw_world_find_reference(world, origin->address->chars)
                           : NULL;
    if (object && object->origin.document != origin->document) object = NULL;
    if (!object) object = sw_world_object(world, id);
    return object ? sw_object_transform(world, object)->origin : (SwVec2){NAN, NAN};
}

typedef struct {
    SwObjectId object;
    SwOrigin origin;
    SwVec2 *points;
} Path;

static bool extend_path(void *user, SwWorld *world)
{
    Path *path = user;
    arrput(path->points, position_of(world, path->object, &path->origin));
    return true;
}

SwVec2 *sw_recording_path(SwRecording *recording, SwObjectId object, int first, int last)
{
    if (first > recording->reached || first > last) return NULL;
    const SwObject *shown = sw_world_object(recording->world, object);
    Path path = {object, shown ? shown->origin : (SwOrigin){0}};
    sw_text_ref(path.origin.address);
    sw_recording_visit(recording, first, clamp(last, recording->reached), extend_path, &path);
    sw_text_unref(path.origin.address);
    return path.points;
}
