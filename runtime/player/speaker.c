#include "runtime/player/speaker.h"

#include "runtime/player/player.h"

#include <SDL.h>

enum {
    WANTED_RATE = 48000,
    BUFFER_FRAMES = 512, /* 11 ms, which is less than a step. */
};

static void fill(void *user, Uint8 *bytes, int size)
{
    const SwSpeaker *speaker = user;
    sw_mixer_render(speaker->mixer, (SwStereo *)(void *)bytes, size / (int)sizeof(SwStereo));
}

static void set_locked(void *user, bool is_locked)
{
    const SwSpeaker *speaker = user;
    (is_locked ? SDL_LockAudioDevice : SDL_UnlockAudioDevice)(speaker->device);
}

static void open_device(SwSpeaker *speaker)
{
    /* Else SDL would take over Ctrl+C in the editor, which reads none of its events. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    speaker->has_started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (!speaker->has_started) return;
    SDL_AudioSpec given, wanted = {.freq = WANTED_RATE,
                                   .format = AUDIO_F32SYS,
                                   .channels = 2,
                                   .samples = BUFFER_FRAMES,
                                   .callback = fill,
                                   .userdata = speaker};
    speaker->device =
        SDL_OpenAudioDevice(NULL, false, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
    /* SDL's audio stays up until the speaker closes: under ALSA, ending it takes up to 100 ms. */
    if (!speaker->device) return;
    speaker->mixer = sw_mixer_new(&(SwMixerDef){given.freq, set_locked, speaker});
    SDL_PauseAudioDevice(speaker->device, false);
}

SwMixer *sw_speaker_mixer(SwSpeaker *speaker, SwProject *project)
{
    if (!speaker->has_tried && sw_game_has_sounds(project)) {
        speaker->has_tried = true;
        open_device(speaker);
    }
    return speaker->mixer;
}

void sw_speaker_close(SwSpeaker *speaker)
{
    if (speaker->mixer) {
        SDL_CloseAudioDevice(speaker->device);
        sw_mixer_free(speaker->mixer);
    }
    if (speaker->has_started) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    *speaker = (SwSpeaker){0};
}
