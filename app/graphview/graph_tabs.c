#include "app/graphview/graph_tabs.h"

#include "app/ui/widgets/laid_out.h"
#include "app/ui/widgets/pane.h"
#include "core/base/path.h"

#include <glib/gi18n.h>

enum { WHEEL_STEP = 60 };   /* px for a notch. */
enum { WIDEST_KEPT = 160 }; /* px of the current tab that its neighbours cannot take. */

struct _SwGraphTabs {
    AdwBin parent_instance;
    GtkWidget *scroller, *row, *current;
    GtkAdjustment *place;
};

G_DEFINE_FINAL_TYPE(SwGraphTabs, sw_graph_tabs, ADW_TYPE_BIN)

char *sw_graph_title(const char *path)
{
    const char *file = sw_path_name(path);
    return g_strndup(file, strlen(file) - (g_str_has_suffix(file, ".json") ? strlen(".json") : 0));
}

static void on_clicked(SwGraphTabs *self, GObject *button)
{
    /* The handlers may take the button away. */
    g_autofree char *path = g_strdup(g_object_get_data(button, "path"));
    g_signal_emit_by_name(self, g_object_get_data(button, "signal"), path);
}

static void add_button(SwGraphTabs *self, GtkWidget *tab, GtkWidget *button, const char *path,
                       const char *signal)
{
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    g_object_set_data_full(G_OBJECT(button), "path", g_strdup(path), g_free);
    g_object_set_data(G_OBJECT(button), "signal", (gpointer)signal);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
    gtk_box_append(GTK_BOX(tab), button);
}

static bool reveal_current(GtkWidget *widget)
{
    SwGraphTabs *self = SW_GRAPH_TABS(widget);
    if (!self->current) return true;
    GdkRectangle tab = sw_widget_area_in(self->current, self->row);
    if (tab.width <= 0) return false;
    gtk_adjustment_clamp_page(self->place, tab.x, tab.x + tab.width);
    return true;
}

static void reveal_soon(SwGraphTabs *self) { sw_once_laid_out(GTK_WIDGET(self), reveal_current); }

void sw_graph_tabs_add(SwGraphTabs *self, const char *path, bool is_current)
{
    g_autofree char *title = sw_graph_title(path);
    g_autofree char *closes = g_strdup_printf(_("Close %s"), title);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    gtk_box_append(GTK_BOX(content), gtk_image_new_from_icon_name("sw-graph-symbolic"));
    gtk_box_append(GTK_BOX(content), gtk_label_new(title));
    GtkWidget *tab = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(tab, "scene-tab");
    sw_set_css_class(tab, "current", is_current);
    add_button(self, tab,
               g_object_new(GTK_TYPE_BUTTON, "child", content, "tooltip-text", path, NULL), path,
               "chosen");
    add_button(self, tab, sw_pane_button_new("sw-close-symbolic", closes), path, "closed");
    gtk_box_append(GTK_BOX(self->row), tab);
    if (!is_current) return;
    self->current = tab;
    int width;
    gtk_widget_measure(tab, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
    gtk_widget_set_size_request(self->scroller, MIN(width, WIDEST_KEPT), -1);
    reveal_soon(self);
}

void sw_graph_tabs_clear(SwGraphTabs *self)
{
    self->current = NULL;
    for (GtkWidget *tab; (tab = gtk_widget_get_first_child(self->row));)
        gtk_box_remove(GTK_BOX(self->row), tab);
}

/* The tabs only scroll sideways, so the plain wheel does that too. */
static gboolean on_scroll(GtkAdjustment *place, double dx, double dy)
{
    gtk_adjustment_set_value(place, gtk_adjustment_get_value(place) + dy * WHEEL_STEP);
    return dy != 0;
}

static void sw_graph_tabs_class_init(SwGraphTabsClass *klass)
{
    static const char *const signals[] = {"chosen", "closed"};
    for (int i = 0; i < SW_COUNT(signals); i++)
        g_signal_new(signals[i], G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void sw_graph_tabs_init(SwGraphTabs *self)
{
    self->row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *scroller = self->scroller = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "propagate-natural-width", true, "hscrollbar-policy",
        GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_NEVER, "child", self->row, NULL);
    self->place = gtk_scrolled_window_get_hadjustment(GTK_SCROLLED_WINDOW(scroller));
    g_signal_connect_object(self->place, "notify::page-size", G_CALLBACK(reveal_soon), self,
                            G_CONNECT_SWAPPED);
    GtkEventController *wheel = gtk_event_controller_scroll_new(
        GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_scroll), self->place);
    gtk_widget_add_controller(scroller, wheel);
    adw_bin_set_child(ADW_BIN(self), scroller);
}

SwGraphTabs *sw_graph_tabs_new(void) { return g_object_new(sw_graph_tabs_get_type(), NULL); }
