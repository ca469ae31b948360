/* Turns commands into stereo samples. It knows no device and no world, and no command answers. */
#pragma once

#include "core/project/document.h"
#include "runtime/audio/stream.h"

enum {
    SW_MAX_VOICES = 48,  /* One more ends the oldest effect, or failing that a loop, then music. */
    SW_MIXER_DELAY = 64, /* Frames by which the limiter sees a peak coming. */
    SW_SOUND_MASTER = SW_SOUND_GROUP_COUNT, /* In place of a group: all of them. */
};

/* The seconds that a start, and a stop or change, take at the least, so that none clicks. */
#define SW_SHORTEST_ATTACK 0.001
#define SW_SHORTEST_FADE 0.015
#define SW_LOUDEST_VOLUME 16 /* More counts as this. */

typedef struct {
    int rate; /* Frames per second. */
    /* Called around each command, to keep it apart from sw_mixer_render(). May be NULL. */
    void (*set_locked)(void *user, bool is_locked);
    void *user;
} SwMixerDef;

/* Within the ranges of a sound object's rows. */
typedef struct {
    double volume, pitch;
    double pan; /* Of equal power: the middle leaves both sides as the file has them. */
    SwSoundGroup group;
    bool loops;
} SwVoicing;

typedef uint64_t SwVoiceId; /* The caller's choice. Commands to a voice that is over do nothing. */

typedef struct {
    SwVoiceId id;           /* A voice that has it already stops. */
    const SwDocument *file; /* A sound that is not broken. What is needed of it is copied. */
    SwVoicing voicing;
    double from, fade_in; /* Seconds. */
} SwVoiceDef;

typedef struct SwMixer SwMixer;

SwMixer *sw_mixer_new(const SwMixerDef *def); /* For the files of one project. */
void sw_mixer_free(SwMixer *mixer);

void sw_mixer_start(SwMixer *mixer, const SwVoiceDef *def);
void sw_mixer_change(SwMixer *mixer, SwVoiceId id, SwVoicing voicing); /* All but its group. */
void sw_mixer_stop(SwMixer *mixer, SwVoiceId id, double fade);
void sw_mixer_stop_all(SwMixer *mixer); /* Also cuts slow fades short. */
void sw_mixer_set_volume(SwMixer *mixer, int group, double volume, double fade);

/* No sample passes 1: a limiter turns loud passages down. Allocates nothing. */
void sw_mixer_render(SwMixer *mixer, SwStereo *out, int count);
