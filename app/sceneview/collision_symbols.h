/* Colliders and rays, as the editor draws them over the scene. */
#pragma once

#include "app/sceneview/stage.h"
#include "runtime/render/overlay.h"

/* `hovered` stands out, and may be none. */
void sw_symbols_colliders(SwStage *stage, SwOverlay *overlay, SwObjectId hovered);
/* Those that the editor run has cast lately. */
void sw_symbols_rays(SwStage *stage, SwOverlay *overlay);
