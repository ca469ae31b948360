#include "app/ui/objects/object_tree.h"

#include "app/ui/objects/object_actions.h"
#include "app/ui/objects/object_drag.h"
#include "app/ui/objects/object_menu.h"
#include "app/ui/objects/object_row.h"
#include "app/ui/objects/object_switches.h"
#include "app/ui/state/editor_pick.h"
#include "app/ui/widgets/canvas_input.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/pane.h"

#include <glib/gi18n.h>

/* The rows follow a run often enough to seem live, and with at most so small a share of the time.
 */
enum { LIVE_INTERVAL_MS = 150, LIVE_SHARE = 40 };
/* The list has some 200 rows ready. After a jump, those out of sight are filled in by degrees. */
enum { LATE_ROWS_IN_A_FRAME = 24 };

G_DECLARE_FINAL_TYPE(SwObjectTree, sw_object_tree, SW, OBJECT_TREE, GtkBox)

struct _SwObjectTree {
    GtkBox parent_instance;
    SwEditor *editor;
    SwObjectRows *rows;
    GtkWidget *add_button, *search, *list, *hint;
    /* What edits have left out of date, until they settle. */
    bool list_is_stale, all_rows_are_stale;
    char *only_stale; /* The id of what came or went, if that is all that the list lacks. */
    guint live_source, live_cost_ms;
    int frames_to_scroll; /* Left for bringing the current row into sight. */
    bool is_jumping;
    int first_in_sight, last_in_sight; /* Where the jump will end. */
    guint late_rows_tick;
};

G_DEFINE_FINAL_TYPE(SwObjectTree, sw_object_tree, GTK_TYPE_BOX)

/* Walks the rows that have widgets, from NULL to NULL. */
static SwObjectRow *next_row(SwObjectTree *self, SwObjectRow *row)
{
    GtkWidget *cell = row ? gtk_widget_get_next_sibling(gtk_widget_get_parent(GTK_WIDGET(row)))
                          : gtk_widget_get_first_child(self->list);
    while (cell && !SW_IS_OBJECT_ROW(gtk_widget_get_first_child(cell)))
        cell = gtk_widget_get_next_sibling(cell);
    return cell ? SW_OBJECT_ROW(gtk_widget_get_first_child(cell)) : NULL;
}

static const char *current(SwObjectTree *self)
{
    return sw_editor_selected(self->editor, sw_editor_selection_count(self->editor) - 1);
}

static SwObject *current_object(SwObjectTree *self)
{
    return sw_editor_find_object(self->editor, current(self));
}

static bool has_focus(SwObjectTree *self) { return gtk_widget_get_focus_child(self->list); }

static void update_hint(SwObjectTree *self)
{
    const SwDocument *scene = sw_editor_scene(self->editor);
    const char *hint = _("This scene is empty. Add an object with +, or drag in an asset.");
    if (sw_object_rows_is_searching(self->rows)) hint = _("No object has such a name.");
    if (!scene) hint = _("No scene is open. Open one in Assets, or make one there with +.");
    if (scene && scene->broken) hint = _("This scene cannot be read. Problems says why.");
    gtk_label_set_text(GTK_LABEL(self->hint), hint);
    gtk_widget_set_visible(self->hint, !g_list_model_get_n_items(G_LIST_MODEL(self->rows)));
}

static void catch_up(SwObjectTree *self)
{
    if (self->list_is_stale) {
        self->list_is_stale = false;
        self->all_rows_are_stale = true;
        g_autofree char *id = g_steal_pointer(&self->only_stale);
        if (id)
            sw_object_rows_refresh_one(self->rows, id);
        else
            sw_object_rows_refresh(self->rows);
        update_hint(self);
    }
    if (!self->all_rows_are_stale) return;
    for (SwObjectRow *row = next_row(self, NULL); row; row = next_row(self, row))
        sw_object_row_update(row);
    self->all_rows_are_stale = false;
}

/* 0 before the first layout. */
static int row_height(SwObjectTree *self)
{
    int height = 0;
    for (SwObjectRow *row = next_row(self, NULL); row && !height; row = next_row(self, row))
        height = gtk_widget_get_height(gtk_widget_get_parent(GTK_WIDGET(row)));
    return height;
}

/* The list misjudges where rows are that it has not laid out yet, and would scroll for nothing. */
static bool is_in_sight(SwObjectTree *self, guint position)
{
    int height = row_height(self);
    GtkAdjustment *view = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list));
    double top = (double)position * height - gtk_adjustment_get_value(view);
    return height && top >= 0 && top + height <= gtk_adjustment_get_page_size(view);
}

/* The list cannot scroll to a row that it has just got, so this tries again after its layout. */
static gboolean scroll_again(GtkWidget *tree, GdkFrameClock *clock, gpointer user)
{
    SwObjectTree *self = SW_OBJECT_TREE(tree);
    if (--self->frames_to_scroll) return G_SOURCE_CONTINUE;
    catch_up(self);
    const SwObject *object = current_object(self);
    guint position = object ? sw_object_rows_reveal(self->rows, object) : GTK_INVALID_LIST_POSITION;
    if (position != GTK_INVALID_LIST_POSITION && !is_in_sight(self, position))
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", position);
    return G_SOURCE_REMOVE;
}

static gboolean fill_late_rows(GtkWidget *tree, GdkFrameClock *clock, gpointer user)
{
    SwObjectTree *self = SW_OBJECT_TREE(tree);
    if (self->frames_to_scroll) return G_SOURCE_CONTINUE;
    int filled = 0;
    for (SwObjectRow *row = next_row(self, NULL); row; row = next_row(self, row))
        if (sw_object_row_is_behind(row) &&
            (filled++ < LATE_ROWS_IN_A_FRAME || gtk_widget_get_mapped(GTK_WIDGET(row))))
            sw_object_row_update(row);
    if (filled > LATE_ROWS_IN_A_FRAME) return G_SOURCE_CONTINUE;
    self->late_rows_tick = 0;
    return G_SOURCE_REMOVE;
}

/* The row comes to rest at the edge that it enters by. */
static void jump_to(SwObjectTree *self, guint position)
{
    GtkAdjustment *view = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->list));
    int height = row_height(self), row = (int)position;
    int page = height ? (int)gtk_adjustment_get_page_size(view) / height + 1 : 0;
    bool is_above = (double)row * height < gtk_adjustment_get_value(view);
    self->first_in_sight = is_above ? row - 1 : row - page;
    self->last_in_sight = is_above ? row + page : row + 1;
    self->is_jumping = height > 0;
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", position);
    self->is_jumping = false;
}

static void scroll_to(SwObjectTree *self, guint position)
{
    jump_to(self, position);
    if (!self->frames_to_scroll)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_again, NULL, NULL);
    self->frames_to_scroll = 2; /* A tick comes before its frame's layout. */
}

/* Scrolls to the current object. NULL without one, and while a search hides it. */
static SwObjectRow *reveal(SwObjectTree *self)
{
    if (!current_object(self)) return NULL;
    catch_up(self);
    guint count = g_list_model_get_n_items(G_LIST_MODEL(self->rows));
    guint position = sw_object_rows_reveal(self->rows, current_object(self));
    self->all_rows_are_stale = count != g_list_model_get_n_items(G_LIST_MODEL(self->rows));
    catch_up(self);
    if (position == GTK_INVALID_LIST_POSITION) return NULL;
    if (!is_in_sight(self, position)) scroll_to(self, position);
    SwObjectRow *row = next_row(self, NULL);
    while (row && !sw_str_equal(sw_object_row_reference(row), current(self)))
        row = next_row(self, row);
    return row;
}

static void reveal_current(SwObjectTree *self, bool takes_focus)
{
    SwObjectRow *row = reveal(self);
    if (row && takes_focus) gtk_widget_grab_focus(gtk_widget_get_parent(GTK_WIDGET(row)));
}

static void on_selection_changed(SwObjectTree *self)
{
    if (!sw_object_rows_is_selecting(self->rows)) reveal_current(self, has_focus(self));
    sw_commands_refresh(GTK_WIDGET(self));
}

/* A drag sets its keys on every frame, and no row shows them. */
static bool is_geometry(SwObjectTree *self, const SwChange *change)
{
    const SwProp *prop =
        sw_props_find(sw_item_kind(sw_editor_project(self->editor), change->item), change->key);
    return prop && (prop->type == SW_TYPE_NUMBER || prop->type == SW_TYPE_POINTS);
}

/* `id` is that of an object that came or went, or NULL for any other cause. */
static void outdate_list(SwObjectTree *self, const char *id)
{
    g_free(self->only_stale);
    self->only_stale = self->list_is_stale ? NULL : g_strdup(id);
    self->list_is_stale = true;
}

static const char *id_that_came_or_went(SwObjectTree *self, const SwChange *change)
{
    return (change->kind == SW_CHANGE_INSERTED || change->kind == SW_CHANGE_REMOVED) &&
                   change->document == sw_editor_scene(self->editor) && !change->item->target
               ? sw_item_id(change->item)
               : NULL;
}

/* Whether the key has a say in which rows there are. */
static bool decides_rows(SwObjectTree *self, const char *key)
{
    if (sw_str_equal(key, "name")) return sw_object_rows_is_searching(self->rows);
    return sw_str_index(SW_KEYS("asset", "type", "removed"), key) >= 0;
}

static void on_changed(SwObjectTree *self, const SwChange *change)
{
    /* A frame, or a variable that names a missing file, may have come or gone. */
    if (change->kind == SW_CHANGE_DATA && (change->document->kind == SW_FILE_TEXTURE ||
                                           sw_data_get(change->old_data, "variables") !=
                                               sw_data_get(change->document->data, "variables")))
        self->all_rows_are_stale = true;
    if (change->kind == SW_CHANGE_HISTORY || change->kind == SW_CHANGE_DATA) return;
    if (change->kind != SW_CHANGE_KEY || decides_rows(self, change->key))
        outdate_list(self, id_that_came_or_went(self, change));
    else if (!is_geometry(self, change))
        self->all_rows_are_stale = true;
}

static void on_scene_changed(SwObjectTree *self)
{
    outdate_list(self, NULL);
    catch_up(self);
}

static gboolean on_live_due(gpointer user)
{
    SwObjectTree *self = user;
    self->live_source = 0;
    outdate_list(self, NULL);
    gint64 start = g_get_monotonic_time();
    if (gtk_widget_get_mapped(user)) catch_up(self);
    self->live_cost_ms = (guint)((g_get_monotonic_time() - start) / 1000);
    return G_SOURCE_REMOVE;
}

static void on_stepped(SwObjectTree *self)
{
    guint delay = CLAMP(self->live_cost_ms * LIVE_SHARE, LIVE_INTERVAL_MS, 1000);
    if (!self->live_source) self->live_source = g_timeout_add(delay, on_live_due, self);
}

static void on_searched(SwObjectTree *self)
{
    sw_object_rows_search(self->rows, gtk_editable_get_text(GTK_EDITABLE(self->search)));
    self->all_rows_are_stale = true;
    catch_up(self);
    update_hint(self);
}

static bool has_current(GtkWidget *tree) { return current_object(SW_OBJECT_TREE(tree)); }

static bool has_scene(GtkWidget *tree) { return sw_selection_holder(SW_OBJECT_TREE(tree)->editor); }

static void rename_current(GtkWidget *tree)
{
    SwObjectRow *row = reveal(SW_OBJECT_TREE(tree));
    if (row) sw_object_row_rename(row);
}

static void add(GtkWidget *tree)
{
    sw_object_add_menu_popup(tree, SW_OBJECT_TREE(tree)->add_button);
}

static void search(GtkWidget *tree) { sw_pane_toggle_search(SW_OBJECT_TREE(tree)->search); }

static void shift(GtkWidget *tree, SwShift where)
{
    sw_objects_shift(SW_OBJECT_TREE(tree)->editor, where);
    reveal_current(SW_OBJECT_TREE(tree), true);
}

static void move_up(GtkWidget *tree) { shift(tree, SW_SHIFT_UP); }

static void move_down(GtkWidget *tree) { shift(tree, SW_SHIFT_DOWN); }

static void move_out(GtkWidget *tree) { shift(tree, SW_SHIFT_OUT); }

static void move_in(GtkWidget *tree) { shift(tree, SW_SHIFT_IN); }

static const SwCommand COMMANDS[] = {
    {"tree.add", N_("Add object"), "Insert", add, has_scene},
    {"tree.search", N_("Search objects"), "<Control>f", search},
    {"tree.rename", N_("Rename"), "F2", rename_current, has_current},
    {"tree.move-up", N_("Move up in the tree"), "<Alt>Up", move_up, has_current},
    {"tree.move-down", N_("Move down in the tree"), "<Alt>Down", move_down, has_current},
    {"tree.move-out", N_("Move out of its parent"), "<Alt>Left", move_out, has_current},
    {"tree.move-in", N_("Move into the object above"), "<Alt>Right", move_in, has_current},
};

static void show_menu(SwObjectTree *self, GdkRectangle at)
{
    GMenu *own = g_menu_new();
    if (current_object(self)) sw_commands_add_item(GTK_WIDGET(self), "tree.rename", own);
    sw_object_menu_popup_at(GTK_WIDGET(self), &at, own);
}

static void on_pressed(SwObjectTree *self, int presses, double x, double y, GtkGestureSingle *click)
{
    SwObjectRow *row = sw_object_row_at(self->list, x, y);
    const char *reference = row ? sw_object_row_reference(row) : NULL;
    if (!row) sw_editor_select(self->editor, NULL);
    if (gtk_gesture_single_get_current_button(click) != GDK_BUTTON_SECONDARY) return;
    if (row && !sw_editor_find_object(self->editor, reference)) return;
    if (row) gtk_widget_grab_focus(gtk_widget_get_parent(GTK_WIDGET(row)));
    if (row && !sw_editor_is_selected(self->editor, reference))
        sw_editor_select(self->editor, reference);
}

static void on_released(SwObjectTree *self, int presses, double x, double y,
                        GtkGestureSingle *click)
{
    if (gtk_gesture_single_get_current_button(click) != GDK_BUTTON_SECONDARY) return;
    gtk_widget_translate_coordinates(self->list, GTK_WIDGET(self), x, y, &x, &y);
    show_menu(self, (GdkRectangle){(int)x, (int)y, 0, 0});
}

/* Before the list can select the row. Its arrow still opens it. */
static void on_pressed_to_pick(SwObjectTree *self, int presses, double x, double y,
                               GtkGesture *click)
{
    SwObjectRow *row = sw_object_row_at(self->list, x, y);
    if (!sw_editor_pick_row(self->editor) || !row ||
        gtk_widget_has_css_class(gtk_widget_pick(self->list, x, y, GTK_PICK_DEFAULT), "expander"))
        return;
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    if (sw_editor_find_object(self->editor, sw_object_row_reference(row)))
        sw_editor_finish_pick(self->editor, sw_object_row_reference(row));
}

static void on_pick_changed(SwObjectTree *self)
{
    gtk_widget_set_cursor_from_name(self->list,
                                    sw_editor_pick_row(self->editor) ? "crosshair" : NULL);
}

static void rename_if_shown(GtkWidget *tree)
{
    if (gtk_widget_get_mapped(tree) && has_current(tree)) rename_current(tree);
}

static gboolean rename_later(gpointer tree)
{
    rename_if_shown(tree);
    return G_SOURCE_REMOVE;
}

static void on_activated(SwObjectTree *self, guint position)
{
    g_autofree char *reference = g_strdup(sw_object_rows_reference(self->rows, position));
    const SwObject *object = sw_editor_find_object(self->editor, reference);
    if (sw_object_rows_is_removed(self->rows, reference))
        sw_object_bring_back(self->editor, reference);
    if (!object || sw_object_show_graph(self->editor, object->item)) return;
    sw_editor_select(self->editor, reference);
    /* The double click has yet to give the focus to its row. */
    g_idle_add_full(G_PRIORITY_HIGH, rename_later, g_object_ref(self), g_object_unref);
}

/* Right opens a row or goes down into it, and Left closes it or goes up to its parent. */
static void go_sideways(SwObjectTree *self, const SwObject *object, bool is_right)
{
    SwWorld *world = sw_editor_world(self->editor);
    const SwObject *next =
        is_right ? sw_object_first_child(world, object) : sw_object_parent(world, object);
    if (sw_object_rows_child_count(self->rows, object) &&
        sw_object_rows_is_open(self->rows, object) != is_right) {
        sw_object_rows_set_open(self->rows, object, is_right);
        self->all_rows_are_stale = true;
        catch_up(self);
    } else if (next) {
        g_autofree char *reference = sw_editor_object_reference(next);
        sw_editor_select(self->editor, reference);
    }
}

static gboolean on_key(SwObjectTree *self, guint key, guint code, GdkModifierType held)
{
    const SwObject *object = current_object(self);
    bool is_plain = !(held & gtk_accelerator_get_default_mod_mask());
    if (GTK_IS_TEXT(gtk_root_get_focus(gtk_widget_get_root(self->list)))) return false;
    if (sw_key_opens_menu(key, held)) {
        SwObjectRow *row = reveal(self);
        show_menu(self,
                  sw_widget_area_in(row ? GTK_WIDGET(row) : self->add_button, GTK_WIDGET(self)));
    } else if (object && is_plain && (key == GDK_KEY_Left || key == GDK_KEY_Right)) {
        go_sideways(self, object, key == GDK_KEY_Right);
    } else if (object && is_plain && key == GDK_KEY_Escape) {
        sw_editor_select(self->editor, NULL);
    } else {
        return false;
    }
    return true;
}

static void on_setup(SwObjectRows *rows, GtkListItem *cell)
{
    gtk_list_item_set_child(cell, sw_object_row_new(rows));
}

static void on_bind(SwObjectTree *self, GtkListItem *cell)
{
    SwObjectRow *row = SW_OBJECT_ROW(gtk_list_item_get_child(cell));
    sw_object_row_assign(row, gtk_string_object_get_string(gtk_list_item_get_item(cell)));
    int position = (int)gtk_list_item_get_position(cell);
    if (!self->is_jumping || (position >= self->first_in_sight && position <= self->last_in_sight))
        sw_object_row_update(row);
    else if (!self->late_rows_tick)
        self->late_rows_tick =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), fill_late_rows, NULL, NULL);
}

static void on_unbind(GtkListItemFactory *factory, GtkListItem *cell)
{
    sw_object_row_assign(SW_OBJECT_ROW(gtk_list_item_get_child(cell)), NULL);
}

static GtkWidget *list_new(SwObjectTree *self)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(on_setup), self->rows);
    g_signal_connect_object(factory, "bind", G_CALLBACK(on_bind), self, G_CONNECT_SWAPPED);
    g_signal_connect(factory, "unbind", G_CALLBACK(on_unbind), NULL);
    GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(self->rows), factory);
    sw_set_accessible_name(list, _("Object tree"));
    g_signal_connect_swapped(list, "activate", G_CALLBACK(on_activated), self);

    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
    gtk_widget_add_controller(list, GTK_EVENT_CONTROLLER(click));
    GtkEventController *pick = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(pick, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(pick, "pressed", G_CALLBACK(on_pressed_to_pick), self);
    gtk_widget_add_controller(list, pick);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(list, keys);
    sw_object_drag_install(list, self->rows);
    return list;
}

static void build(SwObjectTree *self)
{
    GtkWidget *heading = sw_pane_heading_new(_("Objects"));
    self->add_button =
        sw_pane_add_command(heading, GTK_WIDGET(self), "tree.add", "sw-add-symbolic");
    sw_pane_add_command(heading, GTK_WIDGET(self), "tree.search", "sw-search-symbolic");
    self->list = list_new(self);
    self->search = sw_pane_hidden_search_new(_("Object name"), self->list);
    self->hint = sw_pane_hint_new("");
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_searched), self);
    gtk_box_append(GTK_BOX(self), heading);
    gtk_box_append(GTK_BOX(self), self->search);
    gtk_box_append(GTK_BOX(self), sw_pane_body_new(self->list, self->hint));
    update_hint(self);
}

static void finalize(GObject *object)
{
    g_clear_handle_id(&SW_OBJECT_TREE(object)->live_source, g_source_remove);
    g_free(SW_OBJECT_TREE(object)->only_stale);
    g_object_unref(SW_OBJECT_TREE(object)->editor);
    G_OBJECT_CLASS(sw_object_tree_parent_class)->finalize(object);
}

static void sw_object_tree_class_init(SwObjectTreeClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_object_tree_init(SwObjectTree *self) { sw_pane_init(GTK_BOX(self), "object-tree"); }

GtkWidget *sw_object_tree_new(SwEditor *editor)
{
    SwObjectTree *self = g_object_new(sw_object_tree_get_type(), NULL);
    self->editor = g_object_ref(editor);
    self->rows = sw_object_rows_new(editor); /* The list takes it. */
    sw_commands_install(GTK_WIDGET(self), N_("Objects"), COMMANDS, SW_COUNT(COMMANDS));
    sw_object_commands_install(GTK_WIDGET(self), editor);
    build(self);
    sw_follow(editor, "changed", on_changed, self);
    sw_follow(editor, "settled", catch_up, self);
    sw_follow(editor, "scene-changed", on_scene_changed, self);
    sw_follow(editor, "run-changed", on_scene_changed, self);
    sw_follow(editor, "live-changed", on_scene_changed, self);
    sw_follow(editor, "stepped", on_stepped, self);
    sw_follow(editor, "pick-changed", on_pick_changed, self);
    sw_follow(editor, "name-wanted", rename_if_shown, self);
    g_signal_connect(self, "map", G_CALLBACK(catch_up), NULL);
    sw_follow(editor, "selection-changed", on_selection_changed, self);
    return GTK_WIDGET(self);
}
