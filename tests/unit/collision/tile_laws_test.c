/* A tilemap collides as its tiles would, placed one by one as colliders. */
#include "core/base/random.h"
#include "runtime/collision/collisions.h"
#include "runtime/collision/move.h"
#include "runtime/collision/raycast.h"
#include "runtime/collision/tiles.h"
#include "tests/unit/collision/scenes.h"
#include "tests/unit/collision/tiles.h"

enum { SIDE = 9, FIRST = -4, SEEDS = 70, TRIES = 80 };

static const struct {
    const char *keys;
    SwVec2 size;
} TILES[] = {
    {"'friction': 0", {16, 16}},
    {"'friction': 0, 'shape': 'frame', 'frame': 't.png#slope'", {16, 16}},
    {"'friction': 0, 'one_way': true", {16, 16}},
    {"'trigger': true", {16, 16}},
    {"'friction': 1", {16, 16}},
    {"'friction': 0.25, 'shape': 'frame', 'frame': 't.png#hook'", {16, 16}},
    {"'friction': 0", {40, 24}},
};

static const char *const HEROES[] = {
    BODY("Hero", 0, 0, BOX(12, 16)),
    BODY("Hero", 0, 0, SHAPE(ROUND(5))),
    BODY("Hero", 0, 0, SHAPE("'shape': 'capsule'," SIZE(8, 20))),
    BODY("Hero", 0, 0, SHAPE(POLYGON([ -6, -6 ], [ 6, -6 ], [ 0, 0 ], [ 6, 6 ], [ -6, 6 ]))),
};
static const char *const POSES[] = {"", "'x': 24, 'scale_x': -1,", "'rotation': 90, 'scale_y': 2,",
                                    "'x': 3.3, 'rotation': 27, 'scale_x': 1.5,"};

/* Swapping the axes is mirroring y and then turning a quarter. */
static void add_collider(SwBuffer *out, int x, int y, int tile, const bool flips[3])
{
    SwVec2 size = TILES[tile].size, covered = flips[0] ? (SwVec2){size.y, size.x} : size;
    sw_buffer_printf(out,
                     "{'x': %d, 'y': %d, 'scale_x': %d, 'scale_y': %d, 'children': [{'type': "
                     "'collider', %s 'width': %d, 'height': %d, %s}]},",
                     16 * x + (int)covered.x / 2, 16 * (y + 1) - (int)covered.y / 2,
                     flips[1] ? -1 : 1, flips[2] ? -1 : 1,
                     flips[0] ? "'rotation': 90, 'scale_y': -1," : "", (int)size.x, (int)size.y,
                     TILES[tile].keys);
}

static void add_row(SwRng *rng, int y, SwBuffer *rows, SwBuffer *colliders)
{
    sw_buffer_add_char(rows, '\'');
    for (int x = FIRST; x < FIRST + SIDE; x++) {
        int tile = sw_rng_below(rng, 2 * SW_COUNT(TILES));
        if (tile >= SW_COUNT(TILES) || (TILES[tile].size.x > 16 && sw_rng_below(rng, 3))) {
            sw_buffer_add_text(rows, ". ");
            continue;
        }
        bool flips[3];
        sw_buffer_printf(rows, "%d", tile + 1);
        for (int i = 0; i < 3; i++)
            if ((flips[i] = sw_rng_below(rng, 2))) sw_buffer_add_char(rows, "dhv"[i]);
        sw_buffer_add_char(rows, ' ');
        add_collider(colliders, x, y, tile, flips);
    }
    sw_buffer_add_text(rows, "',");
}

/* The first has the tilemap. */
static void make_twins(SwRng *rng, int seed, SwWorld *twins[2])
{
    SwBuffer rows = {0}, colliders = {0};
    for (int y = FIRST; y < FIRST + SIDE; y++) add_row(rng, y, &rows, &colliders);
    const char *hero = HEROES[seed % SW_COUNT(HEROES)],
               *pose = POSES[seed / SW_COUNT(HEROES) % SW_COUNT(POSES)];
    char *scenes[] = {
        sw_format("%s" TILEMAP("Map", "%s 'first_column': %d, 'first_row': %d,", "%s"), hero, pose,
                  FIRST, FIRST, rows.bytes),
        sw_format("%s {'name': 'Map', %s 'children': [%s]}", hero, pose, colliders.bytes)};
    for (int i = 0; i < 2; i++) {
        twins[i] = tile_world(SW_MODE_EDITOR, scenes[i]);
        free(scenes[i]);
    }
    sw_buffer_free(&rows);
    sw_buffer_free(&colliders);
}

/* Often on the grid, where things lie flush and corners meet. */
static SwVec2 random_vector(SwRng *rng, double reach)
{
    SwVec2 vector;
    vector.x = sw_rng_between(rng, -reach, reach);
    vector.y = sw_rng_between(rng, -reach, reach);
    return sw_rng_below(rng, 2) ? vector
                                : (SwVec2){8 * floor(vector.x / 8), 8 * floor(vector.y / 8)};
}

static bool hero_touches_map(SwWorld *world)
{
    SwObject *hero = fixture_object(world, "Hero"), *map = fixture_object(world, "Map");
    for (SwObject *at = map; at; at = sw_object_next(world, at, map))
        if (sw_objects_touch(world, hero, at)) return true;
    return false;
}

static bool differ(SwVec2 a, SwVec2 b) { return !(sw_vec2_length(sw_vec2_sub(a, b)) < 1e-5); }

static bool check_move(SwRng *rng, SwWorld *twins[2], int seed)
{
    SwVec2 from = random_vector(rng, 90),
           delta = random_vector(rng, sw_rng_below(rng, 4) ? 40 : 400);
    bool jumps = sw_rng_below(rng, 2), touches[2];
    SwMoveResult results[2];
    SwVec2 ends[2];
    for (int i = 0; i < 2; i++) {
        if (jumps) put(twins[i], "Hero", from.x, from.y, SW_MOVED_BY_JUMP);
        SwObject *hero = fixture_object(twins[i], "Hero");
        results[i] = sw_move_with_solids(twins[i], hero, delta);
        ends[i] = (SwVec2){hero->props.x, hero->props.y};
        touches[i] = hero_touches_map(twins[i]);
    }
    if (differ(ends[0], ends[1]) || differ(results[0].normal, results[1].normal) ||
        touches[0] != touches[1])
        fail_msg("seed %d: a move ends at (%g, %g) among tiles and at (%g, %g) among colliders",
                 seed, ends[0].x, ends[0].y, ends[1].x, ends[1].y);
    return results[0].hit;
}

static bool check_ray(SwRng *rng, SwWorld *twins[2], int seed)
{
    SwRayQuery query = {.layers = SW_ALL_LAYERS, .ignored = fixture_object(twins[0], "Hero")->id};
    query.from = random_vector(rng, 120);
    query.direction = random_vector(rng, 20);
    query.length = sw_rng_below(rng, 2) ? INFINITY : 50.5;
    query.hit_triggers = sw_rng_below(rng, 2);
    const SwRayHit *hits[2];
    int count = sw_raycast_all(twins[0], &query, &hits[0]);
    if (count != sw_raycast_all(twins[1], &query, &hits[1])) fail_msg("seed %d: rays differ", seed);
    for (int i = 0; i < count; i++) assert_near(hits[0][i].distance, hits[1][i].distance, 1e-6);
    SwRayHit first;
    assert_int_equal(sw_raycast(twins[0], &query, &first), count > 0);
    if (count) assert_near(first.distance, hits[1][0].distance, 1e-6);
    return count > 0;
}

static void hold_twins_to(bool (*check)(SwRng *rng, SwWorld *twins[2], int seed))
{
    int hits = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        SwRng rng = sw_rng_from_seed((uint64_t)seed);
        SwWorld *twins[2];
        make_twins(&rng, seed, twins);
        for (int i = 0; i < TRIES; i++) hits += check(&rng, twins, seed);
        fixture_free(twins[0]);
        fixture_free(twins[1]);
    }
    assert_true(hits > SEEDS * TRIES / 5);
}

/* The reason for one pair looks at the shapes alone, and leaves out nothing that only grazes. */
static bool check_graze(SwRng *rng, SwWorld *twins[2], int seed)
{
    static const double DEPTHS[] = {0, 4e-7, -4e-7, 8e-7, -8e-7, 1.2e-6, -1.2e-6, 3e-6, -3e-6};
    SwVec2 from;
    from.x = 16 * (FIRST + sw_rng_below(rng, SIDE));
    from.y = 16 * (FIRST + sw_rng_below(rng, SIDE));
    from.x += DEPTHS[sw_rng_below(rng, SW_COUNT(DEPTHS))];
    from.y += DEPTHS[sw_rng_below(rng, SW_COUNT(DEPTHS))];
    double length = sw_rng_between(rng, -20, 20);
    SwVec2 delta = sw_rng_below(rng, 2) ? (SwVec2){length, 0} : (SwVec2){0, length};
    bool hits[2], is_stopped = false;
    for (int i = 0; i < 2; i++) {
        SwObject *hero = fixture_object(twins[i], "Hero");
        SwBounds own = sw_collider_shape(twins[i], sw_object_first_child(twins[i], hero))->bounds;
        put(twins[i], "Hero", from.x - round(own.max.x - hero->props.x),
            from.y - round(own.max.y - hero->props.y), SW_MOVED_BY_JUMP);
        hits[i] = sw_test_move(twins[i], hero, delta).hit;
    }
    SwWorld *world = twins[1];
    SwObject *hero = fixture_object(world, "Hero"), *map = fixture_object(world, "Map");
    SwObject *own = sw_object_first_child(world, hero);
    bool is_inside = false;
    for (SwObject *at = map; at; at = sw_object_next(world, at, map)) {
        if (at->props.kind != SW_COLLIDER) continue;
        is_stopped |= sw_move_reason(world, hero, delta, own, at) == SW_MEETS;
        is_inside |= !at->props.collider.trigger && sw_objects_touch(world, hero, at);
    }
    if (!is_inside && (hits[0] != is_stopped || hits[1] != is_stopped))
        fail_msg("seed %d: a move along an axis is not stopped as its pairs are", seed);
    return !is_inside;
}

/* Across the corners of four chunks, and with a tile that hangs over its cell in every other map.
 */
static void a_glance_overlooks_no_tile(void **state)
{
    int clear = 0;
    for (int seed = 1; seed <= 8; seed++) {
        SwRng rng = sw_rng_from_seed((uint64_t)seed);
        SwWorld *world = tile_world(SW_MODE_EDITOR,
                                    "{'type': 'tilemap', 'name': 'Map', 'x': 8, 'scale_y': 0.5}");
        for (int i = 0; i < 40; i++) {
            int x = sw_rng_below(&rng, 24) - 12, y = sw_rng_below(&rng, 24) - 12;
            set_cell(world, x, y, i || seed % 2 ? "t.png#wall" : "t.png#big");
        }
        const SwLiveCollider *map =
            sw_live_collider(sw_collisions_fresh(world), fixture_object(world, "Map"));
        for (int i = 0; i < 2000; i++) {
            SwVec2 corner = random_vector(&rng, 200), size = random_vector(&rng, 24);
            SwBounds bounds = sw_bounds_with((SwBounds){corner, corner}, sw_vec2_add(corner, size));
            if (!sw_tiles_are_clear(map->tiles, &bounds)) continue;
            SwCellWalk walk;
            sw_cell_walk_begin(&walk, map, bounds, (SwVec2){0}, 0);
            if (sw_cell_walk_next(&walk)) fail_msg("seed %d: a glance overlooks a tile", seed);
            clear++;
        }
        fixture_free(world);
    }
    assert_true(clear > 1000);
}

static void only_what_a_move_cannot_meet_is_left_out(void **state) { hold_twins_to(check_graze); }
static void moves_end_where_they_do_among_colliders(void **state) { hold_twins_to(check_move); }
static void rays_meet_what_they_do_among_colliders(void **state) { hold_twins_to(check_ray); }

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_end_where_they_do_among_colliders),
        cmocka_unit_test(a_glance_overlooks_no_tile),
        cmocka_unit_test(only_what_a_move_cannot_meet_is_left_out),
        cmocka_unit_test(rays_meet_what_they_do_among_colliders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
