/* The points, springs and pins of soft bodies in the scene view. */
#pragma once

#include "app/sceneview/stage.h"
#include "core/properties/soft_shape.h"
#include "runtime/render/overlay.h"

#define SW_COLOR_SPRING ((SwColor){0xff, 0xe2, 0x7a, 255})
#define SW_COLOR_PIN ((SwColor){0xf6, 0x61, 0x51, 255})

/* Its points as it stands, on the screen. There are none while its shape has a flaw. */
void sw_stage_soft_points(SwStage *stage, SwObject *body, SwSoftShape *points);
/* Springs and pins; with the points too once it or its owner is selected. */
void sw_symbols_soft_body(SwStage *stage, SwOverlay *overlay, SwObject *body);
