#include "app/textureview/film_strip.h"

#include "app/textureview/easel_actions.h"
#include "app/textureview/picture_paint.h"
#include "app/ui/widgets/widgets.h"
#include "core/base/number.h"

#include <glib/gi18n.h>

enum { COLUMNS = 6, MOST_ROWS = 3, CELL_HEIGHT = 58, CAPTION_HEIGHT = 14, GAP = 2 };

G_DECLARE_FINAL_TYPE(SwFilmStrip, sw_film_strip, SW, FILM_STRIP, GtkDrawingArea)

struct _SwFilmStrip {
    GtkDrawingArea parent_instance;
    SwEasel *easel;
    int first_row;
    int target; /* Where a drag would put the chosen step, or -1. */
};

G_DEFINE_FINAL_TYPE(SwFilmStrip, sw_film_strip, GTK_TYPE_DRAWING_AREA)

static int count_of(SwFilmStrip *self)
{
    const SwAnimation *animation = sw_easel_animation(self->easel);
    return animation ? animation->step_count : 0;
}

static int rows_of(SwFilmStrip *self) { return (count_of(self) + COLUMNS - 1) / COLUMNS; }
static int cell_width(SwFilmStrip *self)
{
    return MAX(gtk_widget_get_width(GTK_WIDGET(self)) / COLUMNS, 1);
}

static void scroll_to(SwFilmStrip *self, int row)
{
    self->first_row = MAX(MIN(row, rows_of(self) - MOST_ROWS), 0);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_changed(SwFilmStrip *self)
{
    int row = MAX(sw_easel_step(self->easel), 0) / COLUMNS;
    gtk_drawing_area_set_content_height(GTK_DRAWING_AREA(self),
                                        MIN(rows_of(self), MOST_ROWS) * CELL_HEIGHT);
    scroll_to(self, CLAMP(self->first_row, row - MOST_ROWS + 1, row));
}

static void draw_caption(SwFilmStrip *self, cairo_t *cr, double seconds, SwBounds cell)
{
    g_autofree char *text = g_strdup_printf(_("%s s"), sw_number_print_rounded(seconds, 3).text);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), text);
    GdkRGBA color;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(self)), &color);
    gdk_cairo_set_source_rgba(cr, &color);
    pango_layout_set_width(layout, (int)(cell.max.x - cell.min.x) * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    cairo_move_to(cr, cell.min.x, cell.max.y - CAPTION_HEIGHT);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

/* During a drag the steps show in the order that dropping would give. */
static int step_shown_at(SwFilmStrip *self, int place)
{
    int chosen = sw_easel_step(self->easel), target = self->target;
    if (target < 0) return place;
    if (place == target) return chosen;
    return place + (place >= chosen && place < target) - (place <= chosen && place > target);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user)
{
    SwFilmStrip *self = user;
    const SwAnimation *animation = sw_easel_animation(self->easel);
    int first = self->first_row * COLUMNS, end = MIN(count_of(self), first + MOST_ROWS * COLUMNS);
    for (int i = first; i < end; i++) {
        int row = (i - first) / COLUMNS, step = step_shown_at(self, i);
        SwVec2 corner = {i % COLUMNS * cell_width(self), row * CELL_HEIGHT};
        SwBounds cell = {corner, sw_vec2_add(corner, (SwVec2){cell_width(self), CELL_HEIGHT})};
        SwBounds well =
            sw_bounds_grown((SwBounds){corner, {cell.max.x, cell.max.y - CAPTION_HEIGHT}}, -GAP);
        sw_paint_chequer(cr, well);
        sw_paint_step(cr, self->easel, animation, step, well);
        draw_caption(self, cr, animation->steps[step].seconds, cell);
        if (step != sw_easel_step(self->easel)) continue;
        sw_cairo_box(cr, sw_bounds_grown(well, 1));
        sw_cairo_color(cr, 0x78aeed, 1);
        cairo_stroke(cr);
    }
}

static int step_at(SwFilmStrip *self, double x, double y)
{
    int column = CLAMP((int)x / cell_width(self), 0, COLUMNS - 1);
    int step = (self->first_row + (int)floor(y / CELL_HEIGHT)) * COLUMNS + column;
    return MAX(MIN(step, count_of(self) - 1), 0);
}

static void choose(SwFilmStrip *self, int step)
{
    self->easel->state->step = MAX(MIN(step, count_of(self) - 1), 0);
    sw_easel_changed(self->easel);
}

static void on_drag_begin(SwFilmStrip *self, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    choose(self, step_at(self, x, y));
}

static void on_drag_update(GtkGestureDrag *drag, double dx, double dy, SwFilmStrip *self)
{
    double x, y;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    self->target = step_at(self, x + dx, y + dy);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_drag_end(SwFilmStrip *self)
{
    int target = self->target;
    self->target = -1;
    if (target >= 0 && target < count_of(self) && target != sw_easel_step(self->easel))
        sw_easel_move_step(self->easel, target);
}

static gboolean on_scroll(SwFilmStrip *self, double dx, double dy)
{
    scroll_to(self, self->first_row + (dy > 0) - (dy < 0));
    return rows_of(self) > MOST_ROWS;
}

static gboolean on_key(SwFilmStrip *self, guint key, guint code, GdkModifierType held)
{
    int by = (key == GDK_KEY_Right) - (key == GDK_KEY_Left) +
             COLUMNS * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up));
    if (by == 0 || held & GDK_CONTROL_MASK) return FALSE;
    choose(self, sw_easel_step(self->easel) + by);
    return TRUE;
}

static void sw_film_strip_class_init(SwFilmStripClass *klass)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "filmstrip");
}

static void sw_film_strip_init(SwFilmStrip *self)
{
    self->target = -1;
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, self, NULL);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    GtkEventController *scroll = gtk_event_controller_scroll_new(
        GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    GtkEventController *all[] = {GTK_EVENT_CONTROLLER(drag), scroll, keys};
    for (int i = 0; i < SW_COUNT(all); i++) gtk_widget_add_controller(GTK_WIDGET(self), all[i]);
}

GtkWidget *sw_film_strip_new(SwEasel *easel)
{
    SwFilmStrip *self = g_object_new(sw_film_strip_get_type(), "focusable", true, NULL);
    self->easel = easel;
    sw_set_accessible_name(self, _("Frames of the animation"));
    sw_follow(easel, "changed", on_changed, self);
    on_changed(self);
    return GTK_WIDGET(self);
}
