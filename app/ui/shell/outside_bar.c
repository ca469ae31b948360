#include "app/ui/shell/outside_bar.h"

#include "app/ui/state/editor_journal.h"
#include "app/ui/state/editor_outside.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"
#include "core/project/journal.h"
#include "core/project/presence.h"

#include <glib/gi18n.h>

enum { COMPANY_CHECK_SECONDS = 1 };

struct _SwOutsideBar {
    GtkBox parent_instance;
    SwEditor *editor;
    GtkWidget *conflict;
    GtkLabel *conflict_text;
    GtkCheckButton *for_all;
    SwPresence *presence; /* While it is in a window. */
    GtkWidget *company;
    bool had_company;
    guint company_timer;
};

G_DEFINE_FINAL_TYPE(SwOutsideBar, sw_outside_bar, GTK_TYPE_BOX)

static void show_notice(GtkWidget *notice, bool is_shown)
{
    /* The keys must go somewhere once the button that has them is hidden. */
    if (!is_shown && gtk_widget_get_state_flags(notice) & GTK_STATE_FLAG_FOCUS_WITHIN)
        gtk_widget_grab_focus(gtk_widget_get_ancestor(notice, ADW_TYPE_BIN));
    gtk_widget_set_visible(notice, is_shown);
}

static void tell_of_work_left_behind(SwOutsideBar *self)
{
    g_autofree char *root = sw_journal_root();
    if (sw_recovery_waits(root, sw_project_folder(sw_editor_project(self->editor))))
        sw_editor_toast(self->editor, _("The other editor has ended. “Recover unsaved work…” "
                                        "brings back what it did not save."));
}

/* No event tells that a lock has gone, so it is asked for, but only while there is company. */
static gboolean look_for_company(gpointer user)
{
    SwOutsideBar *self = user;
    bool has_company = self->presence && sw_presence_has_company(self->presence);
    if (has_company != self->had_company) show_notice(self->company, has_company);
    if (self->had_company && !has_company) tell_of_work_left_behind(self);
    self->had_company = has_company;
    if (!has_company)
        g_clear_handle_id(&self->company_timer, g_source_remove);
    else if (!self->company_timer)
        self->company_timer = g_timeout_add_seconds(COMPANY_CHECK_SECONDS, look_for_company, self);
    return has_company;
}

static void hide_company(SwOutsideBar *self) { show_notice(self->company, false); }

static char *describe(SwConflict conflict)
{
    g_autofree char *path = g_utf8_make_valid(conflict.document->path, -1);
    if (conflict.kind == SW_THEY_DELETED)
        return g_strdup_printf(_("%s was deleted outside the editor, and has unsaved edits here."),
                               path);
    g_autofree char *text =
        conflict.document->exists
            ? g_strdup_printf(_("%s was changed outside the editor, and has unsaved edits here."),
                              path)
            : g_strdup_printf(
                  _("%s was changed outside the editor, and is deleted or renamed here."), path);
    const char *warning = conflict.kind == SW_THEY_BROKE ? _("Theirs cannot be read.") : NULL;
    return g_strjoin(" ", text, warning, NULL);
}

static void update_conflict(SwOutsideBar *self)
{
    int count = sw_editor_conflict_count(self->editor);
    show_notice(self->conflict, count > 0);
    gtk_widget_set_visible(GTK_WIDGET(self->for_all), count > 1);
    sw_commands_refresh(GTK_WIDGET(self));
    if (!count) {
        gtk_check_button_set_active(self->for_all, false);
        return;
    }
    g_autofree char *text = describe(sw_editor_conflict(self->editor, 0));
    g_autofree char *for_all = g_strdup_printf(
        ngettext("The same for %d file", "The same for all %d files", count), count);
    gtk_label_set_text(self->conflict_text, text);
    gtk_check_button_set_label(self->for_all, for_all);
}

static bool has_conflict(GtkWidget *bar)
{
    return sw_editor_conflict_count(SW_OUTSIDE_BAR(bar)->editor) > 0;
}

static void choose(GtkWidget *bar, void (*choice)(SwEditor *editor, int count))
{
    SwOutsideBar *self = SW_OUTSIDE_BAR(bar);
    sw_end_typing(bar); /* What is typed belongs to the user's version. */
    bool is_for_all = gtk_check_button_get_active(self->for_all);
    choice(self->editor, is_for_all ? sw_editor_conflict_count(self->editor) : 1);
}

static void run_keep_mine(GtkWidget *bar) { choose(bar, sw_editor_keep_mine); }
static void run_take_theirs(GtkWidget *bar) { choose(bar, sw_editor_take_theirs); }

static const SwCommand commands[] = {
    {"outside.keep-mine", N_("Keep mine"), NULL, run_keep_mine, has_conflict},
    {"outside.take-theirs", N_("Take theirs"), NULL, run_take_theirs, has_conflict},
};

static GtkWidget *add_notice(SwOutsideBar *self, GtkLabel **text)
{
    GtkWidget *notice = g_object_new(GTK_TYPE_BOX, "spacing", 10, "visible", false,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
    *text = g_object_new(GTK_TYPE_LABEL, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign",
                         0.0, "hexpand", true, NULL);
    gtk_widget_add_css_class(notice, "outside-notice");
    gtk_box_append(GTK_BOX(notice), gtk_image_new_from_icon_name("sw-warning-symbolic"));
    gtk_box_append(GTK_BOX(notice), GTK_WIDGET(*text));
    gtk_box_append(GTK_BOX(self), notice);
    return notice;
}

static void add_choice(SwOutsideBar *self, const SwCommand *command, const char *tooltip)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _(command->label), "valign",
                                     GTK_ALIGN_CENTER, "focus-on-click", false, NULL);
    gtk_box_append(GTK_BOX(self->conflict), button);
    sw_commands_bind(GTK_WIDGET(self), command->action, button);
    gtk_widget_set_tooltip_text(button, tooltip);
}

static void sw_outside_bar_root(GtkWidget *widget)
{
    SwOutsideBar *self = SW_OUTSIDE_BAR(widget);
    GTK_WIDGET_CLASS(sw_outside_bar_parent_class)->root(widget);
    const char *folder = sw_project_folder(sw_editor_project(self->editor));
    if (folder) self->presence = sw_presence_announce(folder);
    sw_follow(gtk_widget_get_root(widget), "notify::is-active", look_for_company, self);
    look_for_company(self);
}

static void sw_outside_bar_unroot(GtkWidget *widget)
{
    SwOutsideBar *self = SW_OUTSIDE_BAR(widget);
    g_signal_handlers_disconnect_by_data(gtk_widget_get_root(widget), self);
    g_clear_handle_id(&self->company_timer, g_source_remove);
    g_clear_pointer(&self->presence, sw_presence_end);
    GTK_WIDGET_CLASS(sw_outside_bar_parent_class)->unroot(widget);
}

static void sw_outside_bar_finalize(GObject *object)
{
    g_object_unref(SW_OUTSIDE_BAR(object)->editor);
    G_OBJECT_CLASS(sw_outside_bar_parent_class)->finalize(object);
}

static void sw_outside_bar_class_init(SwOutsideBarClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = sw_outside_bar_finalize;
    GTK_WIDGET_CLASS(klass)->root = sw_outside_bar_root;
    GTK_WIDGET_CLASS(klass)->unroot = sw_outside_bar_unroot;
}

static void sw_outside_bar_init(SwOutsideBar *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    GtkLabel *warning;
    self->company = add_notice(self, &warning);
    gtk_label_set_text(warning, _("This project is open in another editor too. Each loads what "
                                  "the other saves, and asks when both have changed a file."));
    GtkWidget *hide = sw_icon_button_new("sw-close-symbolic", _("Hide this warning"));
    gtk_widget_set_focus_on_click(hide, false);
    gtk_box_append(GTK_BOX(self->company), hide);
    sw_follow(hide, "clicked", hide_company, self);
    self->conflict = add_notice(self, &self->conflict_text);
    self->for_all = g_object_new(GTK_TYPE_CHECK_BUTTON, "focus-on-click", false, NULL);
    gtk_box_append(GTK_BOX(self->conflict), GTK_WIDGET(self->for_all));
}

GtkWidget *sw_outside_bar_new(SwEditor *editor)
{
    SwOutsideBar *self = g_object_new(SW_TYPE_OUTSIDE_BAR, NULL);
    self->editor = g_object_ref(editor);
    sw_commands_install(GTK_WIDGET(self), N_("Changed outside"), commands, SW_COUNT(commands));
    add_choice(self, &commands[0], _("Keep the edits made here, and their version in a .bak file"));
    add_choice(self, &commands[1], _("Load their version; Undo brings yours back"));
    sw_follow(editor, "conflicts-changed", update_conflict, self);
    update_conflict(self);
    return GTK_WIDGET(self);
}
