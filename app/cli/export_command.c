#include "app/cli/export_command.h"

#include "app/export/export.h"
#include "core/base/json.h"

#include <signal.h>

enum { OUT, TARGET, ZIP };

const SwOption sw_export_options[] = {
    [OUT] = {"--out", "DIR", "the folder that the game goes into", true},
    [TARGET] = {"--target", "NAME", "what it is for: linux (the default), web or windows"},
    [ZIP] = {"--zip", NULL, "also writes DIR.zip, ready for itch.io"},
    {0},
};

static const int STOP_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

static bool may_go_on(double share, void *held)
{
    sigset_t pending;
    sigpending(&pending);
    sigandset(&pending, &pending, held);
    return sigisemptyset(&pending);
}

/* Holds back the signals that would end the program until the export has cleaned up. Then they do
 * end it, which is how a shell knows to stop its script. */
static SwExportOutcome run_until_stopped(SwExport *export, SwError *err)
{
    sigset_t held, before;
    sigemptyset(&held);
    for (int i = 0; i < SW_COUNT(STOP_SIGNALS); i++) {
        struct sigaction action;
        sigaction(STOP_SIGNALS[i], NULL, &action);
        if (action.sa_handler != SIG_IGN) sigaddset(&held, STOP_SIGNALS[i]);
    }
    sigprocmask(SIG_BLOCK, &held, &before);
    SwExportOutcome outcome = sw_export_run(export, may_go_on, &held, err);
    if (outcome == SW_EXPORT_CANCELLED)
        fputs("the export is cancelled, and nothing has changed\n", stderr);
    sigprocmask(SIG_SETMASK, &before, NULL);
    return outcome;
}

static void print_result(const SwExportResult *result)
{
    SwBuffer line = {0};
    sw_buffer_add_text(&line, "{\"start\": ");
    sw_json_write_text(&line, result->start);
    if (result->zip) {
        sw_buffer_add_text(&line, ", \"zip\": ");
        sw_json_write_text(&line, result->zip);
    }
    printf("%s}\n", line.bytes);
    sw_buffer_free(&line);
}

static bool read_options(const SwArguments *arguments, SwExportDef *def)
{
    const char *target = arguments->values[TARGET];
    *def = (SwExportDef){SW_TARGET_LINUX, arguments->values[OUT], arguments->values[ZIP] != NULL};
    if (target && !sw_target_find(target, &def->target))
        return sw_wrong_call("there is no target \"%s\"; there are: linux, web, windows", target);
    return *def->folder || sw_wrong_call("--out takes a folder, and \"\" is none");
}

int sw_export_command(SwProject *project, const SwArguments *arguments)
{
    SwExportDef def;
    if (!read_options(arguments, &def)) return SW_STATUS_WRONG_CALL;
    SwFaults faults = {0};
    SwExport *export = sw_export_new(project, &def, &faults);
    sw_faults_print(&faults, stderr);
    sw_faults_free(&faults);
    if (!export) return SW_STATUS_FAULT;

    SwError err;
    SwExportOutcome outcome = run_until_stopped(export, &err);
    if (outcome == SW_EXPORT_DONE) print_result(sw_export_result(export));
    if (outcome == SW_EXPORT_FAILED) sw_error_print(&err, stderr);
    sw_export_free(export);
    return outcome == SW_EXPORT_DONE ? SW_STATUS_DONE : SW_STATUS_FAULT;
}
