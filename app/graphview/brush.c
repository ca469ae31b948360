#include "app/graphview/brush.h"

enum { MOST_KEPT = 4096 }; /* Entries in one cache, past which it starts afresh. */
enum { MOST_BAKED_PIXELS = 24 << 20, LARGEST_BAKE = 1 << 20 };
/* Baking waits until a zoom has ended, and is spread over frames so that none of them is late. */
enum { FRAMES_BEFORE_BAKING = 2, BAKES_PER_FRAME = 12 };

static const double font_sizes[SW_STYLE_COUNT] = {13, 12.5, 11.5, 11.5, 12}; /* px */

PangoFontDescription *sw_brush_font(const SwBrush *brush, SwTextStyle style, double zoom)
{
    PangoFontDescription *font = pango_font_description_copy(
        pango_context_get_font_description(gtk_widget_get_pango_context(brush->widget)));
    if (style == SW_STYLE_FORMULA) pango_font_description_set_family(font, "monospace");
    if (style == SW_STYLE_TITLE || style == SW_STYLE_COMMENT)
        pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    pango_font_description_set_absolute_size(font, font_sizes[style] * zoom * PANGO_SCALE);
    return font;
}

static PangoLayout *make_layout(const SwBrush *brush, const char *text, SwTextStyle style,
                                double zoom)
{
    PangoLayout *layout = pango_layout_new(brush->context);
    PangoFontDescription *font = sw_brush_font(brush, style, zoom);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    pango_layout_set_single_paragraph_mode(layout, true);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

PangoLayout *sw_brush_layout(const SwBrush *brush, const char *text, SwTextStyle style)
{
    return make_layout(brush, text, style, brush->zoom);
}

static double measure_text(const char *text, SwTextStyle style, void *user)
{
    SwBrush *brush = user;
    const int *known = g_hash_table_lookup(brush->widths[style], text);
    if (known) return (double)*known / PANGO_SCALE;
    g_autoptr(PangoLayout) layout = make_layout(brush, text, style, 1);
    int width;
    pango_layout_get_size(layout, &width, NULL);
    if (g_hash_table_size(brush->widths[style]) > MOST_KEPT)
        g_hash_table_remove_all(brush->widths[style]);
    g_hash_table_insert(brush->widths[style], g_strdup(text), g_memdup2(&width, sizeof width));
    return (double)width / PANGO_SCALE;
}

SwTextMeasure sw_brush_measure(SwBrush *brush) { return (SwTextMeasure){measure_text, brush}; }

GHashTable *sw_brush_new_store(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free,
                                 (GDestroyNotify)gsk_render_node_unref);
}

SwBrush *sw_brush_new(GtkWidget *widget)
{
    SwBrush *brush = g_new0(SwBrush, 1);
    *brush = (SwBrush){widget, 1, 1, gtk_widget_create_pango_context(widget)};
    /* Without hinted widths, text takes the same share of its card at every zoom. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(brush->context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(brush->context, false);
    for (int i = 0; i < SW_STYLE_COUNT; i++) {
        brush->widths[i] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
        brush->layouts[i] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    }
    brush->icons = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    brush->cards = sw_brush_new_store();
    brush->tiles = sw_brush_new_store();
    return brush;
}

void sw_brush_forget(SwBrush *brush)
{
    for (int i = 0; i < SW_STYLE_COUNT; i++) g_hash_table_remove_all(brush->layouts[i]);
    for (int i = 0; i < SW_GLYPH_COUNT; i++)
        g_clear_pointer(&brush->glyphs[i], gsk_render_node_unref);
    g_hash_table_remove_all(brush->cards);
    g_hash_table_remove_all(brush->tiles);
    brush->baked_pixels = brush->still_frames = 0;
    if (g_hash_table_size(brush->icons) > MOST_KEPT) g_hash_table_remove_all(brush->icons);
}

void sw_brush_free(SwBrush *brush)
{
    sw_brush_forget(brush);
    for (int i = 0; i < SW_STYLE_COUNT; i++) {
        g_hash_table_unref(brush->widths[i]);
        g_hash_table_unref(brush->layouts[i]);
    }
    g_hash_table_unref(brush->icons);
    g_hash_table_unref(brush->cards);
    g_hash_table_unref(brush->tiles);
    g_object_unref(brush->context);
    g_free(brush);
}

void sw_brush_prepare(SwBrush *brush, double zoom)
{
    int scale = gtk_widget_get_scale_factor(brush->widget);
    if (zoom != brush->zoom || scale != brush->scale ||
        g_hash_table_size(brush->cards) > MOST_KEPT || brush->baked_pixels > MOST_BAKED_PIXELS)
        sw_brush_forget(brush);
    brush->zoom = zoom;
    brush->scale = scale;
    brush->bake_budget = brush->still_frames++ < FRAMES_BEFORE_BAKING ? 0 : BAKES_PER_FRAME;
}

cairo_t *sw_brush_begin_image(const SwBrush *brush, const graphene_rect_t *area)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)area->size.width * brush->scale,
                                   (int)area->size.height * brush->scale);
    cairo_surface_set_device_scale(surface, brush->scale, brush->scale);
    cairo_t *cairo = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_translate(cairo, -area->origin.x, -area->origin.y);
    return cairo;
}

/* The GL renderer keeps a cairo node as a texture for as long as it is shown. A texture node would
 * serve it as well, but GTK 4.8's cairo renderer converts one pixel by pixel in every frame. */
GskRenderNode *sw_brush_end_image(cairo_t *cairo, const graphene_rect_t *area)
{
    GskRenderNode *node = gsk_cairo_node_new(area);
    cairo_t *into = gsk_cairo_node_get_draw_context(node);
    cairo_set_source_surface(into, cairo_get_target(cairo), area->origin.x, area->origin.y);
    cairo_paint(into);
    cairo_destroy(into);
    cairo_destroy(cairo);
    return node;
}

GskRenderNode *sw_brush_bake(SwBrush *brush, GskRenderNode *node)
{
    if (!brush->bake_budget) return NULL;
    graphene_rect_t area;
    gsk_render_node_get_bounds(node, &area);
    graphene_rect_round_extents(&area, &area);
    size_t pixels = (size_t)(area.size.width * area.size.height) * brush->scale * brush->scale;
    if (!pixels || pixels > LARGEST_BAKE) return NULL;
    brush->bake_budget--;
    brush->baked_pixels += pixels;
    cairo_t *cairo = sw_brush_begin_image(brush, &area);
    gsk_render_node_draw(node, cairo);
    return sw_brush_end_image(cairo, &area);
}

float sw_brush_snap(const SwBrush *brush, double pixels)
{
    return (float)(round(pixels * brush->scale) / brush->scale);
}

static float snapped(const SwBrush *brush, double units)
{
    return sw_brush_snap(brush, units * brush->zoom);
}

GskRoundedRect sw_brush_rounded(const SwBrush *brush, SwBounds bounds, double radius)
{
    graphene_rect_t rect = {
        {snapped(brush, bounds.min.x), snapped(brush, bounds.min.y)},
        {snapped(brush, bounds.max.x - bounds.min.x), snapped(brush, bounds.max.y - bounds.min.y)}};
    GskRoundedRect rounded;
    gsk_rounded_rect_init_from_rect(&rounded, &rect, (float)(radius * brush->zoom));
    return *gsk_rounded_rect_normalize(&rounded);
}

void sw_brush_fill(const SwBrush *brush, GtkSnapshot *out, SwBounds bounds, double radius,
                   GdkRGBA ink)
{
    GskRoundedRect rounded = sw_brush_rounded(brush, bounds, radius);
    gtk_snapshot_push_rounded_clip(out, &rounded);
    gtk_snapshot_append_color(out, &ink, &rounded.bounds);
    gtk_snapshot_pop(out);
}

void sw_brush_outline(const SwBrush *brush, GtkSnapshot *out, SwBounds bounds, double radius,
                      double width, GdkRGBA ink)
{
    GskRoundedRect rounded = sw_brush_rounded(brush, bounds, radius);
    float line = fmaxf(snapped(brush, width), 1);
    gtk_snapshot_append_border(out, &rounded, (float[]){line, line, line, line},
                               (GdkRGBA[]){ink, ink, ink, ink});
}

void sw_brush_move_to(const SwBrush *brush, GtkSnapshot *out, SwVec2 pixels)
{
    gtk_snapshot_save(out);
    gtk_snapshot_translate(
        out, &(graphene_point_t){sw_brush_snap(brush, pixels.x), sw_brush_snap(brush, pixels.y)});
}

void sw_brush_show(const SwBrush *brush, GtkSnapshot *out, PangoLayout *layout, SwVec2 at,
                   double align, GdkRGBA ink)
{
    int width, height;
    pango_layout_get_size(layout, &width, &height);
    double baseline = pango_units_to_double(pango_layout_get_baseline(layout));
    double top = at.y * brush->zoom - pango_units_to_double(height) / 2;
    float x = sw_brush_snap(brush, at.x * brush->zoom - align * pango_units_to_double(width));
    gtk_snapshot_save(out);
    gtk_snapshot_translate(
        out, &(graphene_point_t){x, sw_brush_snap(brush, top + baseline) - (float)baseline});
    gtk_snapshot_append_layout(out, layout, &ink);
    gtk_snapshot_restore(out);
}

void sw_brush_text(SwBrush *brush, GtkSnapshot *out, const char *text, SwTextStyle style, SwVec2 at,
                   double align, GdkRGBA ink)
{
    PangoLayout *layout = g_hash_table_lookup(brush->layouts[style], text);
    if (!layout) {
        layout = sw_brush_layout(brush, text, style);
        g_hash_table_insert(brush->layouts[style], g_strdup(text), layout);
    }
    sw_brush_show(brush, out, layout, at, align, ink);
}

void sw_brush_icon(SwBrush *brush, GtkSnapshot *out, const char *name, SwVec2 middle, double size,
                   GdkRGBA ink)
{
    int pixels = (int)round(size * brush->zoom);
    g_autofree char *key = g_strdup_printf("%s %d %d", name, pixels, brush->scale);
    GtkIconPaintable *icon = g_hash_table_lookup(brush->icons, key);
    if (!icon) {
        GtkIconTheme *theme = gtk_icon_theme_get_for_display(gtk_widget_get_display(brush->widget));
        icon = gtk_icon_theme_lookup_icon(theme, name, NULL, pixels, brush->scale, GTK_TEXT_DIR_LTR,
                                          0);
        g_hash_table_insert(brush->icons, g_steal_pointer(&key), icon);
    }
    sw_brush_move_to(
        brush, out,
        (SwVec2){middle.x * brush->zoom - pixels / 2.0, middle.y * brush->zoom - pixels / 2.0});
    gtk_symbolic_paintable_snapshot_symbolic(GTK_SYMBOLIC_PAINTABLE(icon), out, pixels, pixels,
                                             (GdkRGBA[]){ink, ink, ink, ink}, 4);
    gtk_snapshot_restore(out);
}

static void set_ink(cairo_t *cairo, SwInk ink)
{
    GdkRGBA color = sw_ink(ink);
    gdk_cairo_set_source_rgba(cairo, &color);
}

/* All cards share the one node, so the renderer rasterises it once. */
static GskRenderNode *make_glyph(const SwBrush *brush, SwGlyph glyph)
{
    static const SwVec2 corners[] = {{-4, -4.5}, {0.5, -4.5}, {4.5, 0}, {0.5, 4.5}, {-4, 4.5}};
    float reach = (float)ceil(8 * brush->zoom);
    GskRenderNode *node =
        gsk_cairo_node_new(&GRAPHENE_RECT_INIT(-reach, -reach, 2 * reach, 2 * reach));
    cairo_t *cairo = gsk_cairo_node_get_draw_context(node);
    cairo_scale(cairo, brush->zoom, brush->zoom);
    for (int i = 0; i < SW_COUNT(corners); i++) cairo_line_to(cairo, corners[i].x, corners[i].y);
    cairo_close_path(cairo);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    set_ink(cairo, SW_INK_CANVAS);
    cairo_set_line_width(cairo, 4);
    cairo_stroke_preserve(cairo);
    SwInk ink = glyph >= SW_GLYPH_LIT_ARROW ? SW_INK_LIT : SW_INK_FLOW;
    set_ink(cairo, glyph == SW_GLYPH_ARROW || glyph == SW_GLYPH_LIT_ARROW ? ink : SW_INK_CARD);
    cairo_fill_preserve(cairo);
    set_ink(cairo, ink);
    cairo_set_line_width(cairo, 1.4);
    cairo_stroke(cairo);
    cairo_destroy(cairo);
    return node;
}

void sw_brush_glyph(SwBrush *brush, GtkSnapshot *out, SwGlyph glyph, SwVec2 middle)
{
    if (!brush->glyphs[glyph]) brush->glyphs[glyph] = make_glyph(brush, glyph);
    sw_brush_move_to(brush, out, (SwVec2){middle.x * brush->zoom, middle.y * brush->zoom});
    gtk_snapshot_append_node(out, brush->glyphs[glyph]);
    gtk_snapshot_restore(out);
}
