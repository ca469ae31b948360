/* A tick for each of the project's layers. */
#include "app/inspector/field_kinds.h"

#include "app/ui/settings/layer_list.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

enum {
    MAX_COLUMNS = 3,
    LETTERS_ACROSS = 24, /* What fits beside the ticks of one line, in the inspector. */
    LINE_HEIGHT = 24,    /* px */
    MAX_LINES = 10,      /* More scroll, and half of the next line shows it. */
};

G_DECLARE_FINAL_TYPE(SwLayersField, sw_layers_field, SW, LAYERS_FIELD, SwField)

struct _SwLayersField {
    SwField parent_instance;
    GtkWidget *summary, *scroller, *grid;
    GtkWidget *ticks[SW_MAX_LAYERS];
    int count;
    bool is_showing;
};

G_DEFINE_FINAL_TYPE(SwLayersField, sw_layers_field, SW_TYPE_FIELD)

static void set_layers(SwField *field, uint64_t mask)
{
    SwValue value = {.layers = mask};
    sw_field_edit(field, sw_prop_write(sw_field_prop(field), value, sw_field_layers(field)),
                  SW_FIELD_OWN_STEP);
}

static void tick_all(SwField *field) { set_layers(field, SW_ALL_LAYERS); }

static void tick_none(SwField *field) { set_layers(field, 0); }

static void edit_layers(SwField *field)
{
    SwEditor *editor = sw_field_editor(field);
    GtkWidget *popover = gtk_widget_get_ancestor(GTK_WIDGET(field), GTK_TYPE_POPOVER);
    if (popover) gtk_popover_popdown(GTK_POPOVER(popover));
    sw_editor_show_layers(editor);
}

static void on_ticked(SwLayersField *self)
{
    if (self->is_showing) return;
    uint64_t mask = 0;
    int ticked = 0;
    for (int i = 0; i < self->count; i++) {
        if (!gtk_check_button_get_active(GTK_CHECK_BUTTON(self->ticks[i]))) continue;
        mask |= sw_layer_bit(i);
        ticked++;
    }
    set_layers(SW_FIELD(self), ticked == self->count ? SW_ALL_LAYERS : mask);
}

static void set_tick_count(SwLayersField *self, int count)
{
    while (self->count > count) gtk_grid_remove(GTK_GRID(self->grid), self->ticks[--self->count]);
    for (; self->count < count; self->count++) {
        GtkWidget *tick = gtk_check_button_new(), *label = sw_short_label_new("", NULL);
        gtk_label_set_max_width_chars(GTK_LABEL(label), LETTERS_ACROSS);
        gtk_check_button_set_child(GTK_CHECK_BUTTON(tick), label);
        g_signal_connect_swapped(tick, "toggled", G_CALLBACK(on_ticked), self);
        gtk_grid_attach(GTK_GRID(self->grid), tick, 0, self->count, 1, 1);
        self->ticks[self->count] = tick;
    }
}

static int columns_for(const SwLayers *layers)
{
    long longest = 1;
    for (int i = 0; i < layers->count; i++)
        longest = MAX(longest, g_utf8_strlen(layers->names[i], -1));
    return (int)CLAMP(LETTERS_ACROSS / longest, 1, MAX_COLUMNS);
}

static void arrange(SwLayersField *self, int columns)
{
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(self->grid);
    for (int i = 0; i < self->count; i++)
        g_object_set(gtk_layout_manager_get_layout_child(layout, self->ticks[i]), "column",
                     i % columns, "row", i / columns, NULL);
    /* A scroller that may scroll is never less high than its bar. */
    bool scrolls = self->count > MAX_LINES * columns;
    gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(self->scroller), GTK_POLICY_NEVER,
                                   scrolls ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER);
    gtk_widget_set_size_request(self->scroller, -1,
                                scrolls ? MAX_LINES * LINE_HEIGHT + LINE_HEIGHT / 2 : -1);
}

static void show(SwField *field)
{
    SwLayersField *self = SW_LAYERS_FIELD(field);
    const SwLayers *layers = sw_field_layers(field);
    SwValue value;
    sw_prop_read(sw_field_prop(field), sw_field_value(field), &(SwScope){layers}, &value,
                 &(SwError){0});
    set_tick_count(self, layers->count);
    arrange(self, columns_for(layers));
    self->is_showing = true;
    int ticked = 0;
    for (int i = 0; i < self->count; i++) {
        GtkCheckButton *tick = GTK_CHECK_BUTTON(self->ticks[i]);
        GtkLabel *label = GTK_LABEL(gtk_check_button_get_child(tick));
        bool is_ticked = value.layers & sw_layer_bit(i);
        ticked += is_ticked;
        if (!sw_str_equal(gtk_label_get_text(label), layers->names[i])) {
            gtk_label_set_text(label, layers->names[i]);
            gtk_widget_set_tooltip_text(self->ticks[i], layers->names[i]);
            sw_set_accessible_name(self->ticks[i], layers->names[i]);
        }
        gtk_check_button_set_active(tick, is_ticked);
        gtk_check_button_set_inconsistent(tick, sw_field_is_mixed(field));
    }
    self->is_showing = false;
    g_autofree char *share = g_strdup_printf(_("%d of %d"), ticked, self->count);
    const char *summary = value.layers == SW_ALL_LAYERS ? _("All layers") : share;
    gtk_label_set_text(GTK_LABEL(self->summary), sw_field_is_mixed(field) ? "—" : summary);
}

static GtkWidget *add_link(SwField *field, GtkWidget *links, const char *label, const char *help,
                           void (*run)(SwField *field))
{
    GtkWidget *link = g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", help,
                                   "has-frame", false, NULL);
    g_signal_connect_swapped(link, "clicked", G_CALLBACK(run), field);
    gtk_box_append(GTK_BOX(links), link);
    return link;
}

static GtkWidget *links_new(SwField *field)
{
    GtkWidget *links = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(links, "layer-links");
    add_link(field, links, _("All"), _("Every layer, also those that are added later"), tick_all);
    add_link(field, links, _("None"), _("No layer"), tick_none);
    GtkWidget *edit =
        add_link(field, links, _("Edit layers…"),
                 _("Add, rename, reorder and remove the project’s layers"), edit_layers);
    g_object_set(edit, "hexpand", true, "halign", GTK_ALIGN_END, NULL);
    return links;
}

static void build(SwField *field)
{
    SwLayersField *self = SW_LAYERS_FIELD(field);
    self->summary = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, NULL);
    self->grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", true, "column-spacing", 3,
                              "hexpand", true, NULL);
    GtkWidget *viewport = sw_scrolled_content_new(self->grid);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                  "propagate-natural-width", true, NULL);
    gtk_widget_add_css_class(self->summary, "layer-count");
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), self->summary);
    gtk_box_append(GTK_BOX(self), self->scroller);
    gtk_box_append(GTK_BOX(self), links_new(field));
}

static gboolean grab_focus(GtkWidget *field)
{
    return gtk_widget_grab_focus(SW_LAYERS_FIELD(field)->ticks[0]);
}

static void sw_layers_field_class_init(SwLayersFieldClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    SW_FIELD_CLASS(klass)->build = build;
    SW_FIELD_CLASS(klass)->show = show;
}

static void sw_layers_field_init(SwLayersField *self) {}
