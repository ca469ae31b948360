#include "app/ui/widgets/choice_list.h"

#include "app/ui/widgets/laid_out.h"

typedef struct {
    GtkPopover *popover;
    const SwChoiceCalls *calls;
    GtkWidget *view;
    GtkStringList *rows; /* Blank: only their count and identity matter. */
    GtkSingleSelection *selection;
    guint held; /* The row that the keys or the search chose, until the pointer moves. */
} Choices;

static Choices *choices_of(GtkWidget *list) { return g_object_get_data(G_OBJECT(list), "choices"); }

static guint count_of(const Choices *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->rows));
}

static bool is_disabled(const Choices *self, guint row)
{
    return self->calls->is_disabled && self->calls->is_disabled(self->popover, row);
}

void sw_choice_list_set_count(GtkWidget *list, guint count)
{
    Choices *self = choices_of(list);
    const char **blanks = g_new0(const char *, count + 1);
    for (guint row = 0; row < count; row++) blanks[row] = "";
    self->held = GTK_INVALID_LIST_POSITION;
    gtk_string_list_splice(self->rows, 0, count_of(self), blanks);
    g_free(blanks);
}

guint sw_choice_list_current(GtkWidget *list)
{
    return gtk_single_selection_get_selected(choices_of(list)->selection);
}

/* A long list that is scrolled before it has a size shows no rows. */
static bool reveal_current(GtkWidget *list)
{
    guint row = sw_choice_list_current(list);
    if (gtk_widget_get_height(list) <= 0) return false;
    if (row != GTK_INVALID_LIST_POSITION)
        gtk_widget_activate_action(list, "list.scroll-to-item", "u", row);
    return true;
}

void sw_choice_list_go_to(GtkWidget *list, guint row)
{
    Choices *self = choices_of(list);
    if (row >= count_of(self)) return;
    self->held = row;
    gtk_single_selection_set_selected(self->selection, row);
    if (!reveal_current(list)) sw_once_laid_out(list, reveal_current);
}

static void pick(Choices *self, guint row)
{
    if (row < count_of(self) && !is_disabled(self, row)) self->calls->pick(self->popover, row);
}

static void step(Choices *self, int by)
{
    guint row = sw_choice_list_current(self->view) + by;
    while (row < count_of(self) && is_disabled(self, row)) row += by;
    sw_choice_list_go_to(self->view, row);
}

static gboolean on_key(Choices *self, guint key)
{
    switch (key) {
    case GDK_KEY_Up: step(self, -1); return true;
    case GDK_KEY_Down: step(self, 1); return true;
    case GDK_KEY_Escape: gtk_popover_popdown(self->popover); return true;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter: pick(self, sw_choice_list_current(self->view)); return true;
    default: return false;
    }
}

/* GTK also takes it for hovering when a row comes to lie under a resting pointer. */
static void on_selected(Choices *self)
{
    if (self->held != GTK_INVALID_LIST_POSITION)
        gtk_single_selection_set_selected(self->selection, self->held);
}

static void on_motion(Choices *self, double x, double y, GtkEventController *motion)
{
    /* The motion that GTK makes up after a layout has no time. */
    if (self->held == GTK_INVALID_LIST_POSITION ||
        gtk_event_controller_get_current_event_time(motion) == GDK_CURRENT_TIME)
        return;
    self->held = GTK_INVALID_LIST_POSITION;
    GtkWidget *cell = gtk_widget_pick(self->view, x, y, GTK_PICK_DEFAULT);
    if (cell) gtk_widget_activate_action(cell, "listitem.select", "(bb)", false, false);
}

/* Hovering selects a row and binds it again, while GTK still needs what is under the pointer. So a
 * row's widgets are replaced only when it has come to show another item. */
static void on_bind(Choices *self, GtkListItem *slot)
{
    GtkWidget *old = gtk_list_item_get_child(slot);
    gpointer item = gtk_list_item_get_item(slot);
    if (old && g_object_get_data(G_OBJECT(old), "item") == item) return;
    guint row = gtk_list_item_get_position(slot);
    GtkWidget *child = self->calls->make_row(self->popover, row);
    g_object_set_data_full(G_OBJECT(child), "item", g_object_ref(item), g_object_unref);
    if (is_disabled(self, row)) gtk_widget_add_css_class(child, "dim-label");
    gtk_list_item_set_selectable(slot, !is_disabled(self, row));
    gtk_list_item_set_activatable(slot, !is_disabled(self, row));
    gtk_list_item_set_child(slot, child);
}

GtkWidget *sw_choice_list_new(GtkPopover *popover, const SwChoiceCalls *calls)
{
    Choices *self = g_new0(Choices, 1);
    *self = (Choices){popover, calls, .rows = gtk_string_list_new(NULL),
                      .held = GTK_INVALID_LIST_POSITION};
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->rows));
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), self);
    self->view = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(self->view), true);
    g_signal_connect_swapped(self->view, "activate", G_CALLBACK(pick), self);
    g_object_set_data_full(G_OBJECT(self->view), "choices", self, g_free);

    g_signal_connect_swapped(self->selection, "notify::selected", G_CALLBACK(on_selected), self);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    gtk_widget_add_controller(self->view, motion);

    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(popover), keys);
    return self->view;
}
