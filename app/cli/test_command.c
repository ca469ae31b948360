#include "app/cli/test_command.h"

#include "runtime/player/test_run.h"

static const char *plural(int count) { return count == 1 ? "" : "s"; }

static bool passes(SwProject *project, const char *file)
{
    SwTestRun *run = sw_test_run_begin(project, sw_project_document(project, file));
    while (sw_test_run_step(run)) continue;
    SwTestResult result = sw_test_run_end(run);

    bool has_passed = result.faults.fault_count == 0;
    int length = result.length, checks = result.check_count;
    sw_faults_print(&result.faults, stderr);
    if (has_passed)
        printf("%s: passed (%d step%s, %d expectation%s)\n", file, length, plural(length), checks,
               plural(checks));
    else
        fprintf(stderr, "%s: failed\n", file);
    fflush(stdout);
    sw_test_result_clear(&result);
    return has_passed;
}

int sw_test_command(SwProject *project, const SwArguments *arguments)
{
    int count = 0, passed = 0;
    for (int i = 0; i < sw_project_file_count(project); i++) {
        const char *file = sw_project_file_path(project, i);
        if (sw_file_kind(file) != SW_FILE_REPLAY) continue;
        count++;
        passed += passes(project, file);
    }
    if (count)
        printf("%d of %d replay%s passed\n", passed, count, plural(count));
    else
        puts("The project has no replays. Use Save as test in the editor, or record one with\n"
             "sparkwire play PROJECT --record PROJECT/NAME.replay.json");
    return passed == count ? SW_STATUS_DONE : SW_STATUS_FAULT;
}
