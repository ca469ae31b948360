/* The hidden file in which an export notes what it wrote, so that the next one replaces nothing
 * else, and a project that it was written into does not take its files for assets. */
#pragma once

#include "core/base/data.h"
#include "core/base/files.h"

#define SW_EXPORT_RECORD ".sparkwire-export"
/* An empty file in the pack of an exported game. */
#define SW_EXPORT_MARK ".exported"

typedef struct {
    char text[17];
} SwChecksum;

SwChecksum sw_checksum(const void *bytes, size_t size);

/* A map from each path to its checksum, or to several while an export is under way. NULL when
 * `folder`, which is "" for the top of `files`, has none. */
SwData *sw_export_record_read(SwFiles *files, const char *folder);
void sw_export_record_add(SwData **record, const char *path, SwChecksum checksum);
bool sw_export_record_has(const SwData *record, const char *path, SwChecksum checksum);

/* As SwFiles.list, without the pictures, sounds and fonts that are as an export left them. */
char **sw_files_list_own(SwFiles *files);
