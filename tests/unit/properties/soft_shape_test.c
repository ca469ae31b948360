/* A soft body's points, its reshaped outline, and corners from SVG. */
#include "core/base/buffer.h"
#include "core/properties/point.h"
#include "core/properties/ray.h"
#include "core/properties/soft_shape.h"
#include "core/properties/svg_points.h"
#include "tests/unit/properties/shapes.h"

static SwList *list_of(SwPoints run)
{
    SwList *list = NULL;
    for (int i = 0; i < run.count; i++) {
        sw_list_append(&list, SW_TYPE_NUMBER, (SwValue){.number = run.points[i].x});
        sw_list_append(&list, SW_TYPE_NUMBER, (SwValue){.number = run.points[i].y});
    }
    return list;
}

static SwSoftShape rest_of(SwSoftBody body)
{
    SwSoftShape shape;
    sw_soft_rest_shape(&body, &shape);
    return shape;
}

static SwSoftShape rest_of_polygon(SwPoints corners, int point_count)
{
    SwList *list = list_of(corners);
    SwSoftShape shape =
        rest_of((SwSoftBody){{.points = list}, SW_SOFT_POLYGON, .point_count = point_count});
    sw_list_unref(list);
    return shape;
}

static SwSoftShape rest_of_box(double width, double height, double cut, int point_count)
{
    return rest_of((SwSoftBody){{.width = width, .height = height},
                                SW_SOFT_BOX,
                                .corner_cut = cut,
                                .point_count = point_count});
}

static SwPoints run_of(const SwSoftShape *shape) { return (SwPoints){shape->points, shape->count}; }

static bool has_point(const SwSoftShape *shape, SwVec2 point)
{
    return sw_points_coincide(shape->points[sw_points_nearest(run_of(shape), point)], point);
}

static void points_run_clockwise_from_a_known_place(void **state)
{
    SwSoftShape shape = rest_of((SwSoftBody){{.radius = 40}, .point_count = 16});
    assert_int_equal(shape.count, 16);
    assert_vec2(shape.points[0], 40, 0);
    assert_vec2(shape.points[4], 0, 40);
    shape = rest_of_box(80, 80, 0, 16);
    assert_int_equal(shape.count, 16);
    assert_vec2(shape.points[0], -40, -40);
    assert_vec2(shape.points[1], -20, -40);
    shape = rest_of_polygon(POINTS({0, 0}, {0, 30}, {0, 30}, {40, 0}, {0, 0}), 3);
    assert_int_equal(shape.count, 3);
    assert_vec2(shape.points[0], 0, 0);
    assert_vec2(shape.points[1], 40, 0);
}

static void a_box_loses_its_corners_and_stays_symmetric(void **state)
{
    for (int count = SW_MIN_SOFT_POINTS; count <= SW_MAX_SOFT_POINTS - 8; count++) {
        for (int eighths = 0; eighths <= 4; eighths++) {
            SwSoftShape shape = rest_of_box(100, 40, eighths / 8.0, count);
            assert_in_range(shape.count, count, SW_MAX_SOFT_POINTS);
            assert_near(sw_points_area(run_of(&shape)), 4000 - 2 * 25 * eighths * eighths, 1e-9);
            for (int i = 0; i < shape.count; i++) {
                assert_true(has_point(&shape, (SwVec2){-shape.points[i].x, shape.points[i].y}));
                assert_true(has_point(&shape, (SwVec2){shape.points[i].x, -shape.points[i].y}));
            }
        }
    }
}

static void every_corner_is_kept_and_no_edge_stays_long(void **state)
{
    for (unsigned seed = 1; seed <= 100; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwVec2 corners[40];
        SwPoints star = random_star(&rng, corners, 4 + sw_rng_below(&rng, 37), 50);
        int wanted = 3 + sw_rng_below(&rng, 60);
        SwSoftShape shape = rest_of_polygon(star, wanted);
        assert_in_range(shape.count, wanted, SW_MAX_SOFT_POINTS);
        assert_near(sw_points_area(run_of(&shape)), sw_points_area(star), 1e-9);
        for (int i = 0; i < star.count; i++) assert_true(has_point(&shape, corners[i]));
        double longest = 0, perimeter = 0;
        for (int i = 0; i < shape.count; i++) {
            SwVec2 edge = sw_vec2_sub(shape.points[(i + 1) % shape.count], shape.points[i]);
            longest = sw_max(longest, sw_vec2_length(edge));
            perimeter += sw_vec2_length(edge);
        }
        assert_true(longest <= 2 * perimeter / wanted + 1e-9);
    }
}

static void a_shape_that_cannot_be_a_body_has_a_flaw(void **state)
{
    assert_int_equal(rest_of((SwSoftBody){.point_count = 16}).flaw, SW_FLAW_FLAT);
    assert_int_equal(rest_of_box(100, 0, 0.2, 16).flaw, SW_FLAW_FLAT);
    assert_int_equal(rest_of_box(1e300, 1e300, 0, 16).flaw, SW_FLAW_TOO_LARGE);
    assert_int_equal(rest_of_polygon((SwPoints){0}, 16).flaw, SW_FLAW_FLAT);
    assert_int_equal(rest_of_polygon(POINTS({0, 0}, {9, 9}, {9, 0}, {0, 9}), 16).flaw,
                     SW_FLAW_CROSSED);
    SwRng rng = sw_rng_from_seed(1);
    SwVec2 corners[SW_MAX_SOFT_POINTS + 1];
    assert_int_equal(rest_of_polygon(random_star(&rng, corners, SW_MAX_SOFT_POINTS, 50), 16).flaw,
                     SW_FLAW_NONE);
    assert_int_equal(rest_of_polygon(random_star(&rng, corners, SW_COUNT(corners), 50), 16).flaw,
                     SW_FLAW_TOO_MANY_POINTS);
}

static void start_points_count_only_while_they_fit(void **state)
{
    const SwPoints starts[] = {POINTS({9, 0}, {0, 5}, {-9, 0}, {0, -5}),
                               POINTS({9, 0}, {0, -5}, {-9, 0}, {0, 5}),
                               POINTS({9, 0}, {0, 5}, {-9, 0})};
    for (int i = 0; i < SW_COUNT(starts); i++) {
        SwSoftBody body = {{.radius = 8}, .point_count = 4, .start_points = list_of(starts[i])};
        SwSoftShape shape;
        sw_soft_start_shape(&body, &shape);
        assert_vec2(shape.points[1], 0, i == 0 ? 5 : 8);
        sw_list_unref(body.start_points);
    }
}

static SwShape reshaped(SwOutline **outline, SwPoints run, SwTransform transform)
{
    sw_outline_reshape(outline, run);
    return shape_of((SwCollider){0}, *outline, transform);
}

/* Edges that were straight are left bent by next to nothing, which makes for slivers. */
static void a_reshaped_outline_answers_as_its_points_do(void **state)
{
    SwOutline *outline = NULL;
    for (unsigned seed = 1; seed <= 300; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwVec2 corners[8];
        SwPoints star = random_star(&rng, corners, 4 + sw_rng_below(&rng, 5), 50);
        SwSoftShape soft = rest_of_polygon(star, 16 + sw_rng_below(&rng, 20));
        double bend = pow(10, -2.0 - seed % 13);
        for (int i = 0; i < soft.count; i++)
            soft.points[i] = sw_vec2_along(soft.points[i], heading(360 * sw_rng_unit(&rng)), bend);
        SwShape shape = reshaped(&outline, run_of(&soft), random_transform(&rng, 10));
        assert_false(sw_shape_contains(&shape, (SwVec2){1000, 0}));
        assert_int_equal(arrcount(outline->pieces), 0);
        for (int i = 0; i < 20; i++) {
            SwVec2 way = heading(360 * sw_rng_unit(&rng));
            SwVec2 point = sw_vec2_scale(way, sw_rng_between(&rng, 0, 60));
            double distance = brute_distance(&shape, point);
            if (fabs(distance) > 1e-3)
                assert_int_equal(sw_shape_contains(&shape, point), distance < 0);
            way = heading(360 * sw_rng_unit(&rng));
            SwRay ray = {sw_vec2_along(point, way, -300), way, 600};
            SwRayEntry entry = {INFINITY};
            double crossing = 600 * brute_crossing(&shape, ray.from, sw_ray_point(&ray, 600));
            assert_int_equal(sw_ray_cast(&ray, &shape, NULL, &entry) == SW_MEETS, crossing < 600);
            if (crossing < 600) assert_near(entry.distance, crossing, 1e-3);
        }
    }
    sw_outline_free(outline);
}

static void a_tangled_outline_still_has_pieces_that_face_outward(void **state)
{
    SwOutline *outline = NULL;
    for (unsigned seed = 1; seed <= 500; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwVec2 points[24];
        int count = 8 + sw_rng_below(&rng, 17);
        for (int i = 0; i < count; i++) {
            points[i].x = sw_rng_below(&rng, seed % 2 ? 5 : 1000);
            points[i].y = sw_rng_below(&rng, seed % 2 ? 5 : 1000);
        }
        SwShape shape = reshaped(&outline, (SwPoints){points, count}, at(0, 0, 0));
        assert_in_range(sw_shape_piece_count(&shape), 1, count);
        for (int i = 0; i < sw_shape_piece_count(&shape); i++) {
            SwPiece scratch;
            const SwPiece *piece = sw_shape_piece(&shape, i, &scratch);
            for (const SwCorner *edge = piece->corners; edge < piece->corners + piece->count;
                 edge++)
                assert_near(sw_piece_reach(piece, edge->normal),
                            sw_vec2_dot(edge->point, edge->normal), 1e-7);
        }
    }
    SwShape dot = reshaped(&outline, POINTS({1, 1}, {1, 1}, {1, 1}), at(0, 0, 0));
    assert_int_equal(sw_shape_piece_count(&dot), 0);
    sw_outline_free(outline);
}

static void svg_spells_one_polygon_in_many_ways(void **state)
{
    static const char *const texts[] = {
        "10,20 40,20 40,-0.5 10,-0.5",
        " 10 20,40 20\n40-.5 1e1-5e-1 10 20",
        "M10 20L40 20 40-.5L10-.5Z",
        "m 10,20 30,0 0,-20.5 h -30 z",
        "M10,20H40v-20.5l-30,0V20z ",
        "points = '10,20 40,20 40,-.5 10,-.5'",
        "<polygon id=\"a d='1'\" data-points='1' points=\"10,20 40,20 40,-.5 10,-.5\"/>",
        "<?xml version='1.0'?><!-- <path d='M0 0'/> --><svg>d='x'<path\nd='M10 20h30V-.5H10'/>",
    };
    SwVec2 *points = NULL;
    for (int i = 0; i < SW_COUNT(texts); i++) {
        SwError err;
        if (!sw_svg_points_read(texts[i], &points, &err)) fail_msg("%s: %s", texts[i], err.cause);
        assert_int_equal(arrcount(points), 4);
        assert_vec2(points[0], 10, 20);
        assert_vec2(points[2], 40, -0.5);
        assert_vec2(points[3], 10, -0.5);
    }
    arrfree(points);
}

static void svg_that_is_no_polygon_is_refused_by_name(void **state)
{
    static const char *const cases[][2] = {
        {"", "corners, found 0"},
        {"0,0 5,5 0,0", "corners, found 2"},
        {"0,0 5,5 9", "expected a number, found the end"},
        {"Some words", "expected points or a path, found \"Some words\""},
        {"0,0 5,five", "expected a number, found \"five\""},
        {"0,0 5,1e999 9,9", "a smaller number"},
        {"M0 0h9c1 1 2 2 3 3z", "a curve (c)"},
        {"M0 0h9A5 5 0 0 1 0 0", "an arc (A)"},
        {"M0 0h9v9zM20 0h9v9z", "more than one outline"},
        {"<svg><rect width='4'/></svg>", "no polygon, polyline or path"},
        {"<path d='M0 0h9v9", "no polygon, polyline or path"},
        {"<!-- <path d='M0 0h9v9'>", "no polygon, polyline or path"},
    };
    SwVec2 *points = NULL;
    SwError err;
    for (int i = 0; i < SW_COUNT(cases); i++) {
        assert_false(sw_svg_points_read(cases[i][0], &points, &err));
        assert_contains(err.cause, cases[i][1]);
        assert_int_equal(arrcount(points), 0);
    }
    SwBuffer text = {0};
    for (int i = 0; i < SW_MAX_POINTS; i++) sw_buffer_printf(&text, "%d,%d ", i, i % 2);
    assert_true(sw_svg_points_read(text.bytes, &points, &err));
    sw_buffer_add_text(&text, "0,9");
    assert_false(sw_svg_points_read(text.bytes, &points, &err));
    assert_contains(err.cause, "4096");
    sw_buffer_free(&text);
    arrfree(points);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_run_clockwise_from_a_known_place),
        cmocka_unit_test(a_box_loses_its_corners_and_stays_symmetric),
        cmocka_unit_test(every_corner_is_kept_and_no_edge_stays_long),
        cmocka_unit_test(a_shape_that_cannot_be_a_body_has_a_flaw),
        cmocka_unit_test(start_points_count_only_while_they_fit),
        cmocka_unit_test(a_reshaped_outline_answers_as_its_points_do),
        cmocka_unit_test(a_tangled_outline_still_has_pieces_that_face_outward),
        cmocka_unit_test(svg_spells_one_polygon_in_many_ways),
        cmocka_unit_test(svg_that_is_no_polygon_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
