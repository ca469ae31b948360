#include "core/properties/type_tables.h"

static bool moves(const void *holder)
{
    return ((const SwProps *)holder)->rigidbody.motion != SW_MOTION_STATIC;
}

static bool is_dynamic(const void *holder)
{
    return ((const SwProps *)holder)->rigidbody.motion == SW_MOTION_DYNAMIC;
}

static const char *const MOTIONS[] = {"dynamic", "kinematic", "static", NULL};

static const SwProp ROWS[] = {
    {SW_ROW(rigidbody, motion, CHOICE), .choices = MOTIONS, .label = "Motion", .section = "Body",
     .help = "Dynamic falls and is pushed, kinematic keeps its velocity, static stays."},
    {SW_ROW(rigidbody, mass, NUMBER), .max = INFINITY, .label = "Mass", .section = "Body",
     .unit = "kg", .zero = "by density", .applies = is_dynamic,
     .help = "At 0 it comes from the area and density of the colliders."},
    {SW_ROW(rigidbody, gravity_scale, NUMBER), .initial.number = 1, .label = "Gravity scale",
     .section = "Body", .applies = is_dynamic, .help = "Its share of gravity: 0 floats."},
    {SW_ROW(rigidbody, lock_x, BOOL), .label = "Lock x", .section = "Body", .applies = is_dynamic,
     .help = "Keeps it from moving left or right."},
    {SW_ROW(rigidbody, lock_y, BOOL), .label = "Lock y", .section = "Body", .applies = is_dynamic,
     .help = "Keeps it from moving up or down."},
    {SW_ROW(rigidbody, lock_rotation, BOOL), .label = "Lock rotation", .section = "Body",
     .applies = is_dynamic, .help = "Keeps it from turning."},
    {SW_ROW(rigidbody, velocity_x, NUMBER), .label = "X", .pair = "Velocity", .section = "Movement",
     .unit = "px/s", .applies = moves, .help = "Its speed to the right."},
    {SW_ROW(rigidbody, velocity_y, NUMBER), .label = "Y", .section = "Movement", .unit = "px/s",
     .applies = moves, .help = "Its speed downward."},
    {SW_ROW(rigidbody, spin, NUMBER), .label = "Spin", .section = "Movement", .unit = "°/s",
     .applies = moves, .help = "How fast it turns, clockwise."},
    {SW_ROW(rigidbody, linear_damping, NUMBER), .max = INFINITY, .label = "Linear damping",
     .section = "Movement", .applies = is_dynamic, .help = "Slows it down, as air or water would."},
    {SW_ROW(rigidbody, angular_damping, NUMBER), .max = INFINITY, .label = "Angular damping",
     .section = "Movement", .applies = is_dynamic, .help = "Slows its spin."},
    {SW_ROW(rigidbody, max_speed, NUMBER), .max = INFINITY, .label = "Max speed",
     .section = "Movement", .unit = "px/s", .zero = "none", .applies = is_dynamic,
     .help = "It never moves faster. 0 sets no cap."},
    {SW_ROW(rigidbody, max_spin, NUMBER), .max = INFINITY, .label = "Max spin",
     .section = "Movement", .unit = "°/s", .zero = "none", .applies = is_dynamic,
     .help = "It never turns faster. 0 sets no cap."},
    {SW_ROW(rigidbody, center_x, NUMBER), .flags = SW_PROP_AUTOMATIC, .label = "X",
     .pair = "Center of mass", .section = "Advanced", .unit = "px", .applies = is_dynamic,
     .help = "How far to the right in its parent it balances. Left empty, the colliders decide."},
    {SW_ROW(rigidbody, center_y, NUMBER), .flags = SW_PROP_AUTOMATIC, .label = "Y",
     .section = "Advanced", .unit = "px", .applies = is_dynamic,
     .help = "How far down in its parent it balances. Left empty, the colliders decide."},
    {SW_ROW(rigidbody, inertia, NUMBER), .max = INFINITY, .label = "Inertia", .section = "Advanced",
     .unit = "kg·px²", .zero = "by shape", .applies = is_dynamic,
     .help = "How hard it is to turn about its center of mass. At 0 the colliders decide."},
    {SW_ROW(rigidbody, bullet, BOOL), .label = "Bullet", .section = "Advanced",
     .applies = is_dynamic,
     .help = "Keeps it from passing through other dynamic bodies at speed, at some cost."},
    {SW_ROW(rigidbody, can_sleep, BOOL), .initial.flag = true, .label = "Can sleep",
     .section = "Advanced", .applies = is_dynamic,
     .help = "Lets it cost nothing while it lies still."},
    {SW_ROW(rigidbody, start_asleep, BOOL), .label = "Start asleep", .section = "Advanced",
     .applies = is_dynamic, .help = "It stays where it is, in the air too, until it is disturbed."},
};

const SwObjectType sw_rigidbody_type = {"rigidbody", "Rigidbody",
                                        "Lets its parent fall, tumble and be pushed in Play.",
                                        SW_TABLE(ROWS)};
