#include "app/graphview/watch_bar.h"

#include "app/graphview/live.h"
#include "app/ui/state/editor_debug.h"
#include "app/ui/widgets/commands.h"
#include "app/ui/widgets/picker.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/containers.h"

#include <glib/gi18n.h>

/* Labels lay the window out anew, and nobody reads them faster than this. */
enum { LABEL_INTERVAL_US = 100 * 1000 };
enum { NAME_CHARS = 20 };
enum { CLICK_SLACK = 3, ROOMY_VIEW = 900 }; /* px */

struct _SwWatchBar {
    GtkBox parent_instance;
    SwGraphView *view;
    SwEditor *editor;
    SwLive live;
    SwData *record, *breakpoints; /* For `live`. */
    GtkWidget *button, *verb, *name;
    gint64 labels_due; /* µs */
};

G_DEFINE_FINAL_TYPE(SwWatchBar, sw_watch_bar, GTK_TYPE_BOX)

static GtkWidget *canvas_of(SwWatchBar *self)
{
    return GTK_WIDGET(sw_graph_view_canvas(self->view));
}

static bool has_record_of(SwWatchBar *self, const SwBoard *board)
{
    return board && sw_data_get_in(self->record, SW_KEYS("graphs", board->document->path));
}

static void show_labels(SwWatchBar *self)
{
    SwBoard *board = sw_graph_view_board(self->view);
    const SwData *record = has_record_of(self, board) ? self->record : NULL;
    bool is_gone = sw_data_as_bool(sw_data_get(record, "is_gone"), false);
    bool is_stopped = sw_data_as_bool(sw_data_get(record, "is_stopped"), false);
    gtk_widget_set_visible(GTK_WIDGET(self), board && sw_editor_debugger(self->editor));
    gtk_label_set_text(GTK_LABEL(self->verb), is_gone      ? _("Destroyed")
                                              : is_stopped ? _("Stopped")
                                                           : _("Watching"));
    /* In a narrow bar the dot says as much, and the variables need the room. */
    gtk_widget_set_visible(self->verb,
                           !record || is_gone || is_stopped ||
                               gtk_widget_get_width(GTK_WIDGET(self->view)) >= ROOMY_VIEW);
    gtk_label_set_text(GTK_LABEL(self->name),
                       sw_data_as_text(sw_data_get(record, "behavior"), _("nothing")));
    sw_set_css_class(self->button, "is-live", record && !is_gone && !is_stopped);
    sw_variable_strip_show(sw_graph_view_variables(self->view), board);
    self->labels_due = g_get_monotonic_time() + LABEL_INTERVAL_US;
}

static void take_record(SwWatchBar *self)
{
    sw_data_unref(self->record);
    self->live.record = self->record = sw_editor_record(self->editor);
}

static void update(SwWatchBar *self)
{
    const SwHalt *halt = sw_editor_halt(self->editor);
    SwBoard *board = sw_graph_view_board(self->view);
    take_record(self);
    sw_data_unref(self->breakpoints);
    self->live.breakpoints = self->breakpoints = sw_data_ref(sw_editor_breakpoints(self->editor));
    self->live.halted_file = halt ? g_intern_string(halt->file) : NULL;
    self->live.halted_node = halt ? g_intern_string(halt->node) : NULL;
    if (board) {
        board->live = &self->live;
        board->run_faults = sw_editor_run_faults(self->editor);
        sw_board_update(board);
    }
    show_labels(self);
    gtk_widget_queue_draw(canvas_of(self));
}

void sw_watch_bar_follow(SwWatchBar *self)
{
    const SwBoard *board = sw_graph_view_board(self->view);
    bool is_new = board && board->live != &self->live;
    sw_editor_watch_graph(self->editor, board ? board->document->path : NULL);
    if (is_new || sw_editor_debugger(self->editor) || gtk_widget_get_visible(GTK_WIDGET(self)))
        update(self);
}

static void on_stepped(SwWatchBar *self)
{
    if (!gtk_widget_get_mapped(canvas_of(self))) return;
    take_record(self);
    if (sw_editor_is_paused(self->editor) || g_get_monotonic_time() >= self->labels_due)
        show_labels(self);
    if (has_record_of(self, sw_graph_view_board(self->view)))
        gtk_widget_queue_draw(canvas_of(self));
}

/* From node to node the view moves no more than it must. */
static void on_halted(SwWatchBar *self, const char *file, const char *node)
{
    SwBoard *board = sw_graph_view_board(self->view);
    bool is_in_view = board && sw_str_equal(board->document->path, file) &&
                      board->view.zoom >= SW_GRAPH_READABLE_ZOOM &&
                      gtk_widget_get_mapped(canvas_of(self));
    const SwCard *card = is_in_view ? sw_board_card(board, node) : NULL;
    if (!card) {
        sw_editor_show(self->editor, file, node);
        return;
    }
    SwBounds with_inputs = sw_card_bounds(card);
    with_inputs.min = sw_vec2_sub(with_inputs.min, (SwVec2){80, 40});
    sw_board_select(board, card->id);
    sw_viewport_reveal(&board->view, with_inputs);
    sw_graph_canvas_follow(sw_graph_view_canvas(self->view), NULL);
}

static const SwCard *gutter_at(SwWatchBar *self, SwVec2 point)
{
    const SwBoard *board = sw_graph_view_board(self->view);
    return board ? sw_live_gutter_at(board, sw_viewport_to_graph(&board->view, point)) : NULL;
}

static void on_pointer(SwWatchBar *self, double x, double y)
{
    const SwCard *card = gutter_at(self, (SwVec2){x, y});
    if (self->live.hovered_gutter == (card ? card->id : NULL)) return;
    self->live.hovered_gutter = card ? card->id : NULL;
    gtk_widget_queue_draw(canvas_of(self));
}

static void on_pointer_left(SwWatchBar *self)
{
    self->live.hovered_gutter = NULL;
    gtk_widget_queue_draw(canvas_of(self));
}

/* Presses also bubble up from the canvas's text field and popovers, which then have the focus. */
static void on_release(SwWatchBar *self, double dx, double dy, GtkGestureDrag *gesture)
{
    SwVec2 start = {0, 0};
    gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y);
    bool is_click = fabs(dx) + fabs(dy) <= CLICK_SLACK && gtk_widget_is_focus(canvas_of(self));
    const SwBoard *board = sw_graph_view_board(self->view);
    const SwCard *card = is_click ? gutter_at(self, start) : NULL;
    if (card)
        sw_editor_set_breakpoint(self->editor, board->document->path, card->id,
                                 !sw_live_has_breakpoint(board, card));
}

static char *handle_text(SwObjectId id) { return g_strdup_printf("%u %u", id.slot, id.generation); }

/* By its handle, since a path may mean another object by the time it is picked. */
static void on_picked(GtkWidget *bar, const char *handle)
{
    char *rest;
    SwObjectId id = {(uint32_t)g_ascii_strtoull(handle, &rest, 10)};
    id.generation = (uint32_t)g_ascii_strtoull(rest, NULL, 10);
    sw_editor_watch(SW_WATCH_BAR(bar)->editor, id);
}

static void add_placement(SwPicker *picker, SwWorld *world, SwObjectId id)
{
    const SwObject *object = sw_world_object(world, id);
    SwBuffer path = {0};
    sw_object_path(world, object, &path);
    g_autofree char *handle = handle_text(id);
    sw_picker_add(picker,
                  &(SwPickerEntry){handle, path.bytes, object->reference ? NULL : _("spawned"),
                                   "sw-behavior-symbolic"});
    sw_buffer_free(&path);
}

void sw_watch_bar_choose(SwWatchBar *self)
{
    const SwDebugger *debugger = sw_editor_debugger(self->editor);
    SwObjectId *placements =
        sw_debugger_placements(debugger, sw_graph_view_board(self->view)->document->path);
    SwPicker *picker = sw_picker_new(self->editor, _("Search running objects"), on_picked);
    if (!placements) sw_picker_add_question(picker, _("No object runs this graph at the moment."));
    for (int i = 0; i < arrcount(placements); i++)
        add_placement(picker, sw_editor_world(self->editor), placements[i]);
    arrfree(placements);
    g_autofree char *current = handle_text(sw_debugger_watched(debugger));
    GdkRectangle at = sw_widget_area_in(self->button, GTK_WIDGET(self));
    sw_picker_fit_labels(picker);
    sw_picker_show(picker, GTK_WIDGET(self), &at, current);
}

static void dispose(GObject *object)
{
    SwWatchBar *self = SW_WATCH_BAR(object);
    if (self->editor) g_signal_handlers_disconnect_by_data(self->editor, self);
    g_clear_object(&self->editor);
    g_clear_pointer(&self->record, sw_data_unref);
    g_clear_pointer(&self->breakpoints, sw_data_unref);
    self->live = (SwLive){0};
    G_OBJECT_CLASS(sw_watch_bar_parent_class)->dispose(object);
}

static void sw_watch_bar_class_init(SwWatchBarClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
}

static void sw_watch_bar_init(SwWatchBar *self)
{
    self->verb = gtk_label_new(NULL);
    gtk_widget_add_css_class(self->verb, "dim-label");
    self->name = g_object_new(GTK_TYPE_LABEL, "max-width-chars", NAME_CHARS, "ellipsize",
                              PANGO_ELLIPSIZE_START, NULL);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 7));
    gtk_box_append(box,
                   g_object_new(ADW_TYPE_BIN, "css-name", "dot", "valign", GTK_ALIGN_CENTER, NULL));
    gtk_box_append(box, self->verb);
    gtk_box_append(box, self->name);
    gtk_box_append(box, gtk_image_new_from_icon_name("sw-chevron-down-symbolic"));
    self->button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", false, "focus-on-click",
                                false, NULL);
    gtk_widget_add_css_class(self->button, "watch-button");
    gtk_box_append(GTK_BOX(self), self->button);
}

static void follow_gutters(SwWatchBar *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    sw_follow(motion, "enter", on_pointer, self);
    sw_follow(motion, "motion", on_pointer, self);
    sw_follow(motion, "leave", on_pointer_left, self);
    gtk_widget_add_controller(canvas_of(self), motion);
    GtkGesture *click = gtk_gesture_drag_new();
    sw_follow(click, "drag-end", on_release, self);
    gtk_widget_add_controller(canvas_of(self), GTK_EVENT_CONTROLLER(click));
}

SwWatchBar *sw_watch_bar_new(SwGraphView *view)
{
    SwWatchBar *self =
        g_object_new(sw_watch_bar_get_type(), "valign", GTK_ALIGN_CENTER, "visible", false, NULL);
    self->view = view;
    self->editor = g_object_ref(sw_graph_view_editor(view));
    sw_commands_bind(GTK_WIDGET(view), "debug.watch", self->button);
    follow_gutters(self);
    sw_follow(self->editor, "stepped", on_stepped, self);
    sw_follow(self->editor, "halted", on_halted, self);
    sw_follow(self->editor, "debug-changed", update, self);
    sw_follow(self->editor, "problems-changed", update, self);
    sw_follow(canvas_of(self), "map", update, self);
    return self;
}
