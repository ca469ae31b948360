#include "app/sceneview/align.h"
#include "app/sceneview/arrange.h"
#include "app/sceneview/draw_order.h"
#include "app/sceneview/transform_drag.h"
#include "app/ui/objects/object_actions.h"
#include "app/ui/objects/object_switches.h"
#include "core/base/containers.h"
#include "core/project/object_clip.h"
#include "core/project/placed_edits.h"
#include "tests/unit/editor/bench.h"

#define BIG "'type': 'sprite', 'width': 100, 'height': 100"

static void choose(Bench *bench, const char *const *references)
{
    sw_editor_select_all_of(bench->editor, references, (int)g_strv_length((char **)references));
}

static SwVec2 place_of(Bench *bench, const char *reference)
{
    SwObject *object = sw_editor_find_object(bench->editor, reference);
    return sw_object_transform(sw_editor_world(bench->editor), object)->origin;
}

static const char *undo_name(Bench *bench)
{
    return sw_project_undo_name(sw_editor_project(bench->editor));
}

/* A scene whose `car` places a prefab with a wheel to the right of its body. */
static void open_garage(Bench *bench)
{
    open_bench(bench, SW_TOOL_SELECT, "");
    SwProject *project = sw_editor_project(bench->editor);
    sw_edit_begin(project, "Garage");
    sw_edit_create(project, "car.prefab.json",
                   fixture_data("{'id': 'top', 'locked': true, " BIG
                                ", 'children': [{'id': 'wheel',"
                                " 'name': 'Wheel', 'x': 200, " BIG "}]}"),
                   NULL);
    sw_edit_insert(project, sw_editor_scene(bench->editor)->root, -1,
                   fixture_data("{'id': 'car', 'asset': 'car.prefab.json', 'x': 100, 'y': 100}"),
                   NULL);
    sw_edit_end(project);
}

static const char *click_as(Bench *bench, SwPointer pointer)
{
    bench->tool->press(bench->tool, pointer);
    bench->tool->release(bench->tool, pointer);
    return sw_editor_selected(bench->editor, 0);
}

static void a_grid_repeats_the_selection_on_screen_in_reading_order(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT,
               "{'id': 'wall', 'rotation': 90, 'scale_x': 2, 'scale_y': 2, 'children': ["
               "{'id': 'a', 'name': 'Brick', 'type': 'sprite', 'width': 10, 'height': 30}]}");
    SwProject *project = sw_editor_project(bench.editor);
    choose(&bench, SW_KEYS("a"));
    sw_edit_begin(project, "Grid");
    SwReferences all = sw_arrange_grid(bench.editor, (SwGrid){3, 2, {4, 5}}, NULL);
    sw_edit_end(project);
    assert_int_equal(arrcount(all), 6);
    for (int i = 0; i < 6; i++) {
        int column = i % 3, row = i / 3;
        assert_near(place_of(&bench, all[i]->chars).x, 64 * column, 1e-6);
        assert_near(place_of(&bench, all[i]->chars).y, 25 * row, 1e-6);
        assert_int_equal(fixture_item(project, all[i]->chars)->index, i);
    }
    assert_string_equal(sw_item_name(project, fixture_item(project, all[5]->chars)), "Brick 6");
    sw_references_free(all);
    close_bench(&bench);
}

static void a_click_takes_the_placement_and_a_double_click_goes_inside(void **state)
{
    Bench bench;
    open_garage(&bench);
    assert_string_equal(click(&bench, 300, 110), "car");
    assert_string_equal(click_as(&bench, (SwPointer){{300, 110}, .is_double = true}), "car/wheel");
    drag(&bench, 300, 110, 300, 140);
    drag(&bench, 350, 130, 370, 130); /* Its right handle. */
    const SwItem *override = sw_document_find(sw_editor_scene(bench.editor), "car")->overrides[0];
    assert_near(sw_data_as_number(sw_data_get(override->keys, "y"), 0), 30, 0);
    assert_near(sw_data_as_number(sw_data_get(override->keys, "width"), 0), 120, 0);
    assert_string_equal(undo_name(&bench), "Resize Wheel");
    click(&bench, 700, 500);
    assert_string_equal(click_as(&bench, (SwPointer){{300, 110}, .control = true}), "car/wheel");
    close_bench(&bench);
}

static void a_collider_inside_a_placement_fits_its_overridden_sprite(void **state)
{
    Bench bench;
    open_garage(&bench);
    SwProject *project = sw_editor_project(bench.editor);
    sw_edit_begin(project, "Rim");
    sw_edit_insert(project,
                   sw_document_find(sw_project_document(project, "car.prefab.json"), "wheel"), -1,
                   fixture_data("{'id': 'rim', 'type': 'collider'}"), NULL);
    sw_edit_set_placed(project, sw_editor_scene(bench.editor), "car/wheel", "width",
                       sw_data_number(70), NULL);
    sw_edit_end(project);
    sw_editor_select(bench.editor, "car/rim");
    sw_objects_fit_to_sprite(bench.editor);
    assert_near(sw_editor_find_object(bench.editor, "car/rim")->props.collider.width, 70, 0);
    close_bench(&bench);
}

static void in_a_prefab_everything_stays_under_its_top(void **state)
{
    Bench bench;
    open_garage(&bench);
    sw_editor_show(bench.editor, "car.prefab.json", NULL);
    assert_string_equal(click(&bench, 200, 10), "");
    sw_objects_toggle_lock(bench.editor, "top");
    assert_string_equal(click(&bench, 200, 10), "wheel");
    char *text = sw_arrange_copy(bench.editor, false);
    SwData *clip = sw_object_clip_parse(text, NULL);
    sw_editor_select(bench.editor, "top");
    assert_false(sw_objects_duplicate(bench.editor));
    sw_objects_delete(bench.editor);
    sw_arrange_paste(bench.editor, clip, (SwVec2){0, 0});
    sw_objects_shift(bench.editor, SW_SHIFT_OUT);
    assert_string_equal(sw_item_id(sw_editor_selected_item(bench.editor, 0)->parent), "top");
    assert_string_equal(undo_name(&bench), "Paste");
    sw_data_unref(clip);
    free(text);
    close_bench(&bench);
}

static void what_is_locked_is_out_of_reach_and_runs_the_same(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT,
               "{'id': 'low', " BIG "}, {'id': 'g', 'children': [{'id': 'high', " BIG "}]}");
    uint64_t hash = sw_world_hash(sw_editor_world(bench.editor));
    sw_objects_toggle_lock(bench.editor, "g");
    assert_int_equal(sw_world_hash(sw_editor_world(bench.editor)), hash);
    SwFaults faults = {0};
    sw_project_check(sw_editor_project(bench.editor), &faults);
    assert_int_equal(faults.count, 0);
    assert_string_equal(click(&bench, 10, 10), "low");
    sw_arrange_select_all(bench.editor);
    assert_int_equal(sw_editor_selection_count(bench.editor), 1);
    sw_editor_select(bench.editor, "high");
    assert_null(sw_stage_handled(&bench.stage));
    sw_nudge_selection(&bench.stage, (SwVec2){1, 0});
    assert_string_equal(undo_name(&bench), "Lock Group");
    sw_objects_toggle_lock(bench.editor, "g");
    assert_int_equal(sw_data_count(sw_editor_scene(bench.editor)->root->children[1]->keys), 0);
    close_bench(&bench);
}

static void an_alt_drag_moves_a_copy_as_one_step_or_not_at_all(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT, "{'id': 'a', 'name': 'Box', 'x': 100, 'y': 100, " BIG "}");
    SwPointer from = {{100, 100}, .alt = true}, to = {{300, 100}, .alt = true};
    bench.tool->press(bench.tool, from);
    bench.tool->move(bench.tool, to);
    sw_editor_cancel_drag(bench.editor);
    bench.tool->release(bench.tool, to);
    assert_null(undo_name(&bench));
    assert_string_equal(sw_editor_selected(bench.editor, 0), "a");
    bench.tool->press(bench.tool, from);
    bench.tool->release(bench.tool, to);
    assert_near(place_of(&bench, "a").x, 100, 0);
    assert_near(place_of(&bench, sw_editor_selected(bench.editor, 0)).x, 300, 0);
    assert_string_equal(undo_name(&bench), "Duplicate Box");
    sw_editor_undo(bench.editor);
    assert_null(undo_name(&bench));
    close_bench(&bench);
}

static void edges_line_up_gaps_even_out_and_a_drag_finds_a_guide(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT,
               "{'id': 'a', 'x': 100, 'y': 100, " BIG "}, {'id': 'c', 'x': 600, 'y': 300, " BIG "},"
               "{'scale_x': 2, 'children': [{'id': 'b', 'x': 110, 'y': 200, 'type': 'sprite',"
               " 'width': 10, 'height': 20}]}");
    choose(&bench, SW_KEYS("c", "b", "a"));
    sw_distribute_selection(&bench.stage, SW_ALONG_X);
    assert_near(place_of(&bench, "b").x, 350, 0);
    sw_align_selection(&bench.stage, SW_ALONG_Y, 1);
    assert_near(place_of(&bench, "a").y, 300, 0);
    assert_near(place_of(&bench, "b").y, 340, 0);
    assert_string_equal(undo_name(&bench), "Align 3 objects");
    sw_editor_select(bench.editor, "a");
    bench.stage.snaps_to_objects = true;
    drag(&bench, 100, 300, 496, 120);
    assert_near(place_of(&bench, "a").x, 500, 0);
    assert_near(place_of(&bench, "a").y, 120, 0);
    close_bench(&bench);
}

static void several_objects_share_handles_that_scale_and_turn_them(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT,
               "{'id': 'a', 'x': 200, 'y': 300, " BIG "}, {'id': 'b', 'x': 400, 'y': 300, " BIG
               "}");
    sw_arrange_select_all(bench.editor);
    drag(&bench, 455, 355, 610, 410);
    assert_near(place_of(&bench, "a").x, 100, 0);
    assert_near(sw_editor_find_object(bench.editor, "b")->props.scale_y, 2, 0);
    drag(&bench, 627, 300, 300, 500);
    assert_near(place_of(&bench, "b").y, 500, 0);
    assert_string_equal(undo_name(&bench), "Turn 2 objects");
    close_bench(&bench);
}

static void assert_drawn_after(Bench *bench, SwOrderChange change, const char *wanted)
{
    sw_draw_order_change(bench->editor, change);
    SwDrawList *list = &bench->stage.sprites;
    sw_draw_list_build(list, sw_editor_world(bench->editor), (SwBounds){{-999, -999}, {999, 999}});
    g_autoptr(GString) got = g_string_new(NULL);
    for (int i = 0; i < arrcount(list->items); i++)
        g_string_append(got, list->items[i].object->reference->chars);
    assert_string_equal(got->str, wanted);
}

static void draw_order_passes_what_overlaps_whatever_put_that_in_front(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT,
               "{'id': 'a', " BIG "}, {'id': 'b', 'x': 500, " BIG "}, {'id': 'c', " BIG "},"
               "{'id': 'd', 'z': 3, " BIG "}, {'z': 5, 'y_sort': true, 'children': ["
               "{'id': 'f', 'y': 9, " BIG "}, {'id': 'e', " BIG "}]}");
    choose(&bench, SW_KEYS("a"));
    assert_drawn_after(&bench, SW_ORDER_FORWARD, "bcadef");
    assert_near(sw_editor_find_object(bench.editor, "a")->props.z, 0, 0);
    assert_drawn_after(&bench, SW_ORDER_FORWARD, "bcdaef");
    assert_drawn_after(&bench, SW_ORDER_BACKWARD, "bcadef");
    choose(&bench, SW_KEYS("e"));
    assert_drawn_after(&bench, SW_ORDER_FORWARD, "bcadfe");
    choose(&bench, SW_KEYS("d", "c"));
    assert_drawn_after(&bench, SW_ORDER_TO_FRONT, "bafecd");
    assert_drawn_after(&bench, SW_ORDER_TO_BACK, "cdbafe");
    sw_editor_undo(bench.editor);
    assert_string_equal(undo_name(&bench), "Bring 2 objects to front");
    close_bench(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_grid_repeats_the_selection_on_screen_in_reading_order),
        cmocka_unit_test(a_click_takes_the_placement_and_a_double_click_goes_inside),
        cmocka_unit_test(a_collider_inside_a_placement_fits_its_overridden_sprite),
        cmocka_unit_test(in_a_prefab_everything_stays_under_its_top),
        cmocka_unit_test(what_is_locked_is_out_of_reach_and_runs_the_same),
        cmocka_unit_test(an_alt_drag_moves_a_copy_as_one_step_or_not_at_all),
        cmocka_unit_test(edges_line_up_gaps_even_out_and_a_drag_finds_a_guide),
        cmocka_unit_test(several_objects_share_handles_that_scale_and_turn_them),
        cmocka_unit_test(draw_order_passes_what_overlaps_whatever_put_that_in_front),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
