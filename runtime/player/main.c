/* The program of an exported game. */
#include "core/base/path.h"
#include "runtime/nodes/catalog.h"
#include "runtime/player/game_folder.h"
#include "runtime/player/play.h"
#include "runtime/player/simulate.h"
#include "runtime/player/system.h"

static SwProject *open_game(SwError *err)
{
    char *program = sw_system_program_path();
    char *folder = sw_path_folder(program ? program : "");
    char *path = sw_path_join(folder, SW_GAME_PACK);
    SwBuffer pack = {0};
    SwFiles *files = NULL;
    if (sw_file_read(path, SIZE_MAX, &pack, err))
        files = sw_pack_parse(path, pack.bytes, pack.size, err);
    else if (err->code == SW_ERROR_MISSING)
        sw_error_set(err, SW_ERROR_MISSING, path, 0,
                     "the game's data is missing; unpack the whole folder and keep it together");
    sw_buffer_free(&pack);
    free(path);
    free(folder);
    free(program);
    return files ? sw_project_open(files, sw_catalog(), err) : NULL;
}

static void print_help(const char *name)
{
    printf("Usage: %s [--help | --version | OPTIONS | --simulate OPTIONS]\n\n"
           "Plays the game. F11 or Alt+Enter switches to full screen and back.\n"
           "F8 saves a replay of the game so far.\n",
           name);
    sw_options_print(sw_play_options, stdout);
    puts("\nWith --simulate it runs without a window, and takes these options:");
    sw_options_print(sw_simulate_options, stdout);
}

/* The game's follows when it has one, and its data is there. */
static void print_versions(void)
{
    puts("Sparkwire player " SW_VERSION);
    SwError err;
    SwProject *project = open_game(&err);
    const SwSettings *settings = project ? sw_project_settings(project) : NULL;
    if (settings && settings->version)
        printf("%s %s\n", sw_text_chars(settings->name), settings->version->chars);
    sw_project_free(project);
}

static int run(int argc, char **argv)
{
    const char *first = argc > 1 ? argv[1] : NULL;
    if (sw_asks_for_help(argc - 1, argv + 1)) {
        print_help(sw_path_name(argv[0]));
        return SW_STATUS_DONE;
    }
    if (sw_str_equal(first, "--version")) {
        print_versions();
        return SW_STATUS_DONE;
    }
    bool simulates = sw_str_equal(first, "--simulate");
    SwArguments arguments;
    if (!simulates && !sw_arguments_parse(&arguments, sw_play_options, NULL, argc - 1, argv + 1))
        return SW_STATUS_WRONG_CALL;

    SwError err;
    SwProject *project = open_game(&err);
    if (!project) {
        if (simulates)
            sw_error_print(&err, stderr);
        else
            sw_system_show_fault(&err);
        return SW_STATUS_FAULT;
    }
    int status =
        simulates ? sw_simulate_main(project, argc - 2, argv + 2) : sw_play(project, &arguments);
    sw_project_free(project);
    return status;
}

static int run_and_finish(int argc, char **argv) { return sw_finish_output(run(argc, argv)); }

int main(int argc, char **argv) { return sw_system_run(run_and_finish, argc, argv); }
