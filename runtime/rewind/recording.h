/* A run that can be gone back in: its input, the edits made meanwhile, keyframes and marks.
 *
 * The world stands at one step of it, between 0 and its length. Before the end, the next step gets
 * the recorded input and the host's is ignored; at the end it gets the host's, which is recorded.
 * While a step is halted, seeking, visiting, resuming and replaying do nothing. Never call them
 * from an observer of the project. The host goes on calling sw_world_follow() as ever. */
#pragma once

#include "core/project/replay.h"
#include "runtime/world/world.h"

typedef struct SwRecording SwRecording;

enum { SW_RECORDING_DEFAULT_MEGABYTES = 256 };

typedef struct {
    /* What the world was made from; only read by sw_recording_new(). */
    const SwWorldDef *world;
    /* The input to begin with, which is copied, for a world made with sw_replay_prepare(). May be
     * NULL. */
    const SwReplay *replay;
    size_t memory_cap; /* Bytes; 0 for the default. */
    /* In seconds. Costly steps get more keyframes by it. May be NULL. */
    double (*clock)(void);
} SwRecordingDef;

/* Before the world's first step. Free it before the world. It stands between the world and its
 * listener, which hears nothing of steps that are taken again for a seek. */
SwRecording *sw_recording_new(SwWorld *world, const SwRecordingDef *def);
void sw_recording_free(SwRecording *recording); /* May be NULL. */

/* Around each sw_world_step() of the host's; a halted step ends when it is over. A step that begins
 * in the past does sw_recording_replay() first. */
void sw_recording_begin_step(SwRecording *recording);
void sw_recording_end_step(SwRecording *recording);
void sw_recording_step(SwRecording *recording); /* All three. */

/* The last step that there is input for, or the one in which the game quit. */
int sw_recording_length(const SwRecording *recording);
/* The last step that has been run and has its marks. Less than the length only in a replay. */
int sw_recording_reached(const SwRecording *recording);
/* Whether the next step would get recorded input. */
bool sw_recording_is_replaying(const SwRecording *recording);

/* Puts the world at the end of that step, as it was then, without sound, halts or saving. The step
 * is clamped, and returned. Handles of objects hold; pointers into the world do not. */
int sw_recording_seek(SwRecording *recording, int step);
/* The same, but it breaks off at a step on the way after about that long by the def's clock, and
 * returns false. Call it again to go on. */
bool sw_recording_seek_for(SwRecording *recording, int step, double seconds);
/* Each makes the present step the last that was reached, and has all later edits take hold here.
 * Resuming drops the later input and goes over to the controls that the host holds now. */
void sw_recording_resume(SwRecording *recording);
void sw_recording_replay(SwRecording *recording);

/* After the host has set a row, or a variable of a behavior, by hand. Edits of the project are
 * noticed without a word. */
void sw_recording_note_row(SwRecording *recording, SwObjectId object, const SwProp *row);
void sw_recording_note_variable(SwRecording *recording, SwObjectId object, const char *name);

typedef enum {
    SW_MARK_COLLISION, /* "Hero and Coin". Also for a move that is newly blocked. */
    SW_MARK_MESSAGE,   /* Its name. */
    SW_MARK_LOG,       /* The value. */
    SW_MARK_FAULT,     /* The cause. */
    SW_MARK_EDIT,      /* The name of the undo step, or of what was set by hand. */
    SW_MARK_SCENE,     /* The path of the scene that began. */
    SW_MARK_KIND_COUNT,
} SwMarkKind;

typedef struct {
    int step;
    SwMarkKind kind;
    SwText *text;
    /* Who collided, sent, logged or failed, or was set by hand; and who was met or sent to. Either
     * may be none, or gone by the end of the step. */
    SwObjectId object, other;
} SwMark;

/* One step leaves no more marks of one kind. */
enum { SW_MAX_MARKS_OF_A_KIND = 8 };

/* By step. Borrowed until the next step, seek or edit. */
const SwMark *sw_recording_marks(const SwRecording *recording, int *count);
/* The place of the first mark at or after `step`; the count if there is none. */
int sw_recording_find_mark(const SwRecording *recording, int step);

/* Where an object was in the world at the end of each step from `first` to `last`, which are
 * clamped to what was reached: an stb_ds array, the caller's, with NaN where it did not exist. It
 * runs those steps again and seeks back, so ask once, as just before sw_recording_replay(). */
SwVec2 *sw_recording_path(SwRecording *recording, SwObjectId object, int first, int last);
/* Shows `visit` the world at the end of each step from `first` to `last`, until it returns false,
 * and seeks back. It may only look. Steps that have not been reached get their marks by this. */
void sw_recording_visit(SwRecording *recording, int first, int last,
                        bool (*visit)(void *user, SwWorld *world), void *user);

/* The input up to and including `step`, with scene, seed and saved variables, for the project's
 * actions as they are now. Free it with sw_replay_free(). */
SwReplay sw_recording_to_replay(const SwRecording *recording, int step);
/* Whether something was edited after the run began and by that step, which no replay holds. */
bool sw_recording_was_edited(const SwRecording *recording, int step);

/* Keyframes and the oldest marks give way to it. The input and the first keyframe never do, so that
 * every step stays within reach, and nor do the edits. What keyframes share counts once. */
void sw_recording_set_memory_cap(SwRecording *recording, size_t bytes);
size_t sw_recording_memory(const SwRecording *recording);
int sw_recording_keyframe_count(const SwRecording *recording);
