#pragma once

#include "core/graph/node_def.h"

extern const SwNodeDef sw_node_set_pair_rule, sw_node_clear_pair_rule;
