#include "core/project/object_edits.h"
#include "tests/unit/fixture.h"

static bool set_number(SwProject *project, SwItem *item, const char *key, double number)
{
    return sw_edit_set(project, item, key, sw_data_number(number), NULL);
}

static double number_of(const SwItem *item, const char *key)
{
    return sw_data_as_number(sw_data_get(item->keys, key), NAN);
}

static void a_drag_is_one_step_and_one_that_comes_back_is_none(void **state)
{
    SwProject *project = fixture_open(fixture_files("", "{'id': 'a', 'x': 1}"));
    SwItem *item = fixture_item(project, "a");
    for (int end = 1; end <= 2; end++) {
        sw_edit_begin(project, "Move %s", "it");
        for (int x = 100; x >= end; x--) set_number(project, item, "x", x);
        sw_edit_end(project);
        assert_int_equal(sw_project_is_modified(project), end == 2);
    }
    assert_string_equal(sw_project_undo_name(project), "Move it");
    sw_project_undo(project);
    assert_near(number_of(item, "x"), 1, 0);
    assert_null(sw_project_undo_name(project));
    sw_project_redo(project);
    assert_near(number_of(item, "x"), 2, 0);
    sw_project_free(project);
}

static void nudges_join_except_across_a_save(void **state)
{
    SwProject *project = fixture_open(fixture_files("", "{'id': 'a', 'x': 1}"));
    SwItem *item = fixture_item(project, "a");
    for (int x = 2; x <= 5; x++) {
        sw_edit_begin(project, "Nudge");
        set_number(project, item, "x", x);
        sw_edit_end_joined(project);
        if (x == 3) sw_project_save(project, NULL);
    }
    sw_project_undo(project);
    assert_near(number_of(item, "x"), 3, 0);
    assert_false(sw_project_is_modified(project));
    sw_project_undo(project);
    assert_near(number_of(item, "x"), 1, 0);
    sw_project_free(project);
}

static void a_new_collider_fits_its_sprite_and_a_second_placement_overrides_it(void **state)
{
    SwFiles *files = fixture_files("", "{'id': 'a', 'type': 'sprite', 'name': 'Old crate', "
                                       "'picture': 'a.png', 'pivot_y': 1}, {'id': 'b'}");
    fixture_write_picture(files, "a.png", 20, 10, (SwColor){0});
    SwProject *project = fixture_open(files);
    const char *asset = "colliders/old_crate.collider.json";
    SwItem *first =
        sw_edit_add_object(project, fixture_item(project, "a"), SW_COLLIDER, (SwVec2){0}, NULL);
    assert_near(number_of(first, "y"), -5, 0);
    assert_near(number_of(sw_item_asset(project, first), "width"), 20, 0);
    SwItem *second =
        sw_edit_place_asset(project, fixture_item(project, "b"), asset, (SwVec2){0}, NULL);
    assert_int_equal(sw_project_count_placements(project, asset), 2);

    const SwProp *width = sw_props_find(SW_COLLIDER, "width");
    sw_edit_begin(project, "Resize");
    assert_false(set_number(project, second, "width", -1));
    set_number(project, second, "width", 32);
    assert_true(sw_item_overrides(second, width));
    set_number(project, second, "width", 20);
    assert_false(sw_item_overrides(second, width));
    sw_edit_end(project);
    sw_project_free(project);
}

static void reparenting_keeps_an_object_where_it_is_on_screen(void **state)
{
    SwProject *project = fixture_open(
        fixture_files("", "{'id': 'arm', 'x': 10, 'rotation': 90, 'scale_x': 2, 'scale_y': 2}, "
                          "{'id': 'a', 'x': 10, 'y': 8, 'scale_x': -1}"));
    SwItem *item = fixture_item(project, "a"), *arm = fixture_item(project, "arm");
    assert_non_null(sw_edit_reparent(project, item, arm, -1, NULL));
    assert_near(number_of(item, "x"), 4, 0);
    assert_near(number_of(item, "rotation"), -90, 0);
    assert_near(number_of(item, "scale_x"), -0.5, 0);
    assert_near(number_of(item, "scale_y"), 0.5, 0);
    assert_null(sw_edit_reparent(project, arm, item, -1, NULL));
    sw_project_free(project);
}

static void a_duplicate_refers_to_its_own_objects(void **state)
{
    SwProject *project = fixture_open(fixture_files(
        "", "{'id': 'car', 'name': 'Car 2', 'children': [{'id': 'wheel'}, {'type': 'behavior', "
            "'variables': {'own': {'ref': 'wheel'}, 'other': {'ref': 'road'}}}]}, {'id': 'road'}"));
    const SwItem *copy = sw_edit_duplicate(project, fixture_item(project, "car"), NULL);
    const SwData *variables = sw_data_get(copy->children[1]->keys, "variables");
    assert_string_equal(sw_item_name(project, copy), "Car 3");
    assert_string_not_equal(sw_item_id(copy->children[0]), "wheel");
    assert_string_equal(sw_data_as_text(sw_data_get_in(variables, SW_KEYS("own", "ref")), ""),
                        sw_item_id(copy->children[0]));
    assert_string_equal(sw_data_as_text(sw_data_get_in(variables, SW_KEYS("other", "ref")), ""),
                        "road");
    sw_project_free(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_is_one_step_and_one_that_comes_back_is_none),
        cmocka_unit_test(nudges_join_except_across_a_save),
        cmocka_unit_test(a_new_collider_fits_its_sprite_and_a_second_placement_overrides_it),
        cmocka_unit_test(reparenting_keeps_an_object_where_it_is_on_screen),
        cmocka_unit_test(a_duplicate_refers_to_its_own_objects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
