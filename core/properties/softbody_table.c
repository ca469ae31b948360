#include "core/properties/type_tables.h"

static const SwSoftBody *body_of(const void *holder)
{
    return &((const SwProps *)holder)->softbody;
}

static bool is_box(const void *holder) { return body_of(holder)->shape == SW_SOFT_BOX; }

static bool is_circle(const void *holder) { return body_of(holder)->shape == SW_SOFT_CIRCLE; }

static bool is_dynamic(const void *holder) { return body_of(holder)->motion == SW_SOFT_DYNAMIC; }

static bool yields(const void *holder) { return body_of(holder)->motion != SW_SOFT_KINEMATIC; }

static bool travels(const void *holder) { return body_of(holder)->motion != SW_SOFT_PINNED; }

static bool is_matched(const void *holder)
{
    return yields(holder) && body_of(holder)->shape_matching;
}

static bool is_plastic(const void *holder)
{
    return yields(holder) && body_of(holder)->plastic_rate > 0;
}

static bool is_sticky(const void *holder) { return body_of(holder)->sticky_length > 0; }

static const char *const SHAPES[] = {"circle", "box", "polygon", NULL};
static const char *const MOTIONS[] = {"dynamic", "pinned", "kinematic", NULL};

#define OWN_SOFTNESS .max = 1, .flags = SW_PROP_AUTOMATIC, .section = "Advanced"
#define POINT_NUMBERS .of = SW_TYPE_NUMBER, .flags = SW_PROP_NO_ROW, .section = "Advanced"

static const SwProp ROWS[] = {
    {SW_ROW(softbody, shape, CHOICE), .choices = SHAPES, .label = "Shape", .section = "Shape",
     .help = "The form that it returns to."},
    {SW_ROW(collider, radius, NUMBER), .initial.number = 16, .max = INFINITY, .label = "Radius",
     .section = "Shape", .unit = "px", .applies = is_circle, .help = "Half a circle's width."},
    {SW_ROW(collider, width, NUMBER), .initial.number = 32, .max = INFINITY, .label = "W",
     .pair = "Size", .section = "Shape", .unit = "px", .applies = is_box,
     .help = "How wide a box is."},
    {SW_ROW(collider, height, NUMBER), .initial.number = 32, .max = INFINITY, .label = "H",
     .section = "Shape", .unit = "px", .applies = is_box, .help = "How high a box is."},
    {SW_ROW(softbody, corner_cut, NUMBER), .max = 0.5, .label = "Corner cut", .section = "Shape",
     .flags = SW_PROP_SLIDER, .applies = is_box,
     .help = "How much is cut off each corner of a box, as a share of its shorter side."},
    {SW_ROW(collider, points, POINTS), .initial.text = "0,-16 16,16 -16,16", .label = "Points",
     .section = "Shape", .flags = SW_PROP_NO_ROW, .help = "The corners of a polygon."},
    {SW_ROW(softbody, softness, NUMBER), .initial.number = 0.5, .max = 1, .label = "Softness",
     .section = "Body", .flags = SW_PROP_SLIDER,
     .help = "0 is firm rubber and 1 is loose jelly, at any mass and size."},
    {SW_ROW(softbody, pressure, NUMBER), .max = 1, .label = "Pressure", .section = "Body",
     .flags = SW_PROP_SLIDER,
     .help = "How firmly it keeps its area, as a balloon does. It never inflates past its shape."},
    {SW_ROW(collider, layer, LAYER), .label = "Layer", .section = "Layers",
     .help = "The layer that it is on."},
    {SW_ROW(collider, collides_with, LAYERS), .label = "Collides with", .section = "Layers",
     .help = "Two things meet only when each names the other's layer here."},
    {SW_ROW(collider, material, ASSET), .file_kind = SW_FILE_MATERIAL, .label = "Material",
     .section = "Material", .help = "Replaces its friction, bounciness and density."},
    {SW_ROW(collider, friction, NUMBER), .initial.number = 0.5, .max = INFINITY,
     .label = "Friction", .section = "Material", .flags = SW_PROP_SLIDER,
     .help = "How much it holds back what slides along it. A pair uses the mean of the two."},
    {SW_ROW(collider, bounciness, NUMBER), .max = 1, .label = "Bounciness", .section = "Material",
     .flags = SW_PROP_SLIDER,
     .help = "The share of its speed that it keeps after a hit. A pair uses the larger."},
    {SW_ROW(collider, density, NUMBER), .initial.number = 1, .max = INFINITY, .label = "Density",
     .section = "Material", .unit = "kg/m²", .help = "Gives it its mass, with the area."},

    {SW_ROW(softbody, point_count, NUMBER), .initial.number = 16, .min = SW_MIN_SOFT_POINTS,
     .max = SW_MAX_SOFT_POINTS, .flags = SW_PROP_WHOLE, .label = "Point count",
     .section = "Advanced",
     .help = "The least number of points on its outline. Every corner is one, and long edges are "
             "divided. More bend more smoothly and cost more."},
    {SW_ROW(softbody, motion, CHOICE), .choices = MOTIONS, .label = "Motion", .section = "Advanced",
     .help = "Dynamic falls and is pushed. Pinned wobbles and turns about a center that stays. "
             "Kinematic keeps its shape and its velocity."},
    {SW_ROW(softbody, mass, NUMBER), .max = INFINITY, .label = "Mass", .section = "Advanced",
     .unit = "kg", .zero = "by density", .applies = yields,
     .help = "At 0 it comes from its area and density."},
    {SW_ROW(softbody, gravity_scale, NUMBER), .initial.number = 1, .label = "Gravity scale",
     .section = "Advanced", .applies = yields, .help = "Its share of gravity: 0 floats."},
    {SW_ROW(softbody, lock_rotation, BOOL), .label = "Lock rotation", .section = "Advanced",
     .applies = yields, .help = "Keeps it from turning."},
    {SW_ROW(softbody, velocity_x, NUMBER), .label = "X", .pair = "Velocity", .section = "Advanced",
     .unit = "px/s", .applies = travels, .help = "Its speed to the right."},
    {SW_ROW(softbody, velocity_y, NUMBER), .label = "Y", .section = "Advanced", .unit = "px/s",
     .applies = travels, .help = "Its speed downward."},
    {SW_ROW(softbody, spin, NUMBER), .label = "Spin", .section = "Advanced", .unit = "°/s",
     .help = "How fast it turns, clockwise."},
    {SW_ROW(softbody, linear_damping, NUMBER), .max = INFINITY, .label = "Linear wobble_damping",
     .section = "Advanced", .applies = is_dynamic, .help = "Slows it down, as air or water would."},
    {SW_ROW(softbody, wobble_damping, NUMBER), .initial.number = 0.3, .max = 1,
     .label = "Wobble wobble_damping", .section = "Advanced", .flags = SW_PROP_SLIDER,
     .applies = yields,
     .help = "At 0 it wobbles for long, and at 1 it settles at once. Its flight is not slowed."},
    {SW_ROW(softbody, edge_softness, NUMBER), OWN_SOFTNESS, .label = "Edge softness",
     .applies = yields, .help = "How easily its outline stretches. Left empty, as Softness."},
    {SW_ROW(softbody, spring_softness, NUMBER), OWN_SOFTNESS, .label = "Spring softness",
     .applies = yields,
     .help = "How easily the springs between its points stretch. Left empty, as Softness."},
    {SW_ROW(softbody, shape_matching, BOOL), .initial.flag = true, .label = "Shape matching",
     .section = "Advanced", .applies = yields,
     .help = "Pulls its points back into its shape. Off, only springs and pressure hold it up."},
    {SW_ROW(softbody, shape_softness, NUMBER), OWN_SOFTNESS, .label = "Shape softness",
     .applies = is_matched, .help = "How easily it leaves its shape. Left empty, as Softness."},
    {SW_ROW(softbody, matched_points, LIST), POINT_NUMBERS, .label = "Matched points",
     .applies = is_matched,
     .help = "The numbers of the points that shape matching holds. Empty is all of them."},
    {SW_ROW(softbody, springs, POINTS), .label = "Springs", .section = "Advanced",
     .flags = SW_PROP_NO_ROW,
     .help = "Springs besides those of its outline, each as the numbers of two points."},
    {SW_ROW(softbody, pinned_points, LIST), POINT_NUMBERS, .label = "Pinned points",
     .applies = yields, .help = "The numbers of the points that stay where they are."},
    {SW_ROW(softbody, plastic_rate, NUMBER), .max = INFINITY, .label = "Plastic rate",
     .section = "Advanced", .unit = "/s", .zero = "none", .applies = yields,
     .help = "How fast a dent becomes its shape, as in clay. At 0 it always springs back."},
    {SW_ROW(softbody, plastic_yield, NUMBER), .initial.number = 0.1, .max = 1,
     .label = "Plastic yield", .section = "Advanced", .flags = SW_PROP_SLIDER,
     .applies = is_plastic,
     .help = "How far it must be deformed before a dent stays, as a share of its size."},
    {SW_ROW(softbody, plastic_limit, NUMBER), .initial.number = 0.5, .max = 1,
     .label = "Plastic limit", .section = "Advanced", .flags = SW_PROP_SLIDER,
     .applies = is_plastic, .help = "The deepest dent that stays, as a share of its size."},
    {SW_ROW(softbody, sticky_length, NUMBER), .max = 100, .label = "Sticky length",
     .section = "Advanced", .unit = "px", .zero = "none", .applies = yields,
     .help = "How far its points reach out and cling to what they find. At 0 nothing sticks."},
    {SW_ROW(softbody, sticky_strength, NUMBER), .initial.number = 0.5, .max = 1,
     .label = "Sticky strength", .section = "Advanced", .flags = SW_PROP_SLIDER,
     .applies = is_sticky,
     .help = "How hard it clings, whatever its mass. It also raises its friction."},
    {SW_ROW(softbody, start_points, POINTS), .label = "Start points", .section = "Advanced",
     .flags = SW_PROP_NO_ROW,
     .help = "Where its points are when the game starts, as Relax left them. Empty is its shape."},
};

const SwObjectType sw_softbody_type = {
    "softbody", "Softbody", "Makes its parent a jelly that falls, squashes and wobbles in Play.",
    SW_TABLE(ROWS)};
