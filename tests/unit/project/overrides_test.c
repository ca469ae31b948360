/* Changes to the objects inside prefabs. */
#include "core/project/layer_edits.h"
#include "core/project/object_edits.h"
#include "core/project/placed.h"
#include "core/project/placed_edits.h"
#include "core/project/uses.h"
#include "core/project/variable_edits.h"
#include "runtime/world/system.h"
#include "tests/unit/fixture.h"

#define CAR(overrides) "{'id': 'car1', 'asset': 'car.prefab.json', 'overrides': {" overrides "}}"

static SwProject *project_of(const char *objects)
{
    SwFiles *files = fixture_files("'layers': ['Default', 'Road']", objects);
    fixture_write(files, "g.graph.json",
                  "{'variables': {'a': {'type': 'number'}, 'b': {'type': 'number'}, "
                  "'near': {'type': 'object'}, 'far': {'type': 'object'}}}");
    fixture_write(files, "wheel.prefab.json",
                  "{'id': 'top', 'name': 'Wheel', 'children': ["
                  "{'id': 'tyre', 'type': 'collider', 'name': 'Tyre', 'x': 1, 'width': 10}, "
                  "{'id': 'cap', 'name': 'Cap', 'children': [{'id': 'logo', 'name': 'Logo'}]}, "
                  "{'id': 'brain', 'type': 'behavior', 'graph': 'g.graph.json', "
                  "'variables': {'a': 1, 'b': 2, 'near': {'ref': 'top'}}}]}");
    fixture_write(files, "car.prefab.json",
                  "{'id': 'top', 'name': 'Car', 'children': [{'id': 'front', 'x': 30, "
                  "'asset': 'wheel.prefab.json', 'overrides': {'tyre': {'width': 20, 'height': 5}, "
                  "'cap': {'removed': true}, 'brain': {'variables': {'b': 3}}}}, "
                  "{'id': 'back', 'asset': 'wheel.prefab.json'}]}");
    fixture_write(files, "racer.prefab.json",
                  "{'id': 'top', 'asset': 'car.prefab.json', 'overrides': {'back': {'x': -9}}, "
                  "'children': [{'id': 'front', 'name': 'Spoiler'}]}");
    return fixture_open(files);
}

static SwWorld *world_of(const char *objects)
{
    return fixture_world(project_of(objects), SW_MODE_PLAY);
}

static SwDocument *scene_of(SwProject *project)
{
    return sw_project_document(project, FIXTURE_SCENE);
}

static void assert_data(SwData *got, const char *wanted)
{
    SwData *want = fixture_data(wanted);
    SwBuffer text = {0};
    if (got) sw_json_write_line(&text, got);
    if (!sw_data_equal(got, want)) fail_msg("got %s, want %s", sw_buffer_text(&text), wanted);
    sw_buffer_free(&text);
    sw_data_unref(want);
    sw_data_unref(got);
}

/* Of the scene's first object. */
static void assert_saves_overrides(SwProject *project, const char *wanted)
{
    SwBuffer bytes = {0};
    sw_project_write_document(project, scene_of(project), &bytes);
    SwData *saved = sw_json_literal(bytes.bytes);
    const SwData *overrides =
        sw_data_get(sw_data_at(sw_data_get(saved, "objects"), 0), "overrides");
    assert_data(overrides ? sw_data_ref(overrides) : sw_data_null(), wanted);
    sw_data_unref(saved);
    sw_buffer_free(&bytes);
}

static void the_outer_placement_wins_key_by_key(void **state)
{
    SwWorld *world = world_of(CAR("'front/tyre': {'width': 40, 'y': 2}"));
    const SwObject *tyre = sw_world_find_reference(world, "car1/front/tyre");
    assert_ptr_equal(tyre, fixture_object(world, "Car/Wheel/Tyre"));
    assert_true(tyre->props.collider.width == 40 && tyre->props.collider.height == 5);
    assert_true(tyre->props.x == 1 && tyre->props.y == 2);
    assert_near(fixture_object(world, "Car/Wheel#2/Tyre")->props.collider.width, 10, 0);
    fixture_free(world);
}

static void an_override_adds_children_removes_and_brings_back(void **state)
{
    SwWorld *world = world_of(CAR("'front/cap': {'removed': false}, 'back/cap': {'removed': true},"
                                  "'back': {'children': [{'id': 'mud', 'name': 'Mud'}]}"));
    fixture_object(world, "Car/Wheel/Cap/Logo");
    assert_null(sw_world_find_reference(world, "car1/back/logo"));
    const SwObject *mud = fixture_object(world, "Car/Wheel#2/Mud");
    assert_string_equal(mud->reference->chars, "mud");
    assert_null(sw_object_next_sibling(world, mud));
    fixture_free(world);
}

static void variables_merge_and_each_reference_counts_from_its_own_file(void **state)
{
    SwWorld *world =
        world_of(CAR("'front/brain': {'variables': {'far': {'ref': 'tyre'}}}") ", {'id': 'tyre', "
                                                                               "'name': 'Spare'}");
    assert_data(sw_world_describe_variables(world, fixture_object(world, "Car/Wheel/Behavior")->id),
                "{'a': 1, 'b': 3, 'near': 'Car/Wheel', 'far': 'Spare'}");
    fixture_free(world);
}

static void a_prefab_whose_top_places_another_keeps_their_ids_apart(void **state)
{
    SwWorld *world = world_of("{'id': 'r', 'asset': 'racer.prefab.json', 'overrides': "
                              "{'front': {'z': 1}, 'top/front': {'z': 2}}}");
    assert_ptr_equal(sw_world_find_reference(world, "r/front"),
                     fixture_object(world, "Car/Spoiler"));
    assert_ptr_equal(sw_world_find_reference(world, "r/top/front"),
                     fixture_object(world, "Car/Wheel"));
    assert_near(fixture_object(world, "Car/Spoiler")->props.z, 1, 0);
    assert_near(fixture_object(world, "Car/Wheel")->props.z, 2, 0);
    assert_near(fixture_object(world, "Car/Wheel#2")->props.x, -9, 0);
    assert_data(
        sw_world_describe_variables(world, fixture_object(world, "Car/Wheel#2/Behavior")->id),
        "{'a': 1, 'b': 2, 'near': 'Car/Wheel#2', 'far': null}");
    fixture_free(world);
}

static void checking_names_the_file_the_line_and_the_inner_object(void **state)
{
    static const char *const cases[][2] = {
        {CAR("'back/tyre': {\n'width': -1}"), "main.scene.json:2: Car/Wheel#2/Tyre: \"width\""},
        {CAR("\n'bakc': {'x': 1}"), ":2: warning: Car: the override \"bakc\" does nothing"},
        {CAR("'front/logo': {'x': 1}"), "warning: Car: the override \"front/logo\" does nothing"},
        {CAR("'top': {'x': 1}"), "that is its top"},
        {"{'asset': 'racer.prefab.json', 'overrides': {'back': {}}}", "did you mean \"top/back\"?"},
        {"{'overrides': {'back': {}}}", "places no prefab"},
        {"{'asset': 'no.prefab.json', 'overrides': {'back': {'x': 1}}}", "there is no file"},
        {CAR("'back': {'remove': true}"), "did you mean \"removed\""},
        {CAR("'back': {'removed': 1}"), "expected true or false"},
        {CAR("'back': {'type': 'sprite'}"), "the object is a group, not a sprite"},
        {CAR("'back': {'asset': 'car.prefab.json'}"), "an override cannot change \"asset\""},
        {CAR("'back': {'overrides': {}}"), "do not nest"},
        {CAR("'back': 3"), "expected an object"},
        {CAR("'back/brain': {'variables': {'a': 'x'}}"), "Car/Wheel#2/Behavior: variable \"a\""},
        {CAR("'back': {'children': [{'name': 'Mud', 'z': 'x'}]}"), "Car/Wheel#2/Mud: \"z\""},
        {CAR("'back': {'children': [{'id': 'car1'}]}"), "the id \"car1\" is taken"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwProject *project = project_of(cases[i][0]);
        SwFaults faults = {0};
        sw_project_check(project, &faults);
        if (faults.count != 1) fail_msg("%d complaints about %s", faults.count, cases[i][0]);
        char *text = sw_error_text(faults.entries);
        assert_contains(text, cases[i][1]);
        free(text);
        sw_faults_free(&faults);
        sw_project_free(project);
    }
}

static void saving_keeps_what_differs_and_an_override_whose_object_is_gone(void **state)
{
    SwProject *project = project_of(CAR(
        "'front/tyre': {'type': 'collider', 'width': 20, 'height': 32, 'x': 0}, 'front': {'x': 30},"
        "'front/cap': {'removed': true}, 'back': {'removed': false},"
        "'lost': {'x': 0, 'width': 32, 'children': [{'id': 'kid'}]}"));
    assert_saves_overrides(project, "{'front/tyre': {'height': 32, 'x': 0},"
                                    "'lost': {'x': 0, 'width': 32, 'children': [{'id': 'kid'}]}}");
    sw_project_free(project);
}

static bool set(SwProject *project, const char *reference, const char *key, double number)
{
    sw_edit_begin(project, "Set");
    bool is_set = sw_edit_set_placed(project, scene_of(project), reference, key,
                                     sw_data_number(number), NULL);
    sw_edit_end(project);
    return is_set;
}

static void follow(const SwChange *change, void *world) { sw_world_follow(world, change); }

static void setting_by_reference_makes_an_override_only_while_it_differs(void **state)
{
    SwWorld *world = world_of(CAR(""));
    SwProject *project = sw_world_project(world);
    sw_project_observe(project, follow, world);
    SwObjectId tyre = fixture_object(world, "Car/Wheel/Tyre")->id;
    assert_true(set(project, "car1/front/tyre", "width", 20));
    assert_false(set(project, "car1/front/tyre", "width", -1));
    assert_false(set(project, "car1/nothing", "x", 1));
    assert_null(sw_project_undo_name(project));

    assert_true(set(project, "car1/front/tyre", "width", 7));
    assert_true(set(project, "car1/top", "z", 4));
    assert_saves_overrides(project, "{'front/tyre': {'width': 7}}");
    assert_near(sw_world_object(world, tyre)->props.collider.width, 7, 0);
    assert_near(fixture_object(world, "Car")->props.z, 4, 0);
    assert_true(set(project, "car1/front/tyre", "width", 20));
    assert_int_equal(sw_item_override_count(fixture_item(project, "car1")), 0);
    sw_project_undo(project);
    assert_near(sw_world_object(world, tyre)->props.collider.width, 7, 0);
    fixture_free(world);
}

static void what_overrides_add_counts_toward_the_limits(void **state)
{
    /* The logo lies 4 deep. */
    for (int added = SW_MAX_NESTING - 4; added <= SW_MAX_NESTING - 3; added++) {
        SwProject *project = project_of(CAR(""));
        sw_edit_begin(project, "Nest");
        SwItem *item = sw_edit_placed_item(project, scene_of(project), "car1/back/logo");
        for (int i = 0; i < added; i++)
            item = sw_edit_insert(project, item, -1, sw_data_map(), NULL);
        assert_int_equal(sw_document_check_extent(project, scene_of(project), NULL),
                         added + 4 <= SW_MAX_NESTING);
        sw_edit_cancel(project);

        SwDocument *car = sw_project_document(project, "car.prefab.json");
        SwError err;
        sw_edit_begin(project, "Circle");
        item = sw_edit_placed_item(project, car, "back/logo");
        assert_null(sw_edit_place_asset(project, item, car->path, (SwVec2){0, 0}, &err));
        assert_int_equal(err.code, SW_ERROR_CIRCLE);
        sw_edit_cancel(project);
        sw_project_free(project);
    }
}

static void renaming_duplicating_and_finding_uses_reach_into_overrides(void **state)
{
    SwProject *project = project_of(
        CAR("'back/tyre': {'layer': 'Road'}, 'lost': {'layer': 'Road', 'picture': 'x.png'},"
            "'back/brain': {'variables': {'a': 5, 'far': {'ref': 'car1/front'}}}"));
    SwUse *uses = sw_project_uses(project, SW_USE_OF_ASSET, "x.png");
    assert_non_null(uses);
    assert_ptr_equal(uses[0].document, scene_of(project));
    sw_uses_free(uses);
    assert_true(sw_edit_rename_layer(project, 1, "Street", NULL));
    assert_true(sw_edit_rename_variable(project, sw_project_document(project, "g.graph.json"), "a",
                                        "c", NULL));
    assert_saves_overrides(
        project,
        "{'back/tyre': {'layer': 'Street'}, 'lost': {'layer': 'Street', 'picture': 'x.png'},"
        "'back/brain': {'variables': {'c': 5, 'far': {'ref': 'car1/front'}}}}");
    const SwItem *copy = sw_edit_duplicate(project, fixture_item(project, "car1"), NULL);
    const SwData *far = sw_data_get_in(sw_item_find_override(copy, "back/brain")->keys,
                                       SW_KEYS("variables", "far", "ref"));
    assert_true(sw_str_starts_with(sw_data_as_text(far, ""), sw_item_id(copy)));
    sw_project_free(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_outer_placement_wins_key_by_key),
        cmocka_unit_test(an_override_adds_children_removes_and_brings_back),
        cmocka_unit_test(variables_merge_and_each_reference_counts_from_its_own_file),
        cmocka_unit_test(a_prefab_whose_top_places_another_keeps_their_ids_apart),
        cmocka_unit_test(checking_names_the_file_the_line_and_the_inner_object),
        cmocka_unit_test(saving_keeps_what_differs_and_an_override_whose_object_is_gone),
        cmocka_unit_test(setting_by_reference_makes_an_override_only_while_it_differs),
        cmocka_unit_test(what_overrides_add_counts_toward_the_limits),
        cmocka_unit_test(renaming_duplicating_and_finding_uses_reach_into_overrides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
