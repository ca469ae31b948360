#include "core/base/containers.h"
#include "core/project/action_edits.h"
#include "core/project/asset_edits.h"
#include "core/project/reload.h"
#include "tests/unit/fixture.h"

#define ALL ((SwSuspects){0})
#define THEIRS "{'objects': [{'id': 'theirs'}]}"
#define MERGING "<<<<<<< HEAD"

typedef struct {
    SwFiles *files;
    SwProject *project;
    SwDocument *scene;
} Bench;

static Bench open_bench(void)
{
    SwFiles *files = fixture_files("", "{'id': 'a'}");
    SwProject *project = fixture_open(files);
    return (Bench){files, project, sw_project_document(project, FIXTURE_SCENE)};
}

static void set_x(SwProject *project, double x)
{
    sw_edit_begin(project, "Move");
    assert_true(sw_edit_set(project, fixture_item(project, "a"), "x", sw_data_number(x), NULL));
    sw_edit_end(project);
}

static bool file_has(SwFiles *files, const char *path, const char *part)
{
    SwBuffer content = {0};
    bool has = files->read(files, path, &content, NULL) && strstr(sw_buffer_text(&content), part);
    sw_buffer_free(&content);
    return has;
}

enum { NO_CONFLICT = -1 };

static int conflict_kind(SwProject *project)
{
    sw_project_reload(project);
    SwConflict *conflicts = sw_project_find_conflicts(project);
    assert_in_range(arrcount(conflicts), 0, 1);
    int kind = conflicts ? (int)conflicts[0].kind : NO_CONFLICT;
    arrfree(conflicts);
    return kind;
}

static const struct {
    const char *text, *mark; /* NULL for a deleted file. */
    SwConflictKind kind;
} OUTSIDE_CHANGES[] = {
    {THEIRS, "theirs", SW_THEY_CHANGED},
    {MERGING, MERGING, SW_THEY_BROKE},
    {NULL, NULL, SW_THEY_DELETED},
};

static Bench open_in_conflict(int change)
{
    Bench bench = open_bench();
    set_x(bench.project, 55);
    assert_int_equal(conflict_kind(bench.project), NO_CONFLICT);
    if (OUTSIDE_CHANGES[change].text)
        fixture_write(bench.files, FIXTURE_SCENE, OUTSIDE_CHANGES[change].text);
    else
        assert_true(bench.files->remove(bench.files, FIXTURE_SCENE, NULL));
    assert_int_equal(conflict_kind(bench.project), OUTSIDE_CHANGES[change].kind);
    return bench;
}

static void keeping_mine_copies_theirs_aside_and_lets_the_save_through(void **state)
{
    for (int i = 0; i < SW_COUNT(OUTSIDE_CHANGES); i++) {
        Bench bench = open_in_conflict(i);
        SwFaults notes = {0};
        assert_true(sw_project_keep_mine(bench.project, bench.scene, &notes, NULL));
        assert_int_equal(conflict_kind(bench.project), NO_CONFLICT);
        assert_int_equal(notes.count, OUTSIDE_CHANGES[i].text != NULL);
        if (notes.count)
            assert_true(file_has(bench.files, strstr(notes.entries[0].cause, FIXTURE_SCENE),
                                 OUTSIDE_CHANGES[i].mark));
        assert_true(sw_project_undo(bench.project));
        assert_true(sw_project_is_modified(bench.project));
        assert_true(sw_project_redo(bench.project));
        SwFaults faults = {0};
        assert_true(sw_project_save(bench.project, &faults));
        assert_int_equal(faults.count, 0);
        assert_true(file_has(bench.files, FIXTURE_SCENE, "55"));
        sw_faults_free(&notes);
        sw_project_free(bench.project);
    }
}

static void take_theirs(SwProject *project, SwDocument *document)
{
    sw_edit_begin(project, "Take theirs");
    sw_edit_take_theirs(project, document);
    sw_edit_end(project);
}

static void taking_theirs_is_undone_to_mine(void **state)
{
    for (int i = 0; i < SW_COUNT(OUTSIDE_CHANGES); i++) {
        Bench bench = open_in_conflict(i);
        take_theirs(bench.project, bench.scene);
        assert_false(sw_project_is_modified(bench.project));
        assert_int_equal(bench.scene->exists, OUTSIDE_CHANGES[i].kind != SW_THEY_DELETED);
        assert_null(sw_document_find(bench.scene, "a"));
        assert_true(sw_project_undo(bench.project));
        /* No save replaces a file with a fault unless the user says so. */
        assert_int_equal(conflict_kind(bench.project),
                         OUTSIDE_CHANGES[i].kind == SW_THEY_BROKE ? SW_THEY_BROKE : NO_CONFLICT);
        assert_non_null(sw_data_get(fixture_item(bench.project, "a")->keys, "x"));
        assert_true(sw_project_is_modified(bench.project));
        sw_project_free(bench.project);
    }
}

static void undoing_during_a_conflict_can_be_redone(void **state)
{
    Bench bench = open_in_conflict(0);
    assert_true(sw_project_undo(bench.project));
    assert_int_equal(conflict_kind(bench.project), SW_THEY_CHANGED);
    assert_string_equal(sw_project_redo_name(bench.project), "Move");
    sw_project_free(bench.project);
}

static void the_same_change_on_both_sides_is_no_conflict(void **state)
{
    Bench bench = open_in_conflict(0);
    SwBuffer mine = {0};
    sw_project_write_document(bench.project, bench.scene, &mine);
    assert_true(bench.files->write(bench.files, FIXTURE_SCENE, mine.bytes, mine.size, NULL));
    assert_int_equal(conflict_kind(bench.project), NO_CONFLICT);
    assert_false(sw_project_is_modified(bench.project));
    sw_buffer_free(&mine);
    sw_project_free(bench.project);
}

static void a_file_renamed_here_and_changed_there_can_be_had_under_both_names(void **state)
{
    Bench bench = open_bench();
    assert_true(sw_edit_move_asset(bench.project, FIXTURE_SCENE, "new.scene.json", NULL));
    fixture_write(bench.files, FIXTURE_SCENE, THEIRS);
    SwConflict *conflicts = sw_project_find_conflicts(bench.project);
    assert_int_equal(arrcount(conflicts), 1);
    take_theirs(bench.project, conflicts[0].document);
    assert_true(sw_project_save(bench.project, NULL));
    assert_true(file_has(bench.files, FIXTURE_SCENE, "theirs"));
    assert_true(file_has(bench.files, "new.scene.json", "\"a\""));
    while (sw_project_undo(bench.project)) continue;
    fixture_item(bench.project, "a");
    arrfree(conflicts);
    sw_project_free(bench.project);
}

static void only_a_file_that_is_newly_gone_or_unreadable_is_in_doubt(void **state)
{
    Bench bench = open_bench();
    fixture_write(bench.files, FIXTURE_SCENE, THEIRS);
    assert_false(sw_project_may_be_half_written(bench.project, ALL));
    fixture_write(bench.files, FIXTURE_SCENE, "{'objects': [");
    assert_true(sw_project_may_be_half_written(bench.project, ALL));
    SwReloaded reloaded = sw_project_reload_suspects(bench.project, ALL);
    assert_string_equal(reloaded.fault.file, FIXTURE_SCENE);
    assert_false(sw_project_may_be_half_written(bench.project, ALL));
    assert_true(bench.files->remove(bench.files, FIXTURE_SCENE, NULL));
    assert_true(sw_project_may_be_half_written(bench.project, ALL));
    sw_project_free(bench.project);
}

static void a_new_file_that_cannot_be_read_is_reported(void **state)
{
    Bench bench = open_bench();
    fixture_write(bench.files, "new.prefab.json", MERGING);
    assert_string_equal(sw_project_reload_suspects(bench.project, ALL).fault.file,
                        "new.prefab.json");
    sw_project_free(bench.project);
}

static void a_project_outlives_its_folder_and_follows_when_it_returns(void **state)
{
    Bench bench = open_bench();
    assert_true(bench.files->remove(bench.files, FIXTURE_SCENE, NULL));
    assert_true(bench.files->remove(bench.files, SW_SETTINGS_PATH, NULL));
    assert_true(sw_project_reload_suspects(bench.project, ALL).has_lost_project);
    assert_int_equal(conflict_kind(bench.project), NO_CONFLICT);
    assert_true(sw_document_is_modified(bench.scene));
    fixture_item(bench.project, "a");

    fixture_write(bench.files, FIXTURE_SCENE, THEIRS);
    assert_int_equal(conflict_kind(bench.project), NO_CONFLICT);
    fixture_item(bench.project, "theirs");
    assert_true(sw_project_save(bench.project, NULL));
    assert_true(file_has(bench.files, SW_SETTINGS_PATH, "start_scene"));
    sw_project_free(bench.project);
}

/* Each value here equals what it would default to if the file that it builds on were empty. */
static SwFiles *entangled_files(void)
{
    SwFiles *files = fixture_files(
        "'layers': ['Ground', 'Default'], 'variables': {'score': {'type': 'number'}},"
        "'messages': {'hurt': {'amount': 'number'}}",
        "{'id': 'a', 'type': 'collider', 'layer': 'Default'},"
        "{'id': 'b', 'asset': 'm.collider.json', 'trigger': false},"
        "{'id': 'c', 'asset': 'p.prefab.json', 'overrides': {'in': {'x': 0}}},"
        "{'id': 'd', 'type': 'behavior', 'graph': 'g.graph.json', 'variables': {'speed': 0}},"
        "{'id': 'e', 'type': 'collider', 'material': 'ice.material.json', 'friction': 0.25}");
    fixture_write(files, "m.collider.json", "{'type': 'collider', 'trigger': true}");
    fixture_write(files, "p.prefab.json", "{'children': [{'id': 'in', 'x': 4}]}");
    fixture_write(files, "ice.material.json", "{'friction': 0}");
    fixture_write(files, "g.graph.json",
                  "{'variables': {'speed': {'type': 'number', 'value': 3}}, 'nodes': {"
                  "'s': {'type': 'send_message', 'in': {'message': 'hurt', 'amount': 2}},"
                  "'l': {'type': 'log', 'in': {'value': '=score'}}}}");
    return files;
}

static void no_command_writes_a_broken_file_or_takes_anything_from_the_others(void **state)
{
    SwProject *whole = fixture_open(entangled_files());
    for (int i = 0; i < sw_project_file_count(whole); i++) {
        const char *broken = sw_project_file_path(whole, i);
        SwFiles *files = entangled_files();
        fixture_write(files, broken, MERGING);
        SwProject *project = fixture_open(files);
        for (int k = 0; k < sw_project_file_count(whole); k++) {
            const char *path = sw_project_file_path(whole, k);
            if (k == i) continue;
            SwBuffer got = {0}, want = {0};
            sw_project_write_document(project, sw_project_document(project, path), &got);
            sw_project_write_document(whole, sw_project_document(whole, path), &want);
            assert_string_equal(sw_buffer_text(&got), sw_buffer_text(&want));
            sw_buffer_free(&got);
            sw_buffer_free(&want);
        }
        char *renamed = sw_format("moved/%s", broken);
        assert_false(sw_edit_move_asset(project, broken, renamed, NULL));
        assert_false(sw_edit_delete_asset(project, broken, NULL));
        assert_null(sw_edit_duplicate_asset(project, broken, NULL));
        assert_int_equal(sw_edit_add_action(project, "duck", NULL),
                         !sw_str_equal(broken, SW_SETTINGS_PATH));
        assert_true(sw_project_save(project, NULL));
        assert_false(sw_project_format(project, NULL));
        assert_true(file_has(files, broken, MERGING));
        free(renamed);
        sw_project_free(project);
    }
    sw_project_free(whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keeping_mine_copies_theirs_aside_and_lets_the_save_through),
        cmocka_unit_test(taking_theirs_is_undone_to_mine),
        cmocka_unit_test(undoing_during_a_conflict_can_be_redone),
        cmocka_unit_test(the_same_change_on_both_sides_is_no_conflict),
        cmocka_unit_test(a_file_renamed_here_and_changed_there_can_be_had_under_both_names),
        cmocka_unit_test(only_a_file_that_is_newly_gone_or_unreadable_is_in_doubt),
        cmocka_unit_test(a_new_file_that_cannot_be_read_is_reported),
        cmocka_unit_test(a_project_outlives_its_folder_and_follows_when_it_returns),
        cmocka_unit_test(no_command_writes_a_broken_file_or_takes_anything_from_the_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
