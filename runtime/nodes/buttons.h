#pragma once

#include "runtime/hud/buttons.h"

extern const SwNodeDef sw_node_set_focus, sw_node_focused_button;
