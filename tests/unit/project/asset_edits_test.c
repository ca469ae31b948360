#include "core/base/containers.h"
#include "core/base/random.h"
#include "core/project/action_edits.h"
#include "core/project/asset_edits.h"
#include "core/project/layer_edits.h"
#include "core/project/message_edits.h"
#include "core/project/missing_assets.h"
#include "core/project/sprite_collider.h"
#include "core/project/uses.h"
#include "tests/unit/fixture.h"

#define SHEET "art/sheet.png"
#define IDLE SHEET "#idle"
#define COIN "things/coin.prefab.json"
#define BOX "things/box.collider.json"
#define MIND "minds/mind.graph.json"
#define LIBRARY "minds/library.graph.json"

static const char *const FILES[][2] = {
    {SHEET ".json",
     "{'frames': {'idle': {'rect': [0, 0, 4, 4], 'outlines': [[[0, 0], [4, 0], [4, 4]]]},"
     " 'run': {'rect': [4, 0, 3, 4]}},"
     "'animations': {'walk': {'frames': [{'frame': 'idle', 'seconds': 0.1}]}}}"},
    {BOX, "{'type': 'collider', 'shape': 'frame', 'frame': '" IDLE "'}"},
    {COIN, "{'type': 'sprite', 'picture': '" IDLE "', 'children': [{'asset': '" BOX "'},"
           "{'id': 'glow', 'type': 'sprite'}]}"},
    {LIBRARY,
     "{'functions': {'drop': {'inputs': {'what': {'type': 'asset', 'value': '" COIN "'},"
     " 'on': {'type': 'layer', 'value': 'Loot'}}, 'nodes': {"
     "'in': {'type': 'on_call', 'next': {'then': 'make'}},"
     "'held': {'type': 'action', 'in': {'action': 'jump'}},"
     "'make': {'type': 'spawn', 'in': {'asset': {'expr': 'what'}, 'x': {'from': 'held.value'}},"
     " 'next': {'then': 'ray'}},"
     "'ray': {'type': 'raycast', 'in': {'layers': ['Loot']}}}}}}"},
    {MIND,
     "{'variables': {'ticks': {'type': 'number'}, 'look': {'type': 'asset', 'value': '" SHEET "'},"
     " 'loot': {'type': 'list', 'of': 'asset', 'value': ['" COIN "', '" BOX "']}}, 'nodes': {"
     "'tick': {'type': 'on_update', 'next': {'then': 'count'}},"
     "'count': {'type': 'set_variable', 'in': {'name': 'ticks', 'value': {'expr': 'ticks + 1'}},"
     " 'next': {'then': 'pose'}},"
     "'pose': {'type': 'properties', 'of': 'sprite', 'in': {'picture':"
     " {'expr': 'ticks > 2 ? `" SHEET "#run` : look'}}, 'next': {'then': 'walk'}},"
     "'walk': {'type': 'move', 'in': {'dx': {'expr': 'ticks'}}, 'next': {'then': 'more'}},"
     "'more': {'type': 'spawn', 'in': {'asset': {'expr': 'loot[0]'}}, 'next': {'then': 'drop'}},"
     "'drop': {'type': 'call', 'in': {'graph': '" LIBRARY "', 'function': 'drop'}},"
     "'leap': {'type': 'on_action', 'in': {'action': 'jump'}, 'next': {'pressed': 'up'}},"
     "'up': {'type': 'move', 'in': {'dy': -7}}}}"},
    {"tests/run.replay.json", "{'scene': '" FIXTURE_SCENE "', 'steps': 5,"
                              "'input': [{'step': 1, 'action': 'jump', 'value': 1}]}"},
};

static SwFiles *game_files(void)
{
    SwFiles *files = fixture_files(
        "'layers': ['Default', 'Loot'], 'actions': {'jump': ['key:space']}, 'messages': {'hi': {}},"
        "'variables': {'prize': {'type': 'asset', 'value': '" COIN "'}}",
        "{'id': 'hero', 'name': 'Hero', 'type': 'sprite', 'picture': '" SHEET "', 'children': ["
        " {'type': 'behavior', 'graph': '" MIND "', 'variables': {'look': '" IDLE "'}}]},"
        "{'id': 'coin', 'name': 'Coin', 'asset': '" COIN "',"
        " 'overrides': {'glow': {'picture': '" SHEET "#run'}}},"
        "{'id': 'map', 'type': 'tilemap', 'y': 99, 'tiles': ['" IDLE "', '" SHEET "#run'],"
        " 'rows': ['1 2']}, {'name': 'Label', 'tags': ['" SHEET "']}");
    fixture_write_picture(files, SHEET, 8, 4, (SwColor){255, 0, 0, 255});
    for (int i = 0; i < SW_COUNT(FILES); i++) fixture_write(files, FILES[i][0], FILES[i][1]);
    return files;
}

static void assert_clean(SwProject *project)
{
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    sw_faults_print(&faults, stderr);
    assert_int_equal(faults.count, 0);
}

static int count_uses(SwProject *project, SwUseKind kind, const char *name)
{
    SwUse *uses = sw_project_uses(project, kind, name);
    int count = arrcount(uses);
    sw_uses_free(uses);
    return count;
}

static char *saved_bytes(SwProject *project, SwFiles *files)
{
    assert_true(sw_project_save(project, NULL));
    SwBuffer pack = {0}, text = {0};
    assert_true(sw_pack_write(files, &pack, NULL));
    for (size_t i = 0; i < pack.size; i++)
        sw_buffer_add(&text, pack.bytes[i] ? pack.bytes + i : "0", 1);
    sw_buffer_free(&pack);
    return sw_buffer_take(&text);
}

static void every_kind_of_use_is_found_and_plain_text_is_none(void **state)
{
    SwProject *project = fixture_open(game_files());
    assert_clean(project);
    assert_int_equal(count_uses(project, SW_USE_OF_ASSET, SHEET), 8);
    assert_int_equal(count_uses(project, SW_USE_OF_ASSET, IDLE), 4);
    assert_int_equal(count_uses(project, SW_USE_OF_ASSET, COIN), 4);
    assert_int_equal(count_uses(project, SW_USE_OF_ASSET, "minds/"), 2);
    assert_int_equal(count_uses(project, SW_USE_OF_ASSET, FIXTURE_SCENE), 2);
    assert_int_equal(count_uses(project, SW_USE_OF_ACTION, "jump"), 3);
    sw_project_free(project);
}

static void a_picture_keeps_its_document_and_takes_its_texture_file_along(void **state)
{
    SwFiles *files = game_files();
    SwProject *project = fixture_open(files);
    const SwDocument *picture = sw_project_document(project, SHEET);
    assert_true(sw_edit_move_asset(project, SHEET, "art/Sheet.png", NULL));
    assert_string_equal(sw_project_undo_name(project), "Rename sheet.png");
    assert_ptr_equal(sw_project_document(project, "art/Sheet.png"), picture);
    SwFaults faults = {0};
    assert_true(sw_project_save(project, &faults));
    assert_int_equal(faults.count, 0);
    SwBuffer bytes = {0};
    assert_true(files->read(files, "art/Sheet.png.json", &bytes, NULL));
    assert_false(files->read(files, SHEET, &bytes, NULL));
    sw_buffer_free(&bytes);
    assert_true(sw_project_undo(project));
    assert_true(sw_project_is_modified(project));
    assert_true(sw_project_redo(project));
    assert_false(sw_project_is_modified(project));
    assert_clean(project);
    sw_project_free(project);
}

static void assert_refused(SwProject *project, const char *path, const char *to, const char *why)
{
    SwError err;
    assert_false(sw_edit_move_asset(project, path, to, &err));
    assert_contains(err.cause, why);
    assert_null(sw_project_undo_name(project));
}

static void a_name_that_is_taken_or_unfit_is_refused(void **state)
{
    SwProject *project = fixture_open(game_files());
    assert_refused(project, MIND, "minds/Library.graph.json", "already");
    assert_refused(project, "minds/", "Art/", "already");
    assert_refused(project, "minds/", "minds/deep/", "inside itself");
    assert_refused(project, MIND, "mind.scene.json", "another kind");
    assert_refused(project, MIND, "../mind.graph.json", "leave the project");
    assert_refused(project, "gone.png", "back.png", "no asset");
    assert_null(sw_asset_path_named(MIND, "a/b", NULL));
    assert_null(sw_asset_path_named(MIND, " .a", NULL));
    assert_false(sw_edit_rename_frame(project, SHEET, "idle", "run", NULL));
    char *path = sw_asset_path_named(SHEET, " v1.2.png ", NULL);
    assert_string_equal(path, "art/v1.2.png");
    free(path);
    sw_project_free(project);
}

static void a_file_that_cannot_be_read_refuses_every_rename_by_name(void **state)
{
    SwFiles *files = game_files();
    fixture_write(files, "torn.graph.json", "{?");
    SwProject *project = fixture_open(files);
    SwError errors[5];
    assert_false(sw_edit_move_asset(project, SHEET, "a.png", &errors[0]));
    assert_false(sw_edit_rename_frame(project, SHEET, "idle", "a", &errors[1]));
    assert_false(sw_edit_rename_action(project, "jump", "a", &errors[2]));
    assert_false(sw_edit_rename_message(project, "hi", "a", &errors[3]));
    assert_false(sw_edit_rename_layer(project, 1, "a", &errors[4]));
    for (int i = 0; i < SW_COUNT(errors); i++)
        assert_string_equal(errors[i].file, "torn.graph.json");
    assert_null(sw_project_undo_name(project));
    sw_project_free(project);
}

static void a_copy_and_a_deletion_take_the_texture_file_too(void **state)
{
    SwProject *project = fixture_open(game_files());
    assert_string_equal(sw_edit_duplicate_asset(project, SHEET, NULL)->path, "art/sheet-2.png");
    assert_true(sw_edit_delete_asset(project, SHEET, NULL));
    assert_false(sw_project_has_file(project, SHEET ".json"));
    assert_true(sw_edit_move_asset(project, "art/sheet-2.png", SHEET, NULL));
    assert_clean(project);
    sw_project_free(project);
}

static void a_redrawn_picture_is_taken_in_whole_and_leaves_the_history_alone(void **state)
{
    SwFiles *files = game_files();
    SwProject *project = fixture_open(files);
    const SwDocument *picture = sw_project_document(project, SHEET);
    assert_true(sw_edit_add_action(project, "duck", NULL));
    assert_true(sw_project_undo(project));
    assert_true(files->write(files, SHEET, picture->bytes.bytes, 45, NULL));
    sw_project_reload(project);
    assert_clean(project);
    fixture_write_picture(files, SHEET, 9, 4, (SwColor){0});
    sw_project_reload(project);
    assert_int_equal(picture->picture_width, 9);
    assert_false(sw_project_is_modified(project));
    assert_string_equal(sw_project_redo_name(project), "Add action duck");
    sw_project_free(project);
}

static void a_picture_is_traced_as_a_polygon_and_a_frame_into_its_texture_file(void **state)
{
    SwProject *project = fixture_open(game_files());
    SwDocument *scene = sw_project_document(project, FIXTURE_SCENE);
    SwProps props;
    sw_item_resolve(project, sw_edit_collider_from_sprite(project, scene, "hero", NULL), &props);
    assert_int_equal(props.collider.shape, SW_SHAPE_POLYGON);
    assert_near(props.collider.points->items[0].number, -4, 0);
    sw_props_clear(&props);
    assert_non_null(sw_edit_collider_from_sprite(project, scene, "coin/glow", NULL));
    assert_non_null(sw_texture_frame(sw_project_texture(project, SHEET), "run")->outlines);
    assert_clean(project);
    assert_true(sw_project_undo(project));
    assert_null(sw_texture_frame(sw_project_texture(project, SHEET), "run")->outlines);
    assert_null(sw_edit_collider_from_sprite(project, scene, "map", NULL));
    sw_project_free(project);
}

static void rename_at_random(SwProject *project, SwRng *rng, int number)
{
    const char *path = SW_SETTINGS_PATH;
    while (sw_file_kind(path) == SW_FILE_SETTINGS || sw_file_kind(path) == SW_FILE_TEXTURE)
        path = sw_project_file_path(project, sw_rng_below(rng, sw_project_file_count(project)));
    char *name = sw_format("new %d", number), *quoted = sw_format("\"%d\" #2", number);
    char *folder = sw_asset_folder(path), *new_folder = sw_format("f%d/in/", number), *to = NULL;
    const SwTexture *texture = sw_project_texture(project, path);
    int choice = sw_rng_below(rng, 6);
    SwError err = {0};
    if (texture && choice < 3)
        sw_edit_rename_frame(project, path, texture->frames[choice % 2].name, quoted, &err);
    else if (choice == 0)
        sw_edit_rename_action(project, sw_project_settings(project)->actions[0].name, name, &err);
    else if (choice == 1)
        sw_edit_rename_layer(project, 1, name, &err);
    else if (choice == 3 && *folder)
        sw_edit_move_asset(project, folder, new_folder, &err);
    else
        to = choice == 4 ? sw_asset_path_in(path, new_folder)
                         : sw_asset_path_named(path, name, &err);
    if (to) sw_edit_move_asset(project, path, to, &err);
    assert_string_equal(err.cause, "");
    free(to);
    free(new_folder);
    free(folder);
    free(quoted);
    free(name);
}

static void step(SwWorld *world)
{
    sw_world_set_action(world, 0, sw_world_step_number(world) % 2);
    sw_world_step(world);
}

/* The world's own hash has the names of assets in it. */
static void assert_alike(SwWorld *world, SwWorld *model)
{
    assert_int_equal(sw_world_fault_count(world), 0);
    SwObject *object = NULL;
    for (SwObject *twin = NULL; (twin = sw_object_next(model, twin, NULL));) {
        object = sw_object_next(world, object, NULL);
        assert_non_null(object);
        assert_true(object->props.x == twin->props.x && object->props.y == twin->props.y);
        if (twin->props.kind != SW_SPRITE) continue;
        assert_true(sw_sprite_bounds(sw_world_project(world), &object->props.sprite).max.x ==
                    sw_sprite_bounds(sw_world_project(model), &twin->props.sprite).max.x);
    }
    assert_null(sw_object_next(world, object, NULL));
}

static void follow(const SwChange *change, void *world) { sw_world_follow(world, change); }

static void rename_while_it_runs(SwProject *project, SwRng *rng, int count)
{
    SwWorld *model = fixture_world(fixture_open(game_files()), SW_MODE_PLAY);
    SwWorld *running = fixture_world(project, SW_MODE_PLAY);
    sw_project_observe(project, follow, running);
    for (int i = 0; i < count; i++) {
        rename_at_random(project, rng, i);
        if (sw_rng_below(rng, 3) == 0) assert_true(sw_project_save(project, NULL));
        if (sw_rng_below(rng, 3) == 0) assert_true(sw_project_undo(project));
        assert_clean(project);
        assert_alike(running, model);
        /* A change to the actions lets go of them all, so none is held across one. */
        for (int k = 0; k < 3; k++) {
            sw_world_set_action(running, 0, k == 1);
            sw_world_set_action(model, 0, k == 1);
            sw_world_step(running);
            sw_world_step(model);
        }
        assert_alike(running, model);
    }
    sw_project_unobserve(project, follow, running);
    sw_world_free(running);
    fixture_free(model);
}

static void assert_saved_game_runs_the_same(SwFiles *files)
{
    SwBuffer pack = {0};
    assert_true(sw_pack_write(files, &pack, NULL));
    SwProject *reopened = fixture_open(sw_pack_parse("", pack.bytes, pack.size, NULL));
    assert_clean(reopened);
    SwWorld *world = fixture_world(reopened, SW_MODE_PLAY);
    SwWorld *model = fixture_world(fixture_open(game_files()), SW_MODE_PLAY);
    for (int i = 0; i < 6; i++) {
        step(world);
        step(model);
    }
    assert_alike(world, model);
    fixture_free(world);
    fixture_free(model);
    sw_buffer_free(&pack);
}

static void random_renames_keep_the_game_sound_and_the_same_and_all_undo(void **state)
{
    for (unsigned seed = 1; seed <= 20; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwFiles *files = game_files();
        SwProject *project = fixture_open(files);
        assert_true(sw_project_format(project, NULL));
        char *before = saved_bytes(project, files);
        rename_while_it_runs(project, &rng, 10);
        assert_true(sw_project_save(project, NULL));
        assert_saved_game_runs_the_same(files);
        while (sw_project_undo(project)) continue;
        char *after = saved_bytes(project, files);
        assert_string_equal(after, before);
        free(after);
        free(before);
        sw_project_free(project);
    }
}

static void assert_lacks(SwProject *project, const char *id, const char *asset)
{
    SwItem *item = fixture_item(project, id);
    SwProps props;
    sw_item_resolve(project, item, &props);
    const char *missing = sw_object_missing_asset(project, item, &props);
    assert_string_equal(missing ? missing : "", asset);
    sw_props_clear(&props);
}

/* Goes by the tables, so that it covers every row that names a file. */
static void a_missing_asset_of_any_row_is_found_and_survives_an_edit_and_a_save(void **state)
{
    int tried = 0;
    for (SwObjectKind kind = 0; kind < SW_OBJECT_KIND_COUNT; kind++) {
        for (int i = 0; i < sw_props_count(kind); i++) {
            const SwProp *row = sw_props_row(kind, i);
            bool is_list = row->type == SW_TYPE_LIST;
            if ((is_list ? row->of : row->type) != SW_TYPE_ASSET) continue;
            char *gone = sw_format("gone%s%s", sw_file_kind_suffix(row->file_kind),
                                   row->flags & SW_PROP_OUTLINED ? "#a" : "");
            char *object =
                sw_format("{'id': 'a', 'type': '%s', '%s': %s'%s'%s}", sw_object_type(kind)->key,
                          row->key, is_list ? "[" : "", gone, is_list ? "]" : "");
            SwProject *project = fixture_open(fixture_files("", object));
            assert_lacks(project, "a", gone);
            SwItem *item = fixture_item(project, "a");
            sw_edit_begin(project, "Rename");
            assert_true(sw_edit_set(project, item, "name", sw_data_text("Edited"), NULL));
            sw_edit_end(project);
            SwBuffer saved = {0};
            sw_project_write_document(project, item->document, &saved);
            assert_contains(saved.bytes, gone);
            sw_buffer_free(&saved);
            sw_project_free(project);
            free(object);
            free(gone);
            tried++;
        }
    }
    assert_true(tried >= 15);
}

static void a_variable_of_assets_can_lack_one_and_text_cannot(void **state)
{
    SwFiles *files = fixture_files("", "{'id': 'a', 'type': 'behavior', 'graph': 'g.graph.json'},"
                                       "{'id': 'b', 'type': 'behavior', 'graph': 'g.graph.json',"
                                       " 'variables': {'loot': ['gone.prefab.json']}}");
    fixture_write(files, "g.graph.json",
                  "{'variables': {'word': {'type': 'text', 'value': 'word.png'},"
                  "'loot': {'type': 'list', 'of': 'asset'}}}");
    SwProject *project = fixture_open(files);
    assert_lacks(project, "a", "");
    assert_lacks(project, "b", "gone.prefab.json");
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    assert_int_equal(faults.fault_count, 1);
    assert_contains(faults.entries[0].cause, "\"loot\": there is no file \"gone.prefab.json\"");
    sw_faults_free(&faults);
    sw_project_free(project);
}

static void a_missing_asset_is_replaced_everywhere_in_one_step(void **state)
{
    SwFiles *files = fixture_files(
        "", "{'id': 'hero', 'type': 'sprite', 'picture': 'old.png#idle'},"
            "{'id': 'map', 'type': 'tilemap', 'tiles': ['old.png#idle', 'old.png#cut']},"
            "{'id': 'car', 'asset': 'gone.prefab.json', 'overrides': {'tyre': {'radius': 16}}},"
            "{'id': 'van', 'asset': 'variant.prefab.json'}");
    fixture_write_picture(files, "new.png", 4, 4, (SwColor){0});
    fixture_write(files, "new.png.json", "{'frames': {'idle': {'rect': [0, 0, 4, 4]}}}");
    fixture_write(files, "variant.prefab.json", "{'asset': 'gone.prefab.json'}");
    fixture_write(files, "car.prefab.json",
                  "{'children': [{'id': 'tyre', 'type': 'collider', 'radius': 9}]}");
    SwProject *project = fixture_open(files);
    SwError err;
    assert_false(sw_edit_replace_missing(project, "old.png", "car.prefab.json", &err));
    assert_false(sw_edit_replace_missing(project, "old.png", "new.png#idle", &err));
    assert_false(sw_edit_replace_missing(project, "old.png", "none.png", &err));
    assert_false(sw_edit_replace_missing(project, "gone.prefab.json", "variant.prefab.json", &err));
    assert_int_equal(err.code, SW_ERROR_CIRCLE);
    assert_false(sw_project_undo(project));
    assert_lacks(project, "van", "gone.prefab.json");

    assert_true(sw_edit_replace_missing(project, "old.png", "new.png", &err));
    assert_lacks(project, "hero", "");
    assert_lacks(project, "map", "new.png#cut");
    assert_true(sw_edit_replace_missing(project, "new.png#cut", "new.png#idle", &err));
    assert_true(sw_edit_replace_missing(project, "gone.prefab.json", "car.prefab.json", &err));
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    assert_int_equal(faults.count, 0);
    assert_int_equal(sw_item_override_count(fixture_item(project, "car")), 1);

    assert_true(sw_project_undo(project));
    assert_lacks(project, "car", "gone.prefab.json");
    assert_lacks(project, "van", "gone.prefab.json");
    assert_lacks(project, "map", "");
    sw_project_free(project);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_use_is_found_and_plain_text_is_none),
        cmocka_unit_test(a_picture_keeps_its_document_and_takes_its_texture_file_along),
        cmocka_unit_test(a_name_that_is_taken_or_unfit_is_refused),
        cmocka_unit_test(a_file_that_cannot_be_read_refuses_every_rename_by_name),
        cmocka_unit_test(a_copy_and_a_deletion_take_the_texture_file_too),
        cmocka_unit_test(a_redrawn_picture_is_taken_in_whole_and_leaves_the_history_alone),
        cmocka_unit_test(a_picture_is_traced_as_a_polygon_and_a_frame_into_its_texture_file),
        cmocka_unit_test(a_missing_asset_of_any_row_is_found_and_survives_an_edit_and_a_save),
        cmocka_unit_test(a_variable_of_assets_can_lack_one_and_text_cannot),
        cmocka_unit_test(a_missing_asset_is_replaced_everywhere_in_one_step),
        cmocka_unit_test(random_renames_keep_the_game_sound_and_the_same_and_all_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
