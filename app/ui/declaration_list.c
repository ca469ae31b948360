#include "app/ui/declaration_list.h"

#include "app/ui/declaration_row.h"
#include "app/ui/list_parts.h"
#include "app/ui/pane.h"
#include "core/project/message_edits.h"
#include "core/project/variable_edits.h"

#include <glib/gi18n.h>

struct _SwDeclarationList {
    GtkBox parent_instance;
    SwEditor *editor;
    bool has_messages; /* Else variables. */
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
    for (guint i = 0; i < self->shown; i++) sw_declaration_row_commit(self->rows->pdata[i]);
}

static void update(SwDeclarationList *self);

static void on_field_added(SwDeclarationList *self, int distance, GtkWidget *row)
{
    guint place;
    update(self);
    if (g_ptr_array_find(self->rows, row, &place))
        gtk_widget_grab_focus(self->rows->pdata[place + (guint)distance]);
}

static void show_next(SwDeclarationList *self, SwDeclaration declaration)
{
    if (self->shown == self->rows->len) {
        GtkWidget *row = sw_declaration_row_new(self->editor, self->refusal);
        g_signal_connect_swapped(row, "field-added", G_CALLBACK(on_field_added), self);
        gtk_box_append(GTK_BOX(self->card), row);
        g_ptr_array_add(self->rows, row);
    }
    sw_declaration_row_show(self->rows->pdata[self->shown++], declaration);
}

static void show_all(SwDeclarationList *self, const char *message, const SwVariables *variables)
{
    for (int i = 0; i < variables->count; i++)
        show_next(self, (SwDeclaration){message, &variables->items[i]});
}

static void update(SwDeclarationList *self)
{
    const SwSettings *settings = sw_project_settings(sw_editor_project(self->editor));
    self->shown = 0;
    if (!self->has_messages) show_all(self, NULL, &settings->variables);
    for (int i = 0; self->has_messages && i < settings->messages.count; i++) {
        const SwMessageDef *message = &settings->messages.items[i];
        show_next(self, (SwDeclaration){message->name});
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

static void add(SwDeclarationList *self)
{
    SwProject *project = sw_editor_project(self->editor);
    SwDocument *settings = sw_project_document(project, SW_SETTINGS_PATH);
    const char *name = gtk_editable_get_text(GTK_EDITABLE(self->new_name));
    SwError err;
    gtk_widget_grab_focus(self->new_name);
    bool is_done = self->has_messages
                       ? sw_edit_add_message(project, name, &err)
                       : sw_edit_add_variable(project, settings, name, SW_TYPE_NUMBER, &err);
    if (!sw_show_outcome(self->refusal, is_done, &err)) return;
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
    GtkWidget *viewport =
        g_object_new(GTK_TYPE_VIEWPORT, "child", self->card, "scroll-to-focus", true, NULL);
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

static GtkWidget *list_new(SwEditor *editor, bool has_messages, Wording wording)
{
    SwDeclarationList *self = g_object_new(SW_TYPE_DECLARATION_LIST, NULL);
    self->editor = g_object_ref(editor);
    self->has_messages = has_messages;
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
    return list_new(editor, false,
                    (Wording){_("Name a variable below, such as score."), _("New variable"),
                              _("Add variable"),
                              _("Every graph reads and sets these by name, and all share one "
                                "value.")});
}

GtkWidget *sw_project_messages_new(SwEditor *editor)
{
    return list_new(editor, true,
                    (Wording){_("Name a message below, such as hurt."), _("New message"),
                              _("Add message"),
                              _("Send and Broadcast give a message to On message. Its fields are "
                                "the values that it carries.")});
}
