#include "runtime/player/player.h"

bool sw_player_init(SwPlayer *player, SwWorld *world, SwError *err)
{
    *player = (SwPlayer){.world = world, .renderer = sw_renderer_new(err)};
    return player->renderer != NULL;
}

void sw_player_clear(SwPlayer *player)
{
    sw_renderer_free(player->renderer);
    *player = (SwPlayer){0};
}

void sw_player_frame(SwPlayer *player, double elapsed, int width, int height)
{
    int steps = sw_clock_advance(&player->clock, elapsed, sw_world_step_length(player->world));
    for (int i = 0; i < steps; i++) sw_world_step(player->world);
    if (width > 0 && height > 0)
        sw_renderer_draw_game(player->renderer, player->world, width, height);
}
