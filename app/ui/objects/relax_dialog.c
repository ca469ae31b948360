#include "app/ui/objects/relax_dialog.h"

#include "app/ui/objects/soft_actions.h"
#include "app/ui/widgets/message_dialog.h"
#include "app/ui/widgets/widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Seconds of work: before the dialog shows, and between two of its frames. */
static const double UNNOTICED = 0.4, SLICE = 0.05;

typedef struct {
    SwRelaxing *relaxing;
    GtkWidget *dialog, *bar;
    guint idle;
} Progress;

static gboolean go_on(gpointer user)
{
    Progress *self = user;
    if (!sw_relaxing_advance(self->relaxing, SLICE)) {
        self->idle = 0;
        gtk_window_destroy(GTK_WINDOW(self->dialog));
        return G_SOURCE_REMOVE;
    }
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), sw_relaxing_share(self->relaxing));
    return G_SOURCE_CONTINUE;
}

static void finish(Progress *self)
{
    g_signal_handlers_disconnect_by_data(self->dialog, self);
    g_clear_handle_id(&self->idle, g_source_remove);
    sw_relaxing_end(self->relaxing);
    g_free(self);
}

static void show_progress(GtkWidget *panel, SwRelaxing *relaxing)
{
    Progress *self = g_new(Progress, 1);
    *self = (Progress){relaxing,
                       sw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(panel)), _("Relaxing"),
                                             _("The soft bodies are settling.")),
                       gtk_progress_bar_new(), g_idle_add(go_on, self)};
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(self->dialog);
    sw_set_accessible_name(self->bar, _("Progress"));
    adw_message_dialog_set_extra_child(dialog, self->bar);
    adw_message_dialog_add_response(dialog, "close", _("_Cancel"));
    g_signal_connect_swapped(dialog, "unrealize", G_CALLBACK(finish), self);
    gtk_window_present(GTK_WINDOW(dialog));
}

void sw_relax_selection(GtkWidget *panel, SwEditor *editor)
{
    SwRelaxing *relaxing = sw_relaxing_begin(editor);
    if (!relaxing) return;
    if (sw_relaxing_advance(relaxing, UNNOTICED))
        show_progress(panel, relaxing);
    else
        sw_relaxing_end(relaxing);
}
