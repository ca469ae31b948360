#include "runtime/render/joint_overlay.h"

#include "core/base/extremes.h"

/* Points, at full size. */
static const double THIN = 1.25, ANCHOR = 5, STOP = 8, GROUND = 13, MOTOR = 20, WHEEL = 11;
static const double COIL = 5, COIL_LEAD = 9, WHEEL_SPRING = 56, MOTOR_ARROW = 26;
enum { COIL_BENDS = 12, WHEEL_BENDS = 6, ROPE_PIECES = 24, GROUND_HATCHES = 5 };

/* A pen, and the share of their full size that marks have. */
typedef struct {
    SwPen pen, thin;
    double size;
    bool is_full;
} Style;

static SwVec2 beside(SwVec2 place, SwVec2 way, double distance)
{
    return sw_vec2_along(place, sw_vec2_turn(way), distance);
}

static void draw_links(Style style, const SwJointFigure *figure)
{
    for (int i = 0; i < 2; i++) {
        if (sw_vec2_length(sw_vec2_sub(figure->middles[i], figure->anchors[i])) < ANCHOR) continue;
        sw_pen_dashes(style.thin, figure->anchors[i], figure->middles[i]);
        sw_pen_dot(style.pen, figure->middles[i], 2.5 * style.size);
    }
}

/* A bracket on hatched ground, as engineers draw it, on the side away from what it holds.
 * A rail has the ground alone. */
static void draw_ground(Style style, const SwJointFigure *figure, int side)
{
    SwVec2 anchor = figure->anchors[side];
    SwVec2 away = sw_vec2_sub(anchor, figure->middles[!side]);
    bool runs = figure->rows->kind == SW_JOINT_SLIDER || figure->rows->kind == SW_JOINT_WHEEL;
    SwVec2 way = sw_vec2_length(away) < ANCHOR ? (SwVec2){0, 1} : sw_vec2_unit(away);
    if (figure->rows->kind == SW_JOINT_HINGE) way = sw_way_of(figure->zero + 180);
    if (runs) way = sw_vec2_turn(figure->way);
    double height = GROUND * style.size, half = 0.8 * height;
    SwVec2 foot = sw_vec2_along(anchor, way, height);
    for (int leg = -1; leg <= 1 && !runs; leg += 2)
        sw_pen_line(style.thin, anchor, beside(foot, way, leg * height / 2));
    sw_pen_bar(style.pen, foot, way, half);
    for (int i = 0; i < GROUND_HATCHES; i++) {
        SwVec2 from = beside(foot, way, half * (2.0 * i / (GROUND_HATCHES - 1) - 1));
        sw_pen_line(style.thin, from,
                    beside(sw_vec2_along(from, way, height / 3), way, height / 4));
    }
}

static void draw_coil(Style style, SwVec2 from, SwVec2 to, int bends)
{
    SwVec2 along = sw_vec2_sub(to, from), way = sw_vec2_unit(along), last = from;
    double length = sw_vec2_length(along), lead = sw_fmin(COIL_LEAD * style.size, length / 4);
    for (int i = 0; i <= bends + 1; i++) {
        double share = sw_fmin(sw_fmax((i - 0.5) / bends, 0), 1);
        double out = share == 0 || share == 1 ? 0 : (i % 2 ? COIL : -COIL) * style.size;
        SwVec2 next =
            beside(sw_vec2_along(from, way, lead + share * (length - 2 * lead)), way, out);
        sw_pen_line(style.pen, last, next);
        last = next;
    }
    sw_pen_line(style.pen, last, to);
}

/* It hangs as a parabola of about its length, which bulges sideways when it is upright. */
static void draw_rope(Style style, SwVec2 from, SwVec2 to, double length)
{
    SwVec2 along = sw_vec2_sub(to, from), last = from;
    double span = sw_vec2_length(along), slack = sw_fmax(length - span, 0);
    double sag = sw_fmin(sqrt(3 * span * slack / 8), span / 3);
    SwVec2 down = sw_vec2_turn(sw_vec2_unit(along));
    if (down.y < 0) down = sw_vec2_negate(down);
    for (int i = 1; i <= ROPE_PIECES; i++) {
        double share = (double)i / ROPE_PIECES;
        SwVec2 next =
            sw_vec2_along(sw_vec2_along(from, along, share), down, 4 * sag * share * (1 - share));
        sw_pen_line(style.pen, last, next);
        last = next;
    }
}

/* The arc is open toward `gap` degrees. A brake, which has no direction, has no head. */
static void draw_turning_motor(Style style, const SwJointFigure *figure, SwVec2 centre, double gap)
{
    double turn = figure->rows->motor_speed * figure->sense < 0 ? -1 : 1;
    double radius = MOTOR * style.size, end = gap + turn * 300;
    sw_pen_arc(style.pen, centre, radius, gap + turn * 60, turn * 240);
    if (figure->rows->motor_speed == 0) return;
    sw_pen_head(style.pen, sw_vec2_along(centre, sw_way_of(end), radius),
                sw_way_of(end + turn * 80), 5 * style.size);
}

static void draw_pushing_motor(Style style, const SwJointFigure *figure)
{
    SwVec2 way = figure->rows->motor_speed < 0 ? sw_vec2_negate(figure->way) : figure->way;
    SwVec2 middle = beside(figure->anchors[figure->mover], figure->way, -MOTOR * style.size);
    middle = sw_vec2_along(middle, figure->way, MOTOR_ARROW * style.size / 2);
    SwVec2 tip = sw_vec2_along(middle, way, MOTOR_ARROW * style.size / 2);
    sw_pen_line(style.pen, sw_vec2_along(tip, way, -MOTOR_ARROW * style.size), tip);
    if (figure->rows->motor_speed != 0) sw_pen_head(style.pen, tip, way, 5 * style.size);
}

static void draw_stops(Style style, const SwJointFigure *figure)
{
    sw_pen_bar(style.pen, sw_joint_figure_limit(figure, figure->rows->lower), figure->way,
               STOP * style.size);
    sw_pen_bar(style.pen, sw_joint_figure_limit(figure, figure->rows->upper), figure->way,
               STOP * style.size);
}

static void draw_hinge(Style style, const SwJointFigure *figure)
{
    const SwJoint *rows = figure->rows;
    double sense = figure->sense, radius = SW_JOINT_FAN * (style.is_full ? 1 : 0.4);
    if (rows->limit) {
        sw_pen_fan(style.thin, figure->base, radius, figure->zero + sense * rows->lower,
                   sense * (rows->upper - rows->lower));
        SwVec2 needle = sw_way_of(figure->zero + sense * figure->state.angle);
        sw_pen_line(style.pen, figure->base, sw_vec2_along(figure->base, needle, radius));
    }
    if (rows->motor) draw_turning_motor(style, figure, figure->base, figure->zero + 180);
}

static void draw_distance(Style style, const SwJointFigure *figure)
{
    const SwJoint *rows = figure->rows;
    SwVec2 from = figure->anchors[0], to = figure->anchors[1];
    if (rows->spring_hertz > 0)
        draw_coil(style, from, to, COIL_BENDS);
    else if (rows->limit)
        draw_rope(style, from, to, sw_fmax(rows->lower, rows->upper) * figure->unit);
    else
        sw_pen_line(sw_pen_of_width(style.pen, 2 * style.pen.width), from, to);
    if (rows->limit && style.is_full) {
        sw_pen_dashes(style.thin, sw_joint_figure_limit(figure, rows->lower),
                      sw_joint_figure_limit(figure, rows->upper));
        draw_stops(style, figure);
    }
    if (rows->motor) draw_pushing_motor(style, figure);
}

/* The rail of a slider or a wheel: solid between its stops, dashed where it has none. */
static void draw_rail(Style style, const SwJointFigure *figure)
{
    const SwJoint *rows = figure->rows;
    SwVec2 tip = sw_joint_figure_axis_tip(figure), mover = figure->anchors[figure->mover];
    if (rows->limit) {
        sw_pen_line(style.pen, sw_joint_figure_limit(figure, rows->lower),
                    sw_joint_figure_limit(figure, rows->upper));
        draw_stops(style, figure);
    } else {
        SwVec2 half = sw_vec2_sub(tip, figure->base);
        sw_pen_dashes(style.thin, figure->base, sw_vec2_along(figure->base, half, -style.size));
        sw_pen_dashes(style.thin, figure->base, sw_vec2_along(figure->base, half, style.size));
    }
    sw_pen_line(style.thin, figure->base, mover);
    if (!style.is_full) return;
    if (rows->limit) sw_pen_dashes(style.thin, figure->base, tip);
    sw_pen_head(style.pen, sw_vec2_along(tip, figure->way, -ANCHOR - 2), figure->way, 6);
}

static void draw_slider(Style style, const SwJointFigure *figure)
{
    SwVec2 mover = figure->anchors[figure->mover], way = figure->way;
    double half = 2 * ANCHOR * style.size;
    draw_rail(style, figure);
    for (int side = -1; side <= 1; side += 2) {
        sw_pen_bar(style.pen, sw_vec2_along(mover, way, side * half), way, half * 0.7);
        sw_pen_bar(style.pen, beside(mover, way, side * half * 0.7), sw_vec2_turn(way), half);
    }
    if (figure->rows->motor) draw_pushing_motor(style, figure);
}

static void draw_wheel(Style style, const SwJointFigure *figure)
{
    SwVec2 hub = figure->anchors[figure->mover];
    draw_rail(style, figure);
    if (figure->rows->spring_hertz > 0)
        draw_coil(style, sw_vec2_along(figure->base, figure->way, -WHEEL_SPRING * style.size),
                  sw_vec2_along(hub, figure->way, -WHEEL * style.size), WHEEL_BENDS);
    sw_pen_arc(style.pen, hub, WHEEL * style.size, 0, 360);
    if (figure->rows->motor)
        draw_turning_motor(style, figure, hub, sw_degrees_of(figure->way) + 180);
}

/* A diamond, which turns with the bodies. */
static void draw_weld(Style style, const SwJointFigure *figure)
{
    SwVec2 corner = sw_vec2_scale(figure->way, 2.2 * ANCHOR * style.size);
    for (int i = 0; i < 4; i++, corner = sw_vec2_turn(corner))
        sw_pen_line(style.pen, sw_vec2_add(figure->base, corner),
                    sw_vec2_add(figure->base, sw_vec2_turn(corner)));
}

static void draw_figure(Style style, const SwJointFigure *figure)
{
    if (style.is_full) draw_links(style, figure);
    for (int i = 0; i < 2; i++)
        if (!figure->bodies[i] && figure->state.is_active) draw_ground(style, figure, i);
    switch (figure->rows->kind) {
    case SW_JOINT_HINGE: draw_hinge(style, figure); break;
    case SW_JOINT_DISTANCE: draw_distance(style, figure); break;
    case SW_JOINT_SLIDER: draw_slider(style, figure); break;
    case SW_JOINT_WELD: draw_weld(style, figure); break;
    case SW_JOINT_WHEEL: draw_wheel(style, figure); break;
    }
    for (int i = 0; i < 2; i++) sw_pen_ring(style.pen, figure->anchors[i], ANCHOR * style.size);
}

void sw_overlay_joint(SwOverlay *overlay, const SwView *view, SwWorld *world, SwObject *joint,
                      SwJointLook look)
{
    SwJointFigure figure = sw_joint_figure(world, joint, view);
    bool is_full = look == SW_JOINT_FULL;
    bool is_off = !joint->is_active && !figure.state.is_broken;
    SwColor color =
        sw_joint_is_of_use(world, &figure.state) || is_off ? SW_COLOR_JOINT : SW_COLOR_BROKEN;
    if (is_off || !is_full) color = sw_color_greyed(color, is_off ? 1.0 / 3 : 0.7);
    for (SwPen pen = sw_pen(overlay, color, is_full ? 2 : 1.5); sw_pen_next(&pen);)
        draw_figure((Style){pen, sw_pen_of_width(pen, THIN), is_full ? 1 : 0.7, is_full}, &figure);
}
