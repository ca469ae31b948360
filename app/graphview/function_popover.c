#include "app/graphview/function_popover.h"

#include "app/graphview/function_port_row.h"
#include "app/graphview/value_popovers.h"
#include "app/inspector/field.h"
#include "app/ui/widgets/pane.h"

#include <glib/gi18n.h>

enum { WIDTH = 404, MOST_HEIGHT = 320 };

G_DECLARE_FINAL_TYPE(SwFunctionPopover, sw_function_popover, SW, FUNCTION_POPOVER, GtkPopover)

struct _SwFunctionPopover {
    GtkPopover parent_instance;
    SwEditor *editor;
    SwDocument *document;
    const char *name; /* Interned. */
    GtkWidget *name_field;
    GtkWidget *rows[2], *adds[2]; /* By SwPortSide. */
};

G_DEFINE_FINAL_TYPE(SwFunctionPopover, sw_function_popover, GTK_TYPE_POPOVER)

static void show_side(SwFunctionPopover *self, SwPortSide side)
{
    const SwData *ports = sw_function_ports(self->document, self->name, side);
    GtkWidget *row = gtk_widget_get_first_child(self->rows[side]);
    for (int i = 0; i < sw_data_count(ports); i++, row = gtk_widget_get_next_sibling(row)) {
        if (!row) {
            row = GTK_WIDGET(sw_function_port_row_new(self->editor));
            gtk_box_append(GTK_BOX(self->rows[side]), row);
        }
        sw_function_port_row_show(
            SW_FUNCTION_PORT_ROW(row),
            (SwFunctionPort){self->document, self->name, side, sw_data_key_at(ports, i)});
    }
    for (GtkWidget *next; row; row = next) {
        next = gtk_widget_get_next_sibling(row);
        if (gtk_widget_get_focus_child(row)) gtk_widget_grab_focus(self->adds[side]);
        gtk_box_remove(GTK_BOX(self->rows[side]), row);
    }
}

static void update(SwFunctionPopover *self)
{
    if (!sw_sheet_data(self->document->data, self->name)) {
        gtk_popover_popdown(GTK_POPOVER(self));
        return;
    }
    SwData *name = sw_data_text(self->name);
    sw_field_set_value(SW_FIELD(self->name_field), name);
    sw_data_unref(name);
    show_side(self, SW_SIDE_INPUTS);
    show_side(self, SW_SIDE_OUTPUTS);
}

static bool apply_name(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwFunctionPopover *self = user;
    const char *name = g_intern_string(sw_data_as_text(value, ""));
    sw_data_unref(value);
    if (!sw_edit_rename_function(sw_editor_project(self->editor), self->document, self->name, name,
                                 err))
        return false;
    self->name = name;
    return true;
}

static void add_port(SwFunctionPopover *self, SwPortSide side)
{
    const char *stem = side == SW_SIDE_INPUTS ? "input" : "result";
    char name[32];
    g_strlcpy(name, stem, sizeof name);
    SwFunctionPort port = {self->document, self->name, side, name};
    SwError err;
    for (int number = 2;
         !sw_edit_add_function_port(sw_editor_project(self->editor), port, SW_TYPE_NUMBER, &err);
         number++) {
        if (err.code != SW_ERROR_TAKEN) {
            sw_editor_toast(self->editor, _("Not added: %s"), err.cause);
            return;
        }
        g_snprintf(name, sizeof name, "%s_%d", stem, number);
    }
    update(self);
    sw_function_port_row_focus(SW_FUNCTION_PORT_ROW(gtk_widget_get_last_child(self->rows[side])));
}

static void on_add(SwFunctionPopover *self, GtkWidget *button)
{
    sw_end_typing(button);
    add_port(self, button == self->adds[SW_SIDE_INPUTS] ? SW_SIDE_INPUTS : SW_SIDE_OUTPUTS);
}

static void add_side(SwFunctionPopover *self, GtkWidget *box, SwPortSide side, const char *title,
                     const char *adds)
{
    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *label = sw_short_label_new(title, "heading");
    gtk_widget_set_hexpand(label, true);
    self->adds[side] = sw_pane_button_new("sw-add-symbolic", adds);
    self->rows[side] = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    g_signal_connect_swapped(self->adds[side], "clicked", G_CALLBACK(on_add), self);
    gtk_box_append(GTK_BOX(heading), label);
    gtk_box_append(GTK_BOX(heading), self->adds[side]);
    gtk_box_append(GTK_BOX(box), heading);
    gtk_box_append(GTK_BOX(box), self->rows[side]);
}

static void build(SwFunctionPopover *self)
{
    static const SwProp name = {"name", SW_TYPE_TEXT, N_("Function name"),
                                N_("Renaming changes every call.")};
    self->name_field = sw_field_new(self->editor, &name, apply_name, self);
    gtk_widget_set_hexpand(self->name_field, true);
    GtkWidget *title = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 14);
    gtk_box_append(GTK_BOX(title), gtk_label_new(_("Function")));
    gtk_box_append(GTK_BOX(title), self->name_field);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_widget_set_size_request(box, WIDTH, -1);
    gtk_box_append(GTK_BOX(box), title);
    add_side(self, box, SW_SIDE_INPUTS, _("Inputs"), _("Add input"));
    add_side(self, box, SW_SIDE_OUTPUTS, _("Outputs"), _("Add output"));
    GtkWidget *viewport = sw_scrolled_content_new(box);
    gtk_popover_set_child(GTK_POPOVER(self),
                          g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                       "hscrollbar-policy", GTK_POLICY_NEVER,
                                       "propagate-natural-height", true, "max-content-height",
                                       MOST_HEIGHT, NULL));
    gtk_widget_add_css_class(GTK_WIDGET(self), "variable-popover");
    sw_popover_keep_undo_keys(GTK_WIDGET(self));
}

static void sw_function_popover_class_init(SwFunctionPopoverClass *klass) {}
static void sw_function_popover_init(SwFunctionPopover *self) {}

static SwFunctionPopover *show(SwEditor *editor, SwDocument *graph, const char *name,
                               GtkWidget *anchor, const GdkRectangle *at)
{
    SwFunctionPopover *self = g_object_new(sw_function_popover_get_type(), NULL);
    self->editor = editor;
    self->document = graph;
    self->name = g_intern_string(name);
    build(self);
    update(self);
    sw_follow(editor, "settled", update, self);
    /* GTK would select the name, and X would later take the selection from the field after it. */
    gtk_widget_set_can_focus(self->name_field, false);
    sw_popover_show_once(GTK_WIDGET(self), anchor, at);
    gtk_widget_set_can_focus(self->name_field, true);
    return self;
}

void sw_function_popover_show(SwEditor *editor, SwDocument *graph, const char *name,
                              GtkWidget *anchor, const GdkRectangle *at)
{
    gtk_widget_grab_focus(show(editor, graph, name, anchor, at)->name_field);
}

void sw_function_popover_add(SwEditor *editor, SwDocument *graph, const char *name, SwPortSide side,
                             GtkWidget *anchor, const GdkRectangle *at)
{
    add_port(show(editor, graph, name, anchor, at), side);
}
