#include "core/base/containers.h"
#include "core/base/files.h"
#include "core/base/path.h"
#include "tests/unit/testing.h"

#include <ftw.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static int enter_scratch_folder(void **state)
{
    char *folder = sw_format("%s/sparkwire-test-XXXXXX", P_tmpdir);
    *state = folder;
    return mkdtemp(folder) ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    return remove(path);
}

static int remove_scratch_folder(void **state)
{
    int status = nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return status;
}

static void assert_holds(SwFiles *files, const char *path, const char *text)
{
    SwBuffer content = {0};
    assert_true(files->read(files, path, &content, NULL));
    assert_string_equal(content.bytes, text);
    sw_buffer_free(&content);
}

static void a_write_that_cannot_finish_keeps_the_old_file_and_leaves_no_draft(void **state)
{
    SwFiles *files = sw_folder_open(".");
    assert_true(files->write(files, "scenes/a.json", "old", 3, NULL));
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, usual.rlim_max});
    SwError err = {0};
    bool written = files->write(files, "scenes/a.json", "far too long", 12, &err);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(written);
    assert_string_equal(err.file, "scenes/a.json");
    assert_holds(files, "scenes/a.json", "old");
    assert_true(files->remove(files, "scenes/a.json", NULL));
    assert_true(sw_folder_is_empty("scenes"));
    files->close(files);
}

static void a_write_replaces_nothing_but_a_plain_file(void **state)
{
    assert_int_equal(mkfifo("pipe", 0666), 0);
    assert_int_equal(symlink("pipe", "link"), 0);
    const char *paths[] = {"pipe", "link", "folder/"};
    for (int i = 0; i < SW_COUNT(paths); i++) {
        SwError err = {0};
        assert_false(sw_file_write(paths[i], "new", 3, SW_FILE_PLAIN, &err));
        assert_contains(err.cause, "not a file");
    }
    struct stat status;
    assert_int_equal(stat("link", &status), 0);
    assert_true(S_ISFIFO(status.st_mode));
    assert_false(sw_file_exists("folder"));
}

static void a_listing_is_sorted_and_skips_hidden_files_and_circles(void **state)
{
    SwFiles *files = sw_folder_open(".");
    const char *written[] = {"b.png", "a/z.png", ".git/config"};
    for (int i = 0; i < SW_COUNT(written); i++) files->write(files, written[i], "", 0, NULL);
    assert_int_equal(symlink("..", "a/up"), 0);
    char **paths = files->list(files);
    assert_int_equal(arrlen(paths), 2);
    assert_string_equal(paths[0], "a/z.png");
    assert_string_equal(paths[1], "b.png");
    sw_paths_free(paths);
    files->close(files);
}

static void a_file_is_read_up_to_the_limit(void **state)
{
    SwFiles *files = sw_folder_open(".");
    files->write(files, "big.png", "", 0, NULL);
    for (int extra = 0; extra <= 1; extra++) {
        assert_int_equal(truncate("big.png", SW_MAX_FILE_SIZE + extra), 0);
        SwBuffer content = {0};
        SwError err = {0};
        assert_int_equal(files->read(files, "big.png", &content, &err), !extra);
        assert_int_equal(err.code, extra ? SW_ERROR_LIMIT : SW_ERROR_NONE);
        sw_buffer_free(&content);
    }
    files->close(files);
}

static void a_pack_reads_back_whole_or_not_at_all(void **state)
{
    SwFiles *files = sw_pack_new();
    files->write(files, "b/c.json", "two", 3, NULL);
    files->write(files, "a.json", "one", 3, NULL);
    SwBuffer bytes = {0};
    assert_true(sw_pack_write(files, &bytes, NULL));
    files->close(files);
    for (size_t size = 0; size < bytes.size; size++)
        assert_null(sw_pack_parse("game.pack", bytes.bytes, size, NULL));
    files = sw_pack_parse("game.pack", bytes.bytes, bytes.size, NULL);
    assert_holds(files, "a.json", "one");
    assert_holds(files, "b/c.json", "two");
    files->close(files);
    sw_buffer_free(&bytes);
}

static void no_path_and_no_typed_name_leaves_the_project(void **state)
{
    const char *wrong[] = {"/a.png", "C:/a.png", "../a.png", "a/../../b", "a\\b", "a//b", "./a"};
    for (int i = 0; i < SW_COUNT(wrong); i++) assert_non_null(sw_path_fault(wrong[i]));
    assert_null(sw_path_fault("art/a..b/héros.png"));
    char *safe = sw_path_safe_name("../my: game/ ", "x"), *empty = sw_path_safe_name(" .. ", "x");
    assert_string_equal(safe, "_my_ game_");
    assert_string_equal(empty, "x");
    free(safe);
    free(empty);
}

static void no_typed_name_is_a_device_of_windows(void **state)
{
    const char *names[][2] = {{"Con", "Con_"},    {"nul ", "nul_"},         {"COM1", "COM1_"},
                              {"lpt²", "lpt²_"},  {"Conquest", "Conquest"}, {"com", "com"},
                              {"COM10", "COM10"}, {"aux.2", "aux_2"}};
    for (int i = 0; i < SW_COUNT(names); i++) {
        char *safe = sw_path_safe_name(names[i][0], "x");
        assert_string_equal(safe, names[i][1]);
        free(safe);
    }
}

#define test_in_a_folder(test)                                                                     \
    cmocka_unit_test_setup_teardown(test, enter_scratch_folder, remove_scratch_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_a_folder(a_write_that_cannot_finish_keeps_the_old_file_and_leaves_no_draft),
        test_in_a_folder(a_write_replaces_nothing_but_a_plain_file),
        test_in_a_folder(a_listing_is_sorted_and_skips_hidden_files_and_circles),
        test_in_a_folder(a_file_is_read_up_to_the_limit),
        cmocka_unit_test(a_pack_reads_back_whole_or_not_at_all),
        cmocka_unit_test(no_path_and_no_typed_name_leaves_the_project),
        cmocka_unit_test(no_typed_name_is_a_device_of_windows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
