/* Going back in time. Every Play is recorded, and the run's world shows one step of that recording.
 *
 * A seek emits "stepped" like any step. Signals of the editor besides:
 *   future-dropped (int step)   what was said after that step is void, and may be said anew
 *   timeline-wanted ()          the timeline should come into view
 */
#pragma once

#include "app/ui/state/editor.h"
#include "runtime/rewind/recording.h"

/* NULL outside Play. For asking only; never keep it. */
SwRecording *sw_editor_recording(SwEditor *self);
int sw_editor_step(SwEditor *self);      /* The one in view; 0 when nothing runs. */
int sw_editor_last_step(SwEditor *self); /* The last that has recorded input. */
/* A bit for each of the project's first 32 actions that is down in that step. */
uint32_t sw_editor_held_actions(SwEditor *self, int step);
void sw_editor_set_rewind_memory(SwEditor *self, size_t bytes); /* For later runs too. */

/* Pauses, and shows the end of that step, or of the nearest that is recorded. A way there that
 * takes long goes on in the main loop's next turns. */
void sw_editor_seek(SwEditor *self, int step);
/* Lets `look` see an earlier step, which the user does not. Only while paused between steps. */
void sw_editor_look_at(SwEditor *self, int step, void (*look)(void *user, SwWorld *world),
                       void *user);
/* Plays the recorded input from sw_editor_replay_start(), with the edits made since, and pauses at
 * its end. */
void sw_editor_replay(SwEditor *self);
/* The step that was last sought, so that one try after another begins at the same place. Without
 * one it is a few seconds before the end. */
int sw_editor_replay_start(SwEditor *self);
bool sw_editor_is_replaying(SwEditor *self); /* Whether recorded input is being played just now. */
/* Goes on with live input, and drops the later steps. Unpausing does the same, unless it was
 * recorded input that was being played. */
void sw_editor_resume(SwEditor *self);

/* Starts Play, paused at `step`, with the replay as its recording, and asks for the timeline.
 * Play's saved variables are left alone. `replay` is borrowed; `title` names it on the timeline.
 * When it cannot start, says why and returns false. */
bool sw_editor_open_recording(SwEditor *self, const SwReplay *replay, const char *title, int step);
/* Brings the node of a fault's mark into view, unless its graph has been changed since. */
void sw_editor_show_marked_fault(SwEditor *self, const SwMark *mark);
/* Of the replay that was opened; NULL for a Play of the user's own. */
const char *sw_editor_recording_title(SwEditor *self);
/* Pins plain text to a step of this recording, such as a check that failed there. The timeline
 * shows it among the faults, until the run takes another course before that step. */
void sw_editor_pin_failure(SwEditor *self, int step, const char *text);
const SwMark *sw_editor_pinned(SwEditor *self, int *count); /* By step. */
