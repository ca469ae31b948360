#include "core/properties/type_tables.h"

static const SwProp ROWS[] = {
    {SW_ROW(zone, gravity_x, NUMBER), .flags = SW_PROP_AUTOMATIC, .label = "X", .pair = "Gravity",
     .section = "Zone", .unit = "px/s²",
     .help = "The pull to the right inside it. Left empty, the world's."},
    {SW_ROW(zone, gravity_y, NUMBER), .flags = SW_PROP_AUTOMATIC, .label = "Y", .section = "Zone",
     .unit = "px/s²", .help = "The pull downward inside it. Left empty, the world's."},
    {SW_ROW(zone, linear_damping, NUMBER), .max = INFINITY, .flags = SW_PROP_AUTOMATIC,
     .label = "Linear damping", .section = "Zone",
     .help = "Slows the bodies inside it. Left empty, each keeps its own."},
    {SW_ROW(zone, angular_damping, NUMBER), .max = INFINITY, .flags = SW_PROP_AUTOMATIC,
     .label = "Angular damping", .section = "Zone",
     .help = "Slows the spin of the bodies inside it. Left empty, each keeps its own."},
    {SW_ROW(zone, density, NUMBER), .max = INFINITY, .flags = SW_PROP_AUTOMATIC, .label = "Density",
     .section = "Zone",
     .help = "Makes it a liquid, in which bodies of a lower density float. Water has 1."},
    {SW_ROW(zone, priority, NUMBER), .label = "Priority", .section = "Zone",
     .help = "Where zones overlap, each value comes from the highest that sets it."},
};

const SwObjectType sw_zone_type = {
    "zone", "Zone", "Makes its parent's colliders a place with its own gravity and drag.",
    SW_TABLE(ROWS)};
