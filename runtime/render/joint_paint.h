/* Distance joints in the game's picture: ropes, rods and springs. */
#pragma once

#include "runtime/render/painter.h"

extern const SwDrawnKind sw_drawn_joint;
