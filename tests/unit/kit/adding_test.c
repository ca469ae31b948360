#include "tests/unit/kit/stage.h"

static const SwData *setting(Stage *stage, const char *const *keys)
{
    return sw_data_get_in(sw_project_document(stage->project, SW_SETTINGS_PATH)->data, keys);
}

static void assert_is_json(const SwData *data, const char *json)
{
    SwData *wanted = fixture_data(json);
    assert_true(sw_data_equal(data, wanted));
    sw_data_unref(wanted);
}

static const char *graph_of(const SwItem *behavior)
{
    return sw_data_as_text(sw_data_get(behavior->keys, "graph"), "");
}

static void the_library_is_sound(void **state)
{
    SwProject *library = sw_ready_library_open();
    stage_assert_is_sound(library);
    sw_project_free(library);
}

static void each_runs_in_a_bare_project_and_is_undone_in_one_step(void **state)
{
    const SwReadyBehavior *each;
    for (int i = 0; (each = sw_ready_behavior_at(i)); i++) {
        Stage *stage = stage_open(state, "", FIGURE("a", 0, 0, ""), NULL);
        stage_give(stage, i % 2 ? "a" : "", each->name, "");
        stage_assert_is_sound(stage->project);
        SwWorld *world = fixture_world(stage->project, SW_MODE_PLAY);
        for (int step = 0; step < 130; step++) sw_world_step(world);
        assert_int_equal(sw_world_fault_count(world), 0);
        sw_world_free(world);
        assert_true(sw_project_undo(stage->project));
        assert_false(sw_project_is_modified(stage->project));
        assert_null(sw_project_undo_name(stage->project));
    }
}

static void a_sprite_gets_what_it_lacks_and_only_once(void **state)
{
    Stage *stage = stage_open(state, "'actions': {'jump': ['key:z']}",
                              FIGURE("a", 0, 0, "'width': 20, 'tags': ['mine']"), NULL);
    stage_give(stage, "a", "platformer", "");
    stage_give(stage, "a", "platformer", "");
    const SwItem *owner = fixture_item(stage->project, "a");
    assert_int_equal(sw_item_child_count(owner), 4);
    assert_int_equal(sw_item_kind(stage->project, owner->children[1]), SW_CHARACTER);
    assert_is_json(sw_data_get(sw_item_asset(stage->project, owner->children[0])->keys, "width"),
                   "20");
    assert_is_json(sw_data_get(owner->keys, "tags"), "['mine', 'player']");
    assert_is_json(setting(stage, SW_KEYS("actions", "jump")), "['key:z']");
    assert_is_json(setting(stage, SW_KEYS("actions", "left")),
                   "['key:left', 'key:a', 'pad:dpad_left', 'pad:left_stick_left']");
    assert_null(setting(stage, SW_KEYS("messages", "died")));
    assert_null(setting(stage, SW_KEYS("variables")));
}

static void what_a_prefab_brings_counts_as_there(void **state)
{
    Stage *stage = stage_open(state, "", "{'id': 'a', 'asset': 'a.prefab.json'}",
                              SW_KEYS("a.prefab.json", "{'tags': ['big'], " BOX(8, 8, "") "}"));
    stage_give(stage, "a", "top_down", "");
    assert_int_equal(sw_item_child_count(fixture_item(stage->project, "a")), 1);
    assert_is_json(sw_data_get(fixture_item(stage->project, "a")->keys, "tags"),
                   "['big', 'player']");
}

static void an_unchanged_copy_is_shared_and_a_changed_one_left_alone(void **state)
{
    Stage *stage = stage_open(state, "", FIGURE("a", 0, 0, ""), NULL);
    const char *path = graph_of(stage_give(stage, "a", "patrol", ""));
    assert_string_equal(path, "behaviors/patrol.graph.json");
    assert_true(sw_project_save(stage->project, NULL));
    assert_string_equal(graph_of(stage_give(stage, "a", "patrol", "")), path);

    SwDocument *changed = sw_project_document(stage->project, path);
    sw_edit_begin(stage->project, "Change");
    sw_edit_put(stage->project, changed, SW_KEYS("variables", "speed", "value"), sw_data_number(7));
    sw_edit_end(stage->project);
    assert_string_not_equal(graph_of(stage_give(stage, "a", "patrol", "")), path);
    assert_is_json(sw_data_get_in(changed->data, SW_KEYS("variables", "speed", "value")), "7");
}

static void a_message_of_the_same_name_gains_the_missing_fields(void **state)
{
    Stage *stage = stage_open(state, "'messages': {'hurt': {'amount': 'number', 'kind': 'text'}}",
                              FIGURE("a", 0, 0, ""), NULL);
    stage_give(stage, "a", "health", "");
    assert_is_json(setting(stage, SW_KEYS("messages", "hurt")),
                   "{'amount': 'number', 'kind': 'text', 'by': 'object'}");
    stage_assert_is_sound(stage->project);
}

static void a_name_of_another_type_is_refused_and_changes_nothing(void **state)
{
    Stage *stage =
        stage_open(state, "'variables': {'score': {'type': 'text'}}", FIGURE("a", 0, 0, ""), NULL);
    SwError err;
    assert_null(stage_try(stage, "a", "collectible", &err));
    assert_contains(err.cause, "\"score\" to be of type number");
    assert_null(stage_try(stage, "gone", "patrol", &err));
    assert_false(sw_project_is_modified(stage->project));
}

static void a_door_takes_only_scenes(void **state)
{
    Stage *stage = stage_open(state, "", FIGURE("a", 0, 0, ""), SW_KEYS("a.prefab.json", "{}"));
    stage_give(stage, "a", "door", "'scene': 'a.prefab.json'");
    SwFaults faults = {0};
    sw_project_check(stage->project, &faults);
    assert_int_equal(faults.count, 1);
    assert_contains(faults.entries[0].cause, ".scene.json");
    sw_faults_free(&faults);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_library_is_sound),
        STAGE_TEST(each_runs_in_a_bare_project_and_is_undone_in_one_step),
        STAGE_TEST(a_sprite_gets_what_it_lacks_and_only_once),
        STAGE_TEST(what_a_prefab_brings_counts_as_there),
        STAGE_TEST(an_unchanged_copy_is_shared_and_a_changed_one_left_alone),
        STAGE_TEST(a_message_of_the_same_name_gains_the_missing_fields),
        STAGE_TEST(a_name_of_another_type_is_refused_and_changes_nothing),
        STAGE_TEST(a_door_takes_only_scenes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
