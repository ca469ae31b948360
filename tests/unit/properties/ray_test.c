#include "core/properties/point.h"
#include "core/properties/ray.h"
#include "tests/unit/properties/shapes.h"

static SwReason reason_of(SwVec2 from, SwVec2 direction, const SwShape *shape)
{
    SwRayEntry entry;
    return sw_ray_cast(&(SwRay){from, sw_vec2_unit(direction), 1000}, shape, NULL, &entry);
}

static SwRayEntry entry_of(SwVec2 from, SwVec2 direction, const SwShape *shape)
{
    SwRayEntry entry;
    assert_int_equal(
        sw_ray_cast(&(SwRay){from, sw_vec2_unit(direction), 1000}, shape, NULL, &entry), SW_MEETS);
    return entry;
}

static const SwVec2 RIGHT = {1, 0}, LEFT = {-1, 0};

static void a_ray_enters_a_capsule_by_its_side_or_its_cap(void **state)
{
    SwShape pill = capsule(20, 60, at(0, 0, 0));
    assert_near(entry_of((SwVec2){-100, 6}, RIGHT, &pill).distance, 90, 1e-9);
    SwRayEntry cap = entry_of((SwVec2){-100, 26}, RIGHT, &pill);
    assert_near(cap.distance, 92, 1e-9);
    assert_vec2(cap.normal, -0.8, 0.6);
}

static void a_ray_skips_the_whole_shape_that_it_starts_in(void **state)
{
    SwShape cup = polygon(CUP, at(0, 0, 0)), ball = circle(10, at(0, 0, 0));
    assert_int_equal(reason_of((SwVec2){-35, 0}, RIGHT, &cup), SW_MISS_ALREADY_INSIDE);
    assert_int_equal(reason_of((SwVec2){-35, 40}, RIGHT, &cup),
                     SW_MISS_ALREADY_INSIDE); /* On a cut. */
    assert_int_equal(reason_of(HERE, RIGHT, &ball), SW_MISS_ALREADY_INSIDE);
    release(&cup);
}

static void from_the_outline_a_ray_meets_at_zero_only_when_it_runs_in(void **state)
{
    SwShape cup = polygon(CUP, at(0, 0, 0)), ball = circle(50, at(0, 0, 0));
    for (const SwShape *shape = &cup; shape; shape = shape == &cup ? &ball : NULL) {
        assert_near(entry_of((SwVec2){-50, 0}, RIGHT, shape).distance, 0, 0);
        assert_int_equal(reason_of((SwVec2){-50, 0}, LEFT, shape), SW_MISS_APART);
    }
    assert_near(entry_of((SwVec2){-20, 0}, RIGHT, &cup).distance, 40, 1e-9);
    release(&cup);
}

static void grazing_counts(void **state)
{
    SwShape block = box(20, 20, at(0, 0, 0)), ball = circle(10, at(0, 0, 0));
    SwShape wire = line(POINTS({10, 0}, {-10, 0}), at(0, 0, 0));
    assert_near(entry_of((SwVec2){-30, 10}, (SwVec2){1, -1}, &block).distance, 20 * sqrt(2), 1e-9);
    assert_vec2(entry_of((SwVec2){-30, -10}, RIGHT, &block).normal, -1, 0);
    assert_near(entry_of((SwVec2){-30, 10}, RIGHT, &ball).distance, 30, 1e-9);
    assert_near(entry_of((SwVec2){-30, 0}, RIGHT, &wire).distance, 20, 1e-9);
    assert_int_equal(reason_of((SwVec2){-30, -10.00001}, RIGHT, &block), SW_MISS_APART);
    release(&wire);
}

static void a_ray_meets_a_one_way_only_on_a_face_that_blocks(void **state)
{
    SwShape block = box(20, 20, at(0, 0, 0));
    SwOneWay one_way = sw_one_way_make(SW_FROM_ABOVE, 45, &SW_TRANSFORM_IDENTITY);
    SwRayEntry entry;
    assert_int_equal(sw_ray_cast(&(SwRay){{0, -50}, {0, 1}, 99}, &block, &one_way, &entry),
                     SW_MEETS);
    assert_int_equal(sw_ray_cast(&(SwRay){{0, 50}, {0, -1}, 99}, &block, &one_way, &entry),
                     SW_MISS_ONE_WAY_SIDE);
}

/* Steps by the distance to the shape, which cannot overshoot. */
static double brute_cast(const SwRay *ray, const SwShape *shape)
{
    if (brute_distance(shape, ray->from) < 0) return INFINITY;
    if (sw_shape_run(shape, 0).radius == 0)
        return ray->length * brute_crossing(shape, ray->from, sw_ray_point(ray, ray->length));
    for (double distance = 0; distance <= ray->length;) {
        double room = brute_distance(shape, sw_ray_point(ray, distance));
        if (room < 1e-10) return distance;
        distance += room;
    }
    return INFINITY;
}

static void rays_and_points_agree_with_brute_force(void **state)
{
    int met = 0;
    for (uint64_t seed = 1; seed <= 5000; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwShape shape = random_shape(&rng, 50);
        SwRay ray = {HERE, heading(360 * sw_rng_unit(&rng)), 60};
        SwRayEntry entry = {INFINITY};
        bool meets = sw_ray_cast(&ray, &shape, NULL, &entry) == SW_MEETS;
        double want = brute_cast(&ray, &shape);
        if (meets ? fabs(entry.distance - want) > 1e-6 : want < INFINITY)
            fail_msg("seed %d: %g, want %g", (int)seed, entry.distance, want);
        if (meets) assert_true(sw_vec2_dot(entry.normal, ray.direction) < 0);
        assert_int_equal(sw_shape_contains(&shape, HERE), brute_distance(&shape, HERE) < 0);
        assert_near(sw_shape_outline_distance(&shape, HERE), fabs(brute_distance(&shape, HERE)),
                    1e-9);
        met += meets;
        release(&shape);
    }
    assert_in_range(met, 500, 4000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_enters_a_capsule_by_its_side_or_its_cap),
        cmocka_unit_test(a_ray_skips_the_whole_shape_that_it_starts_in),
        cmocka_unit_test(from_the_outline_a_ray_meets_at_zero_only_when_it_runs_in),
        cmocka_unit_test(grazing_counts),
        cmocka_unit_test(a_ray_meets_a_one_way_only_on_a_face_that_blocks),
        cmocka_unit_test(rays_and_points_agree_with_brute_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
