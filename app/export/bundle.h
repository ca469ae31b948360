/* The files of an export, gathered in memory and then put into a folder all at once. */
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

/* Replaces the bundle that `folder` holds, if any, and adds a hidden record of what it wrote.
 * Refuses to replace any other file, or one that has changed since. After a failure the folder's
 * files are as before. */
bool sw_bundle_install(SwBundle *bundle, const char *folder, SwError *err);
