#include "app/sceneview/icon_sheet.h"

#include "app/sceneview/symbols.h"
#include "app/ui/objects/object_icon.h"

enum { ICON_SIZE = 16 };
static const double OUTLINE = 1.5; /* Points. */

static GtkIconPaintable *icon_of(GtkWidget *widget, SwObjectKind kind)
{
    GtkIconTheme *theme = gtk_icon_theme_get_for_display(gtk_widget_get_display(widget));
    return gtk_icon_theme_lookup_icon(theme, sw_object_icon_name(kind), NULL, ICON_SIZE,
                                      gtk_widget_get_scale_factor(widget), GTK_TEXT_DIR_LTR,
                                      GTK_ICON_LOOKUP_PRELOAD);
}

void sw_icon_sheet_prepare(GtkWidget *widget)
{
    GPtrArray *icons = g_ptr_array_new_with_free_func(g_object_unref);
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++)
        g_ptr_array_add(icons, icon_of(widget, kind));
    /* The theme hands out an icon again for as long as someone holds it. */
    g_object_set_data_full(G_OBJECT(widget), "sheet-icons", icons,
                           (GDestroyNotify)g_ptr_array_unref);
}

static void paint_icon(cairo_t *cr, GtkWidget *widget, SwObjectKind kind, int scale)
{
    g_autoptr(GtkIconPaintable) icon = icon_of(widget, kind);
    float margin = (float)((SW_ICON_ROOM - ICON_SIZE) * scale) / 2;
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gtk_snapshot_translate(
        snapshot, &GRAPHENE_POINT_INIT((float)((int)kind * SW_ICON_ROOM * scale) + margin, margin));
    gdk_paintable_snapshot(GDK_PAINTABLE(icon), snapshot, ICON_SIZE * scale, ICON_SIZE * scale);
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
    if (node) gsk_render_node_draw(node, cr);
}

typedef struct {
    const uint8_t *bytes;
    int width, height, stride;
} Mask;

/* From 0 to 1. */
static double coverage(const Mask *mask, int x, int y)
{
    if (x < 0 || y < 0 || x >= mask->width || y >= mask->height) return 0;
    return mask->bytes[y * mask->stride + x] / 255.0;
}

static SwColor outlined_pixel(const Mask *mask, int x, int y, double radius)
{
    double grown = 0;
    int reach = (int)ceil(radius);
    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = -reach; dx <= reach; dx++) {
            double near = coverage(mask, x + dx, y + dy);
            if (near > grown) grown = fmax(grown, near * fmin(radius + 0.5 - hypot(dx, dy), 1));
        }
    }
    SwColor dark = SW_COLOR_ICON_OUTLINE;
    double white = coverage(mask, x, y);
    return (SwColor){(uint8_t)(dark.red + (255 - dark.red) * white),
                     (uint8_t)(dark.green + (255 - dark.green) * white),
                     (uint8_t)(dark.blue + (255 - dark.blue) * white),
                     (uint8_t)(255 * fmin(grown * 1.5, 1))};
}

SwPixels sw_icon_sheet_make(GtkWidget *widget)
{
    int scale = gtk_widget_get_scale_factor(widget);
    int height = SW_ICON_ROOM * scale, width = height * SW_OBJECT_KIND_COUNT;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
    cairo_t *cr = cairo_create(surface);
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++)
        paint_icon(cr, widget, kind, scale);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    Mask mask = {cairo_image_surface_get_data(surface), width, height,
                 cairo_image_surface_get_stride(surface)};

    SwColor *colors = sw_alloc(sizeof *colors * (size_t)width * (size_t)height);
    for (int i = 0; i < width * height; i++)
        colors[i] = outlined_pixel(&mask, i % width, i / width, OUTLINE * scale);
    cairo_surface_destroy(surface);
    return (SwPixels){width, height, (uint8_t *)colors};
}
