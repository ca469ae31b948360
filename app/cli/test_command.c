#include "app/cli/test_command.h"

#include "runtime/player/playback.h"
#include "runtime/world/expectations.h"

static void keep_fault(void *faults, SwWorld *world, const SwError *fault)
{
    sw_faults_add(faults, fault);
}

static void report_early_quit(SwWorld *world, const char *file, const SwExpectation *missed,
                              SwFaults *faults)
{
    SwError err;
    sw_error_set(&err, SW_ERROR_RUN, file, missed->line,
                 "step %d: expected %s, but the game quit in step %d", missed->step,
                 sw_text_chars(missed->that), sw_world_step_number(world));
    sw_faults_add(faults, &err);
}

static void play_through(SwWorld *world, const char *file, const SwReplay *replay, SwFaults *faults)
{
    SwPlayback playback = {replay};
    int length = sw_replay_length(replay), next = 0;
    while (sw_world_step_number(world) < length && !sw_world_has_quit(world)) {
        sw_playback_feed(&playback, world);
        sw_world_step(world);
        while (next < replay->expectation_count &&
               replay->expectations[next].step == sw_world_step_number(world))
            sw_world_meets(world, file, &replay->expectations[next++], faults);
    }
    if (next < replay->expectation_count)
        report_early_quit(world, file, &replay->expectations[next], faults);
}

static void run(SwProject *project, const char *file, const SwReplay *replay, SwFaults *faults)
{
    SwWorldDef def = sw_world_def_default();
    def.listener = (SwListener){.fault = keep_fault, .user = faults};
    sw_replay_prepare(replay, &def);
    SwWorld *world = sw_world_new(&def, project, faults);
    if (world) play_through(world, file, replay, faults);
    sw_world_free(world);
}

static const char *plural(int count) { return count == 1 ? "" : "s"; }

static bool passes(SwProject *project, const char *file)
{
    const SwDocument *document = sw_project_document(project, file);
    SwFaults faults = {0};
    SwReplay replay = {0};
    if (document->broken)
        sw_faults_add(&faults, document->broken);
    else if (sw_replay_read(file, document->data, sw_project_settings(project), &replay, &faults) &&
             sw_replay_check_expectations(project, file, &replay, &faults))
        run(project, file, &replay, &faults);

    bool has_passed = faults.fault_count == 0;
    int length = sw_replay_length(&replay), checks = replay.expectation_count;
    sw_faults_print(&faults, stderr);
    if (has_passed)
        printf("%s: passed (%d step%s, %d expectation%s)\n", file, length, plural(length), checks,
               plural(checks));
    else
        fprintf(stderr, "%s: failed\n", file);
    fflush(stdout);
    sw_faults_free(&faults);
    sw_replay_free(&replay);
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
        puts("The project has no replays. Record one into its folder with\n"
             "sparkwire play PROJECT --record PROJECT/NAME.replay.json");
    return passed == count ? SW_STATUS_DONE : SW_STATUS_FAULT;
}
