/* The pages of the manual that are made from the definitions of nodes, functions and properties. */
#pragma once

#include "core/base/buffer.h"

typedef struct {
    const char *path; /* From the top of the source tree. */
    void (*write)(SwBuffer *markdown);
} SwReferencePage;

extern const SwReferencePage sw_reference_pages[2];
