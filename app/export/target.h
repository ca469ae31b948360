/* The systems that a game can be exported for. */
#pragma once

#include <stdbool.h>

typedef enum { SW_TARGET_LINUX, SW_TARGET_WEB, SW_TARGET_WINDOWS, SW_TARGET_COUNT } SwTarget;

const char *sw_target_name(SwTarget target);  /* In commands and folder names: "web". */
const char *sw_target_label(SwTarget target); /* For people: "Web". */
bool sw_target_find(const char *name, SwTarget *target);
