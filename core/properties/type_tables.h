/* The types whose tables have files of their own. Reach them through sw_object_type(). */
#pragma once

#include "core/properties/object_types.h"

extern const SwObjectType sw_sound_type, sw_softbody_type;
extern const SwObjectType sw_camera_type;
extern const SwObjectType sw_collider_type, sw_rigidbody_type, sw_tilemap_type, sw_joint_type,
    sw_zone_type, sw_character_type, sw_ray_type, sw_pair_rule_type;
extern const SwObjectType sw_particles_type, sw_path_type;
extern const SwObjectType sw_text_type, sw_panel_type, sw_bar_type, sw_button_type;
