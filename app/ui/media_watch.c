#include "app/ui/media_watch.h"

#include "core/base/path.h"

/* A file is written in bursts, and is read once they have stopped for this long. */
enum { QUIET_MS = 120 };

typedef struct {
    SwEditor *editor;
    GFile *top;
    GHashTable *monitors; /* By folder. */
    GHashTable *changed;  /* The paths that wait to be read. */
    guint timer;
} Watch;

static gboolean on_quiet(gpointer user)
{
    Watch *watch = user;
    SwProject *project = sw_editor_project(watch->editor);
    watch->timer = 0;
    if (sw_edit_is_open(project)) return G_SOURCE_REMOVE; /* The end of the drag asks again. */
    g_autofree gpointer *paths = g_hash_table_get_keys_as_array(watch->changed, NULL);
    g_hash_table_steal_all(watch->changed);
    for (gpointer *path = paths; *path; path++) {
        sw_project_reload_media(project, *path);
        g_free(*path);
    }
    return G_SOURCE_REMOVE;
}

static void read_soon(Watch *watch)
{
    g_clear_handle_id(&watch->timer, g_source_remove);
    watch->timer = g_timeout_add(QUIET_MS, on_quiet, watch);
}

/* A file that goes is left for the window's next focus: many programs save by removing first. */
static void on_event(Watch *watch, GFile *file, GFile *other, GFileMonitorEvent event)
{
    g_autofree char *path = g_file_get_relative_path(watch->top, file);
    if (event == G_FILE_MONITOR_EVENT_DELETED || !path || sw_path_name(path)[0] == '.' ||
        !g_utf8_validate(path, -1, NULL))
        return;
    g_hash_table_add(watch->changed, g_steal_pointer(&path));
    read_soon(watch);
}

static void stop_monitor(gpointer monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static gboolean is_gone(gpointer folder, gpointer monitor, gpointer user)
{
    const Watch *watch = user;
    g_autofree char *full = g_build_filename(g_file_peek_path(watch->top), folder, NULL);
    return !sw_folder_exists(full);
}

static void watch_folder(Watch *watch, const char *folder)
{
    /* GIO would poll for a folder that is not there. */
    if (g_hash_table_contains(watch->monitors, folder) || is_gone((gpointer)folder, NULL, watch))
        return;
    g_autoptr(GFile) file = g_file_resolve_relative_path(watch->top, folder);
    GFileMonitor *monitor = g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (!monitor) return;
    g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_event), watch);
    g_hash_table_insert(watch->monitors, g_strdup(folder), monitor);
}

static void watch_folders(Watch *watch)
{
    SwProject *project = sw_editor_project(watch->editor);
    g_hash_table_foreach_remove(watch->monitors, is_gone, watch);
    for (int i = 0; i < sw_project_file_count(project); i++) {
        g_autofree char *folder = sw_path_folder(sw_project_file_path(project, i));
        watch_folder(watch, folder);
    }
}

/* Folders come and go with a save or a reload, and both end in a change to the history. */
static void on_changed(Watch *watch, const SwChange *change)
{
    if (change->kind != SW_CHANGE_HISTORY) return;
    watch_folders(watch);
    if (g_hash_table_size(watch->changed)) read_soon(watch);
}

static void watch_free(gpointer user)
{
    Watch *watch = user;
    g_clear_handle_id(&watch->timer, g_source_remove);
    g_hash_table_unref(watch->monitors);
    g_hash_table_unref(watch->changed);
    g_object_unref(watch->top);
    g_free(watch);
}

void sw_media_watch_attach(SwEditor *editor)
{
    const char *folder = sw_project_folder(sw_editor_project(editor));
    if (!folder) return;
    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){editor, g_file_new_for_path(folder),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, stop_monitor),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_object_set_data_full(G_OBJECT(editor), "media-watch", watch, watch_free);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(on_changed), watch);
    watch_folders(watch);
}
