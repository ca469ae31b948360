/* Gives a finished Windows program its resources, as a linker would have. */
#pragma once

#include "core/base/buffer.h"
#include "core/base/error.h"

/* Windows' own numbers. */
typedef enum {
    SW_RESOURCE_ICON = 3,
    SW_RESOURCE_ICON_GROUP = 14,
    SW_RESOURCE_VERSION = 16,
    SW_RESOURCE_MANIFEST = 24,
} SwResourceType;

enum { SW_RESOURCE_LANGUAGE = 0x409 }; /* US English, which every Windows falls back on. */

typedef struct {
    SwResourceType type;
    int id;
    SwBuffer content;
} SwResource;

/* `program` is a 64-bit .exe, and `file` its name for `err`. `resources` are sorted by type and
 * then id, and take the place of any that it had. After a failure `program` is as it was. */
bool sw_program_set_resources(SwBuffer *program, const char *file, const SwResource *resources,
                              int count, SwError *err);
