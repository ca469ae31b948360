/* `sparkwire simulate` without the editor in it, so that it is quick to build and to profile. */
#include "runtime/nodes/catalog.h"
#include "runtime/player/simulate.h"

int main(int argc, char **argv)
{
    SwArguments arguments;
    if (!sw_arguments_parse(&arguments, sw_simulate_options, "PROJECT", argc - 1, argv + 1)) {
        fputs("Usage: step_bench PROJECT OPTIONS\n", stderr);
        sw_options_print(sw_simulate_options, stderr);
        return SW_STATUS_WRONG_CALL;
    }
    SwError err;
    SwProject *project = sw_project_open_folder(arguments.operand, sw_catalog(), &err);
    if (!project) {
        sw_error_print(&err, stderr);
        return SW_STATUS_FAULT;
    }
    int status = sw_simulate(project, &arguments);
    sw_project_free(project);
    return sw_finish_output(status);
}
