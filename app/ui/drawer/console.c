#include "app/ui/drawer/console.h"

#include "app/ui/drawer/message_list.h"
#include "app/ui/state/editor_rewind.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* A game may log in every step, for hours: memory stays bounded, and the list changes in batches.
 */
enum { MAX_LINES = 5000, BATCH_MS = 100 };

struct _SwConsole {
    AdwBin parent_instance;
    SwEditor *editor;
    SwMessageList *list;
    GListStore *lines; /* The list's. */
    GPtrArray *batch;  /* Of SwMessage. */
    guint batch_timeout;
    bool has_fault, was_running;
};

G_DEFINE_FINAL_TYPE(SwConsole, sw_console, ADW_TYPE_BIN)

static guint changed_signal;

int sw_console_count(SwConsole *self)
{
    return (int)g_list_model_get_n_items(G_LIST_MODEL(self->lines));
}

bool sw_console_has_fault(SwConsole *self) { return self->has_fault; }

void sw_console_clear(SwConsole *self)
{
    g_ptr_array_set_size(self->batch, 0);
    g_list_store_remove_all(self->lines);
    self->has_fault = false;
    g_signal_emit(self, changed_signal, 0);
}

static gboolean show_batch(gpointer user)
{
    SwConsole *self = user;
    self->batch_timeout = 0;
    g_list_store_splice(self->lines, sw_console_count(self), 0, self->batch->pdata,
                        self->batch->len);
    g_ptr_array_set_size(self->batch, 0);
    int excess = sw_console_count(self) - MAX_LINES;
    if (excess > 0) g_list_store_splice(self->lines, 0, excess, NULL, 0);
    g_signal_emit(self, changed_signal, 0);
    return G_SOURCE_REMOVE;
}

static void on_logged(SwConsole *self, int step, const char *behavior, const char *text,
                      gboolean is_fault)
{
    if (self->batch->len >= 2 * MAX_LINES) g_ptr_array_remove_range(self->batch, 0, MAX_LINES);
    SwMessageLevel level = is_fault ? SW_MESSAGE_FAULT : SW_MESSAGE_PLAIN;
    g_ptr_array_add(self->batch, sw_message_new(level, step, behavior, text));
    if (is_fault) self->has_fault = true;
    if (!self->batch_timeout) self->batch_timeout = g_timeout_add(BATCH_MS, show_batch, self);
}

static void on_future_dropped(SwConsole *self, int step)
{
    g_clear_handle_id(&self->batch_timeout, g_source_remove);
    show_batch(self);
    int kept = sw_message_list_count_until(self->list, step);
    g_list_store_splice(self->lines, kept, sw_console_count(self) - kept, NULL, 0);
    self->has_fault = false;
    for (int i = 0; i < kept && !self->has_fault; i++) {
        g_autoptr(SwMessage) line = g_list_model_get_item(G_LIST_MODEL(self->lines), i);
        self->has_fault = sw_message_level(line) == SW_MESSAGE_FAULT;
    }
    g_signal_emit(self, changed_signal, 0);
}

static void follow_step(SwConsole *self)
{
    const SwRecording *recording = sw_editor_recording(self->editor);
    int step = sw_editor_step(self->editor);
    bool is_past = recording && step < sw_recording_reached(recording);
    sw_message_list_set_present(self->list, is_past ? step : INT_MAX);
}

static void on_activated(SwConsole *self, int index)
{
    g_autoptr(SwMessage) line = g_list_model_get_item(G_LIST_MODEL(self->lines), index);
    sw_editor_seek(self->editor, sw_message_step(line));
}

static void on_run_changed(SwConsole *self, SwEditor *editor)
{
    bool is_running = sw_editor_mode(editor) != SW_MODE_STILL;
    if (is_running && !self->was_running) sw_console_clear(self);
    self->was_running = is_running;
    follow_step(self);
}

static void sw_console_dispose(GObject *object)
{
    SwConsole *self = SW_CONSOLE(object);
    g_clear_handle_id(&self->batch_timeout, g_source_remove);
    g_clear_pointer(&self->batch, g_ptr_array_unref);
    if (self->editor) g_signal_handlers_disconnect_by_data(self->editor, self);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(sw_console_parent_class)->dispose(object);
}

static void sw_console_class_init(SwConsoleClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = sw_console_dispose;
    changed_signal = g_signal_new("changed", SW_TYPE_CONSOLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void sw_console_init(SwConsole *self)
{
    GtkWidget *list = sw_message_list_new(SW_MESSAGES_FOLLOW_THE_END,
                                          _("What a Log node says during a run appears here."));
    adw_bin_set_child(ADW_BIN(self), list);
    gtk_widget_add_css_class(list, "console");
    self->list = SW_MESSAGE_LIST(list);
    self->lines = sw_message_list_store(self->list);
    sw_follow(list, "activated", on_activated, self);
    self->batch = g_ptr_array_new_with_free_func(g_object_unref);
}

GtkWidget *sw_console_new(SwEditor *editor)
{
    SwConsole *self = g_object_new(SW_TYPE_CONSOLE, NULL);
    self->editor = g_object_ref(editor);
    sw_follow(editor, "logged", on_logged, self);
    sw_follow(editor, "future-dropped", on_future_dropped, self);
    sw_follow(editor, "stepped", follow_step, self);
    sw_follow(editor, "run-changed", on_run_changed, self);
    return GTK_WIDGET(self);
}
