#include "core/project/object_clip.h"

#include "core/base/containers.h"
#include "core/project/group_edits.h"
#include "tests/unit/fixture.h"

typedef struct {
    SwProject *project;
    SwDocument *scene;
    SwReferences tops, made;
    SwError err;
} Desk;

static Desk open_desk(const char *objects, const char *const *chosen)
{
    SwFiles *files = fixture_files("", objects);
    fixture_write(files, "other.scene.json", "{'objects': [{'id': 'far', 'x': 50, 'scale_x': 2}]}");
    fixture_write(files, "wheel.prefab.json",
                  "{'id': 'top', 'name': 'Wheel', 'children': [{'id': 'hub', 'name': 'Hub'}]}");
    fixture_write(files, "car.prefab.json",
                  "{'id': 'top', 'name': 'Car', 'children': [{'id': 'w', 'x': 7,"
                  " 'asset': 'wheel.prefab.json', 'overrides': {'hub': {'z': 1}}, 'children': ["
                  "{'id': 'b', 'type': 'behavior', 'variables': {'v': {'ref': 'w/hub'}}}]}]}");
    Desk desk = {fixture_open(files)};
    desk.scene = sw_project_document(desk.project, FIXTURE_SCENE);
    int count = 0;
    while (chosen[count]) count++;
    desk.tops = sw_references_tops(desk.project, desk.scene, chosen, count);
    return desk;
}

static void close_desk(Desk *desk)
{
    sw_references_free(desk->tops);
    sw_references_free(desk->made);
    sw_project_free(desk->project);
}

static void paste(Desk *desk, const char *path, const char *parent, bool is_cut)
{
    SwData *clip = sw_object_clip_new(desk->project, desk->scene, desk->tops, (SwVec2){0}, is_cut);
    SwBuffer text = {0};
    sw_json_write(&text, clip);
    sw_data_unref(clip);
    clip = sw_object_clip_parse(sw_buffer_text(&text), NULL);
    desk->made = sw_edit_paste_objects(desk->project, sw_project_document(desk->project, path),
                                       parent, clip, &(SwVec2){10, 0}, &desk->err);
    sw_data_unref(clip);
    sw_buffer_free(&text);
}

static const char *reference_in(const SwItem *behavior, const char *variable)
{
    return sw_data_as_text(sw_data_get_in(behavior->keys, SW_KEYS("variables", variable, "ref")),
                           "none");
}

static double number_in(const SwItem *item, const char *key)
{
    return sw_data_as_number(sw_data_get(item->keys, key), 0);
}

#define SWITCH_AND_DOOR                                                                            \
    "{'id': 'room', 'x': 100, 'children': [{'id': 'door', 'name': 'Door', 'x': 20}]},"             \
    "{'id': 'switch', 'children': [{'id': 'brain', 'type': 'behavior',"                            \
    " 'variables': {'opens': {'ref': 'door'}, 'lights': {'ref': 'room'}}}]}"

static void duplicates_refer_to_each_other_and_still_to_the_rest(void **state)
{
    Desk desk = open_desk(SWITCH_AND_DOOR, SW_KEYS("brain", "switch", "door"));
    desk.made = sw_edit_duplicate_objects(desk.project, desk.scene, desk.tops, NULL);
    assert_int_equal(arrcount(desk.made), 2);
    const SwItem *brain = fixture_item(desk.project, desk.made[1]->chars)->children[0];
    assert_string_equal(reference_in(brain, "opens"), desk.made[0]->chars);
    assert_string_equal(reference_in(brain, "lights"), "room");
    assert_string_equal(sw_reference_name(desk.project, desk.scene, desk.made[0]->chars), "Door 2");
    assert_string_equal(sw_project_undo_name(desk.project), "Duplicate 2 objects");
    close_desk(&desk);
}

static void a_paste_elsewhere_keeps_the_place_and_empties_stray_references(void **state)
{
    Desk desk = open_desk(SWITCH_AND_DOOR, SW_KEYS("switch", "door"));
    paste(&desk, "other.scene.json", "far", false);
    const SwItem *far =
        sw_document_find(sw_project_document(desk.project, "other.scene.json"), "far");
    assert_string_not_equal(sw_item_id(far->children[0]), "door");
    assert_near(number_in(far->children[0], "x"), (120 + 10 - 50) / 2.0, 0);
    assert_near(number_in(far->children[0], "scale_x"), 0.5, 0);
    assert_string_equal(reference_in(far->children[1]->children[0], "opens"), desk.made[0]->chars);
    assert_string_equal(reference_in(far->children[1]->children[0], "lights"), "none");
    close_desk(&desk);
}

static void what_was_cut_gets_its_id_back(void **state)
{
    Desk desk = open_desk(SWITCH_AND_DOOR, SW_KEYS("door"));
    paste(&desk, "other.scene.json", "", true);
    assert_string_equal(desk.made[0]->chars, "door");
    close_desk(&desk);
}

static void a_copy_from_inside_a_prefab_has_its_overrides_worked_in(void **state)
{
    Desk desk =
        open_desk("{'id': 'car', 'asset': 'car.prefab.json', 'x': 100, 'overrides':"
                  " {'w': {'y': 3}, 'w/hub': {'rotation': 9, 'children': [{'id': 'cap'}]}}}",
                  SW_KEYS("car/w"));
    paste(&desk, FIXTURE_SCENE, "", false);
    const SwItem *wheel = fixture_item(desk.project, desk.made[0]->chars);
    assert_string_equal(sw_item_asset(desk.project, wheel)->document->path, "wheel.prefab.json");
    assert_near(number_in(wheel, "x"), 117, 0);
    assert_near(number_in(wheel, "y"), 3, 0);
    const SwItem *hub = sw_item_find_override(wheel, "hub");
    assert_near(number_in(hub, "z") + number_in(hub, "rotation"), 10, 0);
    assert_int_equal(sw_item_child_count(hub), 1);
    char *own_hub = sw_format("%s/hub", sw_item_id(wheel));
    assert_string_equal(reference_in(wheel->children[0], "v"), own_hub);
    free(own_hub);
    close_desk(&desk);
}

static void a_prefab_is_not_pasted_into_itself_nor_foreign_text_anywhere(void **state)
{
    Desk desk = open_desk("{'id': 'car', 'asset': 'car.prefab.json'}", SW_KEYS("car"));
    paste(&desk, "wheel.prefab.json", "top", false);
    assert_null(desk.made);
    assert_int_equal(desk.err.code, SW_ERROR_CIRCLE);
    assert_false(sw_project_is_modified(desk.project));
    const char *texts[] = {NULL, "hello", "[1]", "{\"objects\": [{}]}",
                           "{\"clip\": \"objects\", \"format\": 2, \"objects\": [{}]}"};
    for (int i = 0; i < SW_COUNT(texts); i++) assert_null(sw_object_clip_parse(texts[i], NULL));
    SwData *bad = fixture_data("{'objects': [{}, {'children': [4]}]}");
    assert_null(sw_edit_paste_objects(desk.project, desk.scene, "car/w", bad, NULL, NULL));
    assert_false(sw_project_is_modified(desk.project));
    sw_data_unref(bad);
    close_desk(&desk);
}

static void assert_stands_at(Desk *desk, const char *reference, SwTransform was)
{
    SwTransform is = sw_reference_transform(desk->project, desk->scene, reference);
    SwVec2 corner = {10, 20};
    assert_near(sw_vec2_length(
                    sw_vec2_sub(sw_transform_point(&is, corner), sw_transform_point(&was, corner))),
                0, 1e-4);
}

static void grouping_and_ungrouping_move_nothing(void **state)
{
    Desk desk = open_desk("{'id': 'arm', 'x': 5, 'rotation': 30, 'scale_x': 2, 'scale_y': 2,"
                          " 'z': 4, 'opacity': 0.5, 'children': [{'id': 'a', 'x': 9, 'z': 1}]},"
                          "{'id': 'b', 'y': 40}, {'id': 'last'}",
                          SW_KEYS("b", "a"));
    SwTransform a = sw_reference_transform(desk.project, desk.scene, "a");
    const SwItem *group = sw_edit_group(desk.project, desk.scene, desk.tops, (SwVec2){8, 8}, NULL);
    assert_int_equal(group->index, 1);
    assert_string_equal(sw_item_id(group->children[0]), "a");
    assert_near(number_in(group->children[0], "z"), 5, 0);
    assert_near(number_in(group->children[0], "opacity"), 0.5, 0);
    assert_stands_at(&desk, "a", a);

    sw_references_free(desk.tops);
    desk.tops = sw_references_tops(desk.project, desk.scene, SW_KEYS(sw_item_id(group)), 1);
    desk.made = sw_edit_ungroup(desk.project, desk.scene, desk.tops, NULL);
    assert_int_equal(fixture_item(desk.project, "b")->index, 2);
    assert_int_equal(sw_item_child_count(desk.scene->root), 4);
    assert_stands_at(&desk, "a", a);
    close_desk(&desk);
}

static void what_would_change_by_ungrouping_is_refused(void **state)
{
    static const char *const GROUPS[] = {
        "{'id': 'g', 'scale_x': 3, 'children': [{'rotation': 45}]}",
        "{'id': 'g', 'children': [{}, {'type': 'behavior'}]}",
        "{'id': 'g', 'asset': 'car.prefab.json', 'children': [{}]}",
    };
    for (int i = 0; i < SW_COUNT(GROUPS); i++) {
        Desk desk = open_desk(GROUPS[i], SW_KEYS("g"));
        assert_null(sw_edit_ungroup(desk.project, desk.scene, desk.tops, &desk.err));
        assert_true(desk.err.cause[0]);
        assert_false(sw_project_is_modified(desk.project));
        close_desk(&desk);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(duplicates_refer_to_each_other_and_still_to_the_rest),
        cmocka_unit_test(a_paste_elsewhere_keeps_the_place_and_empties_stray_references),
        cmocka_unit_test(what_was_cut_gets_its_id_back),
        cmocka_unit_test(a_copy_from_inside_a_prefab_has_its_overrides_worked_in),
        cmocka_unit_test(a_prefab_is_not_pasted_into_itself_nor_foreign_text_anywhere),
        cmocka_unit_test(grouping_and_ungrouping_move_nothing),
        cmocka_unit_test(what_would_change_by_ungrouping_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
