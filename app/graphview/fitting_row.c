#include "app/graphview/fitting_row.h"

#include <stdbool.h>

enum { SPACING = 6 };

struct _SwFittingRow {
    GtkWidget parent_instance;
    GtkWidget *title, *more; /* The first and the last child. */
};

G_DEFINE_FINAL_TYPE(SwFittingRow, sw_fitting_row, GTK_TYPE_WIDGET)

static int natural_size(GtkWidget *child, GtkOrientation orientation)
{
    int natural;
    gtk_widget_measure(child, orientation, -1, NULL, &natural, NULL, NULL);
    return natural;
}

static int width_of(GtkWidget *child) { return natural_size(child, GTK_ORIENTATION_HORIZONTAL); }

static int full_width(SwFittingRow *self)
{
    int width = 0;
    for (GtkWidget *child = self->more; (child = gtk_widget_get_prev_sibling(child));)
        width += width_of(child) + SPACING;
    return MAX(width - SPACING, 0);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                    int *natural, int *least_baseline, int *natural_baseline)
{
    SwFittingRow *self = SW_FITTING_ROW(widget);
    *least = *natural = natural_size(self->more, orientation);
    if (orientation == GTK_ORIENTATION_VERTICAL) return;
    *natural = full_width(self);
    *least = MIN(*least, *natural);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SwFittingRow *self = SW_FITTING_ROW(widget);
    bool has_title = full_width(self) <= width;
    bool overflows = full_width(self) - width_of(self->title) - SPACING > width;
    int room = overflows ? width - width_of(self->more) - SPACING : width, x = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        GtkAllocation place = {x, 0, width_of(child), height};
        bool fits = child == self->title  ? has_title
                    : child == self->more ? overflows
                                          : x + place.width <= room;
        gtk_widget_set_child_visible(child, fits);
        if (!fits) continue;
        gtk_widget_size_allocate(child, &place, -1);
        x += place.width + SPACING;
    }
}

void sw_fitting_row_append(SwFittingRow *self, GtkWidget *child)
{
    gtk_widget_insert_before(child, GTK_WIDGET(self), self->more);
}

void sw_fitting_row_clear(SwFittingRow *self)
{
    for (GtkWidget *child; (child = gtk_widget_get_next_sibling(self->title)) != self->more;)
        gtk_widget_unparent(child);
}

static void dispose(GObject *object)
{
    SwFittingRow *self = SW_FITTING_ROW(object);
    if (self->title) sw_fitting_row_clear(self);
    g_clear_pointer(&self->title, gtk_widget_unparent);
    g_clear_pointer(&self->more, gtk_widget_unparent);
    G_OBJECT_CLASS(sw_fitting_row_parent_class)->dispose(object);
}

static void sw_fitting_row_class_init(SwFittingRowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    GTK_WIDGET_CLASS(klass)->measure = measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
}

static void sw_fitting_row_init(SwFittingRow *self) {}

SwFittingRow *sw_fitting_row_new(GtkWidget *title, GtkWidget *more)
{
    SwFittingRow *self = g_object_new(sw_fitting_row_get_type(), NULL);
    self->title = title;
    self->more = more;
    gtk_widget_set_parent(title, GTK_WIDGET(self));
    gtk_widget_set_parent(more, GTK_WIDGET(self));
    return self;
}
