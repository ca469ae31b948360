/* The nodes that steer a game as a whole. */
#pragma once

#include "core/graph/node_def.h"

/* game_time.c */
extern const SwNodeDef sw_node_set_paused, sw_node_toggle_pause, sw_node_set_time_scale,
    sw_node_game_time, sw_node_on_pause;
enum { SW_ON_PAUSE_PAUSED, SW_ON_PAUSE_RESUMED }; /* Its exits. */

/* scenes.c */
extern const SwNodeDef sw_node_change_scene, sw_node_restart_scene, sw_node_current_scene,
    sw_node_on_scene_start, sw_node_quit;

/* checkpoints.c */
extern const SwNodeDef sw_node_snapshot, sw_node_restore, sw_node_forget_snapshots,
    sw_node_snapshot_count, sw_node_on_restore;

/* saves.c */
extern const SwNodeDef sw_node_save_now, sw_node_reset_variables, sw_node_reset_saved;

/* find_path.c */
extern const SwNodeDef sw_node_find_path;
