#include "app/ui/assets/asset_browser.h"

#include "app/ui/assets/asset_actions.h"
#include "app/ui/assets/asset_folders.h"
#include "app/ui/assets/asset_grid.h"
#include "app/ui/assets/asset_import.h"
#include "app/ui/assets/asset_place.h"
#include "app/ui/assets/asset_tile.h"
#include "app/ui/assets/material_actions.h"
#include "app/ui/assets/uses_dialog.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/name_popover.h"
#include "app/ui/widgets/pane.h"
#include "core/project/asset_edits.h"
#include "core/project/keep.h"
#include "core/project/object_edits.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(SwAssetBrowser, sw_asset_browser, SW, ASSET_BROWSER, GtkBox)

struct _SwAssetBrowser {
    GtkBox parent_instance;
    SwEditor *editor;
    GtkWidget *add_button, *search;
    SwAssetPlace *place;
    SwAssetGrid *grid;
    bool is_stale;
};

G_DEFINE_FINAL_TYPE(SwAssetBrowser, sw_asset_browser, GTK_TYPE_BOX)

static SwEditor *editor_of(GtkWidget *browser) { return SW_ASSET_BROWSER(browser)->editor; }

static SwProject *project_of(GtkWidget *browser) { return sw_editor_project(editor_of(browser)); }

static SwAssetPlace *place_of(GtkWidget *browser) { return SW_ASSET_BROWSER(browser)->place; }

static const char *folder_of(GtkWidget *browser)
{
    return sw_asset_place_folder(place_of(browser));
}

static const char *selected(GtkWidget *browser)
{
    return sw_asset_grid_selected(SW_ASSET_BROWSER(browser)->grid);
}

static GStrv all_selected(GtkWidget *browser)
{
    return sw_asset_grid_all_selected(SW_ASSET_BROWSER(browser)->grid);
}

static const char *search_of(SwAssetBrowser *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->search));
}

static void list_files(SwAssetBrowser *self)
{
    SwAssetQuery query = sw_asset_place_query(self->place);
    query.search = search_of(self);
    self->is_stale = false;
    sw_asset_grid_list(self->grid, sw_asset_listing(sw_editor_project(self->editor), query),
                       *query.search ? _("No asset has such a name.")
                                     : sw_asset_place_hint(self->place));
    sw_commands_refresh(GTK_WIDGET(self));
}

/* After a change that may be to an empty folder, of which the project knows nothing. */
static void list_anew(GtkWidget *browser, const char *entry)
{
    SwAssetBrowser *self = SW_ASSET_BROWSER(browser);
    sw_asset_place_prune(self->place);
    list_files(self);
    if (entry) sw_asset_grid_select(self->grid, entry);
}

static void on_changed(SwAssetBrowser *self, const SwChange *change)
{
    self->is_stale |= change->kind == SW_CHANGE_FILE ||
                      (change->kind == SW_CHANGE_DATA && change->document->kind == SW_FILE_TEXTURE);
}

static void on_settled(SwAssetBrowser *self)
{
    if (self->is_stale) list_anew(GTK_WIDGET(self), NULL);
    sw_commands_refresh(GTK_WIDGET(self));
}

/* A file that was just made or opened must not hide behind a filter or in another folder. */
static void on_selection_changed(SwAssetBrowser *self)
{
    const char *path = sw_editor_selected_file(self->editor);
    if (path && !*search_of(self)) sw_asset_place_reveal(self->place, path);
}

static void enter(GtkWidget *browser, const char *place)
{
    g_autofree char *own = g_strdup(place); /* It may be a tile's, which is about to go. */
    gtk_editable_set_text(GTK_EDITABLE(SW_ASSET_BROWSER(browser)->search), "");
    sw_asset_place_enter(place_of(browser), own);
}

static void on_enter(GtkWidget *browser, const char *action, GVariant *place)
{
    enter(browser, g_variant_get_string(place, NULL));
}

/* Without a selection to follow, the pane stays in the folder that is being tidied. */
static void on_move(GtkWidget *browser, const char *action, GVariant *pair)
{
    const char *entry, *folder;
    g_variant_get(pair, "(&s&s)", &entry, &folder);
    g_auto(GStrv) all = all_selected(browser);
    bool takes_all = g_strv_contains((const char *const *)all, entry);
    sw_asset_grid_select(SW_ASSET_BROWSER(browser)->grid, NULL);
    sw_assets_move(editor_of(browser), takes_all ? (const char *const *)all : SW_KEYS(entry),
                   folder);
    list_anew(browser, NULL);
}

static void import(GtkWidget *browser)
{
    sw_assets_choose(browser, editor_of(browser), SW_CHOOSE_ANY_ASSETS, folder_of(browser));
}

static gboolean on_files_dropped(GtkWidget *browser, const GValue *dropped)
{
    sw_assets_import_drop(browser, editor_of(browser), dropped, folder_of(browser));
    return true;
}

static bool can_import_again(GtkWidget *browser)
{
    return sw_can_import_again(editor_of(browser), selected(browser));
}

static void import_again(GtkWidget *browser)
{
    sw_import_again(browser, editor_of(browser), selected(browser));
}

static void new_box(GtkWidget *browser)
{
    sw_assets_new_collider(editor_of(browser), SW_SHAPE_BOX, folder_of(browser));
}

static void new_circle(GtkWidget *browser)
{
    sw_assets_new_collider(editor_of(browser), SW_SHAPE_CIRCLE, folder_of(browser));
}

static void on_preset_picked(GtkWidget *browser, const char *key)
{
    sw_materials_new(editor_of(browser), sw_material_preset_find(key), folder_of(browser));
}

static void new_material(GtkWidget *browser)
{
    SwPicker *picker = sw_picker_new(editor_of(browser), NULL, on_preset_picked);
    GdkRectangle at = sw_widget_area_in(SW_ASSET_BROWSER(browser)->add_button, browser);
    sw_picker_add_material_presets(picker);
    sw_picker_show(picker, browser, &at, NULL);
}

static bool make_document(GtkWidget *browser, const char *suggested, const char *name, SwError *err)
{
    return sw_assets_new_document(editor_of(browser), suggested, name, err);
}

static void new_document(GtkWidget *browser, SwFileKind kind)
{
    g_autofree char *path = sw_assets_suggest_path(editor_of(browser), kind, folder_of(browser));
    g_autofree char *name = sw_asset_name(path);
    GdkRectangle at = sw_widget_area_in(SW_ASSET_BROWSER(browser)->add_button, browser);
    sw_name_popover_show(browser, &at, path, name, make_document);
}

static void new_graph(GtkWidget *browser) { new_document(browser, SW_FILE_GRAPH); }

static void new_scene(GtkWidget *browser) { new_document(browser, SW_FILE_SCENE); }

static bool can_be_start(GtkWidget *browser)
{
    const char *entry = selected(browser);
    return entry && sw_file_kind(entry) == SW_FILE_SCENE &&
           !sw_asset_is_start_scene(editor_of(browser), entry);
}

static void make_start(GtkWidget *browser)
{
    sw_assets_start_with(editor_of(browser), selected(browser));
}

static bool has_selection(GtkWidget *browser) { return selected(browser); }

static bool has_any_selected(GtkWidget *browser)
{
    g_auto(GStrv) all = all_selected(browser);
    return *all;
}

static bool can_open(GtkWidget *browser)
{
    g_autofree char *file = selected(browser) ? sw_asset_split(selected(browser), NULL) : NULL;
    return file && (sw_entry_is_folder(file) || sw_asset_can_be_opened(file));
}

static bool can_place(GtkWidget *browser)
{
    return selected(browser) && sw_asset_can_be_placed(selected(browser));
}

static bool has_file(GtkWidget *browser)
{
    return selected(browser) && sw_project_has_file(project_of(browser), selected(browser));
}

static bool has_frames(GtkWidget *browser)
{
    return selected(browser) && sw_entry_frame_count(project_of(browser), selected(browser));
}

static bool can_go_up(GtkWidget *browser) { return sw_asset_place_can_leave(place_of(browser)); }

static void go_up(GtkWidget *browser) { sw_asset_place_leave(place_of(browser)); }

static void show_frames(GtkWidget *browser) { enter(browser, selected(browser)); }

static void open_selected(GtkWidget *browser)
{
    const char *frame;
    g_autofree char *entry = g_strdup(selected(browser)), *file = sw_asset_split(entry, &frame);
    if (sw_entry_is_folder(entry))
        enter(browser, entry);
    else if (frame)
        sw_editor_show(editor_of(browser), file, frame);
    else
        sw_assets_use(editor_of(browser), entry);
}

static void place(GtkWidget *browser) { sw_assets_place(editor_of(browser), selected(browser)); }

static void duplicate(GtkWidget *browser)
{
    sw_assets_duplicate(editor_of(browser), selected(browser));
}

static void show_uses(GtkWidget *browser)
{
    sw_uses_dialog_show(browser, editor_of(browser), SW_USE_OF_ASSET, selected(browser));
}

/* A frame goes with its picture, and what lies in a marked folder goes with that. */
static bool can_keep(GtkWidget *browser)
{
    const char *entry = selected(browser);
    const char *keeper = entry ? sw_project_keeper(project_of(browser), entry) : NULL;
    return entry && !sw_entry_is_frame(entry) && (!keeper || g_str_equal(keeper, entry));
}

static bool is_kept(GtkWidget *browser)
{
    return selected(browser) && sw_project_keeper(project_of(browser), selected(browser));
}

static void toggle_kept(GtkWidget *browser)
{
    sw_edit_keep(project_of(browser), selected(browser), !is_kept(browser));
}

static void delete_entries(GtkWidget *browser, const char *const *entries)
{
    sw_assets_delete(editor_of(browser), entries);
    list_anew(browser, NULL);
}

static void delete_selected(GtkWidget *browser)
{
    g_auto(GStrv) all = all_selected(browser);
    sw_uses_confirm_asset_removal(browser, editor_of(browser), (const char *const *)all,
                                  delete_entries);
}

static GdkRectangle from_grid(GtkWidget *browser, GdkRectangle at)
{
    GdkRectangle grid = sw_widget_area_in(GTK_WIDGET(SW_ASSET_BROWSER(browser)->grid), browser);
    return (GdkRectangle){grid.x + at.x, grid.y + at.y, at.width, at.height};
}

static void ask_name(GtkWidget *browser, const char *subject, const char *name, SwNameApply *apply)
{
    GdkRectangle at = from_grid(browser, sw_asset_grid_focus_area(SW_ASSET_BROWSER(browser)->grid));
    sw_name_popover_show(browser, &at, subject, name, apply);
}

static bool apply_name(GtkWidget *browser, const char *entry, const char *name, SwError *err)
{
    g_autofree char *renamed = sw_assets_rename(editor_of(browser), entry, name, err);
    if (renamed) list_anew(browser, renamed);
    return renamed;
}

static void rename_selected(GtkWidget *browser)
{
    g_autofree char *name = sw_entry_name(selected(browser));
    ask_name(browser, selected(browser), name, apply_name);
}

static bool make_folder(GtkWidget *browser, const char *outer, const char *name, SwError *err)
{
    g_autofree char *unnamed = g_strconcat(outer, "_/", NULL);
    g_autofree char *folder = sw_asset_path_named(unnamed, name, err);
    if (!folder || !sw_folder_create(project_of(browser), folder, err)) return false;
    enter(browser, outer);
    list_anew(browser, folder);
    return true;
}

static void new_folder(GtkWidget *browser)
{
    ask_name(browser, folder_of(browser) ? folder_of(browser) : "", _("folder"), make_folder);
}

static void search(GtkWidget *browser) { sw_pane_toggle_search(SW_ASSET_BROWSER(browser)->search); }

static void show_menu(GtkWidget *browser, const char *const *actions, GdkRectangle at)
{
    GMenu *menu = g_menu_new();
    for (; *actions; actions++)
        if (sw_command_is_enabled(sw_commands_find(browser, *actions), browser))
            sw_commands_add_item(browser, *actions, menu);
    sw_menu_show_once(menu, browser, &at);
}

static const char *const ADD_MENU[] = {
    "assets.import",    "assets.new-box",   "assets.new-circle", "assets.new-material",
    "assets.new-graph", "assets.new-scene", "assets.new-folder", NULL};
static const char *const FILE_MENU[] = {"assets.open",
                                        "assets.start",
                                        "assets.frames",
                                        "assets.place",
                                        "assets.rename",
                                        "assets.duplicate",
                                        "assets.uses",
                                        "assets.import-again",
                                        "assets.keep",
                                        "assets.delete",
                                        NULL};

static void add(GtkWidget *browser)
{
    show_menu(browser, ADD_MENU, sw_widget_area_in(SW_ASSET_BROWSER(browser)->add_button, browser));
}

static void on_menu_wanted(GtkWidget *browser, const GdkRectangle *at)
{
    show_menu(browser, has_any_selected(browser) ? FILE_MENU : ADD_MENU, from_grid(browser, *at));
}

static const SwCommand COMMANDS[] = {
    {"assets.add", N_("Add asset"), "Insert", add},
    {"assets.search", N_("Search assets"), "<Control>f", search},
    {"assets.import", N_("Import files…"), NULL, import},
    {"assets.import-again", N_("Import asset again"), NULL, import_again, can_import_again},
    {"assets.new-box", N_("New box collider"), NULL, new_box},
    {"assets.new-circle", N_("New circle collider"), NULL, new_circle},
    {"assets.new-material", N_("New material…"), NULL, new_material},
    {"assets.new-graph", N_("New behavior graph…"), NULL, new_graph},
    {"assets.new-scene", N_("New scene…"), NULL, new_scene},
    {"assets.new-folder", N_("New folder…"), NULL, new_folder},
    {"assets.up", N_("Go up a folder"), "<Alt>Up|BackSpace", go_up, can_go_up},
    {"assets.frames", N_("Show frames"), NULL, show_frames, has_frames},
    {"assets.rename", N_("Rename asset…"), "F2", rename_selected, has_selection},
    {"assets.duplicate", N_("Duplicate asset"), "<Control>d", duplicate, has_file},
    {"assets.uses", N_("Show uses"), NULL, show_uses, has_selection},
    {"assets.keep", N_("Keep in exports"), NULL, toggle_kept, can_keep, is_kept},
    {"assets.open", N_("Open asset"), NULL, open_selected, can_open},
    {"assets.start", N_("Start the game here"), NULL, make_start, can_be_start},
    {"assets.place", N_("Place in scene"), NULL, place, can_place},
    {"assets.delete", N_("Delete asset"), "Delete|KP_Delete", delete_selected, has_any_selected},
};

static void build(SwAssetBrowser *self)
{
    GtkWidget *heading = sw_pane_heading_new(_("Assets"));
    self->add_button =
        sw_pane_add_command(heading, GTK_WIDGET(self), "assets.add", "sw-add-symbolic");
    sw_pane_add_command(heading, GTK_WIDGET(self), "assets.search", "sw-search-symbolic");
    self->search = sw_pane_hidden_search_new(_("Asset name"), GTK_WIDGET(self->grid));
    g_signal_connect_swapped(self->grid, "menu-wanted", G_CALLBACK(on_menu_wanted), self);
    g_signal_connect_swapped(self->grid, "chosen", G_CALLBACK(open_selected), self);
    sw_follow(self->grid, "selection-changed", sw_commands_refresh, self);
    g_signal_connect_swapped(self->place, "changed", G_CALLBACK(list_files), self);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(list_files), self);
    gtk_box_append(GTK_BOX(self), heading);
    gtk_box_append(GTK_BOX(self), self->search);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->place));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->grid));

    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_files_dropped), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

static void finalize(GObject *object)
{
    g_object_unref(SW_ASSET_BROWSER(object)->editor);
    G_OBJECT_CLASS(sw_asset_browser_parent_class)->finalize(object);
}

static void sw_asset_browser_class_init(SwAssetBrowserClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), SW_ACTION_ENTER, "s", on_enter);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), SW_ACTION_MOVE, "(ss)", on_move);
}

static void sw_asset_browser_init(SwAssetBrowser *self)
{
    sw_pane_init(GTK_BOX(self), "asset-browser");
}

GtkWidget *sw_asset_browser_new(SwEditor *editor)
{
    SwAssetBrowser *self = g_object_new(sw_asset_browser_get_type(), NULL);
    self->editor = g_object_ref(editor);
    self->place = SW_ASSET_PLACE(sw_asset_place_new(editor));
    self->grid = SW_ASSET_GRID(sw_asset_grid_new(editor));
    sw_commands_install(GTK_WIDGET(self), N_("Assets"), COMMANDS, SW_COUNT(COMMANDS));
    build(self);
    list_files(self);
    sw_follow(editor, "changed", on_changed, self);
    sw_follow(editor, "settled", on_settled, self);
    sw_follow(editor, "selection-changed", on_selection_changed, self);
    return GTK_WIDGET(self);
}
