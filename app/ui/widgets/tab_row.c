#include "app/ui/widgets/tab_row.h"

#include "app/ui/assets/thumbnail.h"
#include "app/ui/widgets/picker.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

enum { SPACING = 4, TITLE_CHARS = 28 };
enum { WIDEST_KEPT = 220 }; /* px of the current tab that the row's neighbours cannot take. */

struct _SwTabRow {
    GtkWidget parent_instance;
    SwEditor *editor;
    GtkWidget *more; /* The last child. */
    int first;       /* The first tab in sight. It is kept, so that a click moves no tab. */
};

G_DEFINE_FINAL_TYPE(SwTabRow, sw_tab_row, GTK_TYPE_WIDGET)

static GPtrArray *list_tabs(SwTabRow *self)
{
    GPtrArray *tabs = g_ptr_array_new();
    for (GtkWidget *tab = gtk_widget_get_first_child(GTK_WIDGET(self)); tab != self->more;
         tab = gtk_widget_get_next_sibling(tab))
        g_ptr_array_add(tabs, tab);
    return tabs;
}

static int current_index(GPtrArray *tabs)
{
    for (guint i = 0; i < tabs->len; i++)
        if (gtk_widget_has_css_class(tabs->pdata[i], "current")) return (int)i;
    return 0;
}

static int width_of(GtkWidget *child)
{
    int natural;
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
    return natural;
}

static int span(GPtrArray *tabs, int first, int last)
{
    int width = 0;
    for (int i = first; i <= last; i++) width += width_of(tabs->pdata[i]) + SPACING;
    return MAX(width - SPACING, 0);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                    int *natural, int *least_baseline, int *natural_baseline)
{
    SwTabRow *self = SW_TAB_ROW(widget);
    g_autoptr(GPtrArray) tabs = list_tabs(self);
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        gtk_widget_measure(gtk_widget_get_first_child(widget), orientation, -1, least, natural,
                           NULL, NULL);
    } else if (tabs->len) {
        *natural = span(tabs, 0, (int)tabs->len - 1);
        *least = MIN(width_of(tabs->pdata[current_index(tabs)]), WIDEST_KEPT);
        if (tabs->len > 1) *least += SPACING + width_of(self->more);
    }
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SwTabRow *self = SW_TAB_ROW(widget);
    g_autoptr(GPtrArray) tabs = list_tabs(self);
    int count = (int)tabs->len, current = current_index(tabs), more = width_of(self->more);
    bool overflows = count > 1 && span(tabs, 0, count - 1) > width;
    int room = overflows ? width - more - SPACING : width;
    int first = MIN(self->first, current), last = current, x = 0;
    while (first < current && span(tabs, first, current) > room) first++;
    while (last + 1 < count && span(tabs, first, last + 1) <= room) last++;
    while (first > 0 && span(tabs, first - 1, last) <= room) first--;
    self->first = first;
    for (int i = 0; i < count; i++) {
        gtk_widget_set_child_visible(tabs->pdata[i], i >= first && i <= last);
        if (i < first || i > last) continue;
        GtkAllocation place = {x, 0, MIN(width_of(tabs->pdata[i]), room), height};
        gtk_widget_size_allocate(tabs->pdata[i], &place, -1);
        x += place.width + SPACING;
    }
    gtk_widget_set_child_visible(self->more, overflows);
    if (overflows) gtk_widget_size_allocate(self->more, &(GtkAllocation){x, 0, more, height}, -1);
}

static const char *path_of(GtkWidget *tab) { return g_object_get_data(G_OBJECT(tab), "path"); }

static char *title_of(const char *path)
{
    g_autofree char *title = sw_asset_title(path);
    return g_utf8_make_valid(title, -1);
}

static void on_picked(GtkWidget *more, const char *path)
{
    g_autoptr(GPtrArray) tabs = list_tabs(SW_TAB_ROW(gtk_widget_get_parent(more)));
    for (guint i = 0; i < tabs->len; i++) {
        if (!sw_str_equal(path_of(tabs->pdata[i]), path)) continue;
        g_signal_emit_by_name(gtk_widget_get_first_child(tabs->pdata[i]), "clicked");
        return;
    }
}

static void show_all_tabs(SwTabRow *self)
{
    g_autoptr(GPtrArray) tabs = list_tabs(self);
    if (!tabs->len) return;
    SwPicker *picker = sw_picker_new(self->editor, NULL, on_picked);
    for (guint i = 0; i < tabs->len; i++) {
        g_autofree char *title = title_of(path_of(tabs->pdata[i]));
        sw_picker_add(picker, &(SwPickerEntry){path_of(tabs->pdata[i]), title});
    }
    sw_picker_fit_labels(picker);
    sw_picker_show(picker, self->more, NULL, path_of(tabs->pdata[current_index(tabs)]));
}

SwTab sw_tab_row_add(SwTabRow *self, const char *path, const char *icon)
{
    g_autofree char *title = title_of(path), *place = g_utf8_make_valid(path, -1);
    g_autofree char *closes = g_strdup_printf(_("Close %s"), title);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 7);
    GtkWidget *label = sw_short_label_new(title, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(label), TITLE_CHARS);
    SwTab tab = {gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0),
                 g_object_new(GTK_TYPE_BUTTON, "child", content, "tooltip-text", place, NULL),
                 sw_icon_button_new("sw-close-symbolic", closes),
                 g_object_new(ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, "opacity", 0.0, NULL)};
    gtk_box_append(GTK_BOX(content), gtk_image_new_from_icon_name(icon));
    gtk_box_append(GTK_BOX(content), label);
    gtk_box_append(GTK_BOX(content), tab.dot);
    gtk_box_append(GTK_BOX(tab.widget), tab.button);
    gtk_box_append(GTK_BOX(tab.widget), tab.close);
    gtk_widget_add_css_class(tab.dot, "unsaved-dot");
    gtk_widget_add_css_class(tab.widget, "file-tab");
    gtk_widget_set_focus_on_click(tab.button, false);
    gtk_widget_set_focus_on_click(tab.close, false);
    sw_set_accessible_name(tab.button, title);
    g_object_set_data_full(G_OBJECT(tab.widget), "path", g_strdup(path), g_free);
    gtk_widget_insert_before(tab.widget, GTK_WIDGET(self), self->more);
    return tab;
}

void sw_tab_row_clear(SwTabRow *self)
{
    for (GtkWidget *tab; (tab = gtk_widget_get_prev_sibling(self->more));) gtk_widget_unparent(tab);
}

void sw_tab_set_current(const SwTab *tab, bool is_current)
{
    if (gtk_widget_has_css_class(tab->widget, "current") == is_current) return;
    sw_set_css_class(tab->widget, "current", is_current);
    gtk_widget_queue_resize(gtk_widget_get_parent(tab->widget));
}

static void dispose(GObject *object)
{
    SwTabRow *self = SW_TAB_ROW(object);
    if (self->more) sw_tab_row_clear(self);
    g_clear_pointer(&self->more, gtk_widget_unparent);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(sw_tab_row_parent_class)->dispose(object);
}

static void sw_tab_row_class_init(SwTabRowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->measure = measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
}

static void sw_tab_row_init(SwTabRow *self)
{
    /* A box, which can hold the popover that a button cannot. */
    self->more = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *button = sw_icon_button_new("sw-chevron-down-symbolic", _("All tabs"));
    gtk_widget_add_css_class(button, "panel-button");
    gtk_widget_set_focus_on_click(button, false);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(show_all_tabs), self);
    gtk_box_append(GTK_BOX(self->more), button);
    gtk_widget_set_parent(self->more, GTK_WIDGET(self));
}

SwTabRow *sw_tab_row_new(SwEditor *editor)
{
    SwTabRow *self = g_object_new(sw_tab_row_get_type(), NULL);
    self->editor = g_object_ref(editor);
    return self;
}
