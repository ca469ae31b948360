/* The game's view and its window. */
#include "runtime/nodes/cameras.h"

#include "core/project/texture.h"
#include "core/properties/tilemap.h"
#include "runtime/collision/collisions.h"
#include "runtime/nodes/nodes.h"
#include "runtime/world/cameras.h"

enum { SHAKE_STRENGTH, SHAKE_SECONDS };
static const SwProp SHAKE_INPUTS[] = {
    [SHAKE_STRENGTH] = {"strength", SW_TYPE_NUMBER, "Strength",
                        "How far the picture moves at first, in the screen's px.",
                        .initial.number = 6, .unit = "px"},
    [SHAKE_SECONDS] = {"seconds", SW_TYPE_NUMBER, "Seconds", "How long it takes to die down.",
                       .initial.number = 0.3, .unit = "s"},
};

static SwFlow shake_run(SwCall *call)
{
    if (!sw_call_has_seconds(call, SHAKE_SECONDS)) return SW_FLOW_FAULT;
    sw_world_shake(call->world, call->in[SHAKE_STRENGTH].number, call->in[SHAKE_SECONDS].number);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_shake_camera = {
    .key = "shake_camera",
    .label = "Shake camera",
    .help = "Shakes the picture of the world, with or without a camera. What is on screen stays "
            "still, and nothing in the game notices. Of two shakes the stronger goes on.",
    .synonyms = "screen rumble quake tremble impact explosion juice",
    .category = SW_CATEGORY_OBJECT,
    .inputs = SW_TABLE(SHAKE_INPUTS),
    .run = shake_run,
};

enum { SWITCH_CAMERA, SWITCH_SECONDS };
static const SwProp SWITCH_INPUTS[] = {
    [SWITCH_CAMERA] = {"camera", SW_TYPE_OBJECT, "Camera", "A camera, or an object that has one."},
    [SWITCH_SECONDS] = {"seconds", SW_TYPE_NUMBER, "Seconds",
                        "How long the view travels there. 0 is a cut.", .unit = "s"},
};

static SwFlow switch_run(SwCall *call)
{
    if (!sw_call_has_seconds(call, SWITCH_SECONDS)) return SW_FLOW_FAULT;
    SwObject *given = sw_world_object(call->world, call->in[SWITCH_CAMERA].object);
    SwObject *camera = sw_object_of_kind(call->world, given, 1U << SW_CAMERA);
    if (given && !camera)
        return sw_call_fault(call, "\"%s\" is no camera and has none",
                             sw_props_name(&given->props));
    if (camera) sw_world_switch_camera(call->world, camera, call->in[SWITCH_SECONDS].number);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_switch_camera = {
    .key = "switch_camera",
    .label = "Switch camera",
    .help = "Makes one camera active and all others not.",
    .synonyms = "use activate current change view cut pan room cutscene",
    .category = SW_CATEGORY_OBJECT,
    .inputs = SW_TABLE(SWITCH_INPUTS),
    .run = switch_run,
};

#define LENGTH(key, label, help, port_flags)                                                       \
    {                                                                                              \
        key, SW_TYPE_NUMBER, label, help, .unit = "px", .flags = (port_flags)                      \
    }

enum { LEFT, TOP, RIGHT, BOTTOM, CENTER_X, CENTER_Y, ZOOM, SCREEN_WIDTH, SCREEN_HEIGHT, CAMERA };
static const SwProp VIEW_OUTPUTS[] = {
    [LEFT] = LENGTH("left", "Left", "The x of its left side in the world.", 0),
    [TOP] = LENGTH("top", "Top", "The y of its top in the world.", 0),
    [RIGHT] = LENGTH("right", "Right", "The x of its right side in the world.", 0),
    [BOTTOM] = LENGTH("bottom", "Bottom", "The y of its bottom in the world.", 0),
    [CENTER_X] = LENGTH("center_x", "Center x", "The x of its middle.", SW_PROP_FOLDED),
    [CENTER_Y] = LENGTH("center_y", "Center y", "The y of its middle.", SW_PROP_FOLDED),
    [ZOOM] = {"zoom", SW_TYPE_NUMBER, "Zoom", "The screen's px for one of the world's.",
              .flags = SW_PROP_FOLDED},
    [SCREEN_WIDTH] = LENGTH("screen_width", "Screen width",
                            "The project's width, or more when it expands.", SW_PROP_FOLDED),
    [SCREEN_HEIGHT] = LENGTH("screen_height", "Screen height",
                             "The project's height, or more when it expands.", SW_PROP_FOLDED),
    [CAMERA] = {"camera", SW_TYPE_OBJECT, "Camera", "The active camera, if there is one.",
                .flags = SW_PROP_FOLDED},
};

static SwFlow view_run(SwCall *call)
{
    SwBounds view = sw_world_view(call->world);
    SwShot shot = sw_world_shot(call->world);
    SwVec2 screen = sw_world_screen_size(call->world);
    const SwObject *camera = sw_world_camera(call->world);
    SwValue *out = call->out;
    out[LEFT].number = view.min.x;
    out[TOP].number = view.min.y;
    out[RIGHT].number = view.max.x;
    out[BOTTOM].number = view.max.y;
    out[CENTER_X].number = shot.center.x;
    out[CENTER_Y].number = shot.center.y;
    out[ZOOM].number = shot.zoom;
    out[SCREEN_WIDTH].number = screen.x;
    out[SCREEN_HEIGHT].number = screen.y;
    out[CAMERA].object = camera ? camera->id : SW_NO_OBJECT;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_camera_view = {
    .key = "camera_view",
    .label = "Camera view",
    .help = "The rectangle of the world that the game shows, as the last step left it.",
    .synonyms = "viewport screen size edges visible area bounds zoom",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .outputs = SW_TABLE(VIEW_OUTPUTS),
    .run = view_run,
};

static const SwProp WORLD_POINT[] = {
    LENGTH("x", "x", "The x in the world.", 0),
    LENGTH("y", "y", "The y in the world.", 0),
};

static const SwProp SCREEN_POINT[] = {
    LENGTH("screen_x", "Screen x", "From the left of the screen.", 0),
    LENGTH("screen_y", "Screen y", "From the top of the screen.", 0),
};

static SwFlow convert(SwCall *call, SwVec2 (*conversion)(const SwWorld *, SwVec2))
{
    SwVec2 point = conversion(call->world, (SwVec2){call->in[0].number, call->in[1].number});
    call->out[0].number = point.x;
    call->out[1].number = point.y;
    return SW_FLOW_NEXT;
}

static SwFlow to_world_run(SwCall *call) { return convert(call, sw_world_from_screen); }
static SwFlow to_screen_run(SwCall *call) { return convert(call, sw_world_to_screen); }

const SwNodeDef sw_node_screen_to_world = {
    .key = "screen_to_world",
    .label = "Screen to world",
    .help = "The point of the world that a point of the screen shows.",
    .synonyms = "camera convert unproject coordinates position",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(SCREEN_POINT),
    .outputs = SW_TABLE(WORLD_POINT),
    .run = to_world_run,
};

const SwNodeDef sw_node_world_to_screen = {
    .key = "world_to_screen",
    .label = "World to screen",
    .help = "Where on the screen a point of the world shows.",
    .synonyms = "camera convert project coordinates position marker",
    .category = SW_CATEGORY_VALUE,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(WORLD_POINT),
    .outputs = SW_TABLE(SCREEN_POINT),
    .run = to_screen_run,
};

enum { SEEN_OBJECT, SEEN_MARGIN };
static const SwProp SEEN_INPUTS[] = {
    [SEEN_OBJECT] = {"object", SW_TYPE_OBJECT, "Object", "What to look for."},
    [SEEN_MARGIN] = LENGTH("margin", "Margin", "How far outside the view still counts.", 0),
};

static const SwProp SEEN_OUTPUTS[] = {
    {"in_view", SW_TYPE_BOOL, "In view", "Whether any part of it lies in the view."},
};

static SwBounds extent_of(SwWorld *world, SwObject *object)
{
    const SwProps *props = &object->props;
    if (sw_kind_collides(props->kind)) return sw_collider_shape(world, object)->bounds;
    SwBounds own = {{0, 0}, {0, 0}};
    if (props->kind == SW_SPRITE) own = sw_sprite_bounds(sw_world_project(world), &props->sprite);
    if (props->kind == SW_TILEMAP && sw_cells_hash(object->cells))
        own = sw_tilemap_range_bounds(&props->tilemap, sw_cells_tight_range(object->cells));
    return sw_transform_bounds(sw_object_transform(world, object), own);
}

static SwFlow in_view_run(SwCall *call)
{
    SwWorld *world = call->world;
    SwObject *top = sw_world_object(world, call->in[SEEN_OBJECT].object);
    SwBounds view = sw_object_is_on_screen(world, top)
                        ? (SwBounds){{0, 0}, sw_world_screen_size(world)}
                        : sw_world_view(world);
    view = sw_bounds_grown(view, call->in[SEEN_MARGIN].number);
    SwObject *each = top;
    while (each && !sw_bounds_meet(view, extent_of(world, each)))
        each = sw_object_next(world, each, top);
    call->out[0].flag = each != NULL;
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_is_in_view = {
    .key = "is_in_view",
    .label = "Is in view",
    .help = "Whether the game shows the place of an object, or of any picture, tiles or collider "
            "under it. Hidden ones count too, and parallax does not.",
    .synonyms = "on screen offscreen visible seen outside camera",
    .category = SW_CATEGORY_OBJECT,
    .kind = SW_NODE_DATA,
    .inputs = SW_TABLE(SEEN_INPUTS),
    .outputs = SW_TABLE(SEEN_OUTPUTS),
    .run = in_view_run,
};

enum { TOGGLE, ON, OFF };
static const char *const MODES[] = {[TOGGLE] = "toggle", [ON] = "on", [OFF] = "off", NULL};
static const SwProp FULLSCREEN_INPUTS[] = {
    {"mode", SW_TYPE_CHOICE, "Mode", "Toggle switches to whichever it is not.", .choices = MODES},
};

static SwFlow fullscreen_run(SwCall *call)
{
    int mode = call->in[0].index;
    sw_world_set_fullscreen(call->world,
                            mode == TOGGLE ? !sw_world_is_fullscreen(call->world) : mode == ON);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_set_fullscreen = {
    .key = "set_fullscreen",
    .label = "Set fullscreen",
    .help = "Spreads the game's window over the whole display, or takes it back. It does nothing "
            "inside the editor.",
    .synonyms = "full screen window windowed maximize display options",
    .category = SW_CATEGORY_FLOW,
    .inputs = SW_TABLE(FULLSCREEN_INPUTS),
    .run = fullscreen_run,
};
