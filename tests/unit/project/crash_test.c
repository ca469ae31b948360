/* Saves and journals in real folders, cut off or refused at every call that changes the disk. */
#include "core/base/containers.h"
#include "core/base/json.h"
#include "core/base/path.h"
#include "core/base/sort.h"
#include "core/project/asset_edits.h"
#include "core/project/journal.h"
#include "core/project/presence.h"
#include "core/project/reload.h"
#include "core/project/transaction.h"
#include "tests/unit/fixture.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define GAME "game"
#define JOURNALS "journals"

enum { CUT_OFF = 77, NOBODY = 65534 };

/* These stand in for the C library's. The call that `calls_left` counts down to goes wrong. */
static int calls_left;
static bool cut_ends_process;

static bool goes_wrong(void)
{
    if (calls_left == 0 || --calls_left > 0) return false;
    if (cut_ends_process) _exit(CUT_OFF);
    errno = ENOSPC;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
ssize_t write(int file, const void *bytes, size_t size)
{
    /* In pieces, so that files are also cut short. */
    return goes_wrong() ? -1 : syscall(SYS_write, file, bytes, size > 200 ? 200 : size);
}

int fsync(int file) { return goes_wrong() ? -1 : 0; }

int rename(const char *path, const char *new_path)
{
    return goes_wrong() ? -1 : renameat(AT_FDCWD, path, AT_FDCWD, new_path);
}

int unlink(const char *path) { return goes_wrong() ? -1 : unlinkat(AT_FDCWD, path, 0); }
int rmdir(const char *path) { return goes_wrong() ? -1 : unlinkat(AT_FDCWD, path, AT_REMOVEDIR); }
int mkdir(const char *path, mode_t mode)
{
    return goes_wrong() ? -1 : mkdirat(AT_FDCWD, path, mode);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    return remove(path);
}

static void remove_tree(const char *path) { nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS); }

static char **walked;

static int note_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    SwBuffer bytes = {0};
    sw_file_read(path, SW_MAX_FILE_SIZE, &bytes, NULL);
    arrput(walked, sw_format("%s %d %s\n", path, (int)bytes.size, sw_buffer_text(&bytes)));
    sw_buffer_free(&bytes);
    return 0;
}

static int compare_lines(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* With hidden files and empty folders. */
static char *on_disk(const char *folder)
{
    nftw(folder, note_entry, 16, FTW_PHYS);
    sw_sort(walked, arrlenu(walked), sizeof *walked, compare_lines);
    SwBuffer all = {0};
    for (int i = 0; i < arrcount(walked); i++) sw_buffer_add_text(&all, walked[i]);
    sw_paths_free(walked);
    walked = NULL;
    return sw_buffer_take(&all);
}

static char *in_project(SwProject *project)
{
    SwBuffer all = {0};
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *path = sw_project_file_path(project, i);
        SwBuffer bytes = {0};
        sw_project_write_document(project, sw_project_document(project, path), &bytes);
        sw_buffer_printf(&all, "%s %d %s\n", path, (int)bytes.size, sw_buffer_text(&bytes));
        sw_buffer_free(&bytes);
    }
    return sw_buffer_take(&all);
}

/* Takes `got`. */
static void assert_is(char *got, const char *want)
{
    assert_string_equal(got, want);
    free(got);
}

static void assert_has(char *got, const char *part)
{
    assert_contains(got, part);
    free(got);
}

static void write_outside(const char *path, const char *text)
{
    SwFiles *files = sw_folder_open(GAME);
    fixture_write(files, path, text);
    files->close(files);
}

static SwProject *open_game(void)
{
    SwProject *project = sw_project_open_folder(GAME, sw_catalog(), NULL);
    assert_non_null(project);
    return project;
}

static SwProject *new_game(void)
{
    remove_tree(GAME);
    remove_tree(JOURNALS);
    SwFiles *files = sw_folder_open(GAME);
    fixture_write(files, SW_SETTINGS_PATH, "{'start_scene': 'main.scene.json'}");
    fixture_write(files, FIXTURE_SCENE,
                  "{'objects': [{'id': 'a', 'type': 'sprite', 'picture': 'art/hero.png#idle'}, "
                  "{'id': 'b', 'asset': 'lamp.prefab.json'}]}");
    fixture_write(files, "lamp.prefab.json", "{'type': 'sprite', 'picture': 'art/hero.png'}");
    fixture_write(files, "art/hero.png.json", "{'frames': {'idle': {'rect': [0, 0, 4, 4]}}}");
    fixture_write_picture(files, "art/hero.png", 8, 8, (SwColor){255, 0, 0, 255});
    files->close(files);
    return open_game();
}

/* Into new folders and out of an old one, with uses in other files, and in letter case alone. */
static void rename_things(SwProject *project)
{
    assert_true(sw_edit_move_asset(project, "art/hero.png", "cast/lead/knight.png", NULL));
    assert_true(sw_edit_move_asset(project, "lamp.prefab.json", "Lamp.prefab.json", NULL));
}

static void set_x(SwProject *project, double x)
{
    sw_edit_begin(project, "Move");
    assert_true(sw_edit_set(project, fixture_item(project, "a"), "x", sw_data_number(x), NULL));
    sw_edit_end(project);
}

static double x_of(SwProject *project)
{
    return sw_data_as_number(sw_data_get(fixture_item(project, "a")->keys, "x"), 0);
}

typedef bool Work(void *subject);

/* Does `work` in a process that dies at that call. Returns false if it needs fewer. */
static bool cut_off(Work *work, void *subject, int call)
{
    pid_t child = fork();
    if (child == 0) {
        cut_ends_process = true;
        calls_left = call;
        _exit(work(subject) ? 0 : 1);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) != 1);
    return WEXITSTATUS(status) == CUT_OFF;
}

static bool save(void *project) { return sw_project_save(project, NULL); }
static bool finish_save(void *project) { return sw_project_finish_save(project, NULL); }

static bool keep(void *journal)
{
    return !sw_journal_gather(journal) || sw_journal_write(journal, &(SwError){0});
}

/* The game before and after rename_things(). */
static struct {
    char *disk, *project;
} before, after;

static int enter_scratch_folder(void **state)
{
    static char folder[] = "/tmp/sparkwire-crash-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0) return -1;
    *state = folder;
    SwProject *project = new_game();
    before.disk = on_disk(GAME);
    before.project = in_project(project);
    rename_things(project);
    after.project = in_project(project);
    bool saved = save(project);
    after.disk = on_disk(GAME);
    sw_project_free(project);
    return saved && !strstr(after.disk, "hero") && !strstr(after.disk, ".sparkwire") ? 0 : -1;
}

static int leave_scratch_folder(void **state)
{
    remove_tree(*state);
    free(before.disk);
    free(before.project);
    free(after.disk);
    free(after.project);
    return 0;
}

/* Returns whether it is the new one. Reading it must change no file. */
static bool game_is_old_or_new(void)
{
    char *disk = on_disk(GAME);
    SwProject *project = open_game();
    char *content = in_project(project);
    bool is_new = sw_str_equal(content, after.project);
    assert_is(content, is_new ? after.project : before.project);
    assert_is(on_disk(GAME), disk);
    free(disk);
    sw_project_free(project);
    return is_new;
}

static void a_rename_that_is_cut_off_anywhere_is_done_wholly_or_not_at_all(void **state)
{
    int olds = 0, news = 0;
    for (int call = 1, was_cut = true; was_cut; call++) {
        SwProject *project = new_game();
        rename_things(project);
        was_cut = cut_off(save, project, call);
        sw_project_free(project);
        bool is_new = game_is_old_or_new();
        assert_true(is_new || news == 0);
        *(is_new ? &news : &olds) += 1;

        /* Whoever comes next may be cut off too. */
        project = open_game();
        cut_off(finish_save, project, 1 + call % 7);
        assert_int_equal(game_is_old_or_new(), is_new);
        assert_true(finish_save(project));
        assert_is(on_disk(GAME), is_new ? after.disk : before.disk);
        sw_project_free(project);
    }
    assert_true(olds > 10 && news > 10);
}

static void a_call_that_fails_anywhere_loses_nothing_and_the_next_save_works(void **state)
{
    int refused = 0, unfinished = 0;
    for (int call = 1, has_failed = true; has_failed; call++) {
        SwProject *project = new_game();
        rename_things(project);
        SwFaults faults = {0};
        calls_left = call;
        bool saved = sw_project_save(project, &faults);
        has_failed = calls_left == 0;
        calls_left = 0;
        assert_int_equal(faults.count, !saved);
        if (!saved) assert_contains(faults.entries[0].cause, "No space left");
        bool is_unsaved = sw_project_is_modified(project);
        assert_int_equal(game_is_old_or_new(), !is_unsaved);
        if (is_unsaved) assert_false(saved);
        if (is_unsaved) assert_is(on_disk(GAME), before.disk);
        refused += is_unsaved;
        unfinished += !saved && !is_unsaved;
        assert_true(save(project));
        assert_true(game_is_old_or_new());
        assert_false(sw_file_exists(GAME "/art/hero.png"));
        sw_faults_free(&faults);
        sw_project_free(project);
    }
    assert_true(refused > 10 && unfinished > 3);
}

static void leave_an_unfinished_rename(void)
{
    for (int call = 1; call == 1 || !sw_file_exists(GAME "/.sparkwire-intent"); call++) {
        SwProject *project = new_game();
        rename_things(project);
        assert_true(cut_off(save, project, call));
        sw_project_free(project);
    }
}

static void finishing_a_save_spares_what_was_written_since(void **state)
{
    leave_an_unfinished_rename();
    write_outside(FIXTURE_SCENE, "{'by': 'them'}");
    write_outside("art/hero.png.json", "{'by': 'others'}");
    SwProject *project = open_game();
    assert_true(sw_project_has_file(project, "art/hero.png.json"));
    SwFaults faults = {0};
    assert_true(sw_project_finish_save(project, &faults));
    assert_int_equal(faults.count, 1);
    assert_has(on_disk(GAME), ".bak 14 {\"by\": \"them\"}");
    assert_has(on_disk(GAME), "art/hero.png.json 16 {\"by\": \"others\"}");
    sw_faults_free(&faults);
    sw_project_free(project);
}

static int remove_draft(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    return strstr(path, "-draft-") ? remove(path) : 0;
}

static void no_file_is_removed_once_its_draft_was_cleaned_away(void **state)
{
    leave_an_unfinished_rename();
    nftw(GAME, remove_draft, 16, FTW_PHYS);
    SwProject *project = open_game();
    assert_true(finish_save(project));
    sw_project_free(project);
    assert_false(game_is_old_or_new());
}

static void an_intent_reaches_nothing_outside_the_project(void **state)
{
    sw_project_free(new_game());
    assert_true(sw_file_write("empty.png", "", 0, SW_FILE_PLAIN, NULL));
    write_outside(".sparkwire-intent",
                  "{'../empty.png': {'remove': true, 'was': 'cbf29ce484222325'}}");
    SwProject *project = open_game();
    assert_true(finish_save(project));
    assert_true(sw_file_exists("empty.png"));
    assert_is(on_disk(GAME), before.disk);
    sw_project_free(project);
}

static void a_linked_file_stays_a_link_and_keeps_its_permissions(void **state)
{
    SwProject *project = new_game();
    assert_true(sw_file_move(GAME "/" FIXTURE_SCENE, "linked.json"));
    assert_int_equal(symlink("../linked.json", GAME "/" FIXTURE_SCENE), 0);
    assert_int_equal(chmod("linked.json", 0640), 0);
    rename_things(project);
    assert_true(save(project));
    assert_has(on_disk("linked.json"), "knight.png");
    struct stat status;
    assert_true(stat("linked.json", &status) == 0 && (status.st_mode & 0777) == 0640);
    sw_project_free(project);
}

static bool save_is_refused(SwProject *project, const char *cause)
{
    SwFaults faults = {0};
    bool is_refused = !sw_project_save(project, &faults) && sw_project_is_modified(project) &&
                      strstr(faults.entries[0].cause, cause) &&
                      sw_file_kind(faults.entries[0].file) != SW_FILE_OTHER;
    sw_faults_free(&faults);
    return is_refused;
}

static bool save_over_quota(void *project)
{
    signal(SIGXFSZ, SIG_IGN);
    return setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, 1000}) == 0 &&
           save_is_refused(project, "too large");
}

/* Root may write anywhere. */
static bool save_as_a_user(void *project)
{
    return (getuid() != 0 || setuid(NOBODY) == 0) && save_is_refused(project, "Permission denied");
}

static int open_to_all(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    return chmod(path, 0777);
}

static void a_quota_and_whatever_is_read_only_leave_every_file(void **state)
{
    SwProject *project = new_game();
    rename_things(project);
    const char *read_only[] = {GAME, GAME "/art", GAME "/" FIXTURE_SCENE};
    for (int i = 0; i < SW_COUNT(read_only); i++) {
        nftw(".", open_to_all, 16, FTW_PHYS);
        assert_int_equal(chmod(read_only[i], 0555), 0);
        assert_false(cut_off(save_as_a_user, project, 0));
        assert_int_equal(chmod(read_only[i], 0777), 0);
        assert_is(on_disk(GAME), before.disk);
    }
    char *long_name = sw_format("%2000d", 1);
    sw_edit_begin(project, "Name");
    sw_edit_set(project, fixture_item(project, "a"), "notes", sw_data_text(long_name), NULL);
    sw_edit_end(project);
    assert_false(cut_off(save_over_quota, project, 0));
    assert_is(on_disk(GAME), before.disk);
    free(long_name);
    sw_project_free(project);
}

static void crash(SwProject *project)
{
    SwJournal *journal = sw_journal_new(project, JOURNALS);
    assert_true(keep(journal));
    sw_journal_close(journal);
    sw_project_free(project);
}

static bool recover(SwProject *project, bool also_declined)
{
    SwRecovery *recovery = sw_recovery_find(project, JOURNALS, also_declined);
    assert_non_null(recovery);
    sw_edit_begin(project, "Recover");
    bool is_whole = sw_recovery_apply(recovery);
    sw_edit_end(project);
    sw_recovery_discard(recovery);
    return is_whole;
}

static void work_comes_back_as_one_step_and_saves_as_it_would_have(void **state)
{
    SwProject *project = new_game();
    rename_things(project);
    crash(project);
    assert_is(on_disk(GAME), before.disk);
    project = open_game();
    assert_true(recover(project, false));
    assert_is(in_project(project), after.project);
    assert_true(sw_project_undo(project));
    assert_is(in_project(project), before.project);
    assert_false(sw_project_is_modified(project));
    assert_true(sw_project_redo(project));
    assert_true(save(project));
    assert_is(on_disk(GAME), after.disk);
    assert_true(sw_folder_is_empty(JOURNALS));
    sw_project_free(project);
}

static void a_journal_that_is_cut_off_anywhere_holds_the_old_work_or_the_new(void **state)
{
    int olds = 0, news = 0;
    for (int call = 1, was_cut = true; was_cut; call++) {
        SwProject *project = new_game();
        SwJournal *journal = sw_journal_new(project, JOURNALS);
        set_x(project, 1);
        char *old_work = in_project(project);
        assert_true(keep(journal));
        rename_things(project);
        char *new_work = in_project(project);
        was_cut = cut_off(keep, journal, call);
        sw_journal_close(journal);
        sw_project_free(project);

        project = open_game();
        assert_true(recover(project, false));
        bool is_new = sw_project_has_file(project, "Lamp.prefab.json");
        assert_is(in_project(project), is_new ? new_work : old_work);
        *(is_new ? &news : &olds) += 1;
        free(old_work);
        free(new_work);
        sw_project_free(project);
    }
    assert_true(olds > 10 && news > 1);
}

static void the_journal_follows_drags_undo_and_saves_and_rests_when_idle(void **state)
{
    SwProject *project = new_game();
    SwJournal *journal = sw_journal_new(project, JOURNALS);
    assert_false(sw_journal_gather(journal));
    set_x(project, 11);
    assert_true(keep(journal));
    assert_false(sw_journal_gather(journal));
    sw_edit_begin(project, "Drag");
    set_x(project, 22);
    assert_true(sw_journal_gather(journal));
    set_x(project, 33);
    assert_true(sw_journal_write(journal, NULL));
    assert_has(on_disk(JOURNALS), "22,");
    sw_edit_cancel(project);

    calls_left = 2;
    assert_false(keep(journal));
    assert_true(keep(journal));
    assert_has(on_disk(JOURNALS), "11,");
    remove_tree(JOURNALS);
    assert_true(keep(journal));
    assert_has(on_disk(JOURNALS), "11,");
    assert_true(save(project) && keep(journal));
    assert_true(sw_folder_is_empty(JOURNALS));
    sw_journal_close(journal);
    sw_project_free(project);
}

static void work_that_reached_the_disk_is_not_offered(void **state)
{
    SwProject *project = new_game();
    SwJournal *journal = sw_journal_new(project, JOURNALS);
    rename_things(project);
    assert_true(keep(journal) && save(project));
    sw_journal_close(journal);
    assert_null(sw_recovery_find(project, JOURNALS, true));
    assert_true(sw_folder_is_empty(JOURNALS));
    sw_project_free(project);
}

static void recovering_over_files_that_changed_loses_neither_side(void **state)
{
    SwProject *project = new_game();
    rename_things(project);
    set_x(project, 5);
    crash(project);
    write_outside(FIXTURE_SCENE, "{'by': 'them'}");
    write_outside("art/hero.png.json", "{'by': 'others'}");
    project = open_game();
    SwRecovery *recovery = sw_recovery_find(project, JOURNALS, false);
    int changed = 0;
    for (int i = 0; i < sw_recovery_file_count(recovery); i++)
        changed += sw_recovery_file(recovery, i).changed_outside;
    assert_int_equal(changed, 2);
    sw_recovery_close(recovery);
    assert_true(recover(project, false) && save(project));
    assert_near(x_of(project), 5, 0);
    assert_has(on_disk(GAME), ".bak 14 {\"by\": \"them\"}");
    assert_has(on_disk(GAME), "art/hero.png.json 16 {\"by\": \"others\"}");
    sw_project_free(project);
}

static void move_in_other_scene(SwProject *project)
{
    SwDocument *other = sw_project_document(project, "other.scene.json");
    sw_edit_begin(project, "Move");
    assert_true(sw_edit_set(project, other->root->children[0], "x", sw_data_number(77), NULL));
    sw_edit_end(project);
}

/* With the scene in conflict. Returns how many files were saved. */
static int save_around_scene(SwProject *project)
{
    SwConflict *conflicts = sw_project_find_conflicts(project);
    assert_int_equal(arrcount(conflicts), 1);
    assert_string_equal(conflicts[0].document->path, FIXTURE_SCENE);
    int count;
    assert_true(sw_project_save_around(project, conflicts, &count, NULL));
    arrfree(conflicts);
    return count;
}

static void a_conflict_holds_back_only_what_an_unsaved_step_ties_to_it(void **state)
{
    enum { NO_RENAME, RENAMED, RENAME_SAVED, RENAME_UNDONE, SAVED_RENAME_UNDONE, STORY_COUNT };
    for (int round = 0; round < 2 * STORY_COUNT; round++) {
        int story = round / 2;
        sw_project_free(new_game());
        write_outside("other.scene.json", "{'objects': [{'id': 'o'}]}");
        SwProject *project = open_game();
        if (story != NO_RENAME)
            assert_true(sw_edit_move_asset(project, "art/hero.png", "knight.png", NULL));
        if (story == RENAME_SAVED || story == SAVED_RENAME_UNDONE) assert_true(save(project));
        if (story >= RENAME_UNDONE) assert_true(sw_project_undo(project));
        set_x(project, 5);
        move_in_other_scene(project);
        bool is_tied = story == RENAMED || story == SAVED_RENAME_UNDONE;
        if (!is_tied) {
            sw_edit_begin(project, "Dim");
            SwItem *lamp = sw_document_asset(sw_project_document(project, "lamp.prefab.json"));
            assert_true(sw_edit_set(project, lamp, "opacity", sw_data_number(0.5), NULL));
            sw_edit_end(project);
        }
        write_outside(FIXTURE_SCENE, "<<<<<<< HEAD");
        if (round % 2) {
            crash(project);
            project = open_game();
            assert_true(recover(project, false));
            assert_true(sw_project_undo(project) && sw_project_redo(project));
        }
        assert_int_equal(save_around_scene(project), is_tied ? 1 : 2);
        assert_has(on_disk(GAME), "77");
        assert_has(on_disk(GAME), "<<<<<<< HEAD");
        assert_int_equal(sw_file_exists(GAME "/knight.png"),
                         story == RENAME_SAVED || story == SAVED_RENAME_UNDONE);

        SwDocument *scene = sw_project_document(project, FIXTURE_SCENE);
        assert_true(sw_project_keep_mine(project, scene, NULL, NULL) && save(project));
        assert_int_equal(sw_file_exists(GAME "/knight.png"),
                         story == RENAMED || story == RENAME_SAVED);
        sw_project_free(project);
    }
}

static void no_save_writes_a_file_that_would_not_open(void **state)
{
    SwProject *project = new_game();
    SwData *deep = sw_data_list();
    for (int i = 0; i < SW_JSON_MAX_DEPTH; i++) {
        SwData *around = sw_data_list();
        sw_data_append(&around, deep);
        deep = around;
    }
    sw_edit_begin(project, "Nest");
    assert_true(sw_edit_set(project, fixture_item(project, "a"), "mine", deep, NULL));
    sw_edit_end(project);
    assert_true(save_is_refused(project, "would not open again: nested too deeply"));
    assert_is(on_disk(GAME), before.disk);
    sw_project_free(project);
}

static int spoil_picture(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    SwBuffer bytes = {0};
    if (sw_file_read(path, SW_MAX_FILE_SIZE, &bytes, NULL) && strstr(bytes.bytes, "PNG"))
        assert_int_equal(truncate(path, 3), 0);
    sw_buffer_free(&bytes);
    return 0;
}

static void a_damaged_journal_gives_what_it_can_and_removes_nothing(void **state)
{
    SwProject *project = new_game();
    rename_things(project);
    set_x(project, 5);
    crash(project);
    nftw(JOURNALS, spoil_picture, 16, FTW_PHYS);
    project = open_game();
    assert_false(recover(project, false));
    assert_near(x_of(project), 5, 0);
    assert_true(sw_project_has_file(project, "art/hero.png"));
    sw_project_free(project);
}

static int age_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    struct timespec then = {time(NULL) - (time_t)(SW_DECLINED_JOURNAL_DAYS + 1) * 24 * 60 * 60};
    return utimensat(AT_FDCWD, path, (struct timespec[]){then, then}, 0);
}

static void declined_work_is_kept_for_a_time_and_unanswered_work_for_good(void **state)
{
    for (int is_old = 0; is_old < 2; is_old++) {
        SwProject *project = new_game();
        set_x(project, 5);
        crash(project);
        project = open_game();
        nftw(JOURNALS, age_entry, 16, FTW_PHYS);
        assert_true(sw_recovery_waits(JOURNALS, sw_project_folder(project)));
        assert_false(sw_recovery_waits(JOURNALS, "/another/project"));
        sw_recovery_decline(sw_recovery_find(project, JOURNALS, false));
        assert_false(sw_recovery_waits(JOURNALS, sw_project_folder(project)));
        if (is_old) nftw(JOURNALS, age_entry, 16, FTW_PHYS);
        assert_null(sw_recovery_find(project, JOURNALS, false));
        assert_int_equal(sw_folder_is_empty(JOURNALS), is_old);
        if (!is_old) assert_true(recover(project, true) && x_of(project) == 5);
        sw_project_free(project);
    }
}

static bool finds_company(void *unused)
{
    SwPresence *presence = sw_presence_announce(GAME);
    return sw_presence_has_company(presence);
}

static void a_second_editor_sees_the_first_and_leaves_its_journal_alone(void **state)
{
    SwProject *first = new_game(), *second = open_game();
    SwPresence *presence = sw_presence_announce(GAME);
    assert_true(save(first));
    assert_false(cut_off(finds_company, NULL, 0));
    assert_false(sw_presence_has_company(presence)); /* It died without a word. */
    sw_presence_end(presence);

    SwJournal *of_first = sw_journal_new(first, JOURNALS);
    SwJournal *of_second = sw_journal_new(second, JOURNALS);
    set_x(first, 1);
    set_x(second, 2);
    assert_true(keep(of_first) && keep(of_second));
    assert_false(sw_recovery_waits(JOURNALS, sw_project_folder(second)));
    assert_null(sw_recovery_find(second, JOURNALS, true));
    sw_journal_discard(of_second);
    sw_journal_close(of_first);
    assert_true(recover(second, false));
    assert_near(x_of(second), 1, 0);
    sw_project_free(first);
    sw_project_free(second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rename_that_is_cut_off_anywhere_is_done_wholly_or_not_at_all),
        cmocka_unit_test(a_call_that_fails_anywhere_loses_nothing_and_the_next_save_works),
        cmocka_unit_test(finishing_a_save_spares_what_was_written_since),
        cmocka_unit_test(no_file_is_removed_once_its_draft_was_cleaned_away),
        cmocka_unit_test(an_intent_reaches_nothing_outside_the_project),
        cmocka_unit_test(a_linked_file_stays_a_link_and_keeps_its_permissions),
        cmocka_unit_test(a_quota_and_whatever_is_read_only_leave_every_file),
        cmocka_unit_test(work_comes_back_as_one_step_and_saves_as_it_would_have),
        cmocka_unit_test(a_journal_that_is_cut_off_anywhere_holds_the_old_work_or_the_new),
        cmocka_unit_test(the_journal_follows_drags_undo_and_saves_and_rests_when_idle),
        cmocka_unit_test(work_that_reached_the_disk_is_not_offered),
        cmocka_unit_test(recovering_over_files_that_changed_loses_neither_side),
        cmocka_unit_test(a_conflict_holds_back_only_what_an_unsaved_step_ties_to_it),
        cmocka_unit_test(no_save_writes_a_file_that_would_not_open),
        cmocka_unit_test(a_damaged_journal_gives_what_it_can_and_removes_nothing),
        cmocka_unit_test(declined_work_is_kept_for_a_time_and_unanswered_work_for_good),
        cmocka_unit_test(a_second_editor_sees_the_first_and_leaves_its_journal_alone),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
