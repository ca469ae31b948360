#include "app/ui/settings/declaration_list.h"

#include "app/ui/settings/action_row.h"
#include "app/ui/settings/declaration_row.h"
#include "app/ui/settings/list_parts.h"
#include "app/ui/widgets/pane.h"
#include "core/project/action_edits.h"
#include "core/project/message_edits.h"
#include "core/project/variable_edits.h"

#include <glib/gi18n.h>

typedef enum { VARIABLES, MESSAGES, ACTIONS } Kind;

struct _SwDeclarationList {
    GtkBox parent_instance;
    SwEditor *editor;
    Kind kind;
    GtkWidget *card, *hint, *new_name, *refusal;
    GtkAdjustment *view;
    GPtrArray *rows; /* Made when first needed, and hidden when no longer. */
    guint shown;
    bool reveals_last; /* Once a new declaration has its row. */
};

G_DEFINE_FINAL_TYPE(SwDeclarationList, sw_declaration_list, GTK_TYPE_BOX)

void sw_editor_show_messages(SwEditor *editor)
{
    sw_editor_show(editor, SW_SETTINGS_PATH, SW_MESSAGES_SUBJECT);
}

void sw_declaration_list_commit(SwDeclarationList *self)
{
    for (guint i = 0; i < self->shown; i++) {
        if (self->kind == ACTIONS)
            sw_action_row_commit(self->rows->pdata[i]);
        else
            sw_declaration_row_commit(self->rows->pdata[i]);
    }
}

static void update(SwDeclarationList *self);

static void on_field_added(SwDeclarationList *self, int distance, GtkWidget *row)
{
    guint place;
    update(self);
    if (g_ptr_array_find(self->rows, row, &place))
        gtk_widget_grab_focus(self->rows->pdata[place + (guint)distance]);
}

static GtkWidget *row_new(SwDeclarationList *self)
{
    if (self->kind == ACTIONS) return sw_action_row_new(self->editor, self->refusal);
    GtkWidget *row = sw_declaration_row_new(self->editor, self->refusal);
    g_signal_connect_swapped(row, "field-added", G_CALLBACK(on_field_added), self);
    return row;
}

static gpointer next_row(SwDeclarationList *self)
{
    if (self->shown == self->rows->len) {
        GtkWidget *row = row_new(self);
        gtk_box_append(GTK_BOX(self->card), row);
        g_ptr_array_add(self->rows, row);
    }
    return self->rows->pdata[self->shown++];
}

static void show_all(SwDeclarationList *self, const char *message, const SwVariables *variables)
{
    for (int i = 0; i < variables->count; i++)
        sw_declaration_row_show(next_row(self), (SwDeclaration){message, &variables->items[i]});
}

static void update(SwDeclarationList *self)
{
    const SwSettings *settings = sw_project_settings(sw_editor_project(self->editor));
    self->shown = 0;
    if (self->kind == VARIABLES) show_all(self, NULL, &settings->variables);
    for (int i = 0; self->kind == ACTIONS && i < settings->action_count; i++)
        sw_action_row_show(next_row(self), &settings->actions[i]);
    for (int i = 0; self->kind == MESSAGES && i < settings->messages.count; i++) {
        const SwMessageDef *message = &settings->messages.items[i];
        sw_declaration_row_show(next_row(self), (SwDeclaration){message->name});
        show_all(self, message->name, &message->fields);
    }
    for (guint i = 0; i < self->rows->len; i++) {
        GtkWidget *row = self->rows->pdata[i];
        if (i >= self->shown && gtk_widget_get_focus_child(row))
            gtk_widget_grab_focus(self->new_name);
        gtk_widget_set_visible(row, i < self->shown);
    }
    gtk_widget_set_visible(self->hint, !self->shown);
}

static bool declare(SwDeclarationList *self, const char *name, SwError *err)
{
    SwProject *project = sw_editor_project(self->editor);
    if (self->kind == ACTIONS) return sw_edit_add_action(project, name, err);
    if (self->kind == MESSAGES) return sw_edit_add_message(project, name, err);
    SwDocument *settings = sw_project_document(project, SW_SETTINGS_PATH);
    return sw_edit_add_variable(project, settings, name, SW_TYPE_NUMBER, err);
}

static void add(SwDeclarationList *self)
{
    const char *name = gtk_editable_get_text(GTK_EDITABLE(self->new_name));
    SwError err;
    gtk_widget_grab_focus(self->new_name);
    if (!sw_show_outcome(self->refusal, declare(self, name, &err), &err)) return;
    gtk_editable_set_text(GTK_EDITABLE(self->new_name), "");
    self->reveals_last = true;
}

/* The list grows a frame after something is added. */
static void on_resized(SwDeclarationList *self)
{
    if (self->reveals_last)
        gtk_adjustment_set_value(self->view, gtk_adjustment_get_upper(self->view));
    self->reveals_last = false;
}

static GtkWidget *body_new(SwDeclarationList *self, const char *hint)
{
    self->card = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 1,
                              "valign", GTK_ALIGN_START, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_add_css_class(self->card, "section-card");
    GtkWidget *viewport = sw_scrolled_content_new(self->card);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                       "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    self->view = gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scroller));
    self->hint = sw_pane_hint_new(hint);
    GtkWidget *body = g_object_new(GTK_TYPE_OVERLAY, "child", scroller, "vexpand", true, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(body), self->hint);
    return body;
}

static GtkWidget *adder_new(SwDeclarationList *self, const char *name, const char *action)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *button = sw_pane_button_new("sw-add-symbolic", action);
    self->new_name = sw_new_name_entry_new(self->editor, name);
    g_signal_connect_swapped(self->new_name, "activate", G_CALLBACK(add), self);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(add), self);
    gtk_widget_add_css_class(box, "adder");
    gtk_box_append(GTK_BOX(box), self->new_name);
    gtk_box_append(GTK_BOX(box), button);
    return box;
}

static gboolean grab_focus(GtkWidget *list)
{
    return gtk_widget_grab_focus(SW_DECLARATION_LIST(list)->new_name);
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(SW_DECLARATION_LIST(object)->rows);
    g_object_unref(SW_DECLARATION_LIST(object)->editor);
    G_OBJECT_CLASS(sw_declaration_list_parent_class)->finalize(object);
}

static void sw_declaration_list_class_init(SwDeclarationListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->grab_focus = grab_focus;
}

static void sw_declaration_list_init(SwDeclarationList *self)
{
    self->rows = g_ptr_array_new();
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "declaration-list");
}

typedef struct {
    const char *hint, *new_name, *add, *note;
} Wording;

static GtkWidget *list_new(SwEditor *editor, Kind kind, Wording wording)
{
    SwDeclarationList *self = g_object_new(SW_TYPE_DECLARATION_LIST, NULL);
    self->editor = g_object_ref(editor);
    self->kind = kind;
    self->refusal = sw_paragraph_new("", "error");
    gtk_widget_set_visible(self->refusal, false);
    gtk_box_append(GTK_BOX(self), body_new(self, wording.hint));
    gtk_box_append(GTK_BOX(self), self->refusal);
    gtk_box_append(GTK_BOX(self), adder_new(self, wording.new_name, wording.add));
    gtk_box_append(GTK_BOX(self), sw_paragraph_new(wording.note, "note"));
    sw_follow(self->view, "notify::upper", on_resized, self);
    sw_follow(editor, "settled", update, self);
    update(self);
    return GTK_WIDGET(self);
}

GtkWidget *sw_project_variables_new(SwEditor *editor)
{
    return list_new(editor, VARIABLES,
                    (Wording){_("Name a variable below, such as score."), _("New variable"),
                              _("Add variable"),
                              _("Every graph reads and sets these by name, and all share one "
                                "value. A saved one keeps it after the game is closed.")});
}

GtkWidget *sw_project_messages_new(SwEditor *editor)
{
    return list_new(editor, MESSAGES,
                    (Wording){_("Name a message below, such as hurt."), _("New message"),
                              _("Add message"),
                              _("Send and Broadcast give a message to On message. Its fields are "
                                "the values that it carries.")});
}

GtkWidget *sw_project_actions_new(SwEditor *editor)
{
    return list_new(editor, ACTIONS,
                    (Wording){_("Name an action below, such as jump."), _("New action"),
                              _("Add action"),
                              _("Graphs hear an action through On action. A key is a place on the "
                                "keyboard, named as a US layout prints it.")});
}
