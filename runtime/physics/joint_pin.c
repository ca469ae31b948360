#include "runtime/physics/joint_pin.h"

#include "runtime/physics/physics.h"
#include "runtime/physics/pose.h"

/* The share by which rounding alone may change the area of a turning object's transform. */
static const double AREA_TOLERANCE = 1e-9;

static SwObjectId id_of(const SwObject *object) { return object ? object->id : SW_NO_OBJECT; }

static SwObject *carrier_of(SwWorld *world, const SwPinEnd *end)
{
    return sw_world_object(world, end->carrier);
}

/* The nearest object above the joint that is not moved by its own bodies or by any other. */
static SwObject *surroundings_of(SwWorld *world, SwObject *joint, SwHeldBodies held)
{
    SwObject *inner = joint;
    for (SwObject *above = joint; (above = sw_object_parent(world, above));)
        if (above == held.a || above == held.b ||
            sw_object_of_kind(world, above, 1U << SW_RIGIDBODY | 1U << SW_SOFTBODY))
            inner = above;
    return sw_object_parent(world, inner);
}

static SwTransform world_frame(SwWorld *world, const SwPinEnd *end)
{
    return sw_transform_combine(sw_object_transform(world, carrier_of(world, end)), &end->frame);
}

static double heading_of(SwWorld *world, const SwPinEnd *end)
{
    SwObject *carrier = carrier_of(world, end);
    return carrier ? sw_object_pose(world, carrier).heading : 0;
}

static double angle_between(SwWorld *world, const SwPin *pin)
{
    return heading_of(world, &pin->ends[SW_PIN_MOVER]) - heading_of(world, &pin->ends[SW_PIN_BASE]);
}

static SwVec2 scale_of(const SwObject *object)
{
    return object ? (SwVec2){object->props.scale_x, object->props.scale_y} : (SwVec2){1, 1};
}

static bool is_same(SwVec2 a, SwVec2 b) { return a.x == b.x && a.y == b.y; }

static bool fix_end(SwWorld *world, SwPinEnd *end, SwObject *carrier, const SwTransform *frame)
{
    const SwTransform *transform = sw_object_transform(world, carrier);
    SwTransform inverse;
    if (!sw_transform_invert(transform, &inverse)) return false;
    *end = (SwPinEnd){end->body, id_of(carrier), sw_transform_combine(&inverse, frame),
                      scale_of(carrier), sw_transform_determinant(transform)};
    return true;
}

void sw_pin_note_place(SwPin *pin, const SwObject *joint)
{
    pin->place = (SwVec2){joint->props.x, joint->props.y};
    pin->scale = scale_of(joint);
    pin->rotation = joint->props.rotation;
}

bool sw_pin_make(SwWorld *world, SwObject *joint, SwHeldBodies held, SwPin *pin)
{
    *pin = (SwPin){.a_is_mover = !held.b, .first = *sw_object_transform(world, joint)};
    sw_pin_note_place(pin, joint);
    SwObject *bodies[] = {held.b ? held.a : NULL, held.b ? held.b : held.a};
    bool is_fixed = true;
    for (int i = 0; i < SW_PIN_ENDS; i++) {
        pin->ends[i] = (SwPinEnd){.body = id_of(bodies[i]), .frame = pin->first};
        SwObject *carrier = bodies[i] ? bodies[i] : surroundings_of(world, joint, held);
        is_fixed &= fix_end(world, &pin->ends[i], carrier, &pin->first);
    }
    pin->rest = angle_between(world, pin);
    return is_fixed;
}

bool sw_pin_keep(SwWorld *world, SwObject *joint, SwHeldBodies held, SwPin *pin)
{
    SwPinEnd *base = &pin->ends[SW_PIN_BASE];
    if (!sw_object_id_equal(id_of(held.a), pin->ends[pin->a_is_mover].body) ||
        !sw_object_id_equal(id_of(held.b), pin->ends[!pin->a_is_mover].body))
        return false;
    if (base->body.slot) return true;
    SwObject *carrier = surroundings_of(world, joint, held);
    if (sw_object_id_equal(id_of(carrier), base->carrier)) return true;
    if (base->carrier.slot && !carrier_of(world, base)) return false;

    SwTransform frame = world_frame(world, base);
    double before = angle_between(world, pin);
    if (!fix_end(world, base, carrier, &frame)) return false;
    pin->rest += angle_between(world, pin) - before;
    return true;
}

static bool follow_joint(const SwObject *joint, SwPin *pin)
{
    if (is_same(pin->place, (SwVec2){joint->props.x, joint->props.y}) &&
        pin->rotation == joint->props.rotation && is_same(pin->scale, scale_of(joint)))
        return false;
    SwTransform old = sw_transform_make(pin->place, pin->rotation, pin->scale), inverse, unused;
    SwTransform now = sw_props_transform(&joint->props);
    /* There is no way back from a flat one, so it stays as it was. */
    if (!sw_transform_invert(&now, &unused) || !sw_transform_invert(&old, &inverse)) return false;
    SwTransform move = sw_transform_combine(&inverse, &now);
    for (int i = 0; i < SW_PIN_ENDS; i++)
        pin->ends[i].frame = sw_transform_combine(&pin->ends[i].frame, &move);
    pin->first = sw_transform_combine(&pin->first, &move);
    sw_pin_note_place(pin, joint);
    return true;
}

static bool follow_scales(SwWorld *world, SwPin *pin)
{
    bool has_changed = false, has_flipped = false;
    for (int i = 0; i < SW_PIN_ENDS; i++) {
        SwPinEnd *end = &pin->ends[i];
        SwObject *carrier = carrier_of(world, end);
        double area = sw_transform_determinant(sw_object_transform(world, carrier));
        if (is_same(end->scale, scale_of(carrier)) &&
            !(fabs(area - end->area) > AREA_TOLERANCE * fabs(area)))
            continue;
        bool flips = (area < 0) != (end->area < 0);
        if (flips && i == SW_PIN_BASE) pin->turn = -pin->turn;
        has_flipped |= flips;
        has_changed = true;
        end->scale = scale_of(carrier);
        end->area = area;
    }
    /* It reads the same in the mirror, so a ragdoll that turns round keeps its pose. */
    if (has_flipped) pin->rest = angle_between(world, pin) - pin->turn;
    return has_changed;
}

bool sw_pin_follow(SwWorld *world, const SwObject *joint, SwPin *pin)
{
    bool has_moved = follow_joint(joint, pin);
    return follow_scales(world, pin) || has_moved;
}

static SwVec2 end_of(const SwJoint *rows)
{
    return rows->kind == SW_JOINT_DISTANCE ? (SwVec2){rows->end_x, rows->end_y} : (SwVec2){0, 0};
}

SwVec2 sw_pin_anchor(const SwPin *pin, const SwJoint *rows, int end)
{
    bool is_a = (end == SW_PIN_MOVER) == pin->a_is_mover;
    return is_a ? (SwVec2){0, 0} : end_of(rows);
}

/* As the end has it that has changed less: a rod grows with a whole machine, and not with one body
 * that is being squashed. */
static double scale_along(const SwPin *pin, const SwTransform frames[SW_PIN_ENDS], SwVec2 along)
{
    double first = sw_vec2_length(sw_transform_vector(&pin->first, along));
    double base = sw_vec2_length(sw_transform_vector(&frames[SW_PIN_BASE], along));
    double mover = sw_vec2_length(sw_transform_vector(&frames[SW_PIN_MOVER], along));
    return fabs(mover - first) < fabs(base - first) ? mover : base;
}

SwJointState sw_pin_measure(SwWorld *world, const SwPin *pin, const SwJoint *rows)
{
    SwTransform frames[SW_PIN_ENDS];
    SwVec2 anchors[SW_PIN_ENDS];
    for (int i = 0; i < SW_PIN_ENDS; i++) {
        frames[i] = world_frame(world, &pin->ends[i]);
        anchors[i] = sw_transform_point(&frames[i], sw_pin_anchor(pin, rows, i));
    }
    SwVec2 end = end_of(rows);
    SwJointState state = {
        .body_a = pin->ends[pin->a_is_mover].body,
        .body_b = pin->ends[!pin->a_is_mover].body,
        .a_is_mover = pin->a_is_mover,
        .anchor_a = anchors[pin->a_is_mover],
        .anchor_b = anchors[!pin->a_is_mover],
        .axis = sw_vec2_unit(frames[SW_PIN_BASE].x_axis),
        .sense = sw_transform_determinant(&frames[SW_PIN_BASE]) < 0 ? -1 : 1,
        .scale =
            scale_along(pin, frames, sw_vec2_length(end) > 0 ? sw_vec2_unit(end) : (SwVec2){1, 0}),
    };
    double turned = sw_shortest_turn(angle_between(world, pin) - pin->rest - pin->turn);
    state.angle = state.sense * (pin->turn + turned);
    sw_pin_measure_travel(rows, &state);
    return state;
}

void sw_pin_measure_travel(const SwJoint *rows, SwJointState *state)
{
    SwVec2 gap = state->a_is_mover ? sw_vec2_sub(state->anchor_a, state->anchor_b)
                                   : sw_vec2_sub(state->anchor_b, state->anchor_a);
    double way =
        rows->kind == SW_JOINT_DISTANCE ? sw_vec2_length(gap) : sw_vec2_dot(gap, state->axis);
    state->travel = state->scale > 0 ? way / state->scale : 0;
}
