/* Puts an export on disk in the place of the one before. */
#pragma once

#include "app/export/bundle.h"
#include "app/export/progress.h"

/* Writes `bundle` into `folder`, with a hidden record of it, and `zip`, unless that is NULL, to
 * sw_zip_path(). Refuses to replace a file that is not as an export left it. After a failure, and
 * after being cancelled, which gives no cause, all files are as before. */
bool sw_install(const SwBundle *bundle, const SwBuffer *zip, const char *folder,
                SwProgress *progress, SwError *err);

/* Beside `folder`, which must exist. The caller's. */
char *sw_zip_path(const char *folder);
