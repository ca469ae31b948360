#include "core/properties/exit_distance.h"
#include "core/properties/overlap.h"
#include "core/properties/sweep.h"
#include "tests/unit/properties/shapes.h"
#include "tests/unit/seeds.h"

static void touching_is_not_overlapping(void **state)
{
    SwShape shapes[] = {box(20, 20, at(0, 0, 0)), circle(10, at(0, 0, 0)),
                        capsule(20, 50, at(0, 0, 0)),
                        polygon(POINTS({-10, 0}, {0, -30}, {10, 0}, {0, -9}), at(0, 0, 0))};
    for (int i = 0; i < SW_COUNT(shapes); i++) {
        for (int j = 0; j < SW_COUNT(shapes) - 1; j++) {
            const SwShape *a = &shapes[i], *b = &shapes[j];
            assert_int_equal(sw_shapes_overlap(a, (SwVec2){20 - 2e-6, 0}, b), SW_MEETS);
            assert_int_equal(sw_shapes_overlap(a, (SwVec2){20 - 9e-7, 0}, b),
                             SW_MISS_ONLY_TOUCHING);
            assert_int_equal(sw_shapes_overlap(a, (SwVec2){20.01, 0}, b), SW_MISS_APART);
        }
    }
    SwShape flat = box(0, 20, at(0, 0, 0));
    assert_int_equal(sw_shapes_overlap(&flat, HERE, shapes), SW_MISS_BAD_SHAPE);
    release(&shapes[3]);
}

static SwOverlap overlap_of(SwShape a, const SwShape *b)
{
    SwOverlap overlap;
    assert_int_equal(sw_shapes_measure_overlap(&a, HERE, b, HERE, &overlap), SW_MEETS);
    return overlap;
}

static void an_overlap_has_a_normal_a_depth_and_a_point(void **state)
{
    SwShape block = box(20, 20, at(0, 0, 0));
    SwOverlap overlap = overlap_of(circle(7, at(13, 14, 0)), &block);
    assert_vec2(overlap.normal, 0.6, 0.8);
    assert_near(overlap.depth, 2, 1e-9);
    assert_vec2(overlap.point, 9.4, 9.2);

    overlap = overlap_of(box(20, 20, at(6, -18, 0)), &block);
    assert_vec2(overlap.normal, 0, -1);
    assert_near(overlap.depth, 2, 1e-9);
    assert_vec2(overlap.point, 3, -9);
}

static void the_way_out_of_a_concave_polygon_never_leads_through_a_cut(void **state)
{
    SwShape cup = polygon(CUP, at(0, 0, 0));
    SwOverlap overlap = overlap_of(circle(1, at(-36, 41, 0)), &cup);
    assert_vec2(overlap.normal, 0, 1);
    assert_near(overlap.depth, 10, 1e-9);

    overlap = overlap_of(box(10, 10, at(18, 29, 0)), &cup);
    assert_vec2(overlap.normal, -0.6, -0.8);
    assert_near(overlap.depth, 5, 1e-9);

    SwShape block = box(10, 10, at(-35, 40, 0));
    assert_near(sw_exit_distance(&block, HERE, (SwVec2){1, 0}, &cup, INFINITY), 90, 1e-9);
    assert_near(sw_exit_distance(&block, (SwVec2){0, -40}, (SwVec2){1, 0}, &cup, INFINITY), 20,
                1e-9);
    assert_near(sw_exit_distance(&block, (SwVec2){35, -40}, (SwVec2){1, 0}, &cup, INFINITY), 0, 0);
    release(&cup);
}

static void overlaps_agree_with_brute_force_and_their_way_out_ends_flush(void **state)
{
    int met = 0;
    for (uint64_t seed = 1; seed <= 4000; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwShape a = random_shape(&rng, 40), b = random_shape(&rng, 40);
        SwOverlap overlap;
        bool meets = sw_shapes_measure_overlap(&a, HERE, &b, HERE, &overlap) == SW_MEETS;
        if (meets != (brute_gap(&a, HERE, &b) < 0)) fail_msg("seed %d", (int)seed);
        if (meets) {
            double gap = brute_gap(&a, sw_vec2_scale(overlap.normal, overlap.depth), &b);
            if (fabs(gap) > 2 * SW_TOUCH) fail_msg("seed %d: ends %g apart", (int)seed, gap);
        }
        met += meets;
        release(&a);
        release(&b);
    }
    assert_in_range(met, 1000, 3000);
}

static void a_sweep_stops_flush_and_passes_through_nothing(void **state)
{
    int met = 0;
    for (uint64_t seed = 1; seed <= 1500; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwShape mover = random_shape(&rng, 50), obstacle = random_shape(&rng, 50);
        SwVec2 direction = heading(360 * sw_rng_unit(&rng));
        SwCourse path = {sw_vec2_scale(direction, -60), direction, 120};
        SwContact contact = {.distance = path.length};
        SwReason reason = sw_sweep(&mover, &path, &obstacle, NULL, &contact);
        for (int i = 0; i <= 30 && reason != SW_MISS_ALREADY_INSIDE; i++) {
            SwVec2 offset = sw_vec2_along(path.offset, direction, contact.distance * i / 30);
            double gap = brute_gap(&mover, offset, &obstacle);
            if (gap < -SW_TOUCH || (i == 30 && reason == SW_MEETS && gap > 2 * SW_TOUCH))
                fail_msg("seed %d: %g apart at %d of 30", (int)seed, gap, i);
        }
        if (reason == SW_MEETS) {
            met++;
            assert_true(sw_vec2_dot(contact.normal, direction) < 0);
            assert_near(
                brute_distance(&obstacle, sw_contact_point(&mover, &path, &obstacle, &contact)), 0,
                1e-5);
        }
        release(&mover);
        release(&obstacle);
    }
    assert_in_range(met, 300, 1200);
}

static void a_square_polygon_meets_everything_as_its_box_does(void **state)
{
    for (uint64_t seed = 1; seed <= 2000; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwTransform transform = random_transform(&rng, 20);
        SwShape blocks[] = {box(60, 40, transform),
                            polygon(POINTS({30, 20}, {30, -20}, {-30, -20}, {-30, 20}), transform)};
        SwShape mover = random_shape(&rng, 90);
        SwCourse path = {HERE, heading(360 * sw_rng_unit(&rng)), 200};
        SwContact contacts[2] = {0};
        SwOverlap overlaps[2] = {0};
        assert_int_equal(sw_sweep(&mover, &path, &blocks[0], NULL, &contacts[0]),
                         sw_sweep(&mover, &path, &blocks[1], NULL, &contacts[1]));
        assert_int_equal(sw_shapes_measure_overlap(&mover, HERE, &blocks[0], HERE, &overlaps[0]),
                         sw_shapes_measure_overlap(&mover, HERE, &blocks[1], HERE, &overlaps[1]));
        assert_near(contacts[0].distance, contacts[1].distance, 1e-7);
        assert_vec2(contacts[0].normal, contacts[1].normal.x, contacts[1].normal.y);
        assert_near(overlaps[0].depth, overlaps[1].depth, 1e-7);
        release(&mover);
        release(&blocks[1]);
    }
}

static void a_line_cannot_pass_one_that_lies_parallel(void **state)
{
    SwShape wire = line(POINTS({-10, 0}, {10, 0}), at(0, 0, 0));
    SwContact contact;
    assert_int_equal(sw_sweep(&wire, &(SwCourse){{5, -30}, {0, 1}, 99}, &wire, NULL, &contact),
                     SW_MEETS);
    assert_near(contact.distance, 30, 2 * SW_TOUCH);
    assert_int_equal(sw_sweep(&wire, &(SwCourse){{25, -30}, {0, 1}, 99}, &wire, NULL, &contact),
                     SW_MISS_APART);
    release(&wire);
}

static void a_one_way_side_turns_mirrors_and_shears_with_its_object(void **state)
{
    SwTransform turned = at(0, 0, 90), mirrored = scaled(-2, -1), sheared = {{1, 0}, {1, 1}};
    assert_vec2(sw_one_way_make(SW_FROM_ABOVE, 45, &turned).side, 1, 0);
    assert_vec2(sw_one_way_make(SW_FROM_ABOVE, 45, &mirrored).side, 0, 1);
    assert_vec2(sw_one_way_make(SW_FROM_RIGHT, 45, &mirrored).side, -1, 0);
    assert_vec2(sw_one_way_make(SW_FROM_ABOVE, 45, &sheared).side, 0, -1);
    SwOneWay gentle = sw_one_way_make(SW_FROM_RIGHT, 25, &SW_TRANSFORM_IDENTITY);
    assert_true(sw_one_way_blocks(&gentle, heading(-25)));
    assert_false(sw_one_way_blocks(&gentle, heading(25.001)));
}

/* The cup lies on its side, so that a fall through the origin crosses both arms. */
static void a_concave_one_way_lets_out_of_one_part_and_catches_on_the_next(void **state)
{
    SwShape cup = polygon(CUP, at(0, 0, 90)), ball = circle(5, at(0, 0, 0));
    SwOneWay one_way = sw_one_way_make(SW_FROM_ABOVE, 45, &SW_TRANSFORM_IDENTITY);
    SwContact contact;
    assert_int_equal(sw_sweep(&ball, &(SwCourse){{0, -40}, {0, 1}, 200}, &cup, &one_way, &contact),
                     SW_MEETS);
    assert_near(contact.distance, 55, 1e-9);
    assert_int_equal(
        sw_sweep(&ball, &(SwCourse){{-40, -40}, {0, 1}, 200}, &cup, &one_way, &contact),
        SW_MISS_ALREADY_INSIDE);
    assert_int_equal(sw_sweep(&ball, &(SwCourse){{0, 90}, {0, -1}, 200}, &cup, &one_way, &contact),
                     SW_MISS_ONE_WAY_SIDE);
    release(&cup);
}

/* On a coarse grid around the origin, where faces lie flush, corners meet and zeros have signs. */
static SwVec2 grid_vector(SwRng *rng)
{
    static const double NUDGES[] = {0, 0, 0, 0, 3e-7, -8e-7, 4e-6, 0.37};
    double parts[2];
    for (int i = 0; i < 2; i++) {
        parts[i] = 4 * (sw_rng_below(rng, 7) - 3);
        parts[i] += NUDGES[sw_rng_below(rng, SW_COUNT(NUDGES))];
        if (sw_rng_below(rng, 2)) parts[i] = -parts[i];
    }
    return (SwVec2){parts[0], parts[1]};
}

static void upright_boxes_are_swept_to_the_same_bits_as_any_pieces(void **state)
{
    SwOneWay from_above = sw_one_way_make(SW_FROM_ABOVE, 45, &SW_TRANSFORM_IDENTITY);
    Seeds seeds = seeds_up_to(30000);
    unsigned met = 0;
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwShape boxes[2], pieces[2];
        for (int i = 0; i < 2; i++) {
            SwVec2 centre = grid_vector(&rng);
            boxes[i] = pieces[i] = box(8, i ? 8 : 16, at(centre.x, centre.y, 0));
            pieces[i].is_upright_box = false;
        }
        SwCourse path = {grid_vector(&rng)};
        SwVec2 way = sw_vec2_scale(grid_vector(&rng), 3);
        path.direction = sw_vec2_unit(way);
        path.length = sw_vec2_length(way);
        const SwOneWay *one_way = sw_rng_below(&rng, 4) ? NULL : &from_above;
        SwContact quick, plain;
        bool meets = sw_sweep(boxes, &path, boxes + 1, one_way, &quick) == SW_MEETS;
        if (meets != (sw_sweep(pieces, &path, pieces + 1, one_way, &plain) == SW_MEETS))
            fail_msg("seed %u: only one of the two sweeps meets", seed);
        if (!meets) continue;
        met++;
        assert_memory_equal(&quick, &plain, offsetof(SwContact, obstacle_piece) + sizeof(int));
    }
    assert_true(met >= (seeds.last - seeds.first) / 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(touching_is_not_overlapping),
        cmocka_unit_test(an_overlap_has_a_normal_a_depth_and_a_point),
        cmocka_unit_test(the_way_out_of_a_concave_polygon_never_leads_through_a_cut),
        cmocka_unit_test(overlaps_agree_with_brute_force_and_their_way_out_ends_flush),
        cmocka_unit_test(a_sweep_stops_flush_and_passes_through_nothing),
        cmocka_unit_test(a_square_polygon_meets_everything_as_its_box_does),
        cmocka_unit_test(upright_boxes_are_swept_to_the_same_bits_as_any_pieces),
        cmocka_unit_test(a_line_cannot_pass_one_that_lies_parallel),
        cmocka_unit_test(a_one_way_side_turns_mirrors_and_shears_with_its_object),
        cmocka_unit_test(a_concave_one_way_lets_out_of_one_part_and_catches_on_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
