#include "runtime/player/test_run.h"

#include "core/base/containers.h"
#include "runtime/player/playback.h"
#include "runtime/world/expectations.h"

struct SwTestRun {
    const SwDocument *document;
    SwReplay replay;
    SwPlayback playback;
    SwWorld *world; /* NULL when it could not start. */
    int next_check;
    SwTestResult result;
};

void sw_test_result_clear(SwTestResult *result)
{
    sw_faults_free(&result->faults);
    arrfree(result->fault_steps);
    *result = (SwTestResult){0};
}

static void date_new_faults(SwTestResult *result, int step)
{
    while (arrcount(result->fault_steps) < result->faults.count) arrput(result->fault_steps, step);
}

static void keep_fault(void *faults, SwWorld *world, const SwError *fault)
{
    sw_faults_add(faults, fault);
}

SwTestRun *sw_test_run_begin(SwProject *project, const SwDocument *document)
{
    SwTestRun *run = sw_alloc(sizeof *run);
    SwFaults *faults = &run->result.faults;
    run->document = document;
    run->playback.replay = &run->replay;
    if (document->broken) {
        sw_faults_add(faults, document->broken);
    } else if (sw_replay_read(document->path, document->data, sw_project_settings(project),
                              &run->replay, faults) &&
               sw_replay_check_expectations(project, document->path, &run->replay, faults)) {
        SwWorldDef def = sw_world_def_default();
        def.listener = (SwListener){.fault = keep_fault, .user = faults};
        sw_replay_prepare(&run->replay, &def);
        run->world = sw_world_new(&def, project, faults);
    }
    run->result.length = sw_replay_length(&run->replay);
    run->result.check_count = run->replay.expectation_count;
    date_new_faults(&run->result, 0);
    return run;
}

static void check_step(SwTestRun *run)
{
    const SwReplay *replay = &run->replay;
    const char *file = run->document->path;
    int step = sw_world_step_number(run->world);
    while (run->next_check < replay->expectation_count &&
           replay->expectations[run->next_check].step == step)
        sw_world_meets(run->world, file, &replay->expectations[run->next_check++],
                       &run->result.faults);
    if (run->next_check == replay->expectation_count || !sw_world_has_quit(run->world)) return;
    const SwExpectation *missed = &replay->expectations[run->next_check];
    SwError err;
    sw_error_set(&err, SW_ERROR_RUN, file, missed->line,
                 "step %d: expected %s, but the game quit in step %d", missed->step,
                 sw_text_chars(missed->that), step);
    sw_faults_add(&run->result.faults, &err);
}

bool sw_test_run_step(SwTestRun *run)
{
    SwWorld *world = run->world;
    if (!world || sw_playback_is_over(&run->playback, world) || sw_world_has_quit(world))
        return false;
    sw_playback_feed(&run->playback, world);
    sw_world_step(world);
    check_step(run);
    date_new_faults(&run->result, sw_world_step_number(world));
    return true;
}

double sw_test_run_share(const SwTestRun *run)
{
    if (!run->world || !run->result.length) return 1;
    return (double)sw_world_step_number(run->world) / run->result.length;
}

SwTestResult sw_test_run_end(SwTestRun *run)
{
    sw_world_free(run->world);
    sw_replay_free(&run->replay);
    SwTestResult result = run->result;
    date_new_faults(&result, 0);
    free(run);
    return result;
}
