#include "app/ui/settings/declaration_row.h"

#include "app/inspector/field_kinds.h"
#include "app/ui/settings/list_parts.h"
#include "app/ui/widgets/pane.h"
#include "core/project/message_edits.h"
#include "core/project/variable_edits.h"

#include <glib/gi18n.h>

enum { TYPE_WIDTH = 140, VALUE_WIDTH = 220 };

struct _SwDeclarationRow {
    GtkBox parent_instance;
    SwEditor *editor;
    GtkWidget *refusal;
    const char *message, *name; /* Interned. As in SwDeclaration, either may be NULL. */
    SwField *name_field, *type_field, *value_field;
    SwProp value_row; /* What `value_field` was made from. Owns its choices. */
    GtkWidget *saved, *kept, *choices, *add_field, *remove;
};

G_DEFINE_FINAL_TYPE(SwDeclarationRow, sw_declaration_row, GTK_TYPE_BOX)

static guint field_added_signal;

/* The types that an item can have, in the order of SwType, and then a list of each. */
static const char *const TYPES[] = {NC_("choice", "number"),
                                    NC_("choice", "bool"),
                                    NC_("choice", "text"),
                                    NC_("choice", "color"),
                                    NC_("choice", "object"),
                                    NC_("choice", "asset"),
                                    NC_("choice", "layer"),
                                    NC_("choice", "list_of_numbers"),
                                    NC_("choice", "list_of_bools"),
                                    NC_("choice", "list_of_texts"),
                                    NC_("choice", "list_of_colors"),
                                    NC_("choice", "list_of_objects"),
                                    NC_("choice", "list_of_assets"),
                                    NC_("choice", "list_of_layers"),
                                    NULL};
enum { ITEM_TYPE_COUNT = SW_TYPE_LIST - SW_TYPE_NUMBER };

static SwProject *project_of(SwDeclarationRow *self) { return sw_editor_project(self->editor); }

static SwDocument *settings_of(SwDeclarationRow *self)
{
    return sw_project_document(project_of(self), SW_SETTINGS_PATH);
}

static bool rename_to(SwDeclarationRow *self, const char *name, SwError *err)
{
    SwProject *project = project_of(self);
    if (!self->message)
        return sw_edit_rename_variable(project, settings_of(self), self->name, name, err);
    return self->name ? sw_edit_rename_field(project, self->message, self->name, name, err)
                      : sw_edit_rename_message(project, self->message, name, err);
}

static bool apply_name(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwDeclarationRow *self = user;
    const char *name = g_intern_string(sw_data_as_text(value, ""));
    sw_data_unref(value);
    if (!sw_show_outcome(self->refusal, rename_to(self, name, err), err)) return false;
    *(self->name ? &self->name : &self->message) = name; /* A click may come before the update. */
    return true;
}

static bool apply_type(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwDeclarationRow *self = user;
    int choice = sw_str_index(TYPES, sw_data_as_text(value, NULL));
    SwType of = SW_TYPE_NUMBER + choice % ITEM_TYPE_COUNT;
    SwType type = choice < ITEM_TYPE_COUNT ? of : SW_TYPE_LIST;
    sw_data_unref(value);
    if (self->message)
        return sw_edit_retype_field(project_of(self), self->message, self->name, type, of, err);
    sw_edit_retype_variable(project_of(self), settings_of(self), self->name, type, of);
    return true;
}

static bool apply_value(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwDeclarationRow *self = user;
    sw_edit_set_variable(project_of(self), settings_of(self), self->name, value);
    return true;
}

void sw_declaration_row_commit(SwDeclarationRow *self)
{
    sw_field_commit(self->name_field);
    if (self->value_field) sw_field_commit(self->value_field);
}

static void on_remove(SwDeclarationRow *self)
{
    SwProject *project = project_of(self);
    SwError err;
    bool is_done = true;
    sw_declaration_row_commit(self);
    if (!self->message)
        sw_edit_remove_variable(project, settings_of(self), self->name);
    else if (self->name)
        is_done = sw_edit_remove_field(project, self->message, self->name, &err);
    else
        is_done = sw_edit_remove_message(project, self->message, &err);
    sw_show_outcome(self->refusal, is_done, &err);
}

static void on_add_field(SwDeclarationRow *self)
{
    sw_declaration_row_commit(self);
    const SwMessageDef *message =
        sw_messages_find(&sw_project_settings(project_of(self))->messages, self->message);
    if (!message) return;
    int count = message->fields.count;
    char name[32] = "value";
    for (int i = 2; sw_variables_find(&message->fields, name) >= 0; i++)
        g_snprintf(name, sizeof name, "value_%d", i);
    SwError err;
    bool is_done = sw_edit_add_field(project_of(self), self->message, name, SW_TYPE_NUMBER, &err);
    if (sw_show_outcome(self->refusal, is_done, &err))
        g_signal_emit(self, field_added_signal, 0, count + 1);
}

static bool apply_choices(const SwProp *prop, SwData *value, SwError *err, gpointer user)
{
    SwDeclarationRow *self = user;
    bool is_done =
        sw_edit_set_variable_choices(project_of(self), settings_of(self), self->name, value, err);
    return sw_show_outcome(self->refusal, is_done, err);
}

static void on_choices(SwDeclarationRow *self)
{
    static const SwProp CHOICES = {"choices", SW_TYPE_LIST, N_("Choices"), .of = SW_TYPE_TEXT};
    sw_declaration_row_commit(self);
    GtkWidget *field = sw_field_new(self->editor, &CHOICES, apply_choices, self);
    sw_field_set_value(
        SW_FIELD(field),
        sw_data_get_in(settings_of(self)->data, SW_KEYS("variables", self->name, "choices")));
    gtk_widget_set_size_request(field, VALUE_WIDTH, -1);
    gtk_box_prepend(GTK_BOX(field), sw_short_label_new(_("Choices"), "heading"));
    sw_popover_show_once(g_object_new(GTK_TYPE_POPOVER, "child", field, NULL), self->choices, NULL);
}

static bool is_declared(SwDeclarationRow *self, const char *flag)
{
    return sw_data_as_bool(
        sw_data_get_in(settings_of(self)->data, SW_KEYS("variables", self->name, flag)), false);
}

static void on_saved(SwDeclarationRow *self)
{
    bool is_on = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->saved));
    if (is_on == is_declared(self, "saved")) return;
    sw_declaration_row_commit(self);
    sw_edit_set_variable_saved(project_of(self), self->name, is_on);
}

static void on_kept(SwDeclarationRow *self)
{
    bool is_on = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->kept));
    if (is_on == (is_declared(self, "kept") || is_declared(self, "saved"))) return;
    sw_declaration_row_commit(self);
    sw_edit_set_variable_kept(project_of(self), self->name, is_on);
}

/* What is saved is always kept. */
static void show_saved(SwDeclarationRow *self, const SwVariable *variable)
{
    bool holds_objects = sw_variable_holds_objects(&variable->prop);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->saved), variable->saved);
    gtk_widget_set_sensitive(self->saved, variable->saved || !holds_objects);
    gtk_check_button_set_active(GTK_CHECK_BUTTON(self->kept), variable->kept || variable->saved);
    gtk_widget_set_sensitive(self->kept, !variable->saved && (variable->kept || !holds_objects));
}

static void show_text(SwField *field, const char *text)
{
    SwData *value = sw_data_text(text);
    sw_field_set_value(field, value);
    sw_data_unref(value);
}

static void name_control(gpointer control, const char *format, const char *subject)
{
    g_autofree char *name = g_strdup_printf(format, subject);
    sw_set_accessible_name(control, name);
}

static bool same_choices(const char *const *a, const char *const *b)
{
    return a && b ? g_strv_equal(a, b) : a == b;
}

static void show_value(SwDeclarationRow *self, const SwVariable *variable)
{
    SwProp *row = &self->value_row;
    const SwProp *wanted = &variable->prop;
    if (row->type != wanted->type || row->of != wanted->of || row->label != self->name ||
        !same_choices(row->choices, wanted->choices)) {
        if (self->value_field) gtk_box_remove(GTK_BOX(self), GTK_WIDGET(self->value_field));
        char **choices = g_strdupv((char **)wanted->choices);
        *row = (SwProp){"value",
                        wanted->type,
                        self->name,
                        .initial.text = choices ? *choices : NULL,
                        .choices = (const char *const *)choices,
                        .of = wanted->of};
        GtkWidget *field = sw_field_new(self->editor, row, apply_value, self);
        g_object_set_data_full(G_OBJECT(field), "choices", choices, (GDestroyNotify)g_strfreev);
        g_object_set(field, "width-request", VALUE_WIDTH, "hexpand", false, "valign",
                     GTK_ALIGN_START, NULL);
        gtk_box_insert_child_after(GTK_BOX(self), field, GTK_WIDGET(self->type_field));
        self->value_field = SW_FIELD(field);
    }
    sw_field_set_value(self->value_field, variable->value);
}

void sw_declaration_row_show(SwDeclarationRow *self, SwDeclaration declaration)
{
    const SwProp *prop = declaration.declared ? &declaration.declared->prop : NULL;
    self->message = g_intern_string(declaration.message);
    self->name = prop ? g_intern_string(prop->key) : NULL;
    const char *name = prop ? self->name : self->message;
    show_text(self->name_field, name);
    name_control(sw_text_field_text(self->name_field), _("Name of %s"), name);
    name_control(gtk_widget_get_first_child(GTK_WIDGET(self->type_field)), _("Type of %s"), name);
    name_control(self->saved, _("Save %s"), name);
    name_control(self->kept, _("Keep %s"), name);
    name_control(self->choices, _("Choices of %s"), name);
    name_control(self->add_field, _("Add a field to %s"), name);
    name_control(self->remove, _("Remove %s"), name);
    gtk_widget_set_visible(GTK_WIDGET(self->type_field), prop != NULL);
    gtk_widget_set_visible(self->saved, !self->message);
    gtk_widget_set_visible(self->kept, !self->message);
    gtk_widget_set_visible(self->choices, !self->message);
    gtk_widget_set_visible(self->add_field, !prop);
    sw_set_css_class(self, "message-row", !prop);
    sw_set_css_class(self, "field-row", prop && self->message);
    if (!prop) return;
    gtk_widget_set_sensitive(self->choices, prop->type == SW_TYPE_TEXT);
    int choice = prop->type == SW_TYPE_LIST ? ITEM_TYPE_COUNT + prop->of : prop->type;
    show_text(self->type_field, TYPES[choice - SW_TYPE_NUMBER]);
    if (self->message) return;
    show_value(self, declaration.declared);
    show_saved(self, declaration.declared);
}

static gboolean grab_focus(GtkWidget *row)
{
    return gtk_widget_grab_focus(GTK_WIDGET(SW_DECLARATION_ROW(row)->name_field));
}

static void sw_declaration_row_class_init(SwDeclarationRowClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
    field_added_signal = g_signal_new("field-added", SW_TYPE_DECLARATION_ROW, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void sw_declaration_row_init(SwDeclarationRow *self) {}

/* At the top, beside a list that may be tall. */
static gpointer append(SwDeclarationRow *self, GtkWidget *child)
{
    gtk_widget_set_valign(child, GTK_ALIGN_START);
    gtk_box_append(GTK_BOX(self), child);
    return child;
}

static GtkWidget *add_button(SwDeclarationRow *self, const char *icon, const char *tip,
                             GCallback clicked)
{
    GtkWidget *button = sw_pane_button_new(icon, tip);
    g_signal_connect_swapped(button, "clicked", clicked, self);
    return append(self, button);
}

GtkWidget *sw_declaration_row_new(SwEditor *editor, GtkWidget *refusal)
{
    static const SwProp NAME = {"name", SW_TYPE_TEXT, N_("Name"),
                                N_("Renaming changes every use.")};
    static const SwProp TYPE = {"type", SW_TYPE_CHOICE, N_("Type"), .choices = TYPES};
    SwDeclarationRow *self = g_object_new(SW_TYPE_DECLARATION_ROW, NULL);
    self->editor = editor; /* Its fields keep it alive. */
    self->refusal = refusal;
    self->name_field = append(self, sw_field_new(editor, &NAME, apply_name, self));
    self->type_field = append(self, sw_field_new(editor, &TYPE, apply_type, self));
    gtk_widget_add_css_class(GTK_WIDGET(self->name_field), "name");
    g_object_set(self->type_field, "width-request", TYPE_WIDTH, "hexpand", false, NULL);
    self->saved = append(self, gtk_check_button_new_with_label(_("Saved")));
    gtk_widget_set_tooltip_text(self->saved, _("Keeps its value from one game to the next."));
    g_signal_connect_swapped(self->saved, "toggled", G_CALLBACK(on_saved), self);
    self->kept = append(self, gtk_check_button_new_with_label(_("Kept")));
    gtk_widget_set_tooltip_text(self->kept,
                                _("Keeps its value when a Restore node takes the game back."));
    g_signal_connect_swapped(self->kept, "toggled", G_CALLBACK(on_kept), self);
    self->choices = add_button(self, "sw-more-symbolic", _("Limit it to a few choices"),
                               G_CALLBACK(on_choices));
    self->add_field =
        add_button(self, "sw-add-symbolic", _("Add a field"), G_CALLBACK(on_add_field));
    self->remove = add_button(self, "sw-trash-symbolic", _("Remove"), G_CALLBACK(on_remove));
    return GTK_WIDGET(self);
}
