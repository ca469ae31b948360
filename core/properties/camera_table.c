#include "core/properties/type_tables.h"

static const SwProp ROWS[] = {
    {SW_ROW(camera, active, BOOL), .initial.flag = true, .label = "Active", .section = "Camera",
     .help = "The game is seen through the first camera in the tree that is active. Switch camera "
             "makes one active and the others not."},
    {SW_ROW(camera, zoom, NUMBER), .initial.number = 1, .min = SW_MIN_ZOOM, .max = SW_MAX_ZOOM,
     .label = "Zoom", .section = "Camera", .unit = "×",
     .help = "How large the world looks: at 2 it shows half as much each way."},
    {SW_ROW(camera, target, OBJECT), .label = "Target", .section = "Follow", .zero = "Itself",
     .help = "What it keeps in the middle. Left empty, its own place, so that a camera under the "
             "hero follows the hero."},
    {SW_ROW(camera, offset_x, NUMBER), .label = "X", .pair = "Offset", .section = "Follow",
     .unit = "px", .help = "How far to the right of its target it looks."},
    {SW_ROW(camera, offset_y, NUMBER), .label = "Y", .section = "Follow", .unit = "px",
     .help = "How far below its target it looks."},
    {SW_ROW(camera, smoothing, NUMBER), .max = INFINITY, .label = "Smoothing", .section = "Follow",
     .unit = "s", .zero = "none",
     .help = "How long it takes to catch up half of the way. 0.1 is gentle, and 0 keeps up."},
    {SW_ROW(camera, dead_zone_width, NUMBER), .max = INFINITY, .label = "W", .pair = "Dead zone",
     .section = "Follow", .unit = "px",
     .help = "How far the target may go from side to side before the camera moves."},
    {SW_ROW(camera, dead_zone_height, NUMBER), .max = INFINITY, .label = "H", .section = "Follow",
     .unit = "px", .help = "How far the target may go up and down before the camera moves."},
    {SW_ROW(camera, look_ahead_x, NUMBER), .max = INFINITY, .label = "X", .pair = "Look ahead",
     .section = "Follow", .unit = "px",
     .help = "How far it looks to the side that the target goes to. It swings over as the target "
             "travels, and stays when the target stops."},
    {SW_ROW(camera, look_ahead_y, NUMBER), .max = INFINITY, .label = "Y", .section = "Follow",
     .unit = "px", .help = "How far it looks up or down, the way that the target goes."},
    {SW_ROW(camera, jump_with_target, BOOL), .initial.flag = true, .label = "Jump with target",
     .section = "Follow",
     .help = "Cuts to a target that is set more than half a view away in one step, as after a "
             "respawn. Off, it travels there."},
    {SW_ROW(camera, bounds_tilemap, OBJECT), .label = "Tilemap", .section = "Bounds",
     .help = "It shows nothing beyond this tilemap's tiles. A side given below goes first."},
    {SW_ROW(camera, bounds_left, NUMBER), .flags = SW_PROP_AUTOMATIC, .label = "Left",
     .section = "Bounds", .unit = "px", .help = "It shows nothing to the left of this x."},
    {SW_ROW(camera, bounds_top, NUMBER), .flags = SW_PROP_AUTOMATIC, .label = "Top",
     .section = "Bounds", .unit = "px", .help = "It shows nothing above this y."},
    {SW_ROW(camera, bounds_right, NUMBER), .flags = SW_PROP_AUTOMATIC, .label = "Right",
     .section = "Bounds", .unit = "px", .help = "It shows nothing to the right of this x."},
    {SW_ROW(camera, bounds_bottom, NUMBER), .flags = SW_PROP_AUTOMATIC, .label = "Bottom",
     .section = "Bounds", .unit = "px", .help = "It shows nothing below this y."},
};

const SwObjectType sw_camera_type = {
    "camera", "Camera", "Shows the part of the world that is around it, or around its target.",
    SW_TABLE(ROWS)};
