#include "app/ui/shell/application.h"

#include "app/ui/shell/style.h"
#include "app/ui/shell/toolkit_input.h"
#include "app/ui/shell/toolkit_renderer.h"
#include "app/ui/shell/window.h"
#include "core/base/memory.h"

#include <glib-unix.h>
#include <locale.h>
#include <signal.h>

static gboolean on_ending_signal(gpointer number)
{
    GList *windows = gtk_application_get_windows(GTK_APPLICATION(g_application_get_default()));
    for (; windows; windows = windows->next)
        if (SW_IS_WINDOW(windows->data)) sw_window_keep_work(windows->data);
    signal(*(const int *)number, SIG_DFL);
    raise(*(const int *)number);
    return G_SOURCE_REMOVE;
}

static void watch_signals(void)
{
    static const int ending[] = {SIGTERM, SIGINT, SIGHUP};
    for (int i = 0; i < SW_COUNT(ending); i++) {
        struct sigaction present;
        /* One that is ignored, as under nohup, stays so. */
        if (sigaction(ending[i], NULL, &present) == 0 && present.sa_handler != SIG_IGN)
            g_unix_signal_add_full(G_PRIORITY_HIGH, ending[i], on_ending_signal,
                                   (gpointer)&ending[i], NULL);
    }
    signal(SIGXFSZ, SIG_IGN); /* A limit on the size of files fails the save, not the editor. */
}

static void on_activate(GtkApplication *application, const char *project)
{
    watch_signals();
    sw_style_install();
    sw_toolkit_renderer_choose();
    gtk_window_set_default_icon_name(SW_APPLICATION_ID);
    gtk_window_present(GTK_WINDOW(sw_window_new(application, project)));
    sw_toolkit_input_guard();
}

int sw_application_run(const char *project)
{
    g_set_prgname("sparkwire");
    g_set_application_name("Sparkwire");
    if (!gtk_init_check()) {
        fputs("sparkwire: the editor needs a display, and none could be opened\n", stderr);
        return 1;
    }
    /* Formulas, files and games write a decimal point, so all that is shown has one. Fields take a
     * comma too. */
    setlocale(LC_NUMERIC, "C");
    /* Not unique: each start is an editor of its own, so that one project's crash spares others. */
    g_autoptr(AdwApplication) application =
        adw_application_new(SW_APPLICATION_ID, G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), (gpointer)project);
    return g_application_run(G_APPLICATION(application), 0, NULL);
}
