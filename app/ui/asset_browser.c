#include "app/ui/asset_browser.h"

#include "app/ui/asset_actions.h"
#include "app/ui/asset_grid.h"
#include "app/ui/commands.h"
#include "app/ui/pane.h"
#include "core/project/object_edits.h"

#include <glib/gi18n.h>

typedef struct {
    const char *label;
    SwFileKind kind;
    const char *hint;
} Filter;

static const Filter FILTERS[] = {
    {N_("All"), SW_FILE_OTHER, N_("Drop pictures here, or make an asset with +.")},
    {N_("Art"), SW_FILE_PICTURE, N_("Drop PNG or JPEG pictures here, or import one with +.")},
    {N_("Colliders"), SW_FILE_COLLIDER, N_("Make a collider with +, then drag it onto an object.")},
    {N_("Graphs"), SW_FILE_GRAPH, N_("Make a behavior graph with +, then drag it onto an object.")},
};

G_DECLARE_FINAL_TYPE(SwAssetBrowser, sw_asset_browser, SW, ASSET_BROWSER, GtkBox)

struct _SwAssetBrowser {
    GtkBox parent_instance;
    SwEditor *editor;
    GtkWidget *add_button, *search, *grid;
    GtkWidget *chips[SW_COUNT(FILTERS)];
    GtkFileChooserNative *chooser;
    bool is_stale;
};

G_DEFINE_FINAL_TYPE(SwAssetBrowser, sw_asset_browser, GTK_TYPE_BOX)

static SwEditor *editor_of(GtkWidget *browser) { return SW_ASSET_BROWSER(browser)->editor; }

static const char *selected(GtkWidget *browser)
{
    return sw_editor_selected_file(editor_of(browser));
}

static const Filter *filter_of(SwAssetBrowser *self)
{
    for (int i = 1; i < SW_COUNT(FILTERS); i++)
        if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->chips[i]))) return &FILTERS[i];
    return &FILTERS[0];
}

static void list_files(SwAssetBrowser *self)
{
    const char *search = gtk_editable_get_text(GTK_EDITABLE(self->search));
    self->is_stale = false;
    sw_asset_grid_list(SW_ASSET_GRID(self->grid), filter_of(self)->kind, search,
                       *search ? _("No asset has such a name.") : _(filter_of(self)->hint));
}

static void on_changed(SwAssetBrowser *self, const SwChange *change)
{
    self->is_stale |= change->kind == SW_CHANGE_FILE;
}

static void on_settled(SwAssetBrowser *self)
{
    if (self->is_stale) list_files(self);
}

/* A file that was just made or opened must not hide behind a filter. */
static void on_selection_changed(SwAssetBrowser *self)
{
    const char *path = sw_editor_selected_file(self->editor);
    if (path && sw_file_kind(path) != filter_of(self)->kind)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->chips[0]), true);
    sw_commands_refresh(GTK_WIDGET(self));
}

static void on_chosen(SwAssetBrowser *self, int response)
{
    g_autoptr(GtkFileChooserNative) chooser = g_steal_pointer(&self->chooser);
    if (response != GTK_RESPONSE_ACCEPT) return;
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(GTK_FILE_CHOOSER(chooser));
    sw_assets_import(self->editor, files);
}

static void import(GtkWidget *browser)
{
    SwAssetBrowser *self = SW_ASSET_BROWSER(browser);
    if (self->chooser) return;
    self->chooser =
        gtk_file_chooser_native_new(_("Import picture"), GTK_WINDOW(gtk_widget_get_root(browser)),
                                    GTK_FILE_CHOOSER_ACTION_OPEN, _("Import"), NULL);
    g_autoptr(GtkFileFilter) pictures = gtk_file_filter_new();
    gtk_file_filter_set_name(pictures, _("PNG and JPEG pictures"));
    gtk_file_filter_add_suffix(pictures, "png");
    gtk_file_filter_add_suffix(pictures, "jpg");
    gtk_file_filter_add_suffix(pictures, "jpeg");
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(self->chooser), pictures);
    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(self->chooser), true);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(self->chooser), true);
    sw_follow(self->chooser, "response", on_chosen, self);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->chooser));
}

static gboolean on_files_dropped(SwAssetBrowser *self, const GValue *dropped)
{
    g_autoptr(GListStore) files = g_list_store_new(G_TYPE_FILE);
    g_autoptr(GSList) list = gdk_file_list_get_files(g_value_get_boxed(dropped));
    for (GSList *each = list; each; each = each->next) g_list_store_append(files, each->data);
    sw_assets_import(self->editor, G_LIST_MODEL(files));
    return true;
}

static void new_box(GtkWidget *browser)
{
    sw_assets_new_collider(editor_of(browser), SW_SHAPE_BOX);
}

static void new_circle(GtkWidget *browser)
{
    sw_assets_new_collider(editor_of(browser), SW_SHAPE_CIRCLE);
}

static void new_graph(GtkWidget *browser)
{
    sw_assets_new_document(editor_of(browser), SW_FILE_GRAPH);
}

static void new_scene(GtkWidget *browser)
{
    sw_assets_new_document(editor_of(browser), SW_FILE_SCENE);
}

static bool has_selection(GtkWidget *browser) { return selected(browser); }

static bool can_open(GtkWidget *browser)
{
    return selected(browser) && sw_asset_can_be_opened(selected(browser));
}

static bool can_place(GtkWidget *browser)
{
    return selected(browser) && sw_asset_can_be_placed(selected(browser));
}

static void open_selected(GtkWidget *browser)
{
    sw_assets_use(editor_of(browser), selected(browser));
}

static void place(GtkWidget *browser) { sw_assets_place(editor_of(browser), selected(browser)); }

static void delete_selected(GtkWidget *browser)
{
    sw_assets_delete(editor_of(browser), selected(browser));
}

static void search(GtkWidget *browser) { sw_pane_toggle_search(SW_ASSET_BROWSER(browser)->search); }

static void show_menu(GtkWidget *browser, const char *const *actions, GdkRectangle at)
{
    GMenu *menu = g_menu_new();
    for (; *actions; actions++) sw_commands_add_item(browser, *actions, menu);
    sw_menu_show_once(menu, browser, &at);
}

static const char *const ADD_MENU[] = {"assets.import",    "assets.new-box",   "assets.new-circle",
                                       "assets.new-graph", "assets.new-scene", NULL};
static const char *const FILE_MENU[] = {"assets.open", "assets.place", "assets.delete", NULL};

static void add(GtkWidget *browser)
{
    show_menu(browser, ADD_MENU, sw_widget_area_in(SW_ASSET_BROWSER(browser)->add_button, browser));
}

static void on_menu_wanted(GtkWidget *browser, const GdkRectangle *at, GtkWidget *grid)
{
    GdkRectangle area = sw_widget_area_in(grid, browser);
    show_menu(browser, selected(browser) ? FILE_MENU : ADD_MENU,
              (GdkRectangle){area.x + at->x, area.y + at->y, at->width, at->height});
}

static const SwCommand COMMANDS[] = {
    {"assets.add", N_("Add asset"), "Insert", add},
    {"assets.search", N_("Search assets"), "<Control>f", search},
    {"assets.import", N_("Import picture…"), NULL, import},
    {"assets.new-box", N_("New box collider"), NULL, new_box},
    {"assets.new-circle", N_("New circle collider"), NULL, new_circle},
    {"assets.new-graph", N_("New behavior graph"), NULL, new_graph},
    {"assets.new-scene", N_("New scene"), NULL, new_scene},
    {"assets.open", N_("Open asset"), NULL, open_selected, can_open},
    {"assets.place", N_("Place in scene"), NULL, place, can_place},
    {"assets.delete", N_("Delete file"), "Delete|KP_Delete", delete_selected, has_selection},
};

static GtkWidget *chips_new(SwAssetBrowser *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_widget_add_css_class(box, "asset-filters");
    for (int i = 0; i < SW_COUNT(FILTERS); i++) {
        self->chips[i] =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(FILTERS[i].label), "has-frame", false,
                         "active", i == 0, "group", self->chips[0], NULL);
        gtk_box_append(GTK_BOX(box), self->chips[i]);
    }
    for (int i = 0; i < SW_COUNT(FILTERS); i++)
        g_signal_connect_swapped(self->chips[i], "toggled", G_CALLBACK(list_files), self);
    return box;
}

static void build(SwAssetBrowser *self)
{
    GtkWidget *heading = sw_pane_heading_new(_("Assets"));
    self->add_button =
        sw_pane_add_command(heading, GTK_WIDGET(self), "assets.add", "sw-add-symbolic");
    sw_pane_add_command(heading, GTK_WIDGET(self), "assets.search", "sw-search-symbolic");
    self->grid = sw_asset_grid_new(self->editor);
    self->search = sw_pane_hidden_search_new(_("Asset name"), self->grid);
    g_signal_connect_swapped(self->grid, "menu-wanted", G_CALLBACK(on_menu_wanted), self);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(list_files), self);
    gtk_box_append(GTK_BOX(self), heading);
    gtk_box_append(GTK_BOX(self), self->search);
    gtk_box_append(GTK_BOX(self), chips_new(self));
    gtk_box_append(GTK_BOX(self), self->grid);

    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_files_dropped), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));
}

static void finalize(GObject *object)
{
    g_clear_object(&SW_ASSET_BROWSER(object)->chooser);
    g_object_unref(SW_ASSET_BROWSER(object)->editor);
    G_OBJECT_CLASS(sw_asset_browser_parent_class)->finalize(object);
}

static void sw_asset_browser_class_init(SwAssetBrowserClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_asset_browser_init(SwAssetBrowser *self)
{
    sw_pane_init(GTK_BOX(self), "asset-browser");
}

GtkWidget *sw_asset_browser_new(SwEditor *editor)
{
    SwAssetBrowser *self = g_object_new(sw_asset_browser_get_type(), NULL);
    self->editor = g_object_ref(editor);
    sw_commands_install(GTK_WIDGET(self), _("Assets"), COMMANDS, SW_COUNT(COMMANDS));
    build(self);
    list_files(self);
    sw_follow(editor, "changed", on_changed, self);
    sw_follow(editor, "settled", on_settled, self);
    sw_follow(editor, "selection-changed", on_selection_changed, self);
    return GTK_WIDGET(self);
}
