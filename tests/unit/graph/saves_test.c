/* Saved variables, through real files. */
#include "runtime/player/save_file.h"
#include "tests/unit/graph/game.h"

#include <ftw.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define VARIABLES                                                                                  \
    "'variables': {'best': {'type': 'number', 'value': 1, 'saved': true}, " NUMBER(                \
        "lives", "3") "'name': {'type': 'text', 'value': 'Ann', 'saved': true},"                   \
                      "'keys': {'type': 'list', 'of': 'number', 'saved': true}}"
#define SCORE(next)                                                                                \
    SET("score", "best", EXPR("best + 1"), THEN("die")) SET("die", "lives", "0", next)

typedef struct {
    char folder[32];
    char *path;
    SwProject *project;
    SwWorld *world;
    SwSaveStore *store;
    SwError warning; /* The last. */
    int warnings;
    SwBuffer text;
} Bench;

static int set_up(void **state)
{
    Bench *bench = *state = sw_alloc(sizeof *bench);
    sw_str_copy(bench->folder, sizeof bench->folder, "/tmp/sparkwire-save-XXXXXX");
    assert_non_null(mkdtemp(bench->folder));
    setenv("XDG_DATA_HOME", bench->folder, true);
    bench->path = sw_save_path("Game", "save.json");
    return 0;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    return remove(path);
}

static int tear_down(void **state)
{
    Bench *bench = *state;
    int result = nftw(bench->folder, remove_one, 8, FTW_DEPTH | FTW_PHYS);
    sw_buffer_free(&bench->text);
    free(bench->path);
    free(bench);
    return result;
}

static void on_fault(void *user, SwWorld *world, const SwError *fault)
{
    Bench *bench = user;
    assert_true(fault->is_warning);
    bench->warning = *fault;
    bench->warnings++;
}

static void begin(Bench *bench, const char *nodes)
{
    bench->project = game_project((GameDef){nodes, .settings = VARIABLES});
    SwWorldDef def = sw_world_def_default();
    def.listener = (SwListener){.fault = on_fault, .user = bench};
    def.store = bench->store = sw_save_file_open(sw_strdup(bench->path));
    bench->world = sw_world_new(&def, bench->project, NULL);
    assert_non_null(bench->world);
}

static void end(Bench *bench)
{
    fixture_free(bench->world);
    sw_save_store_close(bench->store);
}

/* Each step waits for the disk. */
static void run(Bench *bench, int steps)
{
    for (int i = 0; i < steps; i++) {
        sw_world_step(bench->world);
        bench->store->poll(bench->store, true, NULL);
    }
}

static void write_save(const Bench *bench, const char *text)
{
    char *json = fixture_json(text);
    assert_true(sw_file_write(bench->path, json, strlen(json), SW_FILE_PLAIN, NULL));
    free(json);
}

static void assert_data(SwData *data, const char *wanted)
{
    SwData *other = fixture_data(wanted);
    SwBuffer line = {0};
    sw_json_write_line(&line, data);
    if (!sw_data_equal(data, other)) fail_msg("found %s, want %s", line.bytes, wanted);
    sw_buffer_free(&line);
    sw_data_unref(other);
    sw_data_unref(data);
}

static const char *read_text(Bench *bench, const char *path)
{
    sw_buffer_free(&bench->text);
    assert_true(sw_file_read(path, SW_MAX_FILE_SIZE, &bench->text, NULL));
    return sw_buffer_text(&bench->text);
}

static void assert_save(Bench *bench, const char *wanted)
{
    assert_data(sw_json_literal(read_text(bench, bench->path)), wanted);
}

static void assert_variables(const Bench *bench, const char *wanted)
{
    assert_data(sw_world_describe_variables(bench->world, SW_NO_OBJECT), wanted);
}

static void a_save_outlives_a_process_that_never_ends_properly(void **state)
{
    Bench *bench = *state;
    pid_t child = fork();
    if (!child) {
        begin(bench, START("wait") WAIT("wait", "0.2", THEN("score")) SCORE(THEN("add"))
                         NODE("add", "list_add", "'name': 'keys', 'item': 7", ""));
        run(bench, 11);
        _exit(0);
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    assert_save(bench, "{'format': 1, 'variables': {'best': 2, 'keys': [7]}}");
    begin(bench, "");
    assert_variables(bench, "{'best': 2, 'lives': 3, 'name': 'Ann', 'keys': [7]}");
    end(bench);
}

static void changes_are_written_once_a_second_on_request_and_at_the_end(void **state)
{
    Bench *bench = *state;
    begin(bench, TICK("score") SCORE("") START("wait") WAIT("wait", "1.2", THEN("save"))
                     NODE("save", "save_now", "", ""));
    run(bench, 10);
    assert_save(bench, "{'format': 1, 'variables': {'best': 2}}");
    run(bench, 2);
    assert_save(bench, "{'format': 1, 'variables': {'best': 12}}");
    run(bench, 3);
    assert_save(bench, "{'format': 1, 'variables': {'best': 14}}");
    end(bench);
    assert_save(bench, "{'format': 1, 'variables': {'best': 16}}");
}

static void a_game_that_changes_nothing_writes_and_allocates_nothing(void **state)
{
    Bench *bench = *state;
    begin(bench, "");
    run(bench, 2);
    long before = game_allocations();
    run(bench, 30);
    assert_int_equal(game_allocations(), before);
    end(bench);
    assert_false(sw_file_exists(bench->path));
}

static void unknown_and_retyped_variables_do_no_harm_and_survive(void **state)
{
    Bench *bench = *state;
    write_save(bench, "{'variables': {'best': 4, 'name': 9, 'lives': 1, 'old': true}, 'more': 1}");
    begin(bench, START("score") SCORE(""));
    assert_variables(bench, "{'best': 4, 'lives': 3, 'name': 'Ann', 'keys': []}");
    run(bench, 1);
    end(bench);
    assert_save(bench, "{'variables': {'best': 5, 'name': 9, 'lives': 1, 'old': true}, 'more': 1}");
    assert_int_equal(bench->warnings, 0);
}

static void a_new_game_resets_only_what_is_not_saved(void **state)
{
    Bench *bench = *state;
    begin(bench, START("score") SCORE(THEN("reset")) NODE("reset", "reset_variables", "", ""));
    run(bench, 1);
    assert_variables(bench, "{'best': 2, 'lives': 3, 'name': 'Ann', 'keys': []}");
    end(bench);
}

static void a_reset_brings_back_the_starting_values(void **state)
{
    Bench *bench = *state;
    write_save(bench, "{'variables': {'best': 4, 'name': 'Bo'}}");
    begin(bench,
          START("score") SCORE(THEN("reset")) NODE("reset", "reset_saved_variables", "", ""));
    run(bench, 1);
    assert_variables(bench, "{'best': 1, 'lives': 0, 'name': 'Ann', 'keys': []}");
    end(bench);
    assert_save(bench, "{'variables': {}}");
}

static void each_damaged_save_is_kept_aside_and_said_so(void **state)
{
    Bench *bench = *state;
    const char *const damaged[] = {"{best", "", "[1]"};
    for (int i = 0; i < SW_COUNT(damaged); i++) {
        write_save(bench, damaged[i]);
        begin(bench, START("score") SCORE(""));
        run(bench, 1);
        end(bench);
        char *aside = sw_format("%s.damaged-%d", bench->path, i + 1);
        assert_int_equal(bench->warnings, i + 1);
        assert_contains(bench->warning.cause, strrchr(aside, '/') + 1);
        assert_string_equal(read_text(bench, aside), damaged[i]);
        assert_save(bench, "{'format': 1, 'variables': {'best': 2}}");
        free(aside);
    }
}

static void a_newer_save_is_never_rewritten(void **state)
{
    Bench *bench = *state;
    write_save(bench, "{'format': 2, 'slots': []}");
    begin(bench, START("score") SCORE(""));
    run(bench, 1);
    end(bench);
    assert_contains(bench->warning.cause, "newer");
    assert_save(bench, "{'format': 2, 'slots': []}");
}

static void a_failed_write_is_reported_once_and_tried_again(void **state)
{
    Bench *bench = *state;
    begin(bench, START("score") SCORE(""));
    char *obstacle = sw_format("%s/sparkwire", bench->folder);
    assert_true(sw_file_write(obstacle, "", 0, SW_FILE_PLAIN, NULL));
    while (!bench->warnings) sw_world_step(bench->world);
    for (int i = 0; i < 1000; i++) sw_world_step(bench->world);
    assert_int_equal(remove(obstacle), 0);
    end(bench);
    assert_int_equal(bench->warnings, 1);
    assert_contains(bench->warning.cause, "the earlier save is kept");
    assert_save(bench, "{'format': 1, 'variables': {'best': 2}}");
    free(obstacle);
}

static void any_name_gives_one_safe_folder_of_its_own(void **state)
{
    Bench *bench = *state;
    const char *const names[][2] = {{"Cave Run!", "cave-run-"},
                                    {"cave run", "cave-run-"},
                                    {"../../etc", "etc-"},
                                    {"..", ""},
                                    {"洞窟", ""},
                                    {"", ""}};
    char *paths[SW_COUNT(names)];
    for (int i = 0; i < SW_COUNT(names); i++) {
        paths[i] = sw_save_path(names[i][0], "f");
        char *start = sw_format("%s/sparkwire/games/%s", bench->folder, names[i][1]);
        assert_true(sw_str_starts_with(paths[i], start));
        const char *rest = paths[i] + strlen(start);
        assert_string_equal(rest + strspn(rest, "0123456789abcdef"), "/f");
        for (int k = 0; k < i; k++) assert_string_not_equal(paths[i], paths[k]);
        free(start);
    }
    for (int i = 0; i < SW_COUNT(names); i++) free(paths[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_save_outlives_a_process_that_never_ends_properly, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(changes_are_written_once_a_second_on_request_and_at_the_end,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_game_that_changes_nothing_writes_and_allocates_nothing,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(unknown_and_retyped_variables_do_no_harm_and_survive,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_new_game_resets_only_what_is_not_saved, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_reset_brings_back_the_starting_values, set_up, tear_down),
        cmocka_unit_test_setup_teardown(each_damaged_save_is_kept_aside_and_said_so, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_newer_save_is_never_rewritten, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_failed_write_is_reported_once_and_tried_again, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(any_name_gives_one_safe_folder_of_its_own, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
