/* The files of an export, gathered in memory. */
#pragma once

#include "core/base/files.h"

typedef struct {
    char *path; /* Inside the folder. */
    SwBuffer content;
    SwFileUse use;
} SwBundleFile;

typedef struct {
    SwBundleFile *files; /* An stb_ds array. */
} SwBundle;

/* Returns the content to fill, borrowed until the next file is added. */
SwBuffer *sw_bundle_add(SwBundle *bundle, const char *path, SwFileUse use);
void sw_bundle_free(SwBundle *bundle);
size_t sw_bundle_size(const SwBundle *bundle); /* Bytes. */
