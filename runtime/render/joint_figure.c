/* Where the parts of a joint lie in a view. */
#include "runtime/render/joint_overlay.h"

#include "core/base/extremes.h"
#include "runtime/collision/collisions.h"
#include "runtime/physics/mass.h"
#include "runtime/physics/physics.h"
#include "runtime/physics/soft/soft.h"
#include "runtime/world/smoothing.h"

static const double AXIS_ARROW = 40; /* Points past the end of the travel. */
/* px. A body with its middle nearer to the anchor, such as a wheel, points nowhere. */
static const double LEAST_ARM = 1;

static void add_collider(SwMoments *sum, SwWorld *world, SwObject *object)
{
    if (sw_kind_collides(object->props.kind) && object->props.enabled)
        sw_moments_add(sum, sw_shape_moments(sw_collider_shape(world, object)), 1);
}

SwVec2 sw_body_middle(SwWorld *world, SwObject *body)
{
    SwMoments sum = {0};
    add_collider(&sum, world, body);
    for (SwObject *child = sw_object_first_child(world, body); child;
         child = sw_object_next_sibling(world, child))
        add_collider(&sum, world, child);
    return sum.area > 0 ? sw_object_drawn_point(world, body, sw_vec2_scale(sum.first, 1 / sum.area))
                        : sw_object_drawn_transform(world, body)->origin;
}

static bool can_move(SwWorld *world, SwObject *body)
{
    const SwObject *soft = sw_object_soft_body(world, body);
    if (soft) return soft->props.softbody.motion != SW_SOFT_KINEMATIC;
    const SwObject *rigidbody = sw_object_rigidbody(world, body);
    return rigidbody && rigidbody->props.rigidbody.motion == SW_MOTION_DYNAMIC;
}

static bool is_physical(SwWorld *world, SwObjectId id)
{
    SwObject *body = sw_world_object(world, id);
    return sw_object_soft_body(world, body) || sw_object_rigidbody(world, body);
}

bool sw_joint_is_of_use(SwWorld *world, const SwJointState *state)
{
    return state->is_active &&
           (is_physical(world, state->body_a) || is_physical(world, state->body_b));
}

/* A door that is body A of a hinge on a wall goes the opposite way to what the joint measures. */
static void choose_mover(SwJointFigure *figure, SwWorld *world)
{
    int measured = !figure->state.a_is_mover;
    bool is_reversed =
        !can_move(world, figure->bodies[measured]) && can_move(world, figure->bodies[!measured]);
    figure->mover = is_reversed ? !measured : measured;
    figure->sense = is_reversed ? -figure->state.sense : figure->state.sense;
    figure->way = is_reversed ? sw_vec2_negate(figure->state.axis) : figure->state.axis;
    figure->base = figure->anchors[!figure->mover];
}

static double zero_of(const SwJointFigure *figure, const SwView *view)
{
    int mover = figure->mover;
    SwVec2 arm = sw_vec2_sub(figure->middles[mover], figure->anchors[mover]);
    if (sw_vec2_length(arm) < LEAST_ARM * view->zoom) return sw_degrees_of(figure->state.axis);
    return sw_degrees_of(arm) - figure->sense * figure->state.angle;
}

/* Between two steps each anchor stays on its body. */
static SwJointState drawn_state(SwWorld *world, SwObject *joint)
{
    SwJointState state = sw_joint_state(world, joint);
    state.anchor_a =
        sw_object_drawn_point(world, sw_world_object(world, state.body_a), state.anchor_a);
    state.anchor_b =
        sw_object_drawn_point(world, sw_world_object(world, state.body_b), state.anchor_b);
    return state;
}

SwJointFigure sw_joint_figure(SwWorld *world, SwObject *joint, const SwView *view)
{
    SwJointState state = drawn_state(world, joint);
    SwJointFigure figure = {
        .rows = &joint->props.joint,
        .state = state,
        .bodies = {sw_world_object(world, state.body_a), sw_world_object(world, state.body_b)},
        .anchors = {sw_view_from_world(view, state.anchor_a),
                    sw_view_from_world(view, state.anchor_b)},
        .unit = state.scale * view->zoom,
    };
    for (int i = 0; i < 2; i++) {
        SwObject *body = figure.bodies[i];
        figure.middles[i] = body && body->props.kind != SW_TILEMAP
                                ? sw_view_from_world(view, sw_body_middle(world, body))
                                : figure.anchors[i];
    }
    choose_mover(&figure, world);
    SwVec2 span = sw_vec2_sub(figure.anchors[figure.mover], figure.base);
    if (figure.rows->kind == SW_JOINT_DISTANCE && sw_vec2_length(span) > 0)
        figure.way = sw_vec2_unit(span);
    figure.zero = zero_of(&figure, view);
    return figure;
}

SwVec2 sw_joint_figure_limit(const SwJointFigure *figure, double value)
{
    if (figure->rows->kind != SW_JOINT_HINGE)
        return sw_vec2_along(figure->base, figure->way, value * figure->unit);
    return sw_vec2_along(figure->base, sw_way_of(figure->zero + figure->sense * value),
                         SW_JOINT_FAN);
}

SwVec2 sw_joint_figure_axis_tip(const SwJointFigure *figure)
{
    const SwJoint *rows = figure->rows;
    double end = rows->limit ? sw_fmax(sw_fmax(rows->lower, rows->upper), 0) : 0;
    return sw_vec2_along(sw_joint_figure_limit(figure, end), figure->way, AXIS_ARROW);
}
