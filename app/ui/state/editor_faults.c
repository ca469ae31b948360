/* What a run says: its logs, and the faults that stop its behaviors until they are mended. */
#include "app/ui/state/editor_private.h"

#include "app/ui/state/editor_rewind.h"
#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/graph/graph.h"

/* Lines that a step's thread gathers before it lets the panels have them. */
enum { GATHERED_LINES = 256 };

const SwFaults *sw_editor_run_faults(SwEditor *self) { return &self->run_faults; }

void sw_editor_tell_news(SwEditor *self)
{
    SwRunLine *lines = g_steal_pointer(&self->untold);
    for (int i = 0; i < arrcount(lines); i++) {
        const SwRunLine *line = &lines[i];
        if (line->is_toast) sw_editor_report(self, &self->run_faults.entries[0]);
        g_signal_emit_by_name(self, "logged", line->step, line->source, line->text, line->is_fault);
        g_free(line->source);
        g_free(line->text);
    }
    arrfree(lines);
}

/* Only the main thread may reach the panels. */
static void say(SwEditor *self, SwRunLine line)
{
    arrput(self->untold, line);
    if (!sw_step_thread_is_inside(self->step_thread))
        sw_editor_tell_news(self);
    else if (arrcount(self->untold) >= GATHERED_LINES)
        sw_step_thread_leave(self->step_thread);
}

static void on_log(void *user, SwWorld *world, SwObjectId behavior, const SwData *value)
{
    SwBuffer path = {0}, text = {0};
    const SwObject *object = sw_world_object(world, behavior);
    if (object) sw_object_path(world, object, &path);
    sw_json_write_line(&text, value);
    say(user, (SwRunLine){sw_world_step_number(world), g_strdup(sw_buffer_text(&path)),
                          g_strdup(sw_data_as_text(value, text.bytes))});
    sw_buffer_free(&text);
    sw_buffer_free(&path);
}

static void on_fault(void *user, SwWorld *world, const SwError *fault)
{
    SwEditor *self = user;
    /* A thousand placements of one graph fail alike; the first says it all. */
    bool is_first = self->run_faults.count == 0;
    const char *graph = self->debugger ? sw_debugger_running_graph(self->debugger) : NULL;
    sw_faults_add(&self->run_faults, fault);
    if (arrcount(self->fault_sources) < self->run_faults.count)
        arrput(self->fault_sources,
               ((SwFaultSource){g_intern_string(graph), sw_world_step_number(world)}));
    say(self, (SwRunLine){sw_world_step_number(world), g_strdup(fault->file),
                          g_strdup(fault->cause), true, is_first});
}

SwListener sw_editor_listener(SwEditor *self)
{
    return (SwListener){.log = on_log, .fault = on_fault, .user = self};
}

void sw_editor_show_marked_fault(SwEditor *self, const SwMark *mark)
{
    g_autofree char *start = g_strdup(sw_text_chars(mark->text));
    if (g_str_has_suffix(start, "…")) start[strlen(start) - strlen("…")] = 0;
    for (int i = 0; i < self->run_faults.count; i++) {
        SwError fault = self->run_faults.entries[i];
        if (self->fault_sources[i].step != mark->step || !g_str_has_prefix(fault.cause, start))
            continue;
        sw_editor_show(self, fault.file, fault.subject);
        return;
    }
}

void sw_editor_forget_run_faults(SwEditor *self)
{
    sw_faults_free(&self->run_faults);
    arrfree(self->fault_sources);
}

/* Drops those that came after `step`, and those of `graph` unless that is NULL. */
static void drop_run_faults(SwEditor *self, int step, const char *graph)
{
    SwFaults left = {0};
    for (int i = 0; i < self->run_faults.count; i++) {
        const SwError *fault = &self->run_faults.entries[i];
        SwFaultSource source = self->fault_sources[i];
        if (source.step > step ||
            (graph && (sw_str_equal(fault->file, graph) || sw_str_equal(source.graph, graph))))
            continue;
        self->fault_sources[left.count] = source;
        sw_faults_add(&left, fault);
    }
    arrtruncate(self->fault_sources, left.count);
    sw_faults_free(&self->run_faults);
    self->run_faults = left;
}

void sw_editor_drop_run_faults_after(SwEditor *self, int step)
{
    if (!self->run_faults.count || arrlast(self->fault_sources).step <= step) return;
    drop_run_faults(self, step, NULL);
    sw_editor_check_now(self);
}

/* The behaviors begin again with the new graph, and will say so if it is no better. */
void sw_editor_mend_run_faults(SwEditor *self, const SwChange *change)
{
    const SwDocument *document = change->document;
    if (!self->run_faults.count || change->kind == SW_CHANGE_HISTORY ||
        document->kind != SW_FILE_GRAPH)
        return;
    if (change->kind != SW_CHANGE_FILE && sw_graph_same_logic(change->old_data, document->data))
        return;
    drop_run_faults(self, INT_MAX, document->path);
}
