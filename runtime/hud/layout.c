/* Sizes and places. A size is measured from the content upward, given what is already known of it,
 * and then handed down. NaN is a length that is not known yet. */
#include "runtime/hud/state.h"

#include "core/project/texture.h"
#include "runtime/world/screen.h"
#include "runtime/world/sights.h"

static const SwVec2 UNKNOWN = {NAN, NAN}, MIDDLE = {0.5, 0.5};
static const SwVec2 EMPTY_PANEL = {96, 32}; /* So that a new one can be seen and picked. */

/* What anchors refer to: the screen, or the inside of a panel, button or bar. */
typedef struct {
    bool exists, is_screen_space;
    SwBounds area;
    SwVec2 reached; /* Where in `area` the anchors of the objects in between have led. */
    SwVec2 share;   /* The last of those anchors. */
} Frame;

static double *along(SwVec2 *vector, int axis) { return axis ? &vector->y : &vector->x; }
static double known_or(double length, double other) { return isnan(length) ? other : length; }
static SwVec2 size_of(SwBounds box) { return sw_vec2_sub(box.max, box.min); }
static SwVec2 times(SwVec2 a, SwVec2 b) { return (SwVec2){a.x * b.x, a.y * b.y}; }
static SwVec2 larger(SwVec2 a, SwVec2 b) { return (SwVec2){sw_max(a.x, b.x), sw_max(a.y, b.y)}; }

static SwVec2 each_known_or(SwVec2 size, SwVec2 other)
{
    return (SwVec2){known_or(size.x, other.x), known_or(size.y, other.y)};
}

static SwBounds box_at(SwVec2 corner, SwVec2 size)
{
    return (SwBounds){corner, sw_vec2_add(corner, size)};
}

static bool fills(const SwObject *object, int axis)
{
    const SwBox *box = sw_props_box(&object->props);
    return box && (axis ? box->fill_y : box->fill_x);
}

static SwVec2 filled_part(const SwObject *object, SwVec2 room)
{
    return (SwVec2){fills(object, 0) ? room.x : NAN, fills(object, 1) ? room.y : NAN};
}

static bool takes_room(const SwObject *object)
{
    SwObjectKind kind = object->props.kind;
    return object->props.enabled && object->props.visible &&
           (kind == SW_SPRITE || kind == SW_GROUP || sw_props_box(&object->props));
}

static bool has_anchor(const SwObject *object)
{
    return sw_props_find(object->props.kind, "visible")->applies(&object->props);
}

static double align_share(SwTextAlign align, double otherwise)
{
    return align == SW_TEXT_AUTO ? otherwise : (align - SW_TEXT_START) / 2.0;
}

static SwVec2 text_align(const SwTextObject *text, SwVec2 side)
{
    return (SwVec2){align_share(text->align, side.x), align_share(text->vertical_align, side.y)};
}

/* `side` is where its anchor lies. A text that only fits its lines hangs on their alignment. */
static SwBounds around_pivot(const SwObject *object, SwVec2 size, SwVec2 side)
{
    const SwBox *box = sw_props_box(&object->props);
    SwVec2 align = object->props.kind == SW_TEXT ? text_align(&object->props.text, side) : side;
    SwVec2 pivot = {known_or(box->pivot_x, isnan(box->width) && !box->fill_x ? align.x : side.x),
                    known_or(box->pivot_y, isnan(box->height) && !box->fill_y ? align.y : side.y)};
    return box_at(times(size, sw_vec2_negate(pivot)), size);
}

static SwVec2 measure(SwWorld *world, SwObject *object, SwVec2 known);

/* The room that it takes, from its position. A box leaves out its scale, so that a button can swell
 * without pushing its neighbors. */
static SwBounds extent_of(SwWorld *world, SwObject *object, SwVec2 known, SwVec2 side)
{
    const SwProps *props = &object->props;
    if (sw_props_box(props)) return around_pivot(object, measure(world, object, known), side);
    SwBounds own = SW_BOUNDS_EMPTY;
    if (props->kind == SW_SPRITE) own = sw_sprite_bounds(world->project, &props->sprite);
    for (SwObject *child = sw_object_first_child(world, object); child && props->kind == SW_GROUP;
         child = sw_object_next_sibling(world, child)) {
        if (!takes_room(child)) continue;
        SwBounds extent = extent_of(world, child, UNKNOWN, MIDDLE);
        own = sw_bounds_union(own,
                              sw_bounds_shifted(extent, (SwVec2){child->props.x, child->props.y}));
    }
    SwTransform scale = {{props->scale_x, 0}, {0, props->scale_y}};
    return sw_bounds_is_empty(own) ? (SwBounds){0} : sw_transform_bounds(&scale, own);
}

static SwBounds *kept_extent(SwWorld *world, const SwObject *object)
{
    return &world->hud->slots[object->id.slot].extent;
}

static SwObject *next_with_room(SwWorld *world, SwObject *parent, SwObject *child)
{
    child = child ? sw_object_next_sibling(world, child) : sw_object_first_child(world, parent);
    while (child && !takes_room(child)) child = sw_object_next_sibling(world, child);
    return child;
}

/* Zero for a panel, and for a button without a text. */
static SwVec2 label_size(SwWorld *world, SwObject *object, double width)
{
    if (object->props.kind != SW_BUTTON) return (SwVec2){0};
    SwHudPart *part = sw_hud_own_part(world, object);
    SwVec2 size = sw_hud_set_type(world, part, &object->props.button.lettering, width);
    return part->shown.size ? size : (SwVec2){0};
}

static SwVec2 free_content(SwWorld *world, SwObject *object, SwVec2 inner)
{
    SwVec2 size = label_size(world, object, inner.x);
    SwObject *child = next_with_room(world, object, NULL);
    if (!child && object->props.kind == SW_PANEL) return EMPTY_PANEL;
    for (; child; child = next_with_room(world, object, child)) {
        SwVec2 side = sw_anchor_share(child->props.anchor);
        SwBounds reach = sw_bounds_shifted(extent_of(world, child, filled_part(child, inner), side),
                                           (SwVec2){child->props.x, child->props.y});
        for (int axis = 0; axis < 2; axis++) {
            double share = *along(&side, axis), *length = along(&size, axis);
            if (share < 1) *length = sw_max(*length, *along(&reach.max, axis) / (1 - share));
            if (share > 0) *length = sw_max(*length, -*along(&reach.min, axis) / share);
        }
    }
    return size;
}

/* A row or column, measured. A button's text is its last entry. */
typedef struct {
    SwVec2 size, label;
    int count;
} Line;

static void add_to_line(Line *line, int axis, SwVec2 size)
{
    *along(&line->size, axis) += *along(&size, axis);
    *along(&line->size, !axis) = sw_max(*along(&line->size, !axis), *along(&size, !axis));
}

static void measure_entry(SwWorld *world, const SwPanel *panel, SwObject *child, SwVec2 room,
                          Line *line)
{
    int axis = panel->layout == SW_LAYOUT_COLUMN;
    SwVec2 known = filled_part(child, room);
    if (panel->align == SW_ALIGN_FILL) *along(&known, !axis) = *along(&room, !axis);
    *kept_extent(world, child) = extent_of(world, child, known, MIDDLE);
    add_to_line(line, axis, size_of(*kept_extent(world, child)));
}

/* Keeps each child's extent. Those that fill share what the others leave. */
static Line measure_line(SwWorld *world, SwObject *object, SwVec2 inner)
{
    const SwPanel *panel = sw_props_panel(&object->props);
    int axis = panel->layout == SW_LAYOUT_COLUMN, filling = 0;
    Line line = {.label = label_size(world, object, axis ? inner.x : NAN)};
    add_to_line(&line, axis, line.label);
    line.count = line.label.y > 0;
    for (SwObject *child = NULL; (child = next_with_room(world, object, child)); line.count++) {
        filling += fills(child, axis);
        if (!fills(child, axis)) measure_entry(world, panel, child, inner, &line);
    }
    if (line.count) *along(&line.size, axis) += panel->gap * (line.count - 1);
    double *room = along(&inner, axis);
    if (filling && !isnan(*room)) *room = sw_max(*room - *along(&line.size, axis), 0) / filling;
    for (SwObject *child = NULL; (child = next_with_room(world, object, child));)
        if (fills(child, axis)) measure_entry(world, panel, child, inner, &line);
    return line;
}

static SwVec2 inside_padding(const SwPanel *panel, SwVec2 size)
{
    return larger((SwVec2){0, 0},
                  (SwVec2){size.x - 2 * panel->padding_x, size.y - 2 * panel->padding_y});
}

static SwVec2 measure(SwWorld *world, SwObject *object, SwVec2 known)
{
    const SwProps *props = &object->props;
    const SwBox *box = sw_props_box(props);
    SwHudPart *part = sw_hud_own_part(world, object);
    SwVec2 size = each_known_or(known, (SwVec2){box->width, box->height});
    if (!isnan(size.x) && !isnan(size.y)) return size;
    if (props->kind == SW_TEXT)
        return each_known_or(size, sw_hud_set_type(world, part, &props->text.lettering, size.x));
    if (props->kind == SW_BAR)
        return each_known_or(size, sw_hud_bar_size(world, part, &props->bar));
    const SwPanel *panel = sw_props_panel(props);
    SwVec2 inner = inside_padding(panel, size);
    SwVec2 content = panel->layout == SW_LAYOUT_FREE ? free_content(world, object, inner)
                                                     : measure_line(world, object, inner).size;
    /* Whole px keep the sides of a picture crisp. The margin is for sums that are a hair over. */
    return each_known_or(size, (SwVec2){ceil(sw_max(content.x, 0) - 1e-9) + 2 * panel->padding_x,
                                        ceil(sw_max(content.y, 0) - 1e-9) + 2 * panel->padding_y});
}

static void arrange(SwWorld *world, SwObject *object, Frame frame);
static void arrange_inside(SwWorld *world, SwObject *object, SwBounds box, SwVec2 side,
                           Frame frame);

static double start_share(SwAlign align)
{
    return align == SW_ALIGN_CENTER ? 0.5 : align == SW_ALIGN_END ? 1 : 0;
}

static void arrange_line(SwWorld *world, SwObject *object, Frame frame)
{
    const SwPanel *panel = sw_props_panel(&object->props);
    int axis = panel->layout == SW_LAYOUT_COLUMN;
    SwVec2 inner = size_of(frame.area), side = MIDDLE;
    Line line = measure_line(world, object, inner);
    double spare = *along(&inner, axis) - *along(&line.size, axis), gap = panel->gap;
    double pen = floor(spare * start_share(panel->justify));
    if (panel->justify == SW_ALIGN_FILL && line.count > 1)
        gap += sw_max(spare, 0) / (line.count - 1);
    if (panel->align != SW_ALIGN_FILL) *along(&side, !axis) = start_share(panel->align);

    for (SwObject *child = NULL;;) {
        child = next_with_room(world, object, child);
        SwBounds extent = child ? *kept_extent(world, child) : box_at((SwVec2){0}, line.label);
        SwVec2 size = size_of(extent), corner = times(sw_vec2_sub(inner, size), side);
        *along(&corner, axis) = pen;
        corner = sw_vec2_add(frame.area.min, corner);
        if (!child) {
            sw_hud_own_part(world, object)->label = box_at(corner, size);
            return;
        }
        sw_object_set_anchor_point(world, child, sw_vec2_sub(corner, extent.min), true);
        arrange_inside(world, child, extent, side, (Frame){false, frame.is_screen_space});
        pen += *along(&size, axis) + gap;
    }
}

/* What is within an object that has its place. `box` counts only for the four kinds. */
static void arrange_inside(SwWorld *world, SwObject *object, SwBounds box, SwVec2 side, Frame frame)
{
    const SwProps *props = &object->props;
    const SwPanel *panel = sw_props_panel(props);
    if (sw_props_box(props)) {
        SwHudPart *part = sw_hud_own_part(world, object);
        part->box = part->label = box;
        sw_sights_stir(world, object);
        part->align = props->kind == SW_TEXT ? text_align(&props->text, side) : MIDDLE;
        SwVec2 size = size_of(box), inner = panel ? inside_padding(panel, size) : size;
        if (panel)
            part->label = box_at(sw_vec2_along(box.min, sw_vec2_sub(size, inner), 0.5), inner);
        if (sw_props_lettering(props))
            sw_hud_set_type(world, part, sw_props_lettering(props), inner.x);
        if (props->kind != SW_TEXT) frame = (Frame){true, frame.is_screen_space, part->label};
    }
    bool is_line = panel && panel->layout != SW_LAYOUT_FREE;
    if (is_line) arrange_line(world, object, frame);
    for (SwObject *child = sw_object_first_child(world, object); child;
         child = sw_object_next_sibling(world, child))
        if (has_anchor(child) && !(is_line && takes_room(child))) arrange(world, child, frame);
}

static void arrange(SwWorld *world, SwObject *object, Frame frame)
{
    if (object->props.on_screen && !frame.is_screen_space)
        frame = (Frame){true, true, {{0, 0}, world->hud->screen_size}};
    /* The first anchor is also the default, which must not pull a child away from its group. */
    if (object->props.anchor != SW_ANCHOR_TOP_LEFT)
        frame.share = sw_anchor_share(object->props.anchor);
    SwVec2 room = size_of(frame.area);
    SwVec2 point = sw_vec2_add(frame.area.min, times(room, frame.share));
    sw_object_set_anchor_point(world, object, sw_vec2_sub(point, frame.reached), false);
    frame.reached = point;

    SwVec2 side = frame.exists ? frame.share : MIDDLE;
    SwBounds box = {0};
    if (sw_props_box(&object->props))
        box = extent_of(world, object, filled_part(object, frame.exists ? room : UNKNOWN), side);
    arrange_inside(world, object, box, side, frame);
}

void sw_hud_lay_out(SwWorld *world, SwObject *top) { arrange(world, top, (Frame){0}); }
