#pragma once

#include "app/cli/commands.h"

extern const SwOption sw_import_options[];

int sw_import_command(SwProject *unused, const SwArguments *arguments);
