/* How a joint stands in the world. */
#include "runtime/physics/joints.h"

static SwObjectId id_of(const SwObject *body) { return body ? body->id : SW_NO_OBJECT; }

SwJointState sw_joint_state(SwWorld *world, SwObject *joint)
{
    const SwJoint *rows = &joint->props.joint;
    const SwTransform *frame = sw_object_transform(world, joint);
    SwHeldBodies held = sw_held_bodies(world, joint);
    SwVec2 end = rows->kind == SW_JOINT_DISTANCE ? (SwVec2){rows->end_x, rows->end_y} : (SwVec2){0};
    SwVec2 along = sw_vec2_length(end) > 0 ? sw_vec2_unit(end) : (SwVec2){1, 0};
    return (SwJointState){
        .body_a = id_of(held.a),
        .body_b = id_of(held.b),
        .a_is_mover = !held.b,
        .anchor_a = frame->origin,
        .anchor_b = sw_transform_point(frame, end),
        .axis = sw_vec2_unit(frame->x_axis),
        .sense = sw_transform_determinant(frame) < 0 ? -1 : 1,
        .scale = sw_vec2_length(sw_transform_vector(frame, along)),
        .travel = sw_vec2_length(end),
        .is_active = joint->is_active && !held.lacks_body && held.a != held.b &&
                     (!held.a || held.a->is_active) && (!held.b || held.b->is_active),
    };
}
