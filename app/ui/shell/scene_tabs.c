#include "app/ui/shell/scene_tabs.h"

#include "app/ui/assets/asset_actions.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/name_popover.h"
#include "app/ui/widgets/tab_row.h"
#include "app/ui/widgets/widgets.h"
#include "core/project/asset_edits.h"

#include <glib/gi18n.h>

typedef struct {
    SwSceneTabs *strip;
    SwDocument *file;
    SwTab parts;
    const char *path; /* Interned: the one that it shows, which a renamed file no longer has. */
} Tab;

struct _SwSceneTabs {
    GtkBox parent_instance;
    SwTabRow *strip;
    GtkStack *pages;
    AdwBin *view, *picture_view;
    GtkWidget *banner;
    GtkLabel *settings_fault, *scene_fault;
    SwEditor *editor;
    GPtrArray *tabs; /* Of Tab. */
};

G_DEFINE_FINAL_TYPE(SwSceneTabs, sw_scene_tabs, GTK_TYPE_BOX)

static Tab *tab_at(SwSceneTabs *self, int index) { return g_ptr_array_index(self->tabs, index); }
static int tab_count(SwSceneTabs *self) { return (int)self->tabs->len; }

static int index_of(const Tab *tab) { return sw_editor_tab_index(tab->strip->editor, tab->file); }

static void show_tab(Tab *tab) { sw_editor_show(tab->strip->editor, tab->file->path, NULL); }

static void close_tab(Tab *tab) { sw_editor_close_tab(tab->strip->editor, index_of(tab)); }

/* It trades places with each tab whose middle the pointer passes. */
static void on_drag(Tab *tab, double dx, double dy, GtkGestureDrag *drag)
{
    SwSceneTabs *self = tab->strip;
    double x = 0, y = 0;
    if (!gtk_gesture_get_point(GTK_GESTURE(drag), NULL, &x, &y)) return;
    x += sw_widget_area_in(tab->parts.widget, GTK_WIDGET(self->strip)).x;
    int place = 0;
    for (int i = 0; i < tab_count(self); i++) {
        const Tab *other = tab_at(self, i);
        GdkRectangle area = sw_widget_area_in(other->parts.widget, GTK_WIDGET(self->strip));
        if (!gtk_widget_get_mapped(other->parts.widget))
            place += index_of(other) < index_of(tab);
        else
            place += other != tab && x > area.x + area.width / 2.0;
    }
    if (place != index_of(tab)) sw_editor_move_tab(self->editor, index_of(tab), place);
}

static const char *icon_of(SwFileKind kind)
{
    if (kind == SW_FILE_PICTURE) return "sw-picture-symbolic";
    return kind == SW_FILE_PREFAB ? "sw-prefab-symbolic" : "sw-scene-symbolic";
}

static void add_tab(SwSceneTabs *self, SwDocument *file)
{
    Tab *tab = g_new(Tab, 1);
    *tab = (Tab){self, file, sw_tab_row_add(self->strip, file->path, icon_of(file->kind)),
                 g_intern_string(file->path)};
    g_signal_connect_swapped(tab->parts.button, "clicked", G_CALLBACK(show_tab), tab);
    g_signal_connect_swapped(tab->parts.close, "clicked", G_CALLBACK(close_tab), tab);

    GtkGesture *middle_click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(middle_click), GDK_BUTTON_MIDDLE);
    g_signal_connect_swapped(middle_click, "released", G_CALLBACK(close_tab), tab);
    gtk_widget_add_controller(tab->parts.widget, GTK_EVENT_CONTROLLER(middle_click));
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), tab);
    gtk_widget_add_controller(tab->parts.widget, drag);
    g_ptr_array_add(self->tabs, tab);
}

static bool show_fault(GtkLabel *label, const SwDocument *document)
{
    if (!document || !document->broken) return false;
    g_autofree char *text = sw_error_label(document->broken);
    if (!g_str_equal(text, gtk_label_get_text(label))) gtk_label_set_text(label, text);
    return true;
}

static Tab *find_tab(SwSceneTabs *self, const SwDocument *file)
{
    for (int i = 0; i < tab_count(self); i++)
        if (tab_at(self, i)->file == file) return tab_at(self, i);
    return NULL;
}

static void follow_tabs(SwSceneTabs *self)
{
    for (int i = tab_count(self) - 1; i >= 0; i--) {
        const Tab *tab = tab_at(self, i);
        if (index_of(tab) >= 0 && sw_str_equal(tab->path, tab->file->path)) continue;
        gtk_widget_unparent(tab->parts.widget);
        g_ptr_array_remove_index(self->tabs, i);
    }
    GtkWidget *previous = NULL;
    for (int i = 0; i < sw_editor_tab_count(self->editor); i++) {
        SwDocument *file = sw_editor_tab(self->editor, i);
        if (!find_tab(self, file)) add_tab(self, file);
        GtkWidget *widget = find_tab(self, file)->parts.widget;
        if (gtk_widget_get_prev_sibling(widget) != previous)
            gtk_widget_insert_after(widget, GTK_WIDGET(self->strip), previous);
        previous = widget;
    }
}

/* What is edited on a picture's tab is the texture file beside it. */
static bool is_modified(SwSceneTabs *self, const SwDocument *file)
{
    g_autofree char *path = g_strconcat(file->path, sw_file_kind_suffix(SW_FILE_TEXTURE), NULL);
    const SwDocument *texture = sw_project_document(sw_editor_project(self->editor), path);
    return sw_document_is_modified(file) || (texture && sw_document_is_modified(texture));
}

static void update(SwSceneTabs *self)
{
    SwDocument *current = sw_editor_current_tab(self->editor);
    follow_tabs(self);
    for (int i = 0; i < tab_count(self); i++) {
        Tab *tab = tab_at(self, i);
        sw_tab_set_current(&tab->parts, tab->file == current);
        gtk_widget_set_opacity(tab->parts.dot, is_modified(self, tab->file));
        gtk_widget_set_visible(tab->parts.close, tab_count(self) > 1);
    }

    SwDocument *settings = sw_project_document(sw_editor_project(self->editor), SW_SETTINGS_PATH);
    gtk_widget_set_visible(self->banner, show_fault(self->settings_fault, settings));
    const char *page = sw_editor_picture(self->editor) ? "picture" : "view";
    if (show_fault(self->scene_fault, current)) page = "broken";
    gtk_stack_set_visible_child_name(self->pages, current ? page : "none");
    sw_commands_refresh(GTK_WIDGET(self));
}

static int current_index(SwSceneTabs *self)
{
    return sw_editor_tab_index(self->editor, sw_editor_current_tab(self->editor));
}

static bool has_other_tabs(GtkWidget *widget)
{
    SwSceneTabs *self = SW_SCENE_TABS(widget);
    return tab_count(self) > 1 && current_index(self) >= 0;
}

static void show_neighbor(SwSceneTabs *self, int offset)
{
    int index = (current_index(self) + offset + tab_count(self)) % tab_count(self);
    sw_editor_show(self->editor, sw_editor_tab(self->editor, index)->path, NULL);
}

static void shift_tab(SwSceneTabs *self, int offset)
{
    int index = current_index(self);
    sw_editor_move_tab(self->editor, index, CLAMP(index + offset, 0, tab_count(self) - 1));
}

static void run_move_left(GtkWidget *widget) { shift_tab(SW_SCENE_TABS(widget), -1); }
static void run_move_right(GtkWidget *widget) { shift_tab(SW_SCENE_TABS(widget), 1); }
static void run_next(GtkWidget *widget) { show_neighbor(SW_SCENE_TABS(widget), 1); }
static void run_previous(GtkWidget *widget) { show_neighbor(SW_SCENE_TABS(widget), -1); }

static void run_close(GtkWidget *widget)
{
    SwSceneTabs *self = SW_SCENE_TABS(widget);
    sw_editor_close_tab(self->editor, current_index(self));
}

static const SwCommand commands[] = {
    {"tabs.next", N_("Next tab"), "<Control>Page_Down", run_next, has_other_tabs},
    {"tabs.previous", N_("Previous tab"), "<Control>Page_Up", run_previous, has_other_tabs},
    {"tabs.move-left", N_("Move tab left"), "<Control><Shift>Page_Up", run_move_left,
     has_other_tabs},
    {"tabs.move-right", N_("Move tab right"), "<Control><Shift>Page_Down", run_move_right,
     has_other_tabs},
    {"tabs.close", N_("Close tab"), "<Control>w", run_close, has_other_tabs},
};

static bool make_scene(GtkWidget *tabs, const char *suggested, const char *name, SwError *err)
{
    return sw_assets_new_document(SW_SCENE_TABS(tabs)->editor, suggested, name, err);
}

static void ask_for_scene(SwSceneTabs *self, GtkWidget *button)
{
    g_autofree char *path = sw_assets_suggest_path(self->editor, SW_FILE_SCENE, NULL);
    g_autofree char *name = sw_asset_name(path);
    GdkRectangle at = sw_widget_area_in(button, GTK_WIDGET(self));
    sw_name_popover_show(GTK_WIDGET(self), &at, path, name, make_scene);
}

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
    gtk_widget_class_bind_template_child(widget_class, SwSceneTabs, pages);
    gtk_widget_class_bind_template_child(widget_class, SwSceneTabs, view);
    gtk_widget_class_bind_template_child(widget_class, SwSceneTabs, picture_view);
    gtk_widget_class_bind_template_child(widget_class, SwSceneTabs, banner);
    gtk_widget_class_bind_template_child(widget_class, SwSceneTabs, settings_fault);
    gtk_widget_class_bind_template_child(widget_class, SwSceneTabs, scene_fault);
}

static void sw_scene_tabs_init(SwSceneTabs *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->tabs = g_ptr_array_new_with_free_func(g_free);
}

static GtkWidget *bar_new(SwSceneTabs *self)
{
    GtkWidget *add = sw_icon_button_new("sw-add-symbolic", _("New scene"));
    gtk_widget_set_focus_on_click(add, FALSE);
    gtk_widget_add_css_class(add, "new-tab");
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(ask_for_scene), self);
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    gtk_widget_add_css_class(bar, "scene-tabs");
    gtk_box_append(GTK_BOX(bar), GTK_WIDGET(self->strip));
    gtk_box_append(GTK_BOX(bar), add);
    return bar;
}

GtkWidget *sw_scene_tabs_new(SwEditor *editor, GtkWidget *scene_view, GtkWidget *texture_view)
{
    SwSceneTabs *self = g_object_new(SW_TYPE_SCENE_TABS, NULL);
    self->editor = g_object_ref(editor);
    self->strip = sw_tab_row_new(editor);
    gtk_box_insert_child_after(GTK_BOX(self), bar_new(self), self->banner);
    adw_bin_set_child(self->view, scene_view);
    adw_bin_set_child(self->picture_view, texture_view);
    sw_commands_install_global(GTK_WIDGET(self), N_("View"), commands, SW_COUNT(commands));
    sw_follow(editor, "tabs-changed", update, self);
    sw_follow(editor, "settled", update, self);
    update(self);
    return GTK_WIDGET(self);
}
