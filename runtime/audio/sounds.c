#include "runtime/audio/sounds.h"

#include "core/base/containers.h"
#include "core/base/extremes.h"
#include "runtime/nodes/sound_nodes.h"
#include "runtime/world/behaviors.h"
#include "runtime/world/screen.h"

/* A sound object's `system_slot` is its place among the plays, plus one, in units of PLAY_UNIT,
 * and has WAS_ACTIVE if it was enabled when it was last looked at. */
enum { WAS_ACTIVE = 1, PLAY_UNIT = 2 };

/* The pan at the screen's edge. All on one side is unpleasant in headphones. */
static const double EDGE_PAN = 0.75;

typedef enum { OVER, EFFECT, MUSIC, OF_OBJECT } PlayKind;

typedef struct {
    PlayKind kind;
    const SwDocument *file;
    uint64_t version; /* Of the file. */
    SwVoicing voicing;
    double fade_in, position, length; /* Seconds. */
    SwObjectId object;
    bool runs_paused;
    /* A play that is held or out of earshot gives up its voice, and later takes a new one. */
    SwVoiceId voice; /* 0 for none. */
    SwVoicing told;  /* What the mixer has. */
} Play;

typedef struct SwSounds {
    SwMixer *mixer;
    SwVoiceId last_voice;
    SwRng rng;
    double volumes[SW_SOUND_MASTER + 1];
    /* stb_ds arrays. */
    Play *plays;
    SwObjectId *touched; /* Sound objects that came or changed since the last step. */
    SwObjectId *ended;
} SwSounds;

static bool can_play(const SwDocument *file)
{
    return file && file->exists && file->kind == SW_FILE_SOUND && !file->broken;
}

static Play play_of_file(PlayKind kind, const SwDocument *file, SwVoicing voicing, double fade)
{
    return (Play){kind, file, file->version, voicing, fade, 0, sw_sound_seconds(file->sound)};
}

static void silence(SwSounds *sounds, Play *play, double fade)
{
    if (play->voice) sw_mixer_stop(sounds->mixer, play->voice, fade);
    play->voice = 0;
}

static void end(SwSounds *sounds, Play *play, double fade)
{
    if (!play) return;
    silence(sounds, play, fade);
    play->kind = OVER;
}

static bool is_held(const SwWorld *world, const Play *play)
{
    return world->time.is_paused && !play->runs_paused && play->voicing.group != SW_SOUND_MUSIC;
}

static bool sound_alike(SwVoicing a, SwVoicing b)
{
    return a.volume == b.volume && a.pitch == b.pitch && a.pan == b.pan && a.loops == b.loops;
}

static void tell_mixer(SwWorld *world, Play *play)
{
    SwSounds *sounds = world->sounds;
    if (!sounds->mixer) return;
    bool is_heard = !is_held(world, play) && play->voicing.volume > 0;
    if (!is_heard || play->told.group != play->voicing.group) silence(sounds, play, 0);
    if (play->voice && !sound_alike(play->told, play->voicing))
        sw_mixer_change(sounds->mixer, play->voice, play->voicing);
    play->told = play->voicing;
    if (play->voice || !is_heard || !can_play(play->file)) return;
    play->voice = ++sounds->last_voice;
    sw_mixer_start(sounds->mixer, &(SwVoiceDef){play->voice, play->file, play->voicing,
                                                play->position, play->fade_in});
}

void sw_sounds_connect(SwWorld *world, SwMixer *mixer)
{
    SwSounds *sounds = world->sounds;
    if (!sounds || sounds->mixer == mixer) return;
    if (sounds->mixer) sw_mixer_stop_all(sounds->mixer);
    sounds->mixer = mixer;
    for (int group = 0; mixer && group <= SW_SOUND_MASTER; group++)
        sw_mixer_set_volume(mixer, group, sounds->volumes[group], 0);
    for (int i = 0; i < arrcount(sounds->plays); i++) sounds->plays[i].voice = 0;
}

SwMixer *sw_sounds_mixer(const SwWorld *world)
{
    return world->sounds ? world->sounds->mixer : NULL;
}

void sw_sounds_play(SwWorld *world, const SwDocument *file, SwVoicing voicing, double spread,
                    const SwObject *caller)
{
    SwSounds *sounds = world->sounds;
    double pitch = voicing.pitch * (1 + sw_rng_between(&sounds->rng, -spread, spread));
    voicing.pitch = sw_fmax(SW_LOWEST_PITCH, sw_fmin(pitch, SW_HIGHEST_PITCH));
    Play play = play_of_file(EFFECT, file, voicing, 0);
    play.runs_paused = caller && caller->runs_paused;
    arrput(sounds->plays, play);
}

static Play *music_of(SwSounds *sounds)
{
    for (int i = 0; i < arrcount(sounds->plays); i++)
        if (sounds->plays[i].kind == MUSIC) return &sounds->plays[i];
    return NULL;
}

void sw_sounds_play_music(SwWorld *world, const SwDocument *file, SwVoicing voicing, double fade)
{
    Play *music = music_of(world->sounds);
    if (music && music->version == file->version) {
        music->voicing = voicing;
        return;
    }
    end(world->sounds, music, fade);
    arrput(world->sounds->plays, play_of_file(MUSIC, file, voicing, fade));
}

void sw_sounds_stop_music(SwWorld *world, double fade)
{
    end(world->sounds, music_of(world->sounds), fade);
}

void sw_sounds_set_volume(SwWorld *world, int group, double volume, double fade)
{
    world->sounds->volumes[group] = volume;
    if (world->sounds->mixer) sw_mixer_set_volume(world->sounds->mixer, group, volume, fade);
}

double sw_sounds_volume(const SwWorld *world, int group) { return world->sounds->volumes[group]; }

static Play *play_of(const SwWorld *world, const SwObject *sound)
{
    uint32_t place = sound->system_slot / PLAY_UNIT;
    Play *play = place ? &world->sounds->plays[place - 1] : NULL;
    return play && play->kind != OVER ? play : NULL;
}

/* `index` is -1 for no play. */
static void note_place(SwObject *sound, int index)
{
    sound->system_slot = (uint32_t)(index + 1) * PLAY_UNIT | (sound->system_slot & WAS_ACTIVE);
}

static const SwDocument *file_of(SwWorld *world, const SwObject *sound)
{
    const SwDocument *file =
        sw_project_document(world->project, sw_text_chars(sound->props.sound.file));
    return can_play(file) ? file : NULL;
}

static void begin(SwWorld *world, SwObject *sound, double fade)
{
    SwSounds *sounds = world->sounds;
    const SwDocument *file = file_of(world, sound);
    end(sounds, play_of(world, sound), 0);
    if (!file || !sound->is_active) return;
    Play play = play_of_file(OF_OBJECT, file, (SwVoicing){0}, fade);
    play.object = sound->id;
    note_place(sound, arrcount(sounds->plays));
    arrput(sounds->plays, play);
}

/* Takes up that it was enabled, disabled or given another file. */
static void catch_up(SwWorld *world, SwObject *sound)
{
    bool has_woken = sound->is_active && !(sound->system_slot & WAS_ACTIVE);
    sound->system_slot = (sound->system_slot & ~(uint32_t)WAS_ACTIVE) | sound->is_active;
    const Play *play = play_of(world, sound);
    const SwDocument *file = file_of(world, sound);
    if (play ? !sound->is_active || !file || file->version != play->version
             : has_woken && sound->props.sound.autoplay)
        begin(world, sound, sound->props.sound.fade_in);
}

void sw_sound_start(SwWorld *world, SwObject *sound, double fade)
{
    catch_up(world, sound);
    begin(world, sound, fade);
}

void sw_sound_stop(SwWorld *world, SwObject *sound, double fade)
{
    catch_up(world, sound);
    end(world->sounds, play_of(world, sound), fade);
}

bool sw_sound_is_playing(SwWorld *world, SwObject *sound)
{
    catch_up(world, sound);
    return play_of(world, sound) != NULL;
}

static SwVoicing voicing_of(SwWorld *world, SwObject *sound)
{
    const SwSound *rows = &sound->props.sound;
    SwVoicing voicing = {rows->volume, rows->pitch, rows->pan, rows->group, rows->loop};
    if (rows->range == 0) return voicing;
    SwVec2 place = sw_object_transform(world, sound)->origin;
    SwVec2 middle = sw_vec2_scale(sw_world_screen_size(world), 0.5);
    double distance = sw_vec2_length(sw_vec2_sub(place, sw_world_from_screen(world, middle)));
    double side = sw_fmax(-1, sw_fmin(sw_world_to_screen(world, place).x / middle.x - 1, 1));
    voicing.volume *= sw_fmax(0, 1 - distance / rows->range);
    voicing.pan = sw_fmax(-1, sw_fmin(voicing.pan + EDGE_PAN * side, 1));
    return voicing;
}

static void advance(SwWorld *world, Play *play, SwObject *sound)
{
    if (sound) {
        play->voicing = voicing_of(world, sound);
        play->runs_paused = sound->runs_paused;
    }
    /* What is played along with pausing, such as a last cry, is meant to be heard. */
    if (play->kind == EFFECT && play->position == 0) play->runs_paused |= world->time.is_paused;
    if (play->voicing.loops) play->position = fmod(play->position, play->length);
    bool is_running = !is_held(world, play);
    /* The margin keeps a rounding error from adding a step. */
    if (is_running && !play->voicing.loops && play->position >= play->length - 1e-9) {
        play->kind = OVER; /* Its voice ends by itself, since the device's clock is its own. */
        if (sound) arrput(world->sounds->ended, sound->id);
        return;
    }
    tell_mixer(world, play);
    if (!is_running) return;
    play->position += world->step_length * play->voicing.pitch;
    play->fade_in = sw_fmax(0, play->fade_in - world->step_length);
}

static void advance_all(SwWorld *world)
{
    SwSounds *sounds = world->sounds;
    int kept = 0;
    for (int i = 0; i < arrcount(sounds->plays); i++) {
        Play *play = &sounds->plays[i];
        SwObject *sound = sw_world_object(world, play->object);
        if (play->kind == OF_OBJECT && !sound) end(sounds, play, 0);
        if (play->kind != OVER) advance(world, play, sound);
        if (sound && sound->system_slot / PLAY_UNIT == (uint32_t)i + 1)
            note_place(sound, play->kind == OVER ? -1 : kept);
        if (play->kind != OVER) sounds->plays[kept++] = *play;
    }
    arrtruncate(sounds->plays, kept);
}

static void tell_end(SwWorld *world, SwObjectId id)
{
    const SwObject *sound = sw_world_object(world, id);
    if (!sound) return;
    const SwObject *parent = sw_object_parent(world, sound);
    SwObjectId parent_id = parent ? parent->id : SW_NO_OBJECT;
    SwEvent event = {&sw_node_on_sound_end, &(SwValue){.object = id},
                     .when_paused = SW_PAUSED_HEARS_LATER};
    sw_behaviors_fire(world, id, &event);
    if (sw_world_object(world, parent_id)) sw_behaviors_fire(world, parent_id, &event);
}

void sw_sounds_step(SwWorld *world)
{
    SwSounds *sounds = world->sounds;
    for (int i = 0; i < arrcount(sounds->touched); i++) {
        SwObject *sound = sw_world_object(world, sounds->touched[i]);
        if (sound) catch_up(world, sound);
    }
    arrclear(sounds->touched);
    advance_all(world);
    for (int i = 0; i < arrcount(sounds->ended); i++) tell_end(world, sounds->ended[i]);
    arrclear(sounds->ended);
}

void sw_sounds_leave_scene(SwWorld *world)
{
    for (int i = 0; i < arrcount(world->sounds->plays); i++) {
        Play *play = &world->sounds->plays[i];
        if (play->kind == EFFECT && is_held(world, play)) end(world->sounds, play, 0);
    }
}

static void on_added(SwWorld *world, SwObject *sound) { arrput(world->sounds->touched, sound->id); }

static void on_changed(SwWorld *world, SwObject *sound, const SwProp *prop)
{
    if (!prop || prop->type == SW_TYPE_ASSET) on_added(world, sound);
}

void sw_sounds_attach(SwWorld *world)
{
    static const SwSystemHooks HOOKS = {
        .kinds = 1U << SW_SOUND, .added = on_added, .changed = on_changed};
    if (world->mode == SW_MODE_STILL) return;
    world->sounds = sw_alloc(sizeof *world->sounds);
    world->sounds->rng = sw_rng_from_seed(~world->rng.state);
    for (int group = 0; group <= SW_SOUND_MASTER; group++) world->sounds->volumes[group] = 1;
    sw_world_add_hooks(world, &HOOKS);
}

static void walk_sounds(SwWalk *walk, SwSounds **field)
{
    if (!sw_walk_one(walk, *field)) return;
    SwSounds *sounds = *field;
    sounds->mixer = NULL;
    sw_walk_array(walk, sounds->plays);
    sw_walk_array(walk, sounds->touched);
    sw_walk_array(walk, sounds->ended);
    for (int i = 0; i < arrcount(sounds->plays); i++) sounds->plays[i].voice = 0;
}

void sw_sounds_walk(SwWalk *walk, SwWorld *world) { walk_sounds(walk, &world->sounds); }

/* The restored play that is the same to the ear as one from before, or NULL. */
static Play *heir_of(SwWorld *world, const Play *play)
{
    const SwObject *sound = sw_world_object(world, play->object);
    Play *heir = NULL;
    if (play->kind == MUSIC)
        heir = music_of(world->sounds);
    else if (play->voicing.loops && sound && sound->props.kind == SW_SOUND)
        heir = play_of(world, sound);
    return heir && heir->version == play->version ? heir : NULL;
}

void sw_sounds_go_on(SwWorld *world, SwSounds *before)
{
    SwSounds *sounds = world->sounds;
    sounds->mixer = before->mixer;
    sounds->last_voice = before->last_voice;
    sounds->rng = before->rng;
    memcpy(sounds->volumes, before->volumes, sizeof sounds->volumes);
    for (int i = 0; i < arrcount(sounds->plays); i++)
        if (sounds->plays[i].kind == EFFECT) sounds->plays[i].kind = OVER;
    for (int i = 0; i < arrcount(before->plays); i++) {
        Play *play = &before->plays[i], *heir = heir_of(world, play);
        if (play->kind == EFFECT) {
            arrput(sounds->plays, *play);
        } else if (heir) {
            heir->voice = play->voice;
            heir->told = play->told;
            heir->position = play->position;
            heir->fade_in = play->fade_in;
        } else {
            silence(sounds, play, 0);
        }
    }
    SwWalk walk = {.mode = SW_WALK_FREE};
    walk_sounds(&walk, &before);
    sw_walk_end(&walk);
}
