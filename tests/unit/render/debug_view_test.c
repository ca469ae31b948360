#include "runtime/render/debug_view.h"
#include "runtime/render/offscreen.h"
#include "runtime/world/smoothing.h"
#include "tests/unit/fixture.h"
#include "tests/unit/render/pixels.h"

#define SETTINGS "'width': 800, 'height': 300, 'background': '#000000'"
#define THING(x, y, parts) "{'x': " #x ", 'y': " #y ", 'children': [" parts "]},"
#define BOX "{'type': 'collider', 'width': 40, 'height': 40}"
#define AREA "{'type': 'collider', 'width': 40, 'height': 40, 'trigger': true}"
#define BRAIN "{'type': 'behavior', 'graph': 'g.graph.json'}"

/* A thing of each role along y = 50, in their order; under them a crate with two feet on a floor,
 * a weight on a rod, a ray that points at the floor and a tile. */
// clang-format off
static const char YARD[] =
    THING(200, 50, BOX)
    THING(280, 50, BOX ", {'type': 'rigidbody', 'motion': 'kinematic'}")
    THING(360, 50, BOX ", {'type': 'rigidbody', 'gravity_scale': 0, 'can_sleep': false}")
    THING(440, 50, BOX ", {'type': 'rigidbody', 'start_asleep': true}")
    THING(520, 50, BOX ", {'type': 'character'}")
    THING(600, 50, AREA)
    THING(680, 50, AREA ", {'type': 'zone'}")
    THING(400, 270, "{'type': 'collider', 'width': 400, 'height': 40}")
    THING(300, 230, "{'type': 'rigidbody'}, {'type': 'collider', 'shape': 'polygon',"
                    " 'points': [[-40, 20], [0, -20], [40, 20], [20, 20], [0, 0], [-20, 20]]}")
    THING(700, 220, BOX ", {'type': 'rigidbody', 'can_sleep': false},"
                    " {'type': 'joint', 'kind': 'distance', 'end_y': -100}")
    "{'type': 'ray', 'x': 450, 'y': 150, 'end_x': 0, 'end_y': 140},"
    "{'type': 'tilemap', 'x': 200, 'y': 120, 'tiles': ['t.png#wall'], 'rows': ['1 1']},"
    "{'enabled': false, 'children': [" BOX "]}, {'name': 'Judge', 'children': [" BRAIN "]}";
// clang-format on

static SwWorld *world_of(const char *settings, const char *objects, const char *nodes, int steps)
{
    SwFiles *files = fixture_files(settings, objects);
    char *graph =
        sw_format("{'nodes': {'tick': {'type': 'on_update', 'next': {'then': 'n'}}, %s}}", nodes);
    fixture_write(files, "g.graph.json", graph);
    free(graph);
    fixture_write_picture(files, "t.png", 16, 16, (SwColor){0, 0, 0, 255});
    fixture_write(files, "t.png.json",
                  "{'frames': {'wall': {'rect': [0, 0, 16, 16], 'solid': true}}}");
    SwWorld *world = fixture_world(fixture_open(files), SW_MODE_PLAY);
    sw_smoothing_attach(world);
    while (steps--) sw_world_step(world);
    return world;
}

static SwPixels picture_of(SwWorld *world, const SwBounds *area)
{
    SwPixels pixels;
    assert_true(sw_render_offscreen(world, area, &pixels, NULL));
    return pixels;
}

/* Whether a pixel is `opacity` of a color over black. */
static bool shows(SwPixels pixels, int x, int y, SwColor color, double opacity)
{
    uint32_t pixel = at(pixels, x, y);
    return fabs((pixel >> 24) - color.red * opacity) < 6 &&
           fabs((pixel >> 16 & 255) - color.green * opacity) < 6 &&
           fabs((pixel >> 8 & 255) - color.blue * opacity) < 6;
}

static int count_of(SwPixels pixels, SwBounds area, SwColor color)
{
    int count = 0;
    for (int y = (int)area.min.y; y < area.max.y; y++)
        for (int x = (int)area.min.x; x < area.max.x; x++) count += shows(pixels, x, y, color, 1);
    return count;
}

static bool is_black(SwPixels pixels, int x, int y) { return at(pixels, x, y) == 255; }

static void everything_is_drawn_in_the_color_of_its_role(void **state)
{
    SwWorld *world = world_of(SETTINGS ", 'debug_view': true", YARD,
                              "'n': {'type': 'raycast', 'in': {'from_x': 500, 'from_y': 150,"
                              " 'dir_x': 0, 'dir_y': 1, 'length': 140}}",
                              10);
    SwPixels pixels = picture_of(world, NULL);
    for (SwRole role = 0; role < SW_ROLE_COUNT; role++) {
        int x = 200 + 80 * (int)role;
        SwColor color = sw_role_color(role);
        assert_true(shows(pixels, x, 50, color, role >= SW_ROLE_TRIGGER ? 0.16 : 0.3));
        /* A line of 1.5 px astride the edge covers three quarters of the pixel outside it. */
        assert_true(shows(pixels, x - 21, 50, color, 0.75));
        assert_true(count_of(pixels, (SwBounds){{8, 8}, {40, 200}}, color) > 20);
    }
    assert_true(is_black(pixels, 300, 243));
    assert_true(shows(pixels, 300, 220, sw_role_color(SW_ROLE_DYNAMIC), 0.3));
    assert_true(count_of(pixels, (SwBounds){{255, 245}, {265, 255}}, SW_COLOR_CONTACT) > 5);
    assert_false(is_black(pixels, 700, 150));
    for (int x = 450; x <= 500; x += 50) {
        assert_false(is_black(pixels, x, 200));
        assert_true(shows(pixels, x, 280, sw_role_color(SW_ROLE_STATIC), 0.3));
    }
    assert_true(shows(pixels, 210, 119, sw_role_color(SW_ROLE_STATIC), 0.75));
    assert_true(is_black(pixels, 216, 128));
    free(pixels.rgba);

    pixels = picture_of(world, &(SwBounds){{0, 0}, {800, 300}});
    assert_int_equal(at(pixels, 20, 40), 0);
    assert_int_not_equal(at(pixels, 200, 50), 0);
    free(pixels.rgba);
    fixture_free(world);
}

static void bodies_sleepers_and_contacts_are_counted_also_for_graphs(void **state)
{
    SwWorld *world = world_of(SETTINGS, YARD,
                              "'c': {'type': 'physics_counts'}, 'n': {'type': 'set_position',"
                              " 'in': {'x': {'from': 'c.dynamic'}, 'y': {'from': 'c.contacts'}}}",
                              10);
    SwCensus census = sw_physics_census(world, NULL);
    static const int WANTED[SW_ROLE_COUNT] = {3, 1, 4, 1, 1, 2, 1};
    assert_memory_equal(census.of, WANTED, sizeof WANTED);
    assert_int_equal(census.contacts, 1);
    assert_int_equal(census.contact_points, 4);
    assert_int_equal(census.joints, 1);
    assert_near(fixture_object(world, "Judge")->props.x, 4, 0);
    assert_near(fixture_object(world, "Judge")->props.y, 1, 0);

    for (int i = 0; i < 120; i++) sw_world_step(world);
    census = sw_physics_census(world, NULL);
    assert_int_equal(census.of[SW_ROLE_ASLEEP], 2);
    assert_int_equal(census.contacts, 1);
    fixture_free(world);
}

static void a_node_switches_it_on_and_a_shape_stays_on_its_gliding_sprite(void **state)
{
    SwWorld *world = world_of(
        SETTINGS,
        "{'type': 'sprite', 'x': 300, 'y': 50, 'width': 10, 'height': 10, 'children': [" BOX
        ", " BRAIN "]}",
        "'n': {'type': 'move', 'in': {'dx': 100}, 'next': {'then': 'show'}},"
        " 'show': {'type': 'show_debug_view'}",
        0);
    SwPixels pixels = picture_of(world, NULL);
    assert_true(is_black(pixels, 315, 50));
    free(pixels.rgba);

    sw_world_step(world);
    sw_smoothing_set_share(world, 0.25);
    pixels = picture_of(world, NULL);
    assert_true(at(pixels, 325, 50) >> 24 > 200);
    assert_true(shows(pixels, 304, 50, sw_role_color(SW_ROLE_STATIC), 0.75));
    assert_true(is_black(pixels, 400, 50));
    free(pixels.rgba);
    fixture_free(world);
}

static void looking_changes_nothing_in_the_run(void **state)
{
    const char *nodes = "'n': {'type': 'move', 'in': {'dx': 1}}";
    SwWorld *watched = world_of(SETTINGS ", 'debug_view': true", YARD, nodes, 0);
    SwWorld *plain = world_of(SETTINGS, YARD, nodes, 0);
    SwOverlay overlay = {0};
    for (int i = 0; i < 60; i++) {
        sw_smoothing_set_share(watched, 0.5);
        sw_overlay_begin(&overlay, 800, 300, 1);
        sw_debug_view_draw(&overlay, &(SwView){{0, 0}, 1, 800, 300}, watched);
        assert_int_equal(sw_world_hash(watched), sw_world_hash(plain));
        sw_world_step(watched);
        sw_world_step(plain);
    }
    sw_overlay_free(&overlay);
    fixture_free(watched);
    fixture_free(plain);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_is_drawn_in_the_color_of_its_role),
        cmocka_unit_test(bodies_sleepers_and_contacts_are_counted_also_for_graphs),
        cmocka_unit_test(a_node_switches_it_on_and_a_shape_stays_on_its_gliding_sprite),
        cmocka_unit_test(looking_changes_nothing_in_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
