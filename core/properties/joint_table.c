#include "core/properties/joint.h"

#include "core/properties/type_tables.h"

static const SwJoint *joint_of(const void *holder) { return &((const SwProps *)holder)->joint; }

static bool has_end(const void *holder) { return joint_of(holder)->kind == SW_JOINT_DISTANCE; }

static bool can_move(const void *holder) { return joint_of(holder)->kind != SW_JOINT_WELD; }

static bool has_limit(const void *holder) { return can_move(holder) && joint_of(holder)->limit; }

static bool has_motor(const void *holder) { return can_move(holder) && joint_of(holder)->motor; }

static bool has_spring(const void *holder) { return joint_of(holder)->spring_hertz > 0; }

static bool has_points_a(const void *holder)
{
    return joint_of(holder)->attach_a != SW_ATTACH_BODY;
}

static bool has_points_b(const void *holder)
{
    return joint_of(holder)->attach_b != SW_ATTACH_BODY;
}

static bool is_spring(const void *holder) { return has_end(holder) && has_spring(holder); }

static bool dents(const void *holder)
{
    return is_spring(holder) && joint_of(holder)->plastic_rate > 0;
}

static bool motor_turns(const void *holder)
{
    return joint_of(holder)->kind == SW_JOINT_HINGE || joint_of(holder)->kind == SW_JOINT_WHEEL;
}

static const char *limit_unit(const void *holder)
{
    return joint_of(holder)->kind == SW_JOINT_HINGE ? "°" : "px";
}

static const char *speed_unit(const void *holder) { return motor_turns(holder) ? "°/s" : "px/s"; }

static const char *strength_unit(const void *holder)
{
    return motor_turns(holder) ? "kg·px²/s²" : "kg·px/s²";
}

double sw_joint_rest_length(const SwJoint *rows, double first)
{
    return rows->spring_hertz > 0 && rows->rest_length >= 0 ? rows->rest_length : first;
}

const char *const sw_joint_kinds[] = {"hinge", "distance", "slider", "weld", "wheel", NULL};

const char *const sw_joint_attachments[] = {"body", "point", "edge", "group", NULL};

static const SwProp ROWS[] = {
    {SW_ROW(joint, kind, CHOICE), .choices = sw_joint_kinds, .label = "Kind", .section = "Joint",
     .help = "A hinge turns, distance is a rod, rope or spring, a slider runs along the joint's x "
             "axis, a weld glues, and a wheel turns on a spring along that axis."},
    {SW_ROW(joint, body_a, OBJECT), .label = "Body A", .section = "Joint", .zero = "World",
     .flags = SW_PROP_BODY | SW_PROP_OR_ABOVE,
     .help = "Left empty, the nearest object above the joint with a rigidbody, soft body or "
             "collider, else the world."},
    {SW_ROW(joint, body_b, OBJECT), .label = "Body B", .section = "Joint", .zero = "World",
     .flags = SW_PROP_BODY, .help = "The other body. Left empty, the world."},
    {SW_ROW(joint, end_x, NUMBER), .label = "X", .pair = "End", .section = "Joint", .unit = "px",
     .applies = has_end, .help = "How far to the right of the joint it holds body B."},
    {SW_ROW(joint, end_y, NUMBER), .label = "Y", .section = "Joint", .unit = "px",
     .applies = has_end, .help = "How far below the joint it holds body B."},
    {SW_ROW(joint, collide_connected, BOOL), .label = "Bodies collide", .section = "Joint",
     .help = "Whether its two bodies still block each other."},
    {SW_ROW(joint, limit, BOOL), .label = "Limit", .section = "Limit", .applies = can_move,
     .help = "Keeps it between Lower and Upper."},
    {SW_ROW(joint, lower, NUMBER), .label = "Lower", .section = "Limit", .applies = has_limit,
     .unit_of = limit_unit,
     .help = "A hinge's least angle, a distance joint's least length, or the least travel."},
    {SW_ROW(joint, upper, NUMBER), .label = "Upper", .section = "Limit", .applies = has_limit,
     .unit_of = limit_unit,
     .help = "A hinge's greatest angle, a distance joint's greatest length, or the most travel."},
    {SW_ROW(joint, motor, BOOL), .label = "Motor", .section = "Motor", .applies = can_move,
     .help = "Drives it. At speed 0 it is a brake."},
    {SW_ROW(joint, motor_speed, NUMBER), .label = "Speed", .section = "Motor",
     .unit_of = speed_unit, .applies = has_motor,
     .help = "In °/s clockwise for a hinge or wheel, else in px/s."},
    {SW_ROW(joint, motor_strength, NUMBER), .max = INFINITY, .label = "Strength",
     .unit_of = strength_unit, .section = "Motor", .applies = has_motor,
     .help = "The most torque that a hinge's or wheel's motor has, else the most force."},
    {SW_ROW(joint, spring_hertz, NUMBER), .max = INFINITY, .label = "Spring", .section = "Spring",
     .unit = "Hz", .zero = "none",
     .help = "How often in a second it swings about where it began. 0 is no spring."},
    {SW_ROW(joint, damping_ratio, NUMBER), .initial.number = 0.5, .max = INFINITY,
     .label = "Damping", .section = "Spring", .flags = SW_PROP_SLIDER, .applies = has_spring,
     .help = "At 0 the spring swings on, and at 1 it settles without a swing."},
    {SW_ROW(joint, rest_length, NUMBER), .max = INFINITY, .label = "Rest length",
     .section = "Spring", .unit = "px", .flags = SW_PROP_AUTOMATIC, .applies = is_spring,
     .help = "The length that the spring returns to. Left empty, the length that it begins with."},
    {SW_ROW(joint, break_force, NUMBER), .max = INFINITY, .label = "Force", .section = "Breaking",
     .unit = "kg·px/s²", .zero = "never", .help = "It breaks under a greater force. 0 is never."},
    {SW_ROW(joint, break_torque, NUMBER), .max = INFINITY, .label = "Torque", .section = "Breaking",
     .unit = "kg·px²/s²", .zero = "never", .help = "It breaks under a greater torque. 0 is never."},
    {SW_ROW(joint, attach_a, CHOICE), .choices = sw_joint_attachments, .label = "Holds of A",
     .section = "Soft bodies",
     .help = "What it holds if body A is soft: the whole body, one point, a place on an edge, or "
             "a group of points."},
    {SW_ROW(joint, points_a, LIST), .of = SW_TYPE_NUMBER, .max = INFINITY, .flags = SW_PROP_WHOLE,
     .label = "Points of A", .section = "Soft bodies", .applies = has_points_a,
     .help = "The number of that point, of the point that the edge starts at, or of each in the "
             "group. Left empty, what is nearest to the joint."},
    {SW_ROW(joint, attach_b, CHOICE), .choices = sw_joint_attachments, .label = "Holds of B",
     .section = "Soft bodies", .help = "What it holds if body B is soft."},
    {SW_ROW(joint, points_b, LIST), .of = SW_TYPE_NUMBER, .max = INFINITY, .flags = SW_PROP_WHOLE,
     .label = "Points of B", .section = "Soft bodies", .applies = has_points_b,
     .help = "The numbers of those points of body B. Left empty, what is nearest to the joint, or "
             "to the end of a distance joint."},
    {SW_ROW(joint, plastic_rate, NUMBER), .max = INFINITY, .label = "Plastic rate",
     .section = "Soft bodies", .unit = "/s", .zero = "none", .applies = is_spring,
     .help = "How fast a spring on a soft body takes the length that it is forced to. At 0 it "
             "always springs back."},
    {SW_ROW(joint, plastic_yield, NUMBER), .initial.number = 8, .max = INFINITY,
     .label = "Plastic yield", .section = "Soft bodies", .unit = "px", .applies = dents,
     .help = "How far it stretches or shortens without keeping any of it."},
    {SW_ROW(joint, plastic_limit, NUMBER), .initial.number = 64, .max = INFINITY,
     .label = "Plastic limit", .section = "Soft bodies", .unit = "px", .applies = dents,
     .help = "The most by which its length at rest can change."},
    {SW_ROW(joint, picture, ASSET), .file_kind = SW_FILE_PICTURE, .label = "Picture",
     .section = "Look", .applies = has_end,
     .help = "A piece of rope, chain or spring that runs from left to right. It repeats along the "
             "joint."},
    {SW_ROW(joint, thickness, NUMBER), .max = INFINITY, .flags = SW_PROP_AUTOMATIC,
     .label = "Thickness", .section = "Look", .unit = "px", .applies = has_end,
     .help = "How thick the game draws it. Left empty, as its picture is high; with neither, it "
             "is not drawn."},
    {SW_ROW(joint, color, COLOR), .initial.text = "#ffffff", .label = "Color", .section = "Look",
     .applies = has_end, .help = "Its color, or the tint of its picture."},
};

const SwObjectType sw_joint_type = {
    "joint", "Joint", "Holds two bodies together in Play, or one to the world.", SW_TABLE(ROWS)};
