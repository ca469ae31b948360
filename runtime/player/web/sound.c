#include "runtime/player/web/web.h"

#include "runtime/audio/sounds.h"

bool sw_web_has_sounds(SwWebGame *game)
{
    return sw_game_has_sounds(sw_world_project(game->player.world));
}

void sw_web_start_sound(SwWebGame *game, int rate)
{
    game->mixer = sw_mixer_new(&(SwMixerDef){.rate = rate});
    game->samples = sw_alloc(sizeof *game->samples * (size_t)rate);
    sw_sounds_connect(game->player.world, game->mixer);
}

const SwStereo *sw_web_mix(SwWebGame *game, int count)
{
    sw_mixer_render(game->mixer, game->samples, count);
    return game->samples;
}
