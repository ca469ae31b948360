#include "core/properties/type_tables.h"

static const SwProp ROWS[] = {
    {SW_ROW(ray, end_x, NUMBER), .label = "X", .pair = "End", .section = "Ray", .unit = "px",
     .help = "How far to the right it reaches. It turns and scales with its object."},
    {SW_ROW(ray, end_y, NUMBER), .initial.number = 50, .label = "Y", .section = "Ray", .unit = "px",
     .help = "How far down it reaches. It turns and scales with its object."},
    {SW_ROW(ray, hit_triggers, BOOL), .label = "Hit triggers", .section = "Ray",
     .help = "Whether triggers stop it too."},
    {SW_ROW(ray, ignore_owner, BOOL), .initial.flag = true, .label = "Ignore owner",
     .section = "Ray", .help = "Lets it pass the colliders of the body that it is under."},
    {SW_ROW(ray, layers, LAYERS), .label = "Hits", .section = "Layers",
     .help = "The layers that stop it."},
};

const SwObjectType sw_ray_type = {
    "ray", "Ray", "Looks along a line in every step, and tells when it meets something.",
    SW_TABLE(ROWS)};
