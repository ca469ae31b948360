#include "core/properties/type_tables.h"

#define SHARED_ROW(field, value_type)                                                              \
    .key = #field, .type = SW_TYPE_##value_type, .offset = offsetof(SwProps, field)

static bool can_be_seen(const void *holder)
{
    SwObjectKind kind = ((const SwProps *)holder)->kind;
    return kind == SW_GROUP || kind == SW_SPRITE || kind == SW_TILEMAP || kind == SW_PARTICLES ||
           sw_props_box(holder);
}

static bool has_a_place(const void *holder)
{
    SwObjectKind kind = ((const SwProps *)holder)->kind;
    if (kind == SW_SOUND) return true;
    return can_be_seen(holder) || sw_kind_collides(kind) || kind == SW_CAMERA || kind == SW_JOINT ||
           kind == SW_RAY || kind == SW_PATH;
}

/* The other kinds are only parts of their parent. */
static bool has_a_life(const void *holder)
{
    switch (((const SwProps *)holder)->kind) {
    case SW_COLLIDER:
    case SW_RIGIDBODY:
    case SW_SOFTBODY:
    case SW_JOINT:
    case SW_ZONE:
    case SW_CHARACTER:
    case SW_RAY:
    case SW_PAIR_RULE: return false;
    default: return true;
    }
}

static bool is_in_the_world(const void *holder)
{
    return can_be_seen(holder) && !((const SwProps *)holder)->on_screen;
}

static const char *const ANCHORS[] = {"top_left",     "top",   "top_right",   "left",
                                      "center",       "right", "bottom_left", "bottom",
                                      "bottom_right", NULL};
static const char *const BLENDS[] = {"normal", "add", NULL};

static const SwProp SHARED_ROWS[] = {
    {SHARED_ROW(name, TEXT), .label = "Name", .flags = SW_PROP_NO_ROW,
     .help = "What the object tree and Find call it. Holds no / or #."},
    {SHARED_ROW(enabled, BOOL), .initial.flag = true, .label = "Enabled", .flags = SW_PROP_NO_ROW,
     .help = "When off, it and all under it are not drawn, do not collide and do not run."},
    {SHARED_ROW(x, NUMBER), .label = "X", .pair = "Position", .section = "Transform", .unit = "px",
     .flags = SW_PROP_MOVES | SW_PROP_NOT_INHERITED, .applies = has_a_place,
     .help = "How far to the right of its parent it is."},
    {SHARED_ROW(y, NUMBER), .label = "Y", .section = "Transform", .unit = "px",
     .flags = SW_PROP_MOVES | SW_PROP_NOT_INHERITED, .applies = has_a_place,
     .help = "How far below its parent it is."},
    {SHARED_ROW(rotation, NUMBER), .label = "Rotation", .section = "Transform", .unit = "°",
     .flags = SW_PROP_MOVES, .applies = has_a_place, .help = "How far it is turned, clockwise."},
    {SHARED_ROW(scale_x, NUMBER), .initial.number = 1, .label = "X", .pair = "Scale",
     .section = "Transform", .flags = SW_PROP_MOVES, .applies = has_a_place,
     .help = "Widens it and all under it. Below zero it mirrors them."},
    {SHARED_ROW(scale_y, NUMBER), .initial.number = 1, .label = "Y", .section = "Transform",
     .flags = SW_PROP_MOVES, .applies = has_a_place,
     .help = "Heightens it and all under it. Below zero it mirrors them."},
    {SHARED_ROW(visible, BOOL), .initial.flag = true, .label = "Visible", .section = "Drawing",
     .applies = can_be_seen,
     .help = "When off, it and all under it are not drawn, but still collide and run."},
    {SHARED_ROW(opacity, NUMBER), .initial.number = 1, .max = 1, .label = "Opacity",
     .section = "Drawing", .flags = SW_PROP_SLIDER, .applies = can_be_seen,
     .help = "How solid it and all under it look: 0 is clear."},
    {SHARED_ROW(z, NUMBER), .label = "Depth (z)", .section = "Drawing", .applies = can_be_seen,
     .help = "Higher is drawn in front. Adds to its parent's; ties go by the order in the tree."},
    {SHARED_ROW(y_sort, BOOL), .label = "Sort by y", .section = "Drawing", .applies = can_be_seen,
     .help = "Draws those of its children that are lower on the screen in front."},
    {SHARED_ROW(smooth, BOOL), .initial.flag = true, .label = "Smooth", .section = "Drawing",
     .applies = can_be_seen,
     .help = "Draws it and all under it between their last two steps, so that they glide at any "
             "frame rate. Off, they are drawn where they are."},
    {SHARED_ROW(parallax_x, NUMBER), .initial.number = 1, .label = "X", .pair = "Parallax",
     .section = "Drawing", .applies = is_in_the_world,
     .help = "How fast it and all under it pass as the camera goes sideways: 1 with the world, 0.5 "
             "as if far away, 0 not at all, so that its position is a place on the screen. "
             "Multiplies its parent's. Only the drawing moves."},
    {SHARED_ROW(parallax_y, NUMBER), .initial.number = 1, .label = "Y", .section = "Drawing",
     .applies = is_in_the_world,
     .help = "How fast it and all under it pass as the camera goes up and down."},
    {SHARED_ROW(on_screen, BOOL), .label = "On screen", .section = "Drawing",
     .applies = can_be_seen,
     .help = "Fixes it and all under it to the screen, in front of the world, as a score is."},
    {SHARED_ROW(anchor, CHOICE), .choices = ANCHORS, .label = "Anchor", .section = "Drawing",
     .applies = can_be_seen,
     .help = "The point of the screen, or of the panel that it is in, from which its position "
             "counts."},
    {SHARED_ROW(persistent, BOOL), .label = "Persistent", .section = "Flow", .applies = has_a_life,
     .help = "It and all under it stay as they are when the scene changes or restarts."},
    {SHARED_ROW(runs_paused, BOOL), .label = "Runs paused", .section = "Flow",
     .applies = has_a_life,
     .help = "It and all under it heed neither pause nor time scale, as a pause menu must."},
    {SHARED_ROW(tags, LIST), .of = SW_TYPE_TEXT, .label = "Tags", .section = "Tags",
     .applies = can_be_seen, .help = "Words that mark it as one of a kind, such as enemy."},
};

static bool is_animated(const void *holder) { return ((const SwProps *)holder)->sprite.animation; }

static bool is_plain(const void *holder)
{
    return !*sw_text_chars(((const SwProps *)holder)->sprite.picture);
}

static const SwProp SPRITE_ROWS[] = {
    {SW_ROW(sprite, picture, ASSET), .file_kind = SW_FILE_PICTURE, .label = "Picture",
     .section = "Sprite", .help = "A picture or one of its frames. None draws a plain rectangle."},
    {SW_ROW(sprite, animation, TEXT), .names = SW_NAMES_ANIMATION, .zero = "None",
     .label = "Animation", .section = "Sprite",
     .help = "Which of its picture's animations it plays. Empty plays none."},
    {SW_ROW(sprite, animation_speed, NUMBER), .initial.number = 1, .max = INFINITY,
     .label = "Animation speed", .section = "Sprite", .unit = "×", .applies = is_animated,
     .help = "How fast the animation plays: 2 is twice as fast, and 0 holds it."},
    {SW_ROW(sprite, width, NUMBER), .max = INFINITY, .flags = SW_PROP_AUTOMATIC, .label = "W",
     .pair = "Size", .section = "Sprite", .unit = "px",
     .help = "How wide it is drawn. Left empty, as wide as its picture."},
    {SW_ROW(sprite, height, NUMBER), .max = INFINITY, .flags = SW_PROP_AUTOMATIC, .label = "H",
     .section = "Sprite", .unit = "px",
     .help = "How high it is drawn. Left empty, as high as its picture."},
    {SW_ROW(sprite, pivot_x, NUMBER), .initial.number = 0.5, .label = "X", .pair = "Pivot",
     .section = "Sprite", .help = "Where its position lies in the picture: 0 left, 1 right."},
    {SW_ROW(sprite, pivot_y, NUMBER), .initial.number = 0.5, .label = "Y", .section = "Sprite",
     .help = "Where its position lies in the picture: 0 top, 1 bottom."},
    {SW_ROW(sprite, color, COLOR), .initial.text = "#ffffff", .label = "Color", .section = "Sprite",
     .help = "Tints the picture. White leaves it as it is."},
    {SW_ROW(sprite, corner_radius, NUMBER), .max = INFINITY, .label = "Corners",
     .section = "Sprite", .unit = "px", .applies = is_plain,
     .help = "How round its corners are while it has no picture. Half its size makes a circle."},
    {SW_ROW(sprite, flip_x, BOOL), .label = "Flip x", .section = "Sprite",
     .help = "Mirrors the picture from left to right, and nothing under it."},
    {SW_ROW(sprite, flip_y, BOOL), .label = "Flip y", .section = "Sprite",
     .help = "Mirrors the picture from top to bottom, and nothing under it."},
    {SW_ROW(sprite, repeat_x, BOOL), .label = "Repeat x", .section = "Sprite",
     .help = "Repeats the picture without end to the left and right, as a backdrop."},
    {SW_ROW(sprite, repeat_y, BOOL), .label = "Repeat y", .section = "Sprite",
     .help = "Repeats the picture without end upward and downward."},
    {SW_ROW(sprite, blend, CHOICE), .choices = BLENDS, .label = "Blend", .section = "Sprite",
     .help = "Normal covers what is behind it. Add brightens it, as light and fire do."},
};

static const SwProp BEHAVIOR_ROWS[] = {
    {SW_ROW(behavior, graph, ASSET), .file_kind = SW_FILE_GRAPH, .label = "Graph",
     .section = "Behavior", .flags = SW_PROP_NO_SET, .help = "The graph that it runs."},
    {.key = "variables",
     .type = SW_TYPE_VARIABLES,
     .label = "Variables",
     .section = "Variables",
     .flags = SW_PROP_NO_SET,
     .help = "This placement's own values for the graph's variables."},
};

static const SwObjectType GROUP = {"group", "Group", "Holds other objects and moves them as one."};
static const SwObjectType SPRITE = {"sprite", "Sprite", "Draws a picture.", SW_TABLE(SPRITE_ROWS)};
static const SwObjectType BEHAVIOR = {"behavior", "Behavior", "Runs a graph for its parent.",
                                      SW_TABLE(BEHAVIOR_ROWS)};

static const SwObjectType *const TYPES[SW_OBJECT_KIND_COUNT] = {
    [SW_GROUP] = &GROUP,
    [SW_SPRITE] = &SPRITE,
    [SW_CAMERA] = &sw_camera_type,
    [SW_COLLIDER] = &sw_collider_type,
    [SW_BEHAVIOR] = &BEHAVIOR,
    [SW_RIGIDBODY] = &sw_rigidbody_type,
    [SW_SOFTBODY] = &sw_softbody_type,
    [SW_TILEMAP] = &sw_tilemap_type,
    [SW_PARTICLES] = &sw_particles_type,
    [SW_PATH] = &sw_path_type,
    [SW_JOINT] = &sw_joint_type,
    [SW_ZONE] = &sw_zone_type,
    [SW_SOUND] = &sw_sound_type,
    [SW_CHARACTER] = &sw_character_type,
    [SW_RAY] = &sw_ray_type,
    [SW_PAIR_RULE] = &sw_pair_rule_type,
    [SW_TEXT] = &sw_text_type,
    [SW_PANEL] = &sw_panel_type,
    [SW_BAR] = &sw_bar_type,
    [SW_BUTTON] = &sw_button_type,
};

static const SwPropTable SHARED = SW_TABLE(SHARED_ROWS);

const SwObjectType *sw_object_type(SwObjectKind kind) { return TYPES[kind]; }

bool sw_object_kind_find(const char *key, SwObjectKind *kind)
{
    for (SwObjectKind each = 0; each < SW_OBJECT_KIND_COUNT; each++) {
        if (!sw_str_equal(TYPES[each]->key, key)) continue;
        *kind = each;
        return true;
    }
    return false;
}

int sw_props_count(SwObjectKind kind) { return SHARED.count + TYPES[kind]->own.count; }

const SwProp *sw_props_row(SwObjectKind kind, int index)
{
    return index < SHARED.count ? &SHARED.rows[index]
                                : &TYPES[kind]->own.rows[index - SHARED.count];
}

const SwProp *sw_props_find(SwObjectKind kind, const char *key)
{
    const SwProp *prop = sw_table_find(SHARED, key);
    return prop ? prop : sw_table_find(TYPES[kind]->own, key);
}

void sw_props_init(SwProps *props, SwObjectKind kind)
{
    memset(props, 0, sizeof *props);
    props->kind = kind;
    sw_table_init(SHARED, props);
    sw_table_init(TYPES[kind]->own, props);
}

static void ref_rows(SwPropTable table, const SwProps *props)
{
    for (int i = 0; i < table.count; i++) {
        const SwProp *row = &table.rows[i];
        if (sw_type_is_text(row->type) || sw_type_is_list(row->type))
            sw_value_ref(row->type, sw_prop_get(row, props));
    }
}

void sw_props_copy(SwProps *copy, const SwProps *props)
{
    *copy = *props;
    ref_rows(SHARED, props);
    ref_rows(TYPES[props->kind]->own, props);
}

void sw_props_clear(SwProps *props)
{
    sw_table_clear(SHARED, props);
    sw_table_clear(TYPES[props->kind]->own, props);
}

const char *sw_props_name(const SwProps *props)
{
    return props->name ? props->name->chars : TYPES[props->kind]->label;
}
