/* Tilemaps as bodies of the engine. It is given their surface in square patches, each only for as
 * long as a dynamic body is about. */
#include "runtime/physics/state.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/properties/tilemap.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/tile_edges.h"
#include "runtime/physics/pieces.h"
#include "runtime/world/game_time.h"

enum {
    PATCH_SHIFT = 4,  /* Of its side in cells. */
    KEPT_STEPS = 120, /* After the last body has left, so that one going to and fro makes none. */
    FEW_BODIES = 64,  /* So many ask for their patches in less time than it takes to hold them. */
};

typedef struct {
    uint64_t key;
    SwCellRange range;
    uint64_t stamp, hash; /* Of its cells and those around, and of the shapes that they made. */
    int needed_step;
    SwB2ShapeId *shapes; /* An stb_ds array. */
} Patch;

struct SwTileBody {
    SwBody own;
    /* What its shapes are on: the body of a rigidbody above that is not dynamic, or its own. */
    SwB2BodyId host;
    SwB2BodyId carrier;    /* A dynamic body above, which must not run into what it carries. */
    SwTransform transform; /* To the host's axes. */
    Patch *patches;        /* An stb_ds map. */
};

static void free_shapes(SwPhysics *physics, Patch *patch)
{
    for (int i = arrcount(patch->shapes) - 1; i >= 0; i--)
        sw_b2_shape_free(physics->engine, patch->shapes[i]);
    arrfree(patch->shapes);
}

static void drop_patches(SwPhysics *physics, SwTileBody *tiles, int needed_before)
{
    for (int i = (int)hmlen(tiles->patches) - 1; i >= 0; i--) {
        if (tiles->patches[i].needed_step >= needed_before) continue;
        uint64_t key = tiles->patches[i].key;
        free_shapes(physics, &tiles->patches[i]);
        (void)hmdel(tiles->patches, key);
    }
}

static void free_body(SwPhysics *physics, SwTileBody *tiles)
{
    drop_patches(physics, tiles, INT32_MAX);
    sw_b2_body_free(physics->engine, tiles->own.id);
    hmfree(tiles->patches);
    free(tiles);
}

void sw_tile_bodies_walk(SwWalk *walk, SwPhysics *physics)
{
    sw_walk_map(walk, physics->tile_bodies);
    for (int i = 0; i < hmlen(physics->tile_bodies); i++) {
        sw_walk_one(walk, physics->tile_bodies[i].value);
        SwTileBody *tiles = physics->tile_bodies[i].value;
        sw_walk_map(walk, tiles->patches);
        for (int j = 0; j < hmlen(tiles->patches); j++)
            sw_walk_array(walk, tiles->patches[j].shapes);
    }
}

static bool is_same_body(SwB2BodyId a, SwB2BodyId b)
{
    return a.index == b.index && a.generation == b.generation;
}

/* px from the map's origin to the farthest of its patches, at most. */
static double extent_of(const SwTileBody *tiles, const SwTilemap *rows)
{
    SwBounds all = {0};
    for (int i = 0; i < hmlen(tiles->patches); i++)
        all = sw_bounds_union(all, sw_tilemap_range_bounds(rows, tiles->patches[i].range));
    return sw_vec2_length(sw_vec2_sub(all.max, all.min));
}

/* Starts over when the map no longer lies where its shapes do. */
static void find_host(SwPhysics *physics, SwTileBody *tiles, SwObject *map)
{
    SwWorld *world = physics->world;
    const SwBody *above = sw_body_above(physics, map);
    bool is_carried = above && above->motion == SW_MOTION_DYNAMIC;
    const SwBody *host = above && !is_carried ? above : &tiles->own;
    SwB2BodyId carrier = is_carried ? above->id : (SwB2BodyId){0};
    SwTransform transform = sw_object_transform_in(
        world, map, sw_object_pose(world, sw_world_object(world, host->owner)));
    if (hmlen(tiles->patches) && is_same_body(host->id, tiles->host) &&
        is_same_body(carrier, tiles->carrier) &&
        sw_shapes_are_in_place(&tiles->transform, &transform,
                               extent_of(tiles, &map->props.tilemap)))
        return;
    if (hmlen(tiles->patches)) physics->held.reach = 0;
    drop_patches(physics, tiles, INT32_MAX);
    tiles->host = host->id;
    tiles->carrier = carrier;
    tiles->transform = transform;
}

static SwTileBody *body_for(SwPhysics *physics, SwObject *map)
{
    uint64_t key = sw_physics_pack_id(map->id);
    SwTileBody *tiles = hmget(physics->tile_bodies, key);
    if (tiles) return tiles;
    tiles = sw_alloc(sizeof *tiles);
    sw_body_init(physics, &tiles->own, map, SW_NO_OBJECT);
    find_host(physics, tiles, map);
    hmput(physics->tile_bodies, key, tiles);
    return tiles;
}

static uint64_t hash_points(uint64_t hash, const SwVec2 *points, int count)
{
    for (int i = 0; i < count; i++)
        hash = sw_hash_number(sw_hash_number(hash, points[i].x), points[i].y);
    return hash;
}

static uint64_t hash_edges(const SwTileEdge *edges, const SwTilemap *rows)
{
    uint64_t hash =
        sw_hash_bits(sw_hash_bits(SW_HASH_START, rows->collides_with), (uint64_t)rows->layer);
    for (int i = 0; i < arrcount(edges); i++) {
        const SwTileEdge *edge = &edges[i];
        if (!edge->blocks) continue;
        SwVec2 facts[] = {edge->from,
                          edge->to,
                          edge->before,
                          edge->after,
                          {edge->starts_open, edge->ends_open},
                          {edge->x, edge->y},
                          {edge->tile->friction, edge->tile->bounciness}};
        hash = sw_hash_byte(hash_points(hash, facts, SW_COUNT(facts)), edge->tile->one_way);
    }
    return hash;
}

static void add_shape(SwPhysics *physics, const SwTileBody *tiles, Patch *patch,
                      const SwObject *map, const SwTileEdge *edge)
{
    SwB2ShapeDef def = {
        .user = sw_physics_pack_id(map->id),
        .part = sw_physics_pack_cell(edge->x, edge->y),
        .category = sw_layer_bit(map->props.tilemap.layer),
        .mask = map->props.tilemap.collides_with,
        .friction = edge->tile->friction,
        .restitution = edge->tile->bounciness,
        .is_one_way = edge->tile->one_way,
        .passes = tiles->carrier,
    };
    SwB2Edge part = sw_tile_edge_engine_part(edge, physics->pixels_per_meter);
    SwB2ShapeId id = sw_b2_edge_new(physics->engine, tiles->host, &def, &part);
    if (id.generation) arrput(patch->shapes, id);
}

/* Shapes that come out the same stay, and so what sleeps on them sleeps on. */
static void refresh_patch(SwPhysics *physics, const SwTileBody *tiles, Patch *patch, SwObject *map)
{
    uint64_t stamp = sw_tile_edges_stamp(physics->world, map, patch->range);
    if (stamp == patch->stamp) return;
    patch->stamp = stamp;
    sw_b2_world_retell_resting(physics->engine); /* A contact names the tile that it is on. */
    SwTileEdge *edges = NULL;
    sw_tile_edges(physics->world, map, patch->range, &tiles->transform, &edges);
    uint64_t hash = hash_edges(edges, &map->props.tilemap);
    if (hash != patch->hash) {
        patch->hash = hash;
        physics->may_have_buried = true;
        free_shapes(physics, patch);
        for (int i = 0; i < arrcount(edges); i++)
            if (edges[i].blocks) add_shape(physics, tiles, patch, map, &edges[i]);
    }
    arrfree(edges);
}

static void need_patch(SwPhysics *physics, SwTileBody *tiles, SwObject *map, int x, int y)
{
    uint64_t key = sw_physics_pack_cell(x, y);
    Patch *patch = hmgetp_null(tiles->patches, key);
    if (!patch) {
        int side = 1 << PATCH_SHIFT;
        Patch made = {key, {x * side, y * side, (x + 1) * side, (y + 1) * side}};
        hmputs(tiles->patches, made);
        patch = hmgetp(tiles->patches, key);
        refresh_patch(physics, tiles, patch, map);
    }
    patch->needed_step = sw_object_step(physics->world, NULL);
}

/* `area` is in the world's px. */
static void need_area(SwPhysics *physics, SwBounds area)
{
    SwWorld *world = physics->world;
    arrclear(physics->near_maps);
    sw_collisions_maps_within(world, area, &physics->near_maps);
    for (int i = 0; i < arrcount(physics->near_maps); i++) {
        SwObject *map = sw_world_object(world, physics->near_maps[i]);
        SwCellRange cells = sw_tilemap_solids_within(world, map, area);
        if (sw_cell_range_is_empty(cells)) continue;
        SwTileBody *tiles = body_for(physics, map);
        for (int y = cells.y >> PATCH_SHIFT; y <= (cells.end_y - 1) >> PATCH_SHIFT; y++)
            for (int x = cells.x >> PATCH_SHIFT; x <= (cells.end_x - 1) >> PATCH_SHIFT; x++)
                need_patch(physics, tiles, map, x, y);
    }
}

/* False once the body is of no more use. */
static bool follow_map(SwPhysics *physics, SwTileBody *tiles)
{
    SwWorld *world = physics->world;
    SwObject *map = sw_world_object(world, tiles->own.owner);
    drop_patches(physics, tiles, sw_object_step(world, NULL) - KEPT_STEPS);
    if (!map || !map->is_active || !hmlen(tiles->patches)) return false;
    find_host(physics, tiles, map);
    sw_body_follow(physics, &tiles->own, sw_collisions_has_jumped(world, map));
    for (int i = 0; i < hmlen(tiles->patches); i++)
        refresh_patch(physics, tiles, &tiles->patches[i], map);
    return true;
}

/* Of all but the area that decides which patches an area needs. */
static uint64_t hash_layout(SwPhysics *physics)
{
    const SwBounds everywhere = {{-1e12, -1e12}, {1e12, 1e12}};
    SwWorld *world = physics->world;
    uint64_t hash = SW_HASH_START;
    arrclear(physics->near_maps);
    sw_collisions_maps_within(world, everywhere, &physics->near_maps);
    for (int i = 0; i < arrcount(physics->near_maps); i++) {
        SwObject *map = sw_world_object(world, physics->near_maps[i]);
        const SwTransform *place = sw_object_transform(world, map);
        SwBounds cells = sw_tilemap_range_bounds(&map->props.tilemap,
                                                 sw_tilemap_solids_within(world, map, everywhere));
        SwVec2 facts[] = {place->origin, place->x_axis, place->y_axis, cells.min, cells.max};
        hash = hash_points(sw_hash_bits(hash, sw_physics_pack_id(map->id)), facts, SW_COUNT(facts));
        /* For the tiles themselves, which may reach past their cells. */
        hash = sw_hash_bits(hash, sw_tile_edges_stamp(world, map, (SwCellRange){0}));
    }
    return hash;
}

/* Sleepers ask again when a map lies otherwise, and in good time before their patches would go.
 * NULL where they are to ask in every step. */
static double *held_reach(SwPhysics *physics)
{
    SwHeldPatches *held = &physics->held;
    if (sw_b2_world_body_count(physics->engine) <
        FEW_BODIES + sw_collisions_map_count(physics->world)) {
        held->reach = 0;
        return NULL;
    }
    int step = sw_object_step(physics->world, NULL);
    uint64_t layout = hash_layout(physics);
    if (layout != held->layout || step < held->step || step - held->step >= KEPT_STEPS / 2)
        *held = (SwHeldPatches){0, step, layout};
    return &held->reach;
}

void sw_tile_bodies_catch_up(SwPhysics *physics, int substeps)
{
    for (int i = (int)hmlen(physics->tile_bodies) - 1; i >= 0; i--) {
        SwTileBodyEntry entry = physics->tile_bodies[i];
        if (follow_map(physics, entry.value)) continue;
        free_body(physics, entry.value);
        (void)hmdel(physics->tile_bodies, entry.key);
    }
    sw_physics_lift_buried(physics);
    if (!sw_collisions_map_count(physics->world)) {
        physics->held.reach = 0;
        return;
    }
    SwB2Reaches reaches = sw_b2_world_reaches(physics->engine, sw_object_dt(physics->world, NULL),
                                              substeps, held_reach(physics));
    double scale = physics->pixels_per_meter;
    for (int i = 0; i < reaches.count; i++)
        need_area(physics, (SwBounds){sw_vec2_scale(reaches.areas[i].min, scale),
                                      sw_vec2_scale(reaches.areas[i].max, scale)});
}
