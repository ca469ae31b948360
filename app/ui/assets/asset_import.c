#include "app/ui/assets/asset_import.h"

#include "core/base/containers.h"
#include "core/base/path.h"
#include "core/import/import.h"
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
    case SW_FILE_REPLAY: return "tests/";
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

/* Which of a pack's maps and sprites are wanted is for the user to say. */
static void tell_of_sources(const Import *import, char **paths)
{
    for (int i = 0; i < arrcount(paths); i++) {
        if (!sw_import_takes(paths[i]) || sw_str_ends_with(paths[i], ".json")) continue;
        sw_editor_toast(import->editor,
                        _("To import a map or sprite such as %s, drop it by itself"),
                        sw_path_name(paths[i]));
        return;
    }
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
    tell_of_sources(import, paths);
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

/* NULL for a file that is copied as it is. The caller's. */
static char *source_path(GFile *file)
{
    g_autofree char *path = g_file_get_path(file);
    return path && sw_import_takes(path) && !sw_folder_exists(path) ? g_steal_pointer(&path) : NULL;
}

/* `files` is of GFile. Those to convert become the paths of `request`. */
static void import_all(GtkWidget *parent, SwEditor *editor, GListModel *files, const char *folder,
                       SwImportRequest request)
{
    Import import = {editor};
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    sw_edit_begin(sw_editor_project(editor), "%s", _("Import files"));
    for (guint i = 0; i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        g_autofree char *source = source_path(file);
        if (source)
            g_strv_builder_add(builder, source);
        else if (!is_texture_of_another(files, file))
            import_one(&import, file, folder);
    }
    sw_edit_end(sw_editor_project(editor));
    if (import.last) sw_editor_select_file(editor, import.last->path);
    g_auto(GStrv) sources = g_strv_builder_end(builder);
    request.paths = (const char *const *)sources;
    if (sources[0]) sw_import_dialog_show(parent, editor, request);
}

bool sw_drop_has_sources(const GValue *dropped)
{
    g_autoptr(GSList) list = gdk_file_list_get_files(g_value_get_boxed(dropped));
    for (GSList *each = list; each; each = each->next) {
        g_autofree char *source = source_path(each->data);
        if (source) return true;
    }
    return false;
}

static GListModel *files_of(const GValue *dropped)
{
    GListStore *files = g_list_store_new(G_TYPE_FILE);
    g_autoptr(GSList) list = gdk_file_list_get_files(g_value_get_boxed(dropped));
    for (GSList *each = list; each; each = each->next) g_list_store_append(files, each->data);
    return G_LIST_MODEL(files);
}

void sw_assets_import_drop(GtkWidget *parent, SwEditor *editor, const GValue *dropped,
                           const char *folder)
{
    g_autoptr(GListModel) files = files_of(dropped);
    import_all(parent, editor, files, folder, (SwImportRequest){0});
}

void sw_assets_import_drop_at(GtkWidget *parent, SwEditor *editor, const GValue *dropped,
                              SwImportLanding landing)
{
    g_autoptr(GListModel) files = files_of(dropped);
    import_all(parent, editor, files, NULL, (SwImportRequest){.landing = landing});
}

/* It hangs on `parent` under this key, and so ends with it at the latest. */
static const char CHOOSING[] = "sw-choosing-imports";

typedef struct {
    GtkFileChooserNative *chooser;
    GtkWidget *parent;
    SwEditor *editor; /* `parent` keeps it alive. */
    char *folder, *again;
} Choosing;

static void free_choosing(gpointer data)
{
    Choosing *choosing = data;
    g_signal_handlers_disconnect_by_data(choosing->chooser, choosing);
    g_object_unref(choosing->chooser);
    g_free(choosing->folder);
    g_free(choosing->again);
    g_free(choosing);
}

static void on_chosen(Choosing *choosing, int response)
{
    if (response == GTK_RESPONSE_ACCEPT) {
        g_autoptr(GListModel) files =
            gtk_file_chooser_get_files(GTK_FILE_CHOOSER(choosing->chooser));
        import_all(choosing->parent, choosing->editor, files, choosing->folder,
                   (SwImportRequest){.again = choosing->again});
    }
    g_object_set_data(G_OBJECT(choosing->parent), CHOOSING, NULL);
}

static GtkFileFilter *filter_new(SwImportChoice choice)
{
    static const char *const SOURCES[] = {"tmx",  "tmj", "tsx",      "tsj",
                                          "ldtk", "ase", "aseprite", "json"};
    static const char *const MEDIA[] = {"png", "jpg", "jpeg", "wav", "ogg", "ttf", "otf"};
    bool takes_media = choice == SW_CHOOSE_ANY_ASSETS;
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, takes_media ? _("Pictures, maps, sounds and fonts")
                                                 : _("Tiled, LDtk and Aseprite files"));
    for (int i = 0; i < SW_COUNT(SOURCES); i++) gtk_file_filter_add_suffix(filter, SOURCES[i]);
    for (int i = 0; takes_media && i < SW_COUNT(MEDIA); i++)
        gtk_file_filter_add_suffix(filter, MEDIA[i]);
    return filter;
}

static void choose(GtkWidget *parent, SwEditor *editor, const char *title, SwImportChoice choice,
                   const char *folder, const char *again)
{
    if (g_object_get_data(G_OBJECT(parent), CHOOSING)) return;
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new(title, GTK_WINDOW(gtk_widget_get_root(parent)),
                                    GTK_FILE_CHOOSER_ACTION_OPEN, _("Import"), NULL);
    Choosing *choosing = g_new(Choosing, 1);
    *choosing = (Choosing){chooser, parent, editor, g_strdup(folder), g_strdup(again)};
    g_object_set_data_full(G_OBJECT(parent), CHOOSING, choosing, free_choosing);
    g_autoptr(GtkFileFilter) filter = filter_new(choice);
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(chooser), filter);
    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(chooser), !again);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), true);
    g_signal_connect_swapped(chooser, "response", G_CALLBACK(on_chosen), choosing);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void sw_assets_choose(GtkWidget *parent, SwEditor *editor, SwImportChoice choice,
                      const char *folder)
{
    choose(parent, editor, _("Import files"), choice, folder, NULL);
}

bool sw_can_import_again(SwEditor *editor, const char *path)
{
    g_autofree char *source = path ? sw_import_source_of(sw_editor_project(editor), path) : NULL;
    return source;
}

void sw_import_again(GtkWidget *parent, SwEditor *editor, const char *path)
{
    g_autofree char *source = path ? sw_import_source_of(sw_editor_project(editor), path) : NULL;
    if (!source) return;
    if (sw_file_exists(source)) {
        sw_import_dialog_show(parent, editor, (SwImportRequest){SW_KEYS(source)});
        return;
    }
    g_autofree char *name = g_filename_display_basename(source);
    g_autofree char *title = g_strdup_printf(_("Where is %s now?"), name);
    choose(parent, editor, title, SW_CHOOSE_SOURCES, NULL, path);
}
