#include "runtime/render/pen.h"

#include "core/base/extremes.h"
#include "core/base/rounding.h"

/* Points. */
static const double HALO = 1.5, DASH = 4, DASH_PERIOD = 9, BARB = 6;

bool sw_pen_next(SwPen *pen)
{
    if (pen->pass == SW_PEN_INK) return false;
    pen->pass = pen->pass == SW_PEN_NEW ? SW_PEN_HALO : SW_PEN_INK;
    return true;
}

SwColor sw_color_greyed(SwColor color, double kept)
{
    double grey = 0x48 * (1 - kept);
    return (SwColor){(uint8_t)(grey + color.red * kept), (uint8_t)(grey + color.green * kept),
                     (uint8_t)(grey + color.blue * kept), color.alpha};
}

static double spread(SwPen pen) { return pen.pass == SW_PEN_HALO ? HALO : 0; }

static SwColor color_of(SwPen pen)
{
    return pen.pass == SW_PEN_HALO ? sw_color_faded(SW_COLOR_HALO, 0.4) : pen.ink;
}

void sw_pen_line(SwPen pen, SwVec2 from, SwVec2 to)
{
    sw_overlay_line(pen.overlay, from, to, pen.width + spread(pen), color_of(pen));
}

/* Marks that repeat along a line. */
typedef struct {
    SwVec2 way;
    double length, first; /* Points from its start. */
    int count;
} Marks;

/* Only those that can be in sight, however long the line is. */
static Marks marks_along(SwPen pen, SwVec2 from, SwVec2 to, double period)
{
    SwVec2 along = sw_vec2_sub(to, from), way = sw_vec2_unit(along);
    SwVec2 middle = {pen.overlay->width / 2, pen.overlay->height / 2};
    double length = sw_vec2_length(along), reach = sw_vec2_length(middle) + period;
    if (!isfinite(length)) return (Marks){0};
    double first = sw_fmax(sw_vec2_dot(sw_vec2_sub(middle, from), way) - reach, 0);
    first -= fmod(first, period);
    return (Marks){way, length, first,
                   (int)ceil(sw_fmax(sw_fmin(2 * reach, length - first), 0) / period)};
}

void sw_pen_dashes(SwPen pen, SwVec2 from, SwVec2 to)
{
    Marks marks = marks_along(pen, from, to, DASH_PERIOD);
    for (int i = 0; i < marks.count; i++) {
        double start = marks.first + i * DASH_PERIOD;
        sw_pen_line(pen, sw_vec2_along(from, marks.way, start),
                    sw_vec2_along(from, marks.way, sw_fmin(start + DASH, marks.length)));
    }
}

void sw_pen_bar(SwPen pen, SwVec2 middle, SwVec2 way, double half)
{
    sw_pen_line(pen, sw_vec2_along(middle, sw_vec2_turn(way), half),
                sw_vec2_along(middle, sw_vec2_turn(way), -half));
}

void sw_pen_head(SwPen pen, SwVec2 tip, SwVec2 way, double barb)
{
    SwVec2 neck = sw_vec2_along(tip, way, -barb);
    sw_pen_line(pen, sw_vec2_along(neck, sw_vec2_turn(way), barb), tip);
    sw_pen_line(pen, sw_vec2_along(neck, sw_vec2_turn(way), -barb), tip);
}

void sw_pen_heads(SwPen pen, SwVec2 from, SwVec2 to, double gap, double barb)
{
    double length = sw_vec2_length(sw_vec2_sub(to, from));
    if (!(length >= gap / 2)) return;
    double period = length / sw_round(length / gap);
    Marks marks = marks_along(pen, from, to, period);
    for (int i = 0; i < marks.count; i++) {
        double at = marks.first + (i + 0.5) * period;
        if (at < length)
            sw_pen_head(pen, sw_vec2_along(from, marks.way, at + barb / 2), marks.way, barb);
    }
}

void sw_pen_arrow(SwPen pen, SwVec2 from, SwVec2 to)
{
    SwVec2 along = sw_vec2_sub(to, from);
    sw_pen_line(pen, from, to);
    sw_pen_head(pen, to, sw_vec2_unit(along), sw_fmin(BARB, sw_vec2_length(along) / 2));
}

void sw_pen_dot(SwPen pen, SwVec2 centre, double radius)
{
    sw_overlay_circle(pen.overlay, centre, radius + spread(pen) / 2, SW_FILLED, color_of(pen));
}

void sw_pen_ring(SwPen pen, SwVec2 centre, double radius)
{
    if (pen.pass == SW_PEN_INK)
        sw_overlay_circle(pen.overlay, centre, radius, SW_FILLED, SW_COLOR_HALO);
    sw_overlay_circle(pen.overlay, centre, radius, pen.width + spread(pen), color_of(pen));
}

void sw_pen_arc(SwPen pen, SwVec2 centre, double radius, double from_degrees, double sweep_degrees)
{
    sw_overlay_arc(pen.overlay, centre, radius, from_degrees, sweep_degrees,
                   pen.width + spread(pen), color_of(pen));
}

void sw_pen_fan(SwPen pen, SwVec2 centre, double radius, double from_degrees, double sweep_degrees)
{
    double shown = sw_fmax(sw_fmin(sweep_degrees, 360), -360);
    if (pen.pass == SW_PEN_HALO) {
        sw_overlay_arc(pen.overlay, centre, radius, from_degrees, shown, SW_FILLED,
                       sw_color_faded(SW_COLOR_HALO, 0.3));
        sw_overlay_arc(pen.overlay, centre, radius, from_degrees, shown, SW_FILLED,
                       sw_color_faded(pen.ink, 0.22));
        return;
    }
    sw_pen_arc(pen, centre, radius, from_degrees, shown);
    sw_pen_line(pen, centre, sw_vec2_along(centre, sw_way_of(from_degrees), radius));
    sw_pen_line(pen, centre,
                sw_vec2_along(centre, sw_way_of(from_degrees + sweep_degrees), radius));
}
