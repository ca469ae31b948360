#include "app/ui/shell/help.h"

#include "app/ui/shell/application.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

void sw_main_menu_fill(GtkMenuButton *button, GtkWidget *window)
{
    g_autoptr(GMenu) menu = g_menu_new();
    sw_commands_add_section(window, SW_KEYS("window.new", "window.open"), menu);
    sw_commands_add_section(window, SW_KEYS("window.palette", "window.shortcuts"), menu);
    sw_commands_add_section(window, SW_KEYS("window.help", "window.manual", "window.about"), menu);
    sw_commands_add_section(window, SW_KEYS("window.quit"), menu);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    gtk_menu_button_set_icon_name(button, "sw-menu-symbolic");
    gtk_menu_button_set_primary(button, TRUE);
    gtk_widget_set_tooltip_text(GTK_WIDGET(button), _("Main menu"));
    sw_set_accessible_name(button, _("Main menu"));
}

static GtkWidget *shortcut_row_new(const SwCommand *command)
{
    g_autofree char *accelerator = sw_command_accelerator(command);
    GtkWidget *keys = gtk_shortcut_label_new(accelerator);
    gtk_widget_set_valign(keys, GTK_ALIGN_CENTER);
    GtkWidget *row = adw_action_row_new();
    adw_preferences_row_set_use_markup(ADW_PREFERENCES_ROW(row), FALSE);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), _(command->label));
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), keys);
    return row;
}

static GtkWidget *shortcuts_page_new(GArray *commands)
{
    GtkWidget *page = adw_preferences_page_new();
    gtk_widget_add_css_class(page, "shortcut-list");
    g_autoptr(GHashTable) groups = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < commands->len; i++) {
        const SwInstalledCommand *entry = &g_array_index(commands, SwInstalledCommand, i);
        if (!entry->command->shortcut) continue;
        AdwPreferencesGroup *group = g_hash_table_lookup(groups, entry->section);
        if (!group) {
            group = ADW_PREFERENCES_GROUP(adw_preferences_group_new());
            adw_preferences_group_set_title(group, _(entry->section));
            adw_preferences_page_add(ADW_PREFERENCES_PAGE(page), group);
            g_hash_table_insert(groups, (gpointer)entry->section, group);
        }
        adw_preferences_group_add(group, shortcut_row_new(entry->command));
    }
    return page;
}

/* Not a GtkShortcutsWindow, which in GTK 4.8 logs warnings once it has a second page. */
void sw_show_shortcuts(GtkWidget *window)
{
    g_autoptr(GArray) commands = sw_commands_list(GTK_WINDOW(window));
    GtkWidget *dialog = adw_preferences_window_new();
    gtk_window_set_title(GTK_WINDOW(dialog), _("Keyboard shortcuts"));
    adw_preferences_window_add(ADW_PREFERENCES_WINDOW(dialog),
                               ADW_PREFERENCES_PAGE(shortcuts_page_new(commands)));
    sw_present_dialog(dialog, window);
}

void sw_show_about(GtkWidget *window)
{
    AdwAboutWindow *about = ADW_ABOUT_WINDOW(adw_about_window_new());
    adw_about_window_set_application_name(about, "Sparkwire");
    adw_about_window_set_application_icon(about, SW_APPLICATION_ID);
    adw_about_window_set_developer_name(about, _("A visual editor for 2D games"));
    adw_about_window_set_version(about, SW_VERSION);
    adw_about_window_set_license_type(about, GTK_LICENSE_MIT_X11);
    sw_present_dialog(about, window);
}
