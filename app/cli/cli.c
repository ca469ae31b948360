#include "app/cli/cli.h"

#include "app/cli/commands.h"
#include "runtime/nodes/catalog.h"

static void print_form(const SwCliCommand *command)
{
    printf("sparkwire %s %s", command->name, command->operand);
    for (const SwOption *option = command->options; option->name; option++)
        printf(" %s%s%s%s%s", option->is_required ? "" : "[", option->name,
               option->value ? " " : "", option->value ? option->value : "",
               option->is_required ? "" : "]");
    putchar('\n');
}

static int print_help(void)
{
    puts("Sparkwire, a visual editor for 2D games.\n\n"
         "sparkwire [PROJECT]\n    Opens the editor.");
    for (const SwCliCommand *command = sw_cli_commands; command->name; command++) {
        print_form(command);
        printf("    %s\n", command->help);
    }
    puts("\nsparkwire COMMAND --help explains a command's options, and --version prints the "
         "version.\nExit status: 0 done, 1 a fault in the project or in the run, 2 a wrong call.");
    return SW_STATUS_DONE;
}

static int print_command_help(const SwCliCommand *command)
{
    print_form(command);
    printf("\n%s\n%s", command->help, command->options->name ? "\n" : "");
    sw_options_print(command->options, stdout);
    return SW_STATUS_DONE;
}

static int run_command(const SwCliCommand *command, int argc, char **argv)
{
    if (sw_asks_for_help(argc, argv)) return print_command_help(command);
    SwArguments arguments;
    if (!sw_arguments_parse(&arguments, command->options, command->operand, argc, argv))
        return SW_STATUS_WRONG_CALL;
    if (!sw_str_equal(command->operand, "PROJECT")) return command->run(NULL, &arguments);

    SwError err;
    SwProject *project = sw_project_open_folder(arguments.operand, sw_catalog(), &err);
    if (!project) {
        sw_error_print(&err, stderr);
        return SW_STATUS_FAULT;
    }
    int status = command->run(project, &arguments);
    sw_project_free(project);
    return status;
}

/* A bare word that is no folder is more likely a mistyped command than a lost project. */
static bool is_a_project_call(int argc, char **argv)
{
    if (argv[0][0] == '-') return sw_wrong_call("there is no option %s", argv[0]);
    if (sw_file_exists(argv[0]) || strchr(argv[0], '/'))
        return argc == 1 || sw_wrong_call("\"%s\" is one argument too many", argv[1]);
    for (const SwCliCommand *command = sw_cli_commands; command->name; command++)
        if (sw_str_resembles(argv[0], command->name))
            return sw_wrong_call("there is no command \"%s\"; did you mean %s?", argv[0],
                                 command->name);
    return sw_wrong_call("\"%s\" is neither a command nor a project's folder", argv[0]);
}

static int dispatch(int argc, char **argv, int (*open_editor)(const char *project))
{
    if (argc < 1) return open_editor(NULL);
    if (sw_asks_for_help(1, argv)) return print_help();
    if (sw_str_equal(argv[0], "--version")) {
        puts("sparkwire " SW_VERSION);
        return SW_STATUS_DONE;
    }
    for (const SwCliCommand *command = sw_cli_commands; command->name; command++)
        if (sw_str_equal(argv[0], command->name)) return run_command(command, argc - 1, argv + 1);
    return is_a_project_call(argc, argv) ? open_editor(argv[0]) : SW_STATUS_WRONG_CALL;
}

int sw_cli_main(int argc, char **argv, int (*open_editor)(const char *project))
{
    return sw_finish_output(dispatch(argc, argv, open_editor));
}
