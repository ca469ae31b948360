/* `sparkwire test` */
#pragma once

#include "core/project/project.h"
#include "runtime/player/options.h"

int sw_test_command(SwProject *project, const SwArguments *arguments);
