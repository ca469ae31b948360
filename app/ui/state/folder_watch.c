#include "app/ui/state/folder_watch.h"

#include "app/ui/state/editor_outside.h"
#include "core/base/path.h"

enum {
    /* Files are written in bursts, and are read once these have stopped for this long. */
    QUIET_MS = 150,
    /* How much longer a file that is gone or unreadable gets to become whole. */
    DOUBT_MS = 850,
    /* A program that never stops writing holds nothing back for longer. */
    LONGEST_WAIT_MS = 4000,
    /* A user's watches are few and shared with other programs. The deepest folders go without. */
    MOST_FOLDERS = 2048,
};

static const char KEY[] = "folder-watch";

typedef struct {
    SwEditor *editor;
    GFile *top;
    GHashTable *monitors; /* By folder; the top is "". */
    GHashTable *suspects; /* The files and folders that wait to be read. */
    gint64 waits_since;   /* Microseconds; 0 when nothing waits. */
    bool has_doubted;
    guint timer;
} Watch;

static bool is_suspect(const char *path, void *user)
{
    const Watch *watch = user;
    g_autofree char *start = g_strdup(path);
    while (!g_hash_table_contains(watch->suspects, start)) {
        if (!*start) return false;
        char *slash = strrchr(start, '/');
        *(slash ? slash : start) = '\0';
    }
    return true;
}

static bool is_overdue(const Watch *watch)
{
    return g_get_monotonic_time() - watch->waits_since > LONGEST_WAIT_MS * G_TIME_SPAN_MILLISECOND;
}

static gboolean on_quiet(gpointer user)
{
    Watch *watch = user;
    SwProject *project = sw_editor_project(watch->editor);
    if (sw_edit_is_open(project) || sw_editor_is_dragging(watch->editor)) {
        watch->waits_since = g_get_monotonic_time();
        return G_SOURCE_CONTINUE;
    }
    SwSuspects suspects = {is_suspect, watch};
    if (!watch->has_doubted && !is_overdue(watch) &&
        sw_project_may_be_half_written(project, suspects)) {
        watch->has_doubted = true;
        watch->timer = g_timeout_add(DOUBT_MS, on_quiet, watch);
        return G_SOURCE_REMOVE;
    }
    watch->timer = 0;
    watch->waits_since = 0;
    sw_editor_reload(watch->editor, suspects);
    g_hash_table_remove_all(watch->suspects);
    return G_SOURCE_REMOVE;
}

static void read_soon(Watch *watch, const char *path)
{
    g_hash_table_add(watch->suspects, g_strdup(path));
    if (!watch->waits_since) watch->waits_since = g_get_monotonic_time();
    if (is_overdue(watch)) return;
    watch->has_doubted = false;
    g_clear_handle_id(&watch->timer, g_source_remove);
    watch->timer = g_timeout_add(QUIET_MS, on_quiet, watch);
}

static void stop_monitor(gpointer monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static bool is_hidden(const char *name)
{
    return name[0] == '.' || !g_utf8_validate(name, -1, NULL);
}

static char *full_path(const Watch *watch, const char *path)
{
    return g_build_filename(g_file_peek_path(watch->top), path, NULL);
}

static bool is_folder(const Watch *watch, const char *path)
{
    g_autofree char *full = full_path(watch, path);
    return sw_folder_exists(full);
}

static bool holds(GFile *outer, GFile *inner)
{
    return g_file_equal(inner, outer) || g_file_has_prefix(inner, outer);
}

/* Not a link back into what is watched already: two monitors of one folder end together. */
static bool is_to_be_watched(const Watch *watch, const char *folder)
{
    if (!is_folder(watch, folder)) return false;
    g_autofree char *full = full_path(watch, folder);
    if (!g_file_test(full, G_FILE_TEST_IS_SYMLINK)) return true;
    g_autofree char *above = g_path_get_dirname(full);
    g_autofree char *real = realpath(full, NULL), *real_above = realpath(above, NULL);
    if (!real || !real_above) return false;
    g_autoptr(GFile) target = g_file_new_for_path(real);
    g_autoptr(GFile) parent = g_file_new_for_path(real_above);
    return !holds(watch->top, target) && !holds(target, watch->top) && !holds(target, parent);
}

static void on_event(Watch *watch, GFile *file, GFile *other, GFileMonitorEvent event);

static void watch_folder(Watch *watch, const char *folder, GQueue *inner_folders)
{
    g_autofree char *full = full_path(watch, folder);
    g_autoptr(GFile) file = g_file_new_for_path(full);
    GFileMonitor *monitor = g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (!monitor) return;
    g_file_monitor_set_rate_limit(monitor, QUIET_MS / 3);
    g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_event), watch);
    g_hash_table_insert(watch->monitors, g_strdup(folder), monitor);
    g_autoptr(GDir) entries = g_dir_open(full, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *inner = g_build_filename(folder, name, NULL);
        if (!is_hidden(name) && is_to_be_watched(watch, inner))
            g_queue_push_tail(inner_folders, g_steal_pointer(&inner));
    }
}

static gboolean is_within(gpointer path, gpointer monitor, gpointer folder)
{
    size_t length = strlen(folder);
    const char *text = path;
    return !length || (g_str_has_prefix(text, folder) && (!text[length] || text[length] == '/'));
}

/* A monitor stays with the folder that it began on, so one made anew needs another. */
static void watch_anew(Watch *watch, const char *folder)
{
    g_hash_table_foreach_remove(watch->monitors, is_within, (gpointer)folder);
    GQueue folders = G_QUEUE_INIT;
    /* GIO polls for a folder that is not there, which only the top is worth. */
    if (!*folder || is_to_be_watched(watch, folder)) g_queue_push_tail(&folders, g_strdup(folder));
    for (char *next; (next = g_queue_pop_head(&folders)); g_free(next))
        if (g_hash_table_size(watch->monitors) < MOST_FOLDERS) watch_folder(watch, next, &folders);
}

static void on_event(Watch *watch, GFile *file, GFile *other, GFileMonitorEvent event)
{
    g_autofree char *path =
        g_file_equal(file, watch->top) ? g_strdup("") : g_file_get_relative_path(watch->top, file);
    if (!path || is_hidden(sw_path_name(path))) return;
    bool came_or_went =
        event == G_FILE_MONITOR_EVENT_CREATED || event == G_FILE_MONITOR_EVENT_DELETED;
    if (came_or_went && (g_hash_table_contains(watch->monitors, path) || is_folder(watch, path)))
        watch_anew(watch, path);
    else if (sw_file_kind(path) == SW_FILE_OTHER)
        return;
    read_soon(watch, path);
}

static void watch_free(gpointer user)
{
    Watch *watch = user;
    g_clear_handle_id(&watch->timer, g_source_remove);
    g_hash_table_unref(watch->monitors);
    g_hash_table_unref(watch->suspects);
    g_object_unref(watch->top);
    g_free(watch);
}

void sw_folder_watch_attach(SwEditor *editor)
{
    const char *folder = sw_project_folder(sw_editor_project(editor));
    if (!folder) return;
    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){editor, g_file_new_for_path(folder),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, stop_monitor),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_object_set_data_full(G_OBJECT(editor), KEY, watch, watch_free);
    watch_anew(watch, "");
}

void sw_folder_watch_look_again(SwEditor *editor)
{
    Watch *watch = g_object_get_data(G_OBJECT(editor), KEY);
    if (watch) read_soon(watch, "");
}
