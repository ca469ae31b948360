#include "core/project/object_edits.h"
#include "tests/unit/fixture.h"

static char *content_of(SwFiles *files, const char *path)
{
    SwBuffer content = {0};
    return files->read(files, path, &content, NULL) ? sw_buffer_take(&content) : NULL;
}

static void assert_file_is(SwFiles *files, const char *path, const char *text)
{
    char *got = content_of(files, path), *want = fixture_json(text);
    assert_string_equal(got, want);
    free(got);
    free(want);
}

static void set_x(SwProject *project, const char *id, double x)
{
    sw_edit_begin(project, "Move");
    assert_true(sw_edit_set(project, fixture_item(project, id), "x", sw_data_number(x), NULL));
    sw_edit_end(project);
}

static void only_what_differs_is_written_and_unknown_keys_survive(void **state)
{
    SwFiles *files =
        fixture_files("'width': 960, 'layers': ['Default'], 'by': 'me'",
                      "{'notes': [1], 'y': 0, 'x': 0.10, 'type': 'group', 'id': 'a', 'children': ["
                      "{'id': 'b', 'trigger': false, 'width': 8, 'type': 'collider', 'asset': "
                      "'m.collider.json'}]}");
    fixture_write(files, "m.collider.json", "{'type': 'collider', 'trigger': true, 'width': 8}");
    SwProject *project = fixture_open(files);
    assert_true(sw_project_format(project, NULL));
    assert_file_is(files, SW_SETTINGS_PATH,
                   "{\n  'format': 1,\n  'start_scene': 'main.scene.json',\n  'by': 'me'\n}\n");
    assert_file_is(
        files, FIXTURE_SCENE,
        "{\n  'format': 1,\n  'objects': [\n    {\n      'x': 0.1,\n      'notes': [1],\n"
        "      'id': 'a',\n      'children': [\n        {\n"
        "          'asset': 'm.collider.json',\n          'trigger': false,\n"
        "          'id': 'b'\n        }\n      ]\n    }\n  ]\n}\n");
    sw_project_free(project);
}

static void a_replay_is_saved_with_its_keys_in_one_order(void **state)
{
    SwFiles *files = fixture_files("'actions': {'jump': []}", "");
    fixture_write(files, "a.replay.json",
                  "{'expect': [{'that': 'true', 'step': 2}],"
                  "'input': [{'value': 1, 'action': 'jump', 'step': 1}]}");
    SwProject *project = fixture_open(files);
    assert_true(sw_project_format(project, NULL));
    assert_file_is(files, "a.replay.json",
                   "{\n  'format': 1,\n"
                   "  'input': [\n    {'step': 1, 'action': 'jump', 'value': 1}\n  ],\n"
                   "  'expect': [\n    {'step': 2, 'that': 'true'}\n  ]\n}\n");
    sw_project_free(project);
}

static void moving_an_object_from_the_origin_adds_one_line_and_changes_none(void **state)
{
    SwFiles *files = fixture_files("", "{'id': 'a'}");
    SwProject *project = fixture_open(files);
    sw_project_format(project, NULL);
    char *before = content_of(files, FIXTURE_SCENE);
    set_x(project, "a", 5);
    assert_true(sw_project_save(project, NULL));
    char *after = content_of(files, FIXTURE_SCENE), *line = strstr(after, "      \"x\": 5,\n");
    assert_non_null(line);
    const char *rest = strchr(line, '\n') + 1;
    memmove(line, rest, strlen(rest) + 1);
    assert_string_equal(after, before);
    free(before);
    free(after);
    sw_project_free(project);
}

static void a_hand_written_file_gets_the_same_ids_on_every_load(void **state)
{
    char *texts[2];
    for (int i = 0; i < 2; i++) {
        SwFiles *files = fixture_files("", "{'children': [{}, {}]}");
        SwProject *project = fixture_open(files);
        sw_project_format(project, NULL);
        texts[i] = content_of(files, FIXTURE_SCENE);
        sw_project_free(project);
    }
    assert_contains(texts[0], "\"id\"");
    assert_string_equal(texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
}

static void the_unsaved_mark_and_the_disk_follow_undo(void **state)
{
    SwFiles *files = fixture_files("", "");
    SwProject *project = fixture_open(files);
    sw_edit_new_file(project, SW_FILE_GRAPH, "walk", NULL);
    assert_true(sw_project_is_modified(project));
    sw_project_undo(project);
    assert_false(sw_project_is_modified(project));
    sw_project_redo(project);
    sw_project_save(project, NULL);
    assert_false(sw_project_is_modified(project));
    assert_file_is(files, "behaviors/walk.graph.json", "{\n  'format': 1\n}\n");
    sw_project_undo(project);
    assert_true(sw_project_is_modified(project));
    sw_project_save(project, NULL);
    assert_null(content_of(files, "behaviors/walk.graph.json"));
    sw_project_free(project);
}

static void a_bad_file_takes_no_edit_and_is_never_written(void **state)
{
    const char *texts[] = {"{'objects': [", "{'format': 2}"};
    for (int i = 0; i < SW_COUNT(texts); i++) {
        SwFiles *files = fixture_files("", "");
        fixture_write(files, FIXTURE_SCENE, texts[i]);
        SwProject *project = fixture_open(files);
        SwItem *root = sw_project_document(project, FIXTURE_SCENE)->root;
        SwError err;
        assert_null(sw_edit_add_object(project, root, SW_COLLIDER, (SwVec2){0}, &err));
        assert_string_equal(err.file, FIXTURE_SCENE);
        assert_false(sw_project_is_modified(project));
        assert_false(sw_project_format(project, NULL));
        assert_file_is(files, FIXTURE_SCENE, texts[i]);
        sw_project_free(project);
    }
}

static void saving_loses_nothing_that_was_written_from_outside(void **state)
{
    SwFiles *files = fixture_files("", "{'id': 'a'}");
    SwProject *project = fixture_open(files);
    set_x(project, "a", 5);
    fixture_write(files, FIXTURE_SCENE, "<<<<<<< HEAD");
    assert_false(sw_project_save(project, NULL));
    assert_true(sw_project_is_modified(project));
    assert_file_is(files, FIXTURE_SCENE, "<<<<<<< HEAD");

    fixture_write(files, FIXTURE_SCENE, "{'objects': []}");
    SwFaults faults = {0};
    assert_true(sw_project_save(project, &faults));
    assert_int_equal(faults.count, 1);
    assert_file_is(files, strstr(faults.entries[0].cause, FIXTURE_SCENE), "{'objects': []}");
    sw_faults_free(&faults);
    sw_project_free(project);
}

static void a_change_from_outside_reloads_as_a_step(void **state)
{
    SwFiles *files = fixture_files("", "{'id': 'a'}");
    SwProject *project = fixture_open(files);
    const SwItem *first = fixture_item(project, "a");
    sw_project_reload(project);
    assert_null(sw_project_undo_name(project));

    fixture_write(files, FIXTURE_SCENE, "{'objects': [{'id': 'b'}]}");
    fixture_write(files, "new.graph.json", "{}");
    sw_project_reload(project);
    fixture_item(project, "b");
    assert_false(sw_project_is_modified(project));
    assert_true(sw_project_undo(project));
    assert_ptr_equal(fixture_item(project, "a"), first);
    sw_project_save(project, NULL);
    assert_file_is(files, "new.graph.json", "{}");
    sw_project_free(project);
}

static void undoing_a_reload_loses_nothing_that_was_written_from_outside(void **state)
{
    SwFiles *files = fixture_files("", "{'id': 'a'}");
    SwProject *project = fixture_open(files);
    fixture_item(project, "a");
    fixture_write(files, FIXTURE_SCENE, "{'objects': [{'id': 'typo'");
    sw_project_reload(project);
    assert_true(sw_project_undo(project));
    assert_false(sw_project_save(project, NULL));
    assert_file_is(files, FIXTURE_SCENE, "{'objects': [{'id': 'typo'");

    assert_true(sw_project_redo(project));
    fixture_write(files, FIXTURE_SCENE, "{'objects': []}");
    sw_project_reload(project);
    while (sw_project_undo(project)) continue;
    set_x(project, "a", 5);
    SwFaults faults = {0};
    assert_true(sw_project_save(project, &faults));
    assert_int_equal(faults.count, 1);
    assert_file_is(files, strstr(faults.entries[0].cause, FIXTURE_SCENE), "{'objects': []}");
    set_x(project, "a", 6);
    assert_true(sw_project_save(project, &faults));
    assert_int_equal(faults.count, 1);
    sw_faults_free(&faults);
    sw_project_free(project);
}

static void editing_what_was_reloaded_leaves_no_copy(void **state)
{
    SwFiles *files = fixture_files("", "{'id': 'a'}");
    SwProject *project = fixture_open(files);
    fixture_item(project, "a");
    fixture_write(files, FIXTURE_SCENE, "{'objects': [{'id': 'b'}]}");
    sw_project_reload(project);
    assert_true(sw_project_undo(project));
    assert_true(sw_project_redo(project));
    set_x(project, "b", 5);
    SwFaults faults = {0};
    assert_true(sw_project_save(project, &faults));
    assert_int_equal(faults.count, 0);
    sw_project_free(project);
}

static void undo_reaches_past_a_file_that_went_and_came_back(void **state)
{
    SwFiles *files = fixture_files("", "{'id': 'a'}");
    SwProject *project = fixture_open(files);
    set_x(project, "a", 5);
    assert_true(sw_project_save(project, NULL));
    const SwItem *first = fixture_item(project, "a");
    assert_true(files->remove(files, FIXTURE_SCENE, NULL));
    sw_project_reload(project);
    fixture_write(files, FIXTURE_SCENE, "{'objects': [{'id': 'b'}]}");
    sw_project_reload(project);

    while (sw_project_undo(project)) continue;
    assert_ptr_equal(fixture_item(project, "a"), first);
    assert_null(sw_data_get(first->keys, "x"));
    while (sw_project_redo(project)) continue;
    fixture_item(project, "b");
    assert_false(sw_project_is_modified(project));
    sw_project_free(project);
}

static bool refuse_to_read(SwFiles *files, const char *path, SwBuffer *content, SwError *err)
{
    return sw_error_set(err, SW_ERROR_LIMIT, path, 0, "is larger than the limit");
}

static void a_file_that_can_no_longer_be_read_is_not_overwritten(void **state)
{
    SwFiles *files = fixture_files("", "{'id': 'a'}");
    SwProject *project = fixture_open(files);
    set_x(project, "a", 5);
    SwFiles usual = *files;
    files->read = refuse_to_read;
    assert_false(sw_project_save(project, NULL));
    *files = usual;
    assert_file_is(files, FIXTURE_SCENE, "{'objects': [{'id': 'a'}]}");
    sw_project_free(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_differs_is_written_and_unknown_keys_survive),
        cmocka_unit_test(a_replay_is_saved_with_its_keys_in_one_order),
        cmocka_unit_test(moving_an_object_from_the_origin_adds_one_line_and_changes_none),
        cmocka_unit_test(a_hand_written_file_gets_the_same_ids_on_every_load),
        cmocka_unit_test(the_unsaved_mark_and_the_disk_follow_undo),
        cmocka_unit_test(a_bad_file_takes_no_edit_and_is_never_written),
        cmocka_unit_test(saving_loses_nothing_that_was_written_from_outside),
        cmocka_unit_test(a_change_from_outside_reloads_as_a_step),
        cmocka_unit_test(undoing_a_reload_loses_nothing_that_was_written_from_outside),
        cmocka_unit_test(editing_what_was_reloaded_leaves_no_copy),
        cmocka_unit_test(undo_reaches_past_a_file_that_went_and_came_back),
        cmocka_unit_test(a_file_that_can_no_longer_be_read_is_not_overwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
