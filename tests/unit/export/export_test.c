#include "app/export/export.h"
#include "app/export/fingerprint.h"
#include "core/base/containers.h"
#include "core/base/path.h"
#include "runtime/player/game_folder.h"
#include "tests/unit/fixture.h"

#include <ftw.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zip.h>

typedef struct {
    char folder[32];
    SwFiles *files;
    SwProject *project; /* In `folder`, as the kits are. */
    SwExportDef def;    /* Into `folder` itself, unless a test says otherwise. */
    char out[40], zip[48];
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
    fixture_write(bench->files, "spare.scene.json", "{}");
    char *facts = sw_format("{'runtime': '%s', 'glibc': '2.34'}", sw_runtime_fingerprint);
    fixture_write(bench->files, "linux/kit.json", facts);
    free(facts);
    fixture_write(bench->files, "linux/player", "a program");
    fixture_write(bench->files, "linux/notices.txt", "some notices");
    setenv("SPARKWIRE_KITS", bench->folder, 1);
    bench->def.folder = bench->folder;
    snprintf(bench->out, sizeof bench->out, "%s/out", bench->folder);
    snprintf(bench->zip, sizeof bench->zip, "%s/out.zip", bench->folder);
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

static SwExportOutcome export_with(Bench *bench, SwExportProgress *progress, void *user)
{
    sw_faults_free(&bench->faults);
    SwExport *export = sw_export_new(bench->project, &bench->def, &bench->faults);
    if (!export) return SW_EXPORT_FAILED;
    SwError err;
    SwExportOutcome outcome = sw_export_run(export, progress, user, &err);
    if (outcome == SW_EXPORT_FAILED) sw_faults_add(&bench->faults, &err);
    if (outcome == SW_EXPORT_DONE) assert_true(sw_file_exists(sw_export_result(export)->start));
    sw_export_free(export);
    return outcome;
}

static bool export(Bench *bench) { return export_with(bench, NULL, NULL) == SW_EXPORT_DONE; }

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

static void the_pack_has_unsaved_edits_and_only_what_is_used(void **state)
{
    Bench *bench = *state;
    set_setting(bench, "background", "#123456");
    assert_true(export(bench));
    assert_true(holds(bench->files, "Cave_run", "a program"));
    assert_true(holds(bench->files, SW_GAME_PACK, "#123456"));
    assert_false(holds(bench->files, SW_GAME_PACK, "replay"));
    assert_true(holds(bench->files, "third-party-licenses.txt", "some notices"));
    assert_true(holds(bench->files, "Cave_run-icon.png", "PNG"));
    sw_project_reload(bench->project);
    assert_int_equal(sw_project_file_count(bench->project), 4);

    SwBuffer bytes = {0};
    assert_true(bench->files->read(bench->files, SW_GAME_PACK, &bytes, NULL));
    SwProject *game = fixture_open(sw_pack_parse("", bytes.bytes, bytes.size, NULL));
    assert_int_equal(sw_project_file_count(game), 2);
    sw_project_check_scene(game, "spare.scene.json", &bench->faults);
    assert_contains(bench->faults.entries[0].cause, "marked to keep");
    sw_project_free(game);
    sw_buffer_free(&bytes);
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

static void a_fault_or_a_kit_that_is_not_ready_writes_nothing(void **state)
{
    Bench *bench = *state;
    bench->def = (SwExportDef){SW_TARGET_WEB, bench->out};
    assert_false(export(bench));
    assert_contains(bench->faults.entries[0].cause, "missing; build it with ./dev kits web");
    fixture_write(bench->files, "web/kit.json", "{'runtime': 'older'}");
    assert_false(export(bench));
    assert_contains(bench->faults.entries[0].cause, "another version");
    bench->def.target = SW_TARGET_LINUX;
    set_setting(bench, "start_scene", "gone.scene.json");
    assert_false(export(bench));
    assert_contains(bench->faults.entries[0].cause, "gone.scene.json");
    assert_false(sw_file_exists(bench->out));
}

static void a_damaged_kit_names_the_command_that_mends_it(void **state)
{
    Bench *bench = *state;
    char *facts = sw_format("{'runtime': '%s'}", sw_runtime_fingerprint);
    fixture_write(bench->files, "windows/kit.json", facts);
    free(facts);
    bench->def = (SwExportDef){SW_TARGET_WINDOWS, bench->out};
    assert_false(export(bench));
    assert_contains(bench->faults.entries[0].cause, "./dev kits windows: cannot be read");
    fixture_write(bench->files, "windows/player.exe", "no program");
    assert_false(export(bench));
    assert_contains(bench->faults.entries[0].cause, "./dev kits windows: this is not");
}

static bool stop_while_writing(double share, void *user) { return share < 0.5; }

static void a_first_export_that_stops_leaves_no_folder(void **state)
{
    Bench *bench = *state;
    char *deep = sw_path_join(bench->out, "games/linux/");
    bench->def.folder = deep;
    assert_int_equal(export_with(bench, stop_while_writing, NULL), SW_EXPORT_CANCELLED);
    assert_false(sw_file_exists(bench->out));
    assert_true(sw_folder_make(bench->out, NULL));
    assert_int_equal(export_with(bench, stop_while_writing, NULL), SW_EXPORT_CANCELLED);
    assert_true(sw_folder_exists(bench->out) && sw_folder_is_empty(bench->out));
    free(deep);
}

static void a_zip_repeats_keeps_the_program_runnable_and_replaces_only_its_like(void **state)
{
    Bench *bench = *state;
    bench->def = (SwExportDef){SW_TARGET_LINUX, bench->out, true};
    SwBuffer first = {0}, second = {0};
    assert_true(export(bench));
    assert_true(sw_file_read(bench->zip, SIZE_MAX, &first, NULL));
    assert_int_equal(nftw(bench->out, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
    assert_true(export(bench));
    assert_true(sw_file_read(bench->zip, SIZE_MAX, &second, NULL));
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.bytes, second.bytes, first.size);

    zip_t *zip = zip_open(bench->zip, ZIP_RDONLY | ZIP_CHECKCONS, NULL);
    assert_int_equal(zip_get_num_entries(zip, 0), 4);
    assert_string_equal(zip_get_name(zip, 0, 0), "Cave_run");
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, 0, 0, NULL, &attributes);
    assert_int_equal(attributes >> 16 & 0777, 0755);
    zip_discard(zip);

    first.bytes[first.size / 2] ^= 1;
    assert_true(sw_file_write(bench->zip, first.bytes, first.size, SW_FILE_PLAIN, NULL));
    set_setting(bench, "name", "Second");
    assert_false(export(bench));
    assert_string_equal(bench->faults.entries[0].file, bench->zip);
    assert_true(holds(bench->files, "out/" SW_GAME_PACK, "Cave/run"));
    sw_buffer_free(&first);
    sw_buffer_free(&second);
}

static bool count_down(double share, void *calls_left) { return (*(int *)calls_left)-- > 0; }

static bool die_near_the_end(double share, void *user) { return share < 1 || raise(SIGKILL); }

static void assert_is_the_first_export(Bench *bench)
{
    assert_true(holds(bench->files, "out/Cave_run", "a program"));
    assert_true(holds(bench->files, "out/" SW_GAME_PACK, "Cave/run"));
    assert_true(holds(bench->files, "out.zip", "Cave_run"));
    assert_false(holds(bench->files, "out/Second", "a program"));
}

static void being_killed_or_cancelled_at_any_point_leaves_the_export_before(void **state)
{
    Bench *bench = *state;
    bench->def = (SwExportDef){SW_TARGET_LINUX, bench->out, true};
    assert_true(export(bench));
    set_setting(bench, "name", "Second");
    pid_t child = fork();
    if (!child) _exit(export_with(bench, die_near_the_end, NULL));
    int status = 0;
    assert_true(waitpid(child, &status, 0) == child && WIFSIGNALED(status));

    SwExportOutcome outcome = SW_EXPORT_CANCELLED;
    int calls = 0;
    for (; outcome == SW_EXPORT_CANCELLED; calls++) {
        assert_is_the_first_export(bench);
        outcome = export_with(bench, count_down, &(int){calls});
    }
    assert_int_equal(outcome, SW_EXPORT_DONE);
    assert_true(calls > 5);
    assert_true(holds(bench->files, "out.zip", "Second"));
    char *drafts = sw_path_join(bench->out, ".sparkwire-export-drafts");
    assert_false(sw_file_exists(drafts));
    free(drafts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_pack_has_unsaved_edits_and_only_what_is_used, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_renamed_game_takes_its_old_program_away, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_file_in_the_way_stays_and_so_does_the_export_before,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_zip_repeats_keeps_the_program_runnable_and_replaces_only_its_like, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            being_killed_or_cancelled_at_any_point_leaves_the_export_before, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_fault_or_a_kit_that_is_not_ready_writes_nothing, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_damaged_kit_names_the_command_that_mends_it, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_first_export_that_stops_leaves_no_folder, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
