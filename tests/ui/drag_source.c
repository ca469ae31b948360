/* Stands in for a file manager: a small window from which the files in its arguments are dragged.
 */
#include <gtk/gtk.h>

static GdkContentProvider *offer_files(int count, char **paths)
{
    GSList *files = NULL;
    for (int i = 0; i < count; i++) files = g_slist_append(files, g_file_new_for_path(paths[i]));
    GdkContentProvider *content = gdk_content_provider_new_typed(GDK_TYPE_FILE_LIST, files);
    g_slist_free_full(files, g_object_unref);
    return content;
}

int main(int argc, char **argv)
{
    gtk_init();
    g_autoptr(GdkContentProvider) content = offer_files(argc - 1, argv + 1);
    GtkDragSource *source = gtk_drag_source_new();
    gtk_drag_source_set_content(source, content);
    GtkWidget *label = gtk_label_new("Files");
    gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(source));

    GtkWindow *window = GTK_WINDOW(gtk_window_new());
    gtk_window_set_decorated(window, FALSE);
    gtk_window_set_default_size(window, 60, 30);
    gtk_window_set_child(window, label);
    g_signal_connect_swapped(source, "drag-end", G_CALLBACK(gtk_window_destroy), window);
    gtk_window_present(window);
    while (g_list_model_get_n_items(gtk_window_get_toplevels()) > 0)
        g_main_context_iteration(NULL, TRUE);
    return 0;
}
