/* What the editor draws to show how a body acts: belts, zones, characters and velocities. */
#pragma once

#include "app/sceneview/stage.h"
#include "runtime/render/overlay.h"

/* Arrowheads along the outline, which point the way that it carries. */
void sw_symbols_belt(SwStage *stage, SwOverlay *overlay, SwObject *collider, SwColor color);
/* Arrows all over it, which point the way that things fall there. */
void sw_symbols_zone(SwStage *stage, SwOverlay *overlay, SwObject *zone, bool stands_out);

/* These two show only while they stand out. */
void sw_symbols_character(SwStage *stage, SwOverlay *overlay, SwObject *character, bool stands_out);
void sw_symbols_velocity(SwStage *stage, SwOverlay *overlay, SwObject *rigidbody, bool stands_out);
