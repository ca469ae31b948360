/* What a world plays. It keeps its own account of that, counted in steps, and only tells a mixer:
 * a run is the same with any sound device and with none. Time scale does not change sounds. */
#pragma once

#include "core/base/walk.h"
#include "runtime/audio/mixer.h"
#include "runtime/world/system.h"

/* From now on the world is heard through `mixer`, each sound from where it has got to. NULL
 * silences it. The mixer is borrowed until the next call or the world's end. */
void sw_sounds_connect(SwWorld *world, SwMixer *mixer);
SwMixer *sw_sounds_mixer(const SwWorld *world); /* NULL while it is silent. */

/* Each `file` below is a sound that is not broken, and each `fade` is in seconds. */

/* Plays to its end, whatever becomes of `caller`, which only says if it heeds the game's pause.
 * Its pitch is off by up to the share `spread`, by random numbers that are not the game's. */
void sw_sounds_play(SwWorld *world, const SwDocument *file, SwVoicing voicing, double spread,
                    const SwObject *caller);
/* If that file is the music already, it goes on with the new voicing. */
void sw_sounds_play_music(SwWorld *world, const SwDocument *file, SwVoicing voicing, double fade);
void sw_sounds_stop_music(SwWorld *world, double fade);
/* `group` may be SW_SOUND_MASTER. */
void sw_sounds_set_volume(SwWorld *world, int group, double volume, double fade);
double sw_sounds_volume(const SwWorld *world, int group); /* As last set. */

/* For sound objects. One that is disabled or has no file does not start. */
void sw_sound_start(SwWorld *world, SwObject *sound, double fade);
void sw_sound_stop(SwWorld *world, SwObject *sound, double fade);
bool sw_sound_is_playing(SwWorld *world, SwObject *sound);

/* For the world. A still one has no sounds. */
void sw_sounds_attach(SwWorld *world);
void sw_sounds_step(SwWorld *world);
void sw_sounds_leave_scene(SwWorld *world);        /* Drops the effects that a pause holds. */
void sw_sounds_walk(SwWalk *walk, SwWorld *world); /* A copy is connected to no mixer. */
/* For a restore that the player hears through. Takes `before`, the world's sounds until then, whose
 * effects and volumes go on, as do its music and loops if the restored world plays them too. */
void sw_sounds_go_on(SwWorld *world, struct SwSounds *before);
