#include "core/project/collider_edits.h"
#include "tests/unit/fixture.h"

#define WORN "{'id': 'c', 'asset': 'c.collider.json'"

static SwProject *open_with(const char *objects)
{
    SwFiles *files = fixture_files("", objects);
    fixture_write_picture(files, "a.png", 64, 32, (SwColor){255, 0, 0, 255});
    fixture_write(files, "a.png.json",
                  "{'frames': {'bare': {'rect': [0, 0, 32, 16]}, 'ramp': {'rect': [32, 0, 32, 16],"
                  " 'outlines': [[[0, 16], [32, 0], [32, 16]]]}}}");
    fixture_write(files, "c.collider.json", "{'width': 20, 'height': 10}");
    return fixture_open(files);
}

/* All that it stores but what says which object it is. */
static void assert_stores(const SwItem *item, const char *members)
{
    SwData *keys = sw_data_ref(item->keys), *wanted = fixture_data(members);
    for (const char *const *key = SW_KEYS("type", "asset", "name"); *key; key++)
        sw_data_put(&keys, *key, NULL);
    SwBuffer text = {0};
    sw_json_write_line(&text, keys);
    if (!sw_data_equal(keys, wanted)) fail_msg("it stores %s, not %s", text.bytes, members);
    sw_buffer_free(&text);
    sw_data_unref(wanted);
    sw_data_unref(keys);
}

static void assert_new_collider(const char *sprite, const char *asset, const char *placement)
{
    char *objects = sw_format("{'id': 's', 'type': 'sprite', %s}", sprite);
    SwProject *project = open_with(objects);
    int file_count = sw_project_file_count(project);
    SwItem *item = sw_edit_add_collider(project, fixture_item(project, "s"), (SwVec2){0}, NULL);
    assert_stores(sw_item_asset(project, item), asset);
    assert_stores(item, placement);
    assert_true(sw_project_undo(project));
    assert_null(sw_project_undo_name(project));
    assert_int_equal(sw_project_file_count(project), file_count);
    sw_project_free(project);
    free(objects);
}

static void a_new_collider_is_a_box_over_a_sprite_without_outlines(void **state)
{
    assert_new_collider("'picture': 'a.png', 'pivot_x': 0, 'pivot_y': 1", "{'width': 64}",
                        "{'x': 32, 'y': -16}");
    assert_new_collider("'picture': 'a.png#bare', 'flip_x': true", "{'height': 16}", "{}");
    assert_new_collider("'picture': 'gone.png#ramp'", "{}", "{}");
}

static void a_new_collider_wears_its_frame_scaled_and_mirrored_like_the_picture(void **state)
{
    const char *ramp = "{'shape': 'frame', 'frame': 'a.png#ramp', 'height': 16}";
    assert_new_collider("'picture': 'a.png#ramp', 'scale_x': 3", ramp, "{}");
    assert_new_collider("'picture': 'a.png#ramp', 'width': 64, 'height': 32, 'pivot_y': 1", ramp,
                        "{'scale_x': 2, 'scale_y': 2, 'y': -16}");
    assert_new_collider("'picture': 'a.png#ramp', 'width': 16, 'height': 8, 'flip_x': true", ramp,
                        "{'scale_x': -0.5, 'scale_y': 0.5}");
    assert_new_collider("'picture': 'a.png#ramp', 'flip_y': true", ramp, "{'scale_y': -1}");
}

static void a_new_collider_is_as_round_as_a_plain_sprite(void **state)
{
    assert_new_collider("'corner_radius': 99", "{'shape': 'circle'}", "{}");
    assert_new_collider("'corner_radius': 16, 'width': 80", "{'shape': 'capsule', 'width': 80}",
                        "{}");
    assert_new_collider("'corner_radius': 15", "{}", "{}");
    assert_new_collider("'corner_radius': 99, 'picture': 'a.png'", "{'width': 64}", "{}");
}

static void a_stretched_frame_keeps_the_box(void **state)
{
    assert_new_collider("'picture': 'a.png#ramp', 'width': 33", "{'width': 33, 'height': 16}",
                        "{}");
    assert_new_collider("'picture': 'a.png#ramp', 'width': 0, 'height': 0",
                        "{'width': 0, 'height': 0}", "{}");
}

static void assert_fits(const char *sprite, const char *before, const char *after)
{
    char *objects =
        sw_format("{'type': 'sprite', %s, 'children': [" WORN ", %s}]}", sprite, before);
    SwProject *project = open_with(objects);
    SwItem *item = fixture_item(project, "c");
    sw_edit_fit_to_sprite(project, item);
    assert_stores(item, after);
    assert_stores(sw_item_asset(project, item), "{'width': 20, 'height': 10}");
    assert_true(sw_project_undo(project));
    assert_false(sw_project_is_modified(project));
    sw_project_free(project);
    free(objects);
}

static void fitting_overrides_only_what_differs_from_the_asset_and_centres(void **state)
{
    assert_fits("'width': 20, 'height': 40", "'width': 7, 'x': 5, 'y': 6", "{'height': 40}");
    assert_fits("'picture': 'a.png', 'pivot_x': 0", "'shape': 'capsule'",
                "{'shape': 'capsule', 'width': 64, 'height': 32, 'x': 32}");
}

static void fitting_divides_out_the_scale_and_swaps_for_a_quarter_turn(void **state)
{
    const char *sprite = "'width': 80, 'height': 48, 'scale_x': 5";
    assert_fits(sprite, "'scale_x': -2, 'scale_y': 4",
                "{'scale_x': -2, 'scale_y': 4, 'width': 40, 'height': 12}");
    assert_fits(sprite, "'rotation': -270, 'scale_x': 2",
                "{'rotation': -270, 'scale_x': 2, 'width': 24, 'height': 80}");
    assert_fits(sprite, "'rotation': 180", "{'rotation': 180, 'width': 80, 'height': 48}");
    assert_fits(sprite, "'scale_x': 0", "{'scale_x': 0, 'width': 80, 'height': 48}");
}

static void a_fitted_circle_lies_inside_its_sprite(void **state)
{
    assert_fits("'width': 80, 'height': 48", "'shape': 'circle', 'scale_y': 2",
                "{'shape': 'circle', 'scale_y': 2, 'radius': 12}");
    /* 160 x 48 px on screen, where the circle grows by 2. */
    assert_fits("'width': 80, 'height': 48, 'scale_x': 2", "'shape': 'circle'",
                "{'shape': 'circle', 'radius': 12}");
}

static void outlines_and_colliders_off_a_sprite_cannot_fit(void **state)
{
    SwProject *project = open_with(
        "{'type': 'sprite', 'width': 9, 'children': [{'id': 'group'},"
        " {'id': 'polygon', 'type': 'collider', 'shape': 'polygon'},"
        " {'id': 'line', 'type': 'collider', 'shape': 'line'},"
        " {'id': 'frame', 'type': 'collider', 'shape': 'frame'}]},"
        "{'id': 'top', 'type': 'collider'}, {'children': [{'id': 'grouped', 'type': 'collider'}]}");
    const char *const *id = SW_KEYS("group", "polygon", "line", "frame", "top", "grouped");
    for (; *id; id++) {
        assert_false(sw_item_can_fit_sprite(project, fixture_item(project, *id)));
        sw_edit_fit_to_sprite(project, fixture_item(project, *id));
    }
    assert_null(sw_project_undo_name(project));
    sw_project_free(project);
}

static void each_shape_starts_sound_and_drawn_corners_stay(void **state)
{
    SwProject *project = open_with("{'type': 'sprite', 'picture': 'a.png#ramp', 'children': [" WORN
                                   "}, {'id': 'd', 'type': 'collider', 'shape': 'polygon',"
                                   " 'points': [[0, 0], [9, 0], [0, 9]]}]}");
    SwItem *item = fixture_item(project, "c"), *drawn = fixture_item(project, "d");
    assert_true(sw_edit_set_shape(project, item, sw_data_text("line"), NULL));
    assert_stores(item, "{'shape': 'line', 'points': [[-10, 0], [10, 0]]}");
    assert_true(sw_edit_set_shape(project, item, sw_data_text("polygon"), NULL));
    assert_stores(item, "{'shape': 'polygon'}");
    assert_true(sw_edit_set_shape(project, item, sw_data_text("frame"), NULL));
    assert_stores(item, "{'shape': 'frame', 'frame': 'a.png#ramp'}");
    assert_true(sw_edit_set_shape(project, drawn, sw_data_text("line"), NULL));
    assert_stores(drawn, "{'shape': 'line', 'points': [[0, 0], [9, 0], [0, 9]]}");
    assert_false(sw_edit_set_shape(project, drawn, sw_data_text("star"), NULL));
    sw_project_free(project);
}

static void too_few_corners_are_reset_to_a_sound_shape_in_one_step(void **state)
{
    SwProject *project =
        open_with("{'id': 'p', 'type': 'collider', 'shape': 'polygon', 'points': []},"
                  "{'id': 'l', 'type': 'collider', 'shape': 'line', 'points': [[3, 4]]}");
    SwItem *polygon = fixture_item(project, "p"), *line = fixture_item(project, "l");
    sw_edit_reset_points(project, polygon);
    assert_stores(polygon, "{'shape': 'polygon'}");
    sw_edit_reset_points(project, line);
    assert_stores(line, "{'shape': 'line', 'points': [[-16, 0], [16, 0]]}");
    assert_false(sw_item_can_reset_points(project, polygon));
    assert_false(sw_item_can_reset_points(project, line));

    assert_true(sw_project_undo(project) && sw_project_undo(project));
    assert_stores(polygon, "{'shape': 'polygon', 'points': []}");
    assert_true(sw_edit_set_shape(project, polygon, sw_data_text("line"), NULL));
    assert_stores(polygon, "{'shape': 'line', 'points': [[-16, 0], [16, 0]]}");
    sw_project_free(project);
}

static void set_points(SwProject *project, SwItem *item, const char *points)
{
    sw_edit_begin(project, "Set points");
    assert_true(sw_edit_set(project, item, "points", fixture_data(points), NULL));
    sw_edit_end(project);
}

static void a_placement_is_reset_to_its_assets_corners_unless_those_are_unsound(void **state)
{
    SwProject *project = open_with(WORN ", 'shape': 'line', 'points': [[0, 0], [5, 5]]}");
    SwItem *item = fixture_item(project, "c"), *asset = sw_item_asset(project, item);
    set_points(project, asset, "[[1, 2], [3, 4]]");
    sw_edit_reset_points(project, item);
    assert_stores(item, "{'shape': 'line'}");
    assert_false(sw_item_can_reset_points(project, item));

    set_points(project, asset, "[]");
    sw_edit_reset_points(project, item);
    assert_stores(item, "{'shape': 'line', 'points': [[-10, 0], [10, 0]]}");
    sw_project_free(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_collider_is_a_box_over_a_sprite_without_outlines),
        cmocka_unit_test(a_new_collider_wears_its_frame_scaled_and_mirrored_like_the_picture),
        cmocka_unit_test(a_new_collider_is_as_round_as_a_plain_sprite),
        cmocka_unit_test(a_stretched_frame_keeps_the_box),
        cmocka_unit_test(fitting_overrides_only_what_differs_from_the_asset_and_centres),
        cmocka_unit_test(fitting_divides_out_the_scale_and_swaps_for_a_quarter_turn),
        cmocka_unit_test(a_fitted_circle_lies_inside_its_sprite),
        cmocka_unit_test(outlines_and_colliders_off_a_sprite_cannot_fit),
        cmocka_unit_test(each_shape_starts_sound_and_drawn_corners_stay),
        cmocka_unit_test(too_few_corners_are_reset_to_a_sound_shape_in_one_step),
        cmocka_unit_test(a_placement_is_reset_to_its_assets_corners_unless_those_are_unsound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
