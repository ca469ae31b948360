#include "app/ui/shell/workspace.h"

#include "app/ui/assets/asset_import.h"
#include "app/ui/drawer/bottom_bar.h"
#include "app/ui/drawer/replay_open.h"
#include "app/ui/exporting/export_dialog.h"
#include "app/ui/settings/declaration_list.h"
#include "app/ui/settings/layer_list.h"
#include "app/ui/settings/settings_dialog.h"
#include "app/ui/shell/help.h"
#include "app/ui/shell/outside_bar.h"
#include "app/ui/shell/panels.h"
#include "app/ui/shell/run_bar.h"
#include "app/ui/shell/scene_tabs.h"
#include "app/ui/state/editor_keep.h"
#include "app/ui/state/tab_memory.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/split.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* Until the user drags a handle. */
enum { LEFT_WIDTH = 252, RIGHT_WIDTH = 313 };
#define ASSETS_SHARE 0.435
#define GRAPH_SHARE 0.415

struct _SwWorkspace {
    AdwBin parent_instance;
    GtkBox *column;
    AdwHeaderBar *header;
    GtkMenuButton *project_menu, *main_menu;
    GtkLabel *name;
    GtkWidget *unsaved_dot, *left_toggle, *right_toggle, *undo, *redo, *palette, *export;
    GtkWidget *left;
    SwSplit *canvases;
    GtkWidget *bottom_bar;
    bool shows_picture;
    SwPanelSlots slots;
    SwEditor *editor;
};

G_DEFINE_FINAL_TYPE(SwWorkspace, sw_workspace, ADW_TYPE_BIN)

static SwEditor *editor_of(GtkWidget *workspace) { return SW_WORKSPACE(workspace)->editor; }
static SwProject *project_of(GtkWidget *workspace)
{
    return sw_editor_project(editor_of(workspace));
}

static void run_save(GtkWidget *workspace)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(workspace));
    g_autoptr(GtkWidget) field = GTK_IS_EDITABLE(focus) ? g_object_ref(focus) : NULL;
    sw_end_typing(workspace);
    sw_editor_save(editor_of(workspace));
    if (field && gtk_widget_get_mapped(field)) gtk_widget_grab_focus(field);
}

static void run_export(GtkWidget *workspace)
{
    sw_end_typing(workspace);
    sw_editor_cancel_drag(editor_of(workspace));
    sw_export_dialog_show(workspace, editor_of(workspace));
}

static void run_import(GtkWidget *workspace)
{
    sw_assets_choose(workspace, editor_of(workspace), SW_CHOOSE_SOURCES, NULL);
}

static const char *path_in_view(GtkWidget *workspace)
{
    const SwDocument *tab = sw_editor_current_tab(editor_of(workspace));
    return tab ? tab->path : NULL;
}

static bool can_import_again(GtkWidget *workspace)
{
    return sw_can_import_again(editor_of(workspace), path_in_view(workspace));
}

static void run_import_again(GtkWidget *workspace)
{
    sw_import_again(workspace, editor_of(workspace), path_in_view(workspace));
}

/* For the drops that no panel takes. */
static gboolean on_files_dropped(GtkWidget *workspace, const GValue *dropped)
{
    if (sw_replay_take_drop(editor_of(workspace), dropped)) return true;
    sw_assets_import_drop(workspace, editor_of(workspace), dropped, NULL);
    return true;
}

static void run_settings(GtkWidget *workspace)
{
    sw_editor_cancel_drag(editor_of(workspace));
    sw_settings_dialog_show(workspace, editor_of(workspace), NULL);
}

static void run_show_folder(GtkWidget *workspace)
{
    sw_show_folder(workspace, sw_project_folder(project_of(workspace)));
}

static void run_undo(GtkWidget *workspace) { sw_editor_undo(editor_of(workspace)); }
static void run_redo(GtkWidget *workspace) { sw_editor_redo(editor_of(workspace)); }

/* During a drag there is always that to take back. */
static bool can_undo(GtkWidget *workspace)
{
    return sw_project_undo_name(project_of(workspace)) || sw_edit_is_open(project_of(workspace));
}

static bool can_redo(GtkWidget *workspace)
{
    return sw_project_redo_name(project_of(workspace)) != NULL;
}

static void toggle(GtkWidget *workspace, GtkWidget *pane)
{
    /* Leaving a field applies what is typed in it, and the keys must go somewhere. */
    if (gtk_widget_get_state_flags(pane) & GTK_STATE_FLAG_FOCUS_WITHIN)
        gtk_widget_grab_focus(workspace);
    gtk_widget_set_visible(pane, !gtk_widget_get_visible(pane));
}

static void run_left(GtkWidget *workspace) { toggle(workspace, SW_WORKSPACE(workspace)->left); }
static void run_right(GtkWidget *workspace)
{
    toggle(workspace, GTK_WIDGET(SW_WORKSPACE(workspace)->slots.inspector));
}

static void show_graph_pane(SwWorkspace *self)
{
    sw_split_give_way(self->canvases, false);
    gtk_widget_show(GTK_WIDGET(self->slots.graph));
}

static void run_graph(GtkWidget *workspace)
{
    SwWorkspace *self = SW_WORKSPACE(workspace);
    if (sw_split_gives_way(self->canvases))
        show_graph_pane(self);
    else
        toggle(workspace, GTK_WIDGET(self->slots.graph));
}

/* Graphs and the tile palette belong to the scene, so a picture's tab gets their room. */
static void on_tabs_changed(SwWorkspace *self)
{
    bool shows_picture = sw_editor_picture(self->editor) != NULL;
    if (shows_picture == self->shows_picture) return;
    self->shows_picture = shows_picture;
    if (gtk_widget_get_state_flags(GTK_WIDGET(self->slots.graph)) & GTK_STATE_FLAG_FOCUS_WITHIN &&
        shows_picture)
        gtk_widget_grab_focus(GTK_WIDGET(self));
    sw_split_give_way(self->canvases, shows_picture);
}

/* The list of changes to keep is in the right sidebar. */
static void on_run_changed(SwWorkspace *self)
{
    if (sw_editor_ticked_count(self->editor)) gtk_widget_show(GTK_WIDGET(self->slots.inspector));
}

static void run_clear_save(GtkWidget *workspace)
{
    sw_editor_clear_save(SW_WORKSPACE(workspace)->editor);
}

static const SwCommand project_commands[] = {
    {"project.save", N_("Save"), "<Control>s", run_save},
    {"project.undo", N_("Undo"), "<Control>z", run_undo, can_undo},
    {"project.redo", N_("Redo"), "<Control><Shift>z|<Control>y", run_redo, can_redo},
    {"project.settings", N_("Project settings"), "<Control>comma", run_settings},
    {"project.import", N_("Import from Tiled, LDtk or Aseprite…"), NULL, run_import},
    {"project.import-again", N_("Import again"), "<Control><Shift>r", run_import_again,
     can_import_again},
    {"project.export", N_("Export…"), "<Control>e", run_export},
    {"project.clear-save", N_("Clear Play’s saved variables"), NULL, run_clear_save},
    {"project.show-folder", N_("Open project folder"), NULL, run_show_folder},
};

static const SwCommand view_commands[] = {
    {"panes.left", N_("Toggle left sidebar"), "<Control>b", run_left},
    {"panes.right", N_("Toggle right sidebar"), "<Shift>F9", run_right},
    {"panes.graph", N_("Toggle graph view"), "<Control>F9", run_graph},
};

/* Puts the step's name after the command's: "Undo Move Hero (Ctrl+Z)". */
static void name_step(SwWorkspace *self, GtkWidget *button, const char *step)
{
    const SwCommand *command =
        sw_commands_find(GTK_WIDGET(self), gtk_actionable_get_action_name(GTK_ACTIONABLE(button)));
    g_autofree char *keys = sw_command_shortcut_label(command);
    g_autofree char *tooltip = step ? g_strdup_printf("%s: %s (%s)", _(command->label), step, keys)
                                    : g_strdup_printf("%s (%s)", _(command->label), keys);
    g_autofree char *valid = g_utf8_make_valid(tooltip, -1);
    if (!sw_str_equal(valid, gtk_widget_get_tooltip_text(button)))
        gtk_widget_set_tooltip_text(button, valid);
}

static void update_header(SwWorkspace *self)
{
    SwProject *project = sw_editor_project(self->editor);
    g_autofree char *name = sw_project_title(project);
    if (!g_str_equal(name, gtk_label_get_text(self->name))) gtk_label_set_text(self->name, name);
    /* It keeps its room, so that the buttons beside it stay where they are. */
    gtk_widget_set_opacity(self->unsaved_dot, sw_project_is_modified(project));
    name_step(self, self->undo, sw_project_undo_name(project));
    name_step(self, self->redo, sw_project_redo_name(project));
    sw_commands_refresh(GTK_WIDGET(self));
}

/* At once, since a quick second Ctrl+Z or Ctrl+Y can arrive before the next frame. */
static void on_changed(SwWorkspace *self, const SwChange *change)
{
    if (change->kind == SW_CHANGE_HISTORY) sw_commands_refresh(GTK_WIDGET(self));
}

static void on_show(SwWorkspace *self, const char *path, const char *subject)
{
    if (sw_file_kind(path) == SW_FILE_SETTINGS &&
        (sw_str_equal(subject, SW_LAYERS_SUBJECT) || sw_str_equal(subject, SW_MESSAGES_SUBJECT)))
        sw_settings_dialog_show(GTK_WIDGET(self), editor_of(GTK_WIDGET(self)), subject);
    SwFileKind kind = sw_file_kind(path);
    if (kind == SW_FILE_GRAPH) show_graph_pane(self);
}

static gboolean sw_workspace_grab_focus(GtkWidget *widget)
{
    const SwPanelSlots *slots = &SW_WORKSPACE(widget)->slots;
    GtkWidget *view =
        adw_bin_get_child(sw_editor_picture(editor_of(widget)) ? slots->texture : slots->scene);
    return view && gtk_widget_grab_focus(view);
}

static void sw_workspace_finalize(GObject *object)
{
    g_object_unref(SW_WORKSPACE(object)->editor);
    G_OBJECT_CLASS(sw_workspace_parent_class)->finalize(object);
}

static void sw_workspace_class_init(SwWorkspaceClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = sw_workspace_finalize;
    widget_class->grab_focus = sw_workspace_grab_focus;
    gtk_widget_class_set_template_from_resource(widget_class, "/sw/ui/workspace.ui");
    gtk_widget_class_bind_template_child(widget_class, SwWorkspace, column);
    gtk_widget_class_bind_template_child(widget_class, SwWorkspace, header);
    gtk_widget_class_bind_template_child(widget_class, SwWorkspace, project_menu);
    gtk_widget_class_bind_template_child(widget_class, SwWorkspace, main_menu);
    gtk_widget_class_bind_template_child(widget_class, SwWorkspace, name);
    gtk_widget_class_bind_template_child(widget_class, SwWorkspace, unsaved_dot);
    gtk_widget_class_bind_template_child(widget_class, SwWorkspace, left_toggle);
    gtk_widget_class_bind_template_child(widget_class, SwWorkspace, right_toggle);
    gtk_widget_class_bind_template_child(widget_class, SwWorkspace, undo);
    gtk_widget_class_bind_template_child(widget_class, SwWorkspace, redo);
    gtk_widget_class_bind_template_child(widget_class, SwWorkspace, palette);
    gtk_widget_class_bind_template_child(widget_class, SwWorkspace, export);
}

static void sw_workspace_init(SwWorkspace *self) { gtk_widget_init_template(GTK_WIDGET(self)); }

static GtkWidget *slot_new(AdwBin **slot)
{
    *slot = ADW_BIN(adw_bin_new());
    return GTK_WIDGET(*slot);
}

static void add_panes(SwWorkspace *self)
{
    SwPanelSlots *slots = &self->slots;
    self->left = sw_split_new("assets", slot_new(&slots->objects), GTK_POS_BOTTOM,
                              slot_new(&slots->assets), ASSETS_SHARE);
    GtkWidget *scenes =
        sw_scene_tabs_new(self->editor, slot_new(&slots->scene), slot_new(&slots->texture));
    GtkWidget *canvases =
        sw_split_new("graph", scenes, GTK_POS_BOTTOM, slot_new(&slots->graph), GRAPH_SHARE);
    self->canvases = SW_SPLIT(canvases);
    self->bottom_bar = sw_bottom_bar_new(self->editor, canvases);
    GtkWidget *rest = sw_split_new("right", self->bottom_bar, GTK_POS_RIGHT,
                                   slot_new(&slots->inspector), RIGHT_WIDTH);
    gtk_box_append(self->column, sw_split_new("left", rest, GTK_POS_LEFT, self->left, LEFT_WIDTH));
    sw_panels_fill(slots, self->editor);
}

int sw_workspace_drawer_height(SwWorkspace *self)
{
    return sw_bottom_bar_drawer_height(SW_BOTTOM_BAR(self->bottom_bar));
}

static void fill_header(SwWorkspace *self, GtkWidget *window)
{
    GtkWidget *workspace = GTK_WIDGET(self);
    sw_commands_bind(workspace, "panes.left", self->left_toggle);
    sw_commands_bind(workspace, "panes.right", self->right_toggle);
    sw_commands_bind(workspace, "project.undo", self->undo);
    sw_commands_bind(workspace, "project.redo", self->redo);
    sw_commands_bind(workspace, "project.export", self->export);
    sw_commands_bind(window, "window.palette", self->palette);
    adw_header_bar_set_title_widget(self->header, sw_run_bar_new(self->editor));
    sw_main_menu_fill(self->main_menu, window);

    g_autoptr(GMenu) menu = g_menu_new();
    sw_commands_add_section(workspace, SW_KEYS("project.save", "project.export"), menu);
    sw_commands_add_section(workspace, SW_KEYS("project.import", "project.import-again"), menu);
    sw_commands_add_section(
        workspace, SW_KEYS("project.settings", "project.clear-save", "project.show-folder"), menu);
    sw_commands_add_section(window, SW_KEYS("window.recover", "window.close-project"), menu);
    gtk_menu_button_set_menu_model(self->project_menu, G_MENU_MODEL(menu));
}

GtkWidget *sw_workspace_new(GtkWidget *window, SwEditor *editor)
{
    SwWorkspace *self = g_object_new(SW_TYPE_WORKSPACE, NULL);
    GtkWidget *workspace = GTK_WIDGET(self);
    self->editor = g_object_ref(editor);
    sw_commands_install_global(workspace, N_("Project"), project_commands,
                               SW_COUNT(project_commands));
    sw_commands_install_global(workspace, N_("View"), view_commands, SW_COUNT(view_commands));
    sw_tab_memory_attach(editor);
    fill_header(self, window);
    gtk_box_append(self->column, sw_outside_bar_new(editor));
    add_panes(self);
    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_files_dropped), self);
    gtk_widget_add_controller(workspace, GTK_EVENT_CONTROLLER(target));
    sw_follow(editor, "changed", on_changed, self);
    sw_follow(editor, "settled", update_header, self);
    sw_follow(editor, "run-changed", on_run_changed, self);
    sw_follow(editor, "show", on_show, self);
    sw_follow(editor, "tabs-changed", on_tabs_changed, self);
    sw_follow(editor, "tabs-changed", sw_commands_refresh, self);
    on_tabs_changed(self);
    update_header(self);
    return workspace;
}
