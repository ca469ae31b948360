#include "app/cli/commands.h"

#include "app/export/export.h"
#include "core/base/json.h"
#include "core/base/number.h"
#include "core/project/check.h"
#include "runtime/player/play.h"
#include "runtime/player/simulate.h"
#include "runtime/render/offscreen.h"

static const SwOption NO_OPTIONS[] = {{0}};

static int report(SwFaults *faults)
{
    int status = faults->fault_count ? SW_EXIT_FAULT : SW_EXIT_DONE;
    sw_faults_print(faults, stderr);
    sw_faults_free(faults);
    return status;
}

static int conclude(bool done, const SwError *err)
{
    if (!done) sw_error_print(err, stderr);
    return done ? SW_EXIT_DONE : SW_EXIT_FAULT;
}

static const SwOption NEW_OPTIONS[] = {{"--template", "NAME", "what to begin with: empty"}, {0}};

static int run_new(SwProject *project, const SwArguments *arguments)
{
    const char *template = arguments->values[0];
    if (template && !sw_str_equal(template, "empty")) {
        sw_wrong_call("there is no template \"%s\"; the one there is is called empty", template);
        return SW_EXIT_WRONG_CALL;
    }
    SwError err;
    return conclude(sw_project_create_folder(arguments->operand, &err), &err);
}

static int run_check(SwProject *project, const SwArguments *arguments)
{
    SwFaults faults = {0};
    sw_project_check(project, &faults);
    return report(&faults);
}

static int run_format(SwProject *project, const SwArguments *arguments)
{
    SwFaults faults = {0};
    sw_project_format(project, &faults);
    return report(&faults);
}

const SwCliCommand sw_cli_commands[] = {
    {"new", "DIR", "Makes a project in a new or empty folder.", NEW_OPTIONS, run_new},
    {"check", "PROJECT", "Reports every fault and warning in every file.", NO_OPTIONS, run_check},
    {"format", "PROJECT", "Saves every file again, canonically.", NO_OPTIONS, run_format},
    {"simulate", "PROJECT", "Runs without a window, as fast as it can, and prints JSON Lines.",
     sw_simulate_options, sw_simulate},
    {0},
};
