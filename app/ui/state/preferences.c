#include "app/ui/state/preferences.h"

#include "core/base/files.h"

#include <math.h>

enum { MAX_RECENT_PROJECTS = 10 };

static char *file_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "sparkwire", "editor.ini", NULL);
}

static GKeyFile *read_file(void)
{
    g_autofree char *path = file_path();
    GKeyFile *file = g_key_file_new();
    g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    return file;
}

static void write_file(GKeyFile *file)
{
    g_autofree char *path = file_path();
    gsize size = 0;
    g_autofree char *text = g_key_file_to_data(file, &size, NULL);
    SwError err;
    if (!sw_file_write(path, text, size, SW_FILE_PLAIN, &err)) sw_error_print(&err, stderr);
}

double sw_preference_size(const char *group, const char *key, double otherwise)
{
    g_autoptr(GKeyFile) file = read_file();
    double size = g_key_file_get_double(file, group, key, NULL);
    return isfinite(size) && size > 0 ? size : otherwise;
}

void sw_preference_set_size(const char *group, const char *key, double size)
{
    g_autoptr(GKeyFile) file = read_file();
    g_key_file_set_double(file, group, key, size);
    write_file(file);
}

bool sw_preference_flag(const char *group, const char *key, bool otherwise)
{
    g_autoptr(GKeyFile) file = read_file();
    g_autoptr(GError) error = NULL;
    bool flag = g_key_file_get_boolean(file, group, key, &error);
    return error ? otherwise : flag;
}

void sw_preference_set_flag(const char *group, const char *key, bool flag)
{
    g_autoptr(GKeyFile) file = read_file();
    g_key_file_set_boolean(file, group, key, flag);
    write_file(file);
}

/* Escaped, since a key file holds only UTF-8 and a path need not be that. */
char **sw_preference_paths(const char *group, const char *key)
{
    g_autoptr(GKeyFile) file = read_file();
    g_auto(GStrv) escaped = g_key_file_get_string_list(file, group, key, NULL, NULL);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (int i = 0; escaped && escaped[i]; i++) {
        g_autofree char *path = g_uri_unescape_string(escaped[i], NULL);
        if (path) g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

void sw_preference_set_paths(const char *group, const char *key, const char *const *paths)
{
    g_autoptr(GKeyFile) file = read_file();
    g_autoptr(GPtrArray) escaped = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; paths[i]; i++)
        g_ptr_array_add(escaped, g_uri_escape_string(paths[i], "/", false));
    g_key_file_set_string_list(file, group, key, (const char *const *)escaped->pdata, escaped->len);
    write_file(file);
}

char *sw_preference_project_key(const char *folder)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA1, folder, -1);
}

static void clear_project(gpointer element)
{
    SwRecentProject *project = element;
    g_free(project->folder);
    g_free(project->name);
}

static char *recent_group(guint index) { return g_strdup_printf("recent %u", index + 1); }

GArray *sw_recent_projects(void)
{
    g_autoptr(GKeyFile) file = read_file();
    GArray *projects = g_array_new(FALSE, FALSE, sizeof(SwRecentProject));
    g_array_set_clear_func(projects, clear_project);
    for (guint i = 0; i < MAX_RECENT_PROJECTS; i++) {
        g_autofree char *group = recent_group(i);
        g_autofree char *uri = g_key_file_get_string(file, group, "uri", NULL);
        SwRecentProject project = {uri ? g_filename_from_uri(uri, NULL, NULL) : NULL};
        if (!project.folder) continue;
        project.name = g_key_file_get_string(file, group, "name", NULL);
        if (!project.name) project.name = g_filename_display_basename(project.folder);
        g_array_append_val(projects, project);
    }
    return projects;
}

/* Folders are stored as URIs, since a key file holds only UTF-8 and a path need not be that. */
static void write_recent_projects(GArray *projects)
{
    g_autoptr(GKeyFile) file = read_file();
    for (guint i = 0; i < MAX_RECENT_PROJECTS; i++) {
        g_autofree char *group = recent_group(i);
        g_key_file_remove_group(file, group, NULL);
        if (i >= projects->len) continue;
        const SwRecentProject *project = &g_array_index(projects, SwRecentProject, i);
        g_autofree char *uri = g_filename_to_uri(project->folder, NULL, NULL);
        g_key_file_set_string(file, group, "uri", uri);
        g_key_file_set_string(file, group, "name", project->name);
    }
    write_file(file);
}

static GArray *recent_projects_without(const char *folder)
{
    GArray *projects = sw_recent_projects();
    for (guint i = projects->len; i-- > 0;)
        if (g_str_equal(g_array_index(projects, SwRecentProject, i).folder, folder))
            g_array_remove_index(projects, i);
    return projects;
}

void sw_recent_projects_add(const char *folder, const char *name)
{
    g_autoptr(GArray) projects = recent_projects_without(folder);
    SwRecentProject project = {g_strdup(folder), g_utf8_make_valid(name, -1)};
    g_array_prepend_val(projects, project);
    write_recent_projects(projects);
}

void sw_recent_projects_remove(const char *folder)
{
    g_autoptr(GArray) projects = recent_projects_without(folder);
    write_recent_projects(projects);
}
