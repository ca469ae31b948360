#include "app/ui/asset_import.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/project/import_edits.h"

#include <glib/gi18n.h>

/* A folder with more was dropped by mistake, and would stall the editor and fill its memory. */
enum { MOST_FILES_IN_FOLDER = 2000 };

typedef struct {
    SwEditor *editor;
    const SwDocument *last;
} Import;

static const char *usual_folder(const char *path)
{
    switch (sw_file_kind(path)) {
    case SW_FILE_SCENE: return "scenes/";
    case SW_FILE_COLLIDER: return "colliders/";
    case SW_FILE_PREFAB: return "prefabs/";
    case SW_FILE_GRAPH: return "behaviors/";
    case SW_FILE_MATERIAL: return "materials/";
    case SW_FILE_FONT: return "fonts/";
    case SW_FILE_SOUND: return "sounds/";
    case SW_FILE_REPLAY: return "";
    default: return "art/";
    }
}

static void refuse(const Import *import, const char *path, const char *cause)
{
    g_autofree char *name = g_filename_display_basename(path);
    sw_editor_toast(import->editor, _("%s was not imported: %s"), name, cause);
}

static void import_file(Import *import, const char *path, const char *folder)
{
    SwError err;
    const SwDocument *file =
        sw_edit_import_file(sw_editor_project(import->editor), path, folder, &err);
    if (file)
        import->last = file;
    else
        refuse(import, path, err.cause);
}

/* The folder in the project for the file at `inner` in the folder `top`. The caller's. */
static char *folder_for(const char *folder, const char *top, const char *inner)
{
    g_autofree char *name = g_filename_display_basename(top);
    g_autofree char *whole = g_strconcat(name, "/", inner, NULL);
    g_auto(GStrv) parts = g_strsplit(whole, "/", -1);
    GString *result = g_string_new(folder);
    for (int i = 0; parts[i] && parts[i + 1]; i++) {
        g_autofree char *safe = sw_path_safe_name(parts[i], "untitled");
        g_string_append_printf(result, "%s/", safe);
    }
    return g_string_free(result, false);
}

/* What is of no use in a game is passed over without a word. */
static void import_folder(Import *import, const char *top, const char *folder)
{
    SwFiles *files = sw_folder_open(top);
    char **paths = files->list(files);
    int count = 0;
    for (int i = 0; i < arrcount(paths); i++) count += sw_file_can_be_imported(paths[i]);
    if (count == 0) refuse(import, top, _("it has no pictures and none of Sparkwire’s files"));
    if (count > MOST_FILES_IN_FOLDER)
        refuse(import, top, _("it has more than 2,000 files to take"));
    for (int i = 0; count <= MOST_FILES_IN_FOLDER && i < arrcount(paths); i++) {
        if (!sw_file_can_be_imported(paths[i])) continue;
        g_autofree char *path = g_build_filename(top, paths[i], NULL);
        g_autofree char *inner = folder_for(folder, top, paths[i]);
        import_file(import, path, inner);
    }
    sw_paths_free(paths);
    files->close(files);
}

static void import_one(Import *import, GFile *file, const char *folder)
{
    g_autofree char *path = g_file_get_path(file);
    g_autofree char *address = g_file_get_parse_name(file);
    if (!path)
        refuse(import, address, _("it is not a file on this computer"));
    else if (sw_folder_exists(path))
        import_folder(import, path, folder ? folder : usual_folder(""));
    else
        import_file(import, path, folder ? folder : usual_folder(path));
}

/* Such a file comes along with its picture. */
static bool is_texture_of_another(GListModel *files, GFile *file)
{
    g_autofree char *address = g_file_get_uri(file);
    if (sw_file_kind(address) != SW_FILE_TEXTURE) return false;
    *strrchr(address, '.') = '\0';
    for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) other = g_list_model_get_item(files, i);
        g_autofree char *other_address = g_file_get_uri(other);
        if (g_str_equal(address, other_address)) return true;
    }
    return false;
}

void sw_assets_import(SwEditor *editor, GListModel *files, const char *folder)
{
    Import import = {editor};
    sw_edit_begin(sw_editor_project(editor), "%s", _("Import files"));
    for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        if (!is_texture_of_another(files, file)) import_one(&import, file, folder);
    }
    sw_edit_end(sw_editor_project(editor));
    if (import.last) sw_editor_select_file(editor, import.last->path);
}
