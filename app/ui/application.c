#include "app/ui/application.h"

#include "app/ui/style.h"
#include "app/ui/workspace.h"
#include "runtime/nodes/catalog.h"

static void on_activate(GtkApplication *application, SwProject *project)
{
    sw_style_install();
    g_autoptr(SwEditor) editor = sw_editor_new(project);
    GtkWidget *window = adw_application_window_new(application);
    gtk_widget_add_css_class(window, "sparkwire");
    gtk_window_set_default_size(GTK_WINDOW(window), 1600, 1000);
    adw_application_window_set_content(ADW_APPLICATION_WINDOW(window), sw_workspace_new(editor));
    gtk_window_present(GTK_WINDOW(window));
}

int sw_application_run(const char *project)
{
    SwError err;
    SwProject *opened = sw_project_open_folder(project ? project : ".", sw_catalog(), &err);
    if (!opened) {
        sw_error_print(&err, stderr);
        return 1;
    }
    g_autoptr(AdwApplication) application =
        adw_application_new("org.sparkwire.Sparkwire", G_APPLICATION_NON_UNIQUE);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), opened);
    return g_application_run(G_APPLICATION(application), 0, NULL);
}
