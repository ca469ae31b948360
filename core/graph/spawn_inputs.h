/* A prefab's variables are inputs of Spawn under their own names. One that is named like an input
 * that the node always has, such as `x`, is `variable_x` instead. */
#pragma once

#include "core/graph/node_def.h"

char *sw_spawn_input_key(const SwNodeDef *spawn, const char *variable);       /* The caller's. */
const char *sw_spawn_input_variable(const SwNodeDef *spawn, const char *key); /* Within `key`. */
