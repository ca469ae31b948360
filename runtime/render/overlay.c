#include "runtime/render/overlay.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"

/* A vertex's `shape` is a rounded box in pixels: half its width and height, its corner radius and
 * half its line's width, 0 when filled. A negative corner radius marks these instead: */
static const float SOLID = -1, STAMP = -2, GLYPH = -3;

/* Points. A larger curve is drawn as short lines: a quad around it would shade mostly nothing, and
 * far out floats would be too coarse for its edge. */
static const double LARGEST_SHADED_RADIUS = 48;
static const double ARC_TOLERANCE = 0.05; /* Pixels between a curve and its lines. */
enum { MOST_ARC_STEPS = 2048 };

void sw_overlay_begin(SwOverlay *overlay, double width, double height, double scale)
{
    arrclear(overlay->vertices);
    *overlay = (SwOverlay){width, height, scale, overlay->vertices};
}

void sw_overlay_free(SwOverlay *overlay) { arrfree(overlay->vertices); }

static SwBounds sight(const SwOverlay *overlay, double margin)
{
    return sw_bounds_grown((SwBounds){{0, 0}, {overlay->width, overlay->height}}, margin);
}

static SwVec2 corner_of(SwBounds box, int index)
{
    return (SwVec2){index == 1 || index == 2 ? box.max.x : box.min.x,
                    index >= 2 ? box.max.y : box.min.y};
}

static void add_vertex(SwOverlay *overlay, SwVec2 pixel, SwVec2 place, SwVertex look)
{
    look.x = (float)pixel.x;
    look.y = (float)pixel.y;
    look.u = (float)place.x;
    look.v = (float)place.y;
    arrput(overlay->vertices, look);
}

/* `axis` is a unit vector along the box's width. */
static void add_rounded_box(SwOverlay *overlay, SwVec2 centre, SwVec2 axis, SwVec2 half,
                            double radius, double width, SwColor color)
{
    double scale = overlay->scale;
    SwTransform to_pixels = {axis, {-axis.y, axis.x}, sw_vec2_scale(centre, scale)};
    half = sw_vec2_scale(half, scale);
    SwBounds covered =
        sw_bounds_grown((SwBounds){sw_vec2_scale(half, -1), half}, width * scale / 2 + 1);
    SwVertex look = {.shape = {(float)half.x, (float)half.y, (float)(radius * scale),
                               (float)(width * scale / 2)},
                     .color = color};
    for (int i = 0; i < 4; i++) {
        SwVec2 place = corner_of(covered, i);
        add_vertex(overlay, sw_transform_point(&to_pixels, place), place, look);
    }
}

static void add_capsule(SwOverlay *overlay, SwVec2 from, SwVec2 to, double radius, double width,
                        SwColor color)
{
    SwVec2 along = sw_vec2_sub(to, from);
    double length = sw_vec2_length(along);
    add_rounded_box(overlay, sw_vec2_add(from, sw_vec2_scale(along, 0.5)),
                    length > 0 ? sw_vec2_unit(along) : (SwVec2){1, 0},
                    (SwVec2){length / 2 + radius, radius}, radius, width, color);
}

/* Narrows [*enter, *leave] to where start + t * step lies from `low` to `high`. */
static bool clip_axis(double start, double step, double low, double high, double *enter,
                      double *leave)
{
    if (step == 0) return start >= low && start <= high;
    double first = (low - start) / step, second = (high - start) / step;
    *enter = sw_fmax(*enter, sw_fmin(first, second));
    *leave = sw_fmin(*leave, sw_fmax(first, second));
    return *enter <= *leave;
}

static bool clip_line(SwBounds to_box, SwVec2 *from, SwVec2 *to)
{
    SwVec2 start = *from, step = sw_vec2_sub(*to, *from);
    double enter = 0, leave = 1;
    if (!isfinite(step.x) || !isfinite(step.y) ||
        !clip_axis(start.x, step.x, to_box.min.x, to_box.max.x, &enter, &leave) ||
        !clip_axis(start.y, step.y, to_box.min.y, to_box.max.y, &enter, &leave))
        return false;
    *from = sw_vec2_add(start, sw_vec2_scale(step, enter));
    *to = sw_vec2_add(start, sw_vec2_scale(step, leave));
    return true;
}

void sw_overlay_line(SwOverlay *overlay, SwVec2 from, SwVec2 to, double width, SwColor color)
{
    if (clip_line(sight(overlay, width + 1), &from, &to))
        add_capsule(overlay, from, to, width / 2, SW_FILLED, color);
}

void sw_overlay_path(SwOverlay *overlay, const SwVec2 *points, int count, bool is_closed,
                     double width, SwColor color)
{
    for (int i = 1; i < count; i++)
        sw_overlay_line(overlay, points[i - 1], points[i], width, color);
    if (is_closed && count > 2)
        sw_overlay_line(overlay, points[count - 1], points[0], width, color);
}

static int arc_steps(const SwOverlay *overlay, double radius, double sweep_degrees)
{
    double step_radians = sqrt(8 * ARC_TOLERANCE / (radius * overlay->scale));
    return (int)sw_fmin(sw_fmax(ceil(fabs(sweep_degrees) * SW_PI / 180 / step_radians), 2),
                        MOST_ARC_STEPS);
}

static SwVec2 on_circle(SwVec2 centre, double radius, double degrees)
{
    SwSinCos turn = sw_sin_cos(degrees);
    return (SwVec2){centre.x + turn.cos * radius, centre.y + turn.sin * radius};
}

/* A fill takes the lines' triangles with the centre. */
static void add_arc(SwOverlay *overlay, SwVec2 centre, double radius, double from_degrees,
                    double sweep_degrees, double width, SwColor color)
{
    int steps = arc_steps(overlay, radius, sweep_degrees);
    SwVec2 last = on_circle(centre, radius, from_degrees);
    for (int i = 1; i <= steps; i++) {
        SwVec2 next = on_circle(centre, radius, from_degrees + sweep_degrees * i / steps);
        if (width == SW_FILLED)
            sw_overlay_fill_convex(overlay, (SwVec2[]){centre, last, next}, 3, color);
        else
            sw_overlay_line(overlay, last, next, width, color);
        last = next;
    }
}

void sw_overlay_arc(SwOverlay *overlay, SwVec2 centre, double radius, double from_degrees,
                    double sweep_degrees, double width, SwColor color)
{
    if (sw_bounds_meet(sight(overlay, radius + width + 1), (SwBounds){centre, centre}))
        add_arc(overlay, centre, radius, from_degrees, sweep_degrees, width, color);
}

void sw_overlay_circle(SwOverlay *overlay, SwVec2 centre, double radius, double width,
                       SwColor color)
{
    sw_overlay_capsule(overlay, centre, centre, radius, width, color);
}

void sw_overlay_capsule(SwOverlay *overlay, SwVec2 from, SwVec2 to, double radius, double width,
                        SwColor color)
{
    SwVec2 along = sw_vec2_sub(to, from);
    if (!clip_line(sight(overlay, radius + width + 1), &from, &to)) return;
    if (radius <= LARGEST_SHADED_RADIUS) {
        add_capsule(overlay, from, to, radius, width, color);
        return;
    }
    double side = sw_atan2(along.y, along.x) + 90;
    add_arc(overlay, from, radius, side, 180, width, color);
    add_arc(overlay, to, radius, side + 180, 180, width, color);
    if (along.x == 0 && along.y == 0) return;
    SwVec2 middle[] = {on_circle(from, radius, side), on_circle(to, radius, side),
                       on_circle(to, -radius, side), on_circle(from, -radius, side)};
    if (width == SW_FILLED) {
        sw_overlay_fill_convex(overlay, middle, 4, color);
        return;
    }
    sw_overlay_line(overlay, middle[0], middle[1], width, color);
    sw_overlay_line(overlay, middle[2], middle[3], width, color);
}

static SwBounds intersection(SwBounds a, SwBounds b)
{
    return (SwBounds){{sw_fmax(a.min.x, b.min.x), sw_fmax(a.min.y, b.min.y)},
                      {sw_fmin(a.max.x, b.max.x), sw_fmin(a.max.y, b.max.y)}};
}

void sw_overlay_box(SwOverlay *overlay, SwBounds box, double corner_radius, double width,
                    SwColor color)
{
    box = intersection(box, sight(overlay, corner_radius + width + 1));
    if (sw_bounds_is_empty(box)) return;
    SwVec2 half = sw_vec2_scale(sw_vec2_sub(box.max, box.min), 0.5);
    add_rounded_box(overlay, sw_vec2_add(box.min, half), (SwVec2){1, 0}, half,
                    sw_fmin(corner_radius, sw_fmin(half.x, half.y)), width, color);
}

static SwVec2 whole_pixel(const SwOverlay *overlay, SwVec2 point)
{
    return (SwVec2){floor(point.x * overlay->scale + 0.5), floor(point.y * overlay->scale + 0.5)};
}

void sw_overlay_rectangle(SwOverlay *overlay, SwBounds box, SwColor color)
{
    box = intersection(box, sight(overlay, 0));
    if (sw_bounds_is_empty(box)) return;
    SwVertex look = {.shape[2] = SOLID, .color = color};
    for (int i = 0; i < 4; i++)
        add_vertex(overlay, whole_pixel(overlay, corner_of(box, i)), (SwVec2){0, 0}, look);
}

void sw_overlay_fill_convex(SwOverlay *overlay, const SwVec2 *points, int count, SwColor color)
{
    SwVertex look = {.shape[2] = SOLID, .color = color};
    for (int i = 1; i + 1 < count; i += 2) {
        int corners[] = {0, i, i + 1, i + 2 < count ? i + 2 : i + 1};
        for (int k = 0; k < 4; k++)
            add_vertex(overlay, sw_vec2_scale(points[corners[k]], overlay->scale), (SwVec2){0, 0},
                       look);
    }
}

void sw_overlay_stamp(SwOverlay *overlay, SwVec2 centre, SwBounds sheet_pixels, SwColor color)
{
    SwVec2 half =
        sw_vec2_scale(sw_vec2_sub(sheet_pixels.max, sheet_pixels.min), 0.5 / overlay->scale);
    if (!sw_bounds_meet(sight(overlay, sw_fmax(half.x, half.y)), (SwBounds){centre, centre}))
        return;
    SwVec2 shift = sw_vec2_sub(whole_pixel(overlay, sw_vec2_sub(centre, half)), sheet_pixels.min);
    SwVertex look = {.shape[2] = STAMP, .color = color};
    for (int i = 0; i < 4; i++) {
        SwVec2 place = corner_of(sheet_pixels, i);
        add_vertex(overlay, sw_vec2_add(place, shift), place, look);
    }
}

void sw_overlay_text(SwOverlay *overlay, SwTextStyle style, SwVec2 start, const char *text)
{
    SwVertex look = {.shape[2] = GLYPH, .color = style.color};
    SwBounds in_sight = sight(overlay, 2 * style.size);
    for (SwGlyphWalk walk = {style.font, style.size, text}; sw_glyph_walk_next(&walk);) {
        SwVec2 pen = {start.x + walk.x, start.y};
        SwGlyphQuad quad;
        if (!sw_bounds_contain(in_sight, (SwBounds){pen, pen}) ||
            !sw_glyph_atlas_place(style.atlas, style.font, walk.glyph, style.size * overlay->scale,
                                  sw_vec2_scale(pen, overlay->scale), &quad))
            continue;
        for (int i = 0; i < 4; i++)
            add_vertex(overlay, corner_of(quad.on_screen, i), corner_of(quad.on_sheet, i), look);
    }
}
