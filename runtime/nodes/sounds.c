/* Effects, music, sound objects and the volumes of their groups. */
#include "runtime/nodes/sound_nodes.h"

#include "core/base/extremes.h"
#include "core/base/number.h"
#include "core/graph/graph.h"
#include "runtime/audio/sounds.h"
#include "runtime/nodes/nodes.h"

#define FILE_ROW                                                                                   \
    {                                                                                              \
        "file", SW_TYPE_ASSET, "File", "A WAV or Ogg file.", .file_kind = SW_FILE_SOUND            \
    }
#define VOLUME_ROW                                                                                 \
    {                                                                                              \
        "volume", SW_TYPE_NUMBER, "Volume", "0 is silent, and 1 is as loud as the file.",          \
            .initial.number = 1, .max = INFINITY                                                   \
    }
#define SOUND_ROW                                                                                  \
    {                                                                                              \
        "sound", SW_TYPE_OBJECT, "Sound", "A sound object, or an object for its first sound."      \
    }
#define FADE_ROW(seconds, help)                                                                    \
    {                                                                                              \
        "fade", SW_TYPE_NUMBER, "Fade", help, .initial.number = (seconds), .max = INFINITY,        \
                                              .unit = "s"                                          \
    }

/* If not, the call has its fault. */
static bool has_finite_numbers(SwCall *call)
{
    for (int i = 0; i < call->node->def->inputs.count; i++) {
        const SwProp *port = &call->node->def->inputs.rows[i];
        if (port->type != SW_TYPE_NUMBER || isfinite(call->in[i].number)) continue;
        sw_call_fault(call, "\"%s\": expected a finite number, found %s", port->key,
                      sw_number_print(call->in[i].number).text);
        return false;
    }
    return true;
}

/* Kept to its port's range: a volume worked out from a crash's speed need not be clamped. */
static double number_at(const SwCall *call, int input)
{
    const SwProp *port = &call->node->def->inputs.rows[input];
    return sw_fmax(port->min, sw_fmin(call->in[input].number, port->max));
}

/* Of the first input; NULL for none. False when the call has a fault. */
static bool find_file(SwCall *call, const SwDocument **file)
{
    const char *path = sw_text_chars(call->in[0].text);
    SwError err;
    *file = NULL;
    if (!path[0]) return true;
    *file = sw_project_require(sw_world_project(call->world), path, &err);
    if (!*file)
        sw_call_fault(call, "\"file\": %s", err.cause);
    else if ((*file)->kind != SW_FILE_SOUND)
        sw_call_fault(call, "\"file\": \"%s\" is not a WAV or Ogg sound", path);
    return *file && (*file)->kind == SW_FILE_SOUND;
}

enum { PLAY_FILE, PLAY_VOLUME, PLAY_PITCH, PLAY_RANDOM_PITCH, PLAY_PAN };
static const SwProp PLAY_INPUTS[] = {
    [PLAY_FILE] = FILE_ROW,
    [PLAY_VOLUME] = VOLUME_ROW,
    [PLAY_PITCH] = {"pitch", SW_TYPE_NUMBER, "Pitch", "2 is an octave higher and twice as fast.",
                    .initial.number = 1, .min = SW_LOWEST_PITCH, .max = SW_HIGHEST_PITCH,
                    .flags = SW_PROP_FOLDED},
    [PLAY_RANDOM_PITCH] = {"random_pitch", SW_TYPE_NUMBER, "Random pitch",
                           "0.1 makes it up to a tenth higher or lower each time, so that a "
                           "frequent sound does not tire.",
                           .max = 1, .flags = SW_PROP_FOLDED},
    [PLAY_PAN] = {"pan", SW_TYPE_NUMBER, "Pan", "-1 is on the left, and 1 on the right.", .min = -1,
                  .max = 1, .flags = SW_PROP_FOLDED},
};

static SwFlow play_sound_run(SwCall *call)
{
    const SwDocument *file;
    if (!has_finite_numbers(call) || !find_file(call, &file)) return SW_FLOW_FAULT;
    SwVoicing voicing = {number_at(call, PLAY_VOLUME), number_at(call, PLAY_PITCH),
                         number_at(call, PLAY_PAN), SW_SOUND_EFFECTS};
    if (file)
        sw_sounds_play(call->world, file, voicing, number_at(call, PLAY_RANDOM_PITCH),
                       sw_world_object(call->world, call->behavior));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_play_sound = {
    .key = "play_sound",
    .label = "Play sound",
    .help = "Plays a file once, over whatever else is playing. It plays to its end even if the "
            "owner is destroyed or the scene changes.",
    .synonyms = "audio effect sfx noise beep wav ogg",
    .category = SW_CATEGORY_SOUND,
    .inputs = SW_TABLE(PLAY_INPUTS),
    .run = play_sound_run,
    .shape_ports = sw_warn_of_no_file,
};

enum { MUSIC_FILE, MUSIC_VOLUME, MUSIC_FADE, MUSIC_LOOP };
static const SwProp MUSIC_INPUTS[] = {
    [MUSIC_FILE] = FILE_ROW,
    [MUSIC_VOLUME] = VOLUME_ROW,
    [MUSIC_FADE] = FADE_ROW(0.5, "Seconds in which it swells while the music before it dies away."),
    [MUSIC_LOOP] = {"loop", SW_TYPE_BOOL, "Loop", "Off, it plays once, as a fanfare does.",
                    .initial.flag = true, .flags = SW_PROP_FOLDED},
};

static SwFlow play_music_run(SwCall *call)
{
    const SwDocument *file;
    if (!has_finite_numbers(call) || !find_file(call, &file)) return SW_FLOW_FAULT;
    SwVoicing voicing = {number_at(call, MUSIC_VOLUME), 1, 0, SW_SOUND_MUSIC,
                         call->in[MUSIC_LOOP].flag};
    if (file) sw_sounds_play_music(call->world, file, voicing, number_at(call, MUSIC_FADE));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_play_music = {
    .key = "play_music",
    .label = "Play music",
    .help = "Makes a file the game's music, which goes on through a pause and from scene to scene. "
            "If it is the music already, it does not start over.",
    .synonyms = "audio song tune track background loop crossfade bgm",
    .category = SW_CATEGORY_SOUND,
    .inputs = SW_TABLE(MUSIC_INPUTS),
    .run = play_music_run,
    .shape_ports = sw_warn_of_no_file,
};

static const SwProp STOP_MUSIC_INPUTS[] = {FADE_ROW(0.5, "Seconds in which it dies away.")};

static SwFlow stop_music_run(SwCall *call)
{
    if (!has_finite_numbers(call)) return SW_FLOW_FAULT;
    sw_sounds_stop_music(call->world, number_at(call, 0));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_stop_music = {
    .key = "stop_music",
    .label = "Stop music",
    .help = "Fades out what Play music began.",
    .synonyms = "audio song tune silence fade out end",
    .category = SW_CATEGORY_SOUND,
    .inputs = SW_TABLE(STOP_MUSIC_INPUTS),
    .run = stop_music_run,
};

enum { SOUND, SOUND_FADE, SOUND_RESTART };

static SwObject *sound_of(const SwCall *call)
{
    return sw_object_of_kind(call->world, sw_world_object(call->world, call->in[SOUND].object),
                             1U << SW_SOUND);
}

static const SwProp START_INPUTS[] = {
    [SOUND] = SOUND_ROW,
    [SOUND_FADE] = FADE_ROW(0, "Seconds in which it swells. 0 leaves that to its own Fade in."),
    [SOUND_RESTART] = {"restart", SW_TYPE_BOOL, "Restart",
                       "Whether it starts over if it is playing already."},
};

static SwFlow start_sound_run(SwCall *call)
{
    if (!has_finite_numbers(call)) return SW_FLOW_FAULT;
    SwObject *sound = sound_of(call);
    double fade = number_at(call, SOUND_FADE);
    if (sound && (call->in[SOUND_RESTART].flag || !sw_sound_is_playing(call->world, sound)))
        sw_sound_start(call->world, sound, fade > 0 ? fade : sound->props.sound.fade_in);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_start_sound = {
    .key = "start_sound",
    .label = "Start sound",
    .help = "Plays a sound object, whose volume, pitch and pan can then be set while it plays.",
    .synonyms = "audio play object loop engine ambience fade in",
    .category = SW_CATEGORY_SOUND,
    .inputs = SW_TABLE(START_INPUTS),
    .run = start_sound_run,
};

static const SwProp STOP_INPUTS[] = {
    [SOUND] = SOUND_ROW,
    [SOUND_FADE] = FADE_ROW(0, "Seconds in which it dies away."),
};

static SwFlow stop_sound_run(SwCall *call)
{
    if (!has_finite_numbers(call)) return SW_FLOW_FAULT;
    SwObject *sound = sound_of(call);
    if (sound) sw_sound_stop(call->world, sound, number_at(call, SOUND_FADE));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_stop_sound = {
    .key = "stop_sound",
    .label = "Stop sound",
    .help = "Stops a sound object. It counts as stopped at once, and On sound end does not fire.",
    .synonyms = "audio silence fade out end",
    .category = SW_CATEGORY_SOUND,
    .inputs = SW_TABLE(STOP_INPUTS),
    .run = stop_sound_run,
};

static const SwProp PLAYING_OUTPUTS[] = {
    {"playing", SW_TYPE_BOOL, "Playing", "Also while the game's pause holds it."},
};

static SwFlow is_sound_playing_run(SwCall *call)
{
    SwObject *sound = sound_of(call);
    call->out[0].flag = sound && sw_sound_is_playing(call->world, sound);
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_is_sound_playing = {
    .key = "is_sound_playing",
    .label = "Is sound playing",
    .help = "Whether a sound object has started, and has neither ended nor been stopped. The "
            "answer is the same without a sound device.",
    .synonyms = "audio audible busy",
    .category = SW_CATEGORY_SOUND,
    .kind = SW_NODE_DATA,
    .inputs = {STOP_INPUTS, SOUND + 1},
    .outputs = SW_TABLE(PLAYING_OUTPUTS),
    .run = is_sound_playing_run,
};

static const SwProp END_OUTPUTS[] = {{"sound", SW_TYPE_OBJECT, "Sound", "Which sound it was."}};

const SwNodeDef sw_node_on_sound_end = {
    .key = "on_sound_end",
    .label = "On sound end",
    .help = "Fires when the owner, or a sound object that is its child, has played to its end. A "
            "loop has none.",
    .synonyms = "audio finished done over",
    .category = SW_CATEGORY_EVENT,
    .kind = SW_NODE_EVENT,
    .outputs = SW_TABLE(END_OUTPUTS),
};

static const char *const GROUPS[] = {"all", "effects", "music", NULL};

enum { GROUP, GROUP_VOLUME, GROUP_FADE };
static const SwProp GROUP_INPUTS[] = {
    [GROUP] = {"group", SW_TYPE_CHOICE, "Group", "The volume of all multiplies the other two.",
               .choices = GROUPS},
    [GROUP_VOLUME] = VOLUME_ROW,
    [GROUP_FADE] = FADE_ROW(0, "Seconds that the change takes."),
};

static int group_of(const SwCall *call)
{
    static const int IN_MIXER[] = {SW_SOUND_MASTER, SW_SOUND_EFFECTS, SW_SOUND_MUSIC};
    return IN_MIXER[call->in[GROUP].index];
}

static SwFlow set_volume_run(SwCall *call)
{
    if (!has_finite_numbers(call)) return SW_FLOW_FAULT;
    sw_sounds_set_volume(call->world, group_of(call), number_at(call, GROUP_VOLUME),
                         number_at(call, GROUP_FADE));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_set_volume = {
    .key = "set_volume",
    .label = "Set volume",
    .help = "Turns the effects, the music or everything up or down, in this and later scenes.",
    .synonyms = "audio sound mute master loudness duck bus fade",
    .category = SW_CATEGORY_SOUND,
    .inputs = SW_TABLE(GROUP_INPUTS),
    .run = set_volume_run,
};

static const SwProp VOLUME_OUTPUTS[] = {
    {"volume", SW_TYPE_NUMBER, "Volume", "1 until it is set."},
};

static SwFlow volume_of_run(SwCall *call)
{
    call->out[0].number = sw_sounds_volume(call->world, group_of(call));
    return SW_FLOW_NEXT;
}

const SwNodeDef sw_node_volume_of = {
    .key = "volume_of",
    .label = "Volume of",
    .help = "What Set volume last gave a group, even while it still fades to that.",
    .synonyms = "audio sound get muted master loudness",
    .category = SW_CATEGORY_SOUND,
    .kind = SW_NODE_DATA,
    .inputs = {GROUP_INPUTS, GROUP + 1},
    .outputs = SW_TABLE(VOLUME_OUTPUTS),
    .run = volume_of_run,
};
