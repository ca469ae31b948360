#include "app/ui/help.h"

#include "app/ui/application.h"
#include "app/ui/commands.h"
#include "app/ui/widgets.h"

#include <glib/gi18n.h>

void sw_main_menu_fill(GtkMenuButton *button, GtkWidget *window)
{
    g_autoptr(GMenu) menu = g_menu_new();
    sw_commands_add_section(window, SW_KEYS("window.new", "window.open"), menu);
    sw_commands_add_section(window, SW_KEYS("window.palette", "window.shortcuts", "window.about"),
                            menu);
    sw_commands_add_section(window, SW_KEYS("window.quit"), menu);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
    gtk_menu_button_set_icon_name(button, "sw-menu-symbolic");
    gtk_menu_button_set_primary(button, TRUE);
    gtk_widget_set_tooltip_text(GTK_WIDGET(button), _("Main menu"));
    sw_set_accessible_name(button, _("Main menu"));
}

static void open_object(GString *xml, const char *type, const char *title)
{
    g_autofree char *escaped = g_markup_escape_text(title, -1);
    g_string_append_printf(xml, "<child><object class='%s'><property name='title'>%s</property>",
                           type, escaped);
}

static void close_object(GString *xml) { g_string_append(xml, "</object></child>"); }

static void describe_group(GString *xml, GArray *commands, const char *section)
{
    open_object(xml, "GtkShortcutsGroup", _(section));
    for (guint i = 0; i < commands->len; i++) {
        const SwInstalledCommand *entry = &g_array_index(commands, SwInstalledCommand, i);
        if (!entry->command->shortcut || !g_str_equal(entry->section, section)) continue;
        g_autofree char *accelerator = sw_command_accelerator(entry->command);
        g_autofree char *escaped = g_markup_escape_text(accelerator, -1);
        open_object(xml, "GtkShortcutsShortcut", _(entry->command->label));
        g_string_append_printf(xml, "<property name='accelerator'>%s</property>", escaped);
        close_object(xml);
    }
    close_object(xml);
}

/* GTK 4.8 can fill this window only from XML. */
void sw_show_shortcuts(GtkWidget *window)
{
    g_autoptr(GArray) commands = sw_commands_list(GTK_WINDOW(window));
    g_autoptr(GHashTable) described = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GString) xml =
        g_string_new("<interface><object class='GtkShortcutsWindow' id='window'>");
    open_object(xml, "GtkShortcutsSection", _("Shortcuts"));
    g_string_append(xml, "<property name='max-height'>13</property>");
    for (guint i = 0; i < commands->len; i++) {
        const SwInstalledCommand *entry = &g_array_index(commands, SwInstalledCommand, i);
        if (entry->command->shortcut && g_hash_table_add(described, (gpointer)entry->section))
            describe_group(xml, commands, entry->section);
    }
    close_object(xml);
    g_string_append(xml, "</object></interface>");
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(xml->str, -1);
    sw_present_dialog(gtk_builder_get_object(builder, "window"), window);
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
