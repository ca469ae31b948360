#include "app/ui/assets/asset_grid.h"

#include "app/ui/assets/asset_listing.h"
#include "app/ui/assets/asset_tile.h"
#include "app/ui/widgets/canvas_input.h"
#include "app/ui/widgets/pane.h"

#include <glib/gi18n.h>

enum { MOST_COLUMNS = 8 };

struct _SwAssetGrid {
    AdwBin parent_instance;
    SwEditor *editor;
    GtkStringList *paths;
    GtkSelectionModel *selection;
    GtkWidget *grid, *hint;
    bool is_following; /* The selection is being set from the editor's. */
};

G_DEFINE_FINAL_TYPE(SwAssetGrid, sw_asset_grid, ADW_TYPE_BIN)

static guint menu_signal;

static const char *path_at(SwAssetGrid *self, guint position)
{
    return gtk_string_list_get_string(self->paths, position);
}

const char *sw_asset_grid_selected(SwAssetGrid *self)
{
    g_autoptr(GtkBitset) all = gtk_selection_model_get_selection(self->selection);
    return gtk_bitset_get_size(all) == 1 ? path_at(self, gtk_bitset_get_minimum(all)) : NULL;
}

GStrv sw_asset_grid_all_selected(SwAssetGrid *self)
{
    g_autoptr(GtkBitset) all = gtk_selection_model_get_selection(self->selection);
    guint count = (guint)gtk_bitset_get_size(all);
    GStrv entries = g_new0(char *, count + 1);
    for (guint i = 0; i < count; i++)
        entries[i] = g_strdup(path_at(self, gtk_bitset_get_nth(all, i)));
    return entries;
}

/* What the editor has selected when the entry is: NULL for a folder. The caller's. */
static char *file_of(const char *entry)
{
    return entry && !sw_entry_is_folder(entry) ? sw_asset_split(entry, NULL) : NULL;
}

void sw_asset_grid_select(SwAssetGrid *self, const char *entry)
{
    guint position = 0;
    while (entry && path_at(self, position) && !g_str_equal(path_at(self, position), entry))
        position++;
    if (!entry || !path_at(self, position)) {
        gtk_selection_model_unselect_all(self->selection);
    } else if (!sw_str_equal(entry, sw_asset_grid_selected(self))) {
        gtk_selection_model_select_item(self->selection, position, true);
        gtk_widget_activate_action(self->grid, "list.scroll-to-item", "u", position);
    }
}

static void follow_selection(SwAssetGrid *self)
{
    const char *selected = sw_editor_selected_file(self->editor);
    g_autofree char *shown = file_of(sw_asset_grid_selected(self));
    if (sw_str_equal(selected, shown) && !sw_editor_selection_count(self->editor)) return;
    self->is_following = true;
    sw_asset_grid_select(self, selected);
    self->is_following = false;
}

static void on_tile_selected(SwAssetGrid *self)
{
    const char *entry = sw_asset_grid_selected(self);
    g_autofree char *file = file_of(entry);
    if (!self->is_following && (entry || sw_editor_selected_file(self->editor)))
        sw_editor_select_file(self->editor, file);
    g_signal_emit_by_name(self, "selection-changed");
}

GdkRectangle sw_asset_grid_focus_area(SwAssetGrid *self)
{
    GtkWidget *cell = gtk_widget_get_focus_child(self->grid);
    return cell ? sw_widget_area_in(cell, GTK_WIDGET(self))
                : (GdkRectangle){0, 0, gtk_widget_get_width(GTK_WIDGET(self)), 1};
}

/* Returns whether the tile with the focus has gone. */
static bool replace_paths(SwAssetGrid *self, GPtrArray *now)
{
    guint old = g_list_model_get_n_items(G_LIST_MODEL(self->paths));
    guint shared = MIN(old, now->len), head = 0, tail = 0;
    while (head < shared && g_str_equal(path_at(self, head), now->pdata[head])) head++;
    while (head + tail < shared &&
           g_str_equal(path_at(self, old - 1 - tail), now->pdata[now->len - 1 - tail]))
        tail++;
    g_ptr_array_set_size(now, (int)(now->len - tail));
    g_ptr_array_add(now, NULL);
    g_autoptr(GtkWidget) focused = NULL;
    g_set_object(&focused, gtk_widget_get_focus_child(self->grid));
    self->is_following = true;
    gtk_string_list_splice(self->paths, head, old - head - tail,
                           (const char *const *)now->pdata + head);
    self->is_following = false;
    return focused && !gtk_widget_get_parent(focused);
}

void sw_asset_grid_list(SwAssetGrid *self, GPtrArray *entries, const char *hint)
{
    gtk_label_set_text(GTK_LABEL(self->hint), hint);
    gtk_widget_set_visible(self->hint, entries->len == 0);
    bool lost_focus = replace_paths(self, entries);
    g_ptr_array_unref(entries);
    follow_selection(self);
    if (lost_focus && !gtk_widget_child_focus(self->grid, GTK_DIR_TAB_FORWARD))
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_activated(SwAssetGrid *self, guint position)
{
    gtk_selection_model_select_item(self->selection, position, true);
    g_signal_emit_by_name(self, "chosen");
}

static void on_setup(SwAssetGrid *self, GtkListItem *cell)
{
    gtk_list_item_set_child(cell, sw_asset_tile_new(self->editor));
}

static void on_bind(GtkListItemFactory *factory, GtkListItem *cell)
{
    sw_asset_tile_show(SW_ASSET_TILE(gtk_list_item_get_child(cell)),
                       gtk_string_object_get_string(gtk_list_item_get_item(cell)));
}

/* A menu is for the whole selection if it opens on a part of it. */
static void select_for_menu(GtkWidget *cell)
{
    if (!(gtk_widget_get_state_flags(cell) & GTK_STATE_FLAG_SELECTED))
        gtk_widget_activate_action(cell, "listitem.select", "(bb)", false, false);
}

static void on_right_click(SwAssetGrid *self, int presses, double x, double y)
{
    GtkWidget *cell = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    while (cell && gtk_widget_get_parent(cell) != self->grid) cell = gtk_widget_get_parent(cell);
    if (cell) {
        gtk_widget_grab_focus(cell);
        select_for_menu(cell);
    } else {
        sw_asset_grid_select(self, NULL);
    }
    g_signal_emit(self, menu_signal, 0, &(GdkRectangle){(int)x, (int)y, 0, 0});
}

static gboolean on_key(SwAssetGrid *self, guint key, guint code, GdkModifierType held)
{
    GtkWidget *cell = gtk_widget_get_focus_child(self->grid);
    if (!cell || !sw_key_opens_menu(key, held)) return false;
    select_for_menu(cell);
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
    static const char *const plain[] = {"chosen", "selection-changed"};
    for (int i = 0; i < SW_COUNT(plain); i++)
        g_signal_new(plain[i], SW_TYPE_ASSET_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
}

static void sw_asset_grid_init(SwAssetGrid *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), true); /* For the shortcuts, while it is empty. */
    self->paths = gtk_string_list_new(NULL);
    self->selection = GTK_SELECTION_MODEL(gtk_multi_selection_new(G_LIST_MODEL(self->paths)));
    sw_follow(self->selection, "selection-changed", on_tile_selected, self);
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self);
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
    self->grid = gtk_grid_view_new(self->selection, factory);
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
