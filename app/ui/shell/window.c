#include "app/ui/shell/window.h"

#include "app/help/context_help.h"
#include "app/help/manual_window.h"
#include "app/ui/shell/help.h"
#include "app/ui/shell/new_project_dialog.h"
#include "app/ui/shell/palette.h"
#include "app/ui/shell/recovery_dialog.h"
#include "app/ui/shell/welcome.h"
#include "app/ui/shell/workspace.h"
#include "app/ui/state/editor_journal.h"
#include "app/ui/state/editor_keep.h"
#include "app/ui/state/editor_sound.h"
#include "app/ui/state/folder_watch.h"
#include "app/ui/state/game_keys.h"
#include "app/ui/state/preferences.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/message_dialog.h"
#include "app/ui/widgets/widgets.h"
#include "runtime/nodes/catalog.h"

#include <glib/gi18n.h>

enum { DEFAULT_WIDTH = 1600, DEFAULT_HEIGHT = 1000, LARGEST_SIDE = 16384, TOAST_WIDTH_CHARS = 80 };

typedef void Leave(SwWindow *self);

struct _SwWindow {
    AdwApplicationWindow parent_instance;
    AdwToastOverlay *toasts;
    AdwToast *toast; /* Weak: the one in view. */
    SwPalette *palette;
    SwEditor *editor; /* NULL on the welcome page. */
    GtkEventController *game_keys;
    /* Where the user is going, while they are asked about unsaved edits. */
    Leave *leave;
    char *next_project;
};

G_DEFINE_FINAL_TYPE(SwWindow, sw_window, ADW_TYPE_APPLICATION_WINDOW)

static void dismiss_toast(SwWindow *self)
{
    if (self->toast) adw_toast_dismiss(self->toast);
    g_clear_weak_pointer(&self->toast);
}

/* A toast often tells of a row in the drawer, which must stay in view and take clicks. */
static void lift_toasts(SwWindow *self)
{
    GtkWidget *content = adw_toast_overlay_get_child(self->toasts);
    int height = SW_IS_WORKSPACE(content) ? sw_workspace_drawer_height(SW_WORKSPACE(content)) : 0;
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->toasts)); child;
         child = gtk_widget_get_next_sibling(child))
        if (child != content) gtk_widget_set_margin_bottom(child, height);
}

static void on_realize(SwWindow *self)
{
    sw_follow(gtk_widget_get_frame_clock(GTK_WIDGET(self)), "after-paint", lift_toasts, self);
}

/* A label of our own, because a toast's title is markup and does not wrap. */
static void show_toast(SwWindow *self, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GtkLabel *label = GTK_LABEL(gtk_label_new(valid));
    gtk_label_set_wrap(label, TRUE);
    gtk_label_set_wrap_mode(label, PANGO_WRAP_WORD_CHAR);
    gtk_label_set_max_width_chars(label, TOAST_WIDTH_CHARS);
    gtk_widget_add_css_class(GTK_WIDGET(label), "toast-text");
    AdwToast *toast = adw_toast_new("");
    adw_toast_set_custom_title(toast, GTK_WIDGET(label));
    dismiss_toast(self);
    g_set_weak_pointer(&self->toast, toast);
    adw_toast_overlay_add_toast(self->toasts, toast);
    lift_toasts(self);
}

static void update_title(SwWindow *self)
{
    if (!self->editor) {
        gtk_window_set_title(GTK_WINDOW(self), "Sparkwire");
        return;
    }
    SwProject *project = sw_editor_project(self->editor);
    g_autofree char *name = sw_project_title(project);
    g_autofree char *title =
        g_strdup_printf("%s%s – Sparkwire", sw_project_is_modified(project) ? "• " : "", name);
    if (!sw_str_equal(title, gtk_window_get_title(GTK_WINDOW(self))))
        gtk_window_set_title(GTK_WINDOW(self), title);
}

static void remember_project(SwProject *project)
{
    g_autofree char *name = sw_project_title(project);
    sw_recent_projects_add(sw_project_folder(project), name);
}

static void drop_content(SwWindow *self)
{
    sw_palette_close(self->palette);
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    adw_toast_overlay_set_child(self->toasts, NULL);
    dismiss_toast(self);
    if (!self->editor) return;
    remember_project(sw_editor_project(self->editor)); /* Its name may have changed. */
    sw_editor_journal_discard(self->editor);
    gtk_widget_remove_controller(GTK_WIDGET(self), g_steal_pointer(&self->game_keys));
    g_signal_handlers_disconnect_by_data(self->editor, self);
    g_clear_object(&self->editor);
}

static void show_content(SwWindow *self, GtkWidget *content)
{
    adw_toast_overlay_set_child(self->toasts, content);
    gtk_widget_grab_focus(content);
    update_title(self);
    sw_commands_refresh(GTK_WIDGET(self));
}

static void show_welcome(SwWindow *self);

static void open_next_project(SwWindow *self)
{
    SwError err;
    SwProject *project = sw_project_open_folder(self->next_project, sw_catalog(), &err);
    if (!project) {
        g_autofree char *text = sw_error_label(&err);
        if (!adw_toast_overlay_get_child(self->toasts)) show_welcome(self);
        show_toast(self, text);
        return;
    }
    drop_content(self);
    remember_project(project);
    self->editor = sw_editor_new(project);
    sw_folder_watch_attach(self->editor);
    sw_editor_sound_attach(self->editor);
    self->game_keys = sw_game_keys_attach(GTK_WINDOW(self), self->editor);
    sw_follow(self->editor, "toast", show_toast, self);
    sw_follow(self->editor, "settled", update_title, self);
    show_content(self, sw_workspace_new(GTK_WIDGET(self), self->editor));
    sw_editor_journal_attach(self->editor);
    if (gtk_widget_get_visible(GTK_WIDGET(self))) sw_recovery_offer(GTK_WINDOW(self), self->editor);
}

static void on_unsaved_answer(SwWindow *self, const char *answer, GtkWindow *dialog)
{
    /* The dialog would reach for this window after quitting has freed it. */
    gtk_window_set_transient_for(dialog, NULL);
    if (g_str_equal(answer, "cancel")) return;
    if (g_str_equal(answer, "save")) sw_editor_keep_ticked(self->editor);
    if (g_str_equal(answer, "save") && !sw_editor_save(self->editor)) return;
    self->leave(self);
}

static void ask_about_unsaved(SwWindow *self)
{
    g_autofree char *name = sw_project_title(sw_editor_project(self->editor));
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(sw_message_dialog_new(GTK_WINDOW(self), _("Save changes?"), NULL));
    int ticked = sw_editor_ticked_count(self->editor);
    g_autofree char *from_play =
        g_strdup_printf(ngettext("Saving keeps the %d ticked change from Play.",
                                 "Saving keeps the %d ticked changes from Play.", ticked),
                        ticked);
    g_autofree char *warning =
        g_strdup_printf(_("“%s” has changes that will be lost unless you save them."), name);
    adw_message_dialog_format_body(dialog, "%s%s%s", warning, ticked ? " " : "",
                                   ticked ? from_play : "");
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "discard", _("_Discard"),
                                     "save", _("_Save"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    adw_message_dialog_set_close_response(dialog, "cancel");
    sw_follow(dialog, "response", on_unsaved_answer, self);
    gtk_window_present(GTK_WINDOW(dialog));
}

/* Calls `leave` once nothing would be lost by it, or the user has agreed to lose it. */
static void leave_project(SwWindow *self, Leave *leave)
{
    self->leave = leave;
    if (self->editor) {
        /* Each of these may still make an edit. */
        sw_end_typing(GTK_WIDGET(self));
        sw_editor_cancel_drag(self->editor);
        sw_editor_stop(self->editor);
    }
    if (self->editor && (sw_project_is_modified(sw_editor_project(self->editor)) ||
                         sw_editor_ticked_count(self->editor)))
        ask_about_unsaved(self);
    else
        leave(self);
}

static void open_project(GtkWidget *window, const char *path)
{
    SwWindow *self = SW_WINDOW(window);
    g_free(self->next_project);
    self->next_project = g_strdup(path);
    leave_project(self, open_next_project);
}

static void begin_project(GtkWidget *window, const SwTemplate *template)
{
    sw_new_project_dialog_show(window, template, open_project);
}

static void show_welcome(SwWindow *self)
{
    drop_content(self);
    GtkWidget *welcome = sw_welcome_new(GTK_WIDGET(self), begin_project);
    sw_help_set_topic(welcome, SW_TOPIC_FIRST_GAME);
    sw_follow(welcome, "open", open_project, self);
    show_content(self, welcome);
}

static void restore_size(GtkWindow *window)
{
    double width = sw_preference_size("window", "width", DEFAULT_WIDTH);
    double height = sw_preference_size("window", "height", DEFAULT_HEIGHT);
    gtk_window_set_default_size(window, (int)MIN(width, LARGEST_SIDE),
                                (int)MIN(height, LARGEST_SIDE));
    if (sw_preference_flag("window", "maximized", false)) gtk_window_maximize(window);
}

static void remember_size(GtkWindow *window)
{
    int width = 0, height = 0;
    gtk_window_get_default_size(window, &width, &height);
    sw_preference_set_size("window", "width", width);
    sw_preference_set_size("window", "height", height);
    sw_preference_set_flag("window", "maximized", gtk_window_is_maximized(window));
}

static void quit(SwWindow *self)
{
    remember_size(GTK_WINDOW(self));
    drop_content(self);
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean sw_window_close_request(GtkWindow *window)
{
    leave_project(SW_WINDOW(window), quit);
    return TRUE;
}

/* GTK's own inspector would open on Ctrl+Shift+D whenever our command with those keys is off. */
static gboolean refuse_debugging(GtkWindow *window, gboolean toggles) { return TRUE; }

static void on_active_changed(SwWindow *self)
{
    if (self->editor && gtk_window_is_active(GTK_WINDOW(self)))
        sw_folder_watch_look_again(self->editor);
}

static void run_new(GtkWidget *window) { begin_project(window, sw_template_at(0)); }

static void run_open(GtkWidget *window)
{
    sw_choose_folder(window, _("Open a project’s folder"), NULL, open_project);
}

static bool has_project(GtkWidget *window) { return SW_WINDOW(window)->editor != NULL; }
static void run_close(GtkWidget *window) { leave_project(SW_WINDOW(window), show_welcome); }
static void run_quit(GtkWidget *window) { leave_project(SW_WINDOW(window), quit); }
static void run_recover(GtkWidget *window)
{
    sw_recovery_offer_any(GTK_WINDOW(window), SW_WINDOW(window)->editor);
}

static void run_palette(GtkWidget *window) { sw_palette_toggle(SW_WINDOW(window)->palette); }

static void run_manual(GtkWidget *window) { sw_manual_window_present(); }

static const SwCommand commands[] = {
    {"window.new", N_("New project…"), "<Control>n", run_new},
    {"window.open", N_("Open project…"), "<Control>o", run_open},
    {"window.close-project", N_("Close project"), "<Control><Shift>w", run_close, has_project},
    {"window.recover", N_("Recover unsaved work…"), NULL, run_recover, has_project},
    {"window.palette", N_("Command palette"), "<Control>k|<Control><Shift>p", run_palette},
    {"window.help", N_("Help"), "F1", sw_help_show},
    {"window.manual", N_("Manual"), "<Shift>F1", run_manual},
    {"window.shortcuts", N_("Keyboard shortcuts"), "<Control>question", sw_show_shortcuts},
    {"window.about", N_("About Sparkwire"), NULL, sw_show_about},
    {"window.quit", N_("Quit"), "<Control>q", run_quit},
};

/* A dialog that came before the window would have nothing to stand on. */
static void sw_window_show(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(sw_window_parent_class)->show(widget);
    if (has_project(widget)) sw_recovery_offer(GTK_WINDOW(widget), SW_WINDOW(widget)->editor);
}

SwEditor *sw_window_editor(SwWindow *self) { return self->editor; }

void sw_window_keep_work(SwWindow *self)
{
    if (!self->editor) return;
    sw_end_typing(GTK_WIDGET(self));
    sw_editor_stop(self->editor);
    sw_editor_journal_flush(self->editor);
}

static void sw_window_finalize(GObject *object)
{
    SwWindow *self = SW_WINDOW(object);
    g_clear_weak_pointer(&self->toast);
    g_clear_object(&self->editor);
    g_free(self->next_project);
    G_OBJECT_CLASS(sw_window_parent_class)->finalize(object);
}

static void sw_window_class_init(SwWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = sw_window_finalize;
    GTK_WIDGET_CLASS(klass)->show = sw_window_show;
    GTK_WINDOW_CLASS(klass)->close_request = sw_window_close_request;
    GTK_WINDOW_CLASS(klass)->enable_debugging = refuse_debugging;
}

static void sw_window_init(SwWindow *self)
{
    self->toasts = ADW_TOAST_OVERLAY(adw_toast_overlay_new());
    self->palette = SW_PALETTE(sw_palette_new());
    GtkOverlay *layers = GTK_OVERLAY(gtk_overlay_new());
    gtk_overlay_set_child(layers, GTK_WIDGET(self->toasts));
    gtk_overlay_add_overlay(layers, GTK_WIDGET(self->palette));
    adw_application_window_set_content(ADW_APPLICATION_WINDOW(self), GTK_WIDGET(layers));
    gtk_widget_add_css_class(GTK_WIDGET(self), "sparkwire");
    sw_commands_install(GTK_WIDGET(self), N_("General"), commands, SW_COUNT(commands));
    sw_help_listen(GTK_WIDGET(self));
    g_signal_connect_after(self, "realize", G_CALLBACK(on_realize), NULL);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_active_changed), NULL);
}

GtkWidget *sw_window_new(GtkApplication *application, const char *project)
{
    SwWindow *self = g_object_new(SW_TYPE_WINDOW, "application", application, NULL);
    restore_size(GTK_WINDOW(self));
    if (project)
        open_project(GTK_WIDGET(self), project);
    else
        show_welcome(self);
    return GTK_WIDGET(self);
}
