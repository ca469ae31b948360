/* Draws shapes and text that are given in graph units straight in screen pixels, at one zoom, so
 * that edges fall on whole pixels and text is set at its true size. It keeps what repeats. */
#pragma once

#include "app/graphview/card.h"
#include "app/graphview/graph_colors.h"

typedef enum {
    SW_GLYPH_ARROW,
    SW_GLYPH_OPEN_ARROW,
    SW_GLYPH_LIT_ARROW,
    SW_GLYPH_LIT_OPEN_ARROW,
    SW_GLYPH_COUNT,
} SwGlyph;

typedef struct {
    GtkWidget *widget;
    double zoom;
    int scale; /* Device pixels to a screen pixel. */
    PangoContext *context;
    GHashTable *widths[SW_STYLE_COUNT];  /* Text to its width at a zoom of 1. */
    GHashTable *layouts[SW_STYLE_COUNT]; /* Text to its PangoLayout. */
    GHashTable *icons;                   /* Name to its GtkIconPaintable. */
    GHashTable *cards;                   /* A card's hash to its GskRenderNode. */
    GHashTable *tiles;                   /* The hash of a tile of wires to its GskRenderNode. */
    unsigned still_frames;               /* Since all that is kept was last forgotten. */
    int bake_budget;                     /* How many more cards may become images in this frame. */
    size_t baked_pixels;
    GskRenderNode *glyphs[SW_GLYPH_COUNT];
} SwBrush;

SwBrush *sw_brush_new(GtkWidget *widget);
void sw_brush_free(SwBrush *brush);
void sw_brush_prepare(SwBrush *brush, double zoom); /* Before each frame. */
void sw_brush_forget(SwBrush *brush);               /* After a change of colours. */
SwTextMeasure sw_brush_measure(SwBrush *brush);
PangoFontDescription *sw_brush_font(const SwBrush *brush, SwTextStyle style, double zoom);

/* Draws into an image that covers `area`, which lies on whole pixels, at the screen's scale. */
cairo_t *sw_brush_begin_image(const SwBrush *brush, const graphene_rect_t *area);
GskRenderNode *sw_brush_end_image(cairo_t *cairo, const graphene_rect_t *area); /* Takes `cairo`. */
GHashTable *sw_brush_new_store(void); /* From a hash to a GskRenderNode. */
/* A node that looks like `node` and is one image. NULL when it should wait for a later frame. */
GskRenderNode *sw_brush_bake(SwBrush *brush, GskRenderNode *node);

float sw_brush_snap(const SwBrush *brush, double pixels);
/* Makes a point of the screen the origin, until gtk_snapshot_restore(). */
void sw_brush_move_to(const SwBrush *brush, GtkSnapshot *out, SwVec2 pixels);
GskRoundedRect sw_brush_rounded(const SwBrush *brush, SwBounds bounds, double radius);
void sw_brush_fill(const SwBrush *brush, GtkSnapshot *out, SwBounds bounds, double radius,
                   GdkRGBA ink);
/* The line lies inside `bounds`. */
void sw_brush_outline(const SwBrush *brush, GtkSnapshot *out, SwBounds bounds, double radius,
                      double width, GdkRGBA ink);
/* `align` is the share of the text that lies left of `at`, which is halfway up the line. */
void sw_brush_text(SwBrush *brush, GtkSnapshot *out, const char *text, SwTextStyle style, SwVec2 at,
                   double align, GdkRGBA ink);
/* For text that needs more than sw_brush_text(). The caller unrefs it. */
PangoLayout *sw_brush_layout(const SwBrush *brush, const char *text, SwTextStyle style);
void sw_brush_show(const SwBrush *brush, GtkSnapshot *out, PangoLayout *layout, SwVec2 at,
                   double align, GdkRGBA ink);
void sw_brush_icon(SwBrush *brush, GtkSnapshot *out, const char *name, SwVec2 middle, double size,
                   GdkRGBA ink);
void sw_brush_glyph(SwBrush *brush, GtkSnapshot *out, SwGlyph glyph, SwVec2 middle);
