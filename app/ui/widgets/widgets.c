#include "app/ui/widgets/widgets.h"

#include "app/ui/widgets/tooltip.h"

void sw_set_accessible_name(gpointer widget, const char *name)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void sw_set_css_class(gpointer widget, const char *name, bool is_set)
{
    if (is_set)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

GtkWidget *sw_icon_button_new(const char *icon, const char *name)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    if (!name) return button;
    sw_set_first_tooltip(button, name);
    sw_set_accessible_name(button, name);
    return button;
}

static const char *tooltip_around(GtkWidget *widget)
{
    while (widget && !gtk_widget_get_tooltip_text(widget)) widget = gtk_widget_get_parent(widget);
    return widget ? gtk_widget_get_tooltip_text(widget) : NULL;
}

static gboolean tell_cut_text(GtkLabel *label, int x, int y, gboolean by_keyboard,
                              GtkTooltip *tooltip)
{
    if (!pango_layout_is_ellipsized(gtk_label_get_layout(label))) return false;
    const char *text = gtk_label_get_text(label), *around = tooltip_around(GTK_WIDGET(label));
    if (around && strstr(around, text)) return false;
    g_autofree char *both = g_strjoin("\n", text, around, NULL);
    gtk_tooltip_set_text(tooltip, both);
    return true;
}

GtkWidget *sw_short_label_new(const char *text, const char *css_class)
{
    GtkWidget *label = gtk_label_new(text);
    gtk_label_set_xalign(GTK_LABEL(label), 0);
    gtk_label_set_ellipsize(GTK_LABEL(label), PANGO_ELLIPSIZE_END);
    gtk_label_set_single_line_mode(GTK_LABEL(label), TRUE);
    gtk_widget_set_has_tooltip(label, TRUE);
    g_signal_connect_after(label, "query-tooltip", G_CALLBACK(tell_cut_text), NULL);
    if (css_class) gtk_widget_add_css_class(label, css_class);
    return label;
}

void sw_short_label_wrap(GtkWidget *label, int most_lines)
{
    /* GTK warns of a wrapping label whose text is narrower than its ellipsis would be. */
    enum { LEAST_CHARS = 6 };
    gtk_label_set_width_chars(GTK_LABEL(label), LEAST_CHARS);
    g_autoptr(PangoAttrList) unhyphenated = pango_attr_list_new(); /* It may be a name. */
    pango_attr_list_insert(unhyphenated, pango_attr_insert_hyphens_new(false));
    gtk_label_set_attributes(GTK_LABEL(label), unhyphenated);
    g_object_set(label, "single-line-mode", false, "wrap", true, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                 "lines", most_lines, NULL);
}

GtkWidget *sw_paragraph_new(const char *text, const char *css_class)
{
    GtkWidget *label =
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", true, "wrap-mode",
                     PANGO_WRAP_WORD_CHAR, "width-chars", 28, "max-width-chars", 28, NULL);
    gtk_widget_add_css_class(label, css_class);
    return label;
}

GtkWidget *sw_scrolled_content_new(GtkWidget *child)
{
    return g_object_new(GTK_TYPE_VIEWPORT, "child", child, "scroll-to-focus", true,
                        "vscroll-policy", GTK_SCROLL_NATURAL, NULL);
}

GdkRectangle sw_widget_area_in(GtkWidget *widget, GtkWidget *ancestor)
{
    graphene_rect_t bounds;
    if (!gtk_widget_compute_bounds(widget, ancestor, &bounds)) return (GdkRectangle){0};
    return (GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y, (int)bounds.size.width,
                          (int)bounds.size.height};
}

void sw_explain(GtkWidget *button, const char *explanation)
{
    g_autofree char *tooltip =
        g_strdup_printf("%s\n%s", gtk_widget_get_tooltip_text(button), explanation);
    gtk_widget_set_tooltip_text(button, tooltip);
}

void sw_end_typing(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    if (root && GTK_IS_EDITABLE(gtk_root_get_focus(root))) gtk_root_set_focus(root, NULL);
}

/* GTK holds a closed dialog until the click that closed it is handled, and then reaches for the
 * window beneath, which that click may have freed. */
static void forget_window_beneath(GtkWindow *dialog) { gtk_window_set_transient_for(dialog, NULL); }

void sw_present_dialog(gpointer dialog, GtkWidget *parent)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(dialog, keys);
    gtk_widget_add_css_class(dialog, "sparkwire");
    gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(parent)));
    gtk_window_set_modal(dialog, TRUE);
    gtk_window_set_destroy_with_parent(dialog, TRUE);
    g_signal_connect(dialog, "unrealize", G_CALLBACK(forget_window_beneath), NULL);
    gtk_window_present(dialog);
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

/* The pointer still rests on what was clicked, whose tooltip would cover the popover. */
static gboolean hold_back_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                  GtkTooltip *tooltip, GtkWidget *popover)
{
    if (gtk_widget_get_visible(popover)) g_signal_stop_emission_by_name(widget, "query-tooltip");
    return false;
}

void sw_popover_make_room(GtkWidget *label)
{
    int width, height;
    gtk_widget_set_size_request(label, -1, -1);
    gtk_widget_measure(gtk_widget_get_parent(label), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width,
                       NULL, NULL);
    gtk_widget_measure(label, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
    gtk_widget_set_size_request(label, -1, height);
}

static GtkWidget *widget_under_pointer(GtkNative *native)
{
    GdkSeat *seat = gdk_display_get_default_seat(gtk_widget_get_display(GTK_WIDGET(native)));
    GdkDevice *pointer = seat ? gdk_seat_get_pointer(seat) : NULL;
    GdkSurface *surface = gtk_native_get_surface(native);
    double x, y, left, top;
    if (!pointer || !surface || !gdk_surface_get_device_position(surface, pointer, &x, &y, NULL))
        return NULL;
    gtk_native_get_surface_transform(native, &left, &top);
    return gtk_widget_pick(GTK_WIDGET(native), x - left, y - top, GTK_PICK_DEFAULT);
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
    GtkWidget *pointed = widget_under_pointer(gtk_widget_get_native(anchor));
    if (!pointed || !gtk_widget_is_ancestor(pointed, anchor)) pointed = anchor;
    for (GtkWidget *around = pointed; around; around = gtk_widget_get_parent(around))
        g_signal_connect_object(around, "query-tooltip", G_CALLBACK(hold_back_tooltip), popover, 0);
    gtk_popover_popup(GTK_POPOVER(popover));
}

void sw_menu_show_once(GMenu *menu, GtkWidget *anchor, const GdkRectangle *at)
{
    GtkWidget *popover = gtk_popover_menu_new_from_model(G_MENU_MODEL(menu));
    g_object_unref(menu);
    if (at && at->width == 0) {
        /* Beside the pointer a long menu slides up to fit; below it, it would be cut short. */
        gtk_popover_set_position(GTK_POPOVER(popover), GTK_POS_RIGHT);
        gtk_widget_set_valign(popover, GTK_ALIGN_START);
    }
    sw_popover_show_once(popover, anchor, at);
}

char *sw_project_title(SwProject *project)
{
    const char *name = sw_text_chars(sw_project_settings(project)->name);
    return *name ? g_strdup(name) : g_filename_display_basename(sw_project_folder(project));
}

char *sw_folder_label(const char *folder)
{
    const char *home = g_get_home_dir();
    size_t length = strlen(home);
    if (!g_str_has_prefix(folder, home) || (folder[length] && folder[length] != '/'))
        return g_filename_display_name(folder);
    g_autofree char *rest = g_filename_display_name(folder + length);
    return g_strconcat("~", rest, NULL);
}

char *sw_error_label(const SwError *err)
{
    char *text = sw_error_text(err);
    char *label = g_utf8_make_valid(text, -1);
    free(text);
    return label;
}

void sw_show_folder(GtkWidget *parent, const char *folder)
{
    g_autofree char *uri = g_filename_to_uri(folder, NULL, NULL);
    gtk_show_uri(GTK_WINDOW(gtk_widget_get_root(parent)), uri, GDK_CURRENT_TIME);
}
