#include "runtime/render/offscreen.h"
#include "runtime/render/renderer.h"
#include "tests/unit/fixture.h"
#include "tests/unit/render/pixels.h"

#define SMALL "'width': 40, 'height': 20, 'background': '#000080'"
#define SQUARE "'type': 'sprite', 'width': 10, 'height': 10"

enum { SIDE = 60 };
static const uint32_t RED = 0xff0000ff, GREEN = 0x00ff00ff, NAVY = 0x000080ff, BLACK = 0x000000ff;

/* With sheet.png: a red, a green and a clear pixel, and a frame for the first. */
static SwWorld *world_of(const char *settings, const char *objects)
{
    SwFiles *files = fixture_files(settings, objects);
    uint8_t rgba[] = {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 0, 0};
    SwBuffer png = {0};
    sw_picture_encode_png(&(SwPixels){3, 1, rgba}, &png);
    assert_true(files->write(files, "sheet.png", png.bytes, png.size, NULL));
    sw_buffer_free(&png);
    fixture_write(files, "sheet.png.json", "{'frames': {'red': {'rect': [0, 0, 1, 1]}}}");
    return fixture_world(fixture_open(files), SW_MODE_STILL);
}

static SwPixels render(const char *settings, const char *objects, const SwBounds *area)
{
    SwWorld *world = world_of(settings, objects);
    SwPixels pixels;
    assert_true(sw_render_offscreen(world, area, &pixels, NULL));
    fixture_free(world);
    return pixels;
}

static void summed_z_comes_before_y_sort_and_tree_order(void **state)
{
    SwPixels pixels =
        render(SMALL,
               "{'z': 2, 'children': [{" SQUARE ", 'x': 5, 'y': 5, 'z': -1, 'color': '#ff0000'}]},"
               "{" SQUARE ", 'x': 5, 'y': 5, 'color': '#00ff00'},"
               "{'y_sort': true, 'children': [{" SQUARE ", 'x': 20, 'y': 7, 'color': '#ff0000'},"
               "                              {" SQUARE ", 'x': 20, 'y': 5, 'color': '#00ff00'}]},"
               "{'visible': false, 'children': [{" SQUARE ", 'x': 35, 'y': 5}]},"
               "{'enabled': false, 'children': [{" SQUARE ", 'x': 35, 'y': 5}]}",
               NULL);
    assert_int_equal(at(pixels, 5, 5), RED);
    assert_int_equal(at(pixels, 20, 5), RED);
    assert_int_equal(at(pixels, 20, 0), GREEN);
    assert_int_equal(at(pixels, 35, 5), NAVY);
    free(pixels.rgba);
}

static void round_corners_are_smooth_and_leave_the_sides_sharp(void **state)
{
    SwPixels pixels = render(SMALL,
                             "{'type': 'sprite', 'x': 10, 'y': 10, 'width': 16, 'height': 10,"
                             " 'corner_radius': 99, 'color': '#ff0000'},"
                             "{'type': 'sprite', 'x': 30, 'y': 10, 'width': 10, 'height': 16,"
                             " 'corner_radius': 3, 'color': '#00ff00', 'blend': 'add'}",
                             NULL);
    assert_int_equal(at(pixels, 10, 5), RED);
    assert_int_equal(at(pixels, 10, 4), NAVY);
    assert_int_equal(at(pixels, 3, 10), RED);
    assert_int_equal(at(pixels, 2, 5), NAVY);
    assert_in_range(at(pixels, 3, 6) >> 24, 100, 180);
    assert_int_equal(at(pixels, 25, 5), GREEN | NAVY);
    assert_int_equal(at(pixels, 24, 5), NAVY);
    assert_int_equal(at(pixels, 34, 17), NAVY);
    free(pixels.rgba);
}

static void smooth_filtering_leaves_no_fringe_and_no_bleeding(void **state)
{
    SwPixels pixels = render(
        "'filter': 'linear'",
        "{" SQUARE ", 'x': 5, 'y': 5, 'picture': 'sheet.png#red'},"
        "{'type': 'sprite', 'x': 15, 'y': 15, 'width': 30, 'height': 10, 'picture': 'sheet.png'},"
        "{'opacity': 0.5, 'children': [{" SQUARE ", 'x': 25, 'y': 5, 'opacity': 0.5}]}",
        &(SwBounds){{0, 0}, {30, 20}});
    assert_int_equal(at(pixels, 9, 5), RED);
    assert_int_equal(at(pixels, 20, 15) >> 8, GREEN >> 8);
    assert_in_range(at(pixels, 20, 15) & 255, 100, 130);
    assert_int_equal(at(pixels, 25, 5), 0xffffff40);
    assert_int_equal(at(pixels, 15, 5), 0);
    free(pixels.rgba);
}

static void a_flipped_picture_is_exact_far_out_and_across_tiles(void **state)
{
    SwPixels pixels = render(SMALL,
                             "{'type': 'sprite', 'x': 1000002046, 'pivot_x': 0, 'pivot_y': 0,"
                             " 'flip_x': true, 'picture': 'sheet.png'}",
                             &(SwBounds){{1e9, 0}, {1e9 + 2100, 1}});
    assert_int_equal(at(pixels, 2046, 0), 0);
    assert_int_equal(at(pixels, 2047, 0), GREEN);
    assert_int_equal(at(pixels, 2048, 0), RED);
    assert_int_equal(at(pixels, 2049, 0), 0);
    free(pixels.rgba);
}

static void a_picture_past_the_limit_is_refused(void **state)
{
    free(render(SMALL, "", &(SwBounds){{0, 0}, {SW_MAX_PICTURE_SIDE, 1}}).rgba);
    SwWorld *world = world_of(SMALL, "");
    SwError err = {0};
    SwPixels pixels;
    assert_false(sw_render_offscreen(world, &(SwBounds){{0, 0}, {SW_MAX_PICTURE_SIDE + 1, 1}},
                                     &pixels, &err));
    assert_int_equal(err.code, SW_ERROR_LIMIT);
    fixture_free(world);
}

static void a_window_has_bars_snapped_pixels_and_smooth_lines_in_either_gl(void **state)
{
    SwWorld *world =
        world_of("'width': 20, 'height': 10, 'background': '#000080', 'pixel_snap': true",
                 "{" SQUARE ", 'x': 10.4, 'y': 2, 'color': '#ff0000'}");
    for (SwGlFlavor flavor = SW_GL_CORE; flavor <= SW_GL_ES; flavor++) {
        SwOffscreen *offscreen = sw_offscreen_new(flavor, SIDE, SIDE, NULL);
        assert_non_null(offscreen);
        SwRenderer *renderer = sw_renderer_new(NULL);
        assert_non_null(renderer);
        sw_renderer_draw_game(renderer, world, SIDE, SIDE);
        SwOverlay overlay = {0};
        sw_overlay_begin(&overlay, SIDE / 2.0, SIDE / 2.0, 2);
        sw_overlay_line(&overlay, (SwVec2){-1e9, 27}, (SwVec2){1e9, 27}, 1.5,
                        (SwColor){0, 255, 0, 255});
        sw_renderer_draw_overlay(renderer, &overlay);
        uint8_t rgba[SIDE * SIDE * 4];
        SwPixels pixels = {SIDE, SIDE, rgba};
        sw_offscreen_read(offscreen, &pixels, 0, 0);

        assert_int_equal(at(pixels, 30, 14), BLACK);
        assert_int_equal(at(pixels, 14, 15), NAVY);
        assert_int_equal(at(pixels, 15, 15), RED);
        double covered = 0;
        for (int y = 45; y < SIDE; y++) covered += (at(pixels, 30, y) >> 16 & 255) / 255.0;
        assert_near(covered, 3, 0.02);
        assert_in_range(at(pixels, 30, 52) >> 16 & 255, 120, 135);
        sw_overlay_free(&overlay);
        sw_renderer_free(renderer);
        sw_offscreen_free(offscreen);
    }
    fixture_free(world);
}

static void a_sheet_is_batched_and_what_is_out_of_view_is_culled(void **state)
{
    SwBuffer objects = {0};
    for (int i = 0; i < 20000; i++)
        sw_buffer_printf(&objects, "{'type': 'sprite', 'x': %d, 'picture': 'sheet.png%s'},",
                         i % SIDE, i % 2 ? "#red" : "");
    sw_buffer_add_text(&objects, "{" SQUARE ", 'x': 500}");
    SwWorld *world = world_of(SMALL, objects.bytes);
    SwOffscreen *offscreen = sw_offscreen_new(SW_GL_CORE, SIDE, SIDE, NULL);
    SwRenderer *renderer = sw_renderer_new(NULL);
    sw_renderer_draw_world(renderer, world, &(SwView){{0, 0}, 1, SIDE, SIDE}, 0);
    assert_int_equal(sw_renderer_stats(renderer).sprites, 20000);
    assert_int_equal(sw_renderer_stats(renderer).draw_calls, 2);
    sw_renderer_free(renderer);
    sw_offscreen_free(offscreen);
    fixture_free(world);
    sw_buffer_free(&objects);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(summed_z_comes_before_y_sort_and_tree_order),
        cmocka_unit_test(round_corners_are_smooth_and_leave_the_sides_sharp),
        cmocka_unit_test(smooth_filtering_leaves_no_fringe_and_no_bleeding),
        cmocka_unit_test(a_flipped_picture_is_exact_far_out_and_across_tiles),
        cmocka_unit_test(a_picture_past_the_limit_is_refused),
        cmocka_unit_test(a_window_has_bars_snapped_pixels_and_smooth_lines_in_either_gl),
        cmocka_unit_test(a_sheet_is_batched_and_what_is_out_of_view_is_culled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
