/* The nodes of sounds.c. */
#pragma once

#include "core/graph/node_def.h"

extern const SwNodeDef sw_node_on_sound_end; /* Its one output is the sound object. */
extern const SwNodeDef sw_node_play_sound, sw_node_play_music, sw_node_stop_music,
    sw_node_start_sound, sw_node_stop_sound, sw_node_is_sound_playing, sw_node_set_volume,
    sw_node_volume_of;
