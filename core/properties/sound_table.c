#include "core/properties/type_tables.h"

static const char *const GROUPS[] = {"effects", "music", NULL};

static const SwProp ROWS[] = {
    {SW_ROW(sound, file, ASSET), .file_kind = SW_FILE_SOUND, .label = "File", .section = "Sound",
     .help = "The WAV or Ogg file that it plays."},
    {SW_ROW(sound, autoplay, BOOL), .initial.flag = true, .label = "Autoplay", .section = "Sound",
     .help = "Plays as soon as it is in the game and enabled. Off, it waits for Start sound."},
    {SW_ROW(sound, loop, BOOL), .label = "Loop", .section = "Sound",
     .help = "Begins again at its end, without a gap."},
    {SW_ROW(sound, volume, NUMBER), .initial.number = 1, .max = INFINITY, .flags = SW_PROP_SLIDER,
     .label = "Volume", .section = "Sound", .help = "0 is silent, and 1 is as loud as the file."},
    {SW_ROW(sound, pitch, NUMBER), .initial.number = 1, .min = SW_LOWEST_PITCH,
     .max = SW_HIGHEST_PITCH, .label = "Pitch", .section = "Sound", .unit = "×",
     .help = "2 is an octave higher and twice as fast; 0.5 is an octave lower."},
    {SW_ROW(sound, pan, NUMBER), .min = -1, .max = 1, .flags = SW_PROP_SLIDER, .label = "Pan",
     .section = "Sound", .help = "Where it is heard: -1 on the left, 1 on the right."},
    {SW_ROW(sound, fade_in, NUMBER), .max = INFINITY, .label = "Fade in", .section = "Sound",
     .unit = "s", .help = "How long it takes to swell to its volume when it starts."},
    {SW_ROW(sound, range, NUMBER), .max = INFINITY, .label = "Range", .section = "Sound",
     .unit = "px", .zero = "everywhere",
     .help = "Makes it come from its side of the screen, and fade away up to this far from the "
             "screen's center. At 0 it sounds the same everywhere."},
    {SW_ROW(sound, group, CHOICE), .choices = GROUPS, .label = "Group", .section = "Sound",
     .help = "Whose volume it heeds. Music also plays on while the game is paused."},
};

const SwObjectType sw_sound_type = {
    "sound", "Sound", "Plays a sound for as long as it is in the game.", SW_TABLE(ROWS)};
