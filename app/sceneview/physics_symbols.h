/* Joints, pair rules, ray objects and their grips, as the editor draws them over the scene. */
#pragma once

#include "app/sceneview/grips.h"
#include "runtime/render/overlay.h"

/* Faint, but for those that are selected or `hovered`, or hold a body that is selected. */
void sw_symbols_physics(SwStage *stage, SwOverlay *overlay, SwObjectId hovered);
void sw_symbols_grips(SwStage *stage, SwOverlay *overlay, const SwGrips *grips, SwGrip lit);

/* Whether a place on the screen is on the figure of a joint or a ray. */
bool sw_physics_symbol_is_at(SwStage *stage, SwObject *object, SwVec2 place);
/* Why a joint is red, for a tooltip; else NULL. */
const char *sw_joint_trouble(SwWorld *world, SwObject *joint);
