#include "runtime/collision/broad_phase.h"
#include "runtime/collision/cell_table.h"
#include "tests/unit/properties/shapes.h"

enum { ITEM_COUNT = 400 };

typedef struct {
    SwBroadPhase *phase;
    SwRng rng;
    SwBounds bounds[ITEM_COUNT];
    uint64_t layers[ITEM_COUNT]; /* 0 while it is not there. */
    int visits[ITEM_COUNT];
    double ray_length;
} Field;

/* Often exactly on the border of a cell. */
static SwVec2 random_point(SwRng *rng)
{
    double x = sw_rng_between(rng, -600, 600), y = sw_rng_between(rng, -600, 600);
    return sw_rng_below(rng, 2) ? (SwVec2){x, y} : (SwVec2){32 * floor(x / 32), 32 * floor(y / 32)};
}

static SwBounds random_bounds(SwRng *rng)
{
    static const double SCALES[] = {0.02, 0.02, 0.05, 0.125, 0.125, 0.5, 0.5, 4, 1e12};
    SwVec2 corner = random_point(rng), size = random_point(rng);
    double scale = SCALES[sw_rng_below(rng, SW_COUNT(SCALES))];
    return sw_bounds_with((SwBounds){corner, corner}, sw_vec2_along(corner, size, scale));
}

static void shuffle(Field *field)
{
    for (int i = 0; i < ITEM_COUNT; i++) {
        int choice = sw_rng_below(&field->rng, 8);
        if (choice == 0) {
            field->layers[i] = 0;
            sw_broad_phase_remove(field->phase, i);
        } else if (choice < 6) {
            field->bounds[i] = choice < 4 && field->layers[i]
                                   ? sw_bounds_shifted(field->bounds[i], (SwVec2){8, -4})
                                   : random_bounds(&field->rng);
            field->layers[i] = sw_layer_bit(i % 3 ? 0 : 63);
            sw_broad_phase_set(field->phase, i, field->bounds[i], field->layers[i]);
        }
    }
}

static void assert_finds_what_meets(Field *field, SwBounds bounds, uint64_t layers)
{
    int *found = NULL, counts[ITEM_COUNT] = {0};
    sw_broad_phase_find(field->phase, bounds, layers, &found);
    for (int i = 0; i < arrcount(found); i++) counts[found[i]]++;
    arrfree(found);
    for (int i = 0; i < ITEM_COUNT; i++)
        assert_int_equal(counts[i],
                         field->layers[i] & layers && sw_bounds_meet(field->bounds[i], bounds));
}

static void a_rectangle_finds_each_item_that_it_meets_once(void **state)
{
    Field field = {sw_broad_phase_new(), sw_rng_from_seed(1)};
    for (int round = 0; round < 20; round++) {
        shuffle(&field);
        for (int i = 0; i < 50; i++)
            assert_finds_what_meets(&field, random_bounds(&field.rng), i % 2 ? 1 : SW_ALL_LAYERS);
    }
    assert_finds_what_meets(&field, (SwBounds){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}},
                            SW_ALL_LAYERS);
    sw_broad_phase_free(field.phase);
}

static double count_visit(void *user, int item)
{
    Field *field = user;
    field->visits[item]++;
    return field->ray_length;
}

static void assert_visits_what_meets(Field *field, SwVec2 from, SwVec2 direction)
{
    SwRay ray = {from, direction, field->ray_length};
    memset(field->visits, 0, sizeof field->visits);
    sw_broad_phase_cast(field->phase, ray, 1,
                        &(SwRayVisitor){count_visit, field, field->visits, sizeof *field->visits});
    for (int i = 0; i < ITEM_COUNT; i++)
        if (field->visits[i] !=
            (field->layers[i] == 1 && sw_ray_meets_bounds(&ray, field->bounds[i])))
            fail_msg("a ray from %g, %g visits item %d %d times", from.x, from.y, i,
                     field->visits[i]);
}

static void a_ray_visits_each_item_that_it_meets_once(void **state)
{
    Field field = {sw_broad_phase_new(), sw_rng_from_seed(2)};
    for (int i = 0; i < 2000; i++) {
        if (i % 100 == 0) shuffle(&field);
        SwVec2 from = random_point(&field.rng);
        field.ray_length = i % 7 ? 500 : 1e15;
        double degrees = i % 2 ? 45 * (i % 16 - 1) / 2.0 : 360 * sw_rng_unit(&field.rng);
        assert_visits_what_meets(&field, from, heading(degrees));
    }
    sw_broad_phase_free(field.phase);
}

/* Most of them in a few cells, and a few in cells that the tables take for those. */
static void crowd(Field *field)
{
    for (int i = 0; i < ITEM_COUNT; i++) {
        int choice = sw_rng_below(&field->rng, 8);
        SwVec2 corner = sw_vec2_scale(random_point(&field->rng), 0.125);
        if (choice == 1) corner = sw_vec2_along(corner, (SwVec2){SW_CELL_KEY_ROW, -1}, 64);
        if (choice == 2) corner.y -= 64.0 * SW_CELL_KEY_ROW;
        field->bounds[i] = sw_bounds_grown((SwBounds){corner, corner}, 10);
        field->layers[i] = choice ? sw_layer_bit(i % 5 ? 0 : 1) : 0;
        if (choice)
            sw_broad_phase_set(field->phase, i, field->bounds[i], field->layers[i]);
        else
            sw_broad_phase_remove(field->phase, i);
    }
}

static void crowds_and_cells_that_share_a_key_are_told_apart(void **state)
{
    Field field = {sw_broad_phase_new(), sw_rng_from_seed(3), .ray_length = 300};
    for (int round = 0; round < 20; round++) {
        crowd(&field);
        for (int i = 0; i < 30; i++) {
            assert_finds_what_meets(&field, sw_bounds_grown(field.bounds[i], 2 * i), 1 + i % 3);
            assert_visits_what_meets(&field, field.bounds[i].min, heading(15 * i));
        }
    }
    sw_broad_phase_free(field.phase);
}

static void an_item_that_changes_only_its_layer_is_found_there(void **state)
{
    Field field = {sw_broad_phase_new(), .bounds = {{{1, 1}, {9, 9}}}};
    for (int layer = 0; layer < 3; layer++) {
        field.layers[0] = sw_layer_bit(layer);
        sw_broad_phase_set(field.phase, 0, field.bounds[0], field.layers[0]);
        for (int asked = 0; asked < 3; asked++)
            assert_finds_what_meets(&field, field.bounds[0], sw_layer_bit(asked));
    }
    sw_broad_phase_free(field.phase);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rectangle_finds_each_item_that_it_meets_once),
        cmocka_unit_test(a_ray_visits_each_item_that_it_meets_once),
        cmocka_unit_test(crowds_and_cells_that_share_a_key_are_told_apart),
        cmocka_unit_test(an_item_that_changes_only_its_layer_is_found_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
