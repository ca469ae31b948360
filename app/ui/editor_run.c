/* Play and the editor run. Each has a world of its own, so the scene is never touched meanwhile. */
#include "app/ui/editor_private.h"

#include "core/base/json.h"

#include <glib/gi18n.h>

SwMode sw_editor_mode(SwEditor *self)
{
    return self->run ? sw_world_mode(self->run) : SW_MODE_STILL;
}

bool sw_editor_is_paused(SwEditor *self) { return self->is_paused; }

double sw_editor_ms_per_step(SwEditor *self) { return self->ms_per_step; }

static void on_log(void *user, SwWorld *world, SwObjectId behavior, const SwData *value)
{
    SwBuffer path = {0}, text = {0};
    const SwObject *object = sw_world_object(world, behavior);
    if (object) sw_object_path(world, object, &path);
    sw_json_write_line(&text, value);
    g_signal_emit_by_name(user, "logged", sw_world_step_number(world), sw_buffer_text(&path),
                          sw_data_as_text(value, text.bytes), FALSE);
    sw_buffer_free(&text);
    sw_buffer_free(&path);
}

static void on_fault(void *user, SwWorld *world, const SwError *fault)
{
    SwEditor *self = user;
    /* A thousand placements of one graph fail alike; the first says it all. */
    if (self->run_faults.count == 0) sw_editor_report(self, fault);
    sw_faults_add(&self->run_faults, fault);
    g_signal_emit_by_name(self, "logged", sw_world_step_number(world), fault->file, fault->cause,
                          TRUE);
}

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

bool sw_editor_start(SwEditor *self, SwMode mode)
{
    sw_editor_cancel_drag(self);
    sw_editor_stop(self);
    if (!sw_editor_scene(self)) {
        sw_editor_toast(self, _("There is no scene to run"));
        return false;
    }
    SwWorldDef def = sw_world_def_default();
    def.mode = mode;
    def.scene = self->scene->path;
    def.listener = (SwListener){.log = on_log, .fault = on_fault, .user = self};
    SwFaults faults = {0};
    bool had_run_faults = self->run_faults.count > 0;
    sw_faults_free(&self->run_faults);
    self->run = sw_world_new(&def, self->project, &faults);
    self->clock = (SwClock){0};
    self->ms_per_step = 0;
    if (had_run_faults || !self->run) sw_editor_check_now(self);
    if (self->run)
        g_signal_emit_by_name(self, "run-changed");
    else
        report_first_fault(self, &faults);
    sw_faults_free(&faults);
    return self->run != NULL;
}

void sw_editor_stop(SwEditor *self)
{
    if (!self->run) return;
    sw_editor_cancel_drag(self);
    SwWorld *ended = g_steal_pointer(&self->run);
    self->is_paused = false;
    if (sw_world_mode(ended) == SW_MODE_EDITOR) {
        sw_edit_begin(self->project, "%s", _("Run"));
        sw_world_keep_changes(ended);
        sw_edit_end(self->project);
    }
    sw_world_free(ended);
    g_signal_emit_by_name(self, "run-changed");
}

void sw_editor_set_paused(SwEditor *self, bool paused)
{
    if (!self->run || paused == self->is_paused) return;
    self->is_paused = paused;
    g_signal_emit_by_name(self, "run-changed");
}

static void take_steps(SwEditor *self, int count)
{
    if (count == 0) return;
    int faults_before = self->run_faults.fault_count;
    gint64 start = g_get_monotonic_time();
    for (int i = 0; i < count; i++) sw_world_step(self->run);
    double each = (double)(g_get_monotonic_time() - start) / 1000 / count;
    self->ms_per_step = self->ms_per_step > 0 ? 0.95 * self->ms_per_step + 0.05 * each : each;
    if (self->run_faults.fault_count > faults_before) sw_editor_check_now(self);
    g_signal_emit_by_name(self, "stepped");
}

void sw_editor_step_once(SwEditor *self)
{
    if (!self->run) return;
    sw_editor_set_paused(self, true);
    take_steps(self, 1);
}

void sw_editor_advance(SwEditor *self, double elapsed_seconds)
{
    if (!self->run || self->is_paused) return;
    take_steps(self,
               sw_clock_advance(&self->clock, elapsed_seconds, sw_world_step_length(self->run)));
}
