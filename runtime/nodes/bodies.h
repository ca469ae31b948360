/* The nodes of bodies.c. */
#pragma once

#include "core/graph/node_def.h"

extern const SwNodeDef sw_node_velocity_of, sw_node_set_velocity, sw_node_set_spin,
    sw_node_apply_impulse, sw_node_apply_impulse_at, sw_node_apply_angular_impulse,
    sw_node_apply_force, sw_node_apply_force_at, sw_node_apply_torque, sw_node_mass_of,
    sw_node_is_asleep, sw_node_put_to_sleep, sw_node_wake_up, sw_node_world_gravity,
    sw_node_set_world_gravity;
