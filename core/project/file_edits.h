/* Edits that give a file a whole new content, whether or not it exists. They need an open step,
 * and fail when the content is not what the path says or the file that is there is broken. */
#pragma once

#include "core/project/edit.h"

bool sw_edit_write(SwProject *project, const char *path, SwData *content, SwError *err);
bool sw_edit_write_bytes(SwProject *project, const char *path, const SwBuffer *bytes, SwError *err);
