/* A camera in the scene view: its frame, its dead zone and its bounds, and the grips on those. */
#pragma once

#include "app/sceneview/grips.h"
#include "runtime/render/overlay.h"

/* The active camera's frame is the game's, which is drawn anyway. */
void sw_symbols_camera(SwStage *stage, SwOverlay *overlay, SwObject *camera, bool stands_out);

/* On the screen, for SW_GRIP_DEAD_ZONE to SW_GRIP_BOTTOM. A side without a bound has its grip on
 * the frame. */
SwVec2 sw_camera_grip_place(SwStage *stage, SwObject *camera, SwGrip grip);
