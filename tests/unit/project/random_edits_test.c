#include "tests/unit/project/random_aim.h"

#include "core/base/containers.h"
#include "core/base/hash.h"
#include "core/project/journal.h"
#include "runtime/world/scenes.h"
#include "tests/unit/seeds.h"

#include <unistd.h>

enum { SEEDS = 60, STEPS = 25 };

/* Saves, and gives every file's path and bytes as one block. */
static SwBuffer saved_bytes(SwProject *project, SwFiles *files)
{
    SwBuffer all = {0};
    assert_true(sw_project_save(project, NULL));
    assert_true(sw_pack_write(files, &all, NULL));
    return all;
}

/* Frees `wanted`. */
static void assert_saves_as(SwProject *project, SwFiles *files, SwBuffer wanted, unsigned seed,
                            const char *what)
{
    SwBuffer got = saved_bytes(project, files);
    if (got.size != wanted.size || memcmp(got.bytes, wanted.bytes, got.size) != 0)
        fail_msg("seed %u: %s", seed, what);
    sw_buffer_free(&got);
    sw_buffer_free(&wanted);
}

static void assert_no_prefab_holds_itself(SwProject *project, unsigned seed)
{
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const SwDocument *file = sw_project_document(project, sw_project_file_path(project, i));
        SwError err;
        if (sw_document_asset(file) && !sw_document_check_extent(project, file, &err))
            fail_msg("seed %u: %s", seed, err.cause);
    }
}

static void follow(const SwChange *change, void *world) { sw_world_follow(world, change); }

/* Two worlds give one object different handles. */
static uint64_t hash_of_row(SwWorld *world, const SwObject *object, const SwProp *prop)
{
    SwValue value = sw_prop_get(prop, &object->props);
    if (prop->type != SW_TYPE_OBJECT) return sw_value_hash(0, prop->type, value);
    const SwObject *target = sw_world_object(world, value.object);
    return target ? sw_hash_text(0, target->reference->chars) : value.object.slot != 0;
}

static void assert_shows_the_project(SwWorld *world, unsigned seed)
{
    SwWorld *fresh = fixture_world(sw_world_project(world), SW_MODE_STILL);
    assert_int_equal(sw_world_object_count(world), sw_world_object_count(fresh));
    SwObject *got = NULL, *want = NULL;
    while ((got = sw_object_next(world, got, NULL)) && (want = sw_object_next(fresh, want, NULL))) {
        bool same =
            got->item == want->item && got->is_active == want->is_active &&
            got->props.kind == want->props.kind &&
            sw_object_transform(world, got)->origin.x == sw_object_transform(fresh, want)->origin.x;
        for (int i = 0; same && i < sw_props_count(got->props.kind); i++) {
            const SwProp *prop = sw_props_row(got->props.kind, i);
            same = hash_of_row(world, got, prop) == hash_of_row(fresh, want, prop);
        }
        if (!same) fail_msg("seed %u: %s is out of date", seed, got->reference->chars);
    }
    sw_world_free(fresh);
}

/* A check that follows uses reads every object, and one of a single file only what has changed. */
static void assert_checks_agree(SwProject *project, unsigned seed)
{
    const SwDocument *scene =
        sw_project_document(project, sw_text_chars(sw_project_settings(project)->start_scene));
    if (!scene) return;
    SwFaults quick = {0}, whole = {0};
    sw_document_check(project, scene, &quick);
    sw_project_check_with_uses(project, scene, &whole);
    int agreed = 0;
    for (; agreed < quick.count && agreed < whole.count; agreed++)
        if (!sw_str_equal(quick.entries[agreed].cause, whole.entries[agreed].cause)) break;
    if (agreed < quick.count) fail_msg("seed %u: extra: %s", seed, quick.entries[agreed].cause);
    if (agreed < whole.count && sw_str_equal(whole.entries[agreed].file, scene->path))
        fail_msg("seed %u: missed: %s", seed, whole.entries[agreed].cause);
    sw_faults_free(&quick);
    sw_faults_free(&whole);
}

static SwItem *any_item(SwItem *root, SwRng *rng)
{
    SwItem *chosen = root;
    int seen = 1;
    for (SwItem *item = root; (item = sw_item_next(item, root));)
        if (!item->target && sw_rng_below(rng, ++seen) == 0) chosen = item;
    return chosen;
}

static void edit_bodies(SwProject *project, SwItem *root, SwRng *rng)
{
    static const char *const OBJECTS[] = {
        "{}",
        "{'type': 'collider'}",
        "{'type': 'rigidbody'}",
        "{'type': 'zone'}",
        "{'children': [{'type': 'collider'}, {'type': 'rigidbody'}]}",
        "{'asset': 'box.prefab.json', 'children': [{'type': 'rigidbody'}]}",
        "{'type': 'sprite', 'picture': 'gone.png'}",
    };
    static const char *const KEYS[][2] = {
        {"scale_x", "0"},    {"scale_x", "1"}, {"width", "0.001"},
        {"height", "0.001"}, {"width", "16"},  {"enabled", "false"},
        {"enabled", "true"}, {"density", "0"}, {"trigger", "true"},
    };
    SwItem *item = any_item(root, rng), *other = any_item(root, rng);
    SwItem *box = sw_document_asset(sw_project_document(project, "box.prefab.json"));
    const char *const *key = KEYS[sw_rng_below(rng, SW_COUNT(KEYS))];
    int way = item == root ? 0 : sw_rng_below(rng, 8);
    if (way < 2)
        sw_edit_insert(project, item, -1,
                       fixture_data(OBJECTS[sw_rng_below(rng, SW_COUNT(OBJECTS))]), NULL);
    else if (way == 2)
        sw_edit_remove(project, item);
    else if (way == 3)
        sw_edit_move(project, item, other, 0, NULL);
    else
        sw_edit_set(project, way == 4 ? box->children[0] : item, key[0], fixture_data(key[1]),
                    NULL);
}

static void a_check_after_an_edit_finds_what_a_whole_one_does(void **state)
{
    Seeds seeds = seeds_up_to(40);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwFiles *files = fixture_files("", "");
        fixture_write(files, "box.prefab.json", "{'children': [{'type': 'collider'}]}");
        SwProject *project = fixture_open(files);
        const SwText *scene = sw_project_settings(project)->start_scene;
        for (int step = 0; step < 60; step++) {
            sw_edit_begin(project, "Step");
            edit_bodies(project, sw_project_document(project, scene->chars)->root, &rng);
            sw_edit_end(project);
            if (sw_rng_below(&rng, 2)) assert_checks_agree(project, seed);
            if (sw_rng_below(&rng, 8) == 0) sw_project_undo(project);
        }
        sw_project_free(project);
    }
}

static void rows_that_were_sound_are_read_again_when_a_tile_goes(void **state)
{
    SwFiles *files = fixture_files(
        "", "{'type': 'tilemap', 'id': 'map', 'tiles': ['', ''], 'rows': ['1 1', '1 2']}");
    SwProject *project = fixture_open(files);
    SwItem *map = fixture_item(project, "map");
    SwFaults faults = {0};
    sw_document_check(project, map->document, &faults);
    assert_int_equal(faults.count, 0);
    sw_edit_begin(project, "Drop a tile");
    assert_true(sw_edit_set(project, map, "tiles", fixture_data("['']"), NULL));
    sw_edit_end(project);
    sw_document_check(project, map->document, &faults);
    assert_int_equal(faults.count, 1);
    assert_non_null(strstr(faults.entries[0].cause, "row 2: cell 2: there is no tile 2"));
    sw_faults_free(&faults);
    sw_project_free(project);
}

static void undoing_all_edits_restores_the_saved_bytes_and_redoing_them_the_result(void **state)
{
    int done[SW_COUNT(RANDOM_EDITS)] = {0};
    for (unsigned seed = 1; seed <= SEEDS; seed++) {
        SwRng rng = sw_rng_from_seed(seed);
        SwFiles *files = one_of_everything();
        SwProject *project = fixture_open(files);
        assert_true(sw_project_format(project, NULL));
        SwBuffer before = saved_bytes(project, files);
        SwWorld *world = fixture_world(project, SW_MODE_STILL);
        sw_project_observe(project, follow, world);
        for (int step = 0; step < STEPS; step++) {
            sw_edit_begin(project, "Step");
            for (int i = sw_rng_below(&rng, 3); i >= 0; i--) edit_at_random(project, &rng, done);
            (sw_rng_below(&rng, 6) ? sw_edit_end_joined : sw_edit_cancel)(project);
            if (sw_rng_below(&rng, 8) == 0) sw_project_undo(project);
            assert_no_prefab_holds_itself(project, seed);
            assert_checks_agree(project, seed);
            assert_shows_the_project(world, seed);
        }
        while (sw_project_redo(project)) continue;
        SwBuffer after = saved_bytes(project, files);
        while (sw_project_undo(project)) assert_shows_the_project(world, seed);
        assert_saves_as(project, files, before, seed, "undo left a change behind");
        while (sw_project_redo(project)) continue;
        assert_saves_as(project, files, after, seed, "redo lost a change");
        fixture_free(world);
    }
    for (int i = 0; i < SW_COUNT(done); i++)
        if (done[i] < 3) fail_msg("%s changed something %d times", RANDOM_EDITS[i].name, done[i]);
}

/* Copies the files to `target`, or removes them if that is NULL. Closes `source`. */
static void pass_files(SwFiles *source, SwFiles *target)
{
    char **paths = source->list(source);
    for (int i = 0; i < arrcount(paths); i++) {
        SwBuffer bytes = {0};
        assert_true(source->read(source, paths[i], &bytes, NULL));
        assert_true(target ? target->write(target, paths[i], bytes.bytes, bytes.size, NULL)
                           : source->remove(source, paths[i], NULL));
        sw_buffer_free(&bytes);
    }
    sw_paths_free(paths);
    source->close(source);
}

static uint64_t hash_of_documents(SwProject *project)
{
    uint64_t hash = SW_HASH_START;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        SwBuffer bytes = {0};
        sw_project_write_document(project, sw_project_document(project, path), &bytes);
        hash = sw_hash_bytes(sw_hash_text(hash, path), bytes.bytes, bytes.size);
        sw_buffer_free(&bytes);
    }
    return hash;
}

/* Returns the hash of what the project held when it ended. */
static uint64_t edit_and_crash(const char *folder, const char *journals, unsigned seed)
{
    int done[SW_COUNT(RANDOM_EDITS)] = {0};
    SwRng rng = sw_rng_from_seed(seed);
    SwProject *project = sw_project_open_folder(folder, sw_catalog(), NULL);
    SwJournal *journal = sw_journal_new(project, journals);
    for (int step = 1; step <= STEPS; step++) {
        sw_edit_begin(project, "Step");
        for (int i = sw_rng_below(&rng, 3); i >= 0; i--) edit_at_random(project, &rng, done);
        sw_edit_end_joined(project);
        while (sw_rng_below(&rng, 6) == 0) sw_project_undo(project);
        if (step == STEPS / 2 && seed % 2) assert_true(sw_project_save(project, NULL));
        if (step % 5 == 0 && sw_journal_gather(journal))
            assert_true(sw_journal_write(journal, NULL));
    }
    uint64_t hash = hash_of_documents(project);
    sw_journal_close(journal);
    sw_project_free(project);
    return hash;
}

static void a_journal_gives_back_whatever_was_edited(void **state)
{
    char folder[] = "/tmp/sparkwire-game-XXXXXX", journals[] = "/tmp/sparkwire-journals-XXXXXX";
    assert_true(mkdtemp(folder) && mkdtemp(journals));
    Seeds seeds = seeds_up_to(6);
    for (unsigned seed = seeds.first; seed <= seeds.last; seed++) {
        SwFiles *files = sw_folder_open(folder);
        pass_files(one_of_everything(), files);
        uint64_t wanted = edit_and_crash(folder, journals, seed);
        SwProject *project = sw_project_open_folder(folder, sw_catalog(), NULL);
        uint64_t on_disk = hash_of_documents(project);
        SwWorld *world = fixture_world(project, SW_MODE_STILL);
        sw_project_observe(project, follow, world);
        SwRecovery *recovery = sw_recovery_find(project, journals, false);
        sw_edit_begin(project, "Recover");
        if (recovery) assert_true(sw_recovery_apply(recovery));
        sw_edit_end(project);
        if (recovery) sw_recovery_discard(recovery);
        if (hash_of_documents(project) != wanted) fail_msg("seed %u: work was lost", seed);
        /* A scene that was moved comes back as another document. */
        if (sw_world_scene(world)->exists) assert_shows_the_project(world, seed);
        sw_project_undo(project);
        if (hash_of_documents(project) != on_disk) fail_msg("seed %u: undo left a change", seed);
        assert_shows_the_project(world, seed);
        fixture_free(world);
        pass_files(files, NULL);
    }
    assert_true(rmdir(folder) == 0 && rmdir(journals) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undoing_all_edits_restores_the_saved_bytes_and_redoing_them_the_result),
        cmocka_unit_test(a_check_after_an_edit_finds_what_a_whole_one_does),
        cmocka_unit_test(rows_that_were_sound_are_read_again_when_a_tile_goes),
        cmocka_unit_test(a_journal_gives_back_whatever_was_edited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
