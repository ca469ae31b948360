#include "app/graphview/function_port_row.h"

#include "app/inspector/field.h"
#include "app/ui/widgets/pane.h"

#include <glib/gi18n.h>

enum { NAME_WIDTH = 110, TYPE_WIDTH = 130, VALUE_WIDTH = 96 };

struct _SwFunctionPortRow {
    GtkBox parent_instance;
    SwEditor *editor;
    SwFunctionPort port; /* Its texts are interned. */
    SwType type, of;     /* What `value` has a field for. */
    GtkWidget *name, *kind, *value, *up, *remove;
};

G_DEFINE_FINAL_TYPE(SwFunctionPortRow, sw_function_port_row, GTK_TYPE_BOX)

#define LIST_OF "list_of_"

static const char *const kinds[] = {NC_("choice", "number"),
                                    NC_("choice", "bool"),
                                    NC_("choice", "text"),
                                    NC_("choice", "color"),
                                    NC_("choice", "object"),
                                    NC_("choice", "asset"),
                                    NC_("choice", "layer"),
                                    NC_("choice", "list_of_number"),
                                    NC_("choice", "list_of_bool"),
                                    NC_("choice", "list_of_text"),
                                    NC_("choice", "list_of_color"),
                                    NC_("choice", "list_of_object"),
                                    NC_("choice", "list_of_asset"),
                                    NC_("choice", "list_of_layer"),
                                    NULL};

static SwProject *project_of(SwFunctionPortRow *self) { return sw_editor_project(self->editor); }

static const SwData *ports_of(SwFunctionPortRow *self)
{
    return sw_function_ports(self->port.document, self->port.function, self->port.side);
}

static bool apply_name(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwFunctionPortRow *self = user;
    const char *name = g_intern_string(sw_data_as_text(value, ""));
    sw_data_unref(value);
    if (!sw_edit_rename_function_port(project_of(self), self->port, name, err)) return false;
    self->port.name = name;
    return true;
}

static bool apply_kind(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwFunctionPortRow *self = user;
    const char *kind = sw_data_as_text(value, "");
    bool is_list = g_str_has_prefix(kind, LIST_OF);
    SwType item = sw_type_from_key(kind + (is_list ? strlen(LIST_OF) : 0));
    sw_edit_retype_function_port(project_of(self), self->port, is_list ? SW_TYPE_LIST : item, item);
    sw_data_unref(value);
    return true;
}

static bool apply_value(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwFunctionPortRow *self = user;
    sw_edit_set_function_port_value(project_of(self), self->port, value);
    return true;
}

static void move_up(SwFunctionPortRow *self)
{
    sw_edit_move_function_port(project_of(self), self->port,
                               sw_data_index_of(ports_of(self), self->port.name) - 1);
}

static void remove_port(SwFunctionPortRow *self)
{
    sw_edit_remove_function_port(project_of(self), self->port);
}

static void show_text(GtkWidget *field, const char *text)
{
    SwData *value = sw_data_text(text);
    sw_field_set_value(SW_FIELD(field), value);
    sw_data_unref(value);
}

static void show_value(SwFunctionPortRow *self, const SwData *declaration)
{
    SwType of, type = sw_function_port_type(declaration, &of);
    if (type != self->type || of != self->of) {
        SwProp row = {"value", type, N_("Default"), N_("What it is when it is left out."),
                      .of = type == SW_TYPE_LIST ? of : SW_TYPE_NONE};
        /* An object that is left out is the owner, whatever is declared. */
        bool has_field = type != SW_TYPE_OBJECT && sw_field_exists_for(&row);
        adw_bin_set_child(ADW_BIN(self->value),
                          has_field ? sw_field_new(self->editor, &row, apply_value, self) : NULL);
        self->type = type;
        self->of = of;
    }
    GtkWidget *field = adw_bin_get_child(ADW_BIN(self->value));
    if (field) sw_field_set_value(SW_FIELD(field), sw_data_get(declaration, "value"));
}

static void name_button(GtkWidget *button, const char *text)
{
    sw_set_accessible_name(button, text);
    gtk_widget_set_tooltip_text(button, text);
}

void sw_function_port_row_show(SwFunctionPortRow *self, SwFunctionPort port)
{
    self->port = (SwFunctionPort){port.document, g_intern_string(port.function), port.side,
                                  g_intern_string(port.name)};
    show_value(self, sw_data_get(ports_of(self), port.name));
    bool is_list = self->type == SW_TYPE_LIST;
    g_autofree char *kind =
        g_strconcat(is_list ? LIST_OF : "", sw_type_key(is_list ? self->of : self->type), NULL);
    g_autofree char *moves = g_strdup_printf(_("Move %s up"), port.name);
    g_autofree char *removes = g_strdup_printf(_("Remove %s"), port.name);
    show_text(self->name, port.name);
    show_text(self->kind, kind);
    name_button(self->up, moves);
    name_button(self->remove, removes);
    gtk_widget_set_sensitive(self->up, sw_data_index_of(ports_of(self), port.name) > 0);
}

void sw_function_port_row_focus(SwFunctionPortRow *self) { gtk_widget_grab_focus(self->name); }

static void sw_function_port_row_class_init(SwFunctionPortRowClass *klass) {}
static void sw_function_port_row_init(SwFunctionPortRow *self) {}

static GtkWidget *add_cell(SwFunctionPortRow *self, GtkWidget *cell, int width)
{
    gtk_widget_set_size_request(cell, width, -1);
    gtk_widget_set_hexpand(cell, false);
    gtk_box_append(GTK_BOX(self), cell);
    return cell;
}

SwFunctionPortRow *sw_function_port_row_new(SwEditor *editor)
{
    static const SwProp name = {"name", SW_TYPE_TEXT, N_("Port name"),
                                N_("Renaming changes every use.")};
    static const SwProp kind = {"type", SW_TYPE_CHOICE, N_("Port type"), N_("What it holds."),
                                .choices = kinds};
    SwFunctionPortRow *self = g_object_new(sw_function_port_row_get_type(), "spacing", 4, NULL);
    self->editor = editor;
    self->name = add_cell(self, sw_field_new(editor, &name, apply_name, self), NAME_WIDTH);
    self->kind = add_cell(self, sw_field_new(editor, &kind, apply_kind, self), TYPE_WIDTH);
    self->value = add_cell(self, adw_bin_new(), VALUE_WIDTH);
    self->up = add_cell(self, sw_pane_button_new("sw-chevron-up-symbolic", ""), -1);
    self->remove = add_cell(self, sw_pane_button_new("sw-close-symbolic", ""), -1);
    g_signal_connect_swapped(self->up, "clicked", G_CALLBACK(move_up), self);
    g_signal_connect_swapped(self->remove, "clicked", G_CALLBACK(remove_port), self);
    return self;
}
