#include "app/ui/scene_tabs.h"

#include "app/ui/commands.h"
#include "app/ui/widgets.h"
#include "core/base/path.h"

#include <glib/gi18n.h>

enum { TAB_WIDTH_CHARS = 28 };

typedef struct {
    SwSceneTabs *strip;
    SwDocument *scene;
    GtkWidget *widget, *dot, *close;
} Tab;

struct _SwSceneTabs {
    GtkBox parent_instance;
    GtkBox *strip;
    GtkStack *pages;
    AdwBin *view;
    GtkWidget *banner;
    GtkLabel *settings_fault, *scene_fault;
    SwEditor *editor;
    GPtrArray *tabs; /* Of Tab. */
};

G_DEFINE_FINAL_TYPE(SwSceneTabs, sw_scene_tabs, GTK_TYPE_BOX)

static Tab *tab_at(SwSceneTabs *self, int index) { return g_ptr_array_index(self->tabs, index); }
static int tab_count(SwSceneTabs *self) { return (int)self->tabs->len; }

static int index_of(SwSceneTabs *self, const SwDocument *scene)
{
    for (int i = 0; i < tab_count(self); i++)
        if (tab_at(self, i)->scene == scene) return i;
    return -1;
}

static void show_tab(Tab *tab) { sw_editor_show(tab->strip->editor, tab->scene->path, NULL); }

static void remove_tab(SwSceneTabs *self, int index)
{
    gtk_box_remove(self->strip, tab_at(self, index)->widget);
    g_ptr_array_remove_index(self->tabs, index);
}

static void update(SwSceneTabs *self);

/* Unsaved edits stay in the project, so closing a tab loses nothing. */
static void close_tab(Tab *tab)
{
    SwSceneTabs *self = tab->strip;
    SwDocument *scene = tab->scene;
    int index = index_of(self, scene);
    if (tab_count(self) < 2) return;
    if (scene == sw_editor_scene(self->editor)) show_tab(tab_at(self, index ? index - 1 : 1));
    remove_tab(self, index_of(self, scene));
    update(self);
}

static GtkWidget *tab_button_new(Tab *tab, const char *name)
{
    GtkWidget *label = sw_short_label_new(name, NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(label), TAB_WIDTH_CHARS);
    tab->dot = g_object_new(ADW_TYPE_BIN, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(tab->dot, "unsaved-dot");
    GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 7));
    gtk_box_append(content, gtk_image_new_from_icon_name("sw-scene-symbolic"));
    gtk_box_append(content, label);
    gtk_box_append(content, tab->dot);

    g_autofree char *path = g_utf8_make_valid(tab->scene->path, -1);
    GtkWidget *button = gtk_button_new();
    gtk_button_set_child(GTK_BUTTON(button), GTK_WIDGET(content));
    gtk_widget_set_tooltip_text(button, path);
    gtk_widget_set_focus_on_click(button, FALSE);
    sw_set_accessible_name(button, name);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(show_tab), tab);
    return button;
}

static void add_tab(SwSceneTabs *self, SwDocument *scene)
{
    Tab *tab = g_new(Tab, 1);
    *tab = (Tab){self, scene, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0)};
    const char *file = sw_path_name(scene->path);
    g_autofree char *name = g_utf8_make_valid(file, (gssize)(strlen(file) - strlen(".json")));
    g_autofree char *close_name = g_strdup_printf(_("Close %s"), name);
    tab->close = sw_icon_button_new("sw-close-symbolic", close_name);
    gtk_widget_set_focus_on_click(tab->close, FALSE);
    g_signal_connect_swapped(tab->close, "clicked", G_CALLBACK(close_tab), tab);

    GtkGesture *middle_click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(middle_click), GDK_BUTTON_MIDDLE);
    g_signal_connect_swapped(middle_click, "released", G_CALLBACK(close_tab), tab);
    gtk_widget_add_controller(tab->widget, GTK_EVENT_CONTROLLER(middle_click));
    gtk_widget_add_css_class(tab->widget, "scene-tab");
    gtk_box_append(GTK_BOX(tab->widget), tab_button_new(tab, name));
    gtk_box_append(GTK_BOX(tab->widget), tab->close);
    gtk_box_append(self->strip, tab->widget);
    g_ptr_array_add(self->tabs, tab);
}

static bool show_fault(GtkLabel *label, const SwDocument *document)
{
    if (!document || !document->broken) return false;
    g_autofree char *text = sw_error_label(document->broken);
    if (!g_str_equal(text, gtk_label_get_text(label))) gtk_label_set_text(label, text);
    return true;
}

static void update(SwSceneTabs *self)
{
    SwDocument *current = sw_editor_scene(self->editor);
    for (int i = tab_count(self) - 1; i >= 0; i--)
        if (!tab_at(self, i)->scene->exists) remove_tab(self, i);
    if (current && index_of(self, current) < 0) add_tab(self, current);
    for (int i = 0; i < tab_count(self); i++) {
        Tab *tab = tab_at(self, i);
        sw_set_css_class(tab->widget, "current", tab->scene == current);
        gtk_widget_set_opacity(tab->dot, sw_document_is_modified(tab->scene));
        gtk_widget_set_visible(tab->close, tab_count(self) > 1);
    }

    SwDocument *settings = sw_project_document(sw_editor_project(self->editor), SW_SETTINGS_PATH);
    gtk_widget_set_visible(self->banner, show_fault(self->settings_fault, settings));
    const char *page = show_fault(self->scene_fault, current) ? "broken" : "view";
    gtk_stack_set_visible_child_name(self->pages, current ? page : "none");
    sw_commands_refresh(GTK_WIDGET(self));
}

static int current_index(SwSceneTabs *self)
{
    return index_of(self, sw_editor_scene(self->editor));
}

static bool has_other_tabs(GtkWidget *widget)
{
    SwSceneTabs *self = SW_SCENE_TABS(widget);
    return tab_count(self) > 1 && current_index(self) >= 0;
}

static void show_neighbor(SwSceneTabs *self, int offset)
{
    show_tab(tab_at(self, (current_index(self) + offset + tab_count(self)) % tab_count(self)));
}

static void run_next(GtkWidget *widget) { show_neighbor(SW_SCENE_TABS(widget), 1); }
static void run_previous(GtkWidget *widget) { show_neighbor(SW_SCENE_TABS(widget), -1); }

static void run_close(GtkWidget *widget)
{
    SwSceneTabs *self = SW_SCENE_TABS(widget);
    close_tab(tab_at(self, current_index(self)));
}

static const SwCommand commands[] = {
    {"tabs.next", N_("Next scene"), "<Control>Page_Down", run_next, has_other_tabs},
    {"tabs.previous", N_("Previous scene"), "<Control>Page_Up", run_previous, has_other_tabs},
    {"tabs.close", N_("Close scene"), "<Control>w", run_close, has_other_tabs},
};

static void sw_scene_tabs_finalize(GObject *object)
{
    SwSceneTabs *self = SW_SCENE_TABS(object);
    g_ptr_array_unref(self->tabs);
    g_object_unref(self->editor);
    G_OBJECT_CLASS(sw_scene_tabs_parent_class)->finalize(object);
}

static void sw_scene_tabs_class_init(SwSceneTabsClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = sw_scene_tabs_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/sw/ui/scene_tabs.ui");
    gtk_widget_class_bind_template_child(widget_class, SwSceneTabs, strip);
    gtk_widget_class_bind_template_child(widget_class, SwSceneTabs, pages);
    gtk_widget_class_bind_template_child(widget_class, SwSceneTabs, view);
    gtk_widget_class_bind_template_child(widget_class, SwSceneTabs, banner);
    gtk_widget_class_bind_template_child(widget_class, SwSceneTabs, settings_fault);
    gtk_widget_class_bind_template_child(widget_class, SwSceneTabs, scene_fault);
}

static void sw_scene_tabs_init(SwSceneTabs *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->tabs = g_ptr_array_new_with_free_func(g_free);
}

GtkWidget *sw_scene_tabs_new(SwEditor *editor, GtkWidget *scene_view)
{
    SwSceneTabs *self = g_object_new(SW_TYPE_SCENE_TABS, NULL);
    self->editor = g_object_ref(editor);
    adw_bin_set_child(self->view, scene_view);
    sw_commands_install_global(GTK_WIDGET(self), N_("View"), commands, SW_COUNT(commands));
    sw_follow(editor, "scene-changed", update, self);
    sw_follow(editor, "settled", update, self);
    update(self);
    return GTK_WIDGET(self);
}
