#include "app/graphview/brush.h"

enum { MOST_KEPT = 4096 }; /* Entries in one cache, past which it starts afresh. */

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
    brush->cards = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free,
                                         (GDestroyNotify)gsk_render_node_unref);
    return brush;
}

void sw_brush_forget(SwBrush *brush)
{
    for (int i = 0; i < SW_STYLE_COUNT; i++) g_hash_table_remove_all(brush->layouts[i]);
    for (int i = 0; i < SW_GLYPH_COUNT; i++)
        g_clear_pointer(&brush->glyphs[i], gsk_render_node_unref);
    g_hash_table_remove_all(brush->cards);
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
    g_object_unref(brush->context);
    g_free(brush);
}

void sw_brush_prepare(SwBrush *brush, double zoom)
{
    int scale = gtk_widget_get_scale_factor(brush->widget);
    if (zoom != brush->zoom || scale != brush->scale || g_hash_table_size(brush->cards) > MOST_KEPT)
        sw_brush_forget(brush);
    brush->zoom = zoom;
    brush->scale = scale;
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

static void begin_at(const SwBrush *brush, GtkSnapshot *out, double x, double y)
{
    gtk_snapshot_save(out);
    gtk_snapshot_translate(out,
                           &(graphene_point_t){sw_brush_snap(brush, x), sw_brush_snap(brush, y)});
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
    begin_at(brush, out, middle.x * brush->zoom - pixels / 2.0,
             middle.y * brush->zoom - pixels / 2.0);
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
    begin_at(brush, out, middle.x * brush->zoom, middle.y * brush->zoom);
    gtk_snapshot_append_node(out, brush->glyphs[glyph]);
    gtk_snapshot_restore(out);
}
