#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/project/animation_edits.h"
#include "core/project/edit.h"
#include "core/project/terrain_edits.h"
#include "core/project/texture_edits.h"
#include "tests/unit/fixture.h"

#define SHEET "sheet.png"
#define ABC                                                                                        \
    "'frames': {'a': {'rect': [0, 0, 16, 16]}, 'b': {'rect': [16, 0, 16, 16]},"                    \
    "'c': {'rect': [32, 0, 16, 16]}}"

static SwProject *open_sheet(const char *texture)
{
    SwFiles *files = fixture_files("", "");
    fixture_write_picture(files, SHEET, 192, 64, (SwColor){9, 9, 9, 255});
    if (texture) fixture_write(files, SHEET ".json", texture);
    return fixture_open(files);
}

static const SwTexture *sheet(SwProject *project) { return sw_project_texture(project, SHEET); }

static char *saved_text(SwProject *project)
{
    SwBuffer text = {0};
    const SwDocument *file = sw_project_document(project, SHEET ".json");
    if (file) sw_project_write_document(project, file, &text);
    return sw_buffer_take(&text);
}

static void expect_data(const SwData *data, const char *text)
{
    SwData *wanted = fixture_data(text);
    SwBuffer found = {0};
    sw_json_write_line(&found, data);
    if (!sw_data_equal(data, wanted)) fail_msg("found %s", found.bytes);
    sw_buffer_free(&found);
    sw_data_unref(wanted);
}

static SwFaults faults_of(SwProject *project)
{
    SwFaults faults = {0};
    const SwDocument *file = sw_project_document(project, SHEET ".json");
    if (file) sw_texture_check(project, file, &faults);
    return faults;
}

/* Rows of equal length: `#` is brown, `g` green and anything else clear. */
static SwPixels drawing(const char *const *rows)
{
    SwPixels pixels = {(int)strlen(rows[0]), 0, NULL};
    while (rows[pixels.height]) pixels.height++;
    pixels.rgba = sw_alloc((size_t)pixels.width * (size_t)pixels.height * 4);
    for (int i = 0; i < pixels.width * pixels.height; i++) {
        char mark = rows[i / pixels.width][i % pixels.width];
        SwColor color = mark == '#' ? (SwColor){120, 80, 40, 255} : (SwColor){40, 180, 60, 255};
        if (mark == '#' || mark == 'g') memcpy(pixels.rgba + (size_t)i * 4, &color, 4);
    }
    return pixels;
}

static void expect_pieces(SwCutPiece *pieces, const char *text)
{
    SwData *list = sw_data_list();
    for (int i = 0; i < arrcount(pieces); i++) {
        SwBounds rect = pieces[i].rect;
        SwData *piece = sw_data_pair(pieces[i].number, rect.min.x);
        sw_data_append(&piece, sw_data_number(rect.min.y));
        sw_data_append(&piece, sw_data_number(rect.max.x - rect.min.x));
        sw_data_append(&piece, sw_data_number(rect.max.y - rect.min.y));
        sw_data_append(&list, piece);
    }
    expect_data(list, text);
    sw_data_unref(list);
    arrfree(pieces);
}

static void each_loop_mode_shows_the_right_frame_in_each_step(void **state)
{
    SwProject *project = open_sheet(
        "{" ABC ", 'animations': {'w': {'frames': [{'frame': 'a'}, {'frame': 'b', 'seconds': 0.2},"
        "{'frame': 'c'}]}}}");
    static const char *const TENTHS[] = {[SW_LOOP] = "abbcabbcabbca",
                                         [SW_LOOP_ONCE] = "abbcccccccccc",
                                         [SW_LOOP_PING_PONG] = "abbcbbabbcbba"};
    assert_true(sw_texture_set(project, SHEET, SW_KEYS("c"), "animation", sw_data_text("w"), NULL));
    for (SwLoop loop = SW_LOOP; loop <= SW_LOOP_PING_PONG; loop++) {
        assert_true(sw_animation_set_loop(project, SHEET, "w", loop, NULL));
        const SwFrame *tile = sw_texture_frame(sheet(project), "c");
        for (int step = 0; step < 13 * 6; step++)
            assert_int_equal(sw_frame_shown_at(tile, step / 60.0)->name[0], TENTHS[loop][step / 6]);
    }
    double left;
    sw_animation_step_at(sheet(project)->animations, 0.45, &left);
    assert_true(fabs(left - 0.15) < 1e-6);
    sw_project_free(project);
}

static void each_fault_is_named_and_the_rest_stays_usable(void **state)
{
    static const char *const CASES[][2] = {
        {"'frames': {'x': {'rect': [0, 0, 1, 1], 'bounciness': 2}}", "bounciness"},
        {"'frames': {'x': {'rect': [0, 0, 1, 1], 'animation': 'q'}}", "no animation \"q\""},
        {"'frames': {'x': {'rect': [0, 0, 999, 1]}}", "outside the picture"},
        {ABC ", 'animations': {'w': {'frames': [{'frame': 'z'}]}}", "no frame \"z\""},
        {ABC ", 'animations': {'w': {'frames': [{'frame': 'a', 'seconds': 0}]}}", "seconds"},
        {ABC ", 'animations': {'w': {'repeat': 'twice'}}", "twice"},
        {ABC ", 'animations': {'w': {'frames': ['a']}}", "frames"},
        {ABC ", 'terrains': {'t': {'frames': {'a': 'top middle'}}}", "top middle"},
        {ABC ", 'terrains': {'t': {'frames': {'z': ''}}}", "no frame \"z\""},
        {ABC ", 'terrains': []", "terrains"},
    };
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        char *text = sw_format("{%s}", CASES[i][0]);
        SwProject *project = open_sheet(text);
        SwFaults faults = faults_of(project);
        assert_int_equal(faults.fault_count, 1);
        const char *cause = faults.entries ? faults.entries[0].cause : "";
        if (!strstr(cause, CASES[i][1])) fail_msg("%s", cause);
        assert_int_equal(sheet(project)->frame_count, i < 2 ? 1 : i == 2 ? 0 : 3);
        sw_faults_free(&faults);
        sw_project_free(project);
        free(text);
    }
}

static void the_same_content_is_saved_as_the_same_bytes(void **state)
{
    SwProject *one = open_sheet(
        "{'terrains': {'t': {'frames': {'10': 'left  top'}}}, 'frames': {'10': {'solid': true,"
        "'friction': 0.5, 'outlines': [], 'rect': [0, 0, 1, 1]}, '9': {'rect': [1, 0, 1, 1]}},"
        "'animations': {'w': {'repeat': 'loop', 'frames': [{'seconds': 0.1, 'frame': '9'}]}}}");
    SwProject *other = open_sheet(
        "{'frames': {'9': {'rect': [1, 0, 1, 1]}, '10': {'rect': [0, 0, 1, 1], 'solid': true}},"
        "'animations': {'w': {'frames': [{'frame': '9'}]}},"
        "'terrains': {'t': {'frames': {'10': 'top left'}}}}");
    char *first = saved_text(one), *second = saved_text(other);
    assert_string_equal(first, second);
    assert_true(strstr(first, "\"9\"") < strstr(first, "\"10\""));
    free(first);
    free(second);
    sw_project_free(one);
    sw_project_free(other);
}

static void a_grid_keeps_its_margin_and_spacing_and_skips_empty_cells(void **state)
{
    SwPixels pixels = drawing(SW_KEYS("..........", ".#......#.", "..........", "..........",
                                      "....#.....", "..........", ".........."));
    SwCutPiece *pieces;
    SwGridCut grid = {2, 2, .margin = 1, .spacing = 1};
    assert_true(sw_cut_grid(&pixels, grid, &pieces, NULL));
    expect_pieces(pieces, "[[0, 1, 1, 2, 2], [2, 7, 1, 2, 2], [4, 4, 4, 2, 2]]");
    grid = (SwGridCut){4, 4, .offset_x = 1, .offset_y = 2, .keeps_empty = true};
    assert_true(sw_cut_grid(&pixels, grid, &pieces, NULL));
    expect_pieces(pieces, "[[0, 1, 2, 4, 4], [1, 5, 2, 4, 4]]");
    free(pixels.rgba);

    SwError err;
    grid = (SwGridCut){1, 1, .keeps_empty = true};
    assert_true(sw_cut_grid(&(SwPixels){256, 256, NULL}, grid, &pieces, NULL));
    arrfree(pieces);
    assert_false(sw_cut_grid(&(SwPixels){257, 256, NULL}, grid, &pieces, &err));
    assert_int_equal(err.code, SW_ERROR_LIMIT);
}

static void islands_are_numbered_as_read_and_joined_when_near(void **state)
{
    SwPixels pixels = drawing(SW_KEYS("......##..#", "#.....##...", ".#....##...", "...........",
                                      "...........", "#####......", "#..........", "#.#........"));
    SwCutPiece *pieces;
    assert_true(sw_cut_islands(&pixels, (SwIslandCut){1, 0, 2}, &pieces, NULL));
    expect_pieces(pieces, "[[0, 0, 1, 2, 2], [1, 6, 0, 2, 3], [2, 0, 5, 5, 3]]");
    pixels.height = 3;
    assert_true(sw_cut_islands(&pixels, (SwIslandCut){1, 2, 1}, &pieces, NULL));
    expect_pieces(pieces, "[[0, 0, 1, 2, 2], [1, 6, 0, 5, 3]]");
    free(pixels.rgba);
}

static void cutting_again_keeps_what_was_set_on_the_frames_that_stay(void **state)
{
    SwProject *project =
        open_sheet("{'frames': {'1': {'rect': [0, 0, 64, 64], 'solid': true},"
                   "'slope': {'rect': [130, 2, 60, 60], 'outlines': [[[0, 0], [9, 0], [0, 9]]]},"
                   "'speck': {'rect': [70, 0, 4, 4]}},"
                   "'animations': {'w': {'frames': [{'frame': 'speck'}, {'frame': '1'}]}},"
                   "'terrains': {'t': {'frames': {'speck': ''}}}}");
    assert_true(sw_texture_cut_grid(project, SHEET, (SwGridCut){64, 64}, NULL));
    expect_data(sheet(project)->data,
                "{'frames': {'1': {'rect': [0, 0, 64, 64], 'solid': true},"
                "'1_2': {'rect': [64, 0, 64, 64]},"
                "'slope': {'rect': [128, 0, 64, 64], 'outlines': [[[2, 2], [11, 2], [2, 11]]]}},"
                "'animations': {'w': {'frames': [{'frame': '1'}]}}, 'terrains': {'t': {}}}");
    SwGridCut grid = {10, 12, .offset_x = 3, .offset_y = 1, .spacing = 2};
    assert_true(sw_texture_cut_grid(project, SHEET, grid, NULL));
    SwGridCut found = sw_texture_likely_grid(sheet(project));
    assert_memory_equal(&found, &grid, offsetof(SwGridCut, keeps_empty));
    sw_project_free(project);
}

static void an_animation_takes_its_tiles_along_when_renamed_or_removed(void **state)
{
    SwProject *project = open_sheet("{" ABC "}");
    SwError err;
    free(sw_animation_add(project, SHEET, SW_KEYS("c", "a", "b"), NULL));
    free(sw_animation_add(project, SHEET, SW_KEYS("a"), NULL));
    sw_texture_set(project, SHEET, SW_KEYS("a"), "animation", sw_data_text("animation"), NULL);
    assert_false(sw_animation_rename(project, SHEET, "animation", "animation 2", &err));
    assert_int_equal(err.code, SW_ERROR_TAKEN);
    assert_true(sw_animation_rename(project, SHEET, "animation", "wave", NULL));
    assert_true(sw_animation_move_step(project, SHEET, "wave", 0, 2, NULL));
    const SwAnimation *wave = sheet(project)->frames[0].animation;
    assert_string_equal(wave->name, "wave");
    assert_string_equal(wave->steps[2].frame->name, "c");
    assert_true(sw_animation_remove(project, SHEET, "wave", NULL));
    assert_true(sw_animation_remove(project, SHEET, "animation 2", NULL));
    expect_data(sheet(project)->data, "{" ABC "}");
    sw_project_free(project);
}

static void each_layout_has_each_of_its_masks_once(void **state)
{
    static const struct {
        int columns, rows, count;
        unsigned parts;
    } SETS[] = {{3, 3, 9, 255},
                {4, 4, 16, SW_TERRAIN_SIDES},
                {4, 4, 15, SW_TERRAIN_CORNERS},
                {12, 4, 47, 255}};
    SwProject *project = open_sheet(NULL);
    assert_true(sw_texture_cut_grid(project, SHEET, (SwGridCut){16, 16}, NULL));
    for (SwTerrainLayout layout = SW_LAYOUT_BOX; layout <= SW_LAYOUT_BLOB; layout++) {
        char *name = sw_terrain_add(project, SHEET, NULL);
        SwTerrainTile tiles[48];
        int columns = SETS[layout].columns, count = columns * SETS[layout].rows;
        for (int i = 0; i < count; i++)
            tiles[i].frame = &sheet(project)->frames[i / columns * 12 + i % columns];
        assert_false(sw_terrain_lay_out(layout, tiles, count - columns, NULL));
        assert_true(sw_terrain_lay_out(layout, tiles, count, NULL));
        assert_true(sw_terrain_mark(project, SHEET, name, tiles, count, NULL));
        const SwTerrain *terrain = sw_texture_terrain(sheet(project), name);
        assert_int_equal(terrain->tile_count, SETS[layout].count);
        assert_int_equal(terrain->parts, SETS[layout].parts);
        int seen[256] = {0};
        for (int i = 0; i < terrain->tile_count; i++) {
            unsigned mask = terrain->tiles[i].mask;
            assert_int_equal(seen[mask]++, 0);
            if (layout != SW_LAYOUT_CORNERS) assert_int_equal(sw_terrain_blob_mask(mask), mask);
        }
        free(name);
    }
    sw_project_free(project);
}

static void a_box_of_earth_in_grass_is_guessed_from_its_pixels(void **state)
{
    const char *rows[13] = {".gggggggggg."};
    for (int i = 1; i < 11; i++) rows[i] = "g##########g";
    rows[11] = rows[0];
    SwPixels pixels = drawing(rows);
    SwFrame frames[9];
    SwTerrainTile guessed[9], laid_out[9];
    for (int i = 0; i < 9; i++) {
        int column = i % 3, row = i / 3;
        frames[i] = (SwFrame){.x = column * 4, .y = row * 4, .width = 4, .height = 4};
        guessed[i].frame = laid_out[i].frame = &frames[i];
    }
    sw_terrain_guess(&pixels, guessed, 9);
    assert_true(sw_terrain_lay_out(SW_LAYOUT_BOX, laid_out, 9, NULL));
    for (int i = 0; i < 9; i++) assert_int_equal(guessed[i].mask, laid_out[i].mask);
    free(pixels.rgba);
}

static void edit_at_random(SwProject *project, SwRng *rng)
{
    const SwTexture *texture = sheet(project);
    int count = texture->frame_count;
    const SwFrame *frame = count ? &texture->frames[sw_rng_below(rng, count)] : NULL;
    SwVec2 at = {sw_rng_below(rng, 200), sw_rng_below(rng, 70)};
    SwBounds rect = {at, {at.x + 9, at.y + 9}};
    const char *const *names = SW_KEYS(frame ? frame->name : NULL);
    switch (frame ? sw_rng_below(rng, 12) : 0) {
    case 0:
        sw_texture_cut_grid(project, SHEET, (SwGridCut){24 + sw_rng_below(rng, 9), 32}, NULL);
        break;
    case 1: free(sw_texture_add_frame(project, SHEET, rect, NULL)); break;
    case 2: sw_texture_set_rect(project, SHEET, frame->name, rect, NULL); break;
    case 3: sw_texture_move_frames(project, SHEET, names, at, NULL); break;
    case 4: sw_texture_remove_frames(project, SHEET, names, NULL); break;
    case 5:
        sw_texture_set(project, SHEET, names, "friction", sw_data_number(at.x - 50), NULL);
        break;
    case 6:
        sw_texture_set(project, SHEET, names, "outlines", fixture_data("[[[0,0],[4,0],[0,4]]]"),
                       NULL);
        break;
    case 7: free(sw_animation_add(project, SHEET, names, NULL)); break;
    case 8:
        sw_texture_set(project, SHEET, names, "animation", sw_data_text("animation"), NULL);
        break;
    case 9: sw_animation_remove(project, SHEET, "animation", NULL); break;
    case 10: free(sw_terrain_add(project, SHEET, NULL)); break;
    default:
        sw_terrain_mark(project, SHEET, "terrain", &(SwTerrainTile){frame, (unsigned)at.x}, 1,
                        NULL);
    }
}

static void random_edits_leave_no_fault_and_all_undo_and_redo(void **state)
{
    for (unsigned seed = 1; seed <= 20; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwProject *project = open_sheet(seed % 2 ? NULL : "{" ABC "}");
        char *before = saved_text(project);
        for (int i = 0; i < 60; i++) edit_at_random(project, &rng);
        assert_int_equal(faults_of(project).count, 0);
        char *after = saved_text(project);
        while (sw_project_undo(project)) continue;
        char *undone = saved_text(project);
        while (sw_project_redo(project)) continue;
        char *redone = saved_text(project);
        assert_string_not_equal(before, after);
        assert_string_equal(before, undone);
        assert_string_equal(after, redone);
        free(before), free(after), free(undone), free(redone);
        sw_project_free(project);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_loop_mode_shows_the_right_frame_in_each_step),
        cmocka_unit_test(each_fault_is_named_and_the_rest_stays_usable),
        cmocka_unit_test(the_same_content_is_saved_as_the_same_bytes),
        cmocka_unit_test(a_grid_keeps_its_margin_and_spacing_and_skips_empty_cells),
        cmocka_unit_test(islands_are_numbered_as_read_and_joined_when_near),
        cmocka_unit_test(cutting_again_keeps_what_was_set_on_the_frames_that_stay),
        cmocka_unit_test(an_animation_takes_its_tiles_along_when_renamed_or_removed),
        cmocka_unit_test(each_layout_has_each_of_its_masks_once),
        cmocka_unit_test(a_box_of_earth_in_grass_is_guessed_from_its_pixels),
        cmocka_unit_test(random_edits_leave_no_fault_and_all_undo_and_redo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
