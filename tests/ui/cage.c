/* Loaded into the editor, it keeps the monkey in: a file chooser is cancelled before it shows, and
 * no browser, file manager or game is started. */
#include <gtk/gtk.h>

#define STANDS_IN __attribute__((visibility("default")))

static gboolean cancel(gpointer dialog)
{
    /* Otherwise its owner has let go of it meanwhile. */
    if (G_OBJECT(dialog)->ref_count > 1)
        g_signal_emit_by_name(dialog, "response", GTK_RESPONSE_CANCEL);
    return G_SOURCE_REMOVE;
}

STANDS_IN void gtk_native_dialog_show(GtkNativeDialog *self)
{
    g_idle_add_full(G_PRIORITY_HIGH, cancel, g_object_ref(self), g_object_unref);
}

/* Every link ends here, GTK's own too. */
STANDS_IN void g_app_info_launch_default_for_uri_async(const char *uri, GAppLaunchContext *context,
                                                       GCancellable *cancellable,
                                                       GAsyncReadyCallback callback,
                                                       gpointer user_data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, user_data);
    g_task_return_boolean(task, TRUE);
}

STANDS_IN gboolean g_spawn_async(const gchar *working_directory, gchar **argv, gchar **envp,
                                 GSpawnFlags flags, GSpawnChildSetupFunc child_setup,
                                 gpointer user_data, GPid *child_pid, GError **error)
{
    g_set_error_literal(error, G_SPAWN_ERROR, G_SPAWN_ERROR_PERM, "the monkey starts no program");
    return FALSE;
}
