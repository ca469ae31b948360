#include "app/textureview/easel_actions.h"
#include "app/textureview/texture_tool.h"
#include "runtime/collision/collisions.h"
#include "tests/unit/fixture.h"

#define SHEET "sheet.png"
#define FRAMES                                                                                     \
    "{'frames': {'a': {'rect': [0, 0, 12, 12]}, 'b': {'rect': [12, 0, 12, 12]},"                   \
    "'c': {'rect': [0, 12, 12, 12]}}}"

enum { ZOOM = 10 };

/* Places are given in the picture's pixels. */
static SwTextureTool *open_tool(SwEaselMode mode)
{
    SwFiles *files = fixture_files(
        "", "{'id': 'w', 'type': 'collider', 'name': 'Wall', 'shape': 'frame', 'frame': '" SHEET
            "#b'}");
    fixture_write_picture(files, SHEET, 48, 48, (SwColor){9, 9, 9, 255});
    fixture_write(files, SHEET ".json", FRAMES);
    g_autoptr(SwEditor) editor = sw_editor_new(fixture_open(files));
    g_autoptr(SwEasel) easel = sw_easel_new(editor);
    sw_editor_show(editor, SHEET, NULL);
    easel->state->view = (SwView){{0, 0}, ZOOM, 600, 600};
    easel->state->is_fitted = false;
    easel->state->options.method = SW_CUT_BY_HAND;
    sw_easel_set_mode(easel, mode);
    return sw_texture_tool_new(easel);
}

static SwPointer at(double x, double y) { return (SwPointer){{x * ZOOM, y * ZOOM}}; }

static void drag(SwTextureTool *tool, SwPointer from, SwPointer to)
{
    sw_texture_tool_press(tool, from);
    sw_texture_tool_move(tool, (SwPointer){sw_vec2_scale(sw_vec2_add(from.place, to.place), 0.5)});
    sw_texture_tool_move(tool, to);
    sw_texture_tool_release(tool, to);
}

static void click(SwTextureTool *tool, double x, double y) { drag(tool, at(x, y), at(x, y)); }

static void expect(SwTextureTool *tool, const char *const *keys, const char *text)
{
    SwBuffer found = {0};
    sw_json_write_line(&found, sw_data_get_in(sw_easel_texture(tool->easel)->data, keys));
    char *wanted = fixture_json(text);
    assert_string_equal(found.bytes, wanted);
    free(wanted);
    sw_buffer_free(&found);
}

static void expect_selection(SwTextureTool *tool, const char *names)
{
    g_autofree char *joined = g_strjoinv("", (char **)sw_easel_selection(tool->easel));
    assert_string_equal(joined, names);
}

static void clicks_bands_and_arrows_select_in_the_order_of_picking(void **state)
{
    SwTextureTool *tool = open_tool(SW_EASEL_SELECT);
    click(tool, 5, 15);
    SwPointer with_shift = {at(15, 5).place, .shift = true};
    drag(tool, with_shift, with_shift);
    expect_selection(tool, "cb");
    sw_texture_tool_press(tool, at(30, 5));
    sw_texture_tool_move(tool, at(5, 6));
    expect_selection(tool, "ab");
    assert_true(sw_texture_tool_escape(tool));
    expect_selection(tool, "cb");
    sw_texture_tool_arrow(tool, (SwVec2){-1, 0}, false);
    sw_texture_tool_arrow(tool, (SwVec2){0, 1}, true);
    expect_selection(tool, "ac");
    sw_texture_tool_delete(tool);
    expect_selection(tool, "");
    assert_int_equal(sw_easel_texture(tool->easel)->frame_count, 1);
    sw_texture_tool_free(tool);
}

static void frames_are_drawn_moved_and_resized_by_hand_within_the_picture(void **state)
{
    SwTextureTool *tool = open_tool(SW_EASEL_CUT);
    SwEditor *editor = tool->easel->editor;
    drag(tool, at(40.2, 39.7), at(30, 30));
    expect(tool, SW_KEYS("frames", "3", "rect"), "[30, 30, 10, 10]");
    drag(tool, at(35, 35), at(99, 33));
    expect(tool, SW_KEYS("frames", "3", "rect"), "[38, 28, 10, 10]");
    drag(tool, at(38, 38), at(34, 0));
    expect(tool, SW_KEYS("frames", "3", "rect"), "[34, 28, 14, 1]");
    sw_editor_undo(editor);
    sw_texture_tool_press(tool, at(43, 33));
    sw_texture_tool_move(tool, at(20, 33));
    sw_texture_tool_escape(tool);
    expect(tool, SW_KEYS("frames", "3", "rect"), "[38, 28, 10, 10]");
    sw_editor_show(editor, FIXTURE_SCENE, NULL);
    sw_editor_undo(editor);
    assert_string_equal(sw_editor_picture(editor)->path, SHEET);
    expect(tool, SW_KEYS("frames", "3", "rect"), "[30, 30, 10, 10]");
    sw_texture_tool_free(tool);
}

static void each_of_several_outlines_is_drawn_edited_and_removed_by_itself(void **state)
{
    SwTextureTool *tool = open_tool(SW_EASEL_OUTLINE);
    static const SwVec2 CLICKS[] = {{11, 0}, {17, 0},  {12, 5},  {12, 0},
                                    {24, 6}, {24, 12}, {18, 12}, {18, 12}};
    click(tool, 15, 5);
    for (int i = 0; i < SW_COUNT(CLICKS); i++) {
        if (i % 4 == 0) sw_texture_tool_begin_outline(tool);
        click(tool, CLICKS[i].x, CLICKS[i].y);
    }
    assert_false(tool->is_drawing);
    drag(tool, at(17, 0), at(19.2, 1.1));
    expect(tool, SW_KEYS("frames", "b", "outlines"),
           "[[[0, 0], [7, 1], [0, 5]], [[12, 6], [12, 12], [6, 12]]]");
    assert_string_equal(sw_project_undo_name(tool->easel->project), "Move point of b");
    click(tool, 24, 9);
    sw_texture_tool_delete(tool);
    expect(tool, SW_KEYS("frames", "b", "outlines"), "[[[0, 0], [7, 1], [0, 5]]]");
    sw_texture_tool_free(tool);
}

static double wall_width(SwTextureTool *tool)
{
    SwWorld *world = sw_editor_world(tool->easel->editor);
    SwBounds bounds = sw_collider_shape(world, fixture_object(world, "Wall"))->bounds;
    return bounds.max.x - bounds.min.x;
}

static void a_frame_collider_follows_its_outline_during_the_drag(void **state)
{
    SwTextureTool *tool = open_tool(SW_EASEL_OUTLINE);
    click(tool, 15, 5);
    sw_easel_use_preset(tool->easel, &(SwOutlinePreset){3, {{0, 0}, {0.5, 1}, {0, 1}}});
    assert_true(wall_width(tool) == 6);
    sw_texture_tool_press(tool, at(18, 12));
    sw_texture_tool_move(tool, at(21, 12));
    assert_true(wall_width(tool) == 9);
    sw_texture_tool_escape(tool);
    sw_texture_tool_release(tool, at(21, 12));
    assert_true(wall_width(tool) == 6);
    sw_easel_use_trace(tool->easel);
    assert_true(wall_width(tool) == 12);
    sw_texture_tool_free(tool);
}

static void a_stroke_marks_or_clears_all_that_it_crosses_in_one_step(void **state)
{
    SwTextureTool *tool = open_tool(SW_EASEL_TERRAIN);
    const char *const *marks = SW_KEYS("terrains", "terrain", "frames");
    sw_easel_add_terrain(tool->easel);
    drag(tool, at(6, 10), at(18, 10));
    expect(tool, marks, "{'a': 'bottom_right bottom', 'b': 'bottom bottom_left'}");
    drag(tool, at(10, 10), at(14, 10));
    click(tool, 18, 6);
    click(tool, 6, 18);
    expect(tool, marks, "{'a': 'bottom', 'c': ''}");
    for (int i = 0; i < 4; i++) sw_editor_undo(tool->easel->editor);
    expect(tool, marks, "null");
    sw_texture_tool_free(tool);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clicks_bands_and_arrows_select_in_the_order_of_picking),
        cmocka_unit_test(frames_are_drawn_moved_and_resized_by_hand_within_the_picture),
        cmocka_unit_test(each_of_several_outlines_is_drawn_edited_and_removed_by_itself),
        cmocka_unit_test(a_frame_collider_follows_its_outline_during_the_drag),
        cmocka_unit_test(a_stroke_marks_or_clears_all_that_it_crosses_in_one_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
