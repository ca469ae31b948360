#include "app/inspector/field_kinds.h"

#include "app/inspector/typed_values.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/number.h"

#include <glib/gi18n.h>

enum { DRAG_THRESHOLD = 4 }; /* px; a shakier press is still a click. */

typedef enum {
    SCRUB_NONE,
    SCRUB_PRESSED,
    SCRUB_MOVING,
    SCRUB_SLIDING,
} Scrub;

G_DECLARE_FINAL_TYPE(SwNumberField, sw_number_field, SW, NUMBER_FIELD, SwTextField)

struct _SwNumberField {
    SwTextField parent_instance;
    GtkWidget *slider, *unit;
    Scrub scrub;
    double start, steps, last_offset;
};

G_DEFINE_FINAL_TYPE(SwNumberField, sw_number_field, SW_TYPE_TEXT_FIELD)

static double number_of(SwField *field)
{
    double number = sw_data_as_number(sw_field_value(field), sw_field_automatic(field));
    return isnan(number) ? 0 : number;
}

static char *print(SwField *field)
{
    double number = sw_data_as_number(sw_field_value(field), NAN);
    if (isnan(number) || (number == 0 && sw_field_prop(field)->zero)) return sw_strdup("");
    return sw_strdup(sw_number_shown(number).text);
}

static SwData *parse(SwField *field, const char *text, SwError *err)
{
    const SwProp *prop = sw_field_prop(field);
    double number;
    bool is_empty = !text[strspn(text, " ")];
    if (is_empty && prop->flags & SW_PROP_AUTOMATIC) return sw_data_null();
    if (is_empty && prop->zero) return sw_data_number(0);
    return sw_typed_number(text, prop->unit, &number, err) ? sw_data_number(number) : NULL;
}

/* The word for 0 is no amount, and has none. */
static void show_unit(SwNumberField *self)
{
    SwField *field = SW_FIELD(self);
    const SwProp *prop = sw_field_prop(field);
    gtk_label_set_text(GTK_LABEL(self->unit), prop->unit);
    gtk_widget_set_visible(self->unit, !prop->zero || number_of(field) != 0);
}

static void show(SwField *field)
{
    SwNumberField *self = SW_NUMBER_FIELD(field);
    SW_FIELD_CLASS(sw_number_field_parent_class)->show(field);
    if (self->slider) gtk_range_set_value(GTK_RANGE(self->slider), number_of(field));
    const SwProp *prop = sw_field_prop(field);
    if (self->unit) show_unit(self);
    if (sw_field_is_mixed(field)) return;
    if (prop->zero) gtk_text_set_placeholder_text(sw_text_field_text(field), _(prop->zero));
    if (!(prop->flags & SW_PROP_AUTOMATIC)) return;
    double automatic = sw_field_automatic(field);
    gtk_text_set_placeholder_text(sw_text_field_text(field),
                                  isnan(automatic) ? _("auto") : sw_number_shown(automatic).text);
}

static double pace(GdkModifierType held)
{
    if (held & GDK_SHIFT_MASK) return 10;
    return held & GDK_CONTROL_MASK ? 0.1 : 1;
}

static gboolean on_key(SwField *field, guint key, guint code, GdkModifierType held)
{
    if (key != GDK_KEY_Up && key != GDK_KEY_Down) return false;
    if (!sw_field_commit(field)) return true;
    double steps = key == GDK_KEY_Up ? pace(held) : -pace(held);
    double number = sw_number_stepped(sw_field_prop(field), number_of(field), steps);
    sw_field_edit(field, sw_data_number(number), SW_FIELD_JOINED_STEP);
    return true;
}

/* With a caret in the text, dragging selects characters as anywhere else. */
static bool has_caret(SwField *field)
{
    GtkText *text = sw_text_field_text(field);
    int start, end;
    gtk_editable_get_selection_bounds(GTK_EDITABLE(text), &start, &end);
    return gtk_widget_is_focus(GTK_WIDGET(text)) &&
           abs(end - start) < gtk_text_get_text_length(text);
}

static void on_press(SwNumberField *self, double x, double y, GtkGesture *drag)
{
    SwField *field = SW_FIELD(self);
    self->scrub = has_caret(field) || sw_text_field_is_typing(field) ? SCRUB_NONE : SCRUB_PRESSED;
    if (self->scrub == SCRUB_NONE || gtk_widget_is_focus(GTK_WIDGET(sw_text_field_text(field))))
        return;
    gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
    gtk_widget_grab_focus(GTK_WIDGET(field));
}

static void on_move(SwNumberField *self, double offset, double offset_y, GtkGesture *drag)
{
    SwField *field = SW_FIELD(self);
    offset = round(offset);
    if (self->scrub == SCRUB_PRESSED && fabs(offset) >= DRAG_THRESHOLD) {
        gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
        self->scrub = SCRUB_MOVING;
        self->start = number_of(field);
        self->steps = self->last_offset = 0;
        sw_field_begin_drag(field);
    }
    if (self->scrub != SCRUB_MOVING) return;
    GdkModifierType held = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag));
    self->steps += (offset - self->last_offset) * pace(held);
    self->last_offset = offset;
    sw_field_drag_to(
        field, sw_data_number(sw_number_stepped(sw_field_prop(field), self->start, self->steps)));
}

static void on_release(SwNumberField *self)
{
    self->scrub = SCRUB_NONE;
    sw_field_end_drag(SW_FIELD(self));
}

static gboolean on_slid(SwNumberField *self, GtkScrollType how, double to)
{
    SwField *field = SW_FIELD(self);
    GtkAdjustment *range = gtk_range_get_adjustment(GTK_RANGE(self->slider));
    to = CLAMP(to, gtk_adjustment_get_lower(range), gtk_adjustment_get_upper(range));
    SwData *value =
        sw_data_number(sw_number_stepped(sw_field_prop(field), round(to * 100) / 100, 0));
    if (self->scrub == SCRUB_SLIDING)
        sw_field_drag_to(field, value);
    else
        sw_field_edit(field, value, SW_FIELD_JOINED_STEP);
    return true;
}

/* GtkRange claims its own gestures and does not say when a drag begins and ends. */
static gboolean on_slider_event(SwNumberField *self, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) {
        gtk_widget_grab_focus(self->slider); /* Text typed elsewhere gets a step of its own. */
        self->scrub = SCRUB_SLIDING;
        sw_field_begin_drag(SW_FIELD(self));
    } else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL ||
               type == GDK_GRAB_BROKEN) {
        on_release(self);
    }
    return false;
}

/* The wheel scrolls the pane, and must not change the values that pass under the pointer. */
static void ignore_wheel(GtkWidget *slider)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(slider);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) each = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(each))
            gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(each), GTK_PHASE_NONE);
    }
}

static void add_controller(GtkWidget *widget, GtkEventController *controller)
{
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(widget, controller);
}

static void add_slider(SwNumberField *self)
{
    SwField *field = SW_FIELD(self);
    const SwProp *prop = sw_field_prop(field);
    double top = isfinite(prop->max) && prop->max > prop->min ? prop->max : prop->min + 1;
    self->slider = gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, prop->min, top,
                                            prop->flags & SW_PROP_WHOLE ? 1 : 0.01);
    g_autofree char *name = g_strdup_printf(_("%s slider"), sw_field_name(field));
    sw_set_accessible_name(self->slider, name);
    gtk_widget_set_hexpand(self->slider, true);
    gtk_widget_set_hexpand(sw_text_field_frame(field), false);
    gtk_widget_add_css_class(sw_text_field_frame(field), "beside-slider");
    ignore_wheel(self->slider);
    g_signal_connect_swapped(self->slider, "change-value", G_CALLBACK(on_slid), self);
    GtkEventController *events = gtk_event_controller_legacy_new();
    g_signal_connect_swapped(events, "event", G_CALLBACK(on_slider_event), self);
    add_controller(self->slider, events);
    gtk_box_prepend(GTK_BOX(self), self->slider);
}

static void build(SwField *field)
{
    SW_FIELD_CLASS(sw_number_field_parent_class)->build(field);
    const SwProp *prop = sw_field_prop(field);
    GtkWidget *frame = sw_text_field_frame(field);
    if (prop->unit || prop->unit_of) {
        GtkWidget *unit = SW_NUMBER_FIELD(field)->unit = gtk_label_new(prop->unit);
        gtk_widget_add_css_class(unit, "unit");
        gtk_box_append(GTK_BOX(frame), unit);
    }
    if (prop->flags & SW_PROP_SLIDER) add_slider(SW_NUMBER_FIELD(field));
    gtk_widget_set_cursor_from_name(frame, "ew-resize");
    gtk_widget_set_cursor_from_name(GTK_WIDGET(sw_text_field_text(field)), "ew-resize");

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_press), field);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_move), field);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_release), field);
    add_controller(frame, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), field);
    add_controller(frame, keys);
}

static void sw_number_field_class_init(SwNumberFieldClass *klass)
{
    SW_FIELD_CLASS(klass)->build = build;
    SW_FIELD_CLASS(klass)->show = show;
    SW_TEXT_FIELD_CLASS(klass)->print = print;
    SW_TEXT_FIELD_CLASS(klass)->parse = parse;
}

static void sw_number_field_init(SwNumberField *self) {}
