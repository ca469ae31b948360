#include "core/project/terrain_solver.h"

#include "core/base/containers.h"
#include "core/base/random.h"
#include "tests/unit/testing.h"

enum { SIDE = 12, BLOB = SW_TERRAIN_SIDES | SW_TERRAIN_CORNERS };
/* Around the origin, so that negative cells are tried too. Strokes keep clear of its rim. */
static const SwCellRange FIELD = {-SIDE / 2, -SIDE / 2, SIDE / 2, SIDE / 2};

typedef struct {
    SwTerrainTile tiles[128];
    SwTerrain terrain;
    SwTerrainGrid grid;
    int cells[SIDE][SIDE];   /* A tile's index plus one. */
    bool wanted[SIDE][SIDE]; /* What the strokes amount to. */
} Field;

#define AT(array, point) (array)[(point).y - FIELD.y][(point).x - FIELD.x]

static int tile_at(void *user, SwGridPoint at)
{
    return sw_grid_box_has(FIELD, at) ? AT(((Field *)user)->cells, at) - 1 : SW_NOT_TERRAIN;
}

static void put(void *user, SwGridPoint at, int tile)
{
    assert_true(sw_grid_box_has(FIELD, at));
    AT(((Field *)user)->cells, at) = tile + 1;
}

static void add_tile(Field *field, unsigned mask)
{
    field->tiles[field->terrain.tile_count++].mask = mask;
}

/* With every mask of its kind `variants` times. */
static void open_field(Field *field, unsigned parts, int variants)
{
    *field = (Field){.terrain = {.tiles = field->tiles, .parts = parts},
                     .grid = {&field->terrain, tile_at, put, field}};
    for (unsigned mask = 0; mask < 256; mask++) {
        bool is_possible = parts == SW_TERRAIN_CORNERS ? mask : sw_terrain_blob_mask(mask) == mask;
        for (int i = 0; i < variants && is_possible && !(mask & ~parts); i++) add_tile(field, mask);
    }
}

static void paint_box(Field *field, SwCellRange box, bool is_erasing)
{
    SwGridPoint *points = NULL;
    sw_grid_box_points(box, &points);
    for (int i = 0; i < arrcount(points); i++) AT(field->wanted, points[i]) = !is_erasing;
    sw_terrain_paint(&field->grid, points, arrcount(points), is_erasing);
    arrfree(points);
}

static int mask_at(Field *field, int x, int y)
{
    int tile = tile_at(field, (SwGridPoint){x, y});
    return tile == SW_NOT_TERRAIN ? -1 : (int)field->tiles[tile].mask;
}

static bool is_wanted(const Field *field, int x, int y)
{
    return sw_cell_range_has(FIELD, x, y) && field->wanted[y - FIELD.y][x - FIELD.x];
}

static int right_mask(const Field *field, int x, int y)
{
    int mask = 0;
    bool on_corners = field->terrain.parts == SW_TERRAIN_CORNERS;
    for (int part = 0, dx, dy; part < SW_TERRAIN_PART_COUNT; part++) {
        sw_terrain_part_offset(part, &dx, &dy);
        bool is_in = on_corners ? is_wanted(field, x + (dx > 0), y + (dy > 0))
                                : is_wanted(field, x + dx, y + dy) && is_wanted(field, x + dx, y) &&
                                      is_wanted(field, x, y + dy);
        mask |= is_in << part & (int)field->terrain.parts;
    }
    return (on_corners ? mask : is_wanted(field, x, y)) ? mask : -1;
}

static void after_any_strokes_every_tile_fits_its_neighbours(void **state)
{
    static const unsigned KINDS[] = {SW_TERRAIN_SIDES, SW_TERRAIN_CORNERS, BLOB};
    for (unsigned seed = 0; seed < 60; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        Field field;
        open_field(&field, KINDS[seed % 3], 2);
        for (int stroke = 0; stroke < 30; stroke++) {
            SwGridPoint start = {sw_rng_below(&rng, 8) - 5, sw_rng_below(&rng, 8) - 5};
            int width = 1 + sw_rng_below(&rng, 3), height = 1 + sw_rng_below(&rng, 3);
            paint_box(&field, sw_grid_box_at(start, width, height), sw_rng_below(&rng, 3) == 0);
            for (int y = FIELD.y; y < FIELD.end_y; y++)
                for (int x = FIELD.x; x < FIELD.end_x; x++)
                    if (mask_at(&field, x, y) != right_mask(&field, x, y))
                        fail_msg("seed %u, stroke %d: cell %d, %d", seed, stroke, x, y);
        }
    }
}

static void variants_are_mixed_and_do_not_depend_on_the_order_of_strokes(void **state)
{
    Field whole, piecemeal;
    open_field(&whole, BLOB, 2);
    open_field(&piecemeal, BLOB, 2);
    assert_int_equal(whole.terrain.tile_count, 2 * 47);
    paint_box(&whole, (SwCellRange){-4, -4, 4, 4}, false);
    for (int x = 3; x >= -4; x--) paint_box(&piecemeal, (SwCellRange){x, -4, x + 1, 4}, false);
    assert_memory_equal(whole.cells, piecemeal.cells, sizeof whole.cells);
    int odd = 0;
    for (int i = 0; i < 36; i++) odd += tile_at(&whole, (SwGridPoint){i % 6 - 3, i / 6 - 3}) % 2;
    assert_in_range(odd, 9, 27);
}

static void a_set_without_inner_corners_uses_its_middle_for_them(void **state)
{
    static const unsigned NINE[] = {0x1c, 0x7c, 0x70, 0x1f, 0xff, 0xf1, 0x07, 0xc7, 0xc1};
    Field field;
    open_field(&field, BLOB, 0);
    for (int i = 0; i < SW_COUNT(NINE); i++) add_tile(&field, NINE[i]);
    paint_box(&field, (SwCellRange){-3, -3, 3, 3}, false);
    paint_box(&field, (SwCellRange){1, -3, 3, -1}, true);
    assert_int_equal(mask_at(&field, 0, -1), 0xff);
    assert_int_equal(mask_at(&field, 1, -1), 0x7c);
    /* A ledge one cell high gets the top row. */
    paint_box(&field, (SwCellRange){-3, 4, 0, 5}, false);
    for (int i = 0; i < 3; i++) assert_int_equal(mask_at(&field, i - 3, 4), NINE[i]);
}

static void a_line_has_no_gaps_in_any_direction(void **state)
{
    for (int i = 0; i < 2 * 15 * 15; i++) {
        SwGridPoint to = {i % 15 - 7, i / 15 % 15 - 7}, *points = NULL;
        bool joins_sides = i >= 15 * 15;
        sw_grid_line((SwGridPoint){0}, to, joins_sides, &points);
        int steps = joins_sides ? abs(to.x) + abs(to.y) : (int)fmax(abs(to.x), abs(to.y));
        assert_int_equal(arrcount(points), steps + 1);
        assert_true(sw_grid_equal(points[steps], to));
        for (int p = 1; p <= steps; p++) {
            SwGridPoint by = sw_grid_sub(points[p], points[p - 1]);
            assert_true(abs(by.x) <= 1 && abs(by.y) <= 1 && !(joins_sides && by.x && by.y));
        }
        arrfree(points);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_any_strokes_every_tile_fits_its_neighbours),
        cmocka_unit_test(variants_are_mixed_and_do_not_depend_on_the_order_of_strokes),
        cmocka_unit_test(a_set_without_inner_corners_uses_its_middle_for_them),
        cmocka_unit_test(a_line_has_no_gaps_in_any_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
