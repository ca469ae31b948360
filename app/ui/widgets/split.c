#include "app/ui/widgets/split.h"

#include "app/ui/state/preferences.h"
#include "app/ui/widgets/widgets.h"

#include <adwaita.h>

struct _SwSplit {
    GtkWidget parent_instance;
    GtkWidget *paned, *pane, *pane_holder;
    const char *key;
    GtkPositionType side;
    /* What the user chose. A window that is too small squeezes the pane and leaves this alone. */
    double size, remembered_size;
    bool is_allocating, gives_way;
};

G_DEFINE_FINAL_TYPE(SwSplit, sw_split, GTK_TYPE_WIDGET)

static bool is_beside(SwSplit *self)
{
    return self->side == GTK_POS_LEFT || self->side == GTK_POS_RIGHT;
}

static bool is_first(SwSplit *self)
{
    return self->side == GTK_POS_LEFT || self->side == GTK_POS_TOP;
}

static void on_handle_moved(SwSplit *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    int total = is_beside(self) ? gtk_widget_get_width(widget) : gtk_widget_get_height(widget);
    if (self->is_allocating || total <= 0) return;
    int position = gtk_paned_get_position(GTK_PANED(self->paned));
    double pixels = is_first(self) ? position : total - position;
    self->size = is_beside(self) ? pixels : pixels / total;
    gtk_widget_queue_allocate(widget);
}

static char *shown_key(SwSplit *self) { return g_strconcat(self->key, "-shown", NULL); }

void sw_split_give_way(SwSplit *self, bool gives_way)
{
    self->gives_way = gives_way;
    gtk_widget_set_visible(self->pane_holder, !gives_way && gtk_widget_get_visible(self->pane));
}

bool sw_split_gives_way(SwSplit *self) { return self->gives_way; }

static void on_pane_toggled(SwSplit *self, GParamSpec *property, GtkWidget *pane)
{
    g_autofree char *key = shown_key(self);
    sw_preference_set_flag("panes", key, gtk_widget_get_visible(pane));
    sw_split_give_way(self, self->gives_way);
}

static void sw_split_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline)
{
    gtk_widget_measure(SW_SPLIT(widget)->paned, orientation, -1, minimum, natural, NULL, NULL);
}

static void sw_split_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SwSplit *self = SW_SPLIT(widget);
    int total = is_beside(self) ? width : height;
    int pixels = (int)lround(MIN(is_beside(self) ? self->size : self->size * total, total));
    self->is_allocating = true;
    gtk_paned_set_position(GTK_PANED(self->paned), is_first(self) ? pixels : total - pixels);
    gtk_widget_allocate(self->paned, width, height, -1, NULL);
    self->is_allocating = false;
}

static void sw_split_dispose(GObject *object)
{
    SwSplit *self = SW_SPLIT(object);
    if (self->size != self->remembered_size) sw_preference_set_size("panes", self->key, self->size);
    self->remembered_size = self->size;
    g_clear_pointer(&self->paned, gtk_widget_unparent);
    G_OBJECT_CLASS(sw_split_parent_class)->dispose(object);
}

static void sw_split_class_init(SwSplitClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = sw_split_dispose;
    GTK_WIDGET_CLASS(klass)->measure = sw_split_measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = sw_split_size_allocate;
}

static void sw_split_init(SwSplit *self)
{
    gtk_widget_set_hexpand(GTK_WIDGET(self), TRUE);
    gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
}

GtkWidget *sw_split_new(const char *key, GtkWidget *rest, GtkPositionType side, GtkWidget *pane,
                        double size)
{
    SwSplit *self = g_object_new(SW_TYPE_SPLIT, NULL);
    self->key = key;
    self->side = side;
    self->pane = pane;
    self->pane_holder = g_object_new(ADW_TYPE_BIN, "child", pane, NULL);
    self->size = self->remembered_size = sw_preference_size("panes", key, size);

    self->paned =
        gtk_paned_new(is_beside(self) ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
    GtkPaned *paned = GTK_PANED(self->paned);
    gtk_paned_set_start_child(paned, is_first(self) ? self->pane_holder : rest);
    gtk_paned_set_end_child(paned, is_first(self) ? rest : self->pane_holder);
    gtk_paned_set_resize_start_child(paned, FALSE);
    gtk_paned_set_shrink_start_child(paned, FALSE);
    gtk_paned_set_shrink_end_child(paned, FALSE);
    gtk_widget_set_parent(self->paned, GTK_WIDGET(self));
    sw_follow(paned, "notify::position", on_handle_moved, self);

    g_autofree char *shown = shown_key(self);
    gtk_widget_set_visible(pane, sw_preference_flag("panes", shown, gtk_widget_get_visible(pane)));
    sw_split_give_way(self, false);
    sw_follow(pane, "notify::visible", on_pane_toggled, self);
    return GTK_WIDGET(self);
}
