/* sparkwire outline: the outlines of a picture, and the convex pieces that they are cut into. */
#pragma once

#include "app/cli/commands.h"

extern const SwOption sw_outline_options[];
int sw_outline_command(SwProject *project, const SwArguments *arguments);
