/* The scene view's commands, and the two floating bars that offer them. */
#include "app/sceneview/scene_view_private.h"

#include "app/ui/objects/soft_lists.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

static const int GRID_SIZES[] = {4, 8, 16, 24, 32, 48, 64, 128};
static const double LARGEST_FRAMING_ZOOM = 4;

static SwStage *stage_of(GtkWidget *view) { return &SW_SCENE_VIEW(view)->stage; }
static bool is_editing(GtkWidget *view) { return sw_scene_view_is_editing(SW_SCENE_VIEW(view)); }

static void use_tool(GtkWidget *view, SwSelectToolKind kind)
{
    SwSceneView *self = SW_SCENE_VIEW(view);
    sw_scene_view_stop_painting(self);
    sw_editor_edit_point_row(self->editor, NULL);
    self->tool->free(self->tool);
    self->tool = sw_select_tool_new(&self->stage, kind);
    self->tool_kind = kind;
    gtk_widget_grab_focus(self->area);
    sw_scene_view_refresh(self);
}

static bool uses(GtkWidget *view, SwSelectToolKind kind)
{
    const SwSceneView *self = SW_SCENE_VIEW(view);
    return !self->is_painting && !self->edits_points && self->tool_kind == kind;
}

static void use_select(GtkWidget *view) { use_tool(view, SW_TOOL_SELECT); }
static void use_move(GtkWidget *view) { use_tool(view, SW_TOOL_MOVE); }
static void use_turn(GtkWidget *view) { use_tool(view, SW_TOOL_TURN); }
static void use_scale(GtkWidget *view) { use_tool(view, SW_TOOL_SCALE); }
static bool selects(GtkWidget *view) { return uses(view, SW_TOOL_SELECT); }
static bool moves(GtkWidget *view) { return uses(view, SW_TOOL_MOVE); }
static bool turns(GtkWidget *view) { return uses(view, SW_TOOL_TURN); }
static bool scales(GtkWidget *view) { return uses(view, SW_TOOL_SCALE); }
static bool shows_grid(GtkWidget *view) { return stage_of(view)->shows_grid; }
static bool snaps(GtkWidget *view) { return stage_of(view)->snaps_to_grid; }
static void toggle_snap(GtkWidget *view) { stage_of(view)->snaps_to_grid = !snaps(view); }

static bool has_guides(GtkWidget *view) { return stage_of(view)->snaps_to_objects; }
static void toggle_guides(GtkWidget *view) { stage_of(view)->snaps_to_objects = !has_guides(view); }

static void toggle_grid(GtkWidget *view)
{
    stage_of(view)->shows_grid = !shows_grid(view);
    sw_scene_view_refresh(SW_SCENE_VIEW(view));
}

static void zoom_step(GtkWidget *view, bool is_inward)
{
    sw_stage_zoom_step(stage_of(view), is_inward, sw_stage_middle(stage_of(view)));
    sw_scene_view_moved(SW_SCENE_VIEW(view));
}

static void zoom_in(GtkWidget *view) { zoom_step(view, true); }
static void zoom_out(GtkWidget *view) { zoom_step(view, false); }
static void fit(GtkWidget *view) { sw_scene_view_fit_frame(SW_SCENE_VIEW(view)); }

static void zoom_actual(GtkWidget *view)
{
    sw_stage_zoom_to(stage_of(view), 1, sw_stage_middle(stage_of(view)));
    sw_scene_view_moved(SW_SCENE_VIEW(view));
}

static void frame_selection(GtkWidget *view)
{
    SwBounds extent = sw_stage_selection_extent(stage_of(view));
    if (sw_bounds_is_empty(extent)) {
        fit(view);
        return;
    }
    double covered = sw_scene_view_soft_room(SW_SCENE_VIEW(view));
    stage_of(view)->view.height -= covered;
    sw_stage_fit(stage_of(view), sw_bounds_grown(extent, 8), LARGEST_FRAMING_ZOOM);
    stage_of(view)->view.height += covered;
    sw_scene_view_moved(SW_SCENE_VIEW(view));
}

static bool can_rename(GtkWidget *view)
{
    return is_editing(view) && sw_editor_selection_count(stage_of(view)->editor) == 1;
}

static void rename_selected(GtkWidget *view)
{
    g_signal_emit_by_name(stage_of(view)->editor, "name-wanted");
}

static const SwCommand COMMANDS[] = {
    {"view.select", N_("Select tool"), "q", use_select, is_editing, selects},
    {"view.move", N_("Move tool"), "w", use_move, is_editing, moves},
    {"view.turn", N_("Turn tool"), "e", use_turn, is_editing, turns},
    {"view.scale", N_("Scale tool"), "r", use_scale, is_editing, scales},
    {"view.grid", N_("Show grid"), "g", toggle_grid, is_editing, shows_grid},
    {"view.snap", N_("Snap to grid"), "<Shift>g", toggle_snap, is_editing, snaps},
    {"view.guides", N_("Snap to objects"), "<Shift>o", toggle_guides, is_editing, has_guides},
    {"view.zoom-in", N_("Zoom in"), "<Control>plus|<Control>equal", zoom_in, is_editing},
    {"view.zoom-out", N_("Zoom out"), "<Control>minus", zoom_out, is_editing},
    {"view.zoom-actual", N_("Actual size"), "<Control>0", zoom_actual, is_editing},
    {"view.fit", N_("Fit the game’s frame"), "Home", fit, is_editing},
    {"view.rename", N_("Rename object"), "F2", rename_selected, can_rename},
};

/* For what was selected in another panel, which then has the focus. */
static const SwCommand WINDOW_COMMANDS[] = {
    {"view.frame", N_("Frame selection"), "f", frame_selection, is_editing},
};

static GtkWidget *add_button(SwSceneView *self, GtkWidget *bar, GType type, const char *action,
                             const char *icon)
{
    GtkWidget *button = g_object_new(type, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    if (icon) gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    gtk_box_append(GTK_BOX(bar), button);
    sw_commands_bind(GTK_WIDGET(self), action, button);
    return button;
}

static GtkWidget *new_bar(GtkAlign side)
{
    GtkWidget *bar = g_object_new(GTK_TYPE_BOX, "halign", side, "valign", GTK_ALIGN_START, NULL);
    gtk_widget_add_css_class(bar, "scene-bar");
    return bar;
}

static void on_grid_size(GSimpleAction *action, GVariant *size, SwSceneView *self)
{
    g_simple_action_set_state(action, size);
    self->stage.grid_size = g_variant_get_int32(size);
    sw_scene_view_refresh(self);
}

static GtkWidget *new_grid_button(SwSceneView *self)
{
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GSimpleAction) action = g_simple_action_new_stateful(
        "size", G_VARIANT_TYPE_INT32, g_variant_new_int32((int)self->stage.grid_size));
    g_signal_connect(action, "change-state", G_CALLBACK(on_grid_size), self);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "grid", G_ACTION_GROUP(actions));

    g_autoptr(GMenu) menu = g_menu_new();
    for (int i = 0; i < SW_COUNT(GRID_SIZES); i++) {
        g_autofree char *label = g_strdup_printf(_("%d px"), GRID_SIZES[i]);
        g_autofree char *target = g_strdup_printf("grid.size(%d)", GRID_SIZES[i]);
        g_menu_append(menu, label, target);
    }
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "menu-model", menu, "has-frame", FALSE,
                                     "tooltip-text", _("Grid size"), NULL);
    sw_set_accessible_name(button, _("Grid size"));
    return button;
}

static void make_tool_bar(SwSceneView *self)
{
    static const char *const TOOL_ICONS[] = {"sw-select-symbolic", "sw-move-symbolic",
                                             "sw-rotate-symbolic", "sw-resize-symbolic"};
    GtkWidget *bar = self->tool_bar = new_bar(GTK_ALIGN_START);
    for (int i = 0; i < SW_COUNT(TOOL_ICONS); i++)
        gtk_widget_add_css_class(
            add_button(self, bar, GTK_TYPE_TOGGLE_BUTTON, COMMANDS[i].action, TOOL_ICONS[i]),
            "tool");
    gtk_widget_add_css_class(
        add_button(self, bar, GTK_TYPE_TOGGLE_BUTTON, "view.paint", "sw-brush-symbolic"), "tool");
    gtk_box_append(GTK_BOX(bar), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    add_button(self, bar, GTK_TYPE_TOGGLE_BUTTON, "view.grid", "sw-grid-symbolic");
    add_button(self, bar, GTK_TYPE_TOGGLE_BUTTON, "view.snap", "sw-snap-symbolic");
    add_button(self, bar, GTK_TYPE_TOGGLE_BUTTON, "view.guides", "sw-guides-symbolic");
    self->grid_button = new_grid_button(self);
    gtk_box_append(GTK_BOX(bar), self->grid_button);
}

static void make_zoom_bar(SwSceneView *self)
{
    GtkWidget *bar = self->zoom_bar = new_bar(GTK_ALIGN_END);
    add_button(self, bar, GTK_TYPE_BUTTON, "view.zoom-out", "sw-remove-symbolic");
    self->zoom_button = add_button(self, bar, GTK_TYPE_BUTTON, "view.zoom-actual", NULL);
    gtk_button_set_child(GTK_BUTTON(self->zoom_button), gtk_label_new(NULL));
    gtk_widget_add_css_class(self->zoom_button, "zoom");
    add_button(self, bar, GTK_TYPE_BUTTON, "view.zoom-in", "sw-add-symbolic");
    gtk_box_append(GTK_BOX(bar), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    add_button(self, bar, GTK_TYPE_BUTTON, "view.fit", "sw-frame-symbolic");
}

void sw_scene_view_install_bars(SwSceneView *self)
{
    sw_commands_install(GTK_WIDGET(self), N_("Scene view"), COMMANDS, SW_COUNT(COMMANDS));
    sw_commands_install_global(GTK_WIDGET(self), N_("Scene view"), WINDOW_COMMANDS,
                               SW_COUNT(WINDOW_COMMANDS));
    make_tool_bar(self);
    make_zoom_bar(self);
}

void sw_scene_view_refresh_bars(SwSceneView *self)
{
    g_autofree char *zoom = g_strdup_printf(_("%ld%%"), lround(self->stage.view.zoom * 100));
    g_autofree char *grid = g_strdup_printf(_("%d px"), (int)self->stage.grid_size);
    gtk_label_set_label(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->zoom_button))), zoom);
    if (!sw_str_equal(grid, gtk_menu_button_get_label(GTK_MENU_BUTTON(self->grid_button))))
        gtk_menu_button_set_label(GTK_MENU_BUTTON(self->grid_button), grid);
    sw_commands_refresh(GTK_WIDGET(self));
}
