/* Runs again each input that once broke a fuzzer's target. Its folder names the target. */
#include "core/base/containers.h"
#include "core/base/path.h"
#include "tests/fuzz/targets.h"
#include "tests/unit/testing.h"

static void no_finding_comes_back(void **state)
{
    SwFiles *findings = sw_folder_open(FINDINGS);
    char **paths = findings->list(findings);
    assert_true(arrcount(paths) > 0);
    for (int i = 0; i < arrcount(paths); i++) {
        char *target = sw_path_folder(paths[i]);
        FuzzTarget *run = fuzz_target_named(target);
        SwBuffer input = {0};
        assert_non_null(run);
        assert_true(findings->read(findings, paths[i], &input, NULL));
        print_message("%s\n", paths[i]);
        run(&input);
        sw_buffer_free(&input);
        free(target);
    }
    sw_paths_free(paths);
    findings->close(findings);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_finding_comes_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
