#include "runtime/render/draw_list.h"

#include "core/base/containers.h"
#include "core/project/animation.h"
#include "core/properties/tilemap.h"
#include "runtime/world/smoothing.h"

struct SwKnownFrame {
    char *key;
    SwFrame *value;
};

struct SwSortedChild {
    SwObject *object;
    double y;
    int index;
};

typedef struct {
    SwDrawList *list;
    SwWorld *world;
    SwProject *project;
    SwBounds area;
    bool snaps;
    bool is_in_z_order; /* So far; most scenes never need the sort. */
} Walk;

static const SwFrame NO_FRAME = {0};

static void forget_frames(SwDrawList *list)
{
    for (int i = 0; i < (int)shlen(list->frames); i++) free(list->frames[i].value);
    shfree(list->frames);
}

static const SwFrame *find_frame(Walk *walk, const char *asset)
{
    SwDrawList *list = walk->list;
    if (!list->frames) sh_new_strdup(list->frames);
    SwFrame *frame = shget(list->frames, asset);
    if (frame) return frame;
    frame = sw_alloc(sizeof *frame);
    if (!sw_project_frame(walk->project, asset, frame, NULL)) *frame = NO_FRAME;
    shput(list->frames, asset, frame);
    return frame;
}

/* As sw_sprite_bounds(), without a second look for the frame. */
static SwBounds bounds_with_frame(Walk *walk, SwSprite sprite, const SwFrame *frame)
{
    sprite.picture = NULL;
    if (frame->picture && isnan(sprite.width)) sprite.width = frame->width;
    if (frame->picture && isnan(sprite.height)) sprite.height = frame->height;
    return sw_sprite_bounds(walk->project, &sprite);
}

static SwVec2 nearest_pixel(SwVec2 point)
{
    return (SwVec2){floor(point.x + 0.5), floor(point.y + 0.5)};
}

static SwTransform quad_of(Walk *walk, SwObject *object, SwBounds local)
{
    SwTransform to_world = *sw_object_drawn_transform(walk->world, object);
    /* A turned sprite snaps by its pivot, since snapping a corner would make it wobble. */
    bool is_upright = to_world.x_axis.x == 0 || to_world.x_axis.y == 0;
    if (walk->snaps && !is_upright) to_world.origin = nearest_pixel(to_world.origin);
    SwTransform quad = {sw_vec2_scale(to_world.x_axis, local.max.x - local.min.x),
                        sw_vec2_scale(to_world.y_axis, local.max.y - local.min.y),
                        sw_transform_point(&to_world, local.min)};
    if (walk->snaps && is_upright) quad.origin = nearest_pixel(quad.origin);
    return quad;
}

static void add_item(Walk *walk, SwDrawItem item)
{
    item.sequence = arrcount(walk->list->items);
    if (item.sequence && item.z < arrlast(walk->list->items).z) walk->is_in_z_order = false;
    arrput(walk->list->items, item);
}

static void add_sprite(Walk *walk, SwObject *object, double z, double opacity)
{
    const SwSprite *sprite = &object->props.sprite;
    const char *asset = sw_text_chars(sprite->picture);
    const SwFrame *frame = *asset ? find_frame(walk, asset) : &NO_FRAME;
    SwTransform quad = quad_of(walk, object, bounds_with_frame(walk, *sprite, frame));
    double area = sw_transform_determinant(&quad);
    if (area == 0 || !isfinite(area)) return;
    if (!sw_bounds_meet(sw_transform_bounds(&quad, (SwBounds){{0, 0}, {1, 1}}), walk->area)) return;
    add_item(walk, (SwDrawItem){object, quad, frame, *asset && !frame->picture, z, opacity});
}

/* Returns the longest side among them. */
static double add_tiles(Walk *walk, const SwList *tiles)
{
    double seconds = sw_world_step_number(walk->world) * sw_world_step_length(walk->world);
    double longest = 0;
    for (int i = 0; i < sw_list_count(tiles); i++) {
        const SwFrame *frame =
            sw_frame_shown_at(find_frame(walk, sw_text_chars(tiles->items[i].text)), seconds);
        longest = sw_max(longest, sw_max(frame->width, frame->height));
        arrput(walk->list->tiles, frame);
    }
    return longest;
}

static void add_tilemap(Walk *walk, SwObject *object, double z, double opacity)
{
    const SwTilemap *map = &object->props.tilemap;
    SwDrawItem item = {object,
                       *sw_object_drawn_transform(walk->world, object),
                       &NO_FRAME,
                       .z = z,
                       .opacity = opacity,
                       .first_tile = arrcount(walk->list->tiles)};
    if (walk->snaps) item.quad.origin = nearest_pixel(item.quad.origin);
    SwTransform to_map;
    if (!object->cells || !sw_transform_invert(&item.quad, &to_map)) return;
    /* A tile that is larger than its cell reaches up and to the right. */
    double longest = add_tiles(walk, map->tiles);
    SwBounds area = sw_transform_bounds(&to_map, walk->area);
    area.min.x -= sw_max(longest - map->cell_width, 0);
    area.max.y += sw_max(longest - map->cell_height, 0);
    item.cells =
        sw_cell_range_common(sw_tilemap_cells_in(map, area), sw_cells_range(object->cells));
    if (!sw_cell_range_is_empty(item.cells)) add_item(walk, item);
}

static void add_tree(Walk *walk, SwObject *object, double z, double opacity);

static int compare_children(const void *first, const void *second)
{
    const struct SwSortedChild *a = first, *b = second;
    if (a->y != b->y) return a->y < b->y ? -1 : 1;
    return a->index - b->index;
}

/* `children` is a stack, which a sorted object further down adds to and may move in memory. */
static void add_children_by_y(Walk *walk, SwObject *parent, double z, double opacity)
{
    SwDrawList *list = walk->list;
    int first = arrcount(list->children), count = 0;
    for (SwObject *child = sw_object_first_child(walk->world, parent); child;
         child = sw_object_next_sibling(walk->world, child)) {
        double y = sw_object_drawn_transform(walk->world, child)->origin.y;
        arrput(list->children, ((struct SwSortedChild){child, y, count++}));
    }
    if (!count) return;
    qsort(list->children + first, (size_t)count, sizeof *list->children, compare_children);
    for (int i = 0; i < count; i++) add_tree(walk, list->children[first + i].object, z, opacity);
    arrsetlen(list->children, (size_t)first);
}

static void add_children(Walk *walk, SwObject *parent, double z, double opacity)
{
    for (SwObject *child = sw_object_first_child(walk->world, parent); child;
         child = sw_object_next_sibling(walk->world, child))
        add_tree(walk, child, z, opacity);
}

static void add_tree(Walk *walk, SwObject *object, double z, double opacity)
{
    const SwProps *props = &object->props;
    z += props->z;
    opacity *= props->opacity;
    if (!props->enabled || !props->visible || opacity <= 0) return;
    if (props->kind == SW_SPRITE) add_sprite(walk, object, z, opacity);
    if (props->kind == SW_TILEMAP) add_tilemap(walk, object, z, opacity);
    if (props->y_sort)
        add_children_by_y(walk, object, z, opacity);
    else
        add_children(walk, object, z, opacity);
}

static int compare_items(const void *first, const void *second)
{
    const SwDrawItem *a = first, *b = second;
    if (a->z != b->z) return a->z < b->z ? -1 : 1;
    return a->sequence - b->sequence;
}

void sw_draw_list_build(SwDrawList *list, SwWorld *world, SwBounds area)
{
    SwProject *project = sw_world_project(world);
    if (list->frames_revision != sw_project_revision(project)) forget_frames(list);
    list->frames_revision = sw_project_revision(project);

    arrclear(list->items);
    arrclear(list->tiles);
    Walk walk = {list, world, project, area, sw_project_settings(project)->pixel_snap, true};
    add_children(&walk, NULL, 0, 1);
    if (!walk.is_in_z_order)
        qsort(list->items, arrlenu(list->items), sizeof *list->items, compare_items);
}

void sw_draw_list_free(SwDrawList *list)
{
    forget_frames(list);
    arrfree(list->items);
    arrfree(list->tiles);
    arrfree(list->children);
}

const SwFrame *sw_draw_list_tile_at(const SwDrawList *list, const SwDrawItem *item, SwVec2 point,
                                    SwVec2 *texel)
{
    const SwTilemap *map = &item->object->props.tilemap;
    SwTransform back = SW_TRANSFORM_IDENTITY;
    sw_transform_invert(&item->quad, &back);
    point = sw_transform_point(&back, point);
    int x, y;
    sw_tilemap_cell_at(map, point, &x, &y);
    SwCell cell = sw_cells_get(item->object->cells, x, y);
    if (!sw_tilemap_tile(map, cell)) return NULL;
    const SwFrame *frame = list->tiles[item->first_tile + sw_cell_tile(cell) - 1];
    SwTransform to_map = sw_tilemap_tile_transform(map, x, y, sw_cell_flips(cell),
                                                   (SwVec2){frame->width, frame->height});
    sw_transform_invert(&to_map, &back);
    *texel = sw_vec2_add(sw_transform_point(&back, point), (SwVec2){frame->x, frame->y});
    return frame;
}

SwVec2 sw_draw_item_texel(const SwDrawItem *item, SwVec2 unit)
{
    const SwSprite *sprite = &item->object->props.sprite;
    const SwFrame *frame = item->frame;
    return (SwVec2){frame->x + (sprite->flip_x ? 1 - unit.x : unit.x) * frame->width,
                    frame->y + (sprite->flip_y ? 1 - unit.y : unit.y) * frame->height};
}
