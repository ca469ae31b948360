#include "runtime/collision/path_finding.h"
#include "runtime/world/system.h"
#include "tests/unit/graph/game.h"
#include "tests/unit/tile_fixture.h"

enum { SIDE = 14, CELL = 16 };

#define MAP(rows) "{'type': 'tilemap', 'name': 'Map', 'tiles': ['dot.png#a'], 'rows': [" rows "]}"
#define FRAMES "dot.png.json", "{'frames': {'a': {'rect': [0, 0, 4, 4], 'solid': true}}}"

/* Walled in, with `block` by `block` cells to stand on. */
typedef struct {
    bool is_solid[SIDE][SIDE];
    int block;
    bool has_diagonals;
    double cost[SIDE][SIDE];
} Maze;

static bool fits(const Maze *maze, int x, int y)
{
    for (int row = y; row < y + maze->block; row++)
        for (int column = x; column < x + maze->block; column++)
            if (row >= SIDE || column >= SIDE || maze->is_solid[row][column]) return false;
    return true;
}

static void relax(Maze *maze, int x, int y)
{
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if ((maze->has_diagonals || !dx || !dy) && fits(maze, x + dx, y + dy) &&
                fits(maze, x + dx, y) && fits(maze, x, y + dy))
                maze->cost[y + dy][x + dx] =
                    fmin(maze->cost[y + dy][x + dx], maze->cost[y][x] + CELL * hypot(dx, dy));
}

static void dijkstra(Maze *maze, int start_x, int start_y)
{
    bool is_done[SIDE * SIDE] = {0};
    for (int i = 0; i < SIDE * SIDE; i++) maze->cost[i / SIDE][i % SIDE] = INFINITY;
    maze->cost[start_y][start_x] = 0;
    for (;;) {
        int best = -1;
        double least = INFINITY;
        for (int i = 0; i < SIDE * SIDE; i++) {
            if (is_done[i] || maze->cost[i / SIDE][i % SIDE] >= least) continue;
            least = maze->cost[i / SIDE][i % SIDE];
            best = i;
        }
        if (best < 0) return;
        is_done[best] = true;
        relax(maze, best % SIDE, best / SIDE);
    }
}

static int below(SwRng *rng, int end) { return (int)(sw_rng_unit(rng) * end); }

static void build(Maze *maze, SwWorld *world, SwRng *rng)
{
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            maze->is_solid[y][x] = x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0 ||
                                   below(rng, 100) < (maze->block == 1 ? 30 : 7);
            sw_object_set_cell(world, fixture_object(world, "Map"), x, y,
                               maze->is_solid[y][x] ? TILE_A : TILE_B, 0, NULL);
        }
    }
}

static SwVec2 middle(const Maze *maze, int x, int y)
{
    return (SwVec2){(x + maze->block / 2.0) * CELL, (y + maze->block / 2.0) * CELL};
}

static SwVec2 pick_place(const Maze *maze, SwRng *rng, int *x, int *y)
{
    do {
        *x = below(rng, SIDE);
        *y = below(rng, SIDE);
    } while (!fits(maze, *x, *y));
    return middle(maze, *x, *y);
}

/* Fails where the walker's box would be in a wall. Returns the length. */
static double walk(const Maze *maze, const SwPathRequest *request, SwFoundPath path)
{
    double length = 0, half = fmax(request->clearance - 0.2, 0.01);
    SwVec2 from = request->from;
    for (int i = 0; i < path.count; from = path.points[i++]) {
        SwVec2 way = sw_vec2_sub(path.points[i], from);
        length += sw_vec2_length(way);
        for (int part = 0; part <= 100; part++) {
            SwVec2 at = sw_vec2_along(from, way, part / 100.0);
            for (int y = (int)((at.y - half) / CELL); y <= (int)((at.y + half) / CELL); y++)
                for (int x = (int)((at.x - half) / CELL); x <= (int)((at.x + half) / CELL); x++)
                    assert_false(maze->is_solid[y][x]);
        }
    }
    return length;
}

static double nearest_reached(const Maze *maze, SwVec2 goal)
{
    double least = INFINITY;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (isfinite(maze->cost[y][x]))
                least = fmin(least, sw_vec2_length(sw_vec2_sub(middle(maze, x, y), goal)));
    return least;
}

static void paths_are_as_short_as_dijkstras_and_touch_no_wall(void **state)
{
    SwWorld *world =
        fixture_world(fixture_open(tile_files("{'name': 'Map', " TILEMAP_AB "}")), SW_MODE_PLAY);
    int found = 0;
    for (unsigned seed = 1; seed <= 400; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        Maze maze = {.block = 1 + below(&rng, 2), .has_diagonals = below(&rng, 2)};
        build(&maze, world, &rng);
        int x, y;
        SwPathRequest request = {fixture_object(world, "Map"), pick_place(&maze, &rng, &x, &y),
                                 .clearance = (maze.block - below(&rng, 2) * 0.9) * CELL / 2,
                                 .has_diagonals = maze.has_diagonals, .max_cells = 1000};
        dijkstra(&maze, x, y);
        request.to = pick_place(&maze, &rng, &x, &y);
        SwFoundPath path = sw_find_path(world, &request);
        double length = walk(&maze, &request, path);
        found += path.is_found;
        assert_int_equal(path.is_found, isfinite(maze.cost[y][x]) != 0);
        if (path.is_found) assert_near(length, maze.cost[y][x], 1e-4);
        assert_near(sw_vec2_length(sw_vec2_sub(path.points[path.count - 1], request.to)),
                    nearest_reached(&maze, request.to), 1e-9);
        request.is_straightened = true;
        assert_true(walk(&maze, &request, sw_find_path(world, &request)) <= length + 1e-9);
    }
    assert_in_range(found, 100, 390);
    fixture_free(world);
}

static void a_search_on_a_huge_map_is_bounded(void **state)
{
    SwWorld *world =
        fixture_world(fixture_open(tile_files("{'name': 'Map', " TILEMAP_AB "}")), SW_MODE_PLAY);
    SwObject *map = fixture_object(world, "Map");
    const int walls[][2] = {{0, 0},       {8000, 8000}, {3999, 4000},
                            {4001, 4000}, {4000, 3999}, {4000, 4001}};
    for (int i = 0; i < SW_COUNT(walls); i++)
        assert_true(sw_object_set_cell(world, map, walls[i][0], walls[i][1], TILE_A, 0, NULL));
    SwPathRequest request = {
        map, {3000.5 * CELL, 4000.5 * CELL}, {4000.5 * CELL, 4000.5 * CELL}, 0, true, true, 5000};
    SwFoundPath path = sw_find_path(world, &request);
    assert_false(path.is_found);
    assert_in_range(path.work, 5000, 100000);
    assert_near(sw_vec2_length(sw_vec2_sub(path.points[path.count - 1], request.to)),
                sqrt(2) * CELL, 1e-6);
    fixture_free(world);
}

/* Its collider is at its feet, and too wide for the gap in the wall. */
#define CHASE(ask)                                                                                 \
    (GameDef)                                                                                      \
    {                                                                                              \
        ask NODE("find", "find_path", "'target': {'ref': 'goal'}", THEN("walk"))                   \
            NODE("walk", "move_toward",                                                            \
                 "'x': " FROM("find.next_x") ", 'y': " FROM(                                       \
                     "find.next_y") ", 'speed': 50,"                                               \
                                    " 'collide_with_solids': true",                                \
                 ""),                                                                              \
            .objects = "{'type': 'tilemap'}," MAP(                                                 \
                "'1 1 1 1 1 1 1 1', '1 . . . . . . 1',"                                            \
                "'1 . . . . . . 1', '1 1 . 1 1 . . 1', '1 . . . . . . 1', '1 . . . . . . 1',"      \
                "'1 1 1 1 1 1 1 1'") ", {'id': 'goal', 'x': 35, 'y': 71}, {'name': 'Hero',"        \
                                     " 'x': 30, 'y': 20, 'children': [{'type': 'collider', 'y': "  \
                                     "10, 'width': 26,"                                            \
                                     " 'height': 26}," BRAIN "]}",                                 \
            .files = SW_KEYS(FRAMES)                                                               \
    }

static void a_walker_that_heads_for_the_next_point_arrives_without_allocating(void **state)
{
    Game *game = game_new(CHASE(TICK("find")));
    const SwObject *hero = fixture_object(game->world, "Hero");
    game_run(game, 3);
    long before = game_allocations();
    double rightmost = 0;
    for (int i = 0; i < 50; i++) {
        game_run(game, 1);
        rightmost = fmax(rightmost, hero->props.x);
    }
    assert_int_equal(game_allocations(), before);
    assert_true(rightmost > 90);
    assert_near(hero->props.x, 35, 1e-6);
    assert_near(hero->props.y, 71, 1e-6);
    game_free(game);
}

static void the_node_gives_points_length_and_direction(void **state)
{
    assert_says(1, "1:[8, 24, 40, 40] 1:64 1:1",
                NODES(START("find"),
                      NODE("find", "find_path", "'x': 40, 'y': 8, 'diagonals': false", THEN("a")),
                      LOG("a", FROM("find.points_x"), THEN("b")),
                      LOG("b", FROM("find.length"), THEN("c")), LOG("c", FROM("find.dir_y"), "")),
                .objects =
                    "{'type': 'tilemap', 'tiles': ['dot.png#a'], 'first_row': -1,"
                    " 'rows': ['1 1 1', '. 1 .']}, {'x': 8, 'y': 8, 'children': [" BRAIN "]}",
                .files = SW_KEYS(FRAMES));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_as_short_as_dijkstras_and_touch_no_wall),
        cmocka_unit_test(a_search_on_a_huge_map_is_bounded),
        cmocka_unit_test(a_walker_that_heads_for_the_next_point_arrives_without_allocating),
        cmocka_unit_test(the_node_gives_points_length_and_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
