#include "app/ui/state/editor_private.h"

#include "app/ui/state/draft_fault.h"
#include "app/ui/state/editor_pick.h"

#include "core/base/containers.h"
#include "core/project/check.h"
#include "runtime/player/save_file.h"

/* Long enough that a burst of edits is checked once, short enough to seem at once. */
enum { CHECK_DELAY_MS = 150 };

G_DEFINE_FINAL_TYPE(SwEditor, sw_editor, G_TYPE_OBJECT)

SwProject *sw_editor_project(SwEditor *self) { return self->project; }

/* A scene that an edit has removed is replaced only once the edits settle. */
SwDocument *sw_editor_scene(SwEditor *self)
{
    return self->scene && self->scene->exists ? self->scene : NULL;
}

SwWorld *sw_editor_world(SwEditor *self) { return self->run ? self->run : self->still; }

SwWorld *sw_editor_still_world(SwEditor *self) { return self->still; }

const SwFaults *sw_editor_problems(SwEditor *self) { return &self->problems; }

void sw_editor_toast(SwEditor *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid = g_utf8_make_valid(text, -1); /* File names may be in any encoding. */
    g_signal_emit_by_name(self, "toast", valid);
}

void sw_editor_report(SwEditor *self, const SwError *err)
{
    char *text = sw_error_text(err);
    sw_editor_toast(self, "%s", text);
    free(text);
}

void sw_editor_check_now(SwEditor *self)
{
    g_clear_handle_id(&self->check_source, g_source_remove);
    sw_faults_free(&self->problems);
    if (self->draft_fault.code) sw_faults_add(&self->problems, &self->draft_fault);
    sw_faults_add_all(&self->problems, &self->run_faults);
    sw_project_check(self->project, &self->problems);
    self->checked_revision = sw_project_revision(self->project);
    g_signal_emit_by_name(self, "problems-changed");
}

static gboolean on_check_due(gpointer user)
{
    SwEditor *self = user;
    self->check_source = 0;
    if (!sw_edit_is_open(self->project)) sw_editor_check_now(self);
    return G_SOURCE_REMOVE;
}

static void check_soon(SwEditor *self)
{
    g_clear_handle_id(&self->check_source, g_source_remove);
    self->check_source = g_timeout_add(CHECK_DELAY_MS, on_check_due, self);
}

void sw_editor_set_draft_fault(SwEditor *self, const SwError *fault)
{
    if (fault || self->draft_fault.code) check_soon(self);
    self->draft_fault = fault ? *fault : (SwError){0};
}

/* A texture file is edited on its picture. */
static SwDocument *document_to_show(SwEditor *self, const char *path)
{
    if (sw_file_kind(path) != SW_FILE_TEXTURE) return sw_project_document(self->project, path);
    size_t suffix = strlen(sw_file_kind_suffix(SW_FILE_TEXTURE));
    g_autofree char *picture = g_strndup(path, strlen(path) - suffix);
    return sw_project_document(self->project,
                               sw_project_has_file(self->project, picture) ? picture : path);
}

void sw_editor_show(SwEditor *self, const char *path, const char *subject)
{
    /* The caller's texts may belong to something that a change of scene frees. */
    g_autofree char *own_subject = subject && subject[0] ? g_strdup(subject) : NULL;
    SwDocument *document = document_to_show(self, path);
    if (!document) return;
    if (sw_file_opens_in_tab(document->kind)) {
        sw_editor_go_to_tab(self, document);
        if (document == self->scene && sw_editor_find_object(self, own_subject))
            sw_editor_select(self, own_subject);
    } else if (document->kind != SW_FILE_GRAPH && document->kind != SW_FILE_SETTINGS) {
        sw_editor_select_file(self, document->path);
    }
    g_signal_emit_by_name(self, "show", document->path, own_subject);
}

static gboolean on_settle(gpointer user)
{
    SwEditor *self = user;
    sw_editor_review_conflicts(self);
    self->settle_source = 0;
    sw_editor_prune_tabs(self);
    sw_editor_prune_selection(self);
    if (!sw_editor_find_object(self, self->pick_holder)) sw_editor_cancel_pick(self);
    g_signal_emit_by_name(self, "settled");
    return G_SOURCE_REMOVE;
}

static void on_change(const SwChange *change, void *user)
{
    SwEditor *self = user;
    if (self->still) sw_world_follow(self->still, change);
    if (self->run) sw_world_follow(self->run, change);
    if (change->kind != SW_CHANGE_HISTORY && change->document->kind != SW_FILE_REPLAY)
        sw_editor_note_edit(self);
    sw_editor_mend_run_faults(self, change);
    sw_editor_move_breakpoints(self, change);
    g_signal_emit_by_name(self, "changed", change);
    if (change->old_path && sw_str_equal(change->old_path, self->selected_file))
        sw_editor_select_file(self, change->document->path);
    if (change->kind == SW_CHANGE_HISTORY) {
        sw_editor_prune_selection(self);
        sw_editor_prune_breakpoints(self, change->document != NULL);
        if (self->checked_revision != sw_project_revision(self->project)) check_soon(self);
        if (change->document) self->travelled_to = change->document;
    }
    if (!self->settle_source)
        self->settle_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, on_settle, self, NULL);
}

void sw_editor_set_drag(SwEditor *self, void (*cancel)(gpointer user), gpointer user)
{
    self->cancel_drag = cancel;
    self->drag_user = user;
}

bool sw_editor_is_dragging(SwEditor *self) { return self->cancel_drag != NULL; }

bool sw_editor_cancel_drag(SwEditor *self)
{
    void (*cancel)(gpointer user) = self->cancel_drag;
    if (!cancel) return false;
    self->cancel_drag = NULL;
    cancel(self->drag_user);
    return true;
}

static void travel(SwEditor *self, bool (*step)(SwProject *project))
{
    if (sw_editor_cancel_drag(self) || !step(self->project)) return;
    const SwDocument *changed = self->travelled_to;
    /* An asset shows wherever it is placed, so only these have a place of their own to go to. */
    if (changed->kind == SW_FILE_GRAPH || changed->kind == SW_FILE_TEXTURE ||
        (changed->kind == SW_FILE_SCENE && changed != sw_editor_current_tab(self)))
        sw_editor_show(self, changed->path, NULL);
}

void sw_editor_undo(SwEditor *self) { travel(self, sw_project_undo); }

void sw_editor_redo(SwEditor *self) { travel(self, sw_project_redo); }

SwEditor *sw_editor_new(SwProject *project)
{
    SwEditor *self = g_object_new(SW_TYPE_EDITOR, NULL);
    self->project = project;
    sw_project_observe(project, on_change, self);
    sw_editor_go_to_tab(self, sw_editor_scene_to_run(self));
    /* Below the priority of drawing, so that the first frame does not wait for it. */
    self->check_source =
        g_timeout_add_full(G_PRIORITY_DEFAULT_IDLE, CHECK_DELAY_MS, on_check_due, self, NULL);
    return self;
}

static void sw_editor_dispose(GObject *object)
{
    sw_editor_end_debugging(SW_EDITOR(object));
    sw_editor_end_recording(SW_EDITOR(object));
    G_OBJECT_CLASS(sw_editor_parent_class)->dispose(object);
}

static void sw_editor_finalize(GObject *object)
{
    SwEditor *self = SW_EDITOR(object);
    g_clear_handle_id(&self->settle_source, g_source_remove);
    g_clear_handle_id(&self->check_source, g_source_remove);
    if (self->tests) g_object_unref(self->tests);
    sw_world_free(self->run);
    sw_save_store_close(self->save);
    sw_world_free(self->still);
    sw_project_free(self->project);
    sw_editor_free_tabs(self);
    g_hash_table_unref(self->selected);
    g_ptr_array_unref(self->selection);
    g_free(self->selected_file);
    sw_faults_free(&self->problems);
    sw_editor_forget_run_faults(self);
    sw_editor_free_live_changes(self);
    sw_data_unref(self->breakpoints);
    sw_data_unref(self->lost_breakpoints);
    g_free(self->watched_graph);
    g_free(self->pick_holder);
    arrfree(self->conflicts);
    G_OBJECT_CLASS(sw_editor_parent_class)->finalize(object);
}

#define ADD_SIGNAL(name, ...)                                                                      \
    g_signal_new(name, SW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,        \
                 __VA_ARGS__)

static void sw_editor_class_init(SwEditorClass *klass)
{
    static const char *const plain[] = {"settled",           "selection-changed", "scene-changed",
                                        "run-changed",       "stepped",           "glided",
                                        "problems-changed",  "debug-changed",     "tabs-changed",
                                        "live-changed",      "name-wanted",       "pick-changed",
                                        "point-row-changed", "conflicts-changed", "timeline-wanted",
                                        "trails-changed"};
    G_OBJECT_CLASS(klass)->dispose = sw_editor_dispose;
    G_OBJECT_CLASS(klass)->finalize = sw_editor_finalize;
    for (int i = 0; i < SW_COUNT(plain); i++) ADD_SIGNAL(plain[i], 0);
    ADD_SIGNAL("changed", 1, G_TYPE_POINTER);
    ADD_SIGNAL("logged", 4, G_TYPE_INT, G_TYPE_STRING, G_TYPE_STRING, G_TYPE_BOOLEAN);
    ADD_SIGNAL("future-dropped", 1, G_TYPE_INT);
    ADD_SIGNAL("toast", 1, G_TYPE_STRING);
    ADD_SIGNAL("halted", 2, G_TYPE_STRING, G_TYPE_STRING);
    ADD_SIGNAL("show", 2, G_TYPE_STRING, G_TYPE_STRING);
}

static void drop_pick(SwEditor *self) { sw_editor_cancel_pick(self); }

static void sw_editor_init(SwEditor *self)
{
    self->selection = g_ptr_array_new_with_free_func(g_free);
    self->selected = g_hash_table_new(g_str_hash, g_str_equal);
    static const char *const ends_pick[] = {"selection-changed", "scene-changed", "run-changed"};
    for (int i = 0; i < SW_COUNT(ends_pick); i++)
        g_signal_connect(self, ends_pick[i], G_CALLBACK(drop_pick), NULL);
    static const char *const needs_trails[] = {"selection-changed", "stepped", "run-changed",
                                               "debug-changed"};
    for (int i = 0; i < SW_COUNT(needs_trails); i++)
        g_signal_connect(self, needs_trails[i], G_CALLBACK(sw_editor_trace_soon), NULL);
    g_signal_connect(self, "run-changed", G_CALLBACK(sw_editor_fill_in_soon), NULL);
    g_signal_connect(self, "stepped", G_CALLBACK(sw_editor_fill_in_soon), NULL);
    /* After the panels, which may bring another graph into view. */
    g_signal_connect_after(self, "selection-changed", G_CALLBACK(sw_editor_watch_selection), NULL);
}
