/* A tick for each of the project's layers. */
#include "app/inspector/field_kinds.h"

#include "app/ui/widgets.h"

#include <glib/gi18n.h>

enum { COLUMNS = 3 };

G_DECLARE_FINAL_TYPE(SwLayersField, sw_layers_field, SW, LAYERS_FIELD, SwField)

struct _SwLayersField {
    SwField parent_instance;
    GtkWidget *summary, *grid;
    GtkWidget *ticks[SW_MAX_LAYERS];
    int count;
    bool is_showing;
};

G_DEFINE_FINAL_TYPE(SwLayersField, sw_layers_field, SW_TYPE_FIELD)

static void on_ticked(SwLayersField *self)
{
    if (self->is_showing) return;
    SwField *field = SW_FIELD(self);
    SwValue value = {0};
    int ticked = 0;
    for (int i = 0; i < self->count; i++) {
        if (!gtk_check_button_get_active(GTK_CHECK_BUTTON(self->ticks[i]))) continue;
        value.layers |= sw_layer_bit(i);
        ticked++;
    }
    if (ticked == self->count) value.layers = SW_ALL_LAYERS; /* Future layers too. */
    sw_field_edit(field, sw_prop_write(sw_field_prop(field), value, sw_field_layers(field)),
                  SW_FIELD_OWN_STEP);
}

static void set_tick_count(SwLayersField *self, int count)
{
    while (self->count > count) gtk_grid_remove(GTK_GRID(self->grid), self->ticks[--self->count]);
    for (; self->count < count; self->count++) {
        GtkWidget *tick = gtk_check_button_new();
        gtk_check_button_set_child(GTK_CHECK_BUTTON(tick), sw_short_label_new("", NULL));
        g_signal_connect_swapped(tick, "toggled", G_CALLBACK(on_ticked), self);
        gtk_grid_attach(GTK_GRID(self->grid), tick, self->count % COLUMNS, self->count / COLUMNS, 1,
                        1);
        self->ticks[self->count] = tick;
    }
}

static void show(SwField *field)
{
    SwLayersField *self = SW_LAYERS_FIELD(field);
    const SwLayers *layers = sw_field_layers(field);
    SwValue value;
    sw_prop_read(sw_field_prop(field), sw_field_value(field), &(SwScope){layers}, &value,
                 &(SwError){0});
    set_tick_count(self, layers->count);
    self->is_showing = true;
    int ticked = 0;
    for (int i = 0; i < self->count; i++) {
        GtkCheckButton *tick = GTK_CHECK_BUTTON(self->ticks[i]);
        bool is_ticked = value.layers & sw_layer_bit(i);
        ticked += is_ticked;
        gtk_label_set_text(GTK_LABEL(gtk_check_button_get_child(tick)), layers->names[i]);
        sw_set_accessible_name(self->ticks[i], layers->names[i]);
        gtk_check_button_set_active(tick, is_ticked);
        gtk_check_button_set_inconsistent(tick, sw_field_is_mixed(field));
    }
    self->is_showing = false;
    g_autofree char *share = g_strdup_printf(_("%d of %d"), ticked, self->count);
    const char *summary = value.layers == SW_ALL_LAYERS ? _("All") : share;
    gtk_label_set_text(GTK_LABEL(self->summary), sw_field_is_mixed(field) ? "—" : summary);
}

static void build(SwField *field)
{
    SwLayersField *self = SW_LAYERS_FIELD(field);
    self->summary = g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, NULL);
    self->grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", true, "hexpand", true, NULL);
    gtk_widget_add_css_class(self->summary, "layer-count");
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), self->summary);
    gtk_box_append(GTK_BOX(self), self->grid);
}

static void sw_layers_field_class_init(SwLayersFieldClass *klass)
{
    SW_FIELD_CLASS(klass)->build = build;
    SW_FIELD_CLASS(klass)->show = show;
}

static void sw_layers_field_init(SwLayersField *self) {}
