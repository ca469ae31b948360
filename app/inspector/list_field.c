/* A list of any type: a field for each item, to be added, removed and reordered. */
#include "app/inspector/field_kinds.h"

#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

enum {
    MAX_HEIGHT = 280,
    ROWS_AT_ONCE = 50, /* So that a table of a thousand numbers does not stall the inspector. */
};

G_DECLARE_FINAL_TYPE(SwListField, sw_list_field, SW, LIST_FIELD, SwField)

/* A row stands for a place in the list, and shows whichever item is there. */
typedef struct {
    SwListField *list;
    int place;
    GtkWidget *box, *grip;
    SwField *item;
} Row;

struct _SwListField {
    SwField parent_instance;
    GtkWidget *scroller, *column, *more, *add;
    GPtrArray *rows; /* Made when first needed, and hidden when no longer. */
    int limit;       /* Of the rows that show. */
};

G_DEFINE_FINAL_TYPE(SwListField, sw_list_field, SW_TYPE_FIELD)

static Row *row_at(SwListField *self, int place) { return self->rows->pdata[place]; }

/* Objects that differ have no items in common. */
static int count_of(SwListField *self)
{
    const SwData *list = sw_field_value(SW_FIELD(self));
    return sw_field_is_mixed(SW_FIELD(self)) || list->kind != SW_DATA_LIST ? 0 : list->count;
}

static int shown_count(SwListField *self) { return MIN(count_of(self), self->limit); }

/* The list without the item at `from`, and then with `item`, which it takes, at `to`. Either place
 * may be -1. */
static SwData *spliced(SwListField *self, int from, int to, SwData *item)
{
    SwData *list = sw_data_list();
    for (int i = 0; i <= count_of(self); i++) {
        if (item && list->count == to) sw_data_append(&list, g_steal_pointer(&item));
        if (i != from && i < count_of(self))
            sw_data_append(&list, sw_data_ref(sw_data_at(sw_field_value(SW_FIELD(self)), i)));
    }
    sw_data_unref(item);
    return list;
}

static bool apply_item(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    const Row *row = user;
    g_autoptr(SwField) list = g_object_ref(SW_FIELD(row->list));
    return sw_field_change(list, spliced(row->list, row->place, row->place, value), err);
}

static bool commit(SwField *field)
{
    SwListField *self = SW_LIST_FIELD(field);
    bool is_done = true;
    for (int i = 0; i < shown_count(self); i++) is_done &= sw_field_commit(row_at(self, i)->item);
    return is_done;
}

static void focus_item(SwListField *self, int place)
{
    if (place < shown_count(self)) gtk_widget_grab_focus(GTK_WIDGET(row_at(self, place)->item));
}

static SwProp item_prop(SwListField *self)
{
    const SwProp *list = sw_field_prop(SW_FIELD(self));
    return (SwProp){list->key, list->of, .file_kind = list->file_kind,
                    .initial.text = list->of == SW_TYPE_COLOR ? "#ffffff" : NULL};
}

static void add_item(SwListField *list)
{
    g_autoptr(SwField) field = g_object_ref(SW_FIELD(list));
    if (!commit(field)) return;
    SwProp prop = item_prop(list);
    SwValue value = sw_prop_initial(&prop);
    SwData *item = sw_prop_write(&prop, value, sw_field_layers(field));
    sw_value_unref(prop.type, value);
    int place = count_of(list);
    list->limit = MAX(list->limit, place + 1);
    if (sw_field_edit(field, spliced(list, -1, place, item), SW_FIELD_OWN_STEP))
        focus_item(list, place);
}

static void remove_item(Row *row)
{
    g_autoptr(SwField) field = g_object_ref(SW_FIELD(row->list));
    if (commit(field))
        sw_field_edit(field, spliced(row->list, row->place, -1, NULL), SW_FIELD_OWN_STEP);
}

/* The focus goes along, so that the keys can move it further. */
static void move_item(Row *row, int to)
{
    g_autoptr(SwField) field = g_object_ref(SW_FIELD(row->list));
    to = CLAMP(to, 0, shown_count(row->list) - 1);
    if (to == row->place || !commit(field)) return;
    SwData *item = sw_data_ref(sw_data_at(sw_field_value(field), row->place));
    if (sw_field_edit(field, spliced(row->list, row->place, to, item), SW_FIELD_OWN_STEP))
        focus_item(row->list, to);
}

static gboolean on_key(Row *row, guint key, guint code, GdkModifierType held)
{
    int by = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    if (!by || !(held & GDK_ALT_MASK)) return false;
    move_item(row, row->place + by);
    return true;
}

static int dragged_place(const Row *row, double by)
{
    int place = row->place + (int)round(by / MAX(gtk_widget_get_allocated_height(row->box), 1));
    return CLAMP(place, 0, shown_count(row->list) - 1);
}

static void mark_drop(const Row *row, int place)
{
    for (int i = 0; i < shown_count(row->list); i++) {
        sw_set_css_class(row_at(row->list, i)->box, "drop-before", i == place && i < row->place);
        sw_set_css_class(row_at(row->list, i)->box, "drop-after", i == place && i > row->place);
    }
}

static void on_drag(Row *row, double x, double y) { mark_drop(row, dragged_place(row, y)); }

static void on_drag_end(Row *row, double x, double y)
{
    mark_drop(row, -1);
    move_item(row, dragged_place(row, y));
}

static GtkWidget *grip_new(Row *row, const char *item_name)
{
    g_autofree char *name = g_strdup_printf(_("Reorder %s"), item_name);
    GtkWidget *grip = gtk_image_new_from_icon_name("sw-grip-symbolic");
    gtk_widget_add_css_class(grip, "grip");
    gtk_widget_set_cursor_from_name(grip, "grab");
    gtk_widget_set_tooltip_text(grip, _("Drag to reorder (Alt+Up, Alt+Down)"));
    sw_set_accessible_name(grip, name);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), row);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), row);
    gtk_widget_add_controller(grip, GTK_EVENT_CONTROLLER(drag));
    return grip;
}

static void make_row(SwListField *self)
{
    Row *row = g_new(Row, 1);
    *row = (Row){self, (int)self->rows->len, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0)};
    g_autofree char *name = g_strdup_printf("%s %d", sw_field_name(SW_FIELD(self)), row->place);
    g_autofree char *removal = g_strdup_printf(_("Remove %s"), name);
    SwProp prop = item_prop(self);
    prop.label = g_intern_string(name);
    row->item = SW_FIELD(sw_field_new(sw_field_editor(SW_FIELD(self)), &prop, apply_item, row));
    gtk_widget_set_hexpand(GTK_WIDGET(row->item), true);
    GtkWidget *remove = sw_icon_button_new("sw-close-symbolic", removal);
    gtk_widget_add_css_class(remove, "remove-item");
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_item), row);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), row);
    gtk_widget_add_controller(row->box, keys);
    gtk_widget_add_css_class(row->box, "list-item");
    gtk_box_append(GTK_BOX(row->box), grip_new(row, name));
    gtk_box_append(GTK_BOX(row->box), GTK_WIDGET(row->item));
    gtk_box_append(GTK_BOX(row->box), remove);
    gtk_box_append(GTK_BOX(self->column), row->box);
    g_ptr_array_add(self->rows, row);
}

static void show(SwField *field)
{
    SwListField *self = SW_LIST_FIELD(field);
    int shown = shown_count(self);
    while ((int)self->rows->len < shown) make_row(self);
    for (int i = 0; i < (int)self->rows->len; i++) {
        const Row *row = row_at(self, i);
        if (i < shown)
            sw_field_set_value(row->item, sw_data_at(sw_field_value(field), i));
        else if (gtk_widget_get_focus_child(row->box))
            gtk_widget_grab_focus(self->add);
        gtk_widget_set_visible(row->box, i < shown);
    }
    g_autofree char *more = g_strdup_printf(_("%d more…"), count_of(self) - shown);
    gtk_button_set_label(GTK_BUTTON(self->more), more);
    gtk_widget_set_visible(self->more, shown < count_of(self));
    gtk_widget_set_visible(self->scroller, shown > 0);
    gtk_button_set_label(GTK_BUTTON(self->add),
                         sw_field_is_mixed(field) ? _("Replace all") : _("Add item"));
    g_autofree char *name = g_strdup_printf(_("Add to %s"), sw_field_name(field));
    sw_set_accessible_name(self->add, name); /* A new label takes its place. */
}

static void show_more(SwListField *self)
{
    self->limit += ROWS_AT_ONCE;
    show(SW_FIELD(self));
}

static GtkWidget *add_link(SwListField *self, GCallback clicked)
{
    GtkWidget *link =
        g_object_new(GTK_TYPE_BUTTON, "has-frame", false, "halign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(link, "list-link");
    g_signal_connect_swapped(link, "clicked", clicked, self);
    gtk_box_append(GTK_BOX(self), link);
    return link;
}

static void build(SwField *field)
{
    SwListField *self = SW_LIST_FIELD(field);
    self->column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *viewport = sw_scrolled_content_new(self->column);
    self->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                     GTK_POLICY_NEVER, "vscrollbar-policy", GTK_POLICY_EXTERNAL,
                     "propagate-natural-height", true, "max-content-height", MAX_HEIGHT, NULL);
    gtk_box_append(GTK_BOX(self), self->scroller);
    self->more = add_link(self, G_CALLBACK(show_more));
    self->add = add_link(self, G_CALLBACK(add_item));
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(SW_LIST_FIELD(object)->rows);
    G_OBJECT_CLASS(sw_list_field_parent_class)->finalize(object);
}

static void sw_list_field_class_init(SwListFieldClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    SW_FIELD_CLASS(klass)->build = build;
    SW_FIELD_CLASS(klass)->show = show;
    SW_FIELD_CLASS(klass)->commit = commit;
}

static void sw_list_field_init(SwListField *self)
{
    self->rows = g_ptr_array_new_with_free_func(g_free);
    self->limit = ROWS_AT_ONCE;
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "list-field");
}
