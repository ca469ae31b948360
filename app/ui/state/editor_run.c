/* Play and the editor run. Each has a world of its own, so the scene is never touched meanwhile. */
#include "app/ui/state/editor_private.h"

#include "app/ui/state/editor_rewind.h"
#include "runtime/player/playback.h"
#include "runtime/player/save_file.h"
#include "runtime/world/scenes.h"
#include "runtime/world/smoothing.h"

#include <glib/gi18n.h>

SwMode sw_editor_mode(SwEditor *self)
{
    return self->run ? sw_world_mode(self->run) : SW_MODE_STILL;
}

bool sw_editor_is_paused(SwEditor *self) { return self->is_paused; }

double sw_editor_ms_per_step(SwEditor *self) { return self->ms_per_step; }

static void report_first_fault(SwEditor *self, const SwFaults *faults)
{
    for (int i = 0; i < faults->count; i++) {
        const SwError *fault = &faults->entries[i];
        if (fault->is_warning) continue;
        char *text = sw_error_text(fault);
        sw_editor_toast(self, _("Cannot start: %s"), text);
        free(text);
        sw_editor_show(self, fault->file, fault->subject);
        return;
    }
}

/* An event that an edit fires between steps cannot be left halfway. */
static void on_halt(void *user)
{
    SwStepThread *thread = ((SwEditor *)user)->step_thread;
    if (sw_step_thread_is_inside(thread)) sw_step_thread_leave(thread);
}

/* Returns false when it has halted. Only a step that may do so goes to the thread. */
static bool run_step(SwEditor *self)
{
    if (!sw_editor_halt(self) && !sw_debugger_may_halt(self->debugger)) {
        sw_world_step(self->run);
        return true;
    }
    if (!self->step_thread) self->step_thread = sw_step_thread_new(self->run);
    bool has_ended;
    do {
        has_ended = sw_step_thread_run(self->step_thread);
        sw_editor_tell_news(self);
    } while (!has_ended && !sw_editor_halt(self));
    return has_ended;
}

static bool take_step(SwEditor *self)
{
    if (!sw_editor_halt(self)) sw_editor_before_step(self);
    if (!run_step(self)) return false;
    sw_editor_after_step(self);
    return true;
}

static void begin_debugging(SwEditor *self)
{
    self->debugger = sw_debugger_new(self->run, on_halt, self);
    sw_debugger_set_breakpoints(self->debugger, self->breakpoints, self->halts_only_watched);
    sw_editor_keep_watching(self);
}

void sw_editor_end_debugging(SwEditor *self)
{
    if (sw_editor_halt(self)) {
        sw_debugger_set_pace(self->debugger, SW_PACE_MUTED);
        take_step(self);
    }
    g_clear_pointer(&self->step_thread, sw_step_thread_free);
    g_clear_pointer(&self->debugger, sw_debugger_free);
}

static SwDocument *scene_of_replay(SwEditor *self, const SwReplay *replay)
{
    const SwText *path =
        replay->scene ? replay->scene : sw_project_settings(self->project)->start_scene;
    SwDocument *scene = sw_project_document(self->project, sw_text_chars(path));
    return scene && scene->kind == SW_FILE_SCENE ? scene : NULL;
}

static bool start(SwEditor *self, SwMode mode, const SwReplay *replay)
{
    sw_editor_cancel_drag(self);
    sw_editor_stop(self);
    SwDocument *scene = replay ? scene_of_replay(self, replay) : sw_editor_scene_to_run(self);
    if (!scene) {
        sw_editor_toast(self, _("There is no scene to run"));
        return false;
    }
    sw_editor_go_to_tab(self, scene);
    SwWorldDef def = sw_world_def_default();
    def.mode = mode;
    def.scene = self->scene->path;
    def.listener = sw_editor_listener(self);
    def.store = self->save = mode == SW_MODE_PLAY && !replay ? sw_editor_open_save(self) : NULL;
    if (replay) sw_replay_prepare(replay, &def);
    SwFaults faults = {0};
    bool had_run_faults = self->run_faults.count > 0;
    sw_editor_forget_run_faults(self);
    self->run = sw_world_new(&def, self->project, &faults);
    if (!self->run) g_clear_pointer(&self->save, sw_save_store_close);
    self->clock = (SwClock){0};
    self->ms_per_step = 0;
    if (self->run) {
        self->is_paused = replay != NULL;
        sw_smoothing_attach(self->run);
        begin_debugging(self);
        sw_editor_begin_recording(self, &def, replay);
    }
    if (had_run_faults || !self->run) sw_editor_check_now(self);
    if (self->run)
        g_signal_emit_by_name(self, "run-changed");
    else
        report_first_fault(self, &faults);
    sw_faults_free(&faults);
    return self->run != NULL;
}

bool sw_editor_start(SwEditor *self, SwMode mode) { return start(self, mode, NULL); }

bool sw_editor_start_replay(SwEditor *self, const SwReplay *replay)
{
    return start(self, SW_MODE_PLAY, replay);
}

static void end_world(SwEditor *self)
{
    sw_editor_cancel_drag(self);
    sw_editor_end_debugging(self);
    sw_editor_end_recording(self);
    SwWorld *ended = g_steal_pointer(&self->run);
    self->is_paused = false;
    if (sw_world_mode(ended) == SW_MODE_PLAY) sw_editor_offer_live_changes(self);
    if (sw_world_mode(ended) == SW_MODE_EDITOR) {
        sw_edit_begin(self->project, "%s", _("Run"));
        sw_world_keep_changes(ended);
        sw_edit_end(self->project);
    }
    sw_world_free(ended);
    g_clear_pointer(&self->save, sw_save_store_close);
    sw_editor_prune_selection(self);
    g_signal_emit_by_name(self, "run-changed");
}

void sw_editor_end_run(SwEditor *self)
{
    if (self->run) end_world(self);
    self->played_from = self->visited = NULL;
}

void sw_editor_stop(SwEditor *self)
{
    if (self->run) end_world(self);
    if (self->played_from && self->played_from->exists)
        sw_editor_show_played_scene(self, self->played_from);
    self->played_from = self->visited = NULL;
}

static void follow_scene(SwEditor *self)
{
    SwDocument *scene = sw_world_scene(self->run);
    if (!self->played_from) self->played_from = self->scene;
    sw_editor_show_played_scene(self, scene);
    sw_editor_keep_watching(self);
    g_signal_emit_by_name(self, "run-changed");
}

void sw_editor_show_steps(SwEditor *self, int scene_changes)
{
    if (sw_world_scene_changes(self->run) != scene_changes) follow_scene(self);
    if (self->is_paused) sw_smoothing_set_share(self->run, 1);
    sw_editor_prune_spawned(self);
    g_signal_emit_by_name(self, "stepped");
}

static void set_paused(SwEditor *self, bool paused)
{
    self->is_paused = paused;
    if (paused) sw_smoothing_set_share(self->run, 1);
    g_signal_emit_by_name(self, "run-changed");
}

static bool has_quit(SwEditor *self)
{
    return self->run && sw_world_has_quit(self->run) && !sw_editor_halt(self);
}

/* Last in whatever has taken steps, since the run may be gone afterwards. Play stays, so that one
 * can see how it came to that. */
static void heed_quit(SwEditor *self)
{
    if (!has_quit(self)) return;
    if (sw_world_mode(self->run) == SW_MODE_PLAY) {
        sw_editor_toast(self, _("The game has quit. Go back on the timeline, or stop."));
        set_paused(self, true);
        return;
    }
    sw_editor_toast(self, _("Run ends when the game quits or changes scene"));
    sw_editor_stop(self);
}

static void show_halt(SwEditor *self)
{
    sw_editor_cancel_drag(self);
    set_paused(self, true);
    const SwHalt *halt = sw_editor_halt(self);
    g_signal_emit_by_name(self, "halted", halt->file, halt->node);
}

/* The first of them may be the rest of one that was halted. A halt ends them early, and so does the
 * end of the time given. */
static void take_steps_within(SwEditor *self, int count, gint64 microseconds)
{
    if (count <= 0 || has_quit(self)) return;
    int faults_before = self->run_faults.fault_count, taken = 0;
    gint64 start = g_get_monotonic_time();
    int changes_before = sw_world_scene_changes(self->run);
    while (taken < count && take_step(self)) {
        taken++;
        if (sw_world_has_quit(self->run) || g_get_monotonic_time() - start > microseconds)
            count = taken;
    }
    double each = (double)(g_get_monotonic_time() - start) / 1000 / count;
    if (taken == count) self->ms_per_step = sw_step_time_averaged(self->ms_per_step, each);
    if (self->run_faults.fault_count != faults_before) sw_editor_check_now(self);
    sw_editor_show_steps(self, changes_before);
    if (taken < count) show_halt(self);
}

static void take_steps(SwEditor *self, int count) { take_steps_within(self, count, G_MAXINT64); }

void sw_editor_step_quietly(SwEditor *self, int until_step, gint64 microseconds)
{
    sw_editor_keep_watching(self);
    sw_debugger_set_pace(self->debugger, SW_PACE_MUTED);
    take_steps_within(self, until_step - sw_editor_step(self), microseconds);
    sw_debugger_set_pace(self->debugger, SW_PACE_FREE);
}

/* A step is never left halfway while the run goes on. */
static void go_on(SwEditor *self, SwPace pace)
{
    bool was_halted = sw_editor_halt(self) != NULL;
    sw_editor_choose_input(self, pace != SW_PACE_FREE);
    sw_debugger_set_pace(self->debugger, pace);
    self->is_paused = false;
    if (was_halted) take_steps(self, 1);
    if (!self->is_paused) set_paused(self, false);
    heed_quit(self);
}

void sw_editor_set_paused(SwEditor *self, bool paused)
{
    if (!self->run || paused == self->is_paused) return;
    if (!paused) {
        go_on(self, SW_PACE_FREE);
        return;
    }
    sw_debugger_set_pace(self->debugger, SW_PACE_FREE);
    set_paused(self, true);
}

void sw_editor_step_node(SwEditor *self, SwPace pace)
{
    if (!self->run) return;
    const SwHalt *halt = sw_editor_halt(self);
    if (halt) sw_editor_watch(self, halt->behavior);
    go_on(self, pace);
}

void sw_editor_step_once(SwEditor *self)
{
    if (!self->run) return;
    bool was_halted = sw_editor_halt(self) != NULL;
    SwRecording *recording = sw_editor_recording(self);
    /* Looking on drops nothing, but an edit is made to be seen. */
    if (!was_halted && recording && !self->rewind.is_edited_here &&
        sw_editor_step(self) < sw_recording_reached(recording)) {
        sw_editor_seek(self, sw_editor_step(self) + 1);
        return;
    }
    sw_editor_set_paused(self, true);
    sw_editor_keep_watching(self);
    if (was_halted) sw_debugger_set_pace(self->debugger, SW_PACE_MUTED);
    take_steps(self, 1);
    sw_debugger_set_pace(self->debugger, SW_PACE_FREE);
    if (was_halted) set_paused(self, true);
    heed_quit(self);
}

static void glide(SwEditor *self)
{
    double step_length = sw_world_step_length(self->run);
    sw_smoothing_set_share(self->run, sw_clock_share(&self->clock, step_length));
    if (sw_smoothing_is_under_way(self->run)) g_signal_emit_by_name(self, "glided");
}

void sw_editor_advance(SwEditor *self, double elapsed_seconds)
{
    if (!self->run || self->is_paused) return;
    int count = sw_clock_advance(&self->clock, elapsed_seconds, sw_world_step_length(self->run));
    if (count > 0) sw_editor_keep_watching(self);
    if (count > 0 && sw_debugger_has_no_next_node(self->debugger)) {
        sw_debugger_set_pace(self->debugger, SW_PACE_FREE);
        set_paused(self, true);
        return;
    }
    bool is_replaying = sw_editor_is_replaying(self);
    if (is_replaying) count = MIN(count, sw_editor_last_step(self) - sw_editor_step(self));
    take_steps(self, count);
    if (is_replaying && !sw_editor_is_replaying(self)) sw_editor_set_paused(self, true);
    if (self->run && !self->is_paused) glide(self);
    heed_quit(self);
}
