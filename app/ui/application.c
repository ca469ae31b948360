#include "app/ui/application.h"

#include "app/ui/style.h"
#include "app/ui/window.h"

static void on_activate(GtkApplication *application, const char *project)
{
    sw_style_install();
    gtk_window_set_default_icon_name(SW_APPLICATION_ID);
    gtk_window_present(GTK_WINDOW(sw_window_new(application, project)));
}

int sw_application_run(const char *project)
{
    g_set_prgname("sparkwire");
    g_set_application_name("Sparkwire");
    if (!gtk_init_check()) {
        fputs("sparkwire: the editor needs a display, and none could be opened\n", stderr);
        return 1;
    }
    /* Not unique: each start is an editor of its own, so that one project's crash spares others. */
    g_autoptr(AdwApplication) application =
        adw_application_new(SW_APPLICATION_ID, G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), (gpointer)project);
    return g_application_run(G_APPLICATION(application), 0, NULL);
}
