/* The nodes of cameras.c. */
#pragma once

#include "core/graph/node_def.h"

extern const SwNodeDef sw_node_shake_camera, sw_node_switch_camera, sw_node_camera_view,
    sw_node_screen_to_world, sw_node_world_to_screen, sw_node_is_in_view, sw_node_set_fullscreen;
