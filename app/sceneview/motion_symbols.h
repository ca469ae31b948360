/* Paths, and where particles begin and fly, as the scene view draws them. */
#pragma once

#include "app/sceneview/stage.h"
#include "runtime/render/overlay.h"

void sw_symbols_motion(SwStage *stage, SwOverlay *overlay, SwObjectId hovered);
bool sw_path_symbol_is_at(SwStage *stage, SwObject *object, SwVec2 place);
