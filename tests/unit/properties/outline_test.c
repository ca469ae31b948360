#include "core/properties/point.h"
#include "tests/unit/properties/shapes.h"

static double area_of(SwPoints run)
{
    double twice = 0;
    for (int i = 0; i < run.count; i++)
        twice += sw_vec2_cross(run.points[i], run.points[(i + 1) % run.count]);
    return twice / 2;
}

static double length_of(const SwShape *shape)
{
    double length = 0;
    for (int i = 0; i < edge_count(shape); i++)
        length += sw_vec2_length(sw_vec2_sub(corner(shape, i + 1), corner(shape, i)));
    return length;
}

/* Convex, clockwise, covering `area`, and with real edges that add up to the outline. */
static void assert_cut_soundly(const SwShape *shape, double area)
{
    assert_int_equal(shape->flaw, SW_FLAW_NONE);
    double covered = 0, surface = 0;
    for (int i = 0; i < sw_shape_piece_count(shape); i++) {
        SwPiece scratch;
        const SwPiece *piece = sw_shape_piece(shape, i, &scratch);
        assert_in_range(piece->count, 3, SW_MAX_PIECE_CORNERS);
        for (int j = 0; j < piece->count; j++) {
            SwCorner edge = piece->corners[j];
            SwVec2 next = piece->corners[sw_piece_next(piece, j)].point;
            assert_near(sw_piece_reach(piece, edge.normal), sw_vec2_dot(edge.point, edge.normal),
                        1e-7);
            covered += sw_vec2_cross(edge.point, next) / 2;
            if (!sw_piece_edge_is_cut(piece, j))
                surface += sw_vec2_length(sw_vec2_sub(next, edge.point));
        }
    }
    assert_near(covered, area, 1e-9 * area);
    assert_near(surface, length_of(shape), 1e-9 * surface);
}

static void a_cup_is_three_pieces_in_either_winding_and_with_spare_points(void **state)
{
    SwPoints cups[] = {
        CUP,
        POINTS({-50, 50}, {50, 50}, {50, -50}, {20, -50}, {20, 30}, {-20, 30}, {-20, -50},
               {-50, -50}),
        POINTS({-50, 0}, {-50, -50}, {-20, -50}, {-20, 30}, {0, 30}, {0, 30}, {20, 30}, {20, -50},
               {50, -50}, {50, 50}, {-50, 50}, {-50, 20}, {-50, 0}),
    };
    for (int i = 0; i < SW_COUNT(cups); i++) {
        SwShape cup = polygon(cups[i], at(0, 0, 0));
        assert_cut_soundly(&cup, 100 * 100 - 40 * 80);
        assert_int_equal(sw_shape_piece_count(&cup), 3);
        assert_int_equal(sw_shape_run(&cup, 0).count, 8);
        assert_false(sw_shape_contains(&cup, HERE));
        assert_true(sw_shape_contains(&cup, (SwVec2){0, 40}));
        assert_near(sw_shape_outline_distance(&cup, (SwVec2){5, 0}), 15, 1e-9);
        release(&cup);
    }
}

static void pieces_are_convex_and_add_up_under_any_transform(void **state)
{
    for (uint64_t seed = 1; seed <= 300; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwVec2 points[60];
        SwPoints star = random_star(&rng, points, 4 + sw_rng_below(&rng, 57), 100);
        SwTransform transform = random_transform(&rng, 100);
        SwShape shape = polygon(star, transform);
        assert_cut_soundly(&shape, area_of(star) * fabs(sw_transform_determinant(&transform)));
        release(&shape);
    }
}

/* On a grid, corners lie exactly on the cuts that ear clipping would like to make. */
static void stairs_on_a_grid_are_cut_soundly(void **state)
{
    enum { COLUMNS = 24 };
    for (uint64_t seed = 1; seed <= 200; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwVec2 points[4 * COLUMNS];
        double cell = seed % 2 ? 16 : 0.1;
        for (int i = 0; i < 2 * COLUMNS; i += 2) {
            double top = -cell * (1 + sw_rng_below(&rng, 3)), bottom = cell * sw_rng_below(&rng, 3);
            for (int side = 0; side < 2; side++) {
                double x = cell * (0.5 * i + side);
                points[i + side] = (SwVec2){x, top};
                points[4 * COLUMNS - 1 - i - side] = (SwVec2){x, bottom};
            }
        }
        SwPoints stairs = {points, SW_COUNT(points)};
        SwShape shape = polygon(stairs, at(0, 0, 0));
        assert_cut_soundly(&shape, area_of(stairs));
        release(&shape);
    }
}

static SwFlaw flaw_of(SwPoints points)
{
    SwShape shape = polygon(points, at(0, 0, 0));
    if (shape.flaw) assert_int_equal(sw_shape_piece_count(&shape), 0);
    release(&shape);
    return shape.flaw;
}

static void an_outline_takes_4096_corners_and_no_more(void **state)
{
    SwVec2 *points = sw_alloc((SW_MAX_POINTS + 1) * sizeof *points);
    SwRng rng = sw_rng_from_seed(1);
    SwPoints most = random_star(&rng, points, SW_MAX_POINTS, 2000);
    SwShape shape = polygon(most, at(0, 0, 0));
    assert_cut_soundly(&shape, area_of(most));
    release(&shape);
    assert_int_equal(flaw_of(random_star(&rng, points, SW_MAX_POINTS + 1, 2000)),
                     SW_FLAW_TOO_MANY_CORNERS);
    free(points);
}

static void an_outline_may_touch_itself(void **state)
{
    const struct {
        SwPoints points;
        double area;
    } cases[] = {
        /* Two squares at a corner, a notch that reaches the far side, a hollow that opens in a
         * point, and one that is reached through a slit without width. */
        {POINTS({0, 0}, {4, 0}, {4, 4}, {8, 4}, {8, 8}, {4, 8}, {4, 4}, {0, 4}), 32},
        {POINTS({0, 0}, {4, 9}, {8, 0}, {8, 9}, {0, 9}), 36},
        {POINTS({0, 0}, {5, 0}, {3, 4}, {7, 4}, {5, 0}, {10, 0}, {10, 10}, {0, 10}), 92},
        {POINTS({0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 0}, {3, 3}, {3, 6}, {6, 6}, {6, 3}, {3, 3}),
         72},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwShape shape = polygon(cases[i].points, scaled(-1, 1));
        assert_cut_soundly(&shape, cases[i].area);
        release(&shape);
    }
}

static int winding_around(SwPoints run, SwVec2 point)
{
    int winding = 0;
    for (int i = 0; i < run.count; i++) {
        SwVec2 a = run.points[i], b = run.points[(i + 1) % run.count];
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y))
            winding += b.y > a.y ? 1 : -1;
    }
    return winding;
}

enum { TRACED_SIDE = 9 };

/* Follows the pixels' borders from the first solid one, and joins those that share a corner. */
static SwPoints trace(bool solid[TRACED_SIDE][TRACED_SIDE], SwVec2 *points)
{
    static const int STEPS[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    static const int AHEAD_LEFT[4][2] = {{0, -1}, {0, 0}, {-1, 0}, {-1, -1}};
    int x = 1, y = 1, way = 0, count = 0;
    do {
        points[count++] = (SwVec2){x, y};
        x += STEPS[way][0];
        y += STEPS[way][1];
        const int *left = AHEAD_LEFT[way], *right = AHEAD_LEFT[(way + 1) % 4];
        if (solid[y + left[1]][x + left[0]])
            way = (way + 3) % 4;
        else if (!solid[y + right[1]][x + right[0]])
            way = (way + 1) % 4;
    } while (x != 1 || y != 1);
    return (SwPoints){points, count};
}

static void traced_pixels_are_cut_soundly(void **state)
{
    for (uint64_t seed = 1; seed <= 300; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        bool solid[TRACED_SIDE][TRACED_SIDE] = {0};
        for (int y = 1; y < TRACED_SIDE - 1; y++)
            for (int x = 1; x < TRACED_SIDE - 1; x++)
                solid[y][x] = x + y == 2 || sw_rng_below(&rng, 5) < 3;
        SwVec2 points[4 * TRACED_SIDE * TRACED_SIDE];
        SwPoints traced = trace(solid, points);
        SwShape shape = polygon(traced, at(0, 0, 30));
        assert_cut_soundly(&shape, area_of(traced));
        release(&shape);
    }
}

/* On so small a grid, most scribbles touch or cross themselves in every way there is. */
static void a_scribble_is_refused_or_covers_exactly_what_it_winds_around(void **state)
{
    int sound_count = 0;
    for (uint64_t seed = 1; seed <= 4000; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwVec2 points[9];
        SwPoints scribble = {points, 5 + sw_rng_below(&rng, 5)};
        for (int i = 0; i < scribble.count; i++) {
            points[i].x = sw_rng_below(&rng, 4);
            points[i].y = sw_rng_below(&rng, 4);
        }
        SwShape shape = polygon(scribble, at(0, 0, 0));
        sound_count += !shape.flaw;
        if (!shape.flaw) assert_cut_soundly(&shape, fabs(area_of(scribble)));
        for (int i = 0; i < 20 && !shape.flaw; i++) {
            SwVec2 point = {3 * sw_rng_unit(&rng)};
            point.y = 3 * sw_rng_unit(&rng);
            assert_int_equal(sw_shape_contains(&shape, point),
                             abs(winding_around(scribble, point)));
        }
        release(&shape);
    }
    assert_true(sound_count > 500);
}

static void a_bad_polygon_says_what_is_wrong(void **state)
{
    assert_int_equal(flaw_of(POINTS({0, 0}, {9, 9}, {9, 0}, {0, 9})), SW_FLAW_CROSSED);
    /* Through a corner of its own, through a side at a corner, and twice around. */
    assert_int_equal(flaw_of(POINTS({0, 0}, {4, 4}, {9, 8}, {9, 0}, {4, 4}, {0, 9})),
                     SW_FLAW_CROSSED);
    assert_int_equal(flaw_of(POINTS({0, 0}, {8, 8}, {8, 0}, {4, 4}, {0, 9})), SW_FLAW_CROSSED);
    assert_int_equal(flaw_of(POINTS({0, 0}, {9, 0}, {0, 9}, {0, 0}, {9, 0}, {0, 9})),
                     SW_FLAW_CROSSED);
    assert_int_equal(flaw_of(POINTS({0, 0}, {3, 3}, {9, 9})), SW_FLAW_FLAT);
    assert_int_equal(flaw_of(POINTS({1, 1}, {1, 1}, {1, 1})), SW_FLAW_FLAT);
    assert_int_equal(flaw_of((SwPoints){0}), SW_FLAW_FLAT);
    assert_int_equal(flaw_of(POINTS({0, 0}, {1e300, 0}, {0, 9})), SW_FLAW_TOO_LARGE);
    assert_int_equal(box(0, 10, at(0, 0, 30)).flaw, SW_FLAW_FLAT);
    assert_int_equal(circle(5, scaled(0, 0)).flaw, SW_FLAW_FLAT);
    assert_int_equal(circle(5, at(SW_MAX_REACH / 2, 0, 0)).flaw, SW_FLAW_NONE);
    assert_int_equal(circle(5, at(SW_MAX_REACH * 3, 0, 0)).flaw, SW_FLAW_TOO_LARGE);
}

static void a_frame_is_centred_and_a_bare_one_leaves_a_box_to_draw(void **state)
{
    SwData *triangle = NULL, *outlines = NULL;
    sw_data_append(&triangle, sw_data_pair(0, 0));
    sw_data_append(&triangle, sw_data_pair(10, 0));
    sw_data_append(&triangle, sw_data_pair(0, 32));
    sw_data_append(&outlines, triangle);
    SwCollider collider = {SW_SHAPE_FRAME, .width = 8, .height = 6};
    const struct {
        SwFrameOutlines frame;
        SwFlaw flaw;
        SwVec2 far_corner;
    } cases[] = {
        {{64, 32, outlines}, SW_FLAW_NONE, {-22, 16}},
        {{64, 32}, SW_FLAW_NO_OUTLINES, {32, 16}},
        {.flaw = SW_FLAW_NO_FRAME, {4, 3}},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwShape shape =
            shape_of(collider, sw_collider_outline(&collider, &cases[i].frame), at(0, 0, 0));
        assert_int_equal(shape.flaw, cases[i].flaw);
        assert_vec2(shape.bounds.max, cases[i].far_corner.x, cases[i].far_corner.y);
        release(&shape);
    }
    sw_data_unref(outlines);
}

static void round_shapes_stay_round_under_uneven_scale(void **state)
{
    assert_near(circle(10, scaled(2, -3)).piece.radius, 30, 0);
    SwShape lying = capsule(20, 60, scaled(-4, 0.5));
    assert_near(lying.piece.radius, 15, 0);
    assert_vec2(lying.bounds.max, 40, 15);
    assert_near(sw_shape_outline_distance(&lying, (SwVec2){25 + 12, 16}), 5, 1e-9);
    assert_int_equal(capsule(20, 40, scaled(2, 1)).piece.count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cup_is_three_pieces_in_either_winding_and_with_spare_points),
        cmocka_unit_test(pieces_are_convex_and_add_up_under_any_transform),
        cmocka_unit_test(stairs_on_a_grid_are_cut_soundly),
        cmocka_unit_test(an_outline_takes_4096_corners_and_no_more),
        cmocka_unit_test(an_outline_may_touch_itself),
        cmocka_unit_test(traced_pixels_are_cut_soundly),
        cmocka_unit_test(a_scribble_is_refused_or_covers_exactly_what_it_winds_around),
        cmocka_unit_test(a_bad_polygon_says_what_is_wrong),
        cmocka_unit_test(a_frame_is_centred_and_a_bare_one_leaves_a_box_to_draw),
        cmocka_unit_test(round_shapes_stay_round_under_uneven_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
