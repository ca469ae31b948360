#include "core/base/random.h"
#include "runtime/render/offscreen.h"
#include "runtime/render/renderer.h"
#include "tests/unit/tile_fixture.h"

enum { SIDE = 96 };
static const uint32_t RED = 0xff0000ff, GREEN = 0x00ff00ff, BLUE = 0x0000ffff, WHITE = 0xffffffff;

/* s.png is red but for a green frame of 6 x 6 and a frame of 2 x 3 that is blue with a white top
 * left pixel. blue.png is 8 x 8. */
static SwWorld *world_of(const char *settings, const char *objects, SwMode mode)
{
    SwFiles *files = fixture_files(settings, objects);
    SwColor colors[9][13];
    for (int y = 0; y < 9; y++)
        for (int x = 0; x < 13; x++) {
            bool is_green = x >= 1 && x < 7 && y >= 1 && y < 7;
            bool is_blue = x >= 9 && x < 11 && y >= 1 && y < 4;
            colors[y][x] =
                (SwColor){255 * !(is_green || is_blue), 255 * is_green, 255 * is_blue, 255};
        }
    colors[1][9] = (SwColor){255, 255, 255, 255};
    SwBuffer png = {0};
    sw_picture_encode_png(&(SwPixels){13, 9, (uint8_t *)colors}, &png);
    assert_true(files->write(files, "s.png", png.bytes, png.size, NULL));
    sw_buffer_free(&png);
    fixture_write(files, "s.png.json",
                  "{'frames': {'green': {'rect': [1, 1, 6, 6]}, 'mark': {'rect': [9, 1, 2, 3]},"
                  " 'red': {'rect': [0, 0, 1, 1], 'animation': 'blink'}},"
                  " 'animations': {'blink': {'frames': [{'frame': 'red', 'seconds': 0.04},"
                  " {'frame': 'green', 'seconds': 1}]}}}");
    fixture_write_picture(files, "blue.png", 8, 8, (SwColor){0, 0, 255, 255});
    return fixture_world(fixture_open(files), mode);
}

typedef struct {
    SwOffscreen *offscreen;
    SwRenderer *renderer;
    uint8_t rgba[SIDE][SIDE][4];
} Screen;

static Screen *screen_new(SwGlFlavor flavor)
{
    Screen *screen = sw_alloc(sizeof *screen);
    assert_non_null(screen->offscreen = sw_offscreen_new(flavor, SIDE, SIDE, NULL));
    SwError err;
    if (!(screen->renderer = sw_renderer_new(&err))) fail_msg("%s", err.cause);
    return screen;
}

static void screen_free(Screen *screen)
{
    sw_renderer_free(screen->renderer);
    sw_offscreen_free(screen->offscreen);
    free(screen);
}

static SwRenderStats draw(Screen *screen, SwWorld *world, SwVec2 origin, double zoom)
{
    sw_renderer_clear(screen->renderer, (SwColor){0});
    sw_renderer_draw_world(screen->renderer, world, &(SwView){origin, zoom, SIDE, SIDE}, 0);
    sw_offscreen_read(screen->offscreen, &(SwPixels){SIDE, SIDE, &screen->rgba[0][0][0]}, 0, 0);
    return sw_renderer_stats(screen->renderer);
}

static uint32_t at(const Screen *screen, int x, int y)
{
    const uint8_t *p = screen->rgba[y][x];
    return (uint32_t)p[0] << 24 | (uint32_t)p[1] << 16 | (uint32_t)p[2] << 8 | p[3];
}

static void fill(SwWorld *world, int first, int side, const char *tile)
{
    SwObject *map = fixture_object(world, "Tilemap");
    for (int i = 0; i < side * side; i++)
        assert_true(sw_object_set_cell(world, map, first + i % side, first + i / side, tile,
                                       (unsigned)(i + i / side) % 8, NULL));
}

/* The map is half clear, so that a pixel drawn twice shows as well as one that is missed. */
static void no_zoom_offset_turn_or_filter_shows_a_seam_or_a_neighbouring_frame(void **state)
{
    SwRng rng = sw_rng_from_seed(1);
    for (int round = 0; round < 4; round++) {
        SwWorld *world = world_of(round % 2 ? "'filter': 'linear'" : "'filter': 'nearest'",
                                  "{'type': 'tilemap', 'cell_width': 6, 'cell_height': 6,"
                                  " 'opacity': 0.5}",
                                  SW_MODE_STILL);
        int middle = round < 2 ? 0 : 900000;
        fill(world, middle - 50, 100, "s.png#green");
        SwObject *map = fixture_object(world, "Tilemap");
        Screen *screen = screen_new(round < 2 ? SW_GL_CORE : SW_GL_ES);
        for (int i = 0; i < 60; i++) {
            double zoom =
                i < 20 ? (i + 2) / 4.0 : 0.3 * pow(200, sw_rng_below(&rng, 1000) / 1000.0);
            sw_object_place(world, map, (SwVec2){0}, i % 3 ? 0 : sw_rng_below(&rng, 3600) / 10.0,
                            SW_MOVED_BY_JUMP);
            SwVec2 centre = sw_transform_point(sw_object_transform(world, map),
                                               (SwVec2){middle * 6.0, middle * 6.0});
            double offset = (SIDE / 2.0 + sw_rng_below(&rng, 64) / 64.0) / zoom;
            draw(screen, world, sw_vec2_sub(centre, (SwVec2){offset, offset}), zoom);
            for (int k = 0; k < SIDE * SIDE; k++)
                if (at(screen, k % SIDE, k / SIDE) != 0x00ff0080)
                    fail_msg("round %d, zoom %g: pixel %d is %08x", round, zoom, k,
                             at(screen, k % SIDE, k / SIDE));
        }
        screen_free(screen);
        fixture_free(world);
    }
}

static void a_tile_of_another_size_stands_on_its_cells_bottom_left_however_flipped(void **state)
{
    static const int WHITE_AT[8][2] = {{0, 5}, {0, 6}, {1, 5}, {2, 6},
                                       {0, 7}, {0, 7}, {1, 7}, {2, 7}};
    SwWorld *world =
        world_of("'filter': 'nearest'",
                 "{'type': 'tilemap', 'cell_width': 8, 'cell_height': 8, 'tiles': ['s.png#mark'],"
                 " 'rows': ['1 1d 1h 1dh 1v 1dv 1hv 1dhv']}",
                 SW_MODE_STILL);
    Screen *screen = screen_new(SW_GL_CORE);
    draw(screen, world, (SwVec2){0}, 1);
    for (int flips = 0; flips < 8; flips++) {
        int x = 8 * flips + WHITE_AT[flips][0], y = WHITE_AT[flips][1];
        assert_int_equal(at(screen, x, y), WHITE);
        assert_int_equal(at(screen, 8 * flips, 5) == 0, flips & SW_FLIP_DIAGONAL);
        SwTransform t = sw_tilemap_tile_transform(&fixture_object(world, "Tilemap")->props.tilemap,
                                                  flips, 0, (unsigned)flips, (SwVec2){2, 3});
        assert_near(sw_transform_point(&t, (SwVec2){0.5, 0.5}).x, x + 0.5, 0);
        assert_near(sw_transform_point(&t, (SwVec2){0.5, 0.5}).y, y + 0.5, 0);
    }
    screen_free(screen);
    fixture_free(world);
}

static void a_map_seen_from_afar_shows_the_same_pixels(void **state)
{
    SwWorld *world =
        world_of("'filter': 'nearest'", "{'type': 'tilemap', 'cell_width': 4, 'cell_height': 4}",
                 SW_MODE_STILL);
    fill(world, -5, 12, "s.png#mark");
    Screen *screen = screen_new(SW_GL_ES);
    assert_int_equal(draw(screen, world, (SwVec2){-20, -20}, 1).draw_calls, 4);
    Screen far = *screen;
    draw(screen, world, (SwVec2){-20, -20}, 2);
    assert_int_equal(at(&far, 0, 2), BLUE);
    for (int y = 0; y < SIDE / 2; y++)
        for (int x = 0; x < SIDE / 2; x++)
            assert_int_equal(at(&far, x, y), at(screen, 2 * x, 2 * y));
    screen_free(screen);
    fixture_free(world);
}

static void large_tiles_overlap_row_by_row_across_chunks_and_from_out_of_view(void **state)
{
    SwWorld *world = world_of("'filter': 'nearest'",
                              "{'type': 'tilemap', 'cell_width': 4, 'cell_height': 4,"
                              " 'tiles': ['s.png#green', 'blue.png'], 'first_column': -2,"
                              " 'first_row': 1, 'rows': ['2 1 1', '. 2']}",
                              SW_MODE_STILL);
    Screen *screen = screen_new(SW_GL_CORE);
    draw(screen, world, (SwVec2){-8, 0}, 1);
    assert_int_equal(at(screen, 5, 1), BLUE);
    assert_int_equal(at(screen, 5, 3), GREEN);
    assert_int_equal(at(screen, 9, 5), BLUE);
    assert_int_equal(at(screen, 13, 5), GREEN);
    draw(screen, world, (SwVec2){1, 6 - SIDE}, 1);
    assert_int_equal(at(screen, 0, SIDE - 1), BLUE);
    screen_free(screen);
    fixture_free(world);
}

static void a_map_of_two_pictures_lies_among_sprites_and_animates_in_a_run(void **state)
{
    SwWorld *world =
        world_of("'filter': 'nearest'",
                 "{'type': 'sprite', 'x': 4, 'y': 4, 'width': 2, 'height': 2, 'z': 1},"
                 "{'type': 'sprite', 'width': 99, 'height': 99},"
                 "{'type': 'tilemap', 'cell_width': 8, 'cell_height': 8, 'rows': ['1 2'],"
                 " 'tiles': ['blue.png', 's.png#red']},"
                 "{'type': 'sprite', 'x': 1, 'y': 1, 'width': 2, 'height': 2, 'color': '#ff0000'}",
                 SW_MODE_PLAY);
    Screen *screen = screen_new(SW_GL_CORE);
    draw(screen, world, (SwVec2){0}, 1);
    assert_int_equal(at(screen, 4, 4), WHITE);
    assert_int_equal(at(screen, 6, 6), BLUE);
    assert_int_equal(at(screen, 1, 1), RED);
    assert_int_equal(at(screen, 8, 7), RED);
    for (int i = 0; i < 3; i++) sw_world_step(world);
    assert_int_equal(draw(screen, world, (SwVec2){0}, 1).chunks_built, 0);
    assert_int_equal(at(screen, 8, 7), GREEN);
    screen_free(screen);
    fixture_free(world);
}

static void only_chunks_in_view_are_drawn_and_only_changed_ones_rebuilt(void **state)
{
    SwWorld *world = world_of("'filter': 'nearest'", "{'type': 'tilemap'}", SW_MODE_STILL);
    fill(world, -100, 200, "blue.png");
    Screen *screen = screen_new(SW_GL_CORE);
    SwVec2 origin = {-SIDE / 2.0, -SIDE / 2.0};
    assert_int_equal(draw(screen, world, origin, 1).draw_calls, 4);
    assert_int_equal(draw(screen, world, origin, 0.9).chunks_built, 0);
    assert_true(
        sw_object_set_cell(world, fixture_object(world, "Tilemap"), 0, 0, "s.png#green", 0, NULL));
    assert_int_equal(draw(screen, world, origin, 1).chunks_built, 1);
    assert_int_equal(at(screen, SIDE / 2, SIDE / 2 + 15), GREEN);
    assert_int_equal(draw(screen, world, (SwVec2){1e5, 0}, 1).draw_calls, 0);
    screen_free(screen);
    fixture_free(world);
}

static void a_maps_color_tints_its_tiles_from_near_and_far(void **state)
{
    SwWorld *world = world_of("'filter': 'nearest'",
                              "{'type': 'tilemap', 'cell_width': 6, 'cell_height': 6,"
                              " 'color': '#ff330055', 'tiles': ['s.png#green'], 'rows': ['1']}",
                              SW_MODE_STILL);
    Screen *screen = screen_new(SW_GL_CORE);
    for (int halves = 1; halves <= 2; halves++) {
        draw(screen, world, (SwVec2){0}, halves / 2.0);
        assert_int_equal(at(screen, 1, 1), 0x00330055);
    }
    screen_free(screen);
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_zoom_offset_turn_or_filter_shows_a_seam_or_a_neighbouring_frame),
        cmocka_unit_test(a_tile_of_another_size_stands_on_its_cells_bottom_left_however_flipped),
        cmocka_unit_test(a_map_seen_from_afar_shows_the_same_pixels),
        cmocka_unit_test(large_tiles_overlap_row_by_row_across_chunks_and_from_out_of_view),
        cmocka_unit_test(a_map_of_two_pictures_lies_among_sprites_and_animates_in_a_run),
        cmocka_unit_test(only_chunks_in_view_are_drawn_and_only_changed_ones_rebuilt),
        cmocka_unit_test(a_maps_color_tints_its_tiles_from_near_and_far),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
