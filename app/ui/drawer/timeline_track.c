#include "app/ui/drawer/timeline_track.h"

#include "app/ui/drawer/timeline_paint.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>
#include <graphene-gobject.h>

/* Points. */
static const double MARK_REACH = 5, DRAG_SLACK = 3, WHEEL_PAN = 60;
static const double WHEEL_ZOOM = 1.3;
static const double EDGE_PAN = 0.25; /* In each frame, of how far a drag is past an end. */
enum { LEAST_WIDTH = 240, LONG_STRIDE = 10 };

struct _SwTimelineTrack {
    GtkWidget parent_instance;
    SwTimelineView view;
    SwVec2 pointer;

    enum { DRAG_NONE, DRAG_ON_MARK, DRAG_SCRUB, DRAG_PAN } drag;
    double drag_x;        /* Where it is now, on the scale. */
    int step_before_drag; /* Where Escape goes back to. */
    guint scrub_tick;
};

G_DEFINE_FINAL_TYPE(SwTimelineTrack, sw_timeline_track, GTK_TYPE_WIDGET)

static bool is_in_use(SwTimelineTrack *self) { return sw_editor_recording(self->view.editor); }

static void fit_scale(SwTimelineTrack *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self)) - SW_TIMELINE_LEFT - SW_TIMELINE_MARGIN;
    sw_time_scale_follow(&self->view.scale, width, sw_editor_last_step(self->view.editor));
}

/* The step of the mark that is under a place of the widget, or -1. */
static int marked_step_at(SwTimelineTrack *self, SwVec2 place)
{
    const SwTimeScale *scale = &self->view.scale;
    SwLane lane = sw_timeline_lane_at(&self->view, place.y);
    if (lane == SW_LANE_ANY || place.x <= SW_TIMELINE_NAMES_WIDTH) return -1;
    int step = (int)lround(sw_time_scale_at(scale, place.x - SW_TIMELINE_LEFT));
    int reach = (int)(MARK_REACH / scale->width * scale->span);
    return sw_timeline_nearest_step(self->view.editor, lane, step, reach);
}

static int step_at(SwTimelineTrack *self, SwVec2 place)
{
    int marked = marked_step_at(self, place);
    return marked >= 0 ? marked : sw_time_scale_step(&self->view.scale, place.x - SW_TIMELINE_LEFT);
}

static void hover(SwTimelineTrack *self, int step)
{
    if (step != self->view.hovered_step) gtk_widget_queue_draw(GTK_WIDGET(self));
    self->view.hovered_step = step;
}

static void on_motion(SwTimelineTrack *self, double x, double y)
{
    self->pointer = (SwVec2){x, y};
    if (!is_in_use(self) || self->drag != DRAG_NONE) return;
    bool is_on_name = x <= SW_TIMELINE_NAMES_WIDTH;
    bool leads_somewhere = is_on_name ? sw_timeline_lane_at(&self->view, y) != SW_LANE_ANY
                                      : marked_step_at(self, self->pointer) >= 0;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), leads_somewhere ? "pointer" : NULL);
    bool stands_still = sw_editor_is_paused(self->view.editor);
    hover(self, is_on_name || !stands_still ? -1 : step_at(self, self->pointer));
}

static void on_leave(SwTimelineTrack *self) { hover(self, -1); }

static void scrub(SwTimelineTrack *self)
{
    SwTimeScale *scale = &self->view.scale;
    double x = CLAMP(self->drag_x, 0, scale->width);
    sw_time_scale_pan(scale, (self->drag_x - x) * EDGE_PAN);
    int step = sw_time_scale_step(scale, x);
    if (step != sw_editor_step(self->view.editor)) sw_editor_seek(self->view.editor, step);
}

/* The pointer may report many times in a frame, and each seek takes steps. */
static gboolean on_scrub_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer user)
{
    scrub(SW_TIMELINE_TRACK(widget));
    return G_SOURCE_CONTINUE;
}

static void begin_scrub(SwTimelineTrack *self)
{
    self->drag = DRAG_SCRUB;
    self->scrub_tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_scrub_frame, NULL, NULL);
}

static void end_drag(SwTimelineTrack *self)
{
    if (self->scrub_tick) gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->scrub_tick);
    self->scrub_tick = 0;
    self->drag = DRAG_NONE;
}

static void choose_lane(SwTimelineTrack *self, SwLane lane)
{
    self->view.chosen_lane = lane;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_begin(SwTimelineTrack *self, double x, double y, GtkGestureSingle *gesture)
{
    guint button = gtk_gesture_single_get_current_button(gesture);
    SwLane lane = sw_timeline_lane_at(&self->view, y);
    end_drag(self);
    if (!is_in_use(self) || button == GDK_BUTTON_SECONDARY) return;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    hover(self, -1);
    self->drag_x = x - SW_TIMELINE_LEFT;
    self->step_before_drag = sw_editor_step(self->view.editor);
    if (button == GDK_BUTTON_MIDDLE) {
        self->drag = DRAG_PAN;
    } else if (x <= SW_TIMELINE_NAMES_WIDTH) {
        choose_lane(self, lane == self->view.chosen_lane ? SW_LANE_ANY : lane);
    } else {
        bool is_on_mark = marked_step_at(self, (SwVec2){x, y}) >= 0;
        self->drag = DRAG_ON_MARK;
        sw_editor_seek(self->view.editor, step_at(self, (SwVec2){x, y}));
        if (!is_on_mark) begin_scrub(self);
    }
}

static void on_drag_update(SwTimelineTrack *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double start = 0, before = self->drag_x;
    gtk_gesture_drag_get_start_point(gesture, &start, NULL);
    self->drag_x = start + dx - SW_TIMELINE_LEFT;
    if (self->drag == DRAG_ON_MARK && fabs(dx) > DRAG_SLACK) begin_scrub(self);
    if (self->drag != DRAG_PAN) return;
    sw_time_scale_pan(&self->view.scale, before - self->drag_x);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_end(SwTimelineTrack *self, double dx, double dy, GtkGestureDrag *gesture)
{
    double y = 0;
    gtk_gesture_drag_get_start_point(gesture, NULL, &y);
    if (self->drag == DRAG_SCRUB) scrub(self);
    if (self->drag == DRAG_ON_MARK)
        sw_timeline_select_marked(self->view.editor, sw_timeline_lane_at(&self->view, y));
    end_drag(self);
}

static gboolean on_wheel(SwTimelineTrack *self, double dx, double dy, GtkEventController *wheel)
{
    bool pans = gtk_event_controller_get_current_event_state(wheel) & GDK_SHIFT_MASK;
    double x = fmax(0, self->pointer.x - SW_TIMELINE_LEFT);
    sw_time_scale_pan(&self->view.scale, (pans ? dx + dy : dx) * WHEEL_PAN);
    if (!pans && dy != 0) sw_time_scale_zoom(&self->view.scale, pow(WHEEL_ZOOM, -dy), x);
    on_motion(self, self->pointer.x, self->pointer.y);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return TRUE;
}

void sw_timeline_track_zoom(SwTimelineTrack *self, double factor)
{
    SwTimeScale *scale = &self->view.scale;
    int step = sw_editor_step(self->view.editor);
    fit_scale(self);
    sw_time_scale_reveal(scale, step);
    if (factor > 0)
        sw_time_scale_zoom(scale, factor, sw_time_scale_x(scale, step));
    else
        scale->is_zoomed = false;
    fit_scale(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void sw_timeline_track_go_to_mark(SwTimelineTrack *self, int way)
{
    SwEditor *editor = self->view.editor;
    int step = sw_timeline_find_step(editor, self->view.chosen_lane, sw_editor_step(editor), way);
    sw_editor_seek(editor, step >= 0 ? step : way > 0 ? sw_editor_last_step(editor) : 0);
}

static gboolean on_key(SwTimelineTrack *self, guint key, guint code, GdkModifierType held)
{
    SwEditor *editor = self->view.editor;
    if (!is_in_use(self) || held & (GDK_ALT_MASK | GDK_CONTROL_MASK)) return FALSE;
    int step = sw_editor_step(editor), stride = held & GDK_SHIFT_MASK ? LONG_STRIDE : 1;
    int second = (int)lround(1 / sw_world_step_length(sw_editor_world(editor)));
    SwLane lane = self->view.chosen_lane;
    switch (key) {
    case GDK_KEY_Left: sw_editor_seek(editor, step - stride); break;
    case GDK_KEY_Right: sw_editor_seek(editor, step + stride); break;
    case GDK_KEY_Page_Up: sw_editor_seek(editor, step - second); break;
    case GDK_KEY_Page_Down: sw_editor_seek(editor, step + second); break;
    case GDK_KEY_Home: sw_editor_seek(editor, 0); break;
    case GDK_KEY_End: sw_editor_seek(editor, sw_editor_last_step(editor)); break;
    case GDK_KEY_Up: choose_lane(self, MAX(lane - 1, SW_LANE_ANY)); break;
    case GDK_KEY_Down: choose_lane(self, MIN(lane + 1, SW_LANE_COUNT - 1)); break;
    case GDK_KEY_Return: sw_timeline_select_marked(editor, lane); break;
    case GDK_KEY_Escape:
        if (self->drag != DRAG_SCRUB && self->drag != DRAG_ON_MARK) return FALSE;
        end_drag(self);
        sw_editor_seek(editor, self->step_before_drag);
        break;
    default: return FALSE;
    }
    return TRUE;
}

static char *tooltip_at(SwTimelineTrack *self, SwVec2 place)
{
    SwLane lane = sw_timeline_lane_at(&self->view, place.y);
    if (lane == SW_LANE_ANY) return NULL;
    if (place.x <= SW_TIMELINE_NAMES_WIDTH)
        return g_strdup(lane == self->view.chosen_lane
                            ? _("Click to have Previous mark and Next mark stop in every lane")
                            : _("Click to have Previous mark and Next mark keep to this lane"));
    if (lane != SW_LANE_INPUT && marked_step_at(self, place) < 0) return NULL;
    int step = step_at(self, place);
    g_autofree char *lines = sw_timeline_describe(self->view.editor, lane, step, "\n");
    return lines ? g_strdup_printf(_("Step %d\n%s"), step, lines) : NULL;
}

static gboolean query_tooltip(GtkWidget *widget, int x, int y, gboolean is_by_key,
                              GtkTooltip *tooltip)
{
    SwTimelineTrack *self = SW_TIMELINE_TRACK(widget);
    if (is_by_key || !is_in_use(self) || self->drag != DRAG_NONE) return FALSE;
    g_autofree char *text = tooltip_at(self, (SwVec2){x, y});
    gtk_tooltip_set_text(tooltip, text);
    gtk_tooltip_set_tip_area(tooltip, &(GdkRectangle){x - 2, y - 6, 5, 13});
    return text != NULL;
}

static graphene_rect_t *locate(SwTimelineTrack *self, const char *name)
{
    if (!is_in_use(self)) return NULL;
    double top = 0, bottom = SW_TIMELINE_RULER_HEIGHT;
    for (SwLane lane = 0; lane < SW_LANE_COUNT && top == 0; lane++) {
        if (!g_str_has_prefix(name, sw_lane_name(lane))) continue;
        name += strlen(sw_lane_name(lane));
        top = sw_timeline_lane_top(&self->view, lane);
        bottom = sw_timeline_lane_top(&self->view, lane + 1);
    }
    char *rest = NULL;
    double step = g_ascii_strtod(name, &rest);
    if (*rest) return NULL;
    fit_scale(self);
    double x = *name ? SW_TIMELINE_LEFT + sw_time_scale_x(&self->view.scale, step)
                     : SW_TIMELINE_NAMES_WIDTH / 2.0;
    return graphene_rect_init(graphene_rect_alloc(), (float)x, (float)top, 0,
                              (float)(bottom - top));
}

static void on_stepped(SwTimelineTrack *self)
{
    SwEditor *editor = self->view.editor;
    if (!is_in_use(self)) {
        self->view.scale.is_zoomed = false;
        end_drag(self);
    }
    fit_scale(self);
    if (self->drag == DRAG_NONE) sw_time_scale_reveal(&self->view.scale, sw_editor_step(editor));
    self->view.hovered_step = -1;
    if (sw_editor_is_paused(editor))
        gtk_accessible_update_property(
            GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
            GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double)sw_editor_last_step(editor),
            GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double)sw_editor_step(editor), -1);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void snapshot(GtkWidget *widget, GtkSnapshot *out)
{
    SwTimelineTrack *self = SW_TIMELINE_TRACK(widget);
    if (!is_in_use(self)) return;
    fit_scale(self);
    cairo_t *cairo = gtk_snapshot_append_cairo(
        out, &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget),
                                 (float)gtk_widget_get_height(widget)));
    sw_timeline_paint(&self->view, cairo);
    cairo_destroy(cairo);
}

static void finalize(GObject *object)
{
    g_object_unref(SW_TIMELINE_TRACK(object)->view.editor);
    G_OBJECT_CLASS(sw_timeline_track_parent_class)->finalize(object);
}

static void sw_timeline_track_class_init(SwTimelineTrackClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    widget_class->snapshot = snapshot;
    widget_class->query_tooltip = query_tooltip;
    gtk_widget_class_set_css_name(widget_class, "timelinetrack");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
    g_signal_new_class_handler("locate", SW_TYPE_TIMELINE_TRACK,
                               G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, G_CALLBACK(locate), NULL, NULL,
                               NULL, GRAPHENE_TYPE_RECT, 1, G_TYPE_STRING);
}

static void sw_timeline_track_init(SwTimelineTrack *self)
{
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    sw_follow(drag, "drag-begin", on_drag_begin, self);
    sw_follow(drag, "drag-update", on_drag_update, self);
    sw_follow(drag, "drag-end", on_drag_end, self);
    GtkEventController *motion = gtk_event_controller_motion_new();
    sw_follow(motion, "enter", on_motion, self);
    sw_follow(motion, "motion", on_motion, self);
    sw_follow(motion, "leave", on_leave, self);
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    sw_follow(wheel, "scroll", on_wheel, self);
    GtkEventController *keys = gtk_event_controller_key_new();
    sw_follow(keys, "key-pressed", on_key, self);
    GtkEventController *all[] = {GTK_EVENT_CONTROLLER(drag), motion, wheel, keys};
    for (int i = 0; i < SW_COUNT(all); i++) gtk_widget_add_controller(GTK_WIDGET(self), all[i]);
    sw_set_accessible_name(self, _("Recorded steps"));
}

GtkWidget *sw_timeline_track_new(SwEditor *editor)
{
    SwTimelineTrack *self =
        g_object_new(SW_TYPE_TIMELINE_TRACK, "focusable", TRUE, "has-tooltip", TRUE, "vexpand",
                     TRUE, "width-request", LEAST_WIDTH, "height-request",
                     SW_TIMELINE_RULER_HEIGHT + SW_LANE_COUNT * SW_TIMELINE_LEAST_LANE, NULL);
    self->view = (SwTimelineView){g_object_ref(editor), GTK_WIDGET(self),
                                  .chosen_lane = SW_LANE_ANY, .hovered_step = -1};
    fit_scale(self);
    for (const char *const *name = SW_KEYS("stepped", "run-changed"); *name; name++)
        sw_follow(editor, *name, on_stepped, self);
    for (const char *const *name = SW_KEYS("settled", "live-changed"); *name; name++)
        sw_follow(editor, *name, gtk_widget_queue_draw, self);
    return GTK_WIDGET(self);
}
