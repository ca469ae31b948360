#include "app/export/export.h"
#include "core/base/containers.h"
#include "core/base/path.h"
#include "runtime/player/game_folder.h"
#include "tests/unit/fixture.h"

#include <ftw.h>

typedef struct {
    char folder[32];
    SwFiles *files;
    SwProject *project; /* In `folder`, which it is also exported into. */
    SwFaults faults;
} Bench;

static int set_up(void **state)
{
    Bench *bench = *state = sw_alloc(sizeof *bench);
    sw_str_copy(bench->folder, sizeof bench->folder, "/tmp/sparkwire-XXXXXX");
    assert_non_null(mkdtemp(bench->folder));
    bench->files = sw_folder_open(bench->folder);
    fixture_write(bench->files, SW_SETTINGS_PATH,
                  "{'name': 'Cave/run', 'start_scene': '" FIXTURE_SCENE "'}");
    fixture_write(bench->files, FIXTURE_SCENE, "{'objects': [{'id': 'hero'}]}");
    fixture_write(bench->files, "win.replay.json", "{'steps': 1}");
    fixture_write(bench->files, "player", "a program");
    bench->project = fixture_open(bench->files);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    return remove(path);
}

static int tear_down(void **state)
{
    Bench *bench = *state;
    int result = nftw(bench->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    sw_project_free(bench->project);
    sw_faults_free(&bench->faults);
    free(bench);
    return result;
}

static bool export(Bench *bench)
{
    char *start = sw_export_linux(bench->project, bench->folder, &bench->faults);
    bool done = start != NULL;
    assert_true(!done || sw_file_exists(start));
    free(start);
    return done;
}

static bool holds(SwFiles *files, const char *path, const char *text)
{
    SwBuffer content = {0};
    bool found = files->read(files, path, &content, NULL) &&
                 memmem(content.bytes, content.size, text, strlen(text));
    sw_buffer_free(&content);
    return found;
}

static void set_setting(Bench *bench, const char *key, const char *text)
{
    sw_edit_begin(bench->project, "Set");
    sw_edit_put(bench->project, sw_project_document(bench->project, SW_SETTINGS_PATH), SW_KEYS(key),
                sw_data_text(text));
    sw_edit_end(bench->project);
}

static void the_pack_has_unsaved_edits_and_no_replay(void **state)
{
    Bench *bench = *state;
    set_setting(bench, "background", "#123456");
    assert_true(export(bench));
    assert_true(holds(bench->files, "Cave_run", "a program"));
    assert_true(holds(bench->files, SW_GAME_PACK, "#123456"));
    assert_false(holds(bench->files, SW_GAME_PACK, "replay"));
    assert_true(holds(bench->files, "third-party-licenses.txt", "Erin Catto"));
    assert_true(holds(bench->files, "third-party-licenses.txt", "Bitstream Vera Fonts Copyright"));
    sw_project_reload(bench->project);
    assert_int_equal(sw_project_file_count(bench->project), 3);
}

static void a_renamed_game_takes_its_old_program_away(void **state)
{
    Bench *bench = *state;
    assert_true(export(bench));
    fixture_write(bench->files, "lib/mine", "mine");
    set_setting(bench, "name", "lib");
    assert_true(export(bench));
    assert_false(holds(bench->files, "Cave_run", "a program"));
    assert_true(holds(bench->files, "lib game", "a program"));
    assert_true(holds(bench->files, "lib/mine", "mine"));
}

static void a_file_in_the_way_stays_and_so_does_the_export_before(void **state)
{
    Bench *bench = *state;
    assert_true(export(bench));
    fixture_write(bench->files, "third-party-licenses.txt", "mine");
    set_setting(bench, "name", "Second");
    assert_false(export(bench));
    assert_int_equal(bench->faults.entries[0].code, SW_ERROR_TAKEN);
    assert_true(holds(bench->files, "third-party-licenses.txt", "mine"));
    assert_true(holds(bench->files, "Cave_run", "a program"));
    assert_true(holds(bench->files, SW_GAME_PACK, "Cave/run"));
    assert_false(holds(bench->files, "Second", "a program"));
    assert_true(bench->files->remove(bench->files, "third-party-licenses.txt", NULL));
    assert_true(export(bench));
}

static void a_fault_or_a_missing_player_writes_nothing(void **state)
{
    Bench *bench = *state;
    assert_null(sw_export_linux(bench->project, bench->folder, &bench->faults));
    assert_contains(bench->faults.entries[0].cause, "sparkwire-player");
    set_setting(bench, "start_scene", "gone.scene.json");
    assert_false(export(bench));
    assert_contains(bench->faults.entries[1].cause, "gone.scene.json");
    char **paths = bench->files->list(bench->files);
    assert_int_equal(arrcount(paths), 4);
    sw_paths_free(paths);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_pack_has_unsaved_edits_and_no_replay, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_renamed_game_takes_its_old_program_away, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_file_in_the_way_stays_and_so_does_the_export_before,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_fault_or_a_missing_player_writes_nothing, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
