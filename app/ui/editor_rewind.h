/* Going back in time. Every Play is recorded, and the run's world shows one step of that recording.
 *
 * A seek emits "stepped" like any step. Signals of the editor besides:
 *   sought ()                 before that "stepped": the world has jumped to another step
 *   future-dropped (int step) what was said after that step is void, and may be said anew
 *   timeline-wanted ()        the timeline should come into view
 */
#pragma once

#include "app/ui/editor.h"
#include "core/project/replay.h"

/* runtime/rewind/recording.h. NULL outside Play. For asking only; never keep it. */
struct SwRecording *sw_editor_recording(SwEditor *self);
int sw_editor_step(SwEditor *self);      /* The one in view; 0 when nothing runs. */
int sw_editor_last_step(SwEditor *self); /* The last that has recorded input. */

/* Pauses, and shows the end of that step, or of the nearest that is recorded. */
void sw_editor_seek(SwEditor *self, int step);
/* Plays the recorded input on from the step in view, with the edits made since, and pauses at its
 * end. From there it goes back to where the last such replay began. To go on with live input
 * instead, which drops the later steps, unpause. */
void sw_editor_replay(SwEditor *self);
bool sw_editor_is_replaying(SwEditor *self);

/* Starts Play, paused at `step`, with the replay as its recording, and asks for the timeline. Play's
 * saved variables are left alone. `replay` is borrowed; `title` names it on the timeline. When it
 * cannot start, says why and returns false. */
bool sw_editor_open_recording(SwEditor *self, const SwReplay *replay, const char *title, int step);
/* Of the replay that was opened; NULL for a Play of the user's own. */
const char *sw_editor_recording_title(SwEditor *self);
/* Pins plain text to a step of this recording, such as a check that failed there. The timeline
 * shows it among the faults, and in words while that step is in view. */
void sw_editor_pin_failure(SwEditor *self, int step, const char *text);
