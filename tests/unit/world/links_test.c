/* Properties whose value is an object, from the files into a world. */
#include "core/project/group_edits.h"
#include "core/project/object_clip.h"
#include "core/project/object_links.h"
#include "core/project/placed_edits.h"
#include "runtime/world/spawn.h"
#include "runtime/world/world_private.h"
#include "tests/unit/fixture.h"

#define CART "cart.prefab.json"
#define SCENE                                                                                      \
    "{'id': 'j', 'type': 'joint', 'name': 'Tow', 'body_a': 'c/wheel', 'body_b': 'post'}, "         \
    "{'id': 'c', 'asset': '" CART "'}, "                                                           \
    "{'id': 'd', 'asset': '" CART                                                                  \
    "', 'name': 'Tied', 'overrides': {'axle': {'body_a': 'post'}}}, "                              \
    "{'id': 'post', 'name': 'Post'}"

static void follow(const SwChange *change, void *world) { sw_world_follow(world, change); }

static SwProject *open_yard(const char *objects)
{
    SwFiles *files = fixture_files("", objects);
    fixture_write(files, CART,
                  "{'id': 'top', 'name': 'Cart', 'children': [{'id': 'axle', 'type': 'joint', "
                  "'name': 'Axle', 'body_a': 'top', 'body_b': 'wheel'}, "
                  "{'id': 'wheel', 'name': 'Wheel'}]}");
    return fixture_open(files);
}

static SwWorld *following_world(SwMode mode)
{
    SwProject *project = open_yard(SCENE);
    SwWorld *world = fixture_world(project, mode);
    sw_project_observe(project, follow, world);
    return world;
}

static const char *led_to(SwWorld *world, const char *path, const char *key)
{
    static char text[64];
    const SwProps *props = &fixture_object(world, path)->props;
    SwObjectId id = sw_prop_get(sw_props_find(props->kind, key), props).object;
    const SwObject *target = sw_world_object(world, id);
    if (!target) return sw_object_id_equal(id, SW_NO_OBJECT) ? "(empty)" : "(missing)";
    SwBuffer found = {0};
    sw_object_path(world, target, &found);
    sw_str_copy(text, sizeof text, found.bytes);
    sw_buffer_free(&found);
    return text;
}

static void set(SwWorld *world, const char *reference, const char *key, SwData *value)
{
    assert_true(sw_edit_set_placed(world->project, world->scene, reference, key, value, NULL));
}

static void a_reference_is_resolved_from_the_file_that_holds_it(void **state)
{
    SwWorld *world = following_world(SW_MODE_STILL);
    assert_string_equal(led_to(world, "Tow", "body_a"), "Cart/Wheel");
    assert_string_equal(led_to(world, "Tow", "body_b"), "Post");
    assert_string_equal(led_to(world, "Cart/Axle", "body_a"), "Cart");
    assert_string_equal(led_to(world, "Tied/Axle", "body_a"), "Post");
    assert_string_equal(led_to(world, "Tied/Axle", "body_b"), "Tied/Wheel");
    fixture_free(world);
}

static void expect_linked(SwWorld *world, SwObject *joint)
{
    assert_non_null(sw_world_object(world, joint->props.joint.body_b));
}

static void a_spawned_prefab_is_linked_within_itself_before_systems_hear(void **state)
{
    static const SwSystemHooks hooks = {1U << SW_JOINT, .added = expect_linked};
    SwWorld *world = following_world(SW_MODE_PLAY);
    sw_world_add_hooks(world, &hooks);
    assert_non_null(sw_world_spawn(world, &(SwSpawn){.asset = CART}, NULL));
    assert_string_equal(led_to(world, "Cart#2/Axle", "body_a"), "Cart#2");
    assert_string_equal(led_to(world, "Cart#2/Axle", "body_b"), "Cart#2/Wheel");
    fixture_free(world);
}

/* A small copy keeps its addresses in another way than a large one. */
static void a_spawned_prefab_of_any_size_finds_its_own_objects_while_they_last(void **state)
{
    const SwProp *row = sw_props_find(SW_JOINT, "body_b");
    for (int extra = 0; extra < 20; extra++) {
        SwBuffer prefab = {0};
        sw_buffer_add_text(&prefab, "{'name': 'Cart', 'children': [{'name': 'Flag'}, ");
        for (int i = 0; i < extra; i++) sw_buffer_add_text(&prefab, "{}, ");
        sw_buffer_add_text(&prefab, "{'type': 'joint', 'name': 'Axle', 'body_b': 'wheel'}, "
                                    "{'id': 'wheel', 'name': 'Wheel'}]}");
        SwFiles *files = fixture_files("", "{}");
        fixture_write(files, CART, prefab.bytes);
        sw_buffer_free(&prefab);
        SwWorld *world = fixture_world(fixture_open(files), SW_MODE_PLAY);
        sw_world_spawn(world, &(SwSpawn){.asset = CART}, NULL);
        sw_object_destroy(world, fixture_object(world, "Cart/Flag"));
        sw_world_spawn(world, &(SwSpawn){.asset = CART}, NULL);
        assert_string_equal(led_to(world, "Cart#2/Axle", "body_b"), "Cart#2/Wheel");
        SwObject *axle = fixture_object(world, "Cart/Axle");
        SwObject *wheel = fixture_object(world, "Cart/Wheel");
        assert_ptr_equal(sw_world_object(world, sw_object_stored_link(world, axle, row)), wheel);
        sw_object_destroy(world, wheel);
        assert_true(sw_object_id_equal(sw_object_stored_link(world, axle, row), SW_MISSING_OBJECT));
        fixture_free(world);
    }
}

static void a_deleted_target_is_missing_until_it_is_back(void **state)
{
    SwWorld *world = following_world(SW_MODE_STILL);
    sw_edit_begin(world->project, "Delete");
    sw_edit_remove(world->project, fixture_item(world->project, "post"));
    sw_edit_end(world->project);
    assert_string_equal(led_to(world, "Tow", "body_b"), "(missing)");
    sw_project_undo(world->project);
    assert_string_equal(led_to(world, "Tow", "body_b"), "Post");
    set(world, "j", "body_b", sw_data_text("nobody"));
    assert_string_equal(led_to(world, "Tow", "body_b"), "(missing)");
    set(world, "j", "body_b", sw_data_null());
    assert_string_equal(led_to(world, "Tow", "body_b"), "(empty)");
    fixture_free(world);
}

static void what_a_run_has_set_outlasts_an_edit_elsewhere(void **state)
{
    SwWorld *world = following_world(SW_MODE_PLAY);
    SwObject *wheel = fixture_object(world, "Tied/Wheel");
    sw_object_set(world, fixture_object(world, "Tow"), sw_props_find(SW_JOINT, "body_b"),
                  (SwValue){.object = wheel->id});
    sw_object_destroy(world, wheel);
    sw_edit_begin(world->project, "Move");
    sw_edit_move(world->project, fixture_item(world->project, "c"),
                 fixture_item(world->project, "post"), 0, NULL);
    sw_edit_end(world->project);
    assert_string_equal(led_to(world, "Tow", "body_a"), "Post/Cart/Wheel");
    assert_string_equal(led_to(world, "Tow", "body_b"), "(missing)");
    fixture_free(world);
}

static void only_what_differs_is_stored_and_as_plain_text(void **state)
{
    SwWorld *world = following_world(SW_MODE_STILL);
    const SwItem *tied = fixture_item(world->project, "d");
    set(world, "d/axle", "body_a", fixture_data("{'ref': 'c'}"));
    assert_string_equal(sw_data_as_text(sw_data_get(tied->overrides[0]->keys, "body_a"), ""), "c");
    set(world, "d/axle", "body_a", sw_data_null());
    assert_string_equal(led_to(world, "Tied/Axle", "body_a"), "(empty)");
    set(world, "d/axle", "body_a", sw_data_text("d"));
    assert_int_equal(sw_item_override_count(tied), 0);
    set(world, "j", "body_b", sw_data_null());
    assert_null(sw_data_get(fixture_item(world->project, "j")->keys, "body_b"));
    fixture_free(world);
}

static SwReferences tops_of(SwWorld *world, const char *first, const char *second)
{
    return sw_references_tops(world->project, world->scene, SW_KEYS(first, second), 2);
}

static void duplicate(SwWorld *world, const char *first, const char *second)
{
    SwReferences tops = tops_of(world, first, second);
    sw_references_free(sw_edit_duplicate_objects(world->project, world->scene, tops, NULL));
    sw_references_free(tops);
}

static void a_duplicate_names_the_copies_that_came_with_it_and_else_the_originals(void **state)
{
    SwWorld *world = following_world(SW_MODE_STILL);
    duplicate(world, "j", "c");
    assert_string_equal(led_to(world, "Tow 2", "body_a"), "Cart 2/Wheel");
    assert_string_equal(led_to(world, "Tow 2", "body_b"), "Post");
    duplicate(world, "d", "post");
    assert_string_equal(led_to(world, "Tied 2/Axle", "body_a"), "Post 2");
    duplicate(world, "c/axle", "c/wheel");
    assert_string_equal(led_to(world, "Cart/Axle 2", "body_a"), "Cart");
    assert_string_equal(led_to(world, "Cart/Axle 2", "body_b"), "Cart/Wheel 2");
    fixture_free(world);
}

static void a_body_that_was_not_pasted_along_is_missing_and_not_the_world(void **state)
{
    SwWorld *world = following_world(SW_MODE_STILL);
    SwReferences tops = tops_of(world, "j", "c");
    SwData *clip = sw_object_clip_new(world->project, world->scene, tops, (SwVec2){0}, false);
    SwWorld *other = fixture_world(open_yard(""), SW_MODE_STILL);
    sw_project_observe(other->project, follow, other);
    sw_references_free(sw_edit_paste_objects(other->project, other->scene, "", clip, NULL, NULL));
    assert_string_equal(led_to(other, "Tow", "body_a"), "Cart/Wheel");
    assert_string_equal(led_to(other, "Tow", "body_b"), "(missing)");
    sw_data_unref(clip);
    sw_references_free(tops);
    fixture_free(other);
    fixture_free(world);
}

static void a_joint_can_be_grouped_with_its_body(void **state)
{
    SwWorld *world = following_world(SW_MODE_STILL);
    SwReferences tops = tops_of(world, "j", "post");
    assert_non_null(sw_edit_group(world->project, world->scene, tops, (SwVec2){0}, NULL));
    assert_string_equal(led_to(world, "Group/Tow", "body_b"), "Group/Post");
    sw_references_free(tops);
    fixture_free(world);
}

static void keeping_a_run_stores_what_it_set_and_names_what_it_destroyed(void **state)
{
    SwProject *project = open_yard(SCENE);
    SwWorld *run = fixture_world(project, SW_MODE_EDITOR);
    sw_world_spawn(run, &(SwSpawn){.asset = CART}, NULL);
    sw_object_set(run, fixture_object(run, "Tow"), sw_props_find(SW_JOINT, "body_a"),
                  (SwValue){.object = fixture_object(run, "Cart#2/Wheel")->id});
    sw_object_set(run, fixture_object(run, "Cart/Axle"), sw_props_find(SW_JOINT, "body_b"),
                  (SwValue){0});
    sw_object_destroy(run, fixture_object(run, "Post"));
    sw_edit_begin(project, "Keep");
    sw_world_keep_changes(run);
    sw_edit_end(project);
    sw_world_free(run);
    SwWorld *world = fixture_world(project, SW_MODE_STILL);
    assert_string_equal(led_to(world, "Tow", "body_a"), "Cart#2/Wheel");
    assert_string_equal(led_to(world, "Tow", "body_b"), "(missing)");
    assert_string_equal(led_to(world, "Cart/Axle", "body_b"), "(empty)");
    assert_int_equal(sw_item_override_count(fixture_object(world, "Cart#2")->item), 0);
    fixture_free(world);
}

static void checking_warns_of_a_reference_that_names_nothing(void **state)
{
    SwProject *project =
        open_yard("{'type': 'joint', 'body_a': 'c/wheel', 'body_b': 'wheel'}, {'id': 'c', 'asset': "
                  "'" CART "', 'overrides': {'wheel': {'removed': true}}}");
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    assert_int_equal(faults.fault_count, 0);
    assert_int_equal(faults.count, 2);
    assert_non_null(
        strstr(faults.entries[0].cause, "Joint: \"body_a\": the object \"c/wheel\" is"));
    assert_non_null(strstr(faults.entries[1].cause, "no object with the id \"wheel\""));
    sw_faults_free(&faults);
    sw_project_free(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reference_is_resolved_from_the_file_that_holds_it),
        cmocka_unit_test(a_spawned_prefab_is_linked_within_itself_before_systems_hear),
        cmocka_unit_test(a_spawned_prefab_of_any_size_finds_its_own_objects_while_they_last),
        cmocka_unit_test(a_deleted_target_is_missing_until_it_is_back),
        cmocka_unit_test(what_a_run_has_set_outlasts_an_edit_elsewhere),
        cmocka_unit_test(only_what_differs_is_stored_and_as_plain_text),
        cmocka_unit_test(a_duplicate_names_the_copies_that_came_with_it_and_else_the_originals),
        cmocka_unit_test(a_body_that_was_not_pasted_along_is_missing_and_not_the_world),
        cmocka_unit_test(a_joint_can_be_grouped_with_its_body),
        cmocka_unit_test(keeping_a_run_stores_what_it_set_and_names_what_it_destroyed),
        cmocka_unit_test(checking_warns_of_a_reference_that_names_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
