/* Arithmetic and geometry. */
#include "runtime/nodes/value_nodes.h"

static const SwProp VALUE[] = {
    {"value", SW_TYPE_NUMBER, "Value", "The number."},
};

static const SwProp PAIR[] = {
    {"a", SW_TYPE_NUMBER, "A", "The first number."},
    {"b", SW_TYPE_NUMBER, "B", "The second number."},
};

static const SwProp SCALED[] = {
    {"a", SW_TYPE_NUMBER, "A", "The first number."},
    {"b", SW_TYPE_NUMBER, "B", "The second number.", .initial.number = 1},
};

static const SwProp RESULT[] = {
    {"result", SW_TYPE_NUMBER, "Result", "The number that comes of it."},
};

const SwNodeDef sw_node_add = {
    .key = "add",
    .label = "Add",
    .help = "Adds two numbers.",
    .synonyms = "+ plus sum addition increase math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(PAIR),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("a + b"),
};

const SwNodeDef sw_node_subtract = {
    .key = "subtract",
    .label = "Subtract",
    .help = "Takes B away from A.",
    .synonyms = "- minus difference decrease math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(PAIR),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("a - b"),
};

const SwNodeDef sw_node_multiply = {
    .key = "multiply",
    .label = "Multiply",
    .help = "Multiplies two numbers.",
    .synonyms = "* × times product scale math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(SCALED),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("a * b"),
};

const SwNodeDef sw_node_divide = {
    .key = "divide",
    .label = "Divide",
    .help = "Divides A by B. Dividing by 0 gives no finite number.",
    .synonyms = "/ ÷ quotient ratio over math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(SCALED),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("a / b"),
};

const SwNodeDef sw_node_remainder = {
    .key = "remainder",
    .label = "Remainder",
    .help = "What is left when A is divided by B. It has the sign of B.",
    .synonyms = "% modulo mod rest even odd cycle math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(SCALED),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("a % b"),
};

const SwNodeDef sw_node_negate = {
    .key = "negate",
    .label = "Negate",
    .help = "Turns a number's sign around.",
    .synonyms = "- negative opposite invert reverse math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(VALUE),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("-value"),
};

const SwNodeDef sw_node_abs = {
    .key = "abs",
    .label = "Absolute value",
    .help = "Takes a number's sign away.",
    .synonyms = "abs magnitude positive size math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(VALUE),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("abs(value)"),
};

const SwNodeDef sw_node_sign = {
    .key = "sign",
    .label = "Sign",
    .help = "Gives -1 below zero, 1 above it, and 0 at zero.",
    .synonyms = "direction positive negative math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(VALUE),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("sign(value)"),
};

const SwNodeDef sw_node_min = {
    .key = "min",
    .label = "Minimum",
    .help = "Gives the smaller of two numbers.",
    .synonyms = "min smallest lowest least math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(PAIR),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("min(a, b)"),
};

const SwNodeDef sw_node_max = {
    .key = "max",
    .label = "Maximum",
    .help = "Gives the larger of two numbers.",
    .synonyms = "max largest highest biggest math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(PAIR),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("max(a, b)"),
};

static const SwProp RANGE[] = {
    {"value", SW_TYPE_NUMBER, "Value", "The number."},
    {"low", SW_TYPE_NUMBER, "Low", "The lower end."},
    {"high", SW_TYPE_NUMBER, "High", "The upper end.", .initial.number = 1},
};

const SwNodeDef sw_node_clamp = {
    .key = "clamp",
    .label = "Clamp",
    .help = "Keeps a number from Low to High.",
    .synonyms = "limit constrain range bound cap math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(RANGE),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("clamp(value, low, high)"),
};

const SwNodeDef sw_node_wrap = {
    .key = "wrap",
    .label = "Wrap",
    .help = "Keeps a number from Low to below High: past one end, it comes in at the other.",
    .synonyms = "repeat around cycle loop range math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(RANGE),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("wrap(value, low, high)"),
};

static const SwProp ROUND_OUTPUTS[] = {
    {"nearest", SW_TYPE_NUMBER, "Nearest", "The nearest whole number; halves go away from zero."},
    {"down", SW_TYPE_NUMBER, "Down", "The next whole number below, or the number itself."},
    {"up", SW_TYPE_NUMBER, "Up", "The next whole number above, or the number itself."},
};

const SwNodeDef sw_node_round = {
    .key = "round",
    .label = "Round",
    .help = "Makes a whole number of a number, in each of three ways.",
    .synonyms = "floor ceil ceiling integer whole int math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(VALUE),
    .outputs = SW_TABLE(ROUND_OUTPUTS),
    .formulas = SW_FORMULAS("round(value)", "floor(value)", "ceil(value)"),
};

static const SwProp SNAP_INPUTS[] = {
    {"value", SW_TYPE_NUMBER, "Value", "The number."},
    {"step", SW_TYPE_NUMBER, "Step", "The size of the grid; 0 changes nothing.",
     .initial.number = 1},
};

const SwNodeDef sw_node_snap = {
    .key = "snap",
    .label = "Snap",
    .help = "Rounds a number to the nearest multiple of a step.",
    .synonyms = "grid round quantize multiple math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(SNAP_INPUTS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("snap(value, step)"),
};

static const SwProp POWER_INPUTS[] = {
    {"base", SW_TYPE_NUMBER, "Base", "The number."},
    {"exponent", SW_TYPE_NUMBER, "Exponent", "2 squares it.", .initial.number = 2},
};

const SwNodeDef sw_node_power = {
    .key = "power",
    .label = "Power",
    .help = "Raises a number to a power.",
    .synonyms = "^ pow exponent squared cubed math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(POWER_INPUTS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("pow(base, exponent)"),
};

const SwNodeDef sw_node_square_root = {
    .key = "square_root",
    .label = "Square root",
    .help = "Gives the square root of a number that is not negative.",
    .synonyms = "√ sqrt math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(VALUE),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("sqrt(value)"),
};

static const SwProp LERP_INPUTS[] = {
    {"from", SW_TYPE_NUMBER, "From", "The result at share 0."},
    {"to", SW_TYPE_NUMBER, "To", "The result at share 1.", .initial.number = 1},
    {"share", SW_TYPE_NUMBER, "Share", "0.5 is halfway. It may go past 0 and 1.",
     .initial.number = 0.5},
};

const SwNodeDef sw_node_lerp = {
    .key = "lerp",
    .label = "Interpolate",
    .help = "Goes a share of the way from one number to another.",
    .synonyms = "lerp blend mix smooth between math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(LERP_INPUTS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("lerp(from, to, share)"),
};

static const SwProp APPROACH_INPUTS[] = {
    {"from", SW_TYPE_NUMBER, "From", "Where it is."},
    {"to", SW_TYPE_NUMBER, "To", "Where it is heading."},
    {"step", SW_TYPE_NUMBER, "Step", "The most that it changes by.", .initial.number = 1},
};

const SwNodeDef sw_node_approach = {
    .key = "approach",
    .label = "Approach",
    .help = "Goes one step nearer to a number, and stops exactly on it.",
    .synonyms = "toward accelerate friction slow target math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(APPROACH_INPUTS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("approach(from, to, step)"),
};

static const SwProp MAP_RANGE_INPUTS[] = {
    {"value", SW_TYPE_NUMBER, "Value", "The number. It may lie outside its range."},
    {"from_low", SW_TYPE_NUMBER, "From low", "One end of its own range."},
    {"from_high", SW_TYPE_NUMBER, "From high", "The other end of its own range.",
     .initial.number = 1},
    {"to_low", SW_TYPE_NUMBER, "To low", "What From low becomes."},
    {"to_high", SW_TYPE_NUMBER, "To high", "What From high becomes.", .initial.number = 1},
};

const SwNodeDef sw_node_map_range = {
    .key = "map_range",
    .label = "Map range",
    .help =
        "Carries a number from one range over to another, such as health to the width of a bar.",
    .synonyms = "remap convert scale normalize inverse lerp math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(MAP_RANGE_INPUTS),
    .outputs = SW_TABLE(RESULT),
    .formulas = SW_FORMULAS("from_low == from_high ? to_low : lerp(to_low, to_high, (value - "
                            "from_low) / (from_high - from_low))"),
};

static const SwProp DIRECTION_INPUTS[] = {
    {"angle", SW_TYPE_NUMBER, "Angle", "Clockwise from the right.", .unit = "°"},
    {"length", SW_TYPE_NUMBER, "Length", "With 1, X is the cosine and Y the sine.",
     .initial.number = 1},
};

static const SwProp DIRECTION_OUTPUTS[] = {
    {"x", SW_TYPE_NUMBER, "X", "The part to the right."},
    {"y", SW_TYPE_NUMBER, "Y", "The part downward."},
};

const SwNodeDef sw_node_direction = {
    .key = "direction",
    .label = "Direction from angle",
    .help = "Splits a length at an angle into its parts along x and y.",
    .synonyms = "sin cos sine cosine polar vector trigonometry math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(DIRECTION_INPUTS),
    .outputs = SW_TABLE(DIRECTION_OUTPUTS),
    .formulas = SW_FORMULAS("cos(angle) * length", "sin(angle) * length"),
};

static const SwProp ANGLE_AND_LENGTH_INPUTS[] = {
    {"x", SW_TYPE_NUMBER, "X", "The part to the right."},
    {"y", SW_TYPE_NUMBER, "Y", "The part downward."},
};

static const SwProp ANGLE_AND_LENGTH_OUTPUTS[] = {
    {"angle", SW_TYPE_NUMBER, "Angle", "Degrees clockwise from the right, from -180 to 180."},
    {"length", SW_TYPE_NUMBER, "Length", "The length of both together."},
};

const SwNodeDef sw_node_angle_and_length = {
    .key = "angle_and_length",
    .label = "Angle and length",
    .help = "Tells which way x and y point together, and how long they are.",
    .synonyms = "atan2 magnitude vector polar speed hypotenuse math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(ANGLE_AND_LENGTH_INPUTS),
    .outputs = SW_TABLE(ANGLE_AND_LENGTH_OUTPUTS),
    .formulas = SW_FORMULAS("atan2(y, x)", "distance(0, 0, x, y)"),
};

static const SwProp BOUNCE_INPUTS[] = {
    {"x", SW_TYPE_NUMBER, "X", "The speed to the right."},
    {"y", SW_TYPE_NUMBER, "Y", "The speed downward."},
    {"normal_x", SW_TYPE_NUMBER, "Normal x", "Which way the surface faces, as Move tells it."},
    {"normal_y", SW_TYPE_NUMBER, "Normal y", "Which way the surface faces: -1 for a floor."},
    {"bounciness", SW_TYPE_NUMBER, "Bounciness",
     "The share of the speed into the surface that comes back. With 0 it slides along.",
     .initial.number = 1, .max = INFINITY, .flags = SW_PROP_FOLDED},
};

static const SwProp BOUNCE_OUTPUTS[] = {
    {"x", SW_TYPE_NUMBER, "X", "The speed to the right afterwards."},
    {"y", SW_TYPE_NUMBER, "Y", "The speed downward afterwards."},
};

/* How many normals are added to the speed. A normal may have any length, even none. */
#define REBOUND                                                                                    \
    "(1 + bounciness) * max(-x * normal_x - y * normal_y, 0) / "                                   \
    "max(normal_x * normal_x + normal_y * normal_y, 0.000000000001)"

const SwNodeDef sw_node_bounce = {
    .key = "bounce",
    .label = "Bounce",
    .help =
        "Turns a speed away from a surface, as a ball is turned by a wall. A speed that already "
        "leads away stays as it is.",
    .synonyms = "reflect ricochet rebound deflect ball vector math",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(BOUNCE_INPUTS),
    .outputs = SW_TABLE(BOUNCE_OUTPUTS),
    .formulas = SW_FORMULAS("x + normal_x * " REBOUND, "y + normal_y * " REBOUND),
};

static const SwProp DISTANCE_INPUTS[] = {
    {"from", SW_TYPE_OBJECT, "From", "Where to measure from."},
    {"to", SW_TYPE_OBJECT, "To", "Where to measure to.", .flags = SW_PROP_NO_OWNER},
};

static const SwProp DISTANCE_OUTPUTS[] = {
    {"distance", SW_TYPE_NUMBER, "Distance", "In pixels; 0 unless both exist."},
    {"angle", SW_TYPE_NUMBER, "Angle", "Degrees clockwise from the right; 0 unless both exist."},
};

const SwNodeDef sw_node_distance = {
    .key = "distance",
    .label = "Distance",
    .help = "Tells how far one object is from another in the world, and in which direction.",
    .synonyms = "angle to between far near range aim",
    .category = SW_CATEGORY_MATH,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(DISTANCE_INPUTS),
    .outputs = SW_TABLE(DISTANCE_OUTPUTS),
    .formulas = SW_FORMULAS("distance(from, to)", "angle_to(from, to)"),
};
