#include "runtime/render/soft_overlay.h"

#include "core/base/containers.h"
#include "runtime/physics/soft/soft.h"
#include "runtime/render/pen.h"
#include "runtime/render/shape_overlay.h"
#include "runtime/world/smoothing.h"

/* Points. */
static const double EDGE_LINE = 2, SPRING_LINE = 1.25, LARGEST_DOT = 2.5, PIN = 3;

/* The share of its length by which a spring is off when it has the full color. */
static const double FULL_TENSION = 0.2;

static uint8_t mixed(uint8_t from, uint8_t to, double share)
{
    return (uint8_t)(from + (to - from) * share + 0.5);
}

static SwColor tension_color(SwColor calm, double tension)
{
    SwColor full = tension > 0 ? SW_COLOR_STRETCHED : SW_COLOR_SQUEEZED;
    double share = sw_min(fabs(tension) / FULL_TENSION, 1);
    return (SwColor){mixed(calm.red, full.red, share), mixed(calm.green, full.green, share),
                     mixed(calm.blue, full.blue, share), calm.alpha};
}

static void fill_inside(SwOverlay *overlay, const SwView *view, SwPoints run, SwColor fill)
{
    SwOutline *outline = sw_outline_new(&run, 1, true);
    SwShape shape;
    sw_shape_place(&shape, &(SwCollider){.shape = SW_SHAPE_POLYGON}, outline,
                   &SW_TRANSFORM_IDENTITY);
    sw_overlay_shape(overlay, view, &shape, SW_FILLED, fill);
    sw_outline_free(outline);
}

static void draw_springs(SwOverlay *overlay, SwWorld *world, SwObject *body, SwPoints places,
                         SwColor color)
{
    int count = sw_soft_live_spring_count(world, body);
    for (SwPen pen = sw_pen(overlay, color, EDGE_LINE); sw_pen_next(&pen);)
        for (int i = count - 1; i >= 0; i--) {
            SwSoftSpring spring = sw_soft_live_spring(world, body, i);
            if (spring.a == spring.b) continue;
            pen.ink = tension_color(color, spring.tension);
            pen.width = i < places.count ? EDGE_LINE : SPRING_LINE;
            sw_pen_line(pen, places.points[spring.a], places.points[spring.b]);
        }
}

/* Dots shrink where they are close, so that the edges between them still show. */
static void draw_points(SwOverlay *overlay, SwWorld *world, SwObject *body, SwPoints places)
{
    double around = 0;
    for (int i = 0; i < places.count; i++)
        around +=
            sw_vec2_length(sw_vec2_sub(places.points[(i + 1) % places.count], places.points[i]));
    double radius = sw_min(around / places.count / 5, LARGEST_DOT);
    for (int i = 0; i < places.count; i++) {
        SwVec2 place = places.points[i];
        if (!sw_soft_point_is_pinned(world, body, i)) {
            sw_overlay_circle(overlay, place, radius, SW_FILLED, SW_COLOR_SOFT_POINT);
            continue;
        }
        SwBounds square = sw_bounds_grown((SwBounds){place, place}, PIN);
        sw_overlay_box(overlay, sw_bounds_grown(square, 1), 1, SW_FILLED, SW_COLOR_HALO);
        sw_overlay_box(overlay, square, 0, SW_FILLED, SW_COLOR_SOFT_POINT);
    }
}

void sw_overlay_soft_body(SwOverlay *overlay, const SwView *view, SwWorld *world, SwObject *body,
                          SwColor color, SwColor fill)
{
    SwVec2 *points = NULL;
    sw_soft_outline(world, body, sw_object_drawn_share(world, body), &points);
    SwPoints run = {points, arrcount(points)};
    if (run.count) {
        fill_inside(overlay, view, run, fill);
        for (int i = 0; i < run.count; i++) points[i] = sw_view_from_world(view, points[i]);
        draw_springs(overlay, world, body, run, color);
        draw_points(overlay, world, body, run);
    }
    arrfree(points);
}
