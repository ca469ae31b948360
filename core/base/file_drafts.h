/* The parts of sw_file_write(), for replacing several files as one. Not on Windows. */
#pragma once

#include "core/base/files.h"

/* What a draft is renamed to: the file behind a link, so that the link stays one. The caller's. */
char *sw_file_target(const char *path);
/* Writes and flushes `draft`, with the permissions of `path`, if that may be replaced. Makes
 * missing folders. A failure names `path` and leaves no draft. */
bool sw_file_write_draft(const char *path, const char *draft, const void *bytes, size_t size,
                         SwFileUse use, SwError *err);
/* Flushes the folder that holds `path`, so that its coming or going outlasts a power cut. */
void sw_folder_sync_around(const char *path);
