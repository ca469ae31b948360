#include "app/sceneview/placing.h"
#include "app/sceneview/transform_drag.h"
#include "core/base/containers.h"
#include "core/project/texture_edits.h"
#include "tests/unit/editor/bench.h"

#define BIG "'type': 'sprite', 'width': 100, 'height': 100"

static double stored(Bench *bench, const char *id, const char *key)
{
    const SwItem *item = fixture_item(sw_editor_project(bench->editor), id);
    return sw_data_as_number(sw_data_get(item->keys, key), 0);
}

static void clicks_go_down_through_what_is_seen_and_a_band_takes_what_it_touches(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT,
               "{'id': 'low', " BIG ", 'x': 100, 'y': 100},"
               "{'id': 'high', " BIG ", 'x': 100, 'y': 100},"
               "{'id': 'clear', 'type': 'sprite', 'picture': 'clear.png', 'x': 100, 'y': 100}");
    assert_string_equal(click(&bench, 90, 90), "high");
    assert_string_equal(click(&bench, 90, 90), "low");
    assert_string_equal(click(&bench, 90, 90), "clear");
    drag(&bench, 120, 120, 125, 120);
    assert_near(stored(&bench, "high", "x"), 105, 0);
    assert_string_equal(click(&bench, 400, 400), "");
    drag(&bench, 400, 400, 120, 120);
    assert_int_equal(sw_editor_selection_count(bench.editor), 3);
    close_bench(&bench);
}

static void a_drag_under_a_turned_parent_follows_the_pointer_as_one_step(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT,
               "{'x': 200, 'y': 200, 'rotation': 90, 'scale_x': 2, 'children': [{'id': 'a', " BIG
               ", 'name': 'Hero', 'children': [{'id': 'body', 'type': 'collider'}]}]}");
    SwProject *project = sw_editor_project(bench.editor);
    drag(&bench, 200, 200, 230, 240); /* From the collider's icon. */
    assert_near(stored(&bench, "a", "x"), 20, 0);
    assert_near(stored(&bench, "a", "y"), -30, 0);
    assert_string_equal(sw_project_undo_name(project), "Move Hero");
    sw_editor_undo(bench.editor);
    assert_null(sw_project_undo_name(project));

    bench.tool->press(bench.tool, (SwPointer){{200, 200}});
    bench.tool->move(bench.tool, (SwPointer){{300, 300}});
    assert_true(sw_editor_cancel_drag(bench.editor));
    bench.tool->release(bench.tool, (SwPointer){{320, 320}});
    assert_near(stored(&bench, "a", "x"), 0, 0);
    assert_false(sw_project_is_modified(project));
    close_bench(&bench);
}

static void what_has_parallax_is_picked_dragged_and_dropped_where_it_shows(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT,
               "{'type': 'camera', 'x': 340, 'y': 235, 'zoom': 2},"
               "{'id': 'sky', " BIG ", 'x': 200, 'y': 200, 'parallax_x': 0, 'parallax_y': 0}");
    /* The frame begins at 100, 100, and shows a px of the screen as half of one. */
    assert_string_equal(click(&bench, 230, 200), "");
    assert_string_equal(click(&bench, 210, 210), "sky");
    drag(&bench, 210, 210, 240, 220);
    assert_near(stored(&bench, "sky", "x"), 260, 0);
    assert_near(stored(&bench, "sky", "y"), 220, 0);

    SwProject *project = sw_editor_project(bench.editor);
    sw_edit_begin(project, "Add");
    sw_edit_create(project, "moon.prefab.json",
                   fixture_data("{'format': 1, 'parallax_x': 0, 'parallax_y': 0}"), NULL);
    sw_edit_end(project);
    assert_true(sw_place_asset(&bench.stage, "moon.prefab.json", (SwVec2){400, 150}));
    assert_near(stored(&bench, sw_editor_selected(bench.editor, 0), "x"), 600, 0);
    assert_near(stored(&bench, sw_editor_selected(bench.editor, 0), "y"), 100, 0);
    close_bench(&bench);
}

static void handles_resize_a_placement_and_turn_it(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT,
               "{'id': 'a', 'asset': 'box.collider.json', 'x': 100, 'y': 100}");
    assert_string_equal(click(&bench, 85, 70), "a");
    drag(&bench, 130, 100, 170, 90);
    assert_near(stored(&bench, "a", "width"), 100, 0);
    assert_near(stored(&bench, "a", "x"), 120, 0);
    assert_null(sw_data_get(fixture_item(sw_editor_project(bench.editor), "a")->keys, "height"));
    drag(&bench, 192, 100, 120, 172);
    assert_near(stored(&bench, "a", "rotation"), 90, 0);
    close_bench(&bench);
}

static void a_corner_snaps_to_the_grid_and_nudges_are_one_step(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_MOVE, "{'id': 'a', " BIG ", 'x': 100, 'y': 100}");
    bench.stage.snaps_to_grid = true;
    drag(&bench, 100, 100, 111, 100);
    assert_near(stored(&bench, "a", "x"), 64 + 50, 0);
    for (int i = 0; i < 3; i++) sw_nudge_selection(&bench.stage, (SwVec2){1, 0});
    assert_near(stored(&bench, "a", "x"), 117, 0);
    sw_editor_undo(bench.editor);
    assert_near(stored(&bench, "a", "x"), 114, 0);
    close_bench(&bench);
}

static void a_dropped_collider_joins_the_sprite_under_it(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT, "{'id': 'a', " BIG ", 'x': 100, 'y': 100}");
    assert_true(sw_place_asset(&bench.stage, "box.collider.json", (SwVec2){120, 120}));
    assert_string_equal(sw_item_id(sw_editor_selected_item(bench.editor, 0)->parent), "a");
    assert_true(sw_place_asset(&bench.stage, "clear.png", (SwVec2){120, 130}));
    assert_near(stored(&bench, sw_editor_selected(bench.editor, 0), "y"), 130, 0);
    close_bench(&bench);
}

static void expect_dropped(Bench *bench, const char *asset, const char *picture, const char *plays)
{
    assert_true(sw_place_asset(&bench->stage, asset, (SwVec2){100, 100}));
    const SwData *keys = sw_editor_selected_item(bench->editor, 0)->keys;
    assert_string_equal(sw_data_as_text(sw_data_get(keys, "picture"), ""), picture);
    assert_string_equal(sw_data_as_text(sw_data_get(keys, "animation"), ""), plays);
}

static void a_dropped_sheet_gives_its_first_frame_and_a_tileset_stays_whole(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT, "");
    SwProject *project = sw_editor_project(bench.editor);
    expect_dropped(&bench, "clear.png", "clear.png", "");
    sw_edit_begin(project, "Cut");
    sw_edit_create(project, "clear.png.json",
                   fixture_data("{'format': 1, 'frames': {'arms': {'rect': [4, 0, 4, 4]}, "
                                "'stand': {'rect': [0, 0, 4, 4]}}, 'animations': {"
                                "'cheer': {'frames': [{'frame': 'arms', 'seconds': 1}]}, "
                                "'idle': {'frames': [{'frame': 'stand', 'seconds': 1}]}}}"),
                   NULL);
    sw_edit_end(project);
    expect_dropped(&bench, "clear.png", "clear.png#stand", "idle");
    expect_dropped(&bench, "clear.png#arms", "clear.png#arms", "");
    assert_true(
        sw_texture_set(project, "clear.png", SW_KEYS("arms"), "solid", sw_data_bool(true), NULL));
    expect_dropped(&bench, "clear.png", "clear.png", "");
    close_bench(&bench);
}

static void a_drawn_rope_takes_clicks_only_along_its_line(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT,
               "{'id': 'back', " BIG ", 'x': 200, 'y': 120},"
               "{'x': 100, 'y': 100, 'children': [{'type': 'collider'}, {'type': 'rigidbody'},"
               "{'id': 'rope', 'type': 'joint', 'kind': 'distance', 'end_x': 200, 'limit': true, "
               "'lower': 0, 'upper': 300, 'thickness': 4}]}");
    /* It sags by the root of 100 * (300 / 4 + 200 / 8), which is 100 px. */
    assert_string_equal(click(&bench, 200, 140), "back");
    assert_string_equal(click(&bench, 110, 195), "");
    assert_string_equal(click(&bench, 200, 196), "rope");
    assert_string_equal(click(&bench, 200, 190), "");
    drag(&bench, 60, 260, 115, 190);
    assert_int_equal(sw_editor_selection_count(bench.editor), 0);
    close_bench(&bench);
}

static void icons_stand_in_a_row_above_a_small_picture_and_on_a_large_one(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT,
               "{'type': 'sprite', 'width': 48, 'height': 60, 'x': 100, 'y': 100, 'children': ["
               "{'id': 'body', 'type': 'collider', 'y': 4}, {'id': 'mass', 'type': 'rigidbody'}]}");
    assert_string_equal(click(&bench, 90, 55), "body");
    assert_string_equal(click(&bench, 110, 55), "mass");
    bench.stage.view.zoom = 2;
    assert_string_equal(click(&bench, 200, 195), "mass");

    bench.stage.view.zoom = 0.1;
    sw_stage_place_icons(&bench.stage);
    assert_int_equal(arrcount(bench.stage.icons), 1);
    sw_editor_select(bench.editor, NULL);
    sw_stage_place_icons(&bench.stage);
    assert_int_equal(arrcount(bench.stage.icons), 0);
    close_bench(&bench);
}

static void a_groups_icons_pile_up_above_its_sprite(void **state)
{
    Bench bench;
    open_bench(
        &bench, SW_TOOL_SELECT,
        "{'x': 100, 'y': 100, 'children': [{'type': 'sprite', 'width': 48, 'height': 60},"
        " {'id': 'first', 'type': 'behavior'}, {'type': 'behavior'}, {'type': 'behavior'},"
        " {'type': 'behavior'}, {'type': 'behavior'}, {'id': 'sixth', 'type': 'behavior'}]}");
    assert_string_equal(click(&bench, 60, 55), "first");
    assert_string_equal(click(&bench, 100, 35), "sixth");
    close_bench(&bench);
}

static void a_prefabs_parts_have_icons_only_while_some_of_it_is_selected(void **state)
{
    static const struct {
        const char *selected;
        int icons;
    } CASES[] = {{NULL, 0}, {"a", 2}, {"ab/pin", 2}};
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT,
               "{'id': 'a', 'asset': 'gate.prefab.json', 'x': 100, 'y': 100},"
               "{'id': 'ab', 'asset': 'gate.prefab.json', 'x': 300, 'y': 100}");
    for (int i = 0; i < SW_COUNT(CASES); i++) {
        sw_editor_select(bench.editor, CASES[i].selected);
        sw_stage_place_icons(&bench.stage);
        assert_int_equal(arrcount(bench.stage.icons), CASES[i].icons);
    }
    close_bench(&bench);
}

static void what_a_run_spawns_is_selected_by_click_and_band_but_not_dragged(void **state)
{
    Bench bench;
    open_bench(&bench, SW_TOOL_SELECT, "{'type': 'behavior', 'graph': 'maker.graph.json'}");
    SwProject *project = sw_editor_project(bench.editor);
    assert_true(sw_editor_start(bench.editor, SW_MODE_EDITOR));
    sw_editor_step_once(bench.editor);
    assert_true(sw_reference_is_spawned(click(&bench, 300, 300)));
    assert_true(sw_stage_is_selected(&bench.stage, sw_stage_selected(&bench.stage, 0)));
    assert_string_equal(click(&bench, 500, 500), "");
    drag(&bench, 500, 500, 320, 320);
    assert_true(sw_reference_is_spawned(sw_editor_selected(bench.editor, 0)));
    drag(&bench, 310, 310, 400, 400);
    assert_near(sw_stage_selected(&bench.stage, 0)->props.x, 300, 0);
    assert_false(sw_place_asset(&bench.stage, "box.collider.json", (SwVec2){300, 300}));
    assert_false(sw_project_is_modified(project));
    close_bench(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clicks_go_down_through_what_is_seen_and_a_band_takes_what_it_touches),
        cmocka_unit_test(a_drag_under_a_turned_parent_follows_the_pointer_as_one_step),
        cmocka_unit_test(what_has_parallax_is_picked_dragged_and_dropped_where_it_shows),
        cmocka_unit_test(handles_resize_a_placement_and_turn_it),
        cmocka_unit_test(a_corner_snaps_to_the_grid_and_nudges_are_one_step),
        cmocka_unit_test(a_dropped_collider_joins_the_sprite_under_it),
        cmocka_unit_test(a_dropped_sheet_gives_its_first_frame_and_a_tileset_stays_whole),
        cmocka_unit_test(a_drawn_rope_takes_clicks_only_along_its_line),
        cmocka_unit_test(icons_stand_in_a_row_above_a_small_picture_and_on_a_large_one),
        cmocka_unit_test(a_groups_icons_pile_up_above_its_sprite),
        cmocka_unit_test(a_prefabs_parts_have_icons_only_while_some_of_it_is_selected),
        cmocka_unit_test(what_a_run_spawns_is_selected_by_click_and_band_but_not_dragged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
