/* A new name for an asset: a file, a frame (IMAGE#FRAME), or a folder, which ends in `/`. */
#pragma once

#include <stdbool.h>

typedef struct SwRenaming {
    const char *from, *to;
} SwRenaming;

/* Whether `asset` is the one that is named, one of its frames, or in that folder. */
bool sw_asset_is_within(const char *asset, const char *named);
/* What `asset` is called afterwards, which is the caller's; NULL when it stays as it is. */
char *sw_renaming_apply(const SwRenaming *renaming, const char *asset);

/* What a user typed, without the spaces around it. The caller's. */
char *sw_name_trimmed(const char *name);
