/* What holds for every walk over any ground. */
#include "tests/unit/collision/walkers.h"

#include "core/base/random.h"
#include "runtime/collision/obstacles.h"

enum { COLUMNS = 24, ROWS = 10, BLOCK_COUNT = 8, SEEDS = 30, PATH_SEEDS = 320 };
#define ROOM_WIDTH (16.0 * COLUMNS)
#define ROOM_HEIGHT (16.0 * ROWS)

/* Walls all round, and between them slopes, hooks, ledges and walls, turned every way. The top rows
 * stay free to begin in. */
static void add_tile_room(SwBuffer *scene, SwRng *rng)
{
    static const char *const CELLS[] = {"1", "1", "2", "2h", "2v", "2hv", "3", "6", "6h", "6dv"};
    SwBuffer rows = {0};
    for (int y = 0; y < ROWS; y++) {
        sw_buffer_add_char(&rows, '\'');
        for (int x = 0; x < COLUMNS; x++) {
            bool is_edge = x == 0 || y == 0 || x == COLUMNS - 1 || y == ROWS - 1;
            bool is_filled = y > 3 && sw_rng_below(rng, 16) < y - 2;
            const char *inner = is_filled ? CELLS[sw_rng_below(rng, SW_COUNT(CELLS))] : ".";
            sw_buffer_printf(&rows, "%s%s", x ? " " : "", is_edge ? "1" : inner);
        }
        sw_buffer_add_text(&rows, "',");
    }
    sw_buffer_printf(scene, MAP("%s"), sw_buffer_text(&rows));
    sw_buffer_free(&rows);
}

static void add_blocks(SwBuffer *scene, SwRng *rng)
{
    static const char *const SHAPES[] = {
        BOX(50, 14),
        SHAPE(ROUND(14)),
        SHAPE("'shape': 'capsule', " SIZE(50, 10)),
        SHAPE(POLYGON([ -20, 10 ], [ -20, -10 ], [ 0, 4 ], [ 20, -14 ], [ 20, 10 ])),
        SHAPE("'shape': 'line', 'points': [[-25, 0], [0, 9], [25, -5]],"),
    };
    for (int i = 0; i < BLOCK_COUNT; i++) {
        int x = sw_rng_below(rng, (int)ROOM_WIDTH), y = 90 + sw_rng_below(rng, 50);
        int turn = sw_rng_below(rng, 24) * 15;
        sw_buffer_printf(scene,
                         "{'name': 'B%d', 'x': %d, 'y': %d, 'rotation': %d, 'children': [%s]},", i,
                         x, y, turn, SHAPES[sw_rng_below(rng, SW_COUNT(SHAPES))]);
    }
}

/* Not the one-way tiles, which it may well be in. */
static bool is_in_a_solid(const Walker *walker)
{
    SwMover mover = {walker->world, hero_of(walker)};
    sw_collisions_fresh(walker->world);
    return sw_find_way_out(&mover, (SwVec2){0}, &(SwVec2){0});
}

static Walker random_room(unsigned seed, SwRng *rng)
{
    static const char *const LEGS[] = {"", STEPS(6), STEPS(16) "'max_slope': 60,",
                                       STEPS(3) "'max_slope': 20,"};
    SwBuffer scene = {0};
    add_tile_room(&scene, rng);
    if (seed % 2) add_blocks(&scene, rng);
    Walker walker = figure_in((Figure)(seed % FIGURE_COUNT), (SwVec2){ROOM_WIDTH / 2, 30},
                              LEGS[sw_rng_below(rng, SW_COUNT(LEGS))], sw_buffer_text(&scene));
    sw_buffer_free(&scene);
    return walker;
}

static void no_walk_ends_in_a_solid_or_beyond_one_or_hangs_in_the_air(void **state)
{
    for (unsigned seed = 1; seed <= SEEDS; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        Walker walker = random_room(seed, &rng);
        double speed = 0;
        for (int step = 0, hanging = 0; step < 400; step++) {
            if (!sw_rng_below(&rng, 12))
                speed = sw_rng_between(&rng, -300, 300) * (sw_rng_below(&rng, 8) ? 1 : 100);
            if (stands(&walker) && !sw_rng_below(&rng, 15))
                jump(&walker, sw_rng_between(&rng, 50, sw_rng_below(&rng, 8) ? 400 : 40000));
            double before = place_of(&walker).y;
            walk(&walker, speed, 1);
            SwVec2 at = place_of(&walker);
            hanging = !stands(&walker) && fabs(at.y - before) < 1e-6 ? hanging + 1 : 0;
            if (is_in_a_solid(&walker)) fail_msg("seed %u, step %d: in a solid", seed, step);
            if (!(at.x > 16 && at.x < ROOM_WIDTH - 16 && at.y > 16 && at.y < ROOM_HEIGHT - 16))
                fail_msg("seed %u, step %d: out of the room", seed, step);
            if (hanging > 2) fail_msg("seed %u, step %d: stuck off the floor", seed, step);
        }
        fixture_free(walker.world);
    }
}

/* Around a room of tiles that lies anywhere, turned any way: along the floor, up the wall, under
 * the ceiling and down the other wall, pressing on each. */
static void no_join_takes_anything_from_a_move(void **state)
{
    static const struct {
        SwVec2 start, along, into;
    } SIDES[] = {{{26, 86}, {1, 0}, {0, 1}},
                 {{86, 86}, {0, -1}, {1, 0}},
                 {{86, 26}, {-1, 0}, {0, -1}},
                 {{26, 26}, {0, 1}, {-1, 0}}};
    for (unsigned seed = 1; seed <= SEEDS; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        char *scene =
            sw_format("{'name': 'Room', 'x': %d.37, 'rotation': %d, 'children': [%s {'name': "
                      "'Hero', 'children': [%s]}]}",
                      sw_rng_below(&rng, 100000), seed % 4 ? sw_rng_below(&rng, 360) : 0,
                      MAP("'1 1 1 1 1 1 1', '1 . . . . . 1', '1 . . . . . 1', '1 . . . . . 1',"
                          "'1 . . . . . 1', '1 . . . . . 1', '1 1 3 3 1 1 1'"),
                      FIGURES[seed % 3 ? FIGURE_BOX : FIGURE_CIRCLE]);
        Walker walker = walker_in(SW_MODE_EDITOR, scene);
        for (int side = 0; side < SW_COUNT(SIDES); side++) {
            put(walker.world, "Room/Hero", SIDES[side].start.x, SIDES[side].start.y,
                SW_MOVED_BY_JUMP);
            for (double gone = 0; gone < 50;) {
                double stride = sw_rng_below(&rng, 2) ? 2 : sw_rng_between(&rng, 0.01, 9);
                SwVec2 way = sw_vec2_along(sw_vec2_scale(SIDES[side].along, stride),
                                           SIDES[side].into, sw_rng_between(&rng, 0, 20));
                sw_move_character(walker.world, hero_of(&walker), sw_vec2_scale(way, 1 / DT));
                gone += stride;
                SwVec2 want = sw_vec2_along(SIDES[side].start, SIDES[side].along, gone);
                if (sw_vec2_length(sw_vec2_sub(place_of(&walker), want)) > 1e-5)
                    fail_msg("seed %u: snagged on side %d after %g px", seed, side, gone);
            }
        }
        fixture_free(walker.world);
        free(scene);
    }
}

/* From x = 0 to past 600, of slopes up to 45 degrees and, with `step` above 0, steps that high. */
static char *random_path(SwRng *rng, int step, bool is_line)
{
    SwBuffer points = {0};
    int x = 0, y = 10;
    sw_buffer_add_text(&points, "[-50, 10], [40, 10],");
    for (x = 40; x < 700;) {
        int width = 2 + sw_rng_below(rng, 40);
        y += sw_rng_below(rng, 2 * width + 1) - width;
        x += width;
        sw_buffer_printf(&points, "[%d, %d],", x, y);
        if (!step || sw_rng_below(rng, 3)) continue;
        /* Level to both sides, since a slope adds to the height that a wide figure must gain. */
        int rise = sw_rng_below(rng, 2 * step + 1) - step;
        sw_buffer_printf(&points, "[%d, %d], [%d, %d], [%d, %d],", x + 22, y, x + 22, y - rise,
                         x + 44, y - rise);
        x += 44;
        y -= rise;
    }
    if (!is_line) sw_buffer_printf(&points, "[%d, 2000], [-50, 2000],", x);
    char *path = sw_format(BODY("Path", 0, 0, SHAPE("'shape': '%s', 'points': [%s],")),
                           is_line ? "line" : "polygon", sw_buffer_text(&points));
    sw_buffer_free(&points);
    return path;
}

static void on_ground_that_it_can_walk_it_never_slows_or_leaves_the_floor(void **state)
{
    for (unsigned seed = 1; seed <= PATH_SEEDS; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        bool has_steps = seed % 2;
        char *path = random_path(&rng, has_steps ? 7 : 0, seed % 5 == 0);
        Walker walker =
            figure_in((Figure)(seed % FIGURE_COUNT), (SwVec2){0}, has_steps ? STEPS(7) : "", path);
        for (double x = 0; x < 600;) {
            double stride = sw_rng_between(&rng, x > 0 ? -4 : 0, sw_rng_below(&rng, 4) ? 6 : 20);
            int off = walk(&walker, stride / DT, 1);
            x += stride;
            if (off || fabs(place_of(&walker).x - x) > 1e-5)
                fail_msg("seed %u: %s at x = %g after a stride of %g", seed,
                         off ? "in the air" : "slowed", x, stride);
        }
        fixture_free(walker.world);
        free(path);
    }
}

static void a_moving_solid_leaves_it_outside_or_crushed(void **state)
{
    for (unsigned seed = 1; seed <= SEEDS; seed += 2) {
        SwRng rng = sw_rng_from_seed(seed);
        Walker walker = random_room(seed, &rng);
        for (int step = 0; step < 200 && !walker.footing.is_crushed; step++) {
            for (int i = 0; i < BLOCK_COUNT; i++) {
                char name[] = {'B', (char)('0' + i), 0};
                SwObject *block = fixture_object(walker.world, name);
                SwVec2 to = {block->props.x + (i % 2 ? 1 : -1), block->props.y - 0.1 * (i % 3)};
                sw_object_place(walker.world, block, to, block->props.rotation + i % 4,
                                SW_MOVED_ALONG);
            }
            walk(&walker, sw_rng_between(&rng, -100, 100), 1);
            if (!walker.footing.is_crushed && is_in_a_solid(&walker))
                fail_msg("seed %u, step %d: in a solid, and not crushed", seed, step);
        }
        fixture_free(walker.world);
    }
}

static void odd_numbers_leave_it_at_a_finite_place(void **state)
{
    static const double NUMBERS[] = {0, 1e-300, -1e-9, 1, -1, 30, 1e9, -1e15, 1e300, -1.7e308};
    static const char *const KEYS[] = {"x", "y", "rotation", "scale_x", "scale_y"};
    static const char *const PATHS[] = {"Room", "Room/Hero", "Room/Belt", "Map", "Top", "Crate"};
    for (unsigned seed = 1; seed <= 4 * SEEDS; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        Walker walker = walker_in(
            SW_MODE_PLAY,
            BODY("Room", 0, 0,
                 HERO(0, 0) BODY("Belt", 0, 14, SHAPE("'belt_speed': 50," SIZE(90, 8))))
                BODY("Top", 0, -20, SHAPE(ROUND(10)) CHARACTER(STEPS(1e300) "'max_slope': 0,"))
                    BODY("Crate", 25, 0, BOX(20, 20) RIGID(""))
                        TILEMAP("Map", "'x': -60, 'y': 18,", "'1 2 1 3 1 1 6'"));
        for (int step = 0; step < 12; step++) {
            double numbers[3];
            for (int i = 0; i < 3; i++) numbers[i] = NUMBERS[sw_rng_below(&rng, SW_COUNT(NUMBERS))];
            const char *path = PATHS[sw_rng_below(&rng, SW_COUNT(PATHS))];
            set(walker.world, path, KEYS[sw_rng_below(&rng, SW_COUNT(KEYS))],
                (SwValue){.number = numbers[0]});
            sw_world_step(walker.world);
            SwObject *mover = step % 2 ? hero_of(&walker) : fixture_object(walker.world, "Top");
            SwFooting footing =
                sw_move_character(walker.world, mover, (SwVec2){numbers[1], numbers[2]});
            if (!isfinite(mover->props.x) || !isfinite(mover->props.y) ||
                !isfinite(footing.velocity.x) || !isfinite(footing.velocity.y))
                fail_msg("seed %u, step %d: not finite", seed, step);
        }
        fixture_free(walker.world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_walk_ends_in_a_solid_or_beyond_one_or_hangs_in_the_air),
        cmocka_unit_test(no_join_takes_anything_from_a_move),
        cmocka_unit_test(on_ground_that_it_can_walk_it_never_slows_or_leaves_the_floor),
        cmocka_unit_test(a_moving_solid_leaves_it_outside_or_crushed),
        cmocka_unit_test(odd_numbers_leave_it_at_a_finite_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
