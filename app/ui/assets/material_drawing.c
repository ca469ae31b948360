#include "app/ui/assets/material_drawing.h"

#include <adwaita.h>

static const double GROUND = 18, BALL_RADIUS = 6;
static const double LEAST_HOP = 0.2; /* Of the drop, so that the way can be made out. */

static void set_ball_color(cairo_t *cr, SwMaterial material)
{
    static const struct {
        const char *preset, *color;
    } COLORS[] = {{"ice", "#6cc4ec"},   {"metal", "#8c9fb8"},   {"wood", "#c98f4e"},
                  {"stone", "#8f8b84"}, {"sandbag", "#c7b070"}, {"rubber", "#e5606b"}};
    const SwMaterialPreset *preset = sw_material_preset_matching(material);
    const char *name = "#b07fdc";
    for (int i = 0; preset && i < SW_COUNT(COLORS); i++)
        if (g_str_equal(COLORS[i].preset, preset->key)) name = COLORS[i].color;
    GdkRGBA color;
    gdk_rgba_parse(&color, name);
    gdk_cairo_set_source_rgba(cr, &color);
}

/* Half a parabola from the present point, level at `top`. */
static void add_arc(cairo_t *cr, SwVec2 top, SwVec2 foot, bool rises)
{
    SwVec2 bend = {(top.x + foot.x) / 2, top.y}, from = rises ? foot : top;
    SwVec2 to = rises ? top : foot;
    cairo_curve_to(cr, (from.x + 2 * bend.x) / 3, (from.y + 2 * bend.y) / 3,
                   (to.x + 2 * bend.x) / 3, (to.y + 2 * bend.y) / 3, to.x, to.y);
}

void sw_material_draw(SwMaterial material, cairo_t *cr)
{
    double grey = adw_style_manager_get_dark(adw_style_manager_get_default()) ? 0.62 : 0.45;
    cairo_set_source_rgb(cr, grey, grey, grey);
    cairo_move_to(cr, -24, GROUND);
    cairo_line_to(cr, 24, GROUND);
    cairo_stroke(cr);

    SwVec2 start = {-22, -17}, hit = {-5, GROUND - 3};
    double hop = LEAST_HOP + (1 - LEAST_HOP) * material.bounciness;
    SwVec2 ball = {16, hit.y - (hit.y - start.y) * hop};
    set_ball_color(cr, material);
    cairo_set_dash(cr, (const double[]){2.5, 4}, 2, 0);
    cairo_move_to(cr, start.x, start.y);
    add_arc(cr, start, hit, false);
    add_arc(cr, ball, hit, true);
    cairo_stroke(cr);
    cairo_arc(cr, ball.x, ball.y, BALL_RADIUS, 0, 2 * G_PI);
    cairo_fill(cr);
}
