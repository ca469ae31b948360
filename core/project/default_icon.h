/* The icon of a game that names none: a spark on a rounded tile. */
#pragma once

#include "core/project/texture.h"

void sw_default_icon_draw(SwPixels *square);
