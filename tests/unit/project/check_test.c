#include "tests/unit/fixture.h"

/* Everything that checking says, a line each. Frees the project. */
static char *complaints(SwFiles *files)
{
    SwProject *project = fixture_open(files);
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    SwBuffer said = {0};
    for (int i = 0; i < faults.count; i++) {
        char *text = sw_error_text(&faults.entries[i]);
        sw_buffer_printf(&said, "%s\n", text);
        free(text);
    }
    sw_faults_free(&faults);
    sw_project_free(project);
    return sw_buffer_take(&said);
}

/* Exactly one complaint, which holds `part`; with NULL, none. */
static void assert_says(SwFiles *files, const char *part)
{
    char *said = complaints(files);
    if (part) assert_contains(said, part);
    assert_string_equal(part ? strchr(said, '\n') + 1 : said, "");
    free(said);
}

static void a_new_project_is_clean_and_binds_the_usual_actions(void **state)
{
    SwFiles *files = sw_pack_new();
    assert_true(sw_project_create(files, "Cave \"run\"", NULL));
    SwProject *project = fixture_open(files);
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    assert_int_equal(faults.count, 0);
    const SwSettings *settings = sw_project_settings(project);
    assert_string_equal(settings->name->chars, "Cave \"run\"");
    const char *actions[] = {"left", "right", "up", "down", "jump"};
    for (int i = 0; i < SW_COUNT(actions); i++)
        assert_int_equal(sw_settings_find_action(settings, actions[i]), i);
    sw_project_free(project);
}

static void a_body_that_would_surprise_is_a_warning(void **state)
{
    static const char *const cases[][3] = {
        {"{'type': 'sprite'}", "", "warning: Crate/Rigidbody: the body has no collider"},
        {"{'type': 'sprite'}", "'motion': 'kinematic'", NULL},
        {"{'children': [{'type': 'collider'}]}", "", NULL},
        {"{'children': [{'type': 'collider'}, {'type': 'rigidbody'}]}", "", "has no collider"},
        {"{'type': 'collider', 'scale_y': 0}", "", "has a scale of 0"},
        {"{'type': 'collider', 'shape': 'circle', 'radius': 0.4}", "", "under 1 px across"},
        {"{'type': 'collider', 'shape': 'circle', 'radius': 0.5}", "", NULL},
        {"{'type': 'collider', 'density': 0}", "", "a density of 0, so it weighs 1 kg"},
        {"{'type': 'collider', 'density': 0}", "'mass': 2", NULL},
        {"{'type': 'collider', 'density': 0}, {'type': 'collider'}", "", NULL},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        char *crate = sw_format("{'name': 'Crate', 'children': [%s, {'type': 'rigidbody', %s}]}",
                                cases[i][0], cases[i][1]);
        assert_says(fixture_files("", crate), cases[i][2]);
        free(crate);
    }
}

static void siblings_share_what_is_found_out_about_their_parent_with_no_others(void **state)
{
    static const char *const parts = "{'type': 'rigidbody'}, {'type': 'zone'}";
    char *objects =
        sw_format("{'children': [{'type': 'collider'}, %s, %s]}, {'children': [%s, %s]}", parts,
                  parts, parts, parts);
    SwProject *project = fixture_open(fixture_files("", objects));
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    assert_int_equal(faults.count, 4);
    for (int i = 0; i < faults.count; i++) assert_non_null(strstr(faults.entries[i].cause, "#2/"));
    sw_faults_free(&faults);
    sw_project_free(project);
    free(objects);

    /* The first soft body finds the rigidbody after it, and the others find that first one. */
    project =
        fixture_open(fixture_files("", "{'children': [{'type': 'softbody'}, {'type': 'softbody'}, "
                                       "{'type': 'softbody'}, {'type': 'rigidbody', 'motion': "
                                       "'kinematic'}]}, {'children': [{'type': 'softbody'}]}"));
    sw_project_check(project, &faults);
    assert_int_equal(faults.count, 3);
    for (int i = 0; i < faults.count; i++)
        assert_non_null(strstr(faults.entries[i].cause, i ? "another soft body" : "a rigidbody"));
    sw_faults_free(&faults);
    sw_project_free(project);
}

static void what_a_soft_body_leaves_out_is_a_warning(void **state)
{
    static const char *const cases[][3] = {
        {"'springs': [[0, 15]], 'pinned_points': [0], 'matched_points': [1, 15]", "", NULL},
        {"'springs': [[0, 16]]", "", "warning: Blob/Softbody: \"springs\": there is no point 16"},
        {"'springs': [[0.5, 1]]", "", "there is no point 0.5"},
        {"'springs': [[3, 3]]", "", "from point 3 to itself"},
        {"'point_count': 4, 'pinned_points': [4]", "", "\"pinned_points\": there is no point 4"},
        {"'matched_points': [20]", "", "so it is left out; the last is 15"},
        {"'matched_points': [-1]", "", "there is no point -1"},
        {"'point_count': 129", "", "from 3 to 128"},
        {"'radius': 0", "", "its shape is flat"},
        {"'shape': 'polygon', 'points': [[0, 0], [9, 9], [9, 0], [0, 9]]", "", "crosses"},
        {"'start_points': [[0, 0], [9, 0], [0, 9]]", "", "there are 3 for 16 points"},
        {"'start_points': [[0, 0], [9, 0], [0, 9]], 'point_count': 3", "", NULL},
        {"'start_points': [[0, 0], [0, 9], [9, 0]], 'point_count': 3", "", "inside out"},
        {"", "{'type': 'rigidbody'}, {'type': 'collider'}", "its parent has a rigidbody too"},
        {"", "{'type': 'softbody'}", "its parent has another soft body too"},
        {"", "{'type': 'softbody', 'enabled': false}", NULL},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        char *blob = sw_format("{'name': 'Blob', 'children': [{'type': 'softbody', %s}, %s]}",
                               cases[i][0], cases[i][1]);
        assert_says(fixture_files("", blob), cases[i][2]);
        free(blob);
    }
}

static void a_wrong_value_is_named_by_file_line_object_and_key(void **state)
{
    static const char *const cases[][2] = {
        {"'rotation': '1,5'", "scene.json:2: Hero/Body: \"rotation\": expected a number, found"},
        {"'type': 'spirte', 'picture': 3", "\"spirte\" is not one of group, sprite"},
        {"'type': 'collider', 'width': -4", "\"width\": expected a number of 0 or more, found -4"},
        {"'type': 'collider', 'bounciness': 4", "expected a number from 0 to 1, found 4"},
        {"'type': 'collider', 'layer': 'Foes'", "\"Foes\" is not one of the project's layers"},
        {"'type': 'collider', 'shape': 'star'", "\"star\" is not one of box, circle"},
        {"'type': 'sprite', 'color': 'red'", "expected a color"},
        {"'type': 'sprite', 'picture': '../a.png'", "no path may leave the project"},
        {"'type': 'sprite', 'picture': 'art/Hero.png'", "but there is \"art/hero.png\""},
        {"'type': 'sprite', 'picture': 'art/hero.png#run'", "has no frame \"run\""},
        {"'asset': 'gone.collider.json', 'width': 3", "no file \"gone.collider.json\""},
        {"'asset': 'box.collider.json', 'type': 'sprite'", "is a collider, not a sprite"},
        {"'rotaton': 3", "warning: Hero/Body: the key \"rotaton\" is unknown; did you mean"},
        {"'id': 'hero'", "scene.json:2: the id \"hero\" is taken by the object on line 1"},
        {"'children': [3]", "scene.json:2: expected an object"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        char *objects = sw_format("{'id': 'hero', 'name': 'Hero', 'children': [\n"
                                  "{'name': 'Body', %s}]}",
                                  cases[i][0]);
        SwFiles *files = fixture_files("", objects);
        fixture_write_picture(files, "art/hero.png", 4, 4, (SwColor){0});
        fixture_write(files, "art/hero.png.json", "{'frames': {'idle': {'rect': [0, 0, 4, 4]}}}");
        fixture_write(files, "box.collider.json", "{}");
        assert_says(files, cases[i][1]);
        free(objects);
    }
}

static void wrong_settings_frames_and_replays_are_named(void **state)
{
    static const char *const cases[][3] = {
        {"'width': 0", NULL, "\"width\": expected a whole number from 1 to 16384"},
        {"'variables': {'skin': {'type': 'asset', 'value': 'a.ttf'}}", NULL,
         "project.json:1: variable \"skin\": there is no file \"a.ttf\""},
        {"'layers': ['A', 'A']", NULL, "\"A\" is given twice"},
        {"'actions': {'jump': ['key:spaec']}", NULL, "warning: action \"jump\""},
        {"'variables': {'a b': {}}", NULL, "variable \"a b\""},
        {"'variables': {'n': {'type': 'bool', 'value': 1}}", NULL, "expected true or false"},
        {"{'format': 99}", "a.scene.json", "format 99 comes from a newer Sparkwire"},
        {"{'frames': {'a': {'rect': [2, 0, 4, 4]}}}", "a.png.json", "outside the picture"},
        {"{'input': [{'step': 1, 'action': 'go', 'value': 1}]}", "a.replay.json", "action \"go\""},
        {"not a picture", "b.png", "b.png: this is not a whole PNG"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        SwFiles *files = fixture_files(cases[i][1] ? "" : cases[i][0], "");
        fixture_write_picture(files, "a.png", 4, 4, (SwColor){0});
        if (cases[i][1]) fixture_write(files, cases[i][1], cases[i][0]);
        assert_says(files, cases[i][2]);
    }
}

static SwFiles *nested(int depth, const char *innermost)
{
    SwBuffer objects = {0};
    for (int i = 1; i < depth; i++) sw_buffer_add_text(&objects, "{'children': [");
    sw_buffer_add_text(&objects, innermost);
    for (int i = 1; i < depth; i++) sw_buffer_add_text(&objects, "]}");
    SwFiles *files = fixture_files("", objects.bytes);
    fixture_write(files, "two.prefab.json", "{'children': [{}]}");
    sw_buffer_free(&objects);
    return files;
}

static void objects_nest_up_to_the_limit_with_their_prefabs(void **state)
{
    assert_says(nested(100, "{}"), NULL);
    assert_says(nested(101, "{}"), "limit of 100");
    assert_says(nested(99, "{'asset': 'two.prefab.json'}"), NULL);
    assert_says(nested(100, "{'asset': 'two.prefab.json'}"), "limit of 100");
}

static void add_repeated(SwBuffer *list, const char *item, int count)
{
    for (int i = 0; i < count; i++) sw_buffer_printf(list, "%s,", item);
}

static void a_scene_holds_a_million_objects_and_no_more(void **state)
{
    for (int extra = 0; extra <= 1; extra++) {
        SwBuffer prefab = {0}, objects = {0};
        sw_buffer_add_text(&prefab, "{'children': [");
        add_repeated(&prefab, "{}", 999);
        sw_buffer_add_text(&prefab, "]}");
        add_repeated(&objects, "{'asset': 'p.prefab.json'}", 1000);
        add_repeated(&objects, "{}", extra);
        SwFiles *files = fixture_files("", objects.bytes);
        fixture_write(files, "p.prefab.json", prefab.bytes);
        assert_says(files, extra ? "limit of 1000000" : NULL);
        sw_buffer_free(&prefab);
        sw_buffer_free(&objects);

        /* A file's own are counted before any is made, or even looked at. */
        add_repeated(&objects, "0", SW_MAX_SCENE_OBJECTS + extra);
        assert_says(fixture_files("", objects.bytes),
                    extra ? "scene.json:1: there are more objects than the limit of 1000000"
                          : "expected an object");
        sw_buffer_free(&objects);
    }
}

static void layers_and_pictures_stop_at_their_limits(void **state)
{
    for (int extra = 0; extra <= 1; extra++) {
        SwBuffer layers = {0};
        for (int i = 0; i < SW_MAX_LAYERS + extra; i++)
            sw_buffer_printf(&layers, "%s'L%d'", i ? ", " : "'layers': [", i);
        sw_buffer_add_char(&layers, ']');
        assert_says(fixture_files(layers.bytes, ""), extra ? "limit of 64 layers" : NULL);
        sw_buffer_free(&layers);

        SwFiles *files = fixture_files("", "");
        fixture_write_picture(files, "a.png", SW_MAX_PICTURE_SIDE + extra, 1, (SwColor){0});
        assert_says(files, extra ? "16385 x 1 px, past the limit" : NULL);
    }
}

static void a_circle_of_prefabs_names_each_file_and_still_shows_in_the_editor(void **state)
{
    SwFiles *files = fixture_files("", "{'asset': 'a.prefab.json'}");
    fixture_write(files, "a.prefab.json", "{'children': [{'asset': 'b.prefab.json'}]}");
    fixture_write(files, "b.prefab.json", "{'asset': 'a.prefab.json'}");
    SwProject *project = fixture_open(files);
    SwError err;
    assert_false(
        sw_document_check_extent(project, sw_project_document(project, FIXTURE_SCENE), &err));
    assert_contains(err.cause, "a.prefab.json → b.prefab.json → a.prefab.json");
    SwWorld *world = fixture_world(project, SW_MODE_STILL);
    assert_int_equal(sw_world_object_count(world), 1);
    fixture_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_project_is_clean_and_binds_the_usual_actions),
        cmocka_unit_test(a_body_that_would_surprise_is_a_warning),
        cmocka_unit_test(siblings_share_what_is_found_out_about_their_parent_with_no_others),
        cmocka_unit_test(what_a_soft_body_leaves_out_is_a_warning),
        cmocka_unit_test(a_wrong_value_is_named_by_file_line_object_and_key),
        cmocka_unit_test(wrong_settings_frames_and_replays_are_named),
        cmocka_unit_test(objects_nest_up_to_the_limit_with_their_prefabs),
        cmocka_unit_test(a_scene_holds_a_million_objects_and_no_more),
        cmocka_unit_test(layers_and_pictures_stop_at_their_limits),
        cmocka_unit_test(a_circle_of_prefabs_names_each_file_and_still_shows_in_the_editor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
