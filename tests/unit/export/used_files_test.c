#include "app/export/used_files.h"
#include "core/project/asset_edits.h"
#include "core/project/icon.h"
#include "core/project/keep.h"
#include "tests/unit/fixture.h"

#define BRAIN "{'type': 'behavior', 'graph': 'brain.graph.json'}"
#define ALWAYS "main.scene.json project.json"

static const SwColor RED = {255, 0, 0, 255};

/* `node` is the one flow node of brain.graph.json, and `more` its other nodes. */
static SwProject *open_game(const char *settings, const char *objects, const char *node,
                            const char *more)
{
    SwFiles *files = fixture_files(settings, objects);
    char *graph = sw_format("{'variables': {'pose': {'type': 'text'}}, 'nodes': {%s"
                            "'start': {'type': 'on_start', 'next': {'then': 'do'}}, 'do': %s}}",
                            more, node ? node : "{'type': 'save_now'}");
    fixture_write(files, "brain.graph.json", graph);
    free(graph);
    fixture_write(files, "foe.graph.json", "{'variables': {'health': {'type': 'number'}}}");
    fixture_write(files, "levels/two.scene.json", "{'objects': [{'asset': 'hut.prefab.json'}]}");
    fixture_write(files, "levels/two.replay.json", "{'steps': 1}");
    fixture_write(files, "levels/two.import.json", "{'source': '../two.tmx'}");
    fixture_write(files, "hut.prefab.json", "{'id': 'a', 'type': 'sprite', 'picture': 'hut.png'}");
    fixture_write(files, "art/hero.png.json", "{}");
    fixture_write_picture(files, "art/hero.png", 4, 2, RED);
    fixture_write_picture(files, "hut.png", 1, 1, RED);
    return fixture_open(files);
}

/* Frees the project. */
static void assert_uses(SwProject *project, const char *expected, int warnings)
{
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    sw_faults_print(&faults, stderr);
    assert_int_equal(faults.count, 0);
    bool *is_used = sw_used_files(project, &faults);
    SwBuffer paths = {0};
    for (int i = 0; i < sw_project_file_count(project); i++)
        if (is_used[i])
            sw_buffer_printf(&paths, "%s%s", paths.size ? " " : "",
                             sw_project_file_path(project, i));
    assert_string_equal(paths.bytes, expected);
    assert_int_equal(faults.count, warnings);
    sw_buffer_free(&paths);
    free(is_used);
    sw_faults_free(&faults);
    sw_project_free(project);
}

static void uses_are_followed_from_the_start_scene_and_the_settings(void **state)
{
    assert_uses(open_game("", "", NULL, ""), ALWAYS, 0);
    assert_uses(open_game("'icon': 'art/hero.png'", "", NULL, ""),
                "art/hero.png art/hero.png.json " ALWAYS, 0);
    assert_uses(
        open_game("'variables': {'next': {'type': 'asset', 'value': 'hut.png'}}", "", NULL, ""),
        "hut.png " ALWAYS, 0);
    assert_uses(open_game("", BRAIN,
                          "{'type': 'change_scene', 'in': {'scene': {'expr': "
                          "'pose == `` ? `main.scene.json` : `levels/two.scene.json`'}}}",
                          ""),
                "brain.graph.json hut.png hut.prefab.json levels/two.scene.json " ALWAYS, 0);
}

static void a_path_made_of_text_takes_all_that_it_might_name(void **state)
{
    static const char HERO[] = "art/hero.png art/hero.png.json brain.graph.json " ALWAYS;
    assert_uses(
        open_game(
            "", BRAIN,
            "{'type': 'properties', 'of': 'sprite', 'in': {'picture': {'expr': '`art/` + pose'}}}",
            ""),
        HERO, 0);
    assert_uses(
        open_game(
            "", BRAIN,
            "{'type': 'properties', 'of': 'sprite', 'in': {'picture': {'from': 'path.value'}}}",
            "'path': {'type': 'expression', 'in': {'text': '`art/hero.png#` + pose'}},"),
        HERO, 0);
    assert_uses(
        open_game("", BRAIN,
                  "{'type': 'properties', 'of': 'sprite', 'in': {'picture': {'expr': 'pose'}}}",
                  ""),
        "art/hero.png art/hero.png.json brain.graph.json hut.png " ALWAYS, 1);
}

static void a_graph_comes_along_when_another_needs_its_declarations(void **state)
{
    assert_uses(open_game("", BRAIN,
                          "{'type': 'set_variable', 'in': {'object': {'expr': 'owner'}, 'name': "
                          "'health', 'value': 1}}",
                          ""),
                "brain.graph.json foe.graph.json " ALWAYS, 0);
}

static void marks_and_the_icon_follow_renames_and_warn_when_lost(void **state)
{
    SwProject *project = open_game("'icon': 'art/hero.png'", "", NULL, "");
    sw_edit_keep(project, "levels/", true);
    sw_edit_keep(project, "brain.graph.json", true);
    sw_edit_keep(project, "brain.graph.json", false);
    assert_true(sw_edit_move_asset(project, "levels/", "maps/", NULL));
    assert_true(sw_edit_move_asset(project, "art/", "b/", NULL));
    assert_true(sw_edit_delete_asset(project, "maps/", NULL));
    assert_true(sw_edit_delete_asset(project, "b/", NULL));
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    assert_int_equal(faults.fault_count, 0);
    assert_int_equal(faults.count, 2);
    assert_contains(faults.entries[0].cause, "b/hero.png");
    assert_contains(faults.entries[1].cause, "maps/");
    sw_faults_free(&faults);
    sw_project_undo(project);
    sw_project_undo(project);
    assert_uses(project,
                "b/hero.png b/hero.png.json hut.png hut.prefab.json main.scene.json "
                "maps/two.scene.json project.json",
                0);
}

static void an_icon_keeps_its_shape_and_its_whole_pixels(void **state)
{
    SwProject *project = open_game("'icon': 'art/hero.png'", "", NULL, "");
    SwIcon icon;
    assert_true(sw_project_icon(project, &icon, NULL));
    sw_project_free(project);
    SwPixels square = sw_icon_pixels(&icon, 10);
    const SwColor *pixel = (const SwColor *)square.rgba;
    for (int y = 0; y < 10; y++)
        for (int x = 0; x < 10; x++)
            assert_memory_equal(pixel++, x >= 1 && x < 9 && y >= 3 && y < 7 ? &RED : &(SwColor){0},
                                sizeof RED);
    free(square.rgba);
    sw_icon_clear(&icon);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uses_are_followed_from_the_start_scene_and_the_settings),
        cmocka_unit_test(a_path_made_of_text_takes_all_that_it_might_name),
        cmocka_unit_test(a_graph_comes_along_when_another_needs_its_declarations),
        cmocka_unit_test(marks_and_the_icon_follow_renames_and_warn_when_lost),
        cmocka_unit_test(an_icon_keeps_its_shape_and_its_whole_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
