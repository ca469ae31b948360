#include "runtime/player/player.h"

#include "core/base/rounding.h"
#include "runtime/world/smoothing.h"

/* Hours of a stick or pointer that never rests. More would not fit into a file that can be read. */
enum { MOST_RECORDED_INPUTS = 700 * 1000 };

bool sw_player_init(SwPlayer *player, SwWorld *world, double (*seconds_now)(void), SwError *err)
{
    *player = (SwPlayer){world, sw_renderer_new(err), seconds_now};
    sw_smoothing_attach(world);
    return player->renderer != NULL;
}

void sw_player_clear(SwPlayer *player)
{
    sw_renderer_free(player->renderer);
    *player = (SwPlayer){0};
}

static void take_step(SwPlayer *player)
{
    SwPlayback *playback = &player->playback;
    if (playback->replay && sw_playback_is_over(playback, player->world))
        sw_playback_end(playback, player->world);
    if (playback->replay) sw_playback_feed(playback, player->world);
    if (player->recorder->replay.input_count < MOST_RECORDED_INPUTS)
        sw_recorder_note(player->recorder, player->world);
    sw_world_step(player->world);
}

static void take_steps(SwPlayer *player, int count)
{
    if (count == 0) return;
    double start = player->seconds_now();
    for (int i = 0; i < count && !sw_world_has_quit(player->world); i++) take_step(player);
    double each = (player->seconds_now() - start) * 1000 / count;
    player->ms_per_step = sw_step_time_averaged(player->ms_per_step, each);
}

void sw_player_frame(SwPlayer *player, double elapsed, int width, int height, double scale)
{
    double step_length = sw_world_step_length(player->world);
    if (!player->playback.replay) sw_world_fit_window(player->world, width, height);
    take_steps(player, sw_clock_advance(&player->clock, elapsed, step_length));
    sw_smoothing_set_share(player->world, sw_clock_share(&player->clock, step_length));
    sw_renderer_set_host(player->renderer, (SwRenderHost){scale, player->ms_per_step});
    sw_renderer_draw_game(player->renderer, player->world, width, height);
}

void sw_player_point_at(SwPlayer *player, SwVec2 point, double width, double height)
{
    SwWorld *world = player->world;
    SwView view = sw_view_of_game(sw_project_settings(sw_world_project(world)), width, height);
    point = sw_view_to_world(&view, point);
    /* Hundredths keep a recording short. */
    sw_world_set_pointer(world,
                         (SwVec2){sw_round(point.x * 100) / 100, sw_round(point.y * 100) / 100});
}

bool sw_game_has_sounds(SwProject *project)
{
    for (int i = 0; i < sw_project_file_count(project); i++)
        if (sw_file_kind(sw_project_file_path(project, i)) == SW_FILE_SOUND) return true;
    return false;
}
