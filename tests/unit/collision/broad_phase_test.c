#include "runtime/collision/broad_phase.h"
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

static void a_ray_visits_each_item_that_it_meets_once(void **state)
{
    Field field = {sw_broad_phase_new(), sw_rng_from_seed(2)};
    for (int i = 0; i < 2000; i++) {
        if (i % 100 == 0) shuffle(&field);
        SwVec2 from = random_point(&field.rng);
        field.ray_length = i % 7 ? 500 : 1e15;
        SwRay ray = {from, heading(i % 2 ? 45 * (i % 16 - 1) / 2.0 : 360 * sw_rng_unit(&field.rng)),
                     field.ray_length};
        memset(field.visits, 0, sizeof field.visits);
        sw_broad_phase_cast(field.phase, ray, 1, count_visit, &field);
        for (int j = 0; j < ITEM_COUNT; j++)
            if (field.visits[j] !=
                (field.layers[j] == 1 && sw_ray_meets_bounds(&ray, field.bounds[j])))
                fail_msg("ray %d visits item %d %d times", i, j, field.visits[j]);
    }
    sw_broad_phase_free(field.phase);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rectangle_finds_each_item_that_it_meets_once),
        cmocka_unit_test(a_ray_visits_each_item_that_it_meets_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
