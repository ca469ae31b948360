#include "core/base/containers.h"
#include "tests/unit/editor/bench.h"

#define SLAB "{'id': 'a', 'asset': 'slab.collider.json', 'x': 100, 'y': 100},"
#define SQUARE "[[0, 0], [100, 0], [100, 100], [0, 100]]"

static SwCornerTool *open_selected(Bench *bench, const char *objects)
{
    open_bench(bench, SW_TOOL_SELECT, objects);
    sw_editor_select(bench->editor, "a");
    return bench->tool->corners;
}

static const SwData *points_of(Bench *bench)
{
    return sw_data_get(fixture_item(sw_editor_project(bench->editor), "a")->keys, "points");
}

static bool has_points(Bench *bench, const char *text)
{
    SwData *wanted = fixture_data(text);
    bool is_equal = sw_data_equal(points_of(bench), wanted);
    sw_data_unref(wanted);
    return is_equal;
}

static const char *last_step(Bench *bench)
{
    const char *name = sw_project_undo_name(sw_editor_project(bench->editor));
    return name ? name : "";
}

/* The pointer slips by `slip` while the button is down for the second time. */
static void double_click(Bench *bench, double x, double y, double slip)
{
    click(bench, x, y);
    bench->tool->press(bench->tool, (SwPointer){{x, y}, .is_double = true});
    bench->tool->release(bench->tool, (SwPointer){{x, y + slip}});
}

static void keep_toast(SwEditor *editor, const char *text, char *kept)
{
    sw_str_copy(kept, 100, text);
}

static void a_click_picks_a_corner_and_a_drag_overrides_the_asset_in_one_step(void **state)
{
    Bench bench;
    SwCornerTool *corners = open_selected(&bench, SLAB);
    drag(&bench, 203, 102, 204, 103);
    assert_int_equal(sw_corner_tool_picked(corners), 1);
    assert_string_equal(last_step(&bench), "");

    drag(&bench, 203, 202, 233.3, 222.4);
    assert_int_equal(sw_corner_tool_picked(corners), 2);
    assert_true(has_points(&bench, "[[0, 0], [100, 0], [130, 120], [0, 100]]"));
    assert_string_equal(last_step(&bench), "Move point of Slab");
    sw_editor_undo(bench.editor);
    assert_null(points_of(&bench));
    assert_string_equal(last_step(&bench), "");
    assert_int_equal(sw_corner_tool_picked(corners), 2);
    close_bench(&bench);
}

static void a_corner_snaps_in_the_world_under_a_turned_scaled_and_mirrored_parent(void **state)
{
    Bench bench;
    SwCornerTool *corners = open_selected(
        &bench, "{'x': 320, 'y': 320, 'rotation': 90, 'scale_x': -2, 'scale_y': 0.5, 'children': ["
                "{'id': 'a', 'asset': 'slab.collider.json'}]}");
    bench.stage.snaps_to_grid = true;
    drag(&bench, 320, 120, 350, 99); /* To 352, 96. */
    assert_true(has_points(&bench, "[[0, 0], [112, -64], [100, 100], [0, 100]]"));

    bench.tool->press(bench.tool, (SwPointer){{352, 96}});
    bench.tool->release(bench.tool, (SwPointer){{355, 86}, .shift = true, .control = true});
    assert_true(has_points(&bench, "[[0, 0], [117, -64], [100, 100], [0, 100]]"));
    sw_corner_tool_nudge(corners, (SwVec2){1, 0});
    assert_near(sw_corner_tool_picked_place(corners).x, 353, 1e-9);
    close_bench(&bench);
}

static void a_cancelled_drag_leaves_no_trace_however_the_pointer_goes_on(void **state)
{
    Bench bench;
    open_selected(&bench, SLAB);
    bench.tool->press(bench.tool, (SwPointer){{100, 100}});
    bench.tool->move(bench.tool, (SwPointer){{50, 50}});
    assert_non_null(points_of(&bench));
    assert_true(sw_editor_cancel_drag(bench.editor));
    bench.tool->release(bench.tool, (SwPointer){{40, 40}});
    assert_null(points_of(&bench));
    assert_false(sw_project_is_modified(sw_editor_project(bench.editor)));
    close_bench(&bench);
}

static void a_double_click_adds_a_picked_corner_that_stays_until_it_is_pressed(void **state)
{
    Bench bench;
    SwCornerTool *corners = open_selected(
        &bench, "{'type': 'sprite', 'x': 150, 'y': 150, 'width': 300, 'height': 300}," SLAB);
    sw_editor_select(bench.editor, NULL);
    double_click(&bench, 102, 160, 0); /* This one selects. */
    assert_null(points_of(&bench));
    sw_editor_select(bench.editor, "a");

    double_click(&bench, 102, 160.2, 20);
    assert_true(has_points(&bench, "[[0, 0], [100, 0], [100, 100], [0, 100], [0, 60]]"));
    assert_int_equal(sw_corner_tool_picked(corners), 4);
    assert_string_equal(last_step(&bench), "Add point to Slab");
    double_click(&bench, 100, 160, 0);
    drag(&bench, 100, 160, 130, 160);
    assert_true(has_points(&bench, "[[0, 0], [100, 0], [100, 100], [0, 100], [30, 60]]"));
    close_bench(&bench);
}

static void a_line_has_no_closing_edge_and_keeps_two_corners(void **state)
{
    Bench bench;
    SwCornerTool *corners = open_selected(
        &bench, "{'id': 'a', 'type': 'collider', 'shape': 'line', 'points': " SQUARE "}");
    char toast[100] = "";
    g_signal_connect(bench.editor, "toast", G_CALLBACK(keep_toast), toast);
    assert_int_equal(sw_corner_tool_hover(corners, (SwVec2){50, 100}), SW_ON_EDGE);
    assert_int_equal(sw_corner_tool_hover(corners, (SwVec2){0, 50}), SW_BESIDE_OUTLINE);
    sw_corner_tool_pick_next(corners, false);
    sw_corner_tool_add(corners);
    assert_true(has_points(&bench, "[[0, 0], [100, 0], [100, 100], [50, 100], [0, 100]]"));
    for (int i = 0; i < 4; i++) {
        sw_corner_tool_unpick(corners);
        sw_corner_tool_pick_next(corners, true);
        sw_corner_tool_remove(corners);
    }
    assert_true(has_points(&bench, "[[50, 100], [0, 100]]"));
    assert_string_equal(toast, "A line needs at least two points");
    close_bench(&bench);
}

static void a_polygon_keeps_three_corners_and_says_why(void **state)
{
    Bench bench;
    SwCornerTool *corners = open_selected(&bench, SLAB);
    char toast[100] = "";
    g_signal_connect(bench.editor, "toast", G_CALLBACK(keep_toast), toast);
    click(&bench, 200, 100);
    sw_corner_tool_remove(corners);
    assert_string_equal(last_step(&bench), "Delete point of Slab");
    assert_int_equal(sw_corner_tool_picked(corners), -1);
    assert_string_equal(toast, "");
    click(&bench, 200, 200);
    sw_corner_tool_remove(corners);
    assert_true(has_points(&bench, "[[0, 0], [100, 100], [0, 100]]"));
    assert_string_equal(toast, "A polygon needs at least three points");
    assert_int_equal(sw_corner_tool_picked(corners), 1);
    close_bench(&bench);
}

static void the_pick_ends_beside_the_corners_and_with_another_selection(void **state)
{
    Bench bench;
    SwCornerTool *corners =
        open_selected(&bench, SLAB "{'id': 'b', 'asset': 'slab.collider.json', 'x': 400}");
    click(&bench, 200, 200);
    assert_string_equal(click(&bench, 150, 200), "a");
    assert_int_equal(sw_corner_tool_picked(corners), -1);
    click(&bench, 200, 200);
    sw_editor_select(bench.editor, "b");
    sw_editor_select(bench.editor, "a");
    assert_int_equal(sw_corner_tool_picked(corners), -1);
    close_bench(&bench);
}

static void the_pick_keeps_to_its_corner_through_undo_and_goes_with_it(void **state)
{
    Bench bench;
    SwCornerTool *corners = open_selected(&bench, SLAB);
    double_click(&bench, 150, 100, 0);
    sw_editor_undo(bench.editor);
    assert_int_equal(sw_corner_tool_picked(corners), -1);
    click(&bench, 200, 200);
    sw_editor_redo(bench.editor);
    assert_int_equal(sw_corner_tool_picked(corners), 3);
    sw_editor_undo(bench.editor);
    assert_int_equal(sw_corner_tool_picked(corners), 2);
    close_bench(&bench);
}

static void nudges_of_one_corner_are_one_step(void **state)
{
    Bench bench;
    SwCornerTool *corners = open_selected(&bench, SLAB);
    for (int i = 0; i < 2; i++) {
        sw_corner_tool_pick_next(corners, true);
        for (int j = 0; j < 3; j++) sw_corner_tool_nudge(corners, (SwVec2){0, -1});
    }
    assert_true(has_points(&bench, "[[0, -3], [100, -3], [100, 100], [0, 100]]"));
    sw_editor_undo(bench.editor);
    assert_true(has_points(&bench, "[[0, -3], [100, 0], [100, 100], [0, 100]]"));
    close_bench(&bench);
}

static void frames_boxes_and_play_have_no_corners(void **state)
{
    Bench bench;
    SwCornerTool *corners =
        open_selected(&bench, SLAB "{'id': 'f', 'asset': 'slab.collider.json', 'shape': 'frame'},"
                                   "{'id': 'b', 'type': 'collider'}");
    assert_true(sw_corner_tool_has_corners(corners));
    assert_true(sw_editor_start(bench.editor, SW_MODE_PLAY));
    assert_false(sw_corner_tool_has_corners(corners));
    sw_editor_stop(bench.editor);
    sw_editor_select(bench.editor, "f");
    assert_false(sw_corner_tool_has_corners(corners));
    sw_editor_select(bench.editor, "b");
    assert_false(sw_corner_tool_has_corners(corners));
    close_bench(&bench);
}

static bool read_row(void *count, SwCorners *corners)
{
    *corners = (SwCorners){count, "Row", .to_world = SW_TRANSFORM_IDENTITY, .view.zoom = 1};
    for (int i = 0; i < *(int *)count; i++) arrput(corners->points, ((SwVec2){i, 0}));
    return true;
}

static void write_row(void *kept, const SwVec2 *points, int count) { *(int *)kept = count; }

static void any_store_takes_corners_up_to_the_limit(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT, "");
    char toast[100] = "";
    g_signal_connect(bench.editor, "toast", G_CALLBACK(keep_toast), toast);
    int count = SW_MAX_POINTS - 1;
    SwCornerTool *corners =
        sw_corner_tool_new(bench.editor, (SwCornerStore){read_row, write_row, &count});
    sw_corner_tool_pick_next(corners, true);
    sw_corner_tool_add(corners);
    assert_string_equal(toast, "");
    sw_corner_tool_add(corners);
    assert_int_equal(count, 4096);
    assert_string_equal(toast, "An outline can have at most 4096 points");
    sw_corner_tool_free(corners);
    close_bench(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_picks_a_corner_and_a_drag_overrides_the_asset_in_one_step),
        cmocka_unit_test(a_corner_snaps_in_the_world_under_a_turned_scaled_and_mirrored_parent),
        cmocka_unit_test(a_cancelled_drag_leaves_no_trace_however_the_pointer_goes_on),
        cmocka_unit_test(a_double_click_adds_a_picked_corner_that_stays_until_it_is_pressed),
        cmocka_unit_test(a_line_has_no_closing_edge_and_keeps_two_corners),
        cmocka_unit_test(a_polygon_keeps_three_corners_and_says_why),
        cmocka_unit_test(the_pick_ends_beside_the_corners_and_with_another_selection),
        cmocka_unit_test(the_pick_keeps_to_its_corner_through_undo_and_goes_with_it),
        cmocka_unit_test(nudges_of_one_corner_are_one_step),
        cmocka_unit_test(frames_boxes_and_play_have_no_corners),
        cmocka_unit_test(any_store_takes_corners_up_to_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
