#include "app/ui/exporting/export_target_row.h"

#include "app/ui/exporting/folder_server.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/path.h"

#include <glib/gi18n.h>

/* Kits lie in several places, some not made yet, so looking is simpler than watching. */
enum { LOOK_FOR_KIT_MS = 700 };

/* On the editor, so that the page in the browser outlives the dialog. */
#define SERVER_KEY "sw-web-game-server"

static const struct {
    const char *icon, *ready;
} LOOKS[SW_TARGET_COUNT] = {
    [SW_TARGET_LINUX] = {"sw-linux-symbolic", N_("Runs on X11 and Wayland")},
    [SW_TARGET_WEB] = {"sw-web-symbolic", N_("Plays in a browser, from any static host")},
    [SW_TARGET_WINDOWS] = {"sw-windows-symbolic", N_("One .exe beside its data")},
};

struct _SwExportTargetRow {
    GtkBox parent_instance;
    GtkCheckButton *tick;
    GtkImage *icon;
    GtkLabel *title, *status, *command;
    GtkWidget *advice, *copy, *open, *play;
    SwEditor *editor;
    SwKit kit;
    bool is_wanted, shows_outcome;
    char *folder, *start; /* Of the result that it shows, or NULL. */
    guint timer;
};

G_DEFINE_FINAL_TYPE(SwExportTargetRow, sw_export_target_row, GTK_TYPE_BOX)

bool sw_export_target_row_is_wanted(SwExportTargetRow *self) { return self->is_wanted; }

bool sw_export_target_row_is_ticked(SwExportTargetRow *self)
{
    return self->is_wanted && sw_kit_can_export(&self->kit);
}

/* A long cause is cut after a few lines, and whole in the tooltip. */
static void set_status(SwExportTargetRow *self, const char *text, const char *css_class)
{
    gtk_label_set_text(self->status, text);
    gtk_widget_set_css_classes(GTK_WIDGET(self->status), (const char *[]){css_class, NULL});
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->status),
                                g_str_equal(css_class, "error") ? text : NULL);
}

static char *describe_kit(const SwKit *kit)
{
    if (kit->state == SW_KIT_READY)
        return *kit->glibc ? g_strdup_printf(_("%s, with glibc %s or newer"),
                                             _(LOOKS[kit->target].ready), kit->glibc)
                           : g_strdup(_(LOOKS[kit->target].ready));
    if (sw_is_installed())
        return g_strdup(sw_kit_can_export(kit)
                            ? _("No kit, so players need SDL2. Sparkwire’s .deb has the kit.")
                            : _("Its kit is not installed. Sparkwire’s .deb package has it."));
    bool is_missing = kit->state == SW_KIT_MISSING;
    if (sw_kit_can_export(kit))
        return g_strdup(is_missing ? _("No kit, so players need SDL2. Build it with:")
                                   : _("Outdated kit, so players need SDL2. Rebuild it:"));
    return g_strdup(is_missing ? _("Needs its kit. Build it once with:")
                               : _("Its kit is out of date. Rebuild it with:"));
}

static void show_kit(SwExportTargetRow *self)
{
    gtk_widget_set_sensitive(GTK_WIDGET(self->tick), sw_kit_can_export(&self->kit));
    gtk_check_button_set_active(self->tick, sw_export_target_row_is_ticked(self));
    bool needs_advice = self->kit.state != SW_KIT_READY && !self->shows_outcome;
    gtk_widget_set_visible(self->advice, needs_advice && !sw_is_installed());
    if (self->shows_outcome) return;
    g_autofree char *text = describe_kit(&self->kit);
    set_status(self, text, self->kit.state == SW_KIT_READY ? "dim-label" : "warning");
    if (!needs_advice || !sw_is_installed()) return;
    g_autofree char *command = sw_kit_command(self->kit.target);
    g_autofree char *advice =
        g_strdup_printf(_("Install Sparkwire’s .deb package, which has every kit. Or get "
                          "Sparkwire’s source, run %s there and install it again."),
                        command);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->status), advice);
}

static void show_result(SwExportTargetRow *self, const SwExportResult *result)
{
    bool has_kit = self->kit.state == SW_KIT_READY;
    g_autofree char *size = g_format_size(result->size), *zip = g_format_size(result->zip_size);
    g_autofree char *sizes = result->zip ? g_strdup_printf(_("%s · zip %s"), size, zip) : NULL;
    g_autofree char *text = g_strdup_printf(
        has_kit ? _("Exported: %s") : _("Exported: %s · needs SDL2"), sizes ? sizes : size);
    set_status(self, text, "success");
}

/* The file's folder would crowd out the cause, so only the tooltip has it. */
static void show_failure(SwExportTargetRow *self, const SwError *failure)
{
    SwError brief = *failure;
    sw_str_copy(brief.file, sizeof brief.file, sw_path_name(failure->file));
    g_autofree char *text = sw_error_label(&brief), *whole = sw_error_label(failure);
    set_status(self, text, "error");
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->status), whole);
}

void sw_export_target_row_show_outcome(SwExportTargetRow *self, const SwExportResult *result,
                                       const SwError *failure)
{
    g_free(self->folder);
    g_free(self->start);
    self->folder = result ? g_strdup(result->folder) : NULL;
    self->start = result ? g_strdup(result->start) : NULL;
    self->shows_outcome = result || failure;
    gtk_widget_set_visible(self->open, result != NULL);
    gtk_widget_set_visible(self->play, result && self->kit.target != SW_TARGET_WINDOWS);
    show_kit(self);
    if (result) show_result(self, result);
    if (failure) show_failure(self, failure);
}

static gboolean look_for_kit(gpointer row)
{
    SwExportTargetRow *self = row;
    SwKitState before = self->kit.state;
    SwKit kit = sw_kit_find(self->kit.target);
    sw_kit_clear(&self->kit);
    self->kit = kit;
    if (kit.state != before) {
        show_kit(self);
        g_signal_emit_by_name(self, "changed");
    }
    return G_SOURCE_CONTINUE;
}

static void on_toggled(SwExportTargetRow *self)
{
    bool is_active = gtk_check_button_get_active(self->tick);
    if (is_active == sw_export_target_row_is_ticked(self)) return;
    self->is_wanted = is_active;
    g_signal_emit_by_name(self, "changed");
}

static void on_copy(SwExportTargetRow *self)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(self->copy), gtk_label_get_text(self->command));
    gtk_button_set_icon_name(GTK_BUTTON(self->copy), "sw-check-symbolic");
}

static void on_copy_left(SwExportTargetRow *self)
{
    gtk_button_set_icon_name(GTK_BUTTON(self->copy), "sw-copy-symbolic");
}

static void on_open(SwExportTargetRow *self) { sw_show_folder(GTK_WIDGET(self), self->folder); }

/* A folder keeps its port, because the browser keeps a game's saves by address. */
static bool play_in_browser(SwExportTargetRow *self, GError **error)
{
    SwFolderServer *server = g_object_get_data(G_OBJECT(self->editor), SERVER_KEY);
    if (!server || !g_str_equal(sw_folder_server_folder(server), self->folder)) {
        server = sw_folder_server_start(self->folder, error);
        if (!server) return false;
        g_object_set_data_full(G_OBJECT(self->editor), SERVER_KEY, server,
                               (GDestroyNotify)sw_folder_server_stop);
    }
    const char *address = sw_folder_server_address(server);
    g_autofree char *text = g_strdup_printf(_("Served at %s"), address);
    set_status(self, text, "success");
    gtk_show_uri(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), address, GDK_CURRENT_TIME);
    return true;
}

static void on_play(SwExportTargetRow *self)
{
    g_autoptr(GError) error = NULL;
    char *arguments[] = {self->start, NULL};
    bool is_started = self->kit.target == SW_TARGET_WEB
                          ? play_in_browser(self, &error)
                          : g_spawn_async(self->folder, arguments, NULL, G_SPAWN_DEFAULT, NULL,
                                          NULL, NULL, &error);
    if (!is_started) set_status(self, error->message, "error");
}

static void dispose(GObject *object)
{
    g_clear_handle_id(&SW_EXPORT_TARGET_ROW(object)->timer, g_source_remove);
    G_OBJECT_CLASS(sw_export_target_row_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    SwExportTargetRow *self = SW_EXPORT_TARGET_ROW(object);
    sw_kit_clear(&self->kit);
    g_free(self->folder);
    g_free(self->start);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(sw_export_target_row_parent_class)->finalize(object);
}

static void sw_export_target_row_class_init(SwExportTargetRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_set_template_from_resource(widget_class, "/sw/ui/export_target_row.ui");
    gtk_widget_class_bind_template_child(widget_class, SwExportTargetRow, tick);
    gtk_widget_class_bind_template_child(widget_class, SwExportTargetRow, icon);
    gtk_widget_class_bind_template_child(widget_class, SwExportTargetRow, title);
    gtk_widget_class_bind_template_child(widget_class, SwExportTargetRow, status);
    gtk_widget_class_bind_template_child(widget_class, SwExportTargetRow, command);
    gtk_widget_class_bind_template_child(widget_class, SwExportTargetRow, advice);
    gtk_widget_class_bind_template_child(widget_class, SwExportTargetRow, copy);
    gtk_widget_class_bind_template_child(widget_class, SwExportTargetRow, open);
    gtk_widget_class_bind_template_child(widget_class, SwExportTargetRow, play);
    gtk_widget_class_bind_template_callback(widget_class, on_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_copy);
    gtk_widget_class_bind_template_callback(widget_class, on_copy_left);
    gtk_widget_class_bind_template_callback(widget_class, on_open);
    gtk_widget_class_bind_template_callback(widget_class, on_play);
}

static void sw_export_target_row_init(SwExportTargetRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void name_button(GtkWidget *button, const char *name)
{
    sw_set_accessible_name(button, name);
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static void name_parts(SwExportTargetRow *self, const char *label)
{
    g_autofree char *copy = g_strdup_printf(_("Copy the command for %s"), label),
                    *open = g_strdup_printf(_("Open folder for %s"), label),
                    *play = g_strdup_printf(_("Play for %s"), label);
    gtk_label_set_text(self->title, label);
    sw_set_accessible_name(self->tick, label);
    name_button(self->copy, copy);
    name_button(self->open, open);
    name_button(self->play, play);
}

SwExportTargetRow *sw_export_target_row_new(SwEditor *editor, SwTarget target, bool is_wanted)
{
    SwExportTargetRow *self = g_object_new(SW_TYPE_EXPORT_TARGET_ROW, NULL);
    self->editor = g_object_ref(editor);
    self->kit = sw_kit_find(target);
    self->is_wanted = is_wanted;
    self->timer = g_timeout_add(LOOK_FOR_KIT_MS, look_for_kit, self);
    g_autofree char *command = sw_kit_command(target);
    gtk_label_set_text(self->command, command);
    gtk_image_set_from_icon_name(self->icon, LOOKS[target].icon);
    name_parts(self, sw_target_label(target));
    sw_export_target_row_show_outcome(self, NULL, NULL);
    return self;
}
