#include "core/project/collider_edits.h"

#include "core/base/rounding.h"
#include "core/project/collider_frame.h"
#include "core/project/object_edits.h"
#include "core/project/placed.h"
#include "core/project/resolve.h"
#include "core/project/texture.h"
#include "core/properties/soft_shape.h"

/* How far a sprite's two scales may differ, as a share: a size typed in by hand is rounded. */
#define PROPORTION_TOLERANCE 1e-3

static void set_number(SwProject *project, SwItem *item, const char *key, double number)
{
    sw_edit_set(project, item, key, sw_data_number(number), NULL);
}

static void set_size(SwProject *project, SwItem *item, SwVec2 size)
{
    set_number(project, item, "width", size.x);
    set_number(project, item, "height", size.y);
}

static SwVec2 size_of(SwBounds bounds) { return sw_vec2_sub(bounds.max, bounds.min); }

static SwVec2 centre_of(SwBounds bounds)
{
    return sw_vec2_scale(sw_vec2_add(bounds.min, bounds.max), 0.5);
}

static bool shows_outlined_frame(SwProject *project, const SwProps *props, SwFrame *frame)
{
    return props->kind == SW_SPRITE && props->sprite.picture &&
           sw_project_frame(project, props->sprite.picture->chars, frame, NULL) &&
           sw_data_count(frame->outlines) && frame->width > 0 && frame->height > 0;
}

/* For a sprite whose corners are as round as they can be. */
static void shape_round(SwProject *project, SwItem *asset, SwVec2 size)
{
    sw_edit_set(project, asset, "shape", sw_data_text(size.x == size.y ? "circle" : "capsule"),
                NULL);
    if (size.x == size.y) set_number(project, asset, "radius", size.x / 2);
}

/* Shapes a new asset after a sprite of that size, and returns the scale that its placement needs.
 */
static SwVec2 shape_after_sprite(SwProject *project, SwItem *asset, const SwProps *wearer,
                                 SwVec2 size)
{
    SwFrame frame = {0};
    SwVec2 scale = {0};
    if (shows_outlined_frame(project, wearer, &frame))
        scale = (SwVec2){size.x / frame.width, size.y / frame.height};
    if (scale.x == 0 || fabs(scale.x - scale.y) > PROPORTION_TOLERANCE * scale.x) {
        SwVec2 corners = sw_sprite_corners(&wearer->sprite);
        set_size(project, asset, size);
        if (corners.x == 0.5 || corners.y == 0.5) shape_round(project, asset, size);
        return (SwVec2){1, 1};
    }
    set_size(project, asset, (SwVec2){frame.width, frame.height}); /* For a change of shape. */
    sw_edit_set(project, asset, "shape", sw_data_text("frame"), NULL);
    sw_edit_set(project, asset, "frame", sw_data_text(wearer->sprite.picture->chars), NULL);
    return (SwVec2){wearer->sprite.flip_x ? -scale.x : scale.x,
                    wearer->sprite.flip_y ? -scale.y : scale.y};
}

static SwItem *place_new_asset(SwProject *project, SwItem *parent, const SwDocument *asset,
                               SwVec2 position, SwError *err)
{
    SwProps wearer;
    SwVec2 scale = {1, 1};
    sw_item_resolve(project, parent, &wearer);
    if (wearer.kind == SW_SPRITE) {
        SwBounds bounds = sw_sprite_bounds(project, &wearer.sprite);
        scale = shape_after_sprite(project, sw_document_asset(asset), &wearer, size_of(bounds));
        position = sw_vec2_add(position, centre_of(bounds));
    }
    sw_props_clear(&wearer);
    SwItem *item = sw_edit_place_asset(project, parent, asset->path, position, err);
    if (!item) return NULL;
    set_number(project, item, "scale_x", scale.x);
    set_number(project, item, "scale_y", scale.y);
    return item;
}

SwItem *sw_edit_add_collider(SwProject *project, SwItem *parent, SwVec2 position, SwError *err)
{
    sw_edit_begin(project, "Add collider");
    const SwDocument *asset = sw_edit_new_file_for(project, parent, SW_FILE_COLLIDER, err);
    SwItem *item = asset ? place_new_asset(project, parent, asset, position, err) : NULL;
    if (item)
        sw_edit_end(project);
    else
        sw_edit_cancel(project);
    return item;
}

/* The layers of the object above, which for an override is not the item above. */
static SwItemChain parent_layers(SwProject *project, const SwItem *item)
{
    SwPlaced placed, parent;
    if (!sw_item_placed(project, item, &placed))
        return sw_item_chain(project, item->document->root);
    bool has_parent = sw_placed_parent(project, &placed, &parent);
    sw_placed_clear(&placed);
    if (!has_parent) return sw_item_chain(project, item);
    sw_placed_clear(&parent);
    return parent.layers;
}

bool sw_props_have_size(const SwProps *props)
{
    if (props->kind == SW_SOFTBODY) return props->softbody.shape != SW_SOFT_POLYGON;
    return props->kind == SW_COLLIDER && !sw_collider_has_outline(&props->collider);
}

SwFlaw sw_props_outline_flaw(SwProject *project, const SwProps *props)
{
    if (props->kind != SW_SOFTBODY) return sw_collider_outline_flaw(project, &props->collider);
    SwSoftShape shape;
    sw_soft_rest_shape(&props->softbody, &shape);
    return shape.flaw;
}

bool sw_item_can_fit_sprite(SwProject *project, const SwItem *item)
{
    SwItemChain above = parent_layers(project, item);
    if (sw_chain_kind(&above) != SW_SPRITE) return false;
    SwProps props;
    sw_item_resolve(project, item, &props);
    bool has_size = sw_props_have_size(&props);
    sw_props_clear(&props);
    return has_size;
}

/* A scale of zero cannot be divided out, and counts as 1. */
static SwVec2 stretch_of(const SwProps *props)
{
    return (SwVec2){props->scale_x == 0 ? 1 : fabs(props->scale_x),
                    props->scale_y == 0 ? 1 : fabs(props->scale_y)};
}

static SwVec2 swapped(SwVec2 pair) { return (SwVec2){pair.y, pair.x}; }

/* A circle grows by its larger factor, so a stretched sprite's own scale counts too. All three
 * vectors are in the collider's axes. */
static double radius_inside(SwVec2 room, SwVec2 own, SwVec2 of_sprite)
{
    double narrowest = sw_min(room.x * of_sprite.x, room.y * of_sprite.y);
    return narrowest / 2 / sw_max(own.x * of_sprite.x, own.y * of_sprite.y);
}

void sw_edit_fit_to_sprite(SwProject *project, SwItem *item)
{
    if (!sw_item_can_fit_sprite(project, item)) return;
    SwProps props, wearer;
    sw_item_resolve(project, item, &props);
    SwItemChain above = parent_layers(project, item);
    sw_chain_resolve(project, &above, &wearer);
    SwBounds bounds = sw_sprite_bounds(project, &wearer.sprite);
    SwVec2 room = size_of(bounds), own = stretch_of(&props), of_sprite = stretch_of(&wearer);
    double turn = fmod(fabs(props.rotation), 180);
    if (turn > 45 && turn < 135) {
        room = swapped(room);
        of_sprite = swapped(of_sprite);
    }
    sw_edit_begin(project, "Fit %s to sprite", sw_props_name(&props));
    set_number(project, item, "x", centre_of(bounds).x);
    set_number(project, item, "y", centre_of(bounds).y);
    if (sw_props_shape(&props) == SW_SHAPE_CIRCLE)
        set_number(project, item, "radius", radius_inside(room, own, of_sprite));
    else
        set_size(project, item, (SwVec2){room.x / own.x, room.y / own.y});
    sw_edit_end(project);
    sw_props_clear(&wearer);
    sw_props_clear(&props);
}

SwData *sw_points_data(SwPoints run)
{
    SwData *pairs = sw_data_list();
    for (int i = 0; i < run.count; i++)
        sw_data_append(&pairs, sw_data_pair(sw_round(run.points[i].x * 1000) / 1000 + 0.0,
                                            sw_round(run.points[i].y * 1000) / 1000 + 0.0));
    return pairs;
}

static const SwProp *points_row(void) { return sw_props_find(SW_COLLIDER, "points"); }

/* A level line, or the triangle that a polygon has when it names no corners. */
static SwData *first_points(const SwCollider *collider)
{
    SwData *points = NULL;
    if (collider->shape == SW_SHAPE_LINE) {
        double reach = collider->width > 0 ? collider->width / 2 : 1;
        sw_data_append(&points, sw_data_pair(-reach, 0));
        sw_data_append(&points, sw_data_pair(reach, 0));
        return points;
    }
    SwValue triangle = sw_prop_initial(points_row());
    points = sw_prop_write(points_row(), triangle, NULL);
    sw_value_unref(SW_TYPE_POINTS, triangle);
    return points;
}

static bool has_first_triangle(const SwCollider *collider)
{
    SwValue triangle = sw_prop_initial(points_row());
    bool has = sw_value_equal(SW_TYPE_POINTS, triangle, (SwValue){.list = collider->points});
    sw_value_unref(SW_TYPE_POINTS, triangle);
    return has;
}

/* Its asset's corners take over if they make a sound shape. */
static void start_over(SwProject *project, SwItem *item, const SwCollider *collider)
{
    SwValue inherited = sw_item_inherited(project, item, points_row());
    SwCollider of_asset = {.shape = collider->shape, .points = inherited.list};
    bool inherits = sw_item_asset(project, item) && !sw_collider_outline_flaw(project, &of_asset);
    sw_edit_set(project, item, "points", inherits ? NULL : first_points(collider), NULL);
    sw_value_unref(SW_TYPE_POINTS, inherited);
}

/* Corners that somebody has drawn stay. The triangle that stands for none becomes a level line. */
static void start_line(SwProject *project, SwItem *item, const SwCollider *collider)
{
    if (has_first_triangle(collider) || sw_collider_outline_flaw(project, collider) == SW_FLAW_FLAT)
        sw_edit_set(project, item, "points", first_points(collider), NULL);
}

/* A straight line leaves no area. */
static void start_polygon(SwProject *project, SwItem *item, const SwCollider *collider)
{
    if (sw_collider_outline_flaw(project, collider) == SW_FLAW_FLAT)
        start_over(project, item, collider);
}

static void start_frame(SwProject *project, SwItem *item, const SwCollider *collider)
{
    SwProps wearer;
    SwFrame frame;
    sw_item_resolve(project, item->parent, &wearer);
    if (!collider->frame && shows_outlined_frame(project, &wearer, &frame))
        sw_edit_set(project, item, "frame", sw_data_text(wearer.sprite.picture->chars), NULL);
    sw_props_clear(&wearer);
}

/* A box gives its corners, and a circle eight. */
static void start_soft_polygon(SwProject *project, SwItem *item, SwSoftBody was)
{
    if (was.shape == SW_SOFT_POLYGON || !has_first_triangle(&was.collider)) return;
    was.point_count = was.shape == SW_SOFT_CIRCLE ? 8 : 4;
    SwSoftShape shape;
    sw_soft_rest_shape(&was, &shape);
    if (!shape.flaw)
        sw_edit_set(project, item, "points", sw_points_data((SwPoints){shape.points, shape.count}),
                    NULL);
}

bool sw_edit_set_shape(SwProject *project, SwItem *item, SwData *shape, SwError *err)
{
    sw_edit_begin(project, "Set Shape");
    SwProps before, props;
    sw_item_resolve(project, item, &before);
    bool is_set = sw_edit_set(project, item, "shape", shape, err);
    sw_item_resolve(project, item, &props);
    if (props.kind == SW_SOFTBODY && props.softbody.shape == SW_SOFT_POLYGON)
        start_soft_polygon(project, item, before.softbody);
    sw_props_clear(&before);
    if (is_set && props.kind == SW_COLLIDER) {
        if (props.collider.shape == SW_SHAPE_LINE) start_line(project, item, &props.collider);
        if (props.collider.shape == SW_SHAPE_POLYGON) start_polygon(project, item, &props.collider);
        if (props.collider.shape == SW_SHAPE_FRAME) start_frame(project, item, &props.collider);
    }
    sw_props_clear(&props);
    sw_edit_end(project);
    return is_set;
}

bool sw_item_can_reset_points(SwProject *project, const SwItem *item)
{
    SwProps props;
    sw_item_resolve(project, item, &props);
    bool has_points = sw_kind_collides(props.kind) && (sw_props_shape(&props) == SW_SHAPE_POLYGON ||
                                                       sw_props_shape(&props) == SW_SHAPE_LINE);
    bool can_reset = has_points && (sw_item_overrides(item, points_row()) ||
                                    sw_props_outline_flaw(project, &props));
    sw_props_clear(&props);
    return can_reset;
}

void sw_edit_reset_points(SwProject *project, SwItem *item)
{
    if (!sw_item_can_reset_points(project, item)) return;
    SwProps props;
    sw_item_resolve(project, item, &props);
    sw_edit_begin(project, "Reset points of %s", sw_props_name(&props));
    props.collider.shape = sw_props_shape(&props);
    start_over(project, item, &props.collider);
    sw_edit_end(project);
    sw_props_clear(&props);
}
