#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/project/differences.h"
#include "core/project/object_edits.h"
#include "core/project/placed.h"
#include "core/project/placed_edits.h"
#include "core/project/prefab_edits.h"
#include "runtime/world/behaviors.h"
#include "tests/unit/fixture.h"

#define AIMS "'type': 'behavior', 'graph': 'aim.graph.json'"
#define CAR "car.prefab.json"
#define WHEEL "wheel.prefab.json"

static SwProject *garage(const char *objects)
{
    SwFiles *files = fixture_files("", objects);
    fixture_write(files, "aim.graph.json",
                  "{'variables': {'at': {'type': 'object'}, 'speed': {'type': 'number'}}}");
    fixture_write(files, "watch.graph.json",
                  "{'variables': {'at': {'type': 'object', 'value': {'ref': 'lamp'}}}}");
    fixture_write(files, "c.collider.json", "{'id': 'c', 'width': 2}");
    fixture_write(files, WHEEL,
                  "{'id': 'top', 'name': 'Wheel', 'x': 9, 'children': [{'id': 'hub', 'x': 1}, "
                  "{'id': 'rim', 'asset': 'c.collider.json'}, "
                  "{'id': 'pin', 'type': 'joint', 'body_a': 'top', 'body_b': 'hub'}, "
                  "{'id': 'spin', " AIMS ", 'variables': {'at': {'ref': 'hub'}}}]}");
    fixture_write(files, CAR,
                  "{'id': 'top', 'name': 'Car', 'z': 1, 'children': [{'id': 'seat'}, "
                  "{'id': 'front', 'asset': '" WHEEL "', 'x': 5, 'overrides': {'hub': {'z': 2}}}, "
                  "{'id': 'axle', 'type': 'joint', 'body_b': 'front'}, "
                  "{'id': 'drive', " AIMS ", 'variables': {'at': {'ref': 'front/hub'}}}]}");
    return fixture_open(files);
}

static SwDocument *scene_of(SwProject *project)
{
    return sw_project_document(project, FIXTURE_SCENE);
}

static void describe_variables(SwWorld *world, const SwObject *object, SwBuffer *text)
{
    SwData *variables = sw_world_describe_variables(world, object->id);
    sw_json_write_line(text, variables);
    sw_data_unref(variables);
}

/* All that a game sees of the objects at and under a path, or of all for NULL. The caller's. */
static char *describe(SwProject *project, const char *path)
{
    SwWorld *world = fixture_world(project, SW_MODE_PLAY);
    sw_behaviors_refresh(world);
    SwObject *top = path ? fixture_object(world, path) : NULL;
    SwBuffer text = {0};
    for (SwObject *object = top ? top : sw_object_next(world, NULL, NULL); object;
         object = sw_object_next(world, object, top)) {
        sw_object_path(world, object, &text);
        for (int i = 0; i < sw_props_count(object->props.kind); i++) {
            const SwProp *prop = sw_props_row(object->props.kind, i);
            if (prop->type == SW_TYPE_VARIABLES) continue;
            SwData *value = sw_world_describe(world, prop, sw_prop_get(prop, &object->props));
            sw_json_write_line(&text, value);
            sw_data_unref(value);
        }
        if (object->props.kind == SW_BEHAVIOR) describe_variables(world, object, &text);
        sw_buffer_add_char(&text, '\n');
    }
    sw_world_free(world);
    return sw_buffer_take(&text);
}

/* Frees `before`. */
static void assert_unchanged(SwProject *project, const char *path, char *before)
{
    char *after = describe(project, path);
    assert_string_equal(after, before);
    free(after);
    free(before);
}

static int count_differences(SwProject *project, const char *reference)
{
    SwDifference *found = sw_differences_find(project, scene_of(project), reference);
    int count = arrcount(found);
    sw_differences_free(found);
    return count;
}

static bool apply_all(SwProject *project, const char *reference, int source, SwFaults *losses,
                      SwError *err)
{
    SwDocument *scene = scene_of(project);
    SwDifference *found = sw_differences_find(project, scene, reference);
    SwSource *sources = sw_sources_find(project, scene, reference);
    bool is_done =
        source < arrcount(sources) &&
        sw_edit_apply(project, scene, found, arrcount(found), &sources[source], losses, err);
    sw_sources_free(sources);
    sw_differences_free(found);
    return is_done;
}

static double placed_number(SwProject *project, const char *reference, const char *key)
{
    SwWorld *world = fixture_world(project, SW_MODE_STILL);
    const SwObject *object = sw_world_find_reference(world, reference);
    double number =
        object ? sw_prop_get(sw_props_find(object->props.kind, key), &object->props).number : -1;
    sw_world_free(world);
    return number;
}

static void a_new_prefab_keeps_references_into_and_out_of_it(void **state)
{
    SwProject *project =
        garage("{'id': 'post', 'name': 'Lamp post', 'x': 4, 'children': [{'id': 'lamp'}, "
               "{'type': 'joint', 'body_a': 'lamp', 'body_b': 'road'}, "
               "{'id': 'in', " AIMS ", 'variables': {'at': {'ref': 'road'}}}]}, "
               "{'type': 'joint', 'body_a': 'lamp', 'body_b': 'post'}, "
               "{'id': 'road', 'name': 'Road'}, {" AIMS ", 'variables': {'at': {'ref': 'lamp'}}}, "
               "{'type': 'behavior', 'graph': 'watch.graph.json'}");
    char *before = describe(project, NULL);
    assert_non_null(strstr(before, "\"Lamp post/Group\""));
    SwItem *post = fixture_item(project, "post");
    SwFaults losses = {0};
    const SwItem *placement = sw_edit_make_prefab(project, &post, 1, &losses, NULL);
    assert_string_equal(sw_item_asset(project, placement)->document->path,
                        "prefabs/lamp_post.prefab.json");
    assert_int_equal(losses.count, 0);
    assert_unchanged(project, NULL, before);
    sw_project_free(project);
}

static void a_graph_that_cannot_follow_is_named(void **state)
{
    SwProject *project = garage("{'id': 'lamp'}, {'id': 'guard', 'children': ["
                                "{'type': 'behavior', 'graph': 'watch.graph.json'}]}");
    SwItem *guard = fixture_item(project, "guard");
    SwFaults losses = {0};
    assert_non_null(sw_edit_make_prefab(project, &guard, 1, &losses, NULL));
    assert_int_equal(losses.count, 1);
    assert_string_equal(losses.entries[0].file, "watch.graph.json");
    sw_faults_free(&losses);
    sw_project_free(project);
}

static void several_objects_become_one_prefab_where_they_stand(void **state)
{
    SwProject *project = garage("{'id': 'a', 'x': 4, 'children': [{'id': 'under'}]}, "
                                "{'id': 'other'}, {'id': 'b', 'x': 10}");
    SwItem *items[] = {fixture_item(project, "b"), fixture_item(project, "under"),
                       fixture_item(project, "a")};
    const SwItem *placement = sw_edit_make_prefab(project, items, SW_COUNT(items), NULL, NULL);
    const SwItem *top = sw_item_asset(project, placement);
    assert_int_equal(sw_item_child_count(scene_of(project)->root), 2);
    assert_int_equal(sw_item_child_count(top), 2);
    assert_near(placed_number(project, sw_item_id(placement), "x"), 4, 0);
    assert_near(sw_data_as_number(sw_data_get(top->children[1]->keys, "x"), 0), 6, 0);
    sw_project_free(project);
}

static void an_override_goes_to_the_file_that_is_chosen(void **state)
{
    for (int source = 0; source < 2; source++) {
        SwProject *project =
            garage("{'id': 'a', 'asset': '" CAR "', 'overrides': {'front/hub': {'z': 7}}}, "
                   "{'id': 'b', 'asset': '" CAR "'}, {'id': 'spare', 'asset': '" WHEEL "'}");
        assert_true(apply_all(project, "a/front/hub", source, NULL, NULL));
        assert_int_equal(count_differences(project, "a"), 0);
        assert_near(placed_number(project, "a/front/hub", "z"), 7, 0);
        assert_near(placed_number(project, "b/front/hub", "z"), 7, 0);
        assert_near(placed_number(project, "spare/hub", "z"), source ? 7 : 0, 0);
        sw_project_free(project);
    }
}

static const char TUNED[] =
    "{'id': 'a', 'asset': '" CAR "', 'x': 3, 'z': 5, 'overrides': {'seat': {'removed': true}, "
    "'front/rim': {'shape': 'polygon', 'points': [[0, 0], [4, 0], [0, 4]]}, "
    "'drive': {'variables': {'speed': 2, 'at': {'ref': 'hat'}}}, "
    "'front/spin': {'variables': {'at': {'ref': 'b'}}}}, 'children': [{'id': 'hat', 'z': 3}]}, "
    "{'id': 'b', 'asset': '" CAR "'}";

static void applying_all_leaves_only_a_reference_out_of_the_prefab(void **state)
{
    SwProject *project = garage(TUNED);
    char *before = describe(project, "Car");
    assert_int_equal(count_differences(project, "a"), 8);
    SwFaults losses = {0};
    assert_true(apply_all(project, "a", 0, &losses, NULL));
    assert_unchanged(project, "Car", before);
    assert_int_equal(losses.count, 1);
    assert_int_equal(count_differences(project, "a"), 1);
    assert_near(placed_number(project, "b/hat", "z"), 3, 0);
    assert_near(placed_number(project, "b/seat", "z"), -1, 0);
    assert_near(placed_number(project, "b", "x"), 0, 0);
    sw_faults_free(&losses);
    sw_project_free(project);
}

static void a_body_is_applied_only_if_it_is_in_the_prefab(void **state)
{
    SwProject *project =
        garage("{'id': 'a', 'asset': '" CAR "', 'overrides': {'axle': {'body_a': 'a/seat', "
               "'body_b': 'road'}}}, {'id': 'road', 'name': 'Road'}");
    char *before = describe(project, NULL);
    assert_true(apply_all(project, "a", 0, NULL, NULL));
    assert_unchanged(project, NULL, before);
    assert_int_equal(count_differences(project, "a"), 1);
    const SwItem *axle = sw_document_find(sw_project_document(project, CAR), "axle");
    assert_string_equal(sw_data_as_text(sw_data_get(axle->keys, "body_a"), ""), "seat");
    sw_project_free(project);
}

static void reverting_all_leaves_the_prefab_in_its_place(void **state)
{
    SwProject *project = garage(TUNED);
    SwDifference *found = sw_differences_find(project, scene_of(project), "a");
    sw_edit_revert(project, scene_of(project), found, arrcount(found));
    sw_differences_free(found);
    SwData *left = sw_item_data(fixture_item(project, "a"));
    SwData *plain = fixture_data("{'id': 'a', 'asset': '" CAR "', 'x': 3}");
    assert_true(sw_data_equal(left, plain));
    sw_data_unref(plain);
    sw_data_unref(left);
    sw_project_free(project);
}

static void a_prefab_never_comes_to_hold_itself(void **state)
{
    SwProject *project =
        garage("{'id': 'a', 'asset': '" WHEEL "', 'z': 4, 'children': [{'asset': '" CAR "'}]}");
    SwError err = {0};
    assert_false(apply_all(project, "a", 0, NULL, &err));
    assert_int_equal(err.code, SW_ERROR_CIRCLE);
    SwItem *wheel = sw_document_asset(sw_project_document(project, WHEEL));
    assert_null(sw_edit_place_asset(project, wheel, CAR, (SwVec2){0}, &err));
    assert_false(sw_project_is_modified(project));
    sw_project_free(project);
}

static void a_new_prefab_does_not_take_the_path_of_a_missing_one_that_it_places(void **state)
{
    SwProject *project =
        garage("{'id': 'a', 'name': 'Cart', 'children': [{'asset': 'prefabs/cart.prefab.json'}]}");
    SwItem *cart = fixture_item(project, "a");
    SwError err = {0};
    assert_null(sw_edit_make_prefab(project, &cart, 1, NULL, &err));
    assert_int_equal(err.code, SW_ERROR_CIRCLE);
    assert_false(sw_project_is_modified(project));
    sw_project_free(project);
}

static const SwObject *random_object(SwWorld *world, SwRng *rng)
{
    const SwObject *object = NULL;
    for (int i = sw_rng_below(rng, sw_world_object_count(world)); i >= 0; i--)
        object = sw_object_next(world, object, NULL);
    return object;
}

static void tune(SwProject *project, SwDocument *file, const SwObject *object,
                 const SwObject *other, SwRng *rng)
{
    const char *reference = object->reference->chars;
    SwData *link = NULL;
    sw_edit_begin(project, "Tune");
    if (object->props.kind == SW_BEHAVIOR) {
        sw_data_put(&link, "ref", sw_data_text(other->reference->chars));
        sw_edit_set_placed_variable(project, file, reference, "at", link, NULL);
    } else if (object->props.kind == SW_JOINT) {
        link = sw_rng_below(rng, 5) ? sw_data_text(other->reference->chars) : sw_data_null();
        sw_edit_set_placed(project, file, reference, "body_b", link, NULL);
    } else if (sw_rng_below(rng, 2)) {
        sw_edit_set_placed(project, file, reference, sw_rng_below(rng, 2) ? "x" : "rotation",
                           sw_data_number(sw_rng_below(rng, 3)), NULL);
    } else if (sw_rng_below(rng, 5) || sw_document_find(file, reference)) {
        sw_edit_place_asset(project, sw_edit_placed_item(project, file, reference),
                            sw_rng_below(rng, 2) ? "aim.graph.json" : WHEEL, (SwVec2){0}, NULL);
    } else {
        sw_edit_remove_placed(project, file, reference);
    }
    sw_edit_end(project);
}

/* Returns which of make, unpack and apply it did, or -1. */
static int rearrange(SwProject *project, SwWorld *world, const SwObject *object, SwRng *rng)
{
    SwDocument *file = object->origin.document;
    SwItem *item = sw_document_find(file, object->reference->chars);
    int way = sw_rng_below(rng, file->kind == SW_FILE_SCENE ? 3 : 2);
    if (!item) return -1;
    SwBuffer path = {0};
    /* Applying is meant to change the other placements. */
    if (way == 2) sw_object_path(world, object, &path);
    char *before = describe(project, path.bytes);
    bool is_done = way == 0   ? sw_edit_make_prefab(project, &item, 1, NULL, NULL) != NULL
                   : way == 1 ? sw_edit_unpack(project, item, NULL, NULL) != NULL
                              : apply_all(project, object->reference->chars, 0, NULL, NULL);
    assert_unchanged(project, path.bytes, before);
    sw_buffer_free(&path);
    return is_done ? way : -1;
}

static void making_unpacking_and_applying_leave_the_game_as_it_was(void **state)
{
    int done[3] = {0};
    for (unsigned seed = 1; seed <= 70; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwProject *project = garage(TUNED);
        for (int step = 0; step < 24; step++) {
            SwWorldDef def = {SW_MODE_STILL, sw_rng_below(&rng, 4) ? FIXTURE_SCENE : CAR};
            SwWorld *world = sw_world_new(&def, project, NULL);
            const SwObject *object = random_object(world, &rng);
            int way = step % 3 ? rearrange(project, world, object, &rng) : -1;
            if (way >= 0)
                done[way]++;
            else
                tune(project, object->origin.document, object, random_object(world, &rng), &rng);
            sw_world_free(world);
        }
        sw_project_free(project);
    }
    for (int way = 0; way < SW_COUNT(done); way++) assert_true(done[way] >= 15);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_prefab_keeps_references_into_and_out_of_it),
        cmocka_unit_test(a_graph_that_cannot_follow_is_named),
        cmocka_unit_test(several_objects_become_one_prefab_where_they_stand),
        cmocka_unit_test(an_override_goes_to_the_file_that_is_chosen),
        cmocka_unit_test(applying_all_leaves_only_a_reference_out_of_the_prefab),
        cmocka_unit_test(a_body_is_applied_only_if_it_is_in_the_prefab),
        cmocka_unit_test(reverting_all_leaves_the_prefab_in_its_place),
        cmocka_unit_test(a_prefab_never_comes_to_hold_itself),
        cmocka_unit_test(a_new_prefab_does_not_take_the_path_of_a_missing_one_that_it_places),
        cmocka_unit_test(making_unpacking_and_applying_leave_the_game_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
