#include "app/ui/assets/asset_folders.h"

#include "core/base/containers.h"
#include "core/project/asset_edits.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

static char *on_disk(SwProject *project, const char *path)
{
    return g_build_filename(sw_project_folder(project), path, NULL);
}

/* Adds the folders on disk, from `folder` down, that have nothing in them. */
static void add_empty(GPtrArray *found, SwProject *project, const char *folder)
{
    g_autofree char *full = on_disk(project, folder);
    g_autoptr(GDir) entries = g_dir_open(full, 0, NULL);
    bool is_empty = entries != NULL;
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(full, name, NULL);
        g_autofree char *inner = g_strconcat(folder, name, "/", NULL);
        is_empty = false;
        if (name[0] != '.' && g_utf8_validate(name, -1, NULL) &&
            !g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            add_empty(found, project, inner);
    }
    if (is_empty) g_ptr_array_add(found, g_strdup(folder));
}

static GPtrArray *empty_under(SwProject *project, const char *folder)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    if (sw_project_folder(project)) add_empty(found, project, folder);
    return found;
}

static void add_on_the_way(GPtrArray *folders, const char *folder, const char *path)
{
    const char *end = g_str_has_prefix(path, folder) ? strchr(path + strlen(folder), '/') : NULL;
    if (!end) return;
    g_autofree char *inner = g_strndup(path, (size_t)(end - path) + 1);
    if (!g_ptr_array_find_with_equal_func(folders, inner, g_str_equal, NULL))
        g_ptr_array_add(folders, g_steal_pointer(&inner));
}

static int compare_texts(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *sw_folders_in(SwProject *project, const char *folder)
{
    GPtrArray *folders = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) empty = empty_under(project, folder);
    for (int i = 0; i < sw_project_file_count(project); i++)
        add_on_the_way(folders, folder, sw_project_file_path(project, i));
    for (guint i = 0; i < empty->len; i++) add_on_the_way(folders, folder, empty->pdata[i]);
    g_ptr_array_sort(folders, compare_texts);
    return folders;
}

static bool has_files(SwProject *project, const char *folder)
{
    for (int i = 0; i < sw_project_file_count(project); i++)
        if (g_str_has_prefix(sw_project_file_path(project, i), folder)) return true;
    return false;
}

bool sw_folder_is_there(SwProject *project, const char *folder)
{
    if (has_files(project, folder)) return true;
    g_autoptr(GPtrArray) empty = empty_under(project, folder);
    return empty->len > 0;
}

bool sw_folder_has_other_files(SwProject *project, const char *folder)
{
    g_autofree char *full = on_disk(project, folder);
    SwFiles *files = sw_folder_open(full);
    char **paths = files->list(files);
    bool has_any = false;
    for (int i = 0; i < arrcount(paths); i++) has_any |= sw_file_kind(paths[i]) == SW_FILE_OTHER;
    sw_paths_free(paths);
    files->close(files);
    return has_any;
}

/* In any letter case, as for files. `own` is the folder that wants the name, or NULL. */
static bool is_free(SwProject *project, const char *folder, const char *own, SwError *err)
{
    g_autofree char *outer = sw_asset_folder(folder);
    g_autoptr(GPtrArray) others = sw_folders_in(project, outer);
    for (guint i = 0; i < others->len; i++) {
        const char *other = others->pdata[i];
        if (sw_str_equal_ignoring_case(other, folder) && !sw_str_equal(other, own))
            return sw_error_set(err, SW_ERROR_TAKEN, "", 0, _("there is a \"%s\" already"), other);
    }
    return true;
}

static bool make(SwProject *project, const char *folder, SwError *err)
{
    g_autofree char *bare = g_strndup(folder, strlen(folder) - 1);
    g_autofree char *full = on_disk(project, bare);
    return sw_folder_make(full, err);
}

bool sw_folder_create(SwProject *project, const char *folder, SwError *err)
{
    return is_free(project, folder, NULL, err) && make(project, folder, err);
}

/* Removes `empty`, and those that this empties as far up as `top`. */
static void remove_empty(SwProject *project, const char *empty, const char *top)
{
    g_autofree char *full = on_disk(project, empty);
    g_autofree char *outer = sw_asset_folder(empty);
    if (g_rmdir(full) == 0 && !sw_str_equal(empty, top)) remove_empty(project, outer, top);
}

bool sw_folder_move(SwProject *project, const char *folder, const char *new_folder, SwError *err)
{
    if (sw_str_equal(folder, new_folder)) return true;
    if (g_str_has_prefix(new_folder, folder))
        return sw_error_set(err, SW_ERROR_CIRCLE, "", 0, "%s",
                            _("a folder cannot go inside itself"));
    if (!is_free(project, new_folder, folder, err) ||
        (has_files(project, folder) && !sw_edit_move_asset(project, folder, new_folder, err)))
        return false;
    g_autoptr(GPtrArray) empty = empty_under(project, folder);
    for (guint i = 0; i < empty->len; i++) {
        const char *old = empty->pdata[i];
        g_autofree char *moved = g_strconcat(new_folder, old + strlen(folder), NULL);
        if (!make(project, moved, err)) return false;
        remove_empty(project, old, folder);
    }
    return true;
}

bool sw_folder_delete(SwProject *project, const char *folder, SwError *err)
{
    if (has_files(project, folder) && !sw_edit_delete_asset(project, folder, err)) return false;
    g_autoptr(GPtrArray) empty = empty_under(project, folder);
    for (guint i = 0; i < empty->len; i++) remove_empty(project, empty->pdata[i], folder);
    return true;
}
