#include "runtime/player/web/web.h"

#include "core/base/containers.h"
#include "core/base/json.h"
#include "runtime/nodes/catalog.h"
#include "runtime/player/game_folder.h"
#include "runtime/player/simulate.h"
#include "runtime/world/saves.h"
#include "runtime/world/screen.h"
#include "runtime/world/smoothing.h"

#include <time.h>

static const double USUAL_FRAME_LENGTH = 1.0 / 60;
static const double LONGEST_FRAME_LENGTH = 0.05; /* Longer ones say nothing about the screen. */
static const double FRAME_LENGTH_SHARE = 0.05;   /* Of the latest frame in the average. */

static SwProject *open_project(void)
{
    SwError err;
    SwBuffer pack = {0};
    SwFiles *files = NULL;
    if (sw_file_read(SW_GAME_PACK, SIZE_MAX, &pack, &err))
        files = sw_pack_parse(SW_GAME_PACK, pack.bytes, pack.size, &err);
    sw_buffer_free(&pack);
    SwProject *project = files ? sw_project_open(files, sw_catalog(), &err) : NULL;
    if (!project) sw_error_print(&err, stderr);
    return project;
}

static int simulate(SwProject *project, const SwData *options)
{
    char **argv = NULL;
    for (int i = 0; i < sw_data_count(options); i++)
        arrput(argv, (char *)sw_data_as_text(sw_data_at(options, i), ""));
    int status = sw_simulate_main(project, arrcount(argv), argv);
    arrfree(argv);
    return status;
}

int sw_web_simulate(const char *options)
{
    SwProject *project = open_project();
    if (!project) return SW_STATUS_FAULT;
    SwData *list = sw_json_parse("", options, strlen(options), NULL);
    int status = simulate(project, list);
    sw_data_unref(list);
    sw_project_free(project);
    return sw_finish_output(status);
}

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

SwWebGame *sw_web_open(uint32_t seed, bool shows_debug_view)
{
    SwProject *project = open_project();
    if (!project) return NULL;
    SwWorldDef def = sw_world_def_default();
    def.listener = sw_printing_listener();
    def.seed = seed;
    def.store = sw_web_store_open(sw_text_chars(sw_project_settings(project)->name));
    SwWorld *world = sw_world_new_printing(&def, project);
    if (!world) {
        def.store->close(def.store);
        sw_project_free(project);
        return NULL;
    }
    if (shows_debug_view) sw_world_show_debug_view(world, true);
    sw_smoothing_attach(world);

    SwWebGame *game = sw_alloc(sizeof *game);
    game->player = (SwPlayer){.world = world, .seconds_now = seconds_now};
    game->frame_length = USUAL_FRAME_LENGTH;
    sw_recorder_init(&game->recorder, world, &def);
    game->player.recorder = &game->recorder;
    return game;
}

bool sw_web_start_drawing(SwWebGame *game)
{
    SwError err;
    game->player.renderer = sw_renderer_new(&err);
    if (!game->player.renderer) sw_error_print(&err, stderr);
    return game->player.renderer != NULL;
}

void sw_web_stop_drawing(SwWebGame *game)
{
    sw_renderer_free(game->player.renderer);
    game->player.renderer = NULL;
}

bool sw_web_frame(SwWebGame *game, double elapsed, int width, int height, double scale)
{
    SwPlayer *player = &game->player;
    sw_world_set_pads(player->world, &game->pads);
    game->pads = (SwPads){0};
    if (elapsed > 0 && elapsed < LONGEST_FRAME_LENGTH)
        game->frame_length += (elapsed - game->frame_length) * FRAME_LENGTH_SHARE;
    sw_player_frame(player, sw_clock_even_out(&player->clock, elapsed, game->frame_length), width,
                    height, scale);
    fflush(stdout);
    return !sw_world_has_quit(player->world);
}

void sw_web_save_now(SwWebGame *game) { sw_world_save_now(game->player.world); }

bool sw_web_is_fullscreen(SwWebGame *game) { return sw_world_is_fullscreen(game->player.world); }

void sw_web_set_fullscreen(SwWebGame *game, bool is_fullscreen)
{
    sw_world_set_fullscreen(game->player.world, is_fullscreen);
}

bool sw_web_hides_pointer(SwWebGame *game) { return sw_world_hides_pointer(game->player.world); }

void sw_web_print_replay(SwWebGame *game)
{
    SwBuffer text = {0};
    const SwSettings *settings = sw_project_settings(sw_world_project(game->player.world));
    sw_replay_write(&game->recorder.replay, settings, &text);
    fputs(sw_buffer_text(&text), stdout);
    fflush(stdout);
    sw_buffer_free(&text);
}

void sw_web_print_summary(SwWebGame *game)
{
    sw_print_summary(game->player.world);
    fflush(stdout);
}
