/* The breakpoints, and which placement is watched. */
#include "app/ui/state/editor_private.h"

#include "core/base/containers.h"
#include "core/graph/sheet.h"
#include "core/project/function_edits.h"

const SwData *sw_editor_breakpoints(SwEditor *self) { return self->breakpoints; }
bool sw_editor_halts_only_watched(SwEditor *self) { return self->halts_only_watched; }
const SwDebugger *sw_editor_debugger(SwEditor *self) { return self->debugger; }

const SwHalt *sw_editor_halt(SwEditor *self)
{
    return self->debugger ? sw_debugger_halt(self->debugger) : NULL;
}

SwData *sw_editor_record(SwEditor *self)
{
    return self->debugger ? sw_debugger_record(self->debugger) : NULL;
}

static void arm(SwEditor *self)
{
    if (self->debugger)
        sw_debugger_set_breakpoints(self->debugger, self->breakpoints, self->halts_only_watched);
    g_signal_emit_by_name(self, "debug-changed");
}

void sw_editor_set_breakpoint(SwEditor *self, const char *file, const char *node, bool is_set)
{
    sw_data_put_in(&self->breakpoints, SW_KEYS(file, node), is_set ? sw_data_bool(true) : NULL);
    arm(self);
}

void sw_editor_clear_breakpoints(SwEditor *self)
{
    g_clear_pointer(&self->breakpoints, sw_data_unref);
    g_clear_pointer(&self->lost_breakpoints, sw_data_unref);
    arm(self);
}

void sw_editor_set_halts_only_watched(SwEditor *self, bool only_watched)
{
    self->halts_only_watched = only_watched;
    arm(self);
}

static void follow_moved_graph(SwEditor *self, const char *old_path, const char *path)
{
    if (sw_str_equal(self->watched_graph, old_path)) {
        g_free(self->watched_graph);
        self->watched_graph = g_strdup(path);
    }
    const SwData *nodes = sw_data_get(self->breakpoints, old_path);
    if (!nodes) return;
    sw_data_put(&self->breakpoints, path, sw_data_ref(nodes));
    sw_data_put(&self->breakpoints, old_path, NULL);
    arm(self);
}

void sw_editor_move_breakpoints(SwEditor *self, const SwChange *change)
{
    if (change->old_path) follow_moved_graph(self, change->old_path, change->document->path);
    if (change->kind != SW_CHANGE_DATA) return;
    const SwDocument *document = change->document;
    SwData *nodes = sw_data_ref(sw_data_get(self->breakpoints, document->path));
    for (int i = 0; i < sw_data_count(nodes); i++) {
        const char *id = sw_data_key_at(nodes, i);
        g_autofree char *sheet = sw_node_sheet(id);
        const char *name = sw_function_name_after(change->old_data, document->data, sheet);
        if (sw_str_equal(name, sheet)) continue;
        g_autofree char *moved = sw_node_id(name, sw_node_local_id(id));
        sw_data_put_in(&self->breakpoints, SW_KEYS(document->path, moved), sw_data_bool(true));
    }
    sw_data_unref(nodes);
}

/* A file that cannot be read for the moment keeps its breakpoints. */
static bool has_node(SwEditor *self, const char *file, const char *node)
{
    const SwDocument *document = sw_project_document(self->project, file);
    return document && (document->broken || sw_node_data(document->data, node));
}

/* A new node that happens to take the id gets none. */
static void return_breakpoints(SwEditor *self, bool has_travelled)
{
    SwData *before = sw_data_ref(self->lost_breakpoints);
    for (int i = 0; i < sw_data_count(before); i++) {
        const char *file = sw_data_key_at(before, i);
        const SwData *nodes = sw_data_at(before, i);
        for (int k = 0; k < nodes->count; k++) {
            const char *node = sw_data_key_at(nodes, k);
            if (!has_node(self, file, node)) continue;
            sw_data_put_in(&self->lost_breakpoints, SW_KEYS(file, node), NULL);
            if (has_travelled) sw_editor_set_breakpoint(self, file, node, true);
        }
    }
    sw_data_unref(before);
}

void sw_editor_prune_breakpoints(SwEditor *self, bool has_travelled)
{
    return_breakpoints(self, has_travelled);
    SwData *before = sw_data_ref(self->breakpoints);
    for (int i = 0; i < sw_data_count(before); i++) {
        const char *file = sw_data_key_at(before, i);
        const SwData *nodes = sw_data_at(before, i);
        for (int k = 0; k < nodes->count; k++) {
            const char *node = sw_data_key_at(nodes, k);
            if (has_node(self, file, node)) continue;
            sw_data_put_in(&self->lost_breakpoints, SW_KEYS(file, node), sw_data_bool(true));
            sw_editor_set_breakpoint(self, file, node, false);
        }
    }
    sw_data_unref(before);
}

void sw_editor_watch(SwEditor *self, SwObjectId behavior)
{
    if (!self->debugger || sw_object_id_equal(behavior, sw_debugger_watched(self->debugger)))
        return;
    sw_debugger_watch(self->debugger, behavior);
    g_signal_emit_by_name(self, "debug-changed");
}

static bool fits(SwEditor *self, SwObjectId behavior)
{
    return sw_debugger_runs_graph(self->debugger, behavior, self->watched_graph);
}

/* The selected behavior, or one of the selected object. */
static bool watch_selection(SwEditor *self)
{
    if (sw_editor_selection_count(self) != 1) return false;
    SwObject *top = sw_editor_find_object(self, sw_editor_selected(self, 0));
    for (SwObject *object = top; object; object = sw_object_next(self->run, object, top)) {
        if (!fits(self, object->id)) continue;
        sw_editor_watch(self, object->id);
        return true;
    }
    return false;
}

static bool watch_first(SwEditor *self)
{
    SwObjectId *placements = sw_debugger_placements(self->debugger, self->watched_graph);
    bool has_any = placements != NULL;
    if (has_any) sw_editor_watch(self, placements[0]);
    arrfree(placements);
    return has_any;
}

void sw_editor_keep_watching(SwEditor *self)
{
    if (!self->debugger || !self->watched_graph || sw_editor_halt(self)) return;
    if (!fits(self, sw_debugger_watched(self->debugger)) && !watch_selection(self))
        watch_first(self);
}

void sw_editor_watch_graph(SwEditor *self, const char *file)
{
    if (sw_str_equal(file, self->watched_graph)) return;
    g_free(self->watched_graph);
    self->watched_graph = g_strdup(file);
    sw_editor_keep_watching(self);
}

void sw_editor_watch_selection(SwEditor *self)
{
    if (self->debugger && self->watched_graph) watch_selection(self);
}
