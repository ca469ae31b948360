#include "app/ui/pane.h"

#include "app/ui/commands.h"

void sw_widget_set_name_for_people(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void sw_widget_set_css_class(GtkWidget *widget, const char *css_class, bool is_on)
{
    if (is_on)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

GdkRectangle sw_widget_area_in(GtkWidget *widget, GtkWidget *ancestor)
{
    graphene_rect_t bounds;
    if (!gtk_widget_compute_bounds(widget, ancestor, &bounds)) return (GdkRectangle){0};
    return (GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y, (int)bounds.size.width,
                          (int)bounds.size.height};
}

GtkWidget *sw_pane_label_new(const char *text, const char *css_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);
    if (css_class) gtk_widget_add_css_class(label, css_class);
    return label;
}

GtkWidget *sw_pane_heading_new(const char *title)
{
    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    GtkWidget *label = sw_pane_label_new(title, NULL);
    gtk_widget_add_css_class(heading, "panel-heading");
    gtk_widget_set_hexpand(label, true);
    gtk_widget_set_hexpand(heading, false);
    gtk_box_append(GTK_BOX(heading), label);
    return heading;
}

GtkWidget *sw_pane_button_new(const char *icon, const char *name)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_add_css_class(button, "panel-button");
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    if (!name) return button;
    gtk_widget_set_tooltip_text(button, name);
    sw_widget_set_name_for_people(button, name);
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

void sw_pane_follow(gpointer pane, gpointer source, const char *signal, GCallback handler)
{
    g_signal_connect_object(source, signal, handler, pane, G_CONNECT_SWAPPED);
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
    sw_widget_set_name_for_people(search, name);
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

static gboolean drop_popover(gpointer popover)
{
    if (gtk_widget_get_parent(popover)) gtk_widget_unparent(popover);
    return G_SOURCE_REMOVE;
}

/* A menu closes before it runs the chosen action, which it finds through its parent. */
static void on_popover_closed(GtkPopover *popover)
{
    GtkWidget *focus = g_object_get_data(G_OBJECT(popover), "focus-before");
    if (focus && gtk_widget_get_mapped(focus)) gtk_widget_grab_focus(focus);
    g_idle_add_full(G_PRIORITY_DEFAULT, drop_popover, g_object_ref(popover), g_object_unref);
}

void sw_popover_show_once(GtkWidget *popover, GtkWidget *anchor, const GdkRectangle *at)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(anchor));
    if (focus)
        g_object_set_data_full(G_OBJECT(popover), "focus-before", g_object_ref(focus),
                               g_object_unref);
    gtk_widget_set_parent(popover, anchor);
    gtk_popover_set_has_arrow(GTK_POPOVER(popover), false);
    if (at) gtk_popover_set_pointing_to(GTK_POPOVER(popover), at);
    g_signal_connect(popover, "closed", G_CALLBACK(on_popover_closed), NULL);
    g_signal_connect_object(anchor, "destroy", G_CALLBACK(drop_popover), popover,
                            G_CONNECT_SWAPPED);
    gtk_popover_popup(GTK_POPOVER(popover));
}

void sw_menu_show_once(GMenu *menu, GtkWidget *anchor, const GdkRectangle *at)
{
    GtkWidget *popover = gtk_popover_menu_new_from_model(G_MENU_MODEL(menu));
    g_object_unref(menu);
    if (at && at->width == 0) gtk_widget_set_halign(popover, GTK_ALIGN_START);
    sw_popover_show_once(popover, anchor, at);
}
