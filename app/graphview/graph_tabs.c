#include "app/graphview/graph_tabs.h"

#include "app/ui/widgets/tab_row.h"
#include "core/base/path.h"

struct _SwGraphTabs {
    AdwBin parent_instance;
    SwTabRow *row;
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

static void forward(SwGraphTabs *self, GtkWidget *button, const char *path, const char *signal)
{
    g_object_set_data_full(G_OBJECT(button), "path", g_strdup(path), g_free);
    g_object_set_data(G_OBJECT(button), "signal", (gpointer)signal);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_clicked), self);
}

void sw_graph_tabs_add(SwGraphTabs *self, const char *path, bool is_current)
{
    SwTab tab = sw_tab_row_add(self->row, path, "sw-graph-symbolic");
    gtk_widget_hide(tab.dot);
    sw_tab_set_current(&tab, is_current);
    forward(self, tab.button, path, "chosen");
    forward(self, tab.close, path, "closed");
}

void sw_graph_tabs_clear(SwGraphTabs *self) { sw_tab_row_clear(self->row); }

static void sw_graph_tabs_class_init(SwGraphTabsClass *klass)
{
    static const char *const signals[] = {"chosen", "closed"};
    for (int i = 0; i < SW_COUNT(signals); i++)
        g_signal_new(signals[i], G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void sw_graph_tabs_init(SwGraphTabs *self) {}

SwGraphTabs *sw_graph_tabs_new(SwEditor *editor)
{
    SwGraphTabs *self = g_object_new(sw_graph_tabs_get_type(), NULL);
    self->row = sw_tab_row_new(editor);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->row));
    return self;
}
