#include "runtime/audio/mixer.h"

#include "core/base/extremes.h"
#include "core/base/trig.h"

#include <string.h>

enum {
    BLOCK = SW_MIXER_DELAY,
    VOICE_SLOTS = SW_MAX_VOICES + 16, /* With room for those that fade out. */
};

static const double LIMITER_RECOVERY = 0.5; /* Seconds from silence to full volume. */

/* A number on its straight way to a target. */
typedef struct {
    double value, target, step;
} Ramp;

/* A file's bytes, shared by the slots that play it or last played it. */
typedef struct {
    uint64_t version;
    SwBuffer bytes;
    SwSoundFormat format;
    int users;
} Clip;

typedef enum { IDLE, STOPPING, PLAYING } VoiceState;

/* An idle one keeps its clip and stream, so that playing that file again allocates nothing. */
typedef struct {
    VoiceState state;
    SwVoiceId id;
    uint64_t serial; /* Rises from one start to the next. */
    Clip *clip;
    SwStream *stream;
    SwVoicing voicing;
    Ramp left, right, fade;
} Voice;

struct SwMixer {
    SwMixerDef def;
    SwKernel kernel;
    Voice voices[VOICE_SLOTS];
    uint64_t last_serial;
    Ramp volumes[SW_SOUND_MASTER + 1];
    SwStereo ready[BLOCK], ahead[BLOCK]; /* Limited, and not yet. */
    int ready_count;                     /* The last ones of `ready` are still to be given out. */
    double limiter_gain, ahead_gain;     /* The latter is the most that `ahead` bears. */
};

static void aim(const SwMixer *mixer, Ramp *ramp, double target, double seconds)
{
    ramp->target = target;
    ramp->step = fabs(target - ramp->value) / (seconds * mixer->def.rate);
}

static float advance(Ramp *ramp)
{
    double gap = ramp->target - ramp->value;
    if (gap == 0) return (float)ramp->value;
    ramp->value = fabs(gap) <= ramp->step ? ramp->target : ramp->value + copysign(ramp->step, gap);
    return (float)ramp->value;
}

SwMixer *sw_mixer_new(const SwMixerDef *def)
{
    SwMixer *mixer = sw_alloc(sizeof *mixer);
    mixer->def = *def;
    mixer->limiter_gain = mixer->ahead_gain = 1;
    for (int i = 0; i < SW_COUNT(mixer->volumes); i++) mixer->volumes[i] = (Ramp){1, 1};
    sw_kernel_init(&mixer->kernel);
    return mixer;
}

static void unload(Voice *voice)
{
    sw_stream_free(voice->stream);
    if (!voice->clip || --voice->clip->users > 0) return;
    sw_buffer_free(&voice->clip->bytes);
    free(voice->clip);
}

void sw_mixer_free(SwMixer *mixer)
{
    for (int i = 0; mixer && i < VOICE_SLOTS; i++) unload(&mixer->voices[i]);
    free(mixer);
}

static void set_locked(const SwMixer *mixer, bool is_locked)
{
    if (mixer->def.set_locked) mixer->def.set_locked(mixer->def.user, is_locked);
}

static bool holds(const Voice *voice, const SwDocument *file)
{
    return voice->clip && voice->clip->version == file->version;
}

static void load(SwMixer *mixer, Voice *voice, const SwDocument *file)
{
    Clip *clip = NULL;
    for (int i = 0; !clip && i < VOICE_SLOTS; i++)
        if (holds(&mixer->voices[i], file)) clip = mixer->voices[i].clip;
    if (!clip) {
        clip = sw_alloc(sizeof *clip);
        *clip = (Clip){file->version, .format = file->sound};
        sw_buffer_add(&clip->bytes, file->bytes.bytes, file->bytes.size);
    }
    clip->users++;
    unload(voice);
    voice->clip = clip;
    voice->stream = sw_stream_new(&clip->bytes, clip->format);
}

static Voice *find(SwMixer *mixer, SwVoiceId id)
{
    for (int i = 0; i < VOICE_SLOTS; i++)
        if (mixer->voices[i].state == PLAYING && mixer->voices[i].id == id)
            return &mixer->voices[i];
    return NULL;
}

static void stop(const SwMixer *mixer, Voice *voice, double fade)
{
    if (!voice || voice->state == IDLE) return;
    voice->state = voice->fade.value > 0 ? STOPPING : IDLE;
    aim(mixer, &voice->fade, 0, sw_fmax(fade, SW_SHORTEST_FADE));
}

static int importance(SwVoicing voicing)
{
    return 2 * (voicing.group == SW_SOUND_MUSIC) + voicing.loops;
}

/* False if all that play matter more than the newcomer. */
static bool make_room(SwMixer *mixer, SwVoicing newcomer)
{
    Voice *least = NULL;
    int count = 0;
    for (Voice *voice = mixer->voices; voice < mixer->voices + VOICE_SLOTS; voice++) {
        if (voice->state != PLAYING) continue;
        count++;
        int lead = least ? importance(voice->voicing) - importance(least->voicing) : 0;
        if (!least || lead < 0 || (lead == 0 && voice->serial < least->serial)) least = voice;
    }
    if (count < SW_MAX_VOICES) return true;
    if (importance(least->voicing) > importance(newcomer)) return false;
    stop(mixer, least, 0);
    return true;
}

/* An idle one that has the file, else the longest idle, else the faintest of those that fade. */
static Voice *best_slot(SwMixer *mixer, const SwDocument *file)
{
    Voice *best = mixer->voices;
    for (Voice *voice = mixer->voices; voice < mixer->voices + VOICE_SLOTS; voice++) {
        if (voice->state == IDLE && holds(voice, file)) return voice;
        bool is_better = voice->state != best->state ? voice->state < best->state
                         : voice->state == IDLE      ? voice->serial < best->serial
                                                     : voice->fade.value < best->fade.value;
        if (is_better) best = voice;
    }
    return best;
}

static void set_voicing(const SwMixer *mixer, Voice *voice, SwVoicing voicing)
{
    SwSinCos sides = sw_sin_cos(45 * (voicing.pan + 1));
    double gain = sqrt(2) * sw_fmin(voicing.volume, SW_LOUDEST_VOLUME);
    voice->voicing = voicing;
    aim(mixer, &voice->left, gain * sides.cos, SW_SHORTEST_FADE);
    aim(mixer, &voice->right, gain * sides.sin, SW_SHORTEST_FADE);
}

static void start(SwMixer *mixer, Voice *voice, const SwVoiceDef *def)
{
    if (!holds(voice, def->file)) load(mixer, voice, def->file);
    *voice = (Voice){PLAYING, def->id, ++mixer->last_serial, voice->clip, voice->stream};
    sw_stream_seek(voice->stream, def->from);
    set_voicing(mixer, voice, def->voicing);
    voice->left.value = voice->left.target;
    voice->right.value = voice->right.target;
    double shortest = def->from > 0 ? SW_SHORTEST_FADE : SW_SHORTEST_ATTACK;
    aim(mixer, &voice->fade, 1, sw_fmax(def->fade_in, shortest));
}

void sw_mixer_start(SwMixer *mixer, const SwVoiceDef *def)
{
    set_locked(mixer, true);
    stop(mixer, find(mixer, def->id), 0);
    if (make_room(mixer, def->voicing)) start(mixer, best_slot(mixer, def->file), def);
    set_locked(mixer, false);
}

void sw_mixer_change(SwMixer *mixer, SwVoiceId id, SwVoicing voicing)
{
    set_locked(mixer, true);
    Voice *voice = find(mixer, id);
    if (voice) {
        voicing.group = voice->voicing.group;
        set_voicing(mixer, voice, voicing);
    }
    set_locked(mixer, false);
}

void sw_mixer_stop(SwMixer *mixer, SwVoiceId id, double fade)
{
    set_locked(mixer, true);
    stop(mixer, find(mixer, id), fade);
    set_locked(mixer, false);
}

void sw_mixer_stop_all(SwMixer *mixer)
{
    set_locked(mixer, true);
    for (int i = 0; i < VOICE_SLOTS; i++) stop(mixer, &mixer->voices[i], 0);
    set_locked(mixer, false);
}

static bool is_heard(const SwMixer *mixer, int group)
{
    for (const Voice *voice = mixer->voices; voice < mixer->voices + VOICE_SLOTS; voice++)
        if (voice->state != IDLE && voice->fade.value > 0 &&
            (group == SW_SOUND_MASTER || group == (int)voice->voicing.group))
            return true;
    return false;
}

void sw_mixer_set_volume(SwMixer *mixer, int group, double volume, double fade)
{
    set_locked(mixer, true);
    Ramp *ramp = &mixer->volumes[group];
    aim(mixer, ramp, sw_fmin(volume, SW_LOUDEST_VOLUME), sw_fmax(fade, SW_SHORTEST_FADE));
    /* In silence nothing can click, and a game that begins muted must not be heard at all. */
    if (fade == 0 && !is_heard(mixer, group)) ramp->value = ramp->target;
    set_locked(mixer, false);
}

static void add_voice(SwMixer *mixer, Voice *voice, const float *group_gains)
{
    SwStereo frames[BLOCK];
    double stride = voice->voicing.pitch * voice->clip->format.rate / mixer->def.rate;
    bool goes_on =
        sw_stream_read(voice->stream, &mixer->kernel, stride, voice->voicing.loops, frames, BLOCK);
    for (int i = 0; i < BLOCK; i++) {
        float gain = advance(&voice->fade) * group_gains[i];
        mixer->ahead[i].left += frames[i].left * advance(&voice->left) * gain;
        mixer->ahead[i].right += frames[i].right * advance(&voice->right) * gain;
    }
    if (!goes_on || (voice->state == STOPPING && voice->fade.value == 0)) voice->state = IDLE;
}

static void mix_ahead(SwMixer *mixer)
{
    float gains[SW_SOUND_GROUP_COUNT][BLOCK];
    for (int i = 0; i < BLOCK; i++) {
        float master = advance(&mixer->volumes[SW_SOUND_MASTER]);
        for (int group = 0; group < SW_SOUND_GROUP_COUNT; group++)
            gains[group][i] = master * advance(&mixer->volumes[group]);
    }
    memset(mixer->ahead, 0, sizeof mixer->ahead);
    for (Voice *voice = mixer->voices; voice < mixer->voices + VOICE_SLOTS; voice++)
        if (voice->state != IDLE) add_voice(mixer, voice, gains[voice->voicing.group]);
    float peak = 1;
    for (int i = 0; i < BLOCK; i++)
        peak = (float)sw_fmax(peak,
                              sw_fmax(fabsf(mixer->ahead[i].left), fabsf(mixer->ahead[i].right)));
    mixer->ahead_gain = 1.0 / peak;
}

/* The gain glides over a block, to one that both this block and the next can bear. */
static void prepare_block(SwMixer *mixer)
{
    double from = mixer->limiter_gain;
    double to = sw_fmin(mixer->ahead_gain, from + BLOCK / (LIMITER_RECOVERY * mixer->def.rate));
    memcpy(mixer->ready, mixer->ahead, sizeof mixer->ready);
    mix_ahead(mixer);
    mixer->limiter_gain = to = sw_fmin(to, mixer->ahead_gain);
    for (int i = 0; i < BLOCK; i++) {
        double gain = from + (to - from) * (i + 1) / BLOCK;
        SwStereo *frame = &mixer->ready[i];
        *frame = (SwStereo){(float)(frame->left * gain), (float)(frame->right * gain)};
    }
    mixer->ready_count = BLOCK;
}

void sw_mixer_render(SwMixer *mixer, SwStereo *out, int count)
{
    for (int i = 0; i < count; i++) {
        if (mixer->ready_count == 0) prepare_block(mixer);
        out[i] = mixer->ready[BLOCK - mixer->ready_count--];
    }
}
