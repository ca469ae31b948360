#include "core/base/containers.h"
#include "core/base/random.h"
#include "runtime/physics/joints.h"
#include "runtime/render/draw_list.h"
#include "runtime/render/offscreen.h"
#include "runtime/render/renderer.h"
#include "runtime/world/smoothing.h"
#include "tests/unit/fixture.h"
#include "tests/unit/render/pixels.h"

#define SMALL "'width': 40, 'height': 20, 'background': '#000080'"
#define SQUARE "'type': 'sprite', 'width': 4, 'height': 4"
#define CAMERA "'type': 'camera', 'name': 'Camera'"
#define HERO_WITH(camera) "{'id': 'hero', 'name': 'Hero', 'children': [{" CAMERA ", " camera "}]}"
#define BRAIN "{'type': 'behavior', 'graph': 'brain.graph.json'}"

static const uint32_t RED = 0xff0000ff, GREEN = 0x00ff00ff, NAVY = 0x000080ff, BLACK = 0x000000ff;

/* sheet.png is blue, but for the frame "pair": a red pixel and a green one. */
static SwWorld *world_with(const char *settings, const char *objects, const char *nodes)
{
    SwFiles *files = fixture_files(settings, objects);
    SwColor colors[4 * 3];
    for (int i = 0; i < SW_COUNT(colors); i++) colors[i] = (SwColor){0, 0, 255, 255};
    colors[5] = (SwColor){255, 0, 0, 255};
    colors[6] = (SwColor){0, 255, 0, 255};
    SwBuffer png = {0};
    sw_picture_encode_png(&(SwPixels){4, 3, (uint8_t *)colors}, &png);
    assert_true(files->write(files, "sheet.png", png.bytes, png.size, NULL));
    sw_buffer_free(&png);
    fixture_write(files, "sheet.png.json", "{'frames': {'pair': {'rect': [1, 1, 2, 1]}}}");
    char *graph = sw_format("{'nodes': {%s}}", nodes);
    fixture_write(files, "brain.graph.json", graph);
    free(graph);
    return fixture_world(fixture_open(files), SW_MODE_PLAY);
}

static SwWorld *world_of(const char *settings, const char *objects)
{
    return world_with(settings, objects, "");
}

static void step_to(SwWorld *world, const char *path, double x, double y)
{
    sw_object_place(world, fixture_object(world, path), (SwVec2){x, y}, 0, SW_MOVED_ALONG);
    sw_world_step(world);
}

static void set_zoom(SwWorld *world, double zoom)
{
    sw_object_set(world, sw_world_camera(world), sw_props_find(SW_CAMERA, "zoom"),
                  (SwValue){.number = zoom});
}

#define assert_center(world, at_x, at_y)                                                           \
    do {                                                                                           \
        assert_near(sw_world_shot(world).center.x, at_x, 1e-9);                                    \
        assert_near(sw_world_shot(world).center.y, at_y, 1e-9);                                    \
    } while (0)

static void a_camera_starts_on_its_target_and_the_pointer_goes_through_it(void **state)
{
    SwWorld *world = world_of(SMALL, "{'id': 'hero', 'name': 'Hero', 'x': 100, 'y': 50},"
                                     "{" CAMERA ", 'target': 'hero', 'offset_y': -4, 'zoom': 2,"
                                     " 'smoothing': 5}");
    assert_center(world, 100, 46);
    sw_world_set_pointer(world, (SwVec2){40, 0});
    step_to(world, "Hero", 105, 50); /* As On start may do. */
    assert_near(sw_world_pointer(world).x, 115, 0);
    assert_near(sw_world_pointer(world).y, 41, 0);
    assert_near(sw_world_to_screen(world, (SwVec2){100, 46}).x, 10, 0);
    sw_object_destroy(world, fixture_object(world, "Hero"));
    sw_world_step(world);
    assert_center(world, 105, 46);
    sw_object_destroy(world, fixture_object(world, "Camera"));
    sw_world_step(world);
    assert_center(world, 105, 46);
    fixture_free(world);
}

static void smoothing_is_the_same_at_any_step_rate(void **state)
{
    static const int RATES[] = {4, 60, 240};
    for (int i = 0; i < SW_COUNT(RATES); i++) {
        char *settings = sw_format("'steps_per_second': %d", RATES[i]);
        SwWorld *world = world_of(settings, HERO_WITH("'smoothing': 0.5"));
        for (int step = 0; step <= RATES[i]; step++)
            step_to(world, "Hero", 100.0 * step / RATES[i], 0);
        /* Two half-lives at 100 px/s: three quarters of the steady lag. */
        double lag = 0.75 * 100 * 0.5 / 0.6931471805599453;
        assert_center(world, 100 - lag, 0);
        for (int step = 0; step < RATES[i] / 2; step++) sw_world_step(world);
        assert_center(world, 100 - lag / 2, 0);
        fixture_free(world);
        free(settings);
    }
}

static void it_waits_at_the_dead_zone_looks_ahead_and_jumps_after_a_respawn(void **state)
{
    SwWorld *world =
        world_of("'width': 400",
                 HERO_WITH("'dead_zone_width': 20, 'dead_zone_height': 8, 'look_ahead_x': 30"));
    sw_world_step(world);
    step_to(world, "Hero", 10, -6);
    assert_center(world, 0, -2);
    step_to(world, "Hero", 30, 0);
    assert_center(world, 20 + 10, -2);
    step_to(world, "Hero", 130, 0);
    assert_center(world, 120 + 30, -2);
    step_to(world, "Hero", 111, 0);
    assert_center(world, 120 + 30, -2);
    step_to(world, "Hero", -100, 0);
    assert_center(world, -100, 0);
    fixture_free(world);

    world = world_of(SMALL, HERO_WITH("'smoothing': 1, 'jump_with_target': false"));
    sw_world_step(world);
    step_to(world, "Hero", 1000, 0);
    assert_in_range(sw_world_shot(world).center.x, 5, 6);
    fixture_free(world);
}

static void bounds_come_from_tiles_or_numbers_and_center_a_small_level(void **state)
{
    SwWorld *world = world_of(
        SMALL, "{'id': 'map', 'type': 'tilemap', 'x': 4, 'tiles': ['sheet.png'], 'rows': ['. 1 . . "
               ". 1']}," HERO_WITH("'bounds_tilemap': 'map', 'bounds_right': 90"));
    assert_center(world, 20 + 20, 8);
    step_to(world, "Hero", 500, 500);
    assert_center(world, 90 - 20, 8);
    set_zoom(world, 2);
    sw_world_step(world);
    assert_center(world, 90 - 10, 16 - 5);
    fixture_free(world);
}

static void nodes_switch_cameras_and_tell_what_is_in_view(void **state)
{
    SwWorld *world = world_with(
        SMALL ", 'variables': {'seen': {'type': 'text'}}",
        "{" CAMERA "}, {'id': 'far', 'type': 'camera', 'name': 'Far', 'x': 100, 'zoom': 2},"
        "{" SQUARE ", 'x': 111, 'children': [" BRAIN "]}",
        "'start': {'type': 'on_start', 'next': {'then': 'switch'}},"
        "'switch': {'type': 'switch_camera', 'in': {'camera': {'ref': 'far'}, 'seconds': 1},"
        "           'next': {'then': 'full'}},"
        "'full': {'type': 'set_fullscreen'},"
        "'view': {'type': 'camera_view'}, 'sees': {'type': 'is_in_view'},"
        "'out': {'type': 'screen_to_world', 'in': {'screen_x': 4}},"
        "'back': {'type': 'world_to_screen', 'in': {'x': 101}},"
        "'text': {'type': 'expression', 'in': {'text': '`` + a + ` ` + b + ` ` + c + ` ` + d',"
        "  'a': {'from': 'sees.in_view'}, 'b': {'from': 'view.right'}, 'c': {'from': 'out.x'},"
        "  'd': {'from': 'back.screen_x'}}},"
        "'tick': {'type': 'on_update', 'next': {'then': 'note'}},"
        "'note': {'type': 'set_variable', 'in': {'name': 'seen', 'value': {'from': "
        "'text.value'}}}");
    static const char *const SEEN[] = {[1] = "false 20 -16 121", [62] = "true 110 92 22"};
    for (int step = 1; step < SW_COUNT(SEEN); step++) {
        sw_world_step(world);
        if (step == 15) assert_center(world, 15.625, 0);
        SwData *variables = sw_world_describe_variables(world, SW_NO_OBJECT);
        if (SEEN[step])
            assert_string_equal(sw_data_as_text(sw_data_get(variables, "seen"), ""), SEEN[step]);
        sw_data_unref(variables);
    }
    assert_ptr_equal(sw_world_camera(world), fixture_object(world, "Far"));
    assert_true(sw_world_is_fullscreen(world));
    fixture_free(world);
}

static void a_shake_dies_down_and_never_reaches_the_game(void **state)
{
    static const char SHAKE[] =
        "'start': {'type': 'on_start', 'next': {'then': 'shake'}},"
        "'shake': {'type': 'shake_camera', 'in': {'strength': %d, 'seconds': 0.5}}";
    SwWorld *worlds[2];
    for (int i = 0; i < 2; i++) {
        char *nodes = sw_format(SHAKE, i * 10);
        worlds[i] = world_with(SMALL, BRAIN, nodes);
        free(nodes);
    }
    double least = 0, most = 0;
    for (int step = 1; step <= 32; step++) {
        for (int i = 0; i < 2; i++) sw_world_step(worlds[i]);
        double offset = sw_world_drawn_shot(worlds[1]).center.x - 20;
        assert_true(fabs(offset) <= fmax(10 - step / 3.0, 0) + 1e-9);
        least = fmin(least, offset);
        most = fmax(most, offset);
        assert_center(worlds[1], 20, 10);
        assert_int_equal(sw_world_hash(worlds[0]), sw_world_hash(worlds[1]));
    }
    assert_true(least < -2 && most > 2);
    for (int i = 0; i < 2; i++) fixture_free(worlds[i]);
}

/* The corner of the hero's picture on the screen. */
static double hero_on_screen(SwWorld *world)
{
    SwDrawList list = {0};
    sw_draw_list_build(&list, world, sw_game_frame(world));
    double x = list.items[0].quad.origin.x - sw_game_frame(world).min.x;
    sw_draw_list_free(&list);
    return x;
}

static void between_steps_neither_the_target_nor_the_world_trembles(void **state)
{
    for (int i = 0; i < 4; i++) {
        char *settings = sw_format(SMALL ", 'pixel_snap': %s", i & 1 ? "true" : "false");
        char *objects = sw_format("{'name': 'Hero', 'type': 'sprite', 'width': 5, 'height': 5,"
                                  " 'children': [{" CAMERA ", 'smoothing': %s}]}",
                                  i & 2 ? "0.1" : "0");
        SwWorld *world = world_of(settings, objects);
        sw_smoothing_attach(world);
        double left = -INFINITY, hero = 0;
        for (int step = 0; step < 300; step++) {
            step_to(world, "Hero", step * 0.73, 0);
            for (int frame = 0; frame < 3; frame++) {
                sw_smoothing_set_share(world, frame / 3.0 + 0.1);
                assert_true(sw_game_frame(world).min.x >= left);
                left = sw_game_frame(world).min.x;
                if (i & 1) assert_near(left, floor(left), 0);
                if (step > (i & 2 ? 200 : 2)) assert_near(hero_on_screen(world), hero, 1e-6);
                hero = hero_on_screen(world);
            }
        }
        fixture_free(world);
        free(objects);
        free(settings);
    }
}

enum { WIDE = 100, HIGH = 44 };

typedef struct {
    SwOffscreen *offscreen;
    SwRenderer *renderer;
    SwPixels pixels;
} Window;

static Window open_window(SwGlFlavor flavor, int width, int height)
{
    Window window = {sw_offscreen_new(flavor, width, height, NULL),
                     NULL,
                     {width, height, sw_alloc((size_t)width * (size_t)height * 4)}};
    assert_non_null(window.offscreen);
    window.renderer = sw_renderer_new(NULL);
    assert_non_null(window.renderer);
    return window;
}

static SwPixels show(Window *window, SwWorld *world)
{
    sw_world_fit_window(world, window->pixels.width, window->pixels.height);
    sw_renderer_draw_game(window->renderer, world, window->pixels.width, window->pixels.height);
    sw_offscreen_read(window->offscreen, &window->pixels, 0, 0);
    return window->pixels;
}

static void close_window(Window *window)
{
    sw_renderer_free(window->renderer);
    sw_offscreen_free(window->offscreen);
    free(window->pixels.rgba);
}

#define assert_covers(pixels, color, left, top, right, bottom)                                     \
    do {                                                                                           \
        SwBounds found = bounds_of(pixels, color);                                                 \
        assert_near(found.min.x, left, 0);                                                         \
        assert_near(found.min.y, top, 0);                                                          \
        assert_near(found.max.x + 1, right, 0);                                                    \
        assert_near(found.max.y + 1, bottom, 0);                                                   \
    } while (0)

static SwBounds bounds_of(SwPixels pixels, uint32_t color)
{
    SwBounds found = SW_BOUNDS_EMPTY;
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            if (at(pixels, x, y) == color) found = sw_bounds_with(found, (SwVec2){x, y});
    return found;
}

static void parallax_counts_from_the_plain_view_and_the_screen_is_in_front(void **state)
{
    static const uint32_t WHITE = 0xffffffff, YELLOW = 0xffff00ff;
    SwWorld *world = world_of(
        SMALL,
        "{" SQUARE ", 'on_screen': true, 'x': 2, 'y': 2, 'z': -9},"
        "{" CAMERA ", 'x': 1020, 'y': 10},"
        "{" SQUARE ", 'x': 1032, 'y': 12, 'color': '#ff0000'},"
        "{'parallax_x': 0.5, 'children': [{" SQUARE ", 'x': 270, 'y': 8, 'parallax_x': 0.5,"
        "                                  'color': '#00ff00'}]},"
        "{" SQUARE ", 'x': 4, 'y': 2, 'parallax_x': 0, 'parallax_y': 0, 'color': '#ffff00'}");
    Window window = open_window(SW_GL_CORE, 40, 20);
    assert_covers(show(&window, world), GREEN, 18, 6, 22, 10);
    step_to(world, "Camera", 1028, 10);
    SwPixels pixels = show(&window, world);
    assert_covers(pixels, RED, 22, 10, 26, 14);
    assert_covers(pixels, GREEN, 16, 6, 20, 10);
    set_zoom(world, 2);
    sw_world_step(world);
    show(&window, world);
    assert_covers(pixels, RED, 24, 10, 32, 18);
    assert_covers(pixels, WHITE, 0, 0, 4, 4);
    assert_covers(pixels, YELLOW, 4, 0, 6, 4);
    close_window(&window);

    assert_true(sw_render_offscreen(world, NULL, &pixels, NULL));
    assert_covers(pixels, RED, 24, 10, 32, 18);
    free(pixels.rgba);
    assert_true(sw_render_offscreen(world, &(SwBounds){{0, 0}, {280, 20}}, &pixels, NULL));
    assert_covers(pixels, GREEN, 268, 6, 272, 10);
    assert_true(sw_bounds_is_empty(bounds_of(pixels, WHITE)));
    free(pixels.rgba);
    fixture_free(world);
}

static void a_backdrop_repeats_a_frame_exactly_however_far_out(void **state)
{
    SwWorld *world =
        world_of(SMALL, "{" CAMERA ", 'x': 1000000020, 'y': 10},"
                        "{'type': 'sprite', 'picture': 'sheet.png#pair', 'x': 1, 'y': 5,"
                        " 'height': 4, 'repeat_x': true}");
    for (SwGlFlavor flavor = SW_GL_CORE; flavor <= SW_GL_ES; flavor++) {
        Window window = open_window(flavor, 40, 20);
        SwPixels pixels = show(&window, world);
        for (int x = 0; x < 40; x++) assert_int_equal(at(pixels, x, 3), x & 1 ? GREEN : RED);
        assert_covers(pixels, RED, 0, 3, 39, 7);
        assert_int_equal(sw_renderer_stats(window.renderer).sprites, 1);
        close_window(&window);
    }
    fixture_free(world);
}

static void a_rope_is_drawn_until_it_lets_go_and_sags_while_it_is_slack(void **state)
{
#define ROPE "'type': 'joint', 'kind': 'distance', 'body_b': 'load', 'x': 4, 'end_x': 32"
    SwWorld *world = world_of(
        SMALL,
        "{'id': 'load', 'x': 36, 'children': [{'type': 'rigidbody', 'gravity_scale': 0}]},"
        "{" ROPE ", 'y': 1}, {" ROPE ", 'y': 3, 'picture': 'sheet.png#pair', 'thickness': 2},"
        "{" ROPE ", 'name': 'Slack', 'y': 6, 'limit': true, 'upper': 39, 'thickness': 2,"
        " 'color': '#000000'}");
#undef ROPE
    Window window = open_window(SW_GL_CORE, 40, 20);
    SwPixels pixels = show(&window, world);
    assert_int_equal(at(pixels, 20, 1), NAVY);
    for (int x = 4; x < 36; x++) assert_int_equal(at(pixels, x, 3), x & 2 ? GREEN : RED);
    assert_int_equal(at(pixels, 20, 6), NAVY);
    assert_int_equal(at(pixels, 20, 15), BLACK);
    sw_joints_disconnect(world, fixture_object(world, "Slack"), NULL);
    assert_int_equal(at(show(&window, world), 20, 15), NAVY);
    close_window(&window);
    fixture_free(world);
}

/* Both the sheet around the frame and the background are blue. */
static void no_place_or_zoom_shows_a_seam_or_a_neighbour(void **state)
{
    static const char *const FLOORS[] = {
        "{'type': 'sprite', 'picture': 'sheet.png#pair', 'repeat_x': true, 'repeat_y': true}",
        "{'type': 'tilemap', 'cell_width': 2, 'cell_height': 1, 'scale_x': 20, 'scale_y': 40,"
        " 'x': -60, 'y': -40, 'tiles': ['sheet.png#pair'], 'rows': ['1 1 1', '1 1 1']}",
        "{'type': 'sprite', 'picture': 'sheet.png#pair', 'width': 90, 'height': 90, 'x': -45},"
        "{'type': 'sprite', 'picture': 'sheet.png#pair', 'width': 90, 'height': 90, 'x': 45}",
    };
    SwRng rng = sw_rng_from_seed(1);
    for (int i = 0; i < 2 * SW_COUNT(FLOORS); i++) {
        char *settings =
            sw_format(SMALL ", 'scaling': 'expand', 'filter': '%s'", i & 1 ? "linear" : "nearest");
        char *objects = sw_format("{" CAMERA "}, %s", FLOORS[i / 2]);
        SwWorld *world = world_of(settings, objects);
        Window window = open_window(SW_GL_CORE, WIDE, HIGH);
        for (int round = 0; round < 30; round++) {
            set_zoom(world, i < 2 && round == 0 ? SW_MIN_ZOOM : 0.5 + sw_rng_unit(&rng) * 9);
            step_to(world, "Camera", sw_rng_unit(&rng) * 4 - 2, sw_rng_unit(&rng) * 4 - 2);
            SwPixels pixels = show(&window, world);
            for (int p = 0; p < WIDE * HIGH; p++)
                assert_int_equal(at(pixels, p, 0) & 0xffff, 0x00ff);
        }
        close_window(&window);
        fixture_free(world);
        free(objects);
        free(settings);
    }
}

static void each_scaling_fills_a_window_its_own_way(void **state)
{
    static const struct {
        const char *scaling;
        SwBounds picture;
        double screen_width;
    } CASES[] = {{"fit", {{6, 0}, {94, HIGH}}, 40},
                 {"integer", {{10, 2}, {90, 42}}, 40},
                 {"expand", {{0, 0}, {WIDE, HIGH}}, 46}};
    Window window = open_window(SW_GL_CORE, WIDE, HIGH);
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        char *settings = sw_format(SMALL ", 'scaling': '%s'", CASES[i].scaling);
        SwWorld *world = world_of(settings, "{" SQUARE ", 'x': 20, 'y': 10, 'color': '#ff0000'}");
        SwPixels pixels = show(&window, world);
        SwBounds box = CASES[i].picture;
        assert_covers(pixels, NAVY, box.min.x, box.min.y, box.max.x, box.max.y);
        assert_int_equal(at(pixels, 0, 0), box.min.x > 0 ? BLACK : NAVY);
        assert_int_equal(at(pixels, WIDE / 2 - 3, HIGH / 2), RED);
        assert_int_equal(at(pixels, WIDE / 2 + 3, HIGH / 2), RED);
        assert_near(sw_world_screen_size(world).x, CASES[i].screen_width, 0);
        fixture_free(world);
        free(settings);
    }
    close_window(&window);
}

static void added_light_brightens_within_one_batch(void **state)
{
    SwWorld *world = world_of(
        SMALL, "{" SQUARE ", 'x': 2, 'y': 2, 'picture': 'sheet.png#pair'},"
               "{" SQUARE ", 'x': 4, 'y': 2, 'picture': 'sheet.png#pair', 'blend': 'add'},"
               "{" SQUARE ", 'x': 12, 'y': 2, 'color': '#ff0000', 'opacity': 0.2, 'blend': 'add'},"
               "{" SQUARE ", 'x': 22, 'y': 2, 'color': '#ff0000'}");
    Window window = open_window(SW_GL_CORE, 40, 20);
    SwPixels pixels = show(&window, world);
    assert_int_equal(at(pixels, 2, 2), 0xffff00ff);
    assert_int_equal(at(pixels, 5, 2), 0x00ff80ff);
    assert_int_equal(at(pixels, 12, 2), 0x330080ff);
    assert_int_equal(at(pixels, 22, 2), RED);
    assert_int_equal(sw_renderer_stats(window.renderer).draw_calls, 1);
    close_window(&window);
    assert_true(sw_render_offscreen(world, &(SwBounds){{0, 0}, {40, 20}}, &pixels, NULL));
    assert_int_equal(at(pixels, 12, 2), 0xff000033);
    free(pixels.rgba);
    fixture_free(world);
}

static void y_sort_orders_whole_children_and_tilemaps_by_their_place(void **state)
{
    SwWorld *world = world_of(
        SMALL, "{'y_sort': true, 'children': ["
               " {'y': 9, 'children': [{" SQUARE ", 'name': 'Last', 'y': -9}]},"
               " {'type': 'tilemap', 'name': 'Map', 'y': 5, 'tiles': ['sheet.png'], 'rows': ['1']},"
               " {" SQUARE ", 'name': 'Tie', 'y': 5}, {" SQUARE ", 'name': 'First', 'y': 1}]}");
    static const char *const ORDER[] = {"First", "Map", "Tie", "Last"};
    SwDrawList list = {0};
    sw_draw_list_build(&list, world, sw_game_frame(world));
    assert_int_equal(arrcount(list.items), SW_COUNT(ORDER));
    for (int i = 0; i < SW_COUNT(ORDER); i++)
        assert_string_equal(sw_props_name(&list.items[i].object->props), ORDER[i]);
    sw_draw_list_free(&list);
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_camera_starts_on_its_target_and_the_pointer_goes_through_it),
        cmocka_unit_test(smoothing_is_the_same_at_any_step_rate),
        cmocka_unit_test(it_waits_at_the_dead_zone_looks_ahead_and_jumps_after_a_respawn),
        cmocka_unit_test(bounds_come_from_tiles_or_numbers_and_center_a_small_level),
        cmocka_unit_test(nodes_switch_cameras_and_tell_what_is_in_view),
        cmocka_unit_test(a_shake_dies_down_and_never_reaches_the_game),
        cmocka_unit_test(between_steps_neither_the_target_nor_the_world_trembles),
        cmocka_unit_test(parallax_counts_from_the_plain_view_and_the_screen_is_in_front),
        cmocka_unit_test(a_backdrop_repeats_a_frame_exactly_however_far_out),
        cmocka_unit_test(a_rope_is_drawn_until_it_lets_go_and_sags_while_it_is_slack),
        cmocka_unit_test(no_place_or_zoom_shows_a_seam_or_a_neighbour),
        cmocka_unit_test(each_scaling_fills_a_window_its_own_way),
        cmocka_unit_test(added_light_brightens_within_one_batch),
        cmocka_unit_test(y_sort_orders_whole_children_and_tilemaps_by_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
