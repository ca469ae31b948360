#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/base/random.h"
#include "core/properties/collider.h"
#include "core/properties/trace.h"
#include "tests/unit/testing.h"

enum { SIDE = 128 };

typedef struct {
    uint8_t rgba[SIDE * SIDE * 4];
} Canvas;

static void paint(Canvas *canvas, int x, int y, int alpha)
{
    canvas->rgba[(y * SIDE + x) * 4 + 3] = (uint8_t)alpha;
}

/* Rows end in `/`; `#` is opaque and `+` has an alpha of 100. */
static SwTraceDef drawn(Canvas *canvas, const char *rows, double tolerance)
{
    *canvas = (Canvas){0};
    for (int x = 0, y = 0; *rows; rows++) {
        paint(canvas, x, y, *rows == '#' ? 255 : *rows == '+' ? 100 : 0);
        y += *rows == '/';
        x = *rows == '/' ? 0 : x + 1;
    }
    SwTraceDef def = sw_trace_def_default(canvas->rgba, SIDE, SIDE);
    def.tolerance = tolerance;
    return def;
}

static void assert_traces(SwTraceDef def, const char *expected)
{
    SwData *outlines = sw_trace_outlines(&def);
    SwBuffer text = {0};
    sw_json_write_line(&text, outlines);
    assert_string_equal(text.bytes, expected);
    sw_buffer_free(&text);
    sw_data_unref(outlines);
}

/* Of the pieces, which only a sound outline has. */
static double traced_area(SwTraceDef def)
{
    SwData *outlines = sw_trace_outlines(&def);
    SwOutline *outline = sw_collider_outline(&(SwCollider){.shape = SW_SHAPE_FRAME},
                                             &(SwFrameOutlines){.outlines = outlines});
    assert_int_equal(outline->flaw, SW_FLAW_NONE);
    double twice = 0;
    for (int i = 0; i < arrcount(outline->pieces); i++) {
        const SwOutlinePiece *piece = &outline->pieces[i];
        for (int j = 0; j < piece->count; j++)
            twice += sw_vec2_cross(outline->points[piece->corners[j]],
                                   outline->points[piece->corners[(j + 1) % piece->count]]);
    }
    sw_outline_free(outline);
    sw_data_unref(outlines);
    return twice / 2;
}

static void a_hole_is_covered_with_what_lies_in_it(void **state)
{
    Canvas canvas;
    assert_traces(drawn(&canvas, "#####/#...#/#.#.#/#...#/#####", 1.5),
                  "[[[0, 0], [5, 0], [5, 5], [0, 5]]]");
}

static void pixels_that_share_a_corner_are_two_islands_and_keep_their_shape(void **state)
{
    Canvas canvas;
    assert_traces(drawn(&canvas, "#./.#", 1.5),
                  "[[[0, 0], [1, 0], [1, 1], [0, 1]], [[1, 1], [2, 1], [2, 2], [1, 2]]]");
}

static void the_threshold_and_the_part_choose_the_pixels(void **state)
{
    Canvas canvas;
    SwTraceDef def = drawn(&canvas, "#++#", 0);
    def.x = 1, def.y = -1, def.width = 2;
    assert_traces(def, "[]");
    def.threshold = 100;
    assert_traces(def, "[[[0, 1], [2, 1], [2, 2], [0, 2]]]");
    def.x = SIDE;
    assert_traces(def, "[]");
}

static void a_slope_becomes_a_triangle_from_corner_to_corner(void **state)
{
    Canvas canvas;
    SwTraceDef def = drawn(&canvas, "", 1.5);
    for (int y = 0; y < 16; y++)
        for (int x = 15 - y; x < 16; x++) paint(&canvas, x, y, 255);
    assert_traces(def, "[[[16, 0], [16, 16], [0, 16]]]");
}

static void an_endless_tolerance_still_gives_a_polygon(void **state)
{
    Canvas canvas;
    assert_true(traced_area(drawn(&canvas, "###/###/###", INFINITY)) == 9);
}

static void an_island_with_too_many_corners_comes_in_parts(void **state)
{
    Canvas canvas;
    SwTraceDef def = drawn(&canvas, "", 0);
    int solid = 0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            bool is_comb = x == 0 || y % 3 == 0 || (y % 3 == 1 && x % 2 == 0);
            paint(&canvas, x, y, is_comb * 255);
            solid += is_comb;
        }
    }
    assert_true(traced_area(def) == solid);
}

static void noise_gives_sound_outlines_of_about_the_same_area(void **state)
{
    for (unsigned seed = 1; seed <= 150; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        Canvas canvas;
        SwTraceDef def = drawn(&canvas, "", 0);
        def.width = def.height = 16;
        double density = sw_rng_between(&rng, 0.3, 0.8);
        int solid = 0;
        for (int i = 0; i < def.width * def.height; i++) {
            bool is_solid = sw_rng_unit(&rng) < density;
            paint(&canvas, i % def.width, i / def.width, is_solid * 255);
            solid += is_solid;
        }
        double exact = traced_area(def);
        def.tolerance = sw_rng_between(&rng, 0.5, 4);
        if (exact < solid || fabs(traced_area(def) - exact) > 0.04 * def.tolerance * exact)
            fail_msg("seed %u: the area is off", seed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hole_is_covered_with_what_lies_in_it),
        cmocka_unit_test(pixels_that_share_a_corner_are_two_islands_and_keep_their_shape),
        cmocka_unit_test(the_threshold_and_the_part_choose_the_pixels),
        cmocka_unit_test(a_slope_becomes_a_triangle_from_corner_to_corner),
        cmocka_unit_test(an_endless_tolerance_still_gives_a_polygon),
        cmocka_unit_test(an_island_with_too_many_corners_comes_in_parts),
        cmocka_unit_test(noise_gives_sound_outlines_of_about_the_same_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
