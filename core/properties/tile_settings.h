/* How a frame collides when a tilemap uses it. */
#pragma once

#include "core/properties/object_types.h"

typedef struct {
    bool solid; /* It collides with its whole rectangle, unless it has outlines. */
    bool trigger, one_way;
    SwSide blocks_from;
    double one_way_angle; /* Degrees. */
    double friction, bounciness;
} SwTileSettings;

/* The rows own no memory, so the settings may be copied. */
SwPropTable sw_tile_table(void);
SwTileSettings sw_tile_settings_default(void);
