#include "app/cli/commands.h"

#include "app/cli/export_command.h"
#include "app/cli/import_command.h"
#include "app/cli/outline_command.h"
#include "app/cli/test_command.h"
#include "app/kit/templates.h"
#include "core/base/number.h"
#include "core/project/check.h"
#include "runtime/player/play.h"
#include "runtime/player/playback.h"
#include "runtime/player/simulate.h"
#include "runtime/render/offscreen.h"

static const SwOption NO_OPTIONS[] = {{0}};

static int report(SwFaults *faults)
{
    int status = faults->fault_count ? SW_STATUS_FAULT : SW_STATUS_DONE;
    sw_faults_print(faults, stderr);
    sw_faults_free(faults);
    return status;
}

static int conclude(bool done, const SwError *err)
{
    if (!done) sw_error_print(err, stderr);
    return done ? SW_STATUS_DONE : SW_STATUS_FAULT;
}

static const SwOption NEW_OPTIONS[] = {
    {"--template", "NAME", "what to begin with: empty, platformer, top-down or workshop"}, {0}};

static int refuse_template(const char *name)
{
    SwBuffer names = {0};
    for (int i = 0; sw_template_at(i); i++)
        sw_buffer_printf(&names, "%s%s", i ? ", " : "", sw_template_at(i)->name);
    sw_wrong_call("there is no template \"%s\"; there are: %s", name, names.bytes);
    sw_buffer_free(&names);
    return SW_STATUS_WRONG_CALL;
}

static int run_new(SwProject *project, const SwArguments *arguments)
{
    const char *name = arguments->values[0];
    const SwTemplate *template = name ? sw_template_find(name) : sw_template_at(0);
    if (!template) return refuse_template(name);
    SwError err;
    return conclude(sw_template_create(template, arguments->operand, NULL, &err), &err);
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

enum { RENDER_OUT, RENDER_SCENE, RENDER_STEPS, RENDER_REPLAY, RENDER_AREA, RENDER_DEBUG_VIEW };

static const SwOption RENDER_OPTIONS[] = {
    [RENDER_OUT] = {"--out", "FILE.png", "where the picture goes", true},
    [RENDER_SCENE] = {"--scene", "FILE", "the scene, relative to the project (the start scene)"},
    [RENDER_STEPS] = {"--steps", "N", "how many steps to play first (0, or the replay's)"},
    [RENDER_REPLAY] = {"--replay", "FILE", "takes input, scene and seed from a replay"},
    [RENDER_AREA] = {"--area", "X,Y,W,H", "that part of the world, at 1:1 on a clear background"},
    [RENDER_DEBUG_VIEW] = SW_DEBUG_VIEW_OPTION,
    {0},
};

static bool parse_area(const char *text, SwBounds *area)
{
    double parts[4] = {0};
    const char *at = text;
    for (int i = 0; at && i < 4; i++) {
        at = sw_number_read(at + strspn(at, " "), &parts[i]);
        if (at && (!isfinite(parts[i]) || *at++ != (i < 3 ? ',' : '\0'))) at = NULL;
    }
    *area = (SwBounds){{parts[0], parts[1]}, {parts[0] + parts[2], parts[1] + parts[3]}};
    if (at && parts[2] > 0 && parts[3] > 0) return true;
    return sw_wrong_call("--area takes X,Y,W,H with W and H above 0, not \"%s\"", text);
}

static bool write_picture(SwWorld *world, const SwBounds *area, const char *path, SwError *err)
{
    SwPixels pixels;
    if (!sw_render_offscreen(world, area, &pixels, err)) return false;
    SwBuffer png = {0};
    sw_picture_encode_png(&pixels, &png);
    bool done = sw_file_write(path, png.bytes, png.size, SW_FILE_PLAIN, err);
    sw_buffer_free(&png);
    free(pixels.rgba);
    return done;
}

static int render(SwProject *project, const SwArguments *arguments, const SwReplay *replay,
                  int steps, const SwBounds *area)
{
    SwWorldDef def = sw_world_def_default();
    def.scene = arguments->values[RENDER_SCENE];
    def.listener.fault = sw_printing_listener().fault;
    if (arguments->values[RENDER_REPLAY]) sw_replay_prepare(replay, &def);
    SwWorld *world = sw_world_new_printing(&def, project);
    if (!world) return SW_STATUS_FAULT;
    if (arguments->values[RENDER_DEBUG_VIEW]) sw_world_show_debug_view(world, true);
    for (SwPlayback playback = {replay}; steps > 0 && !sw_world_has_quit(world); steps--) {
        sw_playback_feed(&playback, world);
        sw_world_step(world);
    }
    SwError err;
    int status = conclude(write_picture(world, area, arguments->values[RENDER_OUT], &err), &err);
    if (sw_world_fault_count(world)) status = SW_STATUS_FAULT;
    sw_world_free(world);
    return status;
}

static int run_render(SwProject *project, const SwArguments *arguments)
{
    const char *area_text = arguments->values[RENDER_AREA];
    const char *replay_path = arguments->values[RENDER_REPLAY];
    SwBounds area;
    uint64_t steps = 0;
    if (!sw_arguments_whole(arguments, RENDER_STEPS, INT32_MAX, &steps) ||
        (area_text && !parse_area(area_text, &area)))
        return SW_STATUS_WRONG_CALL;

    SwReplay replay = {0};
    int status = SW_STATUS_FAULT;
    if (!replay_path || sw_replay_load_printing(replay_path, project, &replay)) {
        int length = arguments->values[RENDER_STEPS] ? (int)steps : sw_replay_length(&replay);
        status = render(project, arguments, &replay, length, area_text ? &area : NULL);
    }
    sw_replay_free(&replay);
    return status;
}

const SwCliCommand sw_cli_commands[] = {
    {"play", "PROJECT", "Plays it in a window.", sw_play_options, sw_play},
    {"new", "DIR", "Makes a project in a new or empty folder.", NEW_OPTIONS, run_new},
    {"check", "PROJECT", "Reports every fault and warning in every file.", NO_OPTIONS, run_check},
    {"format", "PROJECT", "Saves every file again, canonically.", NO_OPTIONS, run_format},
    {"simulate", "PROJECT", "Runs without a window, as fast as it can, and prints JSON Lines.",
     sw_simulate_options, sw_simulate},
    {"test", "PROJECT", "Runs every replay in it and checks what each expects.", NO_OPTIONS,
     sw_test_command},
    {"render", "PROJECT", "Writes the game's picture.", RENDER_OPTIONS, run_render},
    {"outline", "IMAGE", "Prints the outlines of its solid pixels, and their convex pieces.",
     sw_outline_options, sw_outline_command},
    {"import", "FILE", "Takes in a file of Tiled, LDtk or Aseprite, or brings it up to date.",
     sw_import_options, sw_import_command},
    {"export", "PROJECT", "Makes a game that runs without Sparkwire.", sw_export_options,
     sw_export_command},
    {0},
};
