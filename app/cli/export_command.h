/* `sparkwire export`. */
#pragma once

#include "core/project/project.h"
#include "runtime/player/options.h"

extern const SwOption sw_export_options[];
int sw_export_command(SwProject *project, const SwArguments *arguments);
