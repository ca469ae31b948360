#include "app/graphview/frame_title.h"

#include "app/graphview/board_marks.h"
#include "app/graphview/spots.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

enum { MIN_WIDTH = 160, TEXT_INSET = 6 }; /* px; the inset is the padding in the style sheet. */

struct _SwFrameTitle {
    GtkWidget parent_instance;
    SwBrush *brush;
    GtkWidget *text;
    SwBoard *board; /* NULL while it is hidden. */
    SwSpot frame;
};

G_DEFINE_FINAL_TYPE(SwFrameTitle, sw_frame_title, GTK_TYPE_WIDGET)

void sw_frame_title_end(SwFrameTitle *self, bool applies)
{
    SwBoard *board = g_steal_pointer(&self->board);
    if (!board) return;
    if (applies)
        sw_board_rename_frame(board, self->frame, gtk_editable_get_text(GTK_EDITABLE(self->text)));
    g_signal_emit_by_name(self, "ended", 0);
    gtk_widget_set_visible(GTK_WIDGET(self), false);
}

void sw_frame_title_follow(SwFrameTitle *self)
{
    if (self->board && !sw_board_frame(self->board, self->frame)) sw_frame_title_end(self, false);
}

void sw_frame_title_begin(SwFrameTitle *self, SwBoard *board, SwSpot frame)
{
    sw_frame_title_end(self, true);
    const SwComment *comment = sw_board_frame(board, frame);
    if (!comment) return;
    PangoFontDescription *font = sw_brush_font(self->brush, SW_STYLE_COMMENT,
                                               fmax(board->view.zoom, SW_GRAPH_READABLE_ZOOM));
    g_autoptr(PangoAttrList) look = pango_attr_list_new();
    pango_attr_list_insert(look, pango_attr_font_desc_new(font));
    pango_font_description_free(font);
    gtk_text_set_attributes(GTK_TEXT(self->text), look);
    gtk_editable_set_text(GTK_EDITABLE(self->text), comment->text);
    self->board = board;
    self->frame = frame;
    gtk_widget_set_visible(GTK_WIDGET(self), true);
    gtk_text_grab_focus_without_selecting(GTK_TEXT(self->text));
    gtk_editable_select_region(GTK_EDITABLE(self->text), 0, -1);
}

GdkRectangle sw_frame_title_area(SwFrameTitle *self)
{
    int least_width, height;
    gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL,
                       NULL);
    gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
    if (!self->board || !sw_board_frame(self->board, self->frame))
        return (GdkRectangle){0, 0, least_width, height};
    const SwViewport *view = &self->board->view;
    SwBounds title = sw_viewport_bounds_to_screen(view, sw_spot_bounds(self->board, self->frame));
    double inset = SW_FRAME_PADDING * view->zoom - TEXT_INSET;
    double left = fmax(title.min.x + inset, TEXT_INSET);
    double right = fmin(title.max.x - inset, view->size.x - TEXT_INSET);
    return (GdkRectangle){(int)left, (int)(title.min.y + title.max.y - height) / 2,
                          (int)fmax(right - left, MAX(least_width, MIN_WIDTH)), height};
}

static gboolean on_key(SwFrameTitle *self, guint key)
{
    bool applies = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_Tab;
    if (!applies && key != GDK_KEY_Escape) return key == GDK_KEY_Up || key == GDK_KEY_Down;
    sw_frame_title_end(self, applies);
    return true;
}

static gboolean end_if_left(gpointer data)
{
    SwFrameTitle *self = data;
    if (self->board && !gtk_widget_is_focus(self->text)) sw_frame_title_end(self, true);
    return G_SOURCE_REMOVE;
}

/* Not at once, since a widget must not be hidden while the focus is on its way out of it. */
static void on_focus_left(SwFrameTitle *self)
{
    g_idle_add_full(G_PRIORITY_HIGH, end_if_left, g_object_ref(self), g_object_unref);
}

static void dispose(GObject *object)
{
    SwFrameTitle *self = SW_FRAME_TITLE(object);
    self->board = NULL;
    g_clear_pointer(&self->text, gtk_widget_unparent);
    G_OBJECT_CLASS(sw_frame_title_parent_class)->dispose(object);
}

static void sw_frame_title_class_init(SwFrameTitleClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(klass), GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "input-entry");
    g_signal_new("ended", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_INT);
}

static void sw_frame_title_init(SwFrameTitle *self)
{
    self->text = g_object_new(GTK_TYPE_TEXT, "width-chars", 1, NULL);
    gtk_widget_set_parent(self->text, GTK_WIDGET(self));
    sw_set_accessible_name(self->text, _("Comment title"));
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}

SwFrameTitle *sw_frame_title_new(SwBrush *brush)
{
    SwFrameTitle *self = g_object_new(SW_TYPE_FRAME_TITLE, "visible", false, NULL);
    self->brush = brush;
    return self;
}
