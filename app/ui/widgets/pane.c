#include "app/ui/widgets/pane.h"

#include "app/ui/widgets/commands.h"

GtkWidget *sw_pane_heading_new(const char *title)
{
    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    GtkWidget *label = sw_short_label_new(title, NULL);
    gtk_widget_add_css_class(heading, "panel-heading");
    gtk_widget_set_hexpand(label, true);
    gtk_widget_set_hexpand(heading, false);
    gtk_box_append(GTK_BOX(heading), label);
    return heading;
}

GtkWidget *sw_pane_button_new(const char *icon, const char *name)
{
    GtkWidget *button = sw_icon_button_new(icon, name);
    gtk_widget_add_css_class(button, "panel-button");
    return button;
}

GtkWidget *sw_pane_add_command(GtkWidget *heading, GtkWidget *pane, const char *action,
                               const char *icon)
{
    GtkWidget *button = sw_pane_button_new(icon, NULL);
    sw_commands_bind(pane, action, button);
    gtk_box_append(GTK_BOX(heading), button);
    return button;
}

void sw_pane_init(GtkBox *pane, const char *css_class)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(pane), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(pane), "side-pane");
    gtk_widget_add_css_class(GTK_WIDGET(pane), css_class);
    gtk_widget_set_hexpand(GTK_WIDGET(pane), false);
}

GtkWidget *sw_pane_body_new(GtkWidget *content, GtkWidget *hint)
{
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", content,
                                       "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
    GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", scroller, "vexpand", true, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), hint);
    return overlay;
}

GtkWidget *sw_pane_hint_new(const char *text)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", true, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER,
                                    "max-width-chars", 1, "can-target", false, NULL);
    gtk_widget_add_css_class(label, "panel-hint");
    return label;
}

GtkWidget *sw_pane_search_new(const char *name)
{
    GtkWidget *search = g_object_new(GTK_TYPE_ENTRY, "primary-icon-name", "sw-search-symbolic",
                                     "placeholder-text", name, "width-chars", 1, NULL);
    gtk_widget_add_css_class(search, "panel-search");
    sw_set_accessible_name(search, name);
    return search;
}

void sw_pane_toggle_search(GtkWidget *search)
{
    bool is_shown = !gtk_widget_get_visible(search);
    gtk_editable_set_text(GTK_EDITABLE(search), "");
    gtk_widget_grab_focus(g_object_get_data(G_OBJECT(search), "results"));
    gtk_widget_set_visible(search, is_shown);
    if (is_shown) gtk_widget_grab_focus(search);
}

static gboolean on_search_key(GtkEventControllerKey *keys, guint key, guint code,
                              GdkModifierType held, GtkWidget *search)
{
    if (key == GDK_KEY_Escape)
        sw_pane_toggle_search(search);
    else if (key == GDK_KEY_Down || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
        gtk_widget_child_focus(g_object_get_data(G_OBJECT(search), "results"), GTK_DIR_TAB_FORWARD);
    else
        return false;
    return true;
}

GtkWidget *sw_pane_hidden_search_new(const char *name, GtkWidget *results)
{
    GtkWidget *search = sw_pane_search_new(name);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_search_key), search);
    gtk_widget_add_controller(search, keys);
    g_object_set_data(G_OBJECT(search), "results", results);
    gtk_widget_set_visible(search, false);
    return search;
}
