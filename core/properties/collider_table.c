#include "core/properties/type_tables.h"

static SwShapeKind shape_of(const void *holder)
{
    return ((const SwProps *)holder)->collider.shape;
}

static bool has_size(const void *holder)
{
    return shape_of(holder) == SW_SHAPE_BOX || shape_of(holder) == SW_SHAPE_CAPSULE;
}

static bool has_radius(const void *holder) { return shape_of(holder) == SW_SHAPE_CIRCLE; }

static bool has_frame(const void *holder) { return shape_of(holder) == SW_SHAPE_FRAME; }

static bool is_one_way(const void *holder) { return ((const SwProps *)holder)->collider.one_way; }

static const char *const SHAPES[] = {"box", "circle", "capsule", "polygon", "frame", "line", NULL};
static const char *const SIDES[] = {"above", "below", "left", "right", NULL};

static const SwProp ROWS[] = {
    {SW_ROW(collider, shape, CHOICE), .choices = SHAPES, .label = "Shape", .section = "Shape",
     .help = "The form that it collides with."},
    {SW_ROW(collider, width, NUMBER), .initial.number = 32, .max = INFINITY, .label = "W",
     .pair = "Size", .section = "Shape", .unit = "px", .applies = has_size,
     .help = "How wide a box or capsule is."},
    {SW_ROW(collider, height, NUMBER), .initial.number = 32, .max = INFINITY, .label = "H",
     .section = "Shape", .unit = "px", .applies = has_size,
     .help = "How high a box or capsule is."},
    {SW_ROW(collider, radius, NUMBER), .initial.number = 16, .max = INFINITY, .label = "Radius",
     .section = "Shape", .unit = "px", .applies = has_radius, .help = "Half a circle's width."},
    {SW_ROW(collider, points, POINTS), .initial.text = "0,-16 16,16 -16,16", .label = "Points",
     .section = "Shape", .flags = SW_PROP_NO_ROW, .help = "The corners of a polygon or a line."},
    {SW_ROW(collider, frame, ASSET), .file_kind = SW_FILE_PICTURE, .label = "Frame",
     .section = "Shape", .applies = has_frame, .flags = SW_PROP_OUTLINED,
     .help = "The frame whose outlines it wears."},
    {SW_ROW(collider, follow_sprite, BOOL), .label = "Follow sprite", .section = "Shape",
     .applies = has_frame,
     .help = "Wears the outlines of whichever frame its sprite shows, laid over the picture."},
    {SW_ROW(collider, trigger, BOOL), .label = "Trigger", .section = "Shape",
     .help = "Sends collision events and blocks nothing."},
    {SW_ROW(collider, swept, BOOL), .label = "Swept", .section = "Shape",
     .help = "Also meets what it passed through since the last step, as a fast shot must."},
    {SW_ROW(collider, layer, LAYER), .label = "Layer", .section = "Layers",
     .help = "The layer that it is on."},
    {SW_ROW(collider, collides_with, LAYERS), .label = "Collides with", .section = "Layers",
     .help = "Two colliders meet only when each names the other's layer here."},
    {SW_ROW(collider, one_way, BOOL), .label = "One-way", .section = "One-way",
     .help = "Blocks from one side alone, like a platform that one jumps through."},
    {SW_ROW(collider, blocks_from, CHOICE), .choices = SIDES, .label = "Blocks from",
     .section = "One-way", .applies = is_one_way,
     .help = "The side that blocks. It turns and mirrors with the object."},
    {SW_ROW(collider, one_way_angle, NUMBER), .initial.number = 45, .max = 90,
     .label = "One-way angle", .section = "One-way", .unit = "°", .applies = is_one_way,
     .help = "How far a surface may lean from that side and still block."},
    {SW_ROW(collider, material, ASSET), .file_kind = SW_FILE_MATERIAL, .label = "Material",
     .section = "Material", .help = "Replaces its friction, bounciness and density."},
    {SW_ROW(collider, friction, NUMBER), .initial.number = 0.5, .max = INFINITY,
     .label = "Friction", .section = "Material", .flags = SW_PROP_SLIDER,
     .help = "How much it holds back what slides along it. A pair uses the mean of the two."},
    {SW_ROW(collider, bounciness, NUMBER), .max = 1, .label = "Bounciness", .section = "Material",
     .flags = SW_PROP_SLIDER,
     .help = "The share of its speed that a rigidbody keeps after a hit. A pair uses the larger."},
    {SW_ROW(collider, density, NUMBER), .initial.number = 1, .max = INFINITY, .label = "Density",
     .section = "Material", .unit = "kg/m²", .help = "Gives a rigidbody its mass, with the area."},
    {SW_ROW(collider, belt_speed, NUMBER), .label = "Belt speed", .section = "Material",
     .unit = "px/s", .help = "Its surface runs clockwise: what lies on top goes to the right."},
};

const SwObjectType sw_collider_type = {
    "collider", "Collider", "Gives its parent a shape that blocks or senses.", SW_TABLE(ROWS)};
