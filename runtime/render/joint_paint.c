#include "runtime/render/joint_paint.h"

#include "core/properties/convex.h"
#include "core/properties/joint.h"
#include "runtime/physics/controls.h"
#include "runtime/physics/joints.h"
#include "runtime/world/smoothing.h"

enum { PLAIN_PIECES = 16, MAX_PIECES = 1000 };

/* In px of the world. */
typedef struct {
    SwVec2 from, to;
    SwVec2 sag;    /* From the middle of the straight line to that of the rope. */
    double length; /* What its pictures add up to. A spring's does not change as it stretches. */
} Cord;

static bool is_drawn(const SwJoint *rows)
{
    bool has_picture = *sw_text_chars(rows->picture) != '\0';
    return rows->kind == SW_JOINT_DISTANCE &&
           (isnan(rows->thickness) ? has_picture : rows->thickness > 0);
}

/* Of a parabola that is about `length` long. With both ends together it hangs double. */
static double depth_of_sag(double span, double length)
{
    return span < length ? sqrt((length - span) * (length / 4 + span / 8)) : 0;
}

static Cord cord_of(SwWorld *world, const SwJoint *rows, const SwJointState *state)
{
    Cord cord = {
        sw_object_drawn_point(world, sw_world_object(world, state->body_a), state->anchor_a),
        sw_object_drawn_point(world, sw_world_object(world, state->body_b), state->anchor_b),
        .length = sw_joint_rest_length(rows, sw_vec2_length((SwVec2){rows->end_x, rows->end_y})) *
                  state->scale,
    };
    SwVec2 gravity = sw_world_gravity(world);
    if (!rows->limit || rows->motor || rows->spring_hertz > 0) return cord;
    cord.length = sw_max(rows->lower, rows->upper) * state->scale;
    double depth = depth_of_sag(sw_vec2_length(sw_vec2_sub(cord.to, cord.from)), cord.length);
    if (sw_vec2_length(gravity) > 0) cord.sag = sw_vec2_scale(sw_vec2_unit(gravity), depth);
    return cord;
}

static SwVec2 point_on(const Cord *cord, double share)
{
    SwVec2 straight = sw_vec2_along(cord->from, sw_vec2_sub(cord->to, cord->from), share);
    return sw_vec2_along(straight, cord->sag, 4 * share * (1 - share));
}

static double thickness_of(SwWorld *world, const SwJoint *rows)
{
    if (!isnan(rows->thickness)) return rows->thickness;
    SwFrame frame;
    const char *picture = sw_text_chars(rows->picture);
    return sw_project_frame(sw_world_project(world), picture, &frame, NULL) ? frame.height : 0;
}

static SwBounds bounds(SwWorld *world, SwObject *object)
{
    const SwJoint *rows = &object->props.joint;
    if (!is_drawn(rows)) return SW_BOUNDS_EMPTY;
    SwJointState state = sw_joint_state(world, object);
    if (!state.is_active) return SW_BOUNDS_EMPTY;
    Cord cord = cord_of(world, rows, &state);
    SwBounds reach = SW_BOUNDS_EMPTY;
    for (int i = 0; i <= PLAIN_PIECES; i++)
        reach = sw_bounds_with(reach, point_on(&cord, (double)i / PLAIN_PIECES));
    return sw_bounds_grown(reach, thickness_of(world, rows) * state.scale / 2);
}

SwBounds sw_drawn_joint_reach(SwSights *sights, SwWorld *world, SwObject *joint)
{
    const SwJoint *rows = &joint->props.joint;
    if (!is_drawn(rows)) return SW_BOUNDS_EMPTY;
    sw_sights_watch_bodies(sights, world, joint, rows->body_a, rows->body_b);
    SwJointState state = sw_joint_state(world, joint);
    if (!state.is_active) return SW_BOUNDS_EMPTY;
    Cord cord = cord_of(world, rows, &state);
    return sw_bounds_grown(sw_bounds_with((SwBounds){cord.from, cord.from}, cord.to),
                           (fabs(cord.length) + thickness_of(world, rows) * state.scale) / 2);
}

double sw_drawn_joint_distance(SwWorld *world, SwObject *joint, SwVec2 point)
{
    const SwJoint *rows = &joint->props.joint;
    SwJointState state = sw_joint_state(world, joint);
    Cord cord = cord_of(world, rows, &state);
    double least = INFINITY;
    for (int i = 0; i < PLAIN_PIECES; i++) {
        SwVec2 from = point_on(&cord, (double)i / PLAIN_PIECES);
        SwVec2 to = point_on(&cord, (i + 1.0) / PLAIN_PIECES);
        bool is_point = from.x == to.x && from.y == to.y;
        SwVec2 nearest = is_point ? from : sw_segment_nearest(from, to, point);
        least = sw_min(least, sw_vec2_length(sw_vec2_sub(nearest, point)));
    }
    return least - thickness_of(world, rows) * state.scale / 2;
}

static void paint(SwPainter *painter)
{
    const SwJoint *rows = &painter->object->props.joint;
    SwJointState state = sw_joint_state(painter->world, painter->object);
    Cord cord = cord_of(painter->world, rows, &state);
    double thickness = thickness_of(painter->world, rows) * state.scale;
    SwQuad quad = {.frame = sw_painter_frame(painter, sw_text_chars(rows->picture)),
                   .color = rows->color};
    double pieces = PLAIN_PIECES;
    if (quad.frame->picture)
        pieces = floor(cord.length * quad.frame->height / (quad.frame->width * thickness) + 0.5);
    pieces = pieces >= 1 ? sw_min(pieces, MAX_PIECES) : 1;
    for (int i = 0; i < (int)pieces; i++) {
        SwVec2 from = point_on(&cord, i / pieces);
        SwVec2 along = sw_vec2_sub(point_on(&cord, (i + 1) / pieces), from);
        if (!(sw_vec2_length(along) > 0)) continue;
        SwVec2 across = sw_vec2_scale(sw_vec2_unit(sw_vec2_turn(along)), thickness);
        quad.place = (SwTransform){along, across, sw_vec2_sub(from, sw_vec2_scale(across, 0.5))};
        sw_paint_quad(painter, &quad);
    }
}

const SwDrawnKind sw_drawn_joint = {bounds, paint, .has_placed_bounds = true};
