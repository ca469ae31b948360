#include "app/ui/objects/grid_popover.h"

#include "app/sceneview/arrange.h"
#include "app/ui/objects/object_actions.h"
#include "app/ui/settings/list_parts.h"

#include <glib/gi18n.h>

/* The copies are made anew for each digit that is typed. A tilemap suits more. */
enum { MOST_IN_A_LINE = 32, WIDEST_GAP = 9999 };

typedef struct {
    SwEditor *editor;
    GtkWidget *popover, *refusal;
    GtkSpinButton *columns, *rows, *gap_x, *gap_y;
    SwReferences shown; /* Originals and copies. While there are any, their step is open. */
} Question;

static SwGrid last_grid = {4, 3, {8, 8}};

static SwGrid grid_of(const Question *self)
{
    return (SwGrid){
        gtk_spin_button_get_value_as_int(self->columns),
        gtk_spin_button_get_value_as_int(self->rows),
        {gtk_spin_button_get_value(self->gap_x), gtk_spin_button_get_value(self->gap_y)}};
}

static void take_back(Question *self)
{
    if (!self->shown) return;
    g_clear_pointer(&self->shown, sw_references_free);
    sw_editor_set_drag(self->editor, NULL, NULL);
    sw_edit_cancel(sw_editor_project(self->editor));
}

static void cancel(gpointer user)
{
    Question *self = user;
    take_back(self);
    gtk_popover_popdown(GTK_POPOVER(self->popover));
}

static void show_copies(Question *self)
{
    SwProject *project = sw_editor_project(self->editor);
    take_back(self);
    if (!gtk_widget_get_mapped(self->popover)) return;
    SwError err;
    sw_edit_begin(project, "%s", _("Duplicate in a grid"));
    self->shown = sw_arrange_grid(self->editor, grid_of(self), &err);
    if (self->shown)
        sw_editor_set_drag(self->editor, cancel, self);
    else
        sw_edit_cancel(project);
    if (!sw_show_outcome(self->refusal, self->shown, &err)) sw_popover_make_room(self->refusal);
}

static void confirm(Question *self)
{
    if (!self->shown) return;
    last_grid = grid_of(self);
    SwReferences all = g_steal_pointer(&self->shown);
    sw_editor_set_drag(self->editor, NULL, NULL);
    sw_edit_end(sw_editor_project(self->editor));
    sw_selection_take(self->editor, all, NULL);
    gtk_popover_popdown(GTK_POPOVER(self->popover));
}

/* A spin button by itself waits for Enter or Tab. */
static void on_typed(GtkSpinButton *spin)
{
    char *end;
    const char *text = gtk_editable_get_text(GTK_EDITABLE(spin));
    double typed = (double)g_ascii_strtoll(text, &end, 10), least, most;
    gtk_spin_button_get_range(spin, &least, &most);
    if (*text && !*end && typed >= least && typed <= most &&
        typed != gtk_spin_button_get_value(spin))
        gtk_spin_button_update(spin);
}

static void on_enter(GtkWidget *text, Question *self)
{
    gtk_spin_button_update(GTK_SPIN_BUTTON(gtk_widget_get_parent(text)));
    confirm(self);
}

static GtkSpinButton *add_number(Question *self, GtkGrid *table, int row, const char *name,
                                 double value, bool is_count)
{
    GtkWidget *spin = is_count ? gtk_spin_button_new_with_range(1, MOST_IN_A_LINE, 1)
                               : gtk_spin_button_new_with_range(-WIDEST_GAP, WIDEST_GAP, 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
    sw_set_accessible_name(spin, name);
    g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(show_copies), self);
    g_signal_connect(spin, "changed", G_CALLBACK(on_typed), NULL);
    g_signal_connect(gtk_editable_get_delegate(GTK_EDITABLE(spin)), "activate",
                     G_CALLBACK(on_enter), self);
    gtk_grid_attach(table, g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0, NULL), 0, row,
                    1, 1);
    gtk_grid_attach(table, spin, 1, row, 1, 1);
    return GTK_SPIN_BUTTON(spin);
}

static GtkWidget *content_new(Question *self)
{
    GtkGrid *table = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
    self->columns = add_number(self, table, 0, _("Columns"), last_grid.columns, true);
    self->rows = add_number(self, table, 1, _("Rows"), last_grid.rows, true);
    self->gap_x = add_number(self, table, 2, _("Gap across"), last_grid.gap.x, false);
    self->gap_y = add_number(self, table, 3, _("Gap down"), last_grid.gap.y, false);
    GtkWidget *button = gtk_button_new_with_label(_("Duplicate"));
    gtk_widget_add_css_class(button, "suggested-action");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(confirm), self);
    gtk_widget_set_visible(self->refusal, false);
    gtk_grid_attach(table, self->refusal, 0, 4, 2, 1);
    gtk_grid_attach(table, button, 0, 5, 2, 1);
    return GTK_WIDGET(table);
}

static void question_free(gpointer question)
{
    g_object_unref(((Question *)question)->editor);
    g_free(question);
}

void sw_grid_popover_show(GtkWidget *panel, const GdkRectangle *at, SwEditor *editor)
{
    SwReferences tops = sw_selection_to_edit(editor);
    if (!tops) return;
    sw_references_free(tops);
    Question *self = g_new(Question, 1);
    *self = (Question){g_object_ref(editor), gtk_popover_new(), sw_paragraph_new("", "error")};
    g_object_set_data_full(G_OBJECT(self->popover), "question", self, question_free);
    gtk_popover_set_child(GTK_POPOVER(self->popover), content_new(self));
    g_signal_connect_swapped(self->popover, "unmap", G_CALLBACK(take_back), self);
    sw_popover_show_once(self->popover, panel, at);
    gtk_widget_grab_focus(GTK_WIDGET(self->columns));
    show_copies(self);
}
