/* What the assets pane lists. An entry is a file's path, IMAGE#FRAME, or a folder, which ends in
 * `/`; the project's own folder is "". */
#pragma once

#include "core/project/project.h"

#include <glib.h>

typedef struct {
    const char *place;  /* A folder, or a picture for its frames. NULL: the files of all folders. */
    SwFileKind kind;    /* Without a place, only these; SW_FILE_OTHER is all. */
    const char *search; /* Unless empty, looks in all folders and at the names of frames. */
} SwAssetQuery;

/* An array of texts that it owns, folders first. */
GPtrArray *sw_asset_listing(SwProject *project, SwAssetQuery query);

static inline bool sw_entry_is_folder(const char *entry) { return g_str_has_suffix(entry, "/"); }
bool sw_entry_is_frame(const char *entry);
int sw_entry_frame_count(SwProject *project, const char *entry); /* 0 for what is no picture. */
char *sw_entry_name(const char *entry);                          /* The caller's. */
