/* The desktop's sound device, fed by a mixer on a thread of SDL's. For games and the editor. */
#pragma once

#include "core/project/project.h"
#include "runtime/audio/mixer.h"

/* All zero is one that has not been asked for yet. It must stay where it is while in use. */
typedef struct {
    SwMixer *mixer;
    uint32_t device;
    bool has_tried, has_started;
} SwSpeaker;

/* Opens the device the first time that the project has a sound. NULL until then, and where there is
 * no device, which is no fault. The mixer is the speaker's. */
SwMixer *sw_speaker_mixer(SwSpeaker *speaker, SwProject *project);
/* Once no world is connected to its mixer, and before SDL_Quit(). It can be opened again. */
void sw_speaker_close(SwSpeaker *speaker);
