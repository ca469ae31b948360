#include "app/ui/editor_rewind.h"

#include "app/ui/editor_private.h"
#include "core/base/containers.h"
#include "runtime/world/scenes.h"
#include "runtime/world/system.h"

#include <glib/gi18n.h>

/* How long the window waits for a seek before it shows how far that has come. */
static const double SLICE_SECONDS = 0.1;
static const double DEFAULT_REPLAY_SECONDS = 5;

SwRecording *sw_editor_recording(SwEditor *self)
{
    return sw_editor_mode(self) == SW_MODE_PLAY ? self->rewind.recording : NULL;
}

int sw_editor_step(SwEditor *self) { return self->run ? sw_world_step_number(self->run) : 0; }

int sw_editor_last_step(SwEditor *self)
{
    const SwRecording *recording = sw_editor_recording(self);
    return MAX(recording ? sw_recording_length(recording) : 0, sw_editor_step(self));
}

const char *sw_editor_recording_title(SwEditor *self) { return self->rewind.title; }

uint32_t sw_editor_held_actions(SwEditor *self, int step)
{
    return step >= 1 && step <= arrcount(self->rewind.held) ? self->rewind.held[step - 1] : 0;
}

void sw_editor_set_rewind_memory(SwEditor *self, size_t bytes)
{
    self->rewind_memory = bytes;
    if (self->rewind.recording && !sw_editor_halt(self))
        sw_recording_set_memory_cap(self->rewind.recording, bytes);
}

const SwMark *sw_editor_pinned(SwEditor *self, int *count)
{
    *count = arrcount(self->rewind.pinned);
    return self->rewind.pinned;
}

void sw_editor_pin_failure(SwEditor *self, int step, const char *text)
{
    if (!sw_editor_recording(self)) return;
    int place = arrcount(self->rewind.pinned);
    while (place > 0 && self->rewind.pinned[place - 1].step > step) place--;
    arrinsert(self->rewind.pinned, place, (SwMark){step, SW_MARK_FAULT, sw_text_new(text)});
    g_signal_emit_by_name(self, "stepped");
}

static void unpin_after(SwEditor *self, int step)
{
    while (arrcount(self->rewind.pinned) && arrlast(self->rewind.pinned).step > step)
        sw_text_unref(arrpop(self->rewind.pinned).text);
}

static double read_clock(void) { return (double)g_get_monotonic_time() / G_USEC_PER_SEC; }

void sw_editor_begin_recording(SwEditor *self, const SwWorldDef *def, const SwReplay *replay)
{
    SwRecordingDef recorded = {def, replay, self->rewind_memory, read_clock};
    self->rewind = (SwRewind){sw_recording_new(self->run, &recorded), .replay_start = -1,
                              .plays_recorded = replay != NULL};
}

static void give_up_goal(SwEditor *self)
{
    g_clear_handle_id(&self->rewind.ahead_source, g_source_remove);
}

void sw_editor_end_recording(SwEditor *self)
{
    give_up_goal(self);
    sw_editor_drop_trails(self);
    unpin_after(self, INT_MIN);
    arrfree(self->rewind.pinned);
    arrfree(self->rewind.held);
    g_free(self->rewind.title);
    sw_recording_free(self->rewind.recording);
    self->rewind = (SwRewind){0};
}

static void heed_dropped_future(SwEditor *self)
{
    if (!sw_editor_recording(self) || sw_editor_halt(self)) return;
    int reached = sw_recording_reached(self->rewind.recording);
    if (reached >= self->rewind.heard_until) return;
    self->rewind.heard_until = reached;
    self->rewind.is_edited_here = false;
    if (sw_recording_was_edited(self->rewind.recording, reached)) unpin_after(self, reached);
    sw_editor_cut_trails(self, reached);
    sw_editor_drop_run_faults_after(self, reached);
    g_signal_emit_by_name(self, "future-dropped", reached);
}

void sw_editor_before_step(SwEditor *self)
{
    if (!sw_recording_is_replaying(self->rewind.recording)) self->rewind.replay_start = -1;
    sw_recording_begin_step(self->rewind.recording);
    heed_dropped_future(self);
}

static void note_held_actions(SwEditor *self)
{
    const SwActionState *actions = self->run->input.actions;
    uint32_t held = 0;
    for (int i = 0; i < MIN(arrcount(actions), 32); i++)
        held |= (uint32_t)(actions[i].down || actions[i].pressed) << i;
    int step = sw_editor_step(self);
    while (arrcount(self->rewind.held) < step) arrput(self->rewind.held, 0);
    self->rewind.held[step - 1] = held;
}

void sw_editor_after_step(SwEditor *self)
{
    sw_recording_end_step(self->rewind.recording);
    if (!sw_editor_recording(self)) return;
    self->rewind.heard_until = sw_editor_step(self);
    self->rewind.watched = sw_debugger_watched(self->debugger);
    note_held_actions(self);
    sw_editor_extend_trails(self);
}

/* Toward a step that has been run, for at most about so long. */
static void jump(SwEditor *self, int step, double seconds)
{
    if (step == sw_editor_step(self)) return;
    int scene_changes = sw_world_scene_changes(self->run);
    sw_recording_seek_for(self->rewind.recording, step, seconds);
    self->rewind.is_edited_here = false;
    self->rewind.watched = sw_debugger_watched(self->debugger);
    sw_editor_keep_watching(self);
    sw_editor_show_steps(self, scene_changes);
}

void sw_editor_note_edit(SwEditor *self)
{
    const SwRecording *recording = sw_editor_recording(self);
    if (recording && sw_editor_step(self) < sw_recording_reached(recording))
        self->rewind.is_edited_here = true;
}

void sw_editor_watch_the_past(SwEditor *self)
{
    SwObjectId watched = sw_debugger_watched(self->debugger);
    int step = sw_editor_step(self);
    if (!step || sw_editor_halt(self) || sw_object_id_equal(watched, self->rewind.watched)) return;
    self->rewind.watched = watched;
    sw_recording_seek(self->rewind.recording, step - 1);
    sw_recording_seek(self->rewind.recording, step);
    sw_editor_show_steps(self, sw_world_scene_changes(self->run));
}

static gboolean approach_goal(gpointer user)
{
    SwEditor *self = user;
    int goal = MIN(self->rewind.goal, sw_editor_last_step(self));
    int known = MIN(goal, sw_recording_reached(self->rewind.recording));
    jump(self, known, SLICE_SECONDS);
    if (sw_editor_step(self) == known)
        sw_editor_step_quietly(self, goal, (gint64)(SLICE_SECONDS * G_USEC_PER_SEC));
    if (sw_editor_step(self) != goal && !sw_world_has_quit(self->run)) return G_SOURCE_CONTINUE;
    self->rewind.ahead_source = 0;
    return G_SOURCE_REMOVE;
}

static void come_to_rest(SwEditor *self)
{
    give_up_goal(self);
    sw_editor_cancel_drag(self);
    if (sw_editor_halt(self)) sw_editor_step_once(self);
    sw_editor_set_paused(self, true);
}

void sw_editor_seek(SwEditor *self, int step)
{
    if (!sw_editor_recording(self)) return;
    come_to_rest(self);
    int last = sw_editor_last_step(self);
    self->rewind.goal = step = CLAMP(step, 0, last);
    if (step < last) self->rewind.replay_start = step;
    if (approach_goal(self)) self->rewind.ahead_source = g_idle_add(approach_goal, self);
}

int sw_editor_replay_start(SwEditor *self)
{
    if (!sw_editor_recording(self)) return 0;
    int last = sw_editor_last_step(self), start = self->rewind.replay_start;
    if (start < 0 || start >= last)
        start =
            MAX(0, last - (int)lround(DEFAULT_REPLAY_SECONDS / sw_world_step_length(self->run)));
    return MIN(start, sw_recording_reached(self->rewind.recording));
}

bool sw_editor_is_replaying(SwEditor *self)
{
    return sw_editor_recording(self) && !self->is_paused &&
           sw_recording_is_replaying(self->rewind.recording);
}

void sw_editor_replay(SwEditor *self)
{
    if (!sw_editor_recording(self) || !sw_editor_last_step(self)) return;
    come_to_rest(self);
    g_signal_emit_by_name(self, "timeline-wanted");
    self->rewind.replay_start = sw_editor_replay_start(self);
    jump(self, self->rewind.replay_start, INFINITY);
    sw_editor_trace_selection(self);
    self->rewind.plays_recorded = true;
    sw_editor_set_paused(self, false);
}

void sw_editor_resume(SwEditor *self)
{
    if (!sw_editor_recording(self)) return;
    if (sw_recording_is_replaying(self->rewind.recording)) come_to_rest(self);
    self->rewind.plays_recorded = false;
    sw_editor_set_paused(self, false);
}

void sw_editor_choose_input(SwEditor *self, bool keeps_recorded)
{
    SwRecording *recording = sw_editor_recording(self);
    give_up_goal(self);
    if (!recording || sw_editor_halt(self)) return;
    int step = sw_editor_step(self);
    self->rewind.plays_recorded =
        (self->rewind.plays_recorded || keeps_recorded) && sw_recording_is_replaying(recording);
    if (self->rewind.plays_recorded) {
        sw_recording_replay(recording);
    } else {
        sw_recording_resume(recording);
        unpin_after(self, step);
        if (arrcount(self->rewind.held) > step) arrtruncate(self->rewind.held, step);
    }
    heed_dropped_future(self);
}

bool sw_editor_open_recording(SwEditor *self, const SwReplay *replay, const char *title, int step)
{
    if (!sw_editor_start_replay(self, replay)) return false;
    self->rewind.title = g_utf8_make_valid(title ? title : _("Replay"), -1);
    g_signal_emit_by_name(self, "run-changed");
    g_signal_emit_by_name(self, "timeline-wanted");
    sw_editor_seek(self, step);
    return true;
}
