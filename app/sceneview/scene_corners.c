/* The commands for the corners of a polygon or a line, with which the keys alone can edit them. */
#include "app/sceneview/scene_view_private.h"

#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

static SwCornerTool *corners_of(GtkWidget *view) { return SW_SCENE_VIEW(view)->tool->corners; }

static bool has_corners(GtkWidget *view)
{
    return corners_of(view) && sw_corner_tool_has_corners(corners_of(view));
}

static bool has_pick(GtkWidget *view)
{
    return corners_of(view) && sw_corner_tool_picked(corners_of(view)) >= 0;
}

bool sw_scene_view_has_picked_corner(SwSceneView *self) { return has_pick(GTK_WIDGET(self)); }

/* Brings the picked corner into sight, and the keys to it. */
static void show_pick(GtkWidget *view)
{
    SwSceneView *self = SW_SCENE_VIEW(view);
    SwView *shown = &self->stage.view;
    SwVec2 place = sw_corner_tool_picked_place(corners_of(view));
    if (!sw_bounds_contain((SwBounds){{0, 0}, {shown->width, shown->height}},
                           (SwBounds){place, place})) {
        shown->origin = sw_view_to_world(shown, sw_vec2_sub(place, sw_stage_middle(&self->stage)));
        sw_scene_view_moved(self);
    }
    gtk_widget_grab_focus(self->area);
    sw_scene_view_refresh(self);
}

static void pick_next(GtkWidget *view)
{
    sw_corner_tool_pick_next(corners_of(view), true);
    show_pick(view);
}

static void pick_previous(GtkWidget *view)
{
    sw_corner_tool_pick_next(corners_of(view), false);
    show_pick(view);
}

static void add_point(GtkWidget *view) { sw_corner_tool_add(corners_of(view)); }
static void delete_point(GtkWidget *view) { sw_corner_tool_remove(corners_of(view)); }

/* For a collider that was selected in another panel, which then has the focus. */
static const SwCommand WINDOW_COMMANDS[] = {
    {"point.next", N_("Pick next point"), "n", pick_next, has_corners},
    {"point.previous", N_("Pick previous point"), "<Shift>n", pick_previous, has_corners},
};

static const SwCommand COMMANDS[] = {
    {"point.add", N_("Add point"), "i|Insert", add_point, has_pick},
    {"point.delete", N_("Delete point"), "Delete|KP_Delete", delete_point, has_pick},
};

void sw_scene_view_install_corners(SwSceneView *self)
{
    sw_commands_install_global(GTK_WIDGET(self), N_("Polygons and lines"), WINDOW_COMMANDS,
                               SW_COUNT(WINDOW_COMMANDS));
    sw_commands_install(GTK_WIDGET(self), N_("Polygons and lines"), COMMANDS, SW_COUNT(COMMANDS));
}

void sw_scene_view_open_corner_menu(SwSceneView *self)
{
    GtkWidget *view = GTK_WIDGET(self);
    SwVec2 place = sw_corner_tool_picked_place(corners_of(view));
    GMenu *menu = g_menu_new();
    sw_commands_add_section(view, SW_KEYS("point.add", "point.delete"), menu);
    sw_scene_view_refresh(self);
    sw_menu_show_once(menu, view,
                      &(GdkRectangle){(int)CLAMP(place.x, 0, self->stage.view.width),
                                      (int)CLAMP(place.y, 0, self->stage.view.height), 0, 0});
}
