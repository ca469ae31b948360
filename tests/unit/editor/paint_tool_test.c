#include "app/tileview/paint_tool.h"

#include "app/tileview/sheet.h"
#include "app/ui/objects/object_actions.h"
#include "core/base/containers.h"
#include "core/project/edit.h"
#include "tests/unit/fixture.h"

enum { CELL = 16 };

/* Frames a, b over c, d, with spacing. As the terrain "pipe" they are a lone piece and the left
 * end, middle and right end of a row; as "pond" they are four outer corners. */
static const char SHEET[] =
    "{'frames': {'a': {'rect': [0, 0, 16, 16]}, 'b': {'rect': [18, 0, 16, 16]},"
    " 'c': {'rect': [0, 18, 16, 16]}, 'd': {'rect': [18, 18, 16, 16]}},"
    " 'terrains': {'pipe': {'frames': {'a': '', 'b': 'right', 'c': 'left right', 'd': 'left'}},"
    " 'pond': {'frames': {'a': 'bottom_right', 'b': 'bottom_left', 'c': 'top_right',"
    " 'd': 'top_left'}}}}";

typedef struct {
    SwEditor *editor;
    SwProject *project;
    SwTilePainter *painter;
    SwStage stage;
    SwTool *tool;
} Easel;

static int open_easel(void **state)
{
    SwFiles *files = fixture_files("", "{'type': 'tilemap', 'id': 'map', 'name': 'Ground'}");
    fixture_write_picture(files, "t.png", 34, 34, (SwColor){1, 2, 3, 255});
    fixture_write(files, "t.png.json", SHEET);
    Easel *easel = *state = g_new0(Easel, 1);
    easel->project = fixture_open(files);
    easel->editor = sw_editor_new(easel->project);
    easel->painter = sw_tile_painter_of(easel->editor);
    sw_stage_init(&easel->stage, easel->editor);
    easel->stage.view = (SwView){{0, 0}, 1, 8 * CELL, 6 * CELL};
    easel->tool = sw_paint_tool_new(&easel->stage);
    sw_editor_select(easel->editor, "map");
    sw_tile_painter_use(easel->painter, SW_PAINT_BRUSH);
    return 0;
}

static int close_easel(void **state)
{
    Easel *easel = *state;
    easel->tool->free(easel->tool);
    sw_stage_clear(&easel->stage);
    g_object_unref(easel->editor);
    g_free(easel);
    return 0;
}

static SwPointer on(int x, int y) { return (SwPointer){{(x + 0.5) * CELL, (y + 0.5) * CELL}}; }

static void drag_with(Easel *easel, SwPointer from, int x, int y)
{
    easel->tool->press(easel->tool, from);
    from.place = on(x, y).place;
    easel->tool->release(easel->tool, from);
}

static void drag(Easel *easel, SwPaintTool tool, int x, int y, int to_x, int to_y)
{
    sw_tile_painter_use(easel->painter, tool);
    drag_with(easel, on(x, y), to_x, to_y);
}

static void pick(Easel *easel, SwBounds area)
{
    sw_tile_painter_pick_stamp(easel->painter,
                               sw_sheet_stamp(sw_tile_painter_texture(easel->painter), area));
}

static SwBrushTile tile_at(Easel *easel, int x, int y)
{
    SwSketch sketch;
    sw_sketch_init(&sketch, easel->editor, sw_tile_painter_map(easel->painter));
    SwBrushTile tile = sw_sketch_tile(&sketch, (SwGridPoint){x, y});
    sw_sketch_clear(&sketch);
    return tile;
}

/* The whole map: where it starts, and its rows of frame names. */
static void assert_map(Easel *easel, const char *expected)
{
    SwCellRange range = sw_cells_tight_range(sw_tile_painter_map(easel->painter)->cells);
    g_autoptr(GString) text = g_string_new("");
    if (!sw_cell_range_is_empty(range)) g_string_printf(text, "%d,%d", range.x, range.y);
    for (int y = range.y; y < range.end_y; y++) {
        g_string_append_c(text, ' ');
        for (int x = range.x; x < range.end_x; x++) {
            const char *asset = tile_at(easel, x, y).asset;
            g_string_append(text, asset ? strchr(asset, '#') + 1 : ".");
        }
    }
    assert_string_equal(text->str, expected);
}

static const SwBounds ALL = {{1, 1}, {30, 30}}, FRAME_D = {{20, 20}, {20, 20}};

static void a_fast_stroke_has_no_gaps_and_is_one_step_that_escape_takes_back(void **state)
{
    Easel *easel = *state;
    drag(easel, SW_PAINT_BRUSH, 2, -1, -3, -1);
    assert_map(easel, "-3,-1 aaaaaa");
    easel->tool->press(easel->tool, on(0, 2));
    easel->tool->move(easel->tool, on(1, 2));
    assert_map(easel, "-3,-1 aaaaaa ...... ...... ...aa.");
    assert_true(sw_editor_cancel_drag(easel->editor));
    easel->tool->release(easel->tool, on(4, 2));
    assert_map(easel, "-3,-1 aaaaaa");
    assert_string_equal(sw_project_undo_name(easel->project), "Paint Ground");
    sw_editor_undo(easel->editor);
    assert_map(easel, "");
    assert_null(sw_project_undo_name(easel->project));
}

static void stamps_tile_and_the_right_button_erases(void **state)
{
    Easel *easel = *state;
    pick(easel, ALL);
    drag(easel, SW_PAINT_BRUSH, 2, 0, -1, 0);
    assert_map(easel, "-2,0 ababab cdcdcd");
    drag(easel, SW_PAINT_RECTANGLE, 2, 4, 0, 2);
    assert_map(easel, "-2,0 ababab cdcdcd ..aba. ..cdc. ..aba.");
    drag_with(easel, (SwPointer){on(-2, 0).place, .is_secondary = true}, 3, 2);
    assert_map(easel, "0,3 cdc aba");
}

static void the_ghost_shows_a_line_that_is_painted_only_on_release(void **state)
{
    Easel *easel = *state;
    sw_tile_painter_use(easel->painter, SW_PAINT_LINE);
    easel->tool->press(easel->tool, on(0, 0));
    easel->tool->move(easel->tool, on(4, 0));
    const SwSketchCell *ghost = sw_paint_tool_ghost(easel->tool);
    assert_int_equal(hmlen(ghost), 5);
    assert_map(easel, "");
    easel->tool->release(easel->tool, on(2, 2));
    assert_map(easel, "0,0 a.. .a. ..a");
}

static void a_fill_covers_all_of_a_closed_area_but_only_the_view_of_an_open_one(void **state)
{
    Easel *easel = *state;
    drag(easel, SW_PAINT_RECTANGLE, -3, 0, 1, 2);
    drag(easel, SW_PAINT_ERASER, -2, 1, 0, 1);
    pick(easel, FRAME_D);
    drag(easel, SW_PAINT_FILL, 0, 1, 0, 1);
    assert_map(easel, "-3,0 aaaaa addda aaaaa");
    drag(easel, SW_PAINT_FILL, 5, 5, 5, 5);
    assert_map(easel,
               "-3,0 aaaaadddddd adddadddddd aaaaadddddd ...dddddddd ...dddddddd ...dddddddd");
}

static void a_picked_stamp_turns_as_a_whole(void **state)
{
    Easel *easel = *state;
    pick(easel, ALL);
    drag(easel, SW_PAINT_BRUSH, 0, 0, 0, 0);
    drag_with(easel, (SwPointer){on(1, 1).place, .alt = true}, 0, 1);
    sw_tile_painter_flip(easel->painter, SW_FLIP_HORIZONTAL);
    sw_tile_painter_flip(easel->painter, SW_FLIPS_CLOCKWISE);
    drag(easel, SW_PAINT_BRUSH, 2, 0, 2, 0);
    assert_map(easel, "0,0 abd cdc");
    assert_int_equal(tile_at(easel, 2, 0).flips, SW_FLIPS_CLOCKWISE | SW_FLIP_VERTICAL);
}

static void a_selection_is_moved_flipped_copied_and_deleted(void **state)
{
    Easel *easel = *state;
    pick(easel, ALL);
    drag(easel, SW_PAINT_BRUSH, 0, 0, 0, 0);
    drag(easel, SW_PAINT_SELECT, 0, 0, 1, 0);
    drag(easel, SW_PAINT_SELECT, 0, 0, 1, 0);
    assert_map(easel, "0,0 .ab cd.");
    sw_tile_painter_flip(easel->painter, SW_FLIP_HORIZONTAL);
    assert_map(easel, "0,0 .ba cd.");
    sw_tile_painter_copy(easel->painter);
    sw_tile_painter_delete(easel->painter);
    sw_tile_painter_paste(easel->painter);
    drag_with(easel, on(2, 1), 2, 1);
    assert_map(easel, "0,1 cdba");
}

static void random_tiles_are_those_that_the_ghost_showed(void **state)
{
    Easel *easel = *state;
    pick(easel, (SwBounds){{1, 1}, {30, 1}});
    sw_tile_painter_set_random(easel->painter, true);
    int second = 0;
    for (int x = 0; x < 24; x++) {
        easel->tool->move(easel->tool, on(x, 0));
        SwBrushTile shown = sw_paint_tool_ghost(easel->tool)[0].value;
        drag_with(easel, on(x, 0), x, 0);
        assert_ptr_equal(tile_at(easel, x, 0).asset, shown.asset);
        second += sw_str_equal(shown.asset, "t.png#b");
    }
    assert_in_range(second, 5, 19);
}

static void a_terrain_mends_its_ends_and_fills_as_one(void **state)
{
    Easel *easel = *state;
    sw_tile_painter_pick_terrain(easel->painter, "pipe");
    drag(easel, SW_PAINT_LINE, 0, 0, 5, 0);
    assert_map(easel, "0,0 bccccd");
    drag(easel, SW_PAINT_ERASER, 1, 0, 1, 0);
    assert_map(easel, "0,0 a.bccd");
    sw_tile_painter_use(easel->painter, SW_PAINT_FILL);
    drag_with(easel, (SwPointer){on(3, 0).place, .is_secondary = true}, 3, 0);
    assert_map(easel, "0,0 a");
}

static void a_turned_and_scaled_map_is_painted_in_its_own_cells(void **state)
{
    Easel *easel = *state;
    SwItem *item = sw_editor_selected_item(easel->editor, 0);
    sw_edit_begin(easel->project, "Turn");
    assert_true(sw_edit_set(easel->project, item, "rotation", sw_data_number(90), NULL));
    assert_true(sw_edit_set(easel->project, item, "scale_x", sw_data_number(2), NULL));
    sw_edit_end(easel->project);
    drag(easel, SW_PAINT_BRUSH, 2, 0, 2, 5);
    assert_map(easel, "0,-3 aaa");
}

static void a_map_on_screen_is_painted_where_it_shows(void **state)
{
    Easel *easel = *state;
    SwItem *item = sw_editor_selected_item(easel->editor, 0);
    sw_edit_begin(easel->project, "Put on screen");
    assert_true(sw_edit_set(easel->project, item, "on_screen", sw_data_bool(true), NULL));
    sw_edit_end(easel->project);
    sw_editor_select(easel->editor, NULL);
    sw_objects_add(easel->editor, "", SW_CAMERA, (SwVec2){5000, 0});
    easel->stage.view.origin = sw_stage_game_frame(&easel->stage).min;
    sw_editor_select(easel->editor, "map");
    drag(easel, SW_PAINT_BRUSH, 1, 2, 3, 2);
    assert_map(easel, "1,2 aaa");
}

static void the_keys_alone_paint_a_rectangle_during_a_run(void **state)
{
    Easel *easel = *state;
    assert_true(sw_editor_start(easel->editor, SW_MODE_EDITOR));
    sw_tile_painter_use(easel->painter, SW_PAINT_RECTANGLE);
    sw_paint_tool_enter(easel->tool, false);
    sw_paint_tool_step(easel->tool, (SwGridPoint){2, 1});
    sw_editor_step_once(easel->editor);
    sw_paint_tool_enter(easel->tool, false);
    assert_map(easel, "4,3 aaa aaa");
    sw_editor_stop(easel->editor);
    assert_map(easel, "4,3 aaa aaa");
}

static void another_layer_keeps_the_tool_and_ends_the_stroke(void **state)
{
    Easel *easel = *state;
    sw_tile_painter_add_map(easel->painter);
    drag_with(easel, on(1, 1), 1, 1);
    easel->tool->press(easel->tool, on(3, 3));
    assert_true(sw_tile_painter_switch_map(easel->painter, 1));
    easel->tool->release(easel->tool, on(4, 4));
    assert_string_equal(easel->painter->map, "map");
    assert_map(easel, "");
    sw_tile_painter_switch_map(easel->painter, -1);
    assert_map(easel, "1,1 a");
    sw_editor_select(easel->editor, NULL);
    assert_int_equal(easel->painter->tool, SW_PAINT_NONE);
}

static void the_tool_is_back_after_play_and_after_a_visit_to_the_sheet(void **state)
{
    Easel *easel = *state;
    sw_tile_painter_use(easel->painter, SW_PAINT_FILL);
    assert_true(sw_editor_start(easel->editor, SW_MODE_PLAY));
    assert_int_equal(easel->painter->tool, SW_PAINT_NONE);
    sw_editor_stop(easel->editor);
    assert_int_equal(easel->painter->tool, SW_PAINT_FILL);
    sw_editor_show(easel->editor, "t.png", NULL);
    assert_int_equal(easel->painter->tool, SW_PAINT_NONE);
    sw_editor_show(easel->editor, FIXTURE_SCENE, NULL);
    assert_int_equal(easel->painter->tool, SW_PAINT_FILL);
}

static void a_stroke_past_the_limits_of_a_map_is_taken_back_whole(void **state)
{
    Easel *easel = *state;
    drag(easel, SW_PAINT_BRUSH, 0, 0, 0, 0);
    easel->tool->press(easel->tool, on(SW_MAX_TILEMAP_SIDE - 2, 0));
    easel->tool->release(easel->tool, on(SW_MAX_TILEMAP_SIDE + 2, 0));
    assert_map(easel, "0,0 a");
    assert_false(sw_edit_is_open(easel->project));
}

static void a_corner_terrain_is_painted_where_cells_meet(void **state)
{
    Easel *easel = *state;
    sw_tile_painter_pick_terrain(easel->painter, "pond");
    SwPointer near_corner = {{2 * CELL - 3, CELL + 3}};
    easel->tool->press(easel->tool, near_corner);
    easel->tool->release(easel->tool, near_corner);
    assert_map(easel, "1,0 ab cd");
    near_corner.is_secondary = true;
    easel->tool->press(easel->tool, near_corner);
    easel->tool->release(easel->tool, near_corner);
    assert_map(easel, "");
}

#define PAINT_TEST(name) cmocka_unit_test_setup_teardown(name, open_easel, close_easel)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PAINT_TEST(a_fast_stroke_has_no_gaps_and_is_one_step_that_escape_takes_back),
        PAINT_TEST(stamps_tile_and_the_right_button_erases),
        PAINT_TEST(the_ghost_shows_a_line_that_is_painted_only_on_release),
        PAINT_TEST(a_fill_covers_all_of_a_closed_area_but_only_the_view_of_an_open_one),
        PAINT_TEST(a_picked_stamp_turns_as_a_whole),
        PAINT_TEST(a_selection_is_moved_flipped_copied_and_deleted),
        PAINT_TEST(random_tiles_are_those_that_the_ghost_showed),
        PAINT_TEST(a_terrain_mends_its_ends_and_fills_as_one),
        PAINT_TEST(a_turned_and_scaled_map_is_painted_in_its_own_cells),
        PAINT_TEST(a_map_on_screen_is_painted_where_it_shows),
        PAINT_TEST(the_keys_alone_paint_a_rectangle_during_a_run),
        PAINT_TEST(the_tool_is_back_after_play_and_after_a_visit_to_the_sheet),
        PAINT_TEST(a_stroke_past_the_limits_of_a_map_is_taken_back_whole),
        PAINT_TEST(a_corner_terrain_is_painted_where_cells_meet),
        PAINT_TEST(another_layer_keeps_the_tool_and_ends_the_stroke),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
