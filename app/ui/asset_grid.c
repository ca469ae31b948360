#include "app/ui/asset_grid.h"

#include "app/ui/asset_actions.h"
#include "app/ui/pane.h"
#include "app/ui/search_words.h"
#include "app/ui/thumbnail.h"
#include "core/base/path.h"

#include <glib/gi18n.h>

enum { TILE_WIDTH = 68, TILE_HEIGHT = 56, MOST_COLUMNS = 8 };

struct _SwAssetGrid {
    AdwBin parent_instance;
    SwEditor *editor;
    GtkStringList *paths;
    GtkSingleSelection *selection;
    GtkWidget *grid, *hint;
    bool is_following; /* The selection is being set from the editor's. */
};

G_DEFINE_FINAL_TYPE(SwAssetGrid, sw_asset_grid, ADW_TYPE_BIN)

static guint menu_signal;

static const char *path_at(SwAssetGrid *self, guint position)
{
    return gtk_string_list_get_string(self->paths, position);
}

static void follow_selection(SwAssetGrid *self)
{
    const char *selected = sw_editor_selected_file(self->editor);
    guint position = 0;
    while (selected && path_at(self, position) && !g_str_equal(path_at(self, position), selected))
        position++;
    if (!selected || !path_at(self, position)) position = GTK_INVALID_LIST_POSITION;
    if (position == gtk_single_selection_get_selected(self->selection)) return;
    self->is_following = true;
    gtk_single_selection_set_selected(self->selection, position);
    self->is_following = false;
    if (position != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(self->grid, "list.scroll-to-item", "u", position);
}

static void on_tile_selected(SwAssetGrid *self)
{
    if (self->is_following) return;
    const char *path = path_at(self, gtk_single_selection_get_selected(self->selection));
    if (path)
        sw_editor_select_file(self->editor, path);
    else if (sw_editor_selected_file(self->editor))
        sw_editor_select(self->editor, NULL);
}

static void replace_paths(SwAssetGrid *self, GPtrArray *now)
{
    guint old = g_list_model_get_n_items(G_LIST_MODEL(self->paths));
    guint shared = MIN(old, now->len), head = 0, tail = 0;
    while (head < shared && g_str_equal(path_at(self, head), now->pdata[head])) head++;
    while (head + tail < shared &&
           g_str_equal(path_at(self, old - 1 - tail), now->pdata[now->len - 1 - tail]))
        tail++;
    g_ptr_array_set_size(now, (int)(now->len - tail));
    g_ptr_array_add(now, NULL);
    /* The focus stays in the grid when its tile goes. */
    g_autoptr(GtkWidget) focused = NULL;
    g_set_object(&focused, gtk_widget_get_focus_child(self->grid));
    self->is_following = true;
    gtk_string_list_splice(self->paths, head, old - head - tail,
                           (const char *const *)now->pdata + head);
    self->is_following = false;
    if (focused && !gtk_widget_get_parent(focused))
        gtk_widget_child_focus(self->grid, GTK_DIR_TAB_FORWARD);
}

void sw_asset_grid_list(SwAssetGrid *self, SwFileKind kind, const char *search, const char *hint)
{
    SwProject *project = sw_editor_project(self->editor);
    g_autoptr(GPtrArray) paths = g_ptr_array_new();
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        bool fits = kind ? sw_file_kind(path) == kind : sw_file_kind_is_asset(sw_file_kind(path));
        if (fits && sw_search_finds(search, path)) g_ptr_array_add(paths, (gpointer)path);
    }
    gtk_label_set_text(GTK_LABEL(self->hint), hint);
    gtk_widget_set_visible(self->hint, paths->len == 0);
    replace_paths(self, paths);
    follow_selection(self);
}

static void on_activated(SwAssetGrid *self, guint position)
{
    sw_assets_use(self->editor, path_at(self, position));
}

static GdkContentProvider *on_drag(GtkListItem *cell, double x, double y, GtkDragSource *source)
{
    GtkWidget *thumbnail = gtk_widget_get_first_child(gtk_list_item_get_child(cell));
    g_autoptr(GdkPaintable) icon = gtk_widget_paintable_new(thumbnail);
    gtk_drag_source_set_icon(source, icon, -8, -8); /* Beside the spot that is aimed at. */
    return gdk_content_provider_new_typed(GTK_TYPE_STRING_OBJECT, gtk_list_item_get_item(cell));
}

static void on_setup(SwAssetGrid *self, GtkListItem *cell)
{
    GtkWidget *tile = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(tile), sw_thumbnail_new(self->editor, TILE_WIDTH, TILE_HEIGHT));
    gtk_box_append(GTK_BOX(tile), g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                               "max-width-chars", 1, NULL));
    GtkDragSource *source = gtk_drag_source_new();
    g_signal_connect_object(source, "prepare", G_CALLBACK(on_drag), cell, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(tile, GTK_EVENT_CONTROLLER(source));
    gtk_list_item_set_child(cell, tile);
}

static void on_bind(GtkListItemFactory *factory, GtkListItem *cell)
{
    const char *path = gtk_string_object_get_string(gtk_list_item_get_item(cell));
    GtkWidget *tile = gtk_list_item_get_child(cell);
    g_autofree char *name = sw_path_stem(path);
    sw_thumbnail_set_asset(SW_THUMBNAIL(gtk_widget_get_first_child(tile)), path);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(tile)), name);
    gtk_widget_set_tooltip_text(tile, path);
    sw_set_accessible_name(tile, path);
}

static void on_right_click(SwAssetGrid *self, int presses, double x, double y)
{
    GtkWidget *cell = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    while (cell && gtk_widget_get_parent(cell) != self->grid) cell = gtk_widget_get_parent(cell);
    if (cell) {
        gtk_widget_grab_focus(cell);
        gtk_widget_activate_action(cell, "listitem.select", "(bb)", false, false);
    } else if (sw_editor_selected_file(self->editor)) {
        sw_editor_select(self->editor, NULL);
    }
    g_signal_emit(self, menu_signal, 0, &(GdkRectangle){(int)x, (int)y, 0, 0});
}

static gboolean on_key(SwAssetGrid *self, guint key, guint code, GdkModifierType held)
{
    GtkWidget *cell = gtk_widget_get_focus_child(self->grid);
    if (!cell || (key != GDK_KEY_Menu && !(key == GDK_KEY_F10 && held & GDK_SHIFT_MASK)))
        return false;
    gtk_widget_activate_action(cell, "listitem.select", "(bb)", false, false);
    GdkRectangle at = sw_widget_area_in(cell, GTK_WIDGET(self));
    g_signal_emit(self, menu_signal, 0, &at);
    return true;
}

static void finalize(GObject *object)
{
    g_object_unref(SW_ASSET_GRID(object)->editor);
    G_OBJECT_CLASS(sw_asset_grid_parent_class)->finalize(object);
}

static void sw_asset_grid_class_init(SwAssetGridClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    menu_signal = g_signal_new("menu-wanted", SW_TYPE_ASSET_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, GDK_TYPE_RECTANGLE);
}

static void sw_asset_grid_init(SwAssetGrid *self)
{
    self->paths = gtk_string_list_new(NULL);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->paths));
    g_object_set(self->selection, "autoselect", false, "can-unselect", true, NULL);
    sw_follow(self->selection, "notify::selected", on_tile_selected, self);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
    self->grid = gtk_grid_view_new(GTK_SELECTION_MODEL(self->selection), factory);
    gtk_grid_view_set_max_columns(GTK_GRID_VIEW(self->grid), MOST_COLUMNS);
    sw_set_accessible_name(self->grid, _("Asset files"));
    g_signal_connect_swapped(self->grid, "activate", G_CALLBACK(on_activated), self);
    self->hint = sw_pane_hint_new("");
    adw_bin_set_child(ADW_BIN(self), sw_pane_body_new(self->grid, self->hint));

    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_right_click), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

GtkWidget *sw_asset_grid_new(SwEditor *editor)
{
    SwAssetGrid *self = g_object_new(SW_TYPE_ASSET_GRID, NULL);
    self->editor = g_object_ref(editor);
    sw_follow(editor, "selection-changed", follow_selection, self);
    return GTK_WIDGET(self);
}
