#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/properties/soft_shape.h"
#include "runtime/physics/soft/soft.h"
#include "runtime/render/debug_view.h"
#include "runtime/render/draw_list.h"
#include "runtime/render/offscreen.h"
#include "runtime/render/renderer.h"
#include "runtime/render/soft_overlay.h"
#include "runtime/world/game_time.h"
#include "runtime/world/smoothing.h"
#include "tests/unit/fixture.h"
#include "tests/unit/render/pixels.h"
#include "tests/unit/seeds.h"

#define SETTINGS "'width': 200, 'height': 200, 'gravity_y': 0"
#define SPRITE "'type': 'sprite', 'name': 'Jelly', 'x': 100, 'y': 100, 'width': 80, 'height': 80"
#define PICTURE SPRITE ", 'picture': 'sheet.png#quarters'"
#define SOFT(rows) "'children': [{'type': 'softbody', 'name': 'Body', " rows "}]"
#define BOX "'shape': 'box', 'width': 40, 'height': 40, 'point_count': 4"
/* Twice as wide and half as high. */
#define SQUASHED BOX ", 'start_points': [[-40, -10], [40, -10], [40, 10], [-40, 10]]"

static const SwBounds AREA = {{0, 0}, {200, 200}};
static const uint32_t RED = 0xff0000ff, GREEN = 0x00ff00ff, BLUE = 0x0000ffff, WHITE = 0xffffffff;

/* The frame `quarters` is red and green over blue and white. Beside it the sheet is yellow. */
static SwWorld *world_of(const char *settings, const char *objects, SwMode mode)
{
    SwFiles *files = fixture_files(settings, objects);
    SwColor colors[] = {{255, 255, 0, 255}, {255, 0, 0, 255}, {0, 255, 0, 255},
                        {255, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 255}};
    SwBuffer png = {0};
    sw_picture_encode_png(&(SwPixels){3, 2, (uint8_t *)colors}, &png);
    assert_true(files->write(files, "sheet.png", png.bytes, png.size, NULL));
    sw_buffer_free(&png);
    fixture_write(files, "sheet.png.json", "{'frames': {'quarters': {'rect': [1, 0, 2, 2]}}}");
    return fixture_world(fixture_open(files), mode);
}

static SwPixels picture_of(SwWorld *world)
{
    SwPixels pixels;
    assert_true(sw_render_offscreen(world, &AREA, &pixels, NULL));
    return pixels;
}

static SwPixels render(const char *objects, SwMode mode)
{
    SwWorld *world = world_of(SETTINGS, objects, mode);
    sw_world_step(world);
    SwPixels pixels = picture_of(world);
    fixture_free(world);
    return pixels;
}

static void assert_alike(const char *objects, SwMode mode, const char *flat_objects)
{
    SwPixels bent = render(objects, mode), flat = render(flat_objects, SW_MODE_PLAY);
    assert_int_not_equal(at(flat, 100, 100), 0);
    assert_memory_equal(bent.rgba, flat.rgba, (size_t)flat.width * (size_t)flat.height * 4);
    free(bent.rgba);
    free(flat.rgba);
}

static void at_rest_it_is_the_plain_sprite(void **state)
{
#define ASKEW PICTURE ", 'rotation': 30, 'scale_x': -1.5, 'pivot_x': 0.3, 'flip_y': true"
    assert_alike("{" ASKEW ", " SOFT("'x': 7, 'rotation': 10") "}", SW_MODE_PLAY, "{" ASKEW "}");
    assert_alike("{" PICTURE ", " SOFT(SQUASHED ", 'enabled': false") "}", SW_MODE_EDITOR,
                 "{" PICTURE "}");
}

/* The picture is larger than the body. At half opacity, a crack or an overlap would show. */
static void an_even_squash_draws_what_scaling_does(void **state)
{
    static const char *const SPRITES[] = {
        PICTURE,
        PICTURE ", 'flip_x': true, 'opacity': 0.5",
        PICTURE ", 'flip_y': true, 'pivot_x': 0.25, 'blend': 'add'",
        SPRITE ", 'color': '#4080c080'",
    };
    for (size_t i = 0; i < SW_COUNT(SPRITES); i++) {
        char *bent = sw_format("{%s, " SOFT(SQUASHED) "}", SPRITES[i]);
        char *flat = sw_format("{%s, 'scale_x': 2, 'scale_y': 0.5}", SPRITES[i]);
        assert_alike(bent, SW_MODE_EDITOR, flat);
        free(bent);
        free(flat);
    }
}

/* A U with a slit of 2 px, far narrower than a cell of the mesh, whose right arm is bent away. */
static void the_arms_of_a_concave_body_move_apart(void **state)
{
    SwPixels pixels = render(
        "{" PICTURE ", " SOFT(
            "'shape': 'polygon', 'point_count': 8, 'points': [[-40, -40], [-1, -40], [-1, 20],"
            " [1, 20], [1, -40], [40, -40], [40, 40], [-40, 40]], 'start_points': [[-40, -40],"
            " [-1, -40], [-1, 20], [1, 20], [41, -40], [80, -40], [40, 40], [-40, 40]]") "}",
        SW_MODE_EDITOR);
    assert_int_equal(at(pixels, 61, 61), RED);
    assert_int_equal(at(pixels, 58, 61), 0);
    assert_int_equal(at(pixels, 117, 61), RED); /* The middle of the slit has gone to 120. */
    assert_int_equal(at(pixels, 122, 61), GREEN);
    assert_int_equal(at(pixels, 177, 61), GREEN);
    assert_int_equal(at(pixels, 181, 61), 0);
    assert_int_equal(at(pixels, 62, 138), BLUE);
    assert_int_equal(at(pixels, 138, 138), WHITE);
    free(pixels.rgba);
}

static double area_of(const SwSoftMesh *mesh, const SwMeshQuad *quad, int half)
{
    SwVec2 corners[] = {mesh->places[quad->corners[0]], mesh->places[quad->corners[half + 1]],
                        mesh->places[quad->corners[half + 2]]};
    return sw_points_area((SwPoints){corners, 3});
}

static void assert_fills_its_square(const SwSoftMesh *mesh)
{
    double total = 0;
    for (int i = 0; i < 2 * arrcount(mesh->quads); i++) {
        double area = area_of(mesh, &mesh->quads[i / 2], i % 2);
        assert_true(area > -1e-12);
        total += area;
    }
    assert_near(total, 1, 1e-9);
}

/* Stars that reach out of the square. Every other one has its points on the lines of the grid. */
static void what_lies_on_the_outline_stays_on_it(void **state)
{
    Seeds seeds = seeds_up_to(60);
    for (int seed = (int)seeds.first; seed <= (int)seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed((uint64_t)seed);
        SwVec2 outline[12] = {0}, shifts[12] = {0};
        int count = 4 + seed % 9;
        for (int i = 0; i < count; i++) {
            SwSinCos way = sw_sin_cos((seed % 3 ? 360.0 : -360.0) * i / count);
            outline[i] = sw_vec2_along((SwVec2){0.5, 0.5}, (SwVec2){way.cos, way.sin},
                                       0.25 + 0.4 * sw_rng_unit(&rng));
            if (seed % 2)
                outline[i] = (SwVec2){floor(outline[i].x * 16 + 0.5) / 16,
                                      floor(outline[i].y * 16 + 0.5) / 16};
            shifts[i].x = 0.2 * sw_rng_unit(&rng) - 0.1;
            shifts[i].y = 0.2 * sw_rng_unit(&rng) - 0.1;
        }
        SwSoftMesh mesh =
            sw_soft_mesh_make((SwPoints){outline, count}, (SwVec2){64, 64 - seed % 40});
        assert_fills_its_square(&mesh);
        SwVec2 *bent = sw_alloc(arrlenu(mesh.places) * sizeof *bent);
        sw_soft_mesh_bend(&mesh, shifts, bent);
        /* With the two swapped, the search goes from a place at rest to where it is drawn. */
        SwSoftMesh swapped = {bent, mesh.quads};
        for (int i = 0; i < count * 5; i++) {
            int from = i / 5, to = (from + 1) % count;
            double share = i % 5 / 5.0;
            SwVec2 place =
                sw_vec2_along(outline[from], sw_vec2_sub(outline[to], outline[from]), share);
            SwVec2 shift =
                sw_vec2_along(shifts[from], sw_vec2_sub(shifts[to], shifts[from]), share);
            SwVec2 drawn;
            if (!sw_bounds_contain((SwBounds){{0, 0}, {1, 1}}, (SwBounds){place, place})) continue;
            assert_true(sw_soft_mesh_place_at(&swapped, mesh.places, place, &drawn));
            assert_near(drawn.x, place.x + shift.x, 1e-5);
            assert_near(drawn.y, place.y + shift.y, 1e-5);
        }
        free(bent);
        sw_soft_mesh_free(&mesh);
    }
}

static void it_is_culled_and_picked_where_it_is_drawn(void **state)
{
    SwWorld *world = world_of(SETTINGS, "{" PICTURE ", " SOFT(SQUASHED) "}", SW_MODE_STILL);
    SwDrawList list = {0};
    sw_draw_list_build(&list, world, (SwBounds){{500, 0}, {600, 200}});
    assert_int_equal(arrcount(list.items), 0);
    sw_draw_list_build(&list, world, (SwBounds){{170, 0}, {200, 200}});
    assert_int_equal(arrcount(list.items), 1);
    SwVec2 unit;
    assert_true(sw_draw_list_unit_at(&list, list.items, (SwVec2){172, 90}, &unit));
    assert_near(unit.x, 0.95, 1e-6);
    assert_near(unit.y, 0.25, 1e-6);
    assert_false(sw_draw_list_unit_at(&list, list.items, (SwVec2){100, 70}, &unit));
    sw_draw_list_free(&list);
    fixture_free(world);
}

static void bent_sprites_share_a_mesh_and_join_the_batch(void **state)
{
    SwBuffer objects = {0};
    for (int i = 0; i < 20; i++)
        sw_buffer_printf(&objects, "{" PICTURE "}, {" PICTURE ", 'rotation': %d, %s},", i * 7,
                         SOFT(SQUASHED));
    SwWorld *world = world_of(SETTINGS, objects.bytes, SW_MODE_STILL);
    SwOffscreen *offscreen = sw_offscreen_new(SW_GL_ES, 8, 8, NULL);
    SwRenderer *renderer = sw_renderer_new(NULL);
    sw_renderer_draw_world(renderer, world, &(SwView){{96, 96}, 1, 8, 8}, 0);
    assert_int_equal(sw_renderer_stats(renderer).sprites, 40);
    assert_int_equal(sw_renderer_stats(renderer).draw_calls, 1);
    SwDrawList list = {0};
    sw_draw_list_build(&list, world, AREA);
    assert_non_null(list.items[1].skin.mesh);
    assert_ptr_equal(list.items[1].skin.mesh, list.items[39].skin.mesh);
    sw_draw_list_free(&list);
    sw_renderer_free(renderer);
    sw_offscreen_free(offscreen);
    fixture_free(world);
    sw_buffer_free(&objects);
}

/* Where the place `unit` of the only sprite is drawn. */
static SwVec2 drawn_place(SwDrawList *list, SwWorld *world, SwVec2 unit)
{
    sw_draw_list_build(list, world, sw_bounds_grown(AREA, 1e4));
    const SwDrawItem *item = list->items;
    if (item->skin.mesh) {
        SwSoftMesh swapped = {list->skins.bent + item->skin.first, item->skin.mesh->quads};
        assert_true(sw_soft_mesh_place_at(&swapped, item->skin.mesh->places, unit, &unit));
    }
    return sw_transform_point(&item->quad, unit);
}

static void assert_drawn_at(SwDrawList *list, SwWorld *world, double share, SwVec2 wanted)
{
    sw_smoothing_set_share(world, share);
    SwVec2 drawn = drawn_place(list, world, (SwVec2){0.25, 0.25});
    assert_near(drawn.x, wanted.x, 1e-3);
    assert_near(drawn.y, wanted.y, 1e-3);
}

static void a_wobble_glides_between_steps_unless_smoothing_is_off(void **state)
{
    static const char *const SPRITES[] = {"", ", 'scale_x': -2", ", 'smooth': false"};
    for (size_t i = 0; i < SW_COUNT(SPRITES); i++) {
        char *objects =
            sw_format("{" PICTURE "%s, " SOFT(SQUASHED ", 'velocity_x': 300") "}", SPRITES[i]);
        SwWorld *world = world_of(SETTINGS, objects, SW_MODE_PLAY);
        sw_smoothing_attach(world);
        SwDrawList list = {0};
        for (int step = 0; step < 4; step++) {
            SwVec2 before = sw_soft_point_position(world, fixture_object(world, "Jelly/Body"), 0);
            sw_world_step(world);
            SwVec2 after = sw_soft_point_position(world, fixture_object(world, "Jelly/Body"), 0);
            if (!step) continue; /* What is new does not glide. */
            SwVec2 between = sw_vec2_along(before, sw_vec2_sub(after, before), 0.25);
            assert_drawn_at(&list, world, 0.25, i == 2 ? after : between);
            assert_drawn_at(&list, world, 1, after);
        }
        sw_draw_list_free(&list);
        fixture_free(world);
        free(objects);
    }
}

static void a_jump_is_not_drawn_on_its_way(void **state)
{
    SwWorld *world = world_of(SETTINGS, "{" PICTURE ", " SOFT(SQUASHED) "}", SW_MODE_PLAY);
    sw_smoothing_attach(world);
    sw_world_step(world);
    sw_world_step(world);
    sw_object_place(world, fixture_object(world, "Jelly"), (SwVec2){900, 100}, 0, SW_MOVED_BY_JUMP);
    SwDrawList list = {0};
    for (int step = 0; step < 2; step++) {
        sw_smoothing_set_share(world, 0.5);
        assert_near(drawn_place(&list, world, (SwVec2){0.5, 0.5}).x, 900, 1);
        sw_world_step(world);
    }
    sw_draw_list_free(&list);
    fixture_free(world);
}

static void a_paused_wobble_stands_still_while_other_things_glide(void **state)
{
    SwWorld *world = world_of(SETTINGS, "{" PICTURE ", " SOFT(SQUASHED) "}", SW_MODE_PLAY);
    sw_smoothing_attach(world);
    sw_world_step(world);
    sw_world_set_paused(world, true);
    sw_world_step(world);
    sw_smoothing_stir(world);
    SwDrawList list = {0};
    assert_drawn_at(&list, world, 0.25,
                    sw_soft_point_position(world, fixture_object(world, "Jelly/Body"), 0));
    sw_draw_list_free(&list);
    fixture_free(world);
}

static void the_meshes_of_a_sprite_that_keeps_growing_do_not_pile_up(void **state)
{
    SwWorld *world = world_of(SETTINGS, "{" PICTURE ", " SOFT(SQUASHED) "}", SW_MODE_STILL);
    SwSoftSkins skins = {0};
    for (int i = 0; i < 3 * SW_KEPT_PATTERNS; i++) {
        sw_soft_skins_begin(&skins);
        SwBounds box = {{-40, -40}, {40 + i, 40}};
        assert_non_null(sw_soft_skins_add(&skins, world, fixture_object(world, "Jelly"), box,
                                          &SW_TRANSFORM_IDENTITY, AREA)
                            .mesh);
        assert_in_range(hmlen(skins.patterns), 1, SW_KEPT_PATTERNS + 1);
    }
    sw_soft_skins_free(&skins);
    fixture_free(world);
}

static void bodies_that_differ_in_one_row_do_not_share_a_pattern(void **state)
{
    static const char *const BODIES[] = {
        "'radius': 16",
        "'radius': 17",
        "'point_count': 17",
        "'x': 1",
        "'rotation': 5",
        "'shape': 'box'",
        "'shape': 'box', 'width': 33",
        "'shape': 'box', 'height': 33",
        "'shape': 'box', 'corner_cut': 0.1",
        "'shape': 'polygon'",
        "'shape': 'polygon', 'points': [[0, -16], [16, 16], [-16, 17]]",
    };
    SwBuffer objects = {0};
    for (size_t i = 0; i < 2 * SW_COUNT(BODIES); i++)
        sw_buffer_printf(&objects, "{" PICTURE ", " SOFT("%s") "},", BODIES[i / 2]);
    SwWorld *world = world_of(SETTINGS, objects.bytes, SW_MODE_STILL);
    SwDrawList list = {0};
    sw_draw_list_build(&list, world, AREA);
    assert_int_equal(hmlen(list.skins.patterns), SW_COUNT(BODIES));
    sw_draw_list_free(&list);
    fixture_free(world);
    sw_buffer_free(&objects);
}

static uint32_t packed(SwColor color)
{
    return (uint32_t)color.red << 24 | (uint32_t)color.green << 16 | (uint32_t)color.blue << 8 |
           color.alpha;
}

static void the_debug_view_shows_points_pins_and_tension(void **state)
{
    SwWorld *world = world_of(
        SETTINGS ", 'debug_view': true",
        "{'x': 100, 'y': 100, " SOFT(
            SQUASHED
            ", 'pinned_points': [0], 'springs': [[0, 2]]") "},"
                                                           "{'name': 'Calm', 'x': 100, 'y': "
                                                           "160, " SOFT(BOX) "}, {'x': 900, " SOFT(
                                                               "'motion': 'kinematic'") "}",
        SW_MODE_PLAY);
    SwPixels pixels = picture_of(world);
    assert_int_equal(at(pixels, 100, 90), packed(SW_COLOR_STRETCHED));
    assert_int_equal(at(pixels, 140, 100), packed(SW_COLOR_SQUEEZED));
    assert_int_equal(at(pixels, 100, 140), packed(sw_role_color(SW_ROLE_DYNAMIC)));
    assert_in_range(at(pixels, 100, 160) & 255, 70, 82);
    assert_true(at(pixels, 101, 100) >> 24 > 220);
    assert_true(at(pixels, 120, 96) >> 24 < 100);
    assert_int_equal(at(pixels, 140, 110), WHITE);
    assert_int_not_equal(at(pixels, 142, 112), WHITE);
    assert_int_equal(at(pixels, 57, 87), WHITE);
    free(pixels.rgba);

    sw_soft_set_asleep(world, fixture_object(world, "Calm/Body"), true);
    SwCensus census = sw_physics_census(world, NULL);
    assert_int_equal(census.of[SW_ROLE_DYNAMIC], 2);
    assert_int_equal(census.of[SW_ROLE_ASLEEP], 1);
    assert_int_equal(census.of[SW_ROLE_KINEMATIC], 1);
    assert_int_equal(census.of[SW_ROLE_STATIC], 0);
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_rest_it_is_the_plain_sprite),
        cmocka_unit_test(an_even_squash_draws_what_scaling_does),
        cmocka_unit_test(the_arms_of_a_concave_body_move_apart),
        cmocka_unit_test(what_lies_on_the_outline_stays_on_it),
        cmocka_unit_test(it_is_culled_and_picked_where_it_is_drawn),
        cmocka_unit_test(bent_sprites_share_a_mesh_and_join_the_batch),
        cmocka_unit_test(a_wobble_glides_between_steps_unless_smoothing_is_off),
        cmocka_unit_test(a_jump_is_not_drawn_on_its_way),
        cmocka_unit_test(a_paused_wobble_stands_still_while_other_things_glide),
        cmocka_unit_test(the_meshes_of_a_sprite_that_keeps_growing_do_not_pile_up),
        cmocka_unit_test(bodies_that_differ_in_one_row_do_not_share_a_pattern),
        cmocka_unit_test(the_debug_view_shows_points_pins_and_tension),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
