#include "runtime/world/clock.h"
#include "runtime/world/spawn.h"
#include "runtime/world/system.h"
#include "tests/unit/fixture.h"

static SwWorld *world_of(const char *settings, const char *objects, SwMode mode)
{
    return fixture_world(fixture_open(fixture_files(settings, objects)), mode);
}

static void a_repeated_name_is_numbered_in_paths(void **state)
{
    SwWorld *world = world_of("",
                              "{'name': 'Coin'}, {'name': 'Coins'}, "
                              "{'name': 'Coin', 'children': [{'type': 'sprite', 'id': 's'}]}",
                              SW_MODE_STILL);
    SwObject *sprite = fixture_object(world, "Coin#2/Sprite");
    assert_ptr_equal(sprite, sw_world_find_reference(world, "s"));
    assert_null(sw_world_find_path(world, "Coin#3"));
    assert_null(sw_world_find_path(world, "Coi"));
    SwBuffer paths = {0};
    sw_object_path(world, sprite, &paths);
    sw_object_destroy(world, fixture_object(world, "Coin"));
    sw_object_path(world, sprite, &paths);
    assert_string_equal(paths.bytes, "Coin#2/SpriteCoin/Sprite");
    sw_buffer_free(&paths);
    fixture_free(world);
}

static void a_stale_handle_finds_nothing_though_its_slot_is_used_again(void **state)
{
    SwWorld *world = world_of("", "{'name': 'Imp'}", SW_MODE_PLAY);
    SwObject *imp = fixture_object(world, "Imp");
    SwObjectId old = imp->id;
    SwItem *item = imp->item;
    sw_object_destroy(world, imp);
    assert_int_equal(sw_world_instantiate(world, sw_item_id(item))->id.slot, old.slot);
    assert_null(sw_world_object(world, old));
    fixture_free(world);
}

static void a_part_is_found_under_whichever_parent_it_has_now(void **state)
{
    SwWorld *world = world_of(
        "", "{'name': 'A', 'children': [{}, {'type': 'rigidbody'}]}, {'name': 'B'}", SW_MODE_PLAY);
    SwObject *a = fixture_object(world, "A"), *b = fixture_object(world, "B");
    SwObject *part = fixture_object(world, "A/Rigidbody");
    assert_ptr_equal(sw_object_of_kind(world, a, 1U << SW_RIGIDBODY), part);
    assert_null(sw_object_of_kind(world, b, 1U << SW_RIGIDBODY));
    assert_true(sw_object_set_parent(world, part, b, true, NULL));
    assert_null(sw_object_of_kind(world, a, 1U << SW_RIGIDBODY));
    assert_ptr_equal(sw_object_of_kind(world, b, 1U << SW_RIGIDBODY), part);
    fixture_free(world);
}

static void children_follow_a_turned_and_mirrored_parent(void **state)
{
    SwWorld *world = world_of("",
                              "{'name': 'A', 'scale_x': -2, 'children': ["
                              "{'name': 'B', 'x': 5, 'rotation': 30}]}",
                              SW_MODE_PLAY);
    SwObject *child = fixture_object(world, "A/B");
    assert_near(sw_object_transform(world, child)->origin.x, -10, 0);
    sw_object_place(world, fixture_object(world, "A"), (SwVec2){0, 100}, 90, SW_MOVED_BY_JUMP);
    assert_near(sw_object_transform(world, child)->origin.y, 90, 0);
    assert_near(sw_object_world_rotation(world, child), 60, 0);
    fixture_free(world);
}

static void a_placement_adds_its_children_after_the_prefabs(void **state)
{
    SwFiles *files = fixture_files(
        "", "{'id': 'car1', 'asset': 'car.prefab.json', 'children': [{'name': 'Flag'}]}");
    fixture_write(files, "car.prefab.json",
                  "{'id': 'car', 'name': 'Car', 'x': 9, 'z': 3, 'children': [{'id': 'wheel'}]}");
    SwWorld *world = fixture_world(fixture_open(files), SW_MODE_PLAY);
    SwObject *car = fixture_object(world, "Car"), *wheel = sw_object_first_child(world, car);
    assert_near(car->props.x, 0, 0);
    assert_near(car->props.z, 3, 0);
    assert_string_equal(wheel->reference->chars, "car1/wheel");
    assert_ptr_equal(sw_object_next_sibling(world, wheel), fixture_object(world, "Car/Flag"));
    SwObjectScope scope;
    sw_object_scope(world, wheel, &scope);
    assert_true(sw_object_id_equal(scope.scope.find(&scope, "wheel"), wheel->id));
    assert_true(sw_object_id_equal(scope.scope.find(&scope, "car"), car->id));
    fixture_free(world);
}

static void what_an_editor_run_changed_stays_as_one_step(void **state)
{
    SwWorld *world =
        world_of("", "{'id': 'a', 'name': 'A'}, {'id': 'b', 'name': 'B'}", SW_MODE_EDITOR);
    SwProject *project = sw_world_project(world);
    sw_object_place(world, fixture_object(world, "A"), (SwVec2){7, 0}, 0, SW_MOVED_ALONG);
    sw_object_destroy(world, fixture_object(world, "B"));
    sw_edit_begin(project, "Run");
    sw_world_keep_changes(world);
    sw_edit_end(project);
    assert_near(sw_data_as_number(sw_data_get(fixture_item(project, "a")->keys, "x"), 0), 7, 0);
    assert_null(sw_document_find(world->scene, "b"));
    sw_project_undo(project);
    assert_false(sw_project_is_modified(project));
    fixture_free(world);
}

static void an_action_is_down_while_any_of_its_keys_is_and_a_tap_is_not_lost(void **state)
{
    SwWorld *world = world_of("'actions': {'right': ['key:right', 'key:d']}", "", SW_MODE_PLAY);
    const SwActionState *right = &world->input.actions[0];
    assert_false(sw_world_set_control(world, "key:a", true));
    assert_true(sw_world_set_control(world, "key:d", true));
    sw_world_set_control(world, "key:d", false);
    sw_world_step(world);
    assert_true(right->pressed && right->released && right->value == 0);
    sw_world_set_control(world, "key:d", true);
    sw_world_set_control(world, "key:right", true);
    sw_world_set_control(world, "key:d", false);
    sw_world_step(world);
    assert_true(right->pressed && !right->released && right->value == 1);
    sw_world_release_controls(world);
    sw_world_step(world);
    assert_true(!right->pressed && right->released && right->value == 0);
    fixture_free(world);
}

static void the_clock_rides_out_jitter_and_gives_up_on_a_long_stall(void **state)
{
    SwClock clock = {0};
    for (int frame = 0; frame < 100; frame++)
        assert_int_equal(sw_clock_advance(&clock, frame % 2 ? 0.0176 : 0.0157, 1 / 60.0), 1);
    assert_int_equal(sw_clock_advance(&clock, 10, 1 / 60.0), SW_MAX_STEPS_PER_FRAME);
    assert_int_equal(sw_clock_advance(&clock, 0, 1 / 60.0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_repeated_name_is_numbered_in_paths),
        cmocka_unit_test(a_stale_handle_finds_nothing_though_its_slot_is_used_again),
        cmocka_unit_test(a_part_is_found_under_whichever_parent_it_has_now),
        cmocka_unit_test(children_follow_a_turned_and_mirrored_parent),
        cmocka_unit_test(a_placement_adds_its_children_after_the_prefabs),
        cmocka_unit_test(what_an_editor_run_changed_stays_as_one_step),
        cmocka_unit_test(an_action_is_down_while_any_of_its_keys_is_and_a_tap_is_not_lost),
        cmocka_unit_test(the_clock_rides_out_jitter_and_gives_up_on_a_long_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
