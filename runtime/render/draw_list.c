#include "runtime/render/draw_list.h"

#include "core/base/containers.h"
#include "core/base/sort.h"
#include "core/project/animation.h"
#include "core/properties/tilemap.h"
#include "runtime/motion/emitters.h"
#include "runtime/render/hud_paint.h"
#include "runtime/render/joint_paint.h"
#include "runtime/render/painter.h"
#include "runtime/render/particle_paint.h"
#include "runtime/render/picture_sights.h"
#include "runtime/world/game_time.h"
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

/* An object that may be in the area or holds one that may. They are sorted by parent and rank. */
struct SwBranch {
    uint32_t parent;
    uint64_t rank;
    SwObject *object;
};

typedef struct {
    SwDrawList *list;
    SwWorld *world;
    SwProject *project;
    SwBounds area;
    bool snaps;
    bool is_in_order; /* So far; most scenes never need the sort. */
    SwShot shot;
    bool keeps_to_branches;
} Walk;

/* Goes through those children of an object that the walk visits. */
typedef struct {
    SwObject *child;
    int branch;
} Cursor;

/* What an object takes from those above it. */
typedef struct {
    double z, opacity;
    SwVec2 parallax;
    bool is_on_screen;
    SwLayer layer;
} Inherited;

/* Sprites and tilemaps apart, which the renderer knows itself. */
static const SwDrawnKind *const DRAWN_KINDS[SW_OBJECT_KIND_COUNT] = {
    [SW_PARTICLES] = &sw_particles_drawn, [SW_TEXT] = &sw_drawn_text,
    [SW_PANEL] = &sw_drawn_panel,         [SW_BAR] = &sw_drawn_bar,
    [SW_BUTTON] = &sw_drawn_button,       [SW_JOINT] = &sw_drawn_joint,
};

static const SwBounds UNIT_SQUARE = {{0, 0}, {1, 1}};
static const SwFrame NO_FRAME = {0};

static void forget_frames(SwDrawList *list)
{
    for (int i = 0; i < (int)shlen(list->frames); i++) free(list->frames[i].value);
    shfree(list->frames);
}

const SwDrawnKind *sw_drawn_kind(SwObjectKind kind) { return DRAWN_KINDS[kind]; }

const SwFrame *sw_draw_list_frame(SwDrawList *list, SwProject *project, const char *asset)
{
    if (!*asset) return &NO_FRAME;
    if (!list->frames) sh_new_strdup(list->frames);
    SwFrame *frame = shget(list->frames, asset);
    if (frame) return frame;
    frame = sw_alloc(sizeof *frame);
    if (!sw_project_frame(project, asset, frame, NULL)) *frame = NO_FRAME;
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
    SwTransform quad = sw_quad_place(&to_world, local);
    if (walk->snaps && is_upright) quad.origin = nearest_pixel(quad.origin);
    return quad;
}

SwTransform sw_painted_transform(SwWorld *world, SwObject *object)
{
    SwTransform drawn = *sw_object_drawn_transform(world, object);
    if (sw_project_settings(sw_world_project(world))->pixel_snap)
        drawn.origin = nearest_pixel(drawn.origin);
    return drawn;
}

static int compare_items(const void *first, const void *second)
{
    const SwDrawItem *a = first, *b = second;
    if (a->is_on_screen != b->is_on_screen) return a->is_on_screen ? 1 : -1;
    if (a->z != b->z) return a->z < b->z ? -1 : 1;
    return a->sequence - b->sequence;
}

/* `quad` leads to its layer. */
static SwDrawItem item_of(SwObject *object, const SwTransform *quad, const Inherited *own)
{
    return (SwDrawItem){object,
                        sw_layer_transform(own->layer, quad),
                        &NO_FRAME,
                        .is_on_screen = own->is_on_screen,
                        .z = own->z,
                        .opacity = own->opacity,
                        .layer = own->layer};
}

static void add_item(Walk *walk, SwDrawItem *item)
{
    item->sequence = arrcount(walk->list->items);
    if (item->sequence && compare_items(item, &arrlast(walk->list->items)) < 0)
        walk->is_in_order = false;
    arrput(walk->list->items, *item);
}

SwBounds sw_quad_bounds(const SwTransform *quad, const SwObject *object)
{
    SwBounds bounds = sw_transform_bounds(quad, UNIT_SQUARE);
    if (object->props.kind != SW_SPRITE) return bounds;
    const SwSprite *sprite = &object->props.sprite;
    if ((sprite->repeat_x && quad->x_axis.x != 0) || (sprite->repeat_y && quad->y_axis.x != 0))
        bounds = (SwBounds){{-INFINITY, bounds.min.y}, {INFINITY, bounds.max.y}};
    if ((sprite->repeat_x && quad->x_axis.y != 0) || (sprite->repeat_y && quad->y_axis.y != 0))
        bounds = (SwBounds){{bounds.min.x, -INFINITY}, {bounds.max.x, INFINITY}};
    return bounds;
}

/* What repeats is cut to the view when it is drawn. */
static void add_if_in_area(Walk *walk, SwDrawItem *item)
{
    double area = sw_transform_determinant(&item->quad);
    if (area == 0 || !isfinite(area)) return;
    if (sw_bounds_meet(sw_quad_bounds(&item->quad, item->object), walk->area)) add_item(walk, item);
}

static void add_sprite(Walk *walk, SwObject *object, const Inherited *own)
{
    const SwSprite *sprite = &object->props.sprite;
    const char *asset = sw_text_chars(sprite->picture);
    const SwFrame *frame = sw_draw_list_frame(walk->list, walk->project, asset);
    SwBounds box = bounds_with_frame(walk, *sprite, frame);
    SwTransform quad = quad_of(walk, object, box);
    SwDrawItem item = item_of(object, &quad, own);
    item.frame = frame;
    item.is_missing = *asset && !frame->picture;
    if (object->first_child && !sprite->repeat_x && !sprite->repeat_y)
        item.skin =
            sw_soft_skins_add(&walk->list->skins, walk->world, object, box, &item.quad, walk->area);
    if (item.skin.mesh)
        add_item(walk, &item);
    else
        add_if_in_area(walk, &item);
}

static void add_painted(Walk *walk, SwObject *object, const Inherited *own)
{
    const SwDrawnKind *kind = DRAWN_KINDS[object->props.kind];
    SwBounds bounds = kind->bounds(walk->world, object);
    if (sw_bounds_is_empty(bounds)) return;
    SwTransform axes =
        kind->has_placed_bounds ? SW_TRANSFORM_IDENTITY : sw_painted_transform(walk->world, object);
    SwTransform quad = sw_quad_place(&axes, bounds);
    SwDrawItem item = item_of(object, &quad, own);
    add_if_in_area(walk, &item);
}

/* Returns the longest side among them. */
static double add_tiles(Walk *walk, const SwList *tiles)
{
    double seconds = sw_ticks_in_steps(sw_object_timeline(walk->world, NULL)->now) *
                     sw_world_step_length(walk->world);
    double longest = 0;
    for (int i = 0; i < sw_list_count(tiles); i++) {
        const char *asset = sw_text_chars(tiles->items[i].text);
        const SwFrame *frame =
            sw_frame_shown_at(sw_draw_list_frame(walk->list, walk->project, asset), seconds);
        longest = sw_max(longest, sw_max(frame->width, frame->height));
        arrput(walk->list->tiles, frame);
    }
    return longest;
}

static void add_tilemap(Walk *walk, SwObject *object, const Inherited *own)
{
    const SwTilemap *map = &object->props.tilemap;
    SwTransform axes = sw_painted_transform(walk->world, object);
    SwDrawItem item = item_of(object, &axes, own);
    item.first_tile = arrcount(walk->list->tiles);
    SwTransform to_map;
    if (!object->cells || !sw_transform_invert(&item.quad, &to_map)) return;
    /* A tile that is larger than its cell reaches up and to the right. */
    double longest = add_tiles(walk, map->tiles);
    SwBounds reach =
        sw_bounds_grown(sw_tilemap_range_bounds(map, sw_cells_range(object->cells)), longest);
    if (!sw_bounds_meet(sw_transform_bounds(&item.quad, reach), walk->area)) return;
    SwBounds area = sw_transform_bounds(&to_map, walk->area);
    area.min.x -= sw_max(longest - map->cell_width, 0);
    area.max.y += sw_max(longest - map->cell_height, 0);
    item.cells =
        sw_cell_range_common(sw_tilemap_cells_in(map, area), sw_cells_range(object->cells));
    if (!sw_cell_range_is_empty(item.cells)) add_item(walk, &item);
}

static int compare_branches(const void *first, const void *second)
{
    const struct SwBranch *a = first, *b = second;
    if (a->parent != b->parent) return a->parent < b->parent ? -1 : 1;
    return (a->rank > b->rank) - (a->rank < b->rank);
}

/* False when the whole tree is to be walked. */
static bool find_branches(SwDrawList *list, SwWorld *world, SwBounds area)
{
    SwSightQuery query = {&sw_picture_lens, list, ~0U, area,
                          list->is_world_alone ? NULL : sw_area_in_layer};
    if (list->walks_all || !sw_sights_find(world, &query, &list->in_sight)) return false;
    arrclear(list->branches);
    uint32_t last_parent = 0;
    for (int i = 0; i < arrcount(list->in_sight); i++) {
        SwObject *object = list->in_sight[i];
        uint32_t parent = object->parent;
        for (SwObject *each = object; each && each->id.slot != last_parent;
             each = sw_object_parent(world, each))
            arrput(list->branches, ((struct SwBranch){each->parent, each->rank, each}));
        last_parent = parent;
    }
    sw_sort(list->branches, arrlenu(list->branches), sizeof *list->branches, compare_branches);
    int kept = 0;
    for (int i = 0; i < arrcount(list->branches); i++)
        if (!kept || list->branches[i].object != list->branches[kept - 1].object)
            list->branches[kept++] = list->branches[i];
    arrtruncate(list->branches, kept);
    return true;
}

static Cursor cursor_at(const Walk *walk, int branch, uint32_t parent)
{
    const struct SwBranch *branches = walk->list->branches;
    bool is_child = branch < arrcount(branches) && branches[branch].parent == parent;
    return (Cursor){is_child ? branches[branch].object : NULL, branch};
}

static Cursor first_child(const Walk *walk, const SwObject *parent)
{
    SwObject *child = sw_object_first_child(walk->world, parent);
    if (!child || !walk->keeps_to_branches) return (Cursor){child};
    int low = 0, high = arrcount(walk->list->branches);
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (walk->list->branches[middle].parent < child->parent)
            low = middle + 1;
        else
            high = middle;
    }
    return cursor_at(walk, low, child->parent);
}

static Cursor next_child(const Walk *walk, Cursor at)
{
    return walk->keeps_to_branches ? cursor_at(walk, at.branch + 1, at.child->parent)
                                   : (Cursor){sw_object_next_sibling(walk->world, at.child)};
}

static void add_tree(Walk *walk, SwObject *object, const Inherited *above);

static int compare_children(const void *first, const void *second)
{
    const struct SwSortedChild *a = first, *b = second;
    if (a->y != b->y) return a->y < b->y ? -1 : 1;
    return a->index - b->index;
}

/* `children` is a stack, which a sorted object further down adds to and may move in memory. */
static void add_children_by_y(Walk *walk, SwObject *parent, const Inherited *own)
{
    SwDrawList *list = walk->list;
    int first = arrcount(list->children), count = 0;
    for (Cursor at = first_child(walk, parent); at.child; at = next_child(walk, at)) {
        double y = sw_object_drawn_transform(walk->world, at.child)->origin.y;
        arrput(list->children, ((struct SwSortedChild){at.child, y, count++}));
    }
    if (!count) return;
    sw_sort(list->children + first, (size_t)count, sizeof *list->children, compare_children);
    for (int i = 0; i < count; i++) add_tree(walk, list->children[first + i].object, own);
    arrsetlen(list->children, (size_t)first);
}

static void add_children(Walk *walk, SwObject *parent, const Inherited *own)
{
    for (Cursor at = first_child(walk, parent); at.child; at = next_child(walk, at))
        add_tree(walk, at.child, own);
}

static SwLayer layer_of(SwWorld *world, SwShot shot, SwVec2 parallax, bool is_on_screen)
{
    if (is_on_screen) return sw_screen_layer(shot, sw_world_screen_size(world));
    SwLayer layer = sw_parallax_layer(sw_world_home(world), shot, parallax);
    if (sw_project_settings(sw_world_project(world))->pixel_snap && layer.scale == 1)
        layer.shift = nearest_pixel(layer.shift);
    return layer;
}

SwLayer sw_object_layer(SwWorld *world, const SwObject *object)
{
    SwVec2 parallax = {1, 1};
    for (; object && !object->props.on_screen; object = sw_object_parent(world, object))
        parallax =
            (SwVec2){parallax.x * object->props.parallax_x, parallax.y * object->props.parallax_y};
    if (!object && parallax.x == 1 && parallax.y == 1) return SW_WORLD_LAYER;
    return layer_of(world, sw_world_drawn_shot(world), parallax, object != NULL);
}

SwBounds sw_area_in_layer(SwWorld *world, SwBounds area, SwVec2 parallax, bool is_on_screen)
{
    if (!is_on_screen && parallax.x == 1 && parallax.y == 1) return area;
    SwLayer layer = layer_of(world, sw_world_drawn_shot(world), parallax, is_on_screen);
    return (SwBounds){sw_vec2_scale(sw_vec2_sub(area.min, layer.shift), 1 / layer.scale),
                      sw_vec2_scale(sw_vec2_sub(area.max, layer.shift), 1 / layer.scale)};
}

static void add_tree(Walk *walk, SwObject *object, const Inherited *above)
{
    const SwProps *props = &object->props;
    Inherited own = {above->z + props->z,
                     above->opacity * props->opacity,
                     {above->parallax.x * props->parallax_x, above->parallax.y * props->parallax_y},
                     above->is_on_screen || props->on_screen,
                     above->layer};
    if (!props->enabled || !props->visible || own.opacity <= 0) return;
    if (own.is_on_screen && walk->list->is_world_alone) return;
    bool has_own_layer = props->on_screen || props->parallax_x != 1 || props->parallax_y != 1;
    if (has_own_layer && !walk->list->is_world_alone)
        own.layer = layer_of(walk->world, walk->shot, own.parallax, own.is_on_screen);
    if (props->kind == SW_SPRITE) add_sprite(walk, object, &own);
    if (props->kind == SW_TILEMAP) add_tilemap(walk, object, &own);
    if (DRAWN_KINDS[props->kind]) add_painted(walk, object, &own);
    if (props->y_sort)
        add_children_by_y(walk, object, &own);
    else
        add_children(walk, object, &own);
}

void sw_draw_list_build(SwDrawList *list, SwWorld *world, SwBounds area)
{
    sw_hud_refresh(world);
    SwProject *project = sw_world_project(world);
    if (list->frames_revision != sw_project_revision(project)) forget_frames(list);
    list->frames_revision = sw_project_revision(project);

    arrclear(list->items);
    arrclear(list->tiles);
    sw_soft_skins_begin(&list->skins);
    Walk walk = {list,
                 world,
                 project,
                 area,
                 sw_project_settings(project)->pixel_snap,
                 true,
                 sw_world_drawn_shot(world),
                 find_branches(list, world, area)};
    const Inherited top = {0, 1, {1, 1}, false, SW_WORLD_LAYER};
    add_children(&walk, NULL, &top);
    int count;
    SwRemains *remains = sw_emitters_remains(world, &count);
    for (int i = 0; i < count; i++) add_tree(&walk, &remains[i].object, &top);
    if (!walk.is_in_order)
        sw_sort(list->items, arrlenu(list->items), sizeof *list->items, compare_items);
}

void sw_draw_list_free(SwDrawList *list)
{
    forget_frames(list);
    arrfree(list->items);
    arrfree(list->tiles);
    arrfree(list->children);
    arrfree(list->in_sight);
    arrfree(list->branches);
    sw_soft_skins_free(&list->skins);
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

SwBounds sw_draw_item_reach(const SwDrawItem *item)
{
    const SwProps *props = &item->object->props;
    if (props->kind != SW_SPRITE) return UNIT_SQUARE;
    SwVec2 more = {props->sprite.repeat_x ? INFINITY : 0, props->sprite.repeat_y ? INFINITY : 0};
    return (SwBounds){sw_vec2_negate(more), sw_vec2_add(UNIT_SQUARE.max, more)};
}

bool sw_draw_list_unit_at(const SwDrawList *list, const SwDrawItem *item, SwVec2 point,
                          SwVec2 *unit)
{
    SwTransform to_unit;
    if (!sw_transform_invert(&item->quad, &to_unit)) return false;
    *unit = sw_transform_point(&to_unit, point);
    if (item->skin.mesh)
        return sw_soft_mesh_place_at(item->skin.mesh, list->skins.bent + item->skin.first, *unit,
                                     unit);
    return sw_bounds_contain(sw_draw_item_reach(item), (SwBounds){*unit, *unit});
}

SwVec2 sw_draw_item_texel(const SwDrawItem *item, SwVec2 unit)
{
    if (!item->frame->picture) return (SwVec2){0, 0};
    const SwSprite *sprite = &item->object->props.sprite;
    if (sprite->repeat_x) unit.x -= floor(unit.x);
    if (sprite->repeat_y) unit.y -= floor(unit.y);
    const SwFrame *frame = item->frame;
    return (SwVec2){frame->x + (sprite->flip_x ? 1 - unit.x : unit.x) * frame->width,
                    frame->y + (sprite->flip_y ? 1 - unit.y : unit.y) * frame->height};
}
