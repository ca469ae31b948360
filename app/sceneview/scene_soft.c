/* The scene view while a soft body is selected: its bar, and the point tool with its keys. */
#include "app/sceneview/scene_view_private.h"

#include "app/sceneview/point_tool.h"
#include "app/ui/objects/soft_lists.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

static const double BAR_AND_HINT = 80; /* Points. */

double sw_scene_view_soft_room(SwSceneView *self)
{
    return gtk_widget_get_visible(self->soft_bar) ? fmin(BAR_AND_HINT, self->stage.view.height / 3)
                                                  : 0;
}

static bool covers(SwSceneView *self, GtkWidget *widget, SwBounds places)
{
    if (!gtk_widget_get_visible(widget)) return false;
    GdkRectangle area = sw_widget_area_in(widget, self->area);
    return sw_bounds_meet(
        places, (SwBounds){{area.x, area.y}, {area.x + area.width, area.y + area.height}});
}

bool sw_scene_view_soft_covers(SwSceneView *self, SwBounds places)
{
    return covers(self, self->soft_bar, places) || covers(self, self->point_hint, places);
}

void sw_scene_view_refresh_soft(SwSceneView *self)
{
    bool is_editing = gtk_widget_get_visible(self->tool_bar);
    gtk_widget_set_visible(self->soft_bar, is_editing && sw_editor_soft_body(self->editor) &&
                                               !gtk_widget_get_visible(self->pick_hint));
    gtk_widget_set_visible(self->point_hint, is_editing && self->edits_points);
    gtk_label_set_label(GTK_LABEL(self->point_hint), sw_point_tool_hint(&self->stage));
}

static void follow_point_row(SwSceneView *self)
{
    bool edits_points = sw_editor_point_row(self->editor) != NULL;
    if (edits_points) sw_scene_view_stop_painting(self);
    if (edits_points != self->edits_points && !self->is_painting) {
        self->is_pressed = false;
        self->tool->free(self->tool);
        self->tool = edits_points ? sw_point_tool_new(&self->stage)
                                  : sw_select_tool_new(&self->stage, self->tool_kind);
        gtk_widget_set_cursor(self->area, NULL);
    }
    self->edits_points = edits_points;
    if (edits_points) gtk_widget_grab_focus(self->area);
    sw_scene_view_refresh(self);
}

static bool has_point_tool(SwSceneView *self) { return self->edits_points && !self->is_painting; }

/* Ends the drag, else the spring that is being drawn, else the tool. */
static void escape(SwSceneView *self)
{
    if (!sw_editor_cancel_drag(self->editor) && !sw_point_tool_let_go(self->tool))
        sw_editor_edit_point_row(self->editor, NULL);
}

static gboolean on_key(GtkEventControllerKey *keys, guint key, guint code, GdkModifierType held,
                       SwSceneView *self)
{
    if (!has_point_tool(self) || held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) return FALSE;
    int way =
        (key == GDK_KEY_Right || key == GDK_KEY_Down) - (key == GDK_KEY_Left || key == GDK_KEY_Up);
    if (key == GDK_KEY_Escape)
        escape(self);
    else if (!self->is_pressed && (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter))
        sw_point_tool_enter(self->tool);
    else if (!self->is_pressed && way)
        sw_point_tool_step(self->tool, way);
    else /* Delete, meant for a spring, must not take the whole body. */
        return key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete;
    sw_scene_view_refresh(self);
    return TRUE;
}

static void on_motion(SwSceneView *self)
{
    if (has_point_tool(self)) gtk_widget_queue_draw(self->area);
}

static void on_leave(SwSceneView *self)
{
    if (has_point_tool(self)) self->tool->leave(self->tool);
    on_motion(self);
}

/* `text` is NULL for an icon alone. */
static GtkWidget *add_button(SwSceneView *self, GType type, const char *action, const char *icon,
                             const char *text)
{
    GtkWidget *button = g_object_new(type, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    if (text) {
        gtk_button_set_child(GTK_BUTTON(button), g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name",
                                                              icon, "label", text, NULL));
        gtk_widget_add_css_class(button, "worded");
    } else {
        gtk_button_set_icon_name(GTK_BUTTON(button), icon);
    }
    gtk_widget_add_css_class(button, "tool");
    gtk_box_append(GTK_BOX(self->soft_bar), button);
    sw_commands_bind(GTK_WIDGET(self), action, button);
    return button;
}

static void make_bar(SwSceneView *self)
{
    self->soft_bar =
        g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, NULL);
    gtk_widget_add_css_class(self->soft_bar, "scene-bar");
    add_button(self, GTK_TYPE_TOGGLE_BUTTON, "soft.springs", "sw-spring-symbolic", _("Springs"));
    add_button(self, GTK_TYPE_TOGGLE_BUTTON, "soft.pins", "sw-pin-symbolic", _("Pins"));
    add_button(self, GTK_TYPE_TOGGLE_BUTTON, "soft.matched", "sw-collider-symbolic", _("Matched"));
    gtk_box_append(GTK_BOX(self->soft_bar), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    add_button(self, GTK_TYPE_BUTTON, "soft.relax", "sw-softbody-symbolic", _("Relax"));
    add_button(self, GTK_TYPE_BUTTON, "soft.unrelax", "sw-reset-symbolic", NULL);
}

void sw_scene_view_install_soft(SwSceneView *self)
{
    make_bar(self);
    self->point_hint = sw_scene_view_hint_new();
    gtk_widget_add_css_class(self->point_hint, "above-bar");
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(self->area, keys);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(self->area, motion);
    g_signal_connect_swapped(self->editor, "point-row-changed", G_CALLBACK(follow_point_row), self);
}
