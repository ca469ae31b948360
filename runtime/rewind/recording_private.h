/* What the files of runtime/rewind share among themselves. The arrays are stb_ds's, by step. */
#pragma once

#include "runtime/rewind/recording.h"
#include "runtime/rewind/tape.h"
#include "runtime/world/snapshot.h"
#include "runtime/world/system.h"

typedef struct {
    SwObjectId mover, obstacle;
} SwBumped;

/* The world as a step left it. */
typedef struct {
    SwSnapshot *snapshot;
    int step;
    int edit_count; /* Those that it has taken. */
    int edition;
    SwTapeSetting setting;
    bool follows_edit;
    SwBumped *bumped;
} SwKeyframe;

/* An edit of the project, or one by hand of a live object, which takes hold after `step`. */
typedef struct {
    int step;
    int edition;  /* Of the project after it. */
    bool is_idle; /* No run can notice it. */

    /* By hand. A handle may mean another object in another take, so a reference comes first. */
    SwObjectId object;
    SwText *reference;
    SwObjectKind kind;
    const SwProp *row; /* Or else */
    SwText *variable;
    SwType type, of;
    SwValue value;
} SwRunEdit;

struct SwRecording {
    SwWorld *world;
    SwListener host;
    double (*clock)(void);
    size_t memory_cap;
    SwTape tape;

    int reached;
    bool has_quit;     /* In the step that was reached. */
    bool is_in_step;   /* Which the host sees only while it is halted. */
    bool is_repeating; /* The step under way has been taken before. */
    /* The world has been made to agree with a later project, and is good only to look at. */
    bool is_for_show;

    SwKeyframe *keyframes;
    SwLedger keyframe_bytes;
    size_t least_bytes;      /* Of the first, which always stays. */
    double keyframe_seconds; /* That the last one took. */
    int steps_to_rest;       /* After one that there was no room for. */
    double step_began, seconds_since_keyframe;

    SwRunEdit *edits;
    int edits_taken;       /* By the world. */
    bool has_marked_step;  /* Of the project's history: the one under way. */
    bool owes_mark;        /* For an undo or a redo, whose name is known only when it is over. */
    const char *undo_name; /* Only to compare, which tells an undo from a redo. */

    SwMark *marks;
    size_t mark_bytes;
    int scene_changes; /* As the step under way began. */
    /* In the step before, sorted, and in this one. Only the first of a row of bumps is marked. */
    SwBumped *bumped, *bumping;
};

/* recording.c: the halves of a step, with the project as it was at that step. */
void sw_recording_feed(SwRecording *recording);
void sw_recording_digest(SwRecording *recording, bool is_watched);

/* seek.c: takes the world to the true state of its step, if it is only for show. */
void sw_recording_make_true(SwRecording *recording);

/* keyframes.c */
void sw_keyframes_take(SwRecording *recording);
/* After each step. While the game `is_watched`, one that could cost a frame is rare. */
void sw_keyframes_consider(SwRecording *recording, bool is_watched);
/* The last that is at or before `step`. */
const SwKeyframe *sw_keyframes_find(const SwRecording *recording, int step);
void sw_keyframes_restore(SwRecording *recording, const SwKeyframe *keyframe);
void sw_keyframes_cut(SwRecording *recording, int last_step);

/* edits.c */
void sw_run_edits_observe(const SwChange *change, void *user);
void sw_run_edits_follow(const SwChange *change, void *world);
/* Gives the world the edits that are due by its step, and moves the project along. */
void sw_run_edits_take_due(SwRecording *recording);
/* Brings the project back to the present, and makes a world of the past safe to look at. */
void sw_run_edits_come_back(SwRecording *recording);
void sw_run_edits_free(SwRecording *recording);

/* marks.c */
SwListener sw_marks_listener(SwRecording *recording);
/* At the step that was reached. */
void sw_marks_add(SwRecording *recording, SwMarkKind kind, const char *text, SwObjectId object,
                  SwObjectId other);
void sw_marks_gather(SwRecording *recording); /* After each step. */
/* Drops the later marks, but moves those of edits to `recording->reached`. */
void sw_marks_cut(SwRecording *recording);
void sw_marks_drop_oldest(SwRecording *recording, int count);
