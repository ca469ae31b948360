/* A colour as its #rrggbb text, and a swatch that opens a chooser. */
#include "app/inspector/field_kinds.h"

#include "app/ui/widgets/tooltip.h"
#include "app/ui/widgets/widgets.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(SwColorField, sw_color_field, SW, COLOR_FIELD, SwTextField)

struct _SwColorField {
    SwTextField parent_instance;
    GtkWidget *swatch;
};

G_DEFINE_FINAL_TYPE(SwColorField, sw_color_field, SW_TYPE_TEXT_FIELD)

static GdkRGBA color_of(SwField *field)
{
    SwColor color = {0};
    sw_color_parse(sw_data_as_text(sw_field_value(field), ""), &color);
    return (GdkRGBA){color.red / 255.0F, color.green / 255.0F, color.blue / 255.0F,
                     color.alpha / 255.0F};
}

static SwData *color_data(const GdkRGBA *rgba)
{
    SwColor color = {lroundf(rgba->red * 255), lroundf(rgba->green * 255),
                     lroundf(rgba->blue * 255), lroundf(rgba->alpha * 255)};
    return sw_data_text(sw_color_print(color).text);
}

/* Also takes a name such as "orange", and digits without the #. */
static SwData *parse(SwField *field, const char *text, SwError *err)
{
    g_autofree char *marked = g_strconcat("#", text, NULL);
    GdkRGBA rgba;
    if (gdk_rgba_parse(&rgba, text) || gdk_rgba_parse(&rgba, marked)) return color_data(&rgba);
    return sw_data_text(text);
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer field)
{
    GdkRGBA color = color_of(field);
    if (sw_field_is_mixed(field)) return;
    gdk_cairo_set_source_rgba(cr, &color);
    cairo_paint(cr);
}

static void on_chosen(SwField *field, GParamSpec *changed, GtkColorChooser *chooser)
{
    GdkRGBA rgba;
    gtk_color_chooser_get_rgba(chooser, &rgba);
    sw_field_edit(field, color_data(&rgba), SW_FIELD_JOINED_STEP);
}

static void choose(SwField *field)
{
    GdkRGBA color = color_of(field);
    GtkWidget *chooser = g_object_new(GTK_TYPE_COLOR_CHOOSER_WIDGET, "rgba", &color, NULL);
    g_object_set(chooser, "show-editor", true, NULL);
    g_signal_connect_object(chooser, "notify::rgba", G_CALLBACK(on_chosen), field,
                            G_CONNECT_SWAPPED);
    /* Beside the field: in a low window it fits neither above nor below. */
    GtkWidget *popover =
        g_object_new(GTK_TYPE_POPOVER, "child", chooser, "position", GTK_POS_LEFT, NULL);
    sw_popover_show_once(popover, GTK_WIDGET(field), NULL);
}

static void show(SwField *field)
{
    SW_FIELD_CLASS(sw_color_field_parent_class)->show(field);
    gtk_widget_queue_draw(SW_COLOR_FIELD(field)->swatch);
}

static void build(SwField *field)
{
    SwColorField *self = SW_COLOR_FIELD(field);
    SW_FIELD_CLASS(sw_color_field_parent_class)->build(field);
    self->swatch = gtk_drawing_area_new();
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->swatch), draw_swatch, self, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", self->swatch, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    g_autofree char *name = g_strdup_printf(_("Choose %s"), sw_field_name(field));
    sw_set_accessible_name(button, name);
    sw_set_first_tooltip(button, name);
    gtk_widget_add_css_class(button, "swatch");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(choose), self);
    gtk_box_prepend(GTK_BOX(self), button);
}

static void sw_color_field_class_init(SwColorFieldClass *klass)
{
    SW_FIELD_CLASS(klass)->build = build;
    SW_FIELD_CLASS(klass)->show = show;
    SW_TEXT_FIELD_CLASS(klass)->parse = parse;
}

static void sw_color_field_init(SwColorField *self) {}
