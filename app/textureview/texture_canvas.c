#include "app/textureview/texture_canvas.h"

#include "app/textureview/texture_commands.h"
#include "app/textureview/texture_paint.h"
#include "app/ui/widgets/canvas_input.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/number.h"

#include <glib/gi18n.h>
#include <graphene-gobject.h>

struct _SwTextureCanvas {
    GtkWidget parent_instance;
    SwEasel *easel; /* The tool's. */
    SwTextureTool *tool;
    SwVec2 pointer;
    SwFirstPress first_press;
    bool is_pressed, is_panning, is_space_down;
};

G_DEFINE_FINAL_TYPE(SwTextureCanvas, sw_texture_canvas, GTK_TYPE_WIDGET)

SwTextureTool *sw_texture_canvas_tool(SwTextureCanvas *self) { return self->tool; }

static SwPointer pointer_of(SwTextureCanvas *self, gpointer controller)
{
    GdkModifierType held = gtk_event_controller_get_current_event_state(controller);
    return (SwPointer){self->pointer, held & GDK_SHIFT_MASK, held & GDK_CONTROL_MASK,
                       held & GDK_ALT_MASK};
}

static void show_cursor(SwTextureCanvas *self)
{
    const char *name = self->is_space_down ? "grab" : self->tool->cursor;
    if (self->is_panning) name = "grabbing";
    sw_show_cursor(GTK_WIDGET(self), name);
}

static void on_motion(GtkEventControllerMotion *motion, double x, double y, SwTextureCanvas *self)
{
    if (self->is_pressed || self->is_panning ||
        (x == self->tool->place.x && y == self->tool->place.y))
        return;
    self->pointer = (SwVec2){x, y};
    sw_texture_tool_move(self->tool, pointer_of(self, motion));
    show_cursor(self);
}

static void on_leave(SwTextureCanvas *self) { sw_texture_tool_leave(self->tool); }

static void press(SwTextureCanvas *self, GtkEventController *drag)
{
    SwPointer pointer = pointer_of(self, drag);
    pointer.is_double = sw_is_second_press(&self->first_press, drag, self->pointer);
    sw_texture_tool_press(self->tool, pointer);
}

static void open_menu(SwTextureCanvas *self, SwVec2 place)
{
    sw_easel_changed(self->easel);
    sw_texture_menu_show(GTK_WIDGET(self), &(GdkRectangle){(int)place.x, (int)place.y, 0, 0});
}

static void open_menu_at_pointer(SwTextureCanvas *self)
{
    const SwFrame *frame = sw_easel_frame_at(self->easel, self->pointer);
    if (!sw_corner_tool_pick_at(self->tool->corners, self->pointer) &&
        !sw_easel_is_selected(self->easel, frame))
        sw_easel_select(self->easel, frame);
    open_menu(self, self->pointer);
}

static void on_drag_begin(GtkGestureDrag *drag, double x, double y, SwTextureCanvas *self)
{
    SwEasel *easel = self->easel;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (!sw_easel_texture(easel)) return;
    /* That brings the picture's panel back, if an object has taken its place. */
    if (!sw_str_equal(sw_editor_selected_file(easel->editor), easel->picture->path))
        sw_editor_select_file(easel->editor, easel->picture->path);
    self->pointer = (SwVec2){x, y};
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
    self->is_panning = button == GDK_BUTTON_MIDDLE || self->is_space_down;
    self->is_pressed = !self->is_panning && button == GDK_BUTTON_PRIMARY;
    if (self->is_pressed) press(self, GTK_EVENT_CONTROLLER(drag));
    show_cursor(self);
}

static void on_drag_update(GtkGestureDrag *drag, double dx, double dy, SwTextureCanvas *self)
{
    SwVec2 last = self->pointer;
    self->pointer = sw_drag_place(drag, dx, dy);
    if (self->is_panning) sw_easel_pan(self->easel, sw_vec2_sub(self->pointer, last));
    if (self->is_pressed) sw_texture_tool_move(self->tool, pointer_of(self, drag));
    sw_easel_moved(self->easel);
}

static void on_drag_end(GtkGestureDrag *drag, double dx, double dy, SwTextureCanvas *self)
{
    if (self->is_pressed) sw_texture_tool_release(self->tool, pointer_of(self, drag));
    self->is_pressed = self->is_panning = false;
    if (gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) == GDK_BUTTON_SECONDARY)
        open_menu_at_pointer(self);
    show_cursor(self);
}

static void on_drag_cancel(SwTextureCanvas *self)
{
    if (self->is_pressed) sw_editor_cancel_drag(self->easel->editor);
}

/* A wheel zooms. Two fingers on a touchpad pan, and zoom with Control. */
static gboolean on_scroll(GtkEventControllerScroll *scroll, double dx, double dy,
                          SwTextureCanvas *self)
{
    SwEasel *easel = self->easel;
    bool is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    if (!is_wheel && !pointer_of(self, scroll).control)
        sw_easel_pan(easel, (SwVec2){-dx, -dy});
    else if (is_wheel && fabs(dy) == 1)
        sw_easel_zoom_step(easel, dy < 0, self->pointer);
    else
        sw_easel_zoom_to(easel, easel->state->view.zoom * exp2(-dy * (is_wheel ? 0.5 : 0.01)),
                         self->pointer);
    sw_easel_moved(easel);
    return TRUE;
}

static void hold_space(SwTextureCanvas *self, bool is_down)
{
    self->is_space_down = is_down;
    show_cursor(self);
}

static gboolean on_key_pressed(GtkEventControllerKey *keys, guint key, guint code,
                               GdkModifierType held, SwTextureCanvas *self)
{
    SwVec2 way = sw_arrow_way(key);
    const SwView *view = &self->easel->state->view;
    if (key == GDK_KEY_space) {
        hold_space(self, true);
    } else if (key == GDK_KEY_Escape) {
        return sw_texture_tool_escape(self->tool);
    } else if (self->is_pressed) {
        /* A command must not edit inside the drag's step; undo cancels the drag first. */
        return !(held & GDK_CONTROL_MASK && key == GDK_KEY_z);
    } else if (sw_key_opens_menu(key, held)) {
        open_menu(self, (SwVec2){view->width / 2, view->height / 2});
    } else if ((way.x != 0 || way.y != 0) && !(held & (GDK_CONTROL_MASK | GDK_ALT_MASK))) {
        sw_texture_tool_arrow(self->tool, way, held & GDK_SHIFT_MASK);
    } else {
        return FALSE;
    }
    return TRUE;
}

static void on_key_released(GtkEventControllerKey *keys, guint key, guint code,
                            GdkModifierType held, SwTextureCanvas *self)
{
    if (key == GDK_KEY_space) hold_space(self, false);
}

static void on_focus_left(SwTextureCanvas *self) { hold_space(self, false); }

/* A frame's name, or a point of the picture as "X,Y". */
static graphene_rect_t *locate(SwTextureCanvas *self, const char *name)
{
    const SwFrame *frame = sw_texture_frame(sw_easel_texture(self->easel), name);
    SwVec2 point = {0, 0};
    const char *rest = sw_number_read(name, &point.x);
    bool is_point = rest && *rest == ',' && sw_number_parse(rest + 1, &point.y);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || (!frame && !is_point)) return NULL;
    SwBounds box =
        sw_easel_on_screen(self->easel, frame ? sw_frame_bounds(frame) : (SwBounds){point, point});
    return graphene_rect_init(graphene_rect_alloc(), (float)box.min.x, (float)box.min.y,
                              (float)(box.max.x - box.min.x), (float)(box.max.y - box.min.y));
}

static void snapshot_canvas(GtkWidget *widget, GtkSnapshot *snapshot)
{
    cairo_t *cr =
        gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                                gtk_widget_get_height(widget)));
    sw_paint_texture(cr, widget, SW_TEXTURE_CANVAS(widget)->tool);
    cairo_destroy(cr);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SwEasel *easel = SW_TEXTURE_CANVAS(widget)->easel;
    sw_easel_resize(easel, width, height);
    sw_easel_moved(easel);
}

static void finalize(GObject *object)
{
    sw_texture_tool_free(SW_TEXTURE_CANVAS(object)->tool);
    G_OBJECT_CLASS(sw_texture_canvas_parent_class)->finalize(object);
}

static void sw_texture_canvas_class_init(SwTextureCanvasClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = snapshot_canvas;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
    g_signal_new_class_handler("locate", SW_TYPE_TEXTURE_CANVAS,
                               G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, G_CALLBACK(locate), NULL, NULL,
                               NULL, GRAPHENE_TYPE_RECT, 1, G_TYPE_STRING);
}

static void sw_texture_canvas_init(SwTextureCanvas *self)
{
    static const SwCanvasHandlers handlers = {
        G_CALLBACK(on_motion),      G_CALLBACK(on_leave),       G_CALLBACK(on_drag_begin),
        G_CALLBACK(on_drag_update), G_CALLBACK(on_drag_end),    G_CALLBACK(on_drag_cancel),
        G_CALLBACK(on_scroll),      G_CALLBACK(on_key_pressed), G_CALLBACK(on_key_released),
        G_CALLBACK(on_focus_left),
    };
    sw_canvas_listen(GTK_WIDGET(self), &handlers, self);
}

GtkWidget *sw_texture_canvas_new(SwEasel *easel)
{
    SwTextureCanvas *self = g_object_new(SW_TYPE_TEXTURE_CANVAS, "focusable", TRUE, "hexpand", TRUE,
                                         "vexpand", TRUE, "height-request", 120, NULL);
    self->easel = easel;
    self->tool = sw_texture_tool_new(easel);
    sw_set_accessible_name(self, _("Texture view"));
    sw_follow(easel, "changed", gtk_widget_queue_draw, self);
    sw_follow(easel, "moved", gtk_widget_queue_draw, self);
    return GTK_WIDGET(self);
}
