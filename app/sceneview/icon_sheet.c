#include "app/sceneview/icon_sheet.h"

#include "app/sceneview/symbols.h"
#include "app/ui/object_icon.h"

enum { ICON_SIZE = 16 };
static const double OUTLINE = 1.5; /* Points. */

static void paint_icon(cairo_t *cr, GtkWidget *widget, SwObjectKind kind, int scale)
{
    GtkIconTheme *theme = gtk_icon_theme_get_for_display(gtk_widget_get_display(widget));
    g_autoptr(GtkIconPaintable) icon = gtk_icon_theme_lookup_icon(
        theme, sw_object_icon_name(kind), NULL, ICON_SIZE, scale, GTK_TEXT_DIR_LTR, 0);
    float margin = (float)((SW_ICON_ROOM - ICON_SIZE) * scale) / 2;
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gtk_snapshot_translate(
        snapshot, &GRAPHENE_POINT_INIT((float)((int)kind * SW_ICON_ROOM * scale) + margin, margin));
    gdk_paintable_snapshot(GDK_PAINTABLE(icon), snapshot, ICON_SIZE * scale, ICON_SIZE * scale);
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
    if (node) gsk_render_node_draw(node, cr);
}

/* From 0 to 1. */
static double coverage(cairo_surface_t *mask, int x, int y)
{
    if (x < 0 || y < 0 || x >= cairo_image_surface_get_width(mask) ||
        y >= cairo_image_surface_get_height(mask))
        return 0;
    return cairo_image_surface_get_data(mask)[y * cairo_image_surface_get_stride(mask) + x] / 255.0;
}

static SwColor outlined_pixel(cairo_surface_t *mask, int x, int y, double radius)
{
    double grown = 0;
    int reach = (int)ceil(radius);
    for (int dy = -reach; dy <= reach; dy++)
        for (int dx = -reach; dx <= reach; dx++)
            grown =
                fmax(grown, coverage(mask, x + dx, y + dy) * fmin(radius + 0.5 - hypot(dx, dy), 1));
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
    cairo_surface_t *mask = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
    cairo_t *cr = cairo_create(mask);
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++)
        paint_icon(cr, widget, kind, scale);
    cairo_destroy(cr);
    cairo_surface_flush(mask);

    SwColor *colors = sw_alloc(sizeof *colors * (size_t)width * (size_t)height);
    for (int i = 0; i < width * height; i++)
        colors[i] = outlined_pixel(mask, i % width, i / width, OUTLINE * scale);
    cairo_surface_destroy(mask);
    return (SwPixels){width, height, (uint8_t *)colors};
}
