#include "app/ui/settings/settings_dialog.h"

#include "app/help/context_help.h"
#include "app/inspector/sections.h"
#include "app/ui/settings/declaration_list.h"
#include "app/ui/settings/layer_list.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

enum { DIALOG_WIDTH = 790, ROWS_WIDTH = 400, MIN_ROWS_HEIGHT = 360, MAX_ROWS_HEIGHT = 600 };

struct _SwSettingsDialog {
    AdwWindow parent_instance;
    SwEditor *editor;
    SwSections *rows;
    SwLayerList *layers;
    SwDeclarationList *actions, *variables, *messages;
};

G_DEFINE_FINAL_TYPE(SwSettingsDialog, sw_settings_dialog, ADW_TYPE_WINDOW)

static SwEditor *editor_of(GtkWidget *dialog) { return SW_SETTINGS_DIALOG(dialog)->editor; }

static bool apply(const SwProp *prop, SwData *value, SwError *err, gpointer dialog)
{
    SwProject *project = sw_editor_project(editor_of(dialog));
    SwDocument *settings = sw_project_require(project, SW_SETTINGS_PATH, err);
    if (!settings) {
        sw_data_unref(value);
        return false;
    }
    sw_edit_put(project, settings, SW_KEYS(prop->key), value);
    return true;
}

static void update(SwSettingsDialog *self)
{
    sw_sections_update(self->rows, sw_project_settings(sw_editor_project(self->editor)));
}

static void commit(SwSettingsDialog *self)
{
    sw_sections_commit(self->rows);
    sw_layer_list_commit(self->layers);
    sw_declaration_list_commit(self->actions);
    sw_declaration_list_commit(self->variables);
    sw_declaration_list_commit(self->messages);
}

static void run_undo(GtkWidget *dialog) { sw_editor_undo(editor_of(dialog)); }
static void run_redo(GtkWidget *dialog) { sw_editor_redo(editor_of(dialog)); }

static void run_save(GtkWidget *dialog)
{
    commit(SW_SETTINGS_DIALOG(dialog));
    sw_editor_save(editor_of(dialog));
}

/* The window beneath hears no key while this one is open. */
static const SwCommand commands[] = {
    {"project.save", N_("Save"), "<Control>s", run_save},
    {"project.undo", N_("Undo"), "<Control>z", run_undo},
    {"project.redo", N_("Redo"), "<Control><Shift>z|<Control>y", run_redo},
};

static gboolean sw_settings_dialog_close_request(GtkWindow *window)
{
    SwSettingsDialog *self = SW_SETTINGS_DIALOG(window);
    sw_editor_cancel_drag(self->editor);
    commit(self);
    g_signal_handlers_disconnect_by_data(self->editor, self);
    g_signal_handlers_disconnect_by_data(self->editor, self->layers);
    g_signal_handlers_disconnect_by_data(self->editor, self->actions);
    g_signal_handlers_disconnect_by_data(self->editor, self->variables);
    g_signal_handlers_disconnect_by_data(self->editor, self->messages);
    return FALSE;
}

static void sw_settings_dialog_finalize(GObject *object)
{
    g_object_unref(SW_SETTINGS_DIALOG(object)->editor);
    G_OBJECT_CLASS(sw_settings_dialog_parent_class)->finalize(object);
}

static void sw_settings_dialog_class_init(SwSettingsDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = sw_settings_dialog_finalize;
    GTK_WINDOW_CLASS(klass)->close_request = sw_settings_dialog_close_request;
}

static void sw_settings_dialog_init(SwSettingsDialog *self)
{
    gtk_window_set_title(GTK_WINDOW(self), _("Project settings"));
    gtk_window_set_default_size(GTK_WINDOW(self), DIALOG_WIDTH, -1);
    sw_commands_install(GTK_WIDGET(self), N_("Project"), commands, SW_COUNT(commands));
}

/* No label can say how to choose these, and a tooltip is found only by those who look for it. */
static void add_explanation(SwSections *rows, const char *key)
{
    const SwProp *prop = sw_table_find(sw_settings_table(), key);
    g_autofree char *text = g_markup_printf_escaped("<b>%s.</b> %s", _(prop->label), _(prop->help));
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "use-markup", TRUE, "wrap", TRUE,
                                    "max-width-chars", 1, "xalign", 0.0, "margin-top", 8,
                                    "margin-start", 12, "margin-end", 12, NULL);
    gtk_widget_add_css_class(label, "caption");
    gtk_widget_add_css_class(label, "dim-label");
    gtk_box_append(GTK_BOX(rows), label);
}

static GtkWidget *game_page_new(GtkWidget *rows, GtkWidget *layers)
{
    GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW(gtk_scrolled_window_new());
    gtk_scrolled_window_set_policy(scroller, GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC);
    gtk_scrolled_window_set_propagate_natural_height(scroller, TRUE);
    gtk_scrolled_window_set_max_content_height(scroller, MAX_ROWS_HEIGHT);
    gtk_scrolled_window_set_child(scroller, rows);
    gtk_widget_set_vexpand(GTK_WIDGET(scroller), TRUE);
    gtk_widget_set_size_request(GTK_WIDGET(scroller), ROWS_WIDTH, MIN_ROWS_HEIGHT);
    gtk_widget_add_css_class(rows, "settings-rows");
    GtkWidget *sides = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(sides), GTK_WIDGET(scroller));
    gtk_box_append(GTK_BOX(sides), layers);
    return sides;
}

static GtkStack *pages_new(SwSettingsDialog *self)
{
    GtkStack *pages = GTK_STACK(gtk_stack_new());
    self->layers = SW_LAYER_LIST(sw_layer_list_new(self->editor));
    self->actions = SW_DECLARATION_LIST(sw_project_actions_new(self->editor));
    self->variables = SW_DECLARATION_LIST(sw_project_variables_new(self->editor));
    self->messages = SW_DECLARATION_LIST(sw_project_messages_new(self->editor));
    gtk_stack_add_titled(pages, game_page_new(GTK_WIDGET(self->rows), GTK_WIDGET(self->layers)),
                         NULL, _("General"));
    gtk_stack_add_titled(pages, GTK_WIDGET(self->actions), NULL, _("Actions"));
    gtk_stack_add_titled(pages, GTK_WIDGET(self->variables), NULL, _("Variables"));
    gtk_stack_add_titled(pages, GTK_WIDGET(self->messages), NULL, _("Messages"));
    sw_help_set_topic(self->layers, SW_TOPIC_LAYERS);
    sw_help_set_topic(self->actions, SW_TOPIC_ACTIONS);
    sw_help_set_topic(self->variables, SW_TOPIC_VARIABLES);
    sw_help_set_topic(self->messages, SW_TOPIC_MESSAGES);
    return pages;
}

static GtkWidget *content_new(GtkStack *pages)
{
    GtkWidget *switcher =
        g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", pages, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *header = g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", switcher, NULL);
    gtk_widget_add_css_class(switcher, "settings-pages");
    gtk_widget_add_css_class(header, "flat");
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(column), header);
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(pages));
    return column;
}

void sw_settings_dialog_show(GtkWidget *parent, SwEditor *editor, const char *subject)
{
    const SwDocument *settings = sw_project_document(sw_editor_project(editor), SW_SETTINGS_PATH);
    if (settings && settings->broken) {
        sw_editor_report(editor, settings->broken);
        return;
    }
    SwSettingsDialog *self = g_object_new(SW_TYPE_SETTINGS_DIALOG, NULL);
    self->editor = g_object_ref(editor);
    self->rows = SW_SECTIONS(sw_sections_new(editor, &(SwRowSource){.apply = apply, .user = self}));
    sw_sections_add_table(self->rows, sw_settings_table(), N_("Game"));
    add_explanation(self->rows, "substeps");
    add_explanation(self->rows, "pixels_per_meter");
    update(self);
    sw_follow(editor, "settled", update, self);
    GtkStack *pages = pages_new(self);
    adw_window_set_content(ADW_WINDOW(self), content_new(pages));
    if (sw_str_equal(subject, SW_LAYERS_SUBJECT)) gtk_widget_grab_focus(GTK_WIDGET(self->layers));
    if (sw_str_equal(subject, SW_MESSAGES_SUBJECT)) {
        gtk_stack_set_visible_child(pages, GTK_WIDGET(self->messages));
        gtk_widget_grab_focus(GTK_WIDGET(self->messages));
    }
    sw_help_install(self, SW_TOPIC_SETTINGS);
    sw_present_dialog(self, parent);
}
