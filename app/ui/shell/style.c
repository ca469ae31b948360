#include "app/ui/shell/style.h"

#include <adwaita.h>

#define STYLE_FOLDER "/sw/style/"

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void load_sheets(GdkDisplay *display)
{
    g_auto(GStrv) names = g_resources_enumerate_children(STYLE_FOLDER, 0, NULL);
    qsort(names, g_strv_length(names), sizeof *names, compare_names);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_strconcat(STYLE_FOLDER, *name, NULL);
        g_autoptr(GtkCssProvider) sheet = gtk_css_provider_new();
        gtk_css_provider_load_from_resource(sheet, path);
        gtk_style_context_add_provider_for_display(display, GTK_STYLE_PROVIDER(sheet),
                                                   GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

/* Resources count as part of hicolor, and the first path that has a name wins. */
static void use_own_icons(GdkDisplay *display)
{
    g_object_set(gtk_settings_get_for_display(display), "gtk-icon-theme-name", "hicolor", NULL);
    GtkIconTheme *theme = gtk_icon_theme_get_for_display(display);
    g_auto(GStrv) theirs = gtk_icon_theme_get_resource_path(theme);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "/sw/icons/");
    g_strv_builder_addv(builder, (const char **)theirs);
    g_auto(GStrv) paths = g_strv_builder_end(builder);
    gtk_icon_theme_set_resource_path(theme, (const char *const *)paths);
}

static void mark_windows(void)
{
    bool is_dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    GListModel *windows = gtk_window_get_toplevels();
    for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        if (is_dark)
            gtk_widget_remove_css_class(window, "light");
        else
            gtk_widget_add_css_class(window, "light");
    }
}

void sw_style_install(void)
{
    GdkDisplay *display = gdk_display_get_default();
    load_sheets(display);
    use_own_icons(display);
    AdwStyleManager *manager = adw_style_manager_get_default();
    adw_style_manager_set_color_scheme(manager, ADW_COLOR_SCHEME_PREFER_DARK);
    g_signal_connect(manager, "notify::dark", G_CALLBACK(mark_windows), NULL);
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(mark_windows), NULL);
}
