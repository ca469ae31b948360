#include "app/graphview/variable_popover.h"

#include "app/inspector/field.h"
#include "app/ui/pane.h"
#include "core/project/graph_edits.h"
#include "core/project/graphs.h"
#include "core/project/variable_edits.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(SwVariablePopover, sw_variable_popover, SW, VARIABLE_POPOVER, GtkPopover)

enum { ROW_NAME, ROW_TYPE, ROW_ITEMS, ROW_VALUE, ROW_COUNT };

struct _SwVariablePopover {
    GtkPopover parent_instance;
    SwEditor *editor;
    SwDocument *document;
    const char *name; /* Interned. */
    GtkGrid *grid;
    GtkWidget *fields[ROW_COUNT];
    SwGraph *graph; /* Keeps alive the row that the value's field was made from. */
    SwType type, of;
};

G_DEFINE_FINAL_TYPE(SwVariablePopover, sw_variable_popover, GTK_TYPE_POPOVER)

static const char *const types[] = {"number", "bool",  "text", "color", "object",
                                    "asset",  "layer", "list", NULL};
static const char *const item_types[] = {"number", "bool",  "text",  "color",
                                         "object", "asset", "layer", NULL};

static const SwProp rows[] = {
    [ROW_NAME] = {"name", SW_TYPE_TEXT, N_("Name"), N_("Renaming changes every use.")},
    [ROW_TYPE] = {"type", SW_TYPE_CHOICE, N_("Type"), N_("What it holds."), .choices = types},
    [ROW_ITEMS] = {"of", SW_TYPE_CHOICE, N_("Items"), N_("What the list holds."),
                   .choices = item_types},
};

static bool apply(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwVariablePopover *self = user;
    SwProject *project = sw_editor_project(self->editor);
    const char *text = g_intern_string(sw_data_as_text(value, ""));
    bool is_done = true;
    if (g_str_equal(prop->key, "name")) {
        is_done = sw_edit_rename_variable(project, self->document, self->name, text, err);
        if (is_done) self->name = text;
    } else if (g_str_equal(prop->key, "type")) {
        sw_edit_retype_variable(project, self->document, self->name, sw_type_from_key(text),
                                self->of ? self->of : SW_TYPE_NUMBER);
    } else if (g_str_equal(prop->key, "of")) {
        sw_edit_retype_variable(project, self->document, self->name, SW_TYPE_LIST,
                                sw_type_from_key(text));
    } else {
        sw_edit_set_variable(project, self->document, self->name, sw_data_ref(value));
    }
    sw_data_unref(value);
    return is_done;
}

static void add_field(SwVariablePopover *self, int row, const SwProp *prop)
{
    self->fields[row] = sw_field_new(self->editor, prop, apply, self);
    gtk_widget_set_size_request(self->fields[row], 170, -1);
    gtk_grid_attach(self->grid, self->fields[row], 1, row, 1, 1);
    if (row == ROW_VALUE)
        g_signal_connect_swapped(self->fields[row], "finished", G_CALLBACK(gtk_popover_popdown),
                                 self);
}

static void show_text(SwVariablePopover *self, int row, const char *text)
{
    SwData *value = sw_data_text(text);
    sw_field_set_value(SW_FIELD(self->fields[row]), value);
    sw_data_unref(value);
}

/* Takes `graph`. */
static void replace_value_field(SwVariablePopover *self, SwGraph *graph, SwProp prop)
{
    if (self->fields[ROW_VALUE])
        gtk_grid_remove(self->grid, g_steal_pointer(&self->fields[ROW_VALUE]));
    g_clear_pointer(&self->graph, sw_graph_free);
    self->graph = graph;
    self->type = prop.type;
    self->of = prop.of;
    prop.key = "value";
    prop.label = _("Value");
    if (sw_field_exists_for(&prop)) add_field(self, ROW_VALUE, &prop);
    gtk_widget_set_visible(gtk_grid_get_child_at(self->grid, 0, ROW_VALUE),
                           self->fields[ROW_VALUE] != NULL);
    for (int column = 0; column < 2; column++)
        gtk_widget_set_visible(gtk_grid_get_child_at(self->grid, column, ROW_ITEMS),
                               prop.type == SW_TYPE_LIST);
}

static void update(SwVariablePopover *self)
{
    SwGraph *graph = sw_project_graph(sw_editor_project(self->editor), self->document);
    int index = sw_variables_find(&graph->variables, self->name);
    if (index >= 0) {
        const SwVariable *variable = &graph->variables.items[index];
        if (variable->prop.type != self->type || variable->prop.of != self->of)
            replace_value_field(self, graph, variable->prop);
        show_text(self, ROW_NAME, self->name);
        show_text(self, ROW_TYPE, sw_type_key(self->type));
        if (self->of) show_text(self, ROW_ITEMS, sw_type_key(self->of));
        if (self->fields[ROW_VALUE])
            sw_field_set_value(SW_FIELD(self->fields[ROW_VALUE]), variable->value);
    } else {
        gtk_popover_popdown(GTK_POPOVER(self));
    }
    if (graph != self->graph) sw_graph_free(graph);
}

static void on_remove(SwVariablePopover *self)
{
    gtk_popover_popdown(GTK_POPOVER(self));
    sw_edit_remove_variable(sw_editor_project(self->editor), self->document, self->name);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&SW_VARIABLE_POPOVER(object)->graph, sw_graph_free);
    G_OBJECT_CLASS(sw_variable_popover_parent_class)->finalize(object);
}

static void sw_variable_popover_class_init(SwVariablePopoverClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void sw_variable_popover_init(SwVariablePopover *self)
{
    self->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 14, NULL);
    for (int row = 0; row < ROW_COUNT; row++) {
        const char *text = row == ROW_VALUE ? _("Value") : _(rows[row].label);
        gtk_grid_attach(self->grid,
                        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0f, NULL), 0, row,
                        1, 1);
    }
    GtkWidget *remove = gtk_button_new_with_label(_("Remove variable"));
    gtk_widget_add_css_class(remove, "remove");
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(on_remove), self);
    gtk_grid_attach(self->grid, remove, 0, ROW_COUNT, 2, 1);
    gtk_popover_set_child(GTK_POPOVER(self), GTK_WIDGET(self->grid));
    gtk_widget_add_css_class(GTK_WIDGET(self), "variable-popover");
}

GtkWidget *sw_variable_popover_new(SwEditor *editor, SwDocument *graph, const char *name)
{
    SwVariablePopover *self = g_object_new(sw_variable_popover_get_type(), NULL);
    self->editor = editor;
    self->document = graph;
    self->name = g_intern_string(name);
    for (int row = 0; row < SW_COUNT(rows); row++) add_field(self, row, &rows[row]);
    update(self);
    /* GTK would choose the button that removes it. */
    g_signal_connect_object(self, "show", G_CALLBACK(gtk_widget_grab_focus), self->fields[ROW_NAME],
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(editor, "settled", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
