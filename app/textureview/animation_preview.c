#include "app/textureview/animation_preview.h"

#include "app/textureview/picture_paint.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

enum { HEIGHT = 104, PADDING = 4 };
static const double LEAST_WAIT = 0.015, REST_AFTER_ONCE = 0.8; /* Seconds. */

G_DECLARE_FINAL_TYPE(SwAnimationPreview, sw_animation_preview, SW, ANIMATION_PREVIEW, AdwBin)

struct _SwAnimationPreview {
    AdwBin parent_instance;
    SwEasel *easel;
    GtkWidget *area, *button;
    bool is_playing;
    gint64 began; /* Monotonic microseconds. */
    int step;
    guint timer;
};

G_DEFINE_FINAL_TYPE(SwAnimationPreview, sw_animation_preview, ADW_TYPE_BIN)

static void follow_time(SwAnimationPreview *self);

static gboolean on_timer(gpointer user)
{
    SwAnimationPreview *self = user;
    self->timer = 0;
    follow_time(self);
    return G_SOURCE_REMOVE;
}

static void follow_time(SwAnimationPreview *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    const SwAnimation *animation = sw_easel_animation(self->easel);
    if (!animation || !gtk_widget_get_mapped(GTK_WIDGET(self))) return;
    gtk_widget_queue_draw(self->area);
    self->step = sw_easel_step(self->easel);
    if (!self->is_playing || animation->step_count < 2) return;
    double time = (double)(g_get_monotonic_time() - self->began) / G_USEC_PER_SEC, left;
    double turn = animation->seconds + REST_AFTER_ONCE;
    if (animation->loop == SW_LOOP_ONCE) time = fmod(time, turn);
    self->step = sw_animation_step_at(animation, time, &left);
    if (isinf(left)) left = turn - time;
    self->timer = g_timeout_add((guint)ceil(fmax(left, LEAST_WAIT) * 1000), on_timer, self);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user)
{
    SwAnimationPreview *self = user;
    const SwAnimation *animation = sw_easel_animation(self->easel);
    SwBounds box = {{0, 0}, {width, height}};
    sw_paint_chequer(cr, box);
    if (animation && self->step >= 0 && self->step < animation->step_count)
        sw_paint_step(cr, self->easel, animation, self->step, sw_bounds_grown(box, -PADDING));
}

static void set_playing(SwAnimationPreview *self, bool is_playing)
{
    const char *name = is_playing ? _("Pause the preview") : _("Play the preview");
    self->is_playing = is_playing;
    self->began = g_get_monotonic_time();
    gtk_button_set_icon_name(GTK_BUTTON(self->button),
                             is_playing ? "sw-pause-symbolic" : "sw-play-symbolic");
    gtk_widget_set_tooltip_text(self->button, name);
    sw_set_accessible_name(self->button, name);
    follow_time(self);
}

static void toggle(SwAnimationPreview *self) { set_playing(self, !self->is_playing); }

static void unmap(GtkWidget *widget)
{
    g_clear_handle_id(&SW_ANIMATION_PREVIEW(widget)->timer, g_source_remove);
    GTK_WIDGET_CLASS(sw_animation_preview_parent_class)->unmap(widget);
}

static void sw_animation_preview_class_init(SwAnimationPreviewClass *klass)
{
    GTK_WIDGET_CLASS(klass)->unmap = unmap;
}

static void sw_animation_preview_init(SwAnimationPreview *self)
{
    self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    self->button = g_object_new(GTK_TYPE_BUTTON, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END,
                                "focus-on-click", false, NULL);
    gtk_widget_add_css_class(self->button, "osd");
    g_signal_connect_swapped(self->button, "clicked", G_CALLBACK(toggle), self);
    GtkWidget *layers = g_object_new(GTK_TYPE_OVERLAY, "child", self->area, NULL);
    gtk_overlay_add_overlay(GTK_OVERLAY(layers), self->button);
    adw_bin_set_child(ADW_BIN(self), layers);
    gtk_widget_add_css_class(GTK_WIDGET(self), "animation-preview");
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *sw_animation_preview_new(SwEasel *easel)
{
    SwAnimationPreview *self = g_object_new(sw_animation_preview_get_type(), NULL);
    self->easel = easel;
    set_playing(self, true);
    sw_follow(easel, "changed", follow_time, self);
    g_signal_connect_after(self, "map", G_CALLBACK(follow_time), NULL);
    return GTK_WIDGET(self);
}
