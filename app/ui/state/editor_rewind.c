#include "app/ui/state/editor_rewind.h"

#include "app/ui/state/editor_private.h"
#include "core/base/containers.h"
#include "runtime/world/scenes.h"
#include "runtime/world/system.h"

#include <glib/gi18n.h>

/* How long the window waits for a seek before it shows how far that has come. */
static const double SLICE_SECONDS = 0.1;
/* An opened replay runs ahead for so long at a time, with as long for the window in between. Where
 * going there and back takes far longer, it stays as it is. */
enum { FILL_MS = 30, SLOWEST_FILL_MS = 500 };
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
                              .plays_recorded = replay != NULL, .fills_in = replay != NULL,
                              .first_scene = g_intern_string(def->scene)};
}

static void give_up_goal(SwEditor *self)
{
    g_clear_handle_id(&self->rewind.ahead_source, g_source_remove);
    self->rewind.replays_at_goal = false;
}

void sw_editor_end_recording(SwEditor *self)
{
    give_up_goal(self);
    g_clear_handle_id(&self->rewind.fill_source, g_source_remove);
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

/* Only Replay notes them, so any other new future leaves them a try behind. */
static void drop_outdated_ghosts(SwEditor *self)
{
    if (sw_editor_step(self) < sw_recording_reached(self->rewind.recording) &&
        !self->rewind.replays_at_goal)
        sw_editor_drop_ghosts(self);
}

void sw_editor_before_step(SwEditor *self)
{
    if (!sw_recording_is_replaying(self->rewind.recording)) self->rewind.replay_start = -1;
    drop_outdated_ghosts(self);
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

typedef struct {
    SwEditor *editor;
    gint64 deadline; /* 0 until the way there is done. */
} Filling;

static bool fill_step(void *user, SwWorld *world)
{
    Filling *filling = user;
    note_held_actions(filling->editor);
    gint64 now = g_get_monotonic_time();
    if (!filling->deadline) filling->deadline = now + FILL_MS * G_TIME_SPAN_MILLISECOND;
    return now < filling->deadline;
}

static bool can_fill_in(SwEditor *self)
{
    const SwRecording *recording = sw_editor_recording(self);
    return recording && self->rewind.fills_in && self->is_paused && !sw_editor_halt(self) &&
           sw_recording_reached(recording) < sw_recording_length(recording);
}

static gboolean fill_in(gpointer user)
{
    SwEditor *self = user;
    if (self->rewind.ahead_source || sw_editor_is_dragging(self) || sw_edit_is_open(self->project))
        return G_SOURCE_CONTINUE;
    self->rewind.fill_source = 0;
    if (!can_fill_in(self)) return G_SOURCE_REMOVE;
    SwRecording *recording = self->rewind.recording;
    int faults_before = self->run_faults.fault_count;
    gint64 start = g_get_monotonic_time();
    sw_recording_visit(recording, sw_recording_reached(recording) + 1, INT_MAX, fill_step,
                       &(Filling){self});
    self->rewind.fills_in =
        g_get_monotonic_time() - start < SLOWEST_FILL_MS * G_TIME_SPAN_MILLISECOND;
    self->rewind.heard_until = sw_recording_reached(recording);
    if (self->run_faults.fault_count != faults_before) sw_editor_check_now(self);
    sw_editor_show_steps(self, sw_world_scene_changes(self->run));
    return G_SOURCE_REMOVE;
}

void sw_editor_fill_in_soon(SwEditor *self)
{
    if (!self->rewind.fill_source && can_fill_in(self))
        self->rewind.fill_source = g_timeout_add_full(G_PRIORITY_LOW, FILL_MS, fill_in, self, NULL);
}

/* Toward a step that has been run, for one slice. */
static void jump(SwEditor *self, int step)
{
    if (step == sw_editor_step(self)) return;
    int scene_changes = sw_world_scene_changes(self->run);
    sw_recording_seek_for(self->rewind.recording, step, SLICE_SECONDS);
    self->rewind.is_edited_here = false;
    self->rewind.watched = sw_debugger_watched(self->debugger);
    sw_editor_keep_watching(self);
    sw_editor_show_steps(self, scene_changes);
}

void sw_editor_note_edit(SwEditor *self)
{
    const SwRecording *recording = sw_editor_recording(self);
    /* Steps that were run ahead with it would pass for the way from before. */
    self->rewind.fills_in = false;
    if (recording && sw_editor_step(self) < sw_recording_reached(recording))
        self->rewind.is_edited_here = true;
}

void sw_editor_look_at(SwEditor *self, int step, void (*look)(void *user, SwWorld *world),
                       void *user)
{
    int in_view = sw_editor_step(self);
    sw_recording_seek(self->rewind.recording, step);
    look(user, self->run);
    sw_recording_seek(self->rewind.recording, in_view);
    sw_editor_show_steps(self, sw_world_scene_changes(self->run));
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

static void play_recorded(SwEditor *self)
{
    sw_editor_note_ghosts(self);
    sw_editor_trace_selection(self);
    self->rewind.plays_recorded = true;
    sw_editor_set_paused(self, false);
}

static gboolean approach_goal(gpointer user)
{
    SwEditor *self = user;
    int goal = MIN(self->rewind.goal, sw_editor_last_step(self));
    int known = MIN(goal, sw_recording_reached(self->rewind.recording));
    jump(self, known);
    if (sw_editor_step(self) == known)
        sw_editor_step_quietly(self, goal, (gint64)(SLICE_SECONDS * G_USEC_PER_SEC));
    if (sw_editor_step(self) != goal && !sw_world_has_quit(self->run)) return G_SOURCE_CONTINUE;
    self->rewind.ahead_source = 0;
    if (self->rewind.replays_at_goal) play_recorded(self);
    return G_SOURCE_REMOVE;
}

static void head_for(SwEditor *self, int step)
{
    self->rewind.goal = step;
    if (approach_goal(self)) self->rewind.ahead_source = g_idle_add(approach_goal, self);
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
    step = CLAMP(step, 0, last);
    if (step < last) self->rewind.replay_start = step;
    head_for(self, step);
}

/* What was set by hand takes hold where a replay begins, and would find no object in another scene.
 * Returns the first step from `start` that is in the right one. */
static int enter_set_scene(SwEditor *self, int start)
{
    if (!self->rewind.set_scene) return start;
    int count = 0, entry = -1;
    const SwMark *marks = sw_recording_marks(self->rewind.recording, &count);
    const char *scene = self->rewind.first_scene;
    for (int i = 0; i < count; i++) {
        const SwMark *mark = &marks[i];
        if (mark->kind == SW_MARK_SCENE && mark->step <= start) scene = sw_text_chars(mark->text);
        if (mark->step <= start) continue;
        if (sw_str_equal(scene, self->rewind.set_scene)) break;
        if (entry < 0 && mark->kind == SW_MARK_SCENE &&
            sw_str_equal(sw_text_chars(mark->text), self->rewind.set_scene))
            entry = mark->step;
        if (entry >= 0 && mark->kind == SW_MARK_EDIT && mark->object.slot) return entry;
    }
    return start;
}

int sw_editor_replay_start(SwEditor *self)
{
    if (!sw_editor_recording(self)) return 0;
    int last = sw_editor_last_step(self), start = self->rewind.replay_start;
    if (start < 0 || start >= last)
        start =
            MAX(0, last - (int)lround(DEFAULT_REPLAY_SECONDS / sw_world_step_length(self->run)));
    return enter_set_scene(self, MIN(start, sw_recording_reached(self->rewind.recording)));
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
    self->rewind.replays_at_goal = true;
    head_for(self, self->rewind.replay_start);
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
    if (recording) drop_outdated_ghosts(self);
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
